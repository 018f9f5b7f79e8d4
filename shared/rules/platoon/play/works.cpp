// Rules 3.3 and 3.4: jump-off points, entrenchments and wire.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

/// A point lies no further than this behind its marker.
constexpr int deepest = 8;
constexpr std::size_t edge_places = 3;

bool vacant(const Position& at, Side side, Hex hex) {
  const std::optional<UnitId> head = at.head(hex);
  return at.setup.passable(hex) && !has(at.force(Side::First).points, hex) &&
         !has(at.force(Side::Second).points, hex) && (!head || at.side(*head) == side);
}

/// The unused marker that a point in this hex would take.
std::optional<std::size_t> marker_for(const Position& at, Side side, Hex hex) {
  const std::vector<Patrol>& markers = at.force(side).patrols;
  std::optional<std::size_t> best;
  for (std::size_t place = 0; place < markers.size(); ++place) {
    if (markers[place].used || !has(jump_off_hexes(at, side, markers[place]), hex)) continue;
    if (!best || at.distance(markers[place].hex, hex) < at.distance(markers[*best].hex, hex)) best = place;
  }
  return best;
}

/// The three sides of a hex that face the enemy, but for those that are barred already.
std::vector<Direction> wire_sides(const Position& at, Side side, Hex hex) {
  const Direction front = at.setup.towards(hex, at.threat(side, hex));
  std::vector<Direction> sides{turned(front, -1), front, turned(front, 1)};
  std::erase_if(sides, [&](Direction each) {
    return at.way(hex, each).barred || !at.setup.scenario->in_play(at.setup.grid().neighbour(hex, each));
  });
  return sides;
}

void offer_works(const Position& at, const Task& task, Options& offers) {
  const std::vector<Hex>& points = at.force(task.side).points;
  const bool wire = task.gift == Gift::Wire;
  const auto anywhere = [&](Hex /*from*/, Direction /*direction*/, Hex to) {
    return at.setup.scenario->in_play(to) ? std::optional(1) : std::nullopt;
  };
  for (const Reach::Stop& stop : reach(at.setup.board(), points, at.numbers.works_distance, anywhere).stops) {
    const bool useful = wire ? !wire_sides(at, task.side, stop.hex).empty()
                             : !at.entrenched(stop.hex) && !at.setup.ground(stop.hex).building;
    if (at.setup.passable(stop.hex) && useful)
      offers.push_back(pick(stop.hex, wire ? "Wire its front" : "Dig in here"));
  }
}

void build_works(Play& play, const Task& task, const Action& action) {
  if (task.gift == Gift::Wire) {
    for (const Direction side : wire_sides(play, task.side, action.hex))
      play.now.wire.push_back(play.setup.grid().canonical({action.hex, side}));
  } else {
    play.change(task.side).entrenchments.push_back(action.hex);
  }
  play.note(action.hex, "3.4", [&] {
    return fmt::format("{} for {} at {}", task.gift == Gift::Wire ? "Wire" : "An entrenchment",
                       play.name(task.side), play.label(action.hex));
  });
}

}  // namespace

std::vector<Hex> jump_off_hexes(const Position& at, Side side, const Patrol& marker) {
  std::vector<Hex> enemies;
  for (const Patrol& other : at.force(enemy(side)).patrols) enemies.push_back(other.hex);
  if (enemies.empty()) enemies = at.force(enemy(side)).points;
  std::ranges::stable_sort(enemies, {}, [&](Hex other) { return at.distance(marker.hex, other); });

  std::vector<Hex> hexes = at.setup.grid().within(marker.hex, deepest);
  std::erase_if(hexes, [&](Hex hex) {
    const int back = at.distance(marker.hex, hex);
    if (back < at.numbers.jump_off_back || !vacant(at, side, hex)) return true;
    for (int place = 0; place < count(enemies); ++place) {
      const int apart = at.distance(enemies[place], hex);
      if (apart <= back || (place < 2 && apart <= at.distance(enemies[place], marker.hex))) return true;
    }
    return cover_from(at, enemies.empty() ? marker.hex : enemies.front(), {hex}) == Cover::Open;
  });
  if (!hexes.empty()) return hexes;

  hexes = at.setup.edge(at.setup.camps[side].edge);
  std::erase_if(hexes, [&](Hex hex) { return !vacant(at, side, hex); });
  std::ranges::stable_sort(hexes, {}, [&](Hex hex) { return at.distance(marker.hex, hex); });
  hexes.resize(std::min(hexes.size(), edge_places));
  return hexes;
}

const Procedure jump_off{
    .prompt =
        [](const Position& at, const Task& task) {
          return fmt::format("Place jump-off point {} of {}. Your troops deploy within {} hexes of one.",
                             at.force(task.side).points.size() + 1,
                             std::min(at.numbers.jump_off_points, count(at.force(task.side).patrols)),
                             at.numbers.deploy_distance);
        },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          std::vector<Hex> hexes;
          for (const Patrol& marker : at.force(task.side).patrols)
            if (!marker.used)
              for (const Hex hex : jump_off_hexes(at, task.side, marker)) add_once(hexes, hex);
          for (const Hex hex : hexes) offers.push_back(pick(hex, "Place it here"));
        },
    .act =
        [](Play& play, const Task& task, const Action& action) {
          play.change(task.side).patrols[*marker_for(play, task.side, action.hex)].used = true;
          play.change(task.side).points.push_back(action.hex);
          play.note(action.hex, "3.3", [&] {
            return fmt::format("A jump-off point for {} at {}", play.name(task.side), play.label(action.hex));
          });
        },
    .why_not = [](const Position& at, const Task& /*task*/, Handle /*unit*/, Hex /*hex*/) -> Why {
      return Refusal{
          fmt::format("A point goes in cover, {} or more hexes behind a patrol that has not yet given one.",
                      at.numbers.jump_off_back),
          "3.3"};
    },
};

const Procedure fortify{
    .prompt = [](const Position& /*at*/, const Task& task) -> std::string {
      return task.gift == Gift::Wire
                 ? "Place your wire. It bars the three sides of a hex that face the enemy."
                 : "Place your entrenchment. It is hard cover from every side.";
    },
    .offer = offer_works,
    .act = build_works,
};

}  // namespace setpiece::platoon
