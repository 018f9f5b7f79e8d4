// Writing a scenario as a TMX file.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <future>

#include "exchange/tiled/battle.hpp"
#include "exchange/tiled/kinds.hpp"
#include "exchange/tiled/layer_data.hpp"
#include "exchange/tiled/lines.hpp"
#include "exchange/tiled/tile_sheet.hpp"
#include "exchange/tiled/tiled.hpp"
#include "formats/names.hpp"
#include "formats/values.hpp"
#include "xml/plain_file.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::tiled {
namespace {

void add_properties(xml::Element& owner, const Properties& properties) {
  if (properties.empty()) return;
  xml::Element& list = owner.add("properties");
  for (const auto& [name, value] : properties) {
    xml::Element& each = list.add("property").set("name", name);
    const auto number = text::number<int>(value);
    if (number && std::to_string(*number) == value && !name.ends_with("label") && name != "counter")
      each.set("type", "int");
    if (name == "colour") {
      each.set("type", "color").set("value", fmt::format("#ff{}", value.substr(1)));
    } else if (value.find('\n') != std::string::npos) {
      each.text = value;
    } else {
      each.set("value", value);
    }
  }
}

constexpr int longest_number = 12;

int whole_pixel(double value) {
  return static_cast<int>(std::floor(value + 0.5));
}

/// Writes a number and one more character, and gives their end.
char* put(char* out, int number, char after) {
  if (number >= 0 && number < 100) {
    *out = static_cast<char>('0' + number / 10);
    out += number < 10 ? 0 : 1;
    *out++ = static_cast<char>('0' + number % 10);
  } else {
    out = std::to_chars(out, out + longest_number, number).ptr;
  }
  *out = after;
  return out + 1;
}

/// A line as Tiled writes it.
struct Drawing {
  Point start;
  std::string points;
};

Drawing drawing_of(const Line& line, const Layout& layout) {
  Drawing drawing{layout.to_pixels(line.front())};
  std::string room(line.size() * 2 * longest_number, ' ');
  char* out = room.data();
  for (const Point point : line) {
    const Point offset = layout.to_pixels(point) - drawing.start;
    out = put(put(out, whole_pixel(offset.x), ','), whole_pixel(offset.y), ' ');
  }
  drawing.points.assign(room.data(), out - 1);
  return drawing;
}

/// For each kind of feature.
using Drawings = std::vector<std::vector<Drawing>>;

Drawings feature_drawings(const Board& board, const Layout& layout) {
  const std::vector<std::vector<Line>> lines = feature_lines(board);
  Drawings drawings(lines.size());
  for (std::size_t kind = 0; kind < lines.size(); ++kind) {
    drawings[kind].reserve(lines[kind].size());
    for (const Line& line : lines[kind]) drawings[kind].push_back(drawing_of(line, layout));
  }
  return drawings;
}

class MapWriter {
 public:
  MapWriter(const Scenario& scenario, const TileSheet& sheet)
      : scenario_(scenario),
        board_(scenario.board),
        grid_(board_.grid()),
        sheet_(sheet),
        geometry_(export_geometry(grid_)),
        layout_(geometry_),
        battle_(pack_battle(scenario)) {}

  xml::Element run(const std::string& image) {
    std::future<Drawings> lines = std::async([this] { return feature_drawings(board_, layout_); });
    heading();
    tileset(image);
    cells("Ground", {}, [&](Hex hex) { return sheet_.terrain(board_.terrain(hex)); });
    if (needs_heights())
      cells("Heights", role(heights_role), [&](Hex hex) { return sheet_.height(board_.height(hex)); });
    features(lines.get());
    areas();
    markers();
    units();
    objectives();
    labels();
    xml::Element& anchor = layer("objectgroup", "First hex").set("visible", 0).set("locked", 1);
    object(anchor, "", anchor_type, {}, pixel({0, 0})).add("point");
    map_.set("nextlayerid", layers_ + 1).set("nextobjectid", objects_ + 1);
    return std::move(map_);
  }

 private:
  static Properties role(std::string_view name) { return {{std::string(own_property), std::string(name)}}; }
  [[nodiscard]] Point pixel(Hex hex) const { return layout_.to_pixels(grid_.centre(hex)); }
  [[nodiscard]] Point tile_size() const { return {1.0 * geometry_.tile_width, 1.0 * geometry_.tile_height}; }

  /// An empty layer is handy to paint on, but would double the file of a large level board.
  [[nodiscard]] bool needs_heights() const {
    constexpr std::size_t large = 40000;
    for (int row = 0; row < grid_.rows; ++row)
      for (int column = 0; column < grid_.columns; ++column)
        if (board_.height({column, row}) != 0) return true;
    return grid_.size() <= large;
  }

