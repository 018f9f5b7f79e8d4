#include "rules/siege/flood.hpp"

#include <bit>
#include <ranges>
#include <tuple>

#include "rules/siege/spares.hpp"

namespace setpiece::siege {

Flood::Flood(const Chart& chart, std::span<const Hex> starts, int budget, Hex aim)
    : chart_(&chart), budget_(std::min(budget, barred - 1)) {
  thread_local Spares<Store> spares;
  store_ = spares.lend();
  if (store_->nodes.size() < chart.size()) store_->nodes.resize(chart.size());
  nodes_ = store_->nodes;
  for (const Queued& each : store_->queued) node(each.tile) = {};
  store_->queued.clear();
  store_->heads.clear();
  store_->merits.clear();
  if (aim != nowhere) aim_ = chart.grid().axial(aim);
  for (const Hex hex : starts)
    if (chart.in_play(chart.tile(hex))) enqueue(chart.tile(hex), 0);
}

void Flood::enqueue(Tile tile, int cost) {
  constexpr int levels_ahead = 32;
  node(tile).cost = cost;
  node(tile).entries = 0;
  int level = cost;
  if (aim_) {
    const Axial apart = chart_->place(tile) - *aim_;
    level += (std::abs(apart.q) + std::abs(apart.r) + std::abs(apart.q + apart.r)) / 2;
  }
  Store& store = *store_;
  if (level >= std::ssize(store.heads)) store.heads.resize(level + levels_ahead, -1);
  const Queued made{tile, std::exchange(store.heads[level], static_cast<int>(store.queued.size()))};
  store.queued.push_back(made);
}

Hex Flood::step_back(Hex hex) const {
  const auto entered = static_cast<Direction>(std::countr_zero(node(chart_->tile(hex)).entries));
  return chart_->grid().neighbour(hex, opposite(entered));
}

const Flood::Merit& Flood::merit(Tile tile) {
  std::vector<Tile>& unranked = store_->unranked;
  if (node(tile).merit < 0) unranked.push_back(tile);
  while (!unranked.empty()) {
    if (node(unranked.back()).merit >= 0)
      unranked.pop_back();
    else
      rank(unranked.back());
  }
  return store_->merits[node(tile).merit];
}

void Flood::rank(Tile tile) {
  std::vector<Merit>& merits = store_->merits;
  const auto key = [&](Tile from) {
    const Merit& its = merits[node(from).merit];
    return std::tuple(its.steps, its.spread, node(from).cost, chart_->hex(from));
  };
  bool known = true;
  Tile best = uncharted;
  for (const Direction direction : directions) {
    if ((node(tile).entries >> index(direction) & 1) == 0) continue;
    const Tile from = chart_->next(tile, opposite(direction));
    if (node(from).merit < 0) {
      known = false;
      store_->unranked.push_back(from);
    } else if (best == uncharted || key(from) < key(best)) {
      best = from;
    }
  }
  if (!known) return;
  Merit made;
  if (best != uncharted) {
    const Merit& so_far = merits[node(best).merit];
    const Axial out = chart_->place(tile) - chart_->place(store_->queued.front().tile);
    made = {so_far.steps + 1, so_far.spread + twice_dot(out, out), best};
  }
  node(tile).merit = static_cast<int>(merits.size());
  merits.push_back(made);
}

bool Flood::before(Tile a, Tile b) {
  if (node(a).cost != node(b).cost) return node(a).cost < node(b).cost;
  const auto key = [this](Tile tile) {
    const Merit& its = merit(tile);
    return std::tuple(its.steps, its.spread, chart_->hex(tile));
  };
  return key(a) < key(b);
}

Hex Flood::first_of(const std::vector<Hex>& hexes) {
  if (hexes.empty()) return nowhere;
  return std::ranges::min(hexes, [this](Hex a, Hex b) { return before(chart_->tile(a), chart_->tile(b)); });
}

std::optional<Route> Flood::route_to(Hex hex) {
  if (!reached(hex)) return std::nullopt;
  Tile tile = chart_->tile(hex);
  Route route{std::vector<Hex>(merit(tile).steps + 1), node(tile).cost};
  for (Hex& step : std::views::reverse(route.path)) {
    step = chart_->hex(tile);
    tile = merit(tile).previous;
  }
  return route;
}

Reach Flood::reach() {
  std::vector<Tile> tiles;
  tiles.reserve(store_->queued.size());
  for (const Queued& each : store_->queued) tiles.push_back(each.tile);
  std::ranges::sort(tiles, [this](Tile a, Tile b) { return before(a, b); });
  tiles.erase(std::unique(tiles.begin(), tiles.end()), tiles.end());
  HexMap<int> positions(tiles.size());
  Reach made;
  made.stops.reserve(tiles.size());
  for (const Tile tile : tiles) {
    const Tile previous = merit(tile).previous;
    positions[chart_->hex(tile)] = static_cast<int>(made.stops.size());
    made.stops.push_back(
        {chart_->hex(tile), node(tile).cost, previous != uncharted ? positions[chart_->hex(previous)] : -1});
  }
  return made;
}

}  // namespace setpiece::siege
