#include "paint/farmland.hpp"

#include "paint/noise.hpp"

namespace setpiece::paint {
namespace {

constexpr double plot_size = 0.56;
constexpr double holding_size = 1.25;

Point dyke_corner(Hex corner) {
  const Point place{corner.column * plot_size, corner.row * plot_size};
  return place + drift(place, 4.5, 2) * 1.0 + drift(place, 1.5, 6) * 0.12 + Scatter(corner, 4).offset(0.05);
}

/// Four corners in order. Its strips and furrows run from the first side to the third.
struct Holding {
  std::array<Point, 4> corners;

  [[nodiscard]] std::array<Point, 2> furrow(double part) const {
    return {between(corners[0], corners[1], part), between(corners[3], corners[2], part)};
  }
  [[nodiscard]] Holding strip(double from, double to) const {
    return {{furrow(from)[0], furrow(to)[0], furrow(to)[1], furrow(from)[1]}};
  }
};

Holding holding_at(Hex cell) {
  const auto corner = [&](int right, int down) {
    const Hex post{cell.column + right, cell.row + down};
    const Point place{post.column * holding_size, post.row * holding_size};
    return place + drift(place, 7, 14) * 0.9 + Scatter(post, 15).offset(0.13);
  };
  Holding holding{{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)}};
  if (Scatter(cell, 12).next() < 0.5) std::swap(holding.corners[1], holding.corners[3]);
  return holding;
}

/// Each ink is used once: a vector file repeats the fields' outline for everything painted within it.
class Fields {
 public:
  void add(Hex cell, const Holding& holding) {
    holdings_.push_back(holding);
    Scatter scatter(cell, 13);
    const int strips = static_cast<int>(scatter.next(2, 5));
    for (int i = 0; i < strips; ++i) {
      const Holding strip = holding.strip(1.0 * i / strips, (i + 1.0) / strips);
      strips_.at(static_cast<std::size_t>(scatter.next(0, crop_count))).push_back(strip);
      if (scatter.next() < 0.4) continue;
      const int furrows = 14 / strips;
      for (int n = 0; n < furrows; ++n) furrows_.push_back(strip.furrow((n + 0.5) / furrows));
    }
  }

  void paint(Pen& pen, const Patch& patch, Colour soil) const {
    const std::array<Ink, crop_count> crops{{{rgb(0xdcb648), 0.2},
                                             {rgb(0x8fae58), 0.2},
                                             {rgb(0xfffbe0), 0.26},
                                             {rgb(0xb08858), 0.13},
                                             {rgb(0xb4c070), 0.16}}};
    const double strength = texture_strength(patch);
    for (std::size_t i = 0; i < crops.size(); ++i) {
      for (const Holding& strip : strips_.at(i)) pen.polygon(strip.corners);
      pen.fill({crops.at(i).colour, crops.at(i).alpha * strength});
    }
    const Colour line = mix(darker(soil, 0.45), rgb(0x7a6a30), 0.4);
    if (const double furrowed = patch.shown(18, 40); furrowed > 0) {
      for (const auto& [from, to] : furrows_) pen.segment(between(from, to, 0.05), between(from, to, 0.95));
      pen.stroke({line, 0.13 * furrowed}, patch.width(0.014, 0.7));
    }
    for (const Holding& holding : holdings_) pen.polygon(holding.corners);
    pen.stroke({line, 0.16 * strength}, patch.width(0.02, 0.7));
  }

 private:
  static constexpr std::size_t crop_count = 5;
  std::vector<Holding> holdings_;
  std::array<std::vector<Holding>, crop_count> strips_;
  std::vector<std::array<Point, 2>> furrows_;
};

}  // namespace

void paint_paddy(Pen& pen, const Patch& patch, const Growth& growth) {
  const double strength = texture_strength(patch);
  if (strength <= 0) return;
  std::array<std::vector<std::array<Point, 4>>, 3> tinted;
  std::vector<std::array<Point, 2>> dykes;
  const HexRect cells = squares_under(grown(patch.area, 1.4), plot_size);
  const std::size_t columns = cells.columns() + 1;
  Line corners;
  for_each_in({cells.first, {cells.last.column + 1, cells.last.row + 1}},
              [&](Hex corner) { corners.push_back(dyke_corner(corner)); });
  for_each_in(cells, [&](Hex cell) {
    const std::size_t at = (cell.row - cells.first.row) * columns + (cell.column - cells.first.column);
    const std::array plot{corners[at], corners[at + 1], corners[at + columns + 1], corners[at + columns]};
    if (!overlap(box_of(plot), grown(patch.area, 0.1))) return;
    if (growth.presence.at(between(plot[0], plot[2])) < 0.15) return;
    Scatter scatter(cell, 3);
    if (const auto tint = static_cast<std::size_t>(scatter.next(0, 5)); tint < tinted.size()) {
      tinted[tint].push_back(plot);
    }
    dykes.push_back({plot[0], plot[1]});
    if (scatter.next() < 0.75) dykes.push_back({plot[0], plot[3]});
  });
  const std::array<Ink, 3> tints{{{rgb(0x8fb055), 0.085}, {rgb(0x8cbcb4), 0.08}, {rgb(0xfffbe0), 0.16}}};
  for (std::size_t i = 0; i < tints.size(); ++i) {
    for (const auto& plot : tinted[i]) pen.polygon(plot);
    pen.fill({tints[i].colour, tints[i].alpha * strength});
  }
  for (const auto& dyke : dykes) pen.line(dyke);
  pen.stroke({mix(darker(growth.colour, 0.4), rgb(0x6f8a40), 0.4), 0.13 * strength}, patch.width(0.016, 0.7));
}

void paint_crops(Pen pen, const Patch& patch, const Growth& growth) {
  if (texture_strength(patch) <= 0) return;
  for (const Line& loop : growth.presence.contours(0)) pen.loop(loop);
  pen.clip();
  Fields fields;
  for_each_in(squares_under(grown(patch.area, 1.2), holding_size), [&](Hex cell) {
    const Holding holding = holding_at(cell);
    if (overlap(box_of(holding.corners), grown(patch.area, 0.1))) fields.add(cell, holding);
  });
  fields.paint(pen, patch, growth.colour);
}

}  // namespace setpiece::paint
