#include "engine/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <map>
#include <set>
#include <sstream>

#include "xml/limits.hpp"
#include "xml/text.hpp"

namespace setpiece {
namespace {

constexpr int most_points = 100'000'000;
constexpr int most_minutes = max_turns * static_cast<int>(max_turn_length.count());

/// An id as one word of a list: "A Coy" is "A%20Coy".
std::string as_word(std::string_view id) {
  std::string word;
  for (const char letter : id) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte <= ' ' || letter == '%')
      word += fmt::format("%{:02X}", byte);
    else
      word += letter;
  }
  return word;
}

/// Its place among the units, or their number if there is none. Letter case counts only between two.
std::size_t unit_called(const Scenario& scenario, std::string_view word) {
  std::vector<std::size_t> alike;
  for (std::size_t at = 0; at < scenario.units.size(); ++at) {
    const std::string own = as_word(scenario.units[at].counter);
    if (own == word) return at;
    if (text::same_word(own, word)) alike.push_back(at);
  }
  return alike.size() == 1 ? alike.front() : scenario.units.size();
}

template <class Archive, class L>
void ledger_fields(Archive& archive, L& ledger, const Scenario& scenario) {
  const auto event = [&scenario](Archive& child, auto& position) {
    child.number("event", position, 0, static_cast<int>(scenario.events.size()) - 1);
  };
  archive.list("happened", ledger.happened, event);
  archive.list("ripe", ledger.ripe, event);
  archive.number("first-time-points", ledger.points_for_turns[Side::First], -most_points, most_points);
  archive.number("second-time-points", ledger.points_for_turns[Side::Second], -most_points, most_points);
  archive.number("first-steps-lost", ledger.steps_lost[Side::First], 0, max_units * 10);
  archive.number("second-steps-lost", ledger.steps_lost[Side::Second], 0, max_units * 10);
  archive.list("objective", ledger.holders,
               [](Archive& child, auto& holder) { child.side("holder", holder); });
  archive.number("clock", ledger.clock, 0, most_minutes);
  archive.list("held", ledger.since,
               [](Archive& child, auto& minutes) { child.number("since", minutes, 0, most_minutes); });
  archive.side("victor", ledger.victor);
  archive.number("victory-points", ledger.victory_points, 0, most_points);
  const auto award = [](Archive& child, auto& line) {
    child.text("reason", line.reason);
    child.number("points", line.points, -most_points, most_points);
  };
  archive.list("first-award", ledger.awards[Side::First], award);
  archive.list("second-award", ledger.awards[Side::Second], award);
}

}  // namespace

void SnapshotWriter::number(std::string_view name, int value, int /*low*/, int /*high*/) {
  if (value != 0) element_->set(name, value);
}

void SnapshotWriter::flag(std::string_view name, bool value) {
  element_->flag(name, value);
}

void SnapshotWriter::side(std::string_view name, Side value) {
  element_->set(name, scenario_->sides[value].id);
}

void SnapshotWriter::side(std::string_view name, std::optional<Side> value) {
  if (value) side(name, *value);
}

void SnapshotWriter::hex(std::string_view name, Hex value) {
  if (value != nowhere) element_->set(name, scenario_->board.grid().label(value));
}

void SnapshotWriter::hexes(std::string_view name, const std::vector<Hex>& values) {
  std::vector<std::string> labels;
  labels.reserve(values.size());
  for (const Hex value : values) labels.push_back(scenario_->board.grid().label(value));
  if (!labels.empty()) element_->set(name, fmt::format("{}", fmt::join(labels, " ")));
}

std::string SnapshotWriter::unit_word(std::size_t unit) const {
  return as_word(unit_name(unit));
}

void SnapshotWriter::ledger(const Ledger& value) {
  ledger_fields(*this, value, *scenario_);
}

void SnapshotReader::number(std::string_view name, int& value, int low, int high) {
  const bool zero_allowed = low <= 0 && high >= 0;
  value = zero_allowed ? reader_.integer(name, low, high, 0) : reader_.integer(name, low, high);
}

void SnapshotReader::flag(std::string_view name, bool& value) {
  value = reader_.flag(name);
}

