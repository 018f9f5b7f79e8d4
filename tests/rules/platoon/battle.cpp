#include "battle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "engine/adapter.hpp"
#include "generate/generate.hpp"
#include "rules/platoon/fire.hpp"
#include "rules/platoon/platoon.hpp"

namespace setpiece::platoon::test {
namespace {

using setpiece::test::insist;
using setpiece::test::typed_roll;

Fields fields_in(Text text) {
  Fields fields;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    const std::size_t sign = word.find('=');
    fields[word.substr(0, sign)] = sign == std::string::npos ? "yes" : word.substr(sign + 1);
  }
  return fields;
}

void arm(Counter& counter, const std::string& name) {
  const auto weapon = static_cast<Weapon>(std::ranges::find(weapon_names, name) - weapon_names.begin());
  counter.fields["weapon"] = name;
  if (is_small_arm(weapon)) return;
  counter.fields["kind"] = weapon == Weapon::TripodMg  ? "armoured-car"
                           : weapon < Weapon::TripodMg ? "machine-gun"
                                                       : "gun";
}

void describe(const Grid& grid, const std::string& key, const std::string& value, Counter& counter,
              Placement& placed) {
  const auto among = [&key](const auto& names) { return std::ranges::count(names, key) > 0; };
  if (key == "dynamite" || key == "dynamite-boys" || key == "on-foot")
    placed.fields[key] = value;
  else if (key == "steps")
    counter.steps = std::stoi(value);
  else if (key == "facing")
    placed.facing = grid.parse_facing(value).value();
  else if (key == "arrives")
    placed.arrives = std::stoi(value);
  else if (among(weapon_names))
    arm(counter, key);
  else if (among(kind_names))
    counter.fields["kind"] = key;
  else if (among(quality_names))
    counter.fields["quality"] = key;
  else if (among(rank_names))
    counter.fields["leader"] = key;
  else
    counter.fields[key] = value;
  if (key == "leader" || key == "medic" || key == "motorcar") counter.steps = 1;
}

}  // namespace

std::string row(int number) {
  return fmt::format("10{:02}", number);
}

State state_of(const Game& game) {
  return TypedView<PlatoonRules>::of(game.observe(red)).seen().known;
}

Battle::Battle() : SandTable(rule_set(), generate::blank_scenario(rule_set(), Grid{20, 30}, 9, "Test")) {
  scenario.sides[red].fields = fields_in("edge=north adjutant");
  scenario.sides[blue].fields = fields_in("edge=south adjutant");
  scenario.options["supports"] = "none";
  marker(red, "jump-off", "0101");
  marker(blue, "jump-off", "2030");
}

void Battle::place(Side side, Text name, Text hex, Text troops) {
  Counter counter{.id = fmt::format("c{}", scenario.units.size()),
                  .label = std::string(name),
                  .name = std::string(name),
                  .steps = 6};
  Placement placed{.counter = counter.id, .side = side, .hex = this->hex(hex)};
  for (const auto& [key, value] : fields_in(troops))
    describe(scenario.board.grid(), key, value, counter, placed);
  scenario.sheets[0].counters.push_back(std::move(counter));
  scenario.units.push_back(std::move(placed));
}

void Battle::marker(Side side, Text kind, Text hex) {
  scenario.markers.push_back({.kind = std::string(kind), .hex = this->hex(hex), .side = side});
}

void Battle::point(Side side, Text hex) {
  scenario.markers.at(at_index(side)).hex = this->hex(hex);
}

void Battle::fields(Side side, Text words) {
  for (const auto& [key, value] : fields_in(words)) scenario.sides[side].fields[key] = value;
}

Match& Battle::match() {
  if (match_) return *match_;
  if (reserves) {
    place(red, "Red", "", "steps=1");
    place(blue, "Blue", "", "steps=1");
  }
  rules_.emplace(start().record().scenario);
  read_snapshot();
  return *match_;
}

// NOLINTBEGIN(bugprone-unchecked-optional-access): match() has made both.
void Battle::read_snapshot() {
  now_ = rules_->restore(match_->snapshot());
  for (const Side side : both_sides)
    if (PlatoonRules::observe(now_, side) != TypedView<PlatoonRules>::of(match_->view(side)).seen())
      throw std::runtime_error("a snapshot does not resume as it was saved");
}

Position Battle::at() {
  match();
  return {rules_->setup(), now_};
}

