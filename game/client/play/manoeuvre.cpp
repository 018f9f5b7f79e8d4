#include "client/play/manoeuvre.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "engine/random.hpp"

namespace setpiece::client {
namespace {

class Rehearsal {
 public:
  explicit Rehearsal(const View& view) : game_(imagined(view)), view_(view) {}

  [[nodiscard]] const View& view() const { return view_; }

  /// Does nothing, and returns false, if the rules refuse.
  bool act(const Action& action) {
    if (view_.refusal(action)) return false;
    Events unheard;
    game_.act(action, unheard);
    view_ = game_.observe(view_.side());
    actions_.push_back(action);
    return true;
  }

  Manoeuvre finish(std::span<const Handle> units, Drill drill) {
    const auto moved = static_cast<int>(actions_.size());
    Offer offer(view_.options());
    Compass compass(offer, view_.present(), units);
    // The shape comes first, since a change of it may make the turn free.
    if (drill.shape) {
      take_each(offer, units, &UnitOffer::shapes,
                [&](const Choice& form) { return form.shape == drill.shape; });
      if (drill.facing) offer = Offer(view_.options());
    }
    take_each(offer, units, &UnitOffer::turns,
              [&](const Choice& turn) { return turn.action.facing == drill.facing; });

    Manoeuvre done{.view = view_, .actions = actions_, .compass = std::move(compass), .moved = moved};
    for (const SceneCounter& counter : view_.present().counters) {
      if (counter.hex == nowhere || std::ranges::count(units, counter.handle) == 0) continue;
      done.after.push_back(counter);
      if (drill.facing && counter.facing && counter.facing != drill.facing) ++done.unturned;
    }
    return done;
  }

 private:
  static Game imagined(const View& view) {
    Rng rng;
    return view.imagine(rng);
  }

  void take_each(const Offer& offer, std::span<const Handle> units, std::vector<Choice> UnitOffer::*kind,
                 const auto& wanted) {
    for (const Handle unit : units) {
      const UnitOffer* offered = offer.find(unit);
      if (offered == nullptr) continue;
      const auto choice = std::ranges::find_if(offered->*kind, wanted);
      if (choice != (offered->*kind).end()) act(choice->action);
    }
  }

