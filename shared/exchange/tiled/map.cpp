// From a map that has been read to a scenario.
#include <fmt/core.h>

#include <new>

#include "exchange/tiled/battle.hpp"
#include "exchange/tiled/ground.hpp"
#include "exchange/tiled/tiled.hpp"
#include "formats/board_xml.hpp"
#include "formats/prose.hpp"
#include "generate/generate.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::tiled {
namespace {

const TileLayer& layer_of(const Tmx& map, std::size_t layer) {
  if (layer < map.layers.size()) return map.layers[layer];
  throw BadInput({map.origin.file},
                 fmt::format("there is no tile layer {}; the map has {}", layer + 1, map.layers.size()));
}

void remark_on_layers(const Tmx& map, const TileLayer& ground, Remarks& remarks) {
  for (const TileLayer& layer : map.layers)
    if (&layer != &ground) remarks.left_out("other tile layer", "", layer.origin, layer.name);
  for (const auto& [name, origin] : map.image_layers) remarks.left_out("image layer", "", origin, name);
}

int scale_of(const Tmx& map, const RuleSet& rules, Remarks& remarks) {
  const std::string_view written = property(map.properties, "metres-a-hex");
  const int metres = text::number<int>(written).value_or(0);
  if (metres >= 1 && metres <= formats::max_metres_a_hex) return metres;
  if (!written.empty())
    remarks.left_out("value", "that these rules do not take", map.origin,
                     fmt::format("metres-a-hex={}", written));
  return rules.metres_a_hex;
}

std::string title_of(const Tmx& map) {
  std::string title = formats::one_line(property(map.properties, "title"));
  if (title.empty()) title = formats::one_line(std::filesystem::path(map.origin.file).stem().string());
  return title.empty() ? "Imported map" : title;
}

}  // namespace

struct Map::Parts {
  Tmx map;
};

Map::Map(const std::filesystem::path& file, Faults& warnings) : Map(read_file(file), file, warnings) {}

Map::Map(std::string_view bytes, const std::filesystem::path& file, Faults& warnings) {
  try {
    parts_ = std::make_shared<const Parts>(Parts{read_tmx(bytes, file, warnings)});
  } catch (const std::bad_alloc&) {
    throw BadInput({file.string()}, "there is not enough memory to read this file");
  }
}

std::vector<std::string> Map::layers() const {
  std::vector<std::string> names;
  names.reserve(parts_->map.layers.size());
  for (const TileLayer& layer : parts_->map.layers) names.push_back(layer.name);
  return names;
}

std::optional<std::string> Map::rules() const {
  const Properties& properties = parts_->map.properties;
  const std::string_view id = property(properties, "rules");
  if (id.empty() || !properties.contains(own_property)) return std::nullopt;
  return std::string(id);
}

std::vector<Tile> Map::tiles(std::size_t layer, const Schema& schema) const {
  return palette_of(parts_->map, layer_of(parts_->map, layer), schema, Pictures::With).tiles;
}

Scenario Map::scenario(const RuleSet& rules, const Choices& choices, Faults& left_out) const {
  const Tmx& map = parts_->map;
  const TileLayer& layer = layer_of(map, choices.layer);
  const HexRect span = span_of(map, layer);
  Remarks remarks;
  remark_on_layers(map, layer, remarks);
  const std::optional<StoredBattle> stored = StoredBattle::of(map, remarks);

  Grid grid = grid_of(map, span);
  if (stored) grid.numbering = stored->numbering();
  Board board(grid);
  board.metres_a_hex = scale_of(map, rules, remarks);
  lay_ground(map, span, rules.schema, choices, board, remarks);
  const Markings markings =
      mark_board(map, Layout(map.geometry, span.first, layer.offset), rules.schema, board, remarks);

  std::optional<Scenario> scenario;
  if (stored) {
    stored->restore(board, markings.anchor.value_or(Hex{}));
    const std::string made_for = this->rules().value_or(rules.id);
    if (made_for == rules.id) {
      scenario = stored->scenario(rules, board, markings, title_of(map), remarks);
    } else {
      remarks.left_out("stored battle", "with its sides and counters, as it is for other rules",
                       map.battle_origin, made_for);
    }
  }
  if (!scenario) {
    for (const Piece& piece : markings.pieces)
      remarks.left_out(text::lower(piece.object->type), "", piece.object->origin, piece.object->name);
    scenario = generate::blank_scenario(rules, grid, board.metres_a_hex, title_of(map));
    scenario->board = std::move(board);
  }
  remarks.tell(left_out);
  return std::move(*scenario);
}

}  // namespace setpiece::tiled
