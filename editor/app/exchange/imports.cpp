#include "editor/app/exchange/imports.hpp"

#include <fmt/format.h>

#include "editor/app/exchange/tiled_dialog.hpp"
#include "editor/app/exchange/working.hpp"
#include "editor/app/file_browser.hpp"
#include "editor/app/question.hpp"
#include "editor/document/merging.hpp"
#include "exchange/medium.hpp"
#include "exchange/spreadsheet/spreadsheet.hpp"
#include "formats/words.hpp"

namespace setpiece::editor {
namespace fs = std::filesystem;
namespace {

std::vector<std::string> extensions_of(std::initializer_list<Medium> media) {
  std::vector<std::string> all;
  for (const Ending& ending : endings)
    if (std::ranges::count(media, ending.medium) > 0) all.emplace_back(ending.extension);
  return all;
}

std::string merged_notice(const Merged& merged) {
  std::string words = fmt::format("Added {}", counted(merged.added, "counter"));
  if (merged.changed + merged.same > 0)
    words += fmt::format(", changed {}, and found {} the same", merged.changed, merged.same);
  return words + ".";
}

}  // namespace

std::vector<Command> Imports::commands() {
  const auto opening = [this](const fs::path& file) { take_tiled(file); };
  const auto surveying = [this](const fs::path& file) { take_ground(file); };
  const auto counting = [this](const fs::path& file) { take_counters(file); };
  const auto raising = [this](const geography::Relief& relief, const std::string&) { take_heights(relief); };
  return {{.label = "Import"},
          {"import-tiled", "A Tiled map…",
           [=, this] {
             browse("Import a Tiled map", extensions_of({Medium::Tiled}), "It becomes a new scenario.",
                    opening);
           },
           std::nullopt, "TMX"},
          {"import-ground", "Real ground…",
           [=, this] {
             browse("Import real ground", extensions_of({Medium::GeoJson}),
                    "GeoJSON in longitude and latitude. It becomes a new scenario.", surveying);
           },
           std::nullopt, "GeoJSON"},
          {"import-heights", "Heights…", [=, this] { find_relief(raising); }, std::nullopt,
           "ASCII grid, grey image"},
          {"import-counters", "Counters…",
           [=, this] {
             browse("Import counters", extensions_of({Medium::Spreadsheet}),
                    "A row for each counter, under a row of headings. Export a sheet to see the columns.",
                    counting);
           },
           std::nullopt, "CSV"}};
}

void Imports::browse_for_map() {
  browse("Import a map", extensions_of({Medium::Tiled, Medium::GeoJson}),
         "A hexagonal Tiled map, or GeoJSON in longitude and latitude.", [this](const fs::path& file) {
           if (!take_map(file)) take_tiled(file);
         });
}

bool Imports::take_map(const fs::path& file) {
  const std::optional<Medium> medium = medium_of(file);
  if (medium == Medium::Tiled) take_tiled(file);
  if (medium == Medium::GeoJson) take_ground(file);
  return medium == Medium::Tiled || medium == Medium::GeoJson;
}

void Imports::browse(std::string title, std::vector<std::string> extensions, std::string note,
                     const Take& take) {
  shell_->open<FileBrowser>(Workspace::FileRequest{std::move(title), std::move(extensions), take},
                            filing_->exchange_folder(), "", std::move(note));
}

void Imports::read(const fs::path& file, std::function<Action()> job) {
  filing_->note_exchange(file);
  shell_->open<Working>("Reading " + file.filename().string(), "That could not be imported", std::move(job));
}

const RuleSet& Imports::usual_rules() const {
  const Session* session = filing_->session();
  return session != nullptr ? session->document.rules() : *filing_->catalogue().front();
}

void Imports::begin(Document document) {
  document.mark_unsaved();
  filing_->leave([this, kept = std::make_shared<Document>(std::move(document))] {
    filing_->begin({std::move(*kept), Files()});
    filing_->session()->workspace.notice = "Imported. Save to keep it.";
  });
}

void Imports::take_tiled(const fs::path& file) {
  read(file, [this, file]() -> Action {
    Faults warnings;
    const tiled::Map map(file, warnings);
    return [this, map, warnings] {
      shell_->open<TiledDialog>(filing_->catalogue(), usual_rules(), map, warnings,
                                [this](Document made) { begin(std::move(made)); });
    };
  });
}

void Imports::take_ground(const fs::path& file) {
  read(file, [this, file]() -> Action {
    Faults warnings;
    const geography::Survey survey(file, warnings);
    return [this, survey, warnings] {
      shell_->open<GroundDialog>(
          filing_->catalogue(), usual_rules(), survey, warnings,
          [this](const auto& take) { shell_->later([this, take] { find_relief(take); }); },
          [this](Document made) { begin(std::move(made)); });
    };
  });
}

void Imports::find_relief(const std::function<void(geography::Relief, std::string)>& take) {
  browse("Import heights", {".asc", ".png", ".jpg", ".jpeg", ".pgm"},
         "An ESRI ASCII grid, or a grey image in which white is high.", [this, take](const fs::path& file) {
           read(file, [file, take]() -> Action {
             return [take, relief = geography::Relief(file), name = file.filename().string()] {
               take(relief, name);
             };
           });
         });
}

void Imports::take_heights(const geography::Relief& relief) {
  Session& session = *filing_->session();
  shell_->open<HeightsDialog>(session.document, relief, [&session](const Board& raised) {
    session.document.edit("Import heights", [&](Scenario& scenario) { scenario.board = raised; });
    session.turn_to(Tab::Map);
    session.workspace.notice = "The heights are imported.";
  });
}

void Imports::take_counters(const fs::path& file) {
  read(file, [this, file, rules = &usual_rules(), catalogue = &filing_->catalogue()]() -> Action {
    Faults warnings;
    CounterSheet sheet = spreadsheet::load(file, rules, *catalogue, warnings);
    if (sheet.title.empty()) sheet.title = file.stem().string();
    return [this, sheet, warnings] { offer_counters(sheet, warnings); };
  });
}

void Imports::offer_counters(const CounterSheet& sheet, const Faults& warnings) {
  Session& session = *filing_->session();
  const auto merging = [this, &session, sheet, warnings](Namesakes namesakes) -> Action {
    return [=, this, &session] {
      Merged merged;
      session.document.edit("Import counters",
                            [&](Scenario& scenario) { merged = merge_counters(scenario, sheet, namesakes); });
      session.turn_to(Tab::Counters);
      session.workspace.selected = merged.first;
      session.workspace.notice = merged_notice(merged);
      if (!warnings.all().empty()) shell_->tell("Imported, with warnings", BadInput(warnings.all()).what());
    };
  };
  const int known = count_namesakes(session.document.scenario(), sheet);
  if (known == 0) {
    merging(Namesakes::Replace)();
    return;
  }
  shell_->open<Question>("The scenario has some of these already",
                         fmt::format("Of the file's {}, {} the id of a counter in the scenario. Replacing "
                                     "takes every value from the file, and leaves the "
                                     "units where they stand. Undo takes it back.",
                                     counted(sheet.counters.size(), "counter"),
                                     known == 1 ? "one has" : fmt::format("{} have", known)),
                         std::vector<Answer>{{"replace", "Replace them", merging(Namesakes::Replace)},
                                             {"copy", "Add as copies", merging(Namesakes::Copy)},
                                             {"cancel", "Cancel"}});
}

}  // namespace setpiece::editor
