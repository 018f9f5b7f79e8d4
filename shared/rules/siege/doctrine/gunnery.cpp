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

struct Salvo {
  Units party;
  int harm = 0;
};

/// Drops any firer that the rest would do as well without: one that is tired, say, or one shell too many.
Salvo trim(const Staff& staff, Units party, const Units& always, Hex target) {
  if (party.empty() && always.empty()) return {};
  const Units struck = under_fire(staff, target);
  Units firers;
  firers.reserve(party.size() + always.size());
  const auto harm_without = [&](std::optional<UnitId> dropped) {
    firers.clear();
    for (const UnitId id : party)
      if (id != dropped) firers.push_back(id);
    firers.insert(firers.end(), always.begin(), always.end());
    return firers.empty() ? 0 : staff.fire_harm(fire_case(staff, firers, target), target, struck);
  };
  Units weakest_first = party;
  std::ranges::stable_sort(weakest_first, {}, [&](UnitId id) { return staff.fire_strength(id); });
  int harm = harm_without(std::nullopt);
  for (const UnitId id : weakest_first) {
    const int less = harm_without(id);
    if (harm - less >= (staff.is(id, Arm::Guns) ? least_harm_a_shell : 1)) continue;
    std::erase(party, id);
    harm = less;
  }
  return {std::move(party), harm};
}

/// What the besieger's shells are worth on a post that he is not about to storm: most where they prepare the
/// fall of a valuable one, and little on one that they cannot damage.
int siege_value(const Staff& staff, Hex hex, int harm) {
  const Cover cover = staff.cover(hex);
  if (!cover.strongpoint) return harm;
  const int points = staff.points(hex);
  return cover.fortified > 0 ? harm / 4 : harm * (1 + points * points) / 8;
}

/// One bombardment, with what is the same for all its targets worked out once.
class Gunnery {
 public:
  Gunnery(const Staff& staff, const Plan& plan)
      : staff_(staff),
        enemies_(staff.hexes_of(staff.setup.armies[staff.them])),
        spare_(shells_to_spare(staff)) {
    std::vector<const Order*> orders(staff.state.units.size());
    for (const Order& order : plan.orders) {
      if (order.stance == Stance::Attack && !has(assaulted_, order.goal)) assaulted_.push_back(order.goal);
      if (staff.owns(order.unit) && orders[static_cast<std::size_t>(order.unit)] == nullptr)
        orders[static_cast<std::size_t>(order.unit)] = &order;
    }
    to_soften_ = static_cast<int>(std::ranges::count_if(assaulted_, [&](Hex hex) {
      return std::ranges::binary_search(enemies_, hex) && !has(staff.state.struck, hex);
    }));
    const Units unfired = those(staff.setup.armies[staff.us], [&](UnitId id) {
      return staff.unit(id).present() && !staff.unit(id).fired && staff.commands(id);
    });
    aircraft_ = those(unfired, [&](UnitId id) { return staff.is(id, Arm::Aircraft); });
    guns_ = those(unfired, [&](UnitId id) { return staff.is(id, Arm::Guns); });
    strongest_first(staff, guns_);
    // Troops who are staying put fire for nothing, unless they need the rest.
    troops_ = those(unfired, [&](UnitId id) {
      const Order order = order_for(staff, orders[static_cast<std::size_t>(id)], id);
      return !staff.is(id, Arm::Guns) && order.stance == Stance::Hold && order.goal == staff.unit(id).hex &&
             !staff.unit(id).tired;
    });
  }

  [[nodiscard]] Salvo salvo(Hex target) const {
    const auto able = [&](const Units& units) {
      return those(units, [&](UnitId id) { return !bar_bombard(staff_, id, target); });
    };
    if (const Units aircraft = able(aircraft_); !aircraft.empty()) {
      const Units flight = fill_up(staff_, staff_.us, aircraft, 0, Tables::most_useful_fire);
      return {flight, staff_.fire_harm(flight, target)};
    }
    Units firers = able(troops_);
    if (gets_shells(target)) {
      Units guns = able(guns_);
      const int share = fire_strength(staff_, guns) / std::max(to_soften_, 1);
      const int wanted = std::clamp(share, least_useful_fire, Tables::most_useful_fire);
      for (const UnitId id :
           fill_up(staff_, staff_.us, std::move(guns), fire_strength(staff_, firers), wanted))
        toggle(firers, id);
    }
    Salvo made = trim(staff_, std::move(firers), {}, target);
    if (made.harm <= 0) made.party.clear();
    return made;
  }

