#include "editor/app/exchange/imports.hpp"

#include <fmt/format.h>

#include "editor/app/exchange/tiled_dialog.hpp"
#include "editor/app/exchange/working.hpp"
#include "editor/app/file_browser.hpp"
#include "editor/app/question.hpp"
#include "exchange/medium.hpp"
#include "exchange/spreadsheet/merging.hpp"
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
    const spreadsheet::Update update = spreadsheet::load_update(file, *rules, *catalogue, warnings);
    return [this, update, warnings] { offer_counters(update, warnings); };
  });
}

void Imports::offer_counters(const spreadsheet::Update& update, const Faults& warnings) {
  using spreadsheet::Namesakes;
  Session& session = *filing_->session();
  const auto merging = [this, &session, update, warnings](Namesakes namesakes) -> Action {
    return [=, this, &session] {
      spreadsheet::Merged merged;
      session.document.edit("Import counters", [&](Scenario& scenario) {
        merged = merge_counters(scenario, update, namesakes);
      });
      session.turn_to(Tab::Counters);
      if (merged.first)
        session.workspace.selected = {Spot::Kind::Counter, merged.first->index, merged.first->sheet};
      session.workspace.notice = merged.text();
      if (!warnings.all().empty()) shell_->tell("Imported, with warnings", in_plain_words(warnings.all()));
    };
  };
  const int known = spreadsheet::count_namesakes(session.document.scenario(), update.sheet);
  if (known == 0) {
    merging(Namesakes::Update)();
    return;
  }
  shell_->open<Question>(
      "The scenario has some of these already",
      fmt::format(
          "It already has {} of this file, going by their ids. Updating takes the values in the file's "
          "columns, keeps all the others, and leaves the units where they stand. Undo takes it back.",
          counted(known, "counter")),
      std::vector<Answer>{{"replace", "Update them", merging(Namesakes::Update)},
                          {"copy", "Add as copies", merging(Namesakes::Copy)},
                          {"cancel", "Cancel"}});
}

}  // namespace setpiece::editor
