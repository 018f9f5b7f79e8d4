// A guided game's cards, in a column beside the map so that they hide nothing.
#pragma once

#include <optional>

#include "client/battle/desk.hpp"
#include "client/play/lesson.hpp"

namespace setpiece::client {

class GuidePane {
 public:
  GuidePane(Desk& desk, Guide guide) : desk_(&desk), lesson_(std::move(guide), desk.tabletop, desk.hand) {}

  /// Looks at the game again. Returns whether play should wait for the card to be read.
  bool keep_up();
  /// Takes the left of the box, and returns the rest for the map.
  Box draw(Box box);
  /// Call it after all else on the screen has been drawn.
  void point();
  /// The player wants no more of it.
  [[nodiscard]] bool left() const { return left_; }

 private:
  struct Sight {
    Box board;
    Point centre;
    double radius = 0;
    bool gliding = false;
  };

  [[nodiscard]] const GuideCard* on_show() const;
  /// Returns how far down it reaches.
  double draw_card(Box box);
  void draw_words(const GuideCard& card);
  void draw_button(Box box);
  void draw_earlier(Box box);
  void show_on_map(const Pointing& pointing);
  void watch_the_map();

  Desk* desk_;
  Lesson lesson_;
  Box board_;
  const GuideCard* due_ = nullptr;
  const GuideCard* reread_ = nullptr;  ///< An earlier card, in place of the one that is due.
  const GuideCard* pointed_ = nullptr;
  double pointed_since_ = 0;
  double words_height_ = 0;  ///< As of the last frame.
  std::optional<Sight> sight_;
  std::optional<std::string_view> stirring_;  ///< What the player is doing to the map,
  double stirred_at_ = 0;                     ///< and when it last moved.
  bool astray_ = false;                       ///< A card has had the player move the map.
  bool left_ = false;
};

}  // namespace setpiece::client
