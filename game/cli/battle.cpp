#include "cli/battle.hpp"

#include <fmt/core.h>

#include <utility>

#include "cli/console.hpp"
#include "cli/reports.hpp"
#include "formats/places.hpp"
#include "formats/save_file.hpp"
#include "rules/catalogue.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::cli {

Battle Battle::open(std::string_view name_or_path) {
  return read(xml::load(find_battle(name_or_path)));
}

Battle Battle::read(const xml::Element& root) {
  Battle battle{.file = root.origin.file};
  Faults warnings;
  auto loaded = read_battle(root, catalogue(), warnings);
  for (const Fault& warning : warnings.all()) complain(warning.text());
  if (auto* saved = std::get_if<MatchRecord>(&loaded)) {
    battle.scenario = saved->scenario;
    battle.record = std::move(*saved);
  } else {
    battle.scenario = std::make_shared<const Scenario>(std::get<Scenario>(std::move(loaded)));
  }
  return battle;
}

const RuleSet& Battle::rules() const {
  return *find_rules(catalogue(), scenario->rules);
}

Match Battle::match(std::uint64_t seed_if_new, Match::Journal journal) const {
  if (record) return {rules(), *record};
  return {rules(), scenario, seed_if_new, journal};
}

Match Battle::take_match(std::uint64_t seed_if_new, Match::Journal journal) {
  if (!record) return match(seed_if_new, journal);
  MatchRecord taken = std::exchange(*record, {.scenario = scenario, .source = record->source});
  return {rules(), std::move(taken)};
}

void Battle::protect_named_files(const std::filesystem::path& output) const {
  bool named = !scenario->board_file.empty() && same_file(scenario->board.source.origin.file, output);
  for (const CounterSheet& sheet : scenario->sheets)
    named = named || (!sheet.file.empty() && same_file(sheet.source.origin.file, output));
  if (named) throw BadInput({output.string()}, "the scenario needs this file; write to another");
}

void protect_listed_files(const std::filesystem::path& output) {
  std::error_code missing;
  const std::filesystem::path folder = std::filesystem::canonical(output, missing).parent_path();
  if (missing) return;
  const std::filesystem::path shipped = data_dir();
  for (const std::filesystem::path& kept :
       {shipped / "maps", shipped / "maps" / "boards", shipped / "counters", user_data_dir() / "maps"})
    if (same_file(folder, kept))
      throw BadInput(
          {output.string()},
          "this is a shipped file, or one of your scenarios that the game lists; write to another file");
}

std::optional<std::uint64_t> parse_seed(const std::optional<std::string>& typed) {
  if (!typed) return std::nullopt;
  if (const auto seed = text::number<std::uint64_t>(*typed)) return seed;
  if (const auto seed = text::number<std::int64_t>(*typed)) return seed;
  throw BadUsage("--seed is " + text::quote(*typed) + "; expected a whole number that fits in 64 bits");
}

void require_extension(const std::filesystem::path& file, std::string_view extension) {
  if (!text::same_word(file.extension().string(), extension))
    throw BadUsage(fmt::format("cannot write \"{}\": its name must end in {}", file.string(), extension));
}

void report_written(const Written& written, Output output) {
  std::string words = "Wrote " + written.file.string();
  if (written.tileset) words += " and " + written.tileset->string();
  if (written.pages) words += ": " + counted(*written.pages, "page");
  print(output == Output::Json ? json(written) : words);
}

void report_written(const std::filesystem::path& file, Output output) {
  report_written(Written{file}, output);
}

}  // namespace setpiece::cli
