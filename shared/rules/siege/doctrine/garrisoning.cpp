// The garrison's plan in a campaign: man the posts that the saps have reached, with fresh troops; keep a
// reserve, and take back with it what matters; leave what is starving.
#include <tuple>

#include "rules/siege/combat.hpp"
#include "rules/siege/doctrine/posts.hpp"
#include "rules/siege/doctrine/roster.hpp"
#include "rules/siege/supply.hpp"

namespace setpiece::siege {
namespace {

constexpr int day_march = 14;
constexpr int within_outpost = 3;
constexpr int vital_depth = 4;
constexpr int counterattack_depth = 7;
constexpr int inertia = 10;  // A company that stays where it is counts as this many hexes nearer.
constexpr std::size_t largest_party = 4;  // Those who cannot follow into the hex spend the night in the open.
constexpr int companies_a_reserve = 12;
constexpr int mutual_support = 4;

enum class Danger : std::uint8_t { None, Exposed, Approached, AtTheWire };

class Garrisoning : Roster {
 public:
  Garrisoning(const Staff& staff, int daring)
      : Roster(staff),
        staff_(staff),
        front_(staff, staff.us),
        lines_(staff, staff.us),
        posts_(read_posts(staff)),
        needed_(staff.needed_edge() - daring) {
    std::ranges::stable_sort(posts_, {}, [&](const Post& post) {
      return std::tuple(-static_cast<int>(danger(post)), -staff.stake(post.hex), post.depth);
    });
    std::erase_if(free, [&](UnitId id) { return bar_move(staff, id).has_value(); });
    for (const UnitId id : staff.setup.armies[staff.us])
      if (staff.unit(id).place == Place::Map && !has(free, id) &&
          order_for(staff, plan, id).goal == staff.unit(id).hex)
        count(id, staff.unit(id).hex);
  }

  Plan make() {
    // With no tomorrow to provide for, taking ground back comes before manning the posts.
    if (staff_.temper.counterattacks && (staff_.camp_is_falling() || staff_.turns_left() == 1))
      counterattack();
    for (const Post& post : posts_)
      if (danger(post) > Danger::None || has(staff_.setup.command_posts, post.hex)) man(post, 1);
    if (staff_.temper.counterattacks) counterattack();
    const Units reserve = set_reserve_aside();
    for (const Post& post : posts_)
      if (danger(post) == Danger::AtTheWire && prized(post.hex)) man(post, 2);
    for (const Post& post : posts_)
      if (danger(post) >= Danger::Approached)
        man(post, danger(post) == Danger::AtTheWire && prized(post.hex) ? staff_.stack_limit(staff_.us) : 2);
    free.insert(free.end(), reserve.begin(), reserve.end());
    // Those who make room move first.
    const auto forward = std::ssize(plan.orders);
    while (!free.empty()) shelter(free.front());
    std::ranges::rotate(plan.orders, plan.orders.begin() + forward);
    return std::move(plan);
  }

 private:
  struct Strength {
    int units = 0;
    int companies = 0;
  };

  [[nodiscard]] Danger danger(const Post& post) const {
    if (post.gap <= 1 || front_.beside_enemy(post.hex)) return Danger::AtTheWire;
    if (post.gap == 2 || (post.exposed && staff_.threatened(post.hex, 2))) return Danger::Approached;
    return post.exposed ? Danger::Exposed : Danger::None;
  }

  void count(UnitId id, Hex hex) {
    ++manned_[hex].units;
    if (staff_.is(id, Arm::Infantry)) ++manned_[hex].companies;
  }

  void send(UnitId id, Hex hex) {
    count(id, hex);
    order(id, Stance::Hold, hex);
  }

  /// Whether a strongpoint is at the heart of the camp, or is worth more points than most.
  [[nodiscard]] bool prized(Hex hex) const {
    const auto& objectives = staff_.setup.scenario->objectives;
    int total = 0;
    for (const Objective& objective : objectives) total += objective.points[staff_.us];
    return staff_.points(hex) * std::ssize(objectives) >= total || depth_of(staff_, hex) <= vital_depth;
  }

