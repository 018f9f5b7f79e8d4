// Rule 14: how a campaign ends.
#include "camp.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::siege;
using namespace setpiece::test;

TEST_CASE_METHOD(Camp, "The camp falls with its command post, unless the next day wins it back") {
  const bool won_back = GENERATE(false, true);
  marker("strongpoint", "0705", garrison);
  scenario.markers.back().fields["command-post"] = "yes";
  scenario.objectives.push_back(
      {.name = "Well", .hex = hex("0101"), .holder = garrison, .points = {{30, 0}}});
  add("raiders", {besieger, 1, {{"morale", "1"}}}, "0805");
  go_to(besieger, Phase::Move);
  act(verb::move, "raiders", "0705");
  go_to(garrison, Phase::Move);
  CHECK(match().view(garrison).reminders().at(0).text.starts_with("The camp will fall"));
  if (won_back) {
    act(verb::move, "staff", "0605");
    assault(garrison, "0705");
    round(1, 6);
    act(verb::commit);
  }
  end_turn();
  CHECK(match().pending() ==
        (won_back ? Pending(Chance{garrison, 1, "the weather"}) : Pending(Outcome{besieger, 100 + 30})));
}

TEST_CASE_METHOD(Camp, "The camp falls with three quarters of its strongpoints") {
  const bool third = GENERATE(false, true);
  for (const char* label : {"0901", "0903"}) marker("strongpoint", label, besieger);
  if (third) marker("strongpoint", "0909", besieger);
  end_turn();
  CHECK(over() == third);
  CHECK(told(garrison, "The camp has fallen") == third);
}

TEST_CASE_METHOD(Camp, "A garrison that lasts wins outright if the scenario says so, whatever the points") {
  const bool geneva = GENERATE(false, true);
  scenario.calendar.turns = 1;
  scenario.options["holds-out"] = geneva ? "yes" : "no";
  scenario.sides[besieger].opening_points = 150;
  end_turn();
  CHECK(match().pending() == Pending(geneva ? Outcome{garrison, 50} : Outcome{besieger, 150}));
}

TEST_CASE_METHOD(Camp, "A garrison that has lost every objective has not held out") {
  scenario.options["holds-out"] = "yes";
  scenario.objectives.push_back(
      {.name = "Well", .hex = hex("0905"), .holder = garrison, .points = {{30, 0}}});
  go_to(besieger, Phase::Move);
  act(verb::move, "a", "0905");
  end_turn();
  CHECK(match().pending() == Pending(Outcome{besieger, 30}));
}
