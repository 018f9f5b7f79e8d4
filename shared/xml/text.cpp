#include "xml/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "xml/take_word.hpp"

namespace setpiece::text {
namespace {

constexpr std::string_view no_break_space = "\u00a0";

bool is_blank(char each) {
  return each <= ' ' && (each == ' ' || each == '\t' || each == '\r' || each == '\n');
}

char small(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Whether more than `slips` of the letters of `a` are nowhere in `b`, which rules most names out cheaply.
bool lacks_letters(std::string_view a, std::string_view b, std::size_t slips) {
  const auto bit = [](char letter) { return 1U << (static_cast<unsigned char>(letter) % 32U); };
  unsigned held = 0;
  for (const char letter : b) held |= bit(letter);
  return std::ranges::count_if(a, [&](char letter) { return (held & bit(letter)) == 0; }) >
         static_cast<long>(slips);
}

/// How many letters must be added, dropped, changed or swapped with a neighbour to turn `a` into `b`.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

/// Short words are all near one another, so they are allowed fewer slips.
std::size_t slips_allowed(std::size_t length) {
  constexpr std::size_t longest_name = 64;
  if (length < 3 || length > longest_name) return 0;
  return length < 7 ? 1 : 2;
}

}  // namespace

std::string_view trim(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
    while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
    if (text.starts_with(no_break_space)) text.remove_prefix(no_break_space.size());
    if (text.ends_with(no_break_space)) text.remove_suffix(no_break_space.size());
  }
  return text;
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> all;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) all.push_back(word);
  return all;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::string lower(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), small);
  return result;
}

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, small, small);
}

std::optional<bool> yes_or_no(std::string_view text) {
  constexpr std::array<std::string_view, 4> answers{"no", "yes", "false", "true"};
  const auto answer = find(answers, trim(text));
  if (!answer) return std::nullopt;
  return *answer % 2 == 1;
}

std::vector<std::string_view> views(std::span<const std::string> strings) {
  return {strings.begin(), strings.end()};
}

std::optional<std::size_t> find(Names names, std::string_view name) {
  std::size_t alike = 0;
  int count = 0;
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (names[at] == name) return at;
    if (same_word(names[at], name)) {
      alike = at;
      ++count;
    }
  }
  if (count != 1) return std::nullopt;
  return alike;
}

std::optional<std::string_view> nearest(Names names, std::string_view typed) {
  std::optional<std::string_view> best;
  std::size_t fewest = std::string_view::npos;
  for (const std::string_view name : names) {
    const auto [shorter, longer] = std::minmax({name.size(), typed.size()});
    const std::size_t allowed = slips_allowed(longer);
    if (longer - shorter > allowed || (allowed == 0 && !same_word(name, typed))) continue;
    if (lacks_letters(typed, name, allowed)) continue;
    const std::size_t slips = allowed == 0 ? 0 : edit_distance(lower(name), lower(typed));
    if (slips <= allowed && slips < fewest) {
      best = name;
      fewest = slips;
    }
  }
  return best;
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::size_t end = std::min(text.size(), longest);
  // Never cut a character in two.
  while (end < text.size() && end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;
  std::string shown(text.substr(0, end));
  std::ranges::replace_if(
      shown, [](unsigned char byte) { return byte < ' '; }, ' ');
  return '"' + shown + (end < text.size() ? "...\"" : "\"");
}

std::string one_of(Names names) {
  constexpr std::size_t most = 40;
  std::string list;
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (at == most) return list + " or another";
    if (at > 0) list += at + 1 == names.size() ? " or " : ", ";
    list += names[at].find(',') == std::string_view::npos ? std::string(names[at]) : quote(names[at]);
  }
  return list;
}

std::string suggestion(Names names, std::string_view typed) {
  const auto meant = nearest(names, typed);
  return meant ? "; did you mean " + quote(*meant) + "?" : "";
}

std::string advice(Names names, std::string_view typed) {
  std::string meant = suggestion(names, typed);
  if (!meant.empty() || names.empty()) return meant;
  return "; expected " + one_of(names);
}

}  // namespace setpiece::text
