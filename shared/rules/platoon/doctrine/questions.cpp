// The stops that a person may answer once for the whole battle, and those not worth asking about.
#include "rules/platoon/doctrine/staff.hpp"

namespace setpiece::platoon {
namespace {

/// In the order of standing_questions.
enum class Topic : std::uint8_t { Overwatch, Interrupt, Test, Hold, Victim };

/// About what a whole section does to another in the open, at close range.
constexpr int good_shot = 2 * man;

bool watching(const Options& options) {
  return std::ranges::any_of(options, [](const Choice& choice) { return choice.action.verb == verb::fire; });
}

/// A chance to spend a die or to use Hold! that is too poor to stop the game for.
bool trifling(const Staff& staff, const Task& task, const Options& options) {
  if (task.step == Step::React)
    return !watching(options) &&
           best_interruption(staff, task, options).gain < std::min(good_shot, die_price(staff));
  if (task.step != Step::Loss) return false;
  const int left = staff.force(staff.us).morale - task.amount;
  return left != staff.setup.camps[staff.us].beaten_at && left != staff.numbers.wavering;
}

}  // namespace

std::vector<Question> standing_questions() {
  const Question::Answer never{"never", "Never"};
  const Question::Answer staff{"staff", "As the staff thinks best"};
  return {
      {"overwatch", "Fire from overwatch", {{"always", "Always"}, never}, 0},
      {"interrupt", "Interrupt or ambush, given a good shot", {staff, never}, std::nullopt},
      {"avoid-test",
       "Spend a die to avoid a morale test",
       {staff, {"always", "Always"}, never},
       std::nullopt},
      {"hold", "Use Hold! at a critical loss", {{"last", "Only to save the battle"}, never}, std::nullopt},
      {"firing-squad", "Which team loses a man to Hold!", {{"strongest", "The strongest"}}, 0}};
}

std::optional<Asked> as_question(const Staff& staff, const View& view) {
  const Task& task = staff.state.tasks.back();
  const auto asking = [](Topic topic, std::vector<Action> actions) {
    return Asked{at_index(topic), std::move(actions)};
  };
  if (task.step == Step::Test)
    return asking(Topic::Test, {face_test(staff, task), {verb::spend}, {verb::confirm}});
  if (task.step == Step::Execute) return asking(Topic::Victim, {choose_now(staff, view)});
  if (task.step != Step::React && task.step != Step::Loss) return std::nullopt;
  const Options options = view.options();
  if (trifling(staff, task, options)) return std::nullopt;
  if (task.step == Step::Loss) return asking(Topic::Hold, {face_loss(staff, task), {verb::confirm}});
  if (!watching(options)) return asking(Topic::Interrupt, {answer_enemy(staff, task, options), {verb::pass}});
  const Action fire = best_of(options, verb::fire, [&](const Action& action) {
    return staff.shot_value(staff.unit(id_of(action)), *task.unit);
  });
  return asking(Topic::Overwatch, {fire, {verb::pass}});
}

std::optional<Action> routine_answer(const Staff& staff, const View& view) {
  const Task& task = staff.state.tasks.back();
  if ((task.step != Step::React && task.step != Step::Loss) || !trifling(staff, task, view.options()))
    return std::nullopt;
  return Action{task.step == Step::React ? verb::pass : verb::confirm};
}

}  // namespace setpiece::platoon
