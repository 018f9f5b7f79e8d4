#include "scenario/schema.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

#include "xml/numbers.hpp"
#include "xml/reader.hpp"
#include "xml/text.hpp"

namespace setpiece {
namespace {

template <class Item>
const Item* with_id(const std::vector<Item>& items, std::string_view id) {
  const auto found = std::ranges::find(items, id, &Item::id);
  return found != items.end() ? &*found : nullptr;
}

template <class Kind>
int kind_value(const FieldList& list, const std::vector<Kind>& standards, const Kind& kind,
               std::string_view field) {
  const Kind* standard = kind.fields.contains(field) ? nullptr : with_id(standards, kind.id);
  return value_of(list, standard != nullptr ? standard->fields : kind.fields, field);
}

std::vector<std::string> split(std::string_view line) {
  const std::vector<std::string_view> words = text::words(line);
  return {words.begin(), words.end()};
}

Table read_table(xml::Reader& reader) {
  Table table{
      .id = reader.text("id"), .title = reader.text("title"), .columns = split(reader.text("columns"))};
  for (xml::Reader& row : reader.children("row")) {
    table.rows.push_back(row.text("id"));
    table.cells.push_back(split(row.content()));
    if (table.cells.back().size() != table.columns.size()) {
      row.error(fmt::format("the row has {} cells, but the table has {} columns", table.cells.back().size(),
                            table.columns.size()));
    }
    row.finish();
  }
  reader.finish();
  return table;
}

}  // namespace

Field Field::number(std::string id, int fallback, int low, int high, std::string help) {
  return {std::move(id), std::move(help), FieldType::Number, fallback, low, high, {}};
}

Field Field::toggle(std::string id, bool fallback, std::string help) {
  return {std::move(id), std::move(help), FieldType::Switch, fallback ? 1 : 0, 0, 1, {}};
}

Field Field::choice(std::string id, std::vector<std::string> choices, std::string help) {
  const int last = static_cast<int>(choices.size()) - 1;
  return {std::move(id), std::move(help), FieldType::Choice, 0, 0, last, std::move(choices)};
}

std::optional<int> Field::parse(std::string_view text) const {
  if (type == FieldType::Switch) return text::yes_or_no(text);
  if (type == FieldType::Choice) return text::find(text::views(choices), text::trim(text));
  const auto value = text::typed_number<int>(text);
  if (!value || *value < low || *value > high) return std::nullopt;
  return value;
}

std::string Field::expected() const {
  if (type == FieldType::Switch) return "yes or no";
  if (type == FieldType::Choice) return text::one_of(text::views(choices));
  return fmt::format("a whole number from {} to {}", low, high);
}

int value_of(const FieldList& list, const Fields& written, std::string_view id) {
  const Field* field = with_id(list, id);
  if (field == nullptr) throw std::logic_error(fmt::format("the schema has no field {}", text::quote(id)));
  const auto found = written.find(id);
  return found != written.end() ? field->parse(found->second).value_or(field->fallback) : field->fallback;
}

void check_fields(const FieldList& list, const Fields& written, std::string_view what, const Origin& origin,
                  Faults& faults) {
  for (const auto& [name, value] : written) {
    const Field* field = with_id(list, name);
    if (field == nullptr) {
      const std::vector<std::string_view> names = text::ids(list);
      const std::string allowed = names.empty() ? "" : "; expected " + text::one_of(names);
      faults.error(origin, fmt::format("{} has no field {}{}{}", what, text::quote(name), allowed,
                                       text::suggestion(names, name)));
    } else if (!field->parse(value)) {
      faults.error(
          origin,
          fmt::format("{} has {}={}; expected {}{}{}", what, name, text::quote(value), field->expected(),
                      text::suggestion(text::views(field->choices), value), text::number_doubt(value)));
    }
  }
}

std::vector<std::string_view> Table::results() const {
  std::set<std::string_view> codes;
  for (const std::vector<std::string>& row : cells) codes.insert(row.begin(), row.end());
  // A table of plain numbers may hold others than those that it has.
  constexpr std::string_view digits = "123456789";
  const auto plain = [&](std::string_view code) {
    return code == "-" || (code.size() == 1 && digits.find(code) != std::string_view::npos);
  };
  if (std::ranges::all_of(codes, plain))
    for (std::size_t at = 0; at < digits.size(); ++at) codes.insert(digits.substr(at, 1));
  return {codes.begin(), codes.end()};
}

std::vector<Table> read_tables(const xml::Element& root) {
  if (root.name != "tables")
    throw BadInput(root.origin, fmt::format("expected <tables>, not <{}>", root.name));
  Faults faults;
  xml::Reader reader(root, faults);
  reader.integer("version", 1, 1, 1);
  std::vector<Table> tables;
  for (xml::Reader& element : reader.children("table")) {
    Table table = read_table(element);
    if (with_id(tables, table.id) != nullptr)
      element.error("a second table is called " + text::quote(table.id));
    tables.push_back(std::move(table));
  }
  reader.finish();
  faults.throw_if_errors();
  return tables;
}

int Schema::value(const TerrainKind& kind, std::string_view field) const {
  return kind_value(terrain_fields, terrain_kinds, kind, field);
}

int Schema::value(const FeatureKind& kind, std::string_view field) const {
  return kind_value(feature_fields, feature_kinds, kind, field);
}

const MarkerKind* Schema::find_marker(std::string_view id) const {
  return with_id(marker_kinds, id);
}

const EntryKind* Schema::find_entry(std::string_view id) const {
  const auto found = std::ranges::find(entry_kinds, id, &EntryKind::id);
  return found == entry_kinds.end() ? nullptr : &*found;
}

const Table* Schema::find_table(std::string_view id) const {
  return with_id(tables, id);
}

}  // namespace setpiece
