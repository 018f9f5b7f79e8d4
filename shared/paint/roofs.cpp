#include "paint/roofs.hpp"

#include "paint/growth.hpp"
#include "paint/noise.hpp"

namespace setpiece::paint {
namespace {

constexpr Colour shade = rgb(0x33200f);
constexpr Colour timber = rgb(0x5e4026);
constexpr Point sunward{-0.65, -0.76};

/// What both sorts of roof are made with.
class Roof {
 public:
  Roof(Pen& pen, const Patch& patch, const Board& board, const Building& building)
      : pen_(pen), patch_(patch), board_(board), grid_(board.grid()), building_(building) {}

  void adobe() {
    Scatter scatter(building_.sprawling ? Hex{} : building_.hexes.front(), 101);
    constexpr std::array washes{rgb(0xf4e6c8), rgb(0xc98a5c), rgb(0xe6c288),
                                rgb(0xd9a088), rgb(0xb49a78), rgb(0xf0dcb4)};
    const Colour wash = washes.at(static_cast<std::size_t>(scatter.next(0, washes.size())));
    const Colour earth = mix(building_.kind->colour, wash, 0.45);
    const Point along = axis(static_cast<int>(scatter.next(0, 3)));
    beam_ends(along);
    {
      Pen inside = pen_;
      footprint().keep().fill(earth).clip();
      if (detail() > 0) {
        weathering(earth);
        beams(along, earth);
      }
    }
    // Outside the clip, which a vector file would repeat for every jar.
    if (detail() > 0) {
      for (const Hex hex : building_.hexes) clutter(hex, along, earth);
    }
    {
      Pen inside = pen_;
      footprint().clip();
      parapet(lighter(mix(earth, wash, 0.6), 0.3), 0.15);
    }
    outline(darker(earth, 0.6));
  }

  void masonry() {
    const Colour stone = building_.kind->colour;
    const Colour slab = mix(darker(stone, 0.14), rgb(0x8f8a8c), 0.3);
    {
      Pen inside = pen_;
      footprint().keep().fill(slab).clip();
      if (!building_.sprawling) pitches(slab);
      parapet(lighter(stone, 0.5), 0.13);
    }
    outline(darker(stone, 0.68));
    if (building_.sprawling) return;
    const auto heart = std::ranges::find_if(building_.hexes, [&](Hex hex) {
      return std::ranges::count(building_.walls, hex, &Hexside::hex) == 0;
    });
    if (heart != building_.hexes.end()) dome(grid_.centre(*heart), stone);
  }

 private:
  [[nodiscard]] double detail() const { return texture_strength(patch_); }
  [[nodiscard]] double hair() const { return patch_.width(0.016, 0.6); }

  Pen& footprint() {
    for (const Hex hex : building_.hexes) pen_.polygon(grid_.corners(hex));
    return pen_;
  }

  Pen& walls(Point shift = {}) {
    for (const Hexside side : building_.walls) {
      const auto [from, to] = ends_of(grid_, side);
      pen_.segment(from + shift, to + shift);
    }
    return pen_;
  }

  /// The line of the grid along which most of its hexes join; `first` wins a tie.
  [[nodiscard]] Point axis(int first) const {
    const auto open_sides = [&](int turn) {
      return std::ranges::count(building_.walls, directions.at((first + turn) % 3), &Hexside::direction);
    };
    const int best = building_.sprawling ? 0 : std::ranges::min({0, 1, 2}, {}, open_sides);
    return unit(grid_.centre(grid_.neighbour({}, directions.at((first + best) % 3))) - grid_.centre({}));
  }

  /// Inside a clip to the footprint, which leaves half of each stroke.
  void parapet(Colour coping, double width) {
    walls({0.06, 0.07}).stroke({shade, 0.26}, 2 * width);
    walls().stroke({shade, 0.5 * detail()}, 2 * (width + hair()));
    walls().stroke(coping, 2 * width);
  }

  void outline(Colour colour) { walls().stroke(colour, patch_.width(0.035, 0.9)); }

  /// The beams run across the house, and stick out of its long walls.
  void beam_ends(Point along) {
    for (const Hexside side : building_.walls) {
      const auto [from, to] = ends_of(grid_, side);
      const Point out = across(from - to);
      const Hex next = grid_.neighbour(side.hex, side.direction);
      if (std::abs(dot(out, along)) > 0.9 || (board_.contains(next) && fills_hex(board_.kind(next).pattern)))
        continue;
      for (const double part : {0.2, 0.4, 0.6, 0.8})
        pen_.segment(between(from, to, part), between(from, to, part) + out * 0.085);
    }
    pen_.stroke({timber, detail()}, patch_.width(0.052, 1));
  }

