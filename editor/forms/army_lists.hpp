// The part of the Counters page that edits army lists, under any rules that have them.
#pragma once

#include <optional>

#include "editor/forms/form.hpp"

namespace setpiece::editor::forms {

class ArmyLists {
 public:
  /// Whether a list is open, and has the page.
  [[nodiscard]] bool open() const { return open_.has_value(); }
  /// Opens the list at a spot, at its entry if it has one.
  void turn_to(const Spot& spot);
  void close() { open_.reset(); }
  /// Closes what the scenario no longer has. Call it before the others in each frame.
  void trim(const Scenario& scenario);

  /// Every sheet's lists, for the side bar. A new one goes on `sheet`, unless lists are kept on another.
  void show_shelf(const Form& form, std::size_t sheet);
  /// The open list: its entries, and the form of one.
  void show(const Form& form, Box box);

 private:
  void new_list(const Form& form, std::size_t sheet);
  void entry_rows(const Form& form, const Slot<ArmyList>& list);
  void entry_row(const std::vector<ListEntry>& entries, std::size_t at);
  void list_form(const Form& form, const Slot<ArmyList>& list);
  void entry_form(const Form& form, const Slot<ArmyList>& list, std::size_t at);

  std::optional<Spot> open_;
  bool reveal_ = false;  ///< Scroll to the open entry.
};

}  // namespace setpiece::editor::forms
