#include "editor/app/filing.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <utility>

#include "editor/app/file_browser.hpp"
#include "editor/app/new_dialog.hpp"
#include "editor/app/question.hpp"
#include "editor/document/recent.hpp"
#include "formats/places.hpp"
#include "formats/words.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::editor {
namespace fs = std::filesystem;
namespace {

std::string lines(const std::vector<fs::path>& files) {
  std::string all;
  for (const fs::path& file : files) all += short_path(file) + "\n";
  return all;
}

std::string saved_notice(const fs::path& file, const std::vector<fs::path>& written) {
  std::string notice = "Saved " + short_path(file);
  for (const fs::path& other : written)
    if (!same_file(other, file)) notice += ", " + other.filename().string();
  return notice + ".";
}

std::string saving_note(const Scenario& scenario) {
  const bool shipped = !file_of(scenario).empty() && is_shipped(file_of(scenario));
  return shipped ? "A shipped scenario is never changed. A copy goes among your own scenarios, where the "
                   "game's start screen finds it."
                 : "The game's start screen lists whatever you save in Your scenarios.";
}

}  // namespace

void Filing::begin(Opened opened) {
  const std::vector<Fault> warnings = std::move(opened.warnings);
  session_ = std::make_unique<Session>(*shell_, std::move(opened));
  if (!warnings.empty()) shell_->tell("Opened, with warnings", BadInput(warnings).what());
  const fs::path file = file_of(session_->document.scenario());
  if (file.empty() || session_->document.modified()) return;
  note_recent(file);
  const std::vector<Leftover> left = leftovers();
  const auto own =
      std::ranges::find_if(left, [&](const Leftover& one) { return same_file(one.original, file); });
  if (own != left.end()) offer(*own);
}

void Filing::offer_any_leftover() {
  if (const std::vector<Leftover> left = leftovers(); !left.empty()) offer(left.front());
}

void Filing::offer(const Leftover& leftover) {
  shell_->open<Question>(
      "Unsaved work was recovered",
      fmt::format("The editor stopped with unsaved changes to “{}”. They were kept on {}.", leftover.title,
                  when_text(leftover.written)),
      std::vector<Answer>{{"recover", "Open the recovered work", [this, leftover] { restore(leftover); }},
                          {"discard", "Discard it", [leftover] { discard(leftover); }},
                          {"later", "Later"}});
}

void Filing::leave(const Action& then) {
  if (!session_ || !session_->document.modified()) {
    then();
    return;
  }
  shell_->open<Question>(
      "Save your changes?",
      fmt::format("“{}” has changes that will be lost unless you save them.", session_->title()),
      std::vector<Answer>{{"save", "Save", [this, then] { save(then); }},
                          {"discard", "Discard them", then},
                          {"cancel", "Cancel"}});
}

void Filing::start_new() {
  leave([this] {
    shell_->open<NewDialog>(*catalogue_, [this](Document document) {
      begin({std::move(document), Files()});
    });
  });
}

void Filing::browse() {
  leave([this] {
    fs::path folder = user_scenarios().empty() ? data_dir() / "maps" : user_data_dir() / "maps";
    if (const auto recent = recent_files(); !recent.empty()) folder = recent.front().parent_path();
    const auto take = [this](const fs::path& file) { load(file); };
    shell_->open<FileBrowser>(Workspace::FileRequest{"Open a scenario", {".xml"}, take}, folder);
  });
}

void Filing::open(const fs::path& file) {
  leave([this, file] { load(file); });
}

void Filing::load(const fs::path& file) {
  shell_->attempt("That could not be opened", [&] {
    try {
      begin(open_scenario(file, *catalogue_));
    } catch (const BadInput& refusal) {
      if (std::ranges::none_of(refusal.faults(), [](const Fault& fault) { return fault.origin.line > 0; }))
        throw;
      shell_->tell(
          "That could not be opened",
          fmt::format("Something in it would be lost. Mend it in a text editor, at the line given.\n\n{}",
                      refusal.what()));
    }
  });
}

