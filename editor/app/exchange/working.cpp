#include "editor/app/exchange/working.hpp"

#include <fmt/format.h>

#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::editor {

using namespace std::chrono_literals;

Working::Working(std::string doing, std::string failure, std::function<Action()> job)
    : doing_(std::move(doing)),
      failure_(std::move(failure)),
      coming_(std::async(std::launch::async, std::move(job))) {}

bool Working::show(Shell& shell) {
  // The wait leaves the cores to the job, and spares quick ones a dialog that would only flash.
  if (coming_.wait_for(100ms) == std::future_status::ready) {
    shell.later(
        [&shell, failure = failure_, done = coming_] { shell.attempt(failure, [&] { done.get()(); }); });
    return false;
  }
  ui::probe::fact("working", doing_);
  const ui::Dialog dialog("working", doing_, {520, 130});
  const auto seconds = (std::chrono::steady_clock::now() - start_) / 1s;
  ui::draw::label(dialog.body(), seconds < 2 ? "One moment…" : fmt::format("{} seconds so far…", seconds),
                  ui::Font::Body, ui::palette::muted);
  shell.window.redraw_in();
  return true;
}

}  // namespace setpiece::editor
