// Rules 11.1, 11.3 to 11.5 and 12.1 of bush-war: the communications table.
#include "rules/action_points/movement.hpp"
#include "rules/action_points/odds.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

using Stage = Signal::Stage;

void read_table(Play& play) {
  const int score = play.state.score;
  const auto say = [&](std::string_view words, const char* rule) {
    play.so(nowhere, rule, [&] { return fmt::format("{}: {}", play.name(play.state.active), words); });
  };
  const auto has = [&](std::string_view field) {
    return play.setup.side_value(play.state.active, field) != 0;
  };
  if (score >= 11) {
    say(has("aircraft") ? "aircraft are on call" : "aircraft, but there are none to send", "11.3");
    if (has("aircraft")) play.push(Signal{Stage::Aircraft});
  } else if (score >= 9) {
    say(has("he") ? "HE shelling is on call" : "HE shelling, but there is none to send", "11.2");
    if (has("he")) play.push(Shelling{});
  } else if (score >= 6) {
    say("a call for reinforcements", "12.1");
    play.push(Signal{Stage::Reinforce});
  } else if (score == 5) {
    say("a message from the leader, so one casualty marker may go", "11.4");
    play.push(Lifting{});
  } else {
    say("a call for stragglers", "11.5");
    play.push(Signal{Stage::Militia});
  }
}

/// The lost bases of the unit that would come back to this hex, the most valued first.
Bases stragglers(const Position& at, UnitId unit, Hex hex) {
  Bases lost;
  if (at.type(unit).arm != Arm::Troops) return lost;
  for (const BaseId id : at.type(unit).bases)
    if (at.base(id).status == Status::Dead) lost.push_back(id);
  std::ranges::stable_sort(lost, std::greater{},
                           [&](BaseId id) { return at.base(id).leads ? 0 : at.worth(id); });
  lost.resize(std::min(count(lost), std::array{3, 2, 1}.at(at_index(at.type(unit).quality))));
  while (!lost.empty() && !has_room(at, lost, hex)) lost.pop_back();
  return lost;
}

void bring_back(Play& play, BaseId joined) {
  const Base host = play.base(joined);
  const Bases back = stragglers(play, play.unit_of(joined), host.hex);
  for (const BaseId id : back)
    play.change(id) = {host.hex, play.kind(id), Status::Present, false, host.aboard, host.pin, host.progress};
  play.now.ledger.steps_lost[play.state.active] =
      std::max(play.state.ledger.steps_lost[play.state.active] - count(back), 0);
  play.so(host.hex, "11.5", [&] {
    return fmt::format("{} in {} got back {}", play.label(joined), play.label(host.hex), play.list(back));
  });
}

void reinforce(Play& play, UnitId unit) {
  if (play.type(unit).arm == Arm::Troops &&
      !std::exchange(play.change(unit).half_ready, !play.unit(unit).half_ready))
    return play.so(nowhere, "12.1", [&] {
      return fmt::format("{} got half ready, and will enter at the next call", play.label(unit));
    });
  play.push(Arrival{play.reserves(unit)});
}

void strike(Play& play, Hex hex) {
  play.note(hex, "11.3", [&] { return fmt::format("Aircraft struck {}", play.place(hex)); });
  play.pin(hex, "11.3");
  const Bases targets = play.in(hex);
  play.push(Shelling{.stage = Shelling::Stage::Losses, .hexes = {hex}, .struck = targets},
            hits_on(targets, count(targets), Peril::Far));
}

}  // namespace

Decider decider(const Position& at, const Signal& frame) {
  return frame.stage >= Stage::Aircraft ? Decider(at.state.active) : std::nullopt;
}

void offer(const Position& at, const Signal& frame, Options& offers) {
  const Side side = at.state.active;
  if (frame.stage == Stage::Aircraft) {
    for (const Hex hex : at.hexes(enemy(side)))
      offers.push_back(pick_hex(hex, fmt::format("Strike {}: {} of {}", at.label(hex),
                                                 counted(count(at.in(hex)), "base"), at.who(at.in(hex)))));
  } else if (frame.stage == Stage::Reinforce) {
    for (const UnitId unit : at.units(side)) {
      const Bases waiting = at.reserves(unit);
      const bool enters = at.type(unit).arm != Arm::Troops || at.unit(unit).half_ready;
      if (!waiting.empty())
        offers.push_back(pick_base(
            waiting.front(), fmt::format("{}: {}", at.label(unit), enters ? "enter now" : "get half ready")));
    }
  } else {
    for (const Bases& counter : at.counters(side))
      if (const Bases back = stragglers(at, at.unit_of(counter.front()), at.base(counter.front()).hex);
          !back.empty())
        offers.push_back(pick_counter(counter, "Get back " + counted(count(back), "base")));
  }
}

std::string prompt(const Position& /*at*/, const Signal& frame) {
  if (frame.stage == Stage::Aircraft)
    return "Click the hex for the aircraft. Every base there is hit, and its foot are pinned.";
  return frame.stage == Stage::Reinforce ? "Choose the unit that the reinforcement is for."
                                         : "Click the counter that lost bases come back to.";
}

void act(Play& play, Signal frame, const Action& action) {
  if (frame.stage == Stage::Aircraft) return strike(play, action.hex);
  if (frame.stage == Stage::Reinforce) return reinforce(play, play.unit_of(base_of(action.unit)));
  bring_back(play, base_of(action.unit));
}

void proceed(Play& play, Signal frame) {
  if (frame.stage == Stage::Call)
    return play.push(Signal{Stage::Rolled}, Throw{Purpose::Communications, play.state.active, 2});
  if (frame.stage == Stage::Rolled) return read_table(play);
  play.so(nowhere, "11.1", [&] {
    const char* lack = frame.stage == Stage::Aircraft
                           ? "no target for the aircraft"
                           : (frame.stage == Stage::Reinforce ? "no unit is waiting in reserve"
                                                              : "no stragglers can come back");
    return fmt::format("{}: {}", play.name(play.state.active), lack);
  });
}

}  // namespace setpiece::action_points
