#include "engine/odds.hpp"

#include <algorithm>
#include <span>

namespace setpiece {
namespace {

struct FaceClass {
  int face = 0;  ///< The lowest, which stands for them all.
  int size = 0;
};

std::vector<FaceClass> face_classes(const Chance& chance) {
  std::vector<FaceClass> classes;
  for (int face = 1; face <= chance.faces; ++face) {
    const auto same = std::ranges::find_if(
        classes, [&](FaceClass known) { return chance.classes[known.face - 1] == chance.classes[face - 1]; });
    if (same == classes.end())
      classes.push_back({face, 1});
    else
      ++same->size;
  }
  return classes;
}

/// Shares `dice` among `classes` in every way, multiplying out the multinomial term as it goes.
void share_out(std::span<const FaceClass> classes, int faces, int dice, WeightedRoll so_far,
               std::vector<WeightedRoll>& rolls) {
  if (classes.empty()) {
    if (dice == 0) rolls.push_back(std::move(so_far));
    return;
  }
  for (int taken = 0; taken <= dice; ++taken) {
    share_out(classes.subspan(1), faces, dice - taken, so_far, rolls);
    so_far.roll.faces.push_back(classes.front().face);
    so_far.probability *= static_cast<double>((dice - taken) * classes.front().size) / ((taken + 1) * faces);
  }
}

void merge(std::vector<Branch>& branches, Branch branch) {
  const auto same = std::ranges::find(branches, branch.game, &Branch::game);
  if (same == branches.end())
    branches.push_back(std::move(branch));
  else
    same->probability += branch.probability;
}

}  // namespace

std::vector<WeightedRoll> possible_rolls(const Chance& chance) {
  std::vector<WeightedRoll> rolls;
  share_out(face_classes(chance), chance.faces, chance.dice, {{}, 1.0}, rolls);
  return rolls;
}

std::vector<Branch> exact_odds(const Game& game, const Decider& decide) {
  std::vector<Branch> ended;
  std::vector<Branch> open{{game, 1.0}};
  Events silent;
  while (!open.empty()) {
    for (Branch& branch : std::exchange(open, {})) {
      const Pending pending = branch.game.pending();
      if (const auto* chance = std::get_if<Chance>(&pending)) {
        for (const WeightedRoll& possible : possible_rolls(*chance)) {
          Branch next{branch.game, branch.probability * possible.probability};
          next.game.resolve(possible.roll, silent);
          merge(open, std::move(next));
        }
        continue;
      }
      const auto* decision = std::get_if<Decide>(&pending);
      const std::optional<Action> action =
          decision != nullptr ? decide(branch.game, decision->side) : std::nullopt;
      if (action) branch.game.act(*action, silent);
      merge(action ? open : ended, std::move(branch));
    }
  }
  return ended;
}

}  // namespace setpiece
