#include "print/chits.hpp"

#include <fmt/format.h>

#include <map>

#include "print/marker_orders.hpp"

namespace setpiece::print {
namespace {

void add(std::vector<Chit>& chits, int copies, const Chit& chit) {
  chits.insert(chits.end(), std::max(copies, 0), chit);
}

CounterFace emblem_of(const Army& army) {
  return {.look = {.body = army.colour}, .back = army.emblem};
}

/// A counter for each base. A special one shows its own symbol, and the leader's says so.
std::vector<Chit> base_chits(const CounterFace& whole, const CounterFace& back) {
  std::vector<Chit> chits;
  const CounterFace base{.look = whole.look, .label = whole.label};
  for (const Symbol symbol : whole.specials) {
    CounterFace special = base;
    if (symbol == Symbol::Leader) {
      special.factors = "Leader";
    } else {
      special.look.symbol = symbol;
    }
    chits.push_back({special, back});
  }
  add(chits, std::max(whole.bases, 1) - static_cast<int>(chits.size()), {base, back});
  return chits;
}

/// As many of each pattern as any one entry of a list fields, in the colours of the side's own units.
std::vector<Chit> pattern_chits(const Battle& battle, Side side) {
  const Scenario& scenario = battle.scenario;
  CounterLook colours{.body = paint::lighter(scenario.sides[side].colour, 0.55)};
  if (const auto unit = std::ranges::find(scenario.units, side, &Placement::side);
      unit != scenario.units.end())
    colours = battle.counters[unit - scenario.units.begin()]->look;
  std::vector<Chit> chits;
  for (const CounterSheet& sheet : scenario.sheets) {
    std::map<std::string_view, int> wanted;
    for (const ArmyList& list : sheet.lists) {
      for (const ListEntry& entry : list.entries) {
        std::map<std::string_view, int> fielded;
        for (const std::string& id : entry.counters) wanted[id] = std::max(wanted[id], ++fielded[id]);
      }
    }
    std::map<std::string, int> numbers;
    for (const Counter& pattern : sheet.counters) {
      for (int copy = 0; copy < std::min(wanted[pattern.id], most_copies); ++copy) {
        Counter counter = pattern;
        counter.look.body = colours.body;
        counter.look.ink = colours.ink;
        if (const int number = ++numbers[pattern.label]; number > 1 || wanted[pattern.id] > 1)
          counter.label = fmt::format("{} {}", pattern.label, number);
        std::ranges::move(unit_chits(battle, counter, side), std::back_inserter(chits));
      }
    }
  }
  return chits;
}

/// They have one side's colour on the front, and the other's on the back.
ChitGroup owned(ChitGroup group, Side side) {
  for (Chit& chit : group.chits) chit.front_owner = chit.back_owner = side;
  return group;
}

Chit either_side(const Scenario& scenario, Sign sign) {
  Sign back = sign;
  sign.colour = scenario.sides[Side::First].colour;
  back.colour = scenario.sides[Side::Second].colour;
  return {sign, back, Side::First, Side::Second};
}

Chit chit_for(const MarkerOrder& order, Colour colour) {
  return {Sign{order.front, order.name, colour, order.look},
          Sign{order.back, order.name, colour, order.look}};
}

std::vector<Chit> side_markers(const Battle& battle, Side side, const std::vector<MarkerOrder>& orders) {
  const Army& army = battle.scenario.sides[side];
  std::vector<Chit> chits;
  if (battle.rules.schema.hides) {
    constexpr int spare_covers = 4;
    const auto hidden = std::ranges::count_if(
        battle.scenario.units, [side](const Placement& unit) { return unit.side == side && unit.hidden; });
    add(chits, static_cast<int>(hidden) + spare_covers, {emblem_of(army), emblem_of(army)});
  }
  for (const char* times : {"×1", "×10", "×100"})
    add(chits, 1, chit_for({"Victory points", times, times}, army.colour));
  for (const MarkerOrder& order : orders)
    if (order.owner == MarkerOrder::Owner::Each) add(chits, order.copies, chit_for(order, army.colour));
  return chits;
}

void add_loss_markers(std::vector<Chit>& chits, const Battle& battle) {
  for (int lost = 1; lost < max_steps; lost += 2) {
    const auto units = std::ranges::count_if(
        battle.counters, [lost](const Counter* counter) { return counter->steps - lost >= 2; });
    // Few units are deep in losses at one time.
    const int copies = std::min((3 * static_cast<int>(units) + lost + 2) / (lost + 3), most_copies);
    const auto sign = [](int steps) {
      return Sign{fmt::format("−{}", steps), steps == 1 ? "Step lost" : "Steps lost", plain_colour};
    };
    add(chits, copies, {sign(lost), sign(lost + 1)});
  }
}

std::vector<Chit> common_markers(const Battle& battle, const std::vector<MarkerOrder>& orders) {
  const Scenario& scenario = battle.scenario;
  std::vector<Chit> chits;
  const auto turn = [&](Side side) {
    return Sign{"Turn", scenario.sides[side].name, scenario.sides[side].colour};
  };
  chits.push_back({turn(Side::First), turn(Side::Second), Side::First, Side::Second});
  add(chits, static_cast<int>(scenario.objectives.size()),
      either_side(scenario, {.caption = "Held", .look = MarkerLook::Objective}));
  if (battle.losses == Losses::Marked) add_loss_markers(chits, battle);
  for (const MarkerOrder& order : orders) {
    if (order.owner == MarkerOrder::Owner::Neither) add(chits, order.copies, chit_for(order, order.colour));
    if (order.owner == MarkerOrder::Owner::Either)
      add(chits, order.copies, either_side(scenario, {order.front, order.name, {}, order.look}));
  }
  return chits;
}

}  // namespace

std::vector<Chit> unit_chits(const Battle& battle, const Counter& counter, Side side) {
  const CounterFace emblem = emblem_of(battle.scenario.sides[side]);
  const auto face = [&](int steps) { return steps > 0 ? battle.rules.face(counter, steps) : emblem; };
  if (battle.losses == Losses::Removed) return base_chits(face(counter.steps), emblem);
  if (battle.losses == Losses::Marked) return {{face(counter.steps), face(std::min(counter.steps - 1, 1))}};
  std::vector<Chit> chits;
  for (int steps = counter.steps; steps > 0; steps -= 2) chits.push_back({face(steps), face(steps - 1)});
  return chits;
}

std::vector<ChitGroup> all_chits(const Battle& battle) {
  const Scenario& scenario = battle.scenario;
  const std::vector<MarkerOrder> orders = marker_orders(battle);
  std::vector<ChitGroup> groups;
  for (const Side side : both_sides) {
    ChitGroup own{scenario.sides[side].name};
    for (std::size_t unit = 0; unit < scenario.units.size(); ++unit) {
      if (scenario.units[unit].side == side)
        std::ranges::move(unit_chits(battle, *battle.counters[unit], side), std::back_inserter(own.chits));
    }
    std::ranges::move(side_markers(battle, side, orders), std::back_inserter(own.chits));
    groups.push_back(owned(std::move(own), side));
  }
  groups.push_back({"Markers", common_markers(battle, orders)});
  for (const Side side : both_sides)
    groups.push_back(
        owned({scenario.sides[side].name + ": from the army lists", pattern_chits(battle, side)}, side));
  std::erase_if(groups, [](const ChitGroup& group) { return group.chits.empty(); });
  return groups;
}

}  // namespace setpiece::print
