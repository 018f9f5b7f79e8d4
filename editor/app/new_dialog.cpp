#include "editor/app/new_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

#include "editor/app/portrait.hpp"
#include "editor/app/question.hpp"
#include "formats/words.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::editor {

using namespace ui;

namespace {

/// Short enough to note down and type again.
std::string fresh_seed() {
  return std::to_string(std::random_device()() % 100000);
}

double third() {
  return std::floor((room().x - px(16)) / 3);
}

void field(std::string_view id, std::string_view name, std::string& value, double width,
           const std::string& hint = {}) {
  ImGui::BeginGroup();
  caption(name);
  text_field(id, value, hint, width);
  ImGui::EndGroup();
}

/// Returns whether the second is chosen.
bool either(Segment first, Segment second, bool second_chosen) {
  const std::array both{std::move(first), std::move(second)};
  const std::size_t chosen = second_chosen ? 1 : 0;
  return segments(both, chosen).value_or(chosen) == 1;
}

std::string description(const Scenario& scenario) {
  const Grid& grid = scenario.board.grid();
  const Box bounds = grid.bounds(grid.all());
  const Point step = grid.centre(grid.neighbour({}, Direction{})) - grid.centre({});
  const Point metres = (bounds.max - bounds.min) * (scenario.board.metres_a_hex / std::hypot(step.x, step.y));
  const std::string size = std::max(metres.x, metres.y) < 1000
                               ? fmt::format("{:.0f} by {:.0f} m", metres.x, metres.y)
                               : fmt::format("{:.1f} by {:.1f} km", metres.x / 1000, metres.y / 1000);
  return fmt::format("{} · {} · hexes {} to {}", scenario.title, size, grid.label({}),
                     grid.label({grid.columns - 1, grid.rows - 1}));
}

}  // namespace

NewDialog::NewDialog(const Catalogue& catalogue, std::function<void(Document)> take)
    : catalogue_(&catalogue),
      take_(std::move(take)),
      recipe_{.rules = catalogue.front(), .seed = fresh_seed()} {}

bool NewDialog::show(Shell& shell) {
  const Dialog dialog("new", "New scenario", {1040, 640});
  Strip columns{dialog.above_foot()};
  show_form(columns.left(px(380)));
  columns.left(px(24));
  update_preview(shell, columns.free.max - columns.free.min - Point{0, px(28)});
  show_preview(columns.free);

  const bool current = preview_.recipe == recipe_;
  const bool refused = current && !preview_.scenario;
  const std::vector<Answer> answers{{"create", "Create", {}, !refused}, {"cancel", "Cancel"}};
  const auto clicked = answer_buttons(dialog.foot(), answers);
  creating_ = (creating_ || clicked == 0 || shell.confirmed()) && !refused;
  if (creating_ && current) {
    shell.later(
        [take = take_, recipe = recipe_, scenario = *preview_.scenario] { take(recipe.document(scenario)); });
    return false;
  }
  return clicked != 1 && !shell.dismissed(dialog);
}

void NewDialog::show_form(Box box) {
  const Region region("form", box);
  recipe_.generated = either(
      {"blank", "A blank map"},
      {"generated", "A generated battle", "Ground, forces and objectives, ready to play"}, recipe_.generated);
  if (recipe_.generated) show_generation();
  gap(8);
  caption("Title");
  if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
  text_field("new-title", recipe_.title, recipe_.generated ? "Named after its ground" : "Untitled battle",
             room().x);
  gap(8);
  show_rules();
  gap(8);
  show_grid();
}

void NewDialog::show_rules() {
  caption("Rule set");
  for (const RuleSet* rules : *catalogue_) {
    const ButtonStyle style{.size = {0, px(32)}};
    if (rules != catalogue_->front()) flow(button_width(rules->title, style));
    if (button("rules:" + rules->id, rules->title, style)) recipe_.rules = rules;
    if (rules == recipe_.rules) draw::outline(inset(item_box(), 1), palette::accent, px(5), px(2));
  }
}

void NewDialog::show_grid() {
  const double width = third();
  field("columns", "Columns", recipe_.columns, width);
  ImGui::SameLine();
  field("rows", "Rows", recipe_.rows, width);
  ImGui::SameLine();
  field("metres", "Metres a hex", recipe_.metres_a_hex, width, std::to_string(recipe_.rules->metres_a_hex));
  gap(10);
  const bool pointy =
      either({"flat", "Flat tops"}, {"pointy", "Pointy tops"}, recipe_.orientation == Orientation::Pointy);
  recipe_.orientation = pointy ? Orientation::Pointy : Orientation::Flat;
  const std::string shifted = pointy ? " rows to the right" : " columns lower";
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
  const double width = third();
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

// On another thread, so that typing never waits for a large board.
void NewDialog::update_preview(Shell& shell, Point size) {
  if (coming_.valid() && coming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    preview_ = coming_.get();
    if (preview_.scenario) picture_.emplace(preview_.pixels);
  }
  if (!coming_.valid() && preview_.recipe != recipe_) {
    coming_ = std::async(std::launch::async, [recipe = recipe_, size] {
      try {
        Preview preview{recipe, recipe.make()};
        preview.pixels = portrait(*preview.scenario, *recipe.rules, size, Framing::Whole);
        return preview;
      } catch (const std::exception& error) {
        return Preview{.recipe = recipe, .fault = capitalised(error.what()) + "."};
      }
    });
  }
  if (coming_.valid()) shell.window.redraw_in();
}

void NewDialog::show_preview(Box box) {
  const Box frame{box.min, box.max - Point{0, px(28)}};
  const Box line{{box.min.x, frame.max.y + px(4)}, box.max};
  draw::fill(frame, palette::bar, px(6));
  if (picture_)
    draw::image(picture_->cropped(frame.max - frame.min), frame, px(6), preview_.scenario ? 1 : 0.15);
  if (preview_.scenario) {
    const std::string words = coming_.valid() ? "Drawing…" : description(*preview_.scenario);
    draw::label(line, words, Font::Small, palette::muted, draw::Align::Centre);
  } else if (!preview_.fault.empty()) {
    probe::fact("new-fault", preview_.fault);
    const double wrap = frame.width() - px(60);
    const Point corner = frame.centre() - measure(preview_.fault, Font::Body, wrap) * 0.5;
    draw::text({std::round(corner.x), std::round(corner.y)}, preview_.fault, Font::Body, palette::bad, wrap);
  }
}

}  // namespace setpiece::editor
