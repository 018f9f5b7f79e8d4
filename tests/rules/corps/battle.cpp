#include "battle.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "engine/adapter.hpp"
#include "rules/corps/corps.hpp"
#include "rules/corps/play/play.hpp"
#include "rules/corps/rules.hpp"

namespace setpiece::corps::test {
namespace {

using setpiece::test::insist;
using setpiece::test::typed_roll;

void describe(const Grid& grid, const std::string& word, Counter& counter, Placement& placed) {
  const std::size_t sign = word.find('=');
  const std::string key = word.substr(0, sign);
  const std::string value = sign == std::string::npos ? "yes" : word.substr(sign + 1);
  if (word == "infantry" || word == "cavalry" || word == "artillery" || word == "leader")
    counter.fields["arm"] = word;
  else if (std::ranges::find(shape_names, word) != shape_names.end())
    placed.fields["form"] = word;
  else if (key == "bp")
    counter.steps = std::stoi(value);
  else if (key == "corps")
    counter.formation = value;
  else if (key == "facing")
    placed.facing = grid.parse_facing(value).value();
  else if (key == "arrives")
    placed.arrives = std::stoi(value);
  else if (key == "held-until")
    placed.fields[key] = value;
  else
    counter.fields[key] = value;
  if (word == "leader") counter.steps = 1;
}

}  // namespace

int hexes(int inches) {
  static const std::map<int, int> look_up{{3, 1},  {4, 2},  {6, 3},  {8, 4},   {9, 5},   {12, 6},
                                          {15, 7}, {16, 8}, {18, 9}, {24, 12}, {30, 15}, {36, 18}};
  return look_up.at(inches);
}

std::string row(int number) {
  return fmt::format("10{:02}", number);
}

Odds odds_of(const CombatSheet& sheet) {
  Odds odds;
  for (const ResultOdds& result : sheet.odds) odds[result.code] += result.probability;
  return odds;
}

State state_of(const Game& game) {
  return TypedView<CorpsRules>::of(game.observe(red)).seen().known;
}

Battle::Battle()
    : SandTable(rule_set(), {.title = "Test",
                             .calendar = {.start = Moment{std::chrono::hours{5}},
                                          .turn_length = std::chrono::minutes{15},
                                          .turns = 68},
                             .board = Board(Grid{20, 40})}) {
  scenario.sides[red] = {.id = "red", .name = "Red", .points_a_step = 1, .fields = {{"edge", "north"}}};
  scenario.sides[blue] = {.id = "blue", .name = "Blue", .points_a_step = 1, .fields = {{"edge", "south"}}};
  scenario.options["hold-radius"] = "30";
}

Placement& Battle::place(Side side, Text name, Text hex, Text troops) {
  Counter counter{.id = fmt::format("c{}", scenario.units.size()),
                  .label = std::string(name),
                  .name = std::string(name),
                  .formation = side == red ? "Red corps" : "Blue corps",
                  .steps = 4};
  Placement placed{.counter = counter.id, .side = side, .hex = this->hex(hex)};
  std::istringstream words(fmt::format("facing={} {}", side == red ? "sse" : "nnw", troops));
  for (std::string word; words >> word;) describe(scenario.board.grid(), word, counter, placed);
  scenario.sheets[0].counters.push_back(std::move(counter));
  return scenario.units.emplace_back(std::move(placed));
}

void Battle::road(int from_row, int to_row) {
  for (int at = from_row; at < to_row; ++at) feature(row(at), row(at + 1), "road");
}

void Battle::redoubt(Text hex) {
  scenario.markers.push_back({.kind = "redoubt", .hex = this->hex(hex), .side = blue});
}

Match& Battle::match() {
  if (match_) return *match_;
  return start();
}

Game Battle::game() {
  Rng rng;
  Game whole = match().view(red).imagine(rng);
  whole.restore(match().snapshot());
  return whole;
}

void Battle::check_snapshot() {
  const Game resumed = game();
  for (const Side side : both_sides)
    if (resumed.observe(side) != match().view(side))
      throw std::runtime_error("a snapshot does not resume as it was saved");
}

State Battle::state() {
  return TypedView<CorpsRules>::of(match().view(red)).seen().known;
}

UnitId Battle::id(Text name) const {
  const std::vector<Counter>& counters = scenario.sheets[0].counters;
  const auto found = std::ranges::find(counters, name, &Counter::label);
  if (found == counters.end()) throw std::runtime_error(fmt::format("there is no {}", name));
  return static_cast<UnitId>(found - counters.begin());
}

Unit Battle::unit(Text name) {
  return state().units[at_index(id(name))];
}

std::string Battle::where(Text name) {
  return unit(name).present() ? scenario.board.grid().label(unit(name).hex) : "";
}

std::string Battle::facing(Text name) {
  return std::string(scenario.board.grid().name(facing_of(unit(name).facing)));
}

Corps Battle::corps(Text name) {
  const View own = match().view(scenario.units[at_index(id(name))].side);
  const auto& typed = TypedView<CorpsRules>::of(own);
  return typed.seen().known.corps[at_index(typed.rules().setup().types[at_index(id(name))].corps.value())];
}

std::string Battle::subject() {
  const std::optional<UnitId> about = state().unit;
  return about ? scenario.sheets[0].counters[at_index(*about)].label : "";
}

int Battle::dice() {
  return setpiece::test::dice_awaited(match());
}

bool Battle::told(Side side, Text words) {
  return std::ranges::any_of(match().journal(), [&](const Entry& entry) {
    return std::ranges::any_of(entry.events, [&](const Event& event) {
      return event.audience.includes(side) && event.text.find(words) != Text::npos;
    });
  });
}

Action Battle::action(Verb verb, Text name, Text hex) const {
  return {verb, name.empty() ? Handle::None : handle_of(id(name)), this->hex(hex)};
}

std::string Battle::refusal(Verb verb, Text name, Text hex) {
  const std::optional<Refusal> why = view().refusal(action(verb, name, hex));
  if (!why) return "";
  return why->rule.empty() ? "no" : why->rule;
}

int Battle::reach(Text name) {
  return setpiece::test::reach_southwards(view().reach(handle_of(id(name))), unit(name).hex);
}

void Battle::take(const Action& action) {
  insist(match().act(asked(), action));
  check_snapshot();
}

void Battle::act(Verb verb, Text name, Text hex) {
  take(action(verb, name, hex));
}

void Battle::face(Text name, Text corner) {
  take({verb::face, handle_of(id(name)), nowhere, scenario.board.grid().parse_facing(corner).value()});
}

void Battle::roll(Text faces) {
  insist(match().roll(typed_roll(faces)));
  check_snapshot();
}

void Battle::roll_total(int total) {
  roll(fmt::format("{}{}", total / 2, total - total / 2));
}

void Battle::charge(Text name, Text hex) {
  skip_to(Stop::Charges, scenario.units[at_index(id(name))].side);
  act(verb::charge, name, hex);
}

void Battle::move(Text name, Text hex) {
  skip_to(Stop::Moves, scenario.units[at_index(id(name))].side);
  act(verb::move, name, hex);
}

void Battle::fight(int attacker, int defender) {
  skip_to(Stop::MeleeRoll);
  roll(std::to_string(attacker));
  roll(std::to_string(defender));
}

void Battle::brief(Text name, Task task, Text hex) {
  skip_to(Stop::Briefing, scenario.units[at_index(id(name))].side);
  act(verb::of(task), name, hex);
}

void Battle::order(Text name, Task task, Text hex) {
  skip_to(Stop::Orders, scenario.units[at_index(id(name))].side);
  act(verb::of(task), name, hex);
}

void Battle::skip() {
  if (stop() == Stop::Over) throw std::runtime_error("the battle is over");
  if (stop() == Stop::InitiativeRoll) return roll(asked() == red ? "6" : "1");
  if (dice() > 0) return roll(std::string(dice(), '6'));
  if (stop() == Stop::Precedence) return act(first == asked() ? verb::confirm : verb::second);
  take(view().options().at(0).gesture == Gesture::PickHex ? view().options().at(0).action
                                                          : Action{verb::pass});
}

bool Battle::comes_to(Stop wanted, std::optional<Side> side) {
  for (const int turn = match().turn(); match().turn() == turn; skip()) {
    if (stop() == wanted && asked() == side.value_or(asked())) return true;
    if (stop() == Stop::Over) break;
  }
  return false;
}

void Battle::skip_to(Stop wanted, std::optional<Side> side) {
  if (!comes_to(wanted, side))
    throw std::runtime_error(fmt::format("the turn ended before stop {}", at_index(wanted)));
}

void Battle::skip_to_turn(int turn) {
  while (match().turn() < turn) skip();
}

Outcome Battle::skip_to_end() {
  while (stop() != Stop::Over) skip();
  return std::get<Outcome>(match().pending());
}

void Battle::hurt(Text name, int bp) {
  const View seen = view();
  const CorpsRules& rules = TypedView<CorpsRules>::of(seen).rules();
  MatchRecord record = match().record();
  State changed = rules.restore(record.state);
  Events silent;
  Play(rules.setup(), changed, silent).lose(id(name), bp, "5.5");
  record.state = rules.snapshot(changed);
  match_.emplace(rule_set(), std::move(record));
}

}  // namespace setpiece::corps::test
