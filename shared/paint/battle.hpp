// A whole scene on any Cairo surface.
#pragma once

#include <vector>

#include "engine/scene.hpp"
#include "paint/labels.hpp"
#include "paint/pen.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::paint {

/// A scene laid out once, of which any part can then be painted, on any thread: a block of an image, or a
/// page of a PDF. For a map without counters, give it a scene that has none. On a vector surface a "pixel"
/// is only a unit; the art is at its best from a `scale` of 38, so scale the pen down to the paper.
class BattlePainter {
 public:
  /// The scenario and the scene must outlive it. Names that would not lie wholly in `frame`, the whole
  /// picture in pixels, are left out.
  BattlePainter(const Scenario& scenario, const Scene& scene, double scale, Box frame);

  /// Covers a box of whole pixels of the board, in which the pen draws, and draws little that lies outside
  /// it. Neighbouring boxes join up, names and counters included.
  void paint(Pen& pen, Box pixels) const;

  /// The two halves of paint(): the ground with its markers, then names, counters, flags and arrows.
  void paint_below(Pen pen, Box pixels) const;
  void paint_above(Pen pen, Box pixels) const;

 private:
  const Scenario& scenario_;
  const Scene& scene_;
  double scale_;
  std::vector<Seat> seats_;
  std::vector<PlacedLabel> labels_;
};

/// Covers a box of whole pixels of the board at `scale`, in which the pen draws, with the map data's credit.
void paint_battle(Pen pen, const Scenario& scenario, const Scene& scene, double scale, Box pixels);

}  // namespace setpiece::paint
