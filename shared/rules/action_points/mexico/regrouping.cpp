// Rules 8.5, 1.4 and 12.1 of mexico: falling back by choice, the stacking check, and reinforcements.
#include "rules/action_points/movement.hpp"
#include "rules/action_points/odds.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

std::vector<Hex> spare_hexes(const Position& at, BaseId id) {
  const Hex from = at.base(id).hex;
  std::vector<Hex> hexes = at.setup.neighbours(from);
  Base walker = at.base(id);
  walker.aboard = false;
  std::erase_if(hexes, [&](Hex to) {
    return at.holder(to) == enemy(at.side(id)) || count(at.in(to)) >= at.numbers.stack ||
           !ground_bar(at, walker, from, *at.setup.grid().direction(from, to)).empty();
  });
  return hexes;
}

}  // namespace

bool may_fall_back(const Position& at, const Bases& counter) {
  const Base& first = at.base(counter.front());
  return first.progress == Progress::Fresh && !first.aboard && first.kind != Kind::General &&
         !retreat_hexes(at, {counter, true}).empty();
}

std::vector<Bases> free_to_fall_back(const Position& at) {
  std::vector<Bases> counters = at.counters(at.state.active);
  std::erase_if(counters, [&](const Bases& counter) { return !may_fall_back(at, counter); });
  return counters;
}

Decider decider(const Position& at, const Withdrawal& /*frame*/) {
  return at.state.active;
}

void offer(const Position& at, const Withdrawal& /*frame*/, Options& offers) {
  for (const Bases& counter : free_to_fall_back(at)) {
    const bool pressed = !at.beside(at.base(counter.front()).hex, enemy(at.state.active)).empty();
    offers.push_back(
        pick_counter(counter, fmt::format("Fall back from {}{}", at.label(at.base(counter.front()).hex),
                                          pressed ? ", and suffer two dice" : "")));
  }
  offers.push_back({{verb::back}, Gesture::Back, "Back"});
}

std::string prompt(const Position& /*at*/, const Withdrawal& /*frame*/) {
  return "Click the counter that falls back a hex in place of acting. On foot it is pinned, with all that it "
         "joins.";
}

void act(Play& play, Withdrawal /*frame*/, const Action& action) {
  if (action.verb == verb::back) return;
  const Bases bases = play.counter_of(base_of(action.unit));
  Bases pressing;
  for (const Hex hex : play.beside(play.base(bases.front()).hex, enemy(play.state.active)))
    for (const BaseId id : play.in(hex))
      if (play.kind(id) != Kind::General) pressing.push_back(id);
  play.push(Retreat{bases, true});
  pursue(play, pressing, bases, Peril::Assault);
}

void proceed(Play& /*play*/, Withdrawal /*frame*/) {}

std::optional<BaseId> excess_base(const Position& at) {
  HexMap<int> stacks;
  for (const Base& base : at.state.bases)
    if (base.present()) ++stacks[base.hex];
  for (const Hex hex : at.hexes(at.state.active)) {
    if (stacks[hex] <= at.numbers.stack) continue;
    for (const BaseId id : by_worth(at, at.in(hex)))
      if (!spare_hexes(at, id).empty()) return id;
  }
  return std::nullopt;
}

Decider decider(const Position& at, const Overflow& /*frame*/) {
  return enemy(at.state.active);
}

void offer(const Position& at, const Overflow& /*frame*/, Options& offers) {
  if (const std::optional<BaseId> id = excess_base(at))
    for (const Hex hex : spare_hexes(at, *id)) offers.push_back(pick_hex(hex, "Put it in " + at.label(hex)));
}

std::string prompt(const Position& at, const Overflow& /*frame*/) {
  const BaseId id = *excess_base(at);
  return fmt::format("The enemy has more than {} bases in {}. Click the hex that {} of {} goes to.",
                     at.numbers.stack, at.label(at.base(id).hex), at.list({id}), at.label(id));
}

void act(Play& play, Overflow frame, const Action& action) {
  const BaseId id = *excess_base(play);
  play.change(id).aboard = false;
  play.travel({id}, {action.hex}, "overflowed", "1.4");
  play.push(frame);
}

void proceed(Play& /*play*/, Overflow /*frame*/) {}

Decider decider(const Position& at, const Reinforcing& frame) {
  return frame.unit ? std::nullopt : Decider(at.state.active);
}

void offer(const Position& at, const Reinforcing& /*frame*/, Options& offers) {
  for (const UnitId unit : at.units(at.state.active))
    if (const Bases waiting = at.reserves(unit); !waiting.empty())
      offers.push_back(
          pick_base(waiting.front(), fmt::format("{} ({} waiting)", at.label(unit), count(waiting))));
}

std::string prompt(const Position& /*at*/, const Reinforcing& /*frame*/) {
  return "Choose the unit to roll reinforcement dice for.";
}

void act(Play& play, Reinforcing /*frame*/, const Action& action) {
  const BaseId first = base_of(action.unit);
  const UnitId unit = play.unit_of(first);
  const Side side = play.state.active;
  const int dice = side == play.setup.attacker ? play.numbers.attacker_dice : play.numbers.defender_dice;
  play.push(Reinforcing{unit},
            Throw{Purpose::Reinforcements, side, dice, play.type(unit).quality == Quality::Low ? 3 : 4,
                  nowhere, Chooser::Owner, first});
}

void proceed(Play& play, Reinforcing frame) {
  if (!frame.unit) return;
  Bases coming = play.reserves(*frame.unit);
  coming.resize(std::min(count(coming), play.state.score));
  play.push(Arrival{std::move(coming)});
}

}  // namespace setpiece::action_points
