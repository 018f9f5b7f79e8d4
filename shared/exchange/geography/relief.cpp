// ESRI ASCII grids and PGM images.
#include "exchange/geography/relief.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <map>

#include "exchange/geography/meaning.hpp"
#include "paint/bitmap.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::geography {
namespace {

using namespace std::string_view_literals;

constexpr double max_cells = 40e6;
/// No ground is this far from sea level, even in feet, so such a value marks a gap.
constexpr double beyond_any_ground = 32000;

class Words {
 public:
  Words(std::string_view text, const std::string& file) : rest_(text), file_(file) {}

  /// Empty at the end.
  std::string_view peek() {
    int lines = 0;
    for (bool comment = false; !rest_.empty(); rest_.remove_prefix(1)) {
      comment = rest_.front() == '#' || (comment && rest_.front() != '\n');
      if (!comment && !is_space(rest_.front())) break;
      lines += rest_.front() == '\n' ? 1 : 0;
    }
    if (!rest_.empty()) line_ += lines;
    return {rest_.begin(), std::ranges::find_if(rest_, is_space)};
  }
  std::string_view take() {
    const std::string_view word = peek();
    rest_.remove_prefix(word.size());
    return word;
  }
  double number(std::string_view what) {
    const std::string_view word = take();
    std::optional<double> value = text::number<double>(word);
    if (!value && word.size() < 64) {
      std::string pointed(word);
      std::ranges::replace(pointed, ',', '.');
      value = text::number<double>(pointed);
    }
    if (!value) fail(fmt::format("{} must be a number, not {}", what, text::quote(printable(word, 40))));
    return *value;
  }

  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] int line() const { return line_; }
  [[noreturn]] void fail(std::string cause) const { throw BadInput({file_, line_}, std::move(cause)); }

 private:
  static bool is_space(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r') || letter == '\x1A';
  }

  std::string_view rest_;
  const std::string& file_;
  int line_ = 1;
};

using Header = std::map<std::string, double, std::less<>>;

Header read_header(Words& words) {
  constexpr std::array<std::string_view, 10> keys{"ncols",     "nrows",       "xllcorner", "yllcorner",
                                                  "xllcenter", "yllcenter",   "cellsize",  "dx",
                                                  "dy",        "nodata_value"};
  Header header;
  while (!words.peek().empty() && std::isalpha(static_cast<unsigned char>(words.peek().front())) != 0 &&
         !text::number<double>(words.peek())) {
    std::string key = text::lower(printable(words.take(), 40));
    if (key.ends_with("centre")) key.replace(key.size() - 2, 2, "er");
    if (key == "nodata") key = "nodata_value";
    if (!text::find(keys, key)) {
      if (header.empty() && !text::nearest(keys, key)) break;
      words.fail(fmt::format("a grid's header has no {}{}", text::quote(key), text::advice(keys, key)));
    }
    const double value = words.number(key);
    if (key != "nodata_value" && !std::isfinite(value)) words.fail(fmt::format("{} must be a number", key));
    if (!header.emplace(key, value).second) words.fail(fmt::format("the header gives {} twice", key));
  }
  if (header.empty())
    words.fail("heights must be an ESRI ASCII grid, which begins with ncols, or a PNG, JPEG or PGM image");
  for (const std::string_view key : {"ncols", "nrows"})
    if (!header.contains(key)) words.fail(fmt::format("the header lacks {}", key));
  return header;
}

void place(const Header& header, const Words& words, Relief::Parts& relief) {
  const auto either = [&](std::string_view key, std::string_view other) {
    const auto found = header.contains(key) ? header.find(key) : header.find(other);
    if (found == header.end()) words.fail(fmt::format("the header lacks {}", key));
    return found->second;
  };
  const Point cell{either("cellsize", "dx"), either("cellsize", "dy")};
  if (cell.x <= 0 || cell.y <= 0) words.fail("cellsize must be more than 0");
  const Point corner{either("xllcorner", "xllcenter") - (header.contains("xllcorner") ? 0 : cell.x / 2),
                     either("yllcorner", "yllcenter") - (header.contains("yllcorner") ? 0 : cell.y / 2)};
  const Box box{corner, corner + Point{cell.x * relief.columns, cell.y * relief.rows}};
  relief.aspect = cell.x / cell.y * relief.columns / relief.rows;
  // The file does not name its units; but cells in metres are seldom so small, and never so near the origin
  // too.
  constexpr Box globe{{-361, -91}, {361, 91}};
  if (std::max(cell.x, cell.y) < 0.5 && std::min(cell.x, cell.y) > 1e-9 && globe.contains(box.min) &&
      globe.contains(box.max))
    relief.degrees = box;
}

