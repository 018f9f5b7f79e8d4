#include "battle.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "engine/adapter.hpp"
#include "rules/action_points/bush_war/bush_war.hpp"
#include "rules/action_points/mexico/mexico.hpp"
#include "rules/action_points/play/play.hpp"
#include "rules/action_points/rules.hpp"

namespace setpiece::action_points::test {
namespace {

using setpiece::test::insist;
using setpiece::test::typed_roll;

template <class Test>
std::optional<Action> first_choice(const View& view, const Test& test) {
  for (const Choice& choice : view.options())
    if (test(choice)) return choice.action;
  return std::nullopt;
}

Action insist(const std::optional<Action>& action, const View& view, std::string_view wanted) {
  if (!action)
    throw std::runtime_error(
        fmt::format("{} is not offered at: {}", wanted, view.present().situation.prompt));
  return *action;
}

/// Either game's word for a thing serves for both.
void describe(Book book, const std::string& word, Counter& counter, Placement& placed) {
  const bool mexican = book == Book::Mexico;
  if (const std::size_t sign = word.find('='); sign != std::string::npos)
    counter.fields[word.substr(0, sign)] = word.substr(sign + 1);
  else if (word == "leader" || word == "officer")
    counter.fields[mexican ? "officer" : "leader"] = "yes";
  else if (word == "raw" || word == "militia")
    counter.fields["quality"] = mexican ? "raw" : "militia";
  else if (word == "veteran" || word == "professional")
    counter.fields["quality"] = mexican ? "veteran" : "professional";
  else if (word == "aboard" || word == "reserve" || word == "taking-cover")
    placed.fields[word] = "yes";
  else
    counter.fields["arm"] = word == "gun" && !mexican ? "towed-gun" : word;
}

}  // namespace

const RuleSet& rules_of(Book book) {
  return book == Book::Mexico ? mexico::rule_set() : bush_war::rule_set();
}

Battle::Battle(Book book)
    : SandTable(rules_of(book), {.title = "Test", .calendar = {.turns = 50}, .board = Board(Grid{12, 12})}),
      book_(book) {
  scenario.sides[red] = {.id = "red", .name = "Red", .points_a_step = 1, .fields = {{"edge", "west"}}};
  scenario.sides[blue] = {.id = "blue", .name = "Blue", .points_a_step = 1, .fields = {{"edge", "east"}}};
  scenario.options["few-bases"] = "0";
  if (book != Book::Mexico) return;
  for (const Side side : both_sides)
    for (const char* pool : {"barrage-dice", "stretcher-dice", "surge-dice"})
      scenario.sides[side].fields[pool] = "0";
}

Placement& Battle::place(Side side, Text unit, Text hex, Text troops) {
  Counter counter{.id = fmt::format("c{}", scenario.units.size()),
                  .label = std::string(unit),
                  .name = std::string(unit),
                  .formation = std::string(unit)};
  Placement placed{.counter = counter.id, .side = side, .hex = this->hex(hex)};
  std::istringstream words{std::string(troops)};
  words >> counter.steps;
  for (std::string word; words >> word;) describe(book_, word, counter, placed);
  scenario.sheets[0].counters.push_back(std::move(counter));
  return scenario.units.emplace_back(std::move(placed));
}

void Battle::defences(Text hex) {
  scenario.markers.push_back({.kind = "defences", .hex = this->hex(hex), .side = blue});
}

Match& Battle::match() {
  if (match_) return *match_;
  if (std::exchange(camps, false)) {
    place(red, "Red camp", "0101", "1 leader");
    place(blue, "Blue camp", "1212", "1 leader");
  }
  return start();
}

View Battle::view() {
  const Pending pending = match().pending();
  return match().view(std::holds_alternative<Decide>(pending) ? decider() : red);
}

State Battle::state() {
  return TypedView<ActionPointRules>::of(match().view(red)).seen().known;
}

std::vector<Base> Battle::bases(Text hex) {
  std::vector<Base> all = state().bases;
  std::erase_if(all, [wanted = this->hex(hex)](const Base& base) { return base.hex != wanted; });
  return all;
}

int Battle::count(Text hex) {
  return static_cast<int>(bases(hex).size());
}

int Battle::count(Text hex, Kind kind) {
  return static_cast<int>(std::ranges::count(bases(hex), kind, &Base::kind));
}

int Battle::leaders(Text hex) {
  return static_cast<int>(std::ranges::count(bases(hex), true, &Base::leads));
}

int Battle::pinned(Text hex) {
  return static_cast<int>(std::ranges::count_if(bases(hex), &Base::pinned));
}

int Battle::markers(Text hex) {
  return static_cast<int>(std::ranges::count(state().casualties, this->hex(hex), &CasualtyMarker::hex));
}

bool Battle::taking_cover(Text hex) {
  return has(state().taking_cover, this->hex(hex));
}

int Battle::points() {
  for (const Base& base : state().bases)
    if (base.chosen) return base.points;
  return 0;
}

int Battle::victory_points(Side side) {
  return match().ledger().tally(scenario, side).total();
}

Side Battle::decider() {
  const Pending pending = match().pending();
  if (!std::holds_alternative<Decide>(pending)) throw std::runtime_error("no decision, but: " + rolling());
  return std::get<Decide>(pending).side;
}

bool Battle::offers(Verb verb) {
  return first_choice(view(), [&](const Choice& choice) { return choice.action.verb == verb; }).has_value();
}

bool Battle::offers(Text words) {
  return first_choice(view(), [&](const Choice& choice) { return choice.label.find(words) != Text::npos; })
      .has_value();
}

bool Battle::can_pick(Text hex) {
  const auto picks = [&](const Choice& choice) {
    return choice.gesture == Gesture::PickHex && choice.action.hex == this->hex(hex);
  };
  return first_choice(view(), picks) || counter_choice(hex);
}

std::optional<int> Battle::cost(Text hex) {
  const auto move =
      first_choice(view(), [](const Choice& choice) { return choice.action.verb == verb::move; });
  if (!move) return std::nullopt;
  const Reach reach = view().reach(move->unit);
  const Reach::Stop* stop = reach.find(this->hex(hex));
  return stop != nullptr && stop->may_end ? std::optional(stop->cost) : std::nullopt;
}

Refusal Battle::why_not(Text hex) {
  return view().why_not(Handle::None, this->hex(hex)).value();
}

Refusal Battle::why_not_counter(Text hex) {
  const Scene scene = view().present();
  const auto found = std::ranges::find(scene.counters, this->hex(hex), &SceneCounter::hex);
  return view().why_not(scene.counters.at(found - scene.counters.begin()).handle, nowhere).value();
}

std::string Battle::rolling() {
  const Pending pending = match().pending();
  return std::holds_alternative<Chance>(pending) ? std::string(std::get<Chance>(pending).purpose) : "";
}

int Battle::dice() {
  return rolling().empty() ? 0 : std::get<Chance>(match().pending()).dice;
}

Side Battle::roller() {
  return std::get<Chance>(match().pending()).side;
}

int Battle::need() {
  return std::get<Throw>(state().frames.back()).need;
}

std::optional<Side> Battle::rerolls() {
  return offers(verb::reroll) ? std::optional(decider()) : std::nullopt;
}

int Battle::thrown(Text purpose) {
  return static_cast<int>(std::ranges::count(purposes_, purpose));
}

void Battle::roll(Text faces) {
  purposes_.push_back(rolling());
  insist(match().roll(typed_roll(faces)));
}

void Battle::sixes(int number) {
  if (number > dice())
    throw std::runtime_error(fmt::format("{} sixes from {} dice for \"{}\"", number, dice(), rolling()));
  roll(std::string(number, '6').append(dice() - number, '1'));
}

void Battle::keep() {
  if (rerolls()) act(verb::confirm);
}

void Battle::score(int number) {
  sixes(number);
  keep();
  if (at<Shooting>()) act(verb::confirm);
}

void Battle::take(const Action& action) {
  insist(match().act(decider(), action));
}

void Battle::act(Verb verb) {
  take(insist(first_choice(view(), [&](const Choice& choice) { return choice.action.verb == verb; }), view(),
              verb_names.at(at_index(verb))));
}

void Battle::choose(Text words) {
  take(insist(
      first_choice(view(), [&](const Choice& choice) { return choice.label.find(words) != Text::npos; }),
      view(), words));
}

void Battle::pick(Text hex) {
  take(insist(first_choice(view(), [&](const Choice& choice) { return choice.action.hex == this->hex(hex); }),
              view(), hex));
}

std::optional<Action> Battle::counter_choice(Text hex) {
  const State now = state();
  return first_choice(view(), [&](const Choice& choice) {
    return choice.gesture == Gesture::PickUnit &&
           now.bases.at(at_index(base_of(choice.action.unit))).hex == this->hex(hex);
  });
}

void Battle::pick_counter(Text hex) {
  take(insist(counter_choice(hex), view(), hex));
}

void Battle::move(Text hex) {
  Action action =
      insist(first_choice(view(), [](const Choice& choice) { return choice.action.verb == verb::move; }),
             view(), "move");
  action.hex = this->hex(hex);
  take(action);
}

void Battle::only(Kind kind) {
  const State now = state();
  const auto fits = [&](const Choice& choice) {
    if (choice.action.verb != verb::only) return false;
    const Base& base = now.bases.at(at_index(base_of(choice.action.unit)));
    return base.kind == kind && !base.leads;
  };
  take(insist(first_choice(view(), fits), view(), "only"));
}

void Battle::shoot(Text hex) {
  pick(hex);
  choose("Shoot");
}

void Battle::assault(Text hex) {
  pick(hex);
  if (offers(verb::assault)) act(verb::assault);
  choose("Assault");
}

void Battle::hold_fire() {
  while (at<Provoked>()) act(verb::pass);
}

void Battle::activate(Text hex, int die) {
  const View seen = view();
  const auto& typed = TypedView<ActionPointRules>::of(seen);
  skip_to_orders(Position(typed.rules().setup(), typed.seen().known).holder(this->hex(hex)).value());
  if (!counter_choice(hex) && offers("Finish")) choose("Finish");
  pick_counter(hex);
  if (die == 0) return;
  roll(std::to_string(die));
  keep();
}

void Battle::skip() {
  const std::string purpose = rolling();
  if (purpose == "communications") return roll("34");
  if (!purpose.empty()) return sixes(purpose == "morale" ? 2 : 0);
  const View seen = view();
  for (const Verb verb : {verb::pass, verb::confirm})
    if (offers(verb)) return act(verb);
  take(seen.options().at(0).action);
}

void Battle::skip_until(const std::function<bool()>& there) {
  while (!there()) {
    if (state().over) throw std::runtime_error("the battle ended first");
    skip();
  }
}

void Battle::skip_to_roll(Text purpose) {
  skip_until([&] { return rolling() == purpose; });
}

void Battle::skip_to_orders(Side side, int turn) {
  skip_until([&] { return at<Command>() && state().active == side && state().turn >= turn; });
}

Outcome Battle::skip_to_end() {
  skip_until([&] { return state().over; });
  return std::get<Outcome>(match().pending());
}

void Battle::arrange(const std::function<void(Play&)>& change) {
  const View seen = view();
  const ActionPointRules& rules = TypedView<ActionPointRules>::of(seen).rules();
  State changed = state();
  Events silent;
  Play play(rules.setup(), changed, silent);
  change(play);
  MatchRecord record = match().record();
  record.state = rules.snapshot(changed);
  match_.emplace(rules_of(book_), std::move(record));
}

void Battle::pin(Text hex) {
  arrange([&](Play& play) {
    for (const BaseId id : play.in(this->hex(hex)))
      if (play.can_be_pinned(id)) play.change(id).pin = Pin::Pinned;
  });
}

void Battle::kill(Text hex, int number) {
  arrange([&](Play& play) {
    const Bases there = play.in(this->hex(hex));
    play.lose({there.end() - number, there.end()}, Peril::Far);
  });
}

}  // namespace setpiece::action_points::test
