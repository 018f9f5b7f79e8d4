#include "rules/siege/supply.hpp"

#include <tuple>

#include "rules/siege/combat.hpp"
#include "rules/siege/movement.hpp"

namespace setpiece::siege {
namespace {

constexpr int whole = 100;
constexpr int control_distance = 5;
constexpr int most_astray = 75;

std::vector<Hex> sources_of(const Position& at, const Front& front, Side side) {
  const bool jungle = at.campaign() && side == at.setup.besieger;
  if (!jungle && !at.setup.supply[side].empty()) return at.setup.supply[side];
  std::vector<Hex> hexes = at.setup.hexes();
  std::erase_if(hexes,
                [&](Hex hex) { return !front.is_source(hex) && !(jungle && at.setup.ground(hex).refuge); });
  return hexes;
}

Flood lines_from(const Position& at, const Front& front, Side side, bool outlying) {
  std::vector<Hex> sources = sources_of(at, front, side);
  std::erase_if(sources, [&](Hex hex) { return has(at.setup.outlying, hex) != outlying; });
  const bool limited = at.campaign() && side != at.setup.besieger;
  return front.supply_lines(std::move(sources), limited ? at.state.numbers.supply_range : unlimited);
}

int share(int amount, int per_cent) {
  return (amount * per_cent + whole / 2) / whole;
}

// Rule 11.4.
Airstrip airstrip_now(const Position& at) {
  const Side besieger = at.setup.besieger;
  const auto near = [&](Hex hex, int distance) {
    return std::ranges::any_of(at.setup.airstrip,
                               [&](Hex strip) { return at.grid().distance(strip, hex) <= distance; });
  };
  if (at.setup.airstrip.empty() || std::ranges::any_of(at.state.works, [&](const Work& work) {
        return work.side == besieger && near(work.hex, at.state.numbers.airstrip_distance);
      }))
    return Airstrip::Closed;
  const bool shelled =
      at.state.shells[besieger] > 0 && std::ranges::any_of(at.setup.armies[besieger], [&](UnitId id) {
        const Unit& unit = at.unit(id);
        return at.is(id, Arm::Guns) && unit.present() && at.factors(id).fire > 0 &&
               (unit.place == Place::OffMap || near(unit.hex, at.factors(id).range));
      });
  return shelled ? Airstrip::Shelled : Airstrip::Open;
}

}  // namespace

SupplyLines::SupplyLines(const Position& at, Side side, const Front& front)
    : main_(lines_from(at, front, side, false)), outlying_(lines_from(at, front, side, true)) {}

Supply SupplyLines::to(Hex hex) const {
  if (main_.reached(hex)) return Supply::Supplied;
  return outlying_.reached(hex) ? Supply::Isolated : Supply::CutOff;
}

Control::Control(const Position& at, Hex middle, int radius) : at_(at) {
  for (const Work& work : at.state.works)
    if (at.grid().distance(work.hex, middle) - control_distance <= radius) near_.push_back(&work);
}

std::optional<Side> Control::of(Hex hex) const {
  std::optional<Side> holder;
  int least = control_distance;
  for (const Work* work : near_) {
    const int distance = at_.grid().distance(work->hex, hex);
    if (distance < least || (distance == least && holder != at_.setup.besieger))
      std::tie(holder, least) = std::pair(work->side, distance);
  }
  return holder;
}

DropZone::DropZone(const Position& at) {
  const Hex middle = at.setup.main_source;
  if (middle == nowhere) return;
  const Control control(at, middle, at.state.numbers.drop_radius);
  for (const Hex hex : at.grid().within(middle, at.state.numbers.drop_radius))
    if (at.setup.scenario->in_play(hex)) (control.of(hex) == at.setup.besieger ? lost : held).push_back(hex);
}

int DropZone::per_cent() const {
  return held.empty() ? 0 : static_cast<int>(held.size() * whole / (held.size() + lost.size()));
}

Airlift airlift_now(const Position& at) {
  constexpr std::array flown_in{100, 85, 60};
  constexpr std::array landed_on{100, 50, 0};
  const Numbers& numbers = at.state.numbers;
  Airlift made{.airstrip = airstrip_now(at), .zone = DropZone(at).per_cent()};
  for (const UnitId id : at.setup.armies[at.setup.besieger])
    made.flak += flak_over(at, id, at.setup.main_source);
  const int flying = flown_in.at(static_cast<std::size_t>(at.state.weather));
  const int dropped = share(numbers.airlift, flying);
  made.astray = share(dropped, std::min(whole - made.zone + made.flak * numbers.flak_toll, most_astray));
  made.loads = dropped - made.astray +
               share(share(numbers.landings, flying), landed_on.at(static_cast<std::size_t>(made.airstrip)));
  return made;
}

int rations_needed(const Position& at) {
  const int steps = at.steps_of(those(at.setup.armies[at.setup.garrison()], [&](UnitId id) {
    return at.unit(id).place == Place::Map && at.unit(id).supply != Supply::CutOff;
  }));
  return (steps + at.state.numbers.steps_a_ration - 1) / at.state.numbers.steps_a_ration;
}

Units paratroops_ready(const Position& at) {
  return those(at.setup.paratroops, [&](UnitId id) {
    const Placement& placement = at.setup.placement(id);
    return at.unit(id).place == Place::Called ||
           (at.unit(id).place == Place::Due && !placement.on_call && placement.arrives <= at.state.turn);
  });
}

Units awaiting_replacements(const Position& at, Side side) {
  const bool besieging = side == at.setup.besieger;
  Units line = those(at.setup.armies[side], [&](UnitId id) {
    const Unit& unit = at.unit(id);
    return unit.place == Place::Map && !at.is(id, Arm::Tanks) && unit.steps < at.type(id).steps &&
           unit.supply == Supply::Supplied && !(besieging && at.beside(enemy(side), unit.hex));
  });
  std::ranges::stable_sort(line, std::greater{}, [&](UnitId id) {
    return std::tuple(at.type(id).steps - at.unit(id).steps, at.is(id, Arm::Infantry),
                      at.type(id).full.morale);
  });
  return line;
}

int landing_hazard(const Airlift& airlift) {
  return (airlift.flak > 0 ? 1 : 0) + (airlift.zone < whole / 2 ? 1 : 0);
}

}  // namespace setpiece::siege
