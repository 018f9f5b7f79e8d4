// What bases spend points on besides moving and attacking: rules 4.3, 4.4, 7.3, 9.1 and 9.3.
#include "rules/action_points/odds.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

constexpr int horses_a_die = 4;
constexpr int horse_holder_need = 5;

/// Those of the party that would do it: all who can for a dismount or a pin, and otherwise the one best
/// spared.
Bases doers(const Position& at, const Bases& party, Deed deed) {
  const BaseId first = party.front();
  if (deed == Deed::RemoveCasualty && at.markers(at.base(first).hex) == 0) return {};
  if (deed == Deed::NewLeader && !at.leaderless(at.unit_of(first))) return {};
  const auto can = [&](BaseId id) {
    const Base& base = at.base(id);
    if (deed != Deed::RemovePin) return at.affords(id, deed);
    // Rule 7.3: even with no points they may try once.
    return base.pinned() && (at.affords(id, deed) || (at.setup.cost(base.kind, deed) && !base.acted));
  };
  Bases able = at.among(party, can);
  if (deed == Deed::Dismount || able.empty()) return able;
  // The try is the whole hex's, or a party that split would have one for each base.
  if (deed == Deed::RemovePin)
    return at.among(at.acting(), [&](BaseId id) { return at.base(id).hex == at.base(first).hex && can(id); });
  return {by_worth(at, std::move(able)).front()};
}

struct Button {
  Verb verb;
  Deed deed;
};
constexpr std::array buttons{
    Button{verb::remove_pin, Deed::RemovePin}, Button{verb::dismount, Deed::Dismount},
    Button{verb::new_leader, Deed::NewLeader}, Button{verb::remove_casualty, Deed::RemoveCasualty}};

int unpin_need(const Position& at, Hex hex) {
  const bool led = std::ranges::any_of(
      at.in(hex), [&](BaseId id) { return at.base(id).leads || at.kind(id) == Kind::General; });
  return at.numbers.unpin - (led ? 1 : 0);
}

std::string deed_label(const Position& at, Deed deed, const Bases& bases) {
  const std::string cost = counted(*at.setup.cost(at.kind(bases.front()), deed), "point");
  if (deed == Deed::RemovePin) {
    const bool paid = std::ranges::any_of(bases, [&](BaseId id) { return at.base(id).points > 0; });
    return fmt::format("Remove the pin on {}+ ({})", unpin_need(at, at.base(bases.front()).hex),
                       paid ? cost + " each" : "one free try");
  }
  if (deed == Deed::Dismount) return fmt::format("Dismount for good ({} each)", cost);
  if (deed == Deed::NewLeader)
    return fmt::format("New {} on {}+ (one base, {})", at.traits.leader, at.numbers.new_leader, cost);
  return fmt::format("Remove a casualty (one base, {})", cost);
}

void get_out(Play& play) {
  const Bases party = play.party();
  play.note(play.base(party.front()).hex, "4.3",
            [&] { return fmt::format("{} got out of the {}", play.who(party), play.traits.transport); });
  for (const BaseId id : party) {
    Base& base = play.change(id);
    base.aboard = false;
    base.acted = true;
    base.free_moves = std::exchange(base.points, 0) > 0 ? 1 : 0;
  }
  add_once(play.now.stirred, play.base(party.front()).hex);
  std::erase(play.now.taking_cover, play.base(party.front()).hex);
}

void appoint(Play& play, BaseId id) {
  if (play.state.score > 0) {
    play.change(id).leads = true;
    play.so(play.base(id).hex, "9.3",
            [&] { return fmt::format("{} found a new {}", play.label(id), play.traits.leader); });
  } else if (play.traits.failed_leader_is_lost) {
    play.lose({id}, Peril::Flight);
  }
}

}  // namespace

void offer_deeds(const Position& at, const Bases& party, Options& offers) {
  if (at.base(party.front()).aboard) {
    offers.push_back(
        {{verb::get_out}, Gesture::Button, fmt::format("Get out of the {}", at.traits.transport)});
    return;
  }
  for (const Button& button : buttons)
    if (const Bases bases = doers(at, party, button.deed); !bases.empty())
      offers.push_back({{button.verb}, Gesture::Button, deed_label(at, button.deed, bases)});
}

void do_deed(Play& play, Verb deed_verb) {
  if (deed_verb == verb::get_out) return get_out(play);
  const Deed deed = std::ranges::find(buttons, deed_verb, &Button::verb)->deed;
  const Bases bases = doers(play, play.party(), deed);
  const Hex hex = play.base(bases.front()).hex;
  for (const BaseId id : bases) play.pay(id, *play.setup.cost(play.kind(id), deed));
  if (deed == Deed::RemoveCasualty) return play.lift_marker(hex, play.unit_of(bases.front()));

  Throw dice{Purpose::NewLeader, play.state.active, 1, play.numbers.new_leader, hex,
             Chooser::Nobody,    bases.front()};
  if (deed == Deed::RemovePin) {
    dice.purpose = Purpose::Unpin;
    dice.need = unpin_need(play, hex);
  } else if (deed == Deed::Dismount) {
    dice.purpose = Purpose::Dismount;
    dice.dice = (count(bases) + horses_a_die - 1) / horses_a_die;
    dice.need = horse_holder_need;
    play.note(hex, "4.4", [&] {
      return fmt::format("{} dismounted {}", play.who(bases), counted(count(bases), "base"));
    });
    for (const BaseId id : bases) play.change(id).kind = Kind::Foot;
  }
  play.push(Attempt{deed, bases}, dice);
}

void proceed(Play& play, const Attempt& frame) {
  const Bases bases = play.living(frame.bases);
  if (bases.empty()) return;
  if (frame.deed == Deed::NewLeader) return appoint(play, bases.front());
  if (play.state.score == 0) return;
  if (frame.deed == Deed::Dismount)
    return play.push(Losses{Peril::Horses}, hits_on(bases, play.state.score, Peril::Horses));
  const Hex hex = play.base(bases.front()).hex;
  for (const BaseId id : play.in(hex)) play.change(id).pin = Pin::None;
  play.so(hex, "7.3", [&] { return fmt::format("The pin in {} was removed", play.label(hex)); });
}

}  // namespace setpiece::action_points
