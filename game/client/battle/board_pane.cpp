#include "client/battle/board_pane.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/battle/advice_view.hpp"
#include "client/battle/instrument_marks.hpp"
#include "client/battle/map_controls.hpp"
#include "client/battle/tips.hpp"
#include "client/play/opening.hpp"
#include "client/play/shares.hpp"
#include "client/shortcuts.hpp"
#include "paint/shapes.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

constexpr double zoom_step = 1.2;
/// The smallest hex, centre to corner, whose counters are easy to read.
constexpr double legible_radius = 32;
/// A big battle gives up the small print for a wider view.
constexpr double big_battle_radius = 22;
constexpr double pan_pixels_a_second = 900;
// How long the pointer rests before each opens, so that crossing the map stirs nothing.
constexpr double fan_delay = 0.3;
constexpr double choice_fan_delay = 0.08;
constexpr double hex_tip_delay = 0.7;

/// After so many clicks by keyboard, the player needs no reminder of the keys.
constexpr int clicks_to_learn = 8;

Point place_along(const Grid& grid, const Slide& slide) {
  const double along = eased(slide.progress) * static_cast<double>(slide.path.size() - 1);
  const auto leg = std::min(static_cast<std::size_t>(along), slide.path.size() - 2);
  const Point from = grid.centre(slide.path[leg]);
  return from + (grid.centre(slide.path[leg + 1]) - from) * (along - static_cast<double>(leg));
}

/// The same place in another box.
Point carried(Point place, Box from, Box to) {
  return to.min + Point{(place.x - from.min.x) * to.width() / from.width(),
                        (place.y - from.min.y) * to.height() / from.height()};
}

Box play_bounds(const Scenario& scenario) {
  return scenario.board.grid().bounds(scenario.play_area());
}

void add_offer(ui::Overlay& overlay, const Tabletop& tabletop, bool holding, bool firing) {
  // Beside a party's reach, the hexes to pick are those that it can attack.
  const bool targets = tabletop.party_acting() || firing;
  const Offer& offer = tabletop.offer();
  ui::Overlay::Region picks{.tone = targets ? ui::Overlay::Tone::Target : ui::Overlay::Tone::Choice};
  for (const Choice& choice : offer.hexes) picks.hexes.push_back(choice.action.hex);
  ui::Overlay::Region friends{.tone = ui::Overlay::Tone::Choice};
  // A few counters that may still act are easily missed among those that may not.
  for (const SceneCounter& counter : tabletop.scene().counters) {
    const bool easily_missed = !counter.shares.empty() || tabletop.playback().has_command_dice();
    const UnitOffer* unit = easily_missed && counter.hex != nowhere ? offer.find(counter.handle) : nullptr;
    std::vector<Hex>& hexes = firing && counter.side == tabletop.view()->side() ? friends.hexes : picks.hexes;
    if (unit != nullptr && unit->click && std::ranges::count(hexes, counter.hex) == 0)
      hexes.push_back(counter.hex);
  }
  for (const SceneCounter& counter : tabletop.scene().counters)
    if (firing && offer.find(counter.hex) != nullptr) overlay.offered.push_back(counter.handle);
  if (!friends.hexes.empty()) overlay.regions.push_back(std::move(friends));
  if (const SceneCounter* acting = tabletop.acting_counter()) overlay.selected.push_back(acting->handle);
  if (!picks.hexes.empty()) overlay.regions.push_back(std::move(picks));
  for (const UnitOffer& unit : offer.units) {
    if (unit.click && unit.click->selected)
      overlay.selected.push_back(unit.unit);
    else if (unit.click || (!unit.ways().empty() && !holding))
      overlay.offered.push_back(unit.unit);
  }
}

/// Whether the hexes that the acting counter can pick are to be fired on.
bool has_targets(Desk& desk) {
  const Tabletop& tabletop = desk.tabletop;
  return tabletop.commanding() && !tabletop.offer().hexes.empty() && desk.targets.of(tabletop).front().sheet;
}

