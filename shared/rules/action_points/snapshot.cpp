// The state by named fields. Bases and units go by their place in the order that the scenario gives them.
#include "engine/archive.hpp"
#include "rules/action_points/audit.hpp"
#include "rules/action_points/rules.hpp"

namespace setpiece::action_points {
namespace {

template <class T, class Plain>
concept Is = std::same_as<std::remove_const_t<T>, Plain>;

template <class... Words>
constexpr auto words(Words... each) {
  return std::array{std::string_view(each)...};
}

constexpr int most_dice = 999;
constexpr auto frame_kinds = words(
    "throw", "command", "activation", "aim", "march", "attempt", "shooting", "provoked", "hits", "losses",
    "assault", "pursuit", "retreat", "morale", "general", "shelling", "lifting", "arrival", "countdown",
    "assets", "withdrawal", "overflow", "reinforcing", "bonuses", "signal", "sirocco", "kindling", "sortie");
static_assert(frame_kinds.size() == std::variant_size_v<Frame>);
constexpr auto purposes =
    words("points", "hit", "pin", "save", "assault", "defence", "pursuit", "morale", "flight", "new-leader",
          "unpin", "dismount", "general", "ride", "deviation", "shell", "countdown", "asset",
          "reinforcements", "bonus", "communications", "sirocco", "drift", "fire", "helicopter", "fuel");
constexpr auto deeds = words("leave-difficult", "leave-other", "first-shot", "second-shot", "assault",
                             "shock-assault", "remove-casualty", "new-leader", "dismount", "remove-pin");
constexpr auto fires = words("paid", "opportunity", "return");
constexpr auto perils = words("far", "near", "assault", "streets", "flight", "horses");
constexpr auto assets = words("barrage", "stretchers", "surge");
constexpr auto bonuses = words("leader", "men", "equipment", "cause");

/// The one list of every field, for an archive that writes or reads.
template <class Archive>
class Lister {
 public:
  Lister(Archive& archive, const Setup& setup) : archive_(archive), setup_(setup) {}

