#include "print/counter_sheets.hpp"

#include <fmt/format.h>

#include "print/type.hpp"

namespace setpiece::print {
namespace {

constexpr double margin = 14 * mm;
constexpr double gutter = 2 * bleed + 1.6 * mm;
constexpr double title_height = 4.5 * mm;

void draw_strip(Pen& pen, const Strip& strip, Point paper, bool back) {
  const auto square = [&](std::size_t at) {
    return back ? behind(strip.squares[at], paper) : strip.squares[at];
  };
  const auto side = [&](std::size_t at) -> const ChitSide& {
    return back ? strip.chits[at].back : strip.chits[at].front;
  };
  const std::size_t count = strip.chits.size();
  for (const std::size_t end : {std::size_t{0}, count - 1})
    pen.box(paint::grown(square(end), bleed)).fill(ground_of(side(end)));
  for (std::size_t at = 0; at < count; ++at) {
    // A hair wider, so that no paper shows between neighbours.
    const Point beyond{0.1, bleed};
    pen.box({square(at).min - beyond, square(at).max + beyond}).fill(ground_of(side(at)));
  }
  for (std::size_t at = 0; at < count; ++at)
    draw_chit(pen, side(at), square(at), back ? strip.chits[at].back_owner : strip.chits[at].front_owner);
  if (back) return;

  // The marks are only on the front, where the knife goes. A strip that has been cut out has lost those
  // round it, so hairlines part its counters.
  for (std::size_t at = 1; at < count; ++at)
    pen.segment(square(at).min, {square(at).min.x, square(at).max.y});
  pen.stroke({paint::black, 0.45}, 0.2);
  const Box all{square(0).min, square(count - 1).max};
  for (std::size_t at = 0; at <= count; ++at) {
    const double x = at < count ? square(at).min.x : all.max.x;
    pen.segment({x, all.min.y - 0.4 * mm}, {x, all.min.y - gutter / 2});
    pen.segment({x, all.max.y + 0.4 * mm}, {x, all.max.y + gutter / 2});
  }
  for (const double y : {all.min.y, all.max.y}) {
    pen.segment({all.min.x - 0.4 * mm, y}, {all.min.x - 5 * mm, y});
    pen.segment({all.max.x + 0.4 * mm, y}, {paper.x - all.min.x + 5 * mm, y});
  }
  pen.stroke(paint::black, 0.35);
  constexpr Style style{.size = 8, .bold = true};
  show(pen, shortened(strip.title, style, paper.x - 2 * all.min.x), style,
       all.min - Point{0, gutter / 2 + 1.2 * mm});
}

/// A cross at the head and one at the foot. Against the light, the front's and the back's should be one.
void draw_crosses(Pen& pen, Point paper) {
  constexpr double in = 8 * mm;
  for (const Point middle : {Point{paper.x / 2, in}, Point{paper.x / 2, paper.y - in}}) {
    pen.segment(middle - Point{5, 0}, middle + Point{5, 0})
        .segment(middle - Point{0, 5}, middle + Point{0, 5});
    pen.circle(middle, 3);
  }
  pen.stroke(paint::black, 0.35);
}

}  // namespace

std::vector<CounterPage> lay_out_chits(const std::vector<ChitGroup>& groups, const KitOptions& options) {
  const Point paper = paper_size(options.paper);
  const double size = counter_mm(options) * mm;
  const auto columns = static_cast<std::size_t>((paper.x - 2 * margin) / size);
  const double left = (paper.x - size * static_cast<double>(columns)) / 2;
  std::vector<CounterPage> sheets;
  double y = paper.y;
  for (const ChitGroup& group : groups) {
    for (std::size_t first = 0; first < group.chits.size(); first += columns) {
      if (y + size + (first == 0 ? title_height : 0) > paper.y - margin) {
        sheets.emplace_back();
        y = margin + 1 * mm;
      }
      Strip strip;
      if (first == 0 || sheets.back().empty()) {
        strip.title = group.title;
        y += title_height;
      }
      for (std::size_t at = first; at < std::min(first + columns, group.chits.size()); ++at) {
        const Point corner{left + size * static_cast<double>(at - first), y};
        strip.chits.push_back(group.chits[at]);
        strip.squares.push_back({corner, corner + Point{size, size}});
      }
      sheets.back().push_back(std::move(strip));
      y += size + gutter;
    }
  }
  return sheets;
}

Pages counter_pages(const std::vector<CounterPage>& sheets, const KitOptions& options) {
  const Point paper = paper_size(options.paper);
  Pages pages;
  for (std::size_t at = 0; at < sheets.size(); ++at) {
    for (const bool back : {false, true}) {
      const std::string name = fmt::format("Counter sheet {}, {}", at + 1, back ? "back" : "front");
      Page& page = pages.emplace_back(Page{paper});
      if (pages.size() == 1) page.bookmarks.push_back({1, "The counters"});
      page.bookmarks.push_back({2, name});
      page.marks.emplace_back([sheet = sheets[at], name, paper, back](Pen& pen) {
        show(pen, name, {.size = 11, .bold = true, .ink = accent_ink}, {16 * mm, 10 * mm});
        show(pen, "Print at 100%, on both sides, turned on the long edge.", {.size = 7, .ink = soft_ink},
             {paper.x - 16 * mm, 10 * mm}, Align::Right);
        draw_crosses(pen, paper);
        for (const Strip& strip : sheet) draw_strip(pen, strip, paper, back);
      });
    }
  }
  return pages;
}

}  // namespace setpiece::print
