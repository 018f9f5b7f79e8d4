#include "cli/imports.hpp"

#include <algorithm>

#include "cli/flags.hpp"
#include "exchange/geography/geography.hpp"
#include "exchange/medium.hpp"
#include "exchange/spreadsheet/merging.hpp"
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
constexpr std::string_view counters_only = "a spreadsheet or a counter sheet";

/// A map with no rules of its own can be for any, so the first will do.
const RuleSet& or_first(const RuleSet* rules) {
  return rules != nullptr ? *rules : *catalogue().front();
}

/// `named` is null if neither the file nor the user named the rules.
Cargo map_cargo(const RuleSet* named, Scenario scenario, const std::filesystem::path& file) {
  Cargo cargo{&or_first(named), Battle{file, std::make_shared<const Scenario>(std::move(scenario))},
              std::nullopt, true};
  if (named == nullptr) {
    cargo.remark = fmt::format("{} names no rule set, so {} was chosen; --rules takes {}.", file.string(),
                               cargo.rules->id, text::one_of(rule_ids(catalogue())));
  }
  return cargo;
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

/// The one with this id, or else all with this name.
std::vector<std::size_t> tiles_called(const std::vector<tiled::Tile>& tiles, std::string_view typed) {
  typed = text::trim(typed);
  const std::vector<std::string_view> ids = text::ids(tiles);
  std::vector<std::size_t> named;
  for (std::size_t at = 0; at < tiles.size(); ++at)
    if (text::same_word(tiles[at].name, typed)) named.push_back(at);
  if (named.empty() || text::find(ids, typed)) return {choose("the tile of --tile", ids, typed)};
  return named;
}

tiled::Choices tiled_choices(const tiled::Map& map, const ConvertRequest& request, const Schema& schema) {
  tiled::Choices choices{.layer = choose_layer(map, request.layer)};
  if (request.tiles.empty()) return choices;
  const std::vector<tiled::Tile> tiles = map.tiles(choices.layer, schema);
  choices.terrains.resize(tiles.size());
  for (const std::string& typed : request.tiles) {
    const std::size_t equals = typed.rfind('=');
    if (equals == std::string::npos)
      throw BadUsage(fmt::format("--tile is {}; expected TILE=TERRAIN", text::quote(typed)));
    const std::size_t terrain =
        choose("the terrain of --tile", text::ids(schema.terrain_kinds), typed.substr(equals + 1));
    for (const std::size_t tile : tiles_called(tiles, typed.substr(0, equals)))
      choices.terrains[tile] = schema.terrain_kinds[terrain].id;
  }
  return choices;
}

Cargo from_tiled(const ConvertRequest& request, const RuleSet* asked, Faults& left_out) {
  const tiled::Map map(request.in, left_out);
  const RuleSet* named = asked != nullptr ? asked : find_rules(catalogue(), map.rules().value_or(""));
  const RuleSet& rules = or_first(named);
  return map_cargo(named, map.scenario(rules, tiled_choices(map, request, rules.schema), left_out),
                   request.in);
}

Cargo from_geojson(const ConvertRequest& request, const RuleSet* asked, Faults& left_out) {
  const RuleSet& rules = or_first(asked);
  geography::Choices choices{
      .metres_a_hex = within("--hex-metres", request.hex_metres, 1, most_hex_metres, "whole metres")
                          .value_or(rules.metres_a_hex),
      .orientation = choose_orientation(request.orientation),
      .levels = levels_of(request),
      .credit = request.credit.value_or("")};
  const geography::Survey survey(request.in, left_out);
  if (request.heights) choices.relief.emplace(*request.heights);
  return map_cargo(asked, survey.scenario(rules, choices, left_out), request.in);
}

Cargo from_spreadsheet(const ConvertRequest& request, const RuleSet* asked, Faults& left_out) {
  CounterSheet sheet = spreadsheet::load(request.in, asked, catalogue(), left_out);
  const RuleSet* rules = find_rules(catalogue(), sheet.rules);
  return {rules, std::nullopt, std::move(sheet), true};
}

Cargo from_sheet(const xml::Element& root, const RuleSet* asked, Faults& left_out) {
  formats::refuse_newer(root, formats::sheet_format);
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

Cargo from_board(const std::filesystem::path& file, const RuleSet* asked, Faults& left_out) {
  const RuleSet& rules = or_first(asked);
  Board board = load_board(file, rules.schema, left_out);
  Scenario scenario = generate::blank_scenario(rules, board.grid(), board.metres_a_hex, board.title);
  scenario.board = std::move(board);
  return map_cargo(asked, std::move(scenario), file);
}

void require_rules(const RuleSet* asked, const RuleSet& own, const Origin& file) {
  if (asked != nullptr && asked != &own)
    throw BadInput(file, fmt::format("this file is for the rules {}, and --rules cannot change that",
                                     text::quote(own.id)));
}

Cargo from_xml(const ConvertRequest& request, const RuleSet* asked, Faults& left_out) {
  const std::filesystem::path file = find_battle(request.in);
  const xml::Element root = xml::load(file);
  if (root.name == formats::board_format.root) return from_board(file, asked, left_out);
  Cargo cargo;
  if (root.name == formats::sheet_format.root) {
    cargo = from_sheet(root, asked, left_out);
  } else {
    cargo.battle = Battle::read(root);
    cargo.rules = &cargo.battle->rules();
  }
  require_rules(asked, *cargo.rules, root.origin);
  return cargo;
}

spreadsheet::Update update_of(const ConvertRequest& request, Medium medium, const RuleSet& rules,
                              Faults& left_out) {
  if (medium == Medium::Spreadsheet)
    return spreadsheet::load_update(request.in, rules, catalogue(), left_out);
  const xml::Element root = xml::load(find_battle(request.in));
  only_for(counters_only, root.name == formats::sheet_format.root, {{"--into", true}});
  Cargo cargo = from_sheet(root, &rules, left_out);
  if (cargo.rules != &rules) {
    throw BadInput(root.origin, fmt::format("this sheet is for the rules {}, and the scenario for {}",
                                            text::quote(cargo.rules->id), text::quote(rules.id)));
  }
  if (!cargo.sheet->lists.empty()) left_out.warn(root.origin, "the sheet's army lists are left out");
  return spreadsheet::whole_update(std::move(*cargo.sheet), rules.schema);
}

/// The scenario of --into, with the input's counters.
Cargo merged(const ConvertRequest& request, Medium medium, const RuleSet* asked, Faults& left_out) {
  Battle battle = Battle::open(*request.into);
  const RuleSet& rules = battle.rules();
  if (battle.record)
    throw BadInput({battle.file.string()}, "this is a saved game, and --into takes a scenario");
  require_rules(asked, rules, {battle.file.string()});
  Scenario scenario = *battle.scenario;
  const spreadsheet::Merged done = spreadsheet::merge_counters(
      scenario, update_of(request, medium, rules, left_out), spreadsheet::Namesakes::Update);
  Faults faults;
  validate(scenario, rules.schema, faults);
  if (!faults.has_errors() && rules.check) rules.check(scenario, faults);
  if (faults.has_errors())
    faults.error({request.in}, "with these counters the scenario would have the faults above");
  faults.throw_if_errors();
  battle.scenario = std::make_shared<const Scenario>(std::move(scenario));
  return {&rules, std::move(battle), std::nullopt, true, done.text()};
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
  only_for(counters_only, medium == Medium::Spreadsheet || medium == Medium::Xml,
           {{"--into", request.into.has_value()}});
  const RuleSet* asked = request.rules ? &choose_rules(*request.rules) : nullptr;

  if (medium == Medium::GeoJson) return from_geojson(request, asked, left_out);
  Cargo cargo = request.into                    ? merged(request, medium, asked, left_out)
                : medium == Medium::Tiled       ? from_tiled(request, asked, left_out)
                : medium == Medium::Spreadsheet ? from_spreadsheet(request, asked, left_out)
                                                : from_xml(request, asked, left_out);
  if (request.heights) add_heights(cargo, request, left_out);
  return cargo;
}

}  // namespace setpiece::cli