  void operator()(Is<Throw> auto& frame) {
    archive_.choice("purpose", frame.purpose, purposes);
    archive_.side("side", frame.side);
    archive_.number("dice", frame.dice, 0, most_dice);
    archive_.number("need", frame.need, 0, die_faces);
    archive_.hex("hex", frame.hex);
    archive_.choice("chooser", frame.chooser, words("nobody", "owner", "opponent"));
    base("about", frame.about);
    archive_.number("enough", frame.enough, 0, 99);
    stage(frame, words("first", "choose", "second"));
    archive_.number("score", frame.score, 0, most_dice);
  }
  void operator()(Is<Activation> auto& frame) { stage(frame, words("rolled", "settle", "act")); }
  void operator()(Is<Aim> auto& frame) {
    archive_.hex("hex", frame.hex);
    archive_.number("attack", frame.attack, 0, 99);
  }
  void operator()(Is<March> auto& frame) {
    bases("bases", frame.bases);
    archive_.hexes("path", frame.path);
    archive_.flag("rolled", frame.rolled);
  }
  void operator()(Is<Attempt> auto& frame) {
    archive_.choice("deed", frame.deed, deeds);
    bases("bases", frame.bases);
  }
  void operator()(Is<Shooting> auto& frame) {
    archive_.choice("fire", frame.shot.fire, fires);
    archive_.hex("from", frame.shot.from);
    archive_.hex("to", frame.shot.to);
    bases("shooters", frame.shot.shooters);
    bases("targets", frame.shot.targets);
    archive_.flag("splinter", frame.shot.splinter);
    stage(frame, words("fire", "count", "trade", "pin", "losses"));
    archive_.number("hits", frame.hits, 0, most_dice);
    archive_.number("traded", frame.traded, 0, frame.hits);
  }
  void operator()(Is<Provoked> auto& frame) {
    archive_.side("side", frame.side);
    archive_.choice("fire", frame.fire, fires);
    archive_.hexes("hexes", frame.hexes);
    archive_.hex("at", frame.at);
  }
  void operator()(Is<Hits::Mark> auto& mark) {
    base("base", mark.base);
    archive_.number("hits", mark.hits, 0, most_dice);
    archive_.flag("fell", mark.fell);
  }
  void operator()(Is<Hits> auto& frame) {
    archive_.choice("peril", frame.peril, perils);
    archive_.number("spare", frame.spare, 0, most_dice);
    archive_.number("casualties", frame.casualties, 0, 2 * most_dice);
    bases("saving", frame.saving);
    list("mark", frame.marks);
  }
  void operator()(Is<Losses> auto& frame) { archive_.choice("peril", frame.peril, perils); }
  void operator()(Is<Assault> auto& frame) {
    archive_.hex("from", frame.melee.from);
    archive_.hex("to", frame.melee.to);
    bases("assaulters", frame.melee.assaulters);
    bases("defenders", frame.melee.defenders);
    stage(frame, words("declared", "first-throw", "second-throw", "thrown", "target-hit", "assaulter-hit",
                       "fall-back", "enter"));
    archive_.number("hits-on-target", frame.hits_on_target, 0, most_dice);
    archive_.number("hits-on-assaulter", frame.hits_on_assaulter, 0, most_dice);
    archive_.number("target-casualties", frame.target_casualties, 0, 2 * most_dice);
    bases("fallen", frame.fallen);
    archive_.flag("won", frame.won);
  }
  void operator()(Is<Pursuit> auto& frame) {
    bases("bases", frame.bases);
    archive_.choice("peril", frame.peril, perils);
  }
  void operator()(Is<Retreat> auto& frame) {
    bases("bases", frame.bases);
    archive_.flag("voluntary", frame.voluntary);
    archive_.flag("carry", frame.carry);
  }
  void operator()(Is<Morale> auto& frame) {
    archive_.number("units-passed", frame.unit, 0, count(setup_.units));
    stage(frame, words("look", "tested", "fled"));
  }
  void operator()(Is<GeneralMove> auto& frame) {
    base("base", frame.general);
    stage(frame, words("begin", "rolled", "go"));
    archive_.number("hexes", frame.hexes, 0, die_faces);
  }
  void operator()(Is<Shelling> auto& frame) {
    stage(frame, words("aim", "deviated", "land", "rolled", "losses"));
    archive_.hexes("hexes", frame.hexes);
    bases("rolled", frame.rolled);
    bases("struck", frame.struck);
  }
  void operator()(Is<Lifting> auto& frame) { archive_.number("markers", frame.markers, 1, 99); }
  void operator()(Is<Arrival> auto& frame) { bases("bases", frame.bases); }
  void operator()(Is<Assets> auto& frame) {
    stage(frame, words("pick", "spend", "rolled", "surge"));
    archive_.choice("asset", frame.asset, assets);
    archive_.number("dice", frame.dice, 0, 99);
    archive_.position("first", frame.first, assets.size());
  }
  void operator()(Is<Reinforcing> auto& frame) { unit("unit", frame.unit); }
  void operator()(Is<Bonuses> auto& frame) {
    unit("unit", frame.unit);
    archive_.choice("bonus", frame.bonus, bonuses);
  }
  void operator()(Is<Signal> auto& frame) {
    stage(frame, words("call", "rolled", "aircraft", "reinforce", "stragglers"));
  }
  void operator()(Is<Sirocco> auto& frame) {
    stage(frame, words("call", "rolled", "place", "drift", "drifted"));
  }
  void operator()(Is<Kindling> auto& frame) { archive_.hex("hex", frame.hex); }
  void operator()(Is<Sortie> auto& frame) {
    base("base", frame.helicopter);
    stage(frame, words("call", "rolled", "fly", "shoot", "leave", "fuelled"));
  }
  template <class Empty>
    requires std::is_empty_v<Empty>
  void operator()(Empty& /*frame*/) {}

  void operator()(Is<Frame> auto& frame) {
    archive_.variant(frame, frame_kinds, [this](Archive& /*same*/, auto& held) { (*this)(held); });
  }

