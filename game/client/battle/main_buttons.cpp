#include "client/battle/main_buttons.hpp"

#include <cmath>

#include "client/shortcuts.hpp"
#include "formats/words.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

using Kind = ButtonStyle::Kind;

struct Places {
  Box ahead;
  Box back;
  Box undo;
  Box redo;
  Box log;
  Box pass;
};

Places places_in(Box box) {
  const double between = px(6);
  const double split = box.min.x + std::round(box.width() * 0.68);
  const double row = box.min.y + px(38);
  const Point small{px(50), box.max.y - row - between};
  const Box undo = box_at({box.min.x, row + between}, small);
  const Box redo = box_at({undo.max.x + between, undo.min.y}, small);
  const Box log = box_at({redo.max.x + between, undo.min.y}, small);
  return {.ahead = {box.min, {split, row}},
          .back = {{split + between, box.min.y}, {box.max.x, row}},
          .undo = undo,
          .redo = redo,
          .log = log,
          .pass = {{log.max.x + between, undo.min.y}, box.max}};
}

/// A button that fills its place, with its key.
bool command(Desk& desk, Box place, std::string_view id, std::string_view label, const keys::Command& key,
             Kind kind = Kind::Plain, std::string_view help = {}) {
  move_to(place.min);
  const std::string hint = key.name();
  return button(id, label, {.kind = kind, .size = place.max - place.min, .hint = hint, .tip = help}) ||
         desk.shell.pressed(key);
}

void draw_ahead(Desk& desk, Box place) {
  const Offer& offer = desk.tabletop.offer();
  const bool lone_next = !offer.confirm && !desk.hand.leading() &&
                         (offer.has_moves() || offer.has_aims() || offer.hexes.size() > 1);
  if (offer.confirm && command(desk, place, "confirm", offer.confirm->label, keys::confirm, Kind::Primary,
                               offer.confirm->help))
    desk.choose(*offer.confirm);

  const bool next =
      lone_next ? command(desk, place, "next",
                          offer.has_moves() || offer.has_aims() ? "Next unit" : "Next lit hex", keys::next)
                : desk.shell.pressed(keys::next).has_value();
  if (next) {
    desk.deed = [&desk]() -> std::optional<Refusal> {
      const Hex hex = desk.hand.next();
      if (hex == nowhere) return Refusal{"Nothing on the map is waiting for you."};
      desk.cursor_wanted = hex;
      if (focus::shown()) focus::leave();
      if (desk.hand.selected().empty())
        desk.camera.centre_on(hex);
      else
        desk.camera.bring_into_view(hex);
      return std::nullopt;
    };
  }
  if (desk.shell.pressed(keys::confirm)) {
    desk.refusal = Refusal{offer.pass ? fmt::format("There is nothing to confirm. {} is the key for “{}”.",
                                                    keys::pass.name(), offer.pass->label)
                                      : "There is nothing to confirm: make a choice first."};
    if (focus::shown()) desk.refusal->why += fmt::format(" {} clicks at the cursor.", keys::click.name());
  }
}

void draw_back(Desk& desk, Box place) {
  const Offer& offer = desk.tabletop.offer();
  if (desk.hand.full()) {
    if (command(desk, place, "deselect", "Deselect", keys::back)) {
      desk.hand.select({});
      desk.refusal.reset();
    }
  } else if (offer.back) {
    if (command(desk, place, "back", offer.back->label, keys::back, Kind::Plain, offer.back->help))
      desk.choose(*offer.back);
  }
}

/// Returns whether an order is being given that can do without a goal.
bool draw_stay(Desk& desk, Box place) {
  const std::optional<Stance> stance = desk.hand.aim();
  if (stance != Stance::Hold && stance != Stance::Rest) return false;
  if (command(desk, place, "stay", "Where they stand", keys::confirm, Kind::Primary)) {
    desk.deed = [&desk, stance] {
      desk.hand.order(*stance);
      return std::nullopt;
    };
  }
  return true;
}

/// Declining takes the place and the key of going ahead, which a player under attack presses again and again.
void draw_rash_decision(Desk& desk, const Places& places) {
  const Offer& offer = desk.tabletop.offer();
  if (command(desk, places.ahead, "pass", offer.pass->label, keys::confirm, Kind::Primary) ||
      desk.shell.pressed(keys::pass))
    desk.deed = [&desk] { return desk.tabletop.pass(); };
  if (command(desk, places.pass, "confirm", offer.confirm->label, keys::dare, Kind::Plain,
              "At these odds it will probably hurt you more than the enemy"))
    desk.choose(*offer.confirm);
  draw_back(desk, places.back);
}

void draw_decision(Desk& desk, const Places& places) {
  if (is_rash(desk.tabletop) && !desk.hand.aim()) return draw_rash_decision(desk, places);
  const Offer& offer = desk.tabletop.offer();
  if (!draw_stay(desk, places.ahead)) draw_ahead(desk, places.ahead);
  draw_back(desk, places.back);
  if (desk.shell.pressed(keys::pass)) desk.deed = [&desk] { return desk.tabletop.pass_by_habit(); };
  if (!offer.pass) return;
  const bool warned = !desk.tabletop.staff().warnings().empty();
  if (command(desk, places.pass, "pass", warned ? "End anyway" : offer.pass->label, keys::pass, Kind::Plain,
              offer.pass->help))
    desk.deed = [&desk] { return desk.tabletop.pass_by_habit(); };
}

