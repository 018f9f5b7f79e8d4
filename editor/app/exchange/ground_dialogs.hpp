// The dialogs that bring in real ground.
#pragma once

#include <functional>
#include <optional>

#include "editor/app/preview_dialog.hpp"
#include "editor/document/document.hpp"
#include "exchange/geography/geography.hpp"

namespace setpiece::editor {

/// How a relief is to become levels, as typed.
struct LevelsForm {
  bool by_step = false;
  std::string top;
  std::string step;

  /// Returns whether it changed.
  bool show(const geography::Relief& relief);
  /// Throws BadInput if what is typed is out of range.
  [[nodiscard]] geography::Levels levels() const;
};

/// Asks how GeoJSON is to become a new scenario's board.
class GroundDialog : public PreviewDialog {
 public:
  /// Lets the user choose a file of heights, and passes on what it holds with its name.
  using ReliefFinder = std::function<void(std::function<void(geography::Relief, std::string)>)>;

  GroundDialog(const Catalogue& catalogue, const RuleSet& usual, geography::Survey survey, Faults warnings,
               ReliefFinder find_relief, std::function<void(Document)> take);

 private:
  void show_form() override;
  [[nodiscard]] Action taking(Scenario made) const override;
  bool show_heights();
  void preview();

  const Catalogue* catalogue_;
  const RuleSet* rules_;
  geography::Survey survey_;
  Faults warnings_;
  ReliefFinder find_relief_;
  std::function<void(Document)> take_;
  geography::Choices choices_;
  std::string metres_a_hex_;
  std::string relief_name_;
  LevelsForm levels_;
};

/// Asks how a grid or an image is to become the heights of the open scenario's board.
class HeightsDialog : public PreviewDialog {
 public:
  HeightsDialog(const Document& document, geography::Relief relief, std::function<void(const Board&)> take);

 private:
  void show_form() override;
  [[nodiscard]] Action taking(Scenario made) const override;
  void preview();

  const RuleSet* rules_;
  std::shared_ptr<const Scenario> scenario_;
  geography::Relief relief_;
  std::function<void(const Board&)> take_;
  LevelsForm levels_;
};

}  // namespace setpiece::editor
