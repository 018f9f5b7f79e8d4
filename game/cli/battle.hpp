// The files that commands are given.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "cli/commands.hpp"
#include "engine/match.hpp"

namespace setpiece::cli {

inline constexpr std::uint64_t default_seed = 1;

/// A scenario, or a save with its scenario.
struct Battle {
  std::filesystem::path file;
  std::shared_ptr<const Scenario> scenario;
  std::optional<MatchRecord> record;

  /// Warnings go to standard error.
  static Battle open(std::string_view name_or_path);
  /// The same, for a file that has been parsed.
  static Battle read(const xml::Element& root);

  [[nodiscard]] const RuleSet& rules() const;
  /// The opening position, or the saved one.
  [[nodiscard]] Match match(std::uint64_t seed_if_new = default_seed,
                            Match::Journal journal = Match::Journal::Kept) const;
  /// The same, giving up the record, which may be large, instead of copying it.
  [[nodiscard]] Match take_match(std::uint64_t seed_if_new = default_seed,
                                 Match::Journal journal = Match::Journal::Kept);
  /// Throws BadInput if writing `output` would replace a board or sheet that the scenario names.
  void protect_named_files(const std::filesystem::path& output) const;
};

/// Throws BadInput if the file is a battle that the game lists, or a board or sheet that is shipped: those
/// are somebody's work.
void protect_listed_files(const std::filesystem::path& output);

/// A negative seed stands for the unsigned one with the same bits.
std::optional<std::uint64_t> parse_seed(const std::optional<std::string>& typed);

/// Throws BadUsage unless the file to be written ends so, in any letter case.
void require_extension(const std::filesystem::path& file, std::string_view extension);
struct Written;
void report_written(const Written& written, Output output);
void report_written(const std::filesystem::path& file, Output output);

}  // namespace setpiece::cli
