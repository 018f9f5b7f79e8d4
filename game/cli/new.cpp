#include <fmt/core.h>

#include <algorithm>

#include "cli/battle.hpp"
#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "formats/scenario_file.hpp"
#include "generate/generate.hpp"
#include "xml/text.hpp"

namespace setpiece::cli {
namespace {

Grid parse_grid(const NewRequest& request) {
  const std::string size = text::lower(request.size);
  const std::vector<std::string_view> parts = text::split(size, 'x');
  Grid grid{text::number<int>(parts.front()).value_or(0), text::number<int>(parts.back()).value_or(0)};
  if (parts.size() != 2 || std::min(grid.columns, grid.rows) < 1 ||
      std::max(grid.columns, grid.rows) > max_board_side)
    throw BadUsage(fmt::format("--size is {}; expected columns and rows from 1 to {}, as in 24x18",
                               text::quote(request.size), max_board_side));
  grid.orientation = choose_orientation(request.orientation);
  return grid;
}

int parse_units(const NewRequest& request, const RuleSet& rules, const Grid& grid) {
  if (!request.units) return generate::usual_units(rules, grid);
  if (!request.seed) throw BadUsage("--units needs --seed: a blank map has no units");
  const int units = text::number<int>(*request.units).value_or(0);
  if (units < 1 || units > generate::max_units_a_side)
    throw BadUsage(fmt::format("--units is {}; expected a number from 1 to {}", text::quote(*request.units),
                               generate::max_units_a_side));
  return units;
}

}  // namespace

void create(const NewRequest& request, Output output) {
  const RuleSet& rules = choose_rules(request.rules);
  const Grid grid = parse_grid(request);
  const std::optional<std::uint64_t> seed = parse_seed(request.seed);
  const int units = parse_units(request, rules, grid);
  require_extension(request.out, ".xml");
  protect_listed_files(request.out);

  const int metres = rules.metres_a_hex;
  const std::string title(text::trim(request.title.value_or("")));
  save_scenario(seed ? generate::generated_battle(rules, grid, metres, title, *seed, units)
                     : generate::blank_scenario(rules, grid, metres, title),
                request.out, Packing::SelfContained);
  report_written(request.out, output);
}

}  // namespace setpiece::cli
