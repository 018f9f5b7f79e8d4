// Bringing in maps, ground and counters. Nothing that is open changes until a file has been read whole.
#pragma once

#include <filesystem>
#include <vector>

#include "editor/app/exchange/ground_dialogs.hpp"
#include "editor/app/filing.hpp"
#include "editor/app/menu.hpp"
#include "exchange/spreadsheet/merging.hpp"

namespace setpiece::editor {

/// Call it between frames: see Shell::later.
class Imports {
 public:
  /// Both must outlive it.
  Imports(Shell& shell, Filing& filing) : shell_(&shell), filing_(&filing) {}

  /// For the File menu.
  [[nodiscard]] std::vector<Command> commands();
  /// Asks for a Tiled map or GeoJSON.
  void browse_for_map();
  /// Returns whether the file is a map that it imports.
  bool take_map(const std::filesystem::path& file);

 private:
  using Take = std::function<void(const std::filesystem::path&)>;

  void browse(std::string title, std::vector<std::string> extensions, std::string note, const Take& take);
  void read(const std::filesystem::path& file, std::function<Action()> job);
  void take_tiled(const std::filesystem::path& file);
  void take_ground(const std::filesystem::path& file);
  void take_heights(const geography::Relief& relief);
  void take_counters(const std::filesystem::path& file);
  void offer_counters(const spreadsheet::Update& update, const Faults& warnings);
  void find_relief(const std::function<void(geography::Relief, std::string)>& take);
  void begin(Document document);
  [[nodiscard]] const RuleSet& usual_rules() const;

  Shell* shell_;
  Filing* filing_;
};

}  // namespace setpiece::editor
