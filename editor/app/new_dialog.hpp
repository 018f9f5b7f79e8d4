#pragma once

#include <functional>
#include <optional>

#include "editor/app/preview_dialog.hpp"
#include "editor/app/system/recipe.hpp"
#include "editor/document/document.hpp"

namespace setpiece::editor {

/// Asks what a new scenario is to be, and shows how it would look.
class NewDialog : public PreviewDialog {
 public:
  /// The catalogue must outlive it, and have a rule set.
  NewDialog(const Catalogue& catalogue, std::function<void(Document)> take);

 private:
  void show_form() override;
  [[nodiscard]] Action taking(Scenario made) const override;
  void show_grid();
  void show_generation();

  const Catalogue* catalogue_;
  std::function<void(Document)> take_;
  Recipe recipe_;
  std::optional<Recipe> previewed_;
};

}  // namespace setpiece::editor
