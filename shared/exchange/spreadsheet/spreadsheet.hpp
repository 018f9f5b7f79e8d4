// Counter sheets as CSV, in and out. docs/exchange.md lists the columns.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "engine/rule_set.hpp"

namespace setpiece::spreadsheet {

/// A sheet with no errors, which names its rules. They are `rules` if that is given, and otherwise those that
/// the file names or whose fields its columns are. Throws BadInput with every fault, by row and column;
/// warnings go to `warnings`.
CounterSheet load(const std::filesystem::path& file, const RuleSet* rules, const Catalogue& catalogue,
                  Faults& warnings);
/// The same from a file's bytes. `file` is for messages.
CounterSheet read(std::string_view bytes, const std::string& file, const RuleSet* rules,
                  const Catalogue& catalogue, Faults& warnings);

/// Writes the counters of all the sheets atomically. They may have faults. Whatever is left out is added to
/// `left_out` as a warning. Throws BadInput on failure.
void save(std::span<const CounterSheet> sheets, const Schema& schema, const std::filesystem::path& file,
          Faults& left_out);
/// The bytes that save() writes. `file` is for messages.
std::string write(std::span<const CounterSheet> sheets, const Schema& schema, const std::string& file,
                  Faults& left_out);

}  // namespace setpiece::spreadsheet
