#include "client/battle/builder_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "client/battle/tips.hpp"
#include "client/shortcuts.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

using Item = Recruitment::Item;
using Items = std::span<const Item>;

/// Where the groups' names stand, unscaled.
constexpr double gutter = 76;

/// An item, and what may be done about it.
struct Line {
  const Item& item;
  int position = 0;
  DialOffer offered;

  [[nodiscard]] bool barred() const { return item.taken == 0 && !item.barred.empty(); }
};

Line line_of(const Desk& desk, const Item& item) {
  const auto at = static_cast<int>(&item - desk.tabletop.recruitment()->items.data());
  const auto found = desk.tabletop.offer().recruits.find(at);
  return {item, at, found == desk.tabletop.offer().recruits.end() ? DialOffer{} : found->second};
}

void draw_face(Desk& desk, const CounterFace& face, Point corner, double side, double opacity = 1) {
  draw::image(desk.map.counter_sprite(face, static_cast<int>(side)), box_at(corner, {side, side}), 0,
              opacity);
}

void draw_item_tip(Desk& desk, const Item& item) {
  const Tooltip tooltip;
  const Spacing spacing({2, 3});
  text(item.price.empty() ? item.name : fmt::format("{} · {}", item.name, item.price), Font::Bold,
       palette::text, px(340));
  if (!item.text.empty()) text(item.text, Font::Small, palette::muted, px(340));
  for (std::size_t at = 0; at < item.faces.size(); ++at) {
    if (at % 5 > 0) ImGui::SameLine();
    draw_face(desk, item.faces[at], reserve({px(64), px(64)}).min, px(64));
  }
  if (!item.barred.empty()) text(item.barred, Font::Small, palette::bad, px(340));
}

/// The whole card takes the item, and says why if it cannot. `free` is the part that no button covers.
void draw_card(Desk& desk, const Line& line, Box card, Box free) {
  const Item& item = line.item;
  move_to(free.min);
  const Touch area = touch(fmt::format("item:{}", line.position), free.max - free.min);
  probe::fact("taken:" + item.name, fmt::format("{} {}", line.position, item.taken));
  const Colour plain = line.barred() ? mix(palette::panel, palette::raised, 0.25) : palette::raised;
  draw::fill(
      card,
      mix(item.taken > 0 ? palette::lit : plain, palette::text, area.hovered && line.offered.more ? 0.1 : 0),
      px(6));
  if (item.taken > 0) draw::outline(card, palette::accent, px(6));
  if (area.hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right) && line.offered.less)
    desk.choose(*line.offered.less);
  if (area.clicked && line.offered.more) desk.choose(*line.offered.more);
  if (area.clicked && !line.offered.more && !item.barred.empty()) desk.refusal = Refusal{item.barred};
  // Only the picture has a tooltip, which would otherwise always be hiding the next card.
  const bool on_picture = item.exclusive ? ImGui::GetMousePos().y > card.max.y - px(44) && !item.faces.empty()
                                         : ImGui::GetMousePos().x < card.min.x + px(54);
  if (area.hovered && (on_picture || focus::shown() || !item.barred.empty())) draw_item_tip(desk, item);
}

/// Why it is barred or, failing that, what it is.
void draw_words(const Line& line, Box box, Font which) {
  const std::string& words = line.barred() ? line.item.barred : line.item.text;
  const Colour lit = line.item.taken > 0 ? palette::text : palette::muted;
  const Colour colour = line.barred() ? mix(palette::bad, palette::panel, 0.3) : lit;
  if (measure(words, which, box.width()).y <= box.height())
    draw::text(box.min, words, which, colour, box.width());
  else
    draw::label(box_at(box.min, {box.width(), line_height(which)}), words, which, colour);
}

/// How the cards of a group are laid out.
struct Layout {
  std::size_t across = 1;
  Point size;
  Box words;  ///< From a card's corner.
};

double tallest_text(Items items, Font which, double width) {
  double height = line_height(which);
  for (const Item& item : items) height = std::max(height, measure(item.text, which, width).y);
  return height;
}

