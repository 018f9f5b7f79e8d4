#include "formats/values.hpp"

#include <fmt/core.h>

#include <charconv>

#include "formats/tokens.hpp"
#include "xml/limits.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {

std::optional<Colour> parse_colour(std::string_view written) {
  written = text::trim(written);
  if (written.starts_with('#')) written.remove_prefix(1);
  std::uint32_t value = 0;
  const char* end = written.data() + written.size();
  if (written.size() != 6 || std::from_chars(written.data(), end, value, 16).ptr != end) return std::nullopt;
  return rgb(value);
}

std::string colour_text(Colour colour) {
  return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

Colour read_colour(xml::Reader& reader, std::string_view attribute, std::optional<Colour> fallback) {
  const auto written = reader.verbatim(attribute);
  const auto colour = written ? parse_colour(*written) : fallback;
  if (!colour) reader.reject(attribute, "a colour such as #b8452f");
  return colour.value_or(Colour{});
}

int read_number(xml::Reader& reader, std::string_view attribute, int low, int high,
                std::optional<int> fallback) {
  if (const auto number = text::typed_number<int>(reader.verbatim(attribute).value_or(""))) return *number;
  return fallback ? reader.integer(attribute, low, high, *fallback) : reader.integer(attribute, low, high);
}

std::string expected_hex(const Grid& grid) {
  return fmt::format("a hex from {} to {}", grid.label(grid.all().first), grid.label(grid.all().last));
}

std::string expected_facing(const Grid& grid) {
  std::vector<std::string_view> points;
  points.reserve(facing_count);
  for (int at = 0; at < facing_count; ++at) points.push_back(grid.name(static_cast<Facing>(at)));
  return text::one_of(points);
}

std::optional<Hex> read_hex(xml::Reader& reader, std::string_view attribute, const Grid& grid) {
  const auto hex = grid.parse(reader.text(attribute, ""));
  if (!hex) reader.reject(attribute, expected_hex(grid));
  return hex;
}

std::vector<Hex> read_hexes(xml::Reader& reader, const Grid& grid) {
  const std::string content = reader.content();
  std::vector<Hex> hexes;
  hexes.reserve((content.size() + 1) / (grid.label(Hex{}).size() + 1));
  bool sound = true;
  each_token(content, [&](std::string_view label) {
    if (!sound && xml::is_hopeless(reader.faults())) return;
    if (const auto hex = grid.parse(label)) return hexes.push_back(*hex);
    sound = false;
    reader.error(fmt::format("<{}> lists {}; expected {}", reader.element().name, text::quote(label),
                             expected_hex(grid)));
  });
  if (!sound) return {};
  return hexes;
}

std::string hexes_text(const std::vector<Hex>& hexes, const Grid& grid) {
  std::string labels;
  labels.reserve(hexes.size() * (grid.label(Hex{}).size() + 1));
  for (const Hex hex : hexes) labels.append(labels.empty() ? "" : " ").append(grid.label(hex));
  return labels;
}

std::optional<Facing> read_facing(xml::Reader& reader, std::string_view attribute, const Grid& grid) {
  const std::string written = reader.text(attribute, "none");
  const auto facing = grid.parse_facing(written);
  if (!facing && !text::same_word(written, "none")) reader.reject(attribute, expected_facing(grid));
  return facing;
}

std::string as_known(std::span<const std::string_view> known, std::string typed) {
  if (const auto found = text::find(known, typed)) typed = known[*found];
  return typed;
}

std::string as_known(const Field& field, std::string_view typed) {
  const std::optional<int> value = field.parse(typed);
  if (!value) return std::string(text::trim(typed));
  if (field.type == FieldType::Number) return text::plain_number(typed);
  if (field.type == FieldType::Choice) return field.choices[*value];
  return *value != 0 ? "yes" : "no";
}

Fields read_fields(xml::Reader& reader, const FieldList& list, Fields fields) {
  for (const Field& field : list)
    if (const auto written = reader.verbatim(field.id)) fields[field.id] = as_known(field, *written);
  return fields;
}

void write_fields(xml::Writer& writer, const Fields& fields, const Fields& inherited) {
  for (const auto& [name, value] : fields) {
    if (const auto given = inherited.find(name); given != inherited.end()) {
      writer.set(name, value, given->second);
    } else {
      writer.set(name, value);
    }
  }
}

}  // namespace setpiece::formats
