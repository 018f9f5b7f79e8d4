// Rule 5: both sides aim, every unit rolls, and only then is anyone hurt.
#include "rules/corps/combat.hpp"
#include "rules/corps/play/play.hpp"

namespace setpiece::corps {
namespace {

void apply_hits(Play& play) {
  for (const Side side : both_sides) {
    for (const UnitId id : play.troops(side)) {
      Unit& unit = play.change(id);
      const int hits = unit.hits + std::exchange(unit.turn.incoming, 0);
      unit.hits = hits % play.numbers.hits_a_bp;
      play.lose(id, hits / play.numbers.hits_a_bp, "5.5");
    }
  }
  play.drop_stale_charges();
  next_melee(play);
}

void next_firer(Play& play) {
  for (const Side side : play.in_turn_order())
    for (const UnitId id : play.setup.armies[side])
      if (play.unit(id).turn.aim && play.unit(id).present() && play.arm(id) != Arm::Leader)
        return play.wait(Stop::FireRoll, id);
  apply_hits(play);
}

void after_aims(Play& play, Side side) {
  if (side != play.state.first || !play.ask(Stop::Aims, enemy(side))) next_firer(play);
}

std::vector<Hex> target_hexes(const Position& at, UnitId id) {
  std::vector<Hex> hexes;
  for (const UnitId target : fire_targets(at, id)) add_once(hexes, at.hex(target));
  return hexes;
}

// A unit with one target has nothing to be asked.
void offer_aims(const Position& at, UnitId id, Options& offers) {
  if (!at.unit(id).turn.aim) return;
  const std::size_t targets = fire_targets(at, id).size();
  if (targets > 1) offers.push_back({{verb::aim, handle_of(id)}, Gesture::AimUnit, "Aim"});
  if (targets > target_hexes(at, id).size())
    offers.push_back({{verb::aim_at_guns, handle_of(id)}, Gesture::AimUnit, "Aim at guns"});
}

void aim(Play& play, const Action& action) {
  if (action.verb == verb::pass) return after_aims(play, play.state.asked);
  const auto id = static_cast<UnitId>(action.unit);
  const Units there = play.troops_in(action.hex);
  play.change(id).turn.aim = action.verb == verb::aim ? there.front() : there.back();
  play.now.unit = id;
}

Volley volley_of(const Position& at) {
  const UnitId id = *at.state.unit;
  return at.setup.tables.volley(fire_case(at, id, *at.unit(id).turn.aim), at.numbers);
}

void roll_fire(Play& play, const Roll& roll) {
  const UnitId id = *play.state.unit;
  const UnitId target = *play.unit(id).turn.aim;
  const int need = volley_of(play).need;
  const auto hits =
      static_cast<int>(std::ranges::count_if(roll.faces, [need](int face) { return face <= need; }));
  play.thrown(roll, play.hex(target), "5.3", [&] {
    return Pool{.name = "To hit",
                .need = need,
                .note = fmt::format("{} needs {} or less", play.labels({id}), need),
                .at_most = true};
  });
  play.events.engage(play.hex(target), handle_of, std::array{id, target});
  play.events.add([&] {
    CombatSheet sheet = fire_sheet(play, id, target);
    const int code =
        play.numbers.hits_a_bp > 1 ? hits : fire_loss(fire_case(play, id, target), hits, play.numbers);
    const auto result = static_cast<int>(
        std::ranges::find(sheet.odds, std::to_string(code), &ResultOdds::code) - sheet.odds.begin());
    std::string text = fmt::format("{}: {}", sheet.title, hits == 0 ? "no hit" : counted(hits, "hit"));
    return Event{std::move(text), play.hex(target), "5.3", Event::Fought{std::move(sheet), {}, -1, result}};
  });
  play.change(target).turn.incoming += hits;
  play.change(id).turn.aim.reset();
  next_firer(play);
}

}  // namespace

void begin_fire(Play& play) {
  for (const Side side : both_sides)
    for (const UnitId id : play.troops(side)) play.change(id).turn.aim = usual_target(play, id);
  if (!play.ask(Stop::Aims, *play.state.first)) after_aims(play, *play.state.first);
}

const Procedure aims{
    .prompt = [](const Position& /*at*/) -> std::string {
      return "Each unit has been given a target. To change one, click the unit and then another target.";
    },
    .offer =
        [](const Position& /*at*/, Options& offers) {
          offers.push_back({{verb::pass}, Gesture::Pass, "Fire"});
        },
    .offer_unit = offer_aims,
    .reach = [](const Position& at, UnitId id) { return aimed_at(at, id, target_hexes(at, id)); },
    .why_not = [](const Position& at, UnitId id, Hex hex) -> Why {
      if (hex != nowhere) return bar_shot(at, id, hex);
      return bar_fire(at, id).value_or(Refusal{
          at.unit(id).turn.aim ? "It has only one target." : "No enemy is in its arc, range and sight.",
          "5.1"});
    },
    .act = aim,
};

const Procedure fire_roll{
    .fits = [](const Position& at) { return at.unit(*at.state.unit).turn.aim.has_value(); },
    .dice =
        [](const Position& at) {
          const Volley volley = volley_of(at);
          Chance chance{at.state.asked, volley.dice, "fire"};
          for (int face = 1; face <= die_faces; ++face)
            chance.classes[face - 1] = face <= volley.need ? 0 : 1;
          return chance;
        },
    .resolve = roll_fire,
};

}  // namespace setpiece::corps
