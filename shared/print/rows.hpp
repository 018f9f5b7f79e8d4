// A table's columns given their widths, and its rows set.
#pragma once

#include "print/flow.hpp"

namespace setpiece::print {

struct SetRows {
  Figure head;  ///< Of no height, if the table has none.
  std::vector<Figure> rows;
  std::vector<bool> bands;  ///< For each row.
};

/// A row that would be taller than `tallest` goes on in further rows.
SetRows set_rows(const Listing& listing, double width, double tallest);

double height_of(const std::vector<TextLine>& lines);

}  // namespace setpiece::print
