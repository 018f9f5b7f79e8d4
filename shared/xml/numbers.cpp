#include "xml/numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

namespace setpiece::text {
namespace {

constexpr std::size_t group_size = 3;

/// Runs of digits, and the one mark between each run and the next.
struct Figures {
  std::string sign;
  std::vector<std::string_view> runs;
  std::string marks;  ///< Each is a comma, a point, or a space for any other way to set off thousands.

  [[nodiscard]] bool ends_in_fraction() const {
    return !marks.empty() && marks.back() != ' ' && std::ranges::count(marks, marks.back()) == 1;
  }

  /// Whether the first `count` runs are a number in thousands.
  [[nodiscard]] bool grouped(std::size_t count) const {
    if (runs.front().size() > group_size || runs.front().starts_with('0')) return false;
    for (std::size_t at = 1; at < count; ++at)
      if (runs[at].size() != group_size || marks[at - 1] != marks.front()) return false;
    return true;
  }

  [[nodiscard]] bool doubtful() const { return marks.size() == 1 && ends_in_fraction() && grouped(2); }

  /// The first `whole` runs together, and then the next, if there is one, as a fraction.
  [[nodiscard]] std::string spelt(std::size_t whole) const {
    std::string plain = sign;
    for (std::size_t at = 0; at < whole; ++at) plain += runs[at];
    const std::string_view fraction =
        whole < runs.size() ? runs[whole].substr(0, runs[whole].find_last_not_of('0') + 1) : "";
    return fraction.empty() ? plain : plain.append(".").append(fraction);
  }
};

bool take(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

std::optional<Figures> figures_of(std::string_view typed) {
  constexpr std::array<std::string_view, 6> marks{",", ".", " ", "\u00a0", "\u202f", "'"};
  constexpr std::size_t longest = 64;
  typed = trim(typed);
  if (typed.size() > longest) return std::nullopt;
  Figures figures;
  if (take(typed, "-") || take(typed, "\u2212")) {
    figures.sign = "-";
  } else if (take(typed, "+")) {
    figures.sign = "+";
  }
  while (true) {
    const std::string_view run = typed.substr(0, typed.find_first_not_of("0123456789"));
    if (run.empty()) return std::nullopt;
    figures.runs.push_back(run);
    typed.remove_prefix(run.size());
    if (typed.empty()) return figures;
    const char mark = typed.front();
    if (std::ranges::none_of(marks, [&](std::string_view each) { return take(typed, each); }))
      return std::nullopt;
    figures.marks += mark == ',' || mark == '.' ? mark : ' ';
  }
}

}  // namespace

std::string plain_number(std::string_view typed) {
  if (const auto figures = figures_of(typed); figures && !figures->doubtful()) {
    const std::size_t whole = figures->runs.size() - (figures->ends_in_fraction() ? 1 : 0);
    if (whole == 1 || figures->grouped(whole)) return figures->spelt(whole);
  }
  return std::string(trim(typed));
}

std::string number_doubt(std::string_view typed) {
  const auto figures = figures_of(typed);
  if (!figures || !figures->doubtful()) return "";
  return fmt::format("; it could mean {} or {}, so write the one that is meant", figures->spelt(2),
                     figures->spelt(1));
}

}  // namespace setpiece::text
