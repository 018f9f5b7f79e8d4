#include "paint/gullies.hpp"

#include "paint/markers.hpp"
#include "paint/network.hpp"
#include "paint/noise.hpp"
#include "paint/plants.hpp"

namespace setpiece::paint {
namespace {

/// Far enough that every tile finds the same curves.
constexpr double gully_reach = 9;

struct Beds {
  std::vector<Line> lines;   ///< Along their middles.
  std::vector<Point> heads;  ///< Where they peter out.
};

Point wandered(Point point) {
  return point + drift(point, 0.95, 20) * 0.22;
}

/// One that meets the board's edge runs off it.
Beds find_beds(const Patch& patch, const Board& board, TerrainId kind) {
  const Grid& grid = board.grid();
  const auto cut = [&](Hex hex) { return grid.contains(hex) && board.terrain(hex) == kind; };
  std::vector<Hex> hexes;
  for_each_in(grid.covering(grown(patch.area, gully_reach)), [&](Hex hex) {
    if (cut(hex)) hexes.push_back(hex);
  });
  std::ranges::sort(hexes);
  Network network;
  Beds beds;
  const auto end_at = [&](Point centre, Point head) {
    network.link(centre, head, {}, 0);
    beds.heads.push_back(wandered(head));
  };
  for (const auto [a, b] : sap_links(grid, hexes)) network.link(grid.centre(a), grid.centre(b), {}, 0);
  for (const Hex hex : hexes) {
    const auto joins = [&](Direction way) { return cut(grid.neighbour(hex, way)); };
    const Point centre = grid.centre(hex);
    const auto count = std::ranges::count_if(directions, joins);
    if (count > 1) continue;
    // An end carries on past its hex's centre, and a lone hex has two ends.
    const Direction from = count == 0 ? directions[1] : *std::ranges::find_if(directions, joins);
    const Hex ahead = grid.neighbour(hex, opposite(from));
    const Point step = grid.centre(ahead) - centre;
    end_at(centre, centre + step * (grid.contains(ahead) ? 0.36 : 1));
    if (count == 0) end_at(centre, centre - step * 0.36);
  }
  network.relax(1, 0.2);
  for (Strand& strand : network.strands()) {
    if (!grown(patch.area, 2.2).contains(strand.line.front())) continue;
    for (Point& point : strand.line) point = wandered(point);
    beds.lines.push_back(std::move(strand.line));
  }
  return beds;
}

/// A place along a bed, and how wide the cut is there: about 1, and less towards a head.
struct Section {
  Station at;
  double width;
};

std::vector<Section> sections(const Beds& beds) {
  std::vector<Section> found;
  for (const Line& line : beds.lines) {
    for (const Station& at : stations(line, 0.085)) {
      double taper = 1;
      for (const Point head : beds.heads) taper = std::min(taper, 0.3 + 0.8 * length(at.place - head));
      found.push_back({at, taper * (1 + 0.35 * drift(at.place, 0.55, 21).x)});
    }
  }
  return found;
}

/// The cut as overlapping discs, whose changing size frays its banks.
Pen& add_cut(Pen& pen, const std::vector<Section>& course, double radius, Point shift = {}) {
  for (const auto& [at, width] : course) pen.circle(at.place + shift * width, radius * width);
  return pen;
}

}  // namespace

void paint_gullies(Pen& pen, const Patch& patch, const Board& board, const Growth& growth) {
  const Beds beds = find_beds(patch, board, growth.kind);
  const std::vector<Section> course = sections(beds);
  const Colour bank = mix(darker(growth.colour, 0.4), rgb(0x80542c), 0.5);
  const double strength = texture_strength(patch);

  // The sun is in the north-west, so that bank is in shade.
  add_cut(pen, course, 0.32).fill({bank, 0.16});
  add_cut(pen, course, 0.17, {-0.04, -0.04}).fill({bank, 0.5});
  std::vector<Spot> bushes;
  for (const auto& [at, width] : course) {
    for (const double way : {-1.0, 1.0}) {
      const Point out = across(at.forward) * (way * width);
      const Point whim = drift(at.place + out, 0.09, 22);
      const Point lip = at.place + out * (0.3 + 0.12 * whim.x);
      const Point half = at.forward * (way * 0.015);
      pen.polygon(std::array{lip - half, lip + half, at.place + out * 0.1});
      if (whim.y > 0.72) bushes.push_back({at.place + out * 0.42, 1, std::abs(whim.x)});
    }
  }
  pen.fill({darker(bank, 0.2), 0.55 * strength});
  add_cut(pen, course, 0.105, {0.015, 0.015}).fill(lighter(growth.colour, 0.3 * strength));
  for (const Line& line : beds.lines) pen.line(line);
  pen.stroke({bank, 0.45 * strength}, patch.width(0.016, 0.7));
  if (strength > 0)
    plant(pen, patch, bushes, {Species::Tree, 0.075, mix(growth.colour, rgb(0x5f8446), 0.65)});
}

}  // namespace setpiece::paint
