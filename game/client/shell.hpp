// What every screen shares, and how it asks the program for another.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "client/play/shelf.hpp"
#include "client/shortcuts.hpp"
#include "formats/settings.hpp"
#include "ui/sounds.hpp"
#include "ui/window.hpp"

namespace setpiece::client {

/// The dialog that lies over the screen.
enum class Page : std::uint8_t {
  None,
  Menu,
  Settings,
  Shortcuts,
  Load,
  Save,
  Briefing,
  Rulebook,
  Answers,
  Result,
  Bookmark,
  Branch
};

struct OpenFile {
  std::filesystem::path file;
};
struct OpenBranch {
  Match match;
  std::string news;  ///< That it is one, and where the original is.
};
struct OpenGuide {};
struct ToStartScreen {};
struct Quit {};
using Request = std::variant<Match, OpenFile, OpenBranch, OpenGuide, ToStartScreen, Quit>;

struct Message {
  std::string title;
  std::string words;
};

struct Shell {
  ui::Window& window;
  Shelf shelf;
  Settings settings;
  Page page = Page::None;
  std::optional<Message> message;  ///< It hides the page until it has been read.
  std::optional<Request> request;  ///< Carried out when the frame ends.
  ui::Speaker speaker{};

  [[nodiscard]] bool covered() const { return page != Page::None || message; }
  /// Whether that one of the command's keys was pressed in this frame. A press is taken only once.
  bool takes(const keys::Command& command, std::size_t at) {
    ui::Keyboard& keyboard = window.keyboard();
    return keyboard.take(command.keys.at(at)) ||
           (command.repeats && keyboard.take_repeat(command.keys.at(at)));
  }
  /// Which of them was, if any.
  std::optional<std::size_t> takes(const keys::Command& command) {
    for (std::size_t at = 0; at < command.keys.size(); ++at)
      if (takes(command, at)) return at;
    return std::nullopt;
  }
  // The same for the screen itself, whose keys do nothing under a dialog.
  bool pressed(const keys::Command& command, std::size_t at) { return !covered() && takes(command, at); }
  std::optional<std::size_t> pressed(const keys::Command& command) {
    return covered() ? std::nullopt : takes(command);
  }
};

}  // namespace setpiece::client
