// The program: one screen at a time, and the way from each to the next.
#pragma once

#include <memory>
#include <optional>

#include "client/battle/battle_screen.hpp"
#include "client/pages.hpp"
#include "client/start_screen.hpp"

namespace setpiece::client {

class App {
 public:
  /// The window and the catalogue must outlive it.
  App(ui::Window& window, const Catalogue& catalogue, Shelf shelf, Plans plans);

  /// Goes straight to a game. `file` is the save that it came from, if any. Throws BadInput.
  void play(Match match, const std::filesystem::path& file);
  /// Goes straight to a guided game, with the planned level and seed.
  void teach(Guide guide);
  /// Until the player quits. Returns false if a game was left that could not be saved.
  bool run();

 private:
  [[nodiscard]] std::optional<Guide> guide_to_resume(const Match& match,
                                                     const std::filesystem::path& file) const;
  void draw();
  void draw_page();
  void draw_message();
  void keep_settings();
  void answer(Request request);
  void carry_out(Request request);
  void open(const std::filesystem::path& file);
  void show_start_screen();

  const Catalogue* catalogue_;
  Shell shell_;
  Plans plans_;
  Settings kept_settings_;
  std::optional<StartScreen> start_;
  std::unique_ptr<BattleScreen> battle_;
  std::optional<LoadPage> load_;
  std::optional<Request>
      held_;  ///< It would lose a game that could not be saved, so the player is being asked.
  bool running_ = true;
  bool lost_ = false;
};

}  // namespace setpiece::client
