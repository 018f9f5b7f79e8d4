#include "exchange/geography/frame.hpp"

#include <fmt/core.h>

#include <numbers>

#include "formats/board_xml.hpp"
#include "generate/generate.hpp"

namespace setpiece::geography {
namespace {

constexpr double root3 = std::numbers::sqrt3;
constexpr double radians_a_degree = std::numbers::pi / 180;
/// Long rivers and roads are never cut to fewer hexes than this.
constexpr double least_trimmed_side = 40;

/// On the WGS 84 ellipsoid.
Point metres_a_degree(double latitude) {
  constexpr double equator = 6378137;
  constexpr double eccentricity_squared = 0.00669437999014;
  const double angle = std::clamp(latitude, -89.9, 89.9) * radians_a_degree;
  const double w = 1 - eccentricity_squared * std::sin(angle) * std::sin(angle);
  const double across = equator / std::sqrt(w);
  return Point{across * std::cos(angle), across * (1 - eccentricity_squared) / w} * radians_a_degree;
}

Point degrees_of(Position position, bool wraps) {
  const Point degrees{position.longitude / Position::to_a_degree, position.latitude / Position::to_a_degree};
  return wraps && degrees.x < 0 ? degrees + Point{360, 0} : degrees;
}

Box degrees_round(std::span<const Position> positions, bool wraps) {
  Box box{degrees_of(positions.front(), wraps), degrees_of(positions.front(), wraps)};
  for (const Position position : positions) {
    const Point degrees = degrees_of(position, wraps);
    box = joined(box, {degrees, degrees});
  }
  return box;
}

double metres_across(Box box) {
  const Point metres = metres_a_degree(box.centre().y);
  return std::hypot(box.width() * metres.x, box.height() * metres.y);
}

/// An export holds the whole of every way that touches the area asked for, however long it is.
std::optional<Box> core_of(const Geodata& data, bool wraps, Box whole) {
  // Among a few figures, a large wood was drawn so on purpose.
  constexpr std::size_t many = 50;
  constexpr std::size_t least_left = 2;
  struct Sized {
    double metres;
    Box box;
  };
  std::vector<Sized> all;
  all.reserve(data.figures.size());
  for (const Figure& figure : data.figures) {
    const Box box = degrees_round(data.outline(figure), wraps);
    const bool may_cut =
        figure.form == Form::Line || (figure.form == Form::Area && data.figures.size() >= many);
    all.push_back({may_cut ? metres_across(box) : 0, box});
  }
  std::ranges::stable_sort(all, {}, &Sized::metres);
  const std::size_t most_cut = std::max<std::size_t>(3, all.size() / 5);
  Box rest = all.front().box;
  for (std::size_t at = 1; at < all.size(); ++at) {
    const bool few = at >= least_left && all.size() - at <= most_cut;
    if (few && all[at].metres > metres_across(rest) && metres_across(whole) > 3 * metres_across(rest))
      return rest;
    rest = joined(rest, all[at].box);
  }
  return std::nullopt;
}

int whole_above(double value) {
  return static_cast<int>(std::ceil(std::clamp(value, 1.0, 1e9)));
}

}  // namespace

Box box_round(std::span<const Point> points) {
  Box box{points.front(), points.front()};
  for (const Point point : points) box = joined(box, {point, point});
  return box;
}

Extent::Extent(const Geodata& data) {
  if (!data.figures.empty()) {
    wraps = degrees_round(data.positions, false).width() > 180 &&
            degrees_round(data.positions, true).width() < 180;
    whole = degrees_round(data.outline(data.figures.front()), wraps);
    for (const Figure& figure : data.figures)
      whole = joined(whole, degrees_round(data.outline(figure), wraps));
  }
  // Some programs give data that crosses the antimeridian a bbox that goes round the world.
  given = data.bbox && (!wraps || data.bbox->width() <= 180);
  if (given && data.bbox) {
    whole = *data.bbox;
    wraps = wraps || whole.max.x > 180;
    if (wraps && whole.min.x < 0) whole = {whole.min + Point{360, 0}, whole.max + Point{360, 0}};
  } else {
    core = core_of(data, wraps, whole);
  }
}

Frame::Frame(const Extent& extent, int metres_a_hex, Orientation orientation)
    : wraps_(extent.wraps), held_(extent.whole), grid_{.orientation = orientation} {
  if (metres_a_hex < 1 || metres_a_hex > formats::max_metres_a_hex)
    throw BadInput(
        {}, fmt::format("a hex is 1 to {} metres across, not {}", formats::max_metres_a_hex, metres_a_hex));
  if (extent.core) {
    const Point metres = metres_a_degree(extent.core->centre().y);
    const auto margin = [&](double side, double to_a_degree) {
      return std::max(side / 10, (least_trimmed_side * metres_a_hex / to_a_degree - side) / 2);
    };
    const Box room = grown(*extent.core,
                           {margin(extent.core->width(), metres.x), margin(extent.core->height(), metres.y)});
    const Box cut{{std::max(room.min.x, held_.min.x), std::max(room.min.y, held_.min.y)},
                  {std::min(room.max.x, held_.max.x), std::min(room.max.y, held_.max.y)}};
    trimmed_ = metres_across(held_) > 2 * metres_across(cut);
    if (trimmed_) held_ = cut;
  }
  scale_ = metres_a_degree(held_.centre().y) * (root3 / metres_a_hex);

  // The fewest hexes whose ragged edges leave none of it out.
  const bool flat = orientation == Orientation::Flat;
  const Point size{held_.width() * scale_.x, held_.height() * scale_.y};
  const int least = extent.given && size.x > 0 && size.y > 0 ? 2 : generate::least_battle_side;
  const int lines = std::max(least, whole_above(((flat ? size.x : size.y) + 0.5) / 1.5));
  const int along = std::max(least, whole_above((flat ? size.y : size.x) / root3 + 0.5));
  grid_.columns = flat ? lines : along;
  grid_.rows = flat ? along : lines;
  if (std::max(lines, along) <= max_board_side) middle_ = grid_.bounds(grid_.all()).centre();
}

double Frame::distortion() const {
  const double middle = metres_a_degree(held_.centre().y).x;
  return std::max(std::abs(metres_a_degree(held_.min.y).x / middle - 1),
                  std::abs(metres_a_degree(held_.max.y).x / middle - 1));
}

Point Frame::to_board(Point degrees) const {
  const Point offset = degrees - held_.centre();
  return middle_ + Point{offset.x * scale_.x, -offset.y * scale_.y};
}

Point Frame::to_board(Position position) const {
  return to_board(degrees_of(position, wraps_));
}

std::vector<Point> Frame::to_board(std::span<const Position> positions) const {
  std::vector<Point> points;
  points.reserve(positions.size());
  for (const Position position : positions) points.push_back(to_board(position));
  return points;
}

Box Frame::to_board(Box degrees) const {
  return {to_board(Point{degrees.min.x, degrees.max.y}), to_board(Point{degrees.max.x, degrees.min.y})};
}

}  // namespace setpiece::geography
