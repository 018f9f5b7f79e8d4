#include "exchange/tiled/objects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numbers>

#include "exchange/tiled/attributes.hpp"
#include "xml/text.hpp"

namespace setpiece::tiled {
namespace {

/// Takes the first point off the text if it is two whole numbers, which are read much sooner.
bool take_whole_point(std::string_view& text, std::vector<Point>& points) {
  int x = 0;
  int y = 0;
  const auto [comma, bad_x] = std::from_chars(text.begin(), text.end(), x);
  if (bad_x != std::errc{} || comma == text.end() || *comma != ',') return false;
  const auto [stop, bad_y] = std::from_chars(comma + 1, text.end(), y);
  if (bad_y != std::errc{} || (stop != text.end() && *stop != ' ')) return false;
  points.push_back({1.0 * x, 1.0 * y});
  text = {stop == text.end() ? stop : stop + 1, text.end()};
  return true;
}

std::vector<Point> points_of(const xml::Element& shape) {
  std::vector<Point> points;
  std::string_view rest = word(shape, "points");
  points.reserve(std::ranges::count(rest, ','));
  while (take_whole_point(rest, points)) continue;
  for (const std::string_view pair : text::words(rest)) {
    const std::size_t comma = pair.find(',');
    const auto x = text::number<double>(pair.substr(0, comma));
    const auto y = comma < pair.size() ? text::number<double>(pair.substr(comma + 1)) : std::nullopt;
    if (!x || !y || !std::isfinite(*x) || !std::isfinite(*y))
      throw BadInput(shape.origin, fmt::format("<{}> has the point {}; expected two numbers and a comma",
                                               shape.name, text::quote(pair)));
    points.push_back({*x, *y});
  }
  if (points.empty()) points.emplace_back();
  return points;
}

double gap(Point a, Point b) {
  const Point apart = a - b;
  return std::sqrt(apart.x * apart.x + apart.y * apart.y);
}

Point half_way(const std::vector<Point>& line) {
  double left = 0;
  for (std::size_t at = 1; at < line.size(); ++at) left += gap(line[at - 1], line[at]) / 2;
  for (std::size_t at = 1; at < line.size(); ++at) {
    const double leg = gap(line[at - 1], line[at]);
    if (leg > left) return line[at - 1] + (line[at] - line[at - 1]) * (left / leg);
    left -= leg;
  }
  return line.back();
}

Point centroid(const std::vector<Point>& outline) {
  double twice_area = 0;
  Point sum;
  Point from = outline.back();
  for (const Point to : outline) {
    const double cross = from.x * to.y - to.x * from.y;
    twice_area += cross;
    sum = sum + (from + to) * cross;
    from = to;
  }
  return std::abs(twice_area) < 1 ? half_way(outline) : sum * (1 / (3 * twice_area));
}

std::vector<Point> ellipse(Point size) {
  constexpr int corners = 24;
  std::vector<Point> points(corners);
  for (int at = 0; at < corners; ++at) {
    const double angle = 2 * std::numbers::pi * at / corners;
    points[at] = {size.x * (1 + std::cos(angle)) / 2, size.y * (1 + std::sin(angle)) / 2};
  }
  return points;
}

/// Gives the object its middle and outline, from its own position and before it is turned.
void shape(const xml::Element& element, const Tmx& map, Object& object) {
  Point size{real(element, "width"), real(element, "height")};
  const auto cell = static_cast<std::uint32_t>(whole(element, "gid", 0, UINT32_MAX, 0));
  if (cell != 0) {
    const TileRef tile = map.find(Gid{cell & gid_bits});
    const Point anchor = tile.tileset != nullptr ? tile.tileset->anchor : Tileset().anchor;
    if (size == Point{} && tile.tileset != nullptr)
      size = {1.0 * tile.tileset->tile_width, 1.0 * tile.tileset->tile_height};
    object.middle = {size.x * (0.5 - anchor.x), size.y * (0.5 - anchor.y)};
  } else if (const xml::Element* polygon = child(element, "polygon")) {
    object.points = points_of(*polygon);
    object.middle = centroid(object.points);
    object.outline = Outline::Closed;
    object.drawn = true;
  } else if (const xml::Element* polyline = child(element, "polyline")) {
    object.points = points_of(*polyline);
    object.middle = half_way(object.points);
    object.outline = Outline::Open;
    object.drawn = true;
  } else if (child(element, "point") == nullptr && size != Point{}) {
    object.points = child(element, "ellipse") != nullptr
                        ? ellipse(size)
                        : std::vector<Point>{{0, 0}, {size.x, 0}, size, {0, size.y}};
    object.middle = size * 0.5;
    object.outline = Outline::Closed;
  }
  if (const xml::Element* words = child(element, "text")) object.text = words->text;
}

Object read_whole(const xml::Element& element, Point offset, const Tmx& map) {
  Object object{.name = std::string(word(element, "name")),
                .type = type_of(element),
                .properties = properties_of(element),
                .origin = element.origin};
  shape(element, map, object);
  const Point position = offset + Point{real(element, "x"), real(element, "y")};
  const double angle = real(element, "rotation") * std::numbers::pi / 180;
  object.turned = std::fmod(real(element, "rotation"), 360) != 0;
  const Point turn{std::cos(angle), std::sin(angle)};
  const auto place = [&](Point& p) {
    p = position + Point{p.x * turn.x - p.y * turn.y, p.x * turn.y + p.y * turn.x};
  };
  place(object.middle);
  for (Point& point : object.points) place(point);
  return object;
}

}  // namespace

Object read_object(const xml::Element& element, const xml::Element* pattern, Point offset, const Tmx& map) {
  if (pattern == nullptr) return read_whole(element, offset, map);
  // The first of two like attributes or children counts, so the object's own come first.
  xml::Element merged = element;
  merged.attributes.insert(merged.attributes.end(), pattern->attributes.begin(), pattern->attributes.end());
  merged.children.insert(merged.children.end(), pattern->children.begin(), pattern->children.end());
  Object object = read_whole(merged, offset, map);
  object.properties.merge(properties_of(*pattern));
  return object;
}

}  // namespace setpiece::tiled
