#include "client/play/summary.hpp"

#include <set>

#include "client/fixture.hpp"
#include "client/play/hindsight.hpp"
#include "study/games.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

using namespace setpiece;
using namespace setpiece::client;
using namespace setpiece::test;

namespace {

/// A journal written by hand, as red sees it. Red holds the fort "Anne" in 0404, and it is blue's turn.
struct Tale {
  Tale() {
    first.situation.active = blue;
    first.counters = {{.handle = Handle{0}, .side = red, .hex = hex_at("0404"), .face = {.label = "1st"}}};
    first.markers = {{MarkerLook::Fort, hex_at("0404"), red, 0, "Anne"}};
    now = written = first;
  }
  void step(std::vector<Event> events = {}) {
    Entry& entry = entries.emplace_back(Entry{.events = std::move(events)});
    entry.changes[red] = SceneChange::between(std::exchange(written, now), now);
  }
  void fight(bool fire, int red_steps, int blue_steps) {
    now.situation.target = hex_at("0404");
    now.situation.arrows = {{hex_at("0405"), hex_at("0404"), fire}};
    step();
    now.situation.target = nowhere;
    now.situation.arrows.clear();
    now.situation.tallies[red].steps_lost += red_steps;
    now.situation.tallies[blue].steps_lost += blue_steps;
  }
  [[nodiscard]] std::vector<std::string> told() const {
    std::vector<std::string> texts;
    for (const SummaryLine& line : summarise(*scenario, red, first, entries)) texts.push_back(line.text);
    return texts;
  }

  std::shared_ptr<const Scenario> scenario = skirmish_scenario({{red, "0404"}, {blue, "0808"}});
  Scene first;
  Scene written;
  Scene now;
  std::vector<Entry> entries;
};

const Event roll{"A roll", hex_at("0404"), "", Event::Fought{}};

}  // namespace

TEST_CASE("A summary puts the loss of a place first, and gives each assault its own losses") {
  Tale tale;
  tale.fight(true, 1, 0);
  tale.step({roll});
  tale.fight(false, 0, 2);
  tale.step({roll});
  tale.fight(false, 1, 1);
  tale.now.counters.clear();
  tale.now.markers[0].side = blue;
  tale.now.situation.tallies[red].units_lost = {"1st"};
  tale.step({roll});
  CHECK(tale.told() == std::vector<std::string>{"Anne has fallen, costing you 1 step and them 1.",
                                                "Enemy assault on Anne failed, costing them 2 steps.",
                                                "Enemy fire on Anne took 1 step.",
                                                "You lost 2 steps in all, and with them 1st.",
                                                "The enemy lost 3 steps in all."});
}

TEST_CASE("Defensive fire is a part of the assault that it answers") {
  Tale tale;
  Situation& now = tale.now.situation;
  now.target = hex_at("0404");
  now.arrows = {{hex_at("0405"), hex_at("0404"), false}};
  tale.step();
  now.target = hex_at("0405");
  now.arrows.push_back({hex_at("0404"), hex_at("0405"), true});
  tale.step();
  now.target = hex_at("0404");
  now.arrows.pop_back();
  now.tallies[blue].steps_lost = 1;
  tale.step({roll});
  tale.fight(false, 0, 1);
  tale.step({roll});
  CHECK(tale.told() == std::vector<std::string>{"Enemy assault on Anne failed, costing them 2 steps.",
                                                "The enemy lost 2 steps in all."});
}

TEST_CASE("In a real siege, a summary tells of assaults only on hexes that were assaulted") {
  Faults faults;
  const auto scenario = std::make_shared<const Scenario>(
      load_scenario(source_dir() / "maps/beatrice.xml", catalogue(), faults));
  int assaults = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const study::Series series(*find_rules(catalogue(), "siege"),
                               {.scenario = scenario, .first_seed = seed, .games = 1});
    const Match match = series.with_journal(1);
    std::set<Hex> assaulted;
    for (const Entry& entry : match.journal())
      for (const Event& event : entry.events)
        if (event.rule == "6.1") assaulted.insert(event.hex);
    for (const SummaryLine& line : summarise(*scenario, Side::Second, Scene{}, match.journal())) {
      if (line.text.find("assault on") == std::string::npos) continue;
      INFO("seed " << seed << ": " << line.text);
      ++assaults;
      CHECK(assaulted.contains(line.hex));
    }
  }
  CHECK(assaults > 10);
}

