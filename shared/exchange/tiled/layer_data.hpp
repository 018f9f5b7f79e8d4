// A tile layer's cells, in each of Tiled's encodings.
#pragma once

#include "exchange/tiled/skeleton.hpp"
#include "exchange/tiled/tmx.hpp"

namespace setpiece::tiled {

/// Fills `layer` from a <layer>, and takes its cells from `cells_left`. Throws BadInput.
void read_cells(const xml::Element& element, const Skeleton& skeleton, const Tmx& map, TileLayer& layer,
                std::size_t& cells_left);

}  // namespace setpiece::tiled
