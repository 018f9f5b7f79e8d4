// The state by named fields.
#include "engine/archive.hpp"
#include "rules/siege/audit.hpp"
#include "rules/siege/play/play.hpp"
#include "rules/siege/rules.hpp"
#include "rules/siege/schema.hpp"

namespace setpiece::siege {
namespace {

template <std::size_t Count>
using NameList = std::array<std::string_view, Count>;

constexpr NameList<6> places{"map", "off-map", "due", "called", "gone", "lost"};
constexpr NameList<6> phases{"supply", "dig", "bombard", "move", "assault", "over"};
constexpr NameList<2> combats{"fire", "close"};
constexpr NameList<3> purposes{"bombard", "assault", "counterattack"};
constexpr NameList<8> stages{"begin", "defence",   "clash",  "reckon",
                             "press", "last-word", "settle", "advance"};
constexpr NameList<9> frame_kinds{"muster",     "volley", "assault", "hits",  "critical",
                                  "withdrawal", "upkeep", "airdrop", "sortie"};
constexpr NameList<3> work_kinds{"strongpoint", "trench", "assault-base"};
constexpr NameList<3> supplies{"supplied", "isolated", "cut-off"};
constexpr NameList<3> weathers{"clear", "overcast", "rain"};
constexpr NameList<3> airstrips{"open", "shelled", "closed"};
constexpr NameList<3> upkeep_stages{"weather", "drop", "desertion"};
constexpr int large = 1'000'000;

/// T, or const T when writing.
template <class Held, class T>
concept Is = std::same_as<std::remove_const_t<Held>, T>;

void fields(auto& archive, Is<Unit> auto& unit, bool campaign) {
  archive.choice("place", unit.place, places);
  archive.hex("hex", unit.hex);
  archive.number("steps", unit.steps, 0, large);
  archive.number("commanders-lost", unit.commanders_lost, 0, large);
  archive.flag("disorganised", unit.disorganised);
  archive.flag("tired", unit.tired);
  archive.number("veil", unit.veil, 0, large);
  archive.number("spent", unit.spent, 0, large);
  archive.flag("fired", unit.fired);
  archive.flag("assaulted", unit.assaulted);
  archive.flag("supported", unit.supported);
  archive.flag("exerted", unit.exerted);
  archive.number("hunger", unit.hunger, 0, worst_hunger);
  archive.flag("raw", unit.raw);
  if (!campaign) return;
  archive.choice("supply", unit.supply, supplies);
  archive.flag("dug", unit.dug);
}

void fields(auto& archive, Is<Work> auto& work) {
  archive.choice("kind", work.kind, work_kinds);
  archive.hex("hex", work.hex);
  archive.side("holder", work.side);
  archive.number("level", work.level, 0, deepest_trench);
  archive.flag("fresh", work.fresh);
  archive.flag("overrun", work.overrun);
  archive.number("damage", work.damage, 0, worst_damage);
  archive.flag("mined", work.mined);
  archive.number("mine-turns", work.mine_turns, 0, large);
}

void fields(auto& archive, Is<Hex> auto& hex) {
  archive.hex("hex", hex);
}

void fields(auto& archive, Is<Muster> auto& muster) {
  archive.choice("purpose", muster.purpose, purposes);
  archive.side("side", muster.side);
  archive.hex("target", muster.target);
  archive.units("party", muster.party);
  archive.unit("lead", muster.lead);
}

void fields(auto& archive, Is<Volley> auto& volley) {
  archive.side("side", volley.side);
  archive.hex("target", volley.target);
  archive.units("firers", volley.firers);
}

void fields(auto& archive, Is<Assault> auto& assault) {
  archive.choice("stage", assault.stage, stages);
  archive.side("side", assault.side);
  archive.hex("target", assault.target);
  archive.flag("counterattack", assault.counterattack);
  archive.number("round", assault.round, 1, large);
  archive.units("attackers", assault.attackers);
  archive.unit("lead", assault.lead);
  archive.unit("defence-lead", assault.defence_lead);
  archive.hex("aim", assault.aim);
  archive.units("party", assault.party);
  archive.units("on-call", assault.on_call);
  archive.number("steps-before", assault.steps_before, 0, large);
  archive.flag("broken", assault.broken);
}

void fields(auto& archive, Is<Hits> auto& hits) {
  archive.choice("combat", hits.combat, combats);
  archive.side("side", hits.side);
  archive.units("victims", hits.victims);
  archive.unit("lead", hits.lead);
  archive.number("steps", hits.steps, 0, 9);
  archive.flag("tank-step", hits.tank_step);
  archive.flag("disorganise", hits.disorganise);
  archive.flag("disorganise-all", hits.disorganise_all);
  archive.flag("check-one", hits.check_one);
  archive.flag("check-all", hits.check_all);
  archive.units("checking", hits.checking);
  archive.units("stepped", hits.stepped);
}

void fields(auto& /*archive*/, Is<Critical> auto& /*critical*/) {}

void fields(auto& archive, Is<Withdrawal> auto& withdrawal) {
  archive.units("leaving", withdrawal.leaving);
  archive.flag("optional", withdrawal.optional);
}

void fields(auto& archive, Is<Upkeep> auto& upkeep) {
  archive.choice("stage", upkeep.stage, upkeep_stages);
  archive.units("wavering", upkeep.wavering);
}

void fields(auto& archive, Is<Airdrop> auto& drop) {
  archive.number("rations", drop.rations, 0, large);
  archive.number("companies", drop.companies, 0, large);
  archive.number("replacements", drop.replacements, 0, large);
  archive.flag("dropped", drop.dropped);
  archive.units("landing", drop.landing);
}

void fields(auto& archive, Is<Sortie> auto& sortie) {
  archive.hex("target", sortie.target);
  archive.unit("unit", sortie.unit);
  archive.flag("gone", sortie.gone);
}

void campaign_fields(auto& archive, Is<State> auto& state) {
  archive.number("round", state.round, 1, large);
  archive.flag("fought", state.fought);
  archive.choice("weather", state.weather, weathers);
  archive.choice("airstrip", state.airlift.airstrip, airstrips);
  archive.number("drop-zone", state.airlift.zone, 0, 100);
  archive.number("flak", state.airlift.flak, 0, large);
  archive.number("loads", state.airlift.loads, 0, large);
  archive.number("astray", state.airlift.astray, 0, large);
}

/// The works are apart from the state, which keeps an index of them.
void fields(auto& archive, Is<State> auto& state, Is<std::vector<Work>> auto& works, bool campaign) {
  const auto item = [](auto& child, auto& held) { fields(child, held); };
  archive.number("turn", state.turn, 1, large);
  archive.side("active", state.active);
  archive.choice("phase", state.phase, phases);
  archive.number("first-shells", state.shells[Side::First], 0, most_shells);
  archive.number("second-shells", state.shells[Side::Second], 0, most_shells);
  archive.number("loss-count", state.besieger_losses, 0, large);
  archive.number("last-veil", state.last_veil, 0, large);
  archive.number("rations", state.rations, 0, 100 * large);
  archive.number("mines-dug", state.mines_dug, 0, large);
  if (campaign) campaign_fields(archive, state);
  archive.ledger(state.ledger);
  archive.each_unit("unit", state.units,
                    [campaign](auto& child, auto& unit) { fields(child, unit, campaign); });
  archive.list("work", works, item);
  archive.list("struck", state.struck, item);
  archive.list("frame", state.frames,
               [&](auto& child, auto& frame) { child.variant(frame, frame_kinds, item); });
}

}  // namespace

xml::Element SiegeRules::snapshot(const State& state) const {
  xml::Element element{.name = "state"};
  SnapshotWriter writer(*setup_.scenario, element);
  fields(writer, state, state.works.all(), setup_.campaign);
  return element;
}

State SiegeRules::restore(const xml::Element& snapshot) const {
  Faults faults;
  State state;
  SnapshotReader reader(*setup_.scenario, xml::Reader(snapshot, faults));
  std::vector<Work> works;
  fields(reader, state, works, setup_.campaign);
  state.works = Works(std::move(works));
  reader.finish();
  faults.throw_if_errors();
  state.numbers = Numbers::from(state.ledger.options(*setup_.scenario));

  if (const std::optional<Flaw> flaw = audit({setup_, state})) {
    std::size_t passed = 0;
    const auto culprit = std::ranges::find_if(snapshot.children, [&](const xml::Element& child) {
      return child.name == flaw->element && passed++ == flaw->position;
    });
    throw BadInput((culprit == snapshot.children.end() ? snapshot : *culprit).origin, flaw->cause);
  }
  // Today's rules may find nothing to ask where those that wrote the save stopped.
  if (!at_rest(state)) {
    Events silent;
    run(state, silent);
  }
  return state;
}

}  // namespace setpiece::siege
