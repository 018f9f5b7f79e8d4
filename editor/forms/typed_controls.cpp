// The controls that take typing.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "editor/forms/controls.hpp"
#include "editor/forms/editing_keys.hpp"
#include "editor/forms/wording.hpp"
#include "formats/prose.hpp"
#include "formats/values.hpp"
#include "ui/focus.hpp"
#include "ui/probe.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::editor::forms {
namespace {

using ui::px;

/// What stands in the field that has the keyboard. It may not be a value yet: "-", or half a date.
struct Typing {
  std::string first;  ///< The value when the field took the keyboard.
  std::string words;
  int frame = 0;
};

/// By id. One field can take the keyboard before the other has heard that it has lost it.
std::map<std::string, Typing, std::less<>> typed_in;

std::optional<Typing> typing_in(std::string_view id) {
  std::erase_if(typed_in, [](const auto& field) {
    return field.second.frame + 1 != ImGui::GetFrameCount() && field.second.frame != ImGui::GetFrameCount();
  });
  const auto found = typed_in.find(id);
  return found != typed_in.end() ? std::optional(found->second) : std::nullopt;
}

/// Call it just after the field.
void follow_typing(std::string_view id, std::string_view value, const std::string& words) {
  if (!ImGui::IsItemActive()) return;
  Typing& typing = typed_in.try_emplace(std::string(id), Typing{std::string(value)}).first->second;
  typing.words = words;
  typing.frame = ImGui::GetFrameCount();
  ui::draw::outline(ui::item_box(), ui::palette::faint, px(5));
}

/// Over the panes, so that nothing moves to make room for it.
void mark_refusal(std::string_view reason) {
  const Box field = ui::item_box();
  ui::draw::outline(field, ui::palette::bad, px(5));
  const Point padding{px(8), px(4)};
  const Point size = ui::measure(reason, ui::Font::Small) + padding * 2;
  const Point last_corner = ui::point(ImGui::GetIO().DisplaySize) - size;
  const Box note =
      ui::box_at({std::min(field.min.x, last_corner.x), std::min(field.max.y + px(2), last_corner.y)}, size);
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(ui::vec(note.min), ui::vec(note.max), ui::ink(ui::palette::lit),
                     static_cast<float>(px(5)));
  list.AddText(ui::font(ui::Font::Small), static_cast<float>(ui::line_height(ui::Font::Small)),
               ui::vec(note.min + padding), ui::ink(ui::palette::text), reason.data(),
               reason.data() + reason.size());
  ui::probe::fact("refusal", reason);
}

/// A text that was refused and then left. Its field says so until the user does something else.
struct Refused {
  std::string id;
  std::string value;  ///< What the field went back to.
  std::string words;
  int frame = 0;  ///< The last in which it was shown.
};

Refused last_refused;  ///< With no id if there is none.

/// Call it just after the field.
void recall_refusal(std::string_view id, std::string_view value) {
  if (last_refused.id != id) return;
  const ImGuiIO& io = ImGui::GetIO();
  const bool moved_on = ImGui::IsMouseClicked(ImGuiMouseButton_Left) || io.MouseWheel != 0 ||
                        ImGui::IsItemActive() || value != last_refused.value;
  if (moved_on || ++last_refused.frame != ImGui::GetFrameCount())
    last_refused.id.clear();
  else
    mark_refusal(last_refused.words);
}

struct Prose {
  std::string words;
  double width = 0;
  std::size_t caret = 0;
};

bool wrap(std::span<char> words, double width) {
  return reflow(words, width, [](std::string_view line) { return ui::measure(line, ui::Font::Body).x; });
}

int tend_prose(ImGuiInputTextCallbackData* data) {
  auto& prose = *static_cast<Prose*>(data->UserData);
  if (data->EventFlag == ImGuiInputTextFlags_CallbackResize) {
    prose.words.resize(data->BufTextLen);
    data->Buf = prose.words.data();
  } else {
    prose.caret = data->CursorPos;
    data->BufDirty = wrap({data->Buf, static_cast<std::size_t>(data->BufTextLen)}, prose.width);
  }
  return 0;
}

/// The field grows instead of scrolling, so its pane must follow the caret.
void keep_in_sight(const Prose& prose) {
  const auto line = std::ranges::count(std::string_view(prose.words).substr(0, prose.caret), '\n');
  const double foot = ui::item_box().min.y + static_cast<double>(line + 2) * ui::line_height(ui::Font::Body);
  const double hidden = foot - ImGui::GetWindowPos().y - ImGui::GetWindowHeight();
  if (hidden > 0) ImGui::SetScrollY(ImGui::GetScrollY() + static_cast<float>(hidden));
}

std::optional<Colour> pick_colour(Colour value) {
  std::array<float, 3> parts{value.red / 255.0F, value.green / 255.0F, value.blue / 255.0F};
  ImGui::SetNextItemWidth(static_cast<float>(px(220)));
  if (!ImGui::ColorPicker3("##picker", parts.data(),
                           ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs |
                               ImGuiColorEditFlags_NoLabel | ImGuiColorEditFlags_NoOptions))
    return std::nullopt;
  const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
  return Colour{byte(parts[0]), byte(parts[1]), byte(parts[2])};
}

std::optional<Colour> colour_code(const std::string& id, Colour value, double width) {
  const auto typed = line_field(id, formats::colour_text(value), width, [](const std::string& words) {
    return formats::parse_colour(words) ? "" : "A colour such as #b8452f";
  });
  return typed ? formats::parse_colour(*typed) : std::nullopt;
}

}  // namespace

