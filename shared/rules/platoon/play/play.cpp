#include "rules/platoon/play/play.hpp"

#include <fmt/format.h>

#include <numeric>

namespace setpiece::platoon {

const Procedure& procedure(Step step) {
  static const std::array all{
      &choose_army,     &support_roll, &choose_supports, &raise_units,  &allot,        &venerable_roll,
      &morale_roll,     &open_patrols, &free_moves_roll, &patrol_move,  &jump_off,     &fortify,
      &begin_phase,     &command_roll, &command,         &end_phase,    &end_turn,     &begin_turn,
      &hazard_roll,     &deploy_unit,  &advance_roll,    &lead,         &unit_orders,  &turn_to_face,
      &covering_fire,   &unjam_roll,   &move_roll,       &walk,         &react,        &mishap_roll,
      &fire_roll,       &again_roll,   &effect_roll,     &armour_roll,  &throw_stick,  &breach_roll,
      &leader_hit_roll, &who_roll,     &wound_roll,      &steady,       &flee_roll,    &attack_roll,
      &defence_roll,    &verdict,      &morale_test,     &setback_roll, &morale_loss,  &hold_roll,
      &execute,         &forfeit,      &spend,           &use_ploy,     &event_roll,   &enter_table,
      &fly_roll,        &steer,        &bomb_run,        &spot_roll,    &scatter_roll, &crash_roll,
      &glide_roll,      &explode_roll};
  static_assert(all.size() == at_index(Step::ExplodeRoll) + 1);
  return *all.at(at_index(step));
}

bool is_due(const Position& at, const Task& task) {
  const Procedure& kind = procedure(task.step);
  return kind.due == nullptr || kind.due(at, task);
}

Options offered(const Position& at, const Task& task) {
  Options options;
  procedure(task.step).offer(at, task, options);
  return options;
}

int total(const Roll& roll) {
  return std::accumulate(roll.faces.begin(), roll.faces.end(), 0);
}

int at_least(const Roll& roll, int need) {
  return static_cast<int>(std::ranges::count_if(roll.faces, [need](int shown) { return shown >= need; }));
}

bool unit_present(const Position& at, const Task& task) {
  return task.unit && at.unit(*task.unit).present() && at.side(*task.unit) == task.side;
}

std::optional<UnitId> unit_of(const Position& at, Handle handle) {
  if (at_index(handle) >= at.state.units.size()) return std::nullopt;
  const auto id = static_cast<UnitId>(handle);
  return at.unit(id).in_battle() ? std::optional(id) : std::nullopt;
}

Choice pick(UnitId id, std::string label) {
  return {{verb::pick, handle_of(id)}, Gesture::PickUnit, std::move(label)};
}

Choice pick(Hex hex, std::string label) {
  return {{verb::pick, Handle::None, hex}, Gesture::PickHex, std::move(label)};
}

Choice button(Action action, std::string label, std::string help) {
  return {.action = action, .gesture = Gesture::Button, .label = std::move(label), .help = std::move(help)};
}

Choice pass(std::string label) {
  return {{verb::pass}, Gesture::Pass, std::move(label)};
}

Choice back() {
  return {{verb::back}, Gesture::Back, "Back"};
}

void Play::run() {
  while (state.stage != Stage::Over) {
    if (state.tasks.empty()) push({Step::EndPhase, state.active});
    const Procedure& kind = procedure(state.tasks.back().step);
    const bool due = is_due(*this, state.tasks.back());
    if (due && kind.dice != nullptr) return;
    const Options options = due && kind.offer != nullptr ? offered(*this, state.tasks.back()) : Options{};
    if (options.size() > 1) return;
    const Task task = std::move(now.tasks.back());
    now.tasks.pop_back();
    if (due && kind.run != nullptr) kind.run(*this, task);
    if (!options.empty()) kind.act(*this, task, options.front().action);
  }
  now.tasks.clear();
}

Event Play::throw_event(const Task& task, const Roll& roll, const char* rule, Pool pool) const {
  pool.side = task.side;
  pool.dice = count(roll.faces);
  std::string text = fmt::format("{} [{}]{}{}", pool.name, fmt::join(roll.faces, " "),
                                 pool.note.empty() ? "" : ": ", pool.note);
  const std::optional<UnitId> subject = task.other ? task.other : task.unit;
  return {std::move(text), subject ? hex(*subject) : task.hex, rule, Event::Thrown{std::move(pool), roll}};
}

void Play::enter(UnitId id, Hex place) {
  Unit& moved = change(id);
  moved.hex = place;
  moved.roof = false;
  if (setup.ground(place).building) moved.mounted = false;
  if (is_team(id) && !moved.broken && now.ledger.enter(*setup.scenario, place, side(id)))
    note(place, "10.3", [&] {
      return fmt::format("{} is taken by {}",
                         std::ranges::find(setup.scenario->objectives, place, &Objective::hex)->name,
                         name(side(id)));
    });
}

void Play::travel(const March& march, const Path& path, std::string_view how, const char* rule) {
  if (path.size() < 2) return;
  Units all{march.unit};
  for (const UnitId id : march.party)
    if (hex(id) == path.front() && kind(id) != Kind::Aircraft) add_once(all, id);
  for (const UnitId id : all) {
    events.add([&] {
      const std::string who = kind(id) == Kind::Leader ? leader_called(id) : called(id);
      return Event{
          id == march.unit ? fmt::format("{} {} {}", who, how, label(path.back())) : who + " goes too",
          path.back(), rule, Event::Moved{handle_of(id), path}};
    });
    if (id != march.unit) {
      change(id).mounted = unit(march.unit).mounted && unit(id).horses;
      change(id).posture = Posture::None;
    }
    for (const Hex place : std::span(path).subspan(1)) enter(id, place);
    change(id).facing = setup.towards(path.back(), threat(side(id), path.back()));
  }
}

void Play::appear(UnitId id, Hex place) {
  change(id).place = Place::Present;
  change(id).facing = setup.towards(place, threat(side(id), place));
  enter(id, place);
}

void Play::remove(UnitId id, Place place) {
  change(id) = {.type = unit(id).type, .number = unit(id).number, .place = place};
}

UnitId Play::raise(Unit unit) {
  // The first of a label gets its number only when there is a second.
  int alike = 0;
  for (std::size_t at = 0; at < state.units.size(); ++at) {
    Unit& other = now.units[at];
    if (other.place == Place::Gone || type(other).side != type(unit).side ||
        type(other).label != type(unit).label)
      continue;
    if (other.number == 0 && at >= setup.scenario->units.size()) other.number = 1;
    ++alike;
  }
  unit.number = alike == 0 ? 0 : alike + 1;
  now.units.push_back(unit);
  return static_cast<UnitId>(state.units.size() - 1);
}

void Play::end_battle(std::optional<Side> victor, const char* rule, const std::string& why) {
  if (state.stage == Stage::Over) return;
  now.stage = Stage::Over;
  now.dice.clear();
  now.ledger.victor = victor;
  if (victor) now.ledger.victory_points = numbers.outright_points;
  heading(rule, [&] { return why; });
}

}  // namespace setpiece::platoon
