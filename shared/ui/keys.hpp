// The keyboard, for shortcuts. Older versions of ImGui know too few keys to serve.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>

namespace setpiece::ui {

/// Letters, digits, the comma and the full stop go by their character: see key().
enum class Key : std::uint8_t {
  Enter = 1,
  Escape,
  Space,
  Tab,
  Backspace,
  Delete,
  Left,
  Right,
  Up,
  Down,
  Home,
  End,
  PageUp,
  PageDown,
  Plus,
  Minus,
  F1,
  F5,
  Shift,
  Control,
};

/// The key of a capital letter or a digit.
constexpr Key key(char character) {
  return static_cast<Key>(character);
}

struct Shortcut {
  Key key{};
  bool control = false;
  bool shift = false;

  /// "Ctrl+Z"
  [[nodiscard]] std::string name() const;
  friend bool operator==(Shortcut, Shortcut) = default;
};

/// The keyboard as it stands in this frame.
class Keyboard {
 public:
  void press(Key key);
  void release(Key key) { held_.reset(static_cast<std::size_t>(key)); }
  void release_all() { held_.reset(); }
  void end_frame() { pressed_ = repeated_ = std::nullopt; }

  [[nodiscard]] bool held(Key key) const { return held_.test(static_cast<std::size_t>(key)); }
  /// Whether this was pressed in this frame. A press is taken only once, and holding a key does not repeat
  /// it.
  bool take(Shortcut shortcut);
  /// The same for the presses that a key makes by being held down.
  bool take_repeat(Shortcut shortcut);

 private:
  std::bitset<256> held_;
  std::optional<Shortcut> pressed_;
  std::optional<Shortcut> repeated_;
};

}  // namespace setpiece::ui
