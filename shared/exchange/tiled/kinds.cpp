#include "exchange/tiled/kinds.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "board/board.hpp"
#include "formats/names.hpp"
#include "formats/values.hpp"

namespace setpiece::tiled {
namespace {

template <class Kind>
Properties common(const Kind& kind) {
  Properties properties = kind.fields;
  properties["name"] = kind.name;
  properties["colour"] = formats::colour_text(kind.colour);
  return properties;
}

template <class Enum>
bool read_enum(std::string_view value, Enum& into) {
  const auto found = text::find(formats::names<Enum>, value);
  if (found) into = static_cast<Enum>(*found);
  return found.has_value();
}

bool read_own(std::string_view name, std::string_view value, TerrainKind& kind) {
  if (name == "pattern") return read_enum(value, kind.pattern);
  const int screen = text::number<int>(value).value_or(-1);
  if (name != "screen" || screen < 0 || screen > max_height) return false;
  kind.screen = screen;
  return true;
}

bool read_own(std::string_view name, std::string_view value, FeatureKind& kind) {
  return name == "feature" || (name == "style" && read_enum(value, kind.style));
}

template <class Kind>
Kind read_kind(std::string_view id, const Properties& properties, const Origin& origin,
               const std::vector<Kind>& standards, const FieldList& fields, Remarks& remarks) {
  const auto standard = text::find(text::ids(standards), id);
  Kind kind = standard ? standards[*standard] : Kind{std::string(id), std::string(id), rgb(0xc8c8c0)};
  kind.fields.clear();
  for (const auto& [name, written] : properties) {
    const std::string_view value = text::trim(written);
    const auto field = std::ranges::find(fields, name, &Field::id);
    // Tiled puts the opacity before a colour.
    const auto colour =
        formats::parse_colour(value.size() == 9 ? fmt::format("#{}", value.substr(3)) : written);
    if (name == "name") {
      kind.name = value;
    } else if (name == "colour" && colour) {
      kind.colour = *colour;
    } else if (field != fields.end() && field->parse(value)) {
      kind.fields[name] = value;
    } else if (!read_own(name, value, kind)) {
      remarks.left_out("value", "that these rules do not take", origin,
                       fmt::format("{}: {}={}", id, name, value));
    }
  }
  return kind;
}

}  // namespace

Properties describe(const TerrainKind& kind) {
  Properties properties = common(kind);
  properties["pattern"] = formats::name_of(kind.pattern);
  properties["screen"] = std::to_string(kind.screen);
  return properties;
}

Properties describe(const FeatureKind& kind) {
  Properties properties = common(kind);
  properties["feature"] = kind.id;
  properties["style"] = formats::name_of(kind.style);
  return properties;
}

bool is_described(const TileEntry& tile) {
  return !tile.type.empty() && tile.properties.contains("colour") && tile.properties.contains("pattern");
}

bool is_described(const ObjectLayer& layer) {
  return !property(layer.properties, "feature").empty() && layer.properties.contains("style");
}

TerrainKind described_kind(const TileEntry& tile, const Schema& schema, Remarks& remarks) {
  return read_kind(tile.type, tile.properties, tile.origin, schema.terrain_kinds, schema.terrain_fields,
                   remarks);
}

FeatureKind described_kind(const ObjectLayer& layer, const Schema& schema, Remarks& remarks) {
  return read_kind(property(layer.properties, "feature"), layer.properties, layer.origin,
                   schema.feature_kinds, schema.feature_fields, remarks);
}

}  // namespace setpiece::tiled
