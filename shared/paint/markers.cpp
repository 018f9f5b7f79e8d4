#include "paint/markers.hpp"

#include <map>
#include <set>

#include "paint/barriers.hpp"
#include "paint/noise.hpp"
#include "paint/posts.hpp"
#include "paint/text.hpp"

namespace setpiece::paint {
namespace {

constexpr Colour earth = rgb(0xcfb384);
constexpr Colour dug = rgb(0x4a3420);

/// The hex's own outline round the origin, shrunk to `size` and with its corners rounded.
Line rampart(const Grid& grid, double size) {
  const Point centre = grid.centre({});
  const auto corners = grid.corners({});
  Line line;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const auto corner = [&](std::size_t turn) { return (corners[(i + turn) % 6] - centre) * size; };
    const Line arc =
        bend(between(corner(0), corner(5), 0.36), corner(0), between(corner(0), corner(1), 0.36));
    line.insert(line.end(), arc.begin(), arc.end());
  }
  line.push_back(line.front());
  return line;
}

/// A fire trench with its traverses, bunkers and a command post, for when no counter covers them.
void paint_dugouts(Pen& pen, const Patch& patch, Hex hex, Colour colour) {
  constexpr int bays = 10;
  const double start = Scatter(hex, 40).next();
  const auto out = [&](double bay) { return heading((start + bay / bays) * full_turn); };
  Line trench;
  for (int bay = 0; bay < bays; ++bay) {
    trench.insert(trench.end(), {out(bay - 0.28) * 0.54, out(bay + 0.28) * 0.54, out(bay + 0.32) * 0.45,
                                 out(bay + 0.68) * 0.45});
  }
  pen.polygon(trench);
  for (const double bay : {0.5, 3.5, 7.5}) {
    pen.line(std::array{Point{}, out(bay + 0.5) * 0.2, out(bay - 0.3) * 0.33, out(bay) * 0.44});
  }
  pen.keep().stroke({earth, 0.7}, 0.1).stroke({dug, 0.7}, patch.width(0.028, 0.8));
  const auto bunker = [&](Station at, Point size) {
    Pen roof = pen;
    roof.follow(at);
    roof.box(box_round({}, size), 0.02).keep().fill(lighter(colour, 0.15));
    roof.stroke(darker(colour, 0.6), patch.width(0.02, 0.7));
  };
  for (const double bay : {2, 5, 9}) bunker({out(bay) * 0.53, out(bay)}, {0.11, 0.17});
  bunker({{}, out(0)}, {0.24, 0.18});
}

/// Wire faces outwards only: none lies between touching strongpoints of one holder.
void paint_wire(Pen& pen, const Patch& patch, const Grid& grid, Hex hex, const std::set<Hex>& friends,
                Colour colour) {
  const Point centre = grid.centre(hex);
  for (const Direction way : directions) {
    if (friends.contains(grid.neighbour(hex, way))) continue;
    const auto [from, to] = ends_of(grid, {hex, way});
    const Line run{(from - centre) * 0.95, (to - centre) * 0.95};
    for (const auto [place, forward] : stations(run, patch.scale < 28 ? 0.32 : 0.19)) {
      for (const double lean : {-1.0, 1.0}) {
        const Point barb = (forward + across(forward) * lean) * 0.04;
        pen.segment(place - barb, place + barb);
      }
    }
    pen.stroke({darker(colour, 0.55), 0.85}, patch.width(0.016, 0.8));
    pen.line(run).stroke({darker(colour, 0.55), 0.45}, patch.width(0.01, 0.6));
  }
}

void paint_crater(Pen& pen, Point middle, double radius) {
  pen.circle(middle, radius * 1.45).fill({lighter(earth, 0.15), 0.9});
  pen.circle(middle, radius).fill(mix(dug, earth, 0.25));
  pen.circle(middle + Point{0.2, 0.2} * radius, radius * 0.6).fill(darker(dug, 0.35));
}

/// Each level breaches the rampart in two more places, where a counter does not cover it.
void paint_damage(Pen& pen, const Patch& patch, Hex hex, int damage) {
  pen.circle({}, 0.86).fill({dug, 0.13 * damage});
  Scatter scatter(hex, 60);
  constexpr std::array turns{0.5, 0.78, 0.24, 0.97, 0.68, 0.34};
  for (int i = 0; i < 2 * damage; ++i) {
    const Point way = heading((turns.at(i) + scatter.next(-0.02, 0.02)) * full_turn);
    paint_crater(pen, way * 0.78, patch.width(scatter.next(0.09, 0.125), 1));
    paint_crater(pen, way * scatter.next(0.15, 0.45), scatter.next(0.05, 0.08));
  }
}

void paint_fort(Pen pen, const Patch& patch, const Grid& grid, const SceneMarker& marker,
                const std::set<Hex>& friends, Colour colour) {
  const Hex hex = marker.hex;
  const int damage = std::clamp(marker.damage, 0, 3);
  pen.place(grid.centre(hex));
  pen.polygon(rampart(grid, 0.83)).keep();
  if (patch.scale < 12) {
    pen.fill(mix(lighter(colour, 0.45), dug, 0.15 * damage))
        .stroke(darker(colour, 0.25), patch.width(0.16, 1));
    return;
  }
  pen.fill({mix(lighter(earth, 0.6), colour, 0.12), 0.85});
  pen.keep().stroke(darker(colour, 0.3), 0.06 + patch.pixels(1.2)).stroke(lighter(colour, 0.2), 0.06);
  paint_wire(pen, patch, grid, hex, friends, colour);
  paint_dugouts(pen, patch, hex, colour);
  paint_damage(pen, patch, hex, damage);
}

/// An aircraft on a disc: whole while the strip is open, among craters when shelled, struck out when closed.
void paint_airstrip(Pen pen, const Patch& patch, const Grid& grid, const SceneMarker& marker) {
  const int level = std::clamp(marker.level, 0, 2);
  const Colour colour = std::array{rgb(0x2f8f55), rgb(0xd98a1c), rgb(0xc22f22)}[level];
  pen.place(grid.centre(marker.hex));
  Scatter scatter(marker.hex, 70);
  for (int i = 0; i < 3 * level; ++i)
    paint_crater(pen, heading((i * 0.38 + 0.1) * full_turn) * scatter.next(0.58, 0.74),
                 scatter.next(0.06, 0.1));
  const double rim = patch.width(0.07, 1);
  pen.circle({}, 0.42).keep().fill({paper, 0.92}).stroke(colour, rim);
  constexpr std::array<Point, 8> half{{{0, -0.31},
                                       {0.045, -0.24},
                                       {0.045, -0.1},
                                       {0.31, 0.03},
                                       {0.31, 0.09},
                                       {0.04, 0.04},
                                       {0.03, 0.2},
                                       {0.13, 0.28}}};
  Line outline(half.begin(), half.end());
  outline.reserve(2 * half.size());
  for (std::size_t i = half.size(); i-- > 1;) outline.push_back({-half[i].x, half[i].y});
  pen.polygon(outline).fill(rgb(0x2a2e35));
  if (level == 2) pen.segment({-0.29, -0.29}, {0.29, 0.29}).stroke(colour, rim);
}

/// A charge at the hex's edge, clear of the counter, with the turns that it still needs or, when ready, a
/// spark.
void paint_mine(Pen pen, const Patch& patch, const Grid& grid, const SceneMarker& marker, Colour colour) {
  pen.place(grid.centre(marker.hex));
  {
    Pen dashed = pen;
    dashed.dashes(0.12, 0.14);
    dashed.circle({}, 0.96).stroke(darker(colour, 0.25), patch.width(0.07, 1));
  }
  pen.place({-0.8, 0.22});
  const bool ready = marker.level <= 0;
  pen.line(bend({0, -0.2}, {0, -0.4}, {-0.12, -0.42})).stroke(black, patch.width(0.04, 1));
  if (ready) pen.circle({-0.13, -0.43}, 0.08).keep().fill(rgb(0xffd23c)).stroke(rgb(0xe2481c), 0.03);
  pen.circle({}, 0.24)
      .keep()
      .fill(ready ? rgb(0xc22f22) : rgb(0x1c1c20))
      .stroke(paper, patch.width(0.03, 0.8));
  if (patch.scale >= 16)
    write(pen, ready ? "!" : std::to_string(marker.level), {Typeface::Bold, 0.36}, {}, white);
}

/// A ring of pits open to the sap, wide enough to show round a counter.
void paint_jump_off(Pen pen, const Patch& patch, Point centre, Colour colour) {
  constexpr int teeth = 14;
  Line ring;
  ring.reserve(2 * teeth);
  for (int i = 0; i < 2 * teeth; ++i)
    ring.push_back(heading(i * full_turn / (2 * teeth)) * (i % 2 == 0 ? 0.87 : 0.73));
  pen.place(centre);
  pen.square_ends();
  pen.polygon(ring).keep().fill({mix(earth, colour, 0.3), 0.5});
  pen.keep().stroke({lighter(earth, 0.4), 0.8}, patch.width(0.13, 2));
  pen.stroke(darker(colour, 0.25), patch.width(0.055, 1));
}

void paint_supply(Pen pen, const Patch& patch, const Grid& grid, Hex hex, Colour colour) {
  pen.place(grid.centre(hex));
  pen.polygon(rampart(grid, 0.9)).keep().fill({lighter(colour, 0.75), 0.45});
  {
    Pen dashed = pen;
    dashed.dashes(0.14, 0.13);
    dashed.stroke({darker(colour, 0.15), 0.85}, patch.width(0.04, 0.9));
  }
  // A pile of crates.
  constexpr double side = 0.32;
  for (const Point middle : {Point{-0.18, 0.16}, {0.18, 0.16}, {0, -0.18}}) {
    const Box crate = box_round(middle, {side, side});
    pen.box(moved(crate, {0.04, 0.04})).fill({black, 0.25});
    pen.box(crate).keep().fill(earth);
    for (const double slat : {-side / 6, side / 6})
      pen.segment(middle + Point{-side / 2, slat}, middle + Point{side / 2, slat});
    pen.stroke(darker(colour, 0.35), patch.width(0.024, 0.8));
  }
}

/// A plain stone with the count on it, and a foot in the side's colour.
void paint_casualties(Pen pen, const Token& token) {
  const double pixel = 1.0 / token.size;
  pen.place({}, token.size);
  Line stone{{0.86, 0.85}, {0.14, 0.85}};
  stone.reserve(15);
  for (int i = 0; i <= 12; ++i)
    stone.push_back(Point{0.5, 0.38} + heading((0.5 + i / 24.0) * full_turn) * 0.36);
  const Box foot{{0.06, 0.83}, {0.94, 0.98}};
  pen.polygon(stone).box(foot).stroke({paper, 0.9}, 0.04 + 1.5 * pixel);
  pen.polygon(stone).fill(rgb(0x3b3d42));
  pen.box(foot).fill(token.colour);
  if (token.side == Side::Second) pen.box({{0.36, 0.83}, {0.64, 0.98}}).fill(white);
  write_within(pen, std::to_string(token.count), {Typeface::Bold, 0.7}, {0.5, 0.47}, 0.62, paper);
}

/// A haze that runs on into the next hex's, with gusts across it.
void paint_dust(Pen pen, const Patch& patch, const Grid& grid, Hex hex) {
  pen.place(grid.centre(hex));
  Scatter scatter(hex, 80);
  pen.circle({}, 0.95).fill({rgb(0xd9a55c), 0.26});
  for (int i = 0; i < 12; ++i) {
    const Point puff = heading(i * full_turn / 12) * scatter.next(0.35, 0.72);
    pen.circle(puff, scatter.next(0.3, 0.46)).fill({i % 2 == 0 ? rgb(0xc48a40) : rgb(0xf0d29a), 0.17});
  }
  for (const double level : {-0.55, -0.05, 0.45}) {
    const Point curl{scatter.next(0.1, 0.5), level + scatter.next(-0.06, 0.06)};
    Line gust = bend(curl + Point{-0.95, 0.2}, curl + Point{-0.5, 0.04}, curl + Point{0, 0.13});
    gust.reserve(gust.size() + 12);
    for (int i = 1; i <= 12; ++i)
      gust.push_back(curl + heading((0.25 - i / 14.0) * full_turn) * (0.13 - 0.005 * i));
    pen.line(gust)
        .keep()
        .stroke({paper, 0.5}, patch.width(0.075, 1.6))
        .stroke({rgb(0x8f5f24), 0.75}, patch.width(0.028, 0.8));
  }
}

void paint_flames(Pen pen, const Grid& grid, Hex hex) {
  pen.place(grid.centre(hex));
  Scatter scatter(hex, 90);
  pen.polygon(rampart(grid, 0.94)).fill({rgb(0x33241c), 0.5});
  pen.polygon(rampart(grid, 0.72)).fill({rgb(0x7a2a10), 0.35});
  for (int i = 0; i < 5; ++i)
    pen.circle(Point{-0.3 + 0.17 * i, -0.5 - 0.04 * i} + scatter.offset(0.08), scatter.next(0.17, 0.27))
        .fill({rgb(0x55504c), 0.4});
  constexpr std::array<Point, 10> tongue{{{-0.3, 0},
                                          {-0.5, -0.35},
                                          {-0.3, -0.85},
                                          {-0.2, -0.5},
                                          {-0.1, -0.9},
                                          {0.15, -1.45},
                                          {0.15, -0.85},
                                          {0.42, -0.6},
                                          {0.48, -0.25},
                                          {0.28, 0}}};
  for (const Point foot : {Point{-0.22, -0.1}, {0.3, -0.05}, {-0.52, 0.3}, {0.55, 0.36}, {0, 0.62}}) {
    Pen flame = pen;
    flame.place(foot + scatter.offset(0.05), scatter.next(0.44, 0.56));
    for (const Colour heat : {rgb(0xd63c17), rgb(0xf79a24), rgb(0xffe98c)}) {
      flame.loop(tongue).fill(heat);
      flame.place({0, -0.02}, 0.64);
    }
  }
}

Line zigzag(Point from, Point to) {
  Line line{from};
  double side = 0.095;
  for (const auto [place, forward] : stations({from, to}, 0.29)) {
    line.push_back(place + across(forward) * side);
    side = -side;
  }
  line.push_back(to);
  return line;
}

/// Works with no depth to them: a parapet round the hex, wide of its counter, that runs on round the next.
void paint_parapets(Pen pen, const Patch& patch, const Grid& grid, const std::set<Hex>& hexes,
                    Colour colour) {
  for (const Hex hex : hexes) {
    for (const Direction way : directions) {
      if (hexes.contains(grid.neighbour(hex, way))) continue;
      const std::array<Point, 2> ends = ends_of(grid, {hex, way});
      // Each end is drawn in towards its own hex, or along the side shared with the next.
      const auto inset = [&](Point corner) {
        for (const int turn : {-1, 1}) {
          const Hex next = grid.neighbour(hex, turned(way, turn));
          if (hexes.contains(next) && length(grid.centre(next) - corner) < 1.1)
            return between(corner, between(grid.centre(hex), grid.centre(next)), 0.3);
        }
        return between(corner, grid.centre(hex), 0.15);
      };
      const Point from = inset(ends[0]);
      const Point to = inset(ends[1]);
      const Point out = unit(between(ends[0], ends[1]) - grid.centre(hex)) * 0.08;
      const auto along = [&](double part) { return between(from, to, part); };
      pen.line(std::array{from, along(0.14), along(0.17) + out, along(0.39) + out, along(0.42), along(0.58),
                          along(0.61) + out, along(0.83) + out, along(0.86), to});
    }
  }
  pen.keep().stroke({lighter(earth, 0.45), 0.9}, patch.width(0.16, 2));
  pen.stroke(mix(darker(colour, 0.2), dug, 0.5), patch.width(0.055, 1));
}

/// One side's saps, from how deep they are in each hex.
void paint_saps(Pen& pen, const Patch& patch, const Grid& grid, const std::map<Hex, int>& depths,
                Colour colour) {
  std::vector<Hex> hexes;
  hexes.reserve(depths.size());
  for (const auto& entry : depths) hexes.push_back(entry.first);
  std::map<int, std::vector<Line>> saps;
  std::map<Hex, int> alone = depths;
  for (const auto [a, b] : sap_links(grid, hexes)) {
    const Line straight{grid.centre(a), grid.centre(b)};
    saps[std::min(depths.at(a), depths.at(b))].push_back(patch.scale < 8 ? straight
                                                                         : zigzag(straight[0], straight[1]));
    alone.erase(a);
    alone.erase(b);
  }
  for (const auto& [hex, depth] : alone) {
    saps[depth].push_back(zigzag(grid.centre(hex) - Point{0.58, 0}, grid.centre(hex) + Point{0.58, 0}));
  }
  const auto layer = [&](Ink ink, double extra) {
    for (const auto& [depth, lines] : saps) {
      for (const Line& line : lines) pen.line(line);
      pen.stroke(ink, patch.width(0.03 + 0.025 * depth, 1) + extra);
    }
  };
  layer({lighter(earth, 0.35), 0.75}, 0.13);
  layer(mix(darker(colour, 0.2), dug, 0.25), 0);
}

/// White studs, like the disc on its flag, tell the second side's works and posts from the first's.
void paint_studs(Pen pen, const Patch& patch, const Grid& grid, const SceneMarker& marker, Colour colour) {
  if (marker.side != Side::Second || patch.scale < 12) return;
  const Point centre = grid.centre(marker.hex);
  if (marker.look == MarkerLook::Trench && marker.level > 0) {
    pen.circle(centre, 0.09);
  } else {
    const double reach = marker.look == MarkerLook::Mine ? 0.96 : 0.77;
    for (const Point corner : grid.corners(marker.hex)) pen.circle(between(centre, corner, reach), 0.065);
  }
  pen.keep().fill(white).stroke(darker(colour, 0.55), patch.width(0.025, 0.8));
}

Hexside side_of(const SceneMarker& marker) {
  return {marker.hex, marker.edge.value_or(Direction{})};
}

}  // namespace

