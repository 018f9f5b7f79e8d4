// A PNG of any size, painted and compressed in bands on several threads.
#pragma once

#include <filesystem>
#include <functional>

#include "paint/pen.hpp"

namespace setpiece::paint {

/// Must cover the box that it is given with opaque paint. It is called from several threads at once.
using BlockPainter = std::function<void(Pen&, Box)>;

/// Writes a box of whole pixels, atomically. Only a few bands are in memory at a time, and the bytes do not
/// depend on the number of threads.
void stream_png(Box pixels, const BlockPainter& paint, unsigned threads, const std::filesystem::path& file);

}  // namespace setpiece::paint
