#include "editor/app/exchange/ground_dialogs.hpp"

#include <utility>

#include "editor/app/dialog_fields.hpp"

namespace setpiece::editor {

using namespace ui;

bool LevelsForm::show(const geography::Relief& relief) {
  const bool before = by_step;
  by_step = by_step && relief.in_metres();
  if (relief.in_metres()) {
    ui::text(
        fmt::format("The file's ground lies from {:.0f} to {:.0f} m.", relief.lowest(), relief.highest()),
        Font::Small, palette::muted);
    by_step = either({"by-top", "A number of levels"}, {"by-step", "Metres a level"}, by_step);
  } else {
    ui::text("Black is low, and white is high.", Font::Small, palette::muted);
  }
  gap(4);
  const bool typed = by_step
                         ? field("level-step", "Metres from one level to the next", step, room().x, "To suit")
                         : field("top-level", "The level of the highest ground", top, room().x, "To suit");
  return typed || by_step != before;
}

geography::Levels LevelsForm::levels() const {
  if (by_step) return {.metres_a_level = typed_number("metres a level", step, 0.1, 10000.0)};
  return {.top = typed_number("the highest level", top, 1, max_height)};
}

GroundDialog::GroundDialog(const Catalogue& catalogue, const RuleSet& usual, geography::Survey survey,
                           Faults warnings, ReliefFinder find_relief, std::function<void(Document)> take)
    : PreviewDialog("Import real ground", "Import"),
      catalogue_(&catalogue),
      rules_(&usual),
      survey_(std::move(survey)),
      warnings_(std::move(warnings)),
      find_relief_(std::move(find_relief)),
      take_(std::move(take)) {
  preview();
}

Action GroundDialog::taking(Scenario made) const {
  return [take = take_, rules = rules_, made = std::move(made)] { take(Document(*rules, made)); };
}

void GroundDialog::preview() {
  remake(*rules_, [survey = survey_, rules = rules_, typed = choices_, metres = metres_a_hex_,
                   levels = levels_, before = warnings_](Faults& warnings) {
    warnings = before;
    geography::Choices choices = typed;
    choices.metres_a_hex = typed_number("metres a hex", metres, 1, 100000).value_or(rules->metres_a_hex);
    if (choices.relief) choices.levels = levels.levels();
    return survey.scenario(*rules, choices, warnings);
  });
}

void GroundDialog::show_form() {
  bool changed = choose_rules(*catalogue_, rules_);
  gap(8);
  changed |= field("metres", "Metres a hex, from centre to centre", metres_a_hex_, room().x,
                   std::to_string(rules_->metres_a_hex));
  gap(4);
  changed |= choose_orientation(choices_.orientation);
  gap(8);
  const std::string known = survey_.credit();
  if (!known.empty()) {
    caption("The file's credit");
    ui::text(known, Font::Small, palette::text);
    gap(4);
  }
  changed |= field("credit", known.empty() ? "Whose data it is" : "Further credit", choices_.credit, room().x,
                   known.empty() ? "The file does not say" : "None");
  gap(8);
  changed |= show_heights();
  if (changed) preview();
}

bool GroundDialog::show_heights() {
  caption(choices_.relief ? "Heights: " + relief_name_ : "Heights");
  if (!choices_.relief) {
    if (button("add-heights", "Add heights…", {.tip = "From an ESRI ASCII grid or a grey image"})) {
      find_relief_([this](geography::Relief relief, std::string name) {
        choices_.relief = std::move(relief);
        relief_name_ = std::move(name);
        preview();
      });
    }
    return false;
  }
  const bool changed = levels_.show(*choices_.relief);
  if (!link("drop-heights", "Do without heights")) return changed;
  choices_.relief.reset();
  return true;
}

HeightsDialog::HeightsDialog(const Document& document, geography::Relief relief,
                             std::function<void(const Board&)> take)
    : PreviewDialog("Import heights", "Import"),
      rules_(&document.rules()),
      scenario_(document.snapshot()),
      relief_(std::move(relief)),
      take_(std::move(take)) {
  preview();
}

Action HeightsDialog::taking(Scenario made) const {
  return [take = take_, board = std::move(made.board)] { take(board); };
}

void HeightsDialog::preview() {
  remake(*rules_, [scenario = scenario_, relief = relief_, levels = levels_](Faults& warnings) {
    Scenario raised = *scenario;
    geography::raise(raised.board, relief, levels.levels(), warnings);
    return raised;
  });
}

void HeightsDialog::show_form() {
  ui::text(
      "The file is stretched over the whole board, with its top to the north, and replaces the board's "
      "heights. Open ground that it raises becomes hill. Undo takes it all back.");
  gap(8);
  if (levels_.show(relief_)) preview();
}

}  // namespace setpiece::editor
