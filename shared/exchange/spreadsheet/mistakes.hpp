// Faults in cells, each told once however many rows repeat it.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "exchange/spreadsheet/rows.hpp"

namespace setpiece::spreadsheet {

class Mistakes {
 public:
  /// `fault` gives only the cause. Two in one column are the same if they differ just in quoting their cells.
  /// `heading` may be empty.
  void add(const Row& row, std::size_t column, std::string_view heading, Fault fault);
  /// Adds them in order, and forgets them.
  void tell(Faults& faults);

 private:
  struct Mistake {
    Fault first;
    std::vector<int> later_rows;
  };

  std::vector<Mistake> mistakes_;
  std::map<std::pair<std::size_t, std::string>, std::size_t> places_;
};

}  // namespace setpiece::spreadsheet
