// Rule 5.5: what an activated unit can do.
#include <fmt/format.h>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 4> pace_words{{
    {"Normal", "Two dice. The only pace that crosses walls."},
    {"Tactical", "One die, and its cover counts a level better until it next acts."},
    {"Move and fire", "One die, and then a shot at half dice."},
    {"Double", "Three dice, over open ground only. It takes one shock."},
}};

Reach orders_reach(const Position& at, const Task& task, Handle handle) {
  const UnitId id = *task.unit;
  if (handle != handle_of(id) || task.mode == Mode::AfterMove || cannot_move(at, id)) return {};
  Reach found = reach_of(at, march_of(at, task));
  for (Reach::Stop& stop : found.stops)
    if (task.mode == Mode::Charge) stop.may_end = stop.may_end && !at.contacts(task.side, stop.hex).empty();
  return found;
}

void offer_moves(const Position& at, const Task& task, Options& offers) {
  const UnitId id = *task.unit;
  if (cannot_move(at, id)) return;
  if (task.mode == Mode::Charge
          ? std::ranges::any_of(orders_reach(at, task, handle_of(id)).stops, &Reach::Stop::may_end)
          : has_somewhere_to_go(at, march_of(at, task)))
    offers.push_back({{verb::move, handle_of(id)}, Gesture::MoveUnit, "Move"});
  if (task.mode == Mode::Charge) return;
  for (int item = 0; item < std::ssize(pace_words) && at.kind(id) != Kind::Gun; ++item) {
    if (!has_pace(at, id, static_cast<Pace>(item))) continue;
    offers.push_back(
        button({.verb = verb::pace, .item = item}, pace_words.at(item).first, pace_words.at(item).second));
    offers.back().selected = static_cast<Pace>(item) == task.pace;
  }
  std::vector<std::string> names;
  for (const UnitId other : escorts(at, id)) names.push_back(at.label(at.unit(other)));
  if (!names.empty())
    offers.push_back(
        button({verb::escort},
               fmt::format(fmt::runtime(task.ticked ? "Take {} along" : "Leave {} behind"), joined(names))));
  if (can_assault(at, id) && !at.contacts(task.side, at.hex(id)).empty())
    offers.push_back(
        button({verb::assault}, "Attack hand to hand", "It fights every enemy that it touches."));
}

void offer_fire(const Position& at, const Task& task, Options& offers) {
  for (const UnitId target : targets(at, at.unit(*task.unit), task.mode == Mode::AfterMove)) {
    const std::string label = "Fire at " + at.called(target);
    if (at.kind(target) == Kind::Aircraft)
      offers.push_back({{verb::fire, handle_of(target)}, Gesture::PickUnit, label});
    else
      offers.push_back({{verb::fire, Handle::None, at.hex(target)}, Gesture::PickHex, label});
  }
}

Units patients(const Position& at, UnitId medic) {
  return at.units_where([&](UnitId id) {
    return at.unit(id).leader.down && at.side(id) == at.side(medic) &&
           at.distance(at.hex(id), at.hex(medic)) <= 1;
  });
}

void offer_stances(const Position& at, const Task& task, Options& offers) {
  const UnitId id = *task.unit;
  const Unit& unit = at.unit(id);
  if (unit.pinned || cannot_fire(at, unit)) return;
  if (task.mode == Mode::Led) {
    offers.push_back(button({verb::overwatch}, "Overwatch",
                            "It may fire in the enemy's phase, at anything that acts in its arc."));
    if (!coverable(at, id).empty())
      offers.push_back(button({verb::cover}, "Covering fire",
                              "The enemy in one hex needs one more to hit, through his next phase."));
  }
  if (at.has_front(unit))
    offers.push_back(
        button({verb::turn}, "Turn", "Point the gun another way. Turning to fire at once halves its dice."));
}

