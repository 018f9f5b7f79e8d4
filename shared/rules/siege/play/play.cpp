#include "rules/siege/play/play.hpp"

#include "engine/random.hpp"
#include "rules/siege/movement.hpp"
#include "rules/siege/schema.hpp"
#include "rules/siege/standstill.hpp"

namespace setpiece::siege {
namespace {

void drop(std::optional<UnitId>& held, UnitId id) {
  if (held == id) held.reset();
}

void drop(Assault& assault, UnitId id) {
  for (Units* units : {&assault.attackers, &assault.party, &assault.on_call}) std::erase(*units, id);
  drop(assault.lead, id);
  drop(assault.defence_lead, id);
}

void drop(Hits& hits, UnitId id) {
  for (Units* units : {&hits.victims, &hits.checking, &hits.stepped}) std::erase(*units, id);
  drop(hits.lead, id);
}

}  // namespace

void Play::tell(UnitId id, const char* rule, std::string_view what) {
  events.add([&] {
    return Event{fmt::format("{} {}", label(id), what), unit(id).hex, rule, Event::Note{true},
                 unit(id).hidden() ? Audience{side(id)} : Audience{}};
  });
}

Event Play::fought(const Assessment& assessment, int die, Hex target, CombatSheet sheet,
                   const std::string& who) const {
  const std::string& code = tables().result(assessment, die).code;
  const int result =
      static_cast<int>(std::ranges::find(sheet.odds, code, &ResultOdds::code) - sheet.odds.begin());
  const std::string& column = schema().find_table(sheet.table)->columns[assessment.column];
  const int row = Tables::row(assessment, die);
  std::string text = fmt::format("{}: column {}, rolled {}{}, {}", who, column, die,
                                 row + 1 == die ? "" : fmt::format(" (counts as {})", row + 1),
                                 code == "-" ? "no effect" : "result " + code);
  return {std::move(text), target, assessment.combat == Combat::Fire ? "5.7" : "7.9",
          Event::Fought{std::move(sheet), {{die}}, row, result}};
}

void Play::march(UnitId id, const std::vector<Hex>& path, std::string_view how, Pace pace) {
  const Units met = those(setup.armies[enemy(side(id))], [&](UnitId other) {
    return grid().distance(unit(other).hex, path.back()) <= std::ssize(path) &&
           std::ranges::any_of(path, [&](Hex hex) { return adjacent(other, hex); });
  });
  if (!met.empty() ||
      (unit(id).hidden() && std::ranges::any_of(path, [&](Hex hex) { return in_plain_view(side(id), hex); })))
    reveal(id);

  Unit& mover = change(id);
  mover.hex = path.back();
  mover.exerted = true;
  const auto moved = [&](std::string_view who, Handle handle, Audience audience) {
    return Event{fmt::format("{} {} {}", who, how, setup.place_name(mover.hex)), mover.hex, "",
                 Event::Moved{handle, path}, audience};
  };
  events.add(
      [&] { return moved(label(id), handle_of(id), mover.hidden() ? Audience{side(id)} : Audience{}); });
  if (mover.hidden())
    events.add([&] { return moved("A hidden unit", veiled_handle(mover), {enemy(side(id)), true}); });

  for (const Hex hex : path)
    if (pace == Pace::Ordered || hex == path.back()) take_ground(hex, side(id));
  for (const UnitId other : met) {
    if (unit(other).hidden()) events.mark_discovery();
    reveal(other);
  }
  expose();
}

void Play::arrive(UnitId id, Hex hex) {
  change(id).place = hex == nowhere ? Place::OffMap : Place::Map;
  change(id).hex = hex;
  const auto arrives = [&](std::string_view who, Audience audience) {
    return Event{hex == nowhere ? fmt::format("{} is ready to fire", who)
                                : fmt::format("{} arrives at {}", who, setup.place_name(hex)),
                 hex,
                 "2.2",
                 {},
                 audience};
  };
  const bool hidden = setup.scenario->units[static_cast<std::size_t>(id)].hidden;
  events.add([&] { return arrives(label(id), hidden ? Audience{side(id)} : Audience{}); });
  if (hidden) {
    hide({id});
    events.add([&] { return arrives("A hidden unit", {enemy(side(id)), true}); });
  }
  if (hex != nowhere) take_ground(hex, side(id));
}

// Rule 4.6.
void Play::take_ground(Hex hex, Side army) {
  bool prize = now.ledger.enter(*setup.scenario, hex, army);
  if (Work* taken = now.works.find(hex); taken != nullptr && taken->side != army) {
    taken->side = army;
    // Won back in the same impulse, it faces the right way again.
    taken->overrun = taken->strongpoint() && !taken->overrun;
    prize = prize || taken->strongpoint();
    // Rule 12.4. The explosive is saved for another.
    if (std::exchange(taken->mined, false)) now.mines_dug = std::max(now.mines_dug - 1, 0);
    taken->mine_turns = 0;
  }
  if (prize)
    note(hex, "4.6", [&] { return fmt::format("{} falls to {}", setup.place_name(hex), name(army)); });
}

void Play::damage(Hex hex, int points) {
  Work& battered = *now.works.find(hex);
  if (battered.damage == worst_damage) return;
  battered.damage = std::min(battered.damage + points, worst_damage);
  events.add([&] {
    return Event{fmt::format("{} is damaged: {} of {}", setup.place_name(hex), battered.damage, worst_damage),
                 hex, "13.5", Event::Note{true}};
  });
}

void Play::count_losses(UnitId id, int steps) {
  Unit& loser = change(id);
  loser.steps -= steps;
  loser.exerted = true;
  now.ledger.steps_lost[side(id)] += steps;
  if (side(id) == setup.besieger) now.besieger_losses += steps;
  if (loser.steps > 0) return;
  loser = {.place = Place::Lost};
  forget(id);
}

void Play::lose_step(UnitId id, const char* rule) {
  tell(id, rule, unit(id).steps > 1 ? "loses a step" : "loses its last step");
  count_losses(id, 1);
}

void Play::surrender(UnitId id, const char* rule) {
  tell(id, rule, "has nowhere to go, and surrenders");
  count_losses(id, unit(id).steps);
}

void Play::open_fire(const Units& firers) {
  for (const UnitId id : firers) {
    reveal(id);
    change(id).exerted = true;
    if (is(id, Arm::Guns)) --now.shells[side(id)];
  }
}

void Play::rally(UnitId id) {
  if (!std::exchange(change(id).disorganised, false)) return;
  change(id).tired = true;
  tell(id, "8.6", "rallies, tired");
}

void Play::reveal(UnitId id, bool hit) {
  if (std::exchange(change(id).veil, 0) == 0) return;
  events.add([&] {
    return Event{fmt::format("{} is revealed", label(id)), unit(id).hex, "3.3", Event::Note{hit}};
  });
}

bool Play::in_plain_view(Side army, Hex hex) const {
  // The airdrop comes in the dark.
  return state.phase != Phase::Supply && !setup.ground(hex).screens && !night() && work(hex) == nullptr &&
         seen_by(enemy(army), hex);
}

void Play::expose() {
  const Standstill standstill(*this);
  for (const Side army : both_sides) {
    std::optional<Front> front;
    for (const UnitId id : setup.armies[army]) {
      if (!unit(id).hidden()) continue;
      if (!front) front.emplace(*this, army);
      const Hex hex = unit(id).hex;
      if (!front->beside_enemy(hex) && !in_plain_view(army, hex)) continue;
      events.mark_discovery();
      reveal(id);
    }
  }
}

void Play::hide(const Units& units) {
  const Hex hex = unit(units.front()).hex;
  Units stack = those(at(hex), [&](UnitId id) { return has(units, id) || unit(id).hidden(); });
  // Not chance, since the same moves must give the same game, but no order that a player could follow.
  Rng{.seed = grid().index(hex),
      .position = static_cast<std::uint64_t>(state.last_veil + state.besieger_losses)}
      .shuffle(stack);
  for (const UnitId id : stack) change(id).veil = ++now.last_veil;
}

void Play::forget(UnitId id) {
  for (Frame& frame : now.frames) {
    if (auto* fight = std::get_if<Assault>(&frame)) drop(*fight, id);
    if (auto* hits = std::get_if<Hits>(&frame)) drop(*hits, id);
    if (auto* withdrawal = std::get_if<Withdrawal>(&frame)) std::erase(withdrawal->leaving, id);
  }
}

}  // namespace setpiece::siege
