// Rule 11.5: the garrison shares out the turn's loads.
#include "rules/siege/movement.hpp"
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/supply.hpp"

namespace setpiece::siege {
namespace {

struct Dial {
  int Airdrop::*share;
  Verb more;
  Verb less;
  const char* more_label;
  const char* less_label;
};

constexpr std::array all_dials{
    Dial{&Airdrop::rations, verb::more_rations, verb::less_rations, "More rations", "Fewer rations"},
    Dial{&Airdrop::companies, verb::more_companies, verb::less_companies, "More paratroops",
         "Fewer paratroops"},
    Dial{&Airdrop::replacements, verb::more_replacements, verb::less_replacements, "More replacements",
         "Fewer replacements"},
};

Units first(Units units, int count) {
  units.resize(std::min<std::size_t>(units.size(), count));
  return units;
}

int most_replacements(const Position& at) {
  return std::min(at.state.numbers.volunteers,
                  static_cast<int>(awaiting_replacements(at, at.setup.garrison()).size()));
}

Airdrop turned(Airdrop drop, const Dial& dial, int by) {
  drop.*dial.share += by;
  return drop;
}

void jump(Play& play, Airdrop& drop) {
  const Side side = play.setup.garrison();
  const Units companies = first(paratroops_ready(play), drop.companies);
  if (companies.empty()) return;
  const SupplyLines lines(play, side);
  for (const UnitId id : companies) {
    const Hex planned = play.setup.placement(id).hex;
    const Hex aim =
        planned != nowhere && lines.to(planned) != Supply::CutOff ? planned : play.setup.main_source;
    // They make for a strongpoint that has room, if there is one near.
    const Front front(play, side);
    Hex entry = nowhere;
    for (const Hex hex : play.grid().within(aim, play.state.numbers.drop_radius)) {
      if (lines.to(hex) == Supply::CutOff || !front.has_room(hex)) continue;
      if (entry == nowhere || play.holds(side, hex)) entry = hex;
      if (play.holds(side, hex)) break;
    }
    if (entry == nowhere) {
      play.note(aim, "11.5",
                [&] { return fmt::format("{} finds no ground to land on, and turns back", play.label(id)); });
      continue;
    }
    play.arrive(id, entry);
    if (landing_hazard(play.state.airlift) > 0 && play.unit(id).steps > 1) drop.landing.push_back(id);
  }
  play.expose();
}

void deliver(Play& play, Airdrop& drop) {
  const Side side = play.setup.garrison();
  const int shells = spare_loads(play, drop) * play.state.numbers.shells_a_load;
  play.add_shells(side, shells);
  play.now.rations += drop.rations;
  play.note(nowhere, "11.5", [&] {
    return fmt::format("The drop brings rations {}, shells {}, companies {}, replacements {}", drop.rations,
                       shells, drop.companies, drop.replacements);
  });
  feed(play);
  for (const UnitId id : first(awaiting_replacements(play, side), drop.replacements)) {
    ++play.change(id).steps;
    play.tell(id, "11.7", "takes in a step of volunteers");
  }
  jump(play, drop);
  drop.dropped = true;
}

}  // namespace

int spare_loads(const Position& at, const Airdrop& drop) {
  // A company takes a load for each of its steps.
  return at.state.airlift.loads - drop.rations - drop.replacements -
         at.steps_of(first(paratroops_ready(at), drop.companies));
}

bool possible(const Position& at, const Airdrop& drop) {
  return std::min({drop.rations, drop.companies, drop.replacements}) >= 0 && spare_loads(at, drop) >= 0 &&
         drop.companies <= std::ssize(paratroops_ready(at)) && drop.replacements <= most_replacements(at);
}

/// Rations for this turn first; then men, with up to three fifths of what is left.
Airdrop airdrop(const Position& at) {
  Airdrop drop{.rations = std::clamp(rations_needed(at) - at.state.rations, 0, at.state.airlift.loads)};
  const int for_shells = spare_loads(at, drop) * 2 / 5;
  for (const Dial& dial : std::span(all_dials).subspan(1))
    while (possible(at, turned(drop, dial, 1)) && spare_loads(at, turned(drop, dial, 1)) >= for_shells)
      ++(drop.*dial.share);
  return drop;
}

std::vector<Track> dials(const Position& at, const Airdrop& drop) {
  const Units ready = paratroops_ready(at);
  const Units coming = first(ready, drop.companies);
  const Units filled = first(awaiting_replacements(at, at.setup.garrison()), drop.replacements);
  const int spare = spare_loads(at, drop);
  const auto naming = [&](const Units& units) { return units.empty() ? "" : ": " + at.labels(units); };
  return {
      {"Rations", std::to_string(drop.rations),
       fmt::format("The garrison eats {} a turn, and has {} in store.", rations_needed(at),
                   at.state.rations)},
      {"Paratroops", fmt::format("{} of {}", drop.companies, ready.size()),
       fmt::format("Companies, at a load a step{}.", naming(coming))},
      {"Replacements", fmt::format("{} of {}", drop.replacements, most_replacements(at)),
       fmt::format("Steps, at a load each{}.", naming(filled))},
      {"Shells", std::to_string(spare * at.state.numbers.shells_a_load),
       fmt::format("The loads left over, at {} each. There are {} in store.", at.state.numbers.shells_a_load,
                   at.state.shells[at.setup.garrison()])},
  };
}

Waiting waiting(const Position& at, const Airdrop& drop) {
  if (!drop.dropped) return Decide{at.setup.garrison()};
  if (drop.landing.empty()) return std::nullopt;
  return Chance{at.setup.garrison(), 1, "a landing"};
}

void proceed(Play& play, Airdrop& /*drop*/) {
  play.pop();
}

void offer(const Position& at, const Airdrop& drop, Options& options) {
  options.push_back({{verb::commit}, Gesture::Confirm, "Drop"});
  for (int position = 0; const Dial& dial : all_dials) {
    if (possible(at, turned(drop, dial, 1)))
      options.push_back({{dial.more}, Gesture::More, dial.more_label, false, position});
    if (drop.*dial.share > 0)
      options.push_back({{dial.less}, Gesture::Less, dial.less_label, false, position});
    ++position;
  }
}

void act(Play& play, Airdrop& drop, const Action& action) {
  if (action.verb == verb::commit) deliver(play, drop);
  for (const Dial& dial : all_dials) {
    if (action.verb == dial.more) ++(drop.*dial.share);
    if (action.verb == dial.less) --(drop.*dial.share);
  }
}

void resolve(Play& play, Airdrop& drop, int die) {
  const UnitId id = drop.landing.front();
  drop.landing.erase(drop.landing.begin());
  const bool hurt = die <= landing_hazard(play.state.airlift);
  play.tell(id, "11.5", fmt::format("{}: rolled {}", hurt ? "lands under fire" : "lands safely", die));
  if (!hurt) return;
  play.reveal(id, true);
  play.lose_step(id, "11.5");
}

std::string prompt(const Position& at, const Airdrop& drop) {
  const int lacking = rations_needed(at) - at.state.rations - drop.rations;
  return fmt::format(
      "Share out this turn's {} loads, then drop them.{}", at.state.airlift.loads,
      lacking > 0 ? fmt::format(" Rations are {} short: the garrison will go hungry.", lacking) : "");
}

Barred why_not(const Position& /*at*/, const Airdrop& /*drop*/, Click /*click*/) {
  return Bar{"The airdrop must be shared out first, with the buttons.", "11.5"};
}

}  // namespace setpiece::siege
