// Rule 12.2: where bases enter.
#include "rules/action_points/movement.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

/// The first of them, and the others of its counter.
Bases first_counter(const Position& at, Bases bases) {
  const std::size_t placement = at.recruit(bases.front()).placement;
  std::erase_if(bases, [&](BaseId id) { return at.recruit(id).placement != placement; });
  return bases;
}

std::vector<Hex> entries(const Position& at, const Bases& bases) {
  const BaseId first = bases.front();
  const Hex named = at.setup.placement(first).hex;
  const auto open = [&](Hex hex) {
    const auto by_road = [&](Direction way) {
      return at.setup.way(hex, way).road && !has(at.state.fires, hex);
    };
    const auto by_rail = [&](Direction way) { return at.setup.way(hex, way).rail; };
    const auto stands = [&](BaseId id) {
      if (at.base(id).aboard && at.traits.rides_rails_only) return std::ranges::any_of(directions, by_rail);
      return can_stand(at, at.base(id), hex) || std::ranges::any_of(directions, by_road);
    };
    return at.holder(hex) != enemy(at.side(first)) && has_room(at, bases, hex) &&
           std::ranges::all_of(bases, stands);
  };
  const bool roomy = named != nowhere && bulk(at, at.in(named)) + bulk(at, bases) <= at.numbers.stack;
  if (roomy && open(named)) return {named};
  std::vector<Hex> hexes = named == nowhere ? at.setup.home_edge(at.side(first)) : at.setup.neighbours(named);
  if (named != nowhere) hexes.push_back(named);
  std::erase_if(hexes, [&](Hex hex) { return !open(hex); });
  return hexes;
}

void go_on(Play& play, Arrival frame, const Bases& done) {
  std::erase_if(frame.bases, [&](BaseId id) { return has(done, id); });
  if (!frame.bases.empty()) play.push(std::move(frame));
}

}  // namespace

Bases timed_arrivals(const Position& at) {
  Bases bases;
  for (const UnitId unit : at.units(at.state.active))
    for (const BaseId id : at.type(unit).bases)
      if (at.kind(id) != Kind::Helicopter &&
          (at.base(id).status == Status::Called || (at.due(id) && !at.recruit(id).reserve)))
        bases.push_back(id);
  return bases;
}

Decider decider(const Position& at, const Arrival& frame) {
  return frame.bases.empty() ? std::nullopt : Decider(at.state.active);
}

void offer(const Position& at, const Arrival& frame, Options& offers) {
  for (const Hex hex : entries(at, first_counter(at, frame.bases)))
    offers.push_back(pick_hex(hex, "Enter at " + at.label(hex)));
}

std::string prompt(const Position& at, const Arrival& frame) {
  const Bases bases = first_counter(at, frame.bases);
  return fmt::format("Click the hex where {} will enter, with {}.", at.who(bases), at.list(bases));
}

void act(Play& play, Arrival frame, const Action& action) {
  const Bases bases = first_counter(play, frame.bases);
  play.note(action.hex, "12.2", [&] {
    return fmt::format("{} entered at {}, with {}", play.who(bases), play.label(action.hex),
                       play.list(bases));
  });
  play.enter(bases, action.hex);
  go_on(play, std::move(frame), bases);
}

void proceed(Play& play, Arrival frame) {
  if (frame.bases.empty()) return;
  const Bases bases = first_counter(play, frame.bases);
  play.note(nowhere, "12.2",
            [&] { return fmt::format("{} found no way in, and must wait", play.who(bases)); });
  for (const BaseId id : bases) play.change(id).status = Status::Called;
  go_on(play, std::move(frame), bases);
}

}  // namespace setpiece::action_points
