// Moving, turning and drawing up units that have a front, tried out first on an imagined game.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/play/offer.hpp"

namespace setpiece::client {

/// How units are to stand. What is left out stays as it is, or as their move leaves it.
struct Drill {
  std::optional<Facing> facing;
  std::optional<Shape> shape;

  friend bool operator==(const Drill&, const Drill&) = default;
};

/// The ways in which at least one of some units can turn and form.
struct Compass {
  struct Turn {
    Facing facing{};
    std::string label;  ///< Empty if they only stay as they are.
    bool free = true;
  };
  struct Form {
    Shape shape{};
    std::string label;
  };

  Compass() = default;
  Compass(const Offer& offer, const Scene& scene, std::span<const Handle> units);

  /// The turn that points most nearly this way across the board; null if there is none.
  [[nodiscard]] const Turn* towards(const Grid& grid, Point way) const;

  std::vector<Turn> turns;  ///< Clockwise.
  std::vector<Form> forms;
  std::optional<Facing> present;  ///< The way that most of them face.
};

/// One unit of the board long.
Point heading_of(const Grid& grid, Facing facing);

struct Manoeuvre {
  View view;  ///< Afterwards.
  std::vector<Action> actions;
  std::vector<SceneCounter> after;  ///< Those of the units that are on the map.
  Compass compass;                  ///< Once they have moved, and before the drill.
  int moved = 0;
  int unturned = 0;  ///< Those that are left facing another way than was wanted.
};

/// The units stay where they are.
Manoeuvre drill_in_place(const View& view, std::span<const Handle> units, Drill drill);
/// After these moves.
Manoeuvre drill_after(const View& view, std::span<const Action> moves, std::span<const Handle> units,
                      Drill drill);
/// The middle of the formation goes towards the goal, no faster than most of it can follow, and each unit
/// keeps its place round it. With a facing the whole array wheels to it; without, the units end with a common
/// one. A column of march only streams towards the goal. Leaders keep with the nearest unit.
Manoeuvre advance_in_formation(const View& view, const Grid& grid, std::span<const Handle> units, Hex goal,
                               Drill drill);

}  // namespace setpiece::client
