// Stock counters, and the forces of a generated battle.
#include "rules/action_points/forces.hpp"

#include "rules/action_points/mexico/mexico.hpp"

namespace setpiece::action_points::mexico {
namespace {

Counter stock(std::string_view id) {
  static const std::vector<Counter> all = stock_counters();
  return all.at(std::ranges::find(all, id, &Counter::id) - all.begin());
}

std::vector<Counter> troops(const Draft& draft, Rng& rng) {
  const bool mounted = draft.attacker ? (draft.lot + draft.nth) % 3 == 0 : (draft.lot + draft.nth) % 8 == 1;
  const char* third = draft.attacker && rng.below(2) == 0 ? "bombers" : "machine-gun";
  std::vector<Counter> parts;
  parts.reserve(3);
  for (const char* id : mounted ? std::array{"cavalry-officer", "riders", "riders"}
                                : std::array{"infantry-officer", third, "rifles"})
    parts.push_back(stock(id));
  if (!draft.attacker) {
    --parts[1].steps;
    --parts[2].steps;
  }
  return parts;
}

Counter support(const Draft& draft, Rng& /*rng*/) {
  return stock(draft.nth == 1 ? "general" : "field-gun");
}

void equip(Scenario& scenario, Rng& rng) {
  // Each side is rich in one asset, and poor in the next.
  constexpr std::array pools{"barrage-dice", "stretcher-dice", "surge-dice"};
  for (Army& army : scenario.sides.values) {
    const int rich = rng.below(3);
    army.fields[pools.at(rich)] = "14";
    army.fields[pools.at((rich + 1) % 3)] = "6";
  }
}

}  // namespace

std::vector<Counter> stock_counters() {
  return {
      stock_counter("infantry-officer", "1 Inf", "Officer and rifles", "Infantry", Symbol::Infantry, 4,
                    {{"officer", "yes"}}),
      stock_counter("rifles", "1 Inf", "Rifles", "Infantry", Symbol::Infantry, 4, {}),
      stock_counter("machine-gun", "1 Inf", "Rifles and machine gun", "Infantry", Symbol::Infantry, 4,
                    {{"mgs", "1"}}),
      stock_counter("bombers", "1 Inf", "Rifles and bombers", "Infantry", Symbol::Infantry, 4,
                    {{"bombers", "2"}}),
      stock_counter("cavalry-officer", "1 Cav", "Officer and riders", "Cavalry", Symbol::Cavalry, 4,
                    {{"arm", "mounted"}, {"officer", "yes"}}),
      stock_counter("riders", "1 Cav", "Riders", "Cavalry", Symbol::Cavalry, 4, {{"arm", "mounted"}}),
      stock_counter("field-gun", "1 Gun", "Field gun", "Battery", Symbol::Artillery, 1, {{"arm", "gun"}}),
      stock_counter("general", "General", "General", "Headquarters", Symbol::Headquarters, 1,
                    {{"arm", "general"}}),
  };
}

void raise_forces(Scenario& scenario, const Deployment& deployment, Rng& rng) {
  raise_armies(sheet(),
               {.troops = troops,
                .support = support,
                .equip = equip,
                .first_year = 1913,
                .years = 2,
                .minutes_a_turn = 30,
                .points_an_objective = 13,
                .points_a_reserve = 32},
               scenario, deployment, rng);
}

}  // namespace setpiece::action_points::mexico
