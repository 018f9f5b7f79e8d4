// A scenario's <what-if>, <event>, <goal> and <tracing>. What they name is for validate() to check.
#pragma once

#include "scenario/scenario.hpp"
#include "xml/reader.hpp"

namespace setpiece::formats {

/// The scenario must have its sides and board already.
void read_script(xml::Reader& root, const Schema& schema, Scenario& scenario);
Tracing read_tracing(xml::Reader& reader);

xml::Element write_what_if(const WhatIf& what_if);
xml::Element write_event(const ScriptedEvent& event, const Scenario& scenario);
xml::Element write_goal(const Goal& goal, const Grid& grid);
xml::Element write_tracing(const Tracing& tracing, std::string_view file);

}  // namespace setpiece::formats
