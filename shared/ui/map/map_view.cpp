#include "ui/map_view.hpp"

#include "ui/map/markings.hpp"
#include "ui/map/sprites.hpp"
#include "ui/map/tile_cache.hpp"

namespace setpiece::ui {
namespace {

/// Window pixels as coordinates, with nothing drawn outside the viewport.
sf::View view_of(Box viewport, sf::Vector2u window) {
  const auto rect = [&](double across, double down) {
    return sf::FloatRect(sf::Rect<double>(viewport.min.x / across, viewport.min.y / down,
                                          viewport.width() / across, viewport.height() / down));
  };
  sf::View view(rect(1, 1));
  view.setViewport(rect(std::max(window.x, 1U), std::max(window.y, 1U)));
  return view;
}

}  // namespace

struct MapView::Parts {
  explicit Parts(std::shared_ptr<const Scenario> battle)
      : scenario(std::move(battle)),
        camera(scenario->board.grid().bounds(scenario->play_area())),
        tiles(scenario) {}

  void limit_camera() {
    const Grid& grid = scenario->board.grid();
    camera.set_limits(grid.bounds(roaming ? grid.all() : scenario->play_area()));
  }

  std::shared_ptr<const Scenario> scenario;
  map::Camera camera;
  map::TileCache tiles;
  map::Markings markings;
  map::Pieces pieces;
  map::Sprites sprites;
  paint::LayerSet hidden;
  bool patterns = false;
  bool roaming = false;
};

MapView::MapView(std::shared_ptr<const Scenario> scenario)
    : parts_(std::make_unique<Parts>(std::move(scenario))) {}

MapView::~MapView() = default;

void MapView::set_scenario(std::shared_ptr<const Scenario> scenario) {
  if (scenario == parts_->scenario) return;
  if (scenario->board.grid() != parts_->scenario->board.grid()) parts_->markings = {};
  parts_->scenario = std::move(scenario);
  parts_->limit_camera();
  if (parts_->tiles.set_scenario(parts_->scenario)) parts_->sprites.forget_overviews();
  parts_->pieces.forget_labels();
}

void MapView::set_drafting(const paint::Drafting& drafting) {
  if (std::exchange(parts_->hidden, drafting.hidden) != drafting.hidden) parts_->pieces.forget_labels();
  parts_->tiles.set_drafting(drafting);
}

void MapView::roam_whole_board() {
  parts_->roaming = true;
  parts_->limit_camera();
}

void MapView::set_viewport(Box pixels) {
  parts_->camera.set_viewport(pixels);
}

void MapView::pan(Point pixels) {
  parts_->camera.pan(pixels);
}

void MapView::zoom(double factor, Point about_pixel) {
  parts_->camera.zoom(factor, about_pixel);
}

void MapView::centre_on(Point place) {
  parts_->camera.centre_on(place);
}

void MapView::frame(Box area) {
  parts_->camera.frame(area);
}

Box MapView::visible() const {
  return paint::scaled(parts_->camera.seen(), 1 / hex_radius());
}

double MapView::hex_radius() const {
  return parts_->camera.scale();
}

Point MapView::to_pixel(Point place) const {
  return parts_->camera.to_pixel(place);
}

Point MapView::to_board(Point pixel) const {
  return parts_->camera.to_board(pixel);
}

Handle MapView::counter_at(Point pixel) const {
  return parts_->camera.viewport().contains(pixel) ? parts_->pieces.counter_at(pixel) : Handle::None;
}

std::optional<Box> MapView::counter_pixels(Handle unit) const {
  return parts_->pieces.pixels_of(unit);
}

void MapView::set_patterns(bool on) {
  parts_->patterns = on;
}

bool MapView::over_fan(Point pixel) const {
  return parts_->pieces.over_fan(pixel);
}

std::optional<Box> MapView::fan_pixels() const {
  return parts_->pieces.tray();
}

bool MapView::draw(sf::RenderTarget& target, const Scene& scene, const Overlay& overlay) {
  const sf::View before = target.getView();
  // Panels are drawn with plain OpenGL, behind SFML's back.
  target.resetGLStates();
  target.setView(view_of(parts_->camera.viewport(), target.getSize()));
  parts_->sprites.age();
  parts_->tiles.set_markers(scene.markers);

  const map::Frame current{target,  parts_->camera, *parts_->scenario, scene,
                           overlay, parts_->hidden, parts_->patterns};
  const bool unfinished = parts_->tiles.draw(target, parts_->camera);
  parts_->markings.draw_below(current);
  parts_->pieces.draw(current);
  parts_->markings.draw_above(current);
  parts_->pieces.draw_floating(current);

  target.setView(before);
  target.resetGLStates();
  return unfinished;
}

void MapView::skip_frame() {
  parts_->sprites.age();
}

Sprite MapView::counter_sprite(const CounterFace& face, int pixels, Side side) {
  return parts_->sprites.counter(face, pixels, side);
}

Sprite MapView::overview(Point fit_pixels) {
  return parts_->sprites.overview(*parts_->scenario, fit_pixels);
}

}  // namespace setpiece::ui
