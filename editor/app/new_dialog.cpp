#include "editor/app/new_dialog.hpp"

#include <random>
#include <utility>

#include "editor/app/dialog_fields.hpp"

namespace setpiece::editor {

using namespace ui;

namespace {

/// Short enough to note down and type again.
std::string fresh_seed() {
  return std::to_string(std::random_device()() % 100000);
}

}  // namespace

NewDialog::NewDialog(const Catalogue& catalogue, std::function<void(Document)> take)
    : PreviewDialog("New scenario", "Create"),
      catalogue_(&catalogue),
      take_(std::move(take)),
      recipe_{.rules = catalogue.front(), .seed = fresh_seed()} {}

Action NewDialog::taking(Scenario made) const {
  return [take = take_, recipe = recipe_, made = std::move(made)] { take(recipe.document(made)); };
}

void NewDialog::show_form() {
  recipe_.generated = either(
      {"blank", "A blank map"},
      {"generated", "A generated battle", "Ground, forces and objectives, ready to play"}, recipe_.generated);
  if (recipe_.generated) show_generation();
  gap(8);
  caption("Title");
  if (!previewed_) ImGui::SetKeyboardFocusHere();
  text_field("new-title", recipe_.title, recipe_.generated ? "Named after its ground" : "Untitled battle",
             room().x);
  gap(8);
  choose_rules(*catalogue_, recipe_.rules);
  gap(8);
  show_grid();
  if (std::exchange(previewed_, recipe_) != recipe_)
    remake(*recipe_.rules, [recipe = recipe_](Faults&) { return recipe.make(); });
}

void NewDialog::show_grid() {
  const double width = share_of_line(3);
  field("columns", "Columns", recipe_.columns, width);
  ImGui::SameLine();
  field("rows", "Rows", recipe_.rows, width);
  ImGui::SameLine();
  field("metres", "Metres a hex", recipe_.metres_a_hex, width, std::to_string(recipe_.rules->metres_a_hex));
  gap(10);
  choose_orientation(recipe_.orientation);
  const std::string shifted =
      recipe_.orientation == Orientation::Pointy ? " rows to the right" : " columns lower";
  const bool odd =
      either({"even", "Even" + shifted}, {"odd", "Odd" + shifted}, recipe_.stagger == Stagger::Odd);
  recipe_.stagger = odd ? Stagger::Odd : Stagger::Even;
  gap(8);
  field("first-column", "First column", recipe_.first_column, width);
  ImGui::SameLine();
  field("first-row", "First row", recipe_.first_row, width);
  ImGui::SameLine();
  ImGui::BeginGroup();
  gap(25);
  toggle("row-first", "Row first", recipe_.row_first, "A hex's number gives its row, then its column");
  ImGui::EndGroup();
}

void NewDialog::show_generation() {
  gap(8);
  const double width = share_of_line(3);
  const int usual = recipe_.rules->usual_units;
  field("units", "Counters a side", recipe_.units, width, usual > 0 ? std::to_string(usual) : "To suit");
  ImGui::SameLine();
  field("seed", "Seed", recipe_.seed, width);
  ImGui::SameLine();
  ImGui::BeginGroup();
  gap(22);
  if (button("another", "Another", {.size = {width, 0}, .tip = "Tries a new seed"}))
    recipe_.seed = fresh_seed();
  ImGui::EndGroup();
}

}  // namespace setpiece::editor
