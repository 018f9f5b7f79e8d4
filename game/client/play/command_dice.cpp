#include "client/play/command_dice.hpp"

#include <algorithm>
#include <utility>

namespace setpiece::client {

std::optional<Choice> die_showing(int face, const Situation& now, const Offer& offer) {
  std::optional<Choice> held;
  for (const auto& [at, choice] : offer.dice) {
    if (std::cmp_greater_equal(at, now.tray.size()) || now.tray[at].face != face) continue;
    if (!now.tray[at].held) return choice;
    held = choice;
  }
  return held;
}

bool fills_tray(const Throw& thrown, const Situation& now) {
  std::vector<int> faces(now.tray.size());
  std::ranges::transform(now.tray, faces.begin(), &TrayDie::face);
  return thrown.pool.side == now.active && std::ranges::is_permutation(thrown.roll.faces, faces);
}

}  // namespace setpiece::client
