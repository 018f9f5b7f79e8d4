// A dialog with a form on the left and, on the right, the scenario that the form would make.
#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>

#include "editor/app/shell.hpp"
#include "engine/rule_set.hpp"
#include "ui/texture.hpp"

namespace setpiece::editor {

class PreviewDialog : public Modal {
 public:
  bool show(Shell& shell) final;

 protected:
  /// It runs on another thread, so it must own all that it uses. What it throws is shown in the picture's
  /// place, and its warnings under the picture.
  using Maker = std::function<Scenario(Faults& warnings)>;

  /// `deed` is the chief button's label, and in small letters its id.
  PreviewDialog(std::string title, std::string deed) : title_(std::move(title)), deed_(std::move(deed)) {}

  /// The form calls this at first, and whenever it changes.
  void remake(const RuleSet& rules, Maker maker);

 private:
  struct Made {
    std::optional<Scenario> scenario;
    paint::Pixels pixels;
    std::string fault;  ///< Why there is no scenario.
    std::string warnings;
  };

  virtual void show_form() = 0;
  /// What is to be done with the result, once the dialog has gone.
  [[nodiscard]] virtual Action taking(Scenario made) const = 0;

  void update(Shell& shell, Point size);
  void show_picture(Box box) const;
  void show_warnings(Box box) const;

  std::string title_;
  std::string deed_;
  const RuleSet* rules_ = nullptr;
  Maker waiting_;
  std::future<Made> coming_;
  Made made_;
  std::optional<ui::Texture> picture_;
  Point picture_size_;
  bool taking_ = false;  ///< As soon as the preview has caught up.
};

}  // namespace setpiece::editor
