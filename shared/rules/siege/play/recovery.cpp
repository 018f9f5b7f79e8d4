// Rules 2.3 and 13.6: the end of a turn.
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/saps.hpp"

namespace setpiece::siege {
namespace {

bool rested(const Unit& unit) {
  return unit.present() && !unit.exerted && unit.hunger == 0;
}

void rest(Play& play, UnitId id) {
  Unit& unit = play.change(id);
  if (rested(unit) && !unit.disorganised && (unit.tired || unit.raw)) {
    unit.tired = unit.raw = false;
    play.events.add([&] {
      return Event{fmt::format("{} has rested", play.label(id)),
                   unit.hex,
                   "2.3",
                   {},
                   unit.hidden() ? Audience{play.side(id)} : Audience{}};
    });
  }
  unit.exerted = false;
  if (std::exchange(unit.disorganised, false)) {
    unit.tired = true;
    play.note(unit.hex, "2.3", [&] { return fmt::format("{} rallies, tired", play.label(id)); });
  }
}

// Rule 13.5.
void repair(Play& play, Work& work) {
  const bool hands = work.damage > 0 && std::ranges::any_of(play.at(work.hex), [&](UnitId id) {
                       return play.is(id, Arm::Infantry) && rested(play.unit(id));
                     });
  if (!hands || play.state.weather == Weather::Rain) return;
  --work.damage;
  play.note(work.hex, "13.5", [&] {
    return fmt::format("{} is repaired: damage {} of {}", play.setup.place_name(work.hex), work.damage,
                       worst_damage);
  });
}

// Rule 12.4.
void tunnel(Play& play, Work& work) {
  if (work.mine_turns == 0 || !sapped_up_to(play, work.hex) || --work.mine_turns > 0) return;
  play.note(work.hex, "12.4",
            [&] { return fmt::format("The mine under {} is ready", play.setup.place_name(work.hex)); });
}

// Rules 12.2 and 12.3.
void improve(const Play& play, const Front& garrison, Work& trench) {
  const bool manned = garrison.has_enemy(trench.hex) || garrison.beside_enemy(trench.hex);
  if (!std::exchange(trench.fresh, false) && manned && play.state.weather != Weather::Rain)
    trench.level = std::min(trench.level + 1, deepest_trench);
  if (std::ranges::any_of(directions, [&](Direction direction) {
        return play.has_work(play.grid().neighbour(trench.hex, direction), WorkKind::Strongpoint);
      }))
    trench.kind = WorkKind::AssaultBase;
}

void labour(Play& play) {
  const Front garrison(play, play.setup.garrison());
  std::vector<Hex> filled;
  for (Work& work : play.now.works) {
    if (work.strongpoint()) {
      repair(play, work);
      tunnel(play, work);
    } else if (work.side == play.setup.besieger) {
      improve(play, garrison, work);
    } else {
      // Rule 12.5. The garrison keeps the trenches that it began with, and those that it stands in.
      work.fresh = false;
      const Work* original = play.setup.opening_works.find(work.hex);
      if ((original == nullptr || original->side != work.side) && play.at(work.hex).empty())
        filled.push_back(work.hex);
    }
  }
  for (const Hex hex : filled) {
    play.now.works.remove(hex);
    play.note(hex, "12.5",
              [&] { return fmt::format("The trench at {} is filled in", play.setup.place_name(hex)); });
  }
}

// Rule 13.6.
void go_to_ground(Play& play) {
  for (const Hex hex : play.hexes_of(play.setup.armies[play.setup.besieger])) {
    if (!play.conceals(hex) || play.beside(play.setup.garrison(), hex)) continue;
    const Units known = those(play.at(hex), [&](UnitId id) { return !play.unit(id).hidden(); });
    if (!known.empty()) play.hide(known);
  }
}

}  // namespace

void recover(Play& play) {
  if (play.campaign()) labour(play);
  for (std::size_t i = 0; i < play.state.units.size(); ++i) rest(play, static_cast<UnitId>(i));
  if (play.campaign()) go_to_ground(play);
}

}  // namespace setpiece::siege