void Battle::edit(const std::function<void(State&)>& change) {
  skip_to(Step::CommandRoll);
  change(now_);
  MatchRecord record = match().record();
  record.state = rules_->snapshot(now_);
  match_.emplace(rule_set(), std::move(record));
  read_snapshot();
}
// NOLINTEND(bugprone-unchecked-optional-access)

void Battle::edit(Text name, const std::function<void(Unit&)>& change) {
  edit([&](State& all) { change(all.units[at_index(id(name))]); });
}

void Battle::shock(Text name, int points, bool pinned) {
  edit(name, [&](Unit& unit) {
    unit.shock = points;
    unit.pinned = pinned;
  });
}

void Battle::give_die(Side side) {
  edit([side](State& all) { all.forces[side].pips += 6; });
}

Side Battle::asked() {
  const Pending pending = match().pending();
  if (const auto* chance = std::get_if<Chance>(&pending)) return chance->side;
  return std::get<Decide>(pending).side;
}

Game Battle::game() {
  Rng rng;
  return match().view(red).imagine(rng);
}

UnitId Battle::id(Text name) {
  const Position now = at();
  const Units found = now.units_where([&](UnitId each) { return now.label(now.unit(each)) == name; });
  if (found.empty()) throw std::runtime_error(fmt::format("there is no {}", name));
  return found.front();
}

std::string Battle::where(Text name) {
  return unit(name).present() ? at().label(unit(name).hex) : "";
}

int Battle::dice() {
  return setpiece::test::dice_awaited(match());
}

Cover Battle::cover(Text firer, Text target) {
  return shot_at(at(), unit(firer), unit(target)).cover;
}

std::optional<Outcome> Battle::outcome() {
  const Pending pending = match().pending();
  return std::holds_alternative<Outcome>(pending) ? std::optional(std::get<Outcome>(pending)) : std::nullopt;
}

Action Battle::action(Verb verb, Text name, Text hex, int item) {
  return {.verb = verb,
          .unit = name.empty() ? Handle::None : handle_of(id(name)),
          .hex = this->hex(hex),
          .item = item};
}

bool Battle::may(Verb verb, Text name, Text hex, int item) {
  return dice() == 0 && !view().refusal(action(verb, name, hex, item));
}

int Battle::reach(Text name) {
  return setpiece::test::reach_southwards(view().reach(handle_of(id(name))), unit(name).hex);
}

void Battle::take(const Action& action) {
  insist(match().act(asked(), action));
  read_snapshot();
}

void Battle::act(Verb verb, Text name, Text hex, int item) {
  take(action(verb, name, hex, item));
}

void Battle::roll(Text faces) {
  if (const std::optional<Refusal> refusal = match().roll(typed_roll(faces)))
    throw std::runtime_error(
        fmt::format("{} is refused: {} {}", faces, refusal->why, view().present().situation.prompt));
  read_snapshot();
}

void Battle::score(Text faces) {
  std::string all(faces);
  all.resize(std::max(all.size(), static_cast<std::size_t>(dice())), '2');
  roll(all);
}

void Battle::phase(Side side, Text faces) {
  while (step() != Step::CommandRoll || asked() != side) skip();
  roll(faces.substr(0, dice()));
}

void Battle::activate(Text name, Text faces) {
  phase(at().side(id(name)), faces);
  pick(name);
}

int Battle::fire(Text name, Text hex) {
  activate(name);
  act(verb::fire, "", hex);
  return dice();
}

void Battle::move(Text name, Text hex, Pace pace) {
  activate(name);
  if (pace != Pace::Normal) this->pace(pace);
  act(verb::move, name, hex);
}

void Battle::spend(Side side, Ploy ploy) {
  give_die(side);
  phase(side);
  act(verb::spend);
  act(verb::spend, "", "", static_cast<int>(ploy));
}

void Battle::skip() {
  if (outcome()) throw std::runtime_error("the battle is over");
  if (dice() > 0) return roll(std::string(dice(), step() == Step::MoraleRoll ? '5' : '1'));
  for (const Verb verb : {verb::pass, verb::confirm})
    if (may(verb)) return act(verb);
  take(view().options().at(0).action);
}

void Battle::skip_to(Step wanted) {
  while (step() != wanted) skip();
}

void Battle::end_turn() {
  phase(red, "66611");
  if (!outcome() && step() == Step::Command) act(verb::pass);
}

}  // namespace setpiece::platoon::test
