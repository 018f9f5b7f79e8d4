#include "rules/siege/odds_tables.hpp"

#include "rules/siege/schema.hpp"
#include "rules/siege/tables.hpp"

namespace setpiece::siege {
namespace {

class Keys {
 public:
  Keys(const FieldList& list, const Fields& given) : list_(list), given_(given) {}

  [[nodiscard]] int number(std::string_view key) const { return value_of(list_, given_, key); }
  [[nodiscard]] bool on(std::string_view key) const { return number(key) != 0; }

  [[nodiscard]] Cover cover() const {
    if (on("strongpoint") && on("trench"))
      throw BadInput({}, "a hex has a strongpoint or a trench, not both");
    return {Ground::of(schema().terrain_kinds[number("terrain")]), on("strongpoint"), number("trench")};
  }

 private:
  const FieldList& list_;
  const Fields& given_;
};

FieldList with_shared_keys(FieldList keys) {
  std::vector<std::string> terrain;
  for (const TerrainKind& kind : schema().terrain_kinds) terrain.push_back(kind.id);
  keys.insert(keys.end(), {Field::choice("terrain", terrain, "The target's ground"),
                           Field::toggle("strongpoint", false, "The target is a strongpoint"),
                           Field::number("trench", 0, 0, deepest_trench, "The level of the target's trench"),
                           Field::toggle("same-hill", false, "A firer or attacker is on the target's hill"),
                           Field::toggle("tired", false, "A firer or attacker is tired"),
                           Field::number("depleted", 0, 0, 2,
                                         "Steps lost by the weakest besieging battalion that takes part")});
  return keys;
}

OddsTable fire_table() {
  const FieldList list = with_shared_keys(
      {Field::number("strength", 0, 0, 9999, "Total fire strength"),
       Field::toggle("storming", false,
                     "The target is assaulting a strongpoint from outside an assault base"),
       Field::toggle("flak", false, "Aircraft are among the firers, and revealed flak covers the target")});
  return {"fire", list, [list](const Fields& given) {
            const Keys keys(list, given);
            CombatSheet sheet = standard_tables().sheet(FireCase{.strength = keys.number("strength"),
                                                                 .cover = keys.cover(),
                                                                 .storming = keys.on("storming"),
                                                                 .same_hill = keys.on("same-hill"),
                                                                 .tired = keys.on("tired"),
                                                                 .depleted = keys.number("depleted"),
                                                                 .flak = keys.on("flak")});
            sheet.title = "Fire";
            return sheet;
          }};
}

CombatSheet close_combat(const FieldList& list, const Fields& given) {
  const Keys keys(list, given);
  if (!keys.on("attack") || !keys.on("defend"))
    throw BadInput({}, "close combat needs attack and defend, each 1 or more");
  if (!keys.on("strongpoint") && (keys.on("fortified") || keys.on("damage") || keys.on("wire")))
    throw BadInput({}, "fortified, damage and wire need strongpoint=yes");
  CloseCase assault{.attack = keys.number("attack"),
                    .defend = keys.number("defend"),
                    .cover = keys.cover(),
                    .same_hill = keys.on("same-hill"),
                    .across_river = keys.on("river"),
                    .tired = keys.on("tired"),
                    .depleted = keys.number("depleted"),
                    .concentric = keys.on("concentric"),
                    .surrounded = keys.on("surrounded"),
                    .attacker_morale = keys.number("morale"),
                    .wire = keys.on("wire")};
  assault.cover.fortified = keys.number("fortified");
  assault.cover.damage = keys.number("damage");
  if (given.contains("besieger-losses")) assault.besieger_losses = keys.number("besieger-losses");
  CombatSheet sheet = standard_tables().sheet(assault);
  sheet.title = "Close combat";
  // Only the difference is known here, not the two ratings.
  if (keys.on("morale")) sheet.shifts.back().reason = "Morale";
  return sheet;
}

OddsTable close_table() {
  const FieldList list = with_shared_keys(
      {Field::number("attack", 0, 0, 9999, "The attackers' close combat strength"),
       Field::number("defend", 0, 0, 9999, "The defenders' close combat strength"),
       Field::number("fortified", 0, 0, 2, "The strongpoint's further columns against assault"),
       Field::number("damage", 0, 0, worst_damage, "The strongpoint's points of damage"),
       Field::toggle("wire", false, "In a campaign, the besieger assaults it with no attacker in any work"),
       Field::toggle("river", false, "Every attacker crosses a river"),
       Field::toggle("concentric", false, "The attack comes through two hexsides or more"),
       Field::toggle("surrounded", false, "The strongpoint has no path to supply"),
       Field::number("morale", 0, -20, 20,
                     "The attacking lead's morale, doubled with tanks, less the defending lead's"),
       Field::number("besieger-losses", 0, 0, 9999,
                     "The besieger's loss count; give it only when he attacks")});
  return {"close", list, [list](const Fields& given) { return close_combat(list, given); }};
}

}  // namespace

std::vector<OddsTable> odds_tables() {
  return {fire_table(), close_table()};
}

}  // namespace setpiece::siege
