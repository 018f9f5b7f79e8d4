// The ground in play as one array, for the searches that rules and doctrine spend most of their time in.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <vector>

#include "board/paths.hpp"
#include "rules/siege/setup.hpp"

namespace setpiece::siege {

/// A hex's place in a Chart. The hexes in play have one each, and so have those that touch them.
enum class Tile : std::int32_t {};
/// Stands for every other hex. It is not in play, and has no neighbours.
inline constexpr Tile uncharted{0};

template <class T>
concept Where = std::same_as<T, Hex> || std::same_as<T, Tile>;

/// The cost of a step that cannot be taken.
inline constexpr int barred = unlimited;

/// Nothing here changes in play.
class Chart {
 public:
  explicit Chart(const Setup& setup);

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] std::size_t size() const { return plots_.size(); }
  [[nodiscard]] Tile tile(Hex hex) const {
    return extent_.contains(hex) ? static_cast<Tile>(offset(grid_.axial(hex)) - origin_) : uncharted;
  }
  [[nodiscard]] bool in_play(Tile tile) const { return plot(tile).entry[0] != 0; }
  [[nodiscard]] bool refuge(Tile tile) const { return plot(tile).refuge; }
  /// Whether hill hexes join the two without a break.
  [[nodiscard]] bool same_hill(Tile a, Tile b) const {
    return plot(a).hill != 0 && plot(a).hill == plot(b).hill;
  }

  // These need a tile in play.

  [[nodiscard]] Axial place(Tile tile) const { return {plot(tile).q, plot(tile).r}; }
  [[nodiscard]] Hex hex(Tile tile) const { return grid_.hex(place(tile)); }
  [[nodiscard]] Tile next(Tile from, Direction direction) const {
    return static_cast<Tile>(static_cast<int>(from) + steps_[index(direction)]);
  }
  /// Rule 4.2. At least 1.
  [[nodiscard]] int cost(Tile from, Direction direction, Arm arm) const {
    const std::size_t tanks = arm == Arm::Tanks ? 1 : 0;
    const std::uint32_t rim = plot(from).rim;
    const int found =
        rim != 0 ? rims_[rim][index(direction)].cost[tanks] : plot(next(from, direction)).entry[tanks];
    return found != 0 ? found : barred;
  }
  [[nodiscard]] bool river(Tile from, Direction direction) const { return edge(from, direction).river; }
  [[nodiscard]] bool bridged(Tile from, Direction direction) const { return edge(from, direction).bridged; }

 private:
  // Costs are on foot and then for tanks, and 0 where the way is barred.
  struct Plot {
    std::array<std::uint8_t, 2> entry{};
    bool refuge = false;
    std::int16_t q = 0;
    std::int16_t r = 0;
    std::uint32_t rim = 0;   ///< A position in `rims_`; 0 if no feature lies on its sides.
    std::uint32_t hill = 0;  ///< The number of its hill, from 1.
  };
  struct Edge {
    std::array<std::uint16_t, 2> cost{};
    bool river = false;
    bool bridged = false;
  };

  [[nodiscard]] int offset(Axial place) const { return place.q * stride_.q + place.r * stride_.r; }
  [[nodiscard]] const Plot& plot(Tile tile) const { return plots_[static_cast<std::size_t>(tile)]; }
  [[nodiscard]] const Edge& edge(Tile from, Direction direction) const {
    return rims_[plot(from).rim][index(direction)];
  }
  void survey(const Setup& setup, Hex hex);
  void number_hills(const Setup& setup, const std::vector<Hex>& hexes);

  Grid grid_;
  HexRect extent_;
  Axial stride_;  ///< Laid out by axial coordinates, every hex has its neighbours at the same offsets.
  int origin_;
  std::array<int, 6> steps_{};
  std::vector<Plot> plots_;
  std::vector<std::array<Edge, 6>> rims_;
};

}  // namespace setpiece::siege
