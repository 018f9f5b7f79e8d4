// The stops that a person may answer once for the whole battle.
#include "rules/corps/doctrine/staff.hpp"

namespace setpiece::corps {
namespace {

/// In the order of standing_questions.
enum class Topic : std::uint8_t { Initiative, Square, Targets, Melees, Ground, Return, Lend };

}  // namespace

std::vector<Question> standing_questions() {
  const Question::Answer staff{"staff", "As the staff thinks best"};
  const Question::Answer always{"always", "Always"};
  const Question::Answer refuse{"never", "Never"};
  return {{"initiative", "With the initiative", {staff, {"first", "Go first"}, {"second", "Go second"}}, 0},
          {"square", "Form square when charged", {staff, always, refuse}, 0},
          {"targets", "Targets for fire", {{"accept", "Accept those given"}}, std::nullopt},
          {"melees", "The order of melees", {staff}, 0},
          {"take-ground", "Take buildings won in a melee", {staff, refuse}, 0},
          {"return", "Where a leader returns", {staff}, 0},
          {"lend", "Hold a failing corps together", {staff, always, refuse}, std::nullopt}};
}

std::optional<Asked> as_question(const Staff& staff, const View& view) {
  const Action yes{verb::confirm};
  const Action no{verb::pass};
  const auto advised = [&](Topic topic, std::vector<Action> others) {
    others.insert(others.begin(), choose(staff, {}, view));
    return Asked{at_index(topic), std::move(others)};
  };
  switch (staff.state.stop) {
    case Stop::Precedence: return advised(Topic::Initiative, {yes, {verb::second}});
    case Stop::Square: return advised(Topic::Square, {yes, no});
    case Stop::Aims: return Asked{at_index(Topic::Targets), {no}};
    case Stop::Melees: return advised(Topic::Melees, {});
    case Stop::TakeGround: return advised(Topic::Ground, {no});
    case Stop::Return: return advised(Topic::Return, {});
    case Stop::Lend: return advised(Topic::Lend, {yes, no});
    default: return std::nullopt;
  }
}

}  // namespace setpiece::corps
