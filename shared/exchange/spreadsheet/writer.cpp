#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "exchange/spreadsheet/cells.hpp"
#include "exchange/spreadsheet/columns.hpp"
#include "exchange/spreadsheet/spreadsheet.hpp"
#include "formats/names.hpp"
#include "formats/values.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::spreadsheet {
namespace {

/// Without it Excel takes UTF-8 for the local code page.
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string cell_or_none(std::string_view text) {
  return text.empty() ? "" : cell_of(text);
}

std::string field_cell(const Fields& fields, const Field& field) {
  const auto found = fields.find(field.id);
  if (found == fields.end()) return {};
  if (const auto number = text::number<int>(found->second)) return std::to_string(*number);
  return cell_or_none(found->second);
}

std::string cell(const Column& column, const Counter& counter, const CounterSheet& sheet,
                 const Schema& schema) {
  const bool first = &counter == &sheet.counters.front();
  switch (column.holds) {
    case Holds::Id: return cell_or_none(counter.id);
    case Holds::Label: return cell_of(counter.label);
    case Holds::Name: return cell_of(counter.name);
    case Holds::Formation: return cell_or_none(counter.formation);
    case Holds::Symbol: return std::string(formats::name_of(counter.look.symbol));
    case Holds::Size: return std::string(formats::name_of(counter.look.echelon));
    case Holds::Colour: return formats::colour_text(counter.look.body);
    case Holds::Box: return formats::colour_text(counter.look.box);
    case Holds::Ink: return formats::colour_text(counter.look.ink);
    case Holds::Steps: return std::to_string(counter.steps);
    case Holds::Field: return field_cell(counter.fields, *column.field);
    case Holds::ReducedField: return field_cell(counter.reduced, *column.field);
    case Holds::Rules: return cell_of(schema.rules);
    case Holds::Title: return first ? cell_or_none(sheet.title) : "";
    case Holds::Notes: return first ? cell_or_none(sheet.notes) : "";
  }
  return {};
}

/// A counter's own columns are all there to be filled in; the others only where they hold something.
bool is_wanted(const Column& column, std::span<const CounterSheet> sheets, const Schema& schema) {
  if (column.holds <= Holds::Field || column.holds == Holds::Rules) return true;
  return std::ranges::any_of(sheets, [&](const CounterSheet& sheet) {
    return std::ranges::any_of(sheet.counters, [&](const Counter& counter) {
      return !cell(column, counter, sheet, schema).empty();
    });
  });
}

/// What the author wrote that has no column.
struct Extras {
  std::set<std::string_view> attributes;
  bool comments = false;

  void add(const xml::Source& source) {
    comments = comments || !source.comments.empty() || !source.closing_comments.empty();
    for (const xml::Attribute& attribute : source.unknown) attributes.insert(attribute.name);
    for (const xml::Source& part : source.parts) add(part);
  }

  void add(const Fields& fields, const FieldList& known) {
    for (const auto& [name, value] : fields)
      if (std::ranges::find(known, name, &Field::id) == known.end()) attributes.insert(name);
  }
};

void say_what_is_left_out(std::span<const CounterSheet> sheets, const Schema& schema, const Origin& file,
                          Faults& left_out) {
  Extras extras;
  std::size_t lists = 0;
  for (const CounterSheet& sheet : sheets) {
    lists += sheet.lists.size();
    extras.add(sheet.source);
    for (const Formation& formation : sheet.formations) extras.add(formation.source);
    for (const Counter& counter : sheet.counters) {
      extras.add(counter.source);
      extras.add(counter.fields, schema.counter_fields);
      extras.add(counter.reduced, schema.counter_fields);
    }
    if (sheet.counters.empty() && !(sheet.title.empty() && sheet.notes.empty()))
      left_out.warn(file, "the title and notes of a sheet with no counters are left out");
  }
  if (lists > 0) {
    left_out.warn(file,
                  fmt::format("{} army {} left out; the counters that {} are written", lists,
                              lists == 1 ? "list is" : "lists are", lists == 1 ? "it names" : "they name"));
  }
  if (extras.comments) left_out.warn(file, "the comments in the XML are left out");
  for (const std::string_view attribute : extras.attributes)
    left_out.warn(file,
                  fmt::format("the attribute {} has no column, and is left out", text::quote(attribute)));
}

}  // namespace

std::string write(std::span<const CounterSheet> sheets, const Schema& schema, const std::string& file,
                  Faults& left_out) {
  say_what_is_left_out(sheets, schema, {file}, left_out);
  std::vector<Column> columns = Columns(schema.counter_fields).all();
  std::erase_if(columns, [&](const Column& column) { return !is_wanted(column, sheets, schema); });

  std::string bytes(byte_order_mark);
  const auto add_row = [&](const auto& cell_in) {
    for (const Column& column : columns)
      bytes.append(cell_in(column)).append(&column == &columns.back() ? "\r\n" : ",");
  };
  add_row([](const Column& column) { return column.heading; });
  for (const CounterSheet& sheet : sheets) {
    for (const Counter& counter : sheet.counters)
      add_row([&](const Column& column) { return cell(column, counter, sheet, schema); });
  }
  return bytes;
}

void save(std::span<const CounterSheet> sheets, const Schema& schema, const std::filesystem::path& file,
          Faults& left_out) {
  write_atomically(file, write(sheets, schema, file.string(), left_out));
}

}  // namespace setpiece::spreadsheet
