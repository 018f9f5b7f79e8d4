#include "client/battle/choice_list.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "client/battle/target_list.hpp"
#include "client/battle/tips.hpp"
#include "formats/words.hpp"
#include "ui/panes.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

/// More hexes than this are easier to find on the map than in a list.
constexpr std::size_t most_listed_hexes = 8;

/// More units to pick from than this are shown as tiles, between fights.
constexpr std::size_t most_rows = 3;

double tile_side() {
  return px(46);
}

std::string id_of(std::string_view kind, Handle unit) {
  return fmt::format("{}:{}", kind, static_cast<int>(unit));
}

void draw_tick(Point middle) {
  draw::fill(inset({middle, middle}, -px(8)), palette::bar, px(8));
  draw::fill(inset({middle, middle}, -px(7)), palette::good, px(7));
  const std::array<ImVec2, 3> stroke{vec(middle + Point{-px(4), -px(1)}), vec(middle + Point{-px(1), px(2)}),
                                     vec(middle + Point{px(3), -px(3)})};
  ImGui::GetWindowDrawList()->AddPolyline(stroke.data(), 3, ink(palette::bar), 0, static_cast<float>(px(2)));
}

void draw_counter(Desk& desk, const SceneCounter& counter, Box box, double opacity = 1) {
  draw::image(desk.map.counter_sprite(counter.face, static_cast<int>(box.width()), counter.side), box, 0,
              opacity);
}

void point_out(Desk& desk, const Touch& area, const SceneCounter& counter, std::string_view action) {
  if (!area.hovered) return;
  desk.pointed_out = counter.hex;
  draw_counter_tip(desk, counter, action);
}

/// Whether it is in the party or the selection; nothing if it is not a matter of in or out.
std::optional<bool> membership(const Desk& desk, const UnitOffer& unit) {
  if (unit.click)
    return unit.click->gesture == Gesture::ToggleUnit ? std::optional(unit.click->selected) : std::nullopt;
  // A party's last base cannot be dropped, and so has no choice of its own.
  return desk.hand.holds(unit.unit) || desk.tabletop.party_acting() ? std::optional(true) : std::nullopt;
}

void click_unit(Desk& desk, const UnitOffer& unit, const SceneCounter& counter, bool adding) {
  if (unit.click) {
    desk.choose(*unit.click);
    return;
  }
  desk.camera.bring_into_view(counter.hex);
  if (!unit.takeable()) return;
  desk.deed = [&hand = desk.hand, handle = unit.unit, adding] {
    if (adding || hand.holds(handle))
      hand.toggle(handle);
    else
      hand.select({handle});
    return std::nullopt;
  };
}

std::string click_words(const Desk& desk, const UnitOffer& unit) {
  if (unit.click)
    return unit.click->help.empty() ? unit.click->label
                                    : fmt::format("{}\n{}", unit.click->label, unit.click->help);
  if (!unit.takeable()) return {};
  if (unit.moves.empty()) return desk.hand.holds(unit.unit) ? "put it down" : "select it";
  return desk.hand.holds(unit.unit) ? "leave it behind" : "select it to move";
}

/// The orders whose arrows start in the counter's hex, in words.
std::string orders_from(const Desk& desk, const SceneCounter& counter) {
  const Scene& scene = desk.tabletop.scene();
  std::vector<std::string> orders;
  for (const Arrow& arrow : scene.situation.arrows) {
    if (arrow.order.empty() || arrow.from != counter.hex) continue;
    const std::string place =
        arrow.to == arrow.from ? "" : place_name(desk.tabletop.scenario(), scene, arrow.to);
    orders.push_back(fmt::format("{}{}{}{}", arrow.tentative ? "Sending: " : "", arrow.order,
                                 place.empty() ? "" : " ", place));
  }
  return fmt::format("{}", fmt::join(orders, ". "));
}

