// Icons, and markers in the map's own art, each painted once. A sprite lasts for the frame.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "editor/tools/bench.hpp"
#include "ui/texture.hpp"

namespace setpiece::editor::map {

enum class Switch : std::uint8_t;

/// Sides are in pixels.
class Pictures {
 public:
  ui::Sprite icon(ToolId tool, double side);
  ui::Sprite icon(Switch state, double side);
  ui::Sprite swatch(const MarkerKind& kind, Colour holder, double side);

  /// Call it before a frame's first sprite: colours that were tried and dropped leave pictures behind.
  void prune();

 private:
  ui::Sprite serve(const std::string& key, double side, const std::function<void(paint::Pen&)>& draw);

  std::map<std::pair<std::string, double>, ui::Texture> textures_;
};

}  // namespace setpiece::editor::map
