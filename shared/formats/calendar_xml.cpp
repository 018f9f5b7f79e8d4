#include "formats/calendar_xml.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/tokens.hpp"
#include "formats/values.hpp"
#include "xml/text.hpp"
#include "xml/writer.hpp"

namespace setpiece::formats {
namespace {

using std::chrono::minutes;

/// The numbers between separators, or none if one of them is no number.
std::vector<int> numbers(std::string_view written, char separator) {
  std::vector<int> all;
  for (const std::string_view piece : text::split(written, separator)) {
    const auto number = text::number<int>(piece);
    if (!number || *number < 0) return {};
    all.push_back(*number);
  }
  return all;
}

minutes read_time(xml::Reader& reader, std::string_view attribute, minutes fallback) {
  const auto time = parse_time(reader.text(attribute, clock_text(fallback)));
  if (!time) reader.reject(attribute, "a time from 00:00 to 24:00");
  return time.value_or(fallback);
}

}  // namespace

std::optional<minutes> parse_time(std::string_view written) {
  std::vector<int> parts = numbers(written, ':');
  if (parts.size() == 3 && parts.back() == 0) parts.pop_back();
  if (parts.size() != 2 || parts[1] > 59) return std::nullopt;
  const minutes time = std::chrono::hours{parts[0]} + minutes{parts[1]};
  return time <= std::chrono::days{1} ? std::optional(time) : std::nullopt;
}

std::optional<std::chrono::local_days> parse_date(std::string_view written) {
  if (written.find_first_of("-/.") != 4) return std::nullopt;
  const std::vector<int> parts = numbers(written, written[4]);
  if (parts.size() != 3 || parts[1] > 12 || parts[2] > 31) return std::nullopt;
  const std::chrono::year_month_day date = std::chrono::year{parts[0]} / parts[1] / parts[2];
  return date.ok() ? std::optional(std::chrono::local_days{date}) : std::nullopt;
}

std::string date_text(std::chrono::local_days day) {
  const std::chrono::year_month_day date{day};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

std::string moment_text(Moment moment) {
  const auto day = std::chrono::floor<std::chrono::days>(moment);
  return date_text(day) + " " + clock_text(moment - day);
}

std::optional<Moment> read_moment(xml::Reader& reader, std::string_view attribute) {
  std::string written = text::lower(reader.text(attribute, ""));
  std::ranges::replace(written, 't', ' ');
  if (const std::vector<std::string_view> halves = tokens(written); halves.size() == 2) {
    const auto date = parse_date(halves[0]);
    const auto time = parse_time(halves[1]);
    if (date && time) return *date + *time;
  }
  reader.reject(attribute, "a year, month, day and time such as 1954-03-13 17:00");
  return std::nullopt;
}

Calendar read_calendar(xml::Reader& reader) {
  Calendar calendar;
  calendar.start = read_moment(reader, "start").value_or(Moment{});
  calendar.turns = read_number(reader, "turns", 1, max_turns);
  calendar.turn_length =
      minutes{read_number(reader, "turn-minutes", 1, static_cast<int>(max_turn_length.count()),
                          static_cast<int>(calendar.turn_length.count()))};
  calendar.dawn = read_time(reader, "dawn", calendar.dawn);
  calendar.dusk = read_time(reader, "dusk", calendar.dusk);
  calendar.source = reader.finish();
  return calendar;
}

xml::Element write_calendar(const Calendar& calendar) {
  const Calendar usual;
  return xml::Writer("calendar", calendar.source)
      .set("start", moment_text(calendar.start))
      .set("turns", calendar.turns)
      .set("turn-minutes", calendar.turn_length.count(), usual.turn_length.count())
      .set("dawn", clock_text(calendar.dawn), clock_text(usual.dawn))
      .set("dusk", clock_text(calendar.dusk), clock_text(usual.dusk))
      .finish();
}

}  // namespace setpiece::formats
