// Generated battles under the corps rules.
#include <map>
#include <set>

#include "generate/generate.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"

using namespace setpiece;

namespace {

const RuleSet& corps() {
  return *find_rules(catalogue(), "corps");
}

Scenario battle_of(int seed, int units = 20) {
  return generate::generated_battle(
      corps(), {30, 20, seed % 2 == 0 ? Orientation::Flat : Orientation::Pointy}, 200, "", seed, units);
}

std::string field(const Counter& counter, const std::string& id) {
  const auto found = counter.fields.find(id);
  return found == counter.fields.end() ? "" : found->second;
}

}  // namespace

TEST_CASE("Between seeds, generated armies have every weapon and every sort of troops") {
  std::set<std::string> weapons;
  std::set<Symbol> symbols;
  std::set<std::string> weights;
  for (int seed = 0; seed < 30; ++seed) {
    const Scenario battle = battle_of(seed);
    for (const Counter& counter : battle.sheets.front().counters) {
      weapons.insert(field(counter, "weapon"));
      weights.insert(field(counter, "weight"));
      symbols.insert(counter.look.symbol);
    }
    CHECK(battle.calendar.turn_length == std::chrono::minutes{15});
    CHECK((battle.calendar.turns >= 16 && battle.calendar.turns <= 20));
    CHECK_FALSE(battle.calendar.is_night(battle.calendar.turns));
  }
  weapons.erase("");
  CHECK(weapons.size() == 15);
  CHECK(weights == std::set<std::string>{"", "medium", "heavy"});
  CHECK(symbols.size() == 7);
}

TEST_CASE("Each division has one general and a goal, and each army one commander") {
  const Scenario battle = battle_of(1, GENERATE(6, 13, 20, 60));
  std::map<std::string, int> generals;
  int commanders = 0;
  for (const Counter& counter : battle.sheets.front().counters) {
    if (field(counter, "army") == "yes") {
      ++commanders;
    } else {
      generals[counter.formation] += field(counter, "arm") == "leader" ? 1 : 0;
    }
  }
  CHECK(commanders == 2);
  for (const auto& [name, count] : generals) {
    CHECK(count == 1);
    CHECK(std::ranges::count(battle.goals, name, &Goal::units) == 1);
  }
}

TEST_CASE("Generated armies face each other, and their late divisions come on the march") {
  const Scenario battle = battle_of(GENERATE(range(0, 8)));
  const Grid& grid = battle.board.grid();
  int late = 0;
  for (const Placement& unit : battle.units) {
    if (!unit.facing) continue;
    const int off_north = std::min(grid.degrees(*unit.facing), 360 - grid.degrees(*unit.facing));
    CHECK((battle.sides[unit.side].fields.at("edge") == "south" ? off_north <= 30 : off_north >= 150));
    if (unit.arrives == 0) continue;
    ++late;
    CHECK((unit.fields.at("form") == "march" || unit.fields.at("form") == "limbered"));
  }
  CHECK(late == 6);
}

TEST_CASE("Hedges bound fields and walls villages, and neither blocks a road") {
  const Board board = battle_of(1).board;
  std::map<std::string, int> lengths;
  for (std::size_t at = 0; at < board.grid().size(); ++at) {
    for (const Direction way : directions) {
      const Hexside side{board.grid().hex(at), way};
      for (const auto& [id, pattern] :
           {std::pair("hedge", Pattern::Crops), std::pair("wall", Pattern::Houses)}) {
        if (!board.features(side).has(*board.find_feature(id))) continue;
        ++lengths[id];
        CHECK((board.kind(side.hex).pattern == pattern ||
               board.kind(board.grid().neighbour(side.hex, way)).pattern == pattern));
        CHECK_FALSE(board.features(side).has(*board.find_feature("road")));
      }
    }
  }
  CHECK(lengths.size() == 2);
}
