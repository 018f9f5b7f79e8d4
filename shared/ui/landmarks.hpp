// Where named parts of the window lie in this frame, so that something drawn later can point at them.
#pragma once

#include <optional>
#include <string_view>

#include "hex/hex.hpp"

namespace setpiece::ui {

/// Keeps as much of the box as ImGui's current window shows. Every touch() is a landmark already.
void landmark(std::string_view name, Box box);
/// The box round all that have this name, alone or before a colon: "unit" finds "unit:3" and "unit:4".
std::optional<Box> find_landmark(std::string_view name);

}  // namespace setpiece::ui
