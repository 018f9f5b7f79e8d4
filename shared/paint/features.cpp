#include "paint/features.hpp"

#include "paint/barriers.hpp"
#include "paint/buildings.hpp"
#include "paint/image.hpp"
#include "paint/network.hpp"
#include "paint/noise.hpp"
#include "paint/runway.hpp"

namespace setpiece::paint {
namespace {

/// Below this scale a hexside is a pixel or two, and a tile holds too many to make curves of.
constexpr double curved_from = 2;

const FeatureKind& kind_of(const Board& board, FeatureId id) {
  return board.feature_kinds[static_cast<std::size_t>(id)];
}

/// Visits each shown feature of each hexside in the area once.
template <class Visit>
void for_each_feature(const Board& board, Box area, LayerSet hidden, Visit visit) {
  const Grid& grid = board.grid();
  const auto visit_side = [&](Hexside side) {
    const Hex beyond = grid.neighbour(side.hex, side.direction);
    if (grid.contains(beyond) && beyond < side.hex) return;
    for (std::size_t i = 0; i < board.feature_kinds.size(); ++i) {
      const auto id = static_cast<FeatureId>(i);
      if (board.features(side).has(id) && !hidden.has(layer_of(kind_of(board, id).style))) visit(side, id);
    }
  };
  for_each_in(grid.covering(area), [&](Hex hex) {
    for (const Direction way : directions) {
      if (!board.features({hex, way}).empty()) visit_side({hex, way});
    }
  });
}

/// From corner to corner, or from centre to centre.
std::array<Point, 2> run_of(const Grid& grid, Hexside side, FeatureStyle style) {
  if (course(style) != Course::Through) return ends_of(grid, side);
  return {grid.centre(side.hex), grid.centre(grid.neighbour(side.hex, side.direction))};
}

/// Colours the pixels that features pass through.
void paint_as_dots(Pen& pen, const Patch& patch, const Board& board, LayerSet hidden) {
  const Point corner = rounded(patch.area.min * patch.scale);
  Image dots(rounded(size_of(patch.area) * patch.scale));
  const double strength = 0.3 + 0.6 * patch.shown(0, curved_from);
  for_each_feature(board, grown(patch.area, 2), hidden, [&](Hexside side, FeatureId id) {
    const FeatureKind& kind = kind_of(board, id);
    const auto [from, to] = run_of(board.grid(), side, kind.style);
    for (const double part : {0.1, 0.37, 0.63, 0.9}) {
      const Point at = between(from, to, part) * patch.scale;
      dots.set(Point{std::floor(at.x), std::floor(at.y)} - corner, {darker(kind.colour, 0.15), strength});
    }
  });
  dots.stretch(pen, patch.area.min, patch.pixels(1));
}

struct Crossing {
  Hexside side;
  FeatureId kind;
};

class Features {
 public:
  Features(Pen& pen, const Patch& patch, const Board& board, LayerSet hidden)
      : pen_(pen), patch_(patch), board_(board) {
    for_each_feature(board, grown(patch.area, feature_reach), hidden,
                     [&](Hexside side, FeatureId id) { collect(side, id); });
    // Water keeps close to its hexsides, since the rules care which bank a hex is on.
    waters_.relax(1, 0.12);
    waters_.meander(0.13);
    roads_.relax(2, 0.4);
    rails_.relax(2, 0.4);
    for (const Network* network : {&waters_, &barriers_, &roads_, &rails_}) {
      for (Strand& strand : network->strands()) {
        if (near(strand.line.front(), 3))
          lines_[static_cast<int>(strand.kind)].push_back(std::move(strand.line));
      }
    }
  }

