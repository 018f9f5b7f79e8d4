// What helps a player to choose: the chances of a move, cover, and fields of fire.
#include <fmt/format.h>

#include <map>

#include "rules/platoon/play/play.hpp"
#include "rules/platoon/rules.hpp"

namespace setpiece::platoon {
namespace {

/// An overlay looks no further from a unit than this.
constexpr int widest = 40;

void shade_fire(const Position& at, const Unit& firer, const auto& paint) {
  for (const Hex hex : at.setup.grid().within(firer.hex, widest)) {
    if (hex == firer.hex || !at.setup.passable(hex)) continue;
    if (shot_at(at, firer, {.hex = hex}).dice > 0) paint(hex);
  }
}

Overlay cover_overlay(const Position& at) {
  Overlay overlay{"Cover",
                  "The cover of each hex. Walls add to it against fire that crosses them.",
                  {{"Light cover", rgb(0x8fbf5a)}, {"Hard cover", rgb(0x2f6f8f)}}};
  const HexRect area = at.setup.scenario->play_area();
  for (int row = area.first.row; row <= area.last.row; ++row) {
    for (int column = area.first.column; column <= area.last.column; ++column) {
      const Hex hex{column, row};
      const Cover cover = at.setup.passable(hex) ? cover_from(at, hex, {hex}) : Cover::Open;
      if (cover != Cover::Open) overlay.shades[at_index(cover) - 1].hexes.push_back(hex);
    }
  }
  return overlay;
}

Overlay danger_overlay(const Position& at, Side viewer) {
  std::map<Hex, bool> watched;
  for (const UnitId id : at.teams(enemy(viewer))) {
    const Unit& unit = at.unit(id);
    if (cannot_fire(at, unit)) continue;
    shade_fire(at, unit, [&](Hex hex) {
      watched[hex] =
          watched[hex] || (unit.posture == Posture::Overwatch && at.setup.in_arc(unit.hex, unit.facing, hex));
    });
  }
  Overlay overlay{"Enemy fire",
                  "Ground that the enemy's teams on the table could shoot at.",
                  {{"In his sights", rgb(0xe08a2c)}, {"Under his overwatch", rgb(0xd9482b)}}};
  for (const auto& [hex, overwatch] : watched) overlay.shades[overwatch ? 1 : 0].hexes.push_back(hex);
  return overlay;
}

std::string combat_words(const Position& at, const March& march, Hex hex) {
  const CombatSheet sheet = melee_sheet(at, march.unit, hex, movement_dice(at, march.unit, march.pace));
  double wins = 0;
  double losses = 0;
  for (const ResultOdds& result : sheet.odds) {
    if (result.worth > 0) wins += result.probability;
    if (result.worth < 0) losses += result.probability;
  }
  return fmt::format("\n{}: {}. A round is won {:.0f}% of the time, and lost {:.0f}%.", sheet.title,
                     sheet.basis, 100 * wins, 100 * losses);
}

}  // namespace

std::string PlatoonRules::hint(const Seen& seen, Handle unit, Hex hex) const {
  const Task* task = decision(seen);
  const Path path = task != nullptr && task->step == Step::Orders ? reach(seen, unit).path_to(hex) : Path{};
  if (path.size() < 2) return {};
  const Position at(setup_, seen.known);
  const March march = march_of(at, *task);
  const int chance = arrival_chance(at, march, path);
  const Cover cover = cover_from(at, at.threat(task->side, hex), {hex});
  std::string text = fmt::format(
      "{}: it gets there {}% of the time, {}.", counted(count(path) - 1, "hex"),
      chance == 1000 ? 100 : std::clamp((chance + 5) / 10, 1, 99),
      cover == Cover::Open ? "into the open" : fmt::format("into {} cover", cover_names[at_index(cover)]));
  if (!at.contacts(task->side, hex).empty()) text += combat_words(at, march, hex);
  return text;
}

std::vector<Overlay> PlatoonRules::overlays(const Seen& seen) const {
  const Position at(setup_, seen.known);
  return {cover_overlay(at), danger_overlay(at, seen.viewer)};
}

std::optional<Overlay> PlatoonRules::field_of_fire(const Seen& seen, Handle unit) const {
  const Position at(setup_, seen.known);
  const std::optional<UnitId> id = unit_of(at, unit);
  if (!id || !at.unit(*id).present() || !at.is_team(*id) || cannot_fire(at, at.unit(*id)))
    return std::nullopt;
  const Unit& firer = at.unit(*id);
  Overlay overlay{"Field of fire",
                  "What it can shoot at from where it is.",
                  {{"Close range", rgb(0xd9482b)},
                   {"Effective range", rgb(0xe0b02c)},
                   {"Only by turning", rgb(0x8a8f98)}}};
  const bool pointed = at.has_front(firer) || firer.posture == Posture::Overwatch;
  shade_fire(at, firer, [&](Hex hex) {
    const bool close = at.distance(firer.hex, hex) <= setup_.tables.profile(at.weapon(firer)).close;
    overlay.shades[pointed && !setup_.in_arc(firer.hex, firer.facing, hex) ? 2
                   : close                                                 ? 0
                                                                           : 1]
        .hexes.push_back(hex);
  });
  std::erase_if(overlay.shades, [](const Overlay::Shade& shade) { return shade.hexes.empty(); });
  return overlay;
}

std::optional<SightLine> PlatoonRules::sight(const Seen& seen, Hex from, Hex to) const {
  const Position at(setup_, seen.known);
  if (!setup_.scenario->in_play(from) || !setup_.scenario->in_play(to)) return std::nullopt;
  const auto spot = [&](Hex hex) { return Spot{hex, at.head(hex) && at.unit(*at.head(hex)).roof}; };
  if (in_sight(at, spot(from), spot(to))) return SightLine{};
  return SightLine{false, "A building, a wall, trees or higher ground is in the way."};
}

}  // namespace setpiece::platoon
