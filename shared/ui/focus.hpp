// The keyboard's place among the controls, which a ring shows. ImGui's pointer goes with it, so that whatever
// it is on lights up and gives its tip. Which keys move it is the program's affair.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "hex/hex.hpp"

namespace setpiece::ui::focus {

enum class Role : std::uint8_t {
  Control,
  Field,    ///< Of text. Arriving there presses it.
  Page,     ///< A region with nothing but words, which the arrows scroll.
  Surface,  ///< It has its own uses for the arrows, and shows the place itself.
  Home,     ///< The surface that has the keyboard when nothing else does.
};

/// Nothing here has any effect in a frame that does not begin with this.
void begin_frame();
/// Draws the ring. Returns whether another frame is needed.
bool end_frame();

// For widgets, as they are drawn.
/// Makes part of ImGui's current window a stop for the ring. Returns whether it has been pressed.
bool stop(std::string_view name, Box box, Role role = Role::Control);
/// Whether that is what the last stop was.
bool is_last(Box box);
/// The last stop has the keyboard by other means, as a field that is being typed in does.
void adopt();
/// The next stop is the first.
void start_here();
/// All the stops so far lie under the current window, a dialog.
void cover();
/// The current window is a region, and is complete.
void end_region();
/// Where the pointer is to be, for the surface that has the keyboard.
void point_at(Point pixel);

/// Whether the keyboard has been steering since the mouse last moved.
bool shown();
/// Of the stop that has the keyboard.
std::optional<Role> role();
bool on(std::string_view name);
bool has_home();

// Moves. They go by the stops of the last frame.
/// `way` is 1 or -1.
void step(int way);
/// The same among the fields of text alone, and with no ring.
void step_field(int way);
/// To the first stop of the next or the previous pane or region.
void leap(int way);
/// To the nearest stop in this direction, along one axis.
void move(Point way);
void go_to(std::string_view name);
void press();
/// Goes home, or puts the ring away.
void leave();
/// Scrolls the ring's region, or else the largest, by this share of its height.
void scroll(double pages);

// For the bridge.
/// Nothing while the mouse has the pointer.
std::optional<Point> pointer();
/// The mouse has it again.
void yield();

}  // namespace setpiece::ui::focus
