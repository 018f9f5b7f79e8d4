// Regions, the path, arrows and bursts in the window.
#pragma once

#include <deque>
#include <tuple>
#include <utility>

#include "ui/map/pieces.hpp"

namespace setpiece::ui::map {

class Markings {
 public:
  /// What lies on the ground: washes, missions, regions, the target and the path.
  void draw_below(const Frame& frame);
  /// What flies over the counters: arrows, the burst and the sketch.
  void draw_above(const Frame& frame);

 private:
  std::deque<Layer<std::tuple<std::vector<Hex>, Overlay::Tone, bool>>> regions_;
  Layer<std::pair<std::vector<paint::Wash>, bool>> washes_;
  Layer<std::vector<paint::Mission>> missions_;
  Layer<std::vector<paint::Directive>> directives_;
  Layer<std::vector<paint::Directive>> directive_names_;
  Layer<Hex> target_;
  Layer<std::vector<Hex>> path_;
  Layer<std::vector<Arrow>> arrows_;
  Layer<std::pair<Hex, double>> burst_;
  Layer<paint::Sketch> sketch_;
};

}  // namespace setpiece::ui::map
