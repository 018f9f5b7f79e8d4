#include "client/play/seating.hpp"

namespace setpiece::client {

void Seating::apply(Match& match) const {
  for (const Side each : both_sides) {
    const bool computer = mode == Mode::Watching || (mode == Mode::Solo && each != side);
    match.seat(each).player = computer ? level : std::string(human_player);
    if (computer) match.seat(each).effort = effort;
  }
  match.set_curtain(mode == Mode::Curtain);
  match.set_typed_dice(own_dice && mode != Mode::Watching);
}

Mode mode_of(const Match& match) {
  const bool first = is_person(match, Side::First);
  if (first != is_person(match, Side::Second)) return Mode::Solo;
  if (!first) return Mode::Watching;
  return match.curtain() ? Mode::Curtain : Mode::BothSides;
}

bool is_person(const Match& match, Side side) {
  return match.seat(side).player == human_player;
}

Side next_side(const Match& match) {
  const Pending pending = match.pending();
  if (const auto* decide = std::get_if<Decide>(&pending)) return decide->side;
  const auto* chance = std::get_if<Chance>(&pending);
  return chance != nullptr ? chance->side : Side::First;
}

}  // namespace setpiece::client
