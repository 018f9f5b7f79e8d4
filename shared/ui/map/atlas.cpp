#include "ui/map/atlas.hpp"

#include "paint/image.hpp"
#include "paint/markers.hpp"
#include "paint/signs.hpp"

namespace setpiece::ui::map {
namespace {

using namespace paint;

constexpr unsigned side = 2048;

Box square(int size) {
  return {{}, Point{1, 1} * size};
}

struct Extent {
  Box operator()(const Piece& piece) const { return grown(square(piece.size), piece.margin()); }
  Box operator()(const Caption& caption) const { return grown({{}, caption.size()}, caption.margin()); }
  Box operator()(const Ring& ring) const { return grown(square(ring.size), ring_margin(ring.size)); }
  Box operator()(const Token& token) const { return grown(square(token.size), 2); }
  Box operator()(const Tag& tag) const { return {{}, tag_size(tag.text)}; }
};

struct Painter {
  Pen& pen;
  void operator()(const Piece& piece) const { paint_piece(pen, piece, {}); }
  void operator()(const Caption& caption) const { paint_caption(pen, caption, {}); }
  void operator()(const Ring& ring) const { paint_ring(pen, square(ring.size), ring.bold); }
  void operator()(const Token& token) const { paint_token(pen, token, {}); }
  void operator()(const Tag& tag) const { paint_tag(pen, tag.text, {}); }
};

}  // namespace

Atlas::Atlas() {
  texture_.create(side, side);
}

void Atlas::put(sf::RenderTarget& target, const Stamp& stamp, Point corner) {
  const auto found = slots_.find(stamp);
  const Slot slot = found != slots_.end() ? found->second : add(target, stamp);
  queued_.add(moved(slot.extent, corner), {slot.texel, slot.texel + size_of(slot.extent)});
}

void Atlas::flush(sf::RenderTarget& target) {
  queued_.draw(target, texture_);
  queued_.clear();
}

Atlas::Slot Atlas::add(sf::RenderTarget& target, const Stamp& stamp) {
  const Box wanted = std::visit(Extent{}, stamp);
  const Box extent = common(wanted, moved(square(side), wanted.min));
  if (cursor_.x + extent.width() > side) {
    cursor_ = {0, cursor_.y + shelf_height_};
    shelf_height_ = 0;
  }
  if (cursor_.y + extent.height() > side) {
    flush(target);
    slots_.clear();
    cursor_ = {};
    shelf_height_ = 0;
  }
  const Pixels pixels = Image::of(extent, [&](Pen& pen) { std::visit(Painter{pen}, stamp); }).pixels();
  texture_.update(pixels.rgba.data(), pixels.width, pixels.height, static_cast<unsigned>(cursor_.x),
                  static_cast<unsigned>(cursor_.y));
  const Slot slot{extent, cursor_};
  slots_.emplace(stamp, slot);
  cursor_.x += extent.width();
  shelf_height_ = std::max(shelf_height_, extent.height());
  return slot;
}

}  // namespace setpiece::ui::map
