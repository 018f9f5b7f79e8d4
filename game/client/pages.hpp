// The dialogs that need no battle.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "client/shell.hpp"
#include "ui/panes.hpp"

namespace setpiece::client {

/// Closes the page on its cross or on Esc.
void close_if_dismissed(Shell& shell, const ui::Dialog& dialog);

/// The names and texts of those that are on.
void what_ifs_in_force(const Scenario& scenario);

void settings_controls(Settings& settings);
void settings_page(Shell& shell);

class LoadPage {
 public:
  explicit LoadPage(const Shelf& shelf) : games_(shelf.games()) {}
  void draw(Shell& shell);

 private:
  /// Returns whether the game was deleted.
  bool draw_game(Shell& shell, const SavedGame& game);

  std::vector<SavedGame> games_;
  std::filesystem::path doomed_;  ///< Its Delete has been clicked once.
  std::string path_;
};

}  // namespace setpiece::client
