// The board's kinds for what is on the ground, chosen by their looks.
#pragma once

#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "exchange/geography/meaning.hpp"

namespace setpiece::geography {

/// The board's first kind with the first of these looks that it has.
std::optional<TerrainId> first_terrain(const Board& board, std::initializer_list<Pattern> looks);
/// Of several kinds that look alike, the last is taken for the steepest or the strongest.
std::optional<TerrainId> last_of_several(const Board& board, Pattern look);
TerrainId open_ground(const Board& board);

class Palette {
 public:
  explicit Palette(Board& board);

  /// Adds a kind to the board if it has nothing like.
  TerrainId terrain(Cover cover);
  /// Whether terrain() has given this kind for the cover.
  [[nodiscard]] bool is(Cover cover, TerrainId id) const {
    return terrains_.contains(cover) && terrains_.at(cover) == id;
  }
  /// Nothing if the rules have no use for such a line.
  std::optional<FeatureId> feature(FeatureStyle style);

  // The kind that has this id or name, in small letters.
  [[nodiscard]] std::optional<TerrainId> terrain_called(const std::string& word) const;
  [[nodiscard]] std::optional<FeatureId> feature_called(const std::string& word) const;

  /// What stood in for the kinds that the rules lack: "water is a new kind that plays as Swamp".
  [[nodiscard]] const std::vector<std::string>& makeshifts() const { return makeshifts_; }

 private:
  TerrainId choose(Cover cover);
  std::optional<FeatureId> choose(FeatureStyle style);
  TerrainId own_or_new(TerrainKind kind, std::initializer_list<Pattern> plays_as);
  TerrainId built(std::string_view what, std::initializer_list<Pattern> looks);
  [[nodiscard]] std::optional<FeatureId> first_feature(FeatureStyle style) const;
  std::optional<FeatureId> stand_in(std::string_view what, FeatureStyle style);

  Board& board_;
  std::map<std::string, TerrainId> terrain_names_;
  std::map<std::string, FeatureId> feature_names_;
  std::map<Cover, TerrainId> terrains_;
  std::map<FeatureStyle, std::optional<FeatureId>> features_;
  std::vector<std::string> makeshifts_;
};

}  // namespace setpiece::geography
