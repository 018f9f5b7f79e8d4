// A battle as a PNG, SVG or PDF file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "engine/scene.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::paint {

enum class PictureFormat : std::uint8_t { Png, Svg, Pdf };

/// By the file's extension, in any letter case.
std::optional<PictureFormat> picture_format(const std::filesystem::path& file);

/// The whole play area, with hexes `hex_size` pixels from corner to corner; a PDF is one page, at 96 of them
/// to the inch. Writes atomically. Throws BadInput if the picture would be too large or cannot be written.
void write_picture(const Scenario& scenario, const Scene& scene, double hex_size, PictureFormat format,
                   const std::filesystem::path& file);

}  // namespace setpiece::paint
