// A new scenario as the New dialog describes it.
#pragma once

#include <string>

#include "editor/document/document.hpp"
#include "engine/rule_set.hpp"

namespace setpiece::editor {

/// Numbers are as they were typed.
struct Recipe {
  const RuleSet* rules = nullptr;
  std::string title;
  std::string columns = "24";
  std::string rows = "16";
  std::string metres_a_hex;  ///< Empty for the rules' own scale.
  Orientation orientation = Orientation::Flat;
  Stagger stagger = Stagger::Even;
  std::string first_column = "1";
  std::string first_row = "1";
  bool row_first = false;
  bool generated = false;
  std::string seed = "1";
  std::string units;  ///< Empty for a number that suits the rules and the board.

  /// Throws BadInput, whose text is for the user, if something cannot be.
  [[nodiscard]] Scenario make() const;
  /// Of what make() gave. A generated battle is work that could be lost; a blank map is not yet.
  [[nodiscard]] Document document(Scenario made) const;
  friend bool operator==(const Recipe&, const Recipe&) = default;
};

}  // namespace setpiece::editor
