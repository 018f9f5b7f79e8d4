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

inline constexpr std::array<Ending, 9> endings{{{".xml", Medium::Xml},
                                                {".tmx", Medium::Tiled},
                                                {".tmj", Medium::Tiled},
                                                {".csv", Medium::Spreadsheet},
                                                {".tsv", Medium::Spreadsheet},
                                                {".txt", Medium::Spreadsheet},
                                                {".geojson", Medium::GeoJson},
                                                {".geojsonl", Medium::GeoJson},
                                                {".json", Medium::GeoJson}}};

/// Why a map in Tiled's other format is refused, whatever its extension.
inline constexpr const char* tiled_json_advice =
    "this is a Tiled map in JSON, which is not read; in Tiled choose File > Save As, and save it as TMX";

/// By its extension, in any letter case.
inline std::optional<Medium> medium_of(const std::filesystem::path& file) {
  for (const Ending& ending : endings)
    if (text::same_word(ending.extension, file.extension().string())) return ending.medium;
  return std::nullopt;
}

}  // namespace setpiece
