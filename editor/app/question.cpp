#include "editor/app/question.hpp"

#include <algorithm>

#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::editor {

using namespace ui;

std::optional<std::size_t> answer_buttons(Box foot, std::span<const Answer> answers) {
  Strip strip{foot};
  std::optional<std::size_t> clicked;
  for (std::size_t at = answers.size(); at-- > 0;) {
    const Answer& answer = answers[at];
    ButtonStyle style{.kind = at == 0 ? ButtonStyle::Kind::Primary : ButtonStyle::Kind::Plain,
                      .enabled = answer.enabled};
    style.size.x = std::max(px(100), button_width(answer.label, style));
    move_to(strip.right(style.size.x).min);
    strip.right(px(8));
    if (button(answer.id, answer.label, style)) clicked = at;
  }
  return clicked;
}

bool Question::show(Shell& shell) {
  probe::fact("question", title_);
  probe::fact("question-words", words_);
  const double height = measure(words_, Font::Body, px(596)).y * 100 / px(100);
  const Dialog dialog("question", title_, {640, 150 + height});
  {
    const Region region("words", dialog.above_foot());
    text(words_);
  }
  std::optional<std::size_t> chosen = answer_buttons(dialog.foot(), answers_);
  if (shell.confirmed() && !answers_.front().drastic) chosen = 0;
  if (shell.dismissed(dialog)) chosen = answers_.size() - 1;
  if (chosen) shell.later(answers_[*chosen].action);
  return !chosen;
}

}  // namespace setpiece::editor
