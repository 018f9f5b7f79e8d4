#include "client/battle/forces_panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "client/battle/tips.hpp"
#include "client/play/shares.hpp"
#include "client/shortcuts.hpp"
#include "formats/scene_words.hpp"
#include "formats/words.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

using Whereabouts = Roster::Whereabouts;

void draw_chit(Box cell, std::string_view letter, Colour colour) {
  const Box chit = inset({cell.centre(), cell.centre()}, -px(8));
  const bool pale = colour.red + 2 * colour.green + colour.blue > 540;
  draw::fill(chit, colour, px(8));
  draw::label(inset(chit, -px(2)), letter, Font::Tiny, pale ? palette::bar : rgb(0xffffff),
              draw::Align::Centre);
}

void draw_caret(Box cell, bool open, Colour colour) {
  const Point middle = cell.centre();
  const double arm = px(4);
  const std::array<Point, 3> corners =
      open ? std::array<Point, 3>{{{-arm, -arm / 2}, {arm, -arm / 2}, {0, arm}}}
           : std::array<Point, 3>{{{-arm / 2, -arm}, {arm, 0}, {-arm / 2, arm}}};
  ImGui::GetWindowDrawList()->AddTriangleFilled(vec(middle + corners[0]), vec(middle + corners[1]),
                                                vec(middle + corners[2]), ink(colour));
}

Colour strength_colour(int steps, int full) {
  if (2 * steps <= full) return palette::bad;
  return steps < full ? palette::even : palette::muted;
}

void draw_figure(Strip& strip, const std::string& words, Colour colour) {
  draw::label(strip.right(measure(words, Font::Tiny).x + px(6)), words, Font::Tiny, colour,
              draw::Align::Right);
}

/// A leader has no steps, and so no figure.
void draw_strength(Strip& strip, int steps, int full) {
  if (full > 0) draw_figure(strip, fmt::format("{}/{}", steps, full), strength_colour(steps, full));
}

std::string absence(const Roster::Unit& unit) {
  if (unit.whereabouts == Whereabouts::Lost) return "lost";
  if (unit.whereabouts == Whereabouts::Gone) return "gone";
  return unit.arrives > 0 ? fmt::format("turn {}", unit.arrives) : "to come";
}

/// The unit on the map that is nearest to all the others.
Hex heart_of(const Roster::Formation& formation, const Grid& grid) {
  std::pair best{unlimited, nowhere};
  for (const Roster::Unit& unit : formation.units) {
    if (unit.hex == nowhere) continue;
    int sum = 0;
    for (const Roster::Unit& other : formation.units)
      sum += other.hex == nowhere ? 0 : grid.distance(unit.hex, other.hex);
    best = std::min(best, {sum, unit.hex});
  }
  return best.second;
}

std::string formation_tip(const Roster::Formation& formation, std::string_view step) {
  std::string words = formation.name;
  for (const auto& [whereabouts, name] : {std::pair{Whereabouts::Present, "in the battle"},
                                          {Whereabouts::Coming, "still to come"},
                                          {Whereabouts::Lost, "lost"},
                                          {Whereabouts::Gone, "gone"}}) {
    if (const int count = formation.count(whereabouts); count > 0)
      words += fmt::format("\n{} {}", counted(count, "unit"), name);
  }
  if (formation.full_steps() > 0)
    words += fmt::format("\n{} of {}", formation.steps(), counted(formation.full_steps(), step));
  return words;
}

void draw_row_face(const Touch& row, bool held) {
  if (held || row.hovered)
    draw::fill(row.box,
               mix(held ? palette::lit : palette::raised, palette::text, held && row.hovered ? 0.1 : 0),
               px(4));
}

}  // namespace

void ForcesPanel::draw(Box box) {
  Desk& desk = *desk_;
  const Tabletop& tabletop = desk.tabletop;
  const Side side = tabletop.commander().value_or(tabletop.scene().situation.active);
  if (std::exchange(stop_, tabletop.stop()) != tabletop.stop()) roster_ = Roster(tabletop, side);

  const Pane pane("forces", box, palette::panel);
  Strip head{box_at(box.min + Point{px(12), px(6)}, {box.width() - px(18), px(26)})};
  move_to(head.right(px(62)).min);
  const std::string hint = keys::forces.name();
  if (button("hide-forces", "Hide",
             {.kind = ButtonStyle::Kind::Quiet, .size = {px(62), 0}, .small = true, .hint = hint}))
    desk.forces_open = false;
  move_to(head.free.min - Point{px(6), 0});
  const Touch army = touch("army", head.free.max - head.free.min);
  draw_row_face(army, false);
  draw::label(head.free, desk.army(side).name, Font::Bold, palette::text);
  tip("Click here to select the whole army, or a formation below. Shift+click adds another.");
  if (army.clicked) pick({desk.army(side).name, roster_.commandable()}, nowhere);

  const bool commands = tabletop.commander() && std::ranges::count(tabletop.stances(), Stance::Free) > 0;
  const double foot = box.max.y - px(commands ? 38 : 4);
  {
    const Region region("formations", {box.min + Point{px(4), px(36)}, {box.max.x - px(13), foot}});
    const Spacing spacing({0, 0});
    for (std::size_t at = 0; at < roster_.formations.size(); ++at) draw_formation(roster_.formations[at], at);
  }
  if (commands) draw_foot({{box.min.x + px(8), foot + px(6)}, box.max - Point{px(8), px(6)}});
}