void Filing::restore(const Leftover& leftover) {
  leave([this, leftover] {
    shell_->attempt("The work could not be recovered", [&] {
      begin(recover(leftover, *catalogue_));
      session_->workspace.notice = "Recovered. Save to keep it.";
      keep_recovery_copy();
      recovery_.flush();
      if (recovery_.failure().empty()) discard(leftover);
    });
  });
}

void Filing::save(const Action& then) {
  if (session_->ask_about_sharing([this, then] { save(then); })) return;
  const Scenario& scenario = session_->document.scenario();
  if (needs_path(scenario))
    save_as(then);
  else
    write_with_care(save_path(scenario), false, then);
}

void Filing::save_as(const Action& then) {
  if (session_->ask_about_sharing([this, then] { save_as(then); })) return;
  const Scenario& scenario = session_->document.scenario();
  const fs::path offered = save_path(scenario);
  std::error_code ignored;  // The browser then starts further up, and another folder can be chosen.
  fs::create_directories(user_data_dir() / "maps", ignored);
  const auto take = [this, then](const fs::path& file) { write_with_care(file, true, then); };
  shell_->open<FileBrowser>(Workspace::FileRequest{"Save the scenario", {".xml"}, take, true},
                            offered.parent_path(), offered.filename().string(), saving_note(scenario));
}

void Filing::write_with_care(const fs::path& file, bool may_replace, const Action& then) {
  std::vector<fs::path> at_risk = session_->files.at_risk(session_->document.scenario(), file);
  if (may_replace) std::erase_if(at_risk, [&](const fs::path& one) { return same_file(one, file); });
  if (at_risk.empty()) {
    write(file, then);
    return;
  }
  shell_->open<Question>(
      "Changed by something else",
      lines(at_risk) + "\nSaving would replace what has been written there since you opened the scenario.",
      std::vector<Answer>{{"elsewhere", "Save as…", [this, then] { save_as(then); }},
                          {"replace", "Replace", [this, file, then] { write(file, then); }},
                          {"cancel", "Cancel"}});
}

void Filing::write(const fs::path& file, const Action& then) {
  // Or a kill just after the save would leave a copy that is older than the file.
  recovery_.watch(session_->document, session_->files);
  recovery_.flush();
  try {
    const auto written = session_->files.save(session_->document, file, Overwrite::Yes);
    session_->workspace.notice = saved_notice(file, written);
  } catch (const std::exception& error) {
    shell_->open<Question>(
        "The scenario was not saved",
        fmt::format("{}\n\nYour work is still open, and nothing of it is lost.", error.what()),
        std::vector<Answer>{{"elsewhere", "Save as…", [this, then] { save_as(then); }},
                            {"cancel", "Cancel"}});
    return;
  }
  note_recent(file);
  shell_->later(then);
}

fs::path Filing::exchange_folder() const {
  if (!exchange_folder_.empty()) return exchange_folder_;
  std::error_code missing;
  // The folder that the game lists is out of most people's sight.
  fs::path own = session_ && !needs_path(session_->document.scenario())
                     ? file_of(session_->document.scenario()).parent_path()
                     : "";
  if (!own.empty() && !same_file(own, user_data_dir() / "maps")) return own;
  return fs::is_directory(home_dir() / "Documents", missing) ? home_dir() / "Documents" : home_dir();
}

void Filing::keep_recovery_copy() {
  if (!session_) return;
  recovery_.watch(session_->document, session_->files);
  const std::string failure = recovery_.failure();
  // Once, and not in mid-word or mid-stroke, where the dialog would swallow the rest.
  const bool busy = shell_->covered() || session_->document.in_stroke() || ImGui::IsAnyItemActive();
  if (failure.empty() || !session_->document.modified() || busy || std::exchange(told_of_failure_, true))
    return;
  shell_->tell("No recovery copy can be kept",
               failure + "\n\nSave often: if the editor is stopped, unsaved changes will be lost.");
}

void Filing::abandon() {
  keep_recovery_copy();
  recovery_.keep();
  recovery_.flush();
  if (const std::string failure = recovery_.failure(); !failure.empty())
    fmt::print(stderr, "The unsaved changes could not be kept. {}\n", failure);
}

}  // namespace setpiece::editor
