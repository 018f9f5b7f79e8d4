// The parts of a schema that both games have.
#pragma once

#include "rules/action_points/sheet.hpp"

namespace setpiece::action_points {

/// The options that both games have with the same values, followed by `own`.
std::vector<Option> with_common_options(const std::vector<Option>& own);

/// Puts the common fields before the game's own, and adds the features, markers and options.
Schema with_common_fields(Schema own, const Traits& traits, const std::vector<Option>& options);

/// What the common terrain fields say.
Ground common_ground(const Schema& schema, const TerrainKind& kind);

/// Special bases of a counter: the field that counts them, and their kind.
struct Special {
  std::string_view field;
  Kind kind;
};

/// The leader, then the special bases, then plain ones up to `bases`.
Muster muster_of(const Schema& schema, const Counter& counter, int bases, Kind plain,
                 std::string_view leader_field, std::span<const Special> specials);

}  // namespace setpiece::action_points
