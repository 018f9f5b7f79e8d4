#pragma once

#include <functional>
#include <map>

#include "editor/app/preview_dialog.hpp"
#include "editor/document/document.hpp"
#include "exchange/tiled/tiled.hpp"

namespace setpiece::editor {

/// Asks which layer of a Tiled map is the ground, and which terrain each of its tiles is.
class TiledDialog : public PreviewDialog {
 public:
  /// `warnings` are those of reading the map, and `usual` the rules to offer if it names none.
  TiledDialog(const Catalogue& catalogue, const RuleSet& usual, tiled::Map map, Faults warnings,
              std::function<void(Document)> take);

 private:
  void show_form() override;
  [[nodiscard]] Action taking(Scenario made) const override;
  bool choose_layer();
  void show_tile(std::size_t at);
  void list_tiles();
  void preview();

  const Catalogue* catalogue_;
  const RuleSet* rules_;
  tiled::Map map_;
  Faults warnings_;
  std::function<void(Document)> take_;
  tiled::Choices choices_;
  std::vector<tiled::Tile> tiles_;
  std::map<std::size_t, ui::Texture> pictures_;  ///< Of the tiles that have been in sight.
};

}  // namespace setpiece::editor
