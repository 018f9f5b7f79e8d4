// Writing the open scenario, saved or not, as a picture, a kit, a Tiled map or a spreadsheet.
#pragma once

#include <filesystem>
#include <vector>

#include "editor/app/exchange/print_dialogs.hpp"
#include "editor/app/filing.hpp"
#include "editor/app/menu.hpp"

namespace setpiece::editor {

/// Call it between frames: see Shell::later.
class Exports {
 public:
  /// Both must outlive it.
  Exports(Shell& shell, Filing& filing) : shell_(&shell), filing_(&filing) {}

  /// For the File menu, while a scenario is open.
  [[nodiscard]] std::vector<Command> commands();
  void kit();

 private:
  struct Job {
    const Scenario& scenario;
    const RuleSet& rules;
    const std::filesystem::path& file;
    Faults& left_out;
  };
  /// It runs on another thread, and returns anything to add to the notice.
  using Writer = std::function<std::string(const Job&)>;

  void picture();
  void tiled_map();
  void counters();
  /// `ending` follows the scenario's name in the name that is offered.
  void browse(std::string title, const std::string& ending, std::string note,
              const std::function<void(const std::filesystem::path&)>& take);
  void write(const std::filesystem::path& file, const Writer& writer);

  Shell* shell_;
  Filing* filing_;
  PictureChoices picture_;
  print::KitOptions kit_;
};

}  // namespace setpiece::editor
