// The siege's own search and its remembered spots, held to the plain ones on random ground.
#include "rules/siege/flood.hpp"

#include "engine/random.hpp"
#include "field.hpp"
#include "rules/siege/movement.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::siege;

namespace {

template <class Items>
const auto& any_of(const Items& items, Rng& rng) {
  return items[rng.below(static_cast<int>(items.size()))];
}

std::shared_ptr<const Scenario> rough_ground(Scenario scenario, Rng& rng) {
  Board board(Grid{.columns = 5 + rng.below(10),
                   .rows = 5 + rng.below(10),
                   .orientation = static_cast<Orientation>(rng.below(2)),
                   .stagger = static_cast<Stagger>(rng.below(2))});
  board.terrain_kinds = scenario.board.terrain_kinds;
  board.feature_kinds = scenario.board.feature_kinds;
  const int terrains = 1 + rng.below(static_cast<int>(board.terrain_kinds.size()));
  for (std::size_t i = 0; i < board.grid().size(); ++i) {
    const Hex hex = board.grid().hex(i);
    board.set_terrain(hex, rng.below(12) == 0 ? off_map : static_cast<TerrainId>(rng.below(terrains)));
    if (rng.below(3) == 0)
      board.set_feature({hex, any_of(directions, rng)},
                        static_cast<FeatureId>(rng.below(static_cast<int>(board.feature_kinds.size()))));
  }
  scenario.window = HexRect{{rng.below(2), rng.below(2)},
                            {board.grid().columns - 1 - rng.below(2), board.grid().rows - 1 - rng.below(2)}};
  scenario.board = board;
  return std::make_shared<const Scenario>(std::move(scenario));
}

}  // namespace

TEST_CASE("A flood finds the ways that the board's search finds, with or without an aim") {
  Rng rng{.seed = GENERATE(range<std::uint64_t>(1, 61))};
  const Setup setup(rough_ground(test::Battlefield().scenario, rng));
  const Chart& chart = *setup.chart();
  const std::vector<Hex> hexes = setup.hexes();
  const Hex start = any_of(hexes, rng);
  const Arm arm = rng.below(2) == 0 ? Arm::Infantry : Arm::Tanks;
  const int budget = rng.below(3) == 0 ? unlimited : 1 + rng.below(24);
  const auto cost = [&](Tile from, Direction direction, Tile) { return chart.cost(from, direction, arm); };

  const Reach expected = reach(setup.board(), {&start, 1}, budget, [&](Hex from, Direction direction, Hex) {
    return setup.passage(from, direction, arm).cost;
  });
  Flood whole(chart, start, budget);
  whole.run(cost, everything);
  CHECK(whole.reach() == expected);

  for (const Hex aim : hexes) {
    Flood aimed(chart, start, budget, aim);
    aimed.run(cost, until(aim, only_ties));
    REQUIRE(aimed.route_to(aim).value_or(Route{}).path == expected.path_to(aim));
  }
}

TEST_CASE("A front shows the position that it was made from, whatever came before or after it") {
  test::Battlefield field;
  for (const char* id : {"a", "b", "c"}) field.add(id, test::battalion, "0101");
  field.add("post", test::legion, "0505");
  const Setup setup(std::make_shared<const Scenario>(field.scenario));
  const std::vector<Hex> hexes = setup.hexes();
  Rng rng{.seed = 1};
  const auto scattered = [&] {
    State state;
    for (std::size_t i = 0; i < setup.types.size(); ++i)
      state.units.push_back(rng.below(5) == 0 ? Unit{}
                                              : Unit{.place = Place::Map, .hex = any_of(hexes, rng)});
    if (rng.below(2) == 0) state.works.add({.hex = any_of(hexes, rng), .side = test::garrison});
    return state;
  };
  for (int round = 0; round < 30; ++round) {
    const State state = scattered();
    const Position at(setup, state);
    const Front front(at, test::garrison);
    const State other = scattered();
    const Position elsewhere(setup, other);
    const Front later(elsewhere, test::garrison);
    for (const Hex hex : hexes) {
      REQUIRE(front.spot(hex).friends == at.count_at(hex, test::garrison));
      REQUIRE(front.has_enemy(hex) == (at.count_at(hex, test::besieger) > 0));
      REQUIRE(front.beside_enemy(hex) == at.beside(test::besieger, hex));
      REQUIRE(front.spot(hex).own_work() == at.holds(test::garrison, hex));
    }
  }
}
