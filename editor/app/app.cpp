#include "editor/app/app.hpp"

#include <fmt/format.h>
#include <imgui_internal.h>

#include <algorithm>
#include <utility>

#include "editor/app/bars.hpp"
#include "editor/app/help.hpp"
#include "editor/app/shortcuts.hpp"
#include "editor/app/system/chooser.hpp"
#include "editor/document/recent.hpp"
#include "editor/forms/wording.hpp"
#include "formats/settings.hpp"
#include "ui/focus.hpp"
#include "ui/probe.hpp"

namespace setpiece::editor {

using namespace ui;
namespace fs = std::filesystem;

namespace {

constexpr std::string_view unexpected = "That could not be done";

}  // namespace

App::App(Window& window, const Catalogue& catalogue, std::optional<Opened> opened)
    : shell_{window}, filing_(shell_, catalogue), play_tests_(game_program(), Window::wake) {
  if (!opened) {
    welcome_.emplace(shell_, filing_);
    return;
  }
  filing_.begin(std::move(*opened));
  if (!shell_.covered()) filing_.offer_any_leftover();
}

void App::run() {
  try {
    while (running_) frame();
  } catch (...) {
    filing_.abandon();
    throw;
  }
}

void App::frame() {
  follow_settings();
  shell_.window.begin_frame();
  focus::begin_frame();
  if (!shell_.covered()) take_shortcuts();
  if (shell_.covered() || ImGui::GetIO().WantTextInput) {
    if (shell_.window.keyboard().take(keys::next_field)) focus::step_field(1);
    if (shell_.window.keyboard().take(keys::previous_field)) focus::step_field(-1);
  }
  show_screen();
  if (shell_.covered()) {
    // It may open another above itself.
    const std::size_t top = shell_.modals.size() - 1;
    if (!shell_.modals[top]->show(shell_)) {
      shell_.modals.erase(shell_.modals.begin() + static_cast<std::ptrdiff_t>(top));
      shell_.window.redraw_in();
    }
  }
  probe::fact("play-tests", std::to_string(play_tests_.running()));
  focus::end_frame();
  shell_.window.end_frame();
  after_frame();
}

// The size of panels and the patterns are the game's settings, which a play-test may change. Its faults are
// the game's to tell.
void App::follow_settings() {
  const fs::path file = Settings::usual_file();
  std::error_code missing;
  const fs::file_time_type written = fs::last_write_time(file, missing);
  if (std::exchange(settings_written_, written) == written) return;
  Faults faults;
  const auto settings = Settings::load(file, faults);
  shell_.window.set_scale(settings.scale / 100.0);
  patterns_ = settings.patterns;
}

void App::show_screen() {
  // Under a dialog the screen gets an idle keyboard, so that no page need know of dialogs.
  Keyboard& keyboard = shell_.window.keyboard();
  const std::optional<Keyboard> kept =
      shell_.covered() ? std::optional(std::exchange(keyboard, {})) : std::nullopt;
  if (Session* session = filing_.session())
    show_session(*session);
  else
    welcome_->show([this] { imports_.browse_for_map(); }, [this] { quit(); });
  if (kept) keyboard = *kept;
}

void App::show_session(Session& session) {
  const Point size = shell_.window.size();
  const double top = px(50);
  const double bottom = size.y - px(38);
  const bool weighing = session.balance.open && !session.checks_open;
  double foot = session.checks_open ? bottom - px(140) : bottom;
  if (weighing) foot -= px(BalancePanel::height);
  session.view.set_patterns(patterns_);
  session.show_page({{0, top}, {size.x, foot}});
  session.checks.submit(session.document.snapshot());
  const Box drawer{{0, foot}, {size.x, bottom}};
  if (weighing) {
    session.balance.inquiry.follow(session.document.snapshot());
    if (session.balance.show(session.workspace, drawer)) shell_.later([this] { run_balance(); });
  } else if (foot < bottom) {
    show_checks(session, drawer);
  }
  show_bottom_bar(session, {{0, bottom}, size});
  show_top_bar(shell_, session, {{}, {size.x, top}}, tester_,
               {.file_menu = [this](Point corner) { shell_.open<Menu>(corner, 340, file_menu()); },
                .side_menu = [this](Point corner) { shell_.open<Menu>(corner, 220, side_menu()); },
                .play_test = [this] { play_test(); },
                .balance = [this] { open_balance(); },
                .help = [this] { shell_.open<Help>(Help::Part::Tutorial); }});
}

void App::take_shortcuts() {
  Session* session = filing_.session();
  if (session != nullptr && session->document.in_stroke() && ImGui::IsAnyMouseDown()) return;
  const bool typing = ImGui::GetIO().WantTextInput;
  for (const Command& command : commands()) {
    // A field has an undo of its own.
    if (typing && (command.id == "undo" || command.id == "redo")) continue;
    if (!shell_.window.keyboard().take(*command.shortcut)) continue;
    // The field gives up the keyboard in this frame, and with it what was typed, before the command is run.
    if (typing) ImGui::ClearActiveID();
    shell_.later(command.action);
  }
}

void App::after_frame() {
  if (shell_.window.take_close_request()) {
    if (shell_.window.told_to_end()) {
      filing_.abandon();
      running_ = false;
      return;
    }
    // What the dialogs were asking no longer matters.
    shell_.modals.clear();
    shell_.later([this] { quit(); });
  }
  for (const Action& action : std::exchange(shell_.pending, {})) shell_.attempt(unexpected, action);
  if (const auto failure = play_tests_.collect()) shell_.tell("The play-test failed", *failure);
  filing_.keep_recovery_copy();

  const Session* session = filing_.session();
  if (session == nullptr) return;
  welcome_.reset();
  const std::string title =
      fmt::format("{}{} - Setpiece editor", session->document.modified() ? "*" : "", session->title());
  if (std::exchange(window_title_, title) != title) shell_.window.set_title(title);
}

std::vector<Command> App::commands() {
  std::vector<Command> all{{"new", "New…", [this] { filing_.start_new(); }, keys::start_new},
                           {"open", "Open…", [this] { filing_.browse(); }, keys::open},
                           {"quit", "Quit", [this] { quit(); }, keys::quit},
                           {"keys", "Keys", [this] { shell_.open<Help>(Help::Part::Keys); }, keys::help}};
  Session* session = filing_.session();
  if (session == nullptr) return all;
  all.insert(all.end(),
             {{"save", "Save", [this] { filing_.save(); }, keys::save},
              {"save-as", "Save as…", [this] { filing_.save_as(); }, keys::save_as},
              {"print", "Print", [this] { exports_.kit(); }, keys::print},
              {"undo", "Undo", [session] { session->undo(); }, keys::undo},
              {"redo", "Redo", [session] { session->redo(); }, keys::redo},
              {"redo", "Redo", [session] { session->redo(); }, keys::redo_too},
              {"checks", "Checks", [session] { session->checks_open = !session->checks_open; }, keys::checks},
              {"balance", "Balance", [this] { open_balance(); }, keys::balance},
              {"play-test", "Play-test", [this] { play_test(); }, keys::play_test}});
  for (std::size_t at = 0; at < tab_names.size(); ++at) {
    all.push_back({"page", std::string(tab_names[at]),
                   [session, at] { session->turn_to(static_cast<Tab>(at)); }, keys::page(at)});
  }
  return all;
}

std::vector<Command> App::file_menu() {
  const std::vector<Command> all = commands();
  const auto named = [&all](std::string_view id) { return *std::ranges::find(all, id, &Command::id); };
  std::vector<Command> menu{named("new"), named("open"), named("save"), named("save-as")};

  for (const std::vector<Command>& group : {imports_.commands(), exports_.commands()})
    menu.insert(menu.end(), group.begin(), group.end());

  const std::vector<Leftover> left = leftovers();
  if (!left.empty()) menu.push_back({.label = "Recovered work"});
  for (std::size_t at = 0; at < left.size(); ++at)
    menu.push_back(
        {fmt::format("recover:{}", at), left[at].title, [this, one = left[at]] { filing_.restore(one); }});

  const std::vector<fs::path> recent = recent_files();
  if (!recent.empty()) menu.push_back({.label = "Recent"});
  for (std::size_t at = 0; at < recent.size(); ++at) {
    const fs::path& file = recent[at];
    menu.push_back({fmt::format("recent:{}", at), file.stem().string(), [this, file] { filing_.open(file); },
                    std::nullopt, short_path(file.parent_path())});
  }
  menu.insert(menu.end(), {{}, named("quit")});
  return menu;
}

std::vector<Command> App::side_menu() {
  std::vector<Command> menu;
  for (const Side side : both_sides) {
    const std::string name = forms::side_name(filing_.session()->document.scenario(), side);
    menu.push_back({fmt::format("tester:{}", menu.size()), "Play-test as " + name, [this, side] {
                      tester_ = side;
                      play_test();
                    }});
  }
  return menu;
}

void App::play_test() {
  Session& session = *filing_.session();
  if (session.refused_for_faults()) return;
  shell_.attempt("The play-test could not start", [&] {
    const Scenario& scenario = session.document.scenario();
    play_tests_.start(scenario, tester_);
    session.workspace.notice = fmt::format("Play-tests open in a window of their own. Your side: {}.",
                                           forms::side_name(scenario, tester_));
  });
}

// Results that were put away come back without a new run, if they still hold.
void App::open_balance() {
  Session& session = *filing_.session();
  balance::Inquiry& inquiry = session.balance.inquiry;
  inquiry.follow(session.document.snapshot());
  const bool on_show = session.balance.open && !session.checks_open;
  const bool current = inquiry.results() != nullptr && !inquiry.out_of_date();
  if (current && (inquiry.running() || (!on_show && inquiry.results()->games > 0))) {
    session.balance.open = true;
    session.checks_open = false;
  } else {
    run_balance();
  }
}

void App::run_balance() {
  Session& session = *filing_.session();
  if (session.refused_for_faults()) return;
  session.balance.inquiry.start(session.document.snapshot());
  session.balance.open = true;
  session.checks_open = false;
  session.workspace.notice.clear();
}

void App::quit() {
  filing_.leave([this] { running_ = false; });
}

}  // namespace setpiece::editor
