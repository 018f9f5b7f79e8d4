// Placing and moving the things that stand on a hex.
#include <fmt/core.h>

#include "editor/tools/kinds.hpp"
#include "editor/tools/pieces.hpp"
#include "editor/tools/shapes.hpp"
#include "editor/tools/stock.hpp"
#include "editor/tools/tools.hpp"
#include "hex/snap.hpp"

namespace setpiece::editor {
namespace {

using Kind = Spot::Kind;

class PickTool : public Tool {
 public:
  using Tool::Tool;

  void press(const Pointer& pointer) override {
    const std::vector<Placement>& units = bench().scenario().units;
    const auto unit = static_cast<std::size_t>(pointer.unit);
    const bool on_counter = pointer.unit != Handle::None && unit < units.size();
    // A fanned counter is drawn away from its hex.
    const Hex hex = on_counter ? units[unit].hex : hex_at(pointer);
    things_ = things_on(bench(), hex);
    // Beside the counters, the pointer means what they stand on.
    if (!on_counter)
      std::ranges::stable_partition(things_, [](const Spot& spot) { return spot.kind != Kind::Unit; });

    Spot& selected = bench().selected;
    const Hex held = selected_hex(bench());
    const bool same_hex =
        held == hex && std::ranges::count(things_, Spot{selected.kind, selected.index, 0, hex}) > 0;
    again_ = same_hex && (on_counter ? selected.kind == Kind::Unit && selected.index == unit
                                     : selected.kind != Kind::Unit);
    if (again_) {
      selected.hex = hex;
    } else if (on_counter) {
      selected = {.kind = Kind::Unit, .index = unit, .hex = hex};
    } else {
      selected = things_.empty() ? Spot{} : things_.front();
    }
    trail_.start(pointer);
  }

  void drag(const Pointer& pointer) override {
    trail_.extend({pointer.place});
    if (carrying()) bench().require(layer_holding(bench().selected.kind));
  }

  void release(const Pointer& pointer) override {
    const bool carried = carrying();
    const bool clicked = !is_drag(trail_.take());
    if (carried && pointer.over != Pointer::Over::Panels) {
      move_selected(bench(), pointer.over == Pointer::Over::Map ? hex_at(pointer) : nowhere, pointer.shift);
    } else if (clicked && again_ && bench().selected.kind != Kind::Unit) {
      select_next();
    }
  }

  [[nodiscard]] Preview preview(const Pointer& pointer) const override {
    Preview shown = Tool::preview(pointer);
    if (!carrying()) return shown;
    const Spot& selected = bench().selected;
    if (selected.kind != Kind::Unit) {
      shown.sketch.traces = {{{grid().centre(selected.hex), grid().centre(hex_at(pointer))}, pencil, false}};
      return shown;
    }
    const bool with_stack = pointer.shift && selected.hex != nowhere;
    for (const Spot& spot : things_)
      if (spot.kind == Kind::Unit && (with_stack || spot.index == selected.index))
        shown.carried.push_back(static_cast<Handle>(spot.index));
    std::ranges::sort(shown.carried);
    return shown;
  }

  [[nodiscard]] std::string prompt() const override {
    if (bench().has_selected(Kind::Unit))
      return fmt::format("Drag to move it, or with Shift its stack. {}{}Delete returns it to the tray.",
                         facings_of_selected(bench()).empty() ? "" : "C turns it. ",
                         bench().schema().hides ? "H hides it. " : "");
    return "Click to select and drag to move. Click again for the next thing on the hex.";
  }

 private:
  [[nodiscard]] bool carrying() const {
    const Kind kind = bench().selected.kind;
    return kind != Kind::None && kind != Kind::Hex && is_drag(trail_.points());
  }

  void select_next() {
    std::erase_if(things_, [](const Spot& spot) { return spot.kind == Kind::Unit; });
    const auto at = static_cast<std::size_t>(std::ranges::find(things_, bench().selected) - things_.begin());
    bench().selected = things_[(at + 1) % things_.size()];
  }

  std::vector<Spot> things_;
  bool again_ = false;  ///< The press was on what was selected already.
  Trail trail_;
};

/// It places on release, so that a counter can be dragged from the tray.
class UnitTool : public Tool {
 public:
  using Tool::Tool;

  void press(const Pointer& /*pointer*/) override {}
  void release(const Pointer& pointer) override {
    if (pointer.over == Pointer::Over::Panels) return;
    place_counter(bench(), pointer.over == Pointer::Over::Map ? hex_at(pointer) : nowhere);
  }

  [[nodiscard]] std::string prompt() const override {
    const std::optional<Counter> counter = counter_in_hand(bench());
    if (!counter) return "Drag a counter from the tray onto the map, or click it and then a hex.";
    if (const auto stock = settings().stock;
        stock && !bench().document.rules().stock[*stock].formation.empty())
      return fmt::format("Click a hex to place {}, {} {}.{}", counter->name,
                         joins_formation(bench(), *stock) ? "in" : "and start", counter->formation,
                         facings_of_selected(bench()).empty() ? "" : " C turns the last one.");
    return fmt::format("Click a hex, or the off-map box, to place {} for {}.", counter->name,
                       bench().scenario().sides[settings().side].name);
  }
};

class MarkerTool : public Tool {
 public:
  using Tool::Tool;