/// A small button that is lit while its choice is the present one.
bool pill(std::string_view id, std::string_view label, bool lit, Point size = {0, px(22)},
          std::string_view help = {}) {
  return button(id, label,
                {.kind = lit ? ButtonStyle::Kind::Primary : ButtonStyle::Kind::Plain,
                 .size = size,
                 .small = true,
                 .tip = help});
}

void draw_unit_buttons(Desk& desk, const UnitOffer& unit, double width, double height = 22) {
  for (std::size_t at = 0; at < unit.buttons.size(); ++at) {
    const Choice& choice = unit.buttons[at];
    const std::string& label = choice.label;
    if (at > 0) flow(button_width(label, {.small = true}));
    if (pill(fmt::format("{}:{}", id_of("unit-button", unit.unit), at), label, choice.selected,
             {width, px(height)}, choice.help))
      desk.choose(choice);
  }
}

/// Where a unit can move in several ways, or a click on it means something else.
void draw_ways(Desk& desk, const UnitOffer& unit) {
  if (unit.ways().size() < 2 && !unit.click) return;
  Hand& hand = desk.hand;
  for (const Choice& move : unit.ways()) {
    if (&move != &unit.ways().front()) flow(button_width(move.label, {.small = true}));
    const std::string id = fmt::format("{}:{}", id_of("way", unit.unit), static_cast<int>(move.action.verb));
    if (!pill(id, move.label, hand.holds(unit.unit) && !hand.undecided() && &move == &hand.way(unit.unit)))
      continue;
    if (!hand.holds(unit.unit)) hand.toggle(unit.unit);
    hand.choose_way(move.action.verb);
  }
}

/// The room that a unit's buttons take beside its row; 0 if they go under it.
double buttons_beside(const Desk& desk, const UnitOffer& unit) {
  if (!desk.tabletop.playback().has_command_dice() || unit.takeable()) return 0;
  double width = 0;
  for (const Choice& choice : unit.buttons) width += button_width(choice.label, {.small = true}) + px(4);
  return width < room().x / 2 ? width : 0;
}

void draw_row(Desk& desk, const UnitOffer& unit, const SceneCounter& counter) {
  const double beside = buttons_beside(desk, unit);
  const Touch row = touch(id_of("unit", unit.unit), {room().x - beside, px(48)});
  const bool in = membership(desk, unit).value_or(false);
  draw::fill(row.box, mix(in ? palette::lit : palette::raised, palette::text, row.hovered ? 0.1 : 0), px(5));
  draw_counter(desk, counter, box_at(row.box.min + Point{px(3), px(3)}, {px(42), px(42)}));
  if (in) draw_tick({row.box.max.x - px(16), row.box.centre().y});
  const Box line{row.box.min + Point{px(54), px(5)},
                 {row.box.max.x - px(in ? 30 : 6), row.box.min.y + px(25)}};
  const std::string details = desk.tabletop.writing_orders()
                                  ? orders_from(desk, counter)
                                  : counter.details.substr(0, counter.details.find('\n'));
  draw::label(line, counter.name, Font::SmallBold, palette::text);
  draw::label({line.min + Point{0, px(18)}, line.max + Point{0, px(18)}},
              unit.click ? unit.click->label : details, Font::Small, palette::muted);
  point_out(desk, row, counter, click_words(desk, unit));
  if (row.clicked) click_unit(desk, unit, counter, true);
  if (beside > 0) {
    ImGui::SameLine();
    draw_unit_buttons(desk, unit, 0, 48);
  } else if (unit.aims.empty()) {
    draw_unit_buttons(desk, unit, 0);
    draw_ways(desk, unit);
  } else if (desk.hand.holds(unit.unit)) {
    draw_ways(desk, unit);
    draw_unit_buttons(desk, unit, 0);
    if (!desk.tabletop.writing_orders()) draw_targets(desk);
    gap(6);
  }
}

