// Starting, opening, saving and leaving scenarios, with every question that keeps work from being lost.
#pragma once

#include <filesystem>
#include <memory>

#include "editor/app/session.hpp"
#include "editor/document/recovery.hpp"

namespace setpiece::editor {

/// Call it between frames: see Shell::later. Failures are told in a dialog.
class Filing {
 public:
  /// Both must outlive it.
  Filing(Shell& shell, const Catalogue& catalogue) : shell_(&shell), catalogue_(&catalogue) {}

  /// Null until a scenario is open.
  [[nodiscard]] Session* session() const { return session_.get(); }
  [[nodiscard]] const Catalogue& catalogue() const { return *catalogue_; }

  /// Takes up a scenario without a question, and offers any work on it that a killed editor left.
  void begin(Opened opened);
  /// Offers the newest work that a killed editor left, if there is any.
  void offer_any_leftover();

  // Each of these asks first about unsaved work.
  void start_new();
  void browse();
  void open(const std::filesystem::path& file);
  void restore(const Leftover& leftover);
  void leave(const Action& then);

  /// `then` follows only if the scenario is saved.
  void save(const Action& then = {});
  void save_as(const Action& then = {});

  /// Where to start looking for a file to import, or a place to export to.
  [[nodiscard]] std::filesystem::path exchange_folder() const;
  void note_exchange(const std::filesystem::path& file) { exchange_folder_ = file.parent_path(); }

  /// Call it after each frame.
  void keep_recovery_copy();
  /// For an end at which no question can be asked: unsaved work is left for the next run to offer.
  void abandon();

 private:
  void load(const std::filesystem::path& file);
  void offer(const Leftover& leftover);
  void write_with_care(const std::filesystem::path& file, bool may_replace, const Action& then);
  void write(const std::filesystem::path& file, const Action& then);

  Shell* shell_;
  const Catalogue* catalogue_;
  std::unique_ptr<Session> session_;
  Recovery recovery_{Recovery::usual_delay, ui::Window::wake};
  std::filesystem::path exchange_folder_;
  bool told_of_failure_ = false;
};

}  // namespace setpiece::editor
