#include "client/fixture.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::client;
using namespace setpiece::test;

namespace {

/// The match with more steps of blue's in its journal, each with these events.
Match with_steps(const Match& match, const std::vector<std::vector<Event>>& steps) {
  MatchRecord record = match.record();
  for (const auto& events : steps) record.journal.push_back({.input = Entry::Acted{blue}, .events = events});
  return {match.rules(), record};
}

const Event shot{"Blue fires", hex_at("0401"), "", Event::Fought{.roll = {{4}}}};
const Event hit{"Red is hit", hex_at("0401"), "", Event::Note{true}};

}  // namespace

TEST_CASE("A result is kept back until the die has come to rest") {
  const Match before = ambush(Mode::Solo);
  const Match after = with_steps(before, {{shot, hit}});
  Playback playback(before, red);
  playback.play(after, 0.1);
  CHECK(playback.combat()->rolling);
  CHECK(playback.focus() == hex_at("0401"));
  CHECK(playback.log().empty());

  playback.play(after, 0.7);
  CHECK_FALSE(playback.combat()->rolling);
  CHECK(playback.log().size() == 2);
  CHECK(playback.combat()->consequences == std::vector<std::string>{"Red is hit"});
  CHECK(playback.caught_up(after));
}

TEST_CASE("There is time to read one result before the next") {
  const Match before = ambush(Mode::Solo);
  const Match after = with_steps(before, {{shot}, {shot}});
  Playback playback(before, red);
  playback.play(after, 1.5);
  CHECK_FALSE(playback.combat()->rolling);
  CHECK(playback.log().size() == 1);
  playback.play(after, at_once);
  CHECK(playback.log().size() == 2);
}

TEST_CASE("What a side is not told is neither logged nor given any time") {
  Event secret{"Blue creeps up", hex_at("0403"), "",
               Event::Moved{Handle{1}, {hex_at("0404"), hex_at("0403")}}};
  secret.audience.only = blue;
  const Match before = ambush(Mode::Solo);
  const Match after = with_steps(before, {{secret}, {}});

  Playback reds(before, red);
  reds.play(after, 0);
  CHECK(reds.caught_up(after));
  CHECK(reds.log().empty());
  CHECK(Playback(after, red).log().empty());

  Playback onlookers(before, std::nullopt);
  onlookers.play(after, 0.15);
  REQUIRE(onlookers.slides().size() == 1);
  CHECK(onlookers.slides().front().progress == Approx(0.5));
}

TEST_CASE("Thirty long moves in a row are shown in under ten seconds") {
  const std::vector<Hex> path(8, hex_at("0404"));
  const Event march{"Blue marches", hex_at("0404"), "", Event::Moved{Handle{1}, path}};
  const Match before = ambush(Mode::Solo);
  const Match after = with_steps(before, std::vector(30, std::vector{march}));
  Playback playback(before, red);
  playback.play(after, 2.5);
  CHECK(playback.log().size() == 3);
  playback.play(after, 7);
  CHECK(playback.caught_up(after));
}

TEST_CASE("A game that is resumed in the middle of a fight still shows its last roll") {
  const Match before = ambush(Mode::Solo);
  for (const bool fighting : {true, false}) {
    MatchRecord record = with_steps(before, {{shot}}).record();
    Scene scene = before.scenes()[red];
    scene.situation.prompt = "Next";
    scene.situation.target = fighting ? hex_at("0401") : nowhere;
    record.journal.back().changes[red] = SceneChange::between(before.scenes()[red], scene);
    const Match resumed(before.rules(), record);
    CHECK(Playback(resumed, red).combat()->ongoing == fighting);
  }
}
