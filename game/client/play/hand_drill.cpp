// The part of the hand that turns units and draws them up.
#include <fmt/format.h>

#include <algorithm>

#include "client/play/hand.hpp"
#include "formats/words.hpp"

namespace setpiece::client {

bool Hand::drills() const {
  return tabletop_->offer().has_drill() && std::ranges::any_of(held(), [this](Handle unit) {
           const SceneCounter* counter = tabletop_->offered_counter(unit);
           return counter != nullptr && (counter->facing || counter->shape);
         });
}

std::optional<Hex> Hand::drag_goal(const Click& press) const {
  if (!drills() || aim_ || press.adding || press.whole || !tabletop_->scenario().in_play(press.hex))
    return std::nullopt;
  if (std::ranges::any_of(held(), [&](Handle unit) { return place_of(unit) == press.hex; })) return nowhere;
  return reaches(press.hex) || !group_reach_.empty() ? std::optional(press.hex) : std::nullopt;
}

Manoeuvre Hand::rehearse(Hex goal, Drill drill) const {
  const View& view = *tabletop_->view();
  if (goal == nowhere) return drill_in_place(view, held(), drill);
  if (selected_.empty())
    return advance_in_formation(view, tabletop_->scenario().board.grid(), held(), goal, drill);
  std::vector<Action> moves;
  moves.reserve(selected_.size());
  for (const Handle unit : goers()) moves.push_back(move_of(unit, goal));
  return drill_after(view, moves, goers(), drill);
}

std::optional<Refusal> Hand::perform(Hex goal, Drill drill) {
  if (auto busy = tabletop_->busy()) return busy;
  const Manoeuvre plan = rehearse(goal, drill);
  if (goal != nowhere && plan.moved == 0) return Refusal{"None of these units can get any nearer to there."};
  if (plan.actions.empty() && drill.shape) return Refusal{"Nothing in hand can form like that now."};
  if (plan.actions.empty() && plan.unturned > 0) return Refusal{"Nothing in hand can turn that way now."};

  std::vector<std::string> remarks;
  if (goal != nowhere && plan.moved < std::ssize(plan.after))
    remarks.push_back(fmt::format("{} of {} went.", plan.moved, counted(plan.after.size(), "unit")));
  if (plan.unturned > 0) remarks.push_back(fmt::format("{} could not turn.", counted(plan.unturned, "unit")));
  if (drill.shape && selected_.empty()) {
    const auto formed = std::ranges::count(plan.after, drill.shape, &SceneCounter::shape);
    const auto troops =
        std::ssize(plan.after) - std::ranges::count(plan.after, std::optional<Shape>(), &SceneCounter::shape);
    if (formed < troops) remarks.push_back(fmt::format("{} of {} are in that formation.", formed, troops));
  }
  news_ = fmt::format("{}", fmt::join(remarks, " "));
  if (goal != nowhere) select({});
  auto refused = tabletop_->act(plan.actions);
  update();
  return refused;
}

std::optional<Refusal> Hand::wheel(bool clockwise) {
  if (auto busy = tabletop_->busy()) return busy;
  const std::optional<Facing> present = Compass(tabletop_->offer(), tabletop_->scene(), held()).present;
  if (!present) return Refusal{"Nothing in hand has a front to turn."};
  const auto wanted =
      static_cast<Facing>((static_cast<int>(*present) + (clockwise ? 2 : facing_count - 2)) % facing_count);

  const bool again = wheeled_at_ == tabletop_->stop() && !tabletop_->undo();
  const std::size_t before = tabletop_->match().journal().size();
  auto refused = perform(nowhere, {.facing = wanted});
  if (refused && again) tabletop_->redo();
  const bool turned = tabletop_->match().journal().size() > before;
  update();
  wheeled_at_ = turned ? tabletop_->stop() : -1;
  return refused;
}

}  // namespace setpiece::client