/// Units that already stand at their goal have only the chit on the counter to show.
void add_missions(ui::Overlay& overlay, const Tabletop& tabletop, const Hand& hand) {
  for (const Order& order : tabletop.orders()) {
    const SceneCounter* counter = main_counter(tabletop.scene(), order.unit);
    if (counter == nullptr || !tabletop.scenario().in_play(order.goal) || counter->hex == order.goal)
      continue;
    const StanceLook& look = look_of(order.stance);
    const auto found = std::ranges::find_if(overlay.missions, [&](const paint::Mission& mission) {
      return mission.goal == order.goal && mission.colour == look.colour;
    });
    paint::Mission& mission = found != overlay.missions.end()
                                  ? *found
                                  : overlay.missions.emplace_back(paint::Mission{
                                        {}, order.goal, look.colour, std::string(look.letter)});
    if (counter->hex != nowhere && std::ranges::count(mission.from, counter->hex) == 0)
      mission.from.push_back(counter->hex);
    mission.bold = mission.bold || std::ranges::count(hand.held(), order.unit) > 0;
  }
}

}  // namespace

void show_the_action(Desk& desk, const Scene& scene, Box box) {
  const Scenario& scenario = desk.tabletop.scenario();
  // Troops that have yet to deploy may come on anywhere.
  const bool open = has_reserves(scene);
  desk.map.frame(open ? play_bounds(scenario) : action_area(scenario, scene));
  const double closer =
      (is_big(scenario) || open ? big_battle_radius : legible_radius) / desk.map.hex_radius();
  desk.map.zoom(std::max(1.0, closer), box.centre());
  const Box seen = desk.map.visible();
  if (closer > 2) desk.map.centre_on(busiest_place(scenario, scene, seen.max - seen.min));
}

void add_playback(ui::Overlay& overlay, const Playback& playback, const Grid& grid) {
  for (const Slide& slide : playback.slides())
    overlay.sliding.push_back({slide.unit, place_along(grid, slide)});
  const auto& combat = playback.combat();
  if (combat && combat->rolling && combat->hex != nowhere) overlay.burst = {combat->hex, playback.progress()};
  const auto& tray = playback.tray();
  if (tray && tray->rolling && tray->throws.size() == 1) overlay.burst = {tray->target, playback.progress()};
}

void BoardPane::draw(Box box) {
  Desk& desk = *desk_;
  desk.map.set_viewport(box);
  if (!std::exchange(framed_, true) || desk.shell.pressed(keys::action)) {
    desk.camera.stop();
    show_the_action(desk, desk.tabletop.scene(), box);
  }
  const Pane pane("board", box, palette::bar, {}, 0);
  take_keys(box);
  desk.map.set_patterns(desk.shell.settings.patterns);
  if (const Hex wanted = std::exchange(desk.cursor_wanted, nowhere); wanted != nowhere) cursor_.go_to(wanted);
  cursor_.keep(desk.tabletop.scene(), box, lit_hexes(desk), focus::Role::Home);
  const bool on_control = std::ranges::any_of(
      controls_, [](Box control) { return control.contains(point(ImGui::GetMousePos())); });
  take_pointer(ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
               !desk.shell.covered() && !on_control && !focus::shown());
  follow_cursor();
  take_formation_key();
  drag_.follow(point(ImGui::GetMousePos()), box);
  if (drag_.keyed() && !cursor_.active()) drag_.cancel();
  if (!press_ && !drag_.keyed()) drag_.release();
  choose_arc(desk, drag_.plan(), hover_ && !clicked_here_ && rested(fan_delay) ? hover_->unit : Handle::None);
  if (desk.map.draw(desk.shell.window.target(), desk.tabletop.scene(), overlay()))
    desk.shell.window.redraw_in();
  draw_advice_arrows(desk, box);
  draw_cursor(box);
  draw_minimap(box);
  controls_ = draw_map_controls(desk, box);
  drag_.draw(box);
  draw_sight_line(desk, box);
  std::vector<Box> covered = controls_;
  covered.push_back(minimap_);
  desk.camera.set_blind_spots(std::move(covered));
  report(box);
  draw_tip();
}

