// Rules 6.1 and 7.7: the dice of a move, and what the enemy may do about it.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

bool on_its_path(const Position& at, const Task& task) {
  return unit_present(at, task) && !task.path.empty() && task.path.front() == at.hex(*task.unit) &&
         at.kind(*task.unit) != Kind::Aircraft && !at.unit(*task.unit).pinned;
}

March march_in(const Position& at, const Task& task) {
  March march{*task.unit, task.pace, task.party};
  std::erase_if(march.party, [&](UnitId id) { return at.hex(id) != at.hex(march.unit); });
  return march;
}

void roll_move(Play& play, const Task& task, const Roll& roll) {
  const UnitId id = *task.unit;
  Task walk = task;
  walk.path = covered_by(play, march_in(play, task), task.path, roll);
  walk.amount = count(roll.faces);
  play.thrown(task, roll, "6.1", [&] {
    return Pool{.name = "Movement",
                .note = walk.path == task.path  ? "Far enough"
                        : walk.path.size() == 1 ? play.called(id) + " gets nowhere"
                                                : fmt::format("Only {} of the {} hexes", walk.path.size() - 1,
                                                              task.path.size() - 1)};
  });
  if (task.pace == Pace::Tactical) play.change(id).posture = Posture::Tactical;
  if (task.pace == Pace::Double && play.kind(id) <= Kind::Gun) suffer(play, id, 0, 1);
  // A team is the weaker for a leader who goes.
  if (const UnitId head = *play.head(play.hex(id)); head != id) play.push(Step::Steady, head);
  play.push(Step::Walk, walk);
}

bool watching(const Position& at, const Unit& unit, Hex hex) {
  return unit.posture == Posture::Overwatch && at.setup.in_arc(unit.hex, unit.facing, hex);
}

/// The teams that could answer an enemy at all.
Units alert(const Position& at, Side side) {
  Units teams = at.teams(side);
  std::erase_if(teams, [&](UnitId id) { return at.unit(id).pinned; });
  return teams;
}

bool may_interrupt(const Position& at, Side side) {
  return at.has_die(side) && !at.state.interrupted;
}

/// The step of a path at which some of these would have the mover in least cover; the last of equals.
std::optional<int> best_moment(const Position& at, const March& march, const Path& path, const Units& firers,
                               bool overwatch) {
  std::optional<int> best;
  Cover least = Cover::Hard;
  Unit mover = at.unit(march.unit);
  mover.roof = false;
  for (int step = 1; step < count(path); ++step) {
    mover.hex = path[step];
    for (const UnitId id : firers) {
      if (cannot_fire(at, at.unit(id)) || (overwatch && !watching(at, at.unit(id), mover.hex))) continue;
      const Shot shot = shot_at(at, at.unit(id), mover);
      if (shot.dice == 0 || shot.cover > least || !has_room(at, march, mover.hex)) continue;
      least = shot.cover;
      best = step;
    }
  }
  return best;
}

// It goes as far as the next hex where the enemy would want to fire.
void walk_on(Play& play, const Task& task) {
  const UnitId id = *task.unit;
  const March march = march_in(play, task);
  const Path path = clipped(play, march, task.path);
  if (path.size() == 1) {
    play.push(Step::Steady, *play.head(path.front()));
    if (can_assault(play, id))
      play.push({.step = Step::AttackRoll, .side = task.side, .unit = id, .amount = task.amount});
    return;
  }
  const Side other = enemy(task.side);
  const bool answerable = task.side == play.state.active && play.kind(id) < Kind::Leader;
  const int last = count(path) - 1;
  const Units teams = answerable ? alert(play, other) : Units{};
  const bool chance = answerable && !task.ticked && may_interrupt(play, other);
  const int moment = chance ? best_moment(play, march, path, teams, false).value_or(last) : last;
  int halt = moment;
  for (const UnitId watcher : teams)
    if (play.unit(watcher).posture == Posture::Overwatch)
      halt = std::min(halt, best_moment(play, march, path, {watcher}, true).value_or(last));

  play.travel(march, Path(path.begin(), path.begin() + halt + 1), "moves to", "6.1");
  Task rest = task;
  rest.path.assign(path.begin() + halt, path.end());
  rest.ticked = task.ticked || halt == moment;
  play.push(rest);
  if (answerable)
    play.push({.step = Step::React, .side = other, .unit = id, .ticked = !chance || halt != moment});
}

