#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/reports.hpp"
#include "rules/catalogue.hpp"
#include "xml/text.hpp"

namespace setpiece::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::size_t choose(text::Names names, std::string_view typed, std::string_view what) {
  if (const auto found = text::find(names, typed)) return *found;
  throw BadInput(
      {}, fmt::format("there is no {} {}; expected {}", what, text::quote(typed), text::one_of(names)));
}

Fields read_keys(const std::vector<std::string>& pairs, const OddsTable& table) {
  const std::vector<std::string_view> known = text::ids(table.keys);
  Faults faults;
  Fields keys;
  for (const std::string_view pair : pairs) {
    const std::size_t equals = pair.find('=');
    std::string_view key = text::trim(pair.substr(0, equals));
    if (const auto found = text::find(known, key)) key = known[*found];
    if (equals == std::string_view::npos) {
      faults.error({}, fmt::format("{} is not of the form key=value; the keys are {}", text::quote(pair),
                                   text::one_of(known)));
    } else if (!keys.emplace(key, text::trim(pair.substr(equals + 1))).second) {
      faults.error({}, fmt::format("the key {} is given twice", text::quote(key)));
    }
  }
  check_fields(table.keys, keys, "the " + table.id + " table", {}, faults);
  faults.throw_if_errors();
  return keys;
}

Chances chances_of(const CombatSheet& sheet, const Schema& schema) {
  Chances chances;
  if (const Table* table = schema.find_table(sheet.table)) chances.column = table->columns.at(sheet.column);
  for (const ResultOdds& result : sheet.odds) chances.outcomes.emplace_back(result.code, result.probability);
  return chances;
}

std::string modifiers_text(std::string_view heading, const std::vector<Modifier>& modifiers) {
  if (modifiers.empty()) return {};
  Rows rows;
  for (const Modifier& each : modifiers)
    rows.push_back(
        {fmt::format("{:+}", each.amount), each.reason, each.rule.empty() ? "" : "rule " + each.rule});
  return fmt::format("{}\n{}\n", heading, columns(rows, "  "));
}

std::string pool_text(const Pool& pool) {
  std::string heading = pool.name + ":";
  if (pool.dice > 0) heading += fmt::format(" {} {}", pool.dice, pool.dice == 1 ? "die" : "dice");
  if (pool.faces != die_faces) heading += fmt::format(" of {} sides", pool.faces);
  if (pool.at_most ? pool.need < 1 : pool.need > pool.faces)
    heading += " none can succeed";
  else if (pool.at_most)
    heading += fmt::format(" on {}{}", pool.need, pool.need > 1 ? " or less" : "");
  else if (pool.need > 0)
    heading += fmt::format(" on {}{}", pool.need, pool.need < pool.faces ? " or more" : "");
  if (!pool.note.empty()) heading += ". " + pool.note;
  return pool.working.empty() ? heading + '\n' : modifiers_text(heading, pool.working);
}

std::string as_text(const CombatSheet& sheet, const Chances& chances) {
  std::string lines;
  for (const std::string& line : {sheet.title, sheet.basis})
    if (!line.empty()) lines += line + '\n';
  lines +=
      modifiers_text("Column shifts:", sheet.shifts) + modifiers_text("Die modifiers:", sheet.die_modifiers);
  for (const Pool& pool : sheet.pools) lines += pool_text(pool);
  lines += chances.column ? "On column " + *chances.column + ":\n" : "Results:\n";
  Rows rows;
  for (const ResultOdds& result : sheet.odds)
    rows.push_back({fmt::format("{:5.1f}%", 100 * result.probability), result.code, result.meaning});
  return lines + columns(rows, "  ") + (sheet.note.empty() ? "" : '\n' + sheet.note);
}

}  // namespace

void odds(const OddsRequest& request, Output output) {
  const RuleSet& rules = *catalogue()[choose(rule_ids(catalogue()), request.rules, "rule set")];
  const OddsTable& table = rules.odds[choose(text::ids(rules.odds), request.table, rules.id + " table")];
  const CombatSheet sheet = table.work_out(read_keys(request.keys, table));
  const Chances chances = chances_of(sheet, rules.schema);
  print(output == Output::Json ? json(chances) : as_text(sheet, chances));
}

std::string odds_help() {
  std::string help = "A key that is left out means no, none, zero or the first of its choices.";
  for (const RuleSet* rules : catalogue()) {
    for (const OddsTable& table : rules->odds) {
      Rows rows;
      for (const Field& key : table.keys) rows.push_back({key.id, key.help + " (" + key.expected() + ")"});
      help += fmt::format("\n\nKeys of {} {}:\n{}", rules->id, table.id, columns(rows, "  "));
    }
  }
  return help;
}

}  // namespace setpiece::cli
