// Rule 9: corps morale.
#include "rules/corps/play/play.hpp"

namespace setpiece::corps {
namespace {

int failures_left(const Position& at, std::optional<UnitId> leader) {
  return leader ? std::max(at.rating(leader) - at.unit(*leader).failures_ignored, 0) : 0;
}

/// The first corps after this one, in the order of the sides' turns, that must test.
void next_test(Play& play, std::optional<CorpsId> after) {
  for (const Side side : play.in_turn_order()) {
    for (const CorpsId id : play.formations(side)) {
      if (!after && play.morale_need(id) > 0) return play.wait(Stop::MoraleRoll, id);
      if (after == id) after.reset();
    }
  }
  end_turn(play);
}

void ignore_failure(Play& play, CorpsId id, UnitId leader) {
  ++play.change(leader).failures_ignored;
  play.so(play.hex(leader), "9.2", [&] {
    const int left = failures_left(play, leader);
    return fmt::format("{} stands, thanks to {}, who can ignore {}", play.type(id).name, play.label(leader),
                       left == 0 ? "no more failures" : counted(left, "more failure"));
  });
  next_test(play, id);
}

void give_way(Play& play, CorpsId id) {
  play.change(id) = {.order = {Task::Retreat}, .briefed = true, .broken = true};
  play.note(play.hex(*play.figurehead(id)), "9.3",
            [&] { return fmt::format("{} gives way, and retreats for good", play.type(id).name); });
  retreat(play, id);
  next_test(play, id);
}

void roll_morale(Play& play, const Roll& roll) {
  const CorpsId id = *play.state.formation;
  const int need = play.morale_need(id);
  play.thrown(roll, play.hex(*play.figurehead(id)), "9.1", [&] {
    return Pool{.name = "Morale: " + play.type(id).name,
                .note = fmt::format("With {}% lost it needs a total of {}, and {}", play.losses(id), need,
                                    total(roll) >= need ? "passes" : "fails")};
  });
  if (total(roll) >= need) return next_test(play, id);
  if (failures_left(play, play.leader(id)) > 0) return ignore_failure(play, id, *play.leader(id));
  if (failures_left(play, play.commander(play.state.asked)) > 0) return play.wait(Stop::Lend, id);
  give_way(play, id);
}

bool must_test(const Position& at) {
  return at.morale_need(*at.state.formation) > 0;
}

}  // namespace

void begin_morale(Play& play) {
  next_test(play, std::nullopt);
}

const Procedure morale_roll{
    .fits = must_test,
    .dice =
        [](const Position& at) {
          return Chance{at.state.asked, 2, "corps morale"};
        },
    .resolve = roll_morale,
};

const Procedure lend{
    .fits =
        [](const Position& at) {
          return must_test(at) && failures_left(at, at.commander(at.state.asked)) > 0;
        },
    .prompt =
        [](const Position& at) {
          const std::optional<UnitId> commander = at.commander(at.state.asked);
          return fmt::format("{} will retreat for good, unless {} steps in. He can ignore {}.",
                             at.type(*at.state.formation).name, at.label(*commander),
                             counted(failures_left(at, commander), "more failure"));
        },
    .offer =
        [](const Position& /*at*/, Options& offers) {
          offers = {{{verb::confirm}, Gesture::Confirm, "Hold it together"},
                    {{verb::pass}, Gesture::Button, "Let it retreat for good"}};
        },
    .act =
        [](Play& play, const Action& action) {
          const CorpsId id = *play.state.formation;
          action.verb == verb::confirm ? ignore_failure(play, id, *play.commander(play.state.asked))
                                       : give_way(play, id);
        },
};

}  // namespace setpiece::corps
