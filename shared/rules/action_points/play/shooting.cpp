// Rules 5, 6 and 7.1: picking an attack, a shot from its dice to its losses, and the fire that is provoked.
#include <cmath>

#include "rules/action_points/odds.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

bool could_pin(const Position& at, const Shot& shot) {
  return shot.fire == Fire::Paid && std::ranges::any_of(shot.targets, [&](BaseId id) {
           return at.can_be_pinned(id) && !at.base(id).pinned();
         });
}

Action naming(const Attack& attack) {
  const auto* shot = std::get_if<Shot>(&attack);
  return shot != nullptr ? Action{verb::shoot, part_handle(shot->targets.front()), shot->to}
                         : Action{verb::assault};
}

void commit(Play& play, Attack attack) {
  if (auto* shot = std::get_if<Shot>(&attack)) {
    for (const BaseId id : shot->shooters) {
      play.pay(id, *play.setup.cost(play.kind(id), *next_shot(play.base(id))));
      ++play.change(id).shots;
    }
    play.push(Shooting{std::move(*shot)});
    return;
  }
  auto& melee = std::get<Melee>(attack);
  for (const BaseId id : melee.assaulters) play.pay(id, *assault_cost(play, id));
  for (const BaseId id : play.party()) play.change(id).chosen = has(melee.assaulters, id);
  play.push(Assault{std::move(melee)});
}

void fire(Play& play, Shooting frame) {
  const Shot& shot = frame.shot;
  constexpr std::array<std::string_view, 3> verbs{"shot", "took opportunity fire", "returned fire"};
  play.note(shot.to, std::array{"5.3", "6.1", "6.2"}.at(at_index(shot.fire)), [&] {
    return fmt::format("{} in {} {} at {} in {}", play.who(shot.shooters), play.label(shot.from),
                       verbs.at(at_index(shot.fire)), play.who(shot.targets), play.label(shot.to));
  });
  const Dice dice = shot_dice(play, shot);
  const Throw to_hit{Purpose::Hit, play.side(shot.shooters.front()),
                     dice.count,   dice.need,
                     shot.to,      dice.again ? Chooser::Owner : Chooser::Nobody};
  frame.stage = Shooting::Stage::Count;
  play.push(std::move(frame), to_hit);
}

void save(Play& play, Shooting frame) {
  const Hits hits = hits_on(frame.shot.targets, frame.hits - frame.traded, peril_of(play, frame.shot));
  frame.stage = Shooting::Stage::Losses;
  play.push(std::move(frame), hits);
}

/// Traded hits are no bad luck, so a shot that had any gets a result of its own, worth what they would have
/// killed.
int add_traded_result(const Position& at, const Shooting& frame, CombatSheet& sheet, int result) {
  const int need = at.sheet.save(at, frame.shot.targets.back(), peril_of(at, frame.shot)).need;
  const ResultOdds plain = sheet.odds[result];
  sheet.odds.push_back({plain.code + "T",
                        fmt::format("{}, with {} traded", plain.meaning, counted(frame.traded, "hit")), 0,
                        plain.worth + 100 * frame.traded * (need - 1) / die_faces});
  return count(sheet.odds) - 1;
}

void take_losses(Play& play, const Shooting& frame) {
  const Shot& shot = frame.shot;
  const Bases fallen = std::exchange(play.now.fallen, {});
  play.engage(shot.to, shot.shooters, shot.targets);
  play.events.add([&] {
    CombatSheet sheet = sheet_of(play, shot);
    int result = std::max(count(sheet.odds) - 1 - count(fallen), 0);
    std::string text =
        fmt::format("{}: {}", sheet.title, fallen.empty() ? "no loss" : sheet.odds[result].meaning);
    if (frame.traded > 0) result = add_traded_result(play, frame, sheet, result);
    return Event{std::move(text), shot.to, "5.5", Event::Fought{std::move(sheet), {}, -1, result}};
  });
  const Side target = play.side(shot.targets.front());
  play.lose(fallen, peril_of(play, shot));
  if (shot.fire == Fire::Paid) play.push(Provoked{target, Fire::Return, {shot.to}, shot.from});
}

}  // namespace

