// The program: the frame round the pages, its keys and menus, and the way out.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "editor/app/exchange/exports.hpp"
#include "editor/app/exchange/imports.hpp"
#include "editor/app/filing.hpp"
#include "editor/app/menu.hpp"
#include "editor/app/system/play_tests.hpp"
#include "editor/app/welcome.hpp"

namespace setpiece::editor {

class App {
 public:
  /// The window and the catalogue must outlive it. With nothing opened it shows the welcome screen.
  App(ui::Window& window, const Catalogue& catalogue, std::optional<Opened> opened);
  /// Begins to import a Tiled map or GeoJSON.
  void import_map(const std::filesystem::path& file) { imports_.take_map(file); }
  /// Until the user quits. If it throws, unsaved work is left for the next run to offer.
  void run();

 private:
  void frame();
  void follow_settings();
  void show_screen();
  void show_session(Session& session);
  void take_shortcuts();
  void after_frame();

  [[nodiscard]] std::vector<Command> commands();
  [[nodiscard]] std::vector<Command> file_menu();
  [[nodiscard]] std::vector<Command> side_menu();
  void play_test();
  void open_balance();
  void run_balance();
  void quit();

  Shell shell_;
  Filing filing_;
  Imports imports_{shell_, filing_};
  Exports exports_{shell_, filing_};
  std::optional<Welcome> welcome_;
  PlayTests play_tests_;
  Side tester_ = Side::First;
  std::string window_title_;
  std::optional<std::filesystem::file_time_type> settings_written_;
  bool patterns_ = false;
  bool running_ = true;
};

}  // namespace setpiece::editor