void offer_chores(const Position& at, const Task& task, Options& offers) {
  const UnitId id = *task.unit;
  const Unit& unit = at.unit(id);
  const Kind kind = at.kind(id);
  const Ground& ground = at.setup.ground(unit.hex);
  if (unit.jammed) offers.push_back(button({verb::unjam}, "Clear the jam", "It takes a 5 or a 6."));
  if (unit.boys > 0 && can_throw(at, id))
    offers.push_back(
        button({verb::dynamite}, "Dynamite", "A boy throws his stick or blows in a wall, and then leaves."));
  if (kind == Kind::Medic && !patients(at, id).empty())
    offers.push_back(button({verb::tend}, "Bring the leader round"));
  if (unit.pinned) return;
  if (const int need = at.setup.camps[task.side].crowbars;
      need > 0 && kind == Kind::Section && !unit.mounted && !unit.roof && !breachable(at, unit.hex).empty())
    offers.push_back(
        button({verb::breach}, "Crowbars", fmt::format("Break through a wall on {} or more.", need)));
  if (unit.horses && kind != Kind::Gun && !ground.building && !unit.fresh)
    offers.push_back(button({verb::saddle}, unit.mounted ? "Dismount" : "Mount"));
  if (ground.roof && !unit.mounted && kind != Kind::Gun && !at.on_wheels(id))
    offers.push_back(button({verb::climb}, unit.roof ? "Come down" : "Climb to the roof",
                            fmt::format("From the roof it sees over houses and walls, in {} cover.",
                                        cover_names[at_index(*ground.roof)])));
}

void offer_orders(const Position& at, const Task& task, Options& offers) {
  offers.push_back(
      pass(task.mode == Mode::AfterMove || at.unit(*task.unit).fresh ? "Hold fire" : "Do nothing"));
  if (task.mode != Mode::AfterMove) offer_moves(at, task, offers);
  if (task.mode != Mode::Charge) offer_fire(at, task, offers);
  if (task.mode == Mode::Own || task.mode == Mode::Led) {
    offer_stances(at, task, offers);
    offer_chores(at, task, offers);
  }
}

/// The leaders with a team do as it does.
void change_with_party(Play& play, UnitId id, bool Unit::*flag) {
  const bool value = !(play.unit(id).*flag);
  play.change(id).*flag = value;
  for (const UnitId other : play.party(play.hex(id))) {
    Unit& unit = play.change(other);
    const bool able = flag == &Unit::mounted ? unit.horses : !unit.mounted;
    if (play.is_team(id) && play.kind(other) >= Kind::Leader && able) unit.*flag = value;
  }
}

void do_chore(Play& play, const Task& task, Verb chore) {
  const UnitId id = *task.unit;
  if (chore == verb::unjam) return play.push(Step::UnjamRoll, id);
  if (chore == verb::tend) {
    const UnitId patient = patients(play, id).front();
    play.change(patient).leader.down = false;
    return play.note(play.hex(patient), "8.4",
                     [&] { return play.leader_called(patient) + " is brought round"; });
  }
  const bool saddle = chore == verb::saddle;
  change_with_party(play, id, saddle ? &Unit::mounted : &Unit::roof);
  const Unit& unit = play.unit(id);
  play.note(unit.hex, saddle ? "13.1" : "6.4", [&] {
    return fmt::format(
        "{} {}", play.called(id),
        saddle ? (unit.mounted ? "mounts" : "dismounts") : (unit.roof ? "climbs to the roof" : "comes down"));
  });
  // It can deploy straight on to the roof.
  if (unit.fresh) play.push(task);
}

void start_move(Play& play, const Task& task, Hex goal) {
  const UnitId id = *task.unit;
  const March march = march_of(play, task);
  for (const UnitId other : march.party) play.change(other).acted = true;
  if (task.pace == Pace::Firing)
    play.push({.step = Step::Orders, .side = task.side, .unit = id, .mode = Mode::AfterMove});
  play.push({.step = Step::MoveRoll,
             .side = task.side,
             .unit = id,
             .pace = task.pace,
             .path = orders_reach(play, task, handle_of(id)).path_to(goal),
             .party = march.party});
}