Decider decider(const Position& at, const Aim& /*frame*/) {
  return at.state.active;
}

void offer(const Position& at, const Aim& frame, Options& offers) {
  const std::vector<Attack> attacks = attacks_on(at, at.party(), frame.hex);
  for (int nth = 0; nth < count(attacks); ++nth) {
    const auto* shot = std::get_if<Shot>(&attacks[nth]);
    if (nth == frame.attack)
      offers.push_back({{verb::confirm}, Gesture::Confirm, shot != nullptr ? "Shoot" : "Assault"});
    else
      offers.push_back(
          {naming(attacks[nth]), Gesture::Button,
           shot != nullptr ? fmt::format("Shoot at {} instead", at.list(shot->targets)) : "Assault instead"});
  }
  offers.push_back({{verb::back}, Gesture::Back, "Back"});
}

// An aim is taken only where there is an attack.
bool plainly_open(const Position& /*at*/, const Aim& /*frame*/) {
  return true;
}

bool plainly_offers(const Position& /*at*/, const Aim& /*frame*/, const Action& action) {
  return action == Action{verb::confirm};
}

std::string prompt(const Position& at, const Aim& frame) {
  const Attack attack = attacks_on(at, at.party(), frame.hex).at(frame.attack);
  if (const auto* melee = std::get_if<Melee>(&attack))
    return fmt::format("The assault costs {}. The target fires first.",
                       counted(*assault_cost(at, melee->assaulters.back()), "point"));
  const Shot& shot = std::get<Shot>(attack);
  int cost = 0;
  for (const BaseId id : shot.shooters)
    cost = std::max(cost, std::min(*at.setup.cost(at.kind(id), *next_shot(at.base(id))), at.base(id).points));
  const bool answered = !shots_at(at, at.in(shot.to), shot.from, Fire::Return).empty();
  const std::optional<int> storm = assault_cost(at, shot.shooters.front());
  const bool short_of_points =
      storm && at.distance(shot.from, shot.to) == 1 &&
      std::ranges::all_of(at.party(), [&](BaseId id) { return at.base(id).points < *storm; });
  return fmt::format(
      "The shot costs {}. The target {} return fire.{}", counted(cost, "point"), answered ? "can" : "cannot",
      short_of_points ? fmt::format(" An assault would need {}.", counted(*storm, "point")) : "");
}

void act(Play& play, Aim frame, const Action& action) {
  if (action.verb == verb::back) return;
  std::vector<Attack> attacks = attacks_on(play, play.party(), frame.hex);
  if (action.verb == verb::confirm) return commit(play, std::move(attacks[frame.attack]));
  frame.attack = static_cast<int>(std::ranges::find(attacks, action, naming) - attacks.begin());
  play.push(frame);
}

void proceed(Play& /*play*/, Aim /*frame*/) {}

Decider decider(const Position& at, const Shooting& frame) {
  return frame.stage == Shooting::Stage::Trade ? Decider(at.side(frame.shot.shooters.front())) : std::nullopt;
}

void offer(const Position& /*at*/, const Shooting& frame, Options& offers) {
  offers.push_back({{verb::confirm},
                    Gesture::Confirm,
                    frame.traded == 0 ? "Keep every hit" : "Trade " + counted(frame.traded, "hit")});
  if (frame.traded < frame.hits) offers.push_back({{verb::more}, Gesture::More, "Trade one more"});
  if (frame.traded > 0) offers.push_back({{verb::less}, Gesture::Less, "Trade one fewer"});
}

std::string prompt(const Position& at, const Shooting& frame) {
  const double fails = (at.numbers.pin - 1.0) / die_faces;
  if (frame.traded == 0)
    return fmt::format(
        "{}. You may trade hits for dice to pin the target: each pins on {} or more, but cannot kill.",
        counted(frame.hits, "hit"), at.numbers.pin);
  return fmt::format("Trading {} of {} gives a {:.0f}% chance to pin the target.", frame.traded,
                     counted(frame.hits, "hit"), 100 * (1 - std::pow(fails, frame.traded)));
}

