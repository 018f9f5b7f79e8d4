#include "paint/captions.hpp"

namespace setpiece::paint {
namespace {

double line_height(const Font& font) {
  return std::round(font.size * 1.05);
}

}  // namespace

Point Caption::size() const {
  double width = 0;
  for (const std::string& line : lines) width = std::max(width, text_width(line, font));
  return {std::ceil(width) + 2, line_height(font) * static_cast<double>(lines.size())};
}

int Caption::margin() const {
  return static_cast<int>(font.size / 2) + 2;
}

void paint_caption(Pen pen, const Caption& caption, Point corner) {
  const Font& font = caption.font;
  const double middle = corner.x + caption.size().x / 2;
  const auto each_line = [&](auto draw) {
    double baseline = corner.y + std::round(font.size * 0.84);
    for (const std::string& line : caption.lines) {
      draw(line, Point{middle, baseline - font.size * capital_height / 2});
      baseline += line_height(font);
    }
  };
  each_line([&](const std::string& line, Point at) { trace(pen, line, font, at); });
  pen.keep().stroke({paper, 0.35}, 3.4 + font.size * 0.12).stroke({paper, 0.85}, 1.8 + font.size * 0.09);
  each_line([&](const std::string& line, Point at) { write(pen, line, font, at, caption.ink); });
}

}  // namespace setpiece::paint
