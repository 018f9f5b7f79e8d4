#include "exchange/tiled/layer_data.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "board/board.hpp"
#include "exchange/tiled/attributes.hpp"
#include "exchange/tiled/packing.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::tiled {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t cell_bytes = 4;
constexpr int furthest_cell = 1 << 28;

bool is_space(char each) {
  return each == ' ' || each == '\n' || each == '\r' || each == '\t';
}

/// Walks through the inside of a <data>.
class CellReader {
 public:
  CellReader(const xml::Element& data, Passage passage, TileLayer& layer, std::size_t& cells_left)
      : encoding_(word(data, "encoding")),
        compression_(word(data, "compression")),
        rest_(passage.text),
        counted_(passage.text.data()),
        origin_(std::move(passage.origin)),
        layer_(layer),
        cells_left_(cells_left) {
    if (!encoding_.empty() && encoding_ != "csv" && encoding_ != "base64")
      throw BadInput(data.origin,
                     fmt::format("<data> has encoding={}; expected csv or base64", text::quote(encoding_)));
  }

  void run(std::optional<HexRect> whole_layer) {
    const Origin start = origin_;
    const std::string_view all = rest_;
    skip_blanks();
    if (opens(rest_, "chunk") || !whole_layer) {
      while (opens(rest_, "chunk")) chunk();
    } else {
      rest_ = all;
      block(*whole_layer, start);
    }
    if (!rest_.empty()) throw unexpected(whole_layer ? "the layer's cells" : "a <chunk>");
  }

 private:
  /// Places are asked for in order.
  Origin here() {
    origin_.line += count_lines({counted_, rest_.data()});
    counted_ = rest_.data();
    return origin_;
  }

  BadInput unexpected(std::string_view expected) {
    std::string_view found = rest_.substr(0, std::min<std::size_t>(rest_.find_first_of(",\r\n", 1), 24));
    found = found.substr(
        0, std::ranges::find_if(found, [](char c) { return c < ' ' || c > '~'; }) - found.begin());
    return {here(), fmt::format("layer {} holds {}; expected {}", text::quote(layer_.name),
                                found.empty() ? "something unreadable" : text::quote(found), expected)};
  }

  std::string_view take_markup() {
    const std::size_t length = markup_length(rest_);
    if (length == npos) throw BadInput(here(), "this tag is never closed");
    const std::string_view markup = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return markup;
  }

  void skip_blanks() {
    while (!rest_.empty()) {
      if (is_space(rest_.front())) {
        rest_.remove_prefix(1);
      } else if (rest_.starts_with("<!--")) {
        take_markup();
      } else {
        return;
      }
    }
  }

  /// The opening tag that comes next, as an element with nothing inside.
  xml::Element take_tag(bool& closed) {
    const Origin origin = here();
    std::string tag(take_markup());
    closed = tag.ends_with("/>");
    if (!closed) {
      tag.back() = '/';
      tag += '>';
    }
    try {
      xml::Element element = xml::parse(tag, origin.file);
      element.origin = origin;
      return element;
    } catch (const BadInput& failure) {
      throw BadInput(origin, failure.faults().front().cause);
    }
  }

  void close(std::string_view closing_name) {
    skip_blanks();
    if (!opens(rest_, closing_name)) throw unexpected(fmt::format("<{}>", closing_name));
    take_markup();
  }

  void chunk() {
    bool closed = false;
    const xml::Element tag = take_tag(closed);
    if (closed) throw BadInput(tag.origin, "this <chunk> has no cells");
    const auto number = [&](std::string_view name, int low, int high) {
      return static_cast<int>(whole(tag, name, low, high));
    };
    const Hex first{number("x", -furthest_cell, furthest_cell), number("y", -furthest_cell, furthest_cell)};
    block({first,
           {first.column + number("width", 1, max_board_side) - 1,
            first.row + number("height", 1, max_board_side) - 1}},
          tag.origin);
    close("/chunk");
    skip_blanks();
  }

  void block(HexRect cells, const Origin& origin) {
    expected_ = static_cast<std::size_t>(cells.columns()) * cells.rows();
    if (expected_ > cells_left_)
      throw BadInput(origin,
                     fmt::format("the layers unpack to more than the limit of {} MB", max_file_bytes >> 20U));
    cells_left_ -= expected_;
    found_ = 0;
    gids_.assign(expected_, Gid::None);
    if (encoding_.empty()) {
      tiles();
    } else if (encoding_ == "csv") {
      csv();
    } else {
      base64(origin);
    }
    if (found_ != expected_) {
      throw BadInput(origin,
                     fmt::format("layer {} has {} cells here, but {} by {} need {}", text::quote(layer_.name),
                                 found_, cells.columns(), cells.rows(), expected_));
    }
    layer_.chunks.push_back({cells, std::move(gids_)});
  }

  void add(std::uint32_t cell) {
    if (cell > gid_bits && (cell & gid_bits) != 0) ++layer_.flipped;
    if (found_ < expected_) gids_[found_] = Gid{cell & gid_bits};
    ++found_;
  }

  /// A number that is followed by `after`, if that is what comes next.
  bool quick_tile(std::string_view before, std::string_view after) {
    if (!rest_.starts_with(before)) return false;
    std::uint32_t cell = 0;
    const char* end = rest_.data() + rest_.size();
    const auto [stop, error] = std::from_chars(rest_.data() + before.size(), end, cell);
    if (error != std::errc{} || !std::string_view(stop, end).starts_with(after)) return false;
    add(cell);
    rest_ = {stop + after.size(), end};
    return true;
  }

