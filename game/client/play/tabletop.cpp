#include "client/play/tabletop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <utility>

#include "ai/player.hpp"
#include "xml/text.hpp"

namespace setpiece::client {
namespace {

using namespace std::chrono_literals;

/// How long one call may go on taking steps, and may wait for each thought, before a frame is due.
constexpr auto working_time = 40ms;
constexpr auto thinking_time = 8ms;
/// A shorter thought, in seconds, is not worth a word.
constexpr double long_thought = 0.4;

std::optional<Side> first_viewer(const Match& match) {
  switch (mode_of(match)) {
    case Mode::Solo: return is_person(match, Side::First) ? Side::First : Side::Second;
    case Mode::Curtain: return next_side(match);
    default: return std::nullopt;
  }
}

PerSide<Playback> playbacks(const Match& match) {
  const bool secret = first_viewer(match).has_value();
  const auto playback = [&](Side side) {
    return Playback(match, secret ? std::optional(side) : std::nullopt);
  };
  return {{playback(Side::First), playback(Side::Second)}};
}

}  // namespace

Tabletop::Tabletop(Match match)
    : match_(std::move(match)),
      mode_(mode_of(match_)),
      viewer_(first_viewer(match_)),
      playbacks_(playbacks(match_)),
      questions_(match_.rules().doctrine->questions()) {
  for (const Side side : both_sides) {
    const std::string& player = match_.seat(side).player;
    if (!is_person(match_, side) && ai::find_level(player) == nullptr)
      throw BadInput({}, fmt::format("there is no computer level called {}", text::quote(player)));
  }
  consult();
  curtain_.hand_over();
  if (std::holds_alternative<Outcome>(match_.pending())) curtain_.lift();
  refresh();
}

Waiting Tabletop::waiting() const {
  if (curtain_.down()) return Waiting::Curtain;
  if (!fault_.empty()) return Waiting::Stuck;
  if (!playback().caught_up(match_)) return Waiting::Play;
  const Pending pending = match_.pending();
  if (std::holds_alternative<Outcome>(pending)) return Waiting::Over;
  if (std::holds_alternative<Chance>(pending)) {
    if (match_.typed_dice()) return Waiting::Dice;
  } else if (const Side side = next_side(match_); is_person(match_, side) && viewer_.value_or(side) == side &&
                                                  !curtain_.due() && !staffs_[side].next()) {
    return Waiting::Decision;
  }
  return paused_ && !skipping() ? Waiting::Paused : Waiting::Play;
}

void Tabletop::advance(double seconds) {
  if (waiting() != Waiting::Play) return;
  const auto deadline = std::chrono::steady_clock::now() + working_time;
  show(seconds);
  while (waiting() == Waiting::Play && playback().caught_up(match_) &&
         std::chrono::steady_clock::now() < deadline && step()) {
    show(seconds == at_once ? at_once : 0);
    if (mode_ == Mode::Watching && skipping_from_ != match_.turn()) skipping_from_.reset();
  }
  refresh();
}

void Tabletop::show(double seconds) {
  if (!curtain_.down()) playbacks_[seat()].play(match_, skipping() ? at_once : seconds);
}

bool Tabletop::step() {
  const Side side = next_side(match_);
  if (std::holds_alternative<Chance>(match_.pending())) {
    match_.roll();
  } else if (!is_person(match_, side)) {
    if (!think(side)) return false;
  } else if (staffs_[side].next()) {
    take_staff_step(side, true);
  } else {
    hand_screen_to(side);
    return true;
  }
  consult();
  return true;
}

void Tabletop::hand_screen_to(Side side) {
  viewer_ = side;
  curtain_.hand_over();
  // With nothing to hide, this person has been watching all along.
  if (!has_secrets()) playbacks_[side].play(match_, at_once);
}

void Tabletop::join(std::size_t entry, bool to_last) {
  joined_.erase(joined_.lower_bound(entry), joined_.end());
  if (to_last) joined_.insert(entry);
}

void Tabletop::consult() {
  curtain_.consider(match_, viewer_);
  for (const Side side : both_sides)
    if (is_person(match_, side)) staffs_[side].consider(match_);
  const Staff& deciding = staffs_[next_side(match_)];
  if (deciding.obeying()) ++errands_run_;
  for (Playback& playback : playbacks_.values)
    playback.set_delegated(match_.journal().size(), deciding.next().has_value());
}

bool Tabletop::think(Side side) {
  if (!thought_) {
    const Seat& seat = match_.seat(side);
    thought_ = std::make_unique<Thinking<Thought>>(match_, side,
                                                   [level = ai::find_level(seat.player), mind = seat.mind](
                                                       const View& view, const ai::Brief& brief) mutable {
                                                     const Action action = level->choose(view, brief, mind);
                                                     return Thought{action, std::move(mind)};
                                                   });
  }
  // A search needs the cores more than the window needs every frame.
  if (!thought_->ready(thought_->seconds() < long_thought ? thinking_time : working_time)) return false;
  try {
    Thought thought = std::exchange(thought_, nullptr)->take();
    ai::carry_out(match_, side, thought.action, std::move(thought.mind));
  } catch (const std::exception& error) {
    fault_ = fmt::format("The computer found no legal move: {}", error.what());
  }
  return true;
}

std::optional<Tabletop::Pondering> Tabletop::pondering() const {
  if (!thought_ || waiting() != Waiting::Play || thought_->seconds() < long_thought) return std::nullopt;
  return Pondering{next_side(match_), thought_->seconds()};
}

void Tabletop::move_now() {
  if (thought_) thought_->hurry();
}

void Tabletop::changed() {
  consult();
  show(0);
  refresh();
}

void Tabletop::refresh() {
  const Waiting now = waiting();
  if (now != Waiting::Play) skipping_from_.reset();
  ++stop_;
  const PerSide<Scene>& scenes = playback().scenes();
  const Side side = side_to_act();
  if (curtain_.down())
    scene_ = {};
  else if (viewer_)
    scene_ = scenes[*viewer_];
  else
    scene_ = all_seeing(scenes, now == Waiting::Play ? scenes[side].situation.active : side);
  if (!curtain_.down()) playback().add_stand_ins(scene_);
  if (hides_orders()) hide_orders();
  if (commander()) {
    add_badges(scene_, orders(), scenario());
    if (std::exchange(stances_for_, side) != side)
      stances_ = match_.rules().doctrine->stances(match_.view(side));
  }

  view_ = now == Waiting::Decision ? std::optional(match_.view(side)) : std::nullopt;
  offer_ = view_ ? Offer(view_->options()) : Offer();
  if (playback().has_command_dice()) brighten_the_able();
  recruitment_ = view_ ? view_->recruitment() : std::nullopt;
  writing_orders_ = view_ && is_for_orders(*view_, offer_, scenario());
  preview_ = view_ || now == Waiting::Dice ? match_.view(side).preview() : std::nullopt;
}

// A unit counts as spent from the moment that it is activated, and one that has acted may still have a leader
// who has not.
void Tabletop::brighten_the_able() {
  for (SceneCounter& counter : scene_.counters)
    if (counter.handle == scene_.situation.acting || offer_.find(counter.handle) != nullptr)
      counter.spent = false;
}

void Tabletop::hide_orders() {
  leave_out_orders(scene_, playback().scenes());
  open_log_ = playback().log();
  std::erase_if(open_log_, [](const Event& event) { return event.audience.only.has_value(); });
}

void Tabletop::set_peeking(bool on) {
  curtain_.set_peeking(on);
  refresh();
}

Side Tabletop::side_to_act() const {
  return viewer_.value_or(next_side(match_));
}

const SceneCounter* Tabletop::offered_counter(Handle unit) const {
  if (!view_) return nullptr;
  const Scene& scene = hides_orders() ? scene_ : match_.scenes()[view_->side()];
  const auto part = std::ranges::find(scene.situation.parts, unit, &SceneCounter::handle);
  return part != scene.situation.parts.end() ? &*part : scene.find(unit);
}

bool Tabletop::commanding() const {
  const SceneCounter* acting = scene_.find(scene_.situation.acting);
  return view_ && acting != nullptr && acting->side == view_->side() && scene_.situation.target == nowhere;
}

Handle Tabletop::party() const {
  if (offer_.can_move(scene_.situation.acting)) return scene_.situation.acting;
  const SceneCounter* mover = offered_counter(offer_.only_mover());
  return mover != nullptr && !mover->shares.empty() ? mover->handle : Handle::None;
}

bool Tabletop::party_acting() const {
  if (!view_ || scene_.situation.target != nowhere || question() != nullptr) return false;
  if (scene_.situation.acting != Handle::None) return false;
  return !offer_.pass && (party() != Handle::None || !scene_.situation.parts.empty());
}

const SceneCounter* Tabletop::acting_counter() const {
  if (scene_.situation.acting != Handle::None) return scene_.find(scene_.situation.acting);
  if (party() != Handle::None || !party_acting()) return scene_.find(party());
  std::vector<Hex> chosen;
  for (const SceneCounter& part : scene_.situation.parts) {
    const UnitOffer* offered = offer_.find(part.handle);
    if (offered == nullptr || !offered->click || offered->click->selected) chosen.push_back(part.hex);
  }
  const auto found = std::ranges::find_if(scene_.counters, [&chosen](const SceneCounter& counter) {
    return !chosen.empty() && counter.hex == chosen.front() && !counter.spent &&
           counter.face.bases == std::ssize(chosen);
  });
  return found != scene_.counters.end() ? &*found : nullptr;
}

std::optional<Refusal> Tabletop::busy() const {
  if (mode_ == Mode::Watching) return Refusal{"You are watching: the computer plays both sides."};
  switch (waiting()) {
    case Waiting::Decision: return std::nullopt;
    case Waiting::Dice: return Refusal{"Roll the dice first, and click or type what they show."};
    case Waiting::Over: return Refusal{"The battle is over."};
    case Waiting::Stuck: return Refusal{fault_};
    default: return Refusal{"It is not your decision yet. Space skips ahead to it."};
  }
}

std::optional<Refusal> Tabletop::act(std::span<const Action> actions) {
  return act_in_turn([actions, at = std::size_t{0}]() mutable {
    return at < actions.size() ? std::optional(actions[at++]) : std::nullopt;
  });
}

std::optional<Refusal> Tabletop::act_in_turn(const std::function<std::optional<Action>()>& next) {
  std::optional<Refusal> refusal = busy();
  if (refusal) return refusal;
  const Side side = side_to_act();
  const std::size_t first = match_.journal().size();
  const Situation& then = scene_.situation;
  while (match_.pending() == Pending{Decide{side}}) {
    const std::size_t entry = match_.journal().size();
    const std::optional<Action> action = next();
    if (!action) break;
    refusal = match_.act(side, *action);
    if (refusal) break;
    staffs_[side].note_by_hand(scene_, offer_, *action, entry);
    join(entry, entry != first);
    for (Playback& playback : playbacks_.values) playback.set_delegated(entry, false);
    const bool passed = offer_.pass && offer_.pass->action == action;
    acted_in_ = passed ? std::nullopt : std::optional(Moment{then.turn, then.active, then.phase});
  }
  changed();
  return refusal;
}

std::optional<Refusal> Tabletop::roll(const Roll& typed) {
  if (waiting() != Waiting::Dice) return Refusal{"No roll is wanted now."};
  auto refusal = match_.roll(typed);
  changed();
  return refusal;
}

std::optional<Refusal> Tabletop::undo_refusal() const {
  if (waiting() == Waiting::Dice) return Refusal{"The dice are already in hand."};
  if (auto refusal = busy()) return refusal;
  return match_.undo_refusal(side_to_act());
}

std::optional<Refusal> Tabletop::redo_refusal() const {
  if (auto refusal = busy()) return refusal;
  if (match_.can_redo(side_to_act())) return std::nullopt;
  return Refusal{"Nothing has been taken back."};
}

std::optional<Refusal> Tabletop::undo() {
  if (auto refusal = undo_refusal()) return refusal;
  const Side side = side_to_act();
  for (bool more = true; more;) more = !match_.undo(side) && joined_.contains(match_.journal().size());
  for (Bookmark& bookmark : match_.bookmarks())
    bookmark.entries = std::min(bookmark.entries, match_.journal().size());
  playbacks_[seat()] = Playback(match_, viewer_);
  acted_in_.reset();
  staffs_[side].stand_by(match_);
  changed();
  return std::nullopt;
}

std::optional<Refusal> Tabletop::redo() {
  if (auto refusal = redo_refusal()) return refusal;
  const Side side = side_to_act();
  for (bool more = true; more;) more = !match_.redo(side) && joined_.contains(match_.journal().size());
  staffs_[side].resume();
  changed();
  return std::nullopt;
}

void Tabletop::lift_curtain() {
  curtain_.lift();
  changed();
}

void Tabletop::skip() {
  if (waiting() == Waiting::Play || waiting() == Waiting::Paused) skipping_from_ = match_.turn();
}

}  // namespace setpiece::client
