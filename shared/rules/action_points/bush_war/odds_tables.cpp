// The bush-war rules' tables for `setpiece-cli odds`.
#include "rules/action_points/bush_war/bush_war.hpp"
#include "rules/action_points/tabletop.hpp"

namespace setpiece::action_points::bush_war {
namespace {

constexpr std::array shooters{Kind::Foot,   Kind::MachineGun, Kind::Recoilless, Kind::Technical,
                              Kind::Mortar, Kind::Gun,        Kind::Tank,       Kind::ArmouredMg};
constexpr std::array targets{Kind::Foot, Kind::Gun, Kind::Technical, Kind::ArmouredMg, Kind::Tank};
constexpr std::array assaulters{Kind::Foot, Kind::Technical, Kind::ArmouredMg, Kind::Tank};
constexpr std::array qualities{Quality::Middle, Quality::Low, Quality::High};

Field bases(const char* id, const char* help) {
  return Field::number(id, 0, 0, 12, help);
}

Field target() {
  return Field::choice("target", {"foot", "towed-gun", "vehicle", "light-armour", "tank"},
                       "What the target's bases are");
}

Field cover() {
  return Field::choice("cover", {"none", "partial", "solid"}, "The target's");
}

std::string terrain_of(const Keys& keys) {
  return std::array{"open", "scrub", "solid-buildings"}.at(keys.number("cover"));
}

/// Throws BadInput if keys that only foot can have are given for something else.
void foot_only(const Keys& keys, Kind kind, std::initializer_list<const char*> names) {
  for (const char* name : names)
    if (kind != Kind::Foot && keys.on(name)) throw BadInput({}, std::string(name) + " is only for foot");
}

CombatSheet shoot(const Keys& keys) {
  const Kind kind = targets.at(keys.number("target"));
  foot_only(keys, kind, {"leader"});
  const int reaction = keys.number("reaction");
  return work_out_shot(
      sheet(),
      {.attacker = {{{shooters.at(keys.number("shooter")), keys.needed("count")}},
                    reaction == 0 ? Quality::Middle : static_cast<Quality>(reaction - 1)},
       .target = made_up({{{kind, keys.number("leader"), true}}}, kind, keys.needed("bases"), "bases"),
       .terrain = terrain_of(keys),
       .range = keys.on("proximity") ? 1 : 2,
       .taking_cover = keys.on("taking-cover"),
       .equipment = keys.on("equipment")},
      reaction == 0 ? Fire::Paid : Fire::Return);
}

CombatSheet assault(const Keys& keys) {
  const Kind kind = assaulters.at(keys.number("assaulter"));
  const Kind other = targets.at(keys.number("target"));
  foot_only(keys, kind, {"leader"});
  foot_only(keys, other, {"mgs", "weapons", "pinned"});
  const Party attacker{{{kind, keys.number("leader"), true}}, qualities.at(keys.number("quality"))};
  const Party defender{{{Kind::MachineGun, keys.number("mgs")}, {Kind::Mortar, keys.number("weapons")}},
                       qualities.at(keys.number("target-quality"))};
  return work_out_assault(sheet(),
                          {.attacker = made_up(attacker, kind, keys.needed("attackers"), "attackers"),
                           .target = made_up(defender, other, keys.needed("defenders"), "defenders"),
                           .terrain = terrain_of(keys),
                           .pinned = keys.on("pinned"),
                           .moved = !keys.on("short")});
}

}  // namespace

std::vector<OddsTable> odds_tables() {
  const FieldList shot_keys{
      Field::choice("shooter",
                    {"foot", "mg", "recoilless", "technical", "mortar", "towed-gun", "tank", "armoured-mg"},
                    "What shoots"),
      bases("count", "How many of them"),
      Field::choice("reaction", {"no", "militia", "regular", "professional"},
                    "It is opportunity or return fire, by troops of this quality"),
      Field::toggle("equipment", false, "The shooter has an Equipment bonus"),
      target(),
      bases("bases", "How many of them"),
      Field::toggle("leader", false, "One of them is a leader"),
      cover(),
      Field::toggle("taking-cover", false, "The target is taking cover"),
      Field::toggle("proximity", false, "The target is in the next hex")};
  const FieldList assault_keys{
      Field::choice("assaulter", {"foot", "vehicle", "light-armour", "tank"}, "What assaults"),
      bases("attackers", "How many of them"),
      Field::choice("quality", {"regular", "militia", "professional"}, "Theirs"),
      Field::toggle("leader", false, "One of them is a leader"),
      Field::toggle("short", false, "They have not moved"),
      target(),
      bases("defenders", "How many of them"),
      Field::choice("target-quality", {"regular", "militia", "professional"}, "Theirs"),
      bases("mgs", "How many of them are machine guns"),
      bases("weapons", "How many of them are mortars or recoilless guns"),
      Field::toggle("pinned", false, "The target is pinned"),
      cover()};
  return {{"shoot", shot_keys,
           [shot_keys](const Fields& given) {
             return shoot({shot_keys, given});
           }},
          {"assault", assault_keys, [assault_keys](const Fields& given) {
             return assault({assault_keys, given});
           }}};
}

}  // namespace setpiece::action_points::bush_war
