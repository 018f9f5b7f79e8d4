#include "ai/player.hpp"
#include "client/fixture.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::client;
using namespace setpiece::test;

TEST_CASE("A hidden enemy is shown only to someone who plays both sides or watches") {
  CHECK(Tabletop(ambush(Mode::Solo)).scene().counters.size() == 1);
  CHECK(Tabletop(ambush(Mode::BothSides)).scene().counters.size() == 2);
  CHECK(Tabletop(ambush(Mode::Watching)).scene().counters.size() == 2);
}

TEST_CASE("The curtain falls whenever the decision passes, even for a reaction, and shows nothing") {
  Tabletop tabletop(ambush(Mode::Curtain));
  CHECK(tabletop.waiting() == Waiting::Curtain);
  tabletop.lift_curtain();
  CHECK(tabletop.scene().counters.size() == 1);

  REQUIRE_FALSE(tabletop.act(move(0, "0402")));
  CHECK_FALSE(tabletop.offer().confirm);
  settle(tabletop);
  CHECK(tabletop.waiting() == Waiting::Curtain);
  CHECK(tabletop.viewer() == blue);
  CHECK(tabletop.scene() == Scene{});
  CHECK_FALSE(tabletop.view());
  CHECK(tabletop.act(Action{skirmish_fire}));

  tabletop.lift_curtain();
  CHECK(tabletop.playback().slides().size() == 1);
  settle(tabletop);
  CHECK(tabletop.offer().confirm->label == "Fire");
  REQUIRE_FALSE(tabletop.act(Action{skirmish_hold}));
  settle(tabletop);
  CHECK(tabletop.waiting() == Waiting::Curtain);
  tabletop.lift_curtain();
  CHECK(tabletop.scene().counters.size() == 1);
}

TEST_CASE("Two people who see the same things need no curtain") {
  Tabletop tabletop(skirmish(Mode::Curtain, {{red, "0401"}, {blue, "0404"}}));
  REQUIRE_FALSE(tabletop.act(move(0, "0402")));
  settle(tabletop);
  REQUIRE(tabletop.waiting() == Waiting::Decision);
  CHECK(tabletop.viewer() == blue);
  CHECK(tabletop.offer().confirm->label == "Fire");
}

TEST_CASE("A watched game is the one that the command line plays") {
  Match plain = ambush(Mode::Watching);
  while (!std::holds_alternative<Outcome>(plain.pending())) ai::play_step(plain);
  Tabletop tabletop(ambush(Mode::Watching));
  settle(tabletop);
  CHECK(tabletop.waiting() == Waiting::Over);
  CHECK(tabletop.match().digest() == plain.digest());
  CHECK(tabletop.match().seat(blue) == plain.seat(blue));
}

TEST_CASE("A pause stops a watched game, and a skip takes it to the next turn") {
  Tabletop tabletop(ambush(Mode::Watching));
  tabletop.set_paused(true);
  tabletop.advance(100);
  CHECK(tabletop.match().journal().size() == 1);
  tabletop.skip();
  while (tabletop.waiting() == Waiting::Play) tabletop.advance(0);
  CHECK(tabletop.waiting() == Waiting::Paused);
  CHECK(tabletop.scene().situation.turn == 2);
}

TEST_CASE("A skip needs no time, and ends at the player's decision") {
  Tabletop tabletop(skirmish(Mode::Solo, {{red, "0101"}, {blue, "0808"}, {blue, "0608"}}));
  REQUIRE_FALSE(tabletop.act(Action{skirmish_end}));
  CHECK(tabletop.busy());
  tabletop.skip();
  while (tabletop.waiting() == Waiting::Play) tabletop.advance(0);
  CHECK(tabletop.waiting() == Waiting::Decision);
  CHECK_FALSE(tabletop.skipping());
}

TEST_CASE("Own dice are waited for") {
  Tabletop tabletop(ambush(Mode::BothSides, true));
  REQUIRE_FALSE(tabletop.act(move(0, "0402")));
  REQUIRE_FALSE(tabletop.act(Action{skirmish_fire}));
  settle(tabletop);
  CHECK(tabletop.waiting() == Waiting::Dice);
  CHECK(tabletop.roll({{6}}));
  REQUIRE_FALSE(tabletop.roll({{6, 1, 2}}));
  REQUIRE_FALSE(tabletop.act(Action{skirmish_keep}));
  CHECK(tabletop.scene().find(Handle{0})->face.steps == 1);
}

TEST_CASE("Actions taken together are undone and redone together") {
  // Between them these three have scouted all that the two moves come near.
  Tabletop tabletop(skirmish(Mode::Solo, {{red, "0101"}, {red, "0202"}, {red, "0301"}, {blue, "0808"}}));
  const Scene opening = tabletop.scene();
  REQUIRE_FALSE(tabletop.act(Action{skirmish_face, Handle{1}, nowhere, facing_side(Direction{2})}));
  const Scene turned = tabletop.scene();
  REQUIRE_FALSE(tabletop.act(std::vector{move(0, "0102"), move(2, "0201")}));
  const Scene moved = tabletop.scene();
  CHECK(tabletop.playback().log().size() == 2);

  REQUIRE_FALSE(tabletop.undo());
  CHECK(tabletop.scene() == turned);
  CHECK(tabletop.playback().log().empty());
  REQUIRE_FALSE(tabletop.undo());
  CHECK(tabletop.scene() == opening);
  CHECK(tabletop.undo());
  REQUIRE_FALSE(tabletop.redo());
  CHECK(tabletop.scene() == turned);
  REQUIRE_FALSE(tabletop.redo());
  CHECK(tabletop.scene() == moved);
}

TEST_CASE("A computer level that does not exist is bad input") {
  Match match = ambush(Mode::Solo);
  match.seat(blue).player = "genius";
  CHECK_THROWS_AS(Tabletop(std::move(match)), BadInput);
}
