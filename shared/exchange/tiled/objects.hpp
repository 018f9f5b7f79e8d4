// Where an <object> lies.
#pragma once

#include "exchange/tiled/tmx.hpp"

namespace setpiece::tiled {

/// `pattern` is its template's object, or null. Throws BadInput.
Object read_object(const xml::Element& element, const xml::Element* pattern, Point offset, const Tmx& map);

}  // namespace setpiece::tiled
