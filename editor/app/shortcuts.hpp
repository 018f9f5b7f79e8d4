#pragma once

#include "ui/keys.hpp"

namespace setpiece::editor::keys {

using ui::Key;
using ui::Shortcut;

inline constexpr Shortcut start_new{.key = ui::key('N'), .control = true};
inline constexpr Shortcut open{.key = ui::key('O'), .control = true};
inline constexpr Shortcut save{.key = ui::key('S'), .control = true};
inline constexpr Shortcut save_as{.key = ui::key('S'), .control = true, .shift = true};
inline constexpr Shortcut print{.key = ui::key('P'), .control = true};
inline constexpr Shortcut quit{.key = ui::key('Q'), .control = true};
inline constexpr Shortcut undo{.key = ui::key('Z'), .control = true};
inline constexpr Shortcut redo{.key = ui::key('Y'), .control = true};
inline constexpr Shortcut redo_too{.key = ui::key('Z'), .control = true, .shift = true};
inline constexpr Shortcut checks{.key = ui::key('K'), .control = true};
inline constexpr Shortcut play_test{Key::F5};
inline constexpr Shortcut balance{.key = ui::key('B'), .control = true};
inline constexpr Shortcut next_field{Key::Tab};
inline constexpr Shortcut previous_field{.key = Key::Tab, .shift = true};
inline constexpr Shortcut help{Key::F1};

/// Of the pages, from 0.
constexpr Shortcut page(std::size_t position) {
  return {.key = ui::key(static_cast<char>('1' + position)), .control = true};
}

}  // namespace setpiece::editor::keys
