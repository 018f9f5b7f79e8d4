// What a player is shown over the map, and warned of.
#include <fmt/format.h>

#include "board/sight.hpp"
#include "rules/corps/combat.hpp"
#include "rules/corps/movement.hpp"
#include "rules/corps/obedience.hpp"
#include "rules/corps/rules.hpp"

namespace setpiece::corps {
namespace {

std::vector<Hex> around(const Position& at, Hex middle, int radius) {
  std::vector<Hex> hexes = at.setup.grid().within(middle, radius);
  std::erase_if(hexes, [&](Hex hex) { return hex == middle || !at.setup.scenario->in_play(hex); });
  return hexes;
}

/// Gives each hex to the first shade that claims it.
class Shading {
 public:
  explicit Shading(Overlay overlay) : overlay_(std::move(overlay)) {}
  void add(std::size_t shade, Hex hex) {
    if (!std::exchange(taken_[hex], true)) overlay_.shades[shade].hexes.push_back(hex);
  }
  Overlay finish() { return std::move(overlay_); }

 private:
  Overlay overlay_;
  HexMap<bool> taken_;
};

Overlay enemy_fire(const Position& at, Side viewer) {
  Shading shading({"Enemy fire",
                   "Where the enemy could fire as he stands",
                   {{"Close or effective", rgb(0xd23b2b)}, {"Long range", rgb(0xf0a04b)}}});
  for (const bool long_range : {false, true}) {
    for (const UnitId id : at.troops(enemy(viewer))) {
      if (at.unit(id).shape >= Shape::March) continue;
      const Weapon weapon = at.type(id).weapon;
      for (const Hex hex : around(at, at.hex(id), at.setup.tables.range(weapon)))
        if ((at.setup.tables.band(weapon, at.distance(at.hex(id), hex)) == Band::Long) == long_range &&
            at.faces(id, hex) && at.sees(at.hex(id), hex))
          shading.add(long_range ? 1 : 0, hex);
    }
  }
  return shading.finish();
}

bool threatens(const Position& at, UnitId id, Hex hex) {
  return at.arm(id) == Arm::Cavalry && at.unit(id).shape <= Shape::Column &&
         !built_up(at.setup.ground(hex).cover) &&
         at.distance(at.hex(id), hex) <= allowance(at, id, Pace::Tactical) && at.faces(id, hex) &&
         at.sees(at.hex(id), hex);
}

Overlay enemy_cavalry(const Position& at, Side viewer) {
  Shading shading({"Enemy cavalry",
                   "What his cavalry could see to charge, if the ground allows",
                   {{"Within a charge", rgb(0x9a55c8)}}});
  for (const UnitId id : at.troops(enemy(viewer)))
    for (const Hex hex :
         around(at, at.hex(id), at.arm(id) == Arm::Cavalry ? allowance(at, id, Pace::Tactical) : 0))
      if (threatens(at, id, hex)) shading.add(0, hex);
  return shading.finish();
}

Overlay heights(const Position& at) {
  constexpr std::array ramp{rgb(0xf6e6a0), rgb(0xf2d26b), rgb(0xe6b052), rgb(0xd48c3e),
                            rgb(0xb9682e), rgb(0x9a4a22), rgb(0x74321a)};
  Overlay overlay{"Height", "The level of the ground", {}};
  const HexRect area = at.setup.scenario->play_area();
  std::vector<std::vector<Hex>> levels;
  for (int column = area.first.column; column <= area.last.column; ++column) {
    for (int row = area.first.row; row <= area.last.row; ++row) {
      if (!at.setup.scenario->in_play({column, row})) continue;
      const auto level = static_cast<std::size_t>(at.setup.board().height({column, row}));
      levels.resize(std::max(levels.size(), level + 1));
      levels[level].push_back({column, row});
    }
  }
  for (int level = 1; level < count(levels); ++level)
    if (!levels[level].empty())
      overlay.shades.push_back({fmt::format("Level {}", level),
                                ramp.at((level * (ramp.size() - 1)) / (levels.size() - 1)),
                                std::move(levels[level])});
  return overlay;
}

}  // namespace

std::vector<Overlay> CorpsRules::overlays(const Seen& seen) const {
  const Position at(setup_, seen.known);
  return {enemy_fire(at, seen.viewer), enemy_cavalry(at, seen.viewer), heights(at)};
}

std::vector<Reminder> CorpsRules::reminders(const Seen& seen) const {
  std::vector<Reminder> all;
  if (!decides(seen) || seen.known.stop != Stop::Moves) return all;
  const Position at(setup_, seen.known);
  for (const CorpsId id : at.formations(seen.viewer))
    if (const int wanted = closers_wanted(at, id); wanted > 0)
      all.push_back({fmt::format("{} is to {}: {} more must close on it, or be moved for you.",
                                 at.type(id).name, at.words(at.corps(id).order), counted(wanted, "unit")),
                     at.hex(*at.figurehead(id))});
  const Units enemies = at.troops(enemy(seen.viewer));
  for (const UnitId id : at.troops(seen.viewer)) {
    const Unit& unit = at.unit(id);
    const bool can_reform =
        unit.turn.spent + reform_cost <= whole_move && !at.engaged(id) && !at.retreating(id);
    if (unit.shape == Shape::March && can_reform &&
        std::ranges::any_of(enemies, [&](UnitId other) { return threatens(at, other, unit.hex); }))
      all.push_back({fmt::format("{} is on the march within a charge of cavalry.", at.label(id)), unit.hex});
  }
  return all;
}

std::optional<Overlay> CorpsRules::field_of_fire(const Seen& seen, Handle unit) const {
  const Position at(setup_, seen.known);
  const std::optional<UnitId> id = identify(seen, unit);
  if (!id) return std::nullopt;
  const Hex from = at.hex(*id);
  if (at.arm(*id) == Arm::Leader) {
    if (at.type(*id).army) return std::nullopt;
    return Overlay{"Command",
                   "His units may advance from here",
                   {{"In command", rgb(0x6fa8dc), around(at, from, at.numbers.command_range)}}};
  }
  const Weapon weapon = at.type(*id).weapon;
  Overlay overlay{"Arc",
                  "What it faces and can see",
                  {{"Close", rgb(0xd23b2b)},
                   {"Effective", rgb(0xee8a3c)},
                   {"Long", rgb(0xf2d05a)},
                   {"Charge", rgb(0x9a55c8)},
                   {"Hidden", rgb(0x555a63)}}};
  const int charge = at.arm(*id) == Arm::Artillery ? 0 : allowance(at, *id, Pace::Tactical);
  for (const Hex hex : around(at, from, std::max(setup_.tables.range(weapon), charge))) {
    if (!at.faces(*id, hex)) continue;
    const std::optional<Band> band = setup_.tables.band(weapon, at.distance(from, hex));
    overlay.shades[!at.sees(from, hex) ? 4 : (band ? at_index(*band) : 3)].hexes.push_back(hex);
  }
  std::erase_if(overlay.shades, [](const Overlay::Shade& shade) { return shade.hexes.empty(); });
  return overlay;
}

std::optional<SightLine> CorpsRules::sight(const Seen& seen, Hex from, Hex to) const {
  if (!in_sight(setup_.board(), from, to))
    return SightLine{false, "Higher ground, woods or buildings are in the way."};
  return Position(setup_, seen.known).sees(from, to) ? SightLine{}
                                                     : SightLine{false, "A unit is in the way."};
}

}  // namespace setpiece::corps
