// The movement phase: each unit in turn goes to its best hex, and then draws up and faces as suits it there.
#include "rules/corps/doctrine/outlook.hpp"
#include "rules/corps/obedience.hpp"
#include "rules/corps/search.hpp"

namespace setpiece::corps {
namespace {

bool can_reform(int spent) {
  return spent + reform_cost <= whole_move;
}

/// The cheapest way into each hex that it may end in.
std::vector<Footing> footings(const Staff& staff, UnitId id) {
  const Search search(staff, id, false);
  const Leash leash(staff, id);
  const Shape shape = moving_shape(staff, id);
  std::vector<Footing> all;
  HexMap<std::pair<int, int>> firsts(64);  // Its place in `all`, or -1, and what was spent.
  for (const Search::Node& node : search.nodes()) {
    if (firsts.find(node.hex) == nullptr) {
      const bool may_end =
          node.hex != staff.hex(id) && staff.has_room(id, node.hex) && leash.allows(node.hex);
      firsts[node.hex] = {may_end ? count(all) : -1, node.spent};
      if (may_end)
        all.push_back({node.hex, shape, shape >= Shape::March ? 0b111111 : 0, can_reform(node.spent)});
    }
    const auto [place, spent] = *firsts.find(node.hex);
    if (place >= 0 && node.spent == spent) all[place].facings |= 1 << static_cast<int>(node.facing);
  }
  return all;
}

// Every action spends movement or a free wheel, so a unit's turn comes to an end.
std::optional<Action> move_troops(const Staff& staff, UnitId id) {
  const Unit& unit = staff.unit(id);
  const Handle handle = handle_of(id);
  const bool reforms = can_reform(unit.turn.spent);
  const bool may_move = !unit.turn.moved && !bar_move(staff, id);
  if (!may_move && !reforms && unit.turn.free_facings == 0) return std::nullopt;
  Outlook outlook(staff, id);
  if (may_move && unit.turn.spent == 0 && unit.shape != Shape::March && outlook.should_march())
    return Action{verb::of(Shape::March), handle};

  Stand best = outlook.best(
      {unit.hex, unit.shape, unit.turn.free_facings | 1 << static_cast<int>(unit.facing), reforms});
  if (may_move) {
    for (const Footing& footing : footings(staff, id))
      if (const Stand stand = outlook.best(footing); stand.value > best.value) best = stand;
  }
  if (best.hex != unit.hex) return Action{verb::move, handle, best.hex};
  if (best.shape != unit.shape) return Action{verb::of(best.shape), handle};
  if (best.facing != unit.facing && !staff.all_round(id))
    return Action{verb::face, handle, nowhere, facing_of(best.facing)};
  return std::nullopt;
}

/// Foot, guns and horse, each from the front backwards; then the leaders. It holds for the whole phase.
Units order_of_march(const Staff& staff) {
  std::vector<std::tuple<int, int, UnitId>> ranked;
  for (const UnitId id : staff.setup.armies[staff.us]) {
    const Unit& unit = staff.unit(id);
    if (!unit.present() || !staff.commands(id) || staff.retreating(id) || staff.engaged(id)) continue;
    const Hex point = staff.order(id).point;
    constexpr std::array ranks{0, 2, 1, 3};
    ranked.emplace_back(ranks.at(at_index(staff.arm(id))) + (staff.type(id).army ? 1 : 0),
                        point == nowhere ? 0 : staff.distance(unit.turn.start, point), id);
  }
  std::ranges::sort(ranked);
  Units units;
  units.reserve(ranked.size());
  for (const auto& each : ranked) units.push_back(std::get<UnitId>(each));
  return units;
}

}  // namespace

std::optional<Action> next_move(const Staff& staff, const Plan& plan) {
  const Units units = order_of_march(staff);
  // Those before the last to have acted chose to stand. A person may have given them new orders since.
  std::size_t from = 0;
  for (std::size_t at = 0; at < units.size() && !staff.serves_a_person(); ++at) {
    const Unit& unit = staff.unit(units[at]);
    const bool went_with_a_charge = staff.arm(units[at]) == Arm::Leader && unit.turn.spent == whole_move;
    if (unit.turn.spent > 0 && !went_with_a_charge) from = at;
  }
  for (const UnitId id : std::span(units).subspan(from))
    if (auto action = staff.arm(id) == Arm::Leader ? move_leader(staff, plan, id) : move_troops(staff, id))
      return action;
  return std::nullopt;
}

}  // namespace setpiece::corps
