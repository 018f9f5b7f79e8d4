// From a map's objects to a board's labels, hexsides and areas.
#pragma once

#include "board/board.hpp"
#include "exchange/tiled/layout.hpp"
#include "exchange/tiled/remarks.hpp"
#include "scenario/schema.hpp"

namespace setpiece::tiled {

/// A unit, a marker or an objective, which belongs to the battle and not the board.
struct Piece {
  const Object* object = nullptr;
  Hex hex;
};

struct Markings {
  std::vector<Piece> pieces;
  std::optional<Hex> anchor;  ///< Where the first hex of the exported board now lies.
};

/// The board has its ground. It gains its kinds of feature, hexsides, labels and areas.
Markings mark_board(const Tmx& map, const Layout& layout, const Schema& schema, Board& board,
                    Remarks& remarks);

}  // namespace setpiece::tiled
