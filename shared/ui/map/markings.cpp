#include "ui/map/markings.hpp"

#include <algorithm>

#include "paint/patterns.hpp"
#include "paint/signs.hpp"

namespace setpiece::ui::map {
namespace {

using namespace paint;

/// Lines keep a width of some pixels however small the hexes are.
constexpr double least_margin = 12;

/// A tint and an edge.
std::pair<Ink, Colour> colours_of(Overlay::Tone tone) {
  switch (tone) {
    case Overlay::Tone::Reach: return {{rgb(0x5c8cff), 0.16}, rgb(0x2c5cc8)};
    case Overlay::Tone::Target: return {{rgb(0xe8402c), 0.19}, rgb(0xd92b1c)};
    case Overlay::Tone::Choice: return {{rgb(0xffd23c), 0.28}, rgb(0xffc928)};
    case Overlay::Tone::Warning: return {{rgb(0xff8a1e), 0.26}, rgb(0xe8741a)};
    case Overlay::Tone::Guide: return {{rgb(0xb84df0), 0.24}, rgb(0xb030f0)};
    case Overlay::Tone::Pointer: break;
  }
  return {{white, 0.16}, white};
}

/// A target is always hatched, since to attack where one meant to move is the costly mistake.
std::optional<Hatching> pattern_of(Overlay::Tone tone, bool patterns) {
  if (tone == Overlay::Tone::Target) return Hatching::Rising;
  if (!patterns || tone == Overlay::Tone::Reach || tone == Overlay::Tone::Pointer) return std::nullopt;
  if (tone == Overlay::Tone::Choice) return Hatching::Dots;
  return tone == Overlay::Tone::Warning ? Hatching::Crossed : Hatching::Level;
}

void paint_washes(Pen& pen, const Frame& frame) {
  const Grid& grid = frame.scenario.board.grid();
  // An overlay and an arc each have a key, and each count their shades from the first.
  std::array<std::size_t, 2> shades{};
  for (const Wash& wash : frame.overlay.washes) {
    paint_wash(pen, grid, frame.camera.scale(), wash);
    const Hatching pattern = nth_pattern(shades.at(wash.faint ? 1 : 0)++);
    if (frame.patterns)
      paint_pattern(pen, grid, frame.camera.scale(), wash.hexes, pattern, {darker(wash.colour, 0.6), 0.55});
  }
}

void paint_toned(Pen& pen, const Frame& frame, const Overlay::Region& region) {
  const Grid& grid = frame.scenario.board.grid();
  const double scale = frame.camera.scale();
  const auto [tint, edge] = colours_of(region.tone);
  const Colour dark = darker(edge, 0.45);
  if (const auto pattern = pattern_of(region.tone, frame.patterns))
    paint_pattern(pen, grid, scale, region.hexes, *pattern, {dark, frame.patterns ? 0.75 : 0.4});
  paint_region(pen, grid, scale, region.hexes, tint, frame.patterns ? dark : edge);
}

/// The pixels within `reach` board units of some hexes' centres.
Box round_hexes(const Frame& frame, std::span<const Hex> hexes, double reach) {
  Line centres;
  centres.reserve(hexes.size());
  for (const Hex hex : hexes) centres.push_back(frame.scenario.board.grid().centre(hex));
  return grown(scaled(grown(box_of(centres), reach), frame.camera.scale()), least_margin);
}

/// The longest part of the arrow, from its start, in whose middle a name would cover no counter.
Directive open_stretch(const Frame& frame, const Directive& whole) {
  const Grid& grid = frame.scenario.board.grid();
  const std::vector<Hex> line = grid.line(whole.from, whole.to);
  Directive part = whole;
  for (std::size_t at = line.size() - 1; at > 1; --at) {
    part.to = line[at];
    const Point middle = between(grid.centre(part.from), grid.centre(part.to));
    const auto near = [&](const SceneCounter& counter) {
      return length(grid.centre(counter.hex) - middle) < 1.3;
    };
    if (std::ranges::none_of(frame.scene.counters, near)) return part;
  }
  return whole;
}

}  // namespace

void Markings::draw_below(const Frame& frame) {
  const Grid& grid = frame.scenario.board.grid();
  const double scale = frame.camera.scale();
  const Overlay& overlay = frame.overlay;
  const Box everywhere = grown(scaled(grid.bounds(frame.scenario.play_area()), scale), scale + least_margin);
  if (!overlay.washes.empty()) {
    washes_.showing({overlay.washes, frame.patterns})
        .draw(frame.target, frame.camera, everywhere, [&](Pen& pen) { paint_washes(pen, frame); });
  }
  if (!overlay.missions.empty()) {
    missions_.showing(overlay.missions).draw(frame.target, frame.camera, everywhere, [&](Pen& pen) {
      for (const Mission& mission : overlay.missions) paint_mission(pen, grid, scale, mission);
    });
  }
  if (!overlay.directives.empty()) {
    directives_.showing(overlay.directives).draw(frame.target, frame.camera, everywhere, [&](Pen& pen) {
      for (const Directive& directive : overlay.directives) paint_directive(pen, grid, scale, directive);
      for (const Directive& directive : overlay.directives)
        if (!directive.bold &&
            (directive.from == directive.to || grid.distance(directive.from, directive.to) > 2))
          paint_directive_name(pen, grid, scale, directive);
    });
  }
  if (regions_.size() < overlay.regions.size()) regions_.resize(overlay.regions.size());
  for (std::size_t i = 0; i < overlay.regions.size(); ++i) {
    const Overlay::Region& region = overlay.regions[i];
    if (region.hexes.empty()) continue;
    regions_[i]
        .showing({region.hexes, region.tone, frame.patterns})
        .draw(frame.target, frame.camera, round_hexes(frame, region.hexes, 1.05),
              [&](Pen& pen) { paint_toned(pen, frame, region); });
  }
  if (const Hex hex = frame.scene.situation.target; grid.contains(hex)) {
    target_.showing(hex).draw(frame.target, frame.camera, round_hexes(frame, {&hex, 1}, 1.2),
                              [&](Pen& pen) { paint_target(pen, grid, scale, hex); });
  }
  if (overlay.path.size() > 1) {
    path_.showing(overlay.path)
        .draw(frame.target, frame.camera, round_hexes(frame, overlay.path, 0.6),
              [&](Pen& pen) { paint_path(pen, grid, scale, overlay.path); });
  }
}

void Markings::draw_above(const Frame& frame) {
  const Grid& grid = frame.scenario.board.grid();
  const double scale = frame.camera.scale();
  if (const auto& directives = frame.overlay.directives; std::ranges::any_of(directives, &Directive::bold)) {
    const Box everywhere =
        grown(scaled(grid.bounds(frame.scenario.play_area()), scale), scale + least_margin);
    directive_names_.showing(directives).draw(frame.target, frame.camera, everywhere, [&](Pen& pen) {
      for (const Directive& directive : directives)
        if (directive.bold) paint_directive_name(pen, grid, scale, open_stretch(frame, directive));
    });
  }
  std::vector<Arrow> arrows = frame.scene.situation.arrows;
  std::erase_if(arrows, [](const Arrow& arrow) { return !arrow.order.empty(); });
  if (!arrows.empty()) {
    Line corners;
    for (const Arrow& arrow : arrows) {
      const Box box = arrow_bounds(grid, arrow);
      corners.insert(corners.end(), {box.min, box.max});
    }
    const Box bounds = grown(scaled(box_of(corners), scale), least_margin);
    arrows_.showing(arrows).draw(frame.target, frame.camera, bounds, [&](Pen& pen) {
      for (const Arrow& arrow : arrows) paint_arrow(pen, grid, scale, arrow);
    });
  }
  if (const auto& burst = frame.overlay.burst) {
    burst_.showing({burst->hex, burst->age})
        .draw(frame.target, frame.camera, round_hexes(frame, {&burst->hex, 1}, 2),
              [&](Pen& pen) { paint_burst(pen, grid, scale, burst->hex, burst->age); });
  }
  if (const Sketch& sketch = frame.overlay.sketch; !sketch.empty()) {
    const Box bounds = grown(scaled(grown(sketch.bounds(grid), 0.2), scale), least_margin);
    sketch_.showing(sketch).draw(frame.target, frame.camera, bounds,
                                 [&](Pen& pen) { paint_sketch(pen, grid, scale, sketch); });
  }
}

}  // namespace setpiece::ui::map
