#include <nlohmann/json.hpp>

#include "cli/reports.hpp"
#include "formats/calendar_xml.hpp"

namespace setpiece::cli {
namespace {

using Json = nlohmann::ordered_json;

/// A path need not be UTF-8, but JSON must.
std::string dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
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
  return dump(Json::object({{"path", whole_path(written.file)}}));
}

std::string json(const study::Design& design, const study::Summary& summary,
                 const std::filesystem::path& games) {
  const Scenario& scenario = *design.scenario;
  Json value{{"title", scenario.title},
             {"games", design.games},
             {"seed", design.first_seed},
             {"what_ifs", value_of(scenario.what_ifs)},
             {"options", scenario.options}};
  for (const Side side : both_sides) {
    const std::string& id = scenario.sides[side].id;
    value["players"][id] = design.players[side];
    value["wins"][id] = value_of(summary.wins[side]);
    value["losses"][id] = value_of(summary.losses[side]);
  }
  value["draws"] = value_of(summary.draws);
  value["score"] = value_of(summary.score);
  value["turns"] = value_of(summary.turns);
  value["places"] = Json::array();
  for (const study::PlaceSummary& each : summary.places) value["places"].push_back(value_of(each));
  value["path"] = whole_path(games);
  return dump(value);
}

}  // namespace setpiece::cli
