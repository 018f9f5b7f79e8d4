// Changes to a scenario that keep every reference in it whole. Call them inside Document::edit. An index
// must be in range; whatever throws BadInput has changed nothing.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "scenario/scenario.hpp"

namespace setpiece::editor {

// The board.

/// Columns and rows to add on each edge; a negative number cuts.
struct Margins {
  int west = 0;
  int north = 0;
  int east = 0;
  int south = 0;
  friend bool operator==(Margins, Margins) = default;
};

/// Whether some of the board would remain, and the whole be within the limit.
bool can_resize(const Grid& grid, Margins margins);
/// What resize() would remove, a phrase for each thing: `unit "9-13dble" on 0603`.
std::vector<std::string> lost_by_resize(const Scenario& scenario, Margins margins);
/// Everything keeps its place on the ground, and the top left hex its label. New hexes are of the first
/// terrain. Throws BadInput unless can_resize().
void resize(Scenario& scenario, Margins margins);
/// Only the labels change. Throws BadInput if a first number is outside 0 to max_first_number.
void renumber(Scenario& scenario, Numbering numbering);
inline constexpr int max_first_number = 9999;

/// Its hexes become `replacement`, which is another kind as numbered before the removal, or off_map.
void remove_terrain_kind(Scenario& scenario, TerrainId kind, TerrainId replacement);
void remove_feature_kind(Scenario& scenario, FeatureId kind);

// Names. Each of these returns false, and changes nothing, if the new name is empty or would make one
// thing's references mean another: so a field may call it at every keystroke.

/// Nor may the id of one that an army list fields be more than one word.
bool rename_counter(Scenario& scenario, std::size_t sheet, std::size_t counter, std::string_view id);
/// In every sheet.
bool rename_formation(Scenario& scenario, std::string_view from, std::string_view to);
bool rename_objective(Scenario& scenario, std::size_t objective, std::string_view name);
bool rename_area(Scenario& scenario, std::size_t area, std::string_view name);
bool rename_what_if(Scenario& scenario, std::size_t what_if, std::string_view id);
bool rename_side(Scenario& scenario, Side side, std::string_view id);

// Removals take with them the units, goals, effects, events and falls that would be left naming nothing.

void remove_unit(Scenario& scenario, std::size_t unit);
void remove_objective(Scenario& scenario, std::size_t objective);
void remove_area(Scenario& scenario, std::size_t area);
void remove_what_if(Scenario& scenario, std::size_t what_if);
void remove_sheet(Scenario& scenario, std::size_t sheet);

// Counters and sheets.

/// `wanted` if no counter or formation has that name in any letter case, or else that with a number.
std::string fresh_counter_id(const Scenario& scenario, std::string_view wanted);
/// Adds it after the last of its formation, or else at the end, with a fresh id if its own is empty or
/// taken. Returns its position in the sheet.
std::size_t add_counter(Scenario& scenario, std::size_t sheet, Counter counter);
/// An empty sheet inside the scenario, with a number after its title if that is taken. Returns its position.
std::size_t add_sheet(Scenario& scenario, std::string_view title);
/// Returns its position. Throws BadInput if the file cannot be read whole, is for other rules, is attached
/// already or has a counter's id that the scenario has too.
std::size_t attach_sheet(Scenario& scenario, const Schema& schema, const std::filesystem::path& file);

/// From the next save it is kept in this file, which other scenarios can then name. Throws BadInput if the
/// file exists, is among the shipped ones, or is named by another part of the scenario.
void share_sheet(Scenario& scenario, std::size_t sheet, const std::filesystem::path& file);
void share_board(Scenario& scenario, const std::filesystem::path& file);
/// From the next save it stands inside the scenario, and its file is left alone.
void own_sheet(Scenario& scenario, std::size_t sheet);
void own_board(Scenario& scenario);
/// Makes `file` the scenario's own, and keeps every name in it leading where it did.
void move_home(Scenario& scenario, const std::filesystem::path& file);

}  // namespace setpiece::editor
