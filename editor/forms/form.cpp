#include "editor/forms/form.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/forms/wording.hpp"
#include "formats/calendar_xml.hpp"
#include "formats/values.hpp"
#include "xml/text.hpp"

namespace setpiece::editor::forms {
namespace {

using ui::Font;
using ui::px;
namespace palette = ui::palette;

// Unscaled.
constexpr double short_width = 136;
constexpr double choice_width = 220;
constexpr double wide_form = 600;

template <class T>
Change setting(const Binding<T>& binding, const std::optional<T>& value) {
  if (!value) return {};
  return [set = binding.set, value = *value](Scenario& scenario) { set(scenario, value); };
}

/// A typed value that `parse` reads.
template <class T, class Parse>
Change parsed_field(const std::string& id, double width, const Binding<T>& binding, std::string_view shown,
                    Parse parse, const std::string& expected, const std::string& hint = {}) {
  const auto refusal = [&](const std::string& words) { return parse(words) ? std::string() : expected; };
  const auto typed = line_field(id, shown, width, refusal, hint);
  return setting<T>(binding, typed ? parse(*typed) : std::nullopt);
}

std::optional<bool> switch_field(const std::string& id, bool on) {
  ui::move_to(ui::cursor() + Point{0, (control_height() - px(28)) / 2});
  return ui::toggle(id, "", on) ? std::optional(on) : std::nullopt;
}

std::optional<int> schema_field(const std::string& id, const Field& field, int value, double width) {
  if (field.type == FieldType::Number) return number_field(id, value, {field.low, field.high}, width);
  if (field.type == FieldType::Switch) return switch_field(id, value != 0);
  const std::vector<Option> options = options_of(text::views(field.choices));
  return choice_field(id, options.at(value), options, width);
}

std::vector<Option> side_options(const Scenario& scenario) {
  std::vector<Option> options;
  options.reserve(both_sides.size() + 1);
  for (const Side side : both_sides)
    options.push_back({side_name(scenario, side), {}, scenario.sides[side].colour});
  return options;
}

void draw_row_label(Box box, const Row& row, bool marked, bool with_tip) {
  ui::move_to(box.min);
  ui::reserve(box.max - box.min);
  const auto fits = [&](Font size) { return ui::measure(row.label, size).x <= box.width(); };
  const Font smaller = fits(Font::Small) ? Font::Small : Font::Tiny;
  const Font font = fits(Font::Body) ? Font::Body : smaller;
  ui::draw::label(box, row.label, font, marked ? palette::even : palette::muted);
  if (with_tip) ui::tip(row.help.empty() && font != Font::Body ? row.label : row.help);
}

}  // namespace

std::vector<Option> options_of(std::span<const std::string_view> names) {
  std::vector<Option> options;
  options.reserve(names.size());
  for (const std::string_view name : names) options.push_back({title_of(name)});
  return options;
}

void attempt(Workspace& workspace, std::string_view name, const Change& change, std::string_view run) {
  try {
    workspace.document.edit(name, change, run);
  } catch (const BadInput& fault) {
    workspace.notice = fault.faults().empty() ? fault.what() : fault.faults().front().text();
  }
}

void heading(std::string_view title, std::string_view words) {
  if (ImGui::GetCursorPosY() > px(24)) ui::gap(14);
  ui::text(title, Font::Bold);
  if (!words.empty()) note(words);
  ui::divider();
}

void note(std::string_view words, Colour colour) {
  ui::text(words, Font::Small, colour);
}

Form::Form(Workspace& workspace, std::string name)
    : workspace_(&workspace), snapshot_(workspace.document.snapshot()), name_(std::move(name)) {}

Form Form::part(std::string name) const {
  Form form = *this;
  form.name_ = std::move(name);
  form.bare_width_.reset();
  return form;
}

Form Form::bare(std::string name, double width) const {
  Form form = part(std::move(name));
  form.bare_width_ = width;
  return form;
}

std::string Form::id(std::string_view label) const {
  return name_ + "." + id_of(label);
}

void Form::edit(std::string_view name, const Change& change) const {
  attempt(*workspace_, name, change);
}

void Form::commit(const Row& row, const Control& control, double width) const {
  const std::string name = id(row.label);
  ImGui::BeginGroup();
  const Change change = control(name, width);
  ImGui::EndGroup();
  const bool left = !ImGui::IsItemActive() && (change || ImGui::IsItemDeactivated());
  if (change) attempt(*workspace_, "Change " + text::lower(row.label), change, name);
  if (left) workspace_->document.end_run();
}

void Form::lay_out(const Row& row, double width, bool marked, const Control& control) const {
  if (bare_width_) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui::vec({px(7), px(4)}));
    commit(row, control, *bare_width_ > 0 ? *bare_width_ : ui::room().x);
    ImGui::PopStyleVar();
    return;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui::vec({px(8), px(5)}));
  const Point corner = ui::cursor();
  const double across = ui::room().x;
  const bool wide = across >= px(wide_form);
  const double indent =
      wide ? px(170) : std::min(px(across < px(440) ? 120 : 150), std::round(across * 0.34));
  const bool help_beside = wide && width > 0;
  draw_row_label(ui::box_at(corner, {indent - px(6), control_height()}), row, marked, !help_beside);

  const double taken = width > 0 ? std::min(px(width), across - indent) : across - indent;
  ui::move_to(corner + Point{indent, 0});
  commit(row, control, taken);
  double bottom = std::max(ui::item_box().max.y, corner.y + control_height());
  if (help_beside) {
    const double left = indent + taken + px(12);
    const double height = ui::measure(row.help, Font::Small, across - left).y;
    const double top = corner.y + std::max(0.0, std::round((control_height() - height) / 2));
    ui::draw::text({corner.x + left, top}, row.help, Font::Small, palette::faint, across - left);
    bottom = std::max(bottom, top + height);
  }
  ui::move_to(corner);
  ui::reserve({across, bottom - corner.y});
  ImGui::PopStyleVar();
}

