#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>

#include "cli/battle.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/reports.hpp"
#include "scenario/review.hpp"

namespace setpiece::cli {
namespace {

Census census_of(const Scenario& scenario) {
  const Board& board = scenario.board;
  const HexRect area = scenario.play_area();
  std::vector<int> counts(board.terrain_kinds.size());
  for (int row = area.first.row; row <= area.last.row; ++row)
    for (int column = area.first.column; column <= area.last.column; ++column)
      if (board.contains({column, row})) ++counts[static_cast<std::size_t>(board.terrain({column, row}))];

  Census census{scenario.rules, area.columns(), area.rows(), scenario.units.size(), {}, scenario.what_ifs};
  for (std::size_t kind = 0; kind < counts.size(); ++kind)
    if (counts[kind] > 0) census.terrain.emplace_back(board.terrain_kinds[kind].id, counts[kind]);
  return census;
}

std::string what_ifs_text(const std::vector<WhatIf>& what_ifs) {
  std::vector<std::vector<std::string>> rows;
  rows.reserve(what_ifs.size());
  for (const WhatIf& each : what_ifs) rows.push_back({each.id, each.on ? "on" : "off", each.name});
  return rows.empty() ? "" : "\n  What-ifs\n" + columns(rows, "    ");
}

std::string lists_text(const Scenario& scenario) {
  std::vector<std::vector<std::string>> rows;
  for (const CounterSheet& sheet : scenario.sheets)
    std::ranges::transform(sheet.lists, std::back_inserter(rows), [](const ArmyList& list) {
      return std::vector{list.id, list.name};
    });
  return rows.empty() ? "" : "\n  Army lists\n" + columns(rows, "    ");
}

/// The names that --set takes after "arrives:" and "event:", besides the counters' ids.
std::string names_text(const Scenario& scenario) {
  const auto listed = [](std::string_view heading, std::set<std::string_view> names) {
    constexpr std::size_t most = 60;
    names.erase("");
    std::string lines;
    std::for_each_n(names.begin(), std::min(names.size(), most),
                    [&](std::string_view name) { lines.append("\n    ").append(name); });
    if (names.size() > most) lines += fmt::format("\n    and {} more", names.size() - most);
    return lines.empty() ? lines : fmt::format("\n  {}{}", heading, lines);
  };
  std::set<std::string_view> formations;
  const std::vector<const Counter*> counters = scenario.unit_counters();
  for (std::size_t at = 0; at < counters.size(); ++at)
    if (scenario.units[at].arrives > 0) formations.insert(counters[at]->formation);
  std::set<std::string_view> events;
  for (const ScriptedEvent& event : scenario.events) events.insert(event.name);
  return listed("Formations that arrive", std::move(formations)) + listed("Events", std::move(events));
}

std::string as_text(const Battle& battle, const Census& census) {
  std::string terrain;
  for (const auto& [kind, hexes] : census.terrain)
    terrain += fmt::format("{}{} {}", terrain.empty() ? "" : ", ", hexes, kind);
  return fmt::format("{}: no errors\n", battle.file.string()) +
         columns({{"Title", battle.scenario->title},
                  {"Rules", census.rules},
                  {"In play", counted(census.columns, "column") + " by " + counted(census.rows, "row")},
                  {"Terrain", terrain},
                  {"Units", std::to_string(census.units)}},
                 "  ") +
         what_ifs_text(census.what_ifs) + names_text(*battle.scenario) + lists_text(*battle.scenario);
}

}  // namespace

void check(const std::string& battle, Output output) {
  Battle opened = Battle::open(battle);
  // Only the rules can tell whether a saved position is sound.
  if (opened.record) static_cast<void>(opened.take_match());
  if (!opened.record)
    for (const Remark& remark : review(*opened.scenario)) complain(remark.warning.text());
  const Census census = census_of(*opened.scenario);
  print(output == Output::Json ? json(census) : as_text(opened, census));
}

}  // namespace setpiece::cli
