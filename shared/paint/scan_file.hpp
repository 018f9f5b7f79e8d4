// Reads a scanned map.
#pragma once

#include <filesystem>
#include <memory>

#include "paint/scan.hpp"

namespace setpiece::paint {

/// PNG or JPEG, whatever its name. Throws BadInput if it is missing, damaged or too large to unpack.
std::shared_ptr<const Scan> read_scan(const std::filesystem::path& file);

}  // namespace setpiece::paint