void Form::line(const Row& row, double width, const Control& control) const {
  lay_out(row, width, false, control);
}

void Form::under(const std::function<void()>& contents) const {
  line({}, 0, [&](const std::string& /*id*/, double /*width*/) {
    contents();
    return Change();
  });
}

void Form::fact(const Row& row, std::string_view words) const {
  line(row, 0, [&](const std::string& /*id*/, double width) {
    ui::move_to(ui::cursor() + Point{0, ImGui::GetStyle().FramePadding.y});
    ui::text(words, Font::Body, palette::text, width);
    return Change();
  });
}

void Form::text(const Row& row, const Binding<std::string>& binding, const Refusal& refusal) const {
  line(row, 0, [&](const std::string& id, double width) {
    return setting(binding, line_field(id, binding.value, width, refusal, row.help));
  });
}

void Form::prose(const Row& row, const Binding<std::string>& binding, int least_lines) const {
  line(row, 0, [&](const std::string& id, double width) {
    return setting(binding, prose_field(id, binding.value, width, least_lines));
  });
}

void Form::number(const Row& row, const Binding<int>& binding, Range range) const {
  line(row, short_width, [&](const std::string& id, double width) {
    return setting(binding, number_field(id, binding.value, range, width));
  });
}

void Form::toggle(const Row& row, const Binding<bool>& binding) const {
  line(row, short_width, [&](const std::string& id, double /*width*/) {
    return setting(binding, switch_field(id, binding.value));
  });
}

void Form::colour(const Row& row, const Binding<Colour>& binding) const {
  line(row, short_width, [&](const std::string& id, double width) {
    return setting(binding, colour_field(id, binding.value, width));
  });
}

void Form::date(const Row& row, const Binding<std::chrono::local_days>& binding) const {
  line(row, short_width, [&](const std::string& id, double width) {
    return parsed_field(id, width, binding, formats::date_text(binding.value), formats::parse_date,
                        "A year, month and day such as 1954-03-13");
  });
}

void Form::time(const Row& row, const Binding<std::chrono::minutes>& binding) const {
  line(row, short_width, [&](const std::string& id, double width) {
    return parsed_field(id, width, binding, clock_text(binding.value), formats::parse_time,
                        "A time from 00:00 to 24:00");
  });
}

void Form::side(const Row& row, const Binding<Side>& binding) const {
  const auto position = [](Side side) { return static_cast<std::size_t>(side); };
  choice(row, shown_as<std::size_t>(binding, position, [](std::size_t at) { return both_sides.at(at); }),
         side_options(scenario()));
}

void Form::side_or_nobody(const Row& row, const Binding<std::optional<Side>>& binding) const {
  std::vector<Option> options = side_options(scenario());
  options.push_back({"Nobody"});
  const auto position = [](std::optional<Side> side) {
    return side ? static_cast<std::size_t>(*side) : both_sides.size();
  };
  const auto side_at = [](std::size_t at) {
    return at < both_sides.size() ? std::optional(both_sides[at]) : std::nullopt;
  };
  choice(row, shown_as<std::size_t>(binding, position, side_at), options);
}