Layout layout_of(Items items, double width) {
  const bool exclusive = items.front().exclusive;
  Layout layout{static_cast<std::size_t>(std::max(1.0, std::floor(width / px(270))))};
  if (exclusive) layout.across = std::min(layout.across, std::max<std::size_t>(items.size(), 3));
  layout.size.x = std::floor((width + px(5)) / static_cast<double>(layout.across)) - px(5);
  if (exclusive) {
    const double wrap = layout.size.x - px(24);
    layout.words = box_at({px(12), px(32)}, {wrap, tallest_text(items, Font::Small, wrap)});
    const bool pictured = std::ranges::any_of(items, [](const Item& item) { return !item.faces.empty(); });
    layout.size.y = layout.words.max.y + px(pictured ? 50 : 10);
  } else {
    const double wrap = layout.size.x - px(56 + 30);
    layout.words =
        box_at({px(56), px(21)},
               {wrap, std::max(2 * line_height(Font::Tiny), tallest_text(items, Font::Tiny, wrap))});
    layout.size.y = std::max(px(54), layout.words.max.y + px(3));
  }
  return layout;
}

void draw_alternative(Desk& desk, const Line& line, Box card, Box words) {
  const Item& item = line.item;
  draw_card(desk, line, card, card);
  Strip head{box_at(card.min + Point{px(12), px(6)}, {card.width() - px(24), px(24)})};
  const std::string note = item.taken > 0 ? "Chosen" : item.price;
  draw::label(head.right(measure(note, Font::Tiny).x + px(4)), note, Font::Tiny, palette::even,
              draw::Align::Right);
  draw::label(head.free, item.name, Font::Bold, line.barred() ? palette::faint : palette::text);
  draw_words(line, words, Font::Small);
  const double side = px(38);
  const double gaps = std::max(1.0, static_cast<double>(item.faces.size()) - 1);
  const double pitch = std::min(side, std::floor((words.width() - side) / gaps));
  for (std::size_t at = 0; at < item.faces.size(); ++at)
    draw_face(desk, item.faces[at],
              {words.min.x + pitch * static_cast<double>(at), card.max.y - side - px(6)}, side,
              line.barred() ? 0.4 : 1);
}

void draw_step(Desk& desk, Box place, const std::string& id, std::string_view sign,
               const std::optional<Choice>& choice) {
  move_to(place.min);
  if (!choice) return;
  const Touch area = touch(id, place.max - place.min);
  draw::fill(inset(place, px(2)), area.hovered ? palette::accent : mix(palette::bar, palette::panel, 0.6),
             px(4));
  draw::label(place, sign, Font::Bold, palette::text, draw::Align::Centre);
  if (area.clicked) desk.choose(*choice);
}

void draw_purchase(Desk& desk, const Line& line, Box card, Box words, bool priced) {
  const Item& item = line.item;
  Strip strip{card};
  const Box steps = strip.right(px(28));
  draw_card(desk, line, card, strip.free);
  const double middle = std::round(card.centre().y);
  draw_step(desk, {steps.min, {steps.max.x, middle}}, fmt::format("take:{}", line.position), "+",
            line.offered.more);
  draw_step(desk, {{steps.min.x, middle}, steps.max}, fmt::format("drop:{}", line.position), "−",
            line.offered.less);

  const Box picture = box_at({card.min.x + px(4), middle - px(24)}, {px(48), px(48)});
  const double opacity = line.barred() ? 0.4 : 1;
  if (item.faces.empty()) {
    draw::outline(inset(picture, px(5)), palette::faint, px(5));
    const std::size_t bytes =
        std::ranges::find_if(item.name.begin() + (item.name.empty() ? 0 : 1), item.name.end(),
                             [](char byte) { return (byte & 0xc0) != 0x80; }) -
        item.name.begin();
    draw::label(picture, item.name.substr(0, bytes), Font::Heading, palette::faint, draw::Align::Centre);
  } else if (item.faces.size() == 1 || line.barred()) {
    draw_face(desk, item.faces.front(), picture.min, px(48), opacity);
  } else {
    draw_face(desk, item.faces.back(), picture.min + Point{px(8), px(8)}, px(40), opacity);
    draw_face(desk, item.faces.front(), picture.min, px(40), opacity);
  }

  Strip head{{{words.min.x, card.min.y + px(2)}, {words.max.x, words.min.y}}};
  const auto note = [&head](const std::string& figure, Font which, Colour colour) {
    draw::label(head.right(measure(figure, which).x + px(6)), figure, which, colour, draw::Align::Right);
  };
  if (item.taken > 0) note(fmt::format("×{}", item.taken), Font::SmallBold, palette::even);
  if (priced) note(item.price, Font::Tiny, palette::muted);
  draw::label(head.free, item.name, Font::SmallBold, line.barred() ? palette::faint : palette::text);
  draw_words(line, words, Font::Tiny);
}

