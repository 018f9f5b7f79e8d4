// Rules 3.3 and 3.5: the bases of one hex get their points, and spend them together or apart.
#include "rules/action_points/attacks.hpp"
#include "rules/action_points/movement.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

constexpr int pin_penalty = 2;

void give_points(Play& play) {
  const Bases bases = play.acting();
  if (bases.empty()) return;
  const Allowance allowance = play.sheet.allowance(play, bases);
  int points = play.state.score;
  for (const Reason& reason : allowance.modifiers) points += reason.amount;
  int most = 0;
  for (const BaseId id : bases) {
    play.change(id).points = std::max(points - (play.base(id).pinned() ? pin_penalty : 0), 0);
    most = std::max(most, play.base(id).points);
  }
  play.so(play.base(bases.front()).hex, "3.3", [&] {
    std::vector<std::string> reasons;
    reasons.reserve(allowance.modifiers.size() + 1);
    for (const Reason& reason : allowance.modifiers)
      reasons.push_back(
          fmt::format("{}{} {}", reason.amount < 0 ? "−" : "+", std::abs(reason.amount), reason.text));
    if (most < points) reasons.push_back(fmt::format("−{} pinned", pin_penalty));
    return fmt::format("{} in {} got {}{}", play.label(bases.front()),
                       play.label(play.base(bases.front()).hex), counted(most, "action point"),
                       reasons.empty() ? "" : fmt::format(" ({})", fmt::join(reasons, ", ")));
  });
}

bool has_deed(const Position& at, BaseId id) {
  if (can_step(at, id)) return true;
  Options deeds;
  offer_deeds(at, {id}, deeds);
  return !deeds.empty() || !attackable(at, {id}).empty();
}

/// Makes the party those of the acting bases that are in this one's hex and pass the test.
void choose(Play& play, BaseId first, const auto& test) {
  const Hex hex = play.base(first).hex;
  for (const BaseId id : play.acting()) play.change(id).chosen = play.base(id).hex == hex && test(id);
}

/// Lets go of the bases that are spent, and finds a party that can still do something. Returns whether
/// there is one.
bool settle(Play& play) {
  for (const BaseId id : play.acting()) {
    const Base& base = play.base(id);
    const bool may_try_unpin = base.pinned() && !base.acted;
    if (base.points == 0 && base.free_moves == 0 && !base.aboard && !may_try_unpin) play.finish(id);
  }
  const auto busy = [&](BaseId id) { return has_deed(play, id); };
  if (std::ranges::any_of(play.party(), busy)) return true;
  const Bases acting = play.acting();
  const auto next = std::ranges::find_if(acting, busy);
  if (next != acting.end()) choose(play, *next, [](BaseId /*id*/) { return true; });
  return next != acting.end();
}

void offer_party(const Position& at, const Bases& party, Options& offers) {
  const Bases acting = at.acting();
  // Passengers stay together.
  if (acting.size() < 2 || at.base(acting.front()).aboard) return;
  for (const BaseId id : acting) {
    const bool in = at.base(id).chosen;
    if (in && party.size() == 1) continue;
    const bool apart = at.base(id).hex != at.base(party.front()).hex;
    offers.push_back({{verb::toggle, part_handle(id)},
                      Gesture::ToggleUnit,
                      apart ? fmt::format("Turn to the bases in {}", at.label(at.base(id).hex))
                            : (in ? "Leave it out" : "Add it to the party"),
                      in});
    offers.push_back({{verb::only, part_handle(id)}, Gesture::UnitButton, "Only"});
  }
}

std::string attack_label(const Position& at, const Bases& party, Hex hex) {
  const std::vector<Attack> attacks = attacks_on(at, party, hex);
  const bool shoots = std::holds_alternative<Shot>(attacks.front());
  const bool assaults = std::holds_alternative<Melee>(attacks.back());
  return fmt::format("{} {}", shoots ? (assaults ? "Shoot at or assault" : "Shoot at") : "Assault",
                     at.place(hex));
}

}  // namespace

Bases movers(const Position& at) {
  Bases party = at.party();
  return can_each_step(at, party) ? party : at.among(party, [&](BaseId id) { return can_step(at, id); });
}

Decider decider(const Position& at, const Activation& frame) {
  return frame.stage == Activation::Stage::Act ? Decider(at.state.active) : std::nullopt;
}

