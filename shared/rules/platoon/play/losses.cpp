// Rule 8: casualties, shock and leaders' wounds.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

/// A die picks among no more leaders than this.
constexpr int most_at_risk = 3;

bool senior(const Position& at, UnitId id) {
  return at.type(id).rank == Rank::Senior;
}

std::optional<Setback> cost_of_losing(const Position& at, UnitId id) {
  const UnitType& type = at.type(id);
  if (type.kind == Kind::Section) return Setback::SectionLost;
  if (type.kind >= Kind::Leader) return std::nullopt;
  return type.weapon == Weapon::LightMg ? Setback::TeamLost : Setback::SupportLost;
}

/// Rule 14.1: Paper Thin takes the place of the first such roll.
void mourn(Play& play, UnitId id) {
  const Side side = play.side(id);
  const bool first = play.type(id).kind <= Kind::Gun && !std::exchange(play.change(side).bloodied, true);
  if (first && play.force(side).traits.paper_thin != 0) {
    play.so(play.hex(id), "14.1", [] { return "Paper Thin: the first team is wiped out"; });
    play.push({.step = Step::Loss, .side = side, .amount = 1});
  } else if (const std::optional<Setback> cause = cost_of_losing(play, id)) {
    setback(play, side, *cause, play.hex(id));
  }
}

void wipe_out(Play& play, UnitId id) {
  const Unit fallen = play.unit(id);
  play.so(fallen.hex, "8.1",
          [&] { return play.called(id) + (play.type(id).kind <= Kind::Gun ? " is wiped out" : " is lost"); });
  mourn(play, id);
  if (play.type(id).kind == Kind::Aircraft)
    play.push({.step = Step::CrashRoll, .side = play.side(id), .hex = fallen.hex, .heading = fallen.facing});
  if (!fallen.leader.alive()) return play.remove(id, Place::Lost);
  Unit& unit = play.change(id);
  unit.shock = unit.sticks = 0;
  unit.pinned = unit.broken = unit.jammed = unit.immobile = unit.tequila = unit.short_of_ammo = false;
  unit.posture = Posture::None;
  unit.horses = unit.horses && play.type(id).kind != Kind::Gun;
}

void lose_leader(Play& play, UnitId id, Setback cause) {
  setback(play, play.side(id), cause, play.hex(id));
  play.change(id).leader = {};
  if (play.unit(id).ranks() == 0) play.remove(id, Place::Lost);
}

void hit_one_of(Play& play, Units leaders) {
  if (leaders.size() == 1) return play.push(Step::WoundRoll, leaders.front());
  leaders.resize(std::min(count(leaders), most_at_risk));
  play.push({.step = Step::WhoRoll,
             .side = play.side(leaders.front()),
             .hex = play.hex(leaders.front()),
             .party = leaders});
}

void roll_leader_hit(Play& play, const Task& task, const Roll& roll) {
  const Units leaders = play.leaders_with(*task.unit);
  const bool hit = total(roll) <= task.kills && !leaders.empty();
  play.thrown(task, roll, "8.4", [&] {
    return Pool{.name = "Risk to leaders",
                .need = task.kills,
                .note = hit ? "One is hit" : "None is hit",
                .at_most = true};
  });
  if (hit) hit_one_of(play, leaders);
  kill(play, *task.unit, task.kills - (hit ? 1 : 0));
}

void roll_wound(Play& play, const Task& task, const Roll& roll) {
  constexpr int light_wound = 4;
  const UnitId id = *task.unit;
  Leader& leader = play.change(id).leader;
  const bool light = total(roll) >= light_wound;
  const bool lost = total(roll) == 1 || (light && leader.initiatives == 1);
  play.thrown(task, roll, "8.4", [&] {
    return Pool{.name = play.leader_called(id) + " is hit",
                .note = total(roll) == 1 ? "He is killed"
                        : lost           ? "With this wound he can lead no more"
                        : light          ? "He is wounded, and has one initiative fewer"
                                         : "He is out of action until the turn ends"};
  });
  if (lost) {
    ++play.now.ledger.steps_lost[task.side];
    return lose_leader(play, id, senior(play, id) ? Setback::SeniorKilled : Setback::JuniorKilled);
  }
  if (light) --leader.initiatives;
  leader.down = leader.down || !light;
  setback(play, task.side, senior(play, id) ? Setback::SeniorWounded : Setback::JuniorWounded, play.hex(id));
}

void check_nerve(Play& play, const Task& task) {
  const UnitId id = *task.unit;
  Unit& unit = play.change(id);
  const int men = play.strength(id);
  if (unit.felt_shock() < 2 * men) {
    if (std::exchange(unit.broken, false))
      play.so(unit.hex, "8.3", [&] { return play.called(id) + " is no longer broken"; });
    if (unit.felt_shock() <= men || std::exchange(unit.pinned, true)) return;
    unit.posture = Posture::None;
    play.so(unit.hex, "8.2", [&] { return play.called(id) + " is pinned"; });
  } else if (play.kind(id) >= Kind::Gun) {
    destroy(play, id, "is abandoned by its crew", "8.3");
  } else if (!unit.broken) {
    mark_broken(play, id);
    play.push(Step::FleeRoll, id);
  }
}

