// The tables of `setpiece-cli odds platoon`.
#include <map>

#include "rules/keys.hpp"
#include "rules/platoon/platoon.hpp"
#include "rules/platoon/tables.hpp"
#include "xml/words.hpp"

namespace setpiece::platoon {
namespace {

Field one_of(const char* id, std::span<const std::string_view> names, const char* help) {
  return Field::choice(id, {names.begin(), names.end()}, help);
}

/// Regular comes first, so that it is what a missing key means.
Field quality(const char* id, const char* help) {
  return Field::choice(id, {"regular", "green", "elite"}, help);
}

Quality quality_of(const Keys& keys, std::string_view key) {
  return std::array{Quality::Regular, Quality::Green, Quality::Elite}.at(keys.number(key));
}

CombatSheet fire(const Keys& keys) {
  const auto weapon = static_cast<Weapon>(keys.number("weapon"));
  const Profile& profile = Tables::standard().profile(weapon);
  const bool armoured = keys.on("armoured-car");
  const Firing firing{.weapon = weapon,
                      .men = is_small_arm(weapon) ? keys.needed("men") : keys.number("men"),
                      .shock = keys.number("shock"),
                      .hexes = keys.on("hexes") ? keys.number("hexes") : profile.least,
                      .toothless = keys.on("toothless"),
                      .short_of_ammo = keys.on("ammo-shortage"),
                      .tequila = keys.on("tequila"),
                      .pinned = keys.on("pinned"),
                      .moving = keys.on("moving"),
                      .mounted = keys.on("mounted"),
                      .suppressed = keys.on("covering-fire"),
                      .quality = quality_of(keys, "quality"),
                      .cover = static_cast<Cover>(keys.number("cover")),
                      .tactical = keys.on("tactical"),
                      .target_pinned = keys.on("target-pinned"),
                      .target_mounted = keys.on("target-mounted"),
                      .enclosed = keys.on("enclosed"),
                      .airborne = keys.on("aircraft"),
                      .armoured = armoured};
  CombatSheet sheet = fire_sheet(Tables::standard(), Numbers::from({}), firing,
                                 keys.on("target") ? keys.number("target") : any_range);
  sheet.title = fmt::format("{} at {}", weapon_titles[at_index(weapon)], counted(firing.hexes, "hex"));
  // A stick is thrown from somewhere, though its blast has no range.
  if (!in_range(Tables::standard(), firing) ||
      (weapon == Weapon::Dynamite && (firing.hexes < profile.least || firing.hexes > profile.most)))
    return {.title = sheet.title,
            .basis = "It is out of range",
            .column = -1,
            .odds = {{armoured ? "none" : "0", "No effect", 1}}};
  return sheet;
}

CombatSheet combat(const Keys& keys) {
  const Numbers numbers = Numbers::from({});
  const int better = static_cast<int>(quality_of(keys, "attacker-quality")) -
                     static_cast<int>(quality_of(keys, "defender-quality"));
  const Fighters attackers{.men = keys.needed("attackers"),
                           .initiatives = keys.number("attacker-initiatives"),
                           .better = better,
                           .shock = keys.number("attacker-shock"),
                           .riders = keys.on("mounted") && !keys.on("cover") ? keys.number("attackers") : 0};
  const Fighters defenders{
      .men = keys.needed("defenders"),
      .initiatives = keys.number("defender-initiatives"),
      .better = -better,
      .shock = keys.number("defender-shock"),
      .pinned = keys.on("pinned"),
      .movement_dice = keys.number("movement-dice"),
      .facing_gun = keys.on("gun") ? std::optional(keys.number("gun") == 1 ? Weapon::LightMg : Weapon::ColtMg)
                                   : std::nullopt,
      .cover = static_cast<Cover>(keys.number("cover")),
      .rear = keys.on("rear")};
  Pool attack{"Attack", Side::First, 0, melee_need};
  Pool defence{"Defence", Side::Second, 0, melee_need};
  attack.dice = melee_dice(numbers, attackers, &attack.working);
  defence.dice = melee_dice(numbers, defenders, &defence.working);
  CombatSheet sheet = melee_sheet(Tables::standard(), attack, defence, attackers.men, defenders.men);
  sheet.title = "One round of close combat";
  return sheet;
}

CombatSheet morale(const Keys& keys) {
  std::map<int, int> faces;
  for (int face = 1; face <= die_faces; ++face)
    ++faces[Tables::standard().loss(static_cast<Setback>(keys.number("event")), face)];
  CombatSheet sheet{.title = "Force morale", .column = -1};
  for (const auto& [points, ways] : faces)
    sheet.odds.push_back(
        {std::to_string(points), counted(points, "point") + " lost", static_cast<double>(ways) / die_faces});
  return sheet;
}

}  // namespace

std::vector<OddsTable> odds_tables() {
  const auto number = [](const char* id, const char* help) { return Field::number(id, 0, 0, 99, help); };
  const auto toggle = [](const char* id, const char* help) { return Field::toggle(id, false, help); };
  const Field cover = one_of("cover", cover_names, "That of the target's ground");
  return {
      keyed_table("fire",
                  {one_of("weapon", weapon_names, "The firer's"),
                   number("men", "Who fire; for a crew, left out if it is whole"),
                   number("hexes", "The range; left out, the weapon's shortest"),
                   number("target", "Its men, and so the most that can fall"),
                   quality("quality", "The target's"),
                   cover,
                   number("shock", "On the firers"),
                   toggle("pinned", "The firers are pinned"),
                   toggle("moving", "They moved or turned"),
                   toggle("mounted", "They are mounted, and are not Dorados"),
                   toggle("tequila", "They have had tequila"),
                   toggle("ammo-shortage", "They are short of ammunition"),
                   toggle("toothless", "They are green Zapatistas"),
                   toggle("covering-fire", "They are under covering fire"),
                   toggle("tactical", "The target is in a tactical stance"),
                   toggle("target-pinned", "It is pinned"),
                   toggle("target-mounted", "It is mounted"),
                   toggle("enclosed", "It is inside a building"),
                   toggle("aircraft", "It is an aircraft"),
                   toggle("armoured-car", "It is an armoured car")},
                  fire),
      keyed_table(
          "combat",
          {number("attackers", "Men, leaders included"), number("attacker-initiatives", "Of their leaders"),
           quality("attacker-quality", "Their quality"), number("attacker-shock", "Their shock"),
           toggle("mounted", "They charge on horseback"),
           number("movement-dice", "That they threw to get there"),
           number("defenders", "Men, leaders included"), number("defender-initiatives", "Of their leaders"),
           quality("defender-quality", "Their quality"), number("defender-shock", "Their shock"),
           Field::choice("gun", {"none", "light-mg", "mg"}, "What faces the attack"), cover,
           toggle("pinned", "The defenders are pinned"), toggle("rear", "They are taken in the rear")},
          combat),
      keyed_table("morale", {one_of("event", setback_names, "What has happened")}, morale),
  };
}

}  // namespace setpiece::platoon
