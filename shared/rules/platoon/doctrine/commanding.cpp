// Which unit gets which command dice, and what a leader does with his initiatives.
#include <bit>

#include "rules/platoon/doctrine/staff.hpp"
#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

constexpr int highest_score = 4;
/// Of a big army, only so many units are weighed for a die: those nearest to the enemy.
constexpr int most_weighed = 16;

using Dice = std::vector<int>;

/// For each score, the places in the tray of the fewest unspent dice that make it.
std::array<Dice, highest_score + 1> makings(const std::vector<Die>& tray) {
  std::array<Dice, highest_score + 1> best;
  for (unsigned handful = 1; handful < 1U << tray.size(); ++handful) {
    int score = 0;
    for (int place = 0; place < count(tray); ++place)
      if ((handful >> place & 1U) != 0) score += tray[place].spent ? highest_score + 1 : tray[place].face;
    if (score > highest_score || (!best.at(score).empty() && count(best.at(score)) <= std::popcount(handful)))
      continue;
    best.at(score).clear();
    for (int place = 0; place < count(tray); ++place)
      if ((handful >> place & 1U) != 0) best.at(score).push_back(place);
  }
  return best;
}

/// What each unit would gain by acting, worked out when first asked for.
class Gains {
 public:
  explicit Gains(const Staff& staff) : staff_(staff), deeds_(staff.state.units.size()) {}

  /// Without a leader's order it cannot go on overwatch or give covering fire.
  int acting(UnitId id, bool led) {
    const Unit& unit = staff_.unit(id);
    if (unit.acted || unit.broken || unit.figures() == 0 || !staff_.commands(id)) return 0;
    std::optional<Deed>& deed = deeds_[at_index(id)];
    if (!deed && !unit.present()) deed = Deed{{verb::pick}, deployment_gain(staff_, id)};
    if (!deed) deed = best_deed(staff_, id, Mode::Led, false);
    const bool needs_order = deed->action.verb == verb::overwatch || deed->action.verb == verb::cover;
    return needs_order && !led ? best_shot(staff_, unit).gain : deed->gain;
  }

  /// The best uses of a leader's initiatives, best first.
  std::vector<Deed> initiatives(UnitId leader, int left) {
    std::vector<Deed> uses;
    const Hex here = staff_.hex(leader);
    for (const UnitId id : staff_.army(staff_.us)) {
      if (!staff_.unit(id).present() || staff_.kind(id) == Kind::Leader ||
          staff_.kind(id) == Kind::Aircraft || !staff_.commands(id) ||
          staff_.distance(here, staff_.hex(id)) > staff_.command_reach(leader))
        continue;
      uses.push_back({{verb::pick, handle_of(id)}, acting(id, true)});
      if (can_throw(staff_, id) && staff_.duty(id).stance != Stance::Rest)
        uses.push_back({{verb::dynamite, handle_of(id)}, best_blow(staff_, id, false).gain});
    }
    const UnitId team = *staff_.head(here);
    for (int done = 0; done < std::min(left, staff_.unit(team).shock); ++done)
      uses.push_back({{verb::rally}, staff_.rally_value(team, staff_.unit(team).shock - done)});
    std::erase_if(uses, [](const Deed& use) { return use.gain <= 0; });
    std::ranges::stable_sort(uses, std::greater{}, &Deed::gain);
    uses.resize(std::min(count(uses), left));
    return uses;
  }

  int leading(UnitId id) {
    const Unit& unit = staff_.unit(id);
    if (!unit.leader.fit() || unit.leader.acted) return 0;
    if (!unit.present()) return acting(id, true);
    int total = staff_.kind(id) == Kind::Leader ? acting(id, true) : 0;
    for (const Deed& use : initiatives(id, unit.leader.initiatives)) total += use.gain;
    return total;
  }

 private:
  const Staff& staff_;
  std::vector<std::optional<Deed>> deeds_;
};

Units candidates(const Staff& staff) {
  Units all = staff.army(staff.us);
  std::erase_if(all, [&](UnitId id) { return !staff.commands(id); });
  if (count(all) <= most_weighed) return all;
  // The rest take it in turns, so that those at the back come up.
  const auto turn = all.begin() + (staff.phases_left() / 2 * (most_weighed / 2)) % count(all);
  std::rotate(all.begin(), turn, all.end());
  std::stable_sort(all.begin() + most_weighed / 2, all.end(), [&](UnitId a, UnitId b) {
    return staff.gap(staff.hex(a), staff.lairs) < staff.gap(staff.hex(b), staff.lairs);
  });
  all.resize(most_weighed);
  return all;
}

int gain_with(const Staff& staff, Gains& gains, UnitId id, int score) {
  const Kind kind = staff.kind(id);
  if (kind == Kind::Aircraft) return score == highest_score ? flight_gain(staff, id) : 0;
  if (score > 2)
    return (score == highest_score) == (staff.type(id).rank == Rank::Senior) ? gains.leading(id) : 0;
  const bool fits = score == 1 ? kind != Kind::Leader : kind == Kind::Section || staff.on_wheels(id);
  return fits ? gains.acting(id, false) : 0;
}

/// The next step towards activating a unit with just these dice.
Action take_up(const Staff& staff, UnitId id, const Dice& wanted) {
  if (const std::optional<Activation> now = activation(staff, id); now && now->dice == wanted)
    return {verb::pick, handle_of(id)};
  const std::vector<Die>& tray = staff.state.dice;
  for (int place = 0; place < count(tray); ++place)
    if (tray[place].held && !has(wanted, place)) return {.verb = verb::die, .item = place};
  for (const int place : wanted)
    if (!tray[place].held) return {.verb = verb::die, .item = place};
  return {verb::pass};
}

}  // namespace

// The choice takes no notice of which dice are held, so picking them up cannot change it.
Action use_dice(const Staff& staff) {
  const auto ways = makings(staff.state.dice);
  const Units units = candidates(staff);
  Gains gains(staff);
  Deed best;
  // The higher scores suit fewer units, so they win ties.
  for (int score = highest_score; score > 0; --score) {
    if (ways.at(score).empty()) continue;
    for (const UnitId id : units)
      best.consider({{.verb = verb::pick, .unit = handle_of(id), .item = score},
                     gain_with(staff, gains, id, score) * (20 + score) / count(ways.at(score))});
  }
  if (best.gain > 0) return take_up(staff, id_of(best.action), ways.at(best.action.item));
  return {staff.supreme() && best_ploy(staff).gain > 0 ? verb::spend : verb::pass};
}

Action use_initiatives(const Staff& staff, const Task& task, const Options& options) {
  const UnitId leader = *task.unit;
  Gains gains(staff);
  const std::vector<Deed> uses = gains.initiatives(leader, task.amount);
  int total = 0;
  for (const Deed& use : uses) total += use.gain;
  // He moves first only if there is more to do elsewhere.
  const Action himself{verb::pick, handle_of(leader)};
  if (staff.kind(leader) == Kind::Leader && gains.acting(leader, true) > total &&
      std::ranges::find(options, himself, &Choice::action) != options.end())
    return himself;
  // A rally adds to the shot or the move that follows it.
  if (std::ranges::any_of(uses, [](const Deed& use) { return use.action.verb == verb::rally; }))
    return {verb::rally};
  return uses.empty() ? options.back().action : uses.front().action;
}

}  // namespace setpiece::platoon
