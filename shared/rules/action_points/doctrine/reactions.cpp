// The small choices in the middle of a roll or a shot.
#include "rules/action_points/attacks.hpp"
#include "rules/action_points/doctrine/estimates.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

/// A side that is winning wants the end, and one that is losing wants time. In a drawn battle time is on the
/// side of the stronger.
bool wants_the_end(const Staff& staff) {
  const int lead = staff.lead();
  if (std::abs(lead) >= staff.winning_lead()) return lead > 0;
  int balance = 0;
  for (const BaseId id : staff.bases([](BaseId /*id*/) { return true; }))
    balance += staff.side(id) == staff.us ? staff.worth(id) : -staff.worth(id);
  return balance < 0;
}

/// Above zero if the score is above the mean of its dice.
int against_mean(const Throw& frame) {
  return frame.need == 0 ? 2 * frame.score - frame.dice * (die_faces + 1)
                         : die_faces * frame.score - frame.dice * (die_faces + 1 - frame.need);
}

}  // namespace

Action pace_countdown(const Staff& staff, const Throw& frame, bool hasten) {
  const bool ends = frame.score >= staff.state.countdown;
  const bool could_end = staff.state.countdown <= die_faces;
  const bool quick = could_end ? ends : against_mean(frame) > 0;
  return {quick == hasten ? verb::confirm : verb::reroll};
}

Action choose(const Staff& staff, const Plan& /*plan*/, const Throw& frame, const View& /*view*/) {
  const std::optional<bool> high = chooser_wants_high(frame);
  if (!high) return pace_countdown(staff, frame, wants_the_end(staff));
  const int margin = frame.enough > 0 ? frame.score - frame.enough : against_mean(frame);
  return {(*high ? margin < 0 : margin > 0) ? verb::reroll : verb::confirm};
}

Action choose(const Staff& staff, const Plan& /*plan*/, const Shooting& frame, const View& /*view*/) {
  const Group target(staff, frame.shot.targets);
  const int pin = pin_value(staff, target, groups_of(staff, staff.us));
  const int hit = hit_value(staff, stand_of(staff, target), frame.shot.from);
  const auto value = [&](int traded) {
    return pin * any_succeeds(traded, die_faces * (die_faces + 1 - staff.numbers.pin)) / 100 - traded * hit;
  };
  int wanted = 0;
  while (wanted < frame.hits && value(wanted + 1) > value(wanted)) ++wanted;
  return {frame.traded == wanted ? verb::confirm : (frame.traded < wanted ? verb::more : verb::less)};
}

// It is free, and the rules put the best target first.
Action choose(const Staff& /*staff*/, const Plan& /*plan*/, const Provoked& /*frame*/, const View& /*view*/) {
  return {verb::confirm};
}

Action choose(const Staff& staff, const Plan& /*plan*/, const Hits& frame, const View& view) {
  return best_of(view.options(), [&](const Action& action) {
    const BaseId id = base_of(action.unit);
    return -staff.price(id) * (staff.sheet.save(staff, id, frame.peril).need - 1) *
           (staff.base(id).leads ? 2 : 1);
  });
}

}  // namespace setpiece::action_points
