#include "exchange/geography/draft.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace setpiece::geography {
namespace {

constexpr double max_work = 2e10;

bool is_ring(const Geodata& data, const Figure& figure) {
  const auto outline = data.outline(figure);
  return figure.form == Form::Area ||
         (figure.form == Form::Line && outline.size() > 3 && outline.front() == outline.back());
}

/// From where to where a leg is within the box, as parts of its length. The first is larger if it never is.
std::pair<double, double> within(Point from, Point to, Box box) {
  double enter = 0;
  double leave = 1;
  for (const auto axis : {&Point::x, &Point::y}) {
    const double span = to.*axis - from.*axis;
    if (span == 0) {
      if (from.*axis < box.min.*axis || from.*axis > box.max.*axis) return {1, 0};
      continue;
    }
    const double a = (box.min.*axis - from.*axis) / span;
    const double b = (box.max.*axis - from.*axis) / span;
    enter = std::max(enter, std::min(a, b));
    leave = std::min(leave, std::max(a, b));
  }
  return {enter, leave};
}

}  // namespace

std::optional<TerrainId> Draft::named_terrain(const Figure& figure) const {
  return palette.terrain_called(meaning(figure).kind);
}

std::optional<FeatureId> Draft::named_feature(const Figure& figure) const {
  return palette.feature_called(meaning(figure).kind);
}

Cover Draft::cover(const Figure& figure) const {
  if (!is_ring(data, figure) || named_terrain(figure)) return Cover::None;
  const Meaning& means = meaning(figure);
  // A river that is drawn as an area has two banks.
  if (figure.form == Form::Area &&
      (means.style == FeatureStyle::River || means.style == FeatureStyle::Stream))
    return Cover::Water;
  return means.either && figure.form != Form::Area ? Cover::None : means.cover;
}

std::optional<FeatureStyle> Draft::style(const Figure& figure) const {
  if (figure.form == Form::Points || cover(figure) == Cover::Water) return std::nullopt;
  if (const auto named = named_feature(figure))
    return board.feature_kinds[static_cast<std::size_t>(*named)].style;
  if (named_terrain(figure) || (meaning(figure).either && figure.form == Form::Area)) return std::nullopt;
  return meaning(figure).style;
}

void Draft::omit(Omission why, const Figure& figure) {
  const std::string& tag = meaning(figure).tag;
  ++omitted[why][tag.empty() ? "without a known tag" : tag];
}

void Draft::afford(double work) const {
  if (work <= max_work) return;
  throw BadInput({data.file},
                 fmt::format("its lines and areas go over the board too many times to draw at {} m a "
                             "hex; choose larger hexes, or export fewer layers",
                             board.metres_a_hex));
}

std::vector<Curve> clipped(const Curve& curve, Box box) {
  std::vector<Curve> parts;
  bool going = false;
  for (std::size_t leg = 1; leg < curve.size(); ++leg) {
    const Point from = curve[leg - 1];
    const Point to = curve[leg];
    const auto [enter, leave] = within(from, to, box);
    if (enter <= leave) {
      if (!going) parts.push_back({from + (to - from) * enter});
      parts.back().push_back(leave < 1 ? from + (to - from) * leave : to);
    }
    going = enter <= leave && leave >= 1;
  }
  return parts;
}

double length(const Curve& curve) {
  double sum = 0;
  for (std::size_t leg = 1; leg < curve.size(); ++leg) sum += length(curve[leg] - curve[leg - 1]);
  return sum;
}

double area(const Curve& ring) {
  double twice = 0;
  for (std::size_t at = 2; at < ring.size(); ++at) {
    const Point a = ring[at - 1] - ring.front();
    const Point b = ring[at] - ring.front();
    twice += a.x * b.y - a.y * b.x;
  }
  return std::abs(twice) / 2;
}

Point inside(const Draft& draft, const Figure& figure) {
  const Curve outline = draft.outline(figure);
  const Box box = box_round(outline);
  const Box board = draft.bounds();
  const double y = (std::max(box.min.y, board.min.y) + std::min(box.max.y, board.max.y)) / 2;
  std::vector<double> crossings;
  for (const Run run : draft.data.runs_of(figure)) {
    const Curve ring = draft.frame.to_board(draft.data.along(run));
    Point from = ring.back();
    for (const Point to : ring) {
      if ((from.y > y) != (to.y > y))
        crossings.push_back(
            std::clamp(std::lerp(from.x, to.x, (y - from.y) / (to.y - from.y)), board.min.x, board.max.x));
      from = to;
    }
  }
  std::ranges::sort(crossings);
  Point best = outline.front();
  double widest = 0;
  for (std::size_t at = 1; at < crossings.size(); at += 2) {
    if (crossings[at] - crossings[at - 1] <= widest) continue;
    widest = crossings[at] - crossings[at - 1];
    best = {crossings[at] - widest / 2, y};
  }
  return best;
}

}  // namespace setpiece::geography
