#include "rules/vicinity.hpp"

#include <numeric>

#include "engine/random.hpp"
#include "rules/nearest.hpp"
#include "support/catch.hpp"

using namespace setpiece;

TEST_CASE("A vicinity leaves out nobody who is near, and keeps the order of the list") {
  const Grid grid{90, 70};
  Rng rng{.seed = 1};
  const auto anywhere = [&] { return Hex{rng.below(grid.columns), rng.below(grid.rows)}; };
  std::vector<Hex> places(400);
  std::ranges::generate(places, anywhere);
  places.front() = nowhere;
  std::vector<int> all(places.size());
  std::iota(all.begin(), all.end(), 0);
  std::vector<int> some = all;
  rng.shuffle(some);
  some.resize(150);

  const auto vicinity = Vicinity<int>::on(grid);
  REQUIRE(vicinity != nullptr);
  const auto inside = [&](int id, HexRect area) { return area.contains(places[id]); };
  for (int question = 0; question < 600; ++question) {
    const Hex hex = question == 0 ? nowhere : anywhere();
    const int radius = question % 30;
    const auto within = [&](std::vector<int> ids) {
      std::erase_if(ids, [&](int id) { return grid.distance(places[id], hex) > radius; });
      return ids;
    };
    for (const std::vector<int>* list : {&all, &some})
      REQUIRE(within(vicinity->round(*list, hex, radius, inside)) == within(*list));
  }
  CHECK(vicinity->round(all, {45, 35}, 1, inside).size() < all.size() / 4);
}

TEST_CASE("the nearest of many hexes is the first that a plain search finds") {
  const Grid grid{30, 20, GENERATE(Orientation::Flat, Orientation::Pointy)};
  const int count = GENERATE(1, 2, 9, 200);
  Rng rng{.seed = 5};
  std::vector<Hex> hexes(count);
  for (Hex& hex : hexes) hex = {rng.below(grid.columns), rng.below(grid.rows)};
  const Nearest nearest(grid, hexes);
  for (std::size_t at = 0; at < grid.size(); ++at) {
    const Hex from = grid.hex(at);
    REQUIRE(nearest.to(from) ==
            std::ranges::min(hexes, {}, [&](Hex hex) { return grid.distance(from, hex); }));
  }
}
