// The stages that make a battlefield, and what they share.
#pragma once

#include <initializer_list>
#include <optional>
#include <vector>

#include "engine/deployment.hpp"
#include "generate/names.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::generate {

/// The board as the attacker sees it: files from flank to flank along its longer side, and ranks from his own
/// edge to the defender's.
class Front {
 public:
  Front(const Grid& grid, bool reversed)
      : upright_(grid.rows > grid.columns),
        reversed_(reversed),
        files_(upright_ ? grid.rows : grid.columns),
        ranks_(upright_ ? grid.columns : grid.rows) {}

  [[nodiscard]] int files() const { return files_; }
  [[nodiscard]] int ranks() const { return ranks_; }
  [[nodiscard]] Hex hex(int file, int rank) const {
    const int line = reversed_ ? ranks_ - 1 - rank : rank;
    return upright_ ? Hex{line, file} : Hex{file, line};
  }
  [[nodiscard]] int file(Hex hex) const { return upright_ ? hex.row : hex.column; }
  /// Where the attack comes from: "north".
  [[nodiscard]] const char* quarter() const {
    if (upright_) return reversed_ ? "east" : "west";
    return reversed_ ? "south" : "north";
  }

 private:
  bool upright_;
  bool reversed_;
  int files_;
  int ranks_;
};

/// Hexsides from source to mouth, each named from the hex on its right bank.
using Watercourse = std::vector<Hexside>;

struct Country {
  Board& board;
  Rng& rng;
  Names names;
  Front front;
  /// The river, then the streams. Each stream ends on a course that is listed before it.
  std::vector<Watercourse> waters;

  [[nodiscard]] const Grid& grid() const { return board.grid(); }
  /// The board's first kind with the first of these looks that it has.
  [[nodiscard]] std::optional<TerrainId> terrain(std::initializer_list<Pattern> looks) const;
  [[nodiscard]] std::optional<FeatureId> feature(std::initializer_list<FeatureStyle> looks) const;
  /// Whether a feature of such a course is on the hexside. Only water runs along hexsides here.
  [[nodiscard]] bool has(Hexside side, Course wanted) const;
  [[nodiscard]] bool beside(Hex hex, Course wanted) const;
  [[nodiscard]] bool looks(Hex hex, Pattern pattern) const { return board.kind(hex).pattern == pattern; }
};

// In the order in which they run.

/// A river from edge to edge, and its tributaries.
void run_waters(Country& country);
/// Heights that fall with the water, then hills, woods and marsh.
void raise_land(Country& country);
/// Villages and the roads between them. Returns where the high road leaves each side's edge.
PerSide<Hex> settle(Country& country);
/// Fields, towns, cactus, jungle and gullies, where the board has kinds for them.
void dress_land(Country& country);
/// Hedges round fields and walls round villages, where the board has hedges. It runs last of all, since the
/// other stages take whatever lies along a hexside for water.
void enclose(Country& country);

/// The most units a side that deploy() finds room for.
int room_for_units(const Front& front);
/// Adds the objectives, and shares out the ground round them.
std::vector<Deployment::Sector> deploy(Country& country, int units, std::vector<Objective>& objectives);

// Where a house fills a hex, a board is a few fields and not a countryside, and these run instead.

/// Whether the board has kinds for single houses.
bool is_close(const Country& country);
/// Like deploy(), with sectors wide enough for a farm each. By chance the objectives are the defender's, or
/// are nobody's and lie midway, outside both sides' ground.
std::vector<Deployment::Sector> deploy_close(Country& country, int units, std::vector<Objective>& objectives);
/// Builds a farm or hamlet at each objective and names it, then lays lanes, and scatters cover everywhere.
/// Returns where the street leaves each side's edge.
PerSide<Hex> farm_close(Country& country, std::vector<Objective>& objectives);

}  // namespace setpiece::generate
