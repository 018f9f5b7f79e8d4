// Standing answers in the window: their page, and the offer to let an answer stand.
#pragma once

#include "client/battle/desk.hpp"

namespace setpiece::client {

/// Whether the rules have questions, and there is a person to answer them.
bool has_answers(const Desk& desk);
void draw_answers_page(Desk& desk);
/// Nothing unless the person is being asked one of the questions.
void draw_answer_offer(Desk& desk);

}  // namespace setpiece::client
