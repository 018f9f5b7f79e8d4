#include "ui/episode_marks.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "paint/shapes.hpp"
#include "ui/draw.hpp"
#include "ui/probe.hpp"

namespace setpiece::ui {
namespace {

using paint::Line;
using Kind = Disposition::Kind;

constexpr Colour paper = rgb(0xfaf5e6);

/// How one side is drawn.
struct Style {
  Colour colour;
  bool broken = false;
};

void stroke(const Line& line, Colour colour, double thickness, double opacity = 1, bool closed = false) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Point point : line) list.PathLineTo(vec(point));
  list.PathStroke(ink(colour, opacity), closed ? ImDrawFlags_Closed : 0, static_cast<float>(thickness));
}

/// With hard edges, so that no seam shows between the pieces of one shape.
void fill_piece(std::span<const Point> convex, Colour colour, double opacity) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
  for (const Point point : convex) list.PathLineTo(vec(point));
  list.PathFillConvex(ink(colour, opacity));
  list.Flags = flags;
}

/// Those of the lines at right angles to `normal`, `spacing` apart from `origin`, that cross the shape.
void hatch(std::span<const Point> convex, Point origin, Point normal, double spacing, Colour colour) {
  const auto level = [&](Point point) { return paint::dot(point - origin, normal) / spacing; };
  const auto [low, high] = std::ranges::minmax(convex, {}, level);
  for (auto step = static_cast<int>(std::ceil(level(low))); step < level(high); ++step) {
    Line cut;
    for (std::size_t at = 0; at < convex.size(); ++at) {
      const Point from = convex[at];
      const Point to = convex[(at + 1) % convex.size()];
      if ((level(from) <= step) != (level(to) <= step))
        cut.push_back(paint::between(from, to, (step - level(from)) / (level(to) - level(from))));
    }
    stroke(cut, colour, px(1.6), 0.8);
  }
}

Point hatch_normal(Style style) {
  return paint::unit({style.broken ? -1.0 : 1.0, 1});
}

/// Corners cut off, and the ends left where they are.
Line smoothed(Line line) {
  for (int pass = 0; pass < 3 && line.size() > 2; ++pass) {
    Line finer{line.front()};
    finer.reserve(line.size() * 2);
    for (std::size_t at = 1; at + 1 < line.size(); ++at) {
      finer.push_back(paint::between(line[at], line[at - 1], 0.25));
      finer.push_back(paint::between(line[at], line[at + 1], 0.25));
    }
    finer.push_back(line.back());
    line = std::move(finer);
  }
  return line;
}

double length_of(const Line& line) {
  double length = 0;
  for (std::size_t at = 1; at < line.size(); ++at) length += paint::length(line[at] - line[at - 1]);
  return length;
}

paint::Station along(const Line& line, double distance) {
  for (std::size_t at = 1; at < line.size(); ++at) {
    const Point leg = line[at] - line[at - 1];
    if (distance <= paint::length(leg) || at + 1 == line.size())
      return {line[at - 1] + paint::unit(leg) * distance, paint::unit(leg)};
    distance -= paint::length(leg);
  }
  return {line.front(), {1, 0}};
}

class Atlas {
 public:
  Atlas(const MapView& map, const Scenario& scenario, Box board)
      : map_(map), scenario_(scenario), grid_(scenario.board.grid()), board_(board) {}

  void mark(const Disposition& disposition) {
    const Style style = style_of(disposition);
    note_ground(disposition);
    if (disposition.kind == Kind::Position) return position(disposition.hexes, style);
    const Line line = course(disposition);
    if (line.empty()) return;
    // One that is still being drawn in the editor.
    if (line.size() == 1) return position(disposition.hexes, style);
    disposition.kind == Kind::Line ? front(line, style) : thrust(line, style);
  }

  /// On a slip of paper as near its mark as there is room, or nowhere. Returns whether it found room.
  bool name(const Disposition& disposition) {
    const std::optional<Point> anchor = anchor_of(disposition);
    if (disposition.name.empty() || !anchor) return false;
    const Point size = measure(disposition.name, Font::SmallBold) + Point{px(26), px(4)};
    const std::optional<Box> plate = room_for(size, *anchor);
    if (!plate) return false;
    slips_.push_back({*plate, *anchor, &disposition});
    return true;
  }

  void draw_names() const {
    for (const auto& [plate, anchor, disposition] : slips_) {
      const Line leader{
          anchor,
          {std::clamp(anchor.x, plate.min.x, plate.max.x), std::clamp(anchor.y, plate.min.y, plate.max.y)}};
      stroke(leader, paper, px(3), 0.8);
      stroke(leader, palette::bar, px(1.2));
    }
    for (const auto& [plate, anchor, disposition] : slips_) {
      const Style style = style_of(*disposition);
      draw::fill(plate, paper, 0, 0.95);
      draw::outline(plate, style.colour, 0, px(1));
      const Box key = paint::box_round({plate.min.x + px(10), plate.centre().y}, {px(9), px(9)});
      style.broken ? draw::outline(key, style.colour, 0, px(2)) : draw::fill(key, style.colour);
      draw::label({plate.min + Point{px(19), 0}, plate.max}, disposition->name, Font::SmallBold,
                  palette::bar);
    }
  }

