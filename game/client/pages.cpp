#include "client/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/shortcuts.hpp"
#include "formats/words.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"
#include "xml/text.hpp"

namespace setpiece::client {

using namespace ui;

void close_if_dismissed(Shell& shell, const Dialog& dialog) {
  if (dialog.dismissed() || shell.takes(keys::back)) shell.page = Page::None;
}

void what_ifs_in_force(const Scenario& scenario) {
  for (const WhatIf& what_if : scenario.what_ifs) {
    if (!what_if.on) continue;
    probe::fact("in-force:" + what_if.id, what_if.name);
    ui::text("What if: " + what_if.name, Font::Bold, palette::even);
    paragraphs(what_if.text);
  }
}

void settings_controls(Settings& settings) {
  caption("Speed of the computer's moves and of combat");
  std::vector<Segment> speeds;
  speeds.reserve(speed_names.size());
  for (const std::string_view name : speed_names)
    speeds.push_back({fmt::format("speed:{}", name), capitalised(name)});
  if (const auto picked = segments(speeds, static_cast<std::size_t>(settings.speed)))
    settings.speed = static_cast<Speed>(*picked);

  gap(8);
  caption("Answer routine choices for me, such as who takes a hit");
  const std::array<Segment, 3> routines{{{"routine:never", "Never"},
                                         {"routine:big-battles", "Where there are many"},
                                         {"routine:always", "Always"}}};
  if (const auto picked = segments(routines, static_cast<std::size_t>(settings.routine)))
    settings.routine = static_cast<Routine>(*picked);

  gap(8);
  toggle("sound", "Sounds of dice and fire", settings.sound);
  toggle("patterns", "Patterns as well as colours", settings.patterns,
         "Frames the counters, in white for one side and black for the other, and gives each lit or shaded "
         "area a pattern of its own.");
  gap(8);
  caption("Size of panels and text");
  static constexpr std::array scales{85, 100, 125, 150, 200};
  std::vector<Segment> sizes;
  sizes.reserve(scales.size());
  for (const int scale : scales) sizes.push_back({fmt::format("scale:{}", scale), fmt::format("{}%", scale)});
  if (const auto picked = segments(sizes, std::ranges::find(scales, settings.scale) - scales.begin()))
    settings.scale = scales[*picked];
  if (px(100) < settings.scale)
    ui::text(fmt::format("A window of this size has room for {}%.", px(100)), Font::Small, palette::even);
}

void settings_page(Shell& shell) {
  const Dialog dialog("settings", "Settings", {460, 400});
  close_if_dismissed(shell, dialog);
  const Region region("body", dialog.body());
  settings_controls(shell.settings);
}

void LoadPage::draw(Shell& shell) {
  const Dialog dialog("load", "Load a game", {640, 520});
  close_if_dismissed(shell, dialog);
  {
    const Region region("games", dialog.above_foot());
    if (games_.empty()) ui::text("There are no saved games yet.", Font::Body, palette::muted);
    bool deleted = false;
    for (const SavedGame& game : games_) deleted = draw_game(shell, game) || deleted;
    if (deleted) games_ = shell.shelf.games();
  }
  move_to(dialog.foot().min);
  text_field("path", path_, "Or the path of any save or scenario", dialog.foot().width() - px(98));
  ImGui::SameLine();
  const std::string path(text::trim(path_));
  const bool open = button("open", "Open", {.size = {px(90), 0}, .enabled = !path.empty()});
  if (open || (!path.empty() && shell.takes(keys::confirm))) shell.request = OpenFile{path};
}

bool LoadPage::draw_game(Shell& shell, const SavedGame& game) {
  const std::string id = (game.automatic ? "autosave:" : "game:") + game.name;
  const Touch row = touch(id, {room().x - px(98), px(48)});
  draw::fill(row.box, row.hovered ? palette::line : palette::raised, px(5));
  const Box line = box_at(row.box.min + Point{px(12), px(5)}, {row.box.width() - px(24), px(20)});
  draw::label(line, game.name, Font::Bold, palette::text);
  draw::label({line.min + Point{0, px(19)}, line.max + Point{0, px(19)}},
              game.automatic ? game.when + " · autosave" : game.when, Font::Small, palette::muted);
  if (row.clicked) shell.request = OpenFile{game.file};

  ImGui::SameLine();
  const bool asked = doomed_ == game.file;
  const ButtonStyle style{.kind = asked ? ButtonStyle::Kind::Primary : ButtonStyle::Kind::Quiet,
                          .size = {px(90), px(48)},
                          .small = true};
  if (!button("delete " + id, asked ? "For good?" : "Delete", style)) return false;
  doomed_ = game.file;
  if (!asked) return false;
  try {
    Shelf::remove(game.file);
  } catch (const BadInput& bad) {
    shell.message = Message{"The game was not deleted", bad.what()};
  }
  return true;
}

}  // namespace setpiece::client
