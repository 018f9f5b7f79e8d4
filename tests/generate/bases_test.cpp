#include <algorithm>
#include <map>
#include <set>

#include "ai/player.hpp"
#include "board/paths.hpp"
#include "generate/generate.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

using namespace setpiece;

namespace {

Scenario usual_battle(const std::string& id, int seed) {
  const Grid grid{24, 18, seed % 2 == 0 ? Orientation::Flat : Orientation::Pointy};
  return generate::generated_battle(*find_rules(catalogue(), id), grid, 150, "", seed, 16);
}

/// Every field, value of a choice, and kind of ground that the first sixty seeds use.
std::set<std::string> used_by(const std::string& id) {
  std::set<std::string> used;
  const auto note = [&](const Fields& fields) {
    for (const auto& [name, value] : fields) used.insert({name, value});
  };
  for (int seed = 0; seed < 60; ++seed) {
    const Scenario battle = usual_battle(id, seed);
    for (const Counter& counter : battle.sheets.front().counters) note(counter.fields);
    for (const Placement& unit : battle.units) note(unit.fields);
    for (const Army& army : battle.sides.values) note(army.fields);
    for (const Marker& marker : battle.markers) used.insert(marker.kind);
    for (std::size_t at = 0; at < battle.board.grid().size(); ++at)
      used.insert(battle.board.kind(battle.board.grid().hex(at)).id);
  }
  return used;
}

}  // namespace

TEST_CASE("Between them, generated Mexican battles use every arm and kind of dry ground") {
  const std::set<std::string> used = used_by("mexico");
  for (const char* word :
       {"mounted",        "gun",    "general", "raw",          "veteran",  "officer", "mgs",
        "bombers",        "aboard", "reserve", "barrage-dice", "defences", "fields",  "scrub",
        "cactus",         "wood",   "hill",    "rough-hill",   "arroyo",   "marsh",   "scattered-buildings",
        "solid-buildings"}) {
    CAPTURE(word);
    CHECK(used.contains(word));
  }
}

TEST_CASE("Between them, generated bush wars use every arm, bonus and event") {
  const std::set<std::string> used = used_by("bush-war");
  for (const char* word : {"towed-gun",      "technical",    "recoilless-jeep",
                           "armoured-mg",    "armoured-gun", "tank",
                           "helicopter",     "general",      "militia",
                           "professional",   "mgs",          "recoilless",
                           "mortars",        "aboard",       "reserve",
                           "leader-bonuses", "men-bonuses",  "equipment-bonuses",
                           "cause-bonuses",  "sirocco",      "fires",
                           "jungle",         "dead-ground",  "huts"}) {
    CAPTURE(word);
    CHECK(used.contains(word));
  }
}

TEST_CASE("Generated attackers start within reach of an objective, with no river barring the way") {
  const std::string id = GENERATE("mexico", "bush-war");
  for (int seed = 0; seed < 40; ++seed) {
    CAPTURE(id, seed);
    const Scenario battle = usual_battle(id, seed);
    const Board& board = battle.board;
    std::vector<Hex> objectives;
    objectives.reserve(battle.objectives.size());
    for (const Objective& objective : battle.objectives) objectives.push_back(objective.hex);
    const Reach near = reach(board, objectives, 7, [&](Hex from, Direction way, Hex) {
      const auto has = [&](const char* feature) {
        return board.features({from, way}).has(*board.find_feature(feature));
      };
      return has("river") && !has("ford") && !has("bridge") ? std::nullopt : std::optional(1);
    });
    for (const Placement& unit : battle.units)
      if (unit.side == Side::First && unit.hex != nowhere) REQUIRE(near.find(unit.hex) != nullptr);
  }
}

TEST_CASE("A generated unit's counters look alike, and unlike the side's other units") {
  const Scenario battle = usual_battle(GENERATE("mexico", "bush-war"), 1);
  std::set<std::string> formations;
  std::set<std::tuple<std::string, Colour, Colour>> looks;
  std::set<std::pair<Colour, Colour>> colours;
  for (const Counter& counter : battle.sheets.front().counters) {
    formations.insert(counter.formation);
    looks.emplace(counter.label, counter.look.body, counter.look.box);
    colours.emplace(counter.look.body, counter.look.box);
  }
  CHECK(formations.size() == 16);
  CHECK(looks.size() == 16);
  CHECK(colours.size() == 16);
}

TEST_CASE("Armies of more bases than the rules take are refused") {
  CHECK_THROWS_WITH(
      generate::generated_battle(*find_rules(catalogue(), "mexico"), {150, 150}, 150, "", 1, 10000),
      setpiece::test::containing("the mexico rules take at most 20000"));
}

TEST_CASE("Either side can win a generated battle of bases") {
  const std::string id = GENERATE("mexico", "bush-war");
  PerSide<int> wins;
  for (int seed = 1; seed <= 24; ++seed) {
    Match match(*find_rules(catalogue(), id), std::make_shared<const Scenario>(usual_battle(id, seed)), seed,
                Match::Journal::None);
    for (const Side side : both_sides) match.seat(side).player = "regular";
    while (!std::holds_alternative<Outcome>(match.pending())) ai::play_step(match);
    if (const std::optional<Side> winner = std::get<Outcome>(match.pending()).winner) ++wins[*winner];
  }
  CAPTURE(id);
  CHECK(wins[Side::First] >= 4);
  CHECK(wins[Side::Second] >= 4);
}