 private:
  struct Slip {
    Box plate;
    Point anchor;
    const Disposition* disposition;
  };

  [[nodiscard]] Style style_of(const Disposition& disposition) const {
    return {mix(scenario_.sides[disposition.side].colour, palette::bar, 0.15),
            disposition.side == Side::Second};
  }

  [[nodiscard]] Point pixel(Hex hex) const { return map_.to_pixel(grid_.centre(hex)); }

  /// Counters must stay legible under the marks.
  [[nodiscard]] bool on_counter(Point place) const { return map_.counter_at(place) != Handle::None; }
  [[nodiscard]] double arrow_opacity(Point place) const { return on_counter(place) ? 0.2 : 0.66; }

  [[nodiscard]] Line course(const Disposition& disposition) const {
    Line line;
    for (const Hex hex : disposition.hexes)
      if (line.empty() || line.back() != pixel(hex)) line.push_back(pixel(hex));
    return disposition.kind == Kind::Thrust ? smoothed(std::move(line)) : line;
  }

  /// Where names had better not lie.
  void note_ground(const Disposition& disposition) {
    Line places = course(disposition);
    double reach = map_.hex_radius() * 0.7;
    if (disposition.kind != Kind::Position && places.size() > 1) {
      const Line line = std::exchange(places, {});
      const double length = length_of(line);
      const int steps = std::clamp(static_cast<int>(length / px(10)), 1, 200);
      for (int step = 0; step <= steps; ++step) places.push_back(along(line, length * step / steps).place);
      reach = px(4);
    }
    for (const Point place : places)
      if (board_.contains(place)) inked_.push_back(paint::grown({place, place}, reach));
  }

  void position(std::vector<Hex> hexes, Style style) const {
    std::ranges::sort(hexes);
    hexes.erase(std::ranges::unique(hexes).begin(), hexes.end());
    const double radius = map_.hex_radius();
    std::vector<Line> edges;
    for (const Hex hex : hexes) {
      if (!paint::grown(board_, radius * 2).contains(pixel(hex))) continue;
      std::array<Point, 6> corners = grid_.corners(hex);
      for (Point& corner : corners) corner = map_.to_pixel(corner);
      if (!on_counter(pixel(hex))) {
        fill_piece(corners, mix(style.colour, paper, 0.6), 0.3);
        hatch(corners, map_.to_pixel({}), hatch_normal(style), std::clamp(radius * 0.3, px(5), px(11)),
              style.colour);
      }
      for (const Direction way : directions) {
        if (std::ranges::binary_search(hexes, grid_.neighbour(hex, way))) continue;
        const auto [from, to] = paint::ends_of(grid_, {hex, way});
        edges.push_back({map_.to_pixel(from), map_.to_pixel(to)});
      }
    }
    const double thickness = std::clamp(radius * 0.13, px(2), px(4));
    for (const Line& edge : edges) stroke(edge, paper, thickness + px(2.5), 0.9);
    for (const Line& edge : edges) {
      const double gap = style.broken ? 0.18 : -0.03;
      stroke({paint::between(edge[0], edge[1], gap), paint::between(edge[1], edge[0], gap)}, style.colour,
             thickness);
    }
  }

  /// A heavy line with ticks across it.
  void front(const Line& line, Style style) const {
    const double thickness = std::clamp(map_.hex_radius() * 0.2, px(3), px(6));
    stroke(line, paper, thickness + px(3), 0.9);
    if (!style.broken) stroke(line, style.colour, thickness);
    const double length = length_of(line);
    const int ticks = std::max(1, static_cast<int>(length / (thickness * 4.5)));
    for (int tick = 0; tick <= ticks; ++tick) {
      const auto [place, forward] = along(line, length * tick / ticks);
      if (!paint::grown(board_, thickness * 2).contains(place)) continue;
      const Point reach = paint::across(forward) * (thickness * 1.5);
      const Point dash = forward * (thickness * 1.4);
      if (style.broken) stroke({place - dash, place + dash}, style.colour, thickness);
      stroke({place - reach, place + reach}, style.colour, thickness * 0.55);
    }
  }

