#include "client/battle/hex_cursor.hpp"

#include <algorithm>
#include <set>

#include "paint/shapes.hpp"
#include "ui/draw.hpp"
#include "ui/probe.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

constexpr std::string_view stop_name = "map";
/// In board units: how near the edge of the view it may step before the map moves.
constexpr double margin = 3;

std::vector<Handle> stack_in(const Scene& scene, Hex hex) {
  std::vector<Handle> stack;
  for (const SceneCounter& counter : scene.counters)
    if (counter.hex == hex) stack.push_back(counter.handle);
  return stack;
}

}  // namespace

bool HexCursor::active() const {
  return hex_ != nowhere && focus::on(stop_name) && !desk_->shell.covered();
}

bool HexCursor::in_sight() const {
  return hex_ != nowhere && (desk_->camera.moving() || desk_->map.visible().contains(grid().centre(hex_)));
}

bool HexCursor::take_keys(const Scene& scene, const std::vector<Hex>& lit) {
  Shell& shell = desk_->shell;
  const auto way = shell.pressed(keys::cursor);
  const auto leap = shell.pressed(keys::jump);
  const auto deeper = shell.pressed(keys::next_counter);
  if (!way && !leap && !deeper) return false;
  // The first press only shows where it is.
  const bool shown = active() && in_sight();
  focus::go_to(stop_name);
  if (!shown) seat(lit);
  if (way && shown) step(keys::arrow_ways.at(*way));
  if (leap && (shown || !std::ranges::binary_search(lit, hex_))) jump(lit, *leap == 0);
  if (deeper) next_counter(scene);
  shell.window.redraw_in();
  return true;
}

void HexCursor::keep(const Scene& scene, Box board, const std::vector<Hex>& lit, focus::Role role) {
  focus::stop(stop_name, board, role);
  if (!focus::on(stop_name)) return close_fan();
  if (!in_sight()) seat(lit);
  if (const SceneCounter* counter = scene.find(unit_); counter == nullptr || counter->hex != hex_)
    close_fan();
  if (!active()) return;
  focus::point_at(pixel(scene));
  probe::fact("cursor", grid().label(hex_));
}

void HexCursor::seat(const std::vector<Hex>& lit) {
  const Box seen = desk_->map.visible();
  const Hand& hand = desk_->hand;
  close_fan();
  const Hex held = desk_->replaying || hand.held().empty() ? nowhere : hand.place_of(hand.held().front());
  const auto far = [&](Hex hex) { return paint::length(grid().centre(hex) - seen.centre()); };
  const Hex nearest = lit.empty() ? nowhere : std::ranges::min(lit, {}, far);
  for (const Hex hex : {held, hex_, nearest, grid().at(seen.centre())}) {
    if (!desk_->tabletop.scenario().in_play(hex) || !seen.contains(grid().centre(hex))) continue;
    hex_ = hex;
    return;
  }
  hex_ = grid().at(grid().bounds(desk_->tabletop.scenario().play_area()).centre());
}

void HexCursor::go_to(Hex hex) {
  hex_ = hex;
  close_fan();
}

// By columns and rows, each of which zigzags on one kind of grid, so that the opposite key always leads back.
void HexCursor::step(Point way) {
  const Hex next{hex_.column + static_cast<int>(way.x), hex_.row + static_cast<int>(way.y)};
  if (!grid().contains(next)) return;
  go_to(next);
  Desk& desk = *desk_;
  const Point place = grid().centre(hex_);
  const Box seen = desk.map.visible();
  const Box calm = inset(seen, std::min({margin, seen.width() / 4, seen.height() / 4}));
  if (desk.camera.sees(hex_)) return;
  if (calm.contains(place)) return desk.camera.bring_into_view(hex_);
  desk.camera.stop();
  desk.map.centre_on(
      seen.centre() + place -
      Point{std::clamp(place.x, calm.min.x, calm.max.x), std::clamp(place.y, calm.min.y, calm.max.y)});
}

void HexCursor::jump(const std::vector<Hex>& lit, bool forward) {
  if (lit.empty()) return;
  if (forward) {
    const auto after = std::ranges::upper_bound(lit, hex_);
    go_to(after == lit.end() ? lit.front() : *after);
  } else {
    const auto here = std::ranges::lower_bound(lit, hex_);
    go_to(here == lit.begin() ? lit.back() : *std::prev(here));
  }
  desk_->camera.bring_into_view(hex_);
}

void HexCursor::next_counter(const Scene& scene) {
  const std::vector<Handle> stack = stack_in(scene, hex_);
  if (stack.size() < 2) return;
  const auto after = fanning() ? std::ranges::upper_bound(stack, unit_) : stack.begin();
  unit_ = after == stack.end() ? Handle::None : *after;
}

Point HexCursor::pixel(const Scene& scene) const {
  const MapView& map = desk_->map;
  if (const auto seat = fanning() ? map.counter_pixels(unit_) : std::nullopt) return seat->centre();
  const Point middle = map.to_pixel(grid().centre(hex_));
  if (map.counter_at(middle) != Handle::None) return middle;
  // Counters that lie side by side may leave the middle bare.
  for (const Handle unit : stack_in(scene, hex_))
    if (const auto seat = map.counter_pixels(unit); seat && grid().at(map.to_board(seat->centre())) == hex_)
      return seat->centre();
  return middle;
}

void HexCursor::draw() const {
  if (!active()) return;
  const MapView& map = desk_->map;
  std::vector<ImVec2> outline;
  outline.reserve(6);
  if (const auto seat = fanning() ? map.counter_pixels(unit_) : std::nullopt) {
    const Box box = inset(*seat, -px(5));
    outline = {vec(box.min), vec({box.max.x, box.min.y}), vec(box.max), vec({box.min.x, box.max.y})};
  } else {
    for (const Point corner : grid().corners(hex_)) outline.push_back(vec(map.to_pixel(corner)));
  }
  for (const auto& [colour, width] : {std::pair{palette::bar, px(7)}, {rgb(0xffffff), px(3)}})
    ImGui::GetWindowDrawList()->AddPolyline(outline.data(), static_cast<int>(outline.size()), ink(colour),
                                            ImDrawFlags_Closed, static_cast<float>(width));
}

std::vector<Hex> lit_hexes(const Desk& desk) {
  const Hand& hand = desk.hand;
  const Offer& offer = desk.tabletop.offer();
  std::set<Hex> hexes;
  if (desk.instruments.sighting || hand.aim())
    for (const SceneCounter& counter : desk.tabletop.scene().counters) hexes.insert(counter.hex);
  if (hexes.empty() && !hand.full()) {
    for (const Choice& choice : offer.hexes) hexes.insert(choice.action.hex);
    for (const UnitOffer& unit : offer.units)
      if (unit.click && !hand.leading()) hexes.insert(hand.place_of(unit.unit));
  }
  hexes.erase(nowhere);
  if (hexes.empty()) hexes.insert(hand.reach().begin(), hand.reach().end());
  if (hexes.empty()) hexes.insert(hand.group_reach().begin(), hand.group_reach().end());
  if (hexes.empty()) hexes = hand.places();
  return {hexes.begin(), hexes.end()};
}

}  // namespace setpiece::client
