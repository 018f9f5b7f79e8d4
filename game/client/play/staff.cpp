#include "client/play/staff.hpp"

#include <algorithm>

#include "client/play/answers.hpp"
#include "client/play/playback.hpp"
#include "client/play/shares.hpp"

namespace setpiece::client {
namespace {

/// The units that would be offered once the hex had been picked.
std::vector<UnitOffer> units_for(const View& view, const Choice& pick) {
  Rng rng;
  Game game = view.imagine(rng);
  Events unheard;
  game.act(pick.action, unheard);
  const View after = game.observe(view.side());
  if (after.present().situation.target == nowhere) return {};
  return Offer(after.options()).units;
}

}  // namespace

bool between_fights(const Situation& now, Side side, const Offer& offer) {
  return now.active == side && now.target == nowhere && now.acting == Handle::None && offer.pass;
}

void Staff::consider(const Match& match) {
  next_.reset();
  question_.reset();
  obeying_ = false;
  warnings_.clear();
  const Situation& now = match.scenes()[side_].situation;
  keep_time(now);
  // A side may have two phases running that look alike, and one pass must not end both.
  if (errand_ == Errand::Phase && passed_at_ < match.journal().size()) errand_ = Errand::None;
  if (match.pending() != Pending{Decide{side_}}) return;
  const View view = match.view(side_);
  const Offer offer(view.options());
  give_standing_answer(match, view);
  if (next_) return;
  if (between_fights(now, side_, offer))
    run_phase(match, view, offer);
  else
    answer_in_passing(match, view, offer);
  declining_ = false;
}

void Staff::give_standing_answer(const Match& match, const View& view) {
  const Doctrine& doctrine = *match.rules().doctrine;
  const std::optional<Asked> asked = doctrine.asked(view);
  if (!asked) return;
  question_ = asked->question;
  if (standing_by_ || declining_) return;
  if (const auto answer =
          standing_answer(doctrine.questions().at(asked->question), match.seat(side_).answers))
    next_ = if_legal(view, asked->actions.at(*answer));
}

void Staff::keep_time(const Situation& now) {
  const Time then = std::exchange(time_, {now.turn, now.active, now.phase, now.when});
  if (then == time_) return;
  const bool new_turn = then.turn != now.turn;
  const bool new_impulse = new_turn || then.active != now.active || then.phase >= now.phase;
  phase_begun_ = false;
  moved_by_hand_.clear();
  // A game may have been saved in the middle of one.
  own_fight_ = then.turn == 0 && now.active == side_ && now.target != nowhere;
  if (new_impulse || errand_ != Errand::Impulse) errand_ = Errand::None;
  if (new_impulse) asked_in_impulse_ = false;
  if (!new_turn) return;
  asked_in_turn_ = false;
  waived_.clear();
}

void Staff::run_phase(const Match& match, const View& view, const Offer& offer) {
  own_fight_ = false;
  const bool begins = !std::exchange(phase_begun_, true);
  if (begins && errand_ == Errand::None && !standing_by_ && may_run_alone(match, view, offer)) {
    errand_ = Errand::Phase;
    passed_at_ = never;
  }
  const bool circling = obeyed_at_ != match.journal().size() && last_obeyed_ == view;
  if (errand_ != Errand::None && !circling) {
    next_ = obey(match, view);
    obeying_ = next_.has_value();
    last_obeyed_ = view;
    obeyed_at_ = match.journal().size();
  }
  if (!next_ && errand_ >= Errand::Phase) pass_or_warn(match, view, offer);
  if (next_) return;
  errand_ = Errand::None;
  asked_in_impulse_ = asked_in_turn_ = true;
}

void Staff::answer_in_passing(const Match& match, const View& view, const Offer& offer) {
  if (declining_ && offer.pass) {
    pass_or_warn(match, view, offer);
    return;
  }
  if (standing_by_) return;
  if (!own_fight_) next_ = obey(match, view);
  if (!next_ && routine_ && !question_) next_ = if_legal(view, match.rules().doctrine->routine(view));
}

void Staff::pass_or_warn(const Match& match, const View& view, const Offer& offer) {
  if (!all_free(match)) warnings_ = view.reminders();
  std::erase_if(warnings_, [&](const Reminder& reminder) {
    return accepted(match, reminder) || follows_orders(match, reminder.hex);
  });
  std::erase_if(warnings_, [this](const Reminder& reminder) { return habits_.contains(reminder.text); });
  interrupted_ = errand_;
  if (!warnings_.empty()) return;
  next_ = offer.pass->action;
  passed_at_ = match.journal().size();
}

bool Staff::accepted(const Match& match, const Reminder& reminder) {
  const auto earlier = accepted_.find(reminder.text);
  if (!waived_.contains(reminder.text) && (earlier == accepted_.end() || earlier->second < time_.turn - 1))
    return false;
  const auto own_fort = [&](const SceneMarker& marker) {
    return marker.hex == reminder.hex && marker.look == MarkerLook::Fort && marker.side == side_;
  };
  if (is_big(*match.scenario()) && std::ranges::any_of(match.scenes()[side_].markers, own_fort))
    accepted_[reminder.text] = time_.turn;
  return true;
}

// The person keeps one stop in each impulse, or in each turn if the computer has the whole army.
bool Staff::may_run_alone(const Match& match, const View& view, const Offer& offer) const {
  const Orders& orders = match.seat(side_).orders;
  if (orders.empty()) return false;
  if (all_free(match)) return asked_in_turn_;
  if (!asked_in_impulse_ || offer.confirm || !offer.buttons.empty() || !offer.dials.empty()) return false;
  const auto ordered = [&](const UnitOffer& unit) {
    const SceneCounter* counter = match.scenes()[side_].find(unit.unit);
    return (counter != nullptr ? order_of(orders, *counter) : order_of(orders, unit.unit)) != nullptr;
  };
  return std::ranges::all_of(offer.units, ordered) &&
         std::ranges::all_of(offer.hexes, [&](const Choice& pick) {
           const std::vector<UnitOffer> able = units_for(view, pick);
           return !able.empty() && std::ranges::all_of(able, ordered);
         });
}

bool Staff::follows_orders(const Match& match, Hex hex) const {
  const Scene& scene = match.scenes()[side_];
  const auto is_fort = [hex](const SceneMarker& marker) {
    return marker.hex == hex && marker.look == MarkerLook::Fort;
  };
  if (hex == nowhere || std::ranges::any_of(scene.markers, is_fort)) return false;
  bool any = false;
  for (const SceneCounter& counter : scene.counters) {
    if (counter.hex != hex) continue;
    const Order* order = order_of(match.seat(side_).orders, counter);
    if (order == nullptr || moved_by_hand_.contains(order->unit)) return false;
    any = true;
  }
  return any;
}

bool Staff::all_free(const Match& match) const {
  const Orders& orders = match.seat(side_).orders;
  return !orders.empty() &&
         std::ranges::all_of(match.scenes()[side_].counters, [&](const SceneCounter& counter) {
           const Order* order = order_of(orders, counter);
           return counter.side != side_ || (order != nullptr && order->stance == Stance::Free);
         });
}

std::optional<Action> Staff::obey(const Match& match, const View& view) {
  Orders orders = match.seat(side_).orders;
  for (const Override& moved : overrides_)
    if (moved.time == time_) cancel(orders, {&moved.unit, 1});
  if (orders.empty()) return std::nullopt;
  return if_legal(view, match.rules().doctrine->obey(view, orders));
}

std::optional<Action> Staff::if_legal(const View& view, const std::optional<Action>& action) {
  std::optional<Refusal> refusal = action ? view.refusal(*action) : std::nullopt;
  if (!refusal) return action;
  trouble_ = Refusal{"An order could not be carried out. " + refusal->why, refusal->rule};
  return std::nullopt;
}

void Staff::send(Errand errand) {
  if (errand >= Errand::Phase) waive_warnings();
  errand_ = errand;
  passed_at_ = never;
  standing_by_ = false;
  last_obeyed_.reset();
}

void Staff::decline() {
  waive_warnings();
  declining_ = true;
  standing_by_ = false;
}

void Staff::waive_warnings() {
  for (const Reminder& reminder : warnings_)
    (reminder.hex == nowhere ? habits_ : waived_).insert(reminder.text);
}

void Staff::recall() {
  errand_ = Errand::None;
  asked_in_impulse_ = asked_in_turn_ = false;
}

void Staff::stand_by(const Match& match) {
  recall();
  standing_by_ = true;
  own_fight_ = true;
  std::erase_if(overrides_,
                [&match](const Override& moved) { return moved.entry >= match.journal().size(); });
}

void Staff::forget_overrides(std::span<const Order> given) {
  std::erase_if(overrides_, [given](const Override& moved) {
    return std::ranges::find(given, moved.unit, &Order::unit) != given.end();
  });
}

void Staff::note_by_hand(const Scene& then, const Offer& offer, const Action& action, std::size_t entry) {
  standing_by_ = false;
  last_obeyed_.reset();
  if (offer.back && offer.back->action == action) errand_ = Errand::None;
  if (!between_fights(then.situation, side_, offer)) return;
  own_fight_ = true;
  if (action.unit == Handle::None) return;
  std::erase_if(overrides_, [this](const Override& moved) { return moved.time.turn != time_.turn; });
  for (const Handle unit : units_in(then, {&action.unit, 1})) {
    overrides_.push_back({unit, entry, time_});
    if (then.situation.phase == time_.phase) moved_by_hand_.insert(unit);
  }
}

}  // namespace setpiece::client
