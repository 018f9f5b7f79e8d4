// The quick ways of finding sight, routes and distances give what the plain ways do.
#include "battle.hpp"
#include "rules/corps/doctrine/throng.hpp"
#include "rules/corps/search.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::corps;
using corps::test::Battle;
using corps::test::blue;
using corps::test::red;

namespace {

/// Hills, woods, water and troops by lot, round horse in 1010, foot on the march in 1011, and a leader.
void scatter(Battle& battle, std::uint64_t seed) {
  Rng rng{seed, Stream::Dice};
  battle.place(red, "Horse", "1010", "cavalry");
  battle.place(red, "Foot", "1011", "march");
  battle.place(red, "Leader", "1010", "leader");
  battle.place(blue, "Enemy", "1030");
  const Grid grid = battle.scenario.board.grid();
  for (const Hex hex : grid.within(battle.hex("1010"), 8)) {
    const std::string label = grid.label(hex);
    battle.scenario.board.set_height(hex, rng.below(3) == 0 ? rng.below(3) : 0);
    if (label == "1010" || label == "1011") continue;
    const int lot = rng.below(14);
    if (lot < 3) battle.ground(label, lot == 0 ? "water" : "woods");
    if (lot == 3) battle.place(hex.row < 6 ? blue : red, "U" + label, label);
  }
}

}  // namespace

TEST_CASE("A throng sees what the rules do") {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Battle battle;
    scatter(battle, seed);
    const State state = battle.state();
    const Setup setup(battle.match().scenario());
    const Staff staff(setup, state, red);
    // A leader blocks nobody's sight, so leaving him out changes nothing.
    const Throng throng(staff, battle.id("Leader"), 5);
    const std::vector<Hex> hexes = setup.grid().within(battle.hex("1010"), 5);
    int wrong = 0;
    int clear = 0;
    for (const Hex from : hexes)
      for (const Hex to : hexes) {
        if (from == to) continue;
        wrong += throng.sees(from, to) != staff.sees(from, to) ? 1 : 0;
        clear += throng.sees(from, to) ? 1 : 0;
      }
    CHECK(wrong == 0);
    CHECK(clear > 6 * count(hexes));
  }
}

TEST_CASE("The route to one hex is the one that a search of the whole move finds") {
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Battle battle;
    scatter(battle, seed);
    battle.skip_to(Stop::Moves, red);
    const State state = battle.state();
    const Setup setup(battle.match().scenario());
    const Position at(setup, state);
    for (const char* name : {"Horse", "Foot", "Leader"}) {
      const UnitId id = battle.id(name);
      const Search whole(at, id);
      for (const Reach::Stop& stop : move_reach(at, id).stops) {
        if (!stop.may_end) continue;
        const Route plain = whole.route(whole.best(stop.hex));
        const Route quick = move_route(at, id, stop.hex).value();
        REQUIRE((std::tie(quick.path, quick.facing, quick.spent, quick.free_facings) ==
                 std::tie(plain.path, plain.facing, plain.spent, plain.free_facings)));
      }
    }
  }
}

TEST_CASE("Distances do not depend on the order in which they are asked for") {
  Battle battle;
  scatter(battle, 1);
  const Board& board = battle.scenario.board;
  const Hex goal = battle.hex("1010");
  const auto cost = [&](Hex /*from*/, Direction /*direction*/, Hex to) -> std::optional<int> {
    return board.kind(to).id == "water" ? std::nullopt : std::optional(1 + 3 * board.height(to));
  };
  constexpr int horizon = 25;
  const Reach plain = reach(board, {&goal, 1}, horizon, cost);
  std::vector<Hex> hexes = board.grid().within(goal, 30);
  for (int pass = 0; pass < 2; ++pass) {
    Distances distances(goal, 1, horizon);
    for (const Hex hex : hexes) {
      const Reach::Stop* stop = plain.find(hex);
      REQUIRE(distances.from(board, hex, cost) ==
              (stop != nullptr ? stop->cost : horizon + board.grid().distance(hex, goal)));
    }
    std::ranges::reverse(hexes);
  }
}