void draw_tile(Desk& desk, const UnitOffer& unit, const SceneCounter& counter) {
  ImGui::BeginGroup();
  const Touch tile = touch(id_of("unit", unit.unit), {tile_side(), tile_side()});
  const std::optional<bool> in = membership(desk, unit);
  if (tile.hovered) draw::fill(tile.box, palette::line, px(5));
  draw_counter(desk, counter, tile.box, in == false && !tile.hovered ? 0.45 : 1);
  if (in == true) draw::outline(inset(tile.box, px(1)), palette::even, px(6), px(2));
  point_out(desk, tile, counter, click_words(desk, unit));
  if (tile.clicked) click_unit(desk, unit, counter, desk.shell.window.keyboard().held(Key::Shift));
  if (!unit.takeable()) draw_unit_buttons(desk, unit, tile_side());
  ImGui::EndGroup();
}

/// A counter's picture alone will do, unless it is being singled out or has more to say.
bool needs_row(const Desk& desk, const UnitOffer& unit) {
  if (!unit.aims.empty()) return desk.hand.holds(unit.unit) || desk.tabletop.writing_orders();
  if (unit.takeable()) {
    const std::vector<Handle>& held = desk.hand.selected();
    return unit.click || (!held.empty() && desk.hand.place_of(unit.unit) == desk.hand.place_of(held.front()));
  }
  // Command dice come and go, and the units must not change their looks with each.
  const bool many = !desk.tabletop.offer().dice.empty() ||
                    ((desk.tabletop.between_fights() || desk.tabletop.commanding()) &&
                     desk.tabletop.offer().units.size() > most_rows);
  if (unit.buttons.size() > 1 || (unit.click && unit.click->gesture == Gesture::PickUnit && !many))
    return true;
  return !unit.buttons.empty() &&
         measure(unit.buttons.front().label, Font::SmallBold).x > tile_side() - px(8);
}

/// Whether the unit is shown among those that wait to deploy, and not among the choices.
bool is_in_reserve(const Desk& desk, const UnitOffer& unit, const SceneCounter& counter) {
  return counter.waiting && desk.tabletop.between_fights() && unit.buttons.empty() && !unit.takeable();
}

void draw_units(Desk& desk) {
  const Offer& offer = desk.tabletop.offer();
  std::vector<std::pair<const UnitOffer*, const SceneCounter*>> tiles;
  const Spacing spacing({2, 3});
  // What is being aimed comes first, where its buttons are sure to be in view.
  const Handle aimed = desk.hand.aiming() ? desk.hand.selected().front() : Handle::None;
  if (const SceneCounter* counter = desk.tabletop.offered_counter(aimed))
    draw_row(desk, *offer.find(aimed), *counter);
  for (const UnitOffer& unit : offer.units) {
    if (unit.unit == aimed) continue;
    const SceneCounter* counter = desk.tabletop.offered_counter(unit.unit);
    const bool only_moves = !unit.click && unit.buttons.empty() && unit.moves.size() == 1;
    if (counter == nullptr || (unit.unit == desk.tabletop.party() && only_moves) ||
        is_in_reserve(desk, unit, *counter))
      continue;
    if (needs_row(desk, unit))
      draw_row(desk, unit, *counter);
    else
      tiles.emplace_back(&unit, counter);
  }
  if (offer.has_moves() && !tiles.empty() && !desk.tabletop.commanding())
    caption(
        fmt::format("{} to {}", desk.hand.selected().empty() ? "Free" : "Also free", offer.way_of_moving()));
  else if (!tiles.empty() && !tiles.front().first->aims.empty())
    caption(tiles.front().first->aims.front().label + ": pick a unit");
  else if (!tiles.empty() && !offer.dice.empty())
    caption("On the table, and able to act");
  for (std::size_t at = 0; at < tiles.size(); ++at) {
    if (at > 0) flow(tile_side());
    draw_tile(desk, *tiles[at].first, *tiles[at].second);
  }
}

