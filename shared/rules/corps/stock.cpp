// Ready-made counters. All but the army's leader are the parts of a division, which its general starts.
#include "rules/corps/corps.hpp"

namespace setpiece::corps {
namespace {

Counter part(const char* id, const char* label, const char* name, Symbol symbol, int bp, Fields fields) {
  return {.id = id,
          .label = label,
          .name = name,
          .formation = "Division",
          .look = {.symbol = symbol},
          .steps = bp,
          .fields = std::move(fields)};
}

Counter horse(const char* id, const char* label, const char* name, Symbol symbol, Fields fields) {
  fields["arm"] = "cavalry";
  return part(id, label, name, symbol, 4, std::move(fields));
}

Counter guns(const char* id, const char* label, const char* name, const char* weapon, Fields fields = {}) {
  fields.insert({{"arm", "artillery"}, {"cv", "3"}, {"weapon", weapon}});
  return part(id, label, name, Symbol::Cannon, 2, std::move(fields));
}

}  // namespace

std::vector<Counter> stock_counters() {
  using enum Symbol;
  Counter army = part("commander", "Army", "Army commander", General, 1,
                      {{"arm", "leader"}, {"rating", "2"}, {"army", "yes"}});
  army.formation.clear();
  return {
      part("general", "1 Div", "General of division", General, 1, {{"arm", "leader"}, {"rating", "1"}}),
      part("line", "1 Line", "Line infantry", Foot, 5, {}),
      part("light", "1 Light", "Light infantry", LightFoot, 4, {{"light", "yes"}}),
      part("guard", "1 Guard", "Guard infantry", Foot, 5, {{"cv", "5"}}),
      part("militia", "1 Militia", "Militia", Foot, 5, {{"cv", "3"}}),
      part("rifles", "1 Rifles", "Infantry with rifled muskets", Foot, 5, {{"weapon", "rifled-musket"}}),
      part("fusiliers", "1 Fus", "Infantry with breech-loaders", Foot, 5, {{"weapon", "bl-rifled-musket"}}),
      part("chassepots", "1 Chass", "Infantry with chassepots", Foot, 5, {{"weapon", "chassepot"}}),
      horse("hussars", "1 Hus", "Hussars", Horse, {}),
      horse("lancers", "1 Lanc", "Lancers", Lancers, {{"weight", "medium"}}),
      horse("dragoons", "1 Drag", "Dragoons", Horse,
            {{"weight", "medium"}, {"weapon", "smoothbore-carbine"}}),
      horse("cuirassiers", "1 Cuir", "Cuirassiers", HeavyHorse, {{"weight", "heavy"}}),
      horse("mounted-rifles", "1 Mtd", "Cavalry with rifled carbines", Horse, {{"weapon", "rifled-carbine"}}),
      horse("carabiniers", "1 Carb", "Cavalry with breech-loaders", Horse,
            {{"weight", "medium"}, {"weapon", "bl-carbine"}}),
      guns("horse-guns", "1 Horse", "Horse artillery", "light-smoothbore", {{"horse", "yes"}}),
      guns("field-guns", "1 Field", "Field guns", "medium-smoothbore"),
      guns("heavy-guns", "1 Heavy", "Heavy guns", "heavy-smoothbore"),
      guns("rifled-guns", "1 Rifled", "Rifled guns", "medium-rifle"),
      guns("heavy-rifled-guns", "1 H Rif", "Heavy rifled guns", "heavy-rifle"),
      guns("steel-guns", "1 BL", "Breech-loading guns", "medium-bl-rifle"),
      guns("heavy-steel-guns", "1 H BL", "Heavy breech-loading guns", "heavy-bl-rifle"),
      guns("mitrailleuses", "1 Mitr", "Mitrailleuses", "mitrailleuse"),
      army,
  };
}

}  // namespace setpiece::corps
