// Cairo's SVG, made fit to hand on.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "paint/medium.hpp"

namespace setpiece::paint {

/// The same drawing with shorter numbers, its size in pixels, and a title. Cairo writes letters as outlines,
/// which need no font; so each line of `transcript` is laid over them as unseen text, to be found and copied.
std::string finished_svg(std::string_view from_cairo, Point size, std::string_view title,
                         std::span<const Lettering> transcript);

}  // namespace setpiece::paint