void draw_hexes(Desk& desk) {
  const std::vector<Choice>& hexes = desk.tabletop.offer().hexes;
  const bool many = hexes.size() > most_listed_hexes;
  const bool ranked =
      desk.tabletop.commanding() || (desk.tabletop.between_fights() && !desk.tabletop.offer().has_moves() &&
                                     (many || is_big(desk.tabletop.scenario())));
  if (!hexes.empty() && ranked && desk.targets.of(desk.tabletop).front().sheet) {
    draw_targets(desk);
    return;
  }
  if (many) {
    text(fmt::format("Click one of the {} lit hexes on the map.", hexes.size()), Font::Small, palette::muted);
    return;
  }
  const Grid& grid = desk.tabletop.scenario().board.grid();
  const Spacing spacing({5, 5});
  for (const Choice& choice : hexes) {
    const std::string number = grid.label(choice.action.hex);
    const bool numbered = choice.label.find(number) != std::string::npos;
    ButtonStyle style{.kind = choice.selected ? ButtonStyle::Kind::Primary : ButtonStyle::Kind::Plain,
                      .small = true,
                      .hint = numbered ? std::string_view() : number,
                      .tip = choice.help};
    style.size = {std::min(room().x, button_width(choice.label, style)), px(28)};
    if (&choice != &hexes.front()) flow(style.size.x);
    if (button("hex:" + number, choice.label, style)) desk.choose(choice);
    if (ImGui::IsItemHovered()) desk.pointed_out = choice.action.hex;
  }
}

void draw_button(Desk& desk, std::size_t at, Point size, bool small) {
  const Choice& choice = desk.tabletop.offer().buttons[at];
  const ButtonStyle style{.kind = choice.selected ? ButtonStyle::Kind::Primary : ButtonStyle::Kind::Plain,
                          .size = size,
                          .small = small,
                          .tip = choice.help};
  if (button(fmt::format("button:{}", at), choice.label, style)) desk.choose(choice);
  if (ImGui::IsItemHovered()) desk.pointed_out = choice.action.hex;
}

/// The values of a setting share a row, each as wide as its words need.
void draw_setting(Desk& desk, std::size_t first, std::size_t count) {
  const std::span<const Choice> values = std::span(desk.tabletop.offer().buttons).subspan(first, count);
  const auto natural = [](const Choice& value) { return measure(value.label, Font::SmallBold).x + px(10); };
  double spare = room().x + px(2);
  for (const Choice& value : values) spare -= natural(value) + px(2);
  const Spacing spacing({2, 4});
  for (std::size_t at = 0; at < count; ++at) {
    const double width = natural(values[at]) + std::max(0.0, std::floor(spare / static_cast<double>(count)));
    if (at > 0) flow(width);
    draw_button(desk, first + at, {width, px(28)}, true);
  }
}

void draw_buttons(Desk& desk) {
  const std::span<const Choice> buttons = desk.tabletop.offer().buttons;
  const bool compact = desk.tabletop.playback().has_command_dice();
  const bool many = compact || buttons.size() > 2;
  const Spacing spacing({4, many && !compact ? 2.0 : 4.0});
  const double whole = room().x;
  const double half = std::floor((whole - px(4)) / 2);
  const auto narrow = [&](std::size_t at) {
    return compact && at < buttons.size() && setting_length(buttons.subspan(at)) == 0 &&
           measure(buttons[at].label, Font::SmallBold).x < half - px(8);
  };
  for (std::size_t at = 0; at < buttons.size(); ++at) {
    if (const std::size_t values = setting_length(buttons.subspan(at)); values > 0) {
      draw_setting(desk, at, values);
      at += values - 1;
    } else if (narrow(at) && narrow(at + 1)) {
      draw_button(desk, at, {half, px(26)}, true);
      ImGui::SameLine();
      draw_button(desk, ++at, {half, px(26)}, true);
    } else {
      draw_button(desk, at, {whole, many ? px(compact ? 26 : 22) : 0}, many);
    }
  }
}

