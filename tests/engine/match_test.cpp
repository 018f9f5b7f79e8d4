#include "engine/match.hpp"

#include "support/catch.hpp"
#include "support/skirmish.hpp"

using namespace setpiece;
using namespace setpiece::test;

namespace {

constexpr Side red = Side::First;
constexpr Side blue = Side::Second;
constexpr Handle first{0};

Hex hex(const char* label) {
  return *Grid{8, 8}.parse(label);
}

Match skirmish(const std::vector<SkirmishUnit>& units, std::uint64_t seed = 1) {
  return {skirmish_rules(), skirmish_scenario(units), seed};
}

void play(Match& match, Side side, const Action& action) {
  REQUIRE_FALSE(match.act(side, action));
}

SceneCounter counter(const Match& match, Handle handle) {
  return *match.scenes()[red].find(handle);
}

/// Red walks from 0101 towards 0104, and at 0102 comes under the eye of a hidden section.
Match ambush() {
  Match match = skirmish({{red, "0101"}, {blue, "0303", "nw", true}});
  play(match, red, {skirmish_move, first, hex("0104")});
  return match;
}

}  // namespace

TEST_CASE("The waiting side reacts in mid-move, and the move then goes on") {
  Match match = ambush();
  CHECK(match.pending() == Pending(Decide{blue}));
  CHECK(counter(match, first).hex == hex("0102"));
  CHECK(match.scenes()[red].find(Handle{1}) == nullptr);
  CHECK(match.act(red, {skirmish_end})->why == "It is the other side's decision.");

  play(match, blue, {skirmish_fire});
  CHECK(match.scenes()[red].find(Handle{1}) != nullptr);
  REQUIRE_FALSE(match.roll(Roll{{1, 2, 5}}));
  play(match, blue, {skirmish_keep});
  CHECK(counter(match, first).hex == hex("0104"));
  CHECK(counter(match, first).face.steps == 1);
}

TEST_CASE("A re-roll replaces the first roll and stands") {
  Match match = ambush();
  play(match, blue, {skirmish_fire});
  REQUIRE_FALSE(match.roll(Roll{{5, 1, 1}}));
  play(match, blue, {skirmish_reroll});
  REQUIRE_FALSE(match.roll(Roll{{4, 4, 4}}));
  CHECK(match.pending() == Pending(Decide{red}));
  CHECK(counter(match, first).face.steps == 2);
}

TEST_CASE("Facing decides who may react") {
  Match match = skirmish({{red, "0101"}, {blue, "0303", "se"}});
  play(match, red, {skirmish_move, first, hex("0103")});
  CHECK(match.pending() == Pending(Decide{red}));
  play(match, red, {skirmish_end});
  play(match, blue, {skirmish_face, Handle{1}, nowhere, Grid{}.parse_facing("nw")});
  play(match, blue, {skirmish_end});
  play(match, red, {skirmish_move, first, hex("0102")});
  CHECK(match.pending() == Pending(Decide{blue}));
}

TEST_CASE("Typed dice must be the dice asked for") {
  Match match = ambush();
  CHECK(match.roll(Roll{{1, 2, 3}})->why == "No roll is wanted now.");
  play(match, blue, {skirmish_fire});
  CHECK(match.roll(Roll{{1, 2}})->why == "This roll takes 3 dice.");
  CHECK(match.roll(Roll{{1, 2, 7}})->why == "A die shows a number from 1 to 6.");
  CHECK(std::holds_alternative<Chance>(match.pending()));
}

TEST_CASE("A move preview is the same with or without an unseen enemy in the way") {
  Match near = skirmish({{red, "0101"}, {blue, "0103", "s", true}});
  const Match beside = skirmish({{red, "0101"}, {blue, "0203", "s", true}});
  const Match far = skirmish({{red, "0101"}, {blue, "0808", "s", true}});
  CHECK(near.view(red).reach(first) == far.view(red).reach(first));
  CHECK(beside.view(red).reach(first) == far.view(red).reach(first));
  CHECK(near.view(red).options() == far.view(red).options());

  // Meeting it is a result, not a refusal.
  play(near, red, {skirmish_move, first, hex("0104")});
  CHECK(counter(near, first).hex == hex("0102"));
  CHECK(counter(near, Handle{1}).hex == hex("0103"));
  CHECK(near.undo(red));
}

