// A blank battle with a toolbox, and a hand that points by hex labels.
#pragma once

#include <algorithm>
#include <set>
#include <sstream>

#include "document/studio.hpp"
#include "editor/tools/hexsides.hpp"
#include "editor/tools/toolbox.hpp"
#include "generate/generate.hpp"
#include "paint/shapes.hpp"

namespace setpiece::test {

using Labels = std::set<std::string>;

inline const RuleSet& siege_rules() {
  return *find_rules(catalogue(), "siege");
}

/// It has open ground and no other kind, so that the rest must come from the schema.
inline Scenario bare_battle(const Grid& grid = {12, 10}) {
  Scenario scenario = generate::blank_scenario(siege_rules(), grid, 150, "Trial");
  scenario.board.terrain_kinds.resize(1);
  scenario.board.feature_kinds.clear();
  return scenario;
}

struct Easel {
  explicit Easel(const Scenario& start = bare_battle(), editor::Clip* shared = nullptr)
      : document(*find_rules(catalogue(), start.rules), start),
        toolbox(document, selected, notice, shared != nullptr ? *shared : clipboard) {}

  editor::Document document;
  editor::Spot selected;
  std::string notice;
  editor::Clip clipboard;
  editor::Toolbox toolbox;
  editor::Settings& settings = toolbox.settings();
  bool shift = false;
  bool control = false;

  [[nodiscard]] const Scenario& scenario() const { return document.scenario(); }
  [[nodiscard]] const Board& board() const { return scenario().board; }
  [[nodiscard]] const Grid& grid() const { return board().grid(); }
  [[nodiscard]] Hex hex(std::string_view label) const { return at(scenario(), label); }
  [[nodiscard]] Point centre(std::string_view label) const { return grid().centre(hex(label)); }
  [[nodiscard]] Hexside side(std::string_view label, std::string_view way) const {
    return {hex(label), grid().parse_direction(way).value()};
  }
  /// The corner at which this side begins, clockwise.
  [[nodiscard]] Point corner(std::string_view label, std::string_view way) const {
    return paint::ends_of(grid(), side(label, way))[0];
  }

  void stroke(const std::vector<Point>& points, Handle unit = Handle::None) {
    toolbox.press({points.front(), shift, control, unit});
    for (const Point point : points) toolbox.drag({point, shift, control});
    toolbox.release({points.back(), shift, control});
  }
  /// Through the centres of these hexes: "0101 0505".
  void stroke(const std::string& labels, Handle unit = Handle::None) {
    std::vector<Point> points;
    std::istringstream words(labels);
    for (std::string label; words >> label;) points.push_back(centre(label));
    stroke(points, unit);
  }
  void use(editor::ToolId tool, const std::string& labels) {
    toolbox.choose(tool);
    stroke(labels);
  }
  void draw(const std::string& feature, const std::vector<Point>& points) {
    toolbox.choose(editor::ToolId::Feature);
    settings.feature = feature;
    stroke(points);
  }
  /// Down the east sides of column 03, from row 2 to row 4.
  void draw_water(const std::string& feature = "river") {
    const Point east{0.25, 0};
    draw(feature, {corner("0302", "ne") + east, corner("0304", "s") + east});
  }

  template <class Test>
  [[nodiscard]] Labels where(Test test) const {
    Labels labels;
    paint::for_each_in(grid().all(), [&](Hex each) {
      if (test(each)) labels.insert(grid().label(each));
    });
    return labels;
  }
  [[nodiscard]] Labels covered_by(std::string_view terrain) const {
    return where([&](Hex each) { return board().contains(each) && board().kind(each).id == terrain; });
  }
  [[nodiscard]] Labels features(std::string_view label, std::string_view way) const {
    Labels ids;
    for (const FeatureId id : editor::features_on(board(), side(label, way)))
      ids.insert(editor::feature_kind(board(), id).id);
    return ids;
  }
  /// The hexes with this feature on some side.
  [[nodiscard]] Labels beside(std::string_view feature) const {
    const auto id = board().find_feature(feature);
    return where([&](Hex each) {
      return id && std::ranges::any_of(directions, [&](Direction way) {
               return board().features({each, way}).has(*id);
             });
    });
  }
};

}  // namespace setpiece::test
