#include "client/battle/table_view.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

/// Letters this much smaller than the smallest font are still easy to read.
constexpr double least_shrink = 0.86;

/// The table as rows of words, heads included, and the room that they need in the smallest font.
struct Layout {
  std::vector<std::vector<std::string>> words;
  std::vector<double> widths;

  [[nodiscard]] double width() const { return std::accumulate(widths.begin(), widths.end(), 0.0); }
};

Layout lay_out(const Table& table, bool break_at_slash) {
  Layout layout{{{""}}, std::vector<double>(table.columns.size() + 1)};
  layout.words[0].insert(layout.words[0].end(), table.columns.begin(), table.columns.end());
  for (std::size_t row = 0; row < table.rows.size(); ++row) {
    auto& words = layout.words.emplace_back(1, table.rows[row]);
    for (std::string cell : table.cells[row]) {
      if (const auto slash = cell.find('/'); break_at_slash && slash != std::string::npos)
        cell.insert(slash, 1, '\n');
      words.push_back(std::move(cell));
    }
  }
  for (const auto& row : layout.words)
    for (std::size_t at = 0; at < row.size(); ++at)
      layout.widths[at] = std::max(layout.widths[at], measure(row[at], Font::Tiny).x + px(6));
  return layout;
}

double lines_in(std::string_view words) {
  return static_cast<double>(std::ranges::count(words, '\n') + 1);
}

void draw_cell(Box cell, std::string_view words, double shrink, Colour colour) {
  const double size = line_height(Font::Tiny) * shrink;
  const double pitch = std::round(size * 0.8);
  double top = cell.centre().y - (size + pitch * (lines_in(words) - 1)) / 2;
  for (; !words.empty(); top += pitch) {
    const std::string_view line = words.substr(0, words.find('\n'));
    const Point corner{std::round(cell.centre().x - measure(line, Font::Tiny).x * shrink / 2),
                       std::round(top)};
    ImGui::GetWindowDrawList()->AddText(font(Font::Tiny), static_cast<float>(size), vec(corner), ink(colour),
                                        line.data(), line.data() + line.size());
    words.remove_prefix(std::min(words.size(), line.size() + 1));
  }
}

/// Marks a cell of the row that was rolled, and returns the colour for its words.
Colour light_cell(Box cell, bool in_column, bool in_row, bool head) {
  if (in_column && in_row) {
    draw::fill(cell, palette::text, px(3));
    return palette::bar;
  }
  if (in_row) draw::fill(cell, palette::text, 0, 0.08);
  return in_column || head ? palette::text : palette::muted;
}

std::vector<double> row_heights(const Layout& layout, double plain) {
  std::vector<double> heights;
  for (const auto& row : layout.words) {
    double lines = 1;
    for (const std::string& cell : row) lines = std::max(lines, lines_in(cell));
    heights.push_back(plain + px(12) * (lines - 1));
  }
  return heights;
}

}  // namespace

void draw_table(const Table& table, int column, std::optional<int> row, double row_height) {
  const double width = room().x;
  Layout layout = lay_out(table, false);
  if (layout.width() * least_shrink > width) layout = lay_out(table, true);
  const double shrink = std::min(1.0, width / layout.width());
  const double spare = (width - layout.width() * shrink) / static_cast<double>(table.columns.size());
  const std::vector<double> heights = row_heights(layout, row_height);
  const Box whole = reserve({width, std::accumulate(heights.begin(), heights.end(), px(4))});

  double left = whole.min.x;
  for (int across = 0; across < std::ssize(layout.widths); ++across) {
    const double right = left + layout.widths[across] * shrink + (across == 0 ? 0 : spare);
    const bool lit = across == column + 1;
    if (lit) draw::fill({{left, whole.min.y}, {right, whole.max.y}}, palette::lit, px(4));
    double top = whole.min.y + px(2);
    for (int down = 0; down < std::ssize(heights); top += heights[down++]) {
      const Box cell{{left, top}, {right, top + heights[down]}};
      draw_cell(cell, layout.words[down][across], shrink, light_cell(cell, lit, row == down - 1, down == 0));
    }
    left = right;
  }
  draw::fill(box_at(whole.min + Point{0, heights[0] + px(2)}, {width, 1}), palette::text, 0, 0.15);
}

}  // namespace setpiece::client
