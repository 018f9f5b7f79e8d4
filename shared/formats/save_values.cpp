#include "formats/save_values.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "formats/values.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

constexpr int highest = std::numeric_limits<int>::max();
/// Holds a place in a list of hexes, where an empty text would not.
constexpr std::string_view no_hex = "-";

template <class Item, class Spell>
std::string joined(const std::vector<Item>& items, const Spell& spell) {
  std::string words;
  for (const Item& item : items) words.append(words.empty() ? "" : " ").append(spell(item));
  return words;
}

template <class Item>
std::vector<Item> read_numbers(xml::Reader& reader, std::string_view name, int low, int high) {
  std::vector<Item> items;
  for (const std::string_view word : text::words(reader.verbatim(name).value_or(""))) {
    const auto number = text::number<int>(word);
    if (!number || *number < low || *number > high) {
      reader.reject(name, fmt::format("whole numbers from {} to {}", low, high));
      return {};
    }
    items.push_back(static_cast<Item>(*number));
  }
  return items;
}

}  // namespace

std::string Spelling::text(double value) {
  return fmt::format("{}", value);  // The shortest text that reads back as the same number.
}

std::string Spelling::text(Colour value) {
  return colour_text(value);
}

std::string Spelling::text(const Roll& value) {
  return joined(value.faces, [](int face) { return text(face); });
}

std::string Spelling::text(const std::vector<Handle>& value) {
  return joined(value, [](Handle handle) { return text(handle); });
}

std::string Spelling::text(Hex value) const {
  return grid().contains(value) ? grid().label(value) : std::string();
}

std::string Spelling::text(const std::vector<Hex>& value) const {
  return joined(value, [&](Hex hex) { return grid().contains(hex) ? text(hex) : std::string(no_hex); });
}

void Spelling::read(xml::Reader& reader, std::string_view name, std::string& value) {
  value = reader.verbatim(name).value_or("");
}

void Spelling::read(xml::Reader& reader, std::string_view name, bool& value) {
  value = reader.flag(name);
}

void Spelling::read(xml::Reader& reader, std::string_view name, int& value) {
  value = reader.integer(name, -highest, highest, 0);
}

void Spelling::read(xml::Reader& reader, std::string_view name, std::uint64_t& value) {
  const auto number = text::typed_number<std::uint64_t>(reader.text(name));
  if (!number)
    reader.reject(name,
                  fmt::format("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()));
  value = number.value_or(0);
}

void Spelling::read(xml::Reader& reader, std::string_view name, double& value) {
  const auto number = text::typed_number<double>(reader.text(name));
  if (number && std::isfinite(*number)) {
    value = *number;
  } else {
    reader.reject(name, "a number such as 0.25");
  }
}

void Spelling::read(xml::Reader& reader, std::string_view name, Handle& value) {
  value = static_cast<Handle>(reader.integer(name, static_cast<int>(Handle::None), highest));
}

void Spelling::read(xml::Reader& reader, std::string_view name, Colour& value) {
  value = read_colour(reader, name);
}

void Spelling::read(xml::Reader& reader, std::string_view name, Roll& value) {
  value.faces = read_numbers<int>(reader, name, 1, most_die_faces);
}

void Spelling::read(xml::Reader& reader, std::string_view name, std::vector<Handle>& value) {
  value = read_numbers<Handle>(reader, name, 0, highest);
}

void Spelling::read(xml::Reader& reader, std::string_view name, Side& value) const {
  value = both_sides[reader.choice(name, scenario_->side_ids())];
}

void Spelling::read(xml::Reader& reader, std::string_view name, Facing& value) const {
  const auto direction = grid().parse_facing(reader.text(name));
  if (!direction) reader.reject(name, expected_facing(grid()));
  value = direction.value_or(Facing{});
}

void Spelling::read(xml::Reader& reader, std::string_view name, Direction& value) const {
  const auto direction = grid().parse_direction(reader.text(name));
  if (!direction) reader.reject(name, "a side of a hex");
  value = direction.value_or(Direction{});
}

void Spelling::read(xml::Reader& reader, std::string_view name, Hex& value) const {
  value = reader.text(name).empty() ? nowhere : read_hex(reader, name, grid()).value_or(nowhere);
}

void Spelling::read(xml::Reader& reader, std::string_view name, std::vector<Hex>& value) const {
  value.clear();
  for (const std::string_view word : text::words(reader.verbatim(name).value_or(""))) {
    value.push_back(grid().parse(word).value_or(nowhere));
    if (value.back() == nowhere && word != no_hex) {
      reader.reject(name, "a list, each " + expected_hex(grid()));
      return;
    }
  }
}

}  // namespace setpiece::formats
