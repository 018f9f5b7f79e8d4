#include "editor/app/exchange/exports.hpp"

#include <fmt/format.h>

#include "editor/app/exchange/working.hpp"
#include "editor/app/file_browser.hpp"
#include "editor/app/question.hpp"
#include "editor/app/shortcuts.hpp"
#include "editor/document/paths.hpp"
#include "editor/document/scene.hpp"
#include "exchange/spreadsheet/spreadsheet.hpp"
#include "exchange/tiled/tiled.hpp"
#include "formats/words.hpp"

namespace setpiece::editor {
namespace fs = std::filesystem;

std::vector<Command> Exports::commands() {
  return {{.label = "Export"},
          {"export-kit", "A print-and-play kit…", [this] { kit(); }, keys::print},
          {"export-picture", "A picture…", [this] { picture(); }, std::nullopt, "PNG, SVG, PDF"},
          {"export-tiled", "A Tiled map…", [this] { tiled_map(); }, std::nullopt, "TMX"},
          {"export-counters", "Counters…", [this] { counters(); }, std::nullopt, "CSV"}};
}

void Exports::kit() {
  Session& session = *filing_->session();
  if (session.refused_for_faults()) return;
  shell_->open<KitDialog>(session.document.snapshot(), kit_, [this] {
    browse("Export a print-and-play kit", "-kit.pdf", "", [this](const fs::path& file) {
      write(file, [options = kit_](const Job& job) {
        return ": " + counted(print::write_kit(job.scenario, job.rules, options, job.file), "page");
      });
    });
  });
}

void Exports::picture() {
  shell_->open<PictureDialog>(filing_->session()->document.snapshot(), picture_, [this] {
    static constexpr std::array extensions{".png", ".svg", ".pdf"};
    browse("Export a picture", extensions[static_cast<std::size_t>(picture_.format)], "",
           [this](const fs::path& file) {
             write(file, [choices = picture_](const Job& job) {
               paint::write_picture(job.scenario, design_scene(job.scenario, job.rules), choices.hex_size,
                                    choices.format, job.file);
               return "";
             });
           });
  });
}

void Exports::tiled_map() {
  browse("Export a Tiled map", ".tmx", "An image of its tiles is written beside it.",
         [this](const fs::path& file) {
           const Action go = [this, file] {
             write(file, [](const Job& job) {
               tiled::save(job.scenario, job.rules, job.file, job.left_out);
               return " and " + tiled::tileset_image(job.file).filename().string();
             });
           };
           // Whoever agreed to replace the map means its image too.
           const fs::path image = tiled::tileset_image(file);
           if (std::error_code unreadable; fs::exists(file, unreadable) || !fs::exists(image, unreadable)) {
             go();
             return;
           }
           shell_->open<Question>(
               "Replace this image?",
               fmt::format("The tiles go in {}, which is there already.", short_path(image)),
               std::vector<Answer>{{.id = "replace", .label = "Replace", .action = go, .drastic = true},
                                   {"cancel", "Cancel"}});
         });
}

void Exports::counters() {
  browse("Export the counters", "-counters.csv",
         "Change them in a spreadsheet, and import the file to bring the changes back.",
         [this](const fs::path& file) {
           write(file, [](const Job& job) {
             spreadsheet::save(job.scenario.sheets, job.rules.schema, job.file, job.left_out);
             return "";
           });
         });
}

void Exports::browse(std::string title, const std::string& ending, std::string note,
                     const std::function<void(const fs::path&)>& take) {
  const Scenario& scenario = filing_->session()->document.scenario();
  const fs::path own = file_of(scenario);
  const fs::path name = (own.empty() ? save_path(scenario) : own).stem().string() + ending;
  shell_->open<FileBrowser>(Workspace::FileRequest{std::move(title), {name.extension().string()}, take, true},
                            filing_->exchange_folder(), name.string(), std::move(note));
}

void Exports::write(const fs::path& file, const Writer& writer) {
  filing_->note_exchange(file);
  const Document& document = filing_->session()->document;
  shell_->open<Working>(
      "Writing " + file.filename().string(), "That could not be exported",
      [this, file, writer, scenario = document.snapshot(), rules = &document.rules()]() -> Action {
        Faults left_out;
        const std::string notice =
            fmt::format("Exported {}{}.", short_path(file), writer({*scenario, *rules, file, left_out}));
        return [this, notice, left_out] {
          filing_->session()->workspace.notice = notice;
          std::string words;
          for (const Fault& fault : left_out.all()) words += fmt::format("\n\n{}.", capitalised(fault.cause));
          if (!words.empty()) shell_->tell("Exported, but not everything", notice + words);
        };
      });
}

}  // namespace setpiece::editor
