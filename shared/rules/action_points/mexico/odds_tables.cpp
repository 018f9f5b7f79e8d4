// The mexico rules' tables for `setpiece-cli odds`.
#include "rules/action_points/mexico/mexico.hpp"
#include "rules/action_points/tabletop.hpp"

namespace setpiece::action_points::mexico {
namespace {

Field bases(const char* id, const char* help) {
  return Field::number(id, 0, 0, 20, help);
}

Field quality(const char* help) {
  return Field::choice("quality", {"same", "better", "worse"}, help);
}

Quality quality_of(const Keys& keys) {
  return std::array{Quality::Middle, Quality::High, Quality::Low}.at(keys.number("quality"));
}

std::string terrain_of(const Keys& keys) {
  return std::array{"open", "scattered-buildings", "solid-buildings"}.at(keys.number("cover"));
}

CombatSheet shoot(const Keys& keys) {
  if (!keys.on("rifles") && !keys.on("mgs") && !keys.on("guns"))
    throw BadInput({}, "a shot needs rifles, mgs or guns");
  const Kind plain = keys.on("mounted") ? Kind::Mounted : Kind::Foot;
  return work_out_shot(
      sheet(),
      {.attacker = {{{Kind::Foot, keys.number("rifles")},
                     {Kind::MachineGun, keys.number("mgs")},
                     {Kind::Gun, keys.number("guns")}},
                    quality_of(keys)},
       .target = made_up({{{plain, keys.number("officer"), true}}}, plain, keys.needed("bases"), "bases"),
       .terrain = terrain_of(keys),
       .range = keys.on("proximity") ? 1 : 2,
       .taking_cover = keys.on("taking-cover")},
      keys.on("reaction") ? Fire::Return : Fire::Paid);
}

CombatSheet assault(const Keys& keys) {
  const Kind plain = keys.on("mounted") ? Kind::Mounted : Kind::Foot;
  const Party attacker{{{plain, keys.number("officer"), true}, {Kind::Bomber, keys.number("bombers")}},
                       quality_of(keys)};
  return work_out_assault(sheet(),
                          {.attacker = made_up(attacker, plain, keys.needed("attackers"), "attackers"),
                           .target = made_up({{{Kind::MachineGun, keys.number("mgs")}}},
                                             keys.on("target-mounted") ? Kind::Mounted : Kind::Foot,
                                             keys.needed("defenders"), "defenders"),
                           .terrain = terrain_of(keys),
                           .pinned = keys.on("pinned"),
                           .moved = !keys.on("short")});
}

}  // namespace

std::vector<OddsTable> odds_tables() {
  const FieldList shot_keys{bases("rifles", "Foot, bomber or mounted bases that shoot"),
                            bases("mgs", "Machine guns that shoot"),
                            bases("guns", "Field guns that shoot"),
                            quality("The shooter's, against the target's"),
                            Field::toggle("reaction", false, "It is opportunity or return fire"),
                            bases("bases", "Bases in the target hex"),
                            Field::toggle("officer", false, "One of them is an officer"),
                            Field::toggle("mounted", false, "They are mounted"),
                            Field::choice("cover", {"none", "partial", "solid"}, "The target's"),
                            Field::toggle("taking-cover", false, "The target is taking cover"),
                            Field::toggle("proximity", false, "The target is in the next hex")};
  const FieldList assault_keys{bases("attackers", "Bases that assault"),
                               Field::toggle("officer", false, "One of them is an officer"),
                               bases("bombers", "How many of them are bombers"),
                               Field::toggle("mounted", false, "They are mounted, on open ground"),
                               Field::toggle("short", false, "They have not moved"),
                               quality("The assaulter's, against the target's"),
                               bases("defenders", "Bases in the target hex"),
                               bases("mgs", "How many of them are machine guns"),
                               Field::toggle("target-mounted", false, "The rest are mounted"),
                               Field::toggle("pinned", false, "The target is pinned"),
                               Field::choice("cover", {"none", "partial", "solid"},
                                             "The target's; partial is scattered buildings or a rough hill")};
  return {{"shoot", shot_keys,
           [shot_keys](const Fields& given) {
             return shoot({shot_keys, given});
           }},
          {"assault", assault_keys, [assault_keys](const Fields& given) {
             return assault({assault_keys, given});
           }}};
}

}  // namespace setpiece::action_points::mexico
