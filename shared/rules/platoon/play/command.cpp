// Rules 4.2 and 5.1: spending command dice, and leaders' initiatives.
#include <fmt/format.h>

#include <bit>

#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

constexpr int team_score = 1;
constexpr int section_score = 2;
constexpr int junior_score = 3;
constexpr int senior_score = 4;

/// Some of the tray, a bit for each die.
using Handful = unsigned;

std::vector<int> places_in(Handful handful) {
  std::vector<int> places;
  for (int place = 0; handful >> place != 0; ++place)
    if ((handful >> place & 1U) != 0) places.push_back(place);
  return places;
}

Handful dice_where(const State& state, bool Die::*flag) {
  Handful handful = 0;
  for (std::size_t place = 0; place < state.dice.size(); ++place)
    if (state.dice[place].*flag) handful |= 1U << place;
  return handful;
}

int score_of(const State& state, Handful handful) {
  int score = 0;
  for (std::size_t place = 0; place < state.dice.size(); ++place)
    if ((handful >> place & 1U) != 0) score += state.dice[place].face;
  return score;
}

/// For each score, the fewest unspent dice that make it and include these; none where it cannot be made.
std::array<Handful, senior_score + 1> makings(const State& state, Handful including) {
  std::array<Handful, senior_score + 1> best{};
  const Handful spent = dice_where(state, &Die::spent);
  for (Handful handful = 1; handful < 1U << state.dice.size(); ++handful) {
    if ((handful & spent) != 0 || (handful & including) != including) continue;
    const int score = score_of(state, handful);
    if (score <= senior_score &&
        (best.at(score) == 0 || std::popcount(handful) < std::popcount(best.at(score))))
      best.at(score) = handful;
  }
  return best;
}

Why cannot_order(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  if (unit.acted) return Refusal{"It has acted in this phase.", "4.2"};
  if (unit.broken) return Refusal{"It is broken. A leader with it can rally it before the turn ends.", "8.3"};
  return std::nullopt;
}

Why cannot_deploy(const Position& at, UnitId id) {
  if (at.unit(id).present() || at.kind(id) == Kind::Aircraft) return std::nullopt;
  if (at.state.stalled)
    return Refusal{"The mules are out of hand: nothing can deploy in this phase.", "11.3"};
  if (deployment_hexes(at, id, false).empty())
    return Refusal{"It has nowhere to deploy: the jump-off points are blocked or crowded.", "5.2"};
  return std::nullopt;
}

/// The scores that would activate it, the most fitting first.
std::vector<int> scores_for(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  const Kind kind = at.kind(id);
  std::vector<int> scores;
  if (!cannot_order(at, id) && kind != Kind::Leader) {
    if (kind == Kind::Section || at.on_wheels(id)) scores.push_back(section_score);
    scores.push_back(kind == Kind::Aircraft ? senior_score : team_score);
  }
  if (unit.leader.fit() && !unit.leader.acted && (unit.present() || !unit.acted))
    scores.push_back(at.type(id).rank == Rank::Senior ? senior_score : junior_score);
  return scores;
}

std::optional<Activation> activation_among(const Position& at, UnitId id,
                                           const std::array<Handful, senior_score + 1>& ways) {
  std::vector<int> scores = scores_for(at, id);
  std::erase_if(scores, [&](int score) { return ways.at(score) == 0; });
  if (scores.empty()) return std::nullopt;
  const int score = std::ranges::min(scores, {}, [&](int each) { return std::popcount(ways.at(each)); });
  return Activation{score >= junior_score && at.kind(id) != Kind::Aircraft, places_in(ways.at(score))};
}

std::array<Handful, senior_score + 1> ways_on_offer(const State& state) {
  const Handful held = dice_where(state, &Die::held);
  std::array<Handful, senior_score + 1> ways = makings(state, held);
  for (Handful& way : ways)
    if (held != 0 && way != held) way = 0;
  return ways;
}

/// Pinned, with no shot and nothing else to do by itself.
bool helpless(const Position& at, UnitId id, const Activation& how) {
  return at.unit(id).pinned && !how.leading && offered(at, {Step::Orders, at.side(id), id}).size() == 1;
}

