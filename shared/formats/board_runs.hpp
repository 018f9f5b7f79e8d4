// A feature's hexsides as runs: a river bank by bank, a road hex by hex.
#pragma once

#include "board/board.hpp"
#include "xml/reader.hpp"
#include "xml/writer.hpp"

namespace setpiece::formats {

/// Marks the board with the runs inside a <feature>, and keeps them as written in `source`.
void read_runs(std::vector<xml::Reader>& runs, Board& board, FeatureId feature, xml::Source& source);

/// Makes the runs kept in `source` follow their hexes, which have moved by `shift` onto another grid.
void move_runs(xml::Source& source, const Grid& from, const Grid& to, Hex shift);

/// The author's runs where they still hold, then new ones for the remaining hexsides. `marked` is the
/// feature's part of marked_hexsides().
void write_runs(xml::Writer& writer, const Board& board, FeatureId feature, std::vector<Hexside> marked);

}  // namespace setpiece::formats
