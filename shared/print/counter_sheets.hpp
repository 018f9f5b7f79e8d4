// Counters in strips, with their backs on the next page.
#pragma once

#include "print/chits.hpp"

namespace setpiece::print {

/// How far a strip's colours run beyond its cuts.
inline constexpr double bleed = 1.2 * mm;

/// Counters that touch, so that one cut parts two of them.
struct Strip {
  std::string title;  ///< Over the first strip of a group on each sheet.
  std::vector<Chit> chits;
  std::vector<Box> squares;  ///< Of each one's front.
};

using CounterPage = std::vector<Strip>;

/// The columns are centred on the paper.
std::vector<CounterPage> lay_out_chits(const std::vector<ChitGroup>& groups, const KitOptions& options);

/// Where a square's back is printed, when the paper is turned over its long edge.
constexpr Box behind(Box square, Point paper) {
  return {{paper.x - square.max.x, square.min.y}, {paper.x - square.min.x, square.max.y}};
}

/// Fronts and backs by turns.
Pages counter_pages(const std::vector<CounterPage>& sheets, const KitOptions& options);

}  // namespace setpiece::print
