#include "exchange/tiled/tile_sheet.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "exchange/tiled/layout.hpp"
#include "exchange/tiled/packing.hpp"
#include "paint/counters.hpp"
#include "paint/image.hpp"
#include "paint/markers.hpp"
#include "paint/terrain.hpp"
#include "paint/text.hpp"

namespace setpiece::tiled {
namespace {

using paint::Pen;

constexpr int most_kinds = 30000;
constexpr int most_with_art = 1000;  ///< Kinds beyond these are a flat colour.
constexpr std::size_t most_faces = 1000;
constexpr int flag_count = 3;
constexpr int counter_size = 38;
constexpr double scale = 32;
constexpr Hex middle{3, 3};

int rounded_up(int count, int columns) {
  return (count + columns - 1) / columns * columns;
}

Gid gid_at(std::size_t place) {
  return Gid{static_cast<std::uint32_t>(place + 1)};
}

/// Paints single tiles. Each pen has the middle of its tile at the origin, and draws in pixels.
class TilePainter {
 public:
  explicit TilePainter(const Scenario& scenario)
      : grid_{7, 7, scenario.board.grid().orientation},
        patch_{paint::box_round(grid_.centre(middle), {2.2, 2.2}), scale},
        sample_{.sides = scenario.sides, .board = Board(grid_)} {
    sample_.board.metres_a_hex = scenario.board.metres_a_hex;
    sample_.board.terrain_kinds.resize(2);
    const Layout layout(export_geometry(grid_));
    for (const Point corner : grid_.corners(middle))
      outline_.push_back(layout.to_pixels(corner) - layout.to_pixels(grid_.centre(middle)));
  }

  void terrain(Pen pen, const TerrainKind& kind, bool with_art) {
    clip(pen);
    pen.box(paint::box_round({}, {4 * scale, 4 * scale})).fill(kind.colour);
    if (with_art) {
      lay(kind);
      Pen on_board = pen;
      to_board(on_board);
      paint::paint_terrain(on_board, patch_, sample_.board, {});
    }
    pen.polygon(outline_).stroke({rgb(0x3c3620), 0.3}, 1.2);
  }

  void height(Pen pen, int level) const {
    constexpr Colour brown = rgb(0x5a3410);
    clip(pen);
    pen.polygon(outline_).fill({rgb(0xa8702c), 0.5 * level / (level + 5)});
    const paint::Font font{paint::Typeface::Bold, 11};
    const std::string figure = std::to_string(level);
    paint::trace(pen, figure, font, {0, 20}).stroke({paint::paper, 0.7}, 2.5);
    paint::write(pen, figure, font, {0, 20}, brown);
  }

  void flag(const Pen& pen, std::optional<Side> holder) const {
    paint::paint_flag(pen, {{9, -20}, {27, -2}}, paint::holder_colour(sample_, {.side = holder}), holder);
  }

  void marker(Pen pen, SceneMarker marker) const {
    marker.hex = middle;
    std::vector<SceneMarker> markers{marker};
    if (marker.look == MarkerLook::Trench && marker.level > 0) {
      for (const Direction way : {Direction{1}, Direction{4}}) {
        marker.hex = grid_.neighbour(middle, way);
        markers.push_back(marker);
      }
    }
    clip(pen);
    to_board(pen);
    paint::paint_markers(pen, patch_, sample_, markers);
  }

  void counter(const Pen& pen, const SceneCounter& face) const {
    paint::paint_piece(pen, paint::piece_for(face, grid_.orientation, counter_size),
                       Point{counter_size, counter_size} * -0.5);
  }

 private:
  /// Most ground looks best amid more of itself, but a building needs its walls and a gully its course.
  void lay(const TerrainKind& kind) {
    const bool building = kind.pattern == Pattern::Adobe || kind.pattern == Pattern::Masonry;
    const bool way = kind.pattern == Pattern::Gully || kind.pattern == Pattern::Street;
    sample_.board.terrain_kinds = {kind, {.colour = kind.colour}};
    for (std::size_t at = 0; at < grid_.size(); ++at) {
      const Hex hex = grid_.hex(at);
      const bool in_line =
          grid_.orientation == Orientation::Flat ? hex.column == middle.column : hex.row == middle.row;
      const bool plain = (building && hex != middle) || (way && !in_line);
      sample_.board.set_terrain(hex, plain ? TerrainId{1} : TerrainId{0});
    }
  }

  /// With hard edges, so that tiles meet without a seam.
  void clip(Pen& pen) const {
    cairo_set_antialias(pen.context(), CAIRO_ANTIALIAS_NONE);
    pen.polygon(outline_).clip();
    cairo_set_antialias(pen.context(), CAIRO_ANTIALIAS_DEFAULT);
  }

