#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <stdexcept>

#include "board/paths.hpp"
#include "survey.hpp"

namespace setpiece::survey {
namespace {

template <typename Id>
Id known(std::optional<Id> found, const std::string& id) {
  if (!found) throw std::runtime_error(fmt::format("the board has no kind called \"{}\"", id));
  return *found;
}

double metres_from(const Curve& curve, Metres place) {
  double least = HUGE_VAL;
  Metres from = curve.front();
  for (const Metres to : curve) {
    const Metres leg{to.east - from.east, to.north - from.north};
    const Metres out{place.east - from.east, place.north - from.north};
    const double square = std::max(1.0, leg.east * leg.east + leg.north * leg.north);
    const double part = std::clamp((out.east * leg.east + out.north * leg.north) / square, 0.0, 1.0);
    least = std::min(least, std::hypot(out.east - leg.east * part, out.north - leg.north * part));
    from = to;
  }
  return least;
}

class Draughtsman {
 public:
  explicit Draughtsman(const Survey& survey) : survey_(survey), board_(survey.blank) {}

  Board draw() {
    for (const Line& line : survey_.lines) draw_line(line);
    place_crossings();
    if (survey_.mountains) raise_mountains(*survey_.mountains);
    for (const Patch& patch : survey_.outlines) cover(snap_area(grid(), points(patch.points)), patch);
    for (const Patch& patch : survey_.spines) cover(snap_to_hexes(grid(), points(patch.points)), patch);
    place_positions();
    for (const Hill& hill : survey_.hills) raise(hill);
    for (const Zone& zone : survey_.zones) {
      board_.areas.push_back({zone.name, snap_area(grid(), points(zone.outline))});
    }
    for (const Caption& caption : survey_.captions) {
      board_.labels.push_back({caption.text, hex(caption.place), caption.style});
    }
    return board_;
  }

 private:
  [[nodiscard]] const Grid& grid() const { return board_.grid(); }
  [[nodiscard]] std::vector<Point> points(const Curve& curve) const {
    return survey_.georeference.to_board(curve);
  }
  [[nodiscard]] Hex hex(Metres place) const {
    const Hex found = grid().at(survey_.georeference.to_board(place));
    if (grid().contains(found)) return found;
    throw std::runtime_error(fmt::format("({}, {}) is off the board", place.east, place.north));
  }

  void set_ground(Hex where, const std::string& terrain, int height) {
    board_.set_terrain(where, known(board_.find_terrain(terrain), terrain));
    board_.set_height(where, height);
  }

  void cover(const std::vector<Hex>& hexes, const Patch& patch) {
    for (const Hex each : hexes) {
      if (grid().contains(each)) set_ground(each, patch.terrain, patch.height);
    }
  }

  void draw_line(const Line& line) {
    const FeatureId id = known(board_.find_feature(line.feature), line.feature);
    const FeatureStyle style = board_.feature_kinds[static_cast<std::size_t>(id)].style;
    const bool along = course(style) == Course::Along;
    const std::vector<Point> curve = points(line.points);
    for (const Hexside side :
         along ? snap_to_hexsides(grid(), curve) : sides_crossed(grid(), snap_to_hexes(grid(), curve))) {
      const Hexside named = grid().canonical(side);
      if (!grid().contains(named.hex)) continue;
      board_.set_feature(named, id);
      if (!along) roads_.insert(named);
      if (style == FeatureStyle::River || style == FeatureStyle::Stream) water_.insert(named);
    }
  }

  void place_crossings() {
    std::set<Hexside> wet;
    std::ranges::set_intersection(water_, roads_, std::inserter(wet, wet.end()));
    for (const Crossing& crossing : survey_.crossings) {
      const auto found = std::ranges::find_if(
          wet, [&](Hexside side) { return grid().distance(side.hex, hex(crossing.place)) <= 1; });
      if (found == wet.end()) {
        throw std::runtime_error(fmt::format("no road meets water at the {} near {}", crossing.feature,
                                             grid().label(hex(crossing.place))));
      }
      board_.set_feature(*found, known(board_.find_feature(crossing.feature), crossing.feature));
      wet.erase(found);
    }
    if (!wet.empty()) {
      throw std::runtime_error(
          fmt::format("a road crosses water at {} with no bridge or ford", grid().label(wet.begin()->hex)));
    }
  }

  /// Each hex's distance from the nearest of these.
  [[nodiscard]] std::map<Hex, int> distances(const std::vector<Hex>& from) const {
    std::map<Hex, int> found;
    for (const auto& stop : reach(board_, from, unlimited, [](Hex, Direction, Hex) { return 1; }).stops) {
      found[stop.hex] = stop.cost;
    }
    return found;
  }

  void raise_mountains(const Mountains& mountains) {
    const std::vector<Hex> floor = snap_area(grid(), points(mountains.floor));
    std::vector<Hex> low = floor;
    for (const auto* sides : {&water_, &roads_}) {
      for (const Hexside side : *sides) {
        low.insert(low.end(), {side.hex, grid().neighbour(side.hex, side.direction)});
      }
    }
    std::vector<Hex> summits;
    for (const Metres summit : mountains.summits) summits.push_back(hex(summit));

    const std::map<Hex, int> from_low = distances(low);
    const std::map<Hex, int> from_summit = distances(summits);
    for (const auto& [where, from_floor] : distances(floor)) {
      if (from_floor == 0) continue;
      // The ground falls away from each summit, but never climbs more than a level a hex from low ground.
      const int slope = mountains.height - 2 * from_summit.at(where) / 3;
      const int foothills = (from_low.at(where) + 2) / 3;
      set_ground(where, mountains.terrain,
                 std::max(1, std::min(std::max(slope, foothills), from_low.at(where))));
    }
  }

  void raise(const Hill& hill) {
    const std::vector<Hex> top = hill.plateau ? snap_area(grid(), points(hill.crest)) : std::vector<Hex>();
    for (std::size_t at = 0; at < grid().size(); ++at) {
      const Hex where = grid().hex(at);
      const double out = metres_from(hill.crest, survey_.georeference.to_ground(grid().centre(where)));
      const bool on_top = std::ranges::find(top, where) != top.end();
      const int height =
          hill.height - (on_top ? 0 : static_cast<int>(std::lround(out / hill.metres_a_level)));
      if (height <= board_.height(where)) continue;
      set_ground(where, board_.terrain(where) == TerrainId{} ? hill.terrain : board_.kind(where).id, height);
    }
  }

  void place_positions() {
    std::map<Hex, std::string> taken;
    std::vector<Area> groups;
    for (const Position& position : survey_.positions) {
      const Hex where = hex(position.place);
      if (const auto [other, fresh] = taken.emplace(where, position.name); !fresh) {
        throw std::runtime_error(fmt::format("{} and {} share a hex", other->second, position.name));
      }
      set_ground(where, position.terrain, position.height);
      board_.areas.push_back({position.name, {where}});
      if (position.group.empty()) continue;
      auto group = std::ranges::find(groups, position.group, &Area::name);
      if (group == groups.end()) group = groups.insert(group, {position.group});
      group->hexes.push_back(where);
    }
    board_.areas.insert(board_.areas.end(), groups.begin(), groups.end());
  }

  const Survey& survey_;
  Board board_;
  std::set<Hexside> water_;
  std::set<Hexside> roads_;
};

}  // namespace

Board draw(const Survey& survey) {
  return Draughtsman(survey).draw();
}

}  // namespace setpiece::survey