  void paint() {
    // All the banks go down before any water, and all the verges before any road, so junctions are open.
    each(FeatureStyle::River, [&](Colour, Lines lines) { add(lines).stroke({rgb(0x7fa468), 0.25}, 0.56); });
    each(FeatureStyle::Stream,
         [&](Colour hue, Lines lines) { casing(lines, darker(hue, 0.25), stream_width()); });
    each(FeatureStyle::River,
         [&](Colour hue, Lines lines) { casing(lines, darker(hue, 0.35), river_width()); });
    each(FeatureStyle::Stream, [&](Colour hue, Lines lines) { add(lines).stroke(hue, stream_width()); });
    each(FeatureStyle::River, [&](Colour hue, Lines lines) { river(hue, lines); });
    each(FeatureStyle::Hedge, [&](Colour hue, Lines lines) { hedge(hue, lines); });
    each(FeatureStyle::Wall, [&](Colour hue, Lines lines) { wall(hue, lines); });
    each(FeatureStyle::Wire, [&](Colour hue, Lines lines) { wire(hue, lines); });
    for (const Crossing& crossing : crossings_) paint_crossing(crossing);
    each(FeatureStyle::Track, [&](Colour hue, Lines lines) { track(hue, lines); });
    each(FeatureStyle::Road, [&](Colour hue, Lines lines) { casing(lines, darker(hue, 0.5), road_width()); });
    each(FeatureStyle::Road,
         [&](Colour hue, Lines lines) { add(lines).stroke(lighter(hue, 0.2), road_width()); });
    each(FeatureStyle::Railway, [&](Colour hue, Lines lines) { railway(hue, lines); });
    for (const auto& [kind, hexes] : runways_) paint_runways(pen_, patch_, board_, kind, hexes);
    for (const FeatureStyle style : {FeatureStyle::Wall, FeatureStyle::HighWall}) {
      for (const auto& [id, sides] : straight_walls_) {
        if (kind_of(board_, id).style == style)
          paint_walls(pen_, patch_, board_.grid(), sides, kind_of(board_, id));
      }
    }
    for (const auto& [side, kind] : barricades_)
      paint_barricade(pen_, patch_, board_.grid(), side, kind_of(board_, kind).colour);
  }

 private:
  using Lines = const std::vector<Line>&;

  [[nodiscard]] double river_width() const { return patch_.width(0.28, 1.8); }
  [[nodiscard]] double stream_width() const { return patch_.width(0.085, 0.8); }
  [[nodiscard]] double road_width() const { return patch_.width(0.115, 1.1); }
  [[nodiscard]] bool fine() const { return patch_.scale >= 9; }
  [[nodiscard]] bool near(Point place, double reach) const {
    return grown(patch_.area, reach).contains(place);
  }

  void collect(Hexside side, FeatureId id) {
    const FeatureStyle style = kind_of(board_, id).style;
    const auto [from, to] = run_of(board_.grid(), side, style);
    const int rank = static_cast<int>(style);
    if (style == FeatureStyle::Runway) {
      runways_[id].push_back(side.hex);
    } else if (style == FeatureStyle::HighWall || (style == FeatureStyle::Wall && is_close_up(board_))) {
      if (near(from, 2)) straight_walls_[id].push_back(side);
    } else if (style == FeatureStyle::Barricade) {
      if (near(from, 2)) barricades_.emplace_back(side, id);
    } else if (course(style) == Course::Crossing) {
      crossings_.push_back({side, id});
    } else if (course(style) == Course::Along) {
      (style <= FeatureStyle::Stream ? waters_ : barriers_).link(from, to, id, rank);
    } else {
      (style == FeatureStyle::Railway ? rails_ : roads_).link(from, to, id, rank);
    }
  }

  template <class Paint>
  void each(FeatureStyle style, Paint paint_kind) {
    for (std::size_t i = 0; i < board_.feature_kinds.size(); ++i) {
      if (board_.feature_kinds[i].style == style) paint_kind(board_.feature_kinds[i].colour, lines_[i]);
    }
  }

  Pen& add(Lines lines) {
    for (const Line& line : lines) pen_.line(line);
    return pen_;
  }

  /// Adds a stroke at every station, given as its half-length along the line and across it.
  Pen& add_marks(Lines lines, double spacing, Point half) {
    for (const Line& line : lines) {
      for (const auto [place, forward] : stations(line, spacing)) {
        const Point reach = forward * half.x + across(forward) * half.y;
        pen_.segment(place - reach, place + reach);
      }
    }
    return pen_;
  }

  void casing(Lines lines, Colour colour, double width) {
    add(lines).stroke(colour, width + 2 * patch_.width(0.022, fine() ? 0.7 : 0.35));
  }

  void river(Colour colour, Lines lines) {
    add(lines).stroke(colour, river_width());
    if (!fine()) return;
    for (const double part : {0.72, 0.42})
      add(lines).stroke({lighter(colour, 0.6), 0.22}, river_width() * part);
  }

  void wall(Colour colour, Lines lines) {
    const double width = patch_.width(0.11, 1);
    casing(lines, darker(colour, 0.6), width);
    add(lines).stroke(lighter(colour, 0.15), width);
    if (fine()) add_marks(lines, 0.16, {0, width / 2}).stroke(darker(colour, 0.5), patch_.width(0.016, 0.6));
  }

  /// A row of bushes, each with the sun on its north-west.
  void hedge(Colour colour, Lines lines) {
    add(lines).stroke(darker(colour, 0.2), patch_.width(0.08, 1.2));
    if (!fine()) return;
    const auto add_bushes = [&](Point shift, double radius) -> Pen& {
      for (const Line& line : lines) {
        for (const Station& station : stations(line, 0.13)) {
          const Point whim = drift(station.place, 0.11, 42);
          pen_.circle(station.place + shift + across(station.forward) * (0.025 * whim.x),
                      radius * (1 + 0.35 * whim.y));
        }
      }
      return pen_;
    };
    add_bushes({0.03, 0.035}, 0.085).fill({black, 0.22});
    add_bushes({}, 0.085).fill(darker(colour, 0.15));
    add_bushes({-0.018, -0.02}, 0.05).fill(lighter(colour, 0.22));
  }

