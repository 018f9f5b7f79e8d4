// The kinds of ground and of hexside feature that a board is made of.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "board/colour.hpp"
#include "xml/element.hpp"

namespace setpiece {

/// Values that only a rule set understands, as the designer wrote them. Its schema gives them meaning.
using Fields = std::map<std::string, std::string, std::less<>>;

/// The texture drawn over a terrain's colour.
enum class Pattern : std::uint8_t {
  Plain,
  Paddy,
  Trees,
  Scrub,
  Marsh,
  Slope,
  Rocks,
  Houses,
  Water,
  Crops,
  Cactus,
  Gully,
  Town,
  // For hexes of a few metres.
  Adobe,    ///< Flat-roofed houses, which fill their hexes.
  Masonry,  ///< A large stone building, likewise.
  Street,
  Paving,
};

struct TerrainKind {
  std::string id;
  std::string name;
  Colour colour;
  Pattern pattern = Pattern::Plain;
  int screen = 0;  ///< How many height levels it rises above the ground to block sight.
  Fields fields;
  xml::Source source;
  friend bool operator==(const TerrainKind&, const TerrainKind&) = default;
};

enum class FeatureStyle : std::uint8_t {
  River,
  Stream,
  Wall,
  Wire,
  Hedge,
  HighWall,
  Barricade,
  Bridge,
  Ford,
  Road,
  Track,
  Railway,
  Runway
};

/// How a feature meets the hexside that carries it.
enum class Course : std::uint8_t {
  Along,     ///< It follows the hexside: a river, a wall.
  Crossing,  ///< It is a way over what follows the hexside: a bridge, a ford.
  Through,   ///< It joins the centres of the two hexes: a road.
};

constexpr Course course(FeatureStyle style) {
  if (style == FeatureStyle::Bridge || style == FeatureStyle::Ford) return Course::Crossing;
  return style >= FeatureStyle::Road ? Course::Through : Course::Along;
}

struct FeatureKind {
  std::string id;
  std::string name;
  Colour colour;
  FeatureStyle style = FeatureStyle::River;
  Fields fields;
  xml::Source source;
  friend bool operator==(const FeatureKind&, const FeatureKind&) = default;
};

/// A position in Board::terrain_kinds.
enum class TerrainId : std::uint16_t {};
/// The terrain of a hex that an irregular outline leaves out.
inline constexpr TerrainId off_map{0xFFFF};

/// A position in Board::feature_kinds.
enum class FeatureId : std::uint8_t {};
inline constexpr int max_feature_kinds = 16;

/// The features on one hexside: a road, a bridge and a river can share it.
class FeatureSet {
 public:
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool has(FeatureId id) const { return (bits_ & bit(id)) != 0; }
  constexpr void set(FeatureId id, bool present) {
    bits_ = static_cast<std::uint16_t>(present ? bits_ | bit(id) : bits_ & ~bit(id));
  }
  friend constexpr bool operator==(FeatureSet, FeatureSet) = default;

 private:
  static constexpr unsigned bit(FeatureId id) { return 1U << static_cast<unsigned>(id); }
  std::uint16_t bits_ = 0;
};

}  // namespace setpiece
