// Packing a battle for its journey.
#include <fmt/core.h>

#include <algorithm>

#include "exchange/tiled/attributes.hpp"
#include "exchange/tiled/battle.hpp"
#include "formats/board_xml.hpp"
#include "formats/scenario_xml.hpp"
#include "formats/values.hpp"

namespace setpiece::tiled {
namespace {

/// A <board> with a grid, words and areas, but no ground.
xml::Element bare_board(const Board& board) {
  const Grid& grid = board.grid();
  Board stub({1, 1, grid.orientation, grid.stagger, grid.numbering});
  stub.title = board.title;
  stub.notes = board.notes;
  xml::Element element = formats::write_board(stub, formats::Standing::Inside);
  std::erase_if(element.children, [](const xml::Element& each) { return each.name != "notes"; });
  element.set("columns", grid.columns).set("rows", grid.rows);
  element.add("terrain").set("id", "any").set("colour", "#000000");
  for (const Area& area : board.areas) {
    xml::Element& listed = element.add("area").set("name", area.name);
    listed.text = formats::hexes_text(area.hexes, grid);
    listed.flowing = true;
  }
  return element;
}

}  // namespace

PackedBattle pack_battle(const Scenario& scenario) {
  // A board that is only named is not written out, hex by hex, for nothing.
  Scenario light = scenario;
  light.board_file = "board";
  light.source.origin = {};
  light.tracing.reset();
  for (CounterSheet& sheet : light.sheets) sheet.file.clear();
  xml::Element root = formats::write_scenario(light, formats::Standing::Root, ".");

  PackedBattle packed;
  for (xml::Element& each : std::exchange(root.children, {})) {
    if (each.name == "unit") {
      packed.units.push_back(std::move(each));
    } else if (each.name == "marker") {
      packed.markers.push_back(std::move(each));
    } else if (each.name == "objective") {
      packed.objectives.push_back(std::move(each));
    } else {
      root.children.push_back(each.name == "board" ? bare_board(scenario.board) : std::move(each));
    }
  }
  packed.rest = xml::to_string(root);
  return packed;
}

Properties piece_properties(const xml::Element& piece) {
  Properties properties;
  for (const auto& [name, value] : piece.attributes)
    if (name != "name" && (name != "hex" || value == formats::off_map_label)) properties[name] = value;
  for (const xml::Element& award : piece.children)
    for (const auto& [name, value] : award.attributes)
      if (name != "side") properties[fmt::format("{}{}{}", name, award_infix, word(award, "side"))] = value;
  return properties;
}

Properties counter_properties(const Counter& counter) {
  Properties properties;
  const auto set = [&](std::string_view name, std::string value) {
    properties[fmt::format("{}{}", counter_prefix, name)] = std::move(value);
  };
  for (const auto& [name, value] : counter.fields) set(name, value);
  set("label", counter.label);
  set("steps", std::to_string(counter.steps));
  return properties;
}

}  // namespace setpiece::tiled