/// A band across the page: the group's name, with its price if it has only one, and then its cards.
void draw_group(Desk& desk, Items items) {
  const Layout layout = layout_of(items, room().x - px(gutter));
  const Point pitch = layout.size + Point{px(5), px(4)};
  const std::size_t rows = (items.size() + layout.across - 1) / layout.across;
  const Point size{room().x, pitch.y * static_cast<double>(rows) + px(items.front().exclusive ? 10 : 5)};
  const Point corner = cursor();
  const bool one_price = std::ranges::count(items, items.front().price, &Item::price) == std::ssize(items);
  const double wrap = px(gutter - 4);
  const std::string& name = items.front().group;
  draw::text(corner + Point{0, px(4)}, name, Font::SmallBold, palette::text, wrap);
  if (one_price)
    draw::text(corner + Point{0, px(4) + measure(name, Font::SmallBold, wrap).y}, items.front().price,
               Font::Small, palette::even, wrap);
  for (std::size_t at = 0; at < items.size(); ++at) {
    const std::size_t row = at / layout.across;
    const Point place = corner + Point{px(gutter) + pitch.x * static_cast<double>(at % layout.across),
                                       pitch.y * static_cast<double>(row)};
    const Box words{place + layout.words.min, place + layout.words.max};
    if (items[at].exclusive)
      draw_alternative(desk, line_of(desk, items[at]), box_at(place, layout.size), words);
    else
      draw_purchase(desk, line_of(desk, items[at]), box_at(place, layout.size), words, !one_price);
  }
  move_to(corner);
  reserve(size);
}

/// The force unit by unit, to be compared as the alternatives above it are tried.
void draw_muster(Desk& desk, const std::vector<SceneCounter>& force) {
  const double width = room().x - px(gutter);
  const double across = std::max(1.0, std::floor(width / px(270)));
  const Point pitch{std::floor(width / across), px(62)};
  divider();
  gap(8);
  const Point corner = cursor();
  draw::text(corner + Point{0, px(4)}, "Units", Font::SmallBold, palette::text);
  for (std::size_t at = 0; at < force.size(); ++at) {
    const auto place = static_cast<double>(at);
    const Point cell =
        corner + Point{px(gutter) + pitch.x * std::fmod(place, across), pitch.y * std::floor(place / across)};
    draw_face(desk, force[at].face, cell, px(56));
    Box words = box_at(cell + Point{px(62), px(1)}, {pitch.x - px(68), px(18)});
    draw::label(words, force[at].name, Font::SmallBold, palette::text);
    std::string_view rest = force[at].details;
    for (int lines = 0; lines < 2 && !rest.empty(); ++lines) {
      const std::size_t end = std::min(rest.find('\n'), rest.size());
      words = box_at({words.min.x, words.max.y}, {words.width(), px(16)});
      draw::label(words, rest.substr(0, end), Font::Tiny, palette::muted);
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
  }
  reserve({room().x, pitch.y * std::ceil(static_cast<double>(force.size()) / across)});
}

void draw_force(Desk& desk, const Recruitment& recruitment) {
  const Spacing spacing({2, 2});
  for (const Track& figure : recruitment.figures) {
    figure_row(figure.name, figure.value, palette::even, Font::Bold);
    tip(figure.help);
    probe::fact("figure:" + figure.name, figure.value);
  }
  divider();
  caption("The force as it stands");
  const double side = px(recruitment.force.size() > 15 ? 46 : 56);
  for (const SceneCounter& counter : recruitment.force) {
    if (&counter != &recruitment.force.front()) flow(side);
    draw_face(desk, counter.face, reserve({side, side}).min, side);
    if (touch_last("counter").hovered) draw_counter_tip(desk, counter, "");
  }
  probe::fact("force", std::to_string(recruitment.force.size()));
  if (!recruitment.traits.empty()) divider();
  for (const Track& trait : recruitment.traits) {
    text(trait.value.empty() ? trait.name : fmt::format("{}: {}", trait.name, trait.value), Font::SmallBold);
    text(trait.help, Font::Tiny, palette::muted);
    gap(6);
  }
}

}  // namespace

