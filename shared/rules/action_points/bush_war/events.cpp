// Rule 14 of bush-war: the sirocco, fire and the helicopter.
#include "rules/action_points/attacks.hpp"
#include "rules/action_points/movement.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

/// A sirocco is placed, and a fire is set, no further than this from the side's own bases.
constexpr int within_call = 3;

Throw chance_of_event(const Position& at, Purpose purpose, Hex hex = nowhere) {
  return {purpose, at.state.active, 1, at.numbers.event_happens, hex};
}

std::vector<Hex> hexes_near(const Position& at, Side side, int radius) {
  std::vector<Hex> all;
  for (const Hex own : at.hexes(side))
    for (const Hex hex : at.setup.grid().within(own, radius))
      if (at.setup.scenario->in_play(hex)) all.push_back(hex);
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

void drift(Play& play) {
  Hex& corner = play.now.stores[play.state.active].sirocco;
  if (corner == nowhere) return;
  const Direction way = directions.at(std::clamp(play.state.score, 1, die_faces) - 1);
  corner = play.setup.grid().neighbour(corner, way);
  if (!play.setup.scenario->in_play(corner)) corner = nowhere;
  play.so(corner, "14.1", [&] {
    return corner == nowhere ? std::string("The sirocco blew itself out")
                             : "The sirocco drifted to " + play.label(corner);
  });
}

std::vector<Shot> helicopter_shots(const Position& at, BaseId helicopter) {
  std::vector<Shot> shots;
  for (const Hex hex : at.hexes(enemy(at.side(helicopter))))
    for (Shot& shot : shots_at(at, {helicopter}, hex, Fire::Paid)) shots.push_back(std::move(shot));
  return shots;
}

void call(Play& play, BaseId id) {
  using enum Sortie::Stage;
  if (play.base(id).status == Status::Aloft) return play.push(Sortie{id, Fly});
  if (play.due(id) || play.base(id).status == Status::Called)
    play.push(Sortie{id, Rolled}, chance_of_event(play, Purpose::Helicopter));
}

}  // namespace

Decider decider(const Position& at, const Sirocco& frame) {
  return frame.stage == Sirocco::Stage::Place ? Decider(at.state.active) : std::nullopt;
}

void offer(const Position& at, const Sirocco& /*frame*/, Options& offers) {
  for (const Hex hex : hexes_near(at, at.state.active, within_call))
    offers.push_back(pick_hex(hex, "The sirocco rises at " + at.label(hex)));
}

std::string prompt(const Position& /*at*/, const Sirocco& /*frame*/) {
  return "Click the top left of the sirocco's four hexes. Nobody sees into, out of or through it, but from "
         "the next hex.";
}

void act(Play& play, Sirocco /*frame*/, const Action& action) {
  play.now.stores[play.state.active].sirocco = action.hex;
  play.now.stores[play.state.active].sirocco_due = false;
  play.so(action.hex, "14.1", [&] { return "A sirocco rose at " + play.label(action.hex); });
}

void proceed(Play& play, Sirocco frame) {
  using enum Sirocco::Stage;
  const Stores& stores = play.state.stores[play.state.active];
  if (frame.stage == Call && stores.sirocco_due)
    play.push(Sirocco{Rolled}, chance_of_event(play, Purpose::Sirocco));
  if (frame.stage == Rolled && play.state.score > 0) play.push(Sirocco{Place});
  if (frame.stage == Drift && stores.sirocco != nowhere)
    play.push(Sirocco{Drifted},
              Throw{.purpose = Purpose::Drift, .side = play.state.active, .hex = stores.sirocco});
  if (frame.stage == Drifted) drift(play);
}

Decider decider(const Position& at, const Kindling& frame) {
  return frame.hex == nowhere && at.state.stores[at.state.active].fires > 0 ? Decider(at.state.active)
                                                                            : std::nullopt;
}

void offer(const Position& at, const Kindling& /*frame*/, Options& offers) {
  for (const Hex hex : hexes_near(at, at.state.active, within_call))
    if (at.setup.ground(hex).burns && !at.holder(hex) && !has(at.state.fires, hex) &&
        std::ranges::find(at.setup.scenario->objectives, hex, &Objective::hex) ==
            at.setup.scenario->objectives.end())
      offers.push_back(pick_hex(hex, "Try to fire " + at.label(hex)));
  offers.push_back({{verb::pass}, Gesture::Pass, "No fire"});
}

