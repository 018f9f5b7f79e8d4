// Numbers and dates as a report prints them.
#pragma once

#include <string>

#include "scenario/calendar.hpp"
#include "xml/words.hpp"

namespace setpiece::report {

/// "+3.5", "−3.5" or "0.0"
std::string change_text(double change, int places = 1);
/// From a fraction. Only none is "0%", and only all "100%".
std::string per_cent(double share);
/// "14 Mar"
std::string day_text(Moment when);
/// "17:00"
std::string hour_text(Moment when);
/// "14 Mar 17:00"
std::string moment_text(Moment when);

}  // namespace setpiece::report
