// Warnings, one line for each kind of thing however many there are.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "xml/fault.hpp"

namespace setpiece::tiled {

class Remarks {
 public:
  /// Counts one more `thing` of which `what` is said, and keeps the first few examples:
  /// "left out 2 objects off the board: "Mill", "Ford"" is ("left out", "object", "off the board").
  void add(std::string_view verb, std::string_view thing, std::string_view what, const Origin& origin,
           std::string_view example = {}, std::size_t count = 1);
  void left_out(std::string_view thing, std::string_view what, const Origin& origin,
                std::string_view name = {});
  void tell(Faults& faults) const;

 private:
  struct Remark {
    std::string verb;
    std::string thing;
    std::string what;
    Origin origin;
    std::size_t count = 0;
    std::vector<std::string> examples;
  };
  std::vector<Remark> remarks_;
};

}  // namespace setpiece::tiled
