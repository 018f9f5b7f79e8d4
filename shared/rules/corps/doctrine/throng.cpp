#include "rules/corps/doctrine/throng.hpp"

#include "board/sight.hpp"

namespace setpiece::corps {

// A line may graze hexes that are one further off than its ends.
Throng::Throng(const Staff& staff, UnitId id, int radius)
    : staff_(staff),
      span_(2 * radius + 3),
      first_(staff.setup.grid().axial(staff.hex(id)) - Axial{radius + 1, radius + 1}),
      tops_(at_index(span_) * at_index(span_)) {
  for (const Side side : both_sides)
    for (const UnitId each : staff.troops_near(side, staff.hex(id), radius + 1))
      if (each != id)
        tops_[place(staff.setup.grid().axial(staff.hex(each)))] =
            static_cast<std::uint8_t>(staff.setup.board().height(staff.hex(each)) + 1);
}

// Troops who stand lower than both ends never block, and those as high as both always do. Only the rest need
// working out.
bool Throng::sees(Hex from, Hex to) const {
  const Board& board = staff_.setup.board();
  const Axial start = board.grid().axial(from);
  const int highest = std::max(board.height(from), board.height(to));
  const int lowest = std::min(board.height(from), board.height(to));
  bool met = false;
  for (const Gate& gate : staff_.atlas.gates(board.grid(), board.grid().axial(to) - start)) {
    const int one = top(start + gate.nearer);
    const int other = top(start + gate.farther);
    if (std::max(one, other) <= lowest) continue;
    if ((gate.along_hexside ? std::min(one, other) : std::max(one, other)) > highest) return false;
    met = true;
  }
  return staff_.atlas.in_sight(staff_.setup, from, to) &&
         (!met || in_sight(board, from, to, [this](Hex hex) { return stands_in(hex) ? 1 : 0; }));
}

}  // namespace setpiece::corps
