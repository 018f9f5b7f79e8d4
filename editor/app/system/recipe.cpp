#include "editor/app/system/recipe.hpp"

#include <fmt/format.h>

#include <utility>

#include "editor/document/edits.hpp"
#include "generate/generate.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::editor {
namespace {

int whole(std::string_view what, std::string_view typed, int least, int most) {
  const auto number = text::typed_number<int>(typed);
  if (!number || *number < least || *number > most)
    throw BadInput({}, fmt::format("{} must be a whole number from {} to {}", what, least, most));
  return *number;
}

}  // namespace

Scenario Recipe::make() const {
  const int least_side = generated ? generate::least_battle_side : 1;
  const Grid grid{whole("columns", columns, least_side, max_board_side),
                  whole("rows", rows, least_side, max_board_side),
                  orientation,
                  stagger,
                  {whole("the first column", first_column, 0, max_first_number),
                   whole("the first row", first_row, 0, max_first_number), row_first}};
  const auto metres =
      text::trim(metres_a_hex).empty() ? rules->metres_a_hex : text::typed_number<int>(metres_a_hex);
  if (!metres) throw BadInput({}, "metres a hex must be a whole number");
  const std::string name(text::trim(title));
  if (!generated) return generate::blank_scenario(*rules, grid, *metres, name);

  const auto number = text::typed_number<std::uint64_t>(seed);
  if (!number) throw BadInput({}, "the seed must be a whole number from 0 up");
  const int a_side = text::trim(units).empty()
                         ? generate::usual_units(*rules, grid)
                         : whole("counters a side", units, 1, generate::max_units_a_side);
  return generate::generated_battle(*rules, grid, *metres, name, *number, a_side);
}

Document Recipe::document(Scenario made) const {
  Document fresh(*rules, std::move(made));
  if (generated) fresh.mark_unsaved();
  return fresh;
}

}  // namespace setpiece::editor
