// The besieger's plan in a campaign: storm what the saps have reached and the odds allow, hold what is taken,
// rest the worn, and send the others to dig towards the heart of the camp.
#include <tuple>

#include "rules/siege/combat.hpp"
#include "rules/siege/doctrine/posts.hpp"
#include "rules/siege/doctrine/roster.hpp"
#include "rules/siege/saps.hpp"

namespace setpiece::siege {
namespace {

constexpr std::size_t largest_party = 6;
constexpr int shells_an_assault = 4;
constexpr int wanted_bases = 3;
constexpr int diggers_walk = 7;
constexpr int night_march = 12;
constexpr int remote_depth = 9;  // Posts beyond this are all equally far from the heart of the camp.
constexpr int crowding = 5;      // A battalion goes this many hexes further, not to wait behind another.

class Siegecraft : Roster {
 public:
  Siegecraft(const Staff& staff, int daring)
      : Roster(staff),
        staff_(staff),
        front_(staff, staff.us),
        posts_(read_posts(staff)),
        needed_(staff.needed_edge() - daring) {
    std::erase_if(posts_, [](const Post& post) { return !post.exposed && post.gap > 2; });
    std::ranges::stable_sort(posts_, {},
                             [](const Post& post) { return std::pair(std::max(post.gap, 1), post.depth); });
  }

  Plan make() {
    for (const UnitId id : Units(free))
      if (!staff_.is(id, Arm::Infantry)) site_guns(id);
    storm_weakest_first();
    if (staff_.state.phase == Phase::Dig) {
      for (const Post& post : posts_) sap_towards(post);
      return std::move(plan);
    }
    for (const Work& work : staff_.state.works)
      if (work.strongpoint() && work.side == staff_.us) hold(work.hex);
    while (!free.empty()) employ(free.front());
    // Those who make room move first.
    std::ranges::stable_partition(plan.orders,
                                  [](const Order& order) { return order.stance != Stance::Attack; });
    return std::move(plan);
  }

 private:
  /// Lower for a post near the heart of the camp, or worth many points; but a fortified one can wait.
  [[nodiscard]] int remoteness(const Post& post) const {
    return std::min(post.depth, remote_depth) - 2 * staff_.points(post.hex) +
           6 * staff_.cover(post.hex).fortified;
  }

  /// What makes a battalion a worse choice for an assault.
  [[nodiscard]] int wear(UnitId id) const {
    return 2 * staff_.depletion(id) + (staff_.unit(id).tired ? 2 : 0) + (staff_.unit(id).raw ? 1 : 0);
  }
  [[nodiscard]] bool needs_rest(UnitId id) const {
    return staff_.unit(id).tired || staff_.unit(id).raw || staff_.depletion(id) > 1;
  }
  [[nodiscard]] bool safe(Hex hex) const {
    return staff_.conceals(hex) && under_cover(staff_, hex) && !front_.beside_enemy(hex);
  }

  void storm_weakest_first() {
    std::vector<Post> targets = posts_;
    std::ranges::stable_sort(targets, {}, [&](const Post& post) {
      return has(staff_.setup.command_posts, post.hex)
                 ? -unlimited
                 : staff_.steps_of(staff_.at(post.hex)) - staff_.points(post.hex);
    });
    for (const Post& post : targets) {
      if (front_.has_enemy(post.hex))
        storm(post.hex);
      else if (sent_to(post.hex) == 0)
        occupy(post);
    }
  }

  [[nodiscard]] bool entrenched(const std::vector<Hex>& hexes) const {
    return std::ranges::any_of(hexes, [&](Hex hex) { return staff_.holds(staff_.us, hex); });
  }

  /// The hexes round a target that no other assault has claimed.
  [[nodiscard]] std::vector<Hex> jump_offs(Hex target) const {
    std::vector<Hex> hexes = neighbours(staff_, target);
    // As time runs out, from unfinished trenches too; and at the last, out of the open beside them.
    const bool hurried = staff_.turns_left() <= last_effort;
    const bool reckless = !staff_.temper.digs || (staff_.turns_left() == 1 && entrenched(hexes));
    std::erase_if(hexes, [&](Hex hex) {
      const bool ready = staff_.holds(staff_.us, hex) && (hurried || staff_.jump_off(hex));
      return front_.has_enemy(hex) || front_.in_crossfire(hex) || has(claimed_, hex) || !(reckless || ready);
    });
    return hexes;
  }

