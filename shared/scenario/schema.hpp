// What a rule set lets a designer write. The readers and the validator work from this alone.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "board/kinds.hpp"
#include "xml/element.hpp"

namespace setpiece {

enum class FieldType : std::uint8_t { Number, Switch, Choice };

/// Every value comes down to an integer: the number, 0 or 1 for no or yes, or the position of the choice.
struct Field {
  std::string id;
  std::string help;
  FieldType type = FieldType::Number;
  int fallback = 0;
  int low = 0;
  int high = 0;
  std::vector<std::string> choices;

  static Field number(std::string id, int fallback, int low, int high, std::string help);
  static Field toggle(std::string id, bool fallback, std::string help);
  /// The first choice is the fallback.
  static Field choice(std::string id, std::vector<std::string> choices, std::string help);

  /// Nothing if the text is not one of the field's values.
  [[nodiscard]] std::optional<int> parse(std::string_view text) const;
  /// For messages: "a whole number from 0 to 9", "yes or no".
  [[nodiscard]] std::string expected() const;
};

using FieldList = std::vector<Field>;

/// The value of field `id` in `written`, or its fallback where that has none that is valid.
/// Asking for a field that the list lacks is a bug, and throws std::logic_error.
int value_of(const FieldList& list, const Fields& written, std::string_view id);

/// Reports names that the list lacks and values that it does not allow. `what` names the owner.
void check_fields(const FieldList& list, const Fields& written, std::string_view what, const Origin& origin,
                  Faults& faults);

/// A combat table. The cells are the rule set's own codes.
struct Table {
  std::string id;
  std::string title;
  std::vector<std::string> columns;
  std::vector<std::string> rows;
  std::vector<std::vector<std::string>> cells;  ///< By row, then column.

  /// The codes that a cell may hold, each once: those that it has and, in a table of digits, 1 to 9.
  [[nodiscard]] std::vector<std::string_view> results() const;
  friend bool operator==(const Table&, const Table&) = default;
};

/// Reads <tables><table id title columns="a b c"><row id="1">x y z</row>... Throws BadInput.
std::vector<Table> read_tables(const xml::Element& root);

/// How a marker is drawn.
enum class MarkerLook : std::uint8_t {
  Fort,
  Trench,
  JumpOff,
  Supply,
  Objective,
  Airstrip,
  Mine,
  Casualties,
  Dust,
  Fire,
  Patrol,
  Wire,        ///< On a hexside.
  Breach,      ///< A gap in what lies on a hexside.
  BeatenZone,  ///< Ground that is being kept under fire.
};

/// Something on a hex that is neither ground nor a unit, and may change in play.
struct MarkerKind {
  std::string id;
  std::string name;
  MarkerLook look = MarkerLook::Fort;
  FieldList fields;
};

/// A kind of line in an army list, such as a period or a support. Its id is its element's name.
struct EntryKind {
  std::string id;
  std::string name;  ///< "Support"
  FieldList fields;
};

/// Which ways a rule set's units can point.
enum class Facings : std::uint8_t { None, Sides, Corners };

struct Schema {
  std::string rules;
  FieldList counter_fields;
  FieldList placement_fields;
  FieldList side_fields;
  FieldList terrain_fields;
  FieldList feature_fields;
  FieldList options;
  /// The standard kinds. A board's kind of the same id takes from them the fields that it leaves out.
  std::vector<TerrainKind> terrain_kinds;
  std::vector<FeatureKind> feature_kinds;
  std::vector<MarkerKind> marker_kinds;
  std::vector<Table> tables;
  Facings facings = Facings::None;
  bool hides = false;  ///< Whether a unit can start hidden.
  FieldList list_fields;
  std::vector<EntryKind> entry_kinds;  ///< None, if the rules have no army lists.

  [[nodiscard]] int value(const TerrainKind& kind, std::string_view field) const;
  [[nodiscard]] int value(const FeatureKind& kind, std::string_view field) const;
  [[nodiscard]] const MarkerKind* find_marker(std::string_view id) const;
  [[nodiscard]] const EntryKind* find_entry(std::string_view id) const;
  [[nodiscard]] const Table* find_table(std::string_view id) const;
};

}  // namespace setpiece
