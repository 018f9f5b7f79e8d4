// The nearest of many hexes, for when it is asked as many times.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "hex/grid.hpp"

namespace setpiece {

/// A k-d tree over the three axes of the grid, along the longest of which a distance is measured.
class Nearest {
 public:
  Nearest(const Grid& grid, std::vector<Hex> hexes) : grid_(grid), hexes_(std::move(hexes)) {
    nodes_.reserve(hexes_.size());
    for (const Hex hex : hexes_) nodes_.push_back({.place = place_of(hex), .rank = nodes_.size()});
    arrange(nodes_);
  }

  [[nodiscard]] bool empty() const { return hexes_.empty(); }

  /// The first of those that are equally near. There must be one.
  [[nodiscard]] Hex to(Hex hex) const {
    Found best{std::numeric_limits<int>::max(), 0};
    search(nodes_, place_of(hex), best);
    return hexes_[best.second];
  }

 private:
  using Place = std::array<int, 3>;
  using Found = std::pair<int, std::size_t>;  ///< A distance and a rank.

  /// It stands in the middle of those that it heads, and knows their bounds and their least rank.
  struct Node {
    Place place{};
    std::size_t rank = 0;
    Place low{};
    Place high{};
    std::size_t least_rank = 0;
  };

  [[nodiscard]] Place place_of(Hex hex) const {
    const Axial axial = grid_.axial(hex);
    return {axial.q, axial.r, -axial.q - axial.r};
  }

  static int gap(const Place& from, const Place& low, const Place& high) {
    int widest = 0;
    for (std::size_t axis = 0; axis < from.size(); ++axis)
      widest = std::max({widest, low[axis] - from[axis], from[axis] - high[axis]});
    return widest;
  }

  static void arrange(std::span<Node> nodes) {
    if (nodes.empty()) return;
    Node all{.low = nodes[0].place, .high = nodes[0].place, .least_rank = nodes[0].rank};
    for (const Node& node : nodes) {
      all.least_rank = std::min(all.least_rank, node.rank);
      for (std::size_t axis = 0; axis < node.place.size(); ++axis) {
        all.low[axis] = std::min(all.low[axis], node.place[axis]);
        all.high[axis] = std::max(all.high[axis], node.place[axis]);
      }
    }
    const auto extent = [&all](std::size_t axis) { return all.high[axis] - all.low[axis]; };
    const std::size_t longest = std::ranges::max(std::array<std::size_t, 3>{0, 1, 2}, {}, extent);
    const std::size_t middle = nodes.size() / 2;
    std::ranges::nth_element(nodes, nodes.begin() + static_cast<std::ptrdiff_t>(middle), {},
                             [longest](const Node& node) { return node.place[longest]; });
    nodes[middle] = {nodes[middle].place, nodes[middle].rank, all.low, all.high, all.least_rank};
    arrange(nodes.first(middle));
    arrange(nodes.subspan(middle + 1));
  }

  /// Nothing among the nodes is better than this.
  static Found promise(std::span<const Node> nodes, const Place& from) {
    if (nodes.empty()) return {std::numeric_limits<int>::max(), 0};
    const Node& head = nodes[nodes.size() / 2];
    return {gap(from, head.low, head.high), head.least_rank};
  }

  static void search(std::span<const Node> nodes, const Place& from, Found& best) {
    if (promise(nodes, from) >= best) return;
    const std::size_t middle = nodes.size() / 2;
    const Node& head = nodes[middle];
    best = std::min(best, {gap(from, head.place, head.place), head.rank});
    std::array halves{nodes.first(middle), nodes.subspan(middle + 1)};
    if (promise(halves[1], from) < promise(halves[0], from)) std::swap(halves[0], halves[1]);
    for (const std::span<const Node> half : halves) search(half, from, best);
  }

  Grid grid_;
  std::vector<Hex> hexes_;
  std::vector<Node> nodes_;
};

}  // namespace setpiece
