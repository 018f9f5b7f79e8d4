// Who plays, and so whose view the screen may show.
#pragma once

#include <cstdint>
#include <string>

#include "engine/match.hpp"

namespace setpiece::client {

enum class Mode : std::uint8_t {
  Solo,       ///< A person against the computer.
  Curtain,    ///< Two people, who take turns at the screen.
  BothSides,  ///< One person, who sees everything.
  Watching,   ///< The computer against itself.
};

struct Seating {
  Mode mode = Mode::Solo;
  Side side = Side::First;  ///< The person's, when solo.
  std::string level;        ///< The computer's, wherever it plays.
  bool own_dice = false;
  int effort = Seat().effort;  ///< The computer's.

  void apply(Match& match) const;
};

Mode mode_of(const Match& match);
bool is_person(const Match& match, Side side);
/// Who decides or rolls next; at the end, the first side.
Side next_side(const Match& match);

}  // namespace setpiece::client
