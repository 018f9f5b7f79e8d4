// The views of the Counters page. Each is laid out in the current pane.
#pragma once

#include "editor/forms/common_rows.hpp"
#include "editor/forms/counter_edits.hpp"
#include "editor/forms/selection.hpp"

namespace setpiece::editor::forms {

/// A sheet as the page shows it in one frame.
struct Tray {
  const Form& form;
  std::size_t sheet;
  std::vector<FormationSize> formations;
  std::vector<std::size_t> listed;  ///< The counters on show, in rising order.
  Selection& selection;
  bool reveal = false;  ///< Scroll to the selection's lead.

  [[nodiscard]] const std::vector<Counter>& counters() const {
    return form.scenario().sheets[sheet].counters;
  }
  /// The lead's place among those listed.
  [[nodiscard]] std::size_t lead_place() const;
};

/// The listed counters as pictures, to select from.
void counter_gallery(const Tray& tray, Box box);
/// The selection's lead, large, with all that can be changed in it.
void counter_designer(const Tray& tray, Box box);
/// A row for each listed counter. A change in a selected row is made in them all.
void counter_table(const Tray& tray, Box box);

/// Under these rules a counter's steps are separate bases, so it has no reduced side.
bool counts_bases(const Form& form);
/// What a step is called: "step", "base" or, where each counter is a whole unit of them, "figure".
std::string step_noun(const Form& form);

// Rows that the designer and the table share.
void counter_id_row(const Form& form, std::size_t sheet, std::size_t counter);
std::vector<Option> formation_options(const Tray& tray);
void formation_row(const Form& form, const Slot<Counter>& counter, std::span<const Option> options);

}  // namespace setpiece::editor::forms
