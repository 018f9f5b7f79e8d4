#include "cli/imports.hpp"

#include <algorithm>

#include "cli/flags.hpp"
#include "exchange/geography/geography.hpp"
#include "exchange/medium.hpp"
#include "exchange/spreadsheet/spreadsheet.hpp"
#include "exchange/tiled/tiled.hpp"
#include "formats/places.hpp"
#include "formats/scenario_file.hpp"
#include "formats/sheet_xml.hpp"
#include "generate/generate.hpp"
#include "rules/catalogue.hpp"

namespace setpiece::cli {
namespace {

constexpr int most_hex_metres = 100000;

Cargo map_cargo(const RuleSet& rules, Scenario scenario, const std::filesystem::path& file) {
  return {&rules, Battle{file, std::make_shared<const Scenario>(std::move(scenario))}, std::nullopt, true};
}

/// A map with no rules of its own can be for any, so the first will do.
const RuleSet& or_first(const RuleSet* rules) {
  return rules != nullptr ? *rules : *catalogue().front();
}

geography::Levels levels_of(const ConvertRequest& request) {
  if (request.levels && request.metres_a_level) throw BadUsage("give --levels or --metres-a-level, not both");
  return {within("--levels", request.levels, 1, max_height, "a whole number"),
          within("--metres-a-level", request.metres_a_level, 0.1, 10000.0, "metres")};
}

std::size_t choose_layer(const tiled::Map& map, const std::optional<std::string>& typed) {
  if (!typed) return 0;
  const std::vector<std::string> layers = map.layers();
  if (const auto named = text::find(text::views(layers), *typed)) return *named;
  const std::size_t number = text::number<std::size_t>(*typed).value_or(0);
  if (number >= 1 && number <= layers.size()) return number - 1;
  throw BadUsage(fmt::format("--layer is {}; expected a number from 1 to {}, or {}", text::quote(*typed),
                             layers.size(), text::one_of(text::views(layers))));
}

tiled::Choices tiled_choices(const tiled::Map& map, const ConvertRequest& request, const Schema& schema) {
  tiled::Choices choices{.layer = choose_layer(map, request.layer)};
  if (request.tiles.empty()) return choices;
  const std::vector<tiled::Tile> tiles = map.tiles(choices.layer, schema);
  choices.terrains.resize(tiles.size());
  for (const std::string& typed : request.tiles) {
    const std::vector<std::string_view> parts = text::split(typed, '=');
    if (parts.size() != 2)
      throw BadUsage(fmt::format("--tile is {}; expected TILE=TERRAIN", text::quote(typed)));
    const std::size_t terrain = choose("the terrain of --tile", text::ids(schema.terrain_kinds), parts[1]);
    choices.terrains[choose("the tile of --tile", text::ids(tiles), parts[0])] =
        schema.terrain_kinds[terrain].id;
  }
  return choices;
}

Cargo from_tiled(const ConvertRequest& request, const RuleSet* asked, Faults& left_out) {
  const tiled::Map map(request.in, left_out);
  const RuleSet& rules =
      or_first(asked != nullptr ? asked : find_rules(catalogue(), map.rules().value_or("")));
  return map_cargo(rules, map.scenario(rules, tiled_choices(map, request, rules.schema), left_out),
                   request.in);
}

Cargo from_geojson(const ConvertRequest& request, const RuleSet& rules, Faults& left_out) {
  geography::Choices choices{
      .metres_a_hex = within("--hex-metres", request.hex_metres, 1, most_hex_metres, "whole metres")
                          .value_or(rules.metres_a_hex),
      .orientation = choose_orientation(request.orientation),
      .levels = levels_of(request),
      .credit = request.credit.value_or("")};
  const geography::Survey survey(request.in, left_out);
  if (request.heights) choices.relief.emplace(*request.heights);
  return map_cargo(rules, survey.scenario(rules, choices, left_out), request.in);
}

Cargo from_spreadsheet(const ConvertRequest& request, const RuleSet* asked, Faults& left_out) {
  CounterSheet sheet = spreadsheet::load(request.in, asked, catalogue(), left_out);
  const RuleSet* rules = find_rules(catalogue(), sheet.rules);
  return {rules, std::nullopt, std::move(sheet), true};
}

Cargo from_sheet(const xml::Element& root, const RuleSet* asked, Faults& left_out) {
  const std::string* named = root.find("rules");
  const RuleSet* rules = named != nullptr ? find_rules(catalogue(), text::trim(*named)) : nullptr;
  if (rules == nullptr) rules = asked;
  if (rules == nullptr)
    throw BadInput(root.origin, "this sheet names none of the rule sets; give --rules with " +
                                    text::one_of(rule_ids(catalogue())));
  return {rules, std::nullopt, formats::collecting(left_out, [&](Faults& found) {
            xml::Reader reader(root, found);
            return formats::read_sheet(reader, formats::Standing::Root, rules->schema);
          })};
}

Cargo from_board(const std::filesystem::path& file, const RuleSet& rules, Faults& left_out) {
  Board board = load_board(file, rules.schema, left_out);
  Scenario scenario = generate::blank_scenario(rules, board.grid(), board.metres_a_hex, board.title);
  scenario.board = std::move(board);
  return map_cargo(rules, std::move(scenario), file);
}

Cargo from_xml(const ConvertRequest& request, const RuleSet* asked, Faults& left_out) {
  const std::filesystem::path file = find_battle(request.in);
  const xml::Element root = xml::load(file);
  if (root.name == formats::board_format.root) return from_board(file, or_first(asked), left_out);
  Cargo cargo;
  if (root.name == formats::sheet_format.root) {
    cargo = from_sheet(root, asked, left_out);
  } else {
    cargo.battle = Battle::read(root);
    cargo.rules = &cargo.battle->rules();
  }
  if (asked != nullptr && asked != cargo.rules)
    throw BadInput(root.origin, fmt::format("this file is for the rules {}, and --rules cannot change that",
                                            text::quote(cargo.rules->id)));
  return cargo;
}

void add_heights(Cargo& cargo, const ConvertRequest& request, Faults& left_out) {
  if (!cargo.battle || cargo.battle->record)
    throw BadUsage("--heights is for a map, not for counters or a save");
  Scenario scenario = *cargo.battle->scenario;
  geography::raise(scenario.board, geography::Relief(*request.heights), levels_of(request), left_out);
  cargo.battle->scenario = std::make_shared<const Scenario>(std::move(scenario));
}

/// A workbook goes to the spreadsheet's reader, which knows what to advise.
Medium medium_to_read(const std::filesystem::path& file) {
  const std::string extension = text::lower(file.extension().string());
  if (extension == ".xlsx" || extension == ".xls" || extension == ".ods") return Medium::Spreadsheet;
  if (extension == ".asc")
    throw BadUsage("a grid gives a map its heights: convert MAP OUT --heights " + file.string());
  return medium_of(file).value_or(Medium::Xml);
}

}  // namespace

Cargo take_in(const ConvertRequest& request, Faults& left_out) {
  const Medium medium = medium_to_read(request.in);
  only_for("a Tiled map", medium == Medium::Tiled,
           {{"--layer", request.layer.has_value()}, {"--tile", !request.tiles.empty()}});
  only_for("GeoJSON", medium == Medium::GeoJson,
           {{"--hex-metres", request.hex_metres.has_value()},
            {"--orientation", request.orientation.has_value()},
            {"--credit", request.credit.has_value()}});
  only_for(
      "use with --heights", request.heights.has_value(),
      {{"--levels", request.levels.has_value()}, {"--metres-a-level", request.metres_a_level.has_value()}});
  const RuleSet* asked = request.rules ? &choose_rules(*request.rules) : nullptr;

  if (medium == Medium::GeoJson) return from_geojson(request, or_first(asked), left_out);
  Cargo cargo = medium == Medium::Tiled         ? from_tiled(request, asked, left_out)
                : medium == Medium::Spreadsheet ? from_spreadsheet(request, asked, left_out)
                                                : from_xml(request, asked, left_out);
  if (request.heights) add_heights(cargo, request, left_out);
  return cargo;
}

}  // namespace setpiece::cli