std::string activation_words(const Position& at, UnitId id, const Activation& how) {
  std::vector<int> faces;
  faces.reserve(how.dice.size());
  for (const int place : how.dice) faces.push_back(at.state.dice[place].face);
  const bool through_leader = how.leading && at.kind(id) != Kind::Leader;
  return fmt::format("{}{} with the {}{}", at.unit(id).present() ? "Activate" : "Deploy",
                     through_leader ? " through its leader" : "", fmt::join(faces, " and "),
                     helpless(at, id, how) ? ", though it is pinned and has no shot" : "");
}

void offer_command(const Position& at, const Task& task, Options& offers) {
  offers.push_back(pass("End the phase"));
  const Handful held = dice_where(at.state, &Die::held);
  const auto possible = makings(at.state, 0);
  const auto ways = ways_on_offer(at.state);
  std::array<bool, senior_score + 1> wanted{};
  for (const UnitId id : at.army(task.side)) {
    if (!activation_among(at, id, possible) || cannot_deploy(at, id)) continue;
    for (const int score : scores_for(at, id)) wanted.at(score) = true;
    if (const auto how = activation_among(at, id, ways))
      offers.push_back(pick(id, activation_words(at, id, *how)));
  }
  Handful usable = 0;
  for (int place = 0; place < count(at.state.dice); ++place) {
    const Die& die = at.state.dice[place];
    // A die that cannot join those held is picked up in their place.
    const auto alone = makings(at.state, 1U << place);
    bool useful = false;
    for (int score = team_score; score <= senior_score; ++score)
      useful = useful || (alone.at(score) != 0 && wanted.at(score));
    if (useful) usable |= 1U << place;
    if (useful || (held >> place & 1U) != 0)
      offers.push_back({{.verb = verb::die, .item = place},
                        Gesture::PickDie,
                        fmt::format("{} the {}", die.held ? "Put down" : "Pick up", die.face),
                        die.held});
  }
  if (const int left = std::popcount(usable); left > 0)
    offers.front().label = fmt::format("End the phase: {} left", counted(left, "die"));
  if (at.has_die(task.side))
    offers.push_back(button({verb::spend}, "Spend a Chain of Command die",
                            "End the turn, move a jump-off point, or play one of the period's events."));
}

void pick_die(State& state, int place) {
  if (!state.dice[place].held &&
      score_of(state, dice_where(state, &Die::held)) + state.dice[place].face > senior_score)
    for (Die& die : state.dice) die.held = false;
  state.dice[place].held = !state.dice[place].held;
}

void take_command(Play& play, const Task& task, const Action& action) {
  if (action.verb == verb::pass) return;
  play.push(task);
  if (action.verb == verb::spend) return play.push({Step::Spend, task.side});
  if (action.verb == verb::die) return pick_die(play.now, action.item);
  const auto id = static_cast<UnitId>(action.unit);
  const Activation how = *activation(play, id);
  for (const int place : how.dice) play.now.dice[place] = {play.state.dice[place].face, true};
  if (play.kind(id) == Kind::Aircraft) return activate_aircraft(play, id);
  if (helpless(play, id, how))
    play.note(play.hex(id), "8.2",
              [&] { return play.called(id) + " is pinned with no shot, and does nothing"; });
  const Mode mode = how.leading ? Mode::Leading : Mode::Own;
  play.unit(id).present() ? give_orders(play, id, mode) : deploy(play, id, mode);
}

Why why_not_command(const Position& at, const Task& task, Handle handle, Hex /*hex*/) {
  const std::optional<UnitId> id = unit_of(at, handle);
  if (!id || at.side(*id) != task.side)
    return Refusal{"First pick one of your own units to activate.", "4.2"};
  const std::vector<int> scores = scores_for(at, *id);
  if (scores.empty() && at.kind(*id) == Kind::Leader)
    return Refusal{at.unit(*id).leader.down ? "He is out of action until the turn ends."
                                            : "He has been activated in this phase.",
                   "5.1"};
  if (scores.empty()) return cannot_order(at, *id);
  if (Why why = cannot_deploy(at, *id)) return why;
  return Refusal{
      fmt::format("It needs a {}. Dice of 1 to 3 can be added together.", fmt::join(scores, " or a ")),
      "4.2"};
}

// Rule 5.1.

