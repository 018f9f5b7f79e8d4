// The board in a window: what the game and the editor both look through.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/scene.hpp"
#include "paint/drafting.hpp"
#include "paint/plans.hpp"
#include "paint/sketch.hpp"
#include "scenario/scenario.hpp"

namespace sf {
class RenderTarget;
}

namespace setpiece::ui {

/// What the player's hand adds to a scene. The scene's own target and arrows are drawn too.
struct Overlay {
  enum class Tone : std::uint8_t { Reach, Target, Choice, Warning, Guide, Pointer };
  struct Region {
    std::vector<Hex> hexes;
    Tone tone = Tone::Reach;
  };
  /// A counter on its way, drawn at `place` (board units) instead of in its hex.
  struct Sliding {
    Handle unit = Handle::None;
    Point place;
  };
  /// A shell burst or a clash; `age` runs from 0 to 1.
  struct Burst {
    Hex hex;
    double age = 0;
  };

  std::vector<Region> regions;  ///< Tinted, with one outline round each.
  std::vector<Hex> path;
  std::string path_note;         ///< A tag at the path's end: its cost.
  std::vector<Handle> selected;  ///< Ringed boldly, and brought to the top of their stacks.
  std::vector<Handle> offered;   ///< Ringed lightly: they can be clicked.
  Hex fanned = nowhere;          ///< This stack is spread out so that each counter shows whole.
  std::vector<Sliding> sliding;
  std::optional<Burst> burst;
  paint::Sketch sketch;             ///< Over the counters.
  std::vector<paint::Wash> washes;  ///< Under everything else.
  std::vector<paint::Mission> missions;
  /// In place of the scene's arrows that are orders, which are not drawn.
  std::vector<paint::Directive> directives;
};

/// A picture for ImGui::Image: an OpenGL texture and the part of it to show. It lasts for the frame.
struct Sprite {
  unsigned texture = 0;
  Box uv{{0, 0}, {1, 1}};
  Point size;  ///< In pixels.
};

/// Points called pixels are the window's; all others are in board units (see Point).
/// It needs an OpenGL context, so make it after the window.
class MapView {
 public:
  explicit MapView(std::shared_ptr<const Scenario> scenario);
  MapView(const MapView&) = delete;
  MapView& operator=(const MapView&) = delete;
  ~MapView();

  /// Shows an edited scenario through the same camera. Only the ground near a difference is painted again,
  /// and the old ground shows until it has been. The same pointer costs nothing.
  void set_scenario(std::shared_ptr<const Scenario> scenario);
  /// Hidden layers, height numbers and a scan to trace. The same value costs nothing.
  void set_drafting(const paint::Drafting& drafting);
  /// From now on the camera keeps to the whole board, and not to the scenario's window.
  void roam_whole_board();

  /// Whether bold frames and patterns repeat what colour says of counters, lit hexes and washes.
  void set_patterns(bool on);

  /// The part of the window that the map fills. Changing it keeps the centre.
  void set_viewport(Box pixels);
  /// Drags the board by so many pixels. The centre of the view cannot leave the play area, nor can the camera
  /// zoom out far beyond the whole of it.
  void pan(Point pixels);
  void zoom(double factor, Point about_pixel);
  void centre_on(Point place);
  /// Shows all of `area`, no closer than is comfortable for play.
  void frame(Box area);

  [[nodiscard]] Box visible() const;
  [[nodiscard]] double hex_radius() const;  ///< In pixels.
  [[nodiscard]] Point to_pixel(Point place) const;
  [[nodiscard]] Point to_board(Point pixel) const;
  /// The counter drawn on top at this pixel in the last frame, fanned stacks included.
  [[nodiscard]] Handle counter_at(Point pixel) const;
  /// Where a counter lay in the last frame, or its seat if its stack was fanned; nothing if it did not show.
  [[nodiscard]] std::optional<Box> counter_pixels(Handle unit) const;
  /// Whether the pixel is on the last frame's fanned stack, gaps included, so that it can be kept open.
  [[nodiscard]] bool over_fan(Point pixel) const;
  /// Where the last frame's fanned stack lay, if it had one.
  [[nodiscard]] std::optional<Box> fan_pixels() const;

  /// Draws the viewport. Returns true while some of it is still being painted, and wants another frame.
  bool draw(sf::RenderTarget& target, const Scene& scene, const Overlay& overlay);
  /// In place of draw(), in a frame that shows only sprites, so that those no longer shown are freed.
  void skip_frame();

  /// A counter this many pixels square, for panels and tooltips.
  Sprite counter_sprite(const CounterFace& face, int pixels, Side side = Side::First);
  /// The ground of Grid::bounds(play area), small enough to fit these pixels, for a minimap.
  Sprite overview(Point fit_pixels);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace setpiece::ui
