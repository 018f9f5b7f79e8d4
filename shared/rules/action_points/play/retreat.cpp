// Rules 8.4 and 8.5: falling back a hex.
#include "rules/action_points/movement.hpp"
#include "rules/action_points/odds.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

/// Those who can get there and find room, the most valued first.
Bases saved_in(const Position& at, const Bases& bases, Hex to) {
  Bases saved;
  const Bases there = at.in(to);
  if (!there.empty() && at.side(there.front()) != at.side(bases.front())) return saved;
  const Hex from = at.base(bases.front()).hex;
  Bases ranked = by_worth(at, bases);
  std::ranges::reverse(ranked);
  for (const BaseId id : ranked) {
    if (!ground_bar(at, at.base(id), from, *at.setup.grid().direction(from, to)).empty()) continue;
    saved.push_back(id);
    if (at.traits.stack_bars_moves && bulk(at, there) + bulk(at, saved) > at.numbers.stack) saved.pop_back();
  }
  std::ranges::sort(saved);
  return saved;
}

int clearance(const Position& at, const std::vector<Hex>& enemies, Hex hex) {
  int nearest = unlimited;
  for (const Hex other : enemies) nearest = std::min(nearest, at.distance(hex, other));
  return nearest;
}

void carry_casualties(Play& play, Hex from, Hex to, int bearers) {
  int carried = 0;
  for (CasualtyMarker& marker : play.now.casualties) {
    if (marker.hex != from || carried == bearers) continue;
    marker.hex = to;
    ++carried;
  }
  if (carried > 0)
    play.so(to, "8.4", [&] { return fmt::format("They brought {}", counted(carried, "casualty marker")); });
}

}  // namespace

std::vector<Hex> retreat_hexes(const Position& at, const Retreat& frame) {
  const Bases bases = at.living(frame.bases);
  if (bases.empty()) return {};
  const Hex from = at.base(bases.front()).hex;
  const Side side = at.side(bases.front());
  std::vector<Hex> hexes = at.setup.neighbours(from);
  const std::vector<Hex> enemies = frame.voluntary ? at.hexes(enemy(side)) : std::vector<Hex>();
  const int clear = clearance(at, enemies, from);
  std::erase_if(hexes, [&](Hex to) {
    if (frame.voluntary && clearance(at, enemies, to) <= clear) return true;
    return saved_in(at, bases, to).size() < (frame.voluntary ? bases.size() : 1);
  });
  return hexes;
}

Decider decider(const Position& at, const Retreat& frame) {
  return frame.bases.empty() ? std::nullopt : Decider(at.side(frame.bases.front()));
}

void offer(const Position& at, const Retreat& frame, Options& offers) {
  const Bases bases = at.living(frame.bases);
  for (const Hex to : retreat_hexes(at, frame)) {
    const int lost = count(bases) - count(saved_in(at, bases, to));
    offers.push_back(pick_hex(to, fmt::format("Fall back to {}{}", at.label(to),
                                              lost > 0 ? fmt::format(", losing {}", lost) : "")));
  }
  if (!offers.empty() && at.markers(at.base(bases.front()).hex) > 0)
    offers.push_back({{verb::carry},
                      Gesture::Button,
                      frame.carry ? "Leave the casualties behind" : "Carry the casualties after all"});
}

std::string prompt(const Position& at, const Retreat& frame) {
  const Bases bases = at.living(frame.bases);
  const bool casualties = at.markers(at.base(bases.front()).hex) > 0;
  return fmt::format(
      "Click the hex that {} will fall back to{}.", at.who(bases),
      !casualties ? "" : (frame.carry ? ", carrying a casualty marker a base" : ", leaving its casualties"));
}

void act(Play& play, Retreat frame, const Action& action) {
  if (action.verb == verb::carry) {
    frame.carry = !frame.carry;
    return play.push(std::move(frame));
  }
  const Bases bases = play.living(frame.bases);
  const Hex from = play.base(bases.front()).hex;
  const Bases saved = saved_in(play, bases, action.hex);
  play.lose(play.among(bases, [&](BaseId id) { return !has(saved, id); }), Peril::Assault);
  play.travel(saved, {action.hex}, "fell back", frame.voluntary ? "8.5" : "8.4");
  if (frame.carry) carry_casualties(play, from, action.hex, count(saved));
  if (!frame.voluntary) return;
  for (const BaseId id : saved) play.finish(id);
  if (std::ranges::any_of(saved, [&](BaseId id) { return play.can_be_pinned(id); }))
    play.pin(action.hex, "8.5");
}

void proceed(Play& play, Retreat frame) {
  const Bases bases = play.living(std::move(frame.bases));
  if (bases.empty() || frame.voluntary) return;
  play.so(play.base(bases.front()).hex, "8.4",
          [&] { return fmt::format("{} had nowhere to fall back to", play.who(bases)); });
  play.lose(bases, Peril::Assault);
}

Why why_not(const Position& /*at*/, const Retreat& frame, const Click& /*click*/) {
  if (frame.voluntary)
    return Refusal{"They fall back one hex, to one that is further from the nearest enemy.", "8.5"};
  return Refusal{"They fall back one hex, to one that they can enter and the enemy does not hold.", "8.4"};
}

}  // namespace setpiece::action_points
