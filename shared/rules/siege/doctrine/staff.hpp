// What the doctrine's parts share: one side's reading of the position.
#pragma once

#include "engine/doctrine.hpp"
#include "rules/siege/doctrine/doctrine.hpp"
#include "rules/siege/movement.hpp"

namespace setpiece::siege {

/// An edge beyond which more attackers would only be more to shoot at.
inline constexpr int ample_edge = 100;

/// For this many turns at the end of a campaign, the besieger makes his last effort.
inline constexpr int last_effort = 2;

/// Harm is in hundredths of a step, and value in hundredths of a victory point.
class Staff : public Position {
 public:
  /// With a person's standing orders, it commands only the units that have one.
  Staff(const Setup& rules, const Seen& seen, Temper habits = {}, const std::vector<Order>* orders = nullptr)
      : Position(rules, seen.known),
        us(seen.viewer),
        them(enemy(seen.viewer)),
        temper(habits),
        standing(orders) {}

  Side us;
  Side them;
  Temper temper;
  const std::vector<Order>* standing;

  /// A plan or an order from a save may name any handle.
  [[nodiscard]] bool owns(Handle handle) const {
    return static_cast<std::size_t>(handle) < setup.types.size() && side(unit_of(handle)) == us;
  }
  [[nodiscard]] bool commands(UnitId id) const {
    return standing == nullptr ||
           std::ranges::find(*standing, handle_of(id), &Order::unit) != standing->end();
  }
  [[nodiscard]] Units commanded(const Units& units) const {
    return those(units, [this](UnitId id) { return commands(id); });
  }
  [[nodiscard]] bool commands_all(const Units& units) const {
    return std::ranges::all_of(units, [this](UnitId id) { return commands(id); });
  }
  /// Whether it has a free hand with every unit on the map, and so with what concerns the whole army.
  [[nodiscard]] bool supreme() const;
  [[nodiscard]] int distance(UnitId id, Hex hex) const { return grid().distance(unit(id).hex, hex); }

  [[nodiscard]] bool besieging() const { return us == setup.besieger; }
  /// Whether the besieger has lost so much that he should save his shells for the last effort.
  [[nodiscard]] bool worn() const { return state.besieger_losses >= state.numbers.worn_from; }
  /// This one included.
  [[nodiscard]] int turns_left() const { return setup.scenario->calendar.turns - state.turn + 1; }
  /// The points by which the score swings if the hex changes hands now and for good.
  [[nodiscard]] int stake(Hex hex) const;
  /// What this side scores for holding the hex at the end.
  [[nodiscard]] int points(Hex hex) const;
  [[nodiscard]] bool ours(Hex hex) const;
  /// Whether a person has told this unit what to do, and not merely handed it over.
  [[nodiscard]] bool under_orders(UnitId id) const;
  /// Whether a person's order spares this battalion, which is on its last step, while a campaign has time.
  [[nodiscard]] bool spared(UnitId id) const;
  /// What its standing order, or else the designer, wants of this unit now.
  [[nodiscard]] std::optional<Order> goal(UnitId id) const;
  /// The points that a step lost by this side is worth, at least 1.
  [[nodiscard]] int step_price(Side loser) const;
  /// Whether enemy infantry is, or is due to enter, within this distance.
  [[nodiscard]] bool threatened(Hex hex, int distance) const;

  /// How many hexes next to this one, the target apart, hold the enemy.
  [[nodiscard]] int other_targets_beside(Hex hex, Hex target) const;

  /// The mean harm that this fire does to these units.
  [[nodiscard]] int fire_harm(const FireCase& fire, Hex target, const Units& struck) const;
  [[nodiscard]] int fire_harm(const Units& firers, Hex target) const;

  struct Prospect {
    int edge = 0;   ///< The mean harm that a round does, less what it costs, on the table alone.
    int value = 0;  ///< Counting the defender's fire and the chance of the hex.
  };
  /// The attackers include infantry.
  [[nodiscard]] Prospect prospect(const Units& attackers, Hex target) const;
  [[nodiscard]] int edge(const CloseCase& assault) const;
  /// The assault that these units, which have a lead, would make once they stood round a defended hex.
  [[nodiscard]] CloseCase projected(const Units& party, Hex hex) const;
  /// In a campaign, the least edge for which an assault is planned.
  [[nodiscard]] int needed_edge() const;
  /// Whether a goal has sent units against this hex.
  [[nodiscard]] bool ordered(Hex target) const;
  /// Whether the odds are good enough for this hex at this hour.
  [[nodiscard]] bool worth_it(const Prospect& prospect, Hex target) const;

 private:
  /// Whether a battalion that a person has sent against this hex should stay in the trenches for now.
  [[nodiscard]] bool bides(UnitId id, Hex target) const;
  [[nodiscard]] int defensive_harm(const Units& attackers, Hex target) const;
};

/// A unit with no order holds where it is.
Order order_for(const Staff& staff, const Plan& plan, UnitId id);
/// The same, given the first of its orders in the plan, or null.
Order order_for(const Staff& staff, const Order* given, UnitId id);

// planning.cpp
std::vector<Plan> make_plans(const Staff& staff, std::size_t most);

// siegecraft.cpp and garrisoning.cpp, for campaigns. `daring` is taken from the edge that an assault needs.
Plan plan_siege(const Staff& staff, int daring);
Plan plan_defence(const Staff& staff, int daring);

bool about_to_assault(const Plan& plan, Hex target);

// Each of these answers one kind of stop.

// sapping.cpp
Action choose_digging(const Staff& staff, const Plan& plan);
/// The pass if none is worth making.
Action choose_sortie(const Staff& staff);
Action choose_raiders(const Staff& staff, const Sortie& sortie);

// manoeuvre.cpp
Action choose_move(const Staff& staff, const Plan& plan);
Action choose_withdrawal(const Staff& staff, const Withdrawal& withdrawal);

// gunnery.cpp
Action choose_bombardment(const Staff& staff, const Plan& plan);
Units bombarding_party(const Staff& staff, const Plan& plan, Hex target);
Action choose_defence(const Staff& staff, const Assault& assault, const Options& options);

// storming.cpp
Action choose_assault(const Staff& staff, const Plan& plan);
/// Empty if the assault is not worth making.
Units storming_party(const Staff& staff, const Plan& plan, const Muster& muster);
Action choose_to_press(const Staff& staff, const Plan& plan, const Assault& assault, const Options& options);
Action choose_advance(const Staff& staff, const Plan& plan, const Assault& assault);
bool should_withdraw(const Staff& staff, const Assault& assault, const Options& options);

/// The toggle that brings `party` closer to `wanted`, or the commit once they agree.
Action assemble(const Units& party, const Units& wanted);

}  // namespace setpiece::siege