  /// Whether a post is too far out, or too much alone, to send more men to.
  [[nodiscard]] bool written_off(Hex hex) const {
    const int depth = depth_of(staff_, hex);
    return depth > outpost_depth ||
           (depth > vital_depth && std::ranges::none_of(posts_, [&](const Post& other) {
              return other.hex != hex && staff_.grid().distance(other.hex, hex) <= mutual_support;
            }));
  }

  [[nodiscard]] bool can_get_to(UnitId id, Hex hex) const {
    const Hex here = staff_.unit(id).hex;
    if (here == hex) return true;
    const int distance = staff_.distance(id, hex);
    if (distance > day_march || lines_.to(here) != lines_.to(hex)) return false;
    return distance <= within_outpost || (!written_off(hex) && depth_of(staff_, here) <= outpost_depth);
  }

  /// Brings the post up to this many companies.
  void man(const Post& post, int companies) {
    const bool pressed = danger(post) == Danger::AtTheWire;
    const auto fault = [&](UnitId id) {
      const Unit& unit = staff_.unit(id);
      const int quality = staff_.close_strength(id) + staff_.morale(id) - (unit.tired ? 4 : 0);
      // The best go where the blow will fall, and the worst where it will not.
      return (unit.hex == post.hex ? -inertia : staff_.distance(id, post.hex)) +
             (pressed ? -quality : quality) + (wanted_where_it_is(id, post) ? 30 : 0);
    };
    while (manned_[post.hex].companies < companies &&
           manned_[post.hex].units < staff_.stack_limit(staff_.us)) {
      const Units able = those(free, [&](UnitId id) {
        return staff_.is(id, Arm::Infantry) && !starving(id) && can_get_to(id, post.hex);
      });
      if (able.empty()) return;
      const UnitId best = std::ranges::min(able, {}, fault);
      if (wanted_where_it_is(best, post) && manned_[post.hex].companies > 0) return;
      send(best, post.hex);
    }
  }

  /// Whether another post, which has yet to be manned, will want this company to stay.
  [[nodiscard]] bool wanted_where_it_is(UnitId id, const Post& other) const {
    const Hex here = staff_.unit(id).hex;
    const auto post = std::ranges::find(posts_, here, &Post::hex);
    if (here == other.hex || post == posts_.end() || danger(*post) == Danger::None) return false;
    const Strength* there = manned_.find(here);
    const int companies = there != nullptr ? there->companies : 0;
    if (danger(*post) == Danger::AtTheWire && prized(here)) return companies < 2;
    return companies == 0 && staff_.count_at(here, staff_.us) == 1;
  }

  [[nodiscard]] bool starving(UnitId id) const {
    return staff_.unit(id).hunger > 0 && lines_.to(staff_.unit(id).hex) == Supply::CutOff;
  }

  [[nodiscard]] Units best_first(Units units) const {
    std::ranges::stable_sort(units, std::greater{},
                             [&](UnitId id) { return staff_.close_strength(id) + staff_.morale(id); });
    return units;
  }

  /// Whether the besieger's strongpoint was ours until lately, or is at the heart of the camp.
  [[nodiscard]] bool matters(Hex hex) const {
    const int depth = depth_of(staff_, hex);
    if (depth <= vital_depth || staff_.camp_is_falling()) return true;
    const Scenario& scenario = *staff_.setup.scenario;
    const auto objective = std::ranges::find(scenario.objectives, hex, &Objective::hex);
    if (depth > counterattack_depth || objective == scenario.objectives.end()) return false;
    if (!prized(hex)) return false;
    const int since = staff_.state.ledger.since[objective - scenario.objectives.begin()];
    return staff_.state.ledger.clock - since <= scenario.calendar.turn_length.count();
  }

  void counterattack() {
    std::vector<Hex> lost;
    for (const Work& work : staff_.state.works)
      if (work.strongpoint() && work.side == staff_.them && matters(work.hex)) lost.push_back(work.hex);
    std::ranges::stable_sort(lost, {}, [&](Hex hex) { return depth_of(staff_, hex) - staff_.points(hex); });
    for (const Hex hex : lost)
      if (sent_to(hex) == 0) take_back(hex);
  }

