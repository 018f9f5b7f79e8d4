// Saved games as XML. docs/formats.md describes the file.
#pragma once

#include <filesystem>
#include <variant>

#include "engine/record.hpp"
#include "engine/rule_set.hpp"

namespace setpiece {

xml::Element write_save(const MatchRecord& record);
/// Throws BadInput on any error; warnings go to `faults`.
MatchRecord read_save(const xml::Element& root, const Catalogue& catalogue, Faults& faults);

/// Writes atomically, and throws BadInput on failure.
void save_game(const MatchRecord& record, const std::filesystem::path& file);

/// A scenario or a save, whichever the file is. Throws BadInput on any error; warnings go to `faults`.
std::variant<Scenario, MatchRecord> load_battle(const std::filesystem::path& file, const Catalogue& catalogue,
                                                Faults& faults);
std::variant<Scenario, MatchRecord> read_battle(const xml::Element& root, const Catalogue& catalogue,
                                                Faults& faults);

}  // namespace setpiece