  /// They show faintly through the mud that is laid on them.
  void beams(Point along, Colour earth) {
    constexpr double spacing = std::numbers::sqrt3 / 7;
    const Point half = across(along) * 0.75;
    for (const double lit : {0.0, 1.0}) {
      for (const Hex hex : building_.hexes) {
        for (int beam = -3; beam <= 3; ++beam) {
          const Point middle = grid_.centre(hex) + along * (beam * spacing) + sunward * (0.035 * lit);
          const Point reach = half * ((1 - std::abs(beam) * spacing / std::numbers::sqrt3) / 0.75);
          pen_.segment(middle - reach, middle + reach);
        }
      }
      pen_.stroke({lit > 0 ? lighter(earth, 0.5) : darker(earth, 0.45), 0.2 * detail()}, 0.035);
    }
  }

  /// Pale stains and dark ones, two of each in a hex.
  void weathering(Colour earth) {
    std::array<std::vector<std::array<Point, 7>>, 2> stains;
    for (const Hex hex : building_.hexes) {
      Scatter scatter(hex, 102);
      for (std::size_t i = 0; i < 4; ++i) {
        const Point middle = grid_.centre(hex) + scatter.offset(0.42);
        auto& stain = stains.at(i % 2).emplace_back();
        for (std::size_t at = 0; at < stain.size(); ++at)
          stain[at] = middle + heading(static_cast<double>(at) * full_turn / 7) * scatter.next(0.14, 0.42);
      }
    }
    for (std::size_t tone = 0; tone < stains.size(); ++tone) {
      for (const auto& stain : stains.at(tone)) pen_.loop(stain);
      pen_.fill({tone == 0 ? lighter(earth, 0.45) : darker(earth, 0.22), 0.22 * detail()});
    }
  }

  /// A hatch with its ladder, a chimney, jars, or a crop laid out to dry.
  void clutter(Hex hex, Point along, Colour earth) {
    Scatter scatter(hex, 103);
    const double whim = scatter.next();
    const double strength = detail();
    const Point place = grid_.centre(hex) + Point{0, 0.12} + scatter.offset(0.26);
    const auto add_box = [&](Point middle, double ahead, double aside) -> Pen& {
      const Point a = along * ahead;
      const Point b = across(along) * aside;
      return pen_.polygon(std::array{middle - a - b, middle + a - b, middle + a + b, middle - a + b});
    };
    if (whim < 0.26) {
      add_box(place, 0.15, 0.13).keep().fill({shade, 0.85 * strength});
      pen_.stroke({lighter(earth, 0.4), strength}, 0.04);
      const Point rail = across(along) * 0.06;
      for (const Point side : {rail, rail * -1}) pen_.segment(place + side, place + side + along * 0.34);
      for (const double rung : {0.06, 0.16, 0.26})
        pen_.segment(place + along * rung - rail, place + along * rung + rail);
      pen_.stroke({rgb(0x8a6238), strength}, patch_.width(0.024, 0.7));
    } else if (whim < 0.48) {
      add_box(place - sunward * 0.08, 0.1, 0.1).fill({shade, 0.3 * strength});
      add_box(place, 0.1, 0.1).keep().fill({lighter(earth, 0.45), strength});
      pen_.stroke({shade, 0.6 * strength}, hair());
      add_box(place, 0.045, 0.045).fill({shade, 0.85 * strength});
    } else if (whim < 0.6) {
      for (const Point jar : {place, place + along * 0.19}) {
        pen_.circle(jar - sunward * 0.05, 0.08).fill({shade, 0.3 * strength});
        pen_.circle(jar, 0.08).fill({rgb(0xb05c38), strength}).circle(jar, 0.035).fill({shade, strength});
      }
    } else if (whim < 0.76) {
      add_box(place, 0.24, 0.16).keep().fill({rgb(0xeadca8), strength});
      pen_.stroke({timber, 0.5 * strength}, hair());
      for (int i = 0; i < 20; ++i) {
        pen_.circle(place + along * scatter.next(-0.18, 0.18) + across(along) * scatter.next(-0.1, 0.1),
                    0.034);
      }
      pen_.fill({whim < 0.69 ? rgb(0xb43c28) : rgb(0xd9a02c), strength});
    }
  }

