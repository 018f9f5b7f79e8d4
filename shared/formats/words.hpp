// Small pieces of text that the programs print.
#pragma once

#include <fmt/format.h>

#include <chrono>
#include <string>

#include "hex/grid.hpp"
#include "xml/words.hpp"

namespace setpiece {

/// "NE"
inline std::string compass_point(const Grid& grid, auto way) {
  return upper(grid.name(way));
}

/// "13 March 2026, 17:00", in local time.
std::string when_text(std::chrono::system_clock::time_point moment);

}  // namespace setpiece