  [[nodiscard]] int edge(const Units& party, Hex target, const std::vector<Hex>& bases) const {
    CloseCase assault = staff_.projected(party, target);
    assault.concentric = party.size() > 1 && bases.size() > 1;
    assault.wire = !entrenched(bases);
    if (has(ready_mines(staff_), target)) {
      assault.cover.damage = worst_damage;
      assault.defend /= 2;
    } else if (staff_.state.shells[staff_.us] >= shells_an_assault * (assaults_ + 1)) {
      assault.defend = assault.defend * 4 / 5;
    }
    assault.defend = std::max(assault.defend, 1);
    return staff_.edge(assault);
  }

  /// The first few of `able` that make the best assault, if it is good enough.
  [[nodiscard]] Units party_from(const Units& able, Hex target, const std::vector<Hex>& bases) const {
    std::size_t room = 0;
    for (const Hex hex : bases)
      room += staff_.stack_limit(staff_.us) -
              those(staff_.at(hex), [&](UnitId id) { return !has(able, id) && bar_move(staff_, id); }).size();
    Units party;
    Units best;
    int best_edge = needed_ - 1;
    for (const UnitId id : able) {
      if (party.size() >= std::min(room, largest_party) || best_edge >= ample_edge) break;
      party.push_back(id);
      if (const int now = edge(party, target, bases); now > best_edge)
        std::tie(best, best_edge) = std::pair(party, now);
    }
    return best;
  }

  /// A fortified post waits for its mine, while there is one to come.
  [[nodiscard]] bool left_to_the_miners(Hex target) const {
    const Work& work = *staff_.work(target);
    if (work.mined) return work.mine_turns > 0 && work.mine_turns < staff_.turns_left();
    const Numbers& numbers = staff_.state.numbers;
    return staff_.temper.digs && staff_.cover(target).fortified > 0 &&
           staff_.state.mines_dug < numbers.mines && staff_.turns_left() > numbers.mine_turns;
  }

  void storm(Hex target) {
    const std::vector<Hex> bases = jump_offs(target);
    if (bases.empty() || sent_to(target) > 0 || left_to_the_miners(target)) return;
    Units able = those(free, [&](UnitId id) {
      const Unit& unit = staff_.unit(id);
      return !unit.dug && !unit.disorganised && !unit.assaulted &&
             (has(bases, unit.hex) || !bar_move(staff_, id));
    });
    std::ranges::stable_sort(able, {}, [&](UnitId id) { return wear(id); });
    // The search for who can get there is dear, so first see whether the best could do it.
    if (party_from(able, target, bases).empty()) return;

    const Flood back = ways_to(bases, staff_.allowance(able.front()));
    const auto march = [&](UnitId id) { return back.cost_to(staff_.unit(id).hex); };
    std::erase_if(able, [&](UnitId id) { return march(id) > staff_.allowance(id) - staff_.unit(id).spent; });
    std::ranges::stable_sort(able, {}, [&](UnitId id) { return std::pair(wear(id), march(id)); });
    const Units party = party_from(able, target, bases);
    if (party.empty()) return;
    for (const UnitId id : party) order(id, Stance::Attack, target);
    claim(bases, party.size(), target);
    ++assaults_;
  }

  /// Takes as many of the hexes as the party needs, leaving those that other posts could be stormed from.
  void claim(std::vector<Hex> bases, std::size_t party, Hex target) {
    std::ranges::stable_sort(bases, {}, [&](Hex hex) { return staff_.other_targets_beside(hex, target); });
    bases.resize(
        std::min(bases.size(), std::max<std::size_t>((party + 1) / 2, std::min<std::size_t>(party, 2))));
    claimed_.insert(claimed_.end(), bases.begin(), bases.end());
  }

  /// What it costs to reach one of these hexes from each hex within the budget.
  [[nodiscard]] Flood ways_to(const std::vector<Hex>& hexes, int budget) const {
    Flood flood(front_.chart(), hexes, budget);
    flood.run(
        [this](const Way& way) {
          return !front_.in_crossfire(way.tile) && (way.cost == 0 || !front_.halts(way.tile));
        },
        [this](Tile nearer, Direction direction, Tile further) {
          return front_.has_enemy(further) ? barred
                                           : front_.cost(further, opposite(direction), nearer, Arm::Infantry);
        },
        everything);
    return flood;
  }

  /// An empty post is walked into, unless it lies deep among manned ones.
  void occupy(const Post& post) {
    if (post.gap > 1 && front_.wired_off(nowhere, post.hex)) return;
    const Units able = those(free, [&](UnitId id) {
      return !bar_move(staff_, id) && staff_.distance(id, post.hex) <= night_march;
    });
    if (able.empty()) return;
    order(std::ranges::min(
              able, {}, [&](UnitId id) { return staff_.distance(id, post.hex) + (needs_rest(id) ? 6 : 0); }),
          Stance::Attack, post.hex);
  }

