// A counter sheet's <list>. What it names is for validate() to check.
#pragma once

#include "scenario/scenario.hpp"
#include "xml/reader.hpp"

namespace setpiece::formats {

/// `counters` are the ids on its sheet, which it may name in any letter case.
ArmyList read_list(xml::Reader& reader, std::span<const std::string_view> counters, const Schema& schema);
xml::Element write_list(const ArmyList& list);

}  // namespace setpiece::formats
