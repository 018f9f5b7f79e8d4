#include "editor/map/pictures.hpp"

#include <fmt/core.h>

#include "editor/map/icons.hpp"
#include "paint/image.hpp"
#include "paint/markers.hpp"
#include "ui/theme.hpp"

namespace setpiece::editor::map {
namespace {

using namespace paint;

constexpr Grid sample_grid{7, 7};
constexpr Hex sample_middle{3, 3};

std::string key_of(std::string_view family, auto variety, Colour colour = {}) {
  return fmt::format("{} {} {} {} {}", family, static_cast<int>(variety), colour.red, colour.green,
                     colour.blue);
}

}  // namespace

ui::Sprite Pictures::serve(const std::string& key, double side, const std::function<void(Pen&)>& draw) {
  auto found = textures_.find({key, side});
  if (found == textures_.end()) {
    ui::Texture texture(Image::of({{}, {side, side}}, draw).pixels(), ui::Texture::Use::FullSize);
    found = textures_.emplace(std::pair(key, side), std::move(texture)).first;
  }
  return found->second.sprite();
}

ui::Sprite Pictures::icon(ToolId tool, double side) {
  return serve(key_of("tool", tool), side, [&](Pen& pen) {
    pen.place({}, side / icon_units);
    paint_icon(pen, tool, ui::palette::text);
  });
}

ui::Sprite Pictures::icon(Switch state, double side) {
  return serve(key_of("switch", state), side, [&](Pen& pen) {
    pen.place({}, side / icon_units);
    paint_icon(pen, state, state == Switch::Locked ? ui::palette::even : ui::palette::text);
  });
}

ui::Sprite Pictures::swatch(const MarkerKind& kind, Colour holder, double side) {
  const MarkerLook look = kind.look;
  const bool dug = look == MarkerLook::Trench || look == MarkerLook::JumpOff;
  const int level = std::ranges::count(kind.fields, "level", &Field::id) > 0 || !dug ? 1 : 0;
  return serve(key_of(level > 0 ? "marker" : "works", look, holder), side, [&](Pen& pen) {
    Scenario sample{.board = Board(sample_grid)};
    sample.sides[Side::First].colour = holder;
    std::vector<SceneMarker> markers{{look, sample_middle, Side::First, level}};
    if (look == MarkerLook::Trench && level > 0) {
      for (const Direction way : {Direction{1}, Direction{4}})
        markers.push_back({look, sample_grid.neighbour(sample_middle, way), Side::First, 1});
    }
    const Patch patch{box_round(sample_grid.centre(sample_middle), {2.1, 2.1}), side / 2.1};
    pen.place(patch.area.min * -patch.scale, patch.scale);
    pen.box(patch.area).fill(rgb(0xe9e5c4));
    paint_markers(pen, patch, sample, markers);
  });
}

void Pictures::prune() {
  if (textures_.size() > 128) textures_.clear();
}

}  // namespace setpiece::editor::map