void BoardPane::draw_tip() {
  Desk& desk = *desk_;
  if (desk.instruments.sighting || drag_.plan() != nullptr) return;
  if (hover_ && desk.hand.aiming() && desk.hand.reaches(desk.under_pointer))
    return draw_aim_tip(desk, desk.under_pointer);
  if (hover_ && !refused_here_ && fanned_ == nowhere && draw_order_tip(desk, *hover_)) return;
  // A tooltip would hide the path, or the reason for a refusal.
  if (!hover_ || clicked_here_ || refused_here_ || desk.hand.reaches(desk.under_pointer)) return;
  if (hover_->unit != Handle::None ? rested(fan_delay) : rested(hex_tip_delay)) draw_map_tip(desk, *hover_);
}

void BoardPane::take_keys(Box box) {
  Shell& shell = desk_->shell;
  if (shell.covered()) return;
  if (const auto at = shell.pressed(keys::zoom)) {
    const Point about = cursor_.active() ? cursor_.pixel(desk_->tabletop.scene()) : box.centre();
    desk_->map.zoom(*at == 0 ? zoom_step : 1 / zoom_step, about);
  }
  const Keyboard& keyboard = shell.window.keyboard();
  Point way;
  for (std::size_t at = 0; at < keys::arrow_ways.size(); ++at)
    if (keyboard.held(Key::Shift) && keyboard.held(keys::pan.keys.at(at).key))
      way = way + keys::arrow_ways.at(at);
  if (way == Point{}) return;
  const Point shift = way * (px(pan_pixels_a_second) * shell.window.frame_seconds());
  desk_->camera.stop();
  desk_->map.centre_on(desk_->map.to_board(box.centre() + shift));
  shell.window.redraw_in();
}

void BoardPane::take_cursor_keys() {
  Desk& desk = *desk_;
  const Scene& scene = desk.tabletop.scene();
  if (cursor_.take_keys(scene, lit_hexes(desk))) {
    drag_.cancel();
    if (!cursor_.fanning()) fanned_ = nowhere;
    clicked_here_ = false;
  }
  if (!cursor_.active()) return;
  take_drill_keys();
  // At other times the same key skips.
  const bool wanted = desk.tabletop.view() || desk.instruments.sighting || desk.hand.aim();
  if (!wanted || !desk.shell.pressed(keys::click)) return;
  ++cursor_clicks_;
  if (drag_.keyed()) return drag_.release();
  const Click click = click_at(cursor_.pixel(scene));
  take_click(click);
  if (fanned_ == nowhere) cursor_.close_fan();
}

// On a hex that the selection can go to, these keys stand for a drag from it.
void BoardPane::take_drill_keys() {
  Shell& shell = desk_->shell;
  if (drag_.keyed() && shell.pressed(keys::back)) drag_.cancel();
  if (drag_.keyed() && shell.pressed(keys::confirm)) drag_.release();
  Click press = click_at(cursor_.pixel(desk_->tabletop.scene()));
  press.adding = false;  // Shift is a part of the formations' keys.
  if (desk_->instruments.sighting || desk_->hand.drag_goal(press).value_or(nowhere) == nowhere) return;
  if (const auto at = shell.pressed(keys::turn)) drag_.turn_by_key(press, *at == 1);
  if (const auto at = shell.pressed(keys::shapes)) drag_.form_by_key(press, static_cast<Shape>(*at));
}

void BoardPane::follow_cursor() {
  if (!cursor_.active()) return;
  if (cursor_.fanning()) fanned_ = cursor_.hex();
  if (fanned_ != cursor_.hex()) fanned_ = nowhere;
  hover(cursor_.pixel(desk_->tabletop.scene()));
}

void BoardPane::draw_cursor(Box box) {
  cursor_.draw();
  if (!cursor_.active() || cursor_clicks_ >= clicks_to_learn || !desk_->tabletop.view()) return;
  draw::tag(box.min + Point{0, px(60)},
            fmt::format("{} clicks · full stop jumps · {} opens a stack · {} to the panel",
                        keys::click.name(), keys::next_counter.name(), keys::next_control.name()),
            palette::text, inset(box, px(9)));
}

