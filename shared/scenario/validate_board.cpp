#include <fmt/core.h>

#include <algorithm>

#include "scenario/checker.hpp"
#include "scenario/scenario.hpp"

namespace setpiece {
namespace {

bool has_unlisted_terrain(const Board& board) {
  for (int row = 0; row < board.grid().rows; ++row) {
    for (int column = 0; column < board.grid().columns; ++column) {
      const TerrainId id = board.terrain({column, row});
      if (id != off_map && static_cast<std::size_t>(id) >= board.terrain_kinds.size()) return true;
    }
  }
  return false;
}

}  // namespace

void validate(const Board& board, const Schema& schema, Faults& faults) {
  const Grid& grid = board.grid();
  Checker check(faults);
  const Checker::Subject whole{"the board", board.source.origin};
  check.range(whole, "columns", grid.columns, 1, max_board_side);
  check.range(whole, "rows", grid.rows, 1, max_board_side);
  if (board.feature_kinds.size() > max_feature_kinds)
    check.error(whole, fmt::format("has more than {} kinds of feature", max_feature_kinds));
  if (has_unlisted_terrain(board)) check.error(whole, "has hexes of a terrain that it does not list");

  for (const TerrainKind& kind : board.terrain_kinds) {
    const auto subject = Checker::named("terrain", kind.id, kind.source);
    check.identity(subject, kind.id);
    check.range(subject, "screen", kind.screen, 0, max_height);
    check.fields(subject, schema.terrain_fields, kind.fields);
  }
  for (const FeatureKind& kind : board.feature_kinds) {
    const auto subject = Checker::named("feature", kind.id, kind.source);
    check.identity(subject, kind.id);
    check.fields(subject, schema.feature_fields, kind.fields);
  }
  for (const Area& area : board.areas) {
    const auto subject = Checker::named("area", area.name, area.source);
    check.once(subject);
    if (!std::ranges::all_of(area.hexes, [&](Hex hex) { return grid.contains(hex); }))
      check.error(subject, "reaches beyond the board");
  }
  for (const Label& label : board.labels)
    if (!grid.contains(label.hex))
      check.error(Checker::named("label", label.text, label.source), "is not on the board");
}

}  // namespace setpiece
