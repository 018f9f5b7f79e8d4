// Stock counters, and the forces of a generated battle.
#include "rules/action_points/forces.hpp"

#include "rules/action_points/bush_war/bush_war.hpp"

namespace setpiece::action_points::bush_war {
namespace {

Counter stock(std::string_view id) {
  static const std::vector<Counter> all = stock_counters();
  return all.at(std::ranges::find(all, id, &Counter::id) - all.begin());
}

std::vector<Counter> troops(const Draft& draft, Rng& rng) {
  std::vector<Counter> parts{stock("leader"), stock("machine-gun"),
                             stock(std::array{"rifles", "recoilless", "mortar"}.at(rng.below(3)))};
  if (draft.attacker) {
    ++parts[0].steps;
    ++parts[1].steps;
  }
  return parts;
}

Counter support(const Draft& draft, Rng& rng) {
  if (draft.nth == 1) return stock("general");
  // Both sides draw from the same class, so that neither has tanks that the other cannot answer.
  constexpr std::array<std::array<const char*, 2>, 3> classes{
      {{"technicals", "recoilless-jeeps"}, {"machine-gun-cars", "gun-cars"}, {"tanks", "towed-guns"}}};
  if (draft.attacker && draft.nth == 3 && draft.lot % 5 < 2) return stock("helicopter");
  const int weight = (draft.lot + draft.nth - (draft.nth > 1 ? 1 : 0)) % 3;
  return stock(classes.at(weight).at(weight == 2 && draft.attacker ? 0 : rng.below(2)));
}

void equip(Scenario& scenario, Rng& rng) {
  constexpr std::array bonuses{"leader-bonuses", "men-bonuses", "equipment-bonuses", "cause-bonuses"};
  for (Army& army : scenario.sides.values) {
    std::array<int, bonuses.size()> won{};
    for (int token = 0; token < 3; ++token) ++won.at(rng.below(bonuses.size()));
    for (std::size_t at = 0; at < won.size(); ++at)
      if (won.at(at) > 0) army.fields[bonuses.at(at)] = std::to_string(won.at(at));
  }
  if (rng.below(3) == 0) scenario.sides[Side::First].fields["sirocco"] = "yes";
  if (rng.below(3) == 0) scenario.sides[Side::Second].fields["fires"] = "2";
  if (rng.below(3) == 0) scenario.sides[Side::First].fields["opening-he"] = "1";
}

Counter pair(const char* id, const char* label, const char* name, Symbol symbol, const char* arm) {
  return stock_counter(id, label, name, name, symbol, 2, {{"arm", arm}});
}

}  // namespace

std::vector<Counter> stock_counters() {
  return {
      stock_counter("leader", "1 Inf", "Leader and rifles", "Infantry", Symbol::Infantry, 3,
                    {{"leader", "yes"}}),
      stock_counter("rifles", "1 Inf", "Rifles", "Infantry", Symbol::Infantry, 3, {}),
      stock_counter("machine-gun", "1 Inf", "Rifles and machine gun", "Infantry", Symbol::Infantry, 3,
                    {{"mgs", "1"}}),
      stock_counter("recoilless", "1 Inf", "Rifles and recoilless gun", "Infantry", Symbol::Infantry, 3,
                    {{"recoilless", "1"}}),
      stock_counter("mortar", "1 Inf", "Rifles and mortar", "Infantry", Symbol::Infantry, 3,
                    {{"mortars", "1"}}),
      pair("towed-guns", "1 Gun", "Towed guns", Symbol::Artillery, "towed-gun"),
      pair("technicals", "1 Tech", "Technicals", Symbol::Motorised, "technical"),
      pair("recoilless-jeeps", "1 Jeep", "Recoilless jeeps", Symbol::Motorised, "recoilless-jeep"),
      pair("machine-gun-cars", "1 MG car", "Machine-gun cars", Symbol::ArmouredCar, "armoured-mg"),
      pair("gun-cars", "1 Gun car", "Gun cars", Symbol::ArmouredCar, "armoured-gun"),
      pair("tanks", "1 Tank", "Tanks", Symbol::Armour, "tank"),
      stock_counter("helicopter", "1 Heli", "Helicopter", "Helicopter", Symbol::Helicopter, 1,
                    {{"arm", "helicopter"}}),
      stock_counter("general", "General", "General", "Headquarters", Symbol::Headquarters, 1,
                    {{"arm", "general"}}),
  };
}

void raise_forces(Scenario& scenario, const Deployment& deployment, Rng& rng) {
  raise_armies(sheet(),
               {.troops = troops,
                .support = support,
                .equip = equip,
                .first_year = 1972,
                .years = 8,
                .minutes_a_turn = 15,
                .points_an_objective = 12,
                .points_a_reserve = 20},
               scenario, deployment, rng);
}

}  // namespace setpiece::action_points::bush_war
