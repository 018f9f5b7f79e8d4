// Ready-made counters. They are the parts of a platoon, which its officer starts. Each step is a man.
#include "rules/platoon/platoon.hpp"

namespace setpiece::platoon {
namespace {

Counter part(const char* id, const char* label, const char* name, Symbol symbol, Echelon size, int men,
             Fields fields) {
  return {.id = id,
          .label = label,
          .name = name,
          .formation = "Platoon",
          .look = {.symbol = symbol, .echelon = size},
          .steps = men,
          .fields = std::move(fields)};
}

Counter leader(const char* id, const char* label, const char* name, const char* rank, Fields fields = {}) {
  fields.insert({{"kind", "leader"}, {"leader", rank}});
  return part(id, label, name, Symbol::Leader, Echelon::None, 1, std::move(fields));
}

Counter section(const char* id, const char* label, const char* name, Symbol symbol, int men, Fields fields) {
  return part(id, label, name, symbol, Echelon::Section, men, std::move(fields));
}

Counter machine_gun(const char* id, const char* label, const char* name, int men, const char* weapon) {
  return part(id, label, name, Symbol::MachineGun, Echelon::Team, men,
              {{"kind", "machine-gun"}, {"weapon", weapon}});
}

Counter gun(const char* id, const char* label, const char* name, Symbol symbol, int men, const char* weapon) {
  return part(id, label, name, symbol, Echelon::Team, men, {{"kind", "gun"}, {"weapon", weapon}});
}

Counter unarmed(const char* kind, const char* label, const char* name, Symbol symbol, int men) {
  return part(kind, label, name, symbol, Echelon::None, men, {{"kind", kind}, {"weapon", "hand-weapons"}});
}

}  // namespace

std::vector<Counter> stock_counters() {
  using enum Symbol;
  return {
      leader("lieutenant", "Lieut", "Lieutenant", "senior", {{"weapon", "pistol"}}),
      section("section", "1 Sec", "Rifle section", Infantry, 7, {{"leader", "junior"}}),
      section("troop", "1 Troop", "Mounted section", Cavalry, 7, {{"leader", "junior"}, {"horses", "yes"}}),
      section("recruits", "1 Green", "Green rifle section", Infantry, 7,
              {{"leader", "junior"}, {"quality", "green"}}),
      section("picked-men", "1 Elite", "Elite rifle section", Infantry, 7,
              {{"leader", "junior"}, {"quality", "elite"}}),
      section("militia", "1 Militia", "Police or militia", Irregular, 6, {{"quality", "green"}}),
      section("irregulars", "1 Irreg", "Irregulars with mixed weapons", Irregular, 8,
              {{"quality", "green"}, {"weapon", "mixed"}}),
      section("peons", "1 Peons", "Peons", Irregular, 6, {{"quality", "green"}, {"weapon", "hand-weapons"}}),
      section("dorados", "1 Dor", "Dorados", Cavalry, 6,
              {{"quality", "elite"}, {"horses", "yes"}, {"dorados", "yes"}}),
      leader("major", "1 Major", "Major", "senior", {{"weapon", "pistol"}}),
      leader("mounted-officer", "1 Chief", "Mounted senior leader", "senior", {{"horses", "yes"}}),
      leader("sergeant", "1 Sgt", "Sergeant", "junior"),
      machine_gun("colt", "1 MG", "Colt or Hotchkiss machine gun", 4, "colt-mg"),
      machine_gun("potato-digger", "1 Digger", "Potato digger", 3, "potato-digger"),
      machine_gun("light-mg", "1 LMG", "Light machine gun", 2, "light-mg"),
      gun("hotchkiss", "1 Hotch", "37 mm Hotchkiss", Artillery, 4, "hotchkiss-37"),
      gun("mondragon", "1 Gun", "75 mm Mondragón", Artillery, 5, "mondragon-75"),
      gun("dynamite-gun", "1 Dyn", "Dynamite gun", Mortar, 3, "dynamite-gun"),
      part("armoured-car", "1 Isotta", "Armoured car", ArmouredCar, Echelon::None, 4,
           {{"kind", "armoured-car"}, {"weapon", "tripod-mg"}, {"leader", "junior"}}),
      unarmed("motorcar", "1 Car", "Motorcar", Motorised, 1),
      unarmed("aircraft", "1 Plane", "Light aircraft", Aircraft, 2),
      unarmed("medic", "1 Medic", "Medical orderly", Medic, 1),
  };
}

}  // namespace setpiece::platoon