std::string prompt(const Position& at, const Kindling& /*frame*/) {
  return fmt::format("You may click empty scrub to set it alight, on {} or more. Nothing can then enter it.",
                     at.numbers.event_happens);
}

void act(Play& play, Kindling /*frame*/, const Action& action) {
  if (action.verb == verb::pick)
    play.push(Kindling{action.hex}, chance_of_event(play, Purpose::Fire, action.hex));
}

void proceed(Play& play, Kindling frame) {
  int& fires = play.now.stores[play.state.active].fires;
  if (frame.hex == nowhere || play.state.score == 0 || fires == 0) return;
  --fires;
  add_once(play.now.fires, frame.hex);
  play.so(frame.hex, "14.2",
          [&] { return fmt::format("The scrub in {} caught fire", play.label(frame.hex)); });
}

Decider decider(const Position& at, const Sortie& frame) {
  const bool asks = frame.stage == Sortie::Stage::Fly || frame.stage == Sortie::Stage::Shoot;
  return asks ? Decider(at.state.active) : std::nullopt;
}

void offer(const Position& at, const Sortie& frame, Options& offers) {
  if (frame.stage == Sortie::Stage::Fly) {
    for (const Hex hex : hexes_near(at, enemy(at.state.active), at.setup.weapon(Kind::Helicopter).range))
      if (!at.holder(hex)) offers.push_back(pick_hex(hex, "Fly to " + at.label(hex)));
    offers.push_back({{verb::pass}, Gesture::Pass, "Stand off"});
    return;
  }
  for (const Shot& shot : helicopter_shots(at, frame.helicopter)) {
    Choice choice =
        pick_hex(shot.to, fmt::format("Shoot at {} in {}", at.list(shot.targets), at.label(shot.to)));
    choice.action.unit = part_handle(shot.targets.front());
    offers.push_back(std::move(choice));
  }
  offers.push_back({{verb::pass}, Gesture::Pass, "Hold fire"});
}

std::string prompt(const Position& at, const Sortie& frame) {
  if (frame.stage == Sortie::Stage::Shoot) return "Click the helicopter's target.";
  return fmt::format("Click an empty hex for the helicopter to shoot from. Its range is {}.",
                     at.setup.weapon(Kind::Helicopter).range);
}

void act(Play& play, Sortie frame, const Action& action) {
  using enum Sortie::Stage;
  const BaseId id = frame.helicopter;
  if (action.verb == verb::pass) return play.push(Sortie{id, Leave});
  if (frame.stage == Fly) {
    play.note(action.hex, "14.3",
              [&] { return fmt::format("{} flew to {}", play.label(id), play.label(action.hex)); });
    play.enter({id}, action.hex);
    return play.push(Sortie{id, Shoot}, provoked_by(play, play.state.active, action.hex));
  }
  std::vector<Shot> shots = helicopter_shots(play, id);
  const auto picked = std::ranges::find(shots, action.unit,
                                        [](const Shot& shot) { return part_handle(shot.targets.front()); });
  play.push(Sortie{id, Leave}, Shooting{std::move(*picked)});
}

void proceed(Play& play, Sortie frame) {
  using enum Sortie::Stage;
  const BaseId id = frame.helicopter;
  if (play.base(id).status >= Status::Dead) return;
  if (frame.stage == Call) return call(play, id);
  if (frame.stage == Rolled && play.state.score > 0) {
    play.change(id).status = Status::Aloft;
    play.push(Sortie{id, Fly});
  } else if (frame.stage == Leave) {
    play.withdraw(id, Status::Aloft);
    play.push(Sortie{id, Fuelled},
              Throw{Purpose::Fuel, play.state.active, 1, play.numbers.helicopter_leaves + 1});
  } else if (frame.stage == Fuelled && play.state.score == 0) {
    play.withdraw(id);
    play.so(nowhere, "14.3", [&] { return fmt::format("{} went home", play.label(id)); });
  }
}

}  // namespace setpiece::action_points
