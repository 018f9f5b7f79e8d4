#include "editor/app/preview_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/app/portrait.hpp"
#include "editor/app/question.hpp"
#include "formats/words.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"
#include "xml/text.hpp"

namespace setpiece::editor {

using namespace ui;

namespace {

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

std::string causes(const std::vector<Fault>& faults) {
  std::string all;
  for (const Fault& fault : faults)
    all += fmt::format("{}{}.", all.empty() ? "" : "\n", capitalised(fault.cause));
  return all;
}

}  // namespace

void PreviewDialog::remake(const RuleSet& rules, Maker maker) {
  rules_ = &rules;
  waiting_ = std::move(maker);
}

bool PreviewDialog::show(Shell& shell) {
  const Dialog dialog("preview", title_, {1040, 660});
  Strip columns{dialog.above_foot()};
  {
    const Region region("form", columns.left(px(380)));
    show_form();
  }
  columns.left(px(24));
  const Box right = columns.free;
  update(shell, right.max - right.min - Point{0, px(28)});
  const double told = std::min(px(150), measure(made_.warnings, Font::Small, right.width()).y + px(10));
  const double foot = right.max.y - (made_.warnings.empty() ? 0 : told);
  show_picture({right.min, {right.max.x, foot}});
  if (!made_.warnings.empty()) show_warnings({{right.min.x, foot}, right.max});

  const bool current = !waiting_ && !coming_.valid();
  probe::fact("preview", current ? "ready" : "drawing");
  const bool refused = current && !made_.scenario;
  const std::vector<Answer> answers{{text::lower(deed_), deed_, {}, !refused}, {"cancel", "Cancel"}};
  const auto clicked = answer_buttons(dialog.foot(), answers);
  // Enter and Esc belong to a list that has dropped down.
  const bool keys = !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
  taking_ = (taking_ || clicked == 0 || (keys && shell.confirmed())) && !refused;
  if (taking_ && current) {
    shell.later(taking(*made_.scenario));
    return false;
  }
  return clicked != 1 && !(keys ? shell.dismissed(dialog) : dialog.dismissed());
}

// On another thread, so that typing never waits for a large board.
void PreviewDialog::update(Shell& shell, Point size) {
  if (coming_.valid() && coming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    made_ = coming_.get();
    if (made_.scenario) {
      picture_.emplace(made_.pixels);
      picture_size_ = {static_cast<double>(made_.pixels.width), static_cast<double>(made_.pixels.height)};
    }
  }
  if (!coming_.valid() && waiting_) {
    coming_ = std::async(std::launch::async, [maker = std::exchange(waiting_, {}), rules = rules_, size] {
      try {
        Faults warnings;
        Made made{maker(warnings)};
        made.pixels = portrait(*made.scenario, *rules, size, Framing::Whole);
        made.warnings = causes(warnings.all());
        return made;
      } catch (const std::exception& error) {
        return Made{.fault = capitalised(error.what()) + "."};
      }
    });
  }
  if (coming_.valid()) shell.window.redraw_in();
}

void PreviewDialog::show_picture(Box box) const {
  const Box frame{box.min, box.max - Point{0, px(28)}};
  const Box line{{box.min.x, frame.max.y + px(4)}, box.max};
  draw::fill(frame, palette::bar, px(6));
  if (picture_) {
    // Warnings take some of its room, and it shrinks to show all that it did.
    const Point whole = picture_size_;
    const Point half = whole * (std::min(frame.width() / whole.x, frame.height() / whole.y) / 2);
    draw::image(picture_->sprite(), {frame.centre() - half, frame.centre() + half}, px(6),
                made_.scenario ? 1 : 0.15);
  }
  if (coming_.valid() || made_.scenario) {
    const std::string words = coming_.valid() ? "Drawing…" : description(*made_.scenario);
    draw::label(line, words, Font::Small, palette::muted, draw::Align::Centre);
  }
  if (!made_.fault.empty()) {
    probe::fact("new-fault", made_.fault);
    const double wrap = frame.width() - px(60);
    const Point corner = frame.centre() - measure(made_.fault, Font::Body, wrap) * 0.5;
    draw::text({std::round(corner.x), std::round(corner.y)}, made_.fault, Font::Body, palette::bad, wrap);
  }
}

void PreviewDialog::show_warnings(Box box) const {
  probe::fact("left-out", std::to_string(std::ranges::count(made_.warnings, '\n') + 1));
  const Region region("warnings", {box.min + Point{0, px(6)}, box.max});
  ui::text(made_.warnings, Font::Small, palette::even);
}

}  // namespace setpiece::editor