bool within_reach(const Position& at, UnitId leader, UnitId id) {
  return at.unit(id).present() && at.distance(at.hex(leader), at.hex(id)) <= at.command_reach(leader);
}

std::optional<UnitId> shaken_team(const Position& at, UnitId leader) {
  const std::optional<UnitId> head = at.head(at.hex(leader));
  return head && at.unit(*head).shock > 0 ? head : std::nullopt;
}

void offer_leadership(const Position& at, const Task& task, Options& offers) {
  const UnitId leader = *task.unit;
  for (const UnitId id : at.army(task.side)) {
    if (task.amount == 0 || !within_reach(at, leader, id) || at.kind(id) == Kind::Leader ||
        at.kind(id) == Kind::Aircraft)
      continue;
    if (!cannot_order(at, id)) offers.push_back(pick(id, "Give it an order"));
    if (can_throw(at, id))
      offers.push_back({{verb::dynamite, handle_of(id)}, Gesture::UnitButton, "Dynamite"});
  }
  if (const auto team = shaken_team(at, leader); team && task.amount > 0)
    offers.push_back(button({verb::rally},
                            fmt::format("Rally {}: {} shock", at.called(*team), at.unit(*team).shock),
                            "One initiative takes off one shock."));
  if (at.kind(leader) == Kind::Leader && !at.unit(leader).acted &&
      offered(at, {Step::Orders, task.side, leader}).size() > 1)
    offers.push_back(pick(leader, "His own move or shot, for no initiative"));
  // An only order to his own section is given unasked, since it can still be told to do nothing.
  const bool obvious = offers.size() == 1 && offers.front().action == Action{verb::pick, handle_of(leader)};
  if (!obvious) offers.push_back(pass("He has finished"));
}

void use_initiative(Play& play, const Task& task, const Action& action) {
  if (action.verb == verb::pass) return;
  const auto id = static_cast<UnitId>(action.unit);
  const bool himself = action.verb == verb::pick && play.kind(id) == Kind::Leader;
  Task rest = task;
  if (!himself) --rest.amount;
  play.push(rest);
  if (action.verb == verb::pick) return give_orders(play, id, himself ? Mode::Own : Mode::Led);
  if (action.verb == verb::dynamite)
    return play.push({.step = Step::Throw, .side = task.side, .unit = id, .mode = Mode::Leading});
  const UnitId team = *shaken_team(play, *task.unit);
  --play.change(team).shock;
  play.note(play.hex(team), "5.1", [&] {
    return fmt::format("{} is rallied to {} shock", play.called(team), play.unit(team).shock);
  });
  play.push(Step::Steady, team);
}

}  // namespace

std::optional<Activation> activation(const Position& at, UnitId id) {
  return activation_among(at, id, ways_on_offer(at.state));
}

const Procedure command{
    .due = [](const Position& at, const Task& task) { return task.side == at.state.active; },
    .prompt = [](const Position& at, const Task& /*task*/) -> std::string {
      if (std::ranges::all_of(at.state.dice, &Die::spent))
        return "Your command dice are spent. End the phase, or first use a Chain of Command die.";
      return std::ranges::any_of(at.state.dice, &Die::held)
                 ? "Click the unit to activate, or add another die."
                 : "Click a unit to activate it, or first pick up the dice to use.";
    },
    .offer = offer_command,
    .act = take_command,
    .why_not = why_not_command,
};

const Procedure lead{
    .due = [](const Position& at,
              const Task& task) { return unit_present(at, task) && at.unit(*task.unit).leader.fit(); },
    .prompt =
        [](const Position& at, const Task& task) {
          return fmt::format("He has {} left. His orders carry {} hexes.", counted(task.amount, "initiative"),
                             at.command_reach(*task.unit));
        },
    .offer = offer_leadership,
    .act = use_initiative,
    .why_not = [](const Position& at, const Task& task, Handle handle, Hex /*hex*/) -> Why {
      const std::optional<UnitId> id = unit_of(at, handle);
      if (!id || at.side(*id) != task.side) return std::nullopt;
      if (!within_reach(at, *task.unit, *id)) return Refusal{"His orders do not carry that far.", "5.1"};
      return task.amount == 0 ? Refusal{"He has no initiative left.", "5.1"} : cannot_order(at, *id);
    },
};

}  // namespace setpiece::platoon
