// The stops that a person may answer once for the whole battle.
#include "rules/action_points/doctrine/staff.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

/// In the order of standing_questions. The last is only in a game whose hexes can overflow.
enum class Topic : std::uint8_t {
  OwnDice,
  EnemyDice,
  Countdown,
  FreeFire,
  Victim,
  Trade,
  FallBack,
  General,
  Support,
  Excess
};

Asked asking(Topic topic, std::vector<Action> actions) {
  return {at_index(topic), std::move(actions)};
}

Asked about_dice(const Staff& staff, const Throw& frame, const View& view) {
  const Action usual = choose(staff, {}, frame, view);
  if (frame.purpose == Purpose::Countdown)
    return asking(Topic::Countdown,
                  {usual, pace_countdown(staff, frame, true), pace_countdown(staff, frame, false)});
  return asking(frame.chooser == Chooser::Owner ? Topic::OwnDice : Topic::EnemyDice,
                {usual, {verb::confirm}});
}

Asked about_victim(const Staff& staff, const Hits& frame, const View& view) {
  const Options options = view.options();
  const auto safety = [&](const Action& action) {
    return -staff.sheet.save(staff, base_of(action.unit), frame.peril).need;
  };
  return asking(Topic::Victim, {options.front().action, best_of(options, safety)});
}

}  // namespace

std::vector<Question> standing_questions(const Sheet& sheet) {
  const Question::Answer never{"never", "Never"};
  const Question::Answer staff{"staff", "As the staff thinks best"};
  const bool overflows = !sheet.traits().stack_bars_moves;
  std::vector<Question> all{
      {"re-roll", "Re-roll my dice", {{"below-mean", "When below the mean, or morale fails"}, never}, 0},
      {"force-re-roll",
       "Make the enemy re-roll",
       {{"above-mean", "When his dice are better than the mean"}, never},
       0},
      {"countdown",
       "Re-roll the countdown",
       {{"score", "As suits the score"}, {"hasten", "To hasten the end"}, {"delay", "To delay the end"}},
       0},
      {"free-fire", "Take opportunity and return fire", {{"always", "Always"}, never}, 0},
      {"victim",
       "Which base takes a hit",
       {{"least-valuable", "The least valuable"}, {"best-save", "The one with the best save"}},
       0},
      {"trade", "Trade hits for a pin", {never, staff}, std::nullopt},
      {"fall-back", "Where to fall back", {staff}, std::nullopt},
      {"general", "Move the general", {staff}, std::nullopt},
      {"support", overflows ? "Try for assets" : "Give bonuses", {staff}, std::nullopt}};
  if (overflows) all.push_back({"excess", "Where the enemy's excess bases go", {staff}, std::nullopt});
  return all;
}

std::optional<Asked> as_question(const Staff& staff, const View& view) {
  const Frame& frame = staff.state.frames.back();
  const auto advice = [&] { return choose_now(staff, make_plans(staff, 1).front(), view); };
  if (const auto* dice = std::get_if<Throw>(&frame)) return about_dice(staff, *dice, view);
  if (const auto* hits = std::get_if<Hits>(&frame)) return about_victim(staff, *hits, view);
  if (const auto* shooting = std::get_if<Shooting>(&frame))
    return asking(Topic::Trade,
                  {{shooting->traded > 0 ? verb::less : verb::confirm}, choose(staff, {}, *shooting, view)});
  if (std::holds_alternative<Provoked>(frame))
    return asking(Topic::FreeFire, {{verb::confirm}, {verb::pass}});
  if (std::holds_alternative<Retreat>(frame)) return asking(Topic::FallBack, {advice()});
  if (std::holds_alternative<GeneralMove>(frame)) return asking(Topic::General, {advice()});
  if (std::holds_alternative<Assets>(frame) || std::holds_alternative<Bonuses>(frame))
    return asking(Topic::Support, {advice()});
  if (std::holds_alternative<Overflow>(frame)) return asking(Topic::Excess, {advice()});
  return std::nullopt;
}

}  // namespace setpiece::action_points