TEST_CASE("A summary tells of digging and general news, and of nothing that the side could not see") {
  Tale tale;
  tale.step({{"A secret", nowhere, "", {}, {blue}},
             {"It creeps", hex_at("0807"), "", Event::Moved{Handle{1}}, {blue}}});
  tale.fight(false, 0, 0);
  tale.step();
  CHECK(tale.told().empty());

  tale.now.markers.push_back({MarkerLook::Trench, hex_at("0406"), blue, 1});
  tale.now.markers.push_back({MarkerLook::JumpOff, hex_at("0405"), blue, 1});
  tale.step({{"It rains"}});
  CHECK(tale.told() == std::vector<std::string>{"Enemy trenches grew by 2 hexes.",
                                                "Enemy trenches have reached Anne.", "It rains"});
}

TEST_CASE("A game is set beside history by dates and by men") {
  using namespace std::chrono;
  Scenario scenario = *skirmish_scenario({{red, "0101"}, {blue, "0808"}});
  scenario.calendar.start = local_days{1954y / March / 13} + 17h;
  scenario.calendar.turn_length = 84h;
  scenario.history.falls = {{"Cairn", blue, local_days{1954y / March / 30} + 19h}};
  scenario.history.tolls = {{red, 8495, 10672, 70}};
  Ledger ledger = Ledger::opening(scenario);
  CHECK(compare_falls(scenario, ledger).at(0).game == "Did not fall");

  ledger.clock = 21 * 24 * 60;
  ledger.enter(scenario, hex_at("0404"), blue);
  ledger.steps_lost[red] = 100;
  CHECK(compare_falls(scenario, ledger).at(0).history == "30 March");
  CHECK(compare_falls(scenario, ledger).at(0).game == "3 April, 4 days later");
  CHECK(compare_tolls(scenario, ledger).at(0).history == "8,495–10,672");
  CHECK(compare_tolls(scenario, ledger).at(0).game == "About 7,000");
}

TEST_CASE("A summary names each fort that the side's own trenches reach, once") {
  Tale tale;
  tale.first.markers.push_back({MarkerLook::Fort, hex_at("0606"), blue, 0, "Bess"});
  tale.first.markers.push_back({MarkerLook::Fort, hex_at("0608"), blue, 0, "Cleo"});
  tale.first.markers.push_back({MarkerLook::JumpOff, hex_at("0605"), red, 1});
  tale.now = tale.written = tale.first;
  tale.now.markers.push_back({MarkerLook::JumpOff, hex_at("0607"), red, 1});
  tale.step();
  CHECK(tale.told() ==
        std::vector<std::string>{"Your trenches grew by 1 hex.", "Your trenches have reached Cleo."});
}

TEST_CASE("Under command dice, a fight is credited with the losses and the retreat that follow it") {
  Tale tale;
  tale.first.situation.tray.resize(1);
  tale.first.markers.clear();
  tale.first.counters[0].face.bases = 7;
  tale.first.counters[0].name = "1st section";
  tale.first.counters.push_back(
      {.handle = Handle{1}, .side = blue, .face = {.label = "MG"}, .waiting = true});
  tale.now = tale.written = tale.first;
  tale.now.counters[1].waiting = false;
  tale.now.counters[1].hex = hex_at("0808");
  for (const bool fire : {true, false}) {
    tale.fight(fire, 0, 0);
    tale.step({roll});
    tale.now.situation.tallies[red].steps_lost += fire ? 2 : 3;
    tale.step();
  }
  tale.now.counters[0].hex = hex_at("0402");
  tale.step();
  tale.step({{"The next phase", nowhere, "", Event::Heading{}}});
  ++tale.now.situation.tallies[red].steps_lost;
  tale.step();
  CHECK(tale.told() == std::vector<std::string>{"Enemy assault on 1st section won, costing you 3 steps.",
                                                "Enemy fire on 1st section took 2 steps.",
                                                "You lost 6 steps in all.", "The enemy deployed: MG."});
}
