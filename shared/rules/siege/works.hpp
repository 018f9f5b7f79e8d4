// Strongpoints, trenches and assault bases, as they stand.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "hex/hex_map.hpp"
#include "scenario/side.hpp"

namespace setpiece::siege {

enum class WorkKind : std::uint8_t { Strongpoint, Trench, AssaultBase };

inline constexpr int deepest_trench = 3;
inline constexpr int worst_damage = 3;

struct Work {
  WorkKind kind{};
  Hex hex = nowhere;
  Side side{};
  int level = 0;         ///< Of a trench or an assault base.
  bool fresh = false;    ///< Dug in this turn.
  bool overrun = false;  ///< Taken in this impulse, and not yet turned to face its old owner.
  int damage = 0;
  bool mined = false;
  int mine_turns = 0;  ///< Until the mine is ready.

  [[nodiscard]] bool strongpoint() const { return kind == WorkKind::Strongpoint; }
  friend bool operator==(const Work&, const Work&) = default;
};

/// At most one a hex, in the order in which they were made. Copies share their index.
class Works {
 public:
  Works() = default;
  /// Of several in one hex, find() gives the first.
  explicit Works(std::vector<Work> all);

  /// Null if there is none. The pointer lasts until a work is added or removed.
  [[nodiscard]] const Work* find(Hex hex) const {
    const std::size_t* position = index_ ? index_->find(hex) : nullptr;
    return position != nullptr ? &all_[*position] : nullptr;
  }
  [[nodiscard]] Work* find(Hex hex) { return const_cast<Work*>(std::as_const(*this).find(hex)); }
  void add(const Work& work);
  void remove(Hex hex);

  [[nodiscard]] const std::vector<Work>& all() const { return all_; }
  // Anything but a work's hex may be changed through these.
  [[nodiscard]] auto begin() { return all_.begin(); }
  [[nodiscard]] auto end() { return all_.end(); }
  [[nodiscard]] auto begin() const { return all_.begin(); }
  [[nodiscard]] auto end() const { return all_.end(); }

  friend bool operator==(const Works& a, const Works& b) { return a.all_ == b.all_; }

 private:
  std::vector<Work> all_;
  std::shared_ptr<const HexMap<std::size_t>> index_;
};

}  // namespace setpiece::siege
