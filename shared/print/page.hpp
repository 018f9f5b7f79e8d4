// A page that has been laid out but not yet drawn. Lengths are in points.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "paint/pen.hpp"
#include "print/kit.hpp"

namespace setpiece::print {

using paint::Pen;
using Draw = std::function<void(Pen&)>;

inline constexpr double mm = 72 / 25.4;

inline constexpr Colour text_ink = rgb(0x1a1a1a);
inline constexpr Colour soft_ink = rgb(0x5c5850);
inline constexpr Colour accent_ink = rgb(0x7a2e1d);
inline constexpr Colour rule_ink = rgb(0xc4beb0);
inline constexpr Colour tint = rgb(0xefebdf);

/// Upright.
constexpr Point paper_size(Paper paper) {
  return paper == Paper::A4 ? Point{210 * mm, 297 * mm} : Point{612, 792};
}

struct Bookmark {
  int level = 1;  ///< 1 for a chapter.
  std::string title;
  double y = 0;
};

struct Page {
  Point size;
  std::vector<Draw> marks;
  std::vector<Bookmark> bookmarks;
};

using Pages = std::vector<Page>;

/// The bytes of a PDF, with the title and a number at the foot of each page. They hold no date, so the same
/// pages give the same bytes. Throws BadInput if Cairo fails.
std::string pdf_of(const Pages& pages, const std::string& title);

}  // namespace setpiece::print
