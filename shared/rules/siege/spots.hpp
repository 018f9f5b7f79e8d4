// Who and what is in and round each hex, as one side finds it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "rules/siege/chart.hpp"
#include "rules/siege/position.hpp"

namespace setpiece::siege {

/// A sap is a trench or an assault base.
enum class Holding : std::uint8_t { None, OwnPost, OwnSap, EnemyPost, EnemySap };

struct alignas(8) Spot {
  std::uint8_t friends = 0;
  std::uint8_t enemies = 0;
  std::uint8_t enemies_beside = 0;
  std::uint8_t zones = 0;       ///< Of those beside it, how many reach into it. Rule 4.4.
  std::uint8_t posts_near = 0;  ///< See Front::posts_near.
  Holding work = Holding::None;
  bool fresh = false;  ///< The work was dug in this turn.

  [[nodiscard]] bool own_work() const { return work == Holding::OwnPost || work == Holding::OwnSap; }
  [[nodiscard]] bool enemy_work() const { return work == Holding::EnemyPost || work == Holding::EnemySap; }
  [[nodiscard]] bool post() const { return work == Holding::OwnPost || work == Holding::EnemyPost; }
};

/// One position is much like the last, so a thread keeps its spots and changes only those that differ.
class Spots {
 public:
  /// They stay as they are for as long as they are held.
  static std::shared_ptr<const Spots> of(const Position& at, Side side);

  [[nodiscard]] const Chart& chart() const { return *chart_; }
  [[nodiscard]] const std::vector<Spot>& by_tile() const { return spots_; }
  /// On one thread, spots of the same revision have the same ground, works and hexes with an enemy in them.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

 private:
  struct Stand {
    Hex hex = nowhere;
    bool disorganised = false;
    friend bool operator==(const Stand&, const Stand&) = default;
  };

  Spot& change(Tile tile) { return spots_[static_cast<std::size_t>(tile)]; }
  void read_units(const Position& at, Side side);
  void read_works(const Position& at, Side side);
  void count(Stand stand, bool own, int units);
  void count(const Position& at, Side side, const Work& work, int works);
  void revise();

  std::shared_ptr<const Chart> chart_;
  std::vector<Spot> spots_;
  std::uint64_t revision_ = 0;
  // As they have been counted.
  std::vector<Stand> units_;
  std::vector<Work> works_;
  std::vector<std::pair<Stand, bool>> left_;
};

}  // namespace setpiece::siege
