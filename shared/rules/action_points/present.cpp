// The table as a Scene.
#include "rules/action_points/attacks.hpp"
#include "rules/action_points/play/procedures.hpp"
#include "rules/action_points/rules.hpp"
#include "rules/script.hpp"

namespace setpiece::action_points {
namespace {

constexpr Colour pinned_colour = rgb(0xd9482b);
constexpr Colour cover_colour = rgb(0x5f8a4a);
constexpr Colour points_colour = rgb(0xf2c94c);
constexpr Colour bonus_colour = rgb(0x7c62b8);
constexpr Colour morale_colour = rgb(0xe08a2c);

std::vector<Badge> badges(const Position& at, const Bases& bases) {
  const BaseId first = bases.front();
  const Base& base = at.base(first);
  const UnitId unit = at.unit_of(first);
  std::vector<Badge> all;
  if (base.progress == Progress::Acting && !base.aboard) {
    int most = 0;
    for (const BaseId id : bases) most = std::max(most, at.base(id).points);
    if (most > 0)
      all.push_back({std::to_string(most), counted(most, "action point") + " left", points_colour});
  }
  if (std::ranges::any_of(bases, [&](BaseId id) { return at.base(id).pinned(); }))
    all.push_back({"P", "Pinned", pinned_colour});
  const auto covered = [&](BaseId id) { return on_foot(at.kind(id)) || at.kind(id) == Kind::Gun; };
  if (at.taking_cover(base.hex) && !base.aboard && std::ranges::any_of(bases, covered))
    all.push_back({"T", "Taking cover", cover_colour});
  if (at.problems(unit).size() >= 2) all.push_back({"M", "Its unit must test morale", morale_colour});
  if (at.unit(unit).bonuses != decltype(Unit::bonuses){})
    all.push_back({"+", "Its unit has a bonus this turn", bonus_colour});
  return all;
}

std::string weapons(const Position& at, const Bases& bases) {
  std::vector<std::string> ranges;
  for (const BaseId id : bases)
    if (const int range = at.setup.weapon(at.kind(id)).range; range > 0)
      add_once(ranges, fmt::format("{} {}", kind_names[at_index(at.kind(id))], range));
  return ranges.empty() ? "" : fmt::format("\nRange: {}", fmt::join(ranges, ", "));
}

std::string details(const Position& at, const Bases& bases) {
  const UnitId unit = at.unit_of(bases.front());
  const UnitType& type = at.type(unit);
  if (type.arm == Arm::General)
    return fmt::format("The general\nWith a unit's {}: +1 action point, and a morale re-roll",
                       at.traits.leader);
  std::string text = capitalised(at.list(bases));
  if (at.base(bases.front()).aboard) text += fmt::format(", aboard a {}", at.traits.transport);
  text += fmt::format("\n{}{}; the unit has {} of {}{}",
                      capitalised(std::string(at.traits.qualities[at_index(type.quality)])),
                      at.shock(bases.front()) ? " shock troops" : "", count(at.of(unit)),
                      counted(count(type.bases), "base"), weapons(at, bases));
  if (const std::vector<std::string_view> problems = at.problems(unit); !problems.empty())
    text += fmt::format("\nMorale problems: {}", fmt::join(problems, ", "));
  return text;
}

SceneCounter counter_of(const Position& at, const Bases& bases) {
  const BaseId first = bases.front();
  const UnitType& type = at.type(at.unit_of(first));
  std::vector<Showing> shown;
  shown.reserve(bases.size());
  for (const BaseId id : bases) shown.push_back({at.kind(id), at.base(id).leads});
  SceneCounter counter{.handle = group_handle(first),
                       .side = type.side,
                       .hex = at.base(first).hex,
                       .face = face_of(*type.counter, shown),
                       .spent = at.base(first).progress == Progress::Done,
                       .name = type.name,
                       .details = details(at, bases)};
  if (at.base(first).aboard) counter.face.look.symbol = at.traits.transport_symbol;
  counter.face.badges = badges(at, bases);
  for (const BaseId id : bases) {
    const auto unit = static_cast<Handle>(at.recruit(id).placement);
    if (counter.shares.empty() || counter.shares.back().unit != unit) counter.shares.push_back({unit});
    ++counter.shares.back().steps;
  }
  return counter;
}

SceneCounter part_of(const Position& at, BaseId id) {
  const Base& base = at.base(id);
  const Counter& counter = *at.type(at.unit_of(id)).counter;
  CounterFace face{
      .look = counter.look, .label = at.label(base.hex), .factors = fmt::format("{} AP", base.points)};
  face.look.symbol = base.leads ? Symbol::Leader : symbol_of(base.kind, counter);
  face.look.echelon = Echelon::None;
  if (base.pinned()) face.badges.push_back({"P", "Pinned", pinned_colour});
  return {.handle = part_handle(id),
          .side = at.side(id),
          .hex = base.hex,
          .face = std::move(face),
          .name = capitalised(std::string(at.noun(id))),
          .details = fmt::format("{} left, and {} taken", counted(base.points, "action point"),
                                 counted(base.shots, "shot"))};
}

std::vector<SceneMarker> markers(const Position& at) {
  std::vector<SceneMarker> all;
  for (const Marker& marker : at.setup.scenario->markers)
    all.push_back({MarkerLook::Trench, marker.hex, marker.side, 1, marker.name,
                   "Defences: solid cover, and difficult to leave"});
  for (const Hex hex : at.state.fires)
    all.push_back({.look = MarkerLook::Fire, .hex = hex, .details = "Fire: nothing can enter"});
  for (const Side side : both_sides) {
    const Hex corner = at.state.stores[side].sirocco;
    for (int nth = 0; nth < 4 && corner != nowhere; ++nth)
      if (const Hex hex{corner.column + nth / 2, corner.row + nth % 2}; at.setup.scenario->in_play(hex))
        all.push_back({.look = MarkerLook::Dust,
                       .hex = hex,
                       .details = "Sirocco: it blocks sight beyond the next hex"});
  }
  std::vector<Hex> hexes;
  for (const CasualtyMarker& marker : at.state.casualties) add_once(hexes, marker.hex);
  for (const Hex hex : hexes) {
    std::vector<std::string> owners;
    std::optional<Side> side;
    for (const CasualtyMarker& marker : at.state.casualties) {
      if (marker.hex != hex) continue;
      add_once(owners, at.label(marker.unit));
      side = at.type(marker.unit).side;
    }
    all.push_back(
        {MarkerLook::Casualties, hex, side, at.markers(hex), "",
         fmt::format("{} of {}", counted(at.markers(hex), "casualty marker"), fmt::join(owners, " and "))});
  }
  for (SceneMarker& flag : at.state.ledger.markers(*at.setup.scenario)) all.push_back(std::move(flag));
  return all;
}

std::vector<Track> tracks(const Position& at, Side viewer) {
  std::vector<Track> all{{"Countdown", std::to_string(at.state.countdown),
                          "A die comes off it as turns end, and at 0 the battle is over"}};
  const Stores& stores = at.state.stores[viewer];
  if (stores.asset_dice != decltype(stores.asset_dice){})
    all.push_back({"Assets", fmt::format("{}", fmt::join(stores.asset_dice, "·")),
                   "Your dice for the barrage, stretchers and surge"});
  if (stores.bonuses != decltype(stores.bonuses){})
    all.push_back({"Bonuses", fmt::format("{}", fmt::join(stores.bonuses, "·")),
                   "Your Leader, Men, Equipment and Cause bonuses"});
  add_objectives_track(all, at.state.ledger, viewer);
  return all;
}

Tally tally(const Position& at, Side side) {
  Tally made = at.state.ledger.tally(*at.setup.scenario, side);
  for (const UnitId unit : at.units(side)) {
    const Bases& bases = at.type(unit).bases;
    const auto is = [&](Status status) {
      return [&at, status](BaseId id) { return at.base(id).status == status; };
    };
    if (std::ranges::all_of(bases, [&](BaseId id) { return at.base(id).status >= Status::Dead; }) &&
        std::ranges::any_of(bases, is(Status::Dead)))
      made.units_lost.push_back(at.label(unit));
  }
  return made;
}

void show_phases(const Position& at, Situation& now) {
  const std::span<const Step> steps = at.sheet.steps();
  for (int nth = 0; nth < std::ssize(steps); ++nth) {
    if (!steps[nth].name.empty()) now.phases.emplace_back(steps[nth].name);
    if (nth == at.state.step) now.phase = count(now.phases) - 1;
  }
}

/// The hex whose hits or saves are being settled after shelling or an air strike, or else nowhere.
Hex under_bombardment(const Position& at) {
  for (const Frame& frame : at.state.frames)
    if (const auto* shelling = std::get_if<Shelling>(&frame);
        shelling != nullptr && shelling->stage >= Shelling::Stage::Rolled && !shelling->hexes.empty())
      return shelling->hexes.front();
  return nowhere;
}

/// The fight, the dial or the hex that the present stop is about.
void show_stop(const Position& at, Situation& now, bool deciding) {
  if (at.state.over) return;
  const Frame& top = at.state.frames.back();
  if (const std::optional<Attack> attack = attack_in_hand(at)) {
    std::visit(
        [&](const auto& each) {
          now.arrows.push_back({each.from, each.to, std::holds_alternative<Shot>(*attack)});
        },
        *attack);
    now.target = now.arrows.back().to;
  } else if (const auto* retreat = std::get_if<Retreat>(&top)) {
    now.target = at.base(at.living(retreat->bases).front()).hex;
  } else if (std::holds_alternative<Overflow>(top)) {
    now.target = at.base(*excess_base(at)).hex;
  } else {
    now.target = under_bombardment(at);
  }
  if (!deciding) return;
  if (const auto* shooting = std::get_if<Shooting>(&top))
    now.dials.push_back({"Hits to trade", fmt::format("{} of {}", shooting->traded, shooting->hits),
                         "Each is a die to pin the target"});
  if (const auto* assets = std::get_if<Assets>(&top);
      assets != nullptr && assets->stage == Assets::Stage::Spend)
    now.dials.push_back({"Dice to spend", std::to_string(assets->dice), "They are gone whatever they show"});
  if (std::holds_alternative<Activation>(top))
    for (const BaseId id : at.acting()) now.parts.push_back(part_of(at, id));
}

}  // namespace

Scene ActionPointRules::present(const Seen& seen) const {
  const Position at(setup_, seen.known);
  Scene scene{.situation = {.turn = at.state.turn,
                            .night = setup_.scenario->calendar.is_night(at.state.turn),
                            .active = at.state.active,
                            .tracks = tracks(at, seen.viewer),
                            .prompt = prompt(seen),
                            .open_ended = true},
              .markers = markers(at)};
  show_phases(at, scene.situation);
  show_stop(at, scene.situation, decides(seen));
  for (const Side side : both_sides) {
    scene.situation.tallies[side] = tally(at, side);
    for (const Bases& bases : at.counters(side)) scene.counters.push_back(counter_of(at, bases));
  }
  std::ranges::sort(scene.counters, {}, &SceneCounter::handle);
  return scene;
}

}  // namespace setpiece::action_points
