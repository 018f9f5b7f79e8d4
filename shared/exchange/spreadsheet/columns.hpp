// The columns that a sheet can have, and the headings that people give them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scenario/schema.hpp"

namespace setpiece::spreadsheet {

/// In the order in which they are written.
enum class Holds : std::uint8_t {
  Id,
  Label,
  Name,
  Formation,
  Symbol,
  Size,
  Colour,
  Box,
  Ink,
  Steps,
  Field,
  ReducedField,
  Rules,
  Title,
  Notes,
};

struct Column {
  Holds holds = Holds::Id;
  std::string heading;
  const Field* field = nullptr;

  /// Whether it is enough to tell which counter a row is.
  [[nodiscard]] bool identifies() const { return holds <= Holds::Name; }
};

/// Every column for counters with these fields, which must outlive it.
class Columns {
 public:
  explicit Columns(const FieldList& fields);

  [[nodiscard]] const std::vector<Column>& all() const { return columns_; }
  /// Null if the heading means none of them.
  [[nodiscard]] const Column* find(std::string_view heading) const;
  /// The column that an unknown heading looks like a slip for; null if there is none.
  [[nodiscard]] const Column* meant_by(std::string_view heading) const;

 private:
  void add(Column column, const std::vector<std::string>& other_headings = {});

  std::vector<Column> columns_;
  std::map<std::string, std::size_t, std::less<>> by_key_;
};

}  // namespace setpiece::spreadsheet
