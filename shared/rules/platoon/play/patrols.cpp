// Rules 3.1 and 3.2: the patrol phase.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

/// What the enemy's markers lock against: markers, fixed jump-off points and troops already on the table.
std::vector<Hex> anchors(const Position& at, Side side) {
  std::vector<Hex> hexes = at.force(side).points;
  for (const Patrol& marker : at.force(side).patrols) hexes.push_back(marker.hex);
  for (const UnitId id : at.teams(side)) hexes.push_back(at.hex(id));
  return hexes;
}

bool locks(const Position& at, const std::vector<Hex>& enemy_anchors, Hex hex) {
  return std::ranges::any_of(enemy_anchors,
                             [&](Hex other) { return at.distance(hex, other) <= at.numbers.patrol_lock; });
}

void lock_markers(Play& play) {
  for (const Side side : both_sides) {
    const std::vector<Hex> others = anchors(play, enemy(side));
    for (Patrol& marker : play.change(side).patrols) {
      if (marker.locked || !locks(play, others, marker.hex)) continue;
      marker.locked = true;
      play.so(marker.hex, "3.2", [&] {
        return fmt::format("{}: the patrol at {} is locked", play.name(side), play.label(marker.hex));
      });
    }
  }
}

bool patrols_over(const Position& at) {
  return std::ranges::any_of(both_sides, [&](Side side) {
    const std::vector<Patrol>& markers = at.force(side).patrols;
    return !markers.empty() && std::ranges::all_of(markers, &Patrol::locked);
  });
}

/// Into how many separate chains the hexes fall.
int chains(const Position& at, std::vector<Hex> hexes) {
  int found = 0;
  for (std::size_t done = 0, joined = 0; done < hexes.size(); ++done) {
    if (done == joined) {
      ++found;
      ++joined;
    }
    for (std::size_t other = joined; other < hexes.size(); ++other)
      if (at.distance(hexes[done], hexes[other]) <= at.numbers.patrol_chain)
        std::swap(hexes[other], hexes[joined++]);
  }
  return found;
}

std::optional<std::size_t> marker_of(const Position& at, Side side, Handle handle) {
  const auto place = at_index(static_cast<int>(handle) - static_cast<int>(patrol_handle(side, 0)));
  return place < at.force(side).patrols.size() ? std::optional(place) : std::nullopt;
}

Reach patrol_reach(const Position& at, const Task& task, Handle handle) {
  const std::optional<std::size_t> marker = marker_of(at, task.side, handle);
  const std::vector<Patrol>& markers = at.force(task.side).patrols;
  if (!marker || markers[*marker].locked) return {};
  const std::vector<Hex> others = anchors(at, enemy(task.side));
  const Hex start = markers[*marker].hex;
  Reach found = reach(
      at.setup.board(), {&start, 1}, at.numbers.patrol_move, [&](Hex from, Direction /*direction*/, Hex to) {
        return at.setup.scenario->in_play(to) && !locks(at, others, from) ? std::optional(1) : std::nullopt;
      });
  std::vector<Hex> hexes(markers.size());
  std::ranges::transform(markers, hexes.begin(), &Patrol::hex);
  const int before = chains(at, hexes);
  for (Reach::Stop& stop : found.stops) {
    hexes[*marker] = stop.hex;
    stop.may_end = stop.hex != start && chains(at, hexes) <= before;
  }
  return found;
}

void next_patrol(Play& play, Side side) {
  for (const Side each : {side, enemy(side)})
    if (play.force(each).patrol_moves > 0) return play.push({Step::PatrolMove, each});
}

void place_markers(Play& play, Side side) {
  if (!play.force(side).points.empty()) return;
  std::vector<Hex> starts;
  for (const Marker& marker : play.setup.scenario->markers)
    if (marker.kind == "patrol" && marker.side == side) starts.push_back(marker.hex);
  const int markers = std::min(std::max(count(starts), play.numbers.patrol_markers), most_patrols);
  const std::vector<Hex>& edge = play.setup.edge(play.setup.camps[side].edge);
  const int apart = std::max(play.numbers.patrol_chain - 1, 1);
  for (int marker = 0; marker < markers; ++marker) {
    const int along = std::clamp((count(edge) + apart * (2 * marker + 1 - markers)) / 2, 0, count(edge) - 1);
    play.change(side).patrols.push_back({starts.empty() ? edge[along] : starts[marker % count(starts)]});
  }
  play.change(side).patrol_moves = play.numbers.patrol_moves;
}

