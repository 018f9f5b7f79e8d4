#include "ui/widgets.hpp"

#include <algorithm>
#include <cmath>

#include "ui/focus.hpp"
#include "ui/landmarks.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"

namespace setpiece::ui {
namespace {

using Kind = ButtonStyle::Kind;

Font label_font(const ButtonStyle& style) {
  if (style.kind == Kind::Primary) return style.small ? Font::SmallBold : Font::Bold;
  return style.small ? Font::Small : Font::Body;
}

/// A button that has just been used needs no explaining, and its tip would hide its neighbours.
bool pointer_rests_on_click() {
  const Point moved =
      point(ImGui::GetMousePos()) - point(ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left]);
  return std::hypot(moved.x, moved.y) < px(8);
}

double hint_width(const ButtonStyle& style) {
  return style.hint.empty() ? 0 : measure(style.hint, Font::Tiny).x + px(7);
}

void draw_face(const Touch& area, const ButtonStyle& style) {
  if (!style.enabled) {
    if (style.kind != Kind::Quiet) draw::fill(area.box, palette::raised, px(5), 0.35);
    return;
  }
  if (style.kind == Kind::Quiet && !area.hovered) return;
  const Colour body = style.kind == Kind::Primary ? palette::accent : palette::raised;
  const double glow = ImGui::IsItemActive() ? 0.2 : 0.1;
  draw::fill(area.box, mix(body, palette::text, area.hovered ? glow : 0), px(5));
}

/// A long label first loses its hint, then takes smaller letters.
void draw_caption(Box box, std::string_view label, const ButtonStyle& style) {
  const Box inner{box.min + Point{px(4), 0}, box.max - Point{px(4), 0}};
  const Colour colour = style.enabled ? palette::text : palette::faint;
  const Font which = label_font(style);
  const double words = measure(label, which).x;
  if (style.hint.empty() || words + hint_width(style) > inner.width()) {
    draw::label(inner, label, words > inner.width() ? Font::Small : which, colour, draw::Align::Centre);
    return;
  }
  const double left = std::round(inner.centre().x - (words + hint_width(style)) / 2);
  const Box both{{left, inner.min.y}, {left + words + hint_width(style), inner.max.y}};
  draw::label(both, label, which, colour);
  draw::label({both.min + Point{0, px(2)}, both.max}, style.hint, Font::Tiny,
              style.kind == Kind::Primary ? colour : palette::muted, draw::Align::Right);
}

int grow_string(ImGuiInputTextCallbackData* data) {
  auto& value = *static_cast<std::string*>(data->UserData);
  value.resize(data->BufTextLen);
  data->Buf = value.data();
  return 0;
}

}  // namespace

Point cursor() {
  return point(ImGui::GetCursorScreenPos());
}

void move_to(Point pixel) {
  ImGui::SetCursorScreenPos(vec({std::round(pixel.x), std::round(pixel.y)}));
}

Point room() {
  return point(ImGui::GetContentRegionAvail());
}

Box reserve(Point size) {
  ImGui::Dummy(vec(size));
  return item_box();
}

void gap(double unscaled) {
  reserve({0, std::max(0.0, px(unscaled) - ImGui::GetStyle().ItemSpacing.y)});
}

void divider() {
  const Box box = reserve({room().x, px(9)});
  draw::fill(box_at({box.min.x, std::floor(box.centre().y)}, {box.width(), 1}), palette::line);
}

void text(std::string_view words, Font which, Colour colour, double width) {
  const double wrap = width > 0 ? width : room().x;
  const Box box = reserve(measure(words, which, wrap));
  if (ImGui::IsItemVisible()) draw::text(box.min, words, which, colour, wrap);
}

void paragraphs(std::string_view words, Colour colour) {
  while (!words.empty()) {
    const std::size_t end = std::min(words.find("\n\n"), words.size());
    text(words.substr(0, end), Font::Body, colour);
    gap(6);
    words.remove_prefix(std::min(end + 2, words.size()));
  }
}

void caption(std::string_view words) {
  text(words, Font::SmallBold, palette::muted);
}

void figure_row(std::string_view words, std::string_view figure, Colour figure_colour, Font which,
                double width) {
  const double across = width > 0 ? width : room().x;
  const Font heavy = which == Font::Small ? Font::SmallBold : Font::Bold;
  const double wrap = across - measure(figure, heavy).x - px(10);
  const Box box = reserve({across, measure(words, which, wrap).y});
  draw::text(box.min, words, which, palette::text, wrap);
  draw::label(box_at(box.min, {box.width(), line_height(which)}), figure, heavy, figure_colour,
              draw::Align::Right);
}

Touch touch(std::string_view id, Point size, focus::Role role) {
  ImGui::PushID(id.data(), id.data() + id.size());
  const bool clicked = ImGui::InvisibleButton("touch", vec({std::max(1.0, size.x), std::max(1.0, size.y)}));
  ImGui::PopID();
  probe::item(id);
  landmark(id, item_box());
  const bool pressed = focus::stop(id, item_box(), role);
  return {item_box(), ImGui::IsItemHovered(), clicked || pressed};
}

