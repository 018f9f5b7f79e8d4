#include "formats/board_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>

#include "xml/limits.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

constexpr char outside = '-';
constexpr std::size_t longest_key = 3;
constexpr std::string_view height_keys = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view spare_keys = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
static_assert(height_keys.size() == max_height + 1);

bool is_printable(std::string_view key) {
  return std::ranges::all_of(key, [](unsigned char each) { return each > ' ' && each <= '~'; });
}

bool is_key(std::string_view key) {
  return key.size() <= longest_key && is_printable(key) &&
         key.find_first_not_of(outside) != std::string::npos;
}

std::string own_key(const TerrainKind& kind) {
  const auto found = std::ranges::find(kind.source.unknown, "key", &xml::Attribute::name);
  return found != kind.source.unknown.end() ? found->value : std::string();
}

std::size_t key_count(std::size_t width) {
  return width == 0 ? 1 : spare_keys.size() * key_count(width - 1);
}

std::string spare_key(std::size_t number, std::size_t width) {
  std::string key;
  for (; key.size() < width; number /= spare_keys.size())
    key.insert(0, 1, spare_keys[number % spare_keys.size()]);
  return key;
}

/// The length of the authors' keys if they are sound and no more are needed, or else one that leaves room.
std::size_t key_width(const std::vector<TerrainKind>& kinds) {
  std::size_t width = 1;
  for (const TerrainKind& kind : kinds)
    if (is_key(own_key(kind))) width = std::max(width, own_key(kind).size());
  std::set<std::string> own;
  for (const TerrainKind& kind : kinds)
    if (std::string key = own_key(kind); is_key(key) && key.size() == width) own.insert(std::move(key));
  while (own.size() < kinds.size() && key_count(width) < kinds.size()) ++width;
  return width;
}

/// What each key of a layer stands for.
struct Legend {
  std::size_t width = 1;
  std::unordered_map<std::string, int> values;
  std::string expected;
  bool sound = true;  ///< If not, rows cannot be judged by it.
};

Legend terrain_legend(const std::vector<TerrainKind>& kinds, Faults& faults) {
  Legend legend{.width = std::clamp<std::size_t>(own_key(kinds.front()).size(), 1, longest_key)};
  std::vector<std::string> keys;
  for (const TerrainKind& kind : kinds) {
    keys.push_back(own_key(kind));
    const auto [first, fresh] = legend.values.emplace(keys.back(), static_cast<int>(keys.size()) - 1);
    std::string trouble;
    if (!is_key(keys.back())) {
      trouble = "a key is one to three ASCII letters, digits or signs, and not just \"-\"";
    } else if (keys.back().size() != legend.width) {
      trouble = "all keys of a board must be of one length";
    } else if (!fresh && kind.id != kinds[first->second].id) {
      trouble =
          fmt::format("so has {}, so give one of them another key", text::quote(kinds[first->second].id));
    }
    if (trouble.empty()) continue;
    legend.sound = false;
    faults.error(kind.source.origin, fmt::format("terrain {} has the key {}; {}", text::quote(kind.id),
                                                 text::quote(keys.back()), trouble));
  }
  keys.emplace_back(legend.width, outside);
  legend.values[keys.back()] = static_cast<int>(off_map);
  legend.expected = "the key of a <terrain>: " + text::one_of(text::views(keys));
  return legend;
}

Legend height_legend() {
  Legend legend{.expected = "a height: 0 to 9, or a to z"};
  for (int height = 0; height <= max_height; ++height) {
    const char key = height_keys[height];
    legend.values[std::string(1, key)] = height;
    if (key >= 'a') legend.values[std::string(1, static_cast<char>(key - 'a' + 'A'))] = height;
  }
  return legend;
}

/// Remembers the keys that it has met, by their last character, which tells nearly all of them apart.
class KeyCache {
 public:
  explicit KeyCache(const Legend& legend) : legend_(legend) {}

  /// Null for a key that the legend lacks.
  const int* find(std::string_view key) {
    const Entry*& known = known_[static_cast<unsigned char>(key.back())];
    if (known == nullptr || (key.size() > 1 && known->first != key)) {
      const auto found = legend_.values.find(std::string(key));
      if (found == legend_.values.end()) return nullptr;
      known = &*found;
    }
    return &known->second;
  }

 private:
  using Entry = std::pair<const std::string, int>;
  const Legend& legend_;
  std::array<const Entry*, 256> known_{};
};

/// Hexes start at 0, and are left alone if they stay so.
template <class SetHex>
void read_row(xml::Reader& reader, const Grid& grid, int row, const Legend& legend, const SetHex& set) {
  std::string keys = reader.content();
  std::erase_if(keys, [](unsigned char each) { return each <= ' '; });
  const int number = row + grid.numbering.first_row;
  if (const auto n = reader.verbatim("n"); n && text::typed_number<int>(*n) != number)
    reader.reject("n", fmt::format("{}, from its place among the rows", number));
  if (!legend.sound || xml::is_hopeless(reader.faults())) return;
  if (!is_printable(keys)) {
    reader.error(
        fmt::format("row {} holds a character that is not ASCII; expected {}", number, legend.expected));
    return;
  }
  if (keys.size() != grid.columns * legend.width) {
    reader.error(fmt::format("row {} has {} characters, but {} columns need {}", number, keys.size(),
                             grid.columns, grid.columns * legend.width));
    return;
  }
  std::set<std::string> unknown;
  KeyCache cache(legend);
  for (int column = 0; column < grid.columns; ++column) {
    const std::string_view key(keys.data() + column * legend.width, legend.width);
    if (const int* value = cache.find(key)) {
      if (*value != 0) set({column, row}, *value);
    } else if (unknown.emplace(key).second) {
      reader.error(fmt::format("hex {} is {}; expected {}", grid.label({column, row}), text::quote(key),
                               legend.expected));
    }
  }
}

