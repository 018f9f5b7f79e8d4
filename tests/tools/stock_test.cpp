#include "editor/tools/stock.hpp"

#include "support/catch.hpp"
#include "tools/easel.hpp"

using namespace setpiece;
using namespace setpiece::editor;

namespace {

struct Recruiting : test::Easel {
  explicit Recruiting(const char* id)
      : Easel(generate::blank_scenario(*find_rules(catalogue(), id), {16, 10}, 150, "Trial")) {}

  void place(std::size_t which, const std::string& label) {
    settings.stock = which;
    use(ToolId::Unit, label);
  }
  [[nodiscard]] Counter counter(std::size_t unit) const { return *scenario().unit_counters().at(unit); }
};

}  // namespace

TEST_CASE("A leader's counter starts a formation, and the next clicks add to it") {
  Recruiting easel(GENERATE("mexico", "bush-war"));
  easel.place(0, "0303");
  easel.stroke("0403");
  easel.place(0, "0603");
  easel.stroke("0703");
  for (const std::size_t unit : {0, 1}) {
    CHECK(easel.counter(unit).formation == "Red Infantry 1");
    CHECK(easel.counter(unit).label == "1 Inf");
    CHECK(easel.counter(unit + 2).formation == "Red Infantry 2");
    CHECK(easel.counter(unit + 2).label == "2 Inf");
  }
  CHECK(easel.counter(1).name == "Rifles");
  CHECK(easel.counter(0).look == easel.counter(1).look);
  CHECK(easel.counter(0).look.box != easel.counter(2).look.box);

  SECTION("or to the selected unit's, whose quality they take") {
    easel.document.edit("Quality",
                        [](Scenario& scenario) { scenario.sheets[0].counters[0].fields["quality"] = "any"; });
    easel.selected = {.kind = Spot::Kind::Unit, .index = 0};
    easel.place(2, "0304");
    CHECK(easel.counter(4).formation == "Red Infantry 1");
    CHECK(easel.counter(4).fields == Fields{{"mgs", "1"}, {"quality", "any"}});
  }
  SECTION("but never to the enemy's") {
    easel.settings.side = Side::Second;
    easel.place(1, "0308");
    CHECK(easel.counter(4).formation == "Blue Infantry 1");
  }
}

TEST_CASE("The whole tray, placed in order for both sides, makes no faults") {
  Recruiting easel(GENERATE("mexico", "bush-war"));
  const RuleSet& rules = easel.document.rules();
  for (const Side side : both_sides) {
    easel.settings.side = side;
    for (int at = 0; at < std::ssize(rules.stock); ++at)
      easel.place(at, easel.grid().label({at, side == Side::First ? 1 : 8}));
  }
  REQUIRE(easel.scenario().units.size() == 2 * rules.stock.size());
  Faults faults;
  validate(easel.scenario(), rules.schema, faults);
  rules.check(easel.scenario(), faults);
  for (const Fault& fault : faults.all()) FAIL_CHECK(BadInput({fault}).what());
}