void BoardPane::take_formation_key() {
  if (!desk_->shell.pressed(keys::formation)) return;
  Hand& hand = desk_->hand;
  Handle unit = hover_ ? hover_->unit : Handle::None;
  if (unit == Handle::None && !hand.held().empty()) unit = hand.held().front();
  desk_->deed = [&hand, unit] { return hand.select_formation(unit); };
}

void BoardPane::take_pointer(bool hovered) {
  const Point pointer = point(ImGui::GetMousePos());
  const bool on_minimap = minimap_.contains(pointer);
  for (const int button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle})
    if (hovered && !press_ && ImGui::IsMouseClicked(button)) press_ = Press{button, pointer, on_minimap};
  if (const float turns = ImGui::GetIO().MouseWheel; hovered && turns != 0) {
    desk_->camera.stop();
    desk_->map.zoom(std::pow(zoom_step, turns), pointer);
  }
  if (press_) follow_press(pointer);

  hover_.reset();
  desk_->under_pointer = nowhere;
  if (hovered && !on_minimap && !(press_ && press_->dragging))
    hover(pointer);
  else if (!cursor_.active())
    fanned_ = rested_on_ = nowhere;
}

void BoardPane::follow_press(Point pointer) {
  Desk& desk = *desk_;
  const Point moved = pointer - press_->last;
  if (!press_->dragging && (press_->on_minimap || std::hypot(moved.x, moved.y) > px(6))) {
    press_->dragging = true;
    press_->drilling = press_->button == ImGuiMouseButton_Left && !press_->on_minimap &&
                       !desk.instruments.sighting && drag_.begin(click_at(press_->last), press_->last);
  }
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) drag_.cancel();
  if (press_->dragging && !press_->drilling && ImGui::IsMousePosValid()) {
    desk.camera.stop();
    if (press_->on_minimap)
      desk.map.centre_on(carried(pointer, minimap_, play_bounds(desk.tabletop.scenario())));
    else
      desk.map.pan(moved);
    press_->last = pointer;
  }
  if (ImGui::IsMouseDown(press_->button)) return;

  const Press press = *std::exchange(press_, std::nullopt);
  if (press.dragging || press.button == ImGuiMouseButton_Middle) return;
  if (press.button == ImGuiMouseButton_Right) {
    if (!std::exchange(desk.instruments.sighting, false)) desk.hand.select({});
    desk.refusal.reset();
    return;
  }
  take_click(click_at(press.last));
}

void BoardPane::take_click(const Click& click) {
  Desk& desk = *desk_;
  if (desk.instruments.sighting) {
    if (desk.tabletop.scenario().in_play(click.hex)) desk.instruments.eye = click.hex;
    return;
  }
  // A fan that stayed open would cover the hexes that the selection is about to move to.
  const Meaning meaning = desk.hand.meaning(click);
  refused_here_ = !click.whole && std::holds_alternative<Refusal>(meaning);
  if (refused_here_ && fanned_ == nowhere) rested_on_ = click.hex;
  if (!click.adding && !refused_here_) {
    clicked_here_ = true;
    const auto* choice = std::get_if<Choice>(&meaning);
    if (choice == nullptr || choice->gesture != Gesture::ToggleUnit) fanned_ = nowhere;
    if (fanned_ == nowhere) rested_on_ = click.hex;
  }
  desk.deed = [&desk, click] { return desk.hand.click(click); };
}

void BoardPane::hover(Point pointer) {
  const Scenario& scenario = desk_->tabletop.scenario();
  const bool on_fan = fanned_ != nowhere && desk_->map.over_fan(pointer);
  const Hex hex = on_fan ? fanned_ : scenario.board.grid().at(desk_->map.to_board(pointer));
  if (std::exchange(rested_on_, hex) != hex) {
    rested_since_ = ImGui::GetTime();
    clicked_here_ = refused_here_ = false;
  }
  if (hex != fanned_)
    fanned_ = may_fan(hex) && rested(offered_in(hex) > 1 ? choice_fan_delay : fan_delay) ? hex : nowhere;
  if (!scenario.in_play(hex)) return;
  hover_ = click_at(pointer);
  desk_->under_pointer = hex;
}