template <class SetHex>
void read_layer(xml::Reader& parent, std::string_view name, Board& board, const Legend& legend,
                const SetHex& set) {
  auto layer = parent.child(name);
  if (!layer) return;
  std::vector<xml::Reader> rows = layer->children("row");
  const int count = static_cast<int>(rows.size());
  if (count != board.grid().rows)
    layer->error(fmt::format("<{}> has {} rows, but the board has {}", name, count, board.grid().rows));
  xml::Source source = layer->finish();
  for (int row = 0; row < std::min(count, board.grid().rows); ++row) {
    read_row(rows[row], board.grid(), row, legend, set);
    // Only rows with something of the author's are kept, so that copying a board does not grow with it.
    xml::Source kept = rows[row].finish();
    if (!kept.comments.empty() || !kept.closing_comments.empty() || !kept.unknown.empty())
      source.keep(std::to_string(row), std::move(kept));
  }
  board.source.keep(std::string(name), std::move(source));
}

template <class KeyOf>
void write_layer(xml::Writer& parent, std::string_view name, const Grid& grid, const KeyOf& key_of) {
  // Numbers of one width keep the rows in line.
  const std::size_t digits = std::to_string(grid.rows - 1 + grid.numbering.first_row).size();
  xml::Writer layer(name, parent.part(name));
  std::vector<std::string_view> cells(std::max(grid.columns, 1));
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) cells[column] = key_of({column, row});
    const std::size_t width = cells.front().size();
    std::string keys(cells.size() * width, ' ');
    char* out = keys.data();
    for (const std::string_view key : cells)
      for (std::size_t at = 0; at < width; ++at) *out++ = key[at];
    layer.add(xml::Writer("row", layer.part(std::to_string(row)))
                  .set("n", fmt::format("{:0{}}", row + grid.numbering.first_row, digits))
                  .text(keys)
                  .finish());
  }
  parent.add(layer.finish());
}

bool is_level(const Board& board) {
  for (int row = 0; row < board.grid().rows; ++row)
    for (int column = 0; column < board.grid().columns; ++column)
      if (board.height({column, row}) != 0) return false;
  return true;
}

}  // namespace

std::string default_key(const TerrainKind& kind) {
  return kind.id.substr(0, 1);
}

void remember_key(TerrainKind& kind, std::string key) {
  kind.source.unknown.push_back({"key", std::move(key)});
}

std::vector<std::string> choose_keys(const std::vector<TerrainKind>& kinds) {
  const std::size_t width = key_width(kinds);
  std::vector<std::string> keys(kinds.size());
  std::set<std::string> taken;
  const auto offer = [&](std::size_t at, const std::string& key) {
    if (keys[at].empty() && key.size() == width && is_key(key) && taken.insert(key).second) keys[at] = key;
  };
  for (std::size_t at = 0; at < kinds.size(); ++at) offer(at, own_key(kinds[at]));
  // A dot for the first kind, usually open ground, lets the rest stand out.
  if (!kinds.empty()) offer(0, std::string(width, '.'));
  for (std::size_t at = 0; at < kinds.size(); ++at) offer(at, kinds[at].id.substr(0, width));
  std::size_t spare = 0;
  for (std::size_t at = 0; at < kinds.size(); ++at)
    while (keys[at].empty()) offer(at, spare_key(spare++, width));
  return keys;
}

void read_rows(xml::Reader& reader, Board& board) {
  read_layer(reader, "ground", board, terrain_legend(board.terrain_kinds, reader.faults()),
             [&](Hex hex, int kind) { board.set_terrain(hex, static_cast<TerrainId>(kind)); });
  read_layer(reader, "heights", board, height_legend(),
             [&](Hex hex, int height) { board.set_height(hex, height); });
}

void move_rows(xml::Source& board, int down) {
  for (xml::Source& layer : board.parts)
    for (xml::Source& part : layer.parts)
      if (const auto row = text::number<int>(part.key)) part.key = std::to_string(*row + down);
}

void write_rows(xml::Writer& writer, const Board& board, const std::vector<std::string>& keys) {
  const std::string none(keys.empty() ? 1 : keys.front().size(), outside);
  write_layer(writer, "ground", board.grid(), [&](Hex hex) -> std::string_view {
    const auto kind = static_cast<std::size_t>(board.terrain(hex));
    return kind < keys.size() ? keys[kind] : none;
  });
  if (!is_level(board))
    write_layer(writer, "heights", board.grid(),
                [&](Hex hex) { return height_keys.substr(board.height(hex), 1); });
}

}  // namespace setpiece::formats
