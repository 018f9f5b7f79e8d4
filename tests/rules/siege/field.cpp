#include "field.hpp"

#include <algorithm>
#include <stdexcept>

#include "engine/adapter.hpp"
#include "rules/siege/rules.hpp"
#include "rules/siege/siege.hpp"

namespace setpiece::test {

using namespace siege;

Battlefield::Battlefield()
    : SandTable(rule_set(), {.title = "Test", .calendar = {.turns = 3}, .board = Board(Grid{12, 12})}) {
  scenario.calendar.start += std::chrono::hours{20};
  scenario.sides[besieger] = {
      .id = "besieger", .name = "The besieger", .points_a_step = 1, .fields = {{"shells", "9"}}};
  scenario.sides[garrison] = {
      .id = "garrison", .name = "The garrison", .points_a_step = 1, .fields = {{"shells", "9"}}};
  for (int row = 0; row < 12; ++row)
    scenario.board.set_terrain({11, row}, *scenario.board.find_terrain("jungle"));
  // Between the marks of the loss count, so that it shifts nothing.
  scenario.options["opening-losses"] = "30";
}

Placement& Battlefield::add(const std::string& id, const Troops& troops, const char* label) {
  scenario.sheets[0].counters.push_back({.id = id,
                                         .label = id,
                                         .name = id,
                                         .steps = troops.steps,
                                         .fields = troops.fields,
                                         .reduced = troops.reduced});
  return scenario.units.emplace_back(Placement{.counter = id, .side = troops.side, .hex = hex(label)});
}

void Battlefield::marker(const char* kind, const char* label, Side side, int level) {
  scenario.markers.push_back({.kind = kind, .hex = hex(label), .side = side});
  if (level > 0) scenario.markers.back().fields["level"] = std::to_string(level);
}

Match& Battlefield::match() {
  return match_ ? *match_ : start();
}

State Battlefield::state() {
  return TypedView<SiegeRules>::of(match().view(besieger)).seen().known;
}

Unit Battlefield::unit(const std::string& id) {
  return state().units.at(static_cast<std::size_t>(handle(id)));
}

Handle Battlefield::handle(const std::string& id) const {
  if (id.empty()) return Handle::None;
  return static_cast<Handle>(std::ranges::find(scenario.units, id, &Placement::counter) -
                             scenario.units.begin());
}

Side Battlefield::decider() {
  return std::get<Decide>(match().pending()).side;
}

std::string Battlefield::rolling() {
  const Pending pending = match().pending();
  return std::holds_alternative<Chance>(pending) ? std::string(std::get<Chance>(pending).purpose) : "";
}

CombatSheet Battlefield::preview() {
  return match().view(rolling().empty() ? decider() : besieger).preview().value();
}

std::string Battlefield::column() {
  return rule_set().schema.find_table(preview().table)->columns[preview().column];
}

int Battlefield::shift(const std::string& reason) {
  int total = 0;
  const CombatSheet sheet = preview();
  for (const Modifier& modifier : sheet.shifts)
    if (modifier.reason.starts_with(reason)) total += modifier.amount;
  return total;
}

std::optional<int> Battlefield::cost(const std::string& id, const char* label) {
  const Reach reach = match().view(decider()).reach(handle(id));
  const Reach::Stop* stop = reach.find(hex(label));
  return stop != nullptr && stop->may_end ? std::optional(stop->cost) : std::nullopt;
}

bool Battlefield::offers(Verb verb, const std::string& id) {
  return std::ranges::any_of(match().view(decider()).options(), [&](const Choice& choice) {
    return choice.action.verb == verb && (id.empty() || choice.action.unit == handle(id));
  });
}

Action Battlefield::action(Verb verb, const std::string& id, const char* label) const {
  return {verb, handle(id), hex(label)};
}

std::string Battlefield::refused(Verb verb, const std::string& id, const char* label) {
  const std::optional<Refusal> refusal = match().view(decider()).refusal(action(verb, id, label));
  return refusal ? refusal->rule : "allowed";
}

void Battlefield::act(Verb verb, const std::string& id, const char* label) {
  insist(match().act(decider(), action(verb, id, label)));
}

void Battlefield::roll(std::initializer_list<int> dice) {
  for (const int die : dice) insist(match().roll(Roll{{die}}));
}

void Battlefield::skip_to(Side side, Phase phase, int turn) {
  while (state().active != side || state().phase != phase || state().turn != turn) act(verb::pass);
}

void Battlefield::bombard(Side side, const char* label, int die) {
  skip_to(side, Phase::Bombard, state().turn);
  act(verb::target, "", label);
  act(verb::commit);
  roll({die});
}

void Battlefield::assault(Side side, const char* label) {
  skip_to(side, Phase::Assault, state().turn);
  act(verb::target, "", label);
  act(verb::commit);
}

void Battlefield::round(int fire_die, int close_die) {
  if (rolling().empty()) act(verb::commit);
  roll({fire_die, close_die});
}

}  // namespace setpiece::test
