// A battlefield as measurements in metres, and the board that is drawn from them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/board.hpp"
#include "hex/snap.hpp"

namespace setpiece::survey {

using Curve = std::vector<Metres>;

/// A named place that gets a hex, and an area, of its own.
struct Position {
  std::string name;
  std::string group;  ///< The larger area that it belongs to, if any.
  Metres place;
  std::string terrain;
  int height = 0;
};

/// Ground of one kind: the hexes inside an outline, or those along a spine.
struct Patch {
  std::string terrain;
  int height = 0;
  Curve points;
};

/// A river, a road or the like, by its feature's id.
struct Line {
  std::string feature;
  Curve points;
};

/// A bridge or a ford. It goes where a road meets water within a hex of its place.
struct Crossing {
  std::string feature;
  Metres place;
};

struct Zone {
  std::string name;
  Curve outline;
};

struct Caption {
  std::string text;
  Metres place;
  LabelStyle style = LabelStyle::Place;
};

/// What lies beyond the valley floor: it climbs away from the floor, the water and the roads.
struct Mountains {
  std::string terrain;
  int height = 0;  ///< The greatest.
  Curve floor;     ///< The outline of what they leave free.
  Curve summits;
};

/// A hill that falls away evenly from its crest. It lifts whatever lies on it.
struct Hill {
  std::string terrain;  ///< What the board's first kind becomes on its slopes.
  int height = 0;
  double metres_a_level = 0;  ///< How far out the ground drops by one.
  Curve crest;
  bool plateau = false;  ///< The crest is the outline of a level top.
};

struct Survey {
  Board blank;  ///< The grid, the kinds and the notes.
  Georeference georeference;
  std::optional<Mountains> mountains;
  std::vector<Hill> hills;
  std::vector<Patch> outlines;
  std::vector<Patch> spines;
  std::vector<Position> positions;
  std::vector<Line> lines;
  std::vector<Crossing> crossings;
  std::vector<Zone> zones;
  std::vector<Caption> captions;
};

/// Throws std::runtime_error where the survey does not fit the grid: two positions in one hex, say, or a
/// road over water with no crossing.
Board draw(const Survey& survey);

Survey celaya();
Survey ciudad_juarez();
Survey dien_bien_phu();
Survey hacienda();
Survey quatre_bras();
Survey quifangondo();
Survey spicheren();
Survey zacatecas();

}  // namespace setpiece::survey