  void to_board(Pen& pen) const { pen.place(grid_.centre(middle) * -scale, scale); }

  Grid grid_;
  paint::Patch patch_;
  Scenario sample_;
  paint::Line outline_;
};

SceneMarker look_of(const Marker& marker, const MarkerKind& kind) {
  const bool dug = kind.look == MarkerLook::Trench || kind.look == MarkerLook::JumpOff;
  const bool has_level = std::ranges::count(kind.fields, "level", &Field::id) > 0;
  return {.look = kind.look, .side = marker.side, .level = has_level || !dug ? 1 : 0};
}

/// Its place in the list, to which it is added if it is new; nothing if the list is full.
template <class Item>
std::optional<std::size_t> place_in(std::vector<Item>& items, const Item& item) {
  const auto at = static_cast<std::size_t>(std::ranges::find(items, item) - items.begin());
  if (at == most_faces) return std::nullopt;
  if (at == items.size()) items.push_back(item);
  return at;
}

}  // namespace

TileSheet::TileSheet(const Scenario& scenario, const RuleSet& rules) : scenario_(scenario) {
  const int kinds = static_cast<int>(scenario.board.terrain_kinds.size());
  if (kinds > most_kinds) {
    throw BadInput({}, fmt::format("the board has {} kinds of terrain, and a tileset has room for {}", kinds,
                                   most_kinds));
  }
  constexpr int usual_columns = 12;
  columns_ = std::max(usual_columns, static_cast<int>(std::sqrt(kinds)));
  first_height_ = rounded_up(kinds, columns_);
  first_flag_ = first_height_ + rounded_up(max_height, columns_);

  std::size_t first = first_flag_ + flag_count;
  const auto gid_of = [&](std::optional<std::size_t> place) {
    return place ? gid_at(first + *place) : Gid::None;
  };
  markers_.reserve(scenario.markers.size());
  for (const Marker& marker : scenario.markers) {
    const MarkerKind* kind = rules.schema.find_marker(marker.kind);
    markers_.push_back(kind != nullptr ? gid_of(place_in(marker_looks_, look_of(marker, *kind))) : Gid::None);
  }
  first += marker_looks_.size();
  const std::vector<const Counter*> counters = scenario.unit_counters();
  units_.resize(counters.size());
  for (std::size_t at = 0; at < counters.size() && rules.face; ++at) {
    if (counters[at] == nullptr) continue;
    const Placement& unit = scenario.units[at];
    const int steps = std::clamp(counters[at]->steps - unit.steps_lost, 1, max_steps);
    units_[at] = gid_of(place_in(faces_, {.face = rules.face(*counters[at], steps)}));
  }
}

Gid TileSheet::flag(std::optional<Side> holder) const {
  return gid_at(first_flag_ + (holder ? 1 + static_cast<int>(*holder) : 0));
}

int TileSheet::rows() const {
  const int count = first_flag_ + flag_count + static_cast<int>(marker_looks_.size() + faces_.size());
  return rounded_up(count, columns_) / columns_;
}

std::string TileSheet::png() const {
  const Geometry geometry = export_geometry(scenario_.board.grid());
  const Point size{1.0 * geometry.tile_width, 1.0 * geometry.tile_height};
  paint::Image image({size.x * columns_, size.y * rows()});
  TilePainter painter(scenario_);
  int place = 0;
  const auto next = [&](const auto& paint_tile) {
    Pen pen = image.pen();
    const int row = place / columns_;
    pen.place({size.x * (place++ % columns_ + 0.5), size.y * (row + 0.5)});
    pen.box(paint::box_round({}, size)).clip();
    paint_tile(pen);
  };
  for (const TerrainKind& kind : scenario_.board.terrain_kinds) {
    const bool art = kind.pattern != Pattern::Plain && place < most_with_art;
    next([&](const Pen& pen) { painter.terrain(pen, kind, art); });
  }
  place = first_height_;
  for (int level = 1; level <= max_height; ++level) next([&](const Pen& pen) { painter.height(pen, level); });
  place = first_flag_;
  for (const std::optional<Side> holder : {std::optional<Side>(), {Side::First}, {Side::Second}})
    next([&](const Pen& pen) { painter.flag(pen, holder); });
  for (const SceneMarker& marker : marker_looks_) next([&](const Pen& pen) { painter.marker(pen, marker); });
  for (const SceneCounter& face : faces_) next([&](const Pen& pen) { painter.counter(pen, face); });
  const paint::Pixels pixels = image.pixels();
  return quick_png(pixels.rgba, pixels.width);
}

}  // namespace setpiece::tiled
