#include "paint/terrain.hpp"

#include "paint/buildings.hpp"
#include "paint/image.hpp"
#include "paint/landform.hpp"
#include "paint/medium.hpp"
#include "paint/streets.hpp"
#include "paint/textures.hpp"

namespace setpiece::paint {
namespace {

/// Below this scale outlines would be lost in the pixels, and cost far more than they.
constexpr double outlined_from = 5;
constexpr Colour contour_colour = rgb(0x7a5426);

Colour colour_of(const Board& board, TerrainId kind) {
  return kind == off_map ? table_colour : board.terrain_kinds[static_cast<std::size_t>(kind)].colour;
}

/// Where a building is drawn to its hexes, the ground round it is trodden earth.
Colour soil_of(const Board& board, TerrainId kind) {
  const bool built =
      kind != off_map && fills_hex(board.terrain_kinds[static_cast<std::size_t>(kind)].pattern);
  return built ? mix(colour_of(board, kind), rgb(0xe6d6b0), 0.85) : colour_of(board, kind);
}

/// Higher ground is browner: quickly at first, so that a hillock shows.
Ink height_tint(double level) {
  return {mix(rgb(0xb88440), rgb(0xd8c070), level / (level + 6)), 0.4 * level / (level + 3)};
}

/// A further tint for bare ground, in even steps that can be counted. Woods and roofs cover it.
Ink soil_tint(double level, double strength) {
  return {rgb(0xc49a54), 0.085 * std::min(level, 5.0) * strength};
}

/// The sun stands in the north-west, as on any map.
Ink light_at(const Board& board, const Landform& land, int x, int y) {
  const Samples& relief = land.relief();
  const Point rise =
      Point{relief.at(x + 1, y) - relief.at(x - 1, y), relief.at(x, y + 1) - relief.at(x, y - 1)} *
      (0.5 / relief.lattice.step);
  if (rise.x == 0 && rise.y == 0) return {black, 0};
  const double facing = dot(rise, {1.1, 1.3});
  // Shade that spilled far over the plain would make hills float.
  const double raised = std::min(1.0, 0.15 + 1.6 * land.heights().at(x, y));
  const double strength = raised * std::abs(facing) / (1 + std::abs(facing));
  // A steep face is dark even in the sun, or a northern scarp would look like level ground.
  const double steep = std::clamp((length(rise) - 0.4) * 2.5, 0.0, 1.0);
  if (facing >= 0) return {mix(rgb(0xfffad0), rgb(0x4a3814), steep), (0.5 - 0.27 * steep) * strength};
  // Shade deepens the ground's own colour: grey would dirty it.
  const Colour ground = colour_of(board, land.cover(x, y).first);
  return {ground.green > ground.red ? rgb(0x0c2c24) : rgb(0x40300c), 0.58 * strength};
}

Pen& add_loops(Pen& pen, const std::vector<Line>& loops) {
  for (const Line& loop : loops) pen.loop(loop);
  return pen;
}

template <class InkAt>
void wash(Pen& pen, const Lattice& lattice, InkAt ink) {
  Image image({static_cast<double>(lattice.columns()), static_cast<double>(lattice.rows())});
  image.plot(ink);
  image.stretch(pen, lattice.corner(), lattice.step);
}

/// Colours with soft edges: all there is when hexes are tiny, and what outlines lie on otherwise.
void wash_cover(Pen& pen, const Board& board, const Landform& land, bool with_terrain, bool with_heights) {
  wash(pen, land.lattice(), [&](int x, int y) -> Ink {
    const Cover& cover = land.cover(x, y);
    const Colour colour = !with_terrain ? paper
                                        : mix(colour_of(board, cover.first), colour_of(board, cover.second),
                                              cover.second_share * cover.second_share);
    if (!with_heights) return colour;
    const Ink tint = height_tint(land.heights().at(x, y));
    return mix(colour, tint.colour, tint.alpha);
  });
}

std::vector<Growth> fill_cover(Pen& pen, const Patch& patch, const Board& board, const Landform& land) {
  std::vector<Growth> growths;
  for (const TerrainId id : land.kinds()) {
    const TerrainKind& kind = board.terrain_kinds[static_cast<std::size_t>(id)];
    const Growth& growth = growths.emplace_back(Growth{id, kind.pattern, kind.colour, land.presence(id)});
    // With no wash beneath, the first kind lies under all the rest, and they overlap by a hair.
    if (growths.size() == 1 && is_vector(pen)) {
      pen.box(grown(patch.area, 1)).fill(soil_of(board, id));
      continue;
    }
    add_loops(pen, growth.presence.contours(0));
    if (is_vector(pen)) pen.keep().stroke(soil_of(board, id), patch.width(0.015, 0.5));
    pen.fill(soil_of(board, id));
  }
  return growths;
}

/// The contours of a patch, and the ground between them.
class Bands {
 public:
  Bands() = default;
  explicit Bands(const Samples& heights) {
    const auto [least, most] = std::ranges::minmax(heights.values);
    constexpr double foot = 0.5;  // A contour runs midway between two levels.
    lowest_ = std::max(1, static_cast<int>(least));
    for (int level = lowest_; level - foot < most; ++level) levels_.push_back(heights.contours(level - foot));
  }

