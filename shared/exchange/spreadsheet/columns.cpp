#include "exchange/spreadsheet/columns.hpp"

#include <algorithm>

#include "exchange/spreadsheet/cells.hpp"
#include "formats/names.hpp"

namespace setpiece::spreadsheet {
namespace {

constexpr std::size_t longest_heading = 80;

/// Headings that designers really use, though each is one letter from one of ours.
constexpr auto no_slips =
    formats::spelt("side", "army", "game", "link", "mode", "file", "line", "site", "roles");

}  // namespace

Columns::Columns(const FieldList& fields) {
  add({Holds::Id, "id"});
  add({Holds::Label, "label"});
  add({Holds::Name, "name"}, {"unit", "unit name"});
  add({Holds::Formation, "formation"});
  add({Holds::Symbol, "symbol"});
  add({Holds::Size, "size"}, {"echelon"});
  add({Holds::Colour, "colour"});
  add({Holds::Box, "box"}, {"box colour"});
  add({Holds::Ink, "ink"}, {"ink colour"});
  add({Holds::Steps, "steps"});
  for (const Field& field : fields)
    add({Holds::Field, field.id, &field}, {"front " + field.id, field.id + " front"});
  for (const Field& field : fields) {
    add({Holds::ReducedField, "reduced " + field.id, &field},
        {field.id + " reduced", "back " + field.id, field.id + " back"});
  }
  add({Holds::Rules, "rules"}, {"rule set"});
  add({Holds::Title, "sheet title"});
  add({Holds::Notes, "sheet notes"});
}

void Columns::add(Column column, const std::vector<std::string>& other_headings) {
  by_key_.emplace(key_of(column.heading), columns_.size());
  for (const std::string& heading : other_headings) by_key_.emplace(key_of(heading), columns_.size());
  columns_.push_back(std::move(column));
}

const Column* Columns::find(std::string_view heading) const {
  if (heading.empty() || heading.size() > longest_heading || heading.starts_with('\'')) return nullptr;
  const auto found = by_key_.find(key_of(heading));
  return found != by_key_.end() ? &columns_[found->second] : nullptr;
}

const Column* Columns::meant_by(std::string_view heading) const {
  if (heading.size() > longest_heading) return nullptr;
  const std::string key = key_of(heading);
  if (std::ranges::find(no_slips, key) != no_slips.end()) return nullptr;
  std::vector<std::string_view> keys;
  keys.reserve(by_key_.size());
  for (const auto& [known, column] : by_key_) keys.push_back(known);
  const auto nearest = text::nearest(keys, key);
  return nearest ? &columns_[by_key_.find(*nearest)->second] : nullptr;
}

}  // namespace setpiece::spreadsheet
