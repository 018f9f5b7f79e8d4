#include "editor/app/exchange/tiled_dialog.hpp"

#include <algorithm>
#include <utility>

#include "editor/app/dialog_fields.hpp"
#include "editor/forms/controls.hpp"
#include "formats/words.hpp"
#include "ui/strip.hpp"

namespace setpiece::editor {

using namespace ui;

TiledDialog::TiledDialog(const Catalogue& catalogue, const RuleSet& usual, tiled::Map map, Faults warnings,
                         std::function<void(Document)> take)
    : PreviewDialog("Import a Tiled map", "Import"),
      catalogue_(&catalogue),
      rules_(find_rules(catalogue, map.rules().value_or(""))),
      map_(std::move(map)),
      warnings_(std::move(warnings)),
      take_(std::move(take)) {
  if (rules_ == nullptr) rules_ = &usual;
  list_tiles();
}

Action TiledDialog::taking(Scenario made) const {
  return [take = take_, rules = rules_, made = std::move(made)] { take(Document(*rules, made)); };
}

// The same tiles keep their terrains under other rules, where those have them too.
void TiledDialog::list_tiles() {
  tiles_ = map_.tiles(choices_.layer, rules_->schema);
  choices_.terrains.resize(tiles_.size());
  const std::vector<std::string_view> standard = text::ids(rules_->schema.terrain_kinds);
  for (std::string& terrain : choices_.terrains)
    if (!text::find(standard, terrain)) terrain.clear();
  pictures_.clear();
  preview();
}

void TiledDialog::preview() {
  remake(*rules_, [map = map_, rules = rules_, choices = choices_, before = warnings_](Faults& warnings) {
    warnings = before;
    return map.scenario(*rules, choices, warnings);
  });
}

void TiledDialog::show_form() {
  const bool other_rules = choose_rules(*catalogue_, rules_);
  if (choose_layer() || other_rules) list_tiles();
  gap(8);
  caption(fmt::format("{}, and the terrain of each", counted(tiles_.size(), "tile")));
  const Region region("tiles", box_at(cursor(), room() - Point{0, px(2)}));
  forms::visible_rows(tiles_.size(), [this](std::size_t at) { show_tile(at); });
}

bool TiledDialog::choose_layer() {
  std::vector<forms::Option> options;
  for (std::string& name : map_.layers())
    options.push_back(
        {name.empty() ? "No name" : std::move(name), fmt::format("layer {}", options.size() + 1)});
  if (options.size() < 2) return false;
  gap(8);
  caption("The layer that is the ground");
  const auto chosen = forms::choice_field("layer", options[choices_.layer], options, room().x);
  if (!chosen || *chosen == choices_.layer) return false;
  choices_ = {.layer = *chosen};
  return true;
}

void TiledDialog::show_tile(std::size_t at) {
  const tiled::Tile& tile = tiles_[at];
  const double field_width = px(170);
  Strip strip{reserve({room().x - field_width - px(22), forms::control_height()})};
  tip(fmt::format("{} ({}): {}", tile.name, tile.id, counted(tile.hexes, "hex")));
  const Box square = strip.left(strip.free.height());
  if (tile.rgba.empty()) {
    draw::fill(inset(square, px(2)), tile.colour, px(4));
  } else {
    if (!pictures_.contains(at)) pictures_.try_emplace(at, paint::Pixels{tile.width, tile.height, tile.rgba});
    draw::image(pictures_.at(at).cropped({1, 1}), square, 0);
  }
  strip.left(px(8));
  const std::string count = std::to_string(tile.hexes);
  draw::label(strip.right(measure(count, Font::Tiny).x + px(6)), count, Font::Tiny, palette::muted,
              draw::Align::Right);
  // A long name keeps its last word, which is most often the tile's number.
  const std::size_t last = tile.name.rfind(' ');
  if (last != std::string::npos && measure(tile.name, Font::Small).x > strip.free.width()) {
    const std::string end = tile.name.substr(last);
    draw::label(strip.right(measure(end, Font::Small).x + px(6)), end, Font::Small, palette::text);
    draw::label(strip.free, tile.name.substr(0, last), Font::Small, palette::text);
  } else {
    draw::label(strip.free, tile.name, Font::Small, palette::text);
  }

  const std::vector<TerrainKind>& kinds = rules_->schema.terrain_kinds;
  std::vector<forms::Option> options{{tile.named ? tile.name : "A kind of its own", {}, tile.colour}};
  for (const TerrainKind& kind : kinds) options.push_back({kind.name, {}, kind.colour});
  const auto mapped = std::ranges::find(kinds, choices_.terrains[at], &TerrainKind::id);
  const std::size_t shown = mapped == kinds.end() ? 0 : static_cast<std::size_t>(mapped - kinds.begin()) + 1;
  ImGui::SameLine();
  if (const auto chosen =
          forms::choice_field(fmt::format("tile:{}", at), options[shown], options, field_width)) {
    choices_.terrains[at] = *chosen == 0 ? "" : kinds[*chosen - 1].id;
    preview();
  }
}

}  // namespace setpiece::editor
