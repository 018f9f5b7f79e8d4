#include "ui/map/pieces.hpp"

#include "paint/markers.hpp"
#include "paint/signs.hpp"
#include "ui/map/fan.hpp"

namespace setpiece::ui::map {

using namespace paint;

namespace {

std::span<const SceneCounter> counters_shown(const Frame& frame) {
  return std::span(frame.scene.counters)
      .first(frame.hidden.has(MapLayer::Counters) ? 0 : frame.scene.counters.size());
}

std::span<const SceneMarker> markers_shown(const Frame& frame) {
  return std::span(frame.scene.markers)
      .first(frame.hidden.has(MapLayer::Markers) ? 0 : frame.scene.markers.size());
}

}  // namespace

void Pieces::draw(const Frame& frame) {
  const Grid& grid = frame.scenario.board.grid();
  const Camera& camera = frame.camera;
  const double scale = camera.scale();
  shown_.clear();
  if (!frame.hidden.has(MapLayer::Labels)) draw_labels(frame);

  std::vector<Handle> lifted;
  lifted.reserve(frame.overlay.sliding.size());
  for (const Overlay::Sliding& sliding : frame.overlay.sliding) lifted.push_back(sliding.unit);
  for (const Seat& seat :
       stack_counters(grid, counters_shown(frame), scale, frame.overlay.selected, lifted)) {
    draw_counter(frame, frame.scene.counters[seat.counter], moved(seat.box, camera.offset()));
  }
  for (const SceneMarker& marker : markers_shown(frame)) {
    const std::optional<Token> token = token_for(frame.scenario, marker, scale);
    if (!token) continue;
    const Box box = token_box(grid, marker, scale);
    if (overlap(box, camera.seen())) atlas_.put(frame.target, *token, box.min + camera.offset());
  }
  for (const Overlay::Sliding& sliding : frame.overlay.sliding) {
    if (const SceneCounter* counter = frame.scene.find(sliding.unit)) {
      draw_counter(frame, *counter, moved(counter_box(*counter, sliding.place, scale), camera.offset()));
    }
  }
  atlas_.flush(frame.target);
}

void Pieces::draw_floating(const Frame& frame) {
  const Overlay& overlay = frame.overlay;
  if (!overlay.path.empty() && !overlay.path_note.empty()) {
    const Point end = frame.camera.to_pixel(frame.scenario.board.grid().centre(overlay.path.back()));
    const Point size = tag_size(overlay.path_note);
    const Point corner = end - Point{size.x / 2, size.y + frame.camera.scale() * 0.45 + 4};
    const Box viewport = frame.camera.viewport();
    const Point inside{std::max(viewport.min.x, std::min(corner.x, viewport.max.x - size.x)),
                       std::max(viewport.min.y, corner.y)};
    if (viewport.contains(end)) atlas_.put(frame.target, Tag{overlay.path_note}, rounded(inside));
    atlas_.flush(frame.target);
  }
  draw_fan(frame);
}

Handle Pieces::counter_at(Point pixel) const {
  const auto found = std::find_if(shown_.rbegin(), shown_.rend(),
                                  [&](const Shown& shown) { return shown.pixels.contains(pixel); });
  return found == shown_.rend() ? Handle::None : found->handle;
}

std::optional<Box> Pieces::pixels_of(Handle unit) const {
  const auto found = std::ranges::find(shown_.rbegin(), shown_.rend(), unit, &Shown::handle);
  return found == shown_.rend() ? std::nullopt : std::optional(found->pixels);
}

void Pieces::draw_labels(const Frame& frame) {
  const double scale = frame.camera.scale();
  std::vector<Seat> seats = stack_counters(frame.scenario.board.grid(), counters_shown(frame), scale);
  if (scale != scale_ || seats != seats_ || frame.scene.markers != markers_) {
    scale_ = scale;
    seats_ = std::move(seats);
    markers_ = frame.scene.markers;
    labels_ = place_labels(frame.scenario, markers_shown(frame), seats_, scale);
  }
  const Box seen = grown(frame.camera.seen(), 8);
  for (const PlacedLabel& label : labels_) {
    if (overlap(label.box, seen))
      atlas_.put(frame.target, label.caption, label.box.min + frame.camera.offset());
  }
}

void Pieces::draw_counter(const Frame& frame, const SceneCounter& counter, Box pixels) {
  if (!overlap(grown(pixels, pixels.width() * 2 / 3), frame.camera.viewport())) return;
  const int size = static_cast<int>(pixels.width());
  const auto among = [&](const std::vector<Handle>& handles) {
    return std::ranges::count(handles, counter.handle) > 0;
  };
  const bool selected = among(frame.overlay.selected);
  // The ring goes under, or it would hide the badges.
  if (selected || among(frame.overlay.offered)) atlas_.put(frame.target, Ring{size, selected}, pixels.min);
  Piece piece = piece_for(counter, frame.scenario.board.grid().orientation, size);
  piece.framed = frame.patterns;
  atlas_.put(frame.target, piece, pixels.min);
  shown_.push_back({counter.handle, pixels});
}

void Pieces::draw_fan(const Frame& frame) {
  tray_.reset();
  const Grid& grid = frame.scenario.board.grid();
  if (!grid.contains(frame.overlay.fanned)) return;
  std::vector<const SceneCounter*> stack;
  for (const SceneCounter& counter : counters_shown(frame)) {
    if (counter.hex == frame.overlay.fanned) stack.push_back(&counter);
  }
  const Camera& camera = frame.camera;
  const Box pile = moved(counter_box(grid.centre(frame.overlay.fanned), camera.scale()), camera.offset());
  if (stack.empty() || !overlap(pile, camera.viewport())) return;

  const Fan fan = spread(static_cast<int>(stack.size()), pile, camera.viewport());
  tray_ = fan.tray;
  const Box tray = moved(fan.tray, camera.offset() * -1);
  tray_layer_.showing(tray).draw(frame.target, camera, grown(tray, tray_margin),
                                 [&](Pen& pen) { paint_tray(pen, tray); });
  shown_.push_back({Handle::None, fan.tray});
  for (std::size_t i = 0; i < stack.size(); ++i) {
    SceneCounter counter = *stack[i];
    counter.facing.reset();
    counter.shape.reset();
    draw_counter(frame, counter, fan.seats[i]);
  }
  atlas_.flush(frame.target);
}

}  // namespace setpiece::ui::map