void act(Play& play, Shooting frame, const Action& action) {
  if (action.verb != verb::confirm) {
    frame.traded += action.verb == verb::more ? 1 : -1;
    return play.push(std::move(frame));
  }
  if (frame.traded == 0) return save(play, std::move(frame));
  const Throw to_pin{Purpose::Pin, play.side(frame.shot.shooters.front()), frame.traded, play.numbers.pin,
                     frame.shot.to};
  frame.stage = Shooting::Stage::Pin;
  play.push(std::move(frame), to_pin);
}

void proceed(Play& play, Shooting frame) {
  using enum Shooting::Stage;
  if (frame.stage == Fire) return fire(play, std::move(frame));
  if (frame.stage == Losses) return take_losses(play, frame);
  if (frame.stage == Pin && play.state.score > 0) play.pin(frame.shot.to, "7.1");
  if (frame.stage == Count) frame.hits = play.state.score;
  if (frame.stage != Count || frame.hits == 0 || !could_pin(play, frame.shot))
    return save(play, std::move(frame));
  frame.stage = Trade;
  play.push(std::move(frame));
}

Provoked provoked_by(const Position& at, Side mover, Hex hex) {
  return {enemy(mover), Fire::Opportunity, at.beside(hex, enemy(mover)), hex};
}

std::vector<Shot> provoked_shots(const Position& at, const Provoked& frame) {
  std::vector<Shot> shots;
  if (frame.hexes.empty() || at.holder(frame.hexes.front()) != frame.side) return shots;
  const Hex from = frame.hexes.front();
  std::vector<Hex> targets = frame.at == nowhere ? at.beside(from, enemy(frame.side)) : std::vector{frame.at};
  std::ranges::stable_sort(targets, std::greater{}, [&](Hex hex) {
    return std::pair(-static_cast<int>(at.setup.ground(hex).cover), at.in(hex).size());
  });
  for (const Hex to : targets)
    for (Shot& shot : shots_at(at, at.in(from), to, frame.fire)) shots.push_back(std::move(shot));
  return shots;
}

Decider decider(const Position& /*at*/, const Provoked& frame) {
  return frame.side;
}

void offer(const Position& at, const Provoked& frame, Options& offers) {
  const std::vector<Shot> shots = provoked_shots(at, frame);
  if (shots.empty()) return;
  offers.push_back({{verb::confirm}, Gesture::Confirm, "Fire"});
  for (const Shot& shot : std::span(shots).subspan(1))
    offers.push_back(
        {naming(shot), Gesture::Button,
         fmt::format("Fire at {} in {} instead", at.label(shot.targets.front()), at.label(shot.to))});
  offers.push_back({{verb::pass}, Gesture::Pass, "Hold fire"});
}

std::string prompt(const Position& at, const Provoked& frame) {
  const Shot shot = provoked_shots(at, frame).front();
  return fmt::format("{} in {} may {} at {}. It is free.", at.who(shot.shooters), at.label(shot.from),
                     frame.fire == Fire::Return ? "return fire" : "take opportunity fire",
                     at.who(shot.targets));
}

void act(Play& play, Provoked frame, const Action& action) {
  std::vector<Shot> shots = provoked_shots(play, frame);
  proceed(play, std::move(frame));
  if (action.verb == verb::pass) return;
  const auto picked = std::ranges::find_if(
      shots, [&](const Shot& shot) { return action.verb == verb::confirm || naming(shot) == action; });
  play.push(Shooting{std::move(*picked)});
}

void proceed(Play& play, Provoked frame) {
  if (frame.hexes.size() < 2) return;
  frame.hexes.erase(frame.hexes.begin());
  play.push(std::move(frame));
}

}  // namespace setpiece::action_points
