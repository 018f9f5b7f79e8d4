#include "exchange/tiled/tmx.hpp"

#include <fmt/core.h>

#include "board/board.hpp"
#include "exchange/medium.hpp"
#include "exchange/tiled/attributes.hpp"
#include "exchange/tiled/layer_data.hpp"
#include "exchange/tiled/objects.hpp"
#include "exchange/tiled/tilesets.hpp"
#include "formats/document.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::tiled {
namespace {

/// Whether the attribute has the second of its two values.
bool is_other(const xml::Element& map, std::string_view attribute, std::string_view usual,
              std::string_view other) {
  const std::string_view value = word(map, attribute);
  if (value.empty() || value == usual || value == other) return value == other;
  throw BadInput(map.origin, fmt::format("<map> has {}={}; expected {} or {}", attribute, text::quote(value),
                                         usual, other));
}

Geometry read_geometry(const xml::Element& map) {
  if (map.name != "map")
    throw BadInput(map.origin,
                   fmt::format("this is not a Tiled map: its root element is <{}>, not <map>", map.name));
  if (word(map, "orientation") != "hexagonal")
    throw BadInput(map.origin, fmt::format("the map's orientation is {}; only hexagonal maps can be imported",
                                           text::quote(word(map, "orientation"))));
  // Tiled counts from 0, so its odd columns are a board's even ones.
  return {is_other(map, "staggeraxis", "y", "x") ? Orientation::Flat : Orientation::Pointy,
          is_other(map, "staggerindex", "odd", "even") ? Stagger::Odd : Stagger::Even,
          static_cast<int>(whole(map, "tilewidth", 1, max_pixels)),
          static_cast<int>(whole(map, "tileheight", 1, max_pixels)), pixels(map, "hexsidelength")};
}

std::optional<HexRect> read_size(const xml::Element& map) {
  if (whole(map, "infinite", 0, 1, 0) == 1) return std::nullopt;
  const long long columns = whole(map, "width", 1, INT32_MAX);
  const long long rows = whole(map, "height", 1, INT32_MAX);
  if (columns > max_board_side || rows > max_board_side)
    throw BadInput(map.origin, fmt::format("the map is {0} by {1} hexes; the limit is {2} by {2}", columns,
                                           rows, max_board_side));
  return HexRect{{0, 0}, {static_cast<int>(columns) - 1, static_cast<int>(rows) - 1}};
}

std::size_t weight(const xml::Element& element) {
  std::size_t bytes = sizeof(element) + element.text.size();
  for (const xml::Attribute& each : element.attributes) bytes += sizeof(each) + 4 * each.value.size();
  for (const xml::Element& each : element.children) bytes += weight(each);
  return bytes;
}

Origin battle_origin(const xml::Element& root) {
  Origin origin = root.origin;
  if (const xml::Element* list = child(root, "properties"))
    for (const xml::Element& each : list->children)
      if (word(each, "name") == own_property) origin = each.origin;
  return origin;
}

/// Looks only at the opening tag of a stored battle, since a later version's may be read no further.
void refuse_newer_battle(const xml::Element& root) {
  const Properties properties = properties_of(root);
  const std::string_view stored = property(properties, own_property);
  const std::string_view from_tag = stored.substr(std::min(stored.find("<scenario"), stored.size()));
  const std::size_t length = markup_length(from_tag);
  if (length == std::string_view::npos) return;
  xml::Element tag;
  try {
    const bool closed = from_tag[length - 2] == '/';
    tag = xml::parse(std::string(from_tag.substr(0, length)).append(closed ? "" : "</scenario>"), {});
  } catch (const BadInput&) {
    return;  // The damage is reported when the battle is read.
  }
  tag.origin = battle_origin(root);
  formats::refuse_newer(tag, {"scenario", "a Tiled map", formats::scenario_format.version});
}

class LayerReader {
 public:
  LayerReader(const Skeleton& skeleton, Library& library, Tmx& map)
      : skeleton_(skeleton), library_(library), map_(map) {}

  void read(const xml::Element& group, Point offset) {
    for (const xml::Element& each : group.children) {
      const auto moved = [&] { return offset + Point{real(each, "offsetx"), real(each, "offsety")}; };
      if (each.name == "group") read(each, moved());
      if (each.name == "layer") tiles(each, moved());
      if (each.name == "objectgroup") objects(each, moved());
      if (each.name == "imagelayer") map_.image_layers.emplace_back(word(each, "name"), each.origin);
    }
  }

 private:
  void tiles(const xml::Element& element, Point offset) {
    TileLayer layer{std::string(word(element, "name")), element.origin, offset};
    if (layer.name.empty()) layer.name = fmt::format("Layer {}", map_.layers.size() + 1);
    read_cells(element, skeleton_, map_, layer, cells_left_);
    const bool heights =
        property(properties_of(element), own_property) == heights_role ||
        (map_.properties.contains(own_property) && text::same_word(layer.name, heights_role));
    if (heights && !map_.heights) {
      map_.heights = std::move(layer);
    } else {
      map_.layers.push_back(std::move(layer));
    }
  }

  void objects(const xml::Element& element, Point offset) {
    ObjectLayer layer{std::string(word(element, "name")), properties_of(element), element.origin};
    layer.objects.reserve(element.children.size());
    for (const xml::Element& each : element.children) {
      if (each.name != "object") continue;
      const xml::Element* pattern = library_.pattern(each);
      copied_ += pattern != nullptr ? weight(*pattern) : 0;
      if (copied_ > max_file_bytes)
        throw BadInput(each.origin,
                       fmt::format("the objects' templates unpack to more than the limit of {} MB",
                                   max_file_bytes >> 20U));
      layer.objects.push_back(read_object(each, pattern, offset, map_));
    }
    map_.object_layers.push_back(std::move(layer));
  }

  const Skeleton& skeleton_;
  Library& library_;
  Tmx& map_;
  std::size_t cells_left_ = max_file_bytes / sizeof(Gid);
  std::size_t copied_ = 0;
};

}  // namespace

Tmx read_tmx(std::string_view bytes, const std::filesystem::path& file, Faults& warnings) {
  if (text::trim(bytes).starts_with('{')) throw BadInput({file.string()}, tiled_json_advice);
  const Skeleton skeleton(bytes, file.string());
  const xml::Element& root = skeleton.root();
  refuse_newer_battle(root);
  Tmx map{root.origin, read_geometry(root), read_size(root), properties_of(root), battle_origin(root)};

  Remarks remarks;
  Library library(formats::home_folder(file), remarks);
  for (const xml::Element& each : root.children)
    if (each.name == "tileset")
      map.tilesets[static_cast<std::uint32_t>(whole(each, "firstgid", 1, gid_bits))] = library.tileset(each);
  LayerReader(skeleton, library, map).read(root, {});
  if (map.layers.empty()) throw BadInput(root.origin, "the map has no tile layer to make the ground from");
  remarks.tell(warnings);
  return map;
}

}  // namespace setpiece::tiled
