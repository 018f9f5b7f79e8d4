#include "exchange/geography/ways.hpp"

#include <algorithm>
#include <utility>

namespace setpiece::geography {
namespace {

/// In the board's units. A shorter culvert or tunnel is drawn, so that its line is not broken.
constexpr double longest_tunnel = 5;
/// How far lines are followed beyond the board. Water goes further, so that no road gets round its end.
constexpr double road_margin = 2.5;
constexpr double water_margin = 8;

struct Piece {
  FeatureId kind{};
  std::span<const Position> positions;
  bool taken = false;
};

/// The scale by which roads are chosen: the board's own, unless that would leave it with none.
int road_scale(const Draft& draft) {
  int coarsest = 0;
  for (const Figure& figure : draft.figures) {
    const std::optional<FeatureStyle> style = draft.style(figure);
    if (style == FeatureStyle::Road || style == FeatureStyle::Track)
      coarsest = std::max(coarsest, draft.named_feature(figure) ? any_scale : draft.meaning(figure).coarsest);
  }
  constexpr int footways = 25;
  return coarsest > footways ? std::min(coarsest, draft.board.metres_a_hex) : draft.board.metres_a_hex;
}

std::optional<FeatureId> kind_for(Draft& draft, const Figure& figure, FeatureStyle style, int roads) {
  if (const auto named = draft.named_feature(figure)) return named;
  const Meaning& meaning = draft.meaning(figure);
  const bool road = style == FeatureStyle::Road || style == FeatureStyle::Track;
  if ((road ? roads : draft.board.metres_a_hex) > meaning.coarsest) {
    draft.omit(Omission::Minor, figure);
    return std::nullopt;
  }
  constexpr double longest_culvert_metres = 60;
  const double longest = std::max(longest_tunnel, longest_culvert_metres * 1.73 / draft.board.metres_a_hex);
  if (meaning.underground && length(draft.outline(figure)) > longest) {
    draft.omit(Omission::Underground, figure);
    return std::nullopt;
  }
  const std::optional<FeatureId> kind = draft.palette.feature(style);
  if (!kind) draft.omit(Omission::NoKind, figure);
  return kind;
}

std::vector<Piece> choose_pieces(Draft& draft) {
  const int roads = road_scale(draft);
  std::vector<Piece> pieces;
  for (const Figure& figure : draft.figures) {
    const std::optional<FeatureStyle> style = draft.style(figure);
    if (!style || course(*style) == Course::Crossing) continue;
    const std::optional<FeatureId> kind = kind_for(draft, figure, *style, roads);
    if (!kind) continue;
    for (const Run run : draft.data.runs_of(figure)) pieces.push_back({*kind, draft.data.along(run)});
  }
  return pieces;
}

/// OpenStreetMap breaks a road at every bridge and change of name, and each break would leave a kink.
class Joiner {
 public:
  explicit Joiner(std::vector<Piece>& pieces) : pieces_(pieces) {
    ends_.reserve(2 * pieces.size());
    for (std::size_t at = 0; at < pieces.size(); ++at)
      for (const Position end : {pieces[at].positions.front(), pieces[at].positions.back()})
        ends_.push_back({{pieces[at].kind, end}, at});
    std::ranges::sort(ends_);
  }

  std::vector<Position> take(Piece& piece) {
    piece.taken = true;
    std::vector<Position> line(piece.positions.begin(), piece.positions.end());
    for (int end = 0; end < 2; ++end) {
      while (extend(piece.kind, line)) {
      }
      std::ranges::reverse(line);
    }
    return line;
  }

 private:
  using End = std::pair<std::pair<FeatureId, Position>, std::size_t>;

  bool extend(FeatureId kind, std::vector<Position>& line) {
    const auto meeting = std::ranges::equal_range(ends_, std::pair(kind, line.back()), {}, &End::first);
    if (meeting.size() != 2) return false;
    for (const End& end : meeting) {
      Piece& next = pieces_[end.second];
      if (std::exchange(next.taken, true)) continue;
      if (next.positions.front() == line.back()) {
        line.insert(line.end(), next.positions.begin() + 1, next.positions.end());
      } else {
        line.insert(line.end(), next.positions.rbegin() + 1, next.positions.rend());
      }
      return true;
    }
    return false;
  }

  std::vector<Piece>& pieces_;
  std::vector<End> ends_;
};

/// The board is a little larger than the data, and troops must not walk round the end of a river there.
void lead_off(Curve& curve, Box held, Box bounds) {
  constexpr double near = 0.5;
  const Point end = curve.back();
  if (!bounds.contains(end) || end == curve.front()) return;
  const auto before =
      std::find_if(curve.rbegin(), curve.rend(), [&](Point point) { return length(end - point) > 1; });
  if (before == curve.rend()) return;
  const Point heading = (end - *before) * (1 / length(end - *before));
  for (const auto axis : {&Point::x, &Point::y}) {
    const bool rising = heading.*axis > 0;
    const double to_data = rising ? held.max.*axis - end.*axis : end.*axis - held.min.*axis;
    const double to_edge = rising ? bounds.max.*axis - end.*axis : end.*axis - bounds.min.*axis;
    if (std::abs(heading.*axis) < 0.4 || to_data > near || to_edge > 2.5) continue;
    curve.push_back(end + heading * ((to_edge + 1) / std::abs(heading.*axis)));
    return;
  }
}

/// Carries straight on a line that ends as it leaves the board.
void prolong(Curve& curve, Box bounds) {
  const auto beyond = [&](Point point) {
    return length(point - Point{std::clamp(point.x, bounds.min.x, bounds.max.x),
                                std::clamp(point.y, bounds.min.y, bounds.max.y)});
  };
  if (curve.size() < 2) return;
  const Point end = curve.back();
  const Point before = curve[curve.size() - 2];
  if (beyond(end) > beyond(before))
    curve.push_back(end + (end - before) * (water_margin / length(end - before)));
}

}  // namespace

std::vector<Way> gather_ways(Draft& draft) {
  std::vector<Piece> pieces = choose_pieces(draft);
  Joiner joiner(pieces);
  const Box held = draft.frame.to_board(draft.frame.held());
  const Box bounds = draft.bounds();
  std::vector<Way> ways;
  double work = 0;
  for (Piece& piece : pieces) {
    if (piece.taken) continue;
    const FeatureStyle style = draft.board.feature_kinds[static_cast<std::size_t>(piece.kind)].style;
    Curve curve = draft.frame.to_board(joiner.take(piece));
    const bool water = style == FeatureStyle::River || style == FeatureStyle::Stream;
    const double margin = water ? water_margin : road_margin;
    for (int end = 0; end < 2; ++end) {
      lead_off(curve, held, bounds);
      if (water) prolong(curve, bounds);
      std::ranges::reverse(curve);
    }
    for (Curve& part : clipped(curve, grown(bounds, {margin, margin}))) {
      draft.afford(work += (course(style) == Course::Along ? 14000 : 5000) * (1 + length(part)));
      ways.push_back({piece.kind, style, std::move(part)});
    }
  }
  // Rivers before streams and roads before tracks, since the first on a hexside keeps it.
  std::ranges::stable_sort(ways, {}, &Way::style);
  return ways;
}

}  // namespace setpiece::geography