  /// The shaft narrows from its tail to its head.
  void thrust(const Line& line, Style style) const {
    constexpr int pieces = 32;
    const double length = length_of(line);
    const double head = std::min(std::clamp(map_.hex_radius() * 1.1, px(16), px(46)), length * 0.55);
    const Point neck = along(line, length - head).place;
    const Point wing = paint::across(paint::unit(line.back() - neck)) * (head * 0.62);
    Line left;
    Line right;
    for (int piece = 0; piece < pieces; ++piece) {
      const double share = static_cast<double>(piece) / pieces;
      const auto [place, forward] = along(line, (length - head) * share);
      const Point half = paint::across(forward) * (head * (0.42 - 0.17 * share));
      left.push_back(place + half);
      right.push_back(place - half);
    }
    left.push_back(neck + wing * 0.4);
    right.push_back(neck - wing * 0.4);

    const int band = std::max(1, static_cast<int>(std::lround(pieces * head * 0.3 / (length - head))));
    for (int at = 0; at < pieces; ++at) {
      const bool pale = style.broken && (pieces - 1 - at) / band % 2 == 0;
      fill_piece(std::array{left[at], left[at + 1], right[at + 1], right[at]}, pale ? paper : style.colour,
                 arrow_opacity(paint::between(left[at], right[at + 1], 0.5)));
    }
    const std::array point{neck + wing, line.back(), neck - wing};
    fill_piece(point, style.colour, arrow_opacity(line.back()));
    Line outline = std::move(left);
    outline.insert(outline.end(), point.begin(), point.end());
    outline.insert(outline.end(), right.rbegin(), right.rend());
    stroke(outline, paper, px(4), 0.85, true);
    stroke(outline, style.colour, px(1.8), 1, true);
  }

  /// A place on the mark that can be seen: an area's top, a front's middle, an arrow's tail.
  [[nodiscard]] std::optional<Point> anchor_of(const Disposition& disposition) const {
    Line places = course(disposition);
    if (disposition.kind == Kind::Position) {
      for (Point& place : places) place.y -= map_.hex_radius() * 0.7;
      std::ranges::stable_sort(places, {}, &Point::y);
    } else if (places.size() > 1) {
      const Line line = std::exchange(places, {});
      const double first = disposition.kind == Kind::Line ? 0.5 : 0;
      for (const double share : {first, 0.25, 0.75, 0.5, 0.0, 1.0})
        places.push_back(along(line, length_of(line) * share).place);
    }
    const auto seen = std::ranges::find_if(places, [this](Point place) { return board_.contains(place); });
    return seen == places.end() ? std::nullopt : std::optional(*seen);
  }

  /// Roughly how many.
  [[nodiscard]] double counters_under(Box plate) const {
    const int across = std::clamp(static_cast<int>(plate.width() / (map_.hex_radius() * 0.5)), 2, 16);
    int covered = 0;
    for (int step = 0; step <= across; ++step)
      for (const double y : {plate.min.y, plate.max.y})
        covered += on_counter({plate.min.x + plate.width() * step / across, y}) ? 1 : 0;
    return covered * 0.75;
  }

  [[nodiscard]] std::optional<Box> room_for(Point size, Point anchor) const {
    static constexpr std::array<Point, 8> ways{
        {{0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    std::optional<Box> best;
    double least = 0;
    for (const double gap : {px(7), px(28), px(54)}) {
      for (const Point way : ways) {
        const Point middle = anchor + Point{way.x * (size.x / 2 + gap), way.y * (size.y / 2 + gap)};
        const Point corner = paint::rounded(middle - size * 0.5);
        const Box plate{corner, corner + size};
        const auto touches = [&](const Slip& slip) {
          return paint::overlap(paint::grown(plate, px(2)), slip.plate);
        };
        if (!paint::encloses(board_, plate) || std::ranges::any_of(slips_, touches)) continue;
        const auto hidden =
            std::ranges::count_if(inked_, [plate](Box box) { return paint::overlap(plate, box); });
        const double cost = static_cast<double>(hidden) + counters_under(plate) + gap / px(24);
        if (best && cost >= least) continue;
        best = plate;
        least = cost;
      }
    }
    return best;
  }

  const MapView& map_;
  const Scenario& scenario_;
  const Grid& grid_;
  Box board_;
  std::vector<Box> inked_;
  std::vector<Slip> slips_;
};

}  // namespace

void draw_episode(const MapView& map, const Scenario& scenario, const Episode& episode, Box board) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(vec(board.min), vec(board.max), true);
  Atlas atlas(map, scenario, board);
  for (const Kind kind : {Kind::Position, Kind::Line, Kind::Thrust})
    for (const Disposition& disposition : episode.dispositions)
      if (disposition.kind == kind) atlas.mark(disposition);
  int named = 0;
  for (const Disposition& disposition : episode.dispositions) named += atlas.name(disposition) ? 1 : 0;
  atlas.draw_names();
  list.PopClipRect();
  probe::fact("episode-marks", std::to_string(episode.dispositions.size()));
  probe::fact("episode-names", std::to_string(named));
}

}  // namespace setpiece::ui