void flee(Play& play, const Task& task, const Roll& roll) {
  const UnitId id = *task.unit;
  play.thrown(task, roll, "8.3", [&] {
    return Pool{.name = "Flight",
                .note = fmt::format("It runs that and {} inches more", play.numbers.flight)};
  });
  play.travel({id, Pace::Normal, play.leaders_with(id)},
              line_of_flight(play, id, hexes_of(total(roll) + play.numbers.flight)), "flees to", "8.3");
}

bool team_present(const Position& at, const Task& task) {
  return unit_present(at, task) && at.is_team(*task.unit);
}

}  // namespace

void kill(Play& play, UnitId id, int men) {
  Unit& unit = play.change(id);
  men = std::min(men, unit.ranks());
  if (men <= 0) return;
  for (int man = 0; man < men; ++man) --(unit.boys >= unit.men ? unit.boys : unit.men);
  play.now.ledger.steps_lost[play.side(id)] += men;
  if (unit.ranks() == 0) return wipe_out(play, id);
  play.so(unit.hex, "8.1", [&] {
    return fmt::format("{} loses {} {}, and has {} left", play.called(id), men, men == 1 ? "man" : "men",
                       unit.figures());
  });
}

void suffer(Play& play, UnitId id, int kills, int shock) {
  Unit& unit = play.change(id);
  if (shock > 0 && play.is_team(id)) {
    unit.shock = std::min(unit.shock + shock, most_shock);
    play.so(unit.hex, "8.1", [&] { return fmt::format("{} has {} shock", play.called(id), unit.shock); });
  }
  if (kills == 0) return;
  const Units leaders = play.leaders_with(id);
  if (!leaders.empty() && kills <= unit.ranks())
    return play.push({.step = Step::LeaderHitRoll, .side = play.side(id), .unit = id, .kills = kills});
  for (int place = 0; place < std::min(kills - unit.ranks(), count(leaders)); ++place)
    play.push(Step::WoundRoll, leaders[place]);
  kill(play, id, kills);
}

void destroy(Play& play, UnitId id, std::string_view how, const char* rule) {
  const Unit& unit = play.unit(id);
  play.so(unit.hex, rule, [&] { return fmt::format("{} {}", play.called(id), how); });
  play.now.ledger.steps_lost[play.side(id)] += unit.ranks() + (unit.leader.alive() ? 1 : 0);
  if (unit.ranks() > 0)
    mourn(play, id);
  else
    setback(play, play.side(id), senior(play, id) ? Setback::SeniorKilled : Setback::JuniorKilled, unit.hex);
  play.remove(id, Place::Lost);
}

void mark_broken(Play& play, UnitId id) {
  Unit& unit = play.change(id);
  if (std::exchange(unit.broken, true)) return;
  unit.pinned = true;
  unit.posture = Posture::None;
  play.so(unit.hex, "8.3", [&] { return play.called(id) + " breaks"; });
  setback(play, play.side(id), play.kind(id) == Kind::Section ? Setback::SectionBreaks : Setback::TeamBreaks,
          unit.hex);
}

void rout(Play& play, UnitId id) {
  play.note(play.hex(id), "8.3", [&] { return play.called(id) + " routs from the field"; });
  if (cost_of_losing(play, id) == Setback::SupportLost)
    setback(play, play.side(id), Setback::SupportLost, play.hex(id));
  for (const UnitId leader : play.leaders_with(id))
    lose_leader(play, leader, senior(play, leader) ? Setback::SeniorRouts : Setback::JuniorRouts);
  play.remove(id, Place::Lost);
}

const Procedure leader_hit_roll{
    .due = [](const Position& at, const Task& task) { return unit_present(at, task) && task.kills > 0; },
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "a leader's luck"};
        },
    .resolve = roll_leader_hit,
};

const Procedure who_roll{
    .due = [](const Position& /*at*/, const Task& task) { return !task.party.empty(); },
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "which leader is hit"};
        },
    .resolve =
        [](Play& play, const Task& task, const Roll& roll) {
          const UnitId id = task.party[(total(roll) - 1) * count(task.party) / die_faces];
          play.thrown(task, roll, "8.4",
                      [&] { return Pool{.name = "The lot", .note = play.leader_called(id)}; });
          play.push(Step::WoundRoll, id);
        },
};

const Procedure wound_roll{
    .due = [](const Position& at,
              const Task& task) { return unit_present(at, task) && at.unit(*task.unit).leader.alive(); },
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 1, "a leader's wound"};
        },
    .resolve = roll_wound,
};

const Procedure steady{.due = team_present, .run = check_nerve};

const Procedure flee_roll{
    .due = team_present,
    .dice =
        [](const Position& /*at*/, const Task& task) {
          return Chance{task.side, 2, "flight"};
        },
    .resolve = flee,
};

}  // namespace setpiece::platoon
