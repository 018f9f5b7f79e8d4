// Opening and saving a scenario, finished or not, with the boards and sheets that it shares.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <vector>

#include "editor/document/document.hpp"
#include "editor/document/paths.hpp"

namespace setpiece::editor {

enum class Overwrite : std::uint8_t { No, Yes };

/// What a document's files held when it last read or wrote them. A new document starts with an empty one.
/// The document's own path is file_of(document.scenario()).
class Files {
 public:
  /// Digests of a file.
  struct Known {
    std::uint64_t on_disk = 0;     ///< Of its bytes.
    std::uint64_t as_written = 0;  ///< Of the bytes that saving it unchanged would give.
  };
  using Ledger = std::map<std::filesystem::path, Known>;

  explicit Files(Ledger known = {}) : known_(std::move(known)) {}
  [[nodiscard]] const Ledger& known() const { return known_; }

  /// What the user must agree to lose before a save to `file`: files that it would write, and that belong
  /// to something else or have changed on disk.
  [[nodiscard]] std::vector<std::filesystem::path> at_risk(const Scenario& scenario,
                                                           const std::filesystem::path& file) const;

  /// Writes the scenario to `file` (save_path(), or another for Save As) and its changed boards and sheets
  /// to theirs, and marks the document saved. Shipped boards and sheets go inside it, unless the file named
  /// them already and they are unchanged. Returns the files written. Throws BadInput if `file` is shipped, if
  /// something is at_risk() and may not be overwritten, or if a write fails.
  std::vector<std::filesystem::path> save(Document& document, const std::filesystem::path& file,
                                          Overwrite overwrite = Overwrite::No);

 private:
  Ledger known_;
};

struct Opened {
  Document document;
  Files files;
  std::vector<Fault> warnings;  ///< About the files' text, such as an unknown attribute.
};

/// Any fault that the editor can make is left for check() to find. Throws BadInput, with every fault, if
/// something in the files would be lost by opening them.
Opened open_scenario(const std::filesystem::path& file, const Catalogue& catalogue);

/// Whether it is new or shipped, and so has no file to be saved in yet.
bool needs_path(const Scenario& scenario);
/// Its own file or, if it needs one, a free path among the user's scenarios.
std::filesystem::path save_path(const Scenario& scenario);

/// A temporary copy that needs no other file, for the game to open. It lasts as long as this object.
class PlayCopy {
 public:
  /// Throws BadInput if it cannot be written.
  explicit PlayCopy(const Scenario& scenario);
  PlayCopy(const PlayCopy&) = delete;
  PlayCopy& operator=(const PlayCopy&) = delete;
  ~PlayCopy();

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

 private:
  std::filesystem::path file_;
};

}  // namespace setpiece::editor
