// A person's standing answers to the stops that come up again and again.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "engine/match.hpp"
#include "formats/settings.hpp"

namespace setpiece::client {

/// In Seat::answers, in place of an answer's id: the person wants to be asked.
inline constexpr std::string_view ask_me = "ask";

/// A position among the question's answers; nothing if the person is to be asked. Where they have not said,
/// or have named an answer that the rules no longer have, it is the usual one.
std::optional<std::size_t> standing_answer(const Question& question, const Fields& answers);
void set_standing_answer(const Question& question, std::optional<std::size_t> answer, Fields& answers);

/// Gives each person the answers last chosen under these rules, wherever the match has none of theirs.
Match with_remembered_answers(Match match, const Settings& settings);

}  // namespace setpiece::client
