#include "editor/app/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "editor/app/balance_marks.hpp"
#include "editor/app/file_browser.hpp"
#include "editor/app/question.hpp"
#include "editor/forms/episode_edits.hpp"
#include "editor/map/map_page.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"
#include "xml/text.hpp"

namespace setpiece::editor {

using namespace ui;

namespace {

Tab tab_of(Spot::Kind kind) {
  if (kind < Spot::Kind::Sheet) return Tab::Map;
  return kind < Spot::Kind::Heading ? Tab::Counters : Tab::Scenario;
}

std::string sharing_words(const SharedChange& change, std::string_view part) {
  if (change.others.empty()) {
    return fmt::format(
        "You have changed the {} in {}, which is outside this scenario's folder.\n\nThis scenario can have a "
        "copy of its own{}.",
        part, change.file.string(), is_shipped(change.file) ? "" : ", or saving can change that file");
  }
  std::vector<std::string> names;
  names.reserve(change.others.size());
  for (const auto& other : change.others) names.push_back(other.stem().string());
  return fmt::format(
      "You have changed the {} in {}, which is also used by: {}.\n\n{}", part,
      change.file.filename().string(), fmt::join(names, ", "),
      is_shipped(change.file)
          ? "Shipped files are never changed, so this scenario needs a copy of its own."
          : "This scenario can have a copy of its own, or saving can change the file for them all.");
}

}  // namespace

Session::Session(Shell& shell, Opened opened)
    : document(std::move(opened.document)),
      files(std::move(opened.files)),
      view(document.snapshot()),
      workspace{document, shell.window, view},
      checks(document.rules(), Window::wake),
      balance{balance::Inquiry(document.rules(), Window::wake)},
      shell_(&shell) {
  ask_about_sharing();  // Nothing has changed yet, so it only takes note.
}

std::string Session::title() const {
  const std::string_view title = text::trim(document.scenario().title);
  return std::string(title.empty() ? "Untitled" : title);
}

void Session::turn_to(Tab tab) {
  if (tab == tab_) return;
  if (document.in_stroke()) document.end_stroke();
  document.end_run();
  if (std::exchange(asked_from_, std::nullopt)) workspace.hex_request.reset();
  tab_ = tab;
  failure_.reset();
  workspace.notice.clear();
  shell_->window.redraw_in();
}

bool Session::refused_for_faults() {
  checks.submit(document.snapshot());
  checks.wait();
  const auto findings = checks.findings();
  if (std::ranges::count(*findings, Severity::Error, &Finding::severity) == 0) return false;
  checks_open = true;
  workspace.notice = "Mend the faults first. Click one to go to it.";
  return true;
}

void Session::undo() {
  const std::string step = document.undo_name();
  const std::shared_ptr<const Scenario> before = document.snapshot();
  document.undo();
  workspace.episode = forms::follow_episode(*before, document.scenario(), workspace.episode);
  workspace.notice = step.empty() ? "There is nothing to undo." : fmt::format("Undone: {}.", step);
}

void Session::redo() {
  const std::string step = document.redo_name();
  const std::shared_ptr<const Scenario> before = document.snapshot();
  document.redo();
  workspace.episode = forms::follow_episode(*before, document.scenario(), workspace.episode);
  workspace.notice = step.empty() ? "There is nothing to redo." : fmt::format("Redone: {}.", step);
}

void Session::show_page(Box area) {
  probe::fact("page", tab_names[static_cast<std::size_t>(tab_)]);
  workspace.prompt.clear();
  if (failure_) {
    show_failure(area);
    return;
  }
  const std::shared_ptr<const Scenario> before = document.snapshot();
  const std::string notice = workspace.notice;
  run_page(area);
  const bool edited = document.snapshot() != before;
  if (edited && workspace.notice == notice) workspace.notice.clear();
  if (edited) shell_->window.redraw_in();

  serve_jump();
  serve_hex_request();
  serve_file_request();
  // Not in mid-word or mid-stroke, where the question would swallow the rest.
  if (!shell_->covered() && !document.in_stroke() && !ImGui::IsAnyItemActive()) ask_about_sharing();
}

std::unique_ptr<Page> Session::make_page() {
  if (tab_ == Tab::Counters) return make_counters_page();
  if (tab_ == Tab::Scenario) return make_scenario_page();
  return make_map_page([this](ui::Overlay& overlay) {
    if (!balance.open || !balance.on_map) return;
    balance.inquiry.follow(document.snapshot());
    add_balance_marks(overlay, balance.inquiry, document.scenario().board.grid());
  });
}

void Session::run_page(Box area) {
  std::unique_ptr<Page>& page = pages_[static_cast<std::size_t>(tab_)];
  try {
    view.set_scenario(document.snapshot());
    if (!page) page = make_page();
    page->show(workspace, area);
  } catch (const BadInput& refusal) {
    workspace.notice = refusal.what();
  } catch (const std::exception& error) {
    failure_ = error.what();
    page.reset();
    workspace.hex_request.reset();
    workspace.file_request.reset();
    workspace.selected = {};
    if (document.in_stroke()) document.end_stroke();
    shell_->window.redraw_in();
  }
}

// In the page's place and not in a dialog, so that a page that fails in every frame cannot bar the way to
// Save.
void Session::show_failure(Box area) {
  const Pane pane("failure", area, palette::panel, {px(60), px(50)});
  probe::fact("stopped", *failure_);
  ui::text("This page has stopped", Font::Heading);
  ui::text(*failure_, Font::Body, palette::bad);
  gap(8);
  ui::text("Your work is safe. You can save it, undo the last step or turn to another page.");
  gap(12);
  if (button("try-again", "Try again", {.kind = ButtonStyle::Kind::Primary})) failure_.reset();
}

void Session::serve_jump() {
  const std::optional<Spot> spot = std::exchange(workspace.jump, std::nullopt);
  if (!spot || spot->kind == Spot::Kind::None) return;
  turn_to(tab_of(spot->kind));
  workspace.selected = *spot;
  const Grid& grid = document.scenario().board.grid();
  if (grid.contains(spot->hex)) view.centre_on(grid.centre(spot->hex));
  shell_->window.redraw_in();
}

void Session::serve_hex_request() {
  if (workspace.hex_request && tab_ != Tab::Map) {
    const Tab asker = tab_;
    turn_to(Tab::Map);
    asked_from_ = asker;
  } else if (!workspace.hex_request && asked_from_) {
    turn_to(*asked_from_);
  }
}

void Session::serve_file_request() {
  auto request = std::exchange(workspace.file_request, std::nullopt);
  if (!request) return;
  const Scenario& scenario = document.scenario();
  const bool homeless = needs_path(scenario);
  shell_->open<FileBrowser>(std::move(*request), homeless ? home_dir() : file_of(scenario).parent_path());
}

bool Session::ask_about_sharing(const Action& then) {
  if (document.snapshot() == looked_at_) return false;
  const std::optional<SharedChange> change = sharing_.look(document.scenario());
  if (!change) {
    looked_at_ = document.snapshot();
    return false;
  }
  const std::string_view part = change->sheet ? "counter sheet" : "board";
  std::vector<Answer> answers{{"own", "Make it this scenario's own", [this, change, then] {
                                 make_own(document, *change);
                                 shell_->later(then);
                               }}};
  if (!is_shipped(change->file)) {
    answers.push_back(
        {"share", change->others.empty() ? "Change that file" : "Change it for all", [this, change, then] {
           sharing_.allow(*change);
           shell_->later(then);
         }});
  }
  answers.push_back({"take-back", "Undo", [this] { undo(); }});
  const std::string title = change->others.empty() ? fmt::format("This {} is in another folder", part)
                                                   : fmt::format("Other scenarios share this {}", part);
  shell_->open<Question>(title, sharing_words(*change, part), std::move(answers));
  return true;
}

}  // namespace setpiece::editor
