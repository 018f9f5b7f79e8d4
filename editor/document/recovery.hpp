// Unsaved work, kept under user_data_dir() in case the editor is killed.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "editor/document/files.hpp"

namespace setpiece::editor {

/// One for each running editor.
class Recovery {
 public:
  static constexpr std::chrono::seconds usual_delay{1};

  /// A change is written no later than `delay` after it, on a thread of its own, which calls `on_failure` if
  /// it cannot be.
  explicit Recovery(std::chrono::milliseconds delay = usual_delay, std::function<void()> on_failure = {});
  /// A clean exit: it removes the copy, unless an exception is on its way out.
  ~Recovery();

  /// Call it in each frame: it returns at once. The copy is kept while the document is modified, and removed
  /// when it is not.
  void watch(const Document& document, const Files& files);
  /// Returns when the disk is up to date with the last watch().
  void flush();
  /// For an exit at which the user could not be asked: the copy stays, as if the editor had been killed.
  void keep();
  /// Why the last copy could not be written; empty if it was.
  [[nodiscard]] std::string failure() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// What a killed editor left.
struct Leftover {
  std::filesystem::path copy;
  std::filesystem::path original;  ///< Empty if it had never been saved.
  std::string title;
  std::chrono::system_clock::time_point written;
};

/// Newest first, and none that a running editor holds.
std::vector<Leftover> leftovers();
/// A modified document, with its original path and shared files. Throws BadInput. The leftover stays: once
/// a Recovery has watched the document and flushed, discard it.
Opened recover(const Leftover& leftover, const Catalogue& catalogue);
void discard(const Leftover& leftover);

}  // namespace setpiece::editor