std::size_t cells(const Relief::Parts& relief) {
  return static_cast<std::size_t>(relief.columns) * relief.rows;
}

void read_values(Words& words, Relief::Parts& relief) {
  relief.values.reserve(std::min(cells(relief), words.rest().size() / 2 + 1));
  while (relief.values.size() < cells(relief)) {
    if (words.peek().empty()) {
      words.fail(fmt::format("the heights stop after {} of {} ({} columns by {} rows)", relief.values.size(),
                             cells(relief), relief.columns, relief.rows));
    }
    const double value = words.number("a height");
    relief.values.push_back(std::abs(value) < 1e30 ? static_cast<float>(value) : NAN);
  }
  if (!words.peek().empty())
    words.fail(fmt::format("there are more heights than {} columns by {} rows", relief.columns, relief.rows));
}

}  // namespace

void Relief::Parts::measure(double across, double down, int line) {
  const bool some = across >= 1 && down >= 1;
  if (!some || across != std::floor(across) || down != std::floor(down))
    throw BadInput({file, line},
                   fmt::format("columns and rows are whole numbers from 1, not {} and {}", across, down));
  if (across * down > max_cells) {
    throw BadInput({file, line},
                   fmt::format("{} by {} is more than {} million heights; crop it or scale it down", across,
                               down, max_cells / 1e6));
  }
  columns = static_cast<int>(across);
  rows = static_cast<int>(down);
  aspect = across / down;
}

void read_ascii_grid(std::string_view bytes, Relief::Parts& relief) {
  std::string narrow;
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    std::ranges::remove_copy(bytes.substr(2), std::back_inserter(narrow), '\0');
    bytes = narrow;
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  Words words(bytes, relief.file);
  const Header header = read_header(words);
  relief.measure(header.at("ncols"), header.at("nrows"), 1);
  relief.in_metres = true;
  place(header, words, relief);
  read_values(words, relief);
  const double gap = header.contains("nodata_value") ? header.at("nodata_value") : -9999;
  for (float& value : relief.values)
    if (std::abs(value - gap) < 1e-3 || std::abs(value) > beyond_any_ground) value = NAN;
}

void read_pgm(std::string_view bytes, Relief::Parts& relief) {
  Words words(bytes, relief.file);
  const bool plain = words.take() == "P2";
  const double across = words.number("the width");
  const double down = words.number("the height");
  relief.measure(across, down, words.line());
  const double white = words.number("the value of white");
  if (const bool sound = white >= 1 && white <= 65535; !sound)
    words.fail("the value of white must be from 1 to 65535");
  if (plain) return read_values(words, relief);
  const std::size_t size = white > 255 ? 2 : 1;
  if (words.rest().size() <= cells(relief) * size)
    throw BadInput({relief.file}, "the image has been cut short");
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(words.rest()[1 + at]); };
  relief.values.reserve(cells(relief));
  for (std::size_t at = 0; at < cells(relief); ++at)
    relief.values.push_back(static_cast<float>(size == 1 ? byte(at) : byte(2 * at) * 256 + byte(2 * at + 1)));
}

Relief::Relief(const std::filesystem::path& file) : Relief(read_file(file), file.string()) {}

Relief::Relief(std::string_view bytes, const std::string& file) {
  check_file_size(bytes.size(), file);
  Parts parts{.file = file};
  if (paint::is_png_or_jpeg(bytes)) {
    read_png_or_jpeg(bytes, parts);
  } else if (bytes.starts_with("P2") || bytes.starts_with("P5")) {
    read_pgm(bytes, parts);
  } else if (bytes.starts_with("II*\0"sv) || bytes.starts_with("MM\0*"sv)) {
    throw BadInput(
        {file}, "this is a TIFF; make a grid of it with gdal_translate -of AAIGrid heights.tif heights.asc");
  } else {
    read_ascii_grid(bytes, parts);
  }
  parts.lowest = HUGE_VAL;
  parts.highest = -HUGE_VAL;
  for (const double value : parts.values) {
    if (std::isnan(value)) continue;
    parts.lowest = std::min(parts.lowest, value);
    parts.highest = std::max(parts.highest, value);
  }
  if (parts.lowest > parts.highest)
    throw BadInput({file}, "it has no heights: every cell is marked as having no data");
  parts_ = std::make_shared<const Parts>(std::move(parts));
}

bool Relief::in_metres() const {
  return parts_->in_metres;
}

double Relief::lowest() const {
  return parts_->lowest;
}

double Relief::highest() const {
  return parts_->highest;
}

}  // namespace setpiece::geography
