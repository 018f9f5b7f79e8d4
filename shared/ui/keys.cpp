#include "ui/keys.hpp"

#include <array>

namespace setpiece::ui {

std::string Shortcut::name() const {
  static constexpr std::array names{"",          "Enter", "Esc", "Space", "Tab",  "Backspace", "Delete",
                                    "Left",      "Right", "Up",  "Down",  "Home", "End",       "Page Up",
                                    "Page Down", "+",     "-",   "F1",    "F5",   "Shift",     "Ctrl"};
  const auto code = static_cast<std::size_t>(key);
  return std::string(control ? "Ctrl+" : "") + (shift ? "Shift+" : "") +
         (code < names.size() ? std::string(names[code]) : std::string(1, static_cast<char>(code)));
}

void Keyboard::press(Key key) {
  // Many keyboards need Shift to type a plus or a digit.
  const bool shift_is_part = key == Key::Plus || (key >= ui::key('0') && key <= ui::key('9'));
  (held(key) ? repeated_ : pressed_) = Shortcut{key, held(Key::Control), held(Key::Shift) && !shift_is_part};
  held_.set(static_cast<std::size_t>(key));
}

bool Keyboard::take(Shortcut shortcut) {
  if (pressed_ != shortcut) return false;
  pressed_.reset();
  return true;
}

bool Keyboard::take_repeat(Shortcut shortcut) {
  if (repeated_ != shortcut) return false;
  repeated_.reset();
  return true;
}

}  // namespace setpiece::ui