void SnapshotReader::side(std::string_view name, Side& value) {
  const std::array<std::string_view, 2> ids{scenario_->sides[Side::First].id,
                                            scenario_->sides[Side::Second].id};
  choice(name, value, ids);
}

void SnapshotReader::side(std::string_view name, std::optional<Side>& value) {
  value.reset();
  if (reader_.verbatim(name)) side(name, value.emplace());
}

Hex SnapshotReader::hex_in_play(std::string_view name, const std::string& label) {
  const std::optional<Hex> found = scenario_->board.grid().parse(label);
  if (found && scenario_->in_play(*found)) return *found;
  reader_.error(fmt::format("{}=\"{}\" is not a hex in play", name, label));
  return nowhere;
}

void SnapshotReader::hex(std::string_view name, Hex& value) {
  const std::string label = reader_.text(name, "");
  value = label.empty() ? nowhere : hex_in_play(name, label);
}

void SnapshotReader::hexes(std::string_view name, std::vector<Hex>& values) {
  values.clear();
  std::istringstream words(reader_.text(name, ""));
  for (std::string word; !xml::is_hopeless(reader_.faults()) && words >> word;)
    values.push_back(hex_in_play(name, word));
}

std::vector<std::size_t> SnapshotReader::listed_positions(std::string_view name, std::size_t count) {
  std::vector<std::size_t> listed;
  std::set<std::size_t> seen;
  std::istringstream words(reader_.text(name, ""));
  for (std::string word; !xml::is_hopeless(reader_.faults()) && words >> word;) {
    std::size_t number = 0;
    const auto [end, failure] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (failure != std::errc() || end != word.data() + word.size() || number < 1 || number > count)
      reader_.error(fmt::format("{} has \"{}\", which is not a number from 1 to {}", name, word, count));
    else if (!seen.insert(number).second)
      reader_.error(fmt::format("{} has {} twice", name, word));
    else
      listed.push_back(number - 1);
  }
  return listed;
}

void SnapshotReader::ledger(Ledger& value) {
  ledger_fields(*this, value, *scenario_);
  const std::size_t objectives = scenario_->objectives.size();
  if (value.holders.size() != objectives)
    reader_.error(fmt::format("the state has {} objectives, but the scenario has {}", value.holders.size(),
                              objectives));
  value.holders.resize(objectives);
  value.since.resize(objectives);
  if (scenario_->events.empty() && !(value.happened.empty() && value.ripe.empty()))
    reader_.error("the state names events, but the scenario has none");
}

std::vector<std::size_t> SnapshotReader::named_units(std::string_view name) {
  std::vector<std::size_t> positions;
  const std::string list = reader_.text(name, "");
  const std::vector<std::string_view> words = text::words(list);
  if (words.empty()) return positions;
  // One pass over the units finds them all.
  constexpr std::size_t unknown = SIZE_MAX;
  std::set<std::size_t> seen;
  std::map<std::string_view, std::size_t> places;
  for (std::size_t at = 0; at < std::min<std::size_t>(words.size(), max_units); ++at)
    places.emplace(words[at], unknown);
  for (std::size_t at = scenario_->units.size(); at-- > 0;)
    if (const auto found = places.find(as_word(scenario_->units[at].counter)); found != places.end())
      found->second = at;
  for (const std::string_view word : words) {
    if (xml::is_hopeless(reader_.faults())) break;
    // A name that was typed in another way is searched for.
    std::size_t position = places.emplace(word, unknown).first->second;
    if (position == unknown) position = unit_called(*scenario_, std::string(word));
    if (position == scenario_->units.size())
      reader_.error(fmt::format("{} names \"{}\", which is not a unit of the scenario", name, word));
    else if (!seen.insert(position).second)
      reader_.error(fmt::format("{} names \"{}\" twice", name, word));
    else
      positions.push_back(position);
  }
  return positions;
}

void SnapshotReader::expect_unit(std::size_t position) {
  const std::string id = reader_.text("id");
  if (position >= scenario_->units.size())
    reader_.error(fmt::format("\"{}\" is one unit more than the scenario has", id));
  else if (!text::same_word(id, scenario_->units[position].counter))
    reader_.error(
        fmt::format("\"{}\" stands where the scenario has \"{}\"", id, scenario_->units[position].counter));
}

}  // namespace setpiece