Colour holder_colour(const Scenario& scenario, const SceneMarker& marker) {
  return marker.side ? scenario.sides[*marker.side].colour : rgb(0x8a857a);
}

std::vector<std::array<Hex, 2>> sap_links(const Grid& grid, const std::vector<Hex>& sorted_hexes) {
  std::vector<std::array<Hex, 2>> links;
  for (const Hex hex : sorted_hexes) {
    const auto dug_at = [&](int way) {
      return std::ranges::binary_search(sorted_hexes, grid.neighbour(hex, directions[way]));
    };
    // Every triangle has just one side in the first direction, and its other two keep the hexes joined.
    const bool closes_triangle = dug_at(1) || dug_at(5);
    for (int way = closes_triangle ? 1 : 0; way < 3; ++way) {
      if (dug_at(way)) links.push_back({hex, grid.neighbour(hex, directions[way])});
    }
  }
  return links;
}

void paint_markers(Pen pen, const Patch& patch, const Scenario& scenario,
                   std::span<const SceneMarker> markers) {
  const Grid& grid = scenario.board.grid();
  const auto each = [&](MarkerLook look, double reach, auto paint) {
    const Box near = grown(patch.area, reach + patch.pixels(2));
    for (const SceneMarker& marker : markers) {
      if (marker.look == look && near.contains(grid.centre(marker.hex)))
        paint(marker, holder_colour(scenario, marker));
    }
  };
  std::map<Colour, std::map<Hex, int>> depths;
  std::map<Colour, std::set<Hex>> parapets;
  const auto dig = [&](const SceneMarker& marker, Colour colour) {
    if (marker.look == MarkerLook::Trench && marker.level == 0) {
      parapets[colour].insert(marker.hex);
      return;
    }
    int& depth = depths[colour][marker.hex];
    depth = std::max(depth, marker.look == MarkerLook::JumpOff ? 2 : std::clamp(marker.level, 1, 4));
  };
  each(MarkerLook::Trench, 2 * marker_reach, dig);
  each(MarkerLook::JumpOff, 2 * marker_reach, [&](auto& marker, Colour hue) {
    if (marker.level > 0) dig(marker, hue);
  });
  std::map<Colour, std::set<Hex>> forts;
  each(MarkerLook::Fort, marker_reach, [&](auto& marker, Colour hue) { forts[hue].insert(marker.hex); });

  each(MarkerLook::JumpOff, 1.2, [&](auto& marker, Colour hue) {
    if (marker.level > 0) paint_jump_off(pen, patch, grid.centre(marker.hex), hue);
  });
  each(MarkerLook::Fort, 1.2,
       [&](auto& marker, Colour hue) { paint_fort(pen, patch, grid, marker, forts[hue], hue); });
  for (const auto& [colour, hexes] : parapets) paint_parapets(pen, patch, grid, hexes, colour);
  for (const auto& [colour, hexes] : depths) paint_saps(pen, patch, grid, hexes, colour);
  each(MarkerLook::BeatenZone, 1.2,
       [&](auto& marker, Colour hue) { paint_beaten_zone(pen, patch, grid, marker.hex, hue); });
  each(MarkerLook::Wire, 1.3,
       [&](auto& marker, Colour) { paint_entanglement(pen, patch, grid, side_of(marker)); });
  each(MarkerLook::Breach, 1.6,
       [&](auto& marker, Colour) { paint_breach(pen, patch, grid, side_of(marker)); });
  each(MarkerLook::Patrol, 1.2,
       [&](auto& marker, Colour hue) { paint_patrol(pen, patch, grid.centre(marker.hex), hue); });
  each(MarkerLook::JumpOff, 1.2, [&](auto& marker, Colour hue) {
    if (marker.level <= 0) paint_muster(pen, patch, grid.centre(marker.hex), hue);
  });
  each(MarkerLook::Supply, 1.2,
       [&](auto& marker, Colour hue) { paint_supply(pen, patch, grid, marker.hex, hue); });
  each(MarkerLook::Airstrip, 1.2, [&](auto& marker, Colour) { paint_airstrip(pen, patch, grid, marker); });
  each(MarkerLook::Mine, 1.2, [&](auto& marker, Colour hue) { paint_mine(pen, patch, grid, marker, hue); });
  for (const MarkerLook look : {MarkerLook::Fort, MarkerLook::Trench, MarkerLook::JumpOff, MarkerLook::Patrol,
                                MarkerLook::Supply, MarkerLook::Mine, MarkerLook::BeatenZone})
    each(look, 1.2, [&](auto& marker, Colour hue) { paint_studs(pen, patch, grid, marker, hue); });
  each(MarkerLook::Fire, 1.2, [&](auto& marker, Colour) { paint_flames(pen, grid, marker.hex); });
  each(MarkerLook::Dust, 1.3, [&](auto& marker, Colour) { paint_dust(pen, patch, grid, marker.hex); });
}

