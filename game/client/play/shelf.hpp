// The player's saved games.
#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/match.hpp"

namespace setpiece::client {

struct SavedGame {
  std::filesystem::path file;
  std::string name;
  std::string when;  ///< "13 March 2026, 17:00"
  bool automatic = false;
  std::filesystem::file_time_type written;
};

/// Named games lie in saves/. Every unfinished game has a file of its own in autosaves/, so that starting
/// another loses nothing. Whatever writes or removes throws BadInput on failure.
class Shelf {
 public:
  explicit Shelf(std::filesystem::path folder, bool takes_autosaves = true)
      : folder_(std::move(folder)), takes_autosaves_(takes_autosaves) {}

  /// Newest first.
  [[nodiscard]] std::vector<SavedGame> games() const;
  [[nodiscard]] std::optional<SavedGame> newest_autosave() const;

  /// Throws BadInput if the name cannot be a file's.
  [[nodiscard]] std::filesystem::path file_for(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view name) const;
  void save(const Match& match, std::string_view name) const;
  static void remove(const std::filesystem::path& file);

  [[nodiscard]] bool takes_autosaves() const { return takes_autosaves_; }
  /// A name for an autosave that no file has.
  [[nodiscard]] std::filesystem::path new_autosave(std::string_view title) const;
  [[nodiscard]] bool is_autosave(const std::filesystem::path& file) const;
  /// The same among the named games.
  [[nodiscard]] std::filesystem::path new_save(std::string_view title) const;
  /// Whether it is a named game that no other will replace unasked.
  [[nodiscard]] bool is_lasting(const std::filesystem::path& file) const;
  /// A name in reports/ that no file has.
  [[nodiscard]] std::filesystem::path new_report(std::string_view title) const;

 private:
  std::filesystem::path folder_;
  bool takes_autosaves_;
};

/// Keeps one game's autosave.
class Autosave {
 public:
  /// A game that came from an autosave goes on in that file.
  Autosave(Shelf shelf, const Match& match, const std::filesystem::path& came_from);

  /// Its file is to have this name, and not the battle's title.
  void call(std::string name) { name_ = std::move(name); }
  /// Writes if a turn has begun, or the game has ended, since the last try. Throws BadInput.
  void each_turn(const Match& match);
  /// Writes if anything has happened since the last time. A finished game gives up its autosave, and is
  /// kept among the named games until the next one finishes; with bookmarks, for good. Throws BadInput.
  void now(const Match& match);
  /// Sees that the game lies, as it stands, in a file that no other game will replace, even if the shelf
  /// takes no autosaves. Returns the file. Throws BadInput.
  std::filesystem::path keep(const Match& match);

 private:
  [[nodiscard]] bool changed(const Match& match) const;
  void note_written(const Match& match);

  Shelf shelf_;
  std::filesystem::path file_;
  std::filesystem::path lasting_;  ///< Where the finished game is kept for good, if it is.
  std::vector<Bookmark> bookmarks_;
  std::string digest_;
  std::string name_;
  PerSide<std::vector<Order>> orders_;
  int turn_;
};

/// A title with nothing in it that a file's name cannot hold.
std::string file_safe(std::string_view title);

}  // namespace setpiece::client
