#include "client/battle/answers_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/pages.hpp"
#include "client/play/answers.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

void choose_answer(Desk& desk, Side side, const Question& question, std::optional<std::size_t> answer) {
  desk.deed = [&desk, side, &question, answer] {
    set_standing_answer(question, answer, desk.shell.settings.answers[desk.tabletop.match().rules().id]);
    desk.tabletop.set_answer(side, question, answer);
    return std::nullopt;
  };
}

/// One of a row that wraps.
bool answer_button(std::string_view id, std::string_view label, bool lit, bool first) {
  const double width = button_width(label, {.kind = ButtonStyle::Kind::Primary, .small = true});
  if (!first) flow(width);
  return button(id, label,
                {.kind = lit ? ButtonStyle::Kind::Primary : ButtonStyle::Kind::Plain,
                 .size = {std::min(width, room().x), 0},
                 .small = true});
}

/// The room that the longest question needs.
double question_width(const Desk& desk) {
  double width = px(280);
  for (const Question& each : desk.tabletop.questions())
    width = std::max(width, measure(each.text, Font::Bold).x + px(10));
  return width;
}

void draw_question(Desk& desk, Side side, const Question& question) {
  const auto standing = standing_answer(question, desk.tabletop.match().seat(side).answers);
  probe::fact("standing:" + question.id, standing ? question.answers[*standing].id : ask_me);
  draw::label(reserve({question_width(desk), px(26)}), question.text, Font::Bold, palette::text);
  ImGui::SameLine();
  ImGui::BeginGroup();
  if (answer_button(fmt::format("answer:{}:{}", question.id, ask_me), "Ask me", !standing, true))
    choose_answer(desk, side, question, std::nullopt);
  for (std::size_t at = 0; at < question.answers.size(); ++at) {
    const Question::Answer& answer = question.answers[at];
    if (answer_button(fmt::format("answer:{}:{}", question.id, answer.id), answer.text, standing == at,
                      false))
      choose_answer(desk, side, question, at);
  }
  ImGui::EndGroup();
  gap(6);
}

/// Where two people have no secrets, the page can show the answers of either.
Side choose_side(Desk& desk) {
  const Tabletop& tabletop = desk.tabletop;
  if (ImGui::IsWindowAppearing() || tabletop.mode() == Mode::Solo || tabletop.has_secrets())
    desk.answering = *tabletop.commander();
  if (tabletop.mode() == Mode::Solo || tabletop.has_secrets()) return desk.answering;
  const std::array<Segment, 2> sides{
      {{"answers:first", desk.army(Side::First).name}, {"answers:second", desk.army(Side::Second).name}}};
  if (const auto picked = segments(sides, static_cast<std::size_t>(desk.answering)))
    desk.answering = static_cast<Side>(*picked);
  gap(8);
  return desk.answering;
}

}  // namespace

bool has_answers(const Desk& desk) {
  return !desk.tabletop.questions().empty() && desk.tabletop.commander();
}

void draw_answers_page(Desk& desk) {
  const std::vector<Question>& questions = desk.tabletop.questions();
  const Dialog dialog("answers", "Standing answers", {860, 180 + 36 * static_cast<double>(questions.size())});
  close_if_dismissed(desk.shell, dialog);
  if (!has_answers(desk)) return;
  const Region region("body", dialog.body());
  const Spacing spacing({5, 4});
  text(
      "These choices come up many times a turn. Where an answer stands it is given for you, and the log "
      "shows "
      "what came of it. Your next battle under these rules starts with the same answers.",
      Font::Small, palette::muted);
  gap(10);
  const Side side = choose_side(desk);
  for (const Question& question : questions) draw_question(desk, side, question);
}

void draw_answer_offer(Desk& desk) {
  const Question* question = desk.tabletop.question();
  if (question == nullptr) return;
  probe::fact("question", question->id);
  const Spacing spacing({5, 4});
  gap(6);
  caption(fmt::format("{}, now and from now on:", question->text));
  for (std::size_t at = 0; at < question->answers.size(); ++at) {
    const Question::Answer& answer = question->answers[at];
    if (answer_button("stand:" + answer.id, answer.text, false, at == 0))
      choose_answer(desk, desk.tabletop.view()->side(), *question, at);
    tip("You will not be asked again. Standing answers, at the top of the map, changes it.");
  }
  gap(4);
}

}  // namespace setpiece::client