void draw_army_lists(Desk& desk, Box box) {
  const Pane pane("lists", box, mix(palette::panel, palette::bar, 0.6));
  const Region region("groups", {box.min + Point{px(16), px(10)}, box.max - Point{px(16), 0}});
  const Spacing spacing({0, 0});
  for (Items rest = desk.tabletop.recruitment()->items; !rest.empty();) {
    const auto end =
        std::ranges::find_if(rest, [rest](const Item& item) { return item.group != rest.front().group; });
    draw_group(desk, {rest.begin(), end});
    rest = {end, rest.end()};
  }
  if (std::ranges::all_of(desk.tabletop.recruitment()->items, &Item::exclusive))
    draw_muster(desk, desk.tabletop.recruitment()->force);
}

void draw_chosen_force(Desk& desk, Box box) {
  const Pane pane("chosen", box, palette::panel);
  const Box inner = inset(box, px(14));
  const Offer& offer = desk.tabletop.offer();
  std::vector<Choice> others = offer.buttons;
  for (const std::optional<Choice>& choice : {offer.pass, offer.back})
    if (choice) others.push_back(*choice);
  const double foot = inner.max.y - px(82) - px(36) * static_cast<double>(others.size());
  {
    const Region region("force", {inner.min, {inner.max.x, foot - px(8)}});
    text(desk.tabletop.recruitment()->title, Font::Heading);
    draw_force(desk, *desk.tabletop.recruitment());
  }
  Point corner{inner.min.x, foot};
  const auto row = [&](const std::string& id, std::string_view label, ButtonStyle style, double height) {
    move_to(corner);
    corner.y += px(height + 6);
    style.size = {inner.width(), px(height)};
    return button(id, label, style);
  };
  for (std::size_t at = 0; at < others.size(); ++at)
    if (row(fmt::format("button:{}", at), others[at].label, {.small = true, .tip = others[at].help}, 30))
      desk.choose(others[at]);
  const std::string key = keys::peek.name();
  if (row("peek", desk.peeking ? "Back to the lists" : "Look at the map", {.hint = key}, 34) ||
      desk.shell.pressed(keys::peek))
    desk.peeking = !desk.peeking;
  if (desk.shell.pressed(keys::back)) {
    desk.peeking = false;
    desk.refusal.reset();
  }
  if (desk.shell.pressed(keys::undo)) desk.deed = [&desk] { return desk.tabletop.undo(); };
  if (desk.shell.pressed(keys::redo)) desk.deed = [&desk] { return desk.tabletop.redo(); };
  if (!offer.confirm) return;
  const std::string enter = keys::confirm.name();
  if (row("confirm", offer.confirm->label,
          {.kind = ButtonStyle::Kind::Primary, .hint = enter, .tip = offer.confirm->help}, 42) ||
      desk.shell.pressed(keys::confirm)) {
    desk.peeking = false;
    desk.choose(*offer.confirm);
  }
}

}  // namespace setpiece::client
