// The keyboard's pointer on the map: a hex, and perhaps one counter of its stack.
#pragma once

#include <optional>
#include <vector>

#include "client/battle/desk.hpp"
#include "ui/focus.hpp"

namespace setpiece::client {

class HexCursor {
 public:
  explicit HexCursor(Desk& desk) : desk_(&desk) {}

  /// Whether it stands in for the pointer.
  [[nodiscard]] bool active() const;
  /// Takes the keys that move it; `lit` are the hexes to jump among. Returns whether it moved.
  bool take_keys(const Scene& scene, const std::vector<Hex>& lit);
  /// Makes the map a stop for the focus, in its pane. A cursor that is out of sight comes back, by choice to
  /// a lit hex.
  void keep(const Scene& scene, Box board, const std::vector<Hex>& lit, ui::focus::Role role);
  void go_to(Hex hex);
  void forget() { hex_ = nowhere; }
  /// Leaves the counter that it had singled out, for the hex.
  void close_fan() { unit_ = Handle::None; }

  [[nodiscard]] Hex hex() const { return hex_; }
  /// Whether it has singled out a counter, and so needs the stack spread out.
  [[nodiscard]] bool fanning() const { return unit_ != Handle::None; }
  [[nodiscard]] Point pixel(const Scene& scene) const;
  void draw() const;

 private:
  [[nodiscard]] const Grid& grid() const { return desk_->tabletop.scenario().board.grid(); }
  [[nodiscard]] bool in_sight() const;
  void seat(const std::vector<Hex>& lit);
  void step(Point way);
  void jump(const std::vector<Hex>& lit, bool forward);
  void next_counter(const Scene& scene);

  Desk* desk_;
  Hex hex_ = nowhere;
  Handle unit_ = Handle::None;
};

/// What is most worth jumping among at the table, in order: what can be picked or attacked, or else where the
/// selection can go, or else the stacks that can act.
std::vector<Hex> lit_hexes(const Desk& desk);

}  // namespace setpiece::client
