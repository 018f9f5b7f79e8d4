// What a player is shown over the map, and warned of.
#include "rules/action_points/attacks.hpp"
#include "rules/action_points/play/procedures.hpp"
#include "rules/action_points/rules.hpp"

namespace setpiece::action_points {
namespace {

constexpr int heavy_fire = 8;

/// How many dice the side could throw at foot in each hex, with a shot from every base.
std::vector<std::pair<Hex, int>> fire_of(const Position& at, Side side) {
  std::vector<Hex> hexes;
  HexMap<int> dice;
  for (const Hex from : at.hexes(side)) {
    const Bases bases = at.among(at.in(from), [&](BaseId id) { return !at.base(id).aboard; });
    int longest = 0;
    for (const BaseId id : bases) longest = std::max(longest, at.setup.weapon(at.kind(id)).range);
    for (const Hex to : at.setup.grid().within(from, longest)) {
      if (to == from || !at.setup.scenario->in_play(to) || !in_view(at, from, to, side)) continue;
      if (dice.find(to) == nullptr) hexes.push_back(to);
      dice[to] += dice_at_foot(at, bases, at.distance(from, to), in_dead_ground(at, from, to));
    }
  }
  std::vector<std::pair<Hex, int>> all;
  all.reserve(hexes.size());
  for (const Hex hex : hexes) all.emplace_back(hex, dice[hex]);
  return all;
}

Overlay fire_overlay(const Position& at, Side side, std::string name, Colour light, Colour heavy) {
  Overlay overlay{
      std::move(name),
      "The hexes in range and sight, by the dice that could be thrown at foot there",
      {{fmt::format("1 to {} dice", heavy_fire - 1), light}, {fmt::format("{} or more", heavy_fire), heavy}}};
  for (const auto& [hex, dice] : fire_of(at, side))
    if (dice > 0) overlay.shades[dice >= heavy_fire ? 1 : 0].hexes.push_back(hex);
  return overlay;
}

Overlay cover_overlay(const Position& at) {
  Overlay overlay{"Cover",
                  "What the ground adds to saves",
                  {{"Partial: +1", rgb(0x9cc46a)}, {"Solid: +2", rgb(0x3d8a4e)}}};
  const HexRect area = at.setup.scenario->play_area();
  for (int column = area.first.column; column <= area.last.column; ++column)
    for (int row = area.first.row; row <= area.last.row; ++row)
      if (const Hex hex{column, row};
          at.setup.scenario->in_play(hex) && at.setup.ground(hex).cover != Cover::None)
        overlay.shades[at_index(at.setup.ground(hex).cover) - 1].hexes.push_back(hex);
  return overlay;
}

}  // namespace

std::vector<Overlay> ActionPointRules::overlays(const Seen& seen) const {
  const Position at(setup_, seen.known);
  return {fire_overlay(at, enemy(seen.viewer), "Enemy fire", rgb(0xf0a04b), rgb(0xd23b2b)),
          fire_overlay(at, seen.viewer, "Own fire", rgb(0x7fb6e8), rgb(0x2f63c0)), cover_overlay(at)};
}

std::vector<Reminder> ActionPointRules::reminders(const Seen& seen) const {
  std::vector<Reminder> all;
  if (!decides(seen) || !std::holds_alternative<Command>(seen.known.frames.back())) return all;
  const Position at(setup_, seen.known);
  // With a point each, what could they shoot at?
  State eager = seen.known;
  for (Base& base : eager.bases) base.points = 1;
  for (const Bases& counter : waiting_counters(at)) {
    const Hex hex = at.base(counter.front()).hex;
    if (!attackable({setup_, eager}, counter).empty())
      all.push_back(
          {fmt::format("{} in {} could still shoot.", at.label(counter.front()), at.label(hex)), hex});
  }
  // A defender does well to keep still, but an attacker who does has probably forgotten.
  std::vector<UnitId> idle;
  for (const Bases& counter : waiting_counters(at)) {
    const UnitId unit = at.unit_of(counter.front());
    const auto fresh = [&](BaseId id) { return at.base(id).progress == Progress::Fresh; };
    if (seen.viewer != setup_.attacker || at.type(unit).arm == Arm::Guns || has(idle, unit) ||
        !std::ranges::all_of(at.of(unit), fresh))
      continue;
    idle.push_back(unit);
    all.push_back(
        {fmt::format("Nothing has been done with {}.", at.label(unit)), at.base(counter.front()).hex});
  }
  for (const Hex hex : at.hexes(seen.viewer))
    if (!at.traits.stack_bars_moves && count(at.in(hex)) > at.numbers.stack)
      all.push_back({fmt::format("{} holds more than {} bases: the enemy will move the excess.",
                                 at.label(hex), at.numbers.stack),
                     hex});
  return all;
}

}  // namespace setpiece::action_points