void draw_play(Desk& desk, const Places& places) {
  Tabletop& tabletop = desk.tabletop;
  const bool watching = tabletop.mode() == Mode::Watching;
  if (watching && command(desk, places.ahead, "pause", tabletop.paused() ? "Play on" : "Pause", keys::pause,
                          Kind::Primary))
    tabletop.set_paused(!tabletop.paused());
  if (!draw_stay(desk, places.ahead) && tabletop.staff().errand() == Errand::Impulse &&
      command(desk, places.ahead, "recall", "Stop after this", keys::pause, Kind::Plain,
              "Take over again as soon as the move or fight in hand is done")) {
    desk.deed = [&tabletop] {
      tabletop.recall_staff();
      return std::nullopt;
    };
  }
  if (!desk.hand.held().empty() && desk.shell.pressed(keys::back)) desk.hand.select({});
  if (command(desk, places.back, "skip", "Skip", keys::skip, Kind::Plain,
              watching ? "Go straight to the next turn" : "Go straight to your next decision"))
    tabletop.skip();
  if (tabletop.pondering() && desk.shell.pressed(keys::move_now)) tabletop.move_now();
}

void give_face(Desk& desk, int face, int dice) {
  desk.refusal.reset();
  desk.typed.faces.push_back(face);
  if (std::ssize(desk.typed.faces) == dice)
    desk.deed = [&desk] { return desk.tabletop.roll(std::exchange(desk.typed, {})); };
}

void draw_dice(Desk& desk, const Places& places) {
  const auto chance = std::get<Chance>(desk.tabletop.match().pending());
  const int dice = chance.dice;
  const double side = places.ahead.height();
  const double pitch = (places.back.max.x - places.ahead.min.x - side) / (chance.faces - 1);
  for (int face = 1; face <= chance.faces; ++face) {
    move_to(places.ahead.min + Point{pitch * (face - 1), 0});
    const Touch area = touch(fmt::format("die:{}", face), {side, side});
    draw::die(area.box, face, area.hovered ? palette::even : palette::text, chance.faces);
    if (area.clicked || (face < 10 && desk.shell.pressed(keys::own_die, face))) give_face(desk, face, dice);
  }
  if (desk.shell.pressed(keys::own_die))
    desk.refusal = Refusal{fmt::format("A die shows 1 to {}.", chance.faces)};
  std::vector<int>& faces = desk.typed.faces;
  if (faces.empty() || desk.deed) {
    draw::label(places.pass, dice == 1 ? "What did you roll?" : fmt::format("The first of {} dice?", dice),
                Font::Bold, palette::even, draw::Align::Centre);
  } else if (command(desk, places.pass, "take-back",
                     fmt::format("{}/{}: undo {}", faces.size(), dice, faces.back()), keys::take_back)) {
    faces.pop_back();
  }
}

/// It looks dead when it would be refused, but still answers, to say why.
bool history_button(Desk& desk, Box place, std::string_view id, const keys::Command& key,
                    const std::optional<Refusal>& refusal) {
  move_to(place.min);
  const std::string help = refusal ? refusal->why : key.name();
  const ButtonStyle style{.size = place.max - place.min, .enabled = !refusal, .small = true, .tip = help};
  return button(id, capitalised(id), style) || (refusal && ImGui::IsItemClicked()) || desk.shell.pressed(key);
}

void draw_log_button(Desk& desk, Box place) {
  move_to(place.min);
  const std::string help = fmt::format("The log at full height: {}", keys::log.name());
  const ButtonStyle style{.kind = desk.reading_log ? Kind::Primary : Kind::Plain,
                          .size = place.max - place.min,
                          .small = true,
                          .tip = help};
  if (button("whole-log", "Log", style) || desk.shell.pressed(keys::log))
    desk.reading_log = !desk.reading_log;
}

}  // namespace

double main_buttons_height() {
  return px(76);
}

void draw_main_buttons(Desk& desk, Box box) {
  const Places places = places_in(box);
  Tabletop& tabletop = desk.tabletop;
  if (desk.reading_log && desk.shell.pressed(keys::back)) desk.reading_log = false;
  draw_log_button(desk, places.log);
  switch (tabletop.waiting()) {
    case Waiting::Decision: draw_decision(desk, places); break;
    case Waiting::Dice: draw_dice(desk, places); break;
    case Waiting::Over:
      if (command(desk, places.ahead, "result", "Show the result", keys::confirm, Kind::Primary))
        desk.shell.page = Page::Result;
      break;
    default: draw_play(desk, places);
  }
  if (history_button(desk, places.undo, "undo", keys::undo, tabletop.undo_refusal()))
    desk.deed = [&tabletop] { return tabletop.undo(); };
  if (history_button(desk, places.redo, "redo", keys::redo, tabletop.redo_refusal()))
    desk.deed = [&tabletop] { return tabletop.redo(); };
  if (desk.shell.pressed(keys::back)) desk.refusal.reset();
}

}  // namespace setpiece::client
