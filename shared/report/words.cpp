#include "report/words.hpp"

#include <fmt/core.h>

#include <array>
#include <cmath>

namespace setpiece::report {

std::string change_text(double change, int places) {
  std::string size = fmt::format("{:.{}f}", std::abs(change), places);
  if (size.find_first_not_of("0.") == std::string::npos) return size;
  return (change < 0 ? "−" : "+") + size;
}

std::string per_cent(double share) {
  constexpr double rounding = 1e-9;
  const long whole = std::lround(share * 100);
  if (whole == 0 && share > rounding) return "<1%";
  if (whole == 100 && share < 1 - rounding) return ">99%";
  return fmt::format("{}%", whole);
}

std::string day_text(Moment when) {
  static constexpr std::array months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                     "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
  const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(when)};
  return fmt::format("{} {}", static_cast<unsigned>(date.day()),
                     months.at(static_cast<unsigned>(date.month()) - 1));
}

std::string hour_text(Moment when) {
  return clock_text(when - std::chrono::floor<std::chrono::days>(when));
}

std::string moment_text(Moment when) {
  return fmt::format("{} {}", day_text(when), hour_text(when));
}

}  // namespace setpiece::report
