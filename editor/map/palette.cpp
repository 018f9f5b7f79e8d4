#include <fmt/core.h>

#include <cmath>

#include "editor/forms/board_edits.hpp"
#include "editor/map/panels.hpp"
#include "editor/tools/kinds.hpp"
#include "ui/panes.hpp"

namespace setpiece::editor::map {

using namespace ui;

namespace {

Point swatch_size() {
  return {px(27), px(26)};
}

/// Entries with a swatch and a name, in columns.
class Entries {
 public:
  explicit Entries(int columns) : columns_(columns), width_(std::floor(room().x / columns)) {}

  bool add(std::string_view id, std::string_view name, const Sprite& swatch, bool chosen,
           std::string_view note = {}) {
    const double height = swatch.size.y + px(6);
    const double indent = swatch.size.x + px(9);
    // A name takes two lines if it needs them, and a whole row if those are too few.
    const bool wide = measure(name, Font::Small, width_ - indent).y > 2.5 * line_height(Font::Small);
    if (count_ % columns_ != 0 && !wide) ImGui::SameLine();
    count_ = wide ? 0 : count_ + 1;
    const double width = wide ? width_ * columns_ : width_;
    const Touch area = tile(id, {width, height}, chosen);
    draw::image(swatch, box_at(area.box.min + Point{px(3), px(3)}, swatch.size), px(4));
    const double tall = measure(name, Font::Small, width - indent).y;
    const bool fits = tall < 2.5 * line_height(Font::Small);
    if (fits) {
      draw::text(area.box.min + Point{indent, std::round((height - tall) / 2)}, name, Font::Small,
                 palette::text, width - indent);
    } else {
      draw::label({area.box.min + Point{indent, 0}, area.box.max}, name, Font::Small, palette::text);
    }
    if (!note.empty() || !fits) tip(fmt::format("{}\n{}", name, note));
    return area.clicked;
  }

 private:
  Spacing close_{{0, 0}};
  int columns_;
  double width_;
  int count_ = 0;
};

/// Returns whether a new kind is wanted.
bool heading(std::string_view words, std::string_view id) {
  gap(10);
  const double right = cursor().x + room().x;
  caption(words);
  ImGui::SameLine();
  constexpr std::string_view label = "New kind…";
  move_to({right - measure(label, Font::Small).x, cursor().y});
  const bool clicked = link(id, label);
  tip("Make one with its own colour, pattern and costs.");
  return clicked;
}

/// Adds it, and turns to its form.
template <class Kind>
void add_kind(Desk& desk, std::vector<Kind> Board::*list, const Kind& model, Spot::Kind form) {
  desk.workspace.jump = {.kind = form, .index = (desk.bench().board().*list).size()};
  desk.workspace.document.edit("Add a kind", [&](Scenario& scenario) {
    forms::add_variant(scenario.board.*list, model, desk.bench().schema());
  });
}

std::string_view origin_note(std::size_t at, std::size_t own) {
  return at < own ? "" : "One of the rules' standard kinds. It joins the board when you first use it.";
}

void show_terrain(Desk& desk) {
  const std::size_t own = desk.bench().board().terrain_kinds.size();
  if (heading("Terrain", "new-terrain"))
    add_kind(desk, &Board::terrain_kinds, forms::fresh_terrain(), Spot::Kind::Terrain);
  const std::vector<TerrainKind> kinds = terrain_on_offer(desk.bench());
  if (kinds.empty()) return;
  const bool in_hand = paints_hexes(desk.toolbox.chosen()) && desk.settings().medium == Medium::Terrain;
  const std::string chosen = chosen_terrain(desk.bench()).id;
  Entries entries(2);
  for (std::size_t at = 0; at < kinds.size(); ++at) {
    const TerrainKind& kind = kinds[at];
    if (!entries.add("terrain:" + kind.id, kind.name,
                     desk.swatches.terrain(kind.colour, kind.pattern, swatch_size()),
                     in_hand && kind.id == chosen, origin_note(at, own)))
      continue;
    desk.settings().terrain = kind.id;
    desk.settings().medium = Medium::Terrain;
    if (!paints_hexes(desk.toolbox.chosen())) desk.toolbox.choose(ToolId::Brush);
  }
}

void show_features(Desk& desk) {
  const std::size_t own = desk.bench().board().feature_kinds.size();
  if (heading("Rivers, walls and roads", "new-feature")) {
    if (own < max_feature_kinds) {
      add_kind(desk, &Board::feature_kinds, forms::fresh_feature(), Spot::Kind::Feature);
    } else {
      desk.workspace.notice = fmt::format("A board holds {} kinds of feature.", max_feature_kinds);
    }
  }
  const std::vector<FeatureKind> kinds = features_on_offer(desk.bench());
  if (kinds.empty()) return;
  const ToolId tool = desk.toolbox.chosen();
  const bool in_hand =
      tool == ToolId::Feature || (tool == ToolId::Eraser && desk.settings().medium == Medium::Features);
  const std::string chosen = chosen_feature(desk.bench()).id;
  Entries entries(2);
  for (std::size_t at = 0; at < kinds.size(); ++at) {
    const FeatureKind& kind = kinds[at];
    if (!entries.add("feature:" + kind.id, kind.name,
                     desk.swatches.feature(kind.colour, kind.style, swatch_size()),
                     in_hand && kind.id == chosen, origin_note(at, own)))
      continue;
    desk.settings().feature = kind.id;
    desk.settings().medium = Medium::Features;
    if (tool != ToolId::Eraser) desk.toolbox.choose(ToolId::Feature);
  }
}

}  // namespace

void show_palette(Desk& desk) {
  show_terrain(desk);
  show_features(desk);
}

void show_marker_kinds(Desk& desk) {
  const std::vector<MarkerKind>& kinds = desk.bench().schema().marker_kinds;
  if (kinds.empty()) return ui::text("These rules have no markers.", Font::Small, palette::muted);
  const Colour colour = desk.bench().scenario().sides[desk.settings().side].colour;
  const MarkerKind& chosen = chosen_marker(desk.bench());
  Entries entries(1);
  for (const MarkerKind& kind : kinds)
    if (entries.add("marker:" + kind.id, kind.name, desk.pictures.swatch(kind, colour, px(44)),
                    &kind == &chosen))
      desk.settings().marker = kind.id;
}

}  // namespace setpiece::editor::map
