// Counters as pieces of card. The pen draws in pixels.
#pragma once

#include <optional>

#include "engine/scene.hpp"
#include "paint/pen.hpp"

namespace setpiece::paint {

/// All that decides a counter's picture.
struct Piece {
  CounterFace face;
  int size = 0;  ///< Pixels a side.
  bool spent = false;
  std::optional<int> facing;  ///< Degrees clockwise from the top.
  std::optional<Shape> shape;
  Side side = Side::First;  ///< The second's counters have a corner inked in.
  bool framed = false;      ///< In white for the first side and in black for the second.

  /// How far its shadow, badges and mark of facing or formation reach beyond its square.
  [[nodiscard]] int margin() const;
  friend auto operator<=>(const Piece&, const Piece&) = default;
};

/// A leader, an orderly or a patrol with nothing to count: its face is little more than its sign.
bool is_token(const CounterFace& face);

/// Leaves out whatever is too small to show, so that tiny counters share a few pictures.
Piece piece_for(const SceneCounter& counter, Orientation orientation, int size);

/// `corner` is the top left of its square; on a whole pixel, its edges are sharp.
void paint_piece(Pen pen, const Piece& piece, Point corner);

/// The colour of its card.
Colour printed_colour(const CounterFace& face);
/// Only what is printed on the card, which is `size` pixels from the origin each way.
void paint_face(Pen pen, const CounterFace& face, int size, Side side = Side::First);

/// How far a ring reaches beyond the counter that it marks.
int ring_margin(int size);
/// Marks a counter as chosen (bold) or as one that may be.
void paint_ring(Pen pen, Box counter, bool bold);

}  // namespace setpiece::paint
