#include "formats/allowance.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "formats/names.hpp"
#include "xml/words.hpp"

namespace setpiece::formats {
namespace {

struct Quota {
  std::string_view element;
  std::string_view what;
  std::size_t most;
};

constexpr std::array<Quota, 17> quotas{{{"counter", "counters", max_units},
                                        {"unit", "units", max_units},
                                        {"formation", "formations", 20'000},
                                        {"marker", "markers", 20'000},
                                        {"objective", "objectives", 20'000},
                                        {"goal", "goals", 20'000},
                                        {"area", "areas", 20'000},
                                        {"label", "labels", 100'000},
                                        {"arrive", "arrivals and withdrawals", 10'000},
                                        {"withdraw", "arrivals and withdrawals", 10'000},
                                        {"event", "events", 2000},
                                        {"fell", "falls", 2000},
                                        {"episode", "episodes", 2000},
                                        {"counters", "counter sheets", 1000},
                                        {"what-if", "what-ifs", 100},
                                        {"hexes", "runs", 500'000},
                                        {"hexsides", "runs", 500'000}}};
constexpr Quota entry_quota{"", "entries in army lists", 20'000};
constexpr Quota other_quota{"", "lesser elements, such as paragraphs and effects", 200'000};

constexpr std::size_t most_attributes = 1'000'000;
constexpr std::size_t longest_text = 1'000'000;
constexpr std::size_t longest_phrase = 10'000;

constexpr auto hex_lists = spelt("hexes", "hexsides", "area");
constexpr auto phrases = spelt("text", "url", "file", "counters");

const Quota& quota_of(std::string_view element, std::string_view parent) {
  if (parent == "list") return entry_quota;
  const auto* found = std::ranges::find(quotas, element, &Quota::element);
  return found != quotas.end() ? *found : other_quota;
}

std::size_t longest_value(std::string_view attribute) {
  if (attribute == "hexes") return longest_text;
  return std::ranges::count(phrases, attribute) > 0 ? longest_phrase : xml::max_name_bytes;
}

/// Spaces hardly count, since writing a text wraps and indents it.
bool is_too_long(std::string_view text) {
  if (text.size() <= longest_text) return false;
  const auto letters = std::ranges::count_if(text, [](unsigned char each) { return each > ' '; });
  return static_cast<std::size_t>(letters) > longest_text || text.size() > 4 * longest_text;
}

void check_lengths(const xml::Element& element) {
  const auto refuse = [&](std::string_view what, std::size_t most) {
    throw BadInput(element.origin, fmt::format("the {} of <{}> is longer than the limit of {}", what,
                                               element.name, counted(most, "byte")));
  };
  for (const auto& [name, value] : element.attributes)
    if (value.size() > xml::max_name_bytes && value.size() > longest_value(name))
      refuse(name, longest_value(name));
  if (std::ranges::count(hex_lists, element.name) == 0 && is_too_long(element.text))
    refuse("text", longest_text);
}

/// Each counter of a formation holds a copy of what the formation gives.
std::size_t inherited_weight(const xml::Element& formation) {
  std::size_t given = 0;
  std::size_t heirs = 0;
  for (const xml::Attribute& attribute : formation.attributes) given += xml::weight(attribute);
  for (const xml::Element& child : formation.children) {
    if (child.name == "reduced") given += xml::weight(child);
    if (child.name == "counter") ++heirs;
  }
  return given * heirs;
}

}  // namespace

void Allowance::take(const xml::Element& root) {
  take_weight(xml::weight(root), root.origin);
  count(root, {});
}

void Allowance::take_bytes(std::size_t bytes, const Origin& origin) {
  bytes_ += bytes;
  if (bytes_ > max_file_bytes) {
    throw BadInput(
        origin, fmt::format("together, the files that the scenario names are larger than the limit of {} MB",
                            max_file_bytes >> 20U));
  }
}

void Allowance::take_weight(std::size_t weight, const Origin& origin) {
  if (weight > room()) throw xml::too_heavy(origin, "the scenario");
  weight_ += weight;
}

void Allowance::count(const xml::Element& element, std::string_view parent) {
  const auto refuse = [&](std::size_t most, std::string_view what) {
    throw BadInput(element.origin, fmt::format("there are more than the limit of {} {}",
                                               grouped(static_cast<long long>(most)), what));
  };
  // A root has been counted where it was named.
  const Quota& quota = quota_of(element.name, parent);
  if (!parent.empty() && ++counts_[quota.what] > quota.most) refuse(quota.most, quota.what);
  attributes_ += element.attributes.size();
  if (attributes_ > most_attributes) refuse(most_attributes, "attributes");
  check_lengths(element);
  for (const xml::Element& child : element.children) count(child, element.name);
  if (element.name == "formation") take_weight(inherited_weight(element), element.origin);
}

}  // namespace setpiece::formats
