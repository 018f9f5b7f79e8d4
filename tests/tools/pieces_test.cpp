#include "editor/tools/pieces.hpp"

#include "editor/document/side_edits.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"
#include "tools/easel.hpp"

using namespace setpiece;
using namespace setpiece::editor;
using setpiece::test::containing;
using test::Easel;
using test::Labels;

namespace {

struct Stack : Easel {
  Stack() {
    settings.stock = 0;
    use(ToolId::Unit, "0303");
    stroke("0303");
    toolbox.choose(ToolId::Pick);
  }
  [[nodiscard]] const Placement& unit(std::size_t at) const { return scenario().units.at(at); }
};

}  // namespace

TEST_CASE_METHOD(Stack, "Stock counters stack, each with its own id and face, and make no faults") {
  const std::vector<const Counter*> counters = scenario().unit_counters();
  REQUIRE(counters.size() == 2);
  CHECK(counters[0]->label == "1 Bn");
  CHECK(counters[1]->label == "2 Bn");
  CHECK(unit(1).hex == hex("0303"));
  Faults faults;
  validate(scenario(), test::siege_rules().schema, faults);
  CHECK_FALSE(faults.has_errors());
}

TEST_CASE("A counter dragged from the tray lands where it is let go, and the next of its formation follows") {
  Scenario battle = test::bare_battle();
  battle.sheets[0].counters = {
      {.id = "a", .formation = "First"}, {.id = "x"}, {.id = "b", .formation = "First"}};
  Easel easel(battle);
  easel.toolbox.choose(ToolId::Unit);
  easel.settings.counter = "a";
  easel.settings.side = Side::Second;
  for (const Pointer::Over over : {Pointer::Over::Panels, Pointer::Over::Map, Pointer::Over::OffMapBox}) {
    easel.toolbox.press({.over = Pointer::Over::Panels});
    easel.toolbox.release({.place = easel.centre("0404"), .over = over});
  }
  CHECK(easel.scenario().units ==
        std::vector<Placement>{{"a", Side::Second, easel.hex("0404")}, {"b", Side::Second, nowhere}});
  easel.stroke("0101");
  CHECK_THAT(easel.notice, containing("Choose a counter"));
}

TEST_CASE_METHOD(Stack, "A unit is dragged alone, or with Shift with its stack, but never off the board") {
  shift = true;
  stroke("0303 0404", Handle{0});
  CHECK((unit(0).hex == hex("0404") && unit(1).hex == hex("0404")));
  shift = false;
  // From a fan, which lies over another hex.
  stroke("0402 0707", Handle{0});
  CHECK((unit(0).hex == hex("0707") && unit(1).hex == hex("0404")));
  stroke("0402", Handle{1});
  stroke({centre("0404"), {-5, -5}}, Handle{1});
  CHECK(unit(1).hex == hex("0404"));
  CHECK_THAT(notice, containing("not a hex of the board"));
}

TEST_CASE_METHOD(Stack, "A unit is hidden, raised and returned to the tray") {
  const std::string bottom = unit(0).counter;
  stroke("0303", Handle{0});
  toolbox.run([](Bench& bench) { turn_selected(bench, 1); });
  CHECK(notice == "Units have no facing under these rules.");
  CHECK_FALSE(unit(0).facing);
  toolbox.run(hide_selected);
  toolbox.run(raise_selected);
  CHECK((unit(1).counter == bottom && unit(1).hidden));
  toolbox.erase();
  CHECK(scenario().units.size() == 1);
  CHECK(unplaced_counters(scenario()).at(0)->id == bottom);
}

TEST_CASE_METHOD(Easel, "A drag lays a line of markers, one to a hex") {
  settings.marker = "trench";
  use(ToolId::Marker, "0301 0303");
  settings.side = Side::Second;
  stroke("0303 0304");
  control = true;
  stroke("0301");
  CHECK(scenario().markers == std::vector<Marker>{{"trench", hex("0302"), Side::First},
                                                  {"trench", hex("0303"), Side::Second},
                                                  {"trench", hex("0304"), Side::Second}});
}

TEST_CASE_METHOD(Easel, "Clicks go through what stands on a hex, and the one selected is dragged") {
  document.edit("Name", [&](Scenario& changed) { changed.board.labels = {{"The knoll", hex("0303")}}; });
  use(ToolId::Marker, "0303");
  use(ToolId::Objective, "0303");
  stroke("0505 0606");
  CHECK(scenario().objectives.at(0).name == "The knoll");
  CHECK(scenario().objectives.at(1).hex == hex("0606"));
  toolbox.choose(ToolId::Pick);
  using Kind = Spot::Kind;
  for (const Kind kind :
       {Kind::Objective, Kind::Marker, Kind::Label, Kind::Hex, Kind::Objective, Kind::Marker}) {
    stroke("0303");
    CHECK(selected.kind == kind);
  }
  stroke("0303 0808");
  CHECK(scenario().markers.at(0).hex == hex("0808"));
  CHECK(scenario().objectives.at(0).hex == hex("0303"));
}

TEST_CASE_METHOD(Stack, "Counters follow their side's colour and name, until they are given their own") {
  const std::string old = scenario().sides[Side::First].name;
  REQUIRE(scenario().unit_counters()[0]->formation == old);
  document.edit("Own", [](Scenario& s) { s.sheets[0].counters[1].look.body = rgb(0x123456); });
  document.edit("Side", [](Scenario& s) {
    recolour_side(s, Side::First, rgb(0x000064));
    retitle_side(s, Side::First, "Guards");
  });
  CHECK(scenario().unit_counters()[0]->look.body == Colour{115, 115, 170});
  CHECK(scenario().unit_counters()[1]->look.body == rgb(0x123456));
  CHECK(scenario().unit_counters()[1]->formation == "Guards");
}

TEST_CASE("A plain counter of one's own takes the colour of the side that it is placed for") {
  Scenario battle = test::bare_battle();
  battle.sides[Side::Second].colour = rgb(0x640000);
  battle.sheets[0].counters = {{.id = "plain"}, {.id = "green", .look = {.body = rgb(0x00ff00)}}};
  Easel easel(battle);
  easel.settings.side = Side::Second;
  for (const char* id : {"plain", "green"}) {
    easel.toolbox.choose(ToolId::Unit);
    easel.settings.counter = id;
    easel.stroke("0303");
  }
  REQUIRE(easel.scenario().units.size() == 2);
  CHECK(easel.scenario().unit_counters()[0]->look.body == Colour{170, 115, 115});
  CHECK(easel.scenario().unit_counters()[1]->look.body == rgb(0x00ff00));
}
