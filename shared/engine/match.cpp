#include "engine/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <stdexcept>

namespace setpiece {
namespace {

void seed_streams(MatchRecord& record, std::uint64_t seed) {
  record.dice = {seed, Stream::Dice};
  record.seats[Side::First].mind.rng = {seed, Stream::FirstPlayer};
  record.seats[Side::Second].mind.rng = {seed, Stream::SecondPlayer};
}

}  // namespace

Match::Match(const RuleSet& rules, std::shared_ptr<const Scenario> scenario, std::uint64_t seed,
             Journal journal)
    : rules_(&rules),
      journal_(journal),
      record_{.scenario = std::move(scenario), .revision = rules.revision},
      opening_(listener()),
      game_(rules.start(record_.scenario, opening_)),
      barrier_("Nothing has been done yet.") {
  seed_streams(record_, seed);
  write(Entry::Opening{}, opening_);
}

Match::Match(const RuleSet& rules, MatchRecord record, Journal journal)
    : rules_(&rules),
      journal_(journal),
      record_(std::move(record)),
      game_(rules.start(record_.scenario, opening_)),
      barrier_("What was done before the game was saved cannot be taken back.") {
  game_.restore(record_.state);
  if (const int last = record_.scenario->calendar.turns; game_.turn() > last)
    throw BadInput(record_.state.origin,
                   fmt::format("turn {} is after the scenario's last, which is {}", game_.turn(), last));

  if (journal_ != Journal::Kept) {
    record_.journal = {};
    record_.state = {};
    return;
  }
  for (const Side side : both_sides) {
    // Today's rules may draw the position differently from those that wrote the journal.
    for (const Entry& entry : record_.journal) entry.changes[side].apply(recorded_[side]);
    scenes_[side] = view(side).present();
  }
}

std::optional<Refusal> Match::act(Side side, const Action& action) {
  const Pending waiting = pending();
  if (std::holds_alternative<Outcome>(waiting)) return Refusal{"The battle is over."};
  if (std::holds_alternative<Chance>(waiting)) return Refusal{"The dice must be rolled first."};
  if (std::get<Decide>(waiting).side != side) return Refusal{"It is the other side's decision."};
  if (static_cast<std::size_t>(action.verb) >= rules_->verbs.size())
    return Refusal{"These rules have no such action."};
  if (auto refusal = view(side).refusal(action)) return refusal;
  redoable_.clear();
  apply(side, action);
  return std::nullopt;
}

Roll Match::roll() {
  const Pending waiting = pending();
  const auto* chance = std::get_if<Chance>(&waiting);
  if (chance == nullptr) throw std::logic_error("no roll is pending");
  Roll drawn;
  for (int die = 0; die < chance->dice; ++die) drawn.faces.push_back(record_.dice.below(chance->faces) + 1);
  resolve(chance->side, drawn, false);
  return drawn;
}

std::optional<Refusal> Match::roll(const Roll& typed) {
  const Pending waiting = pending();
  const auto* chance = std::get_if<Chance>(&waiting);
  if (chance == nullptr) return Refusal{"No roll is wanted now."};
  if (std::ssize(typed.faces) != chance->dice)
    return Refusal{fmt::format("This roll takes {} {}.", chance->dice, chance->dice == 1 ? "die" : "dice")};
  if (std::ranges::any_of(typed.faces, [chance](int face) { return face < 1 || face > chance->faces; }))
    return Refusal{fmt::format("A die shows a number from 1 to {}.", chance->faces)};
  resolve(chance->side, typed, true);
  return std::nullopt;
}

void Match::note_intent(Side side, const std::vector<Order>& orders) {
  if (journal_ != Journal::Kept || orders.empty()) return;
  for (const Entry& entry : record_.journal | std::views::reverse) {
    const auto* acted = std::get_if<Entry::Acted>(&entry.input);
    if (acted == nullptr || acted->side != side || acted->intent.empty()) continue;
    if (acted->intent == orders) return;
    break;
  }
  std::get<Entry::Acted>(record_.journal.back().input).intent = orders;
}

std::optional<Refusal> Match::undo_refusal(Side side) const {
  const Pending waiting = pending();
  if (std::holds_alternative<Outcome>(waiting)) return Refusal{"The battle is over."};
  if (undoable_.empty()) return Refusal{barrier_};
  const auto* decision = std::get_if<Decide>(&waiting);
  if (undoable_.back().side != side || (decision != nullptr && decision->side != side))
    return Refusal{"Play has passed from one side to the other since then."};
  return std::nullopt;
}

std::optional<Refusal> Match::undo(Side side) {
  if (auto refusal = undo_refusal(side)) return refusal;
  redoable_.push_back(std::move(undoable_.back()));
  undoable_.pop_back();
  game_ = redoable_.back().before;
  record_.journal.pop_back();
  for (Bookmark& mark : record_.bookmarks) mark.entries = std::min(mark.entries, record_.journal.size());
  for (const Side viewer : both_sides) {
    scenes_[viewer] = view(viewer).present();
    recorded_[viewer] = {};
    for (const Entry& entry : record_.journal) entry.changes[viewer].apply(recorded_[viewer]);
  }
  return std::nullopt;
}

bool Match::can_redo(Side side) const {
  return !redoable_.empty() && redoable_.back().side == side;
}

std::optional<Refusal> Match::redo(Side side) {
  if (!can_redo(side)) return Refusal{"Nothing has been taken back."};
  const Action action = redoable_.back().action;
  redoable_.pop_back();
  apply(side, action);
  return std::nullopt;
}

void Match::reseed(std::uint64_t seed) {
  if (seed == record_.dice.seed) return;
  seed_streams(record_, seed);
  // The rolls so far no longer follow from the seed.
  for (Entry& entry : record_.journal)
    if (auto* rolled = std::get_if<Entry::Rolled>(&entry.input)) rolled->typed = true;
}

MatchRecord Match::record() const {
  MatchRecord copy = record_;
  copy.state = snapshot();
  return copy;
}

void Match::apply(Side side, const Action& action) {
  Events events = listener();
  if (journal_ != Journal::Kept) {
    game_.act(action, events);
    return tally(events);
  }
  if (!undoable_.empty() && undoable_.back().side != side)
    bar_undo("Play has passed from one side to the other since then.");
  undoable_.push_back({game_, side, action});
  game_.act(action, events);
  if (events.discovery()) bar_undo("That revealed something, and what has been seen cannot be unseen.");
  write(Entry::Acted{side, rules_->verbs[static_cast<std::size_t>(action.verb)], action.unit, action.hex,
                     action.facing, action.item},
        events);
}

void Match::resolve(Side side, const Roll& roll, bool typed) {
  Events events = listener();
  game_.resolve(roll, events);
  if (journal_ != Journal::Kept) return tally(events);
  bar_undo("The dice have been rolled since then.");
  write(Entry::Rolled{side, roll, typed}, events);
}

void Match::bar_undo(const char* why) {
  undoable_.clear();
  redoable_.clear();
  barrier_ = why;
}

void Match::tally(Events& events) {
  if (events.tallying()) std::ranges::move(events.take_engagements(), std::back_inserter(engagements_));
}

void Match::write(decltype(Entry::input) input, Events& events) {
  if (journal_ != Journal::Kept) return;
  if (record_.revision != rules_->revision) record_.revision = 0;
  Entry entry{.input = std::move(input), .events = events.take()};
  for (const Side side : both_sides) {
    scenes_[side] = view(side).present();
    entry.changes[side] = SceneChange::between(recorded_[side], scenes_[side]);
    entry.changes[side].apply(recorded_[side]);
  }
  record_.journal.push_back(std::move(entry));
}

Events Match::listener() const {
  if (journal_ == Journal::Tally) return Events(Events::Mode::Tallying);
  return Events(journal_ == Journal::Kept ? Events::Mode::Listening : Events::Mode::Silent);
}

}  // namespace setpiece
