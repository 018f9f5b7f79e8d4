// Heights as they were read, and how they are laid on a board.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exchange/geography/geography.hpp"

namespace setpiece::geography {

struct Relief::Parts {
  std::string file;
  int columns = 0;
  int rows = 0;
  std::vector<float> values;  ///< Row by row from the top left; not a number where there is no data.
  bool in_metres = false;
  double lowest = 0;
  double highest = 0;
  double aspect = 1;           ///< Its width over its height, on the ground.
  std::optional<Box> degrees;  ///< Its outer edges, x east and y north.
  std::string doubt;           ///< A warning for whoever uses it.

  /// Sets the size. Throws BadInput if it is empty or over the limit.
  void measure(double across, double down, int line);
};

// These throw BadInput.
void read_ascii_grid(std::string_view bytes, Relief::Parts& relief);
void read_pgm(std::string_view bytes, Relief::Parts& relief);
void read_png_or_jpeg(std::string_view bytes, Relief::Parts& relief);

/// As raise(), with the relief's edges at `place` on the board.
void raise_within(Board& board, const Relief::Parts& relief, Box place, const Levels& levels,
                  Faults& warnings);

}  // namespace setpiece::geography