void offer_reactions(const Position& at, const Task& task, Options& offers) {
  const Unit& actor = at.unit(*task.unit);
  const Units teams = alert(at, task.side);
  offers.push_back(pass("Let it go on"));
  for (const UnitId id : teams)
    if (watching(at, at.unit(id), actor.hex) && !cannot_fire(at, at.unit(id)) &&
        shot_at(at, at.unit(id), actor).dice > 0)
      offers.push_back({{verb::fire, handle_of(id)}, Gesture::PickUnit, "Fire from overwatch"});
  if (task.ticked || !may_interrupt(at, task.side)) return;
  const auto sees = [&](UnitId id) {
    return in_sight(at, {at.hex(id), at.unit(id).roof}, {actor.hex, actor.roof});
  };
  if (std::ranges::any_of(at.teams(task.side), sees))
    for (const UnitId id : teams)
      if (!at.unit(id).acted)
        offers.push_back(
            {.action = {verb::interrupt, handle_of(id)},
             .gesture = Gesture::UnitButton,
             .label = targets(at, at.unit(id), false).empty() ? "Interrupt to move" : "Interrupt",
             .help = "Spend a Chain of Command die to move or fire this team now."});
  for (const UnitId id : at.army(task.side))
    if (!at.unit(id).present() && !ambush_hexes(at, id, *task.unit).empty())
      offers.push_back({.action = {verb::ambush, handle_of(id)},
                        .gesture = Gesture::UnitButton,
                        .label = "Ambush",
                        .help = "Spend a Chain of Command die to deploy this team and fire now."});
}

void answer(Play& play, const Task& task, const Action& action) {
  if (action.verb == verb::pass) return;
  const auto id = static_cast<UnitId>(action.unit);
  play.push(task);
  if (action.verb == verb::fire) {
    play.change(id).acted = true;
    play.note(play.hex(id), "7.7", [&] { return play.called(id) + " answers from overwatch"; });
    return open_fire(play, id, *task.unit, false);
  }
  pay_die(play, task.side);
  play.now.interrupted = true;
  if (action.verb == verb::ambush)
    return play.push(
        {.step = Step::Deploy, .side = task.side, .unit = id, .other = task.unit, .mode = Mode::Ambush});
  play.note(play.hex(id), "11.2",
            [&] { return fmt::format("A Chain of Command die: {} interrupts", play.called(id)); });
  give_orders(play, id, Mode::Interrupt);
}

}  // namespace

const Procedure move_roll{
    .due = on_its_path,
    .dice =
        [](const Position& at, const Task& task) {
          return Chance{task.side, movement_dice(at, *task.unit, task.pace), "movement"};
        },
    .resolve = roll_move,
};

const Procedure walk{.due = on_its_path, .run = walk_on};

const Procedure react{
    .due =
        [](const Position& at, const Task& task) {
          return task.unit && at.unit(*task.unit).present() && at.side(*task.unit) != task.side &&
                 at.kind(*task.unit) < Kind::Aircraft;
        },
    .prompt =
        [](const Position& at, const Task& task) {
          const std::vector<Task>& tasks = at.state.tasks;
          const bool moving = std::ranges::any_of(
              tasks, [&](const Task& each) { return each.step == Step::Walk && each.unit == task.unit; });
          return fmt::format("{} {} {}. You may answer first.", at.called(*task.unit),
                             moving ? "is on the move at" : "is about to fire from",
                             at.label(at.hex(*task.unit)));
        },
    .offer = offer_reactions,
    .act = answer,
};

}  // namespace setpiece::platoon