/// A side's units that have yet to come on. Those that can come now are bright.
void draw_reserve(Desk& desk, Side side, std::string_view heading, double size) {
  const Tabletop& tabletop = desk.tabletop;
  const bool passed_over = !tabletop.offer().dice.empty() && side == tabletop.view()->side();
  bool first = true;
  for (const SceneCounter& counter : tabletop.scene().counters) {
    const UnitOffer* unit = tabletop.offer().find(counter.handle);
    if (!counter.waiting || counter.side != side || (unit != nullptr && !is_in_reserve(desk, *unit, counter)))
      continue;
    if (std::exchange(first, false)) {
      gap(6);
      caption(heading);
    } else {
      flow(size);
    }
    if (unit != nullptr) {
      draw_tile(desk, *unit, counter);
      continue;
    }
    const Touch tile = touch(id_of("waiting", counter.handle), {size, size});
    draw_counter(desk, counter, tile.box, passed_over ? 0.3 : 0.75);
    point_out(desk, tile, counter, "");
    if (tile.clicked)
      desk.deed = [&hand = desk.hand, unit = counter.handle] { return hand.click({.unit = unit}); };
  }
}

}  // namespace

void draw_choices(Desk& desk) {
  const Offer& offer = desk.tabletop.offer();
  // The acting counter's buttons keep their places, however many targets it has.
  if (desk.tabletop.commanding()) {
    draw_buttons(desk);
    draw_units(desk);
    draw_hexes(desk);
    return;
  }
  draw_hexes(desk);
  // Under a whole army of counters a button would never be found.
  const bool buttons_first = offer.has_moves() && desk.hand.selected().empty();
  if (buttons_first) draw_buttons(desk);
  draw_units(desk);
  if (!buttons_first) draw_buttons(desk);
}

void draw_party_choices(Desk& desk) {
  const std::vector<SceneCounter>& parts = desk.tabletop.scene().situation.parts;
  if (parts.size() > 1) {
    const Spacing spacing({2, 3});
    const auto offered = [&desk](const SceneCounter& part) {
      return desk.tabletop.offer().find(part.handle) != nullptr;
    };
    if (std::ranges::any_of(parts, offered)) caption("Who acts: click a base to drop it or add it");
    for (const SceneCounter& part : parts) {
      if (&part != &parts.front()) flow(tile_side());
      const UnitOffer* unit = desk.tabletop.offer().find(part.handle);
      draw_tile(desk, unit != nullptr ? *unit : UnitOffer{part.handle}, part);
    }
  }
  draw_buttons(desk);
}

void draw_off_map(Desk& desk) {
  const Spacing spacing({2, 3});
  const Side side = desk.tabletop.commander().value_or(desk.tabletop.scene().situation.active);
  draw_reserve(desk, side, "Waiting to deploy", tile_side());
  draw_reserve(desk, enemy(side), fmt::format("Still to come for {}", desk.army(enemy(side)).name), px(32));
  std::vector<std::reference_wrapper<const SceneCounter>> away;
  for (const SceneCounter& counter : desk.tabletop.scene().counters)
    if (counter.hex == nowhere && !counter.waiting && desk.tabletop.offer().find(counter.handle) == nullptr)
      away.emplace_back(counter);
  // The foot of the panel may cut the list short.
  std::ranges::stable_partition(
      away, [&desk](const SceneCounter& counter) { return counter.side == desk.tabletop.viewer(); });
  bool first = true;
  for (const SceneCounter& counter : away) {
    if (std::exchange(first, false)) {
      gap(6);
      caption("Off the map");
    } else {
      flow(tile_side());
    }
    const Touch tile = touch(id_of("off-map", counter.handle), {tile_side(), tile_side()});
    draw_counter(desk, counter, tile.box, counter.spent ? 0.45 : 1);
    point_out(desk, tile, counter, "");
    if (tile.clicked)
      desk.deed = [&hand = desk.hand, unit = counter.handle] { return hand.click({.unit = unit}); };
  }
}

}  // namespace setpiece::client