Touch touch_last(std::string_view id) {
  const bool pressed = focus::stop(id, item_box());
  return {item_box(), ImGui::IsItemHovered(), ImGui::IsItemClicked() || pressed};
}

double button_width(std::string_view label, const ButtonStyle& style) {
  return measure(label, label_font(style)).x + hint_width(style) + px(style.small ? 18 : 28);
}

bool button(std::string_view id, std::string_view label, const ButtonStyle& style) {
  const Point size{style.size.x > 0 ? style.size.x : button_width(label, style),
                   style.size.y > 0 ? style.size.y : px(style.small ? 26 : 34)};
  const Touch area = style.enabled ? touch(id, size) : Touch{reserve(size)};
  // The ring stays on a button that has just gone dead.
  if (!style.enabled) focus::stop(id, area.box);
  draw_face(area, style);
  draw_caption(area.box, label, style);
  const bool cut = measure(label, Font::Small).x > size.x - px(8);
  if (!style.enabled || !pointer_rests_on_click()) tip(style.tip.empty() && cut ? label : style.tip);
  return area.clicked;
}

bool link(std::string_view id, std::string_view label, Font which) {
  const Touch area = touch(id, measure(label, which));
  draw::text(area.box.min, label, which, palette::link);
  if (area.hovered) draw::fill({{area.box.min.x, area.box.max.y - 1}, area.box.max}, palette::link);
  return area.clicked;
}

bool toggle(std::string_view id, std::string_view label, bool& on, std::string_view tip) {
  const Touch area = touch(id, {px(46) + measure(label, Font::Body).x, px(28)});
  on = on != area.clicked;
  const Box track = box_at(area.box.min + Point{0, px(4)}, {px(36), px(20)});
  draw::fill(track, mix(on ? palette::accent : palette::line, palette::text, area.hovered ? 0.1 : 0), px(10));
  draw::fill(box_at(track.min + Point{px(on ? 19 : 3), px(3)}, {px(14), px(14)}), palette::text, px(7));
  draw::label(area.box, label, Font::Body, palette::text, draw::Align::Right);
  ui::tip(tip);
  return area.clicked;
}

std::optional<std::size_t> segments(std::span<const Segment> all, std::size_t chosen) {
  const double between = px(4);
  const auto count = static_cast<double>(all.size());
  double spare = room().x - between * (count - 1);
  for (const Segment& segment : all) spare -= measure(segment.label, Font::Bold).x;

  if (all.size() > 3 && spare < count * px(8)) {
    const std::size_t half = (all.size() + 1) / 2;
    const auto upper = segments(all.first(half), chosen);
    const auto lower = segments(all.subspan(half), chosen < half ? all.size() : chosen - half);
    return lower ? std::optional(half + *lower) : upper;
  }

  std::optional<std::size_t> clicked;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (at > 0) ImGui::SameLine(0, static_cast<float>(between));
    const double width = std::floor(measure(all[at].label, Font::Bold).x + spare / count);
    const Touch area = touch(all[at].id, {width, px(32)});
    const Colour body = at == chosen ? palette::lit : palette::raised;
    draw::fill(area.box, mix(body, palette::text, area.hovered ? 0.1 : 0), px(5));
    if (at == chosen) draw::outline(area.box, palette::accent, px(5));
    draw::label(area.box, all[at].label, at == chosen ? Font::Bold : Font::Body, palette::text,
                draw::Align::Centre);
    if (!pointer_rests_on_click()) tip(all[at].tip);
    if (area.clicked) clicked = at;
  }
  return clicked;
}

bool text_field(std::string_view id, std::string& value, const std::string& hint, double width) {
  if (focus::stop(id, box_at(cursor(), {width, ImGui::GetFrameHeight()}), focus::Role::Field))
    ImGui::SetKeyboardFocusHere();
  ImGui::PushID(id.data(), id.data() + id.size());
  ImGui::SetNextItemWidth(static_cast<float>(width));
  const bool changed = ImGui::InputTextWithHint(
      "##field", hint.c_str(), value.data(), value.capacity() + 1,
      ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_AutoSelectAll, grow_string, &value);
  ImGui::PopID();
  probe::item(id);
  if (ImGui::IsItemActive()) focus::adopt();
  return changed;
}

void flow(double width) {
  const double edge = cursor().x + room().x;
  if (item_box().max.x + ImGui::GetStyle().ItemSpacing.x + width <= edge) ImGui::SameLine();
}

void tip(std::string_view words) {
  if (words.empty()) return;
  if (!focus::is_last(item_box())) focus::stop("tip", item_box());
  if (!ImGui::IsItemHovered()) return;
  probe::fact("tip", words.substr(0, words.find('\n')));
  const Tooltip tooltip;
  text(words, Font::Small, palette::text, px(320));
}

}  // namespace setpiece::ui