  void heading() {
    map_.set("version", "1.8").set("orientation", "hexagonal").set("renderorder", "right-down");
    map_.set("width", grid_.columns).set("height", grid_.rows);
    map_.set("tilewidth", geometry_.tile_width).set("tileheight", geometry_.tile_height).set("infinite", 0);
    map_.set("hexsidelength", geometry_.side);
    map_.set("staggeraxis", grid_.orientation == Orientation::Flat ? "x" : "y");
    // Tiled counts from 0, so a board's even columns are its odd ones.
    map_.set("staggerindex", grid_.stagger == Stagger::Even ? "odd" : "even");
    add_properties(map_, {{"title", scenario_.title},
                          {"rules", scenario_.rules},
                          {"metres-a-hex", std::to_string(board_.metres_a_hex)},
                          {std::string(own_property), battle_.rest}});
  }

  void tileset(const std::string& image) {
    xml::Element& set = map_.add("tileset").set("firstgid", 1).set("name", "Setpiece");
    set.set("tilewidth", geometry_.tile_width).set("tileheight", geometry_.tile_height);
    set.set("tilecount", 1LL * sheet_.columns() * sheet_.rows()).set("columns", sheet_.columns());
    set.add("image")
        .set("source", image)
        .set("width", 1LL * sheet_.columns() * geometry_.tile_width)
        .set("height", 1LL * sheet_.rows() * geometry_.tile_height);
    const auto tile = [&](Gid gid, std::string_view type, const Properties& properties) {
      add_properties(set.add("tile").set("id", static_cast<long long>(gid) - 1).set("type", type),
                     properties);
    };
    for (std::size_t at = 0; at < board_.terrain_kinds.size(); ++at) {
      const TerrainKind& kind = board_.terrain_kinds[at];
      tile(sheet_.terrain(static_cast<TerrainId>(at)), kind.id.empty() ? "unnamed" : kind.id, describe(kind));
    }
    for (int level = 1; level <= max_height; ++level)
      tile(sheet_.height(level), "height", {{"height", std::to_string(level)}});
  }

  xml::Element& layer(std::string_view element, std::string_view name, const Properties& properties = {}) {
    xml::Element& added = map_.add(element).set("id", ++layers_).set("name", name);
    add_properties(added, properties);
    return added;
  }

  template <class GidAt>
  void cells(std::string_view name, const Properties& properties, const GidAt& gid_at) {
    xml::Element& added =
        layer("layer", name, properties).set("width", grid_.columns).set("height", grid_.rows);
    std::string& csv = added.add("data").set("encoding", "csv").text;
    csv.reserve(3 * grid_.size());
    csv += '\n';
    std::vector<Gid> gids(grid_.columns);
    std::string line(longest_number * gids.size(), ' ');
    for (int row = 0; row < grid_.rows; ++row) {
      for (int column = 0; column < grid_.columns; ++column) gids[column] = gid_at({column, row});
      char* out = line.data();
      for (const Gid gid : gids) out = put(out, static_cast<int>(gid), ',');
      csv.append(line.data(), row + 1 < grid_.rows ? out : out - 1).push_back('\n');
    }
  }

  xml::Element& object(xml::Element& group, std::string_view name, std::string_view type,
                       const Properties& properties, Point at, Point size = {}) {
    constexpr std::size_t usual_attributes = 3;
    xml::Element& added = group.add("object");
    added.attributes.reserve(usual_attributes);
    added.set("id", ++objects_);
    if (!name.empty()) added.set("name", name);
    if (!type.empty()) added.set("type", type);
    added.set("x", whole_pixel(at.x)).set("y", whole_pixel(at.y));
    if (size != Point{}) added.set("width", whole_pixel(size.x)).set("height", whole_pixel(size.y));
    add_properties(added, properties);
    return added;
  }

  void draw(xml::Element& group, std::string_view name, std::string_view type, std::string_view shape,
            Drawing drawing) {
    object(group, name, type, {}, drawing.start)
        .add(shape)
        .attributes.push_back({"points", std::move(drawing.points)});
  }

  /// A layer for each kind. Its lines have no type, so one that is moved to another layer changes kind.
  void features(Drawings lines) {
    for (std::size_t at = 0; at < lines.size(); ++at) {
      const FeatureKind& kind = board_.feature_kinds[at];
      xml::Element& group = layer("objectgroup", kind.name, describe(kind));
      group.set("color", formats::colour_text(kind.colour));
      group.children.reserve(lines[at].size() + 1);
      for (Drawing& line : lines[at]) draw(group, "", "", "polyline", std::move(line));
    }
  }

  void areas() {
    xml::Element& group = layer("objectgroup", "Areas", role("areas")).set("visible", 0);
    for (const Area& area : board_.areas)
      for (const Line& loop : outlines(grid_, area.hexes))
        draw(group, area.name, "area", "polygon", drawing_of(loop, layout_));
  }

  /// What is off the map waits in rows below it.
  Point middle_for(Hex hex) {
    if (grid_.contains(hex)) return pixel(hex);
    const int across = std::max(grid_.columns / 2, 1);
    const int place = waiting_++;
    return Point{(place % across + 0.5) * tile_size().x, pixel({0, grid_.rows + 2 + place / across * 2}).y};
  }

