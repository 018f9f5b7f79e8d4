#include <fmt/core.h>

#include <utility>

#include "engine/deployment.hpp"
#include "formats/sheet_xml.hpp"
#include "generate/generate.hpp"

namespace setpiece::generate {
namespace {

constexpr int max_metres_a_hex = 1000000;

Board blank_board(const Schema& schema, const Grid& grid, int metres_a_hex) {
  if (std::min(grid.columns, grid.rows) < 1 || std::max(grid.columns, grid.rows) > max_board_side)
    throw BadInput({}, fmt::format("a board has 1 to {} columns and rows, not {}x{}", max_board_side,
                                   grid.columns, grid.rows));
  if (metres_a_hex < 1 || metres_a_hex > max_metres_a_hex)
    throw BadInput({}, fmt::format("a hex is 1 to {} metres across, not {}", max_metres_a_hex, metres_a_hex));
  Board board(grid);
  board.metres_a_hex = metres_a_hex;
  board.terrain_kinds = schema.terrain_kinds;
  board.feature_kinds = schema.feature_kinds;
  if (board.terrain_kinds.empty()) board.terrain_kinds.push_back({"open", "Open ground", rgb(0xe9e5c4)});
  return board;
}

CounterSheet standard_lists(const RuleSet& rules) {
  const xml::Element root = xml::parse(rules.lists, "the standard army lists");
  Faults faults;
  xml::Reader reader(root, faults);
  CounterSheet sheet = formats::read_sheet(reader, formats::Standing::Root, rules.schema);
  faults.throw_if_errors();
  return sheet;
}

}  // namespace

Scenario blank_scenario(const RuleSet& rules, const Grid& grid, int metres_a_hex, std::string title) {
  using namespace std::chrono;
  Scenario scenario{
      .title = title.empty() ? "Untitled battle" : std::move(title),
      .rules = rules.id,
      .calendar = {.start = local_days{1950y / June / 1} + 6h, .turns = 8},
      .board = blank_board(rules.schema, grid, metres_a_hex),
      .sheets = {{.rules = rules.id}},
  };
  scenario.sides[Side::First] = {
      .id = "red", .name = "Red", .colour = rgb(0xb8452f), .emblem = Emblem::Star, .points_a_step = 1};
  scenario.sides[Side::Second] = {
      .id = "blue", .name = "Blue", .colour = rgb(0x2f4f8f), .emblem = Emblem::Roundel, .points_a_step = 1};
  if (!rules.lists.empty()) scenario.sheets.push_back(standard_lists(rules));
  Rng rng;
  if (rules.raise_forces) rules.raise_forces(scenario, Deployment{}, rng);
  return scenario;
}

}  // namespace setpiece::generate
