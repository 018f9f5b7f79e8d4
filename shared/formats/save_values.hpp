// Each kind of value in a save, to an attribute's text and back exactly. An empty text is "none".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "formats/names.hpp"

namespace setpiece::formats {

template <class T>
concept Named = !std::is_null_pointer_v<std::remove_const_t<decltype(names<T>)>>;

/// Hexes, compass points and sides are spelt as the scenario spells them.
class Spelling {
 public:
  explicit Spelling(const Scenario& scenario) : scenario_(&scenario) {}

  [[nodiscard]] static std::string text(const std::string& value) { return value; }
  [[nodiscard]] static std::string text(bool value) { return value ? "yes" : "no"; }
  [[nodiscard]] static std::string text(int value) { return std::to_string(value); }
  [[nodiscard]] static std::string text(std::uint64_t value) { return std::to_string(value); }
  [[nodiscard]] static std::string text(double value);
  [[nodiscard]] static std::string text(Handle value) { return text(static_cast<int>(value)); }
  [[nodiscard]] static std::string text(Colour value);
  [[nodiscard]] static std::string text(const Roll& value);
  [[nodiscard]] static std::string text(const std::vector<Handle>& value);
  [[nodiscard]] std::string text(Side value) const { return scenario_->sides[value].id; }
  [[nodiscard]] std::string text(Facing value) const { return std::string(grid().name(value)); }
  [[nodiscard]] std::string text(Direction value) const { return std::string(grid().name(value)); }
  [[nodiscard]] std::string text(Hex value) const;
  [[nodiscard]] std::string text(const std::vector<Hex>& value) const;

  template <Named Enum>
  [[nodiscard]] static std::string text(Enum value) {
    return std::string(name_of(value));
  }
  template <class T>
  [[nodiscard]] std::string text(const std::optional<T>& value) const {
    return value ? text(*value) : std::string();
  }

  // The attribute is there. A bad value is reported, and leaves a harmless one.
  static void read(xml::Reader& reader, std::string_view name, std::string& value);
  static void read(xml::Reader& reader, std::string_view name, bool& value);
  static void read(xml::Reader& reader, std::string_view name, int& value);
  static void read(xml::Reader& reader, std::string_view name, std::uint64_t& value);
  static void read(xml::Reader& reader, std::string_view name, double& value);
  static void read(xml::Reader& reader, std::string_view name, Handle& value);
  static void read(xml::Reader& reader, std::string_view name, Colour& value);
  static void read(xml::Reader& reader, std::string_view name, Roll& value);
  static void read(xml::Reader& reader, std::string_view name, std::vector<Handle>& value);
  void read(xml::Reader& reader, std::string_view name, Side& value) const;
  void read(xml::Reader& reader, std::string_view name, Facing& value) const;
  void read(xml::Reader& reader, std::string_view name, Direction& value) const;
  void read(xml::Reader& reader, std::string_view name, Hex& value) const;
  void read(xml::Reader& reader, std::string_view name, std::vector<Hex>& value) const;

  template <Named Enum>
  static void read(xml::Reader& reader, std::string_view name, Enum& value) {
    value = read_name<Enum>(reader, name);
  }
  template <class T>
  void read(xml::Reader& reader, std::string_view name, std::optional<T>& value) const {
    value.reset();
    if (!reader.text(name).empty()) read(reader, name, value.emplace());
  }

 private:
  [[nodiscard]] const Grid& grid() const { return scenario_->board.grid(); }

  const Scenario* scenario_;
};

}  // namespace setpiece::formats