  void piece(xml::Element& group, const xml::Element& element, std::string_view name, Properties properties,
             Gid gid, Point middle) {
    properties.merge(piece_properties(element));
    if (gid == Gid::None) {
      const Point size{32, 32};
      object(group, name, element.name, properties, middle - size * 0.5, size);
    } else {
      const Point size = tile_size();
      object(group, name, element.name, properties, middle + Point{-size.x, size.y} * 0.5, size)
          .set("gid", static_cast<long long>(gid));
    }
  }

  void markers() {
    xml::Element& group = layer("objectgroup", "Markers");
    for (std::size_t at = 0; at < scenario_.markers.size(); ++at) {
      const Marker& marker = scenario_.markers[at];
      piece(group, battle_.markers[at], marker.name, {}, sheet_.marker(at), middle_for(marker.hex));
    }
  }

  void units() {
    constexpr int deepest_shown = 3;
    xml::Element& group = layer("objectgroup", "Counters").set("draworder", "index");
    const std::vector<const Counter*> counters = scenario_.unit_counters();
    std::map<Hex, int> stacks;
    for (std::size_t at = 0; at < counters.size(); ++at) {
      const Hex hex = scenario_.units[at].hex;
      const int depth = hex == nowhere ? 0 : std::min(stacks[hex]++, deepest_shown);
      const Counter* counter = counters[at];
      piece(group, battle_.units[at], counter != nullptr ? counter->name : "",
            counter != nullptr ? counter_properties(*counter) : Properties(), sheet_.unit(at),
            middle_for(hex) + Point{3, -3} * depth);
    }
  }

  void objectives() {
    xml::Element& group = layer("objectgroup", "Objectives");
    for (std::size_t at = 0; at < scenario_.objectives.size(); ++at) {
      const Objective& objective = scenario_.objectives[at];
      piece(group, battle_.objectives[at], objective.name, {}, sheet_.flag(objective.holder),
            middle_for(objective.hex));
    }
  }

  void labels() {
    xml::Element& group = layer("objectgroup", "Labels");
    for (const Label& label : board_.labels) {
      const Point size{12.0 * static_cast<double>(label.text.size()) + 16, 24};
      const bool water = label.style == LabelStyle::Water;
      xml::Element& words =
          object(group, label.text, "label", {{"style", std::string(formats::name_of(label.style))}},
                 pixel(label.hex) - size * 0.5, size)
              .add("text");
      words.set("fontfamily", "Noto Sans").set("pixelsize", 16).set("color", water ? "#1f4f7a" : "#2a2418");
      words.set(water ? "italic" : "bold", 1).set("halign", "center").set("valign", "center");
      words.text = label.text;
    }
  }

  const Scenario& scenario_;
  const Board& board_;
  const Grid& grid_;
  const TileSheet& sheet_;
  Geometry geometry_;
  Layout layout_;
  PackedBattle battle_;
  xml::Element map_{.name = "map"};
  int layers_ = 0;
  int objects_ = 0;
  int waiting_ = 0;
};

/// Those on things that become tiles, layers and objects.
std::size_t lost_comments(const Scenario& scenario) {
  std::vector<std::string> comments;
  const auto gather = [&](const auto&... lists) {
    (std::ranges::for_each(lists, [&](const auto& each) { xml::gather_comments(each.source, comments); }),
     ...);
  };
  const Board& board = scenario.board;
  xml::gather_comments(board.source, comments);
  gather(board.terrain_kinds, board.feature_kinds, board.areas, board.labels, scenario.units,
         scenario.markers, scenario.objectives);
  return comments.size();
}

}  // namespace

std::filesystem::path tileset_image(const std::filesystem::path& file) {
  return file.parent_path() / (file.stem().string() + "-tiles.png");
}

void save(const Scenario& scenario, const RuleSet& rules, const std::filesystem::path& file,
          Faults& left_out) {
  const TileSheet sheet(scenario, rules);
  const std::filesystem::path image = tileset_image(file);
  refuse_link(image);
  std::future<std::string> painting = std::async([&sheet] { return sheet.png(); });
  const std::string bytes = xml::to_string(MapWriter(scenario, sheet).run(image.filename().string()));
  check_file_size(bytes.size(), file.string());
  const std::string png = painting.get();
  write_together(std::array<FileBytes, 2>{{{image, png}, {file, bytes}}});

  Remarks remarks;
  const Origin origin{file.string()};
  if (scenario.tracing) remarks.left_out("scan", "that was being traced", origin, scenario.tracing->file);
  if (const std::size_t comments = lost_comments(scenario); comments > 0)
    remarks.add("left out", "XML comment", "on the board and its pieces", origin, {}, comments);
  remarks.tell(left_out);
}

}  // namespace setpiece::tiled
