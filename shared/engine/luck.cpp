#include <cmath>

#include "engine/match.hpp"

namespace setpiece {

PerSide<Luck> luck(const std::vector<Entry>& journal) {
  constexpr double step = 100;
  PerSide<Luck> result;
  PerSide<int> dice;
  PerSide<int> pips;
  PerSide<double> variance;
  const auto count = [&](Side side, const Roll& roll) {
    for (const int face : roll.faces) {
      ++dice[side];
      pips[side] += face;
    }
  };
  for (const Entry& entry : journal) {
    for (const Event& event : entry.events) {
      // A die with more sides would raise the mean without any luck.
      if (const auto* thrown = std::get_if<Event::Thrown>(&event.detail);
          thrown != nullptr && thrown->pool.faces == die_faces)
        count(thrown->pool.side, thrown->roll);
      const auto* fought = std::get_if<Event::Fought>(&event.detail);
      if (fought == nullptr || fought->result < 0 || fought->result >= std::ssize(fought->sheet.odds))
        continue;
      const CombatSheet& sheet = fought->sheet;
      const double expected = sheet.expected_worth() / step;
      ++result[sheet.side].rolls;
      result[sheet.side].worth += sheet.odds[fought->result].worth / step;
      result[sheet.side].expected_worth += expected;
      for (const ResultOdds& odds : sheet.odds)
        variance[sheet.side] += odds.probability * std::pow(odds.worth / step - expected, 2);
      count(sheet.side, fought->roll);
    }
  }
  for (const Side side : both_sides) {
    if (dice[side] > 0) result[side].mean_die = static_cast<double>(pips[side]) / dice[side];
    result[side].deviation = std::sqrt(variance[side]);
  }
  return result;
}

}  // namespace setpiece
