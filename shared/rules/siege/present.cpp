// A side's knowledge as counters, markers and figures.
#include <fmt/format.h>

#include "rules/script.hpp"
#include "rules/siege/counters.hpp"
#include "rules/siege/movement.hpp"
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/rules.hpp"
#include "rules/siege/supply.hpp"
#include "rules/siege/words.hpp"

namespace setpiece::siege {
namespace {

std::string details(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  const Factors& factors = at.factors(id);
  const bool tanks = at.is(id, Arm::Tanks);
  std::vector<std::string> lines;
  const auto line = [&lines](bool holds, std::string text) {
    if (holds) lines.push_back(std::move(text));
  };
  line(!at.type(id).counter->formation.empty(), at.type(id).counter->formation);
  line(true, fmt::format("Fire {}, close combat {}{}", at.fire_strength(id), at.close_strength(id),
                         tanks ? "" : fmt::format(", morale {}", at.morale(id))));
  line(true, fmt::format("Steps {} of {}", unit.steps, at.type(id).steps));
  line(unit.place == Place::OffMap, "Off the map: it reaches any hex");
  line(unit.place == Place::Map,
       fmt::format("Movement {} of {}, range {}", bar_move(at, id) ? 0 : at.allowance(id) - unit.spent,
                   at.allowance(id), factors.range));
  line(factors.flak > 0, fmt::format("Flak {}, while it is neither tired nor disorganised", factors.flak));
  line(at.is(id, Arm::Aircraft),
       unit.exerted ? "It has flown in this turn" : "It strikes once a turn, by day");
  line(unit.supply != Supply::Supplied, fmt::format("It was {} when the turn began", name_of(unit.supply)));
  line(unit.dug, "It has been digging");
  line(at.depletion(id) > 0,
       fmt::format("Depleted: -{} to the die when it fires or assaults", at.depletion(id)));
  line(unit.commanders_lost > 0, "Its commander has fallen");
  line(unit.hidden(), "Hidden: the enemy sees only its back");
  line(unit.fired, "It has fired in this impulse");
  line(unit.assaulted, "It has assaulted in this impulse");
  line(unit.supported, "It has given its defensive fire in this impulse");
  return fmt::format("{}", fmt::join(lines, "\n"));
}

CounterFace face(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  CounterFace made = counter_face(at.type(id), unit.steps, at.factors(id).morale - at.morale(id));
  made.hidden = unit.hidden();
  if (unit.disorganised)
    made.badges.push_back({"D", "Disorganised: half strength, and it cannot move", rgb(0xf08a3c)});
  if (unit.tired)
    made.badges.push_back(
        {"T", "Tired: a column left when it fires or assaults, -1 in morale checks", rgb(0xf2cd4e)});
  static constexpr std::array hungers{"Hungry: it cannot rest or repair",
                                      "Very hungry: -1 morale, and it cannot rest or repair",
                                      "Starving: it loses a step each turn"};
  if (unit.hunger > 0) made.badges.push_back({"H", hungers.at(unit.hunger - 1), rgb(0xc9a0dc)});
  if (unit.raw) made.badges.push_back({"R", "Raw recruits: -1 morale until it has rested", rgb(0xa8d8b0)});
  return made;
}

bool spent(const Position& at, UnitId id) {
  const Unit& unit = at.unit(id);
  if (at.state.phase == Phase::Over || (at.assault() != nullptr && has(at.assault()->attackers, id)))
    return false;
  if (at.side(id) != at.state.active) return unit.supported;
  return unit.fired || unit.assaulted || unit.dug || (at.is(id, Arm::Aircraft) && unit.exerted) ||
         (at.state.phase == Phase::Move && unit.spent > 0 && unit.spent >= at.allowance(id));
}

SceneCounter counter(const Position& at, UnitId id, Side viewer) {
  const Unit& unit = at.unit(id);
  const Side side = at.side(id);
  if (side == viewer || !unit.hidden())
    return {
        handle_of(id),  side, unit.hex, face(at, id), std::nullopt, spent(at, id), at.type(id).counter->name,
        details(at, id)};
  const Army& army = at.setup.scenario->sides[side];
  return {.handle = veiled_handle(unit),
          .side = side,
          .hex = unit.hex,
          .face = {.look = {.body = army.colour}, .back = army.emblem},
          .name = "Hidden unit",
          .details = army.name + "\nRevealed when it fires, is hit or meets the enemy"};
}

std::string strongpoint_details(const Position& at, const Work& work) {
  if (work.overrun) return "Strongpoint, just taken: it gives its captor no shelter yet";
  const Assessment assault = at.tables().assess(CloseCase{.cover = at.cover(work.hex)});
  std::string text = fmt::format(
      "Strongpoint: {:+} against fire, {:+} against assault", at.state.numbers.strongpoint_fire_shift,
      assault[Reason::Strongpoint] + assault[Reason::Fortified] + assault[Reason::Damage]);
  if (work.damage > 0) text += fmt::format("\nDamage {} of {}", work.damage, worst_damage);
  if (at.campaign() && has(at.setup.command_posts, work.hex)) text += "\nThe camp falls with it";
  return text;
}

SceneMarker marker(const Position& at, const Work& work) {
  SceneMarker made{.hex = work.hex, .side = work.side, .level = work.level, .damage = work.damage};
  if (const Site* site = at.setup.site(work.hex)) made.name = site->marker->name;
  if (work.strongpoint()) {
    made.look = MarkerLook::Fort;
    made.details = strongpoint_details(at, work);
    return made;
  }
  const Numbers& numbers = at.state.numbers;
  const bool base = work.kind == WorkKind::AssaultBase;
  made.look = base ? MarkerLook::JumpOff : MarkerLook::Trench;
  made.details =
      fmt::format("{}, level {}: {:+} against fire, {:+} against assault", base ? "Assault base" : "Trench",
                  work.level, numbers.trench_fire_shift, work.level * numbers.trench_close_shift);
  if (base) made.details += "\nAttackers here keep their cover, and can be fed reserves";
  if (work.fresh) made.details += "\nIt will be finished when the turn ends";
  return made;
}

std::vector<SceneMarker> markers(const Position& at) {
  std::vector<SceneMarker> all;
  for (const Work& work : at.state.works) {
    all.push_back(marker(at, work));
    if (work.mined)
      all.push_back({MarkerLook::Mine, work.hex, at.setup.besieger, work.mine_turns, "",
                     work.mine_turns == 0
                         ? "A mine, ready to blow"
                         : fmt::format("A mine. Turns of digging left: {}", work.mine_turns)});
  }
  const Airstrip airstrip = at.state.airlift.airstrip;
  for (const Hex hex : at.setup.airstrip)
    all.push_back({MarkerLook::Airstrip, hex, at.setup.garrison(), static_cast<int>(airstrip), "",
                   fmt::format("The airstrip is {}", name_of(airstrip))});
  for (const Marker& source : at.setup.scenario->markers)
    if (source.kind == "supply")
      all.push_back({MarkerLook::Supply, source.hex, source.side, 0, source.name,
                     "Supply source for " + at.name(source.side)});
  for (SceneMarker& flag : at.state.ledger.markers(*at.setup.scenario)) {
    const Site* site = at.setup.site(flag.hex);
    if (site != nullptr && !site->marker->name.empty()) flag.name.clear();
    all.push_back(std::move(flag));
  }
  return all;
}

/// Rule 14.1.
Track fall_track(const Position& at) {
  const Side besieger = at.setup.besieger;
  const auto all = std::ranges::count_if(at.state.works, &Work::strongpoint);
  const auto taken = std::ranges::count_if(
      at.state.works, [&](const Work& work) { return work.strongpoint() && work.side == besieger; });
  const auto needed = (all * at.state.numbers.fall_share + 99) / 100;
  return {
      "Strongpoints fallen", fmt::format("{}; the camp falls at {}", taken, needed),
      fmt::format(
          "Whatever the score, the camp falls if a day ends with {} of its {} strongpoints{} held by {}.",
          needed, all, at.setup.command_posts.empty() ? "" : ", or its command post,", at.name(besieger))};
}

std::vector<Track> campaign_tracks(const Position& at) {
  static constexpr std::array effects{
      "The airlift and the aircraft fly in full.",
      "85% of the airlift flies, and aircraft strike at half strength.",
      "60% of the airlift flies, and no aircraft. Digging is slow, and nothing is repaired."};
  const Airlift& airlift = at.state.airlift;
  return {fall_track(at),
          {"Weather", name_of(at.state.weather), effects.at(static_cast<std::size_t>(at.state.weather))},
          {"Airdrop", std::to_string(airlift.loads),
           fmt::format("Loads that reached the camp this turn; {} more went astray. The garrison held {}% of "
                       "the drop zone, under flak of {}. The airstrip is {}.",
                       airlift.astray, airlift.zone, airlift.flak, name_of(airlift.airstrip))},
          {"Rations", std::to_string(at.state.rations),
           fmt::format("Loads in the garrison's store. It eats {} a turn.", rations_needed(at))}};
}

std::vector<Track> tracks(const Position& at, Side viewer) {
  const Numbers& numbers = at.state.numbers;
  std::vector<Track> all{
      {"Shells", std::to_string(at.state.shells[viewer]),
       fmt::format("Each unit of guns spends one whenever it fires. {} has {}.", at.name(enemy(viewer)),
                   at.state.shells[enemy(viewer)])},
      {at.name(at.setup.besieger) + " losses", std::to_string(at.state.besieger_losses),
       fmt::format(
           "The loss count of {}. Its assaults go a column right up to {}, and a column left from {}.",
           at.name(at.setup.besieger), numbers.fresh_until, numbers.worn_from)}};
  add_objectives_track(all, at.state.ledger, viewer, "Held by " + at.name(viewer) + ".");
  if (at.campaign()) std::ranges::move(campaign_tracks(at), std::back_inserter(all));
  return all;
}

/// The hex being fought over, and arrows for those who take part.
void point_out(const Position& at, Situation& situation) {
  const auto arrows = [&](const Units& units, Hex to, bool fire) {
    for (const Hex from : at.hexes_of(units)) situation.arrows.push_back({from, to, fire});
  };
  for (const Frame& frame : at.state.frames) {
    if (const auto* muster = std::get_if<Muster>(&frame)) {
      situation.target = muster->target;
      arrows(muster->party, muster->target, muster->purpose == Muster::Purpose::Bombard);
    } else if (const auto* assault = std::get_if<Assault>(&frame)) {
      situation.target = assault->target;
      arrows(assault->stage == Assault::Stage::Advance ? assault->party : assault->attackers, assault->target,
             false);
      if (assault->aim != nowhere && &frame == &at.state.frames.back()) {
        situation.target = assault->aim;
        arrows(defensive_firers(at, *assault), assault->aim, true);
      }
    } else if (const auto* sortie = std::get_if<Sortie>(&frame)) {
      situation.target = sortie->target;
      if (sortie->unit) arrows({*sortie->unit}, sortie->target, false);
    } else if (const auto* volley = std::get_if<Volley>(&frame)) {
      situation.target = volley->target;
      arrows(volley->firers, volley->target, true);
    } else if (const auto* hits = std::get_if<Hits>(&frame);
               hits != nullptr && situation.target == nowhere && !hits->victims.empty()) {
      situation.target = at.unit(hits->victims.front()).hex;
    }
  }
}

}  // namespace

Scene SiegeRules::present(const Seen& seen) const {
  const Position at(setup_, seen.known);
  const State& state = seen.known;
  Scene scene{.situation = {.turn = state.turn,
                            .night = at.night(),
                            .active = state.active,
                            .phases = {"Supply", "Dig", "Bombard", "Move", "Assault"},
                            .phase = static_cast<int>(std::min(state.phase, Phase::Assault)),
                            .tracks = tracks(at, seen.viewer),
                            .prompt = prompt(seen)},
              .markers = markers(at)};
  point_out(at, scene.situation);
  if (at.campaign()) {
    scene.situation.when = at.when();
  } else {
    constexpr int campaign_only = static_cast<int>(Phase::Bombard);
    scene.situation.phases.erase(scene.situation.phases.begin(),
                                 scene.situation.phases.begin() + campaign_only);
    scene.situation.phase -= campaign_only;
  }
  if (const auto* drop = state.frames.empty() ? nullptr : std::get_if<Airdrop>(&state.frames.back());
      drop != nullptr && decides(seen))
    scene.situation.dials = dials(at, *drop);
  for (const Side side : both_sides) {
    Tally& tally = scene.situation.tallies[side];
    tally = state.ledger.tally(*setup_.scenario, side);
    for (const UnitId id : setup_.armies[side]) {
      const Place place = at.unit(id).place;
      if (place == Place::Lost) tally.units_lost.push_back(at.label(id));
      if (at.unit(id).present()) scene.counters.push_back(counter(at, id, seen.viewer));
    }
  }
  std::ranges::sort(scene.counters, {}, &SceneCounter::handle);
  return scene;
}

}  // namespace setpiece::siege