  /// A hipped roof over the smallest rectangle that holds the building.
  void pitches(Colour slab) {
    const Point along = axis(1);
    Line turned;
    for (const Hex hex : building_.hexes) {
      for (const Point corner : grid_.corners(hex))
        turned.push_back({dot(corner, along), dot(corner, across(along))});
    }
    const Box plan = box_of(turned);
    const Point half = size_of(plan) * 0.5;
    const double ridge = std::max(0.0, half.x - half.y * 0.85);
    Pen pen = pen_;
    pen.follow({along * plan.centre().x + across(along) * plan.centre().y, along});
    Scatter scatter(building_.hexes.front(), 104);
    for (const double way : {-1.0, 1.0}) {
      pitch({{}, {0, way}}, {half.x, half.y}, ridge, lit(slab, across(along) * way), scatter);
      pitch({{ridge * way, 0}, {way, 0}}, {half.y, half.x - ridge}, 0, lit(slab, along * way), scatter);
    }
    for (const double x : {-1.0, 1.0}) {
      for (const double y : {-1.0, 1.0}) pen.segment({ridge * x, 0}, {half.x * x, half.y * y});
    }
    pen.segment({-ridge, 0}, {ridge, 0}).keep().stroke({shade, 0.55}, 0.085 + 2 * hair());
    pen.stroke(lighter(slab, 0.5), 0.085);
  }

  static Colour lit(Colour colour, Point downhill) {
    const double sun = dot(downhill, sunward);
    return sun > 0 ? lighter(colour, 0.42 * sun) : mix(colour, rgb(0x34303c), -0.27 * sun);
  }

  /// One slope, in courses of slabs. `size` is half its eave, and the way down to that from `top`.
  void pitch(Station top, Point size, double half_ridge, Colour colour, Scatter& scatter) {
    constexpr Point slab{0.24, 0.4};
    Pen pen = pen_;
    pen.follow(top);
    pen.polygon(Line{{0, -half_ridge}, {0, half_ridge}, {size.y, size.x}, {size.y, -size.x}});
    pen.keep().fill(colour).clip();
    if (detail() <= 0) return;
    std::array<std::vector<Box>, 3> tones;
    const int across_count = static_cast<int>(size.x / slab.y) + 2;
    for_each_in({{0, -across_count}, {static_cast<int>(size.y / slab.x), across_count}}, [&](Hex cell) {
      const Point corner{cell.column * slab.x, (cell.row + 0.5 * (cell.column % 2)) * slab.y};
      tones.at(static_cast<std::size_t>(scatter.next(0, 3))).push_back({corner, corner + slab});
    });
    const std::array colours{lighter(colour, 0.2), mix(colour, rgb(0xb08060), 0.22), colour};
    for (std::size_t i = 0; i < tones.size(); ++i) {
      for (const Box box : tones[i]) pen.box(box);
      pen.keep().fill({colours.at(i), 0.7 * detail()}).stroke({shade, 0.17 * detail()}, hair());
    }
  }

  /// On an eight-sided drum, with ribs and a cross.
  void dome(Point middle, Colour stone) {
    Pen pen = pen_;
    pen.place(middle);
    const auto spoke = [](int i) { return heading((i + 0.5) * full_turn / 8); };
    Line drum(8);
    for (int i = 0; i < 8; ++i) drum[i] = spoke(i) * 0.98;
    pen.circle(sunward * -0.3, 0.95).fill({shade, 0.32});
    pen.polygon(drum).keep().fill(lighter(stone, 0.55)).stroke(darker(stone, 0.65), patch_.width(0.03, 0.8));
    pen.circle({}, 0.78).keep().fade(sunward * 0.62, rgb(0xfdf2c4), sunward * -0.85, rgb(0xa87430));
    pen.stroke({shade, 0.8}, patch_.width(0.025, 0.7));
    for (int i = 0; i < 8; ++i) pen.segment(spoke(i) * 0.3, spoke(i) * 0.77);
    pen.stroke({shade, 0.35 * detail()}, patch_.width(0.028, 0.7));
    pen.circle({}, 0.3).keep().fill(paper).stroke({shade, 0.7}, hair());
    pen.square_ends();
    pen.segment({0, -0.2}, {0, 0.21}).segment({-0.14, -0.06}, {0.14, -0.06});
    pen.stroke(timber, patch_.width(0.065, 0.8));
  }

  Pen& pen_;
  const Patch& patch_;
  const Board& board_;
  const Grid& grid_;
  const Building& building_;
};

}  // namespace

void paint_roof(Pen& pen, const Patch& patch, const Board& board, const Building& building) {
  Roof roof(pen, patch, board, building);
  if (building.kind->pattern == Pattern::Masonry) {
    roof.masonry();
  } else {
    roof.adobe();
  }
}

}  // namespace setpiece::paint
