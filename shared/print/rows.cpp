#include "print/rows.hpp"

#include <numeric>

namespace setpiece::print {
namespace {

constexpr Style entry_style{.size = 8};
constexpr Style small_style{.size = 6.8, .ink = soft_ink};
constexpr Point padding{4, 2.2};

double sum(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

double unbroken(const Words& words, const Style& style) {
  double widest = 0;
  for (const TextLine& line : wrap(words, style, 1e9)) widest = std::max(widest, line.width);
  return widest;
}

/// Each column has its longest word; what is left fills the narrow columns first, so that only long text
/// wraps.
std::vector<double> column_widths(const Listing& listing, const Listing::Row& head, double width) {
  std::vector<double> least;
  std::vector<double> most;
  const auto weigh = [&](const Listing::Row& row, bool heading) {
    if (row.band) return;
    least.resize(std::max(least.size(), row.entries.size()), 2 * padding.x);
    most.resize(least.size(), 2 * padding.x);
    for (std::size_t at = 0; at < row.entries.size(); ++at) {
      const Entry& entry = row.entries[at];
      const double word =
          std::max(widest_word(entry.words, entry_style), widest_word(roman(entry.note), small_style));
      const double line =
          std::max(unbroken(entry.words, entry_style), unbroken(roman(entry.note), small_style));
      least[at] =
          std::max(least[at], std::max(std::min(word, width / 3), entry.figure.size.x) + 2 * padding.x);
      most[at] = std::max({most[at], least[at], (heading ? std::min(line, 70.0) : line) + 2 * padding.x});
    }
  };
  weigh(head, true);
  for (const Listing::Row& row : listing.rows) weigh(row, false);

  if (sum(least) >= width) {
    const double part = width / sum(least);
    for (double& column : least) column *= part;
    return least;
  }
  if (sum(most) <= width) {
    const double spare = (width - sum(most)) / static_cast<double>(most.size());
    const double part = width / sum(most);
    for (double& column : most) {
      if (listing.centred || !listing.wide) {
        column += listing.wide ? spare : std::min(spare, 16.0);
      } else {
        column *= part;
      }
    }
    return most;
  }
  std::vector<double> widths = least;
  double low = 0;
  double high = width;
  for (int round = 0; round < 30; ++round) {
    const double level = (low + high) / 2;
    for (std::size_t at = 0; at < widths.size(); ++at) {
      // A column of much longer text than the others rises faster.
      widths[at] = std::clamp(level * std::max(1.0, std::sqrt(most[at] / 120)), least[at], most[at]);
    }
    (sum(widths) > width ? high : low) = level;
  }
  return widths;
}

struct SetEntry {
  double left = 0;
  double width = 0;
  Align align = Align::Left;
  std::vector<TextLine> lines;
  Figure figure;
  std::optional<Colour> fill;
};

Figure row_of(std::vector<SetEntry> entries, double width, std::optional<Colour> fill) {
  double height = entry_style.leading();
  bool pictured = false;
  for (const SetEntry& entry : entries) {
    height = std::max({height, height_of(entry.lines), entry.figure.size.y});
    pictured = pictured || entry.figure.size.y > 0;
  }
  const Point size{width, height + 2 * padding.y};
  return {size, [entries = std::move(entries), size, pictured, fill](Pen& pen) {
            if (fill) pen.box({{}, size}).fill(*fill);
            for (const SetEntry& entry : entries) {
              if (entry.fill)
                pen.box({{entry.left, 0}, {entry.left + entry.width, size.y}}).fill(*entry.fill);
              const double x = entry.left + (entry.align == Align::Left ? padding.x : entry.width / 2);
              show(pen, entry.lines, {x, pictured ? (size.y - height_of(entry.lines)) / 2 : padding.y},
                   entry.align);
              if (!entry.figure.draw) continue;
              Pen inner = pen;
              inner.place({entry.left + padding.x, (size.y - entry.figure.size.y) / 2});
              entry.figure.draw(inner);
            }
            pen.box({{0, size.y - 0.4}, size}).fill(rule_ink);
          }};
}

std::vector<SetEntry> entries_of(const Listing::Row& row, const std::vector<double>& widths, bool centred,
                                 const Style& style) {
  std::vector<SetEntry> entries;
  entries.reserve(row.entries.size());
  double left = 0;
  for (std::size_t at = 0; at < row.entries.size(); ++at) {
    const Entry& entry = row.entries[at];
    const double width = row.band ? sum(widths) : widths[at];
    std::vector<TextLine> lines = wrap(entry.words, style, width - 2 * padding.x);
    for (TextLine& line : wrap(roman(entry.note), small_style, width - 2 * padding.x))
      lines.push_back(std::move(line));
    entries.push_back({left, width, centred && at > 0 ? Align::Centre : Align::Left, std::move(lines),
                       entry.figure, entry.fill});
    left += width;
  }
  return entries;
}

/// So many lines of each entry, from the line `first`.
std::vector<SetEntry> slice(const std::vector<SetEntry>& entries, std::size_t first, std::size_t count) {
  std::vector<SetEntry> parts;
  parts.reserve(entries.size());
  for (const SetEntry& entry : entries) {
    const auto line = [&entry](std::size_t at) {
      return entry.lines.begin() + static_cast<std::ptrdiff_t>(std::min(at, entry.lines.size()));
    };
    parts.push_back({entry.left,
                     entry.width,
                     entry.align,
                     {line(first), line(first + count)},
                     first == 0 ? entry.figure : Figure{},
                     entry.fill});
  }
  return parts;
}

}  // namespace

double height_of(const std::vector<TextLine>& lines) {
  double height = 0;
  for (const TextLine& line : lines) height += line.height;
  return height;
}

SetRows set_rows(const Listing& listing, double width, double tallest) {
  Listing::Row head;
  head.entries.reserve(listing.head.size());
  for (const std::string& title : listing.head) head.entries.push_back({bold(title)});
  const std::vector<double> widths = column_widths(listing, head, width);
  const auto most_lines = static_cast<std::size_t>(tallest / entry_style.leading());

  SetRows set;
  if (std::ranges::any_of(listing.head, [](const std::string& title) { return !title.empty(); })) {
    const std::vector<SetEntry> entries = entries_of(head, widths, listing.centred, entry_style);
    set.head = row_of(slice(entries, 0, most_lines), sum(widths), rgb(0xddd6c2));
  }
  for (const Listing::Row& row : listing.rows) {
    const std::vector<SetEntry> entries = entries_of(row, widths, listing.centred, entry_style);
    std::size_t lines = 1;
    for (const SetEntry& entry : entries) lines = std::max(lines, entry.lines.size());
    for (std::size_t first = 0; first < lines; first += most_lines) {
      set.rows.push_back(row_of(slice(entries, first, most_lines), sum(widths),
                                row.band ? std::optional(tint) : std::nullopt));
      set.bands.push_back(row.band);
    }
  }
  return set;
}

}  // namespace setpiece::print
