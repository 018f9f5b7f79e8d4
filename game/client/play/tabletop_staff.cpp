// What the person leaves to their staff: standing orders, standing answers and the ending of phases.
#include <fmt/format.h>

#include <utility>

#include "client/play/answers.hpp"
#include "client/play/tabletop.hpp"

namespace setpiece::client {

void Tabletop::take_staff_step(Side side, bool joined) {
  const Action action = *staffs_[side].next();
  const std::size_t entry = match_.journal().size();
  if (const auto refusal = match_.act(side, action)) {
    fault_ = fmt::format("The staff found no legal move: {}", refusal->why);
    return;
  }
  join(entry, joined);
}

const Question* Tabletop::question() const {
  return view_ && staff().question() ? &questions_.at(*staff().question()) : nullptr;
}

void Tabletop::set_answer(Side side, const Question& question, std::optional<std::size_t> answer) {
  set_standing_answer(question, answer, match_.seat(side).answers);
  if (const Question* asked = this->question(); asked != nullptr && asked->id == question.id)
    staffs_[side].resume();
  changed();
}

std::optional<Refusal> Tabletop::pass() {
  if (auto refusal = busy()) return refusal;
  if (!offer_.pass && offer_.confirm)
    return Refusal{fmt::format("This cannot be passed over: choose “{}” first, or something else.",
                               offer_.confirm->label)};
  if (!offer_.pass) return Refusal{"This cannot be passed over: make a choice first."};
  if (between_fights()) return send_staff(staff().warnings().empty() ? Errand::Phase : staff().interrupted());
  staffs_[side_to_act()].decline();
  start_staff();
  return std::nullopt;
}

std::optional<Refusal> Tabletop::send_staff(Errand errand) {
  if (auto refusal = busy()) return refusal;
  if (!between_fights()) return Refusal{"Settle the matter in hand first."};
  const std::size_t before = match_.journal().size();
  staffs_[side_to_act()].send(errand);
  start_staff();
  if (errand == Errand::Obey && match_.journal().size() == before)
    return Refusal{"The units with orders have nothing more to do in this phase."};
  return std::nullopt;
}

// The first step is taken at once and stands alone, so that one undo takes back the whole errand and no more.
void Tabletop::start_staff() {
  const Side side = side_to_act();
  acted_in_.reset();
  consult();
  if (!staffs_[side].next()) {
    refresh();
    return;
  }
  const bool passing = offer_.pass->action == staffs_[side].next();
  for (Playback& playback : playbacks_.values) playback.set_delegated(match_.journal().size(), !passing);
  take_staff_step(side, false);
  changed();
}

void Tabletop::recall_staff() {
  staffs_[side_to_act()].recall();
  changed();
}

void Tabletop::set_routine(bool on) {
  if (std::exchange(routine_, on) == on) return;
  for (Staff& each : staffs_.values) each.set_routine(on);
  changed();
}

std::optional<Side> Tabletop::commander() const {
  if (mode_ == Mode::Watching || curtain_.down()) return std::nullopt;
  return side_to_act();
}

const Orders& Tabletop::orders() const {
  static const Orders none;
  return commander() ? match_.seat(side_to_act()).orders : none;
}

void Tabletop::give_orders(std::span<const Order> given) {
  if (!commander()) return;
  give(match_.seat(side_to_act()).orders, given);
  staffs_[side_to_act()].forget_overrides(given);
  changed();
}

void Tabletop::cancel_orders(std::span<const Handle> units) {
  if (!commander()) return;
  cancel(match_.seat(side_to_act()).orders, units);
  changed();
}

bool Tabletop::between_fights() const {
  return view_ && client::between_fights(scene_.situation, view_->side(), offer_);
}

std::optional<Refusal> Tabletop::pass_by_habit() {
  if (auto refusal = busy()) return refusal;
  const Situation& now = scene_.situation;
  const auto then = std::exchange(acted_in_, std::nullopt);
  if (then && offer_.pass && then->turn == now.turn && then->active == now.active &&
      now.active == side_to_act() && then->phase < now.phase) {
    return Refusal{fmt::format("The {} phase has ended by itself. Press again to end the {} phase too.",
                               now.phases.at(then->phase), now.phases.at(now.phase))};
  }
  // The same key finishes with a unit, which may have finished by itself.
  if (then && offer_.pass && !offer_.dice.empty() && then->active == now.active)
    return Refusal{"You still have dice to spend. Press again to end the phase without them."};
  return pass();
}

}  // namespace setpiece::client