TEST_CASE("Two undos and a redo leave the game and its record in step") {
  // The other sections have scouted the ground, so these moves reveal nothing.
  Match match =
      skirmish({{red, "0101"}, {red, "0302"}, {red, "0304"}, {red, "0105"}, {red, "0202"}, {blue, "0808"}});
  play(match, red, {skirmish_move, first, hex("0102")});
  play(match, red, {skirmish_move, first, hex("0103")});
  REQUIRE_FALSE(match.undo(red));
  REQUIRE_FALSE(match.undo(red));
  CHECK(match.undo(red)->why == "Nothing has been done yet.");
  REQUIRE_FALSE(match.redo(red));

  const Match replayed = verify(skirmish_rules(), match.record());
  for (const Match* each : {&std::as_const(match), &replayed}) {
    CHECK(counter(*each, first).hex == hex("0102"));
    CHECK(counter(*each, first).details == "1 points spent");
  }
  CHECK(match.journal() == replayed.journal());

  play(match, red, {skirmish_move, first, hex("0101")});
  CHECK_FALSE(match.can_redo(red));
}

TEST_CASE("Undo stops at a discovery, a roll and the other side's decision") {
  SECTION("even empty ground is a discovery") {
    Match match = skirmish({{red, "0101"}, {blue, "0808"}});
    play(match, red, {skirmish_move, first, hex("0102")});
    CHECK(match.undo(red)->why == "That revealed something, and what has been seen cannot be unseen.");
  }
  SECTION("a roll") {
    Match match = ambush();
    play(match, blue, {skirmish_fire});
    match.roll();
    CHECK(match.undo(blue)->why == "The dice have been rolled since then.");
  }
  SECTION("the other side") {
    Match match = skirmish({{red, "0101"}, {blue, "0808"}});
    play(match, red, {skirmish_end});
    CHECK(match.undo(red));
    CHECK(match.undo(blue));
    play(match, blue, {skirmish_end});
    CHECK(match.undo(red));
  }
}

TEST_CASE("Verifying finds a changed roll, action, position or revision") {
  Match match = ambush();
  play(match, blue, {skirmish_fire});
  match.roll();
  MatchRecord record = match.record();
  REQUIRE(verify(skirmish_rules(), record).digest() == match.digest());

  const char* expected = "";
  SECTION("roll") {
    int& face = std::get<Entry::Rolled>(record.journal.back().input).roll.faces[0];
    face = face % 6 + 1;
    expected = "The seed gives";
  }
  SECTION("action") {
    std::get<Entry::Acted>(record.journal[1].input).hex = hex("0808");
    expected = "Too far";
  }
  SECTION("position") {
    record.state.set("turn", 2);
    expected = "saved position";
  }
  SECTION("revision") {
    record.revision = 99;
    expected = "cannot be verified";
  }
  CHECK_THROWS_WITH(verify(skirmish_rules(), record),
                    Catch::Matchers::Predicate<std::string>(
                        [&](const std::string& text) { return text.find(expected) != std::string::npos; }));
}

TEST_CASE("A game given a new seed still verifies") {
  Match match = ambush();
  play(match, blue, {skirmish_fire});
  match.roll();
  match.reseed(77);
  play(match, blue, {skirmish_reroll});
  match.roll();
  CHECK(verify(skirmish_rules(), match.record()).digest() == match.digest());
}

TEST_CASE("Luck compares what was rolled with what could have been") {
  const CombatSheet sheet{.side = blue, .odds = {{"hit", "", 0.25, 200}, {"miss", "", 0.75, 0}}};
  const std::vector<Entry> journal{{.events = {{.detail = Event::Fought{sheet, {{6}}, 0, 0}},
                                               {.detail = Event::Fought{sheet, {{1}}, 0, 1}}}}};
  const Luck found = luck(journal)[blue];
  CHECK(found.rolls == 2);
  CHECK(found.mean_die == Approx(3.5));
  CHECK(found.worth == Approx(2));
  CHECK(found.expected_worth == Approx(1));
  CHECK(found.deviation * found.deviation == Approx(2 * 4 * 0.25 * 0.75));
  CHECK(luck(journal)[red].rolls == 0);
}
