#include "print/flow.hpp"

#include <array>
#include <utility>

#include "print/rows.hpp"

namespace setpiece::print {
namespace {

struct Rank {
  double size;
  double above;
  double below;
};
constexpr std::array<Rank, 4> ranks{{{26, 0, 3}, {16, 18, 9}, {11.5, 9, 3}, {9.3, 5, 2}}};

constexpr double after_table = 9;

/// A short table is not split, and a long one starts with two rows at least.
double opening_of(const SetRows& set) {
  constexpr double short_table = 170;
  double whole = set.head.size.y;
  double least = whole;
  for (std::size_t at = 0; at < set.rows.size(); ++at) {
    whole += set.rows[at].size.y;
    if (at < 2) least = whole;
  }
  return whole < short_table ? whole : least;
}

}  // namespace

Flow::Flow(Paper paper)
    : size_(paper_size(paper)),
      frame_{{16 * mm, 15 * mm}, size_ - Point{16 * mm, 15 * mm}},
      y_(frame_.max.y) {}

void Flow::turn_page() {
  y_ = frame_.max.y;
}

void Flow::heading(int level, const std::string& text, Colour ink) {
  level = std::min(level, 3);
  const Style style{.size = ranks.at(level).size, .serif = level < 2, .bold = true, .ink = ink};
  std::vector<TextLine> lines = wrap(roman(shortened(text, style, 2.5 * width())), style, width());
  waiting_.push_back({level, text, std::move(lines)});
}

void Flow::need(double height) {
  for (const Heading& heading : waiting_) {
    const Rank& rank = ranks.at(heading.level);
    height += rank.above + rank.below + height_of(heading.lines);
  }
  if (height > room()) {
    pages_.push_back({size_});
    y_ = frame_.min.y;
  }
  for (const Heading& heading : std::exchange(waiting_, {})) set(heading);
}

void Flow::set(const Heading& heading) {
  const Rank& rank = ranks.at(heading.level);
  if (y_ > frame_.min.y) y_ += rank.above;
  if (heading.level <= 2) pages_.back().bookmarks.push_back({std::max(heading.level, 1), heading.text, y_});
  const double height = height_of(heading.lines);
  put(height + rank.below, [heading, height, right = width()](Pen& pen) {
    show(pen, heading.lines, {});
    if (heading.level == 1) pen.box({{0, height + 1}, {right, height + 1.8}}).fill(accent_ink);
  });
}

void Flow::put(double height, Draw draw, double indent) {
  pages_.back().marks.emplace_back(
      [corner = Point{frame_.min.x + indent, y_}, draw = std::move(draw)](Pen& pen) {
        pen.place(corner);
        draw(pen);
      });
  y_ += height;
}

void Flow::paragraph(const Words& words, const Style& style, double indent, const std::string& marker) {
  const std::vector<TextLine> lines = wrap(words, style, width() - indent);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    // No line is left alone at the foot of a page, or at the head of the next.
    const std::size_t left = lines.size() - at;
    const std::size_t together =
        at == 0 ? (left == 3 ? 3 : std::min<std::size_t>(left, 2)) : (left == 2 ? 2 : 1);
    need(style.leading() * static_cast<double>(together));
    put(style.leading(), [line = lines[at], indent, style, mark = at == 0 ? marker : ""](Pen& pen) {
      if (!mark.empty()) {
        const Style hanging{.size = style.size * 0.94, .bold = true, .ink = accent_ink};
        show(pen, mark, hanging, {indent - 6, line.height * 0.76}, Align::Right);
      }
      show(pen, line, {indent, 0});
    });
  }
  if (!lines.empty()) y_ += style.size * 0.5;
}

void Flow::prose(std::string_view text, const Style& style) {
  for (std::string& part : paragraphs(text)) paragraph(roman(std::move(part)), style);
}

void Flow::figure(const Figure& figure, double gap) {
  need(figure.size.y);
  put(figure.size.y + gap, figure.draw);
}

double Flow::opening_height(const Listing& listing, double indent) const {
  return opening_of(set_rows(listing, width() - indent, frame_.height() / 3));
}

double Flow::whole_height(const Listing& listing) const {
  const SetRows set = set_rows(listing, width(), frame_.height() / 3);
  double height = set.head.size.y + after_table;
  for (const Figure& row : set.rows) height += row.size.y;
  return height;
}

double Flow::paragraph_height(const Words& words, const Style& style, double indent) const {
  return style.leading() * static_cast<double>(wrap(words, style, width() - indent).size()) +
         style.size * 0.5;
}

void Flow::introduce(const Words& words, const Style& style, const Listing& listing) {
  need(std::min(paragraph_height(words, style) + opening_height(listing, 0), frame_.height() * 0.8));
  paragraph(words, style);
}

void Flow::table(const Listing& listing, double indent) {
  if (listing.rows.empty()) return;
  const SetRows set = set_rows(listing, width() - indent, frame_.height() / 3);
  need(opening_of(set));
  for (std::size_t at = 0; at < set.rows.size(); ++at) {
    double height = set.rows[at].size.y;
    if (set.bands[at] && at + 1 < set.rows.size()) height += set.rows[at + 1].size.y;
    const bool overleaf = height > room();
    if (overleaf) need(frame_.height());
    if ((at == 0 || overleaf) && set.head.draw) put(set.head.size.y, set.head.draw, indent);
    put(set.rows[at].size.y, set.rows[at].draw, indent);
  }
  y_ += after_table;
}

Pages Flow::take() {
  if (!waiting_.empty()) need(0);
  turn_page();
  return std::exchange(pages_, {});
}

}  // namespace setpiece::print
