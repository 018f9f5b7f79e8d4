#include "paint/credit.hpp"

#include <sstream>

#include "paint/text.hpp"

namespace setpiece::paint {
namespace {

constexpr Colour credit_ink = rgb(0x2a261e);

/// In lines of about `most` bytes, broken between words where it can be, and never within a letter.
std::vector<std::string_view> broken(std::string_view text, std::size_t most) {
  constexpr std::size_t most_lines = 12;
  std::vector<std::string_view> lines;
  while (!text.empty() && lines.size() < most_lines) {
    std::size_t end = text.size() <= most ? text.size() : text.rfind(' ', most);
    if (end == std::string_view::npos) {
      end = most;
      while (end > most - 3 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) --end;
    }
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  }
  return lines;
}

struct Setting {
  Setting(std::string_view credit, double width)
      : font{Typeface::Sans, std::round(std::clamp(width / 140, 10.0, 28.0))},
        inset(std::round(font.size / 2)),
        pitch(std::round(font.size * 1.3)),
        room(std::max(width - 2 * inset, 1.0)),
        // A line may have no more letters than write() shows.
        lines(broken(credit, static_cast<std::size_t>(std::clamp(room / (font.size * 0.5), 20.0, 78.0)))) {}

  [[nodiscard]] double height() const { return pitch * static_cast<double>(lines.size()) + inset; }

  Font font;
  double inset;
  double pitch;
  double room;
  std::vector<std::string_view> lines;
};

/// With its lines end to end. False if the letters would be too small.
bool paint_in_margin(Pen& pen, const Setting& setting, Box frame, double margin) {
  constexpr double least_size = 8;
  Font font = setting.font;
  const auto advance = [&](std::string_view line) { return text_width(line, font) + font.size * 0.3; };
  for (font.size = std::min(font.size, std::floor(margin / 1.3)); font.size >= least_size; --font.size) {
    double width = font.size;
    for (const std::string_view line : setting.lines) width += advance(line);
    if (width > frame.width()) continue;
    const Point size{std::ceil(width), std::min(margin, std::round(font.size * 1.7))};
    pen.box({frame.max - size, frame.max}).fill({paper, 0.85});
    Point next = frame.max - Point{size.x - font.size / 2, size.y * 0.55};
    for (const std::string_view line : setting.lines) {
      write(pen, line, font, next + Point{advance(line) / 2, 0}, credit_ink);
      next.x += advance(line);
    }
    return true;
  }
  return false;
}

}  // namespace

std::string map_credit(const Board& board) {
  std::string credit;
  std::istringstream notes(board.notes);
  bool within = false;
  for (std::string line; std::getline(notes, line);) {
    const std::size_t first = line.find_first_not_of(" \t\r");
    within = first != std::string::npos && (within || line.substr(first).starts_with("Map data: "));
    if (!within) continue;
    std::istringstream words(line);
    for (std::string word; words >> word;) credit.append(credit.empty() ? "" : " ").append(word);
  }
  return credit;
}

void paint_credit(Pen pen, std::string_view credit, Box frame, double margin) {
  if (credit.empty()) return;
  const Setting setting(credit, frame.width());
  if (paint_in_margin(pen, setting, frame, std::floor(margin))) return;
  double width = 0;
  for (const std::string_view line : setting.lines) width = std::max(width, text_width(line, setting.font));
  const Point size{std::ceil(std::min(width, setting.room)) + 2 * setting.inset, setting.height()};
  pen.box({frame.max - size, frame.max}).fill({paper, 0.85});
  Point middle = frame.max - size + Point{size.x, setting.inset + setting.pitch} * 0.5;
  for (const std::string_view line : setting.lines) {
    write_within(pen, line, setting.font, middle, setting.room, credit_ink);
    middle.y += setting.pitch;
  }
}

}  // namespace setpiece::paint