Box flag_box(const Grid& grid, Hex hex, double scale) {
  const double size = std::round(std::clamp(scale * 0.46, 8.0, 52.0));
  // In a corner of the hex, clear of its counter, its neighbours' and the arrows between them.
  const Point corner = grid.orientation == Orientation::Flat ? Point{0.66, 0.19} : Point{-0.12, -0.63};
  const Point foot = rounded((grid.centre(hex) + corner) * scale);
  return {foot - Point{0, size}, foot + Point{size, 0}};
}

std::optional<Token> token_for(const Scenario& scenario, const SceneMarker& marker, double scale) {
  if (marker.look != MarkerLook::Objective && marker.look != MarkerLook::Casualties) return std::nullopt;
  const auto size = static_cast<int>(token_box(scenario.board.grid(), marker, scale).width());
  const int count = marker.look == MarkerLook::Casualties ? std::max(marker.level, 1) : 0;
  return Token{size, holder_colour(scenario, marker), count, marker.side};
}

Box token_box(const Grid& grid, const SceneMarker& marker, double scale) {
  if (marker.look != MarkerLook::Casualties) return flag_box(grid, marker.hex, scale);
  const double size = std::round(std::clamp(scale * 0.4, 7.0, 44.0));
  // In the corner opposite the flag's.
  const Point middle = grid.orientation == Orientation::Flat ? Point{-0.8, 0.04} : Point{0, 0.82};
  const Point corner = rounded((grid.centre(marker.hex) + middle) * scale - Point{size, size} * 0.5);
  return {corner, corner + Point{size, size}};
}

