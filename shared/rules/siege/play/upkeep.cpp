// Rule 11: weather, supply, hunger, replacements and desertion. airdrop.cpp has the garrison's part.
#include "rules/siege/combat.hpp"
#include "rules/siege/movement.hpp"
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/schema.hpp"
#include "rules/siege/supply.hpp"
#include "rules/siege/words.hpp"

namespace setpiece::siege {
namespace {

using Stage = Upkeep::Stage;
constexpr int unnerving_distance = 3;

// Rule 11.1.
int season(const Position& at) {
  const auto since = [&at](int turn) { return turn > 0 && at.state.turn >= turn; };
  if (since(at.state.numbers.monsoon_from)) return 3;
  return since(at.state.numbers.rains_from) ? 1 : 0;
}

Weather weather_on(int total) {
  if (total > die_faces) return Weather::Rain;
  return total > 4 ? Weather::Overcast : Weather::Clear;
}

// Rule 11.2.
template <class Finder>
void trace(Play& play, Side side, const Finder& supply_to) {
  for (const Hex hex : play.hexes_of(play.setup.armies[side])) {
    const Supply found = supply_to(hex);
    bool changed = false;
    for (const UnitId id : play.at(hex))
      changed = std::exchange(play.change(id).supply, found) != found || changed;
    if (changed)
      play.events.add([&] {
        return Event{
            fmt::format("{} is {}", play.setup.place_name(hex), name_of(found)), hex, "11.2", {}, {side}};
      });
  }
}

void trace(Play& play) {
  const Front front(play, play.setup.besieger);
  trace(play, play.setup.besieger,
        [&](Hex hex) { return front.reaches_rear(hex) ? Supply::Supplied : Supply::CutOff; });
  const SupplyLines lines(play, play.setup.garrison());
  trace(play, play.setup.garrison(), [&](Hex hex) { return lines.to(hex); });
}

// Rules 11.3 and 11.4.
void fly_in(Play& play) {
  const Airstrip before = play.state.airlift.airstrip;
  const Airlift& airlift = play.now.airlift = airlift_now(play);
  for (const UnitId id : play.setup.armies[play.setup.besieger])
    if (flak_over(play, id, play.setup.main_source) > 0) play.reveal(id);
  if (airlift.airstrip != before && !play.setup.airstrip.empty())
    play.note(play.setup.airstrip.front(), "11.4",
              [&] { return fmt::format("The airstrip is {}", name_of(airlift.airstrip)); });
  play.note(nowhere, "11.3", [&] {
    return fmt::format("{} loads reach the camp and {} go astray: drop zone {}%, flak {}", airlift.loads,
                       airlift.astray, airlift.zone, airlift.flak);
  });
}

// Rule 11.7.
void supply_besieger(Play& play) {
  const Side side = play.setup.besieger;
  const int shells = play.state.numbers.besieger_shells + play.state.airlift.astray / 2;
  play.add_shells(side, shells);
  Units line = awaiting_replacements(play, side);
  line.resize(std::min<std::size_t>(line.size(), play.state.numbers.besieger_replacements));
  play.note(nowhere, "11.7", [&] {
    return fmt::format("{} gets {} shell{}{}", play.name(side), shells, shells == 1 ? "" : "s",
                       line.empty() ? "" : fmt::format(", and recruits for {} of its units", line.size()));
  });
  for (const UnitId id : line) {
    ++play.change(id).steps;
    play.change(id).raw = true;
    play.tell(id, "11.7", "takes in a step of recruits");
  }
}

// Rule 11.8.
Units wavering(const Position& at) {
  if (at.state.numbers.desertion == 0) return {};
  return those(at.setup.armies[at.setup.garrison()], [&](UnitId id) {
    const Unit& unit = at.unit(id);
    if (unit.place != Place::Map || !at.is(id, Arm::Infantry) ||
        at.morale(id) > at.state.numbers.shaky_morale)
      return false;
    return unit.hunger > 0 || std::ranges::any_of(at.state.works, [&](const Work& work) {
             return work.side == at.setup.besieger &&
                    at.grid().distance(work.hex, unit.hex) <= unnerving_distance;
           });
  });
}

}  // namespace

// Rule 11.6.
void feed(Play& play) {
  const int needed = rations_needed(play);
  const int eaten = std::min(needed, play.state.rations);
  play.now.rations -= eaten;
  if (eaten < needed)
    play.note(nowhere, "11.6", [&] {
      return fmt::format("The garrison goes hungry: {} loads of rations, of {} needed", eaten, needed);
    });
  for (std::size_t i = 0; i < play.state.units.size(); ++i) {
    const auto id = static_cast<UnitId>(i);
    Unit& unit = play.change(id);
    if (unit.place != Place::Map) continue;
    const bool cut_off = unit.supply == Supply::CutOff;
    if (!cut_off && (play.side(id) == play.setup.besieger || eaten == needed)) {
      unit.hunger = std::max(unit.hunger - 1, 0);
      continue;
    }
    const bool famine = !cut_off && 2 * eaten < needed;
    unit.hunger =
        std::min(unit.hunger + (famine ? 2 : 1), cut_off || famine ? worst_hunger : worst_hunger - 1);
    if (unit.hunger < worst_hunger) continue;
    play.reveal(id);
    play.note(unit.hex, "11.6", [&] { return fmt::format("{} is starving", play.label(id)); });
    play.lose_step(id, "11.6");
  }
}

Waiting waiting(const Position& at, const Upkeep& upkeep) {
  if (upkeep.stage == Stage::Weather) return Chance{at.setup.garrison(), 1, "the weather"};
  if (!upkeep.wavering.empty()) return Chance{at.setup.garrison(), 1, "desertion"};
  return std::nullopt;
}

void proceed(Play& play, Upkeep& upkeep) {
  if (upkeep.stage == Stage::Drop) {
    upkeep = {Stage::Desertion, wavering(play)};
    for (const UnitId id : upkeep.wavering) play.reveal(id);
    return;
  }
  play.pop();
  end_phase(play);
}

void resolve(Play& play, Upkeep& upkeep, int die) {
  if (upkeep.stage == Stage::Weather) {
    play.now.weather = weather_on(die + season(play));
    play.note(nowhere, "11.1", [&] {
      return fmt::format("Weather: {}. Rolled {}{}", name_of(play.state.weather), die,
                         season(play) > 0 ? fmt::format(", +{} for the season", season(play)) : "");
    });
    trace(play);
    fly_in(play);
    supply_besieger(play);
    upkeep.stage = Stage::Drop;
    play.push(airdrop(play));
    return;
  }
  const UnitId id = upkeep.wavering.front();
  upkeep.wavering.erase(upkeep.wavering.begin());
  const bool deserts = die <= play.state.numbers.desertion;
  // A desertion is news for the whole army.
  play.note(deserts ? nowhere : play.unit(id).hex, "11.8", [&] {
    return fmt::format("{} {} {}: rolled {}", play.label(id),
                       deserts ? "deserts from" : "wavers, but stays at",
                       play.setup.place_name(play.unit(id).hex), die);
  });
  if (deserts) play.change(id) = {.place = Place::Gone, .steps = play.unit(id).steps};
}

}  // namespace setpiece::siege
