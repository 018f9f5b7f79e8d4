// What a feature's properties say that it is, whatever the rules and the scale.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "board/board.hpp"

namespace setpiece::geography {

enum class Cover : std::uint8_t {
  None,
  Open,
  Crops,
  Paving,
  Scrub,
  Rocks,
  Marsh,
  Wood,
  Village,
  Town,
  Water,
  House,  ///< One building.
  Hall,   ///< One large building of stone.
};

constexpr bool is_building(Cover cover) {
  return cover == Cover::House || cover == Cover::Hall;
}
constexpr bool is_settlement(Cover cover) {
  return cover == Cover::Village || cover == Cover::Town;
}

/// Whose name gets a hex that several want, best first.
enum class Rank : std::uint8_t { City, Town, Village, Hamlet, Landmark, Ground, Minor };

inline constexpr int any_scale = std::numeric_limits<int>::max();

struct Meaning {
  Cover cover = Cover::None;
  std::optional<FeatureStyle> style;     ///< Of a line, or of an area's outline.
  std::optional<FeatureStyle> crossing;  ///< It is, or passes under, a bridge or a ford.
  int coarsest = any_scale;              ///< The most metres a hex at which the line is drawn.
  bool coast = false;                    ///< A line with the sea on its right.
  bool underground = false;
  bool either = false;  ///< Its cover is for an area and its style for a line, and not both at once.
  Rank rank = Rank::Landmark;
  std::string name;
  std::string kind;  ///< What may be the id or the name of one of the rules' kinds, in small letters.
  std::string tag;   ///< For messages: "highway=footway".
  friend bool operator==(const Meaning&, const Meaning&) = default;
};

/// The properties of one feature that bear on a board. Keys and values are matched in any case.
class Tags {
 public:
  void add(std::string_view key, std::string_view value);
  /// Whether they have the marks of an export from OpenStreetMap.
  [[nodiscard]] bool from_openstreetmap() const { return from_openstreetmap_; }
  [[nodiscard]] Meaning meaning() const;

 private:
  void add_plain(std::string key, std::string_view value);
  void add_hstore(std::string_view pairs);
  [[nodiscard]] std::string_view value(std::string_view key) const;
  [[nodiscard]] bool is_set(std::string_view key) const;
  /// Of keys divided by spaces.
  [[nodiscard]] bool any_set(std::string_view keys) const;
  [[nodiscard]] std::string_view plain_word(std::string_view key) const;
  void weigh_name(Meaning& meaning) const;
  void classify(Meaning& meaning) const;
  void refine(Meaning& meaning) const;

  std::map<std::string, std::string, std::less<>> values_;
  std::string name_;
  bool from_openstreetmap_ = false;
};

/// "way/12", or osmium's "w12".
bool is_openstreetmap_id(std::string_view id);

/// On one line, with only characters that a board's file can hold, and cut after so many.
std::string printable(std::string_view utf8, std::size_t most);

}  // namespace setpiece::geography