  void take_back(Hex hex) {
    const std::vector<Hex> round = neighbours(staff_, hex);
    const Units able = best_first(those(free, [&](UnitId id) {
      return (staff_.camp_is_falling() || !(staff_.unit(id).tired || wanted_where_it_is(id, {nowhere}))) &&
             !staff_.is(id, Arm::Guns) && std::ranges::any_of(round, [&](Hex next) {
               return staff_.distance(id, next) <= day_march && !front_.has_enemy(next) &&
                      !staff_.holds(staff_.them, next) && lines_reach_beside(id, next);
             });
    }));
    const Units foot = those(able, [&](UnitId id) { return staff_.is(id, Arm::Infantry); });
    if (foot.empty()) return;
    Units party{foot.front()};
    if (front_.has_enemy(hex)) {
      const auto edge = [&] { return staff_.edge(staff_.projected(party, hex)); };
      const auto tanks = std::ranges::find_if(able, [&](UnitId id) { return staff_.is(id, Arm::Tanks); });
      if (tanks != able.end()) party.push_back(*tanks);
      for (auto next = foot.begin() + 1;
           next != foot.end() && party.size() < largest_party && (party.size() < 3 || edge() < ample_edge);
           ++next)
        party.push_back(*next);
      if (edge() < needed_) return;
    }
    for (const UnitId id : party) order(id, Stance::Attack, hex);
  }

  /// Whether the unit's own lines come to a hex next to this one, so that it can step in from there.
  [[nodiscard]] bool lines_reach_beside(UnitId id, Hex hex) const {
    const Supply own = lines_.to(staff_.unit(id).hex);
    return own != Supply::CutOff && std::ranges::any_of(directions, [&](Direction direction) {
             return lines_.to(staff_.grid().neighbour(hex, direction)) == own;
           });
  }

  Units set_reserve_aside() {
    const auto companies = std::ranges::count_if(staff_.setup.armies[staff_.us], [&](UnitId id) {
      return staff_.is(id, Arm::Infantry) && staff_.unit(id).place == Place::Map;
    });
    Units reserve = best_first(those(free, [&](UnitId id) {
      return staff_.is(id, Arm::Infantry) && can_get_to(id, staff_.setup.main_source) &&
             !wanted_where_it_is(id, {nowhere});
    }));
    reserve.resize(std::min<std::size_t>(reserve.size(),
                                         staff_.temper.counterattacks ? companies / companies_a_reserve : 0));
    std::erase_if(free, [&](UnitId id) { return has(reserve, id); });
    return reserve;
  }

  /// To the nearest quiet post that has room, which may be the one that it is in.
  void shelter(UnitId id) {
    const Hex here = staff_.unit(id).hex;
    // Troops left over in an outpost stand by it, until it is lost or they starve.
    const bool stranded = starving(id) || !staff_.holds(staff_.us, here);
    Hex best = here;
    int least = unlimited;
    for (const Post& post : posts_) {
      if (manned_[post.hex].units >= staff_.stack_limit(staff_.us)) continue;
      if (stranded ? lines_.to(post.hex) == Supply::CutOff : !can_get_to(id, post.hex)) continue;
      constexpr std::array risks{0, 0, 3, 12};
      const int fault = (post.hex == here ? -2 : staff_.distance(id, post.hex) + manned_[post.hex].units) +
                        risks.at(static_cast<std::size_t>(danger(post)));
      if (fault < least) std::tie(best, least) = std::pair(post.hex, fault);
    }
    count(id, best);
    order(id, best == here && staff_.unit(id).tired ? Stance::Rest : Stance::Hold, best);
  }

  const Staff& staff_;
  Front front_;
  SupplyLines lines_;
  std::vector<Post> posts_;
  int needed_;
  HexMap<Strength> manned_;
};

}  // namespace

Plan plan_defence(const Staff& staff, int daring) {
  return Garrisoning(staff, daring).make();
}

}  // namespace setpiece::siege
