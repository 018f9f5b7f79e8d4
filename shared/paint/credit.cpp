#include "paint/credit.hpp"

#include <sstream>

#include "paint/text.hpp"

namespace setpiece::paint {
namespace {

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

void paint_credit(Pen pen, std::string_view credit, Box frame) {
  if (credit.empty()) return;
  const Font font{Typeface::Sans, std::round(std::clamp(frame.width() / 140, 10.0, 28.0))};
  const double inset = std::round(font.size / 2);
  const double room = std::max(frame.width() - 2 * inset, 1.0);
  // A line may have no more letters than write() shows.
  const auto lines =
      broken(credit, static_cast<std::size_t>(std::clamp(room / (font.size * 0.5), 20.0, 78.0)));
  double width = 0;
  for (const std::string_view line : lines) width = std::max(width, text_width(line, font));
  const double pitch = std::round(font.size * 1.3);
  const Point size{std::ceil(std::min(width, room)) + 2 * inset,
                   pitch * static_cast<double>(lines.size()) + inset};
  pen.box({frame.max - size, frame.max}).fill({paper, 0.85});
  Point middle = frame.max - size + Point{size.x, inset + pitch} * 0.5;
  for (const std::string_view line : lines) {
    write_within(pen, line, font, middle, room, rgb(0x2a261e));
    middle.y += pitch;
  }
}

}  // namespace setpiece::paint
