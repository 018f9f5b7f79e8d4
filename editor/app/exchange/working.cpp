#include "editor/app/exchange/working.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "ui/probe.hpp"
#include "ui/widgets.hpp"
#include "xml/words.hpp"

namespace setpiece::editor {

using namespace std::chrono_literals;

std::string in_plain_words(const std::vector<Fault>& faults) {
  std::vector<std::string> paragraphs;
  paragraphs.reserve(faults.size());
  for (const Fault& fault : faults) {
    const std::string file = std::filesystem::path(fault.origin.file).filename().string();
    const std::string line = fault.origin.line > 0 ? fmt::format(", line {}", fault.origin.line) : "";
    paragraphs.push_back(file.empty() ? capitalised(fault.cause)
                                      : fmt::format("{}{}: {}", file, line, fault.cause));
  }
  return fmt::format("{}", fmt::join(paragraphs, "\n\n"));
}

Working::Working(std::string doing, std::string failure, std::function<Action()> job)
    : doing_(std::move(doing)),
      failure_(std::move(failure)),
      coming_(std::async(std::launch::async, std::move(job))) {}

bool Working::show(Shell& shell) {
  // The wait leaves the cores to the job, and spares quick ones a dialog that would only flash.
  if (coming_.wait_for(100ms) == std::future_status::ready) {
    shell.later([&shell, failure = failure_, done = coming_] {
      shell.attempt(failure, [&] {
        try {
          done.get()();
        } catch (const BadInput& bad) {
          shell.tell(failure, in_plain_words(bad.faults()));
        }
      });
    });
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
