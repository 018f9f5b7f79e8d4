// Every key of the game. A screen can ask only about a Command, and making one puts it in the list that F1
// shows, in this order.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hex/hex.hpp"
#include "ui/keys.hpp"

namespace setpiece::client::keys {

using ui::Key;
using ui::Shortcut;

enum class Topic : std::uint8_t { Controls, Map, Play, Orders, Drill, Replay, Pages };

class Command {
 public:
  enum class Held : std::uint8_t { Once, Repeats };

  /// `label` stands for the keys in the list, where they are too many to spell out.
  Command(Topic about, std::vector<Shortcut> all, std::string_view effect, Held held = Held::Once,
          std::string_view label = {});
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;

  [[nodiscard]] std::string name(std::size_t at = 0) const { return keys.at(at).name(); }
  /// Of all its keys.
  [[nodiscard]] std::string names() const;

  Topic topic;
  std::vector<Shortcut> keys;
  std::string_view does;
  bool repeats;

 private:
  std::string_view label_;
};

const std::vector<const Command*>& all();

constexpr Shortcut plain(char letter) {
  return {ui::key(letter)};
}
constexpr Shortcut shift(Key key) {
  return {.key = key, .shift = true};
}
constexpr Shortcut shift(char letter) {
  return shift(ui::key(letter));
}
constexpr Shortcut ctrl(Key key) {
  return {.key = key, .control = true};
}
constexpr Shortcut ctrl(char letter) {
  return ctrl(ui::key(letter));
}
/// From one digit to another.
std::vector<Shortcut> digits(char first, char last, bool control = false);
/// Left, right, up and down.
std::vector<Shortcut> arrow_keys(bool shifted = false);
inline constexpr std::array<Point, 4> arrow_ways{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

inline constexpr auto repeats = Command::Held::Repeats;
inline constexpr auto once = Command::Held::Once;

// clang-format off
inline const Command next_control{Topic::Controls, {{Key::Tab}, shift(Key::Tab)},
    "The next control, or the one before; its tip shows", repeats};
inline const Command next_pane{Topic::Controls, {ctrl(Key::Tab), {Key::Tab, true, true}},
    "The next part of the window, or the one before"};
inline const Command near_control{Topic::Controls, arrow_keys(),
    "The control that lies that way; scroll a page of words", repeats, "Arrows"};
inline const Command press{Topic::Controls, {{Key::Space}, {Key::Enter}, shift(Key::Space)},
    "Click the control in the ring, or Shift+click it"};
inline const Command scroll{Topic::Controls, {{Key::PageUp}, {Key::PageDown}}, "Scroll", repeats};
inline const Command back{Topic::Controls, {{Key::Escape}}, "Back to the map; close, deselect or go back"};

inline const Command cursor{Topic::Map, arrow_keys(), "Move the cursor, which reads like the pointer", repeats, "Arrows"};
inline const Command jump{Topic::Map, {plain('.'), plain(',')},
    "The next target, lit counter or lit hex, or the one before", repeats, "Full stop, comma"};
inline const Command next_counter{Topic::Map, {plain('U')}, "The next counter of the stack under the cursor"};
inline const Command click{Topic::Map, {{Key::Space}, shift(Key::Space), ctrl(Key::Space)},
    "Click at the cursor, Shift+click or Ctrl+click"};
inline const Command pan{Topic::Map, arrow_keys(true), "Move the map", once, "Shift+arrows"};
inline const Command zoom{Topic::Map, {{Key::Plus}, {Key::Minus}}, "Zoom in, or out", repeats};
inline const Command action{Topic::Map, {{Key::Home}}, "Show the action"};
inline const Command sight{Topic::Map, {plain('V')}, "Measure the distance and the line of sight"};
inline const Command overlay{Topic::Map, digits('1', '9'), "An overlay", once, "1 to 9"};
inline const Command overlay_beside_dice{Topic::Map, digits('1', '9', true),
    "An overlay, where there are command dice", once, "Ctrl+1 to 9"};
inline const Command history{Topic::Map, {plain('Y')}, "Where the troops really were"};

inline const Command confirm{Topic::Play, {{Key::Enter}}, "Go ahead with what is set up"};
// Far from Enter, so that hurrying through a combat cannot end the phase as well.
inline const Command dare{Topic::Play, {plain('A')}, "Attack against the odds"};
inline const Command pass{Topic::Play, {plain('E')}, "End the phase, or decline"};
inline const Command pass_all{Topic::Play, {shift('E')}, "End all your phases"};
inline const Command next{Topic::Play, {plain('N')}, "The next unit or target"};
inline const Command undo{Topic::Play, {ctrl('Z')}, "Undo"};
inline const Command redo{Topic::Play, {ctrl('Y')}, "Redo"};
inline const Command advice{Topic::Play, {plain('I')}, "Advise me; again, answer now or dismiss"};
inline const Command skip{Topic::Play, {{Key::Space}}, "While others play, skip to your decision or the next turn"};
inline const Command move_now{Topic::Play, {plain('N')}, "Make a thinking computer move now"};
inline const Command pause{Topic::Play, {plain('P')}, "Pause, when watching; take over after End all phases"};
inline const Command lift{Topic::Play, {plain('L')}, "Lift the curtain between two players"};
inline const Command peek{Topic::Play, {plain('L')}, "Look at the map, while choosing a force"};
inline const Command command_die{Topic::Play, digits('1', '6'), "Pick up a command die of that face", once, "1 to 6"};
inline const Command own_die{Topic::Play, digits('0', '9'), "Type what your own die shows", once, "Digits"};
inline const Command take_back{Topic::Play, {{Key::Backspace}}, "Take back a typed die"};

inline const Command forces{Topic::Orders, {plain('O')}, "The order of battle"};
inline const Command formation{Topic::Orders, {plain('F')}, "Select the counter's whole formation"};
inline const Command carry_out{Topic::Orders, {plain('C')}, "Carry out standing orders now"};
inline const Command cancel{Topic::Orders, {plain('X')}, "Cancel the selection's standing orders"};
inline const Command answers{Topic::Orders, {plain('S')}, "Standing answers, where the rules have them"};
inline const Command orders{Topic::Orders, {plain('D')}, "The arrows of orders"};

inline const Command turn{Topic::Drill, {plain('Q'), plain('W')},
    "Turn left or right; with the cursor on a lit hex, after moving there"};
/// In the order of Shape.
inline const Command shapes{Topic::Drill, {shift('L'), shift('C'), shift('S'), shift('M'), shift('G')},
    "Form line, column, square or for the march; limber guns", once, "Shift+L, C, S, M, G"};
inline const Command arcs{Topic::Drill, {plain('T')}, "Arcs of fire"};

inline const Command replay{Topic::Replay, {plain('J')}, "Open or leave the replay"};
inline const Command by_step{Topic::Replay, {{Key::Left}, {Key::Right}}, "Back or on by a step", repeats};
inline const Command by_combat{Topic::Replay, {shift(Key::Left), shift(Key::Right)}, "By a combat"};
inline const Command by_turn{Topic::Replay, {{Key::PageUp}, {Key::PageDown}}, "By a turn"};
inline const Command to_end{Topic::Replay, {{Key::End}}, "To the end"};
inline const Command play{Topic::Replay, {{Key::Space}, plain('P')}, "Play or pause"};
inline const Command to_map{Topic::Replay, {{Key::Up}, {Key::Down}}, "Put the cursor on the map, until Esc"};
inline const Command view{Topic::Replay, {plain('V')}, "Change the view"};
inline const Command plans{Topic::Replay, {plain('I')}, "What the computer meant to do"};
inline const Command bookmark{Topic::Replay, {plain('K')}, "Bookmark this moment"};
inline const Command take_command{Topic::Replay, {plain('C')}, "Take command from here"};

inline const Command menu{Topic::Pages, {plain('M')}, "The menu and the settings"};
inline const Command briefing{Topic::Pages, {plain('B')}, "The briefing"};
inline const Command rulebook{Topic::Pages, {plain('R')}, "The rulebook"};
inline const Command log{Topic::Pages, {plain('H')}, "The log at full height"};
inline const Command guide{Topic::Pages, {plain('G')}, "Turn the card, in a guided game"};
inline const Command save{Topic::Pages, {ctrl('S')}, "Save"};
inline const Command load{Topic::Pages, {ctrl('O')}, "Load"};
inline const Command help{Topic::Pages, {{Key::F1}}, "This list"};
inline const Command quit{Topic::Pages, {ctrl('Q')}, "Quit; the game is saved for you"};
// clang-format on

}  // namespace setpiece::client::keys
