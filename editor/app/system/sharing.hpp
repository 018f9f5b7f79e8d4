// Noticing the first change to a board or sheet that other scenarios use too, or that lies in another folder.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "editor/document/document.hpp"

namespace setpiece::editor {

struct SharedChange {
  std::optional<std::size_t> sheet;  ///< None for the board.
  std::filesystem::path file;
  std::vector<std::filesystem::path> others;  ///< The scenarios that it would change too.
};

class SharingWatch {
 public:
  /// A shared part that differs from when it was first seen here, unless its change has been allowed.
  std::optional<SharedChange> look(const Scenario& scenario);
  void allow(const SharedChange& change) { allowed_.insert(change.file); }

 private:
  template <class Part>
  std::optional<SharedChange> look_at(const Scenario& scenario, const std::string& name, const Part& part);

  std::map<std::filesystem::path, std::variant<Board, CounterSheet>> first_seen_;
  std::set<std::filesystem::path> allowed_;
};

/// Makes the part the scenario's own within the step that changed it, so that no undo can come between the
/// two and leave the change in the shared file.
void make_own(Document& document, const SharedChange& change);

}  // namespace setpiece::editor
