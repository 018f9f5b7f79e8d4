// All that is on the table, as one side sees it. Drawing it needs no rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/pending.hpp"
#include "scenario/counter.hpp"
#include "scenario/schema.hpp"

namespace setpiece {

/// A status chit on a counter.
struct Badge {
  std::string letter;
  std::string meaning;
  Colour colour;
  friend auto operator<=>(const Badge&, const Badge&) = default;
};

/// Equal faces make equal pictures.
struct CounterFace {
  CounterLook look;
  std::string label;
  std::string factors;  ///< The bottom line: "3·4·5".
  int steps = 0;
  int full_steps = 0;
  std::vector<Badge> badges;
  std::optional<Emblem> back;  ///< Face down: only this and the body's colour show.
  bool hidden = false;         ///< The viewer's own unit, which the enemy cannot identify.
  /// For a counter that stands for several bases, how many; it is shown in place of steps. Otherwise 0.
  int bases = 0;
  std::vector<Symbol> specials;  ///< Those of its bases that are unlike the rest, one for each.
  friend auto operator<=>(const CounterFace&, const CounterFace&) = default;
};

/// What one of the scenario's units gives to a counter on the table.
struct Share {
  Handle unit = Handle::None;
  int steps = 0;
  friend bool operator==(const Share&, const Share&) = default;
};

struct SceneCounter {
  Handle handle = Handle::None;
  Side side{};
  Hex hex = nowhere;  ///< Nowhere: it supports from off the map.
  CounterFace face;
  std::optional<Facing> facing;
  bool spent = false;  ///< It has done what it can in this phase.
  std::string name;
  std::string details;  ///< Lines for a tooltip.
  /// Where the scenario's units split and mingle, what it is made of. Its own handle is then none of theirs.
  std::vector<Share> shares;
  std::optional<Shape> shape;
  std::string formation;  ///< For a unit that is none of the scenario's; empty for a mere marker.
  bool waiting = false;   ///< It is off the map because it has yet to come on.
  friend bool operator==(const SceneCounter&, const SceneCounter&) = default;
};

struct SceneMarker {
  MarkerLook look{};
  Hex hex;
  std::optional<Side> side;       ///< Who holds it.
  int level = 0;                  ///< A trench's depth, the turns that a mine needs, or how many casualties.
  std::string name;               ///< Printed on the map; may be empty.
  std::string details;            ///< For a tooltip.
  int damage = 0;                 ///< How battered a fort is, from 0 to 3.
  std::optional<Direction> edge;  ///< For a marker that lies on a hexside.

  friend bool operator==(const SceneMarker&, const SceneMarker&) = default;
};

/// An attack or a shot being made ready, or an order.
struct Arrow {
  Hex from;
  Hex to;
  bool fire = false;
  std::string order;       ///< If not empty, this is an order of that name. It may end where it starts.
  bool tentative = false;  ///< The order has been sent, but not yet taken.
  friend bool operator==(const Arrow&, const Arrow&) = default;
};

/// A figure for the top bar.
struct Track {
  std::string name;
  std::string value;
  std::string help;
  friend bool operator==(const Track&, const Track&) = default;
};

/// One of the dice that the active side has thrown, and spends one by one.
struct TrayDie {
  int face = 1;
  bool spent = false;
  bool held = false;    ///< Picked up, to be spent next.
  std::string caption;  ///< A word or two: "Section".
  std::string help;
  friend bool operator==(const TrayDie&, const TrayDie&) = default;
};

/// How a side stands.
struct Tally {
  struct Line {
    std::string reason;
    int points = 0;
    friend bool operator==(const Line&, const Line&) = default;
  };
  std::vector<Line> points;
  int steps_lost = 0;
  std::vector<std::string> units_lost;

  [[nodiscard]] int total() const;
  friend bool operator==(const Tally&, const Tally&) = default;
};

/// The part of a scene that is not on the map.
struct Situation {
  int turn = 1;
  bool night = false;
  Side active{};  ///< Whose part of the turn it is; the other side may still be the one deciding.
  std::vector<std::string> phases;
  int phase = 0;
  std::vector<Track> tracks;
  std::string prompt;    ///< What the viewer should do, or what the game is waiting for.
  Hex target = nowhere;  ///< The hex being fought over.
  std::vector<Arrow> arrows;
  PerSide<Tally> tallies;
  std::string when;          ///< "Night of 14 March 1954", where a turn spans days; else empty.
  std::vector<Track> dials;  ///< Amounts that the viewer is sharing out; see Gesture::More.
  /// Single bases that options may name. They are listed, but never drawn on the map.
  std::vector<SceneCounter> parts;
  bool open_ended = false;  ///< Nobody knows which turn will be the last.
  std::vector<TrayDie> tray;
  Handle acting = Handle::None;  ///< The counter whose orders are being given or carried out.

  friend bool operator==(const Situation&, const Situation&) = default;
};

struct Scene {
  Situation situation;
  std::vector<SceneCounter> counters;  ///< By rising handle, which is also bottom to top in a stack.
  std::vector<SceneMarker> markers;

  [[nodiscard]] const SceneCounter* find(Handle handle) const;
  friend bool operator==(const Scene&, const Scene&) = default;
};

/// For an onlooker: each side's counters as their owner sees them, and the rest as `shown` does.
Scene all_seeing(const PerSide<Scene>& scenes, Side shown);

/// The difference between two scenes.
struct SceneChange {
  std::optional<Situation> situation;
  std::vector<SceneCounter> changed;
  std::vector<Handle> removed;
  std::optional<std::vector<SceneMarker>> markers;

  static SceneChange between(const Scene& before, const Scene& after);
  void apply(Scene& scene) const;
  friend bool operator==(const SceneChange&, const SceneChange&) = default;
};

}  // namespace setpiece
