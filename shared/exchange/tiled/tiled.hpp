// Hexagonal maps of the Tiled editor, in and out. docs/exchange.md says what crosses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rule_set.hpp"

namespace setpiece::tiled {

/// One distinct tile of a layer, however it is flipped or turned.
struct Tile {
  std::string id;    ///< Of the terrain kind that it becomes.
  std::string name;  ///< Likewise.
  Colour colour;
  int hexes = 0;
  bool named = false;  ///< Its type names a terrain of the rules, or it came from a board.
  /// Its picture, four bytes a pixel from the top left; empty if the tileset's image cannot be had.
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;
};

struct Choices {
  std::size_t layer = 0;  ///< Among Map::layers().
  /// For each of Map::tiles(), the id of a standard terrain to become instead; empty or missing for none.
  std::vector<std::string> terrains;
};

/// A file that has been read whole. Copies are cheap, and safe on any thread.
class Map {
 public:
  /// Throws BadInput with the file, line and cause. What is merely missing is added to `warnings`.
  Map(const std::filesystem::path& file, Faults& warnings);
  /// The same for bytes already read. Tilesets are looked for from the folder of `file`.
  Map(std::string_view bytes, const std::filesystem::path& file, Faults& warnings);

  /// The tile layers' names, in the file's order; at least one. Setpiece's layer of heights is not one.
  [[nodiscard]] std::vector<std::string> layers() const;
  /// The id of the rules, if Setpiece wrote the map.
  [[nodiscard]] std::optional<std::string> rules() const;
  [[nodiscard]] std::vector<Tile> tiles(std::size_t layer, const Schema& schema) const;
  /// A scenario with no errors, and everything inside it. Whatever is left out is added to `left_out` as a
  /// warning. Throws BadInput if the layer makes no board.
  [[nodiscard]] Scenario scenario(const RuleSet& rules, const Choices& choices, Faults& left_out) const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
};

/// The image that save() writes beside a map.
std::filesystem::path tileset_image(const std::filesystem::path& file);

/// Writes the map and its tileset's image, each atomically. The scenario may have faults. Whatever is left
/// out is added to `left_out` as a warning. Throws BadInput on failure.
void save(const Scenario& scenario, const RuleSet& rules, const std::filesystem::path& file,
          Faults& left_out);

}  // namespace setpiece::tiled