void ForcesPanel::pick(Group group, Hex hex) {
  Desk& desk = *desk_;
  const bool adding = desk.shell.window.keyboard().held(Key::Shift);
  // A map that already shows them probably shows where they are to go as well.
  if (!adding && hex != nowhere && !desk.camera.sees(hex)) desk.camera.centre_on(hex);
  desk.deed = [&hand = desk.hand, group = std::move(group), adding] {
    if (adding)
      hand.toggle_group(group);
    else
      hand.select_group(group.units.empty() || hand.group().units == group.units ? Group{} : group);
    return std::nullopt;
  };
}

void ForcesPanel::draw_formation(const Roster::Formation& formation, std::size_t at) {
  Desk& desk = *desk_;
  const bool open = unfolded_.contains(formation.name);
  const Touch caret = touch(fmt::format("unfold:{}", at), {px(20), px(22)});
  draw_caret(caret.box, open, caret.hovered ? palette::text : palette::faint);
  if (caret.clicked && unfolded_.erase(formation.name) == 0) unfolded_.insert(formation.name);
  ImGui::SameLine();
  const Touch row = touch(fmt::format("formation:{}", at), {room().x, px(22)});
  const bool held = desk.hand.holds_all(formation.commandable());
  draw_row_face(row, held);

  Strip strip{{row.box.min + Point{px(3), 0}, row.box.max - Point{px(4), 0}}};
  const bool present = formation.count(Whereabouts::Present) > 0;
  const auto coming = std::ranges::find(formation.units, Whereabouts::Coming, &Roster::Unit::whereabouts);
  if (present)
    draw_strength(strip, formation.steps(), formation.full_steps());
  else
    draw_figure(strip, absence(coming != formation.units.end() ? *coming : formation.units.front()),
                palette::faint);
  for (const std::optional<Stance>& stance : formation.stances())
    if (stance) draw_chit(strip.right(px(18)), look_of(*stance).letter, look_of(*stance).colour);
  draw::label(strip.free, formation.name, Font::Small, present || held ? palette::text : palette::faint);

  if (row.hovered) {
    const Hex heart = heart_of(formation, desk.tabletop.scenario().board.grid());
    desk.pointed_out = heart;
    tip(formation_tip(formation, strength_noun(desk.tabletop.scenario(), desk.tabletop.scene())));
  }
  if (row.clicked)
    pick({formation.name, formation.commandable()},
         heart_of(formation, desk.tabletop.scenario().board.grid()));
  if (!open) return;
  for (const Roster::Unit& unit : formation.units) draw_unit(unit);
}

void ForcesPanel::draw_unit(const Roster::Unit& unit) {
  Desk& desk = *desk_;
  reserve({px(26), px(20)});
  ImGui::SameLine();
  const Touch row = touch(fmt::format("roster:{}", static_cast<int>(unit.handle)), {room().x, px(20)});
  draw_row_face(row, desk.hand.holds_all({unit.handle}));
  Strip strip{{row.box.min + Point{px(3), 0}, row.box.max - Point{px(4), 0}}};
  const bool present = unit.whereabouts == Whereabouts::Present;
  if (present)
    draw_strength(strip, unit.steps, unit.full_steps);
  else
    draw_figure(strip, absence(unit), unit.whereabouts == Whereabouts::Lost ? palette::bad : palette::faint);
  if (unit.order)
    draw_chit(strip.right(px(18)), look_of(unit.order->stance).letter, look_of(unit.order->stance).colour);
  for (const Badge& badge : unit.badges) draw_chit(strip.right(px(18)), badge.letter, badge.colour);
  draw::label(strip.free, unit.label, Font::Tiny, present ? palette::text : palette::faint);

  if (const SceneCounter* counter = main_counter(desk.tabletop.scene(), unit.handle);
      counter != nullptr && row.hovered) {
    desk.pointed_out = unit.hex;
    draw_counter_tip(desk, *counter, "");
  } else {
    tip(unit.name);
  }
  if (row.clicked && (present || unit.whereabouts == Whereabouts::Coming))
    pick({unit.label, {unit.handle}}, unit.hex);
}

void ForcesPanel::draw_foot(Box box) {
  Desk& desk = *desk_;
  const double split = std::round(box.width() * 0.56);
  move_to(box.min);
  if (button("all-to-computer", "All to computer",
             {.size = {split, box.height()},
              .small = true,
              .tip = "The computer plays every unit that has no other order. You still get a stop in each "
                     "turn."})) {
    desk.deed = [&hand = desk.hand, &tabletop = desk.tabletop, units = roster_.commandable()] {
      // Not through the hand, which holds only one leader while orders are being written.
      Orders given;
      given.reserve(units.size());
      for (const Handle unit : units)
        if (order_of(tabletop.orders(), unit) == nullptr) given.push_back({unit, Stance::Free, nowhere});
      hand.select({});
      tabletop.give_orders(given);
      return std::nullopt;
    };
  }
  std::vector<Handle> free;
  for (const Order& order : desk.tabletop.orders())
    if (order.stance == Stance::Free) free.push_back(order.unit);
  move_to(box.min + Point{split + px(4), 0});
  if (button("all-back", "Take back",
             {.size = {box.width() - split - px(4), box.height()},
              .enabled = !free.empty(),
              .small = true,
              .tip = "Take back every unit that the computer plays for you."})) {
    desk.deed = [&tabletop = desk.tabletop, free] {
      tabletop.cancel_orders(free);
      tabletop.recall_staff();
      return std::nullopt;
    };
  }
}

}  // namespace setpiece::client
