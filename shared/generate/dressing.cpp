// What only some rule sets have ground for. No chance is drawn for a kind that the board lacks.
#include <algorithm>

#include "generate/country.hpp"
#include "generate/noise.hpp"

namespace setpiece::generate {
namespace {

constexpr int hexes_a_gully = 110;

template <class Visit>
void each_hex(const Grid& grid, Visit visit) {
  for (std::size_t at = 0; at < grid.size(); ++at) visit(grid.hex(at));
}

/// Fields round each village, and solid houses at the heart of some.
void farm(Country& country) {
  const std::optional<TerrainId> town = country.terrain({Pattern::Town});
  const std::optional<TerrainId> crops = country.terrain({Pattern::Crops});
  for (const Label& label : country.board.labels) {
    if (label.style != LabelStyle::Place) continue;
    if (town && country.rng.below(3) != 0) country.board.set_terrain(label.hex, *town);
    if (!crops) continue;
    for (const Hex hex : country.grid().within(label.hex, 2)) {
      if (country.looks(hex, Pattern::Plain) &&
          country.rng.below(5) > country.grid().distance(hex, label.hex))
        country.board.set_terrain(hex, *crops);
    }
  }
}

/// Where cactus grows the country is dry, and woods keep to the water.
void parch(Country& country, TerrainId cactus) {
  const Noise drought(country.rng, 4);
  const TerrainId scrub = country.terrain({Pattern::Scrub}).value_or(cactus);
  each_hex(country.grid(), [&](Hex hex) {
    const bool dry_wood = country.looks(hex, Pattern::Trees) && !country.beside(hex, Course::Along);
    if (dry_wood || country.looks(hex, Pattern::Scrub))
      country.board.set_terrain(hex, drought.at(spot_of(country.grid(), hex)) > 0 ? cactus : scrub);
  });
}

/// Of several kinds of trees, the last is taken for the densest, and fills the hearts of woods.
void thicken(Country& country) {
  const std::vector<TerrainKind>& kinds = country.board.terrain_kinds;
  if (std::ranges::count(kinds, Pattern::Trees, &TerrainKind::pattern) < 2) return;
  std::size_t densest = kinds.size() - 1;
  while (kinds[densest].pattern != Pattern::Trees) --densest;
  const auto wooded = [&](Hex hex) { return country.looks(hex, Pattern::Trees); };
  each_hex(country.grid(), [&](Hex hex) {
    if (wooded(hex) && std::ranges::count_if(country.grid().within(hex, 1), wooded) > 5)
      country.board.set_terrain(hex, static_cast<TerrainId>(densest));
  });
}

/// Short, crooked lines over the plain.
void erode(Country& country, TerrainId gully) {
  const Grid& grid = country.grid();
  Rng& rng = country.rng;
  for (std::size_t left = 1 + grid.size() / hexes_a_gully; left > 0; --left) {
    Hex hex = grid.hex(rng.below(static_cast<int>(grid.size())));
    const Direction way = directions[rng.below(6)];
    for (int length = 3 + rng.below(3);
         length > 0 && grid.contains(hex) && country.looks(hex, Pattern::Plain); --length) {
      country.board.set_terrain(hex, gully);
      hex = grid.neighbour(hex, turned(way, rng.below(2)));
    }
  }
}

/// A run of two to four hexsides round a hex, on those that are bare and have other ground beyond.
void fence(Country& country, Hex hex, FeatureId kind) {
  const Direction first = directions[country.rng.below(6)];
  for (int turn = 1 + country.rng.below(3); turn >= 0; --turn) {
    const Hexside side{hex, turned(first, turn)};
    const Hex beyond = country.grid().neighbour(hex, side.direction);
    if (country.grid().contains(beyond) && country.board.features(side).empty() &&
        country.board.terrain(beyond) != country.board.terrain(hex))
      country.board.set_feature(side, kind);
  }
}

}  // namespace

void enclose(Country& country) {
  const std::optional<FeatureId> hedge = country.feature({FeatureStyle::Hedge});
  if (!hedge) return;
  const FeatureId wall = country.feature({FeatureStyle::Wall}).value_or(*hedge);
  each_hex(country.grid(), [&](Hex hex) {
    if (country.looks(hex, Pattern::Houses) && country.rng.below(2) == 0) fence(country, hex, wall);
    if (country.looks(hex, Pattern::Crops) && country.rng.below(3) != 0) fence(country, hex, *hedge);
  });
}

void dress_land(Country& country) {
  farm(country);
  if (const std::optional<TerrainId> cactus = country.terrain({Pattern::Cactus})) parch(country, *cactus);
  thicken(country);
  if (const std::optional<TerrainId> gully = country.terrain({Pattern::Gully})) erode(country, *gully);
}

}  // namespace setpiece::generate