  template <class InkAt>
  void fill(Pen pen, InkAt ink) const {
    cairo_set_fill_rule(pen.context(), CAIRO_FILL_RULE_EVEN_ODD);
    for (std::size_t i = 0; i < levels_.size(); ++i) {
      if (i + 1 < levels_.size()) add_loops(pen, levels_[i + 1]);
      add_loops(pen, levels_[i]).fill(ink(lowest_ + static_cast<double>(i)));
    }
  }

  void outline(Pen& pen, const Patch& patch) const {
    for (const auto& loops : levels_) add_loops(pen, loops);
    pen.stroke({contour_colour, 0.22 + 0.45 * patch.shown(6, 26)}, patch.width(0.026, 0.9));
  }

 private:
  int lowest_ = 1;
  std::vector<std::vector<Line>> levels_;
};

void paint_outlined(Pen& pen, const Patch& patch, const Board& board, const Landform& land, bool with_terrain,
                    bool with_heights) {
  const std::vector<Growth> growths =
      with_terrain ? fill_cover(pen, patch, board, land) : std::vector<Growth>();
  const Bands bands = with_heights ? Bands(land.heights()) : Bands();
  bands.fill(pen, [&](double level) { return soil_tint(level, texture_strength(patch)); });
  // After every fill, because crowns and roofs overhang their own ground.
  for (const Growth& growth : growths) paint_texture(pen, patch, board, growth, land.relief());
  for (const Growth& growth : growths) {
    if (growth.pattern == Pattern::Paving) paint_paving(pen, patch, board, growth);
  }
  bands.fill(pen, height_tint);
  bands.outline(pen, patch);
}

}  // namespace

void paint_terrain(Pen& pen, const Patch& patch, const Board& board, LayerSet hidden) {
  const Landform land(board, patch);
  const bool outlined = patch.scale >= outlined_from;
  const bool terrain = !hidden.has(MapLayer::Terrain);
  const bool heights = !hidden.has(MapLayer::Heights);
  if (!(is_vector(pen) && outlined && terrain)) wash_cover(pen, board, land, terrain, heights && !outlined);
  if (outlined) paint_outlined(pen, patch, board, land, terrain, heights);
  const auto [lowest, highest] = std::ranges::minmax(land.heights().values);
  if (heights && lowest < highest)
    wash(pen, land.lattice(), [&](int x, int y) { return light_at(board, land, x, y); });
  if (outlined && terrain) paint_buildings(pen, patch, board);
}

}  // namespace setpiece::paint
