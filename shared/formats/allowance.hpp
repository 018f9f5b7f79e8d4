// How much a scenario, a board or a sheet may hold. docs/formats.md states these limits.
#pragma once

#include <cstddef>
#include <map>
#include <string_view>

#include "xml/limits.hpp"

namespace setpiece::formats {

/// One is shared by a scenario and the files that it names, since a save must hold them all.
class Allowance {
 public:
  /// Counts the element and all inside it. Throws BadInput at the first thing that is over a limit.
  void take(const xml::Element& root);
  /// Counts a file's bytes, before it is read. `origin` is where it is named.
  void take_bytes(std::size_t bytes, const Origin& origin);
  /// The weight that is left.
  [[nodiscard]] std::size_t room() const { return max_file_bytes - weight_; }

 private:
  void count(const xml::Element& element, std::string_view parent);
  void take_weight(std::size_t weight, const Origin& origin);

  std::map<std::string_view, std::size_t> counts_;
  std::size_t attributes_ = 0;
  std::size_t weight_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace setpiece::formats
