#include "exchange/tiled/tilesets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "exchange/tiled/attributes.hpp"
#include "exchange/tiled/skeleton.hpp"
#include "formats/values.hpp"
#include "xml/plain_file.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::tiled {
namespace {

namespace fs = std::filesystem;

/// For all tilesets and templates together. As elements they take twenty times as much.
constexpr std::uintmax_t max_named_bytes = std::uintmax_t{16} << 20U;

fs::path named(const fs::path& folder, std::string_view source) {
  std::string name(source);
  std::ranges::replace(name, '\\', '/');
  return folder / name;
}

ImageFile image_of(const xml::Element& owner, const fs::path& folder) {
  const xml::Element* image = child(owner, "image");
  if (image == nullptr || word(*image, "source").empty()) return {};
  const std::string_view key = word(*image, "trans");
  return {named(folder, word(*image, "source")),
          formats::parse_colour(fmt::format("{}{}", key.starts_with('#') ? "" : "#", key))};
}

Point anchor_of(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") return {0, 1};
  Point anchor{0.5, 0.5};
  if (alignment.ends_with("left")) anchor.x = 0;
  if (alignment.ends_with("right")) anchor.x = 1;
  if (alignment.starts_with("top")) anchor.y = 0;
  if (alignment.starts_with("bottom")) anchor.y = 1;
  return anchor;
}

Tileset read_tileset(const xml::Element& element, const fs::path& folder) {
  Tileset tileset{std::string(word(element, "name")),
                  pixels(element, "tilewidth"),
                  pixels(element, "tileheight"),
                  pixels(element, "margin"),
                  pixels(element, "spacing"),
                  image_of(element, folder),
                  anchor_of(word(element, "objectalignment"))};
  for (const xml::Element& tile : element.children) {
    if (tile.name != "tile") continue;
    tileset.tiles[static_cast<std::uint32_t>(whole(tile, "id", 0, gid_bits))] = {
        type_of(tile),     properties_of(tile), tile.origin,           image_of(tile, folder),
        pixels(tile, "x"), pixels(tile, "y"),   pixels(tile, "width"), pixels(tile, "height")};
  }
  return tileset;
}

}  // namespace

std::optional<xml::Element> Library::load(const fs::path& file, std::string_view root,
                                          std::string_view extension, const Origin& origin) {
  const std::string name = file.filename().string();
  const auto fail = [&](std::string_view what, std::string_view example) {
    remarks_.add("did without", root, what, origin, example);
    return std::nullopt;
  };
  const std::string ending = text::lower(file.extension().string());
  if (!is_plain_file(file)) return fail("that cannot be found", text::quote(name));
  if (ending != extension && ending != ".xml")
    return fail(fmt::format("not saved as {}", extension), text::quote(name));
  std::error_code error;
  bytes_read_ += std::min<std::uintmax_t>(fs::file_size(file, error), max_file_bytes);
  if (bytes_read_ > max_named_bytes)
    return fail(fmt::format("beyond the limit of {} MB", max_named_bytes >> 20U), text::quote(name));
  try {
    const std::string bytes = read_file(file);
    const Skeleton skeleton(bytes, file.string());
    if (skeleton.root().name == root) return skeleton.root();
    return fail("that cannot be read", fmt::format("{} is something else", text::quote(name)));
  } catch (const BadInput& failure) {
    // The cause could quote a file that has nothing to do with the map.
    const int line = failure.faults().front().origin.line;
    return fail("that cannot be read", fmt::format("{} is damaged at line {}", text::quote(name), line));
  }
}

void Library::check_images(const Tileset& tileset, const Origin& origin) {
  const auto check = [&](const fs::path& file) {
    if (!file.empty() && !is_plain_file(file))
      remarks_.add("did without", "tileset image", "that cannot be found", origin,
                   text::quote(file.filename().string()));
  };
  check(tileset.image.file);
  for (const auto& [id, tile] : tileset.tiles) check(tile.image.file);
}

std::shared_ptr<const Tileset> Library::tileset(const xml::Element& element) {
  const std::string_view source = word(element, "source");
  if (source.empty()) {
    auto inside = std::make_shared<const Tileset>(read_tileset(element, folder_));
    check_images(*inside, element.origin);
    return inside;
  }
  const fs::path file = named(folder_, source);
  std::shared_ptr<const Tileset>& known = tilesets_[file.lexically_normal()];
  if (known) return known;
  Tileset tileset{.name = file.stem().string()};
  try {
    if (const auto root = load(file, "tileset", ".tsx", element.origin))
      tileset = read_tileset(*root, file.parent_path());
  } catch (const BadInput& failure) {
    remarks_.add("did without", "tileset", "that cannot be read", element.origin,
                 failure.faults().front().text());
  }
  check_images(tileset, element.origin);
  return known = std::make_shared<const Tileset>(std::move(tileset));
}

const xml::Element* Library::pattern(const xml::Element& object) {
  const std::string_view source = word(object, "template");
  if (source.empty()) return nullptr;
  const fs::path file = named(folder_, source);
  const auto [known, fresh] = patterns_.try_emplace(file.lexically_normal());
  std::optional<xml::Element>& root = known->second;
  if (fresh) root = load(file, "template", ".tx", object.origin);
  return root ? child(*root, "object") : nullptr;
}

TileRef Tmx::find(Gid gid) const {
  const auto number = static_cast<std::uint32_t>(gid);
  auto found = tilesets.upper_bound(number);
  if (found == tilesets.begin()) return {nullptr, number};
  const auto& [first, tileset] = *--found;
  const auto entry = tileset->tiles.find(number - first);
  return {tileset.get(), number - first, entry != tileset->tiles.end() ? &entry->second : nullptr};
}

}  // namespace setpiece::tiled
