#include "editor/document/bulk_edits.hpp"
#include "editor/document/checks.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/list_edits.hpp"
#include "editor/tools/pieces.hpp"
#include "support/catch.hpp"
#include "tools/easel.hpp"

using namespace setpiece;
using namespace setpiece::editor;

namespace {

using Ids = std::vector<std::string>;

/// One list, whose second entry fields two of "a" and one of "b". No list has "c".
Scenario with_a_list() {
  Scenario scenario = generate::blank_scenario(*find_rules(catalogue(), "platoon"), {8, 8}, 9, "Trial");
  scenario.sheets[1] = {
      .counters = {{"a"}, {"b"}, {"c"}},
      .lists = {
          {.id = "army", .entries = {{"period", "early"}, {"support", "band", "", "", {"a", "b", "a"}}}}}};
  return scenario;
}

const Ids& fielded(const Scenario& scenario) {
  return scenario.sheets[1].lists[0].entries[1].counters;
}

}  // namespace

TEST_CASE("A list follows its counters as they are renamed and removed, and undo brings them back") {
  test::Easel easel(with_a_list());
  easel.document.edit("Rename", [](Scenario& scenario) {
    CHECK_FALSE(rename_counter(scenario, 1, 0, "two words"));
    CHECK(rename_counter(scenario, 1, 0, "z"));
  });
  CHECK(fielded(easel.scenario()) == Ids{"z", "b", "z"});
  easel.document.edit(
      "Remove", [](Scenario& scenario) { remove_counters(scenario, 1, std::array<std::size_t, 1>{0}); });
  CHECK(fielded(easel.scenario()) == Ids{"b"});
  easel.document.undo();
  easel.document.undo();
  CHECK(easel.scenario() == with_a_list());
}

TEST_CASE("A list's patterns are not waiting to be placed") {
  const Scenario scenario = with_a_list();
  const std::vector<const Counter*> unplaced = unplaced_counters(scenario);
  REQUIRE(unplaced.size() == 1);
  CHECK(unplaced.front()->id == "c");
}

TEST_CASE("New lists and entries get ids of their own, and stand with their kind") {
  Scenario scenario = with_a_list();
  CHECK(add_list(scenario, 0, {.id = "army"}) == 0);
  CHECK(scenario.sheets[0].lists[0].id == "army-2");
  CHECK_FALSE(rename_list(scenario, 0, 0, "Army"));

  ArmyList& list = scenario.sheets[1].lists[0];
  CHECK(add_entry(list, {"period", "early"}) == 1);
  CHECK(list.entries[1].id == "early-2");
  CHECK_FALSE(rename_entry(list, 1, "early"));
  CHECK(rename_entry(list, 1, "band"));
  field_counter(list.entries[2], "b");
  CHECK(list.entries[2].counters == Ids{"a", "b", "b", "a"});
  CHECK_THROWS_AS(field_counter(list.entries[2], "two words"), BadInput);
}

TEST_CASE("A fault in a list leads to its entry") {
  Scenario scenario = with_a_list();
  scenario.sheets[1].lists[0].entries[1].counters.emplace_back("nobody");
  CHECK(check(scenario, *find_rules(catalogue(), "platoon")).at(0).spot ==
        Spot{.kind = Spot::Kind::List, .index = 0, .sheet = 1, .entry = 1});
}
