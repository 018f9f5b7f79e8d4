// Names, counters and flags in the window, and which counter is under a pixel.
#pragma once

#include <optional>
#include <vector>

#include "paint/labels.hpp"
#include "ui/map/atlas.hpp"
#include "ui/map/camera.hpp"
#include "ui/map/layer.hpp"
#include "ui/map_view.hpp"

namespace setpiece::ui::map {

/// What the parts of the view need to draw one frame.
struct Frame {
  sf::RenderTarget& target;
  const Camera& camera;
  const Scenario& scenario;
  const Scene& scene;
  const Overlay& overlay;
  paint::LayerSet hidden;
  bool patterns = false;
};

class Pieces {
 public:
  /// Names, stacks, flags and counters on the move.
  void draw(const Frame& frame);
  /// What floats above everything else: the path's note and the fanned stack.
  void draw_floating(const Frame& frame);
  /// The scenario has changed.
  void forget_labels() { scale_ = 0; }

  [[nodiscard]] Handle counter_at(Point pixel) const;
  [[nodiscard]] std::optional<Box> pixels_of(Handle unit) const;
  [[nodiscard]] const std::optional<Box>& tray() const { return tray_; }
  [[nodiscard]] bool over_fan(Point pixel) const { return tray_ && tray_->contains(pixel); }

 private:
  struct Shown {
    Handle handle;
    Box pixels;
  };

  void draw_labels(const Frame& frame);
  void draw_counter(const Frame& frame, const SceneCounter& counter, Box pixels);
  void draw_fan(const Frame& frame);

  Atlas atlas_;
  Layer<Box> tray_layer_;
  std::optional<Box> tray_;
  std::vector<Shown> shown_;  ///< Bottom to top. The tray is among them, with no handle.

  // The labels, and what they were placed round.
  std::vector<paint::PlacedLabel> labels_;
  std::vector<paint::Seat> seats_;
  std::vector<SceneMarker> markers_;
  double scale_ = 0;
};

}  // namespace setpiece::ui::map