  void tiles() {
    constexpr std::string_view empty = "<tile/>";
    for (skip_blanks(); opens(rest_, "tile"); skip_blanks()) {
      if (quick_tile("<tile gid=\"", "\"/>") || quick_tile("<tile gid=\"", "\" />")) continue;
      if (rest_.starts_with(empty)) {
        add(0);
        rest_.remove_prefix(empty.size());
        continue;
      }
      bool closed = false;
      add(static_cast<std::uint32_t>(whole(take_tag(closed), "gid", 0, UINT32_MAX, 0)));
      if (!closed) close("/tile");
    }
    if (!rest_.empty() && !opens(rest_, "/chunk")) throw unexpected("a <tile>, as <data> names no encoding");
  }

  /// Passes over what XML tools leave between numbers: comments, CDATA brackets and escaped line ends.
  void skip_wrapping() {
    for (bool skipped = true; skipped;) {
      skip_blanks();
      skipped = false;
      for (const std::string_view wrapping : {"<![CDATA[", "]]>", "&#13;", "&#10;", "&#xD;", "&#xA;"}) {
        if (!rest_.starts_with(wrapping)) continue;
        rest_.remove_prefix(wrapping.size());
        skipped = true;
      }
    }
  }

  /// Small numbers with their commas, which is nearly all of most layers.
  void quick_numbers() {
    constexpr std::uint32_t small = 10'000'000;
    Gid* out = gids_.data();
    std::size_t found = found_;
    const char* start = rest_.data();
    std::uint32_t cell = 0;
    for (const char& each : rest_) {
      if (each >= '0' && each <= '9' && cell < small) {
        cell = cell * 10 + (each - '0');
      } else if (each == ',' && &each != start && found < expected_) {
        out[found++] = Gid{std::exchange(cell, 0)};
        start = &each + 1;
      } else {
        break;
      }
    }
    found_ = found;
    rest_.remove_prefix(start - rest_.data());
  }

  void csv() {
    const char* end = rest_.data() + rest_.size();
    while (true) {
      quick_numbers();
      if (rest_.empty() || rest_.front() < '0' || rest_.front() > '9') {
        skip_wrapping();
        if (rest_.empty() || rest_.front() == '<') return;
      }
      std::uint32_t cell = 0;
      const auto [stop, error] = std::from_chars(rest_.data(), end, cell);
      if (error != std::errc{}) throw unexpected("a tile's number, from 0 to 4294967295");
      add(cell);
      rest_ = {stop, end};
      if (!rest_.starts_with(',')) skip_wrapping();
      if (rest_.empty() || rest_.front() == '<') return;
      if (rest_.front() != ',') throw unexpected("a comma");
      rest_.remove_prefix(1);
    }
  }

  void base64(const Origin& origin) {
    std::string packed;
    for (skip_wrapping(); !rest_.empty() && rest_.front() != '<'; skip_wrapping()) {
      const auto* stop = std::find_if(rest_.begin() + 1, rest_.end(),
                                      [](char c) { return c == '<' || c == ']' || c == '&'; });
      packed += from_base64({rest_.begin(), stop}, here());
      rest_ = {stop, rest_.end()};
    }
    const std::string bytes = unpacked(std::move(packed), compression_, expected_ * cell_bytes, origin);
    if (!compression_.empty() && bytes.size() > expected_ * cell_bytes)
      throw BadInput(origin,
                     fmt::format("layer {} unpacks to more than the {} cells that it should have here",
                                 text::quote(layer_.name), expected_));
    if (bytes.size() % cell_bytes != 0)
      throw BadInput(origin, fmt::format("layer {} is cut short: its base64 data ends within a cell",
                                         text::quote(layer_.name)));
    for (std::size_t at = 0; at < bytes.size(); at += cell_bytes) {
      const auto byte = [&](unsigned n) -> std::uint32_t {
        return static_cast<unsigned char>(bytes[at + n]);
      };
      add(byte(0) | byte(1) << 8U | byte(2) << 16U | byte(3) << 24U);
    }
  }

  std::string_view encoding_;
  std::string_view compression_;
  std::string_view rest_;
  const char* counted_;
  Origin origin_;
  TileLayer& layer_;
  std::size_t& cells_left_;
  std::vector<Gid> gids_;
  std::size_t expected_ = 0;
  std::size_t found_ = 0;
};

}  // namespace

void read_cells(const xml::Element& element, const Skeleton& skeleton, const Tmx& map, TileLayer& layer,
                std::size_t& cells_left) {
  const xml::Element* data = child(element, "data");
  if (data == nullptr)
    throw BadInput(element.origin, fmt::format("layer {} has no <data>", text::quote(layer.name)));
  std::optional<HexRect> cells = map.declared;
  if (cells) {
    cells->last = {static_cast<int>(whole(element, "width", 1, max_board_side, cells->columns())) - 1,
                   static_cast<int>(whole(element, "height", 1, max_board_side, cells->rows())) - 1};
  }
  CellReader(*data, skeleton.inside(*data), layer, cells_left).run(cells);
}

}  // namespace setpiece::tiled
