#include <nlohmann/json.hpp>

#include "cli/reports.hpp"
#include "formats/calendar_xml.hpp"

namespace setpiece::cli {
namespace {

using Json = nlohmann::ordered_json;

/// A path need not be UTF-8, but JSON must.
std::string dump(const Json& value, int indent = -1) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string whole_path(const std::filesystem::path& file) {
  return std::filesystem::absolute(file).lexically_normal().string();
}

Json value_of(const std::vector<WhatIf>& what_ifs) {
  Json all = Json::array();
  for (const WhatIf& each : what_ifs)
    all.push_back({{"id", each.id}, {"name", each.name}, {"text", each.text}, {"on", each.on}});
  return all;
}

Json value_of(long long number) {
  return number;
}

Json value_of(const std::optional<Moment>& moment) {
  return moment ? Json(formats::moment_text(*moment)) : Json();
}

Json value_of(study::Share share) {
  return {{"games", share.count}, {"share", share.value()}, {"low", share.low()}, {"high", share.high()}};
}

template <class Value>
Json value_of(const study::Spread<Value>& spread) {
  return {{"p5", value_of(spread.low)}, {"median", value_of(spread.median)}, {"p95", value_of(spread.high)}};
}

Json value_of(const study::PlaceSummary& each) {
  Json value{{"place", each.place.name}, {"fell", value_of(each.fell)}, {"when", value_of(each.when)}};
  if (each.place.real) {
    value["first"] = value_of(each.first);
    value["real"] = value_of(each.place.real->when);
    value["fits"] = each.fits();
  }
  return value;
}

Json value_of(const study::LossSummary& lost) {
  Json value = Json::object({{"steps", value_of(lost.steps)}});
  if (lost.real) {
    value["men"] = value_of(lost.men());
    value["real"] = {{"low", lost.real->low}, {"high", lost.real->high}};
    value["fits"] = lost.fits();
  }
  return value;
}

Json value_of(const study::Mean& mean) {
  const std::optional<double> margin = mean.margin();
  return {{"mean", mean.value()},
          {"low", margin ? Json(mean.value() - *margin) : Json()},
          {"high", margin ? Json(mean.value() + *margin) : Json()}};
}

Json value_of(const study::Settings& settings) {
  Json value = Json::object();
  for (const study::Setting& setting : settings) value[setting.key] = setting.value;
  return value;
}

template <class Value>
Json by_side(const Scenario& scenario, const PerSide<Value>& values) {
  Json value = Json::object();
  for (const Side side : both_sides) value[scenario.sides[side].id] = value_of(values[side]);
  return value;
}

void add_summary(Json& value, const Scenario& scenario, const study::Summary& summary) {
  value["wins"] = by_side(scenario, summary.wins);
  value["losses"] = by_side(scenario, summary.losses);
  value["draws"] = value_of(summary.draws);
  value["score"] = value_of(summary.score);
  value["score"].update(value_of(summary.mean_score));
  value["turns"] = value_of(summary.turns);
  value["places"] = Json::array();
  for (const study::PlaceSummary& each : summary.places) value["places"].push_back(value_of(each));
}

void add_panorama(Json& value, const Scenario& scenario, const study::Panorama& panorama) {
  Json course = Json::array();
  for (const study::Juncture& each : panorama.course)
    course.push_back({{"turn", each.turn},
                      {"when", value_of(each.when)},
                      {"going", each.going.count},
                      {"steps_lost", by_side(scenario, each.steps_lost)},
                      {"objectives", by_side(scenario, each.held)}});
  value["course"] = std::move(course);
  Json formations = Json::array();
  for (const study::FormationFate& each : panorama.formations)
    formations.push_back({{"name", each.name},
                          {"side", scenario.sides[each.side].id},
                          {"steps", each.steps},
                          {"steps_left", each.away.count < each.away.of ? value_of(each.steps_left) : Json()},
                          {"destroyed", value_of(each.destroyed)},
                          {"away", value_of(each.away)},
                          {"fought", value_of(each.fought)}});
  value["formations"] = std::move(formations);
}

Json value_of(const study::VariantFindings& variant, std::size_t number) {
  const Scenario& scenario = *variant.design.scenario;
  Json value{{"variant", number}, {"name", variant.name}, {"set", value_of(variant.settings)}};
  add_summary(value, scenario, variant.summary);
  if (number > 1)
    value["difference"] = {{"score", value_of(variant.contrast.score)},
                           {"wins", by_side(scenario, variant.contrast.wins)},
                           {"steps_lost", by_side(scenario, variant.contrast.steps_lost)}};
  return value;
}

Json value_of(const study::Findings& findings) {
  const study::Programme& programme = findings.programme;
  const study::Design& design = findings.variants.front().design;
  const study::Summary& summary = findings.variants.front().summary;
  const Scenario& scenario = *design.scenario;
  Json value{{"title", scenario.title},
             {"rules", scenario.rules},
             {"command", programme.command()},
             {"games", summary.games},
             {"seed", design.first_seed},
             {"first_turn", findings.first_turn},
             {"shard", {{"number", programme.shard.number}, {"of", programme.shard.of}}},
             {"what_ifs", value_of(scenario.what_ifs)},
             {"options", scenario.options},
             {"set", value_of(programme.fixed)},
             {"effort", design.effort}};
  for (const Side side : both_sides) value["players"][scenario.sides[side].id] = design.players[side];
  add_summary(value, scenario, summary);
  add_panorama(value, scenario, summary.panorama);
  value["examples"] = {
      {"typical", summary.typical.game}, {"highest", summary.highest.game}, {"lowest", summary.lowest.game}};
  value["variants"] = Json::array();
  for (std::size_t at = 0; at < findings.variants.size(); ++at)
    value["variants"].push_back(value_of(findings.variants[at], at + 1));
  return value;
}

}  // namespace

std::string json(const std::vector<Listing>& listings) {
  Json all = Json::array();
  for (const Listing& each : listings) {
    all.push_back({{"name", each.name},
                   {"title", each.title},
                   {"rules", each.rules},
                   {"sides", each.sides},
                   {"path", each.path},
                   {"summary", each.summary},
                   {"what_ifs", value_of(each.what_ifs)}});
  }
  return dump(all);
}

std::string json(const Census& census) {
  Json terrain = Json::object();
  for (const auto& [kind, hexes] : census.terrain) terrain[kind] = hexes;
  return dump({{"rules", census.rules},
               {"columns", census.columns},
               {"rows", census.rows},
               {"units", census.units},
               {"terrain", terrain},
               {"what_ifs", value_of(census.what_ifs)}});
}

std::string json(const Chances& chances) {
  Json value = Json::object();
  if (chances.column) value["column"] = *chances.column;
  Json& outcomes = value["outcomes"] = Json::object();
  for (const auto& [code, probability] : chances.outcomes)
    outcomes[code] = outcomes.value(code, 0.0) + probability;
  return dump(value);
}

std::string json(const Verdict& verdict) {
  Json value{{"winner", verdict.winner ? Json(*verdict.winner) : Json()},
             {"score", verdict.score},
             {"turns", verdict.turns},
             {"digest", verdict.digest},
             {"finished", verdict.finished}};
  if (verdict.slowest_turn_s) value["slowest_turn_s"] = *verdict.slowest_turn_s;
  return dump(value);
}

std::string json(const Written& written) {
  Json value = Json::object({{"path", whole_path(written.file)}});
  if (written.pages) value["pages"] = *written.pages;
  if (written.tileset) value["tileset"] = whole_path(*written.tileset);
  if (written.left_out) value["left_out"] = *written.left_out;
  return dump(value);
}

std::string json(const study::Findings& findings, const std::filesystem::path& folder) {
  Json value = value_of(findings);
  value["path"] = whole_path(folder / "games.csv");
  value["report"] = whole_path(folder / "report.html");
  return dump(value);
}

std::string summary_json(const study::Findings& findings) {
  return dump(value_of(findings), 1);
}

}  // namespace setpiece::cli
