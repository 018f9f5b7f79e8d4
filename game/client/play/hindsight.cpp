#include "client/play/hindsight.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>

#include "formats/words.hpp"
#include "report/words.hpp"
#include "study/places.hpp"

namespace setpiece::client {
namespace {

std::chrono::local_days day_of(Moment moment) {
  return std::chrono::floor<std::chrono::days>(moment);
}

/// "14 March", and in a battle of a few days "14 March 02:30".
std::string date_words(const Calendar& calendar, Moment moment) {
  std::string date = Calendar{.start = moment}.date_text(1);
  date.erase(date.rfind(' '));
  const bool brief = calendar.turn_length < std::chrono::days{1};
  return brief ? fmt::format("{} {}", date, clock_text(moment - day_of(moment))) : date;
}

std::string difference_words(Moment real, Moment played) {
  const auto days = (day_of(played) - day_of(real)).count();
  return days == 0 ? ""
                   : fmt::format(", {} {}", counted(std::abs(days), "day"), days < 0 ? "sooner" : "later");
}

}  // namespace

std::vector<Comparison> compare_falls(const Scenario& scenario, const Ledger& ledger) {
  std::vector<Comparison> rows;
  const Calendar& calendar = scenario.calendar;
  for (const study::Place& place : study::places_of(scenario)) {
    if (!place.real) continue;
    const Moment real = place.real->when;
    std::string game = "Did not fall";
    if (const auto fell = place.fell(scenario, ledger)) {
      game = date_words(calendar, *fell);
      if (calendar.turn_length >= std::chrono::days{1}) game += difference_words(real, *fell);
    }
    rows.push_back({place.name, date_words(calendar, real), game, place.real->note});
  }
  return rows;
}

std::vector<Comparison> compare_tolls(const Scenario& scenario, const Ledger& ledger, std::string_view step) {
  std::vector<Comparison> rows;
  rows.reserve(scenario.history.tolls.size());
  for (const Toll& toll : scenario.history.tolls) {
    const long long men = static_cast<long long>(ledger.steps_lost[toll.side]) * toll.men_a_step;
    rows.push_back({scenario.sides[toll.side].name,
                    toll.low == toll.high ? grouped(toll.low)
                                          : fmt::format("{}–{}", grouped(toll.low), grouped(toll.high)),
                    (toll.men_a_step == 1 ? "" : "About ") + grouped(men),
                    toll.men_a_step == 1 ? toll.note
                                         : fmt::format("A {} is {} men. {}", step == "man" ? "figure" : step,
                                                       toll.men_a_step, toll.note)});
  }
  return rows;
}

}  // namespace setpiece::client
