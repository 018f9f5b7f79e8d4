#include "client/app.hpp"

#include <fmt/format.h>

#include <utility>

#include "client/play/annotated.hpp"
#include "client/shortcuts.hpp"
#include "client/shortcuts_page.hpp"
#include "client/steering.hpp"
#include "formats/places.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

/// The first game's autosave is known by its name, so a save need hold nothing of a guide.
constexpr std::string_view first_game_name = "Learning to play";

}  // namespace

App::App(Window& window, const Catalogue& catalogue, Shelf shelf, Plans plans)
    : catalogue_(&catalogue), shell_{window, std::move(shelf)}, plans_(std::move(plans)) {
  Faults faults;
  kept_settings_ = shell_.settings = Settings::load(Settings::usual_file(), faults);
  if (faults.has_errors())
    shell_.message = Message{"Some settings could not be read", BadInput(faults.all()).what()};
}

void App::play(Match match, const std::filesystem::path& file) {
  const std::filesystem::path home = rejoin_annotated_copy(shell_.shelf, match, file, *catalogue_);
  std::optional<Guide> guide = guide_to_resume(match, file);
  battle_ = std::make_unique<BattleScreen>(shell_, std::move(match), home);
  if (guide) battle_->teach(std::move(*guide));
  if (home != file)
    battle_->tell(fmt::format("Your bookmarks on this game are kept under Load as {}.",
                              text::quote(home.stem().string())));
  start_.reset();
  shell_.page = Page::None;
}

std::optional<Guide> App::guide_to_resume(const Match& match, const std::filesystem::path& file) const {
  if (!shell_.shelf.is_autosave(file) || !file.stem().string().starts_with(first_game_name))
    return std::nullopt;
  Faults warnings;
  Guide guide = Guide::load(Guide::first_game(), *catalogue_, warnings);
  const Scenario& taught = *guide.battle.scenario;
  const bool fits = match.seat(guide.side).player == human_player &&
                    match.scenario()->title == taught.title &&
                    match.scenario()->board.grid() == taught.board.grid();
  return fits ? std::optional(std::move(guide)) : std::nullopt;
}

void App::teach(Guide guide) {
  const Plans plans{guide.battle,
                    {.side = guide.side, .level = plans_.seating.level, .effort = plans_.seating.effort},
                    plans_.seed};
  play(plans.start(), {});
  if (same_file(guide.file, Guide::first_game())) battle_->call_autosave(std::string(first_game_name));
  battle_->teach(std::move(guide));
}

void App::show_start_screen() {
  battle_.reset();
  shell_.page = Page::None;
  start_.emplace(shell_, *catalogue_, plans_);
}

bool App::run() {
  if (!battle_) show_start_screen();
  Window& window = shell_.window;
  const Point opened = window.size();
  while (running_) {
    window.set_scale(shell_.settings.scale / 100.0);
    window.begin_frame();
    focus::begin_frame();
    steer_focus(shell_);
    draw();
    scroll_by_keys(shell_);
    if (focus::end_frame()) window.redraw_in();
    if (window.take_close_request() || shell_.takes(keys::quit)) shell_.request = Quit{};
    window.end_frame();
    keep_settings();
    if (auto request = std::exchange(shell_.request, std::nullopt)) answer(std::move(*request));
  }
  // A size that was only cut down to fit a small screen is not the player's choice.
  if (const Point size = window.size(); size != opened) {
    shell_.settings.width = static_cast<int>(size.x);
    shell_.settings.height = static_cast<int>(size.y);
    keep_settings();
  }
  return !lost_;
}

void App::draw() {
  if (!shell_.message && (shell_.page == Page::None || shell_.page == Page::Menu) && shell_.takes(keys::help))
    shell_.page = Page::Shortcuts;
  if (battle_)
    battle_->draw();
  else
    start_->draw();
  if (shell_.page != Page::Load) load_.reset();
  if (shell_.message)
    draw_message();
  else
    draw_page();
}

void App::draw_page() {
  switch (shell_.page) {
    case Page::None: break;
    case Page::Settings: settings_page(shell_); break;
    case Page::Shortcuts: shortcuts_page(shell_); break;
    case Page::Load:
      if (!load_) load_.emplace(shell_.shelf);
      load_->draw(shell_);
      break;
    default: battle_->draw_page();
  }
}

void App::draw_message() {
  const Message message = *shell_.message;
  probe::fact("message", message.title);
  probe::fact("message-words", message.words);
  const double height = measure(message.words, Font::Body, px(596)).y * 100 / px(100);
  const Dialog dialog("message", message.title, {640, 150 + height});
  {
    const Region region("words", dialog.above_foot());
    ui::text(message.words);
  }
  move_to(dialog.foot().min);

  const bool read =
      button("ok", held_ ? "Stay" : "OK", {.kind = ButtonStyle::Kind::Primary, .size = {px(120), 0}});
  if (read || dialog.dismissed() || shell_.takes(keys::confirm) || shell_.takes(keys::back)) {
    shell_.message.reset();
    held_.reset();
  }
  if (!held_) return;
  ImGui::SameLine();
  if (button("leave", "Leave without saving")) shell_.request = std::move(*held_);
}

void App::keep_settings() {
  if (std::exchange(kept_settings_, shell_.settings) == shell_.settings) return;
  try {
    shell_.settings.save(Settings::usual_file());
  } catch (const BadInput& bad) {
    shell_.message = Message{"The settings will not outlast this run", bad.what()};
  }
}

// Every request leaves the game in hand, so that is saved first. If it cannot be, only asking twice leaves
// it.
void App::answer(Request request) {
  const bool insisted = held_.has_value();
  if (insisted) shell_.message.reset();
  held_.reset();
  try {
    if (battle_) battle_->autosave();
  } catch (const BadInput& bad) {
    fmt::print(stderr, "{}\n", bad.what());
    if (!insisted) {
      shell_.message = Message{"This game could not be saved", bad.what()};
      held_ = std::move(request);
      return;
    }
    lost_ = true;
  }
  try {
    carry_out(std::move(request));
  } catch (const BadInput& bad) {
    shell_.message = Message{"That could not be opened", bad.what()};
  }
  shell_.window.redraw_in();
}

void App::carry_out(Request request) {
  if (auto* match = std::get_if<Match>(&request)) play(std::move(*match), {});
  if (auto* branch = std::get_if<OpenBranch>(&request)) {
    play(std::move(branch->match), {});
    battle_->tell(std::move(branch->news));
  }
  if (const auto* wanted = std::get_if<OpenFile>(&request)) open(find_battle(wanted->file.string()));
  if (Faults warnings; std::holds_alternative<OpenGuide>(request))
    teach(Guide::load(Guide::first_game(), *catalogue_, warnings));
  if (std::holds_alternative<ToStartScreen>(request)) show_start_screen();
  if (std::holds_alternative<Quit>(request)) running_ = false;
}

void App::open(const std::filesystem::path& file) {
  Faults warnings;
  auto opened = open_battle(file, *catalogue_, warnings);
  if (auto* match = std::get_if<Match>(&opened)) {
    play(std::move(*match), file);
  } else {
    plans_.battle = std::get<Battle>(std::move(opened));
    show_start_screen();
  }
  if (!warnings.all().empty())
    shell_.message = Message{"Opened, with warnings", BadInput(warnings.all()).what()};
}

}  // namespace setpiece::client
