#include "rules/siege/flood.hpp"

#include <numeric>

#include "rules/siege/spares.hpp"

namespace setpiece::siege {

Flood::Flood(const Chart& chart, std::span<const Hex> starts, int budget, Hex aim)
    : chart_(&chart), budget_(std::min(budget, barred - 1)) {
  thread_local Spares<Store> spares;
  store_ = spares.lend();
  for (const Way& way : store_->ways) store_->slots[static_cast<std::size_t>(way.tile)] = -1;
  store_->ways.clear();
  for (int level = 0; level < store_->levels; ++level) store_->queues[level].clear();
  store_->levels = 0;
  if (store_->slots.size() < chart.size()) store_->slots.resize(chart.size(), -1);
  if (aim != nowhere) aim_ = chart.grid().axial(aim);
  for (const Hex hex : starts) start(hex);
}

void Flood::start(Hex hex) {
  const Tile tile = chart_->tile(hex);
  int& slot = store_->slots[static_cast<std::size_t>(tile)];
  if (!chart_->in_play(tile) || slot >= 0) return;
  slot = static_cast<int>(store_->ways.size());
  store_->ways.push_back({.hex = hex, .place = chart_->grid().axial(hex), .tile = tile});
  enqueue(slot);
}

void Flood::extend(int from, Direction direction, Tile to, int cost) {
  std::vector<Way>& ways = store_->ways;
  const Axial place = ways[from].place + chart_->grid().step(direction);
  const Axial out = place - ways.front().place;
  const int steps = ways[from].steps + 1;
  const std::int64_t spread = ways[from].spread + twice_dot(out, out);
  int& slot = store_->slots[static_cast<std::size_t>(to)];
  if (slot < 0) {
    slot = static_cast<int>(ways.size());
    ways.push_back({cost, steps, spread, chart_->grid().hex(place), place, to, from});
    enqueue(slot);
    return;
  }
  Way& way = ways[slot];
  const auto order = std::tie(cost, steps, spread) <=> std::tie(way.cost, way.steps, way.spread);
  if (std::is_eq(order) && ways[from] < ways[way.previous]) way.previous = from;
  if (std::is_gteq(order)) return;
  const bool queued = way.waiting && way.cost == cost;
  std::tie(way.cost, way.steps, way.spread, way.previous) = std::tie(cost, steps, spread, from);
  if (!queued) enqueue(slot);
}

void Flood::enqueue(int slot) {
  Way& way = store_->ways[slot];
  int level = way.cost;
  if (aim_) {
    const Axial apart = way.place - *aim_;
    level += (std::abs(apart.q) + std::abs(apart.r) + std::abs(apart.q + apart.r)) / 2;
  }
  if (level >= store_->levels) {
    store_->levels = level + 1;
    if (std::ssize(store_->queues) <= level) store_->queues.resize(level + 1);
  }
  way.waiting = true;
  store_->queues[level].push_back(slot);
}

std::optional<Route> Flood::route_to(Hex hex) const {
  const Way* way = find(hex);
  if (way == nullptr) return std::nullopt;
  Route route{std::vector<Hex>(way->steps + 1), way->cost};
  for (; way->previous >= 0; way = &ways()[way->previous]) route.path[way->steps] = way->hex;
  route.path.front() = way->hex;
  return route;
}

Reach Flood::reach() const {
  std::vector<int> slots(ways().size());
  std::iota(slots.begin(), slots.end(), 0);
  std::ranges::sort(slots, [this](int a, int b) { return ways()[a] < ways()[b]; });
  std::vector<int> positions(slots.size());
  Reach made;
  made.stops.reserve(slots.size());
  for (const int slot : slots) {
    const Way& way = ways()[slot];
    positions[slot] = static_cast<int>(made.stops.size());
    made.stops.push_back({way.hex, way.cost, way.previous >= 0 ? positions[way.previous] : -1});
  }
  return made;
}

}  // namespace setpiece::siege
