// The <journal> element of a save.
#pragma once

#include <vector>

#include "engine/record.hpp"
#include "xml/reader.hpp"

namespace setpiece::formats {

/// The caller finishes the reader.
std::vector<Entry> read_journal(xml::Reader& reader, const Scenario& scenario);
xml::Element write_journal(const std::vector<Entry>& journal, const Scenario& scenario);

/// What it takes in memory. read_journal() refuses one that takes more than max_file_bytes.
std::size_t journal_weight(const std::vector<Entry>& journal);

}  // namespace setpiece::formats
