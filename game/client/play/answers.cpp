#include "client/play/answers.hpp"

#include <algorithm>

#include "client/play/seating.hpp"

namespace setpiece::client {

std::optional<std::size_t> standing_answer(const Question& question, const Fields& answers) {
  const auto given = answers.find(question.id);
  if (given == answers.end()) return question.usual;
  if (given->second == ask_me) return std::nullopt;
  const auto found = std::ranges::find(question.answers, given->second, &Question::Answer::id);
  if (found == question.answers.end()) return question.usual;
  return found - question.answers.begin();
}

void set_standing_answer(const Question& question, std::optional<std::size_t> answer, Fields& answers) {
  answers[question.id] = answer ? question.answers.at(*answer).id : std::string(ask_me);
}

Match with_remembered_answers(Match match, const Settings& settings) {
  const auto remembered = settings.answers.find(match.rules().id);
  if (remembered == settings.answers.end()) return match;
  for (const Side side : both_sides)
    if (is_person(match, side))
      match.seat(side).answers.insert(remembered->second.begin(), remembered->second.end());
  return match;
}

}  // namespace setpiece::client
