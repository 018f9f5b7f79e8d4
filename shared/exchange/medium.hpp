// Which kind of file a name stands for.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "xml/text.hpp"

namespace setpiece {

enum class Medium : std::uint8_t { Xml, Tiled, Spreadsheet, GeoJson };

struct Ending {
  std::string_view extension;
  Medium medium;
};

inline constexpr std::array<Ending, 8> endings{{{".xml", Medium::Xml},
                                                {".tmx", Medium::Tiled},
                                                {".csv", Medium::Spreadsheet},
                                                {".tsv", Medium::Spreadsheet},
                                                {".txt", Medium::Spreadsheet},
                                                {".geojson", Medium::GeoJson},
                                                {".geojsonl", Medium::GeoJson},
                                                {".json", Medium::GeoJson}}};

/// By its extension, in any letter case.
inline std::optional<Medium> medium_of(const std::filesystem::path& file) {
  for (const Ending& ending : endings)
    if (text::same_word(ending.extension, file.extension().string())) return ending.medium;
  return std::nullopt;
}

}  // namespace setpiece