void obey(Play& play, const Task& task, const Action& action) {
  const UnitId id = *task.unit;
  const Verb verb = action.verb;
  Task next = task;
  if (verb == verb::pass) return;
  if (verb == verb::pace || verb == verb::escort) {
    next.pace = verb == verb::pace ? static_cast<Pace>(action.item) : task.pace;
    next.ticked = task.ticked != (verb == verb::escort);
    return play.push(next);
  }
  next.ticked = verb == verb::overwatch || verb == verb::breach;
  if (verb == verb::overwatch || verb == verb::turn) return play.push(Step::Face, next);
  if (verb == verb::dynamite || verb == verb::breach) return play.push(Step::Throw, next);
  if (verb == verb::cover) return play.push(Step::Cover, next);

  play.change(id).posture = Posture::None;
  if (verb == verb::move) return start_move(play, task, action.hex);
  if (verb == verb::assault)
    return play.push({.step = Step::AttackRoll, .side = task.side, .unit = id, .amount = 1});
  if (verb != verb::fire) return do_chore(play, task, verb);
  open_fire(play, id, action.hex == nowhere ? static_cast<UnitId>(action.unit) : *play.head(action.hex),
            task.mode == Mode::AfterMove);
}

Refusal why_not_fire(const Position& at, const Unit& firer, UnitId target) {
  const Unit& other = at.unit(target);
  const Firing firing = firing_of(at, firer, other, false);
  if (Why why = cannot_fire(at, firer)) return *why;
  if (!firing.airborne && !in_sight(at, {firer.hex, firer.roof}, {other.hex, other.roof}))
    return {"It cannot see them from here.", "7.1"};
  if (!in_range(at.setup.tables, firing)) return {"They are outside its weapon's range.", "7.2"};
  if (firing.armoured) return {"Bullets cannot hurt an armoured car.", "13.2"};
  if (!has(exposed(at, at.type(firer).side), target))
    return {"A lone man beside a team cannot be picked out.", "7.5"};
  return {"With its shock, or under covering fire, it has no chance of a hit.", "7.3"};
}

Why why_not_order(const Position& at, const Task& task, Handle handle, Hex hex) {
  const UnitId id = *task.unit;
  const std::optional<UnitId> clicked = unit_of(at, handle);
  const bool flying = clicked && at.kind(*clicked) == Kind::Aircraft && at.unit(*clicked).present();
  const std::optional<UnitId> other = flying ? clicked : at.head(hex);
  if (other && at.side(*other) != task.side) return why_not_fire(at, at.unit(id), *other);
  if (task.mode == Mode::AfterMove) return Refusal{"It has moved, and may now only fire.", "6.2"};
  if (Why why = cannot_move(at, id)) return why;
  if (task.mode == Mode::Charge)
    return Refusal{"They may only charge: pick a hex next to the enemy.", "11.3"};
  return hex == nowhere ? Why() : why_out_of_reach(at, march_of(at, task), hex);
}

std::string orders_prompt(const Position& at, const Task& task) {
  if (task.mode == Mode::AfterMove) return "Click a target to fire at half dice.";
  if (task.mode == Mode::Charge) return "They may charge at once: click a hex next to the enemy.";
  const bool armed = !targets(at, at.unit(*task.unit), false).empty();
  if (const Why why = cannot_move(at, *task.unit))
    return why->why + (armed ? " Click a hatched hex to fire." : " There is nothing to fire at.");
  return armed ? "Click a hatched hex to fire, or a plain lit one to make for it: the dice say how far."
               : "Click a lit hex to make for it: the dice say how far. There is nothing to fire at.";
}

}  // namespace

void give_orders(Play& play, UnitId id, Mode mode) {
  Unit& unit = play.change(id);
  (mode == Mode::Leading ? unit.leader.acted : unit.acted) = true;
  if (mode == Mode::Leading)
    play.push({.step = Step::Lead, .side = play.side(id), .unit = id, .amount = unit.leader.initiatives});
  else
    play.push({.step = Step::Orders, .side = play.side(id), .unit = id, .mode = mode});
}

March march_of(const Position& at, const Task& orders) {
  return {*orders.unit, orders.pace, orders.ticked ? Units{} : escorts(at, *orders.unit)};
}

const Procedure unit_orders{
    .due =
        [](const Position& at, const Task& task) {
          return unit_present(at, task) && at.kind(*task.unit) != Kind::Aircraft &&
                 !at.unit(*task.unit).broken && at.unit(*task.unit).figures() > 0;
        },
    .prompt = orders_prompt,
    .offer = offer_orders,
    .act = obey,
    .reach = orders_reach,
    .why_not = why_not_order,
};

}  // namespace setpiece::platoon