  [[nodiscard]] Action best() const {
    Action chosen{verb::pass};
    int most = 0;
    for (const Hex target : targets()) {
      const int harm = salvo(target).harm;
      if (const int found = harm > 0 ? value(target, harm) : 0; found > most)
        std::tie(chosen, most) = std::pair(Action{verb::target, Handle::None, target}, found);
    }
    return chosen;
  }

 private:
  [[nodiscard]] bool gets_shells(Hex target) const { return spare_ || has(assaulted_, target); }

  [[nodiscard]] int value(Hex target, int harm) const {
    if (has(assaulted_, target)) return harm * (staff_.campaign() ? 40 : 4);
    if (staff_.campaign() && staff_.besieging()) return siege_value(staff_, target, harm);
    return staff_.stake(target) > 0 || staff_.beside(staff_.us, target) ? 2 * harm : harm;
  }

  /// Quicker to rule out than that anyone sees the hex.
  [[nodiscard]] bool anyone_for(Hex target) const {
    const auto any_able = [&](const Units& units) {
      return std::ranges::any_of(units, [&](UnitId id) { return !bar_bombard(staff_, id, target); });
    };
    return any_able(aircraft_) || (gets_shells(target) && any_able(guns_)) || any_able(troops_);
  }

  /// How good a target looks in a campaign, before anyone is picked to fire; nothing if it is of no interest.
  [[nodiscard]] std::optional<int> promise(Hex hex) const {
    const bool besieging = staff_.besieging();
    const bool planned = has(assaulted_, hex);
    if (!planned && besieging && staff_.work(hex) != nullptr && !sapped_up_to(staff_, hex))
      return std::nullopt;
    if (bar_fire_target(staff_, staff_.us, hex)) return std::nullopt;
    if (planned) return unlimited;
    const int harm = staff_.fire_harm({.strength = Tables::most_useful_fire, .cover = staff_.cover(hex)}, hex,
                                      staff_.at(hex));
    if (besieging) return siege_value(staff_, hex, harm);
    return staff_.beside(staff_.us, hex) ? 2 * harm : harm;
  }

  /// In a campaign, only the few that look best: there are many, and most are not worth a shell.
  [[nodiscard]] std::vector<Hex> targets() const {
    std::vector<Hex> hexes;
    if (!staff_.campaign()) {
      std::ranges::copy_if(enemies_, std::back_inserter(hexes), [&](Hex hex) {
        return anyone_for(hex) && !bar_fire_target(staff_, staff_.us, hex);
      });
      return hexes;
    }
    std::vector<std::pair<int, Hex>> ranked;
    for (const Hex hex : enemies_)
      if (const std::optional<int> found = promise(hex)) ranked.emplace_back(*found, hex);
    std::ranges::sort(ranked, std::greater{});
    ranked.resize(std::min(ranked.size(), shortlist));
    hexes.reserve(ranked.size());
    for (const auto& [harm, hex] : ranked) hexes.push_back(hex);
    return hexes;
  }

  const Staff& staff_;
  std::vector<Hex> enemies_;
  bool spare_;
  std::vector<Hex> assaulted_;  ///< By the plan.
  int to_soften_ = 0;
  // Those that may yet fire.
  Units aircraft_;
  Units guns_;
  Units troops_;
};

}  // namespace

Units bombarding_party(const Staff& staff, const Plan& plan, Hex target) {
  return Gunnery(staff, plan).salvo(target).party;
}

Action choose_bombardment(const Staff& staff, const Plan& plan) {
  if (staff.besieging())
    for (const Hex hex : ready_mines(staff))
      if (about_to_assault(plan, hex) && staff.supreme()) return {verb::blow, Handle::None, hex};
  return Gunnery(staff, plan).best();
}

Action choose_defence(const Staff& staff, const Assault& assault, const Options& options) {
  if (should_withdraw(staff, assault, options)) return {verb::withdraw};
  const Units defenders = staff.at(assault.target);

  // Leave a share of the guns for the other objectives that are about to be assaulted.
  const auto pressed = std::ranges::count_if(staff.hexes_of(staff.setup.armies[staff.us]), [&](Hex hex) {
    return hex != assault.target && staff.stake(hex) > 0 && !has(staff.state.struck, hex) &&
           !able_to_assault(staff, staff.them, hex).empty();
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
  Hex aim = nowhere;
  Salvo best;
  for (const Hex hex : staff.hexes_of(assault.attackers))
    if (Salvo found = supports(hex); aim == nowhere || found.harm > best.harm)
      std::tie(aim, best) = std::pair(hex, std::move(found));
  return aim != assault.aim ? Action{verb::target, Handle::None, aim} : assemble(assault.party, best.party);
}

}  // namespace setpiece::siege