void paint_token(Pen pen, const Token& token, Point corner) {
  pen.place(corner);
  if (token.count > 0) return paint_casualties(pen, token);
  paint_flag(pen, {{}, Point{1, 1} * token.size}, token.colour, token.side);
}

void paint_flag(Pen pen, Box pixels, Colour colour, std::optional<Side> side) {
  const double pixel = 1 / pixels.width();
  pen.place(pixels.min, pixels.width());
  Line cloth{
      {0.14, 0.08}, {0.92, 0.08}, {side == Side::First ? 0.64 : 0.92, 0.33}, {0.92, 0.58}, {0.14, 0.58}};
  if (!side) {
    cloth = {{0.14, 0.08}, {0.92, 0.33}, {0.14, 0.58}};
    colour = lighter(colour, 0.8);
  }
  pen.polygon(cloth).segment({0.14, 0.08}, {0.14, 0.92}).stroke({paper, 0.95}, 0.08 + 2 * pixel);
  pen.polygon(cloth).keep().fade({0, 0}, lighter(colour, 0.3), {1, 0.6}, lighter(colour, 0.05));
  pen.stroke(darker(colour, 0.6), std::max(0.035, 0.7 * pixel));
  if (side == Side::Second) pen.circle({0.55, 0.33}, 0.16).fill(white);
  pen.segment({0.14, 0.08}, {0.14, 0.92}).stroke(rgb(0x24201a), std::max(0.07, pixel));
}

}  // namespace setpiece::paint
