#include "rules/siege/spots.hpp"

#include "rules/siege/spares.hpp"

namespace setpiece::siege {
namespace {

void add(std::uint8_t& count, int more) {
  count = static_cast<std::uint8_t>(count + more);
}

Holding holding(const Work* work, Side side) {
  if (work == nullptr) return Holding::None;
  if (work->side == side) return work->strongpoint() ? Holding::OwnPost : Holding::OwnSap;
  return work->strongpoint() ? Holding::EnemyPost : Holding::EnemySap;
}

bool alike(const Work& a, const Work& b) {
  return a.hex == b.hex && a.kind == b.kind && a.side == b.side && a.fresh == b.fresh;
}

}  // namespace

std::shared_ptr<const Spots> Spots::of(const Position& at, Side side) {
  thread_local PerSide<Spares<Spots>> spares;
  std::shared_ptr<Spots> made = spares[side].lend();
  if (const std::shared_ptr<const Chart>& chart = at.setup.chart(); made->chart_ != chart) {
    made->chart_ = chart;
    made->spots_.assign(chart->size(), {});
    made->units_.assign(at.state.units.size(), {});
    made->works_.clear();
    made->revise();
  }
  made->read_units(at, side);
  made->read_works(at, side);
  return made;
}

void Spots::read_units(const Position& at, Side side) {
  // Units come before others go, so that hidden units which only change places make no new revision.
  std::size_t position = 0;
  for (const Unit& unit : at.state.units) {
    if (const Stand stand{unit.hex, unit.disorganised}; stand != units_[position]) {
      const bool own = at.setup.types[position].side == side;
      count(stand, own, 1);
      left_.emplace_back(std::exchange(units_[position], stand), own);
    }
    ++position;
  }
  for (const auto& [stand, own] : left_) count(stand, own, -1);
  left_.clear();
}

void Spots::read_works(const Position& at, Side side) {
  const std::vector<Work>& works = at.state.works.all();
  if (std::ranges::equal(works, works_, alike)) return;
  for (std::size_t i = 0; i < std::max(works.size(), works_.size()); ++i) {
    if (i < works.size() && i < works_.size() && alike(works[i], works_[i])) continue;
    if (i < works.size()) count(at, side, works[i], 1);
    if (i < works_.size()) count(at, side, works_[i], -1);
  }
  works_ = works;
  revise();
}

void Spots::count(Stand stand, bool own, int units) {
  const Tile tile = chart_->tile(stand.hex);
  if (!chart_->in_play(tile)) return;
  if (own) return add(change(tile).friends, units);
  const bool was_empty = change(tile).enemies == 0;
  add(change(tile).enemies, units);
  if (was_empty || change(tile).enemies == 0) revise();
  for (const Direction direction : directions) {
    Spot& next = change(chart_->next(tile, direction));
    add(next.enemies_beside, units);
    if (!stand.disorganised && (!chart_->river(tile, direction) || chart_->bridged(tile, direction)))
      add(next.zones, units);
  }
}

void Spots::count(const Position& at, Side side, const Work& work, int works) {
  const Tile tile = chart_->tile(work.hex);
  if (!chart_->in_play(tile)) return;
  const Work* standing = at.work(work.hex);
  change(tile).work = holding(standing, side);
  change(tile).fresh = standing != nullptr && standing->fresh;
  if (!at.campaign() || side != at.setup.besieger || holding(&work, side) != Holding::EnemyPost) return;
  for (const Hex hex : at.grid().within(work.hex, 2))
    if (const Tile near = chart_->tile(hex); near != uncharted) add(change(near).posts_near, works);
}

void Spots::revise() {
  thread_local std::uint64_t latest = 0;
  revision_ = ++latest;
}

}  // namespace setpiece::siege
