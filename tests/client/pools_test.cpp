// Pools of dice and counters that split, in journals written by hand.
#include "client/fixture.hpp"
#include "client/play/shares.hpp"
#include "client/play/summary.hpp"
#include "formats/scene_words.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::client;
using namespace setpiece::test;

namespace {

constexpr Handle rifles{0};
constexpr Handle machine_gun{1};
constexpr Handle first_group{60000};
constexpr Handle second_group{60001};

SceneCounter group(Handle handle, const char* hex, std::vector<Share> shares, Side side = red) {
  SceneCounter counter{.handle = handle, .side = side, .hex = hex_at(hex), .shares = std::move(shares)};
  for (const Share& share : counter.shares) counter.face.bases += share.steps;
  return counter;
}

Event thrown(const char* name, Side side, int need, std::vector<int> faces, bool again = false) {
  const Pool pool{name, side, static_cast<int>(faces.size()), need};
  return {name, nowhere, "", Event::Thrown{pool, {std::move(faces)}, again}};
}

Event fought(Side side) {
  const CombatSheet sheet{
      .side = side, .odds = {{"1", "", 0.25, 100}, {"0", "", 0.75, 0}}, .pools = {Pool{}}};
  return {"A base is lost", hex_at("0401"), "", Event::Fought{.sheet = sheet}};
}

/// Steps of the computer's, which is blue, as red sees them.
struct Script {
  void step(std::vector<Event> events = {}) {
    Entry& entry =
        record.journal.emplace_back(Entry{.input = Entry::Acted{blue}, .events = std::move(events)});
    entry.changes[red] = SceneChange::between(std::exchange(written, now), now);
  }
  void aim(const char* hex) {
    now.situation.target = hex_at(hex);
    step();
  }
  /// A last step keeps the match's own scene from replacing the script's.
  Match finish() {
    step({{"Later"}});
    step({{"Later still"}});
    return {start.rules(), record};
  }

  Match start = ambush(Mode::Solo);
  MatchRecord record = start.record();
  Scene now = start.scenes()[red];
  Scene written = now;
  Playback playback{start, red};
};

}  // namespace

TEST_CASE("A combat's throws lie together, and a re-roll replaces the first") {
  Script script;
  script.step({thrown("Action points", blue, 0, {4})});
  script.aim("0401");
  script.step({thrown("To hit", blue, 5, {1, 2, 5})});
  script.step({thrown("To hit", blue, 5, {6, 5, 2}, true)});
  script.step({thrown("Saves", red, 4, {4})});
  script.step({thrown("Saves", red, 4, {3}), fought(blue)});
  const Match match = script.finish();

  for (const bool watched : {true, false}) {
    Playback playback = watched ? script.playback : Playback(match, red);
    playback.play(match, at_once);
    const std::vector<Throw>& throws = playback.combat()->throws;
    REQUIRE(throws.size() == 2);
    CHECK(throws[0].score() == 2);
    CHECK(throws[0].replaced == Roll{{1, 2, 5}});
    CHECK(throws[1].roll == Roll{{4, 3}});
    CHECK_FALSE(playback.tray());
    CHECK(playback.log().size() == 8);
  }
}

TEST_CASE("A pool is kept from the log until it has come to rest") {
  Script script;
  script.aim("0401");
  script.step({thrown("To hit", blue, 5, {1, 2, 5})});
  const Match match = script.finish();
  script.playback.play(match, 0.1);
  CHECK(script.playback.tray()->rolling);
  CHECK(script.playback.log().empty());
  script.playback.play(match, 0.3);
  CHECK_FALSE(script.playback.tray()->rolling);
  CHECK(script.playback.log().size() == 1);
}

TEST_CASE("Outside combat each throw stands alone, and takes only a moment") {
  Script script;
  for (int face = 1; face <= 6; ++face) script.step({thrown("Action points", blue, 0, {face, 1})});
  const Match match = script.finish();
  script.playback.play(match, 1);
  REQUIRE(script.playback.tray()->throws.size() == 1);
  CHECK(script.playback.tray()->throws[0].score() == 7);
}

TEST_CASE("A party slides even if it is in no scene") {
  Script script;
  script.now.counters = {group(first_group, "0101", {{rifles, 3}}),
                         group(second_group, "0102", {{rifles, 1}})};
  script.step();
  script.now.counters = {group(first_group, "0101", {{rifles, 1}}),
                         group(second_group, "0102", {{rifles, 3}})};
  const Handle party{60002};
  script.step({{"", hex_at("0102"), "", Event::Moved{party, {hex_at("0101"), hex_at("0102")}}}});
  const Match match = script.finish();
  script.playback.play(match, 0.1);
  Scene scene = script.playback.scenes()[red];
  script.playback.add_stand_ins(scene);
  REQUIRE(scene.find(party) != nullptr);
  CHECK(scene.find(second_group)->face.bases == 1);
  CHECK(script.playback.slides().at(0).unit == party);
}

TEST_CASE("Units are found through the counters that they have shares in") {
  const Scene scene{.counters = {group(first_group, "0101", {{rifles, 1}, {machine_gun, 1}}),
                                 group(second_group, "0102", {{rifles, 3}})}};
  CHECK(main_counter(scene, rifles)->handle == second_group);
  CHECK(main_counter(scene, Handle{2}) == nullptr);
  CHECK(units_in(scene, std::vector{second_group, first_group}) == std::vector{rifles, machine_gun});
  CHECK(counters_with(scene, std::vector{rifles}) == std::vector{first_group, second_group});
  const Orders orders{{machine_gun, Stance::Hold}};
  CHECK(order_of(orders, scene.counters[0]) == orders.data());
  CHECK(order_of(orders, scene.counters[1]) == nullptr);
}

TEST_CASE("A summary counts bases, credits fire in the enemy's turn, and takes no split for an arrival") {
  Script script;
  script.now.situation.active = blue;
  script.now.counters = {group(first_group, "0101", {{rifles, 3}})};
  const Scene before = script.written = script.now;
  script.aim("0303");
  script.now.situation.target = nowhere;
  script.now.situation.tallies[blue].steps_lost = 2;
  script.now.counters = {group(first_group, "0101", {{rifles, 2}}),
                         group(second_group, "0102", {{rifles, 1}})};
  script.step({fought(red)});
  std::vector<std::string> told;
  for (const SummaryLine& line :
       summarise(*script.start.scenario(), red, before, std::span(script.record.journal).last(2)))
    told.push_back(line.text);
  CHECK(told ==
        std::vector<std::string>{"Your fire on 1 hex took 2 bases.", "The enemy lost 2 bases in all."});
}

TEST_CASE("Luck counts every die of a pool for the side that threw it") {
  const std::vector<Entry> journal{
      {.events = {thrown("To hit", blue, 5, {6, 5, 1}), thrown("Saves", red, 4, {1, 4}), fought(blue)}}};
  const PerSide<Luck> found = luck(journal);
  CHECK(found[blue].mean_die == Approx(4));
  CHECK(found[red].mean_die == Approx(2.5));
  CHECK(found[blue].rolls == 1);
  CHECK(found[blue].worth - found[blue].expected_worth == Approx(0.75));
}

TEST_CASE("An open-ended battle does not say which turn is the last") {
  CHECK(turn_text({.turn = 3}, 21) == "turn 3 of 21");
  CHECK(turn_text({.turn = 3, .open_ended = true}, 21) == "turn 3");
}
