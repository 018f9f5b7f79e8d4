#include "print/lookalikes.hpp"

#include <algorithm>
#include <set>

#include "paint/shapes.hpp"
#include "xml/words.hpp"

namespace setpiece::print {
namespace {

bool look_alike(const TerrainKind& a, const TerrainKind& b) {
  // The shading of hills moves a colour by about this much.
  constexpr int near = 48;
  return &a != &b && a.pattern == b.pattern &&
         std::max({std::abs(a.colour.red - b.colour.red), std::abs(a.colour.green - b.colour.green),
                   std::abs(a.colour.blue - b.colour.blue)}) <= near;
}

/// The first in its name that is free, or else in the alphabet, or else a number.
std::string take_letter(const std::string& name, std::set<std::string>& taken) {
  for (const char letter : upper(name) + "ABCDEFGHJKLMNPQRSTUVWXYZ")
    if (letter >= 'A' && letter <= 'Z' && taken.emplace(1, letter).second) return {letter};
  return *taken.insert(std::to_string(taken.size() + 1)).first;
}

}  // namespace

std::vector<std::string> terrain_letters(const Scenario& scenario) {
  const std::vector<TerrainKind>& kinds = scenario.board.terrain_kinds;
  std::vector<int> hexes(kinds.size());
  int all = 0;
  paint::for_each_in(scenario.play_area(), [&](Hex hex) {
    if (!scenario.in_play(hex)) return;
    ++hexes[static_cast<std::size_t>(scenario.board.terrain(hex))];
    ++all;
  });
  std::vector<std::size_t> present;
  for (std::size_t at = 0; at < kinds.size(); ++at)
    if (hexes[at] > 0) present.push_back(at);
  std::ranges::stable_sort(present, std::greater(), [&](std::size_t at) { return hexes[at]; });

  std::vector<std::string> letters(kinds.size());
  std::set<std::string> taken;
  std::vector<std::size_t> bare;
  for (const std::size_t at : present) {
    const auto is_like = [&](std::size_t other) { return look_alike(kinds[at], kinds[other]); };
    if (hexes[at] * 5 >= all && std::ranges::none_of(bare, is_like)) {
      bare.push_back(at);
    } else if (std::ranges::any_of(present, is_like)) {
      letters[at] = take_letter(kinds[at].name, taken);
    }
  }
  return letters;
}

void draw_terrain_letter(Pen& pen, const std::string& letter, Point middle, double size) {
  pen.circle(middle, size * 0.68).keep().fill({paint::white, 0.92}).stroke(text_ink, size * 0.06);
  const Style style = fitted(letter, {.size = size, .bold = true}, size * 1.1);
  show(pen, letter, style, middle + Point{0, style.size * 0.357}, Align::Centre);
}

}  // namespace setpiece::print
