// Choosing a battle and how to play it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "client/play/library.hpp"
#include "client/play/seating.hpp"
#include "client/shell.hpp"
#include "ui/texture.hpp"

namespace setpiece::client {

/// What the next game will be, unless the player changes it.
struct Plans {
  std::optional<Battle> battle;
  Seating seating;
  std::optional<std::uint64_t> seed;
  std::optional<Recipe> recipe;  ///< Of the generated battle on offer.

  /// There must be a battle.
  [[nodiscard]] Match start() const;
};

class StartScreen {
 public:
  /// Lists the planned battle, the shipped ones, a generated one and the user's own. The catalogue and the
  /// plans must outlive the screen.
  StartScreen(Shell& shell, const Catalogue& catalogue, Plans& plans);
  void draw();

 private:
  struct Card {
    Volume volume;  ///< The generated battle has no file.
    std::optional<ui::Texture> picture;
    bool in_view = false;

    [[nodiscard]] bool generated() const { return volume.file.empty(); }
  };

  void list(const std::filesystem::path& file);
  void collect_volumes();
  void regenerate(Card& card);
  void paint_one_picture();
  void draw_list(Box box);
  /// Whether the shipped battles need smaller cards to be seen all at once.
  [[nodiscard]] bool compact() const;
  void draw_card(std::size_t at);
  void draw_battle(Box box);
  void draw_unplayable(Box box);
  void draw_recipe();
  void draw_seating(Box box);
  void draw_players();
  void draw_what_ifs();

  Shell* shell_;
  const Catalogue* catalogue_;
  Plans* plans_;
  std::vector<Card> cards_;
  std::size_t first_own_ = 0;  ///< The cards from here on are the user's own scenarios.
  std::size_t chosen_ = 0;
  bool scrolled_to_chosen_ = false;
  std::optional<Library> library_;
  std::string typed_seed_;
  bool recipe_changed_ = false;
  std::optional<SavedGame> unfinished_;
  bool newcomer_ = shell_->shelf.games().empty();
  bool was_covered_ = true;
};

}  // namespace setpiece::client
