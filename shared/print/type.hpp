// Words measured, broken into lines and set as real text, which a reader can search and copy.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "markdown/markdown.hpp"
#include "print/page.hpp"

namespace setpiece::print {

using markdown::Words;

enum class Align : std::uint8_t { Left, Centre, Right };

struct Style {
  double size = 8;
  bool serif = false;
  bool bold = false;
  bool italic = false;
  Colour ink = text_ink;

  [[nodiscard]] constexpr double leading() const { return size * 1.38; }
  friend bool operator==(const Style&, const Style&) = default;
};

struct TextLine {
  struct Run {
    std::string text;
    Style style;
    double x = 0;
  };
  std::vector<Run> runs;
  double width = 0;
  double height = 0;
};

inline Words roman(std::string text) {
  return {{std::move(text)}};
}
inline Words bold(std::string text) {
  return {{std::move(text), true}};
}
/// A few bold words, and the rest.
inline Words led(const std::string& lead, std::string text) {
  return {{lead + " ", true}, {std::move(text)}};
}

/// UTF-8 that Cairo accepts: bad bytes become U+FFFD, and control codes spaces.
std::string cleaned(std::string_view text);
double width_of(std::string_view text, const Style& style);
/// With an ellipsis in place of whatever would not fit.
std::string shortened(std::string_view text, const Style& style, double room);
/// Smaller, if the text would be wider than `room`.
Style fitted(std::string_view text, Style style, double room);

/// Lines break at spaces and newlines, and inside a word only if it is wider than `room`.
std::vector<TextLine> wrap(const Words& words, const Style& style, double room);
double widest_word(const Words& words, const Style& style);

void show(Pen& pen, std::string_view text, const Style& style, Point baseline, Align align = Align::Left);
/// `top` is the left, middle or right of the line's top edge.
void show(Pen& pen, const TextLine& line, Point top, Align align = Align::Left);
void show(Pen& pen, const std::vector<TextLine>& lines, Point top, Align align = Align::Left);

/// The parts of a scenario's long text.
std::vector<std::string> paragraphs(std::string_view text);

}  // namespace setpiece::print
