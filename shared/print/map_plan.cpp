#include "print/map_plan.hpp"

#include <numbers>

#include "paint/credit.hpp"

namespace setpiece::print {
namespace {

/// Beyond this many, pages are counted without looking for blank ones.
constexpr int most_examined = 10 * most_map_pages;

bool has_board(const Scenario& scenario, Box area) {
  const Grid& grid = scenario.board.grid();
  const HexRect block = grid.covering(area);
  for (int row = block.first.row; row <= block.last.row; ++row) {
    for (int column = block.first.column; column <= block.last.column; ++column) {
      const Hex hex{column, row};
      if (scenario.in_play(hex) && paint::overlap(paint::box_of(grid.corners(hex)), area)) return true;
    }
  }
  return false;
}

MapPlan plan_on(const Scenario& scenario, double scale, Point paper, double foot) {
  MapPlan plan{.scale = scale, .paper = paper, .window = {{12 * mm, 16 * mm}, paper - Point{12 * mm, foot}}};
  plan.whole = paint::grown(paint::scaled(scenario.board.grid().bounds(scenario.play_area()), scale), 1 * mm);
  const auto across = [](double length, double room) {
    return std::max(1, static_cast<int>(std::ceil((length - map_overlap) / (room - map_overlap))));
  };
  const int columns = across(plan.whole.width(), plan.window.width());
  const int rows = across(plan.whole.height(), plan.window.height());
  plan.count = columns * rows;
  if (plan.count > most_examined) return plan;

  // The pages share the map evenly, so that none is a sliver.
  const Point step{(plan.whole.width() - map_overlap) / columns, (plan.whole.height() - map_overlap) / rows};
  paint::for_each_in({{0, 0}, {columns - 1, rows - 1}}, [&](Hex place) {
    const Point corner = plan.whole.min + Point{step.x * place.column, step.y * place.row};
    const Box shown{corner, corner + step + Point{map_overlap, map_overlap}};
    Box kept = paint::grown(shown, -map_overlap / 2);
    if (place.column == 0) kept.min.x = shown.min.x;
    if (place.row == 0) kept.min.y = shown.min.y;
    if (place.column == columns - 1) kept.max.x = shown.max.x;
    if (place.row == rows - 1) kept.max.y = shown.max.y;
    if (has_board(scenario, paint::scaled(kept, 1 / scale))) plan.pages.push_back({place, kept, shown});
  });
  plan.count = static_cast<int>(plan.pages.size());
  return plan;
}

}  // namespace

std::string MapPage::name() const {
  std::string letters;
  for (int row = place.row + 1; row > 0; row = (row - 1) / 26)
    letters.insert(letters.begin(), static_cast<char>('A' + (row - 1) % 26));
  return letters + std::to_string(place.column + 1);
}

const MapPage* MapPlan::find(Hex place) const {
  const auto found = std::ranges::find(pages, place, &MapPage::place);
  return found == pages.end() ? nullptr : &*found;
}

MapPlan plan_map(const Scenario& scenario, const KitOptions& options) {
  const double scale = options.hex_mm * mm / std::numbers::sqrt3;
  const double foot = (paint::map_credit(scenario.board).empty() ? 17 : 23) * mm;
  const Point paper = paper_size(options.paper);
  MapPlan upright = plan_on(scenario, scale, paper, foot);
  MapPlan turned = plan_on(scenario, scale, {paper.y, paper.x}, foot);
  return turned.count < upright.count ? std::move(turned) : std::move(upright);
}

}  // namespace setpiece::print
