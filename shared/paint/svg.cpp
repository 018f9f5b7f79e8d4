#include "paint/svg.hpp"

#include <fmt/core.h>

#include <charconv>

#include "paint/text.hpp"

namespace setpiece::paint {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    switch (letter) {
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '&': safe += "&amp;"; break;
      default: safe += letter;
    }
  }
  return safe;
}

/// A count of tenths, hundredths or the like, in as few letters as will part it from what comes before.
void append_number(std::string& out, long long count, int places) {
  if (count < 0) out += '-';
  if (count >= 0 && out.back() <= '9') out += ' ';
  const std::string digits = fmt::format("{:0{}}", std::abs(count), places);
  const std::size_t point = digits.size() - places;
  out.append(digits, 0, count == 0 ? 1 : point);
  const std::size_t end = digits.find_last_not_of('0') + 1;
  if (end > point) out.append(1, '.').append(digits, point, end - point);
}

/// Cairo's outline, whose commands are all absolute, in relative ones of so many decimal places. The points
/// are rounded and not the steps, so no error builds up.
void append_outline(std::string& out, std::string_view outline, int places) {
  const double steps = std::pow(10, places);
  std::array<long long, 2> start{};
  std::array<long long, 2> at{};
  const char* next = outline.data();
  const char* end = next + outline.size();
  while (next < end) {
    const char command = *next++;
    if (command == ' ') continue;
    out += static_cast<char>(command - 'A' + 'a');
    std::array<long long, 2> to = start;
    const int numbers = command == 'Z' ? 0 : (command == 'C' ? 6 : 2);
    for (int n = 0; n < numbers && next < end; ++n) {
      double number = 0;
      next = std::from_chars(next + 1, end, number).ptr;
      to.at(n % 2) = std::llround(number * steps);
      append_number(out, to.at(n % 2) - at.at(n % 2), places);
    }
    at = to;
    if (command == 'M') start = at;
  }
}

/// Copies an element, with any outline made shorter.
void append_shortened(std::string& out, std::string_view element) {
  constexpr std::string_view opening = " d=\"";
  constexpr std::string_view matrix = "transform=\"matrix(";
  const std::size_t found = element.find(opening);
  if (found == nowhere) {
    out += element;
    return;
  }
  const std::size_t start = found + opening.size();
  const std::string_view rest = element.substr(element.find('"', start));
  // A fill is in pixels, but a stroke is in the pen's own units. Either is kept to a twentieth of a pixel.
  Point unit{1, 0};
  if (const std::size_t at = rest.find(matrix); at != nowhere) {
    const char* end = rest.data() + rest.size();
    std::from_chars(std::from_chars(rest.data() + at + matrix.size(), end, unit.x).ptr + 1, end, unit.y);
  }
  const double places = std::clamp(std::ceil(std::log10(20 * length(unit))), 1.0, 6.0);
  out += element.substr(0, start);
  append_outline(out, element.substr(start, element.size() - rest.size() - start), static_cast<int>(places));
  out += rest;
}

}  // namespace

std::string finished_svg(std::string_view from_cairo, Point size, std::string_view title,
                         std::span<const Lettering> transcript) {
  std::string svg = fmt::format(
      R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" version="1.1" width="{0:.0f}px" height="{1:.0f}px" viewBox="0 0 {0:.0f} {1:.0f}">
<title>{2}</title>)",
      size.x, size.y, escaped(printable(title)));
  const std::size_t start = from_cairo.find('>', from_cairo.find("<svg")) + 1;
  std::string_view body = from_cairo.substr(start, from_cairo.rfind("</svg>") - start);
  svg.reserve(body.size());
  while (!body.empty()) {
    const std::string_view element = body.substr(0, body.find('<', 1));
    append_shortened(svg, element);
    body.remove_prefix(element.size());
  }
  svg += "<g id=\"text\" font-family=\"'Noto Sans', sans-serif\" fill-opacity=\"0\">\n";
  for (const Lettering& line : transcript) {
    const cairo_matrix_t& place = line.place;
    svg += fmt::format(
        "<text transform=\"matrix({:.4g} {:.4g} {:.4g} {:.4g} {:.1f} {:.1f})\" font-size=\"{:.3f}\" "
        "textLength=\"{:.3f}\" lengthAdjust=\"spacingAndGlyphs\">{}</text>\n",
        place.xx, place.yx, place.xy, place.yy, place.x0, place.y0, line.size, line.width,
        escaped(line.text));
  }
  svg += "</g>\n</svg>\n";
  return svg;
}

}  // namespace setpiece::paint
