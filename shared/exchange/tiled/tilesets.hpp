// Tilesets, and the other files that a map names.
#pragma once

#include "exchange/tiled/remarks.hpp"
#include "exchange/tiled/tmx.hpp"

namespace setpiece::tiled {

/// Reads each file once. One that is missing or damaged is a remark, since the map makes sense without it.
class Library {
 public:
  Library(std::filesystem::path folder, Remarks& remarks) : folder_(std::move(folder)), remarks_(remarks) {}

  /// Of a map's <tileset>, which holds it or names its file. Throws BadInput for a bad one inside the map.
  std::shared_ptr<const Tileset> tileset(const xml::Element& element);
  /// The <object> of the template that an object names; null if it names none, or none that can be read.
  const xml::Element* pattern(const xml::Element& object);

 private:
  std::optional<xml::Element> load(const std::filesystem::path& file, std::string_view root,
                                   std::string_view extension, const Origin& origin);
  void check_images(const Tileset& tileset, const Origin& origin);

  std::filesystem::path folder_;
  Remarks& remarks_;
  std::map<std::filesystem::path, std::shared_ptr<const Tileset>> tilesets_;
  std::map<std::filesystem::path, std::optional<xml::Element>> patterns_;
  std::uintmax_t bytes_read_ = 0;
};

}  // namespace setpiece::tiled