  void wire(Colour colour, Lines lines) {
    add(lines).stroke(colour, patch_.width(0.016, 0.7));
    if (!fine()) return;
    add_marks(lines, 0.22, {0.055, 0.055});
    add_marks(lines, 0.22, {0.055, -0.055}).stroke(colour, patch_.width(0.022, 0.8));
  }

  void track(Colour colour, Lines lines) {
    if (!fine()) {
      add(lines).stroke({colour, 0.7}, patch_.pixels(0.8));
      return;
    }
    add(lines).stroke({paper, 0.4}, patch_.width(0.13, 2.6));
    add_marks(lines, patch_.scale < 20 ? 0.42 : 0.28, {patch_.scale < 20 ? 0.1 : 0.066, 0});
    pen_.stroke(darker(colour, 0.15), patch_.width(0.05, 1.1));
  }

  void railway(Colour colour, Lines lines) {
    add(lines).stroke(colour, patch_.width(0.055, 1.1));
    if (fine()) add_marks(lines, 0.28, {0, 0.09}).stroke(colour, patch_.width(0.03, 0.8));
  }

  /// The nearest place on a curve that follows hexsides, or on one that crosses them.
  [[nodiscard]] std::optional<Station> nearest(Course wanted, Point place) const {
    std::optional<Station> best;
    double least = 0.6;
    for (std::size_t i = 0; i < board_.feature_kinds.size(); ++i) {
      if (course(board_.feature_kinds[i].style) != wanted) continue;
      for (const Line& line : lines_[i]) {
        if (length(line.front() - place) > 2) continue;
        const Station station = nearest_on(line, place);
        if (const double away = length(station.place - place); away < least - 1e-6) {
          least = away;
          best = station;
        }
      }
    }
    return best;
  }

  /// Easing has moved both the river and the road off the hexside's middle: find where they meet now.
  [[nodiscard]] Station meeting(Hexside side) const {
    const auto [left, right] = ends_of(board_.grid(), side);
    Station at{between(left, right), across(unit(right - left))};
    for (int pass = 0; pass < 3; ++pass) {
      if (const auto water = nearest(Course::Along, at.place)) at = {water->place, across(water->forward)};
      at = nearest(Course::Through, at.place).value_or(at);
    }
    return at;
  }

  void paint_crossing(const Crossing& crossing) {
    if (patch_.scale < 6 || !near(board_.grid().centre(crossing.side.hex), 2.5)) return;
    const FeatureKind& kind = kind_of(board_, crossing.kind);
    const Station at = meeting(crossing.side);
    Pen pen = pen_;
    pen.follow(at);
    if (kind.style == FeatureStyle::Ford) {
      pen.box({{-0.24, -0.13}, {0.24, 0.13}}, 0.1).fill({rgb(0xeee4bc), 0.75});
      for (const double x : {-0.18, -0.06, 0.06, 0.18})
        pen.circle({x, -0.12}, 0.034).circle({x, 0.12}, 0.034);
      pen.fill(darker(kind.colour, 0.35));
      return;
    }
    pen.box({{-0.28, -0.14}, {0.28, 0.14}}).fill(lighter(kind.colour, 0.65));
    for (const double y : {-0.14, 0.14}) {
      pen.line(std::array<Point, 4>{{{-0.37, y * 1.6}, {-0.27, y}, {0.27, y}, {0.37, y * 1.6}}});
    }
    pen.stroke(darker(kind.colour, 0.4), patch_.width(0.05, 1));
  }

  Pen& pen_;
  const Patch& patch_;
  const Board& board_;
  Network waters_;
  Network barriers_;
  Network roads_;
  Network rails_;
  std::array<std::vector<Line>, max_feature_kinds> lines_;
  std::vector<Crossing> crossings_;
  std::map<FeatureId, std::vector<Hex>> runways_;
  std::map<FeatureId, std::vector<Hexside>> straight_walls_;
  std::vector<std::pair<Hexside, FeatureId>> barricades_;
};

}  // namespace

void paint_features(Pen pen, const Patch& patch, const Board& board, LayerSet hidden) {
  if (patch.scale < curved_from) {
    paint_as_dots(pen, patch, board, hidden);
  } else {
    Features(pen, patch, board, hidden).paint();
  }
}

}  // namespace setpiece::paint
