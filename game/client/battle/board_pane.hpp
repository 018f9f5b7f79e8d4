// The map and the minimap, and what the pointer or the cursor does on them.
#pragma once

#include <optional>
#include <vector>

#include "client/battle/desk.hpp"
#include "client/battle/drill_drag.hpp"
#include "client/battle/hex_cursor.hpp"

namespace setpiece::client {

/// Frames all of the front if it can be read at that size, and otherwise its busiest part.
void show_the_action(Desk& desk, const Scene& scene, Box box);

/// Its sliding counters and its bursts.
void add_playback(ui::Overlay& overlay, const Playback& playback, const Grid& grid);

class BoardPane {
 public:
  explicit BoardPane(Desk& desk) : desk_(&desk), drag_(desk), cursor_(desk) {}

  /// Before the panels, which have other uses for some of the same keys.
  void take_cursor_keys();

  void draw(Box box);
  /// Where one player was looking is no business of the next.
  void forget_view() {
    framed_ = false;
    cursor_.forget();
  }
  [[nodiscard]] bool framed() const { return framed_; }

 private:
  struct Press {
    int button = 0;
    Point last;
    bool on_minimap = false;
    bool dragging = false;
    bool drilling = false;  ///< The drag turns units, and not the map.
  };

  void take_keys(Box box);
  void take_pointer(bool hovered);
  void take_formation_key();
  void take_drill_keys();
  void follow_cursor();
  void draw_cursor(Box box);
  void draw_tip();
  void follow_press(Point pointer);
  void take_click(const Click& click);
  void hover(Point pointer);
  [[nodiscard]] bool rested(double seconds) const;
  [[nodiscard]] bool may_fan(Hex hex) const;
  /// How many counters in the hex a click could pick, in a phase of command dice.
  [[nodiscard]] int offered_in(Hex hex) const;
  [[nodiscard]] Click click_at(Point pointer) const;
  [[nodiscard]] ui::Overlay overlay() const;
  void draw_minimap(Box box);
  void report(Box box) const;

  Desk* desk_;
  DrillDrag drag_;
  HexCursor cursor_;
  int cursor_clicks_ = 0;
  bool framed_ = false;
  Box minimap_;
  std::vector<Box> controls_;
  std::optional<Press> press_;
  std::optional<Click> hover_;
  Hex fanned_ = nowhere;
  Hex rested_on_ = nowhere;
  double rested_since_ = 0;
  /// The pointer has not left the hex since a click, which asks for a clear view, or since a refused one.
  bool clicked_here_ = false;
  bool refused_here_ = false;
};

}  // namespace setpiece::client