bool BoardPane::rested(double seconds) const {
  const double left = rested_since_ + seconds - ImGui::GetTime();
  if (left > 0) desk_->shell.window.redraw_in(left);
  return left <= 0;
}

bool BoardPane::may_fan(Hex hex) const {
  if (desk_->instruments.sighting || drag_.plan() != nullptr) return false;
  if (std::ranges::count(desk_->tabletop.scene().counters, hex, &SceneCounter::hex) < 2) return false;
  // The odds against a target matter more than its second counter.
  if (desk_->tabletop.commanding() && desk_->tabletop.offer().find(hex) != nullptr && offered_in(hex) == 0)
    return desk_->shell.window.keyboard().held(Key::Shift);
  return desk_->shell.window.keyboard().held(Key::Shift) ||
         (!clicked_here_ && (!desk_->hand.reaches(hex) || offered_in(hex) > 0));
}

int BoardPane::offered_in(Hex hex) const {
  const Tabletop& tabletop = desk_->tabletop;
  if (!tabletop.playback().has_command_dice()) return 0;
  return static_cast<int>(std::ranges::count_if(tabletop.offer().units, [&](const UnitOffer& unit) {
    return unit.click && desk_->hand.place_of(unit.unit) == hex;
  }));
}

Click BoardPane::click_at(Point pointer) const {
  const MapView& map = desk_->map;
  Click click{.hex = desk_->tabletop.scenario().board.grid().at(map.to_board(pointer)),
              .unit = map.counter_at(pointer),
              .fanned = fanned_ != nowhere && map.over_fan(pointer),
              .adding = desk_->shell.window.keyboard().held(Key::Shift),
              .whole = desk_->shell.window.keyboard().held(Key::Control)};
  if (desk_->tabletop.scene().find(click.unit) == nullptr) click.unit = Handle::None;
  if (click.fanned && click.unit == Handle::None) click.hex = fanned_;
  return click;
}

ui::Overlay BoardPane::overlay() const {
  const Hand& hand = desk_->hand;
  const Tabletop& tabletop = desk_->tabletop;
  ui::Overlay overlay{.selected = counters_with(tabletop.scene(), hand.held()), .fanned = fanned_};
  if (const setpiece::Overlay* shown = desk_->lens.shown()) {
    overlay.washes.reserve(shown->shades.size());
    for (const auto& shade : shown->shades) overlay.washes.push_back({shade.colour, shade.hexes});
  }
  add_missions(overlay, tabletop, hand);
  add_instruments(overlay, *desk_);
  if (!hand.group_reach().empty() && !hand.aim())
    overlay.regions.push_back({hand.group_reach(), ui::Overlay::Tone::Reach});
  const bool shows_reach = !hand.aim() && !tabletop.writing_orders() && !desk_->instruments.sighting;
  if (!hand.reach().empty() && shows_reach && !drag_.active())
    overlay.regions.push_back(
        {hand.reach(), hand.aiming() ? ui::Overlay::Tone::Target : ui::Overlay::Tone::Reach});
  add_offer(overlay, tabletop, !hand.held().empty(), has_targets(*desk_));
  add_playback(overlay, tabletop.playback(), tabletop.scenario().board.grid());
  for (const Hex hex : {desk_->under_pointer, desk_->pointed_out})
    if (hex != nowhere) overlay.regions.push_back({{hex}, ui::Overlay::Tone::Pointer});
  if (const Hex goal = drag_.active() ? drag_.goal() : desk_->under_pointer;
      hand.reaches(goal) && shows_reach) {
    Route route = hand.route(goal);
    overlay.path = std::move(route.path);
    if (!hand.aiming() && !drag_.active() && !tabletop.commanding() && move_hint(*desk_, goal).empty() &&
        route.cost > 0)
      overlay.path_note = fmt::format("Cost {}", route.cost);
  }
  for (const Hex hex : desk_->taught) overlay.regions.push_back({{hex}, ui::Overlay::Tone::Guide});
  return overlay;
}