  void sap_towards(const Post& post) {
    if (!staff_.temper.digs) return;
    const auto bases = std::ranges::count_if(neighbours(staff_, post.hex),
                                             [&](Hex hex) { return staff_.holds(staff_.us, hex); });
    for (auto crews = std::min<std::ptrdiff_t>(wanted_bases - bases, post.gap > 4 ? 1 : wanted_bases);
         crews > 0; --crews) {
      const Units able = those(free, [&](UnitId id) {
        return !bar_dig(staff_, id) && !staff_.unit(id).tired && staff_.unit(id).steps > 1 &&
               staff_.distance(id, post.hex) <= std::min(post.gap, 2 * night_march) + diggers_walk;
      });
      if (able.empty()) return;
      order(
          std::ranges::min(
              able, {}, [&](UnitId id) { return staff_.distance(id, post.hex) + (needs_rest(id) ? 3 : 0); }),
          Stance::Dig, post.hex);
    }
  }

  /// A captured post that the garrison could walk back into gets one battalion.
  void hold(Hex hex) {
    if (has(claimed_, hex) || sent_to(hex) > 0 || !staff_.threatened(hex, 2)) return;
    const Units there = staff_.at(hex);
    if (std::ranges::any_of(there, [&](UnitId id) { return !staff_.commands(id); })) return;
    const Units able = those(free, [&](UnitId id) {
      return has(there, id) ||
             (!bar_move(staff_, id) && !needs_rest(id) && staff_.distance(id, hex) <= diggers_walk);
    });
    if (able.empty()) return;
    order(std::ranges::min(
              able, {},
              [&](UnitId id) { return staff_.distance(id, hex) + (needs_rest(id) ? diggers_walk + 1 : 0); }),
          Stance::Hold, hex);
  }

  /// Flak closes in under cover until it reaches the drop zone; other guns stay where they are.
  void site_guns(UnitId id) {
    const Hex middle = staff_.setup.main_source;
    const Hex here = staff_.unit(id).hex;
    const int range = staff_.factors(id).range;
    if (staff_.factors(id).flak == 0 || (safe(here) && staff_.distance(id, middle) <= range))
      return retire(id);
    Hex best = here;
    for (const Work& work : staff_.state.works) {
      if (work.side != staff_.us || !safe(work.hex) || !front_.has_room(work.hex) || sent_to(work.hex) > 0 ||
          staff_.grid().distance(work.hex, middle) > range)
        continue;
      if (best == here || staff_.distance(id, work.hex) < staff_.distance(id, best)) best = work.hex;
    }
    if (best == here) return retire(id);
    order(id, Stance::Hold, best);
  }

  /// To the nearest hex where the enemy's guns cannot find it.
  void retire(UnitId id) {
    const Hex here = staff_.unit(id).hex;
    if (safe(here) || bar_move(staff_, id)) return order(id, Stance::Rest, here);
    const Arm arm = staff_.type(id).arm;
    const auto cost = [&](Tile from, Direction direction, Tile to) {
      return front_.has_enemy(to) || front_.halts(to) || front_.in_crossfire(to)
                 ? barred
                 : front_.cost(from, direction, to, arm);
    };
    const auto refuge = [&](const Way& way) {
      return safe(way.hex) && front_.room(way.tile) > sent_to(way.hex);
    };
    const Hex found = Flood(front_.chart(), here, 2 * staff_.allowance(id)).nearest(cost, refuge);
    order(id, Stance::Hold, found != nowhere ? found : here);
  }

  /// The fit wait behind the sap heads: those nearest the heart of the camp draw most.
  void employ(UnitId id) {
    if (needs_rest(id) || posts_.empty() || bar_move(staff_, id)) return retire(id);
    const auto axis = std::ranges::min_element(posts_, {}, [&](const Post& post) {
      const auto waiting = std::ranges::count(awaited_, post.hex);
      return staff_.distance(id, post.hex) + 2 * remoteness(post) + crowding * waiting;
    });
    awaited_.push_back(axis->hex);
    const Hex here = staff_.unit(id).hex;
    if (safe(here) && staff_.distance(id, axis->hex) <= std::min(axis->gap, night_march) + 2)
      order(id, Stance::Rest, here);
    else
      order(id, Stance::Dig, axis->hex);
  }

  const Staff& staff_;
  Front front_;
  std::vector<Post> posts_;
  int needed_;
  int assaults_ = 0;
  std::vector<Hex> claimed_;  ///< By tonight's assaults.
  std::vector<Hex> awaited_;  ///< A post for each battalion that waits before it.
};

}  // namespace

Plan plan_siege(const Staff& staff, int daring) {
  return Siegecraft(staff, daring).make();
}

}  // namespace setpiece::siege