  void press(const Pointer& pointer) override {
    bench().require(MapLayer::Markers);
    erasing_ = pointer.control;
    trail_.start(pointer);
  }

  void drag(const Pointer& pointer) override { trail_.extend(pointer); }

  void release(const Pointer& /*pointer*/) override {
    const std::vector<Hex> hexes = hexes_along(trail_.take());
    const MarkerKind& kind = chosen_marker(bench());
    Spot last;
    bench().document.edit((erasing_ ? "Erase " : "Place ") + kind.name, [&](Scenario& scenario) {
      std::vector<Marker>& markers = scenario.markers;
      for (const Hex hex : hexes) {
        const auto same = [&](const Marker& marker) { return marker.hex == hex && marker.kind == kind.id; };
        if (erasing_) {
          std::erase_if(markers, same);
          continue;
        }
        const auto at = static_cast<std::size_t>(std::ranges::find_if(markers, same) - markers.begin());
        if (at == markers.size()) markers.push_back({.kind = kind.id, .hex = hex});
        markers[at].side = settings().side;
        last = {.kind = Kind::Marker, .index = at, .hex = hex};
      }
    });
    bench().selected = last;
  }

  [[nodiscard]] Preview preview(const Pointer& pointer) const override {
    if (trail_.empty()) return {.hexes = hexes_along({&pointer.place, 1}), .removes = pointer.control};
    return {.hexes = hexes_along(trail_.points()), .removes = erasing_};
  }

  [[nodiscard]] std::string prompt() const override {
    return fmt::format("{} for {}: click a hex, or drag to lay a line. Ctrl erases.",
                       chosen_marker(bench()).name, bench().scenario().sides[settings().side].name);
  }

 private:
  [[nodiscard]] std::vector<Hex> hexes_along(std::span<const Point> curve) const {
    std::vector<Hex> hexes = snap_to_hexes(grid(), curve);
    std::erase_if(hexes, [&](Hex hex) { return !bench().board().contains(hex); });
    return hexes;
  }

  Trail trail_;
  bool erasing_ = false;
};

class ObjectiveTool : public Tool {
 public:
  using Tool::Tool;

  void press(const Pointer& pointer) override {
    bench().require(MapLayer::Markers);
    const Hex hex = hex_at(pointer);
    bench().require_on_board(hex);
    const std::vector<Objective>& objectives = bench().scenario().objectives;
    const auto at =
        static_cast<std::size_t>(std::ranges::find(objectives, hex, &Objective::hex) - objectives.begin());
    if (at == objectives.size()) {
      // Worth what the last is, since a battle's objectives tend to be alike.
      const PerSide<int> points = objectives.empty() || objectives.back().points == PerSide<int>{}
                                      ? PerSide<int>{{usual_points, usual_points}}
                                      : objectives.back().points;
      const Objective added{.name = name_for(hex), .hex = hex, .holder = settings().side, .points = points};
      bench().document.edit("Place an objective",
                            [&](Scenario& scenario) { scenario.objectives.push_back(added); });
    }
    bench().selected = {.kind = Kind::Objective, .index = at, .hex = hex};
  }

  void drag(const Pointer& pointer) override {
    const Hex hex = hex_at(pointer);
    if (hex != bench().selected.hex && bench().board().contains(hex)) move_selected(bench(), hex);
  }

  [[nodiscard]] std::string prompt() const override {
    return fmt::format(
        "Click a hex to make it an objective that {} holds at the start, or drag one to move it.",
        bench().scenario().sides[settings().side].name);
  }

 private:
  static constexpr int usual_points = 5;

  /// What the hex is called already, if no other objective is.
  [[nodiscard]] std::string name_for(Hex hex) const {
    const Scenario& scenario = bench().scenario();
    const auto free = [&](const std::string& name) {
      return !name.empty() && std::ranges::count(scenario.objectives, name, &Objective::name) == 0;
    };
    for (const Marker& marker : scenario.markers)
      if (marker.hex == hex && free(marker.name)) return marker.name;
    for (const Label& label : scenario.board.labels)
      if (label.hex == hex && free(label.text)) return label.text;
    return numbered_name(scenario.objectives, "Objective");
  }
};

}  // namespace

std::unique_ptr<Tool> make_pick_tool(Bench& bench) {
  return std::make_unique<PickTool>(bench);
}

std::unique_ptr<Tool> make_unit_tool(Bench& bench) {
  return std::make_unique<UnitTool>(bench);
}

std::unique_ptr<Tool> make_marker_tool(Bench& bench) {
  return std::make_unique<MarkerTool>(bench);
}

std::unique_ptr<Tool> make_objective_tool(Bench& bench) {
  return std::make_unique<ObjectiveTool>(bench);
}

}  // namespace setpiece::editor
