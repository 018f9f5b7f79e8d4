// Overlays, reminders, and what is said of a combat before it is fought.
#include "camp.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::siege;
using namespace setpiece::test;

namespace {

struct Advised : Camp {
  /// The meaning of the shade that lies on the hex; empty if none does.
  std::string shade(Side viewer, const std::string& name, const char* label) {
    const std::vector<Overlay> all = match().view(viewer).overlays();
    const auto overlay = std::ranges::find(all, name, &Overlay::name);
    REQUIRE(overlay != all.end());
    std::string meaning;
    for (const Overlay::Shade& each : overlay->shades)
      if (std::ranges::count(each.hexes, hex(label)) > 0) meaning += each.meaning;
    return meaning;
  }

  std::vector<Reminder> reminders() {
    CHECK(match().view(enemy(decider())).reminders().empty());
    return match().view(decider()).reminders();
  }
};

using Reminders = std::vector<Reminder>;

}  // namespace

TEST_CASE_METHOD(Advised, "The supply overlay shows the viewer's own lines") {
  scenario.options["supply-range"] = "4";
  marker("supply", "0909", garrison);
  scenario.markers.back().fields["outlying"] = "yes";
  add("far", legion, "0701");
  CHECK(shade(garrison, "Supply", "0405") == "In supply");
  CHECK(shade(garrison, "Supply", "0505").empty());
  CHECK(shade(garrison, "Supply", "0709").starts_with("Isolated"));
  CHECK(shade(garrison, "Supply", "0701") == "Your units, cut off");
  CHECK(shade(besieger, "Supply", "0505") == "In supply");
  CHECK(shade(besieger, "Supply", "0305").empty());
}

TEST_CASE_METHOD(Advised, "Control goes with the nearest work within five hexes, and decides the drop zone") {
  marker("trench", "0605", besieger);
  CHECK(shade(garrison, "Control", "0305") == "The garrison");
  CHECK(shade(garrison, "Control", "0405") == "The besieger");
  CHECK(shade(garrison, "Control", "1105") == "The besieger");
  CHECK(shade(garrison, "Control", "1205").empty());
  CHECK(shade(garrison, "Drop zone", "0305") == "Held");
  CHECK(shade(garrison, "Drop zone", "0212") == "Held");
  CHECK(shade(garrison, "Drop zone", "1005") == "Lost");
  CHECK(shade(garrison, "Drop zone", "1105").empty());
}

TEST_CASE_METHOD(Advised, "Gun range adds up the viewer's own guns") {
  const auto guns = [](const char* fire, const char* range) {
    return Troops{besieger, 1, {{"arm", "guns"}, {"fire", fire}, {"range", range}}};
  };
  add("short", guns("12", "2"), "1205").hidden = true;
  add("middling", guns("1", "4"), "1204").hidden = true;
  add("long", guns("11", "8"), "1204").hidden = true;
  CHECK(shade(besieger, "Gun range", "1005") == "Two full shoots or more");
  CHECK(shade(besieger, "Gun range", "0804") == "One full shoot");
  CHECK(shade(besieger, "Gun range", "0404") == "Less than 12");
  CHECK(shade(besieger, "Gun range", "0304").empty());
  CHECK(shade(garrison, "Gun range", "1005").empty());
}

TEST_CASE_METHOD(Advised, "The flak overlay shows the besieger where his guns reach the drop") {
  add("heavy", flak, "1205");
  add("light", {besieger, 1, {{"arm", "guns"}, {"flak", "1"}, {"range", "6"}}}, "1204");
  CHECK(shade(besieger, "Flak", "0805") == "Any flak counts");
  CHECK(shade(besieger, "Flak", "0905") == "Only that of longer range");
  CHECK(shade(besieger, "Flak", "1205") == "Only that of longer range");
  CHECK(shade(besieger, "Flak", "1212").empty());
  CHECK(match().view(garrison).overlays().size() == 4);
}

TEST_CASE_METHOD(Advised, "A night battle has no drop zone and no reminders") {
  scenario.options["campaign"] = "no";
  add("b", battalion, "0905");
  skip_to(besieger, Phase::Move);
  CHECK(match().view(besieger).overlays().size() == 3);
  CHECK(reminders().empty());
}

TEST_CASE_METHOD(Advised, "The besieger is reminded to dig, but not in the last turn") {
  scenario.calendar.turns = 2;
  add("b", battalion, "1201");
  supply();
  CHECK(reminders() == Reminders{{"Nobody has dug in this turn.", hex("1205")}});
  act(verb::dig, "a", "1105");
  CHECK(reminders().empty());
  go_to(besieger, Phase::Dig, 2);
  CHECK(reminders().empty());
}

