#include "paint/svg.hpp"

#include <fmt/core.h>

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

/// Copies an element, cutting the numbers of its outline to `places` decimals.
void append_shortened(std::string& out, std::string_view element, std::size_t places) {
  const std::size_t start = element.find(" d=\"");
  if (start == nowhere) {
    out += element;
    return;
  }
  const std::size_t end = element.find('"', start + 4);
  out += element.substr(0, start);
  std::size_t decimals = 0;
  for (const char letter : element.substr(start, end - start)) {
    const bool digit = letter >= '0' && letter <= '9';
    decimals = digit && decimals > 0 ? decimals + 1 : static_cast<std::size_t>(letter == '.');
    if (decimals <= places + 1) out += letter;
  }
  out += element.substr(end);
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
    // Cairo gives a fill in pixels, but a stroke in the pen's own units, which are mostly a hex's radius.
    append_shortened(svg, element, element.find("transform=") == nowhere ? 2 : 4);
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