void offer(const Position& at, const Activation& /*frame*/, Options& offers) {
  const Bases party = at.party();
  if (!party.empty()) {
    if (can_move(at, movers(at)))
      offers.push_back({{verb::move, group_handle(party.front())}, Gesture::MoveUnit, "Move"});
    for (const Hex hex : attackable(at, party)) offers.push_back(pick_hex(hex, attack_label(at, party, hex)));
    offer_party(at, party, offers);
    offer_deeds(at, party, offers);
  }
  offers.push_back({{verb::confirm}, Gesture::Confirm, "Done"});
}

bool plainly_open(const Position& at, const Activation& /*frame*/) {
  const Bases acting = at.acting();
  const bool has_party = std::ranges::any_of(acting, [&](BaseId id) { return at.base(id).chosen; });
  return has_party && ((acting.size() > 1 && !at.base(acting.front()).aboard) || can_move(at, movers(at)));
}

bool plainly_offers(const Position& at, const Activation& /*frame*/, const Action& action) {
  if (action == Action{verb::pick, Handle::None, action.hex})
    return at.setup.scenario->in_play(action.hex) && !attacks_on(at, at.party(), action.hex).empty();
  return action == Action{verb::confirm};
}

std::string prompt(const Position& at, const Activation& /*frame*/) {
  const Bases party = at.party();
  if (party.empty()) return "Press Done.";
  const Base& first = at.base(party.front());
  if (first.aboard && first.points == 0)
    return fmt::format("The {} has stopped. They may get out where it stands.", at.traits.transport);
  if (first.aboard)
    return fmt::format("Click where the {} is to go: it rolls for each hex. Or get out.",
                       at.traits.transport);
  const auto [least, most] = std::ranges::minmax(party, {}, [&](BaseId id) { return at.base(id).points; });
  const int low = at.base(least).points;
  const int high = at.base(most).points;
  const std::string points =
      fmt::format("{}{}{}", low == high ? "" : fmt::format("{} to ", low), counted(high, "action point"),
                  first.free_moves > 0 ? " and " + counted(first.free_moves, "free move") : "");
  const bool moves = !movers(at).empty();
  const bool attacks = !attackable(at, party).empty();
  const std::string_view what = moves && attacks ? "Click a hex to move, or an enemy to attack."
                                : moves          ? "Click a hex to move."
                                : attacks        ? "Click an enemy to attack."
                                                 : "They can neither move nor attack.";
  return fmt::format("{}: {}. {}", at.label(party.front()), points, what);
}

void act(Play& play, Activation frame, const Action& action) {
  if (action.verb == verb::confirm) {
    for (const BaseId id : play.acting()) play.finish(id);
    return;
  }
  if (action.verb == verb::toggle || action.verb == verb::only) {
    const BaseId picked = base_of(action.unit);
    const bool apart = play.base(picked).hex != play.base(play.party().front()).hex;
    choose(play, picked, [&](BaseId id) {
      return action.verb == verb::only ? id == picked : apart || play.base(id).chosen != (id == picked);
    });
    play.push(frame);
    return;
  }
  play.push(Activation{Activation::Stage::Settle});
  if (action.verb == verb::pick) {
    play.push(Aim{action.hex});
  } else if (action.verb == verb::move) {
    const Bases going = movers(play);
    const Reach reach = reach_of(play, going);
    choose(play, going.front(), [&](BaseId id) { return has(going, id); });
    play.push(march_to(going, reach, action.hex));
  } else {
    do_deed(play, action.verb);
  }
}

void proceed(Play& play, Activation frame) {
  if (frame.stage == Activation::Stage::Rolled) give_points(play);
  if (settle(play)) return play.push(Activation{Activation::Stage::Act});
  for (const BaseId id : play.acting()) play.finish(id);
}

Why why_not(const Position& at, const Activation& /*frame*/, const Click& click) {
  const Bases party = at.party();
  if (party.empty()) return std::nullopt;
  if (at.holder(click.hex) == enemy(at.state.active)) return why_not_attack(at, party, click.hex);
  if (click.base && party == Bases{*click.base}) return Refusal{"A party needs at least one base."};
  if (click.base && at.base(*click.base).progress == Progress::Acting && !at.base(*click.base).chosen)
    return Refusal{"To act with these bases, click them in the panel.", "3.5"};
  if (click.base && at.base(*click.base).progress == Progress::Fresh)
    return Refusal{"One hex at a time: press Done before you turn to another counter.", "3.1"};
  const Bases going = movers(at);
  if (!going.empty()) return why_not_reach(at, going, click.hex);
  if (at.base(party.front()).aboard)
    return Refusal{fmt::format("The {} can go no further.", at.traits.transport), "4.3"};
  return why_not_reach(at, party, click.hex);
}

}  // namespace setpiece::action_points
