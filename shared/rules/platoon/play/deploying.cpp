// Rules 5.2 and 5.3: coming on to the table.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

/// On this or more the mules bolt, and Villista cavalry charges off.
constexpr int wilful = 4;

bool unit_waiting(const Position& at, const Task& task) {
  return task.unit && at.unit(*task.unit).place == Place::Waiting && at.side(*task.unit) == task.side &&
         at.kind(*task.unit) != Kind::Aircraft;
}

bool threatens(const Position& at, UnitId coming, Hazard hazard) {
  const Side side = at.side(coming);
  if (hazard == Hazard::Mules) return at.force(side).mules && !at.on_wheels(coming);
  if (hazard == Hazard::Barrage) return at.force(enemy(side)).barrage;
  return !at.force(side).adjutant && std::ranges::none_of(at.army(side), [&](UnitId id) {
    return !at.unit(id).present() && at.type(id).rank == Rank::Senior && at.unit(id).leader.alive();
  });
}

void run_hazard(Play& play, const Task& task, const Roll& roll) {
  const auto hazard = static_cast<Hazard>(task.amount);
  const bool mules = hazard == Hazard::Mules;
  const bool failed = mules ? total(roll) >= wilful : total(roll) < play.numbers.deploy_need;
  play.thrown(task, roll, mules ? "11.3" : "5.3", [&] {
    return Pool{.name = std::array{"Stubborn mules", "Deploying under the barrage",
                                   "Deploying with no officer behind"}
                            .at(at_index(hazard)),
                .need = mules ? wilful - 1 : play.numbers.deploy_need,
                .note = !failed ? play.called(*task.unit) + " comes up"
                        : mules ? "Nothing can deploy in this phase"
                                : play.called(*task.unit) + " fails to come up",
                .at_most = mules};
  });
  if (mules) {
    play.change(task.side).mules = false;
    play.now.stalled = failed;
  }
  // The rest of its deployment lapses.
  if (failed) play.change(*task.unit).acted = true;
}

bool can_ride(const Position& at, UnitId id) {
  return at.unit(id).horses && at.kind(id) != Kind::Gun && !deployment_hexes(at, id, true).empty();
}

void offer_deployment(const Position& at, const Task& task, Options& offers) {
  const UnitId id = *task.unit;
  if (task.mode == Mode::Ambush) {
    for (const Hex hex : ambush_hexes(at, id, *task.other)) offers.push_back(pick(hex, "Fire from here"));
    return;
  }
  const bool mounted = task.ticked && can_ride(at, id);
  for (const Hex hex : deployment_hexes(at, id, mounted)) offers.push_back(pick(hex, "Deploy here"));
  if (can_ride(at, id))
    offers.push_back(button({verb::saddle}, mounted ? "Deploy on foot instead" : "Deploy mounted instead",
                            "Riders move a die further, but fire at half dice and are easier to hurt."));
}

void come_on(Play& play, const Task& task, const Action& action) {
  const UnitId id = *task.unit;
  if (action.verb == verb::saddle) {
    Task again = task;
    again.ticked = !task.ticked;
    return play.push(again);
  }
  play.change(id).mounted = task.ticked && can_ride(play, id);
  play.change(id).fresh = true;
  play.note(action.hex, "5.2", [&] {
    return fmt::format("{} {} at {}", play.called(id),
                       task.mode == Mode::Ambush ? "springs an ambush" : "deploys", play.label(action.hex));
  });
  play.appear(id, action.hex);
  if (task.mode == Mode::Ambush) return open_fire(play, id, *task.other, false);
  give_orders(play, id, task.mode);
  if (play.force(task.side).traits.advance != 0 && play.unit(id).horses && play.kind(id) == Kind::Section)
    play.push(Step::AdvanceRoll, id);
}

}  // namespace

void deploy(Play& play, UnitId id, Mode mode) {
  play.push({.step = Step::Deploy, .side = play.side(id), .unit = id, .mode = mode});
  for (const Hazard hazard : {Hazard::NoOfficer, Hazard::Barrage, Hazard::Mules})
    play.push(
        {.step = Step::HazardRoll, .side = play.side(id), .unit = id, .amount = static_cast<int>(hazard)});
}

std::vector<Hex> ambush_hexes(const Position& at, UnitId id, UnitId target) {
  Unit unit = at.unit(id);
  if (at.kind(id) > Kind::Gun || cannot_fire(at, unit) || at.force(at.side(id)).points.empty()) return {};
  std::vector<Hex> hexes = deployment_hexes(at, id, false);
  std::erase_if(hexes, [&](Hex hex) {
    unit.hex = hex;
    return shot_at(at, unit, at.unit(target)).dice == 0;
  });
  return hexes;
}

const Procedure hazard_roll{
    .due =
        [](const Position& at, const Task& task) {
          return unit_waiting(at, task) && !at.unit(*task.unit).acted &&
                 task.amount <= static_cast<int>(Hazard::NoOfficer) &&
                 threatens(at, *task.unit, static_cast<Hazard>(task.amount));
        },
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "deployment"};
        },
    .resolve = run_hazard,
};

const Procedure deploy_unit{
    .due =
        [](const Position& at, const Task& task) {
          return unit_waiting(at, task) && !at.unit(*task.unit).acted &&
                 (task.mode != Mode::Ambush || (task.other && at.unit(*task.other).present()));
        },
    .prompt =
        [](const Position& at, const Task& task) {
          if (task.mode == Mode::Ambush) return std::string("Click the hex from which to spring the ambush.");
          return fmt::format("Click where to deploy{}. There is no move in this phase.",
                             !can_ride(at, *task.unit) ? ""
                             : task.ticked             ? ", mounted"
                                                       : ", on foot");
        },
    .offer = offer_deployment,
    .act = come_on,
    .why_not = [](const Position& at, const Task& task, Handle /*unit*/, Hex /*hex*/) -> Why {
      if (task.mode == Mode::Ambush)
        return Refusal{"An ambush needs a hex near a jump-off point from which it can shoot that enemy.",
                       "11.2"};
      if (at.on_wheels(*task.unit)) return Refusal{"A car drives on at your own edge of the table.", "5.2"};
      return Refusal{
          "It deploys near a jump-off point, in a hex with no other team, and not next to the enemy.", "5.2"};
    },
};

const Procedure advance_roll{
    .due = unit_present,
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "Advance!"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const bool off = total(roll) >= wilful;
          play.thrown(task, roll, "14.2", [&] {
            return Pool{.name = "The urge to advance",
                        .need = wilful,
                        .note = off ? "They make for the enemy" : "They hold back"};
          });
          if (off)
            play.push({.step = Step::MoveRoll,
                       .side = task.side,
                       .unit = task.unit,
                       .path = line_of_advance(play, {*task.unit})});
        },
};

}  // namespace setpiece::platoon
