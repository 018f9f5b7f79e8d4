#include "editor/tools/stock.hpp"

#include "editor/document/scene.hpp"
#include "editor/tools/pieces.hpp"
#include "support/catch.hpp"
#include "tools/easel.hpp"

using namespace setpiece;
using namespace setpiece::editor;

namespace {

struct Recruiting : test::Easel {
  explicit Recruiting(const char* id)
      : Easel(generate::blank_scenario(*find_rules(catalogue(), id), {26, 10}, 150, "Trial")) {}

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
  Recruiting easel(GENERATE("mexico", "bush-war", "corps", "platoon"));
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

TEST_CASE("A general starts a division, whose units keep their own symbols and are numbered") {
  Recruiting easel("corps");
  const std::vector<Counter>& stock = easel.document.rules().stock;
  const auto guns =
      static_cast<std::size_t>(std::ranges::find(stock, "field-guns", &Counter::id) - stock.begin());
  easel.place(0, "1302");
  easel.stroke("1203");
  easel.stroke("1303");
  easel.place(0, "1802");
  easel.stroke("1803");
  easel.selected = {.kind = Spot::Kind::Unit, .index = 0};
  easel.place(guns, "1303");
  std::vector<std::string> found;
  found.reserve(6);
  for (std::size_t unit = 0; unit < 6; ++unit)
    found.push_back(easel.counter(unit).label.append(", ").append(easel.counter(unit).formation));
  CHECK(found == std::vector<std::string>{"1 Div, Red Division 1", "1 Line, Red Division 1",
                                          "2 Line, Red Division 1", "2 Div, Red Division 2",
                                          "3 Line, Red Division 2", "1 Field, Red Division 1"});
  CHECK(easel.counter(5).look.symbol == Symbol::Cannon);
  CHECK(easel.counter(5).fields == stock[guns].fields);
  CHECK(easel.counter(4).look.box == easel.counter(3).look.box);
  CHECK(easel.counter(4).look.box != easel.counter(5).look.box);
}

TEST_CASE("Troops are placed facing in, turn from corner to corner, and show their form") {
  Recruiting easel("corps");
  const auto facing = [&] { return easel.grid().name(easel.scenario().units.back().facing.value()); };
  const auto turn = [&](int way) { easel.toolbox.run([way](Bench& bench) { turn_selected(bench, way); }); };
  easel.place(0, "0205");
  turn(1);
  CHECK(easel.notice == "This counter has no front to turn.");
  easel.stroke("0305");
  CHECK(facing() == "e");
  turn(-1);
  CHECK(facing() == "nne");
  turn(-1);
  CHECK(facing() == "nnw");
  easel.stroke("0306");
  CHECK(facing() == "nnw");
  easel.toolbox.run(hide_selected);
  CHECK(easel.notice == "No unit is hidden under these rules.");

  easel.document.edit("Form", [](Scenario& scenario) { scenario.units[2].fields["form"] = "column"; });
  const Scene scene = design_scene(easel.scenario(), easel.document.rules());
  CHECK_FALSE(scene.counters[0].shape);
  CHECK(scene.counters[1].shape == Shape::Line);
  CHECK(scene.counters[2].shape == Shape::Column);
}
