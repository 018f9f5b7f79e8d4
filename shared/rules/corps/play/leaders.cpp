// Rule 7: leaders fall, and come back.
#include "rules/corps/play/play.hpp"

namespace setpiece::corps {
namespace {

constexpr int wound_faces = 8;
constexpr int least_of_two_dice = 2;

struct Wound {
  std::string_view words;
  int dice = 0;   ///< For the turns that he is away.
  int turns = 0;  ///< Or else how many; `never` for good.
};

constexpr std::array<Wound, wound_faces> wounds{{{"is killed", 0, never},
                                                 {"is mortally wounded", 0, never},
                                                 {"is critically wounded, and leaves the field", 0, never},
                                                 {"is badly wounded, and leaves the field", 0, never},
                                                 {"is wounded", 2},
                                                 {"is lightly wounded", 1},
                                                 {"is shaken, and out for a turn", 0, 1},
                                                 {"has only a flesh wound"}}};

bool is_leader(const Position& at) {
  return at.arm(*at.state.unit) == Arm::Leader;
}

std::vector<Hex> return_hexes(const Position& at, UnitId id) {
  const std::optional<CorpsId> corps = at.type(id).corps;
  std::vector<Hex> hexes;
  for (const UnitId each : corps ? at.present(at.type(*corps).units) : at.troops(at.side(id)))
    for (const Hex hex : at.setup.grid().within(at.hex(each), at.numbers.return_distance))
      if (at.setup.scenario->in_play(hex) && (hex == at.hex(each) || at.setup.ground(hex).passable))
        hexes.push_back(hex);
  std::ranges::sort(hexes);
  hexes.erase(std::unique(hexes.begin(), hexes.end()), hexes.end());
  std::erase_if(hexes, [&](Hex hex) { return !at.has_room(id, hex); });
  return hexes;
}

void come_back(Play& play, UnitId id, Hex hex) {
  play.change(id).absent_until = 0;
  play.change(id).hex = hex;
  play.note(hex, "7.2",
            [&] { return fmt::format("{} returns to his command at {}", play.label(id), play.label(hex)); });
}

void send_away(Play& play, UnitId id, int turns) {
  if (turns > 0) play.change(id).absent_until = std::min(play.state.turn + turns, never);
  next_leader(play);
}

void roll_for_hit(Play& play, const Roll& roll) {
  const UnitId id = *play.state.unit;
  const int lost = std::exchange(play.change(id).turn.lost, 0);
  const bool hit = total(roll) <= lost;
  play.thrown(roll, play.hex(id), "7.1", [&] {
    return Pool{.name = "Risk to " + play.label(id),
                .note = fmt::format("He is hit on a total of {} or less{}", lost, hit ? ", and he is" : "")};
  });
  if (hit) return play.wait(Stop::WoundRoll, id);
  next_leader(play);
}

void roll_wound(Play& play, const Roll& roll) {
  const UnitId id = *play.state.unit;
  const Wound& wound = wounds.at(total(roll) - 1);
  play.thrown(roll, play.hex(id), "7.1",
              [&] { return Pool{.name = "Leader casualty", .faces = wound_faces}; });
  play.so(play.hex(id), "7.1", [&] { return fmt::format("{} {}", play.label(id), wound.words); });
  if (wound.dice == 0) return send_away(play, id, wound.turns);
  play.wait(Stop::AbsenceRoll, id);
  play.now.die = wound.dice;
}

}  // namespace

void next_leader(Play& play) {
  for (const Side side : play.in_turn_order())
    for (const UnitId id : play.leaders(side))
      if (play.unit(id).turn.lost >= least_of_two_dice && play.unit(id).absent_until == 0)
        return play.wait(Stop::LeaderRoll, id);
  for (const Side side : play.in_turn_order()) {
    for (const UnitId id : play.leaders(side)) {
      const int back = play.unit(id).absent_until;
      if (back == 0 || back > play.state.turn) continue;
      play.change(id).turn.lost = 0;
      const std::vector<Hex> hexes = return_hexes(play, id);
      if (hexes.size() > 1) return play.wait(Stop::Return, id);
      come_back(play, id, hexes.empty() ? play.hex(id) : hexes.front());
    }
  }
  run_events(play);
  begin_orders(play);
}

const Procedure leader_roll{
    .fits = is_leader,
    .dice =
        [](const Position& at) {
          return Chance{at.state.asked, 2, "a leader's risk"};
        },
    .resolve = roll_for_hit,
};

const Procedure wound_roll{
    .fits = is_leader,
    .dice =
        [](const Position& at) {
          return Chance{.side = at.state.asked, .purpose = "a leader's wound", .faces = wound_faces};
        },
    .resolve = roll_wound,
};

const Procedure absence_roll{
    .fits = [](const Position& at) { return is_leader(at) && at.state.die >= 1 && at.state.die <= 2; },
    .dice =
        [](const Position& at) {
          return Chance{at.state.asked, at.state.die, "a leader's absence"};
        },
    .resolve =
        [](Play& play, const Roll& roll) {
          const UnitId id = *play.state.unit;
          play.thrown(roll, play.hex(id), "7.1", [&] {
            return Pool{
                .name = "Turns away",
                .note = fmt::format("{} is out for {}", play.label(id), counted(total(roll), "turn"))};
          });
          send_away(play, id, total(roll));
        },
};

const Procedure leader_return{
    .fits = [](const Position& at) { return is_leader(at) && !return_hexes(at, *at.state.unit).empty(); },
    .prompt =
        [](const Position& at) {
          return fmt::format("{} is fit again. Click where he returns, within {} of one of his units.",
                             at.label(*at.state.unit), counted(at.numbers.return_distance, "hex"));
        },
    .offer =
        [](const Position& at, Options& offers) {
          for (const Hex hex : return_hexes(at, *at.state.unit))
            offers.push_back(
                {{verb::pick, Handle::None, hex}, Gesture::PickHex, "Return at " + at.label(hex)});
        },
    .act =
        [](Play& play, const Action& action) {
          come_back(play, *play.state.unit, action.hex);
          next_leader(play);
        },
};

}  // namespace setpiece::corps
