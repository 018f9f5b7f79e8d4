#include "rules/siege/chart.hpp"

#include <algorithm>

namespace setpiece::siege {
namespace {

HexRect with_margin(HexRect area) {
  return {{area.first.column - 1, area.first.row - 1}, {area.last.column + 1, area.last.row + 1}};
}

}  // namespace

Chart::Chart(const Setup& setup)
    : grid_(setup.grid()),
      extent_(with_margin(setup.scenario->play_area())),
      // The stagger draws every other line back by one, hence a spare place between lines.
      stride_(grid_.orientation == Orientation::Flat ? Axial{extent_.rows() + 1, 1}
                                                     : Axial{1, extent_.columns() + 1}),
      origin_(offset(grid_.axial(extent_.first)) - 1),
      plots_(static_cast<std::size_t>(tile(extent_.last)) + 1),
      rims_(1) {
  for (const Direction direction : directions) steps_[index(direction)] = offset(grid_.step(direction));
  const std::vector<Hex> hexes = setup.hexes();
  for (const Hex hex : hexes) survey(setup, hex);
  number_hills(setup, hexes);
}

void Chart::survey(const Setup& setup, Hex hex) {
  Plot& made = plots_[static_cast<std::size_t>(tile(hex))];
  const Ground& ground = setup.ground(hex);
  made.entry = {static_cast<std::uint8_t>(ground.cost),
                static_cast<std::uint8_t>(ground.tanks ? ground.cost : 0)};
  made.refuge = ground.refuge;
  made.q = static_cast<std::int16_t>(grid_.axial(hex).q);
  made.r = static_cast<std::int16_t>(grid_.axial(hex).r);
  if (std::ranges::all_of(directions, [&](Direction way) {
        return setup.board().features({hex, way}).empty();
      }))
    return;
  made.rim = static_cast<std::uint32_t>(rims_.size());
  std::array<Edge, 6>& rim = rims_.emplace_back();
  for (const Direction direction : directions) {
    const Passage foot = setup.passage(hex, direction, Arm::Infantry);
    const Passage tanks = setup.passage(hex, direction, Arm::Tanks);
    rim[index(direction)] = {{static_cast<std::uint16_t>(foot.cost.value_or(0)),
                              static_cast<std::uint16_t>(tanks.cost.value_or(0))},
                             foot.river,
                             foot.bridged};
  }
}

/// A hill may run out of the area in play and back into it.
void Chart::number_hills(const Setup& setup, const std::vector<Hex>& hexes) {
  std::vector<bool> met(grid_.size());
  std::vector<Hex> waiting;
  const auto meet = [&](Hex hex) {
    if (!setup.board().contains(hex) || !setup.ground(hex).hill || met[grid_.index(hex)]) return;
    met[grid_.index(hex)] = true;
    waiting.push_back(hex);
  };
  std::uint32_t number = 0;
  for (const Hex first : hexes) {
    ++number;
    for (meet(first); !waiting.empty();) {
      const Hex hex = waiting.back();
      waiting.pop_back();
      if (in_play(tile(hex))) plots_[static_cast<std::size_t>(tile(hex))].hill = number;
      for (const Direction direction : directions) meet(grid_.neighbour(hex, direction));
    }
  }
}

}  // namespace setpiece::siege