  Game game_;
  View view_;
  std::vector<Action> actions_;
};

struct Member {
  Action move;
  Hex from;
  Hex place = nowhere;  ///< Where it should stand,
  Hex end = nowhere;    ///< and where it has got to.
};

double alignment(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}

Axial wheeled(Axial offset, int sixths) {
  for (int turn = 0; turn < sixths; ++turn) offset = {-offset.r, offset.q + offset.r};
  return offset;
}

/// Whether the unit can get to the hex or, if that one is barred, as far and next to it.
bool keeps_up(const Grid& grid, const Reach& reach, Hex from, Hex place) {
  return std::ranges::any_of(reach.stops, [&](const Reach::Stop& stop) {
    return grid.distance(stop.hex, place) <= 1 && grid.distance(from, stop.hex) >= grid.distance(from, place);
  });
}

Hex middle_of(const Grid& grid, const std::vector<Member>& troops) {
  const auto spread = [&](const Member& middle) {
    int sum = 0;
    for (const Member& other : troops)
      sum += grid.distance(middle.from, other.from) * grid.distance(middle.from, other.from);
    return sum;
  };
  return std::ranges::min_element(troops, {}, spread)->from;
}

/// Gives each its place round the furthest hex towards the goal at which two thirds of them can take it.
void lay_out(const View& view, const Grid& grid, std::vector<Member>& troops, Hex goal, int sixths) {
  const Hex middle = middle_of(grid, troops);
  std::vector<Reach> reaches;
  reaches.reserve(troops.size());
  for (const Member& member : troops) reaches.push_back(view.reach(member.move.unit));
  const auto place_round = [&](Hex centre) {
    std::size_t able = 0;
    for (std::size_t at = 0; at < troops.size(); ++at) {
      Member& member = troops[at];
      member.place =
          grid.hex(grid.axial(centre) + wheeled(grid.axial(member.from) - grid.axial(middle), sixths));
      if (keeps_up(grid, reaches[at], member.from, member.place)) ++able;
    }
    return 3 * able >= 2 * troops.size();
  };
  const std::vector<Hex> line = grid.line(middle, goal);
  for (std::size_t at = line.size() - 1; at > 0; --at)
    if (place_round(line[at])) return;
  place_round(line[std::min<std::size_t>(1, line.size() - 1)]);
}

/// To its place, or else to the nearest hex that is not another's; it stays unless that is nearer.
void go(Rehearsal& rehearsal, const Grid& grid, Member& member, const std::vector<Member>& all) {
  const auto rank = [&](Hex hex) {
    return std::pair(grid.distance(hex, member.place), std::ranges::count(all, hex, &Member::place) > 0);
  };
  Action move = member.move;
  move.hex = member.from;
  for (const Reach::Stop& stop : rehearsal.view().reach(move.unit).stops)
    if (stop.may_end && rank(stop.hex) < rank(move.hex)) move.hex = stop.hex;
  member.end = move.hex != member.from && rehearsal.act(move) ? move.hex : member.from;
}

/// One whose place is still filled by another of them waits for it to leave.
void go_in_order(Rehearsal& rehearsal, const Grid& grid, std::vector<Member>& troops) {
  const auto waiting = [](const Member& member) { return member.end == nowhere; };
  const auto ready = [&](const Member& member) {
    return waiting(member) && std::ranges::none_of(troops, [&](const Member& other) {
             return waiting(other) && other.from == member.place && other.from != member.from;
           });
  };
  for (std::size_t gone = 0; gone < troops.size(); ++gone) {
    auto next = std::ranges::find_if(troops, ready);
    if (next == troops.end()) next = std::ranges::find_if(troops, waiting);
    go(rehearsal, grid, *next, troops);
  }
}

/// The one that they have, unless they are going well aside from it.
Facing facing_for(const Grid& grid, Facing present, Point way) {
  constexpr double cosine_of_ahead = 0.45;
  if (alignment(heading_of(grid, present), way) >= cosine_of_ahead * std::hypot(way.x, way.y)) return present;
  Facing best = present;
  for (int step = 2; step < facing_count; step += 2) {
    const auto other = static_cast<Facing>((static_cast<int>(present) + step) % facing_count);
    if (alignment(heading_of(grid, other), way) > alignment(heading_of(grid, best), way)) best = other;
  }
  return best;
}

std::optional<Facing> commonest_facing(const Scene& scene, std::span<const Handle> units) {
  std::array<int, facing_count> counts{};
  for (const Handle unit : units)
    if (const SceneCounter* counter = scene.find(unit); counter != nullptr && counter->facing)
      ++counts.at(static_cast<std::size_t>(*counter->facing));
  const auto* const most = std::ranges::max_element(counts);
  return *most == 0 ? std::nullopt : std::optional(static_cast<Facing>(most - counts.begin()));
}

void add_turn(std::vector<Compass::Turn>& turns, const Compass::Turn& turn) {
  const auto same = std::ranges::find(turns, turn.facing, &Compass::Turn::facing);
  if (same == turns.end())
    turns.push_back(turn);
  else if (same->free && !turn.label.empty())
    *same = turn;
}

void add_form(std::vector<Compass::Form>& forms, const Compass::Form& form) {
  const auto same = std::ranges::find(forms, form.shape, &Compass::Form::shape);
  if (same == forms.end())
    forms.push_back(form);
  else if (form.label.size() < same->label.size())
    *same = form;
}

}  // namespace

Point heading_of(const Grid& grid, Facing facing) {
  const double angle = grid.degrees(facing) * std::numbers::pi / 180;
  return {std::sin(angle), -std::cos(angle)};
}

Compass::Compass(const Offer& offer, const Scene& scene, std::span<const Handle> units)
    : present(commonest_facing(scene, units)) {
  if (present) turns.push_back({*present});
  for (const Handle unit : units) {
    const UnitOffer* offered = offer.find(unit);
    if (offered == nullptr) continue;
    for (const Choice& turn : offered->turns)
      if (turn.action.facing) add_turn(turns, {*turn.action.facing, turn.label, turn.selected});
    for (const Choice& form : offered->shapes)
      if (form.shape) add_form(forms, {*form.shape, form.label});
  }
  std::ranges::sort(turns, {}, &Turn::facing);
  std::ranges::sort(forms, {}, &Form::shape);
}

const Compass::Turn* Compass::towards(const Grid& grid, Point way) const {
  const auto best = std::ranges::max_element(
      turns, {}, [&](const Turn& turn) { return alignment(heading_of(grid, turn.facing), way); });
  return best == turns.end() ? nullptr : &*best;
}

Manoeuvre drill_in_place(const View& view, std::span<const Handle> units, Drill drill) {
  return drill_after(view, {}, units, drill);
}

Manoeuvre drill_after(const View& view, std::span<const Action> moves, std::span<const Handle> units,
                      Drill drill) {
  Rehearsal rehearsal(view);
  for (const Action& move : moves) rehearsal.act(move);
  return rehearsal.finish(units, drill);
}

Manoeuvre advance_in_formation(const View& view, const Grid& grid, std::span<const Handle> units, Hex goal,
                               Drill drill) {
  const Offer offer(view.options());
  const Scene scene = view.present();
  std::vector<Member> troops;
  std::vector<Member> leaders;
  std::size_t marching = 0;
  for (const Handle unit : units) {
    const SceneCounter* counter = scene.find(unit);
    if (counter == nullptr || counter->hex == nowhere || !offer.can_move(unit)) continue;
    (counter->shape ? troops : leaders)
        .push_back({offer.find(unit)->moves.front().action, counter->hex, goal});
    if (counter->shape == Shape::March) ++marching;
  }
  std::ranges::stable_sort(troops, {},
                           [&](const Member& member) { return grid.distance(member.from, goal); });

  if (2 * marching < troops.size()) {
    const std::optional<Facing> present = commonest_facing(scene, units);
    const int sixths = present && drill.facing ? (index(*drill.facing) - index(*present) + 6) % 6 : 0;
    lay_out(view, grid, troops, goal, sixths);
    if (present && !drill.facing)
      drill.facing = facing_for(grid, *present, grid.centre(goal) - grid.centre(middle_of(grid, troops)));
  }
  Rehearsal rehearsal(view);
  go_in_order(rehearsal, grid, troops);
  for (Member& leader : leaders) {
    const auto companion = std::ranges::min_element(
        troops, {}, [&](const Member& member) { return grid.distance(member.from, leader.from); });
    if (companion != troops.end())
      leader.place =
          grid.hex(grid.axial(companion->end) + grid.axial(leader.from) - grid.axial(companion->from));
    go(rehearsal, grid, leader, {});
  }
  return rehearsal.finish(units, drill);
}

}  // namespace setpiece::client
