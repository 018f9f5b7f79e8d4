// A counter sheet's <list>. What it names is for validate() to check.
#pragma once

#include "formats/counter_ids.hpp"
#include "scenario/scenario.hpp"
#include "xml/reader.hpp"

namespace setpiece::formats {

/// `counters` are the ids on its sheet, which it may name in any letter case.
ArmyList read_list(xml::Reader& reader, const CounterIds& counters, const Schema& schema);
xml::Element write_list(const ArmyList& list);

}  // namespace setpiece::formats
