#include "editor/app/exchange/print_dialogs.hpp"

#include <array>

#include "editor/app/dialog_fields.hpp"
#include "editor/app/question.hpp"
#include "formats/words.hpp"
#include "ui/probe.hpp"

namespace setpiece::editor {

using namespace ui;

namespace {

/// Shows what `sum_up` returns or, if it throws BadInput, why nothing can be made. Returns whether it can.
bool show_result(const std::function<std::string()>& sum_up) {
  gap(8);
  try {
    const std::string words = sum_up();
    probe::fact("result", words);
    ui::text(words, Font::Body, palette::muted);
    return true;
  } catch (const BadInput& refusal) {
    ui::text(capitalised(refusal.what()) + ".", Font::Body, palette::bad);
    return false;
  }
}

/// Returns whether the dialog stays.
bool show_foot(Shell& shell, const Dialog& dialog, bool sound, const Action& then) {
  const std::vector<Answer> answers{{"export", "Export…", {}, sound}, {"cancel", "Cancel"}};
  const auto clicked = answer_buttons(dialog.foot(), answers);
  if (clicked == 0 || (shell.confirmed() && sound)) {
    shell.later(then);
    return false;
  }
  return clicked != 1 && !shell.dismissed(dialog);
}

}  // namespace

bool PictureDialog::show(Shell& shell) {
  static const std::array<Segment, 3> formats{{{"png", "PNG", "Pixels, for the screen"},
                                               {"svg", "SVG", "Vectors, for a drawing program or the web"},
                                               {"pdf", "PDF", "Vectors, on one page of any size"}}};
  const Dialog dialog("picture", "Export a picture", {520, 300});
  bool sound = false;
  {
    const Region region("form", dialog.above_foot());
    if (const auto chosen = segments(formats, static_cast<std::size_t>(choices_->format)))
      choices_->format = static_cast<paint::PictureFormat>(*chosen);
    gap(8);
    field("hex-size", "Pixels a hex, from corner to corner", typed_, room().x,
          std::to_string(PictureChoices().hex_size));
    sound = show_result([this] {
      choices_->hex_size = typed_number("pixels a hex", typed_, 1, 10000).value_or(PictureChoices().hex_size);
      const Box area = scenario_->board.grid().bounds(scenario_->play_area());
      const double scale = choices_->hex_size / 2.0;
      return fmt::format("The map with every counter, about {:.0f} by {:.0f} pixels.",
                         (area.width() + 1) * scale, (area.height() + 1) * scale);
    });
  }
  return show_foot(shell, dialog, sound, then_);
}

KitDialog::KitDialog(std::shared_ptr<const Scenario> scenario, print::KitOptions& options, Action then)
    : scenario_(std::move(scenario)),
      options_(&options),
      then_(std::move(then)),
      typed_(fmt::format("{}", options.hex_mm)) {}

bool KitDialog::show(Shell& shell) {
  const Dialog dialog("kit", "Export a print-and-play kit", {520, 370});
  bool sound = false;
  {
    const Region region("form", dialog.above_foot());
    ui::text("One PDF with the map at true scale, the counters, the set-up, the terrain key and the tables.");
    gap(8);
    const bool letter = either({"a4", "A4"}, {"letter", "Letter"}, options_->paper == print::Paper::Letter);
    options_->paper = letter ? print::Paper::Letter : print::Paper::A4;
    gap(8);
    const double usual = print::KitOptions().hex_mm;
    field("hex-mm", "Millimetres a hex, from side to side", typed_, room().x, fmt::format("{}", usual));
    sound = show_result([&] {
      options_->hex_mm =
          typed_number("millimetres a hex", typed_, print::least_hex_mm, print::most_hex_mm).value_or(usual);
      const print::KitSize size = print::measure(*scenario_, *options_);
      return fmt::format("The map is {:.0f} by {:.0f} cm, on {}. The counters are {:.3g} mm square.",
                         size.map_width_mm / 10, size.map_height_mm / 10, counted(size.map_pages, "page"),
                         size.counter_mm);
    });
  }
  return show_foot(shell, dialog, sound, then_);
}

}  // namespace setpiece::editor
