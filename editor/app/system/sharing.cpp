#include "editor/app/system/sharing.hpp"

#include <algorithm>

#include "editor/document/edits.hpp"
#include "editor/document/paths.hpp"

namespace setpiece::editor {

namespace {

/// Whether it is in the scenario's folder or below. A stranger's scenario may name any of the user's boards.
bool lies_beside(const Scenario& scenario, const std::filesystem::path& file) {
  const std::filesystem::path folder = real_path(file_of(scenario)).parent_path();
  // With no file of its own, it names only what its user chose.
  return file_of(scenario).empty() || std::ranges::mismatch(folder, file).in1 == folder.end();
}

}  // namespace

template <class Part>
std::optional<SharedChange> SharingWatch::look_at(const Scenario& scenario, const std::string& name,
                                                  const Part& part) {
  if (name.empty()) return std::nullopt;
  SharedChange change{.file = locate(scenario, name)};
  if (allowed_.contains(change.file)) return std::nullopt;
  const Part* first = std::get_if<Part>(&first_seen_.try_emplace(change.file, part).first->second);
  if (first == nullptr || *first == part) return std::nullopt;
  change.others = sharers(scenario, name);
  if (!change.others.empty() || !lies_beside(scenario, change.file)) return change;
  allow(change);
  return std::nullopt;
}

std::optional<SharedChange> SharingWatch::look(const Scenario& scenario) {
  if (auto change = look_at(scenario, scenario.board_file, scenario.board)) return change;
  for (std::size_t at = 0; at < scenario.sheets.size(); ++at) {
    if (auto change = look_at(scenario, scenario.sheets[at].file, scenario.sheets[at])) {
      change->sheet = at;
      return change;
    }
  }
  return std::nullopt;
}

void make_own(Document& document, const SharedChange& change) {
  Scenario changed = document.scenario();
  if (change.sheet)
    own_sheet(changed, *change.sheet);
  else
    own_board(changed);
  const std::string step = document.undo_name();
  document.undo();
  document.edit(step.empty() ? "Stop sharing" : step,
                [&](Scenario& scenario) { scenario = std::move(changed); });
}

}  // namespace setpiece::editor
