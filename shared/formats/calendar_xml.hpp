// The <calendar> element.
#pragma once

#include "scenario/calendar.hpp"
#include "xml/reader.hpp"

namespace setpiece::formats {

/// From 00:00 to 24:00.
std::optional<std::chrono::minutes> parse_time(std::string_view written);
/// Only with the year first and in four digits, the one order that cannot be misread.
std::optional<std::chrono::local_days> parse_date(std::string_view written);
/// "1954-03-13"
std::string date_text(std::chrono::local_days day);
/// "1954-03-13 17:00"
std::string moment_text(Moment moment);
/// Nothing if the attribute is missing or is no date and time, which is reported.
std::optional<Moment> read_moment(xml::Reader& reader, std::string_view attribute);

Calendar read_calendar(xml::Reader& reader);
xml::Element write_calendar(const Calendar& calendar);

}  // namespace setpiece::formats