std::optional<std::string> line_field(std::string_view id, std::string_view value, double width,
                                      const Refusal& refusal, const std::string& hint) {
  const std::optional<Typing> typing = typing_in(id);
  std::string words = typing ? typing->words : std::string(value);
  const bool changed = ui::text_field(id, words, hint, width);
  follow_typing(id, value, words);
  const bool active = ImGui::IsItemActive();
  if (changed) last_refused.id.clear();
  recall_refusal(id, value);
  if (!typing && !changed) {
    if (ImGui::IsItemHovered() && ui::measure(value, ui::Font::Body).x > width - px(12)) ui::tip(value);
    return std::nullopt;
  }
  const std::string line = formats::one_line(words);
  const std::string reason = refusal && line != value ? refusal(line) : "";
  // Enter confirms even the same text, for a field that speaks for several values.
  if (reason.empty())
    return changed || (!active && pressed(ImGuiKey_Enter)) ? std::optional(line) : std::nullopt;
  if (active) mark_refusal(reason);
  if (!active && typing)
    last_refused = {std::string(id), typing->first, "Not changed. " + reason, ImGui::GetFrameCount()};
  // Or the last text that happened to be taken would stay: 2, of a refused 25.
  return !active && typing && typing->first != value ? std::optional(typing->first) : std::nullopt;
}

std::optional<std::string> prose_field(std::string_view id, std::string_view value, double width,
                                       int least_lines) {
  const Point padding = ui::point(ImGui::GetStyle().FramePadding);
  const std::optional<Typing> typing = typing_in(id);
  Prose prose{typing ? typing->words : std::string(value), width - padding.x * 2 - px(14)};
  wrap(prose.words, prose.width);
  // A single line end is only where the text wraps, so Enter makes two.
  if (typing && pressed(ImGuiKey_Enter) && !ImGui::GetIO().KeyCtrl)
    ImGui::GetIO().InputQueueCharacters.push_back('\n');

  const auto lines = std::max<std::ptrdiff_t>(least_lines, std::ranges::count(prose.words, '\n') + 2);
  const Point size{width, static_cast<double>(lines) * ui::line_height(ui::Font::Body) + padding.y * 2};
  if (ui::focus::stop(id, ui::box_at(ui::cursor(), size), ui::focus::Role::Field))
    ImGui::SetKeyboardFocusHere();
  ImGui::PushID(id.data(), id.data() + id.size());
  const bool changed = ImGui::InputTextMultiline(
      "##prose", prose.words.data(), prose.words.capacity() + 1, ui::vec(size),
      ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_CallbackAlways, tend_prose, &prose);
  ImGui::PopID();
  ui::probe::item(id);
  if (ImGui::IsItemActive()) ui::focus::adopt();
  follow_typing(id, value, prose.words);
  if (changed) keep_in_sight(prose);
  return changed ? std::optional(formats::as_paragraphs(prose.words)) : std::nullopt;
}

std::optional<int> number_field(std::string_view id, int value, Range range, double width) {
  const double buttons = 2 * control_height();
  const bool stepped = width - buttons >= px(48);
  const auto within = [range](long long number) {
    return static_cast<int>(std::clamp<long long>(number, range.low, std::max(range.low, range.high)));
  };
  const auto refusal = [&](const std::string& words) {
    const auto number = text::typed_number<int>(words);
    if (number && within(*number) == *number) return std::string();
    return fmt::format("A whole number from {} to {}", range.low, range.high);
  };
  std::optional<int> number;
  if (const auto typed = line_field(id, std::to_string(value), stepped ? width - buttons : width, refusal))
    number = text::typed_number<int>(*typed);
  if (stepped) {
    ImGui::PushButtonRepeat(true);
    ImGui::SameLine(0, 0);
    if (icon_button(fmt::format("{}.less", id), Icon::Minus, {}, value > range.low)) number = value - 1;
    ImGui::SameLine(0, 0);
    if (icon_button(fmt::format("{}.more", id), Icon::Plus, {}, value < range.high)) number = value + 1;
    ImGui::PopButtonRepeat();
  }
  return number ? std::optional(within(*number)) : std::nullopt;
}

std::optional<Colour> colour_field(std::string_view id, Colour value, double width) {
  const double side = control_height();
  const bool coded = width >= side + px(84);
  const ui::Touch swatch = ui::touch(id, {coded ? side : width, side});
  ui::draw::fill(swatch.box, value, px(5));
  ui::draw::outline(swatch.box, swatch.hovered ? ui::palette::text : ui::palette::line, px(5));
  std::optional<Colour> colour;
  if (const Popup popup{id, swatch.clicked}) {
    colour = pick_colour(value);
    if (const auto typed = colour_code(fmt::format("{}.picked", id), value, px(220))) colour = typed;
  }
  if (coded) {
    ImGui::SameLine(0, static_cast<float>(px(4)));
    if (const auto typed = colour_code(fmt::format("{}.code", id), value, width - side - px(4)))
      colour = typed;
  }
  return colour;
}

}  // namespace setpiece::editor::forms