void BoardPane::draw_minimap(Box box) {
  const Scenario& scenario = desk_->tabletop.scenario();
  const Box board = play_bounds(scenario);
  // With everything in view it would only hide a corner.
  minimap_ = {};
  if (const Box all = desk_->map.visible();
      all.contains(inset(board, 1).min) && all.contains(inset(board, 1).max))
    return;
  const Sprite ground = desk_->map.overview(
      {px(150), std::min(px(170), std::floor(box.height() / (is_big(scenario) ? 4 : 5)))});
  minimap_ = box_at({box.min.x + px(12), box.max.y - px(12) - ground.size.y}, ground.size);
  for (const Box& control : controls_) {
    if (paint::overlap(control, inset(minimap_, -px(6))))
      minimap_ = paint::moved(minimap_, {0, control.min.y - px(9) - minimap_.max.y});
  }
  draw::fill(inset(minimap_, -px(3)), palette::bar, px(5), 0.9);
  draw::image(ground, minimap_);
  // Rims would run together in a crowd.
  const bool crowded = is_big(scenario);
  for (const SceneCounter& counter : desk_->tabletop.scene().counters) {
    if (counter.hex == nowhere) continue;
    const Point place = carried(scenario.board.grid().centre(counter.hex), board, minimap_);
    if (desk_->shell.settings.patterns && counter.side == Side::First)
      draw::fill(inset({place, place}, -px(3)), palette::text);
    else if (!crowded || desk_->shell.settings.patterns)
      draw::fill(inset({place, place}, -px(3)), palette::bar);
    draw::fill(inset({place, place}, crowded ? -px(3) / 2 : -px(2)), desk_->army(counter.side).colour);
  }
  const auto on_minimap = [&](Point place) {
    return carried(
        {std::clamp(place.x, board.min.x, board.max.x), std::clamp(place.y, board.min.y, board.max.y)}, board,
        minimap_);
  };
  const Box seen{on_minimap(desk_->map.visible().min), on_minimap(desk_->map.visible().max)};
  draw::outline(seen, palette::bar, 0, px(3));
  draw::outline(seen, rgb(0xffffff), 0, px(1));
}

void BoardPane::report(Box box) const {
  if (!probe::active()) return;
  const Grid& grid = desk_->tabletop.scenario().board.grid();
  const auto spot = [&](std::string_view kind, Hex hex) {
    if (hex == nowhere) return;
    const Point pixel = desk_->map.to_pixel(grid.centre(hex));
    const bool covered = std::ranges::any_of(
        controls_, [pixel](Box control) { return inset(control, -px(4)).contains(pixel); });
    if (inset(box, px(4)).contains(pixel) && !covered && !inset(minimap_, -px(4)).contains(pixel))
      probe::spot(fmt::format("{}:{}", kind, grid.label(hex)), pixel);
  };
  probe::fact("held", std::to_string(desk_->hand.held().size()));
  const Offer& offer = desk_->tabletop.offer();
  for (const Hex hex : desk_->hand.reach()) spot("reach", hex);
  for (const Hex hex : desk_->hand.group_reach()) spot("reach", hex);
  for (const Choice& choice : offer.hexes) spot("pick", choice.action.hex);
  for (const SceneCounter& counter : desk_->tabletop.scene().counters) {
    if (offer.can_move(counter.handle)) spot("mover", counter.hex);
    if (offer.can_aim(counter.handle)) spot("aimer", counter.hex);
    if (counter.facing && counter.hex != nowhere)
      probe::fact("facing:" + grid.label(counter.hex), grid.name(*counter.facing));
    if (const UnitOffer* unit = offer.find(counter.handle); unit != nullptr && unit->click)
      spot("offered", counter.hex);
    spot(desk_->army(counter.side).id, counter.hex);
  }
}

}  // namespace setpiece::client
