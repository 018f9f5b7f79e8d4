// What the files call the values of each enumeration, in the enumeration's order.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "engine/record.hpp"
#include "xml/reader.hpp"

namespace setpiece::formats {

template <class... Words>
constexpr auto spelt(Words... words) {
  return std::array{std::string_view(words)...};
}

template <class Enum>
inline constexpr auto names = nullptr;

template <>
inline constexpr auto names<Orientation> = spelt("flat", "pointy");
template <>
inline constexpr auto names<Stagger> = spelt("even", "odd");
template <>
inline constexpr auto names<Pattern> =
    spelt("plain", "paddy", "trees", "scrub", "marsh", "slope", "rocks", "houses", "water", "crops", "cactus",
          "gully", "town", "adobe", "masonry", "street", "paving");
template <>
inline constexpr auto names<FeatureStyle> =
    spelt("river", "stream", "wall", "wire", "hedge", "high-wall", "barricade", "bridge", "ford", "road",
          "track", "railway", "runway");
template <>
inline constexpr auto names<LabelStyle> = spelt("place", "water", "region");
template <>
inline constexpr auto names<Symbol> =
    spelt("infantry", "paratroop", "irregular", "cavalry", "armour", "artillery", "mortar", "machine-gun",
          "anti-air", "engineer", "headquarters", "aircraft", "leader", "bomber", "anti-tank", "motorised",
          "armoured-car", "helicopter", "train", "foot", "light-foot", "horse", "heavy-horse", "lancers",
          "cannon", "general", "medic", "scout");
template <>
inline constexpr auto names<Shape> = spelt("line", "column", "square", "march", "limbered");
template <>
inline constexpr auto names<Echelon> =
    spelt("none", "team", "section", "platoon", "company", "battalion", "regiment", "brigade", "division");
template <>
inline constexpr auto names<Emblem> = spelt("query", "star", "roundel");
template <>
inline constexpr auto names<MarkerLook> =
    spelt("fort", "trench", "jump-off", "supply", "objective", "airstrip", "mine", "casualties", "dust",
          "fire", "patrol", "wire", "breach", "beaten-zone");
template <>
inline constexpr auto names<Stance> = spelt("hold", "attack", "rest", "dig", "free");
template <>
inline constexpr auto names<Stream> = spelt("dice", "first-player", "second-player");

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return names<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
Enum read_name(xml::Reader& reader, std::string_view attribute) {
  return static_cast<Enum>(reader.choice(attribute, names<Enum>));
}

template <class Enum>
Enum read_name(xml::Reader& reader, std::string_view attribute, Enum fallback) {
  return static_cast<Enum>(reader.choice(attribute, names<Enum>, static_cast<std::size_t>(fallback)));
}

}  // namespace setpiece::formats