void Form::hex(const Row& row, const Binding<Hex>& binding, const std::string& without) const {
  const Grid& grid = scenario().board.grid();
  const auto parse = [&](const std::string& words) {
    return words.empty() && !without.empty() ? std::optional(nowhere) : grid.parse(words);
  };
  line(row, without.empty() ? short_width : short_width + 30, [&](const std::string& id, double width) {
    const double buttons = control_height() * (without.empty() ? 1 : 2);
    Change change = parsed_field(
        id, width - buttons, binding, grid.contains(binding.value) ? grid.label(binding.value) : "", parse,
        title_of(formats::expected_hex(grid)), binding.value == nowhere ? without : "?");
    ImGui::SameLine(0, 0);
    if (icon_button(id + ".pick", Icon::Target, "Pick it on the map")) {
      const auto take = [workspace = workspace_, binding, name = "Change " + text::lower(row.label)](
                            Hex hex) { attempt(*workspace, name, setting<Hex>(binding, hex)); };
      workspace_->hex_request = {"Click a hex.", take};
    }
    if (without.empty()) return change;
    ImGui::SameLine(0, 0);
    if (icon_button(id + ".none", Icon::Cross, without, binding.value != nowhere))
      change = setting<Hex>(binding, nowhere);
    return change;
  });
}

void Form::choice(const Row& row, const Binding<std::size_t>& binding, std::span<const Option> options,
                  std::string_view otherwise) const {
  line(row, choice_width, [&](const std::string& id, double width) {
    const bool known = binding.value < options.size();
    const auto picked =
        choice_field(id, known ? options[binding.value] : Option{std::string(otherwise)}, options, width);
    if (!known) ui::draw::outline(ui::item_box(), palette::bad, px(5));
    return setting(binding, picked);
  });
}

void Form::reference(const Row& row, const Binding<std::string>& binding, std::span<const std::string> names,
                     std::span<const Option> options) const {
  const auto position = [names](const std::string& name) {
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
  };
  choice(row, shown_as<std::size_t>(binding, position, [names](std::size_t at) { return names[at]; }),
         options, binding.value.empty() ? "Choose…" : binding.value);
}

void Form::pictures(const Row& row, const Binding<std::size_t>& binding, std::span<const Option> options,
                    double side, const std::function<ui::Sprite(std::size_t)>& picture) const {
  ui::draw::text(ui::cursor() + Point{0, px(25)}, options[binding.value].label, Font::Tiny, palette::text);
  line(row, 0, [&](const std::string& id, double /*width*/) {
    return setting(binding, picture_field(id, options, binding.value, side, picture));
  });
}

void Form::field(const Row& row, const Field& field, const Binding<int>& binding) const {
  line(row, short_width, [&](const std::string& id, double width) {
    return setting(binding, schema_field(id, field, binding.value, width));
  });
}

void Form::field(const Field& field, const Slot<Fields>& written, const Fields& inherited) const {
  const int usual = field_value(field, inherited, field.fallback);
  const int value = field_value(field, *written, usual);
  const auto found = written->find(field.id);
  const bool differs = found != written->end() && field.parse(found->second) != usual;
  const auto reset = [&] { return written.change([&field](Fields& fields) { fields.erase(field.id); }); };

  const bool help_under = !bare_width_ && ui::room().x < px(wide_form);
  const Row row{title_of(field.id), help_under ? "" : field.help};
  lay_out(row, short_width + 30, differs, [&](const std::string& id, double width) {
    const Point corner = ui::cursor();
    const double taken = bare_width_ ? width : width - control_height();
    const std::optional<int> chosen = schema_field(id, field, value, taken);
    if (differs && bare_width_ && !inherited.empty())
      ui::draw::outline(ui::box_at(corner, {taken, control_height()}), palette::even, px(5));
    if (differs && !bare_width_) {
      ui::move_to(corner + Point{taken, 0});
      if (icon_button(id + ".reset", Icon::Reset, "Back to " + field_text(field, usual))) return reset();
    }
    if (!chosen) return Change();
    // Of several things, the others may inherit something else.
    if (*chosen == usual && !written.several()) return reset();
    return written.change(
        [&field, chosen](Fields& fields) { fields[field.id] = field_text(field, *chosen); });
  });
  if (help_under && !field.help.empty()) {
    ui::move_to(ui::cursor() - Point{0, px(3)});
    ui::text(field.help, Font::Tiny, palette::faint);
  }
}

void Form::fields(const FieldList& list, const Slot<Fields>& written, const Fields& inherited) const {
  const Form own = part(name_ + ".field");
  for (const Field& each : list) own.field(each, written, inherited);
}

}  // namespace setpiece::editor::forms
