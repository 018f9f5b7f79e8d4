// What to shell, and how many shells to keep.
#include "rules/siege/combat.hpp"
#include "rules/siege/doctrine/staff.hpp"
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/saps.hpp"

namespace setpiece::siege {
namespace {

constexpr int least_useful_fire = 8;
constexpr int least_harm_a_shell = 15;
constexpr std::size_t shortlist = 5;
// Shells kept for assaults in a campaign: by the besieger for each of the next three turns, and by the
// garrison.
constexpr int besiegers_reserve = 10;
constexpr int worn_besiegers_reserve = 30;
constexpr int garrisons_reserve = 20;

/// Whether there are more shells than the assaults to come will want.
bool shells_to_spare(const Staff& staff) {
  if (staff.campaign()) {
    const int a_turn = staff.worn() ? worn_besiegers_reserve : besiegers_reserve;
    const int reserve = staff.besieging() ? a_turn * std::min(staff.turns_left() - 1, 3) : garrisons_reserve;
    return staff.state.shells[staff.us] > reserve;
  }
  const auto guns = std::ranges::count_if(staff.setup.armies[staff.us], [&](UnitId id) {
    return staff.is(id, Arm::Guns) && (staff.unit(id).present() || staff.unit(id).coming());
  });
  const int to_keep = std::min(staff.turns_left() - 1, staff.besieging() ? 2 : 3);
  return staff.state.shells[staff.us] > guns * to_keep;
}

int targets_to_soften(const Staff& staff, const Plan& plan) {
  return static_cast<int>(std::ranges::count_if(staff.hexes_of(staff.setup.armies[staff.them]), [&](Hex hex) {
    return about_to_assault(plan, hex) && !has(staff.state.struck, hex);
  }));
}

/// Drops any firer that the rest would do as well without: one that is tired, say, or one shell too many.
Units trim(const Staff& staff, Units party, const Units& always, Hex target) {
  const auto harm = [&](Units firers) {
    firers.insert(firers.end(), always.begin(), always.end());
    return staff.fire_harm(firers, target);
  };
  Units weakest_first = party;
  std::ranges::stable_sort(weakest_first, {}, [&](UnitId id) { return staff.fire_strength(id); });
  for (const UnitId id : weakest_first) {
    Units without = party;
    std::erase(without, id);
    if (harm(party) - harm(without) < (staff.is(id, Arm::Guns) ? least_harm_a_shell : 1))
      party = std::move(without);
  }
  return party;
}

/// What the besieger's shells are worth on a post that he is not about to storm: most where they prepare the
/// fall of a valuable one, and little on one that they cannot damage.
int siege_value(const Staff& staff, Hex hex, int harm) {
  const Cover cover = staff.cover(hex);
  if (!cover.strongpoint) return harm;
  const int points = staff.points(hex);
  return cover.fortified > 0 ? harm / 4 : harm * (1 + points * points) / 8;
}

/// In a campaign, only the few that look best: there are many, and most are not worth a shell.
std::vector<Hex> targets(const Staff& staff, const Plan& plan) {
  std::vector<Hex> hexes = staff.hexes_of(staff.setup.armies[staff.them]);
  std::erase_if(hexes, [&](Hex hex) { return bar_fire_target(staff, staff.us, hex).has_value(); });
  if (!staff.campaign()) return hexes;
  std::vector<std::pair<int, Hex>> ranked;
  for (const Hex hex : hexes) {
    const bool near = staff.besieging() ? sapped_up_to(staff, hex) || staff.work(hex) == nullptr
                                        : staff.beside(staff.us, hex);
    const int harm = staff.fire_harm({.strength = Tables::most_useful_fire, .cover = staff.cover(hex)}, hex,
                                     staff.at(hex));
    if (about_to_assault(plan, hex) || near || !staff.besieging())
      ranked.emplace_back(about_to_assault(plan, hex)
                              ? unlimited
                              : (staff.besieging() ? siege_value(staff, hex, harm) : harm * (near ? 2 : 1)),
                          hex);
  }
  std::ranges::sort(ranked, std::greater{});
  ranked.resize(std::min(ranked.size(), shortlist));
  hexes.clear();
  for (const auto& [harm, hex] : ranked) hexes.push_back(hex);
  return hexes;
}

}  // namespace

Units bombarding_party(const Staff& staff, const Plan& plan, Hex target) {
  const Units able = staff.commanded(able_to_bombard(staff, staff.us, target));
  const Units aircraft = those(able, [&](UnitId id) { return staff.is(id, Arm::Aircraft); });
  if (!aircraft.empty()) return fill_up(staff, staff.us, aircraft, 0, Tables::most_useful_fire);
  // Troops who are staying put fire for nothing, unless they need the rest.
  Units party = those(able, [&](UnitId id) {
    const Order order = order_for(staff, plan, id);
    return !staff.is(id, Arm::Guns) && order.stance == Stance::Hold && order.goal == staff.unit(id).hex &&
           !staff.unit(id).tired;
  });
  if (about_to_assault(plan, target) || shells_to_spare(staff)) {
    const Units guns = those(able, [&](UnitId id) { return staff.is(id, Arm::Guns); });
    const int share = fire_strength(staff, guns) / std::max(targets_to_soften(staff, plan), 1);
    const int wanted = std::clamp(share, least_useful_fire, Tables::most_useful_fire);
    for (const UnitId id : fill_up(staff, staff.us, guns, fire_strength(staff, party), wanted))
      toggle(party, id);
  }
  party = trim(staff, party, {}, target);
  return staff.fire_harm(party, target) > 0 ? party : Units{};
}

Action choose_bombardment(const Staff& staff, const Plan& plan) {
  if (staff.besieging())
    for (const Hex hex : ready_mines(staff))
      if (about_to_assault(plan, hex) && staff.supreme()) return {verb::blow, Handle::None, hex};
  Action best{verb::pass};
  int most = 0;
  for (const Hex target : targets(staff, plan)) {
    int value = staff.fire_harm(bombarding_party(staff, plan, target), target);
    if (about_to_assault(plan, target))
      value *= staff.campaign() ? 40 : 4;
    else if (staff.campaign() && staff.besieging())
      value = siege_value(staff, target, value);
    else if (staff.stake(target) > 0 || std::ranges::any_of(staff.setup.armies[staff.us], [&](UnitId id) {
               return staff.adjacent(id, target);
             }))
      value *= 2;
    if (value > most) std::tie(best, most) = std::pair(Action{verb::target, Handle::None, target}, value);
  }
  return best;
}

Action choose_defence(const Staff& staff, const Assault& assault, const Options& options) {
  if (should_withdraw(staff, assault, options)) return {verb::withdraw};
  const Units defenders = staff.at(assault.target);

  // Leave a share of the guns for the other objectives that are about to be assaulted.
  const auto pressed = std::ranges::count_if(staff.hexes_of(staff.setup.armies[staff.us]), [&](Hex hex) {
    return hex != assault.target && staff.beside(staff.them, hex) && staff.stake(hex) > 0 &&
           !has(staff.state.struck, hex) && !able_to_assault(staff, staff.them, hex).empty();
  });
  const auto supports = [&](Hex aim) {
    Units able = able_to_support(staff, staff.us, aim);
    if (staff.stake(assault.target) == 0 && !shells_to_spare(staff))
      std::erase_if(able, [&](UnitId id) { return staff.is(id, Arm::Guns); });
    const int own = fire_strength(staff, defenders);
    const int share = fire_strength(staff, able) / static_cast<int>(pressed + 1);
    // Guns that have fired for this hex are lost to the others already.
    const Units committed = those(able, [&](UnitId id) { return has(assault.on_call, id); });
    const int wanted =
        committed.empty() ? std::min(own + share, Tables::most_useful_fire) : Tables::most_useful_fire;
    return trim(staff, fill_up(staff, staff.us, committed.empty() ? able : committed, own, wanted), defenders,
                aim);
  };
  const Hex aim = std::ranges::max(staff.hexes_of(assault.attackers), {}, [&](Hex hex) {
    Units firers = supports(hex);
    firers.insert(firers.end(), defenders.begin(), defenders.end());
    return staff.fire_harm(firers, hex);
  });
  return aim != assault.aim ? Action{verb::target, Handle::None, aim}
                            : assemble(assault.party, supports(aim));
}

}  // namespace setpiece::siege