  void operator()(Is<Base> auto& base) {
    archive_.choice("kind", base.kind, kind_ids);
    archive_.choice("status", base.status, words("coming", "called", "present", "aloft", "dead", "gone"));
    archive_.hex("hex", base.hex);
    archive_.flag("leads", base.leads);
    archive_.flag("aboard", base.aboard);
    archive_.choice("pin", base.pin, words("none", "pinned", "new"));
    archive_.choice("progress", base.progress, words("fresh", "acting", "done"));
    archive_.flag("chosen", base.chosen);
    archive_.flag("moved", base.moved);
    archive_.flag("acted", base.acted);
    archive_.number("points", base.points, 0, 20);
    archive_.number("shots", base.shots, 0, 2);
    archive_.number("free-moves", base.free_moves, 0, die_faces);
  }
  void operator()(Is<Unit> auto& unit) {
    archive_.flag("half-ready", unit.half_ready);
    archive_.number("rolls", unit.rolls, 0, max_bases);
    base("general", unit.general);
    for (std::size_t at = 0; at < bonuses.size(); ++at) archive_.flag(bonuses[at], unit.bonuses[at]);
  }
  void operator()(Is<CasualtyMarker> auto& marker) {
    archive_.hex("hex", marker.hex);
    unit("unit", marker.unit);
  }

  void operator()(Is<State> auto& state) {
    archive_.number("turn", state.turn, 1, max_turns);
    archive_.side("active", state.active);
    archive_.number("step", state.step, 0, static_cast<int>(setup_.sheet.steps().size()) - 1);
    archive_.number("countdown", state.countdown, 0, 9999);
    archive_.flag("over", state.over);
    unit("acting", state.acting);
    archive_.hexes("taking-cover", state.taking_cover);
    archive_.hexes("stirred", state.stirred);
    archive_.hexes("fires", state.fires);
    bases("fallen", state.fallen);
    stores("first-", state.stores[Side::First]);
    stores("second-", state.stores[Side::Second]);
    archive_.ledger(state.ledger);
    list("unit", state.units);
    list("base", state.bases);
    list("casualty", state.casualties);
    list("frame", state.frames);
  }

 private:
  void stores(const std::string& side, auto& held) {
    for (std::size_t at = 0; at < assets.size(); ++at)
      archive_.number(std::string(side).append(assets[at]), held.asset_dice[at], 0, 99);
    for (std::size_t at = 0; at < bonuses.size(); ++at)
      archive_.number(std::string(side).append(bonuses[at]), held.bonuses[at], 0, 99);
    archive_.number(side + "fires", held.fires, 0, 99);
    archive_.flag(side + "sirocco-due", held.sirocco_due);
    archive_.hex(side + "sirocco", held.sirocco);
  }
  void stage(auto& frame, Names names) { archive_.choice("stage", frame.stage, names); }
  void base(std::string_view name, auto& id) { archive_.position(name, id, setup_.bases.size()); }
  void bases(std::string_view name, auto& ids) { archive_.positions(name, ids, setup_.bases.size()); }
  void unit(std::string_view name, auto& id) { archive_.position(name, id, setup_.units.size()); }
  void list(std::string_view name, auto& items) {
    archive_.list(name, items, [this](Archive& child, auto& item) { Lister(child, setup_)(item); });
  }

  Archive& archive_;
  const Setup& setup_;
};

}  // namespace

xml::Element ActionPointRules::snapshot(const State& state) const {
  xml::Element element{.name = "state"};
  SnapshotWriter writer(*setup_.scenario, element);
  Lister(writer, setup_)(state);
  return element;
}

State ActionPointRules::restore(const xml::Element& snapshot) const {
  Faults faults;
  State state;
  SnapshotReader reader(*setup_.scenario, xml::Reader(snapshot, faults));
  Lister(reader, setup_)(state);
  reader.finish();
  faults.throw_if_errors();
  state.numbers = setup_.sheet.numbers(state.ledger.options(*setup_.scenario));

  if (const std::optional<Flaw> flaw = audit({setup_, state})) {
    std::size_t passed = 0;
    const auto culprit = std::ranges::find_if(snapshot.children, [&](const xml::Element& child) {
      return child.name == flaw->element && passed++ == flaw->position;
    });
    throw BadInput((culprit == snapshot.children.end() ? snapshot : *culprit).origin, flaw->cause);
  }
  // Today's rules may find nothing to ask where those that wrote the save stopped.
  Events silent;
  run(state, silent);
  return state;
}

}  // namespace setpiece::action_points