TEST_CASE_METHOD(Advised, "The garrison is reminded of idle aircraft, unless they are grounded") {
  add("planes", aircraft, nullptr);
  add("b", battalion, "0305");
  scenario.options["monsoon-from"] = "2";
  go_to(garrison, Phase::Bombard);
  REQUIRE(reminders().size() == 1);
  CHECK(reminders().front().text.starts_with("Aircraft have a target, and have not flown"));
  CHECK(reminders().front().hex == nowhere);
  end_turn();
  supply(6);
  go_to(garrison, Phase::Bombard, 2);
  CHECK(reminders().empty());
}

TEST_CASE_METHOD(Advised, "Movement ends with a word on empty posts and on units in the open") {
  marker("strongpoint", "0505", garrison);
  marker("assault-base", "0605", besieger);
  add("reserve", legion, "0305");
  go_to(garrison, Phase::Move);
  CHECK(reminders() == Reminders{{"0505 has no infantry, and the enemy is at its wire.", hex("0505")},
                                 {"reserve will be left in the open, under the enemy's guns.", hex("0305")}});
  act(verb::move, "reserve", "0505");
  CHECK(reminders().empty());
}

TEST_CASE_METHOD(Advised, "The besieger is reminded of an assault only if he moved up for it") {
  post("0905");
  go_to(besieger, Phase::Move);
  act(verb::move, "a", "1005");
  go_to(besieger, Phase::Assault);
  CHECK(reminders() == Reminders{{"Units have moved up to 0905, but have not assaulted it.", hex("0905")}});
  go_to(besieger, Phase::Assault, 2);
  CHECK(reminders().empty());
}

TEST_CASE_METHOD(Advised, "A sortie shows its odds") {
  add("post", legion, "0505");
  marker("trench", "0705", besieger, 2);
  go_to(garrison, Phase::Assault);
  act(verb::sortie, "", "0705");
  // Morale 4 less level 2.
  const std::vector<ResultOdds> odds = preview().odds;
  REQUIRE(odds.size() == 3);
  CHECK((odds[0].code == "1-2" && odds[1].code == "3-5" && odds[2].code == "6"));
  CHECK((odds[0].probability == 2.0 / 6 && odds[1].probability == 0.5 && odds[2].probability == 1.0 / 6));
}

TEST_CASE_METHOD(Advised, "An assault says when it would do better without its tired units") {
  add("b", battalion, "0605");
  add("one", paratroops, "0505");
  add("two", paratroops, "0505");
  add("worn", auxiliaries, "0505").fields["tired"] = "yes";
  scenario.options["tired-shift"] = "-2";
  go_to(garrison, Phase::Assault);
  act(verb::target, "", "0605");
  // 9 against 9 is 1-1, and 8 is 2-3; morale gives a column.
  CHECK(column() == "2-3");
  CHECK(preview().note.starts_with("Without the tired units it would be 1-1."));
  act(verb::toggle, "worn");
  CHECK(column() == "1-1");
  CHECK_FALSE(preview().note.starts_with("Without"));
}

TEST_CASE_METHOD(Advised, "The defender is told the odds of the close combat, and why his guns are silent") {
  add("post", legion, "0905");
  add("paras", paratroops, "0905");
  add("b", battalion, "1005");
  add("guns", {garrison, 1, {{"arm", "guns"}, {"fire", "4"}, {"range", "2"}}}, "0205");
  go_to(besieger, Phase::Assault);
  assault(besieger, "0905");
  // 9 against 7 is 1-1, less a column for morale.
  CHECK(preview().note.starts_with("No gun is in range. Unless this fire tells, they close at 2-3."));
}

TEST_CASE_METHOD(Advised, "An advance that would empty a strongpoint says so") {
  post("0505", paratroops);
  add("gunners", flak, "0605");
  go_to(garrison, Phase::Assault);
  assault(garrison, "0605");
  if (rolling().empty()) act(verb::commit);
  while (!rolling().empty()) roll({6});
  const auto prompt = [this] { return match().scenes()[garrison].situation.prompt; };
  CHECK(prompt() == "0605 is clear. Pick who advances into it. As picked, 0505 is left with no infantry.");
}

TEST_CASE_METHOD(Advised, "A track counts the strongpoints that have fallen, and those that must") {
  for (const char* label : {"0301", "0501", "0701"}) marker("strongpoint", label, garrison);
  marker("strongpoint", "0901", besieger);
  const std::vector<Track> tracks = match().scenes()[garrison].situation.tracks;
  const auto fallen = std::ranges::find(tracks, "Strongpoints fallen", &Track::name);
  REQUIRE(fallen != tracks.end());
  // Three quarters of five, rounded up.
  CHECK(fallen->value == "1; the camp falls at 4");
}
