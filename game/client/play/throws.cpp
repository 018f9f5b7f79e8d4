#include "client/play/throws.hpp"

#include <algorithm>
#include <numeric>

namespace setpiece::client {
namespace {

/// Whether the two sides throw for the same thing, as "Initiative: Red" and "Initiative: Blue" do.
bool answers(const Pool& later, const Pool& earlier) {
  const std::size_t colon = earlier.name.find(':');
  return later.side != earlier.side && colon != std::string::npos &&
         later.name.starts_with(earlier.name.substr(0, colon + 1));
}

}  // namespace

int Throw::score() const {
  if (totalled()) return std::accumulate(roll.faces.begin(), roll.faces.end(), 0);
  return static_cast<int>(std::ranges::count_if(roll.faces, [this](int face) { return succeeds(face); }));
}

bool DiceTray::add(const Event::Thrown& thrown, Hex fought_over) {
  fresh = true;
  const auto same = std::find_if(throws.rbegin(), throws.rend(), [&thrown](const Throw& earlier) {
    return earlier.pool.side == thrown.pool.side && earlier.pool.name == thrown.pool.name;
  });
  if (thrown.again && same != throws.rend()) {
    Roll before = std::move(same->roll);
    throws.erase(std::next(same).base());
    throws.push_back({thrown.pool, thrown.roll, fought_over != nowhere, std::move(before)});
    return false;
  }
  const bool contest = throws.size() == 1 && answers(thrown.pool, throws.front().pool);
  if ((fought_over == nowhere && !contest) || fought_over != target) throws.clear();
  target = fought_over;
  const Pool* last = throws.empty() ? nullptr : &throws.back().pool;
  if (last == nullptr || last->side != thrown.pool.side || last->name != thrown.pool.name ||
      last->need != thrown.pool.need) {
    throws.push_back({thrown.pool, thrown.roll, fought_over != nowhere});
    return false;
  }
  std::vector<int>& faces = throws.back().roll.faces;
  faces.insert(faces.end(), thrown.roll.faces.begin(), thrown.roll.faces.end());
  return true;
}

double chance_of_success(const CombatSheet& sheet) {
  double chance = 0;
  for (const ResultOdds& result : sheet.odds) chance += result.worth > 0 ? result.probability : 0;
  return chance;
}

}  // namespace setpiece::client
