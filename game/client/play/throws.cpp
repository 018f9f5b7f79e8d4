#include "client/play/throws.hpp"

#include <algorithm>
#include <numeric>

namespace setpiece::client {

int Throw::score() const {
  if (pool.need == 0) return std::accumulate(roll.faces.begin(), roll.faces.end(), 0);
  return static_cast<int>(std::ranges::count_if(roll.faces, [this](int face) { return succeeds(face); }));
}

void DiceTray::add(const Event::Thrown& thrown, const std::string& text, Hex fought_over) {
  fresh = true;
  const auto same = std::find_if(throws.rbegin(), throws.rend(), [&thrown](const Throw& earlier) {
    return earlier.pool.side == thrown.pool.side && earlier.pool.name == thrown.pool.name;
  });
  if (thrown.again && same != throws.rend()) {
    Roll before = std::move(same->roll);
    throws.erase(std::next(same).base());
    throws.push_back({thrown.pool, thrown.roll, std::move(before), text});
    return;
  }
  if (fought_over == nowhere || fought_over != target) throws.clear();
  target = fought_over;
  throws.push_back({thrown.pool, thrown.roll, std::nullopt, text});
}

double chance_of_success(const CombatSheet& sheet) {
  double chance = 0;
  for (const ResultOdds& result : sheet.odds) chance += result.worth > 0 ? result.probability : 0;
  return chance;
}

}  // namespace setpiece::client