void begin_patrols(Play& play, const Task& task) {
  const Side bolder =
      play.force(Side::Second).morale > play.force(Side::First).morale ? Side::Second : Side::First;
  play.now.active = play.numbers.attack != 0 ? Side::First : bolder;
  for (const Side side : both_sides) place_markers(play, side);
  if (play.force(Side::First).patrols.empty() && play.force(Side::Second).patrols.empty()) return;
  play.heading("3.1", [] { return "The patrol phase"; });
  lock_markers(play);
  for (int point = 0; point < play.numbers.jump_off_points; ++point)
    for (const Side side : {enemy(bolder), bolder}) play.push({Step::JumpOff, side});
  next_patrol(play, bolder);
  if (task.round > 0) play.push({.step = Step::PatrolMove, .side = Side::Second, .amount = task.round});
  if (task.amount > 0) play.push({.step = Step::PatrolMove, .side = Side::First, .amount = task.amount});
  if (play.numbers.attack != 0) play.push({Step::FreeMovesRoll, Side::First});
}

void move_marker(Play& play, const Task& task, const Action& action) {
  Force& force = play.change(task.side);
  if (action.verb == verb::move) {
    const Path path = patrol_reach(play, task, action.unit).path_to(action.hex);
    force.patrols[*marker_of(play, task.side, action.unit)].hex = action.hex;
    play.events.add([&] {
      return Event{fmt::format("{}: a patrol moves to {}", play.name(task.side), play.label(action.hex)),
                   action.hex, "3.2", Event::Moved{action.unit, path}};
    });
    lock_markers(play);
    if (task.amount > 1) play.push({.step = Step::PatrolMove, .side = task.side, .amount = task.amount - 1});
  }
  if (task.amount > 0) return;
  force.patrol_moves = action.verb == verb::move ? std::max(force.patrol_moves - 1, 0) : 0;
  next_patrol(play, enemy(task.side));
}

Why why_not_patrol(const Position& at, const Task& task, Handle handle, Hex hex) {
  const std::optional<std::size_t> marker = marker_of(at, task.side, handle);
  if (!marker) return std::nullopt;
  if (at.force(task.side).patrols[*marker].locked)
    return Refusal{"That patrol has met the enemy, and is locked.", "3.2"};
  if (patrol_reach(at, task, handle).find(hex) != nullptr)
    return Refusal{
        fmt::format("Your patrols must stay chained within {} hexes of each other.", at.numbers.patrol_chain),
        "3.2"};
  return Refusal{fmt::format("A patrol moves up to {} hexes, and stops when it is {} from the enemy.",
                             at.numbers.patrol_move, at.numbers.patrol_lock),
                 "3.2"};
}

}  // namespace

const Procedure open_patrols{
    .due =
        [](const Position& at, const Task& /*task*/) {
          return at.force(Side::First).patrols.empty() && at.force(Side::Second).patrols.empty();
        },
    .run = begin_patrols,
};

const Procedure free_moves_roll{
    .due = [](const Position& at,
              const Task& task) { return !at.force(task.side).patrols.empty() && !patrols_over(at); },
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "free patrol moves"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          play.thrown(task, roll, "3.1", [] { return Pool{.name = "The attacker's free patrol moves"}; });
          play.push({.step = Step::PatrolMove, .side = task.side, .amount = total(roll)});
        },
};

const Procedure patrol_move{
    .due = [](const Position& at, const Task& /*task*/) { return !patrols_over(at); },
    .prompt =
        [](const Position& /*at*/, const Task& task) {
          return fmt::format(
              "Move a patrol{}. Your troops will deploy from cover behind where the patrols end up.",
              task.amount > 0 ? fmt::format(" ({})", counted(task.amount, "free move")) : "");
        },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          offers.push_back(pass(task.amount > 0 ? "Give up the free moves" : "Halt my patrols"));
          for (int marker = 0; marker < count(at.force(task.side).patrols); ++marker) {
            const Handle handle = patrol_handle(task.side, marker);
            if (std::ranges::any_of(patrol_reach(at, task, handle).stops, &Reach::Stop::may_end))
              offers.push_back({{verb::move, handle}, Gesture::MoveUnit, "Move"});
          }
        },
    .act = move_marker,
    .reach = patrol_reach,
    .why_not = why_not_patrol,
};

}  // namespace setpiece::platoon
