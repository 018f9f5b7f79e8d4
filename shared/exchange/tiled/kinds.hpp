// Kinds of terrain and of feature, as the properties of a tile and of an object layer.
#pragma once

#include "exchange/tiled/remarks.hpp"
#include "exchange/tiled/tmx.hpp"
#include "scenario/schema.hpp"
#include "xml/text.hpp"

namespace setpiece::tiled {

Properties describe(const TerrainKind& kind);
Properties describe(const FeatureKind& kind);

/// Whether it has the properties that Setpiece writes.
bool is_described(const TileEntry& tile);
bool is_described(const ObjectLayer& layer);
// Of what is described. Values that the rules do not allow are remarked on, and left out.
TerrainKind described_kind(const TileEntry& tile, const Schema& schema, Remarks& remarks);
FeatureKind described_kind(const ObjectLayer& layer, const Schema& schema, Remarks& remarks);

/// The kind with this id or else this name, in any letter case; null if there is none.
template <class Kind>
const Kind* kind_called(const std::vector<Kind>& kinds, std::string_view name) {
  if (name.empty()) return nullptr;
  for (const Kind& kind : kinds)
    if (text::same_word(kind.id, name)) return &kind;
  for (const Kind& kind : kinds)
    if (text::same_word(kind.name, name)) return &kind;
  return nullptr;
}

}  // namespace setpiece::tiled
