// Rules 4 and 10.1: going from hex to hex.
#include "rules/action_points/movement.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

constexpr int general_goes_on = 2;

/// What the die must show for them to go on; nothing if they need no die.
std::optional<Throw> die_to_go(const Position& at, const Bases& bases, Direction direction) {
  const Base& first = at.base(bases.front());
  Throw die{.side = at.side(bases.front()), .hex = first.hex};
  if (first.aboard) {
    die.purpose = Purpose::Ride;
    die.need = ride_need(at, first.hex, direction);
  } else if (first.kind == Kind::General && at.traits.general_rolls_each_hex) {
    die.purpose = Purpose::General;
    die.need = general_goes_on;
  }
  return die.need > 0 ? std::optional(die) : std::nullopt;
}

void halt(Play& play, const Bases& bases) {
  const Base& first = play.base(bases.front());
  play.so(first.hex, first.aboard ? "4.3" : "10.1",
          [&] { return fmt::format("{} halted in {}", play.who(bases), play.label(first.hex)); });
  for (const BaseId id : bases) play.change(id).points = 0;
}

}  // namespace

March march_to(const Bases& bases, const Reach& reach, Hex hex) {
  std::vector<Hex> path = reach.path_to(hex);
  path.erase(path.begin());
  return {bases, std::move(path)};
}

void proceed(Play& play, March frame) {
  frame.bases = play.living(std::move(frame.bases));
  if (frame.bases.empty() || frame.path.empty()) return;
  const Bases bases = frame.bases;
  const Side side = play.side(bases.front());
  const bool general = play.kind(bases.front()) == Kind::General;
  Hex hex = play.base(bases.front()).hex;
  const std::optional<Throw> die =
      die_to_go(play, bases, *play.setup.grid().direction(hex, frame.path.front()));
  if (die && !std::exchange(frame.rolled, !frame.rolled)) return play.push(std::move(frame), *die);
  if (die && play.state.score == 0) return halt(play, bases);

  // On to the next die, or the next hex in which they can be fired at.
  std::vector<Hex> stretch;
  Provoked fire;
  for (const Hex next : frame.path) {
    if (!die && !general) {
      const Crossing crossing(play, hex, *play.setup.grid().direction(hex, next));
      for (const BaseId id : bases) crossing.pay(play, play.change(id));
    }
    stretch.push_back(hex = next);
    if (!general) fire = provoked_by(play, side, hex);
    if (die || !fire.hexes.empty()) break;
  }
  frame.path.erase(frame.path.begin(), frame.path.begin() + count(stretch));
  play.travel(bases, stretch, "moved", general ? "10.1" : "4.1");
  play.push(std::move(frame), std::move(fire));
}

void begin_general(Play& play) {
  for (const BaseId id : play.bases([&](BaseId each) {
         return play.kind(each) == Kind::General && play.side(each) == play.state.active;
       }))
    play.push(GeneralMove{id});
}

Decider decider(const Position& at, const GeneralMove& frame) {
  return frame.stage == GeneralMove::Stage::Go && at.base(frame.general).present() ? Decider(at.state.active)
                                                                                   : std::nullopt;
}

void offer(const Position& at, const GeneralMove& frame, Options& offers) {
  if (general_reach(at, frame.general, frame.hexes).stops.size() > 1)
    offers.push_back({{verb::move, group_handle(frame.general)}, Gesture::MoveUnit, "Move"});
  offers.push_back({{verb::pass}, Gesture::Pass, "The general stays"});
}

std::string prompt(const Position& at, const GeneralMove& frame) {
  const std::string how = at.traits.general_rolls_each_hex ? "as far as he likes, but a 1 halts him"
                                                           : "up to " + counted(frame.hexes, "hex");
  return fmt::format("{} may move {}. With a unit's {} he gives it +1 action point.", at.label(frame.general),
                     how, at.traits.leader);
}

void act(Play& play, GeneralMove frame, const Action& action) {
  if (action.verb == verb::move)
    play.push(march_to({frame.general}, general_reach(play, frame.general, frame.hexes), action.hex));
}

void proceed(Play& play, GeneralMove frame) {
  using enum GeneralMove::Stage;
  if (!play.base(frame.general).present()) return;
  if (frame.stage == Begin && !play.traits.general_rolls_each_hex)
    play.push(
        GeneralMove{frame.general, Rolled},
        Throw{.purpose = Purpose::General, .side = play.state.active, .hex = play.base(frame.general).hex});
  else
    play.push(GeneralMove{frame.general, Go, frame.stage == Rolled ? play.state.score : 0});
}

Why why_not(const Position& at, const GeneralMove& frame, const Click& click) {
  return why_not_reach(at, {frame.general}, click.hex);
}

}  // namespace setpiece::action_points
