#include "board/sight.hpp"

#include <algorithm>

#include "hex/segment.hpp"

namespace setpiece {
namespace {

/// The line from an eye half a level above one hex to an eye half a level above another.
class EyeLine {
 public:
  EyeLine(const Board& board, Hex a, Hex b, const Screens& screens)
      : board_(board),
        screens_(screens),
        start_(board.grid().axial(a)),
        whole_(board.grid().axial(b) - start_),
        start_height_(board.height(a)),
        rise_(board.height(b) - start_height_) {}

  /// Whether the hex's top is above the line where the line passes its centre.
  [[nodiscard]] bool blocked_by(Hex hex) const {
    if (!board_.contains(hex)) return false;
    const int top = board_.height(hex) + std::max(board_.kind(hex).screen, screens_ ? screens_(hex) : 0);
    const int half_levels_above_eye = 2 * (top - start_height_) - 1;
    const std::int64_t progress = twice_dot(board_.grid().axial(hex) - start_, whole_);
    return half_levels_above_eye * twice_dot(whole_, whole_) > 2 * progress * rise_;
  }

  [[nodiscard]] bool blocked_at(const Segment::Gate& gate) const {
    if (gate.along_hexside) return blocked_by(gate.nearer) && blocked_by(gate.farther);
    return blocked_by(gate.nearer) || (gate.cuts_farther && blocked_by(gate.farther));
  }

 private:
  const Board& board_;
  const Screens& screens_;
  Axial start_;
  Axial whole_;
  int start_height_;
  int rise_;
};

}  // namespace

bool in_sight(const Board& board, Hex a, Hex b) {
  return in_sight(board, a, b, {});
}

bool in_sight(const Board& board, Hex a, Hex b, const Screens& screens) {
  if (!board.contains(a) || !board.contains(b)) return false;
  const Segment segment(board.grid(), a, b);
  const EyeLine line(board, a, b, screens);
  for (int step = 1; step < segment.steps(); ++step) {
    if (line.blocked_at(segment.gate(step))) return false;
  }
  return true;
}

}  // namespace setpiece
