// Where a fault in a snapshot was written.
#pragma once

#include <string_view>

#include "xml/element.hpp"

namespace setpiece {

/// That of the child at this place among those of its name, or else the snapshot's own.
inline const Origin& origin_of(const xml::Element& snapshot, std::string_view name, std::size_t place) {
  for (const xml::Element& child : snapshot.children)
    if (child.name == name && place-- == 0) return child.origin;
  return snapshot.origin;
}

}  // namespace setpiece
