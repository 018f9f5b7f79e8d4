#include "paint/stacks.hpp"

#include <algorithm>
#include <tuple>

#include "paint/counters.hpp"
#include "paint/formations.hpp"

namespace setpiece::paint {
namespace {

constexpr std::ptrdiff_t most_shown = 5;
constexpr std::ptrdiff_t most_spread = 4;
constexpr double spread_from = 16;    // Pixels to a board unit.
constexpr double formed_side = 1.04;  // In board units.
constexpr double general_side = 0.84;

bool among(std::span<const Handle> handles, Handle handle) {
  return std::ranges::find(handles, handle) != handles.end();
}

/// The square of one of two to four counters that share a hex side by side, clear of the next hex's.
Box spread_box(const Grid& grid, Hex hex, double scale, std::ptrdiff_t place, std::ptrdiff_t count) {
  const bool flat = grid.orientation == Orientation::Flat;
  const double side = std::round(scale * (count == 2 ? 1.0 : 0.8));
  const Point slack = (flat ? Point{1.48, 1.68} : Point{1.68, 1.48}) * scale - Point{side, side};
  constexpr std::array<std::array<Point, 4>, 3> places{
      {{{{-0.3, -0.5}, {0.3, 0.5}}},
       {{{-0.5, -0.5}, {0.5, 0}, {-0.5, 0.5}}},  // Staggered, which leaves their badges clear.

       {{{-0.5, -0.5}, {0.5, -0.5}, {-0.5, 0.5}, {0.5, 0.5}}}}};
  Point part = places.at(count - 2).at(place);
  if (count == 2 && !flat) part.x = part.y;
  const Point corner =
      rounded(grid.centre(hex) * scale + Point{part.x * slack.x, part.y * slack.y} - Point{side, side} * 0.5);
  return {corner, corner + Point{side, side}};
}

struct Entry {
  Hex hex;
  bool raised;
  std::size_t counter;
};

Box square_at(Point middle, double side) {
  const Point size = Point{1, 1} * std::max(5.0, std::round(side));
  const Point corner = rounded(middle - size * 0.5);
  return {corner, corner + size};
}

bool is_general(const SceneCounter& counter) {
  return !counter.shape && counter.face.look.symbol == Symbol::General;
}

/// The step that takes an upright square of side 1 clear of itself in this direction.
Point clear_step(Point way) {
  return way * (1 / std::max(std::abs(way.x), std::abs(way.y)));
}

/// Seats one or two units that have shapes abreast, and up to three leaders in a row behind them. Returns
/// false, having seated none, for any other pile.
bool draw_up(const Grid& grid, std::span<const SceneCounter> counters, std::span<const Entry> pile,
             double scale, std::vector<Seat>& seats) {
  const auto formed = [&](const Entry& entry) {
    return counters[entry.counter].shape || is_general(counters[entry.counter]);
  };
  if (std::ranges::none_of(pile, formed)) return false;
  std::vector<std::size_t> units;
  std::vector<std::size_t> leaders;
  for (const Entry& entry : pile) (counters[entry.counter].shape ? units : leaders).push_back(entry.counter);
  if (units.size() > 2 || leaders.size() > 3) return false;
  // Places do not depend on which is raised, so that nothing jumps from under the pointer.
  std::ranges::sort(leaders);
  std::ranges::sort(units, {},
                    [&](std::size_t at) { return std::pair(is_gun(counters[at].face.look.symbol), at); });

  const Point middle = grid.centre(pile.front().hex) * scale;
  const std::optional<Facing> facing = units.empty() ? std::nullopt : counters[units.front()].facing;
  const Point front = bearing(facing ? grid.degrees(*facing) : 0);
  const Point right = clear_step(across(front)) * scale;
  // An objective's flag has the top corner of a pointed hex, and the right-hand one of a flat hex.
  const bool by_flag = (grid.orientation == Orientation::Flat ? -front.x : front.y) > 0.99;
  const Point rear =
      middle - clear_step(front) * (scale * 0.76) + right * (by_flag && leaders.size() == 1 ? 0.42 : 0);
  const auto box_of = [&](std::size_t at) {
    if (pile.size() == 1) return counter_box(counters[at], grid.centre(pile.front().hex), scale);
    if (counters[at].shape) {
      if (units.size() == 1) return square_at(middle, scale * formed_side);
      return at == units.front() ? square_at(middle - right * 0.37, scale * 0.88)
                                 : square_at(middle + right * 0.46, scale * 0.76);
    }
    const double place = static_cast<double>(std::ranges::find(leaders, at) - leaders.begin()) -
                         static_cast<double>(leaders.size() - 1) / 2;
    const Point row = units.empty() ? middle : rear;
    const double side = units.empty() && leaders.size() < 3 ? general_side : 0.6;
    return square_at(row + right * (place * side), scale * side);
  };
  const auto first = std::ssize(seats);
  for (const Entry& entry : pile) seats.push_back({entry.counter, box_of(entry.counter)});
  // The troops' marks lie under the smaller pieces, whichever is raised.
  std::stable_sort(seats.begin() + first, seats.end(),
                   [](const Seat& a, const Seat& b) { return a.box.width() > b.box.width(); });
  return true;
}

/// Seats one counter of bases high in its hex, and up to three tokens along its foot, where they hide nothing
/// that it prints. Returns false, having seated none, for any other pile.
bool attend(const Grid& grid, std::span<const SceneCounter> counters, std::span<const Entry> pile,
            double scale, std::vector<Seat>& seats) {
  std::vector<std::size_t> tokens;
  std::vector<std::size_t> units;
  for (const Entry& entry : pile)
    (is_token(counters[entry.counter].face) ? tokens : units).push_back(entry.counter);
  if (units.size() != 1 || counters[units.front()].face.bases == 0 || tokens.empty() || tokens.size() > 3 ||
      scale < spread_from)
    return false;
  // From the right, so that none covers the badges of the next.
  std::ranges::sort(tokens, std::greater());
  const Point middle = grid.centre(pile.front().hex) * scale;
  seats.push_back({units.front(), square_at(middle - Point{0, 0.22} * scale, scale * 1.1)});
  const double side = tokens.size() < 3 ? 0.58 : 0.5;
  double x = side * static_cast<double>(tokens.size() - 1) / 2 - (tokens.size() == 1 ? 0 : 0.16);
  for (const std::size_t token : tokens) {
    seats.push_back({token, square_at(middle + Point{x, 0.29 + side / 2} * scale, scale * side)});
    x -= side;
  }
  return true;
}

}  // namespace

int counter_size(double scale) {
  return std::max(5, static_cast<int>(std::lround(scale * 1.2)));
}

Box counter_box(Point place, double scale) {
  const double side = counter_size(scale);
  const Point corner = rounded(place * scale - Point{side, side} * 0.5);
  return {corner, corner + Point{side, side}};
}

Box counter_box(const SceneCounter& counter, Point place, double scale) {
  if (!counter.shape && !is_general(counter)) return counter_box(place, scale);
  return square_at(place * scale, scale * (counter.shape ? formed_side : general_side));
}

std::vector<Seat> stack_counters(const Grid& grid, std::span<const SceneCounter> counters, double scale,
                                 std::span<const Handle> raised, std::span<const Handle> lifted) {
  std::vector<Entry> entries;
  for (std::size_t i = 0; i < counters.size(); ++i) {
    if (grid.contains(counters[i].hex) && !among(lifted, counters[i].handle)) {
      entries.push_back({counters[i].hex, among(raised, counters[i].handle), i});
    }
  }
  std::ranges::sort(entries, {},
                    [](const Entry& entry) { return std::tuple(entry.hex, entry.raised, entry.counter); });

  std::vector<Seat> seats;
  for (auto first = entries.begin(); first != entries.end();) {
    const auto last =
        std::find_if(first, entries.end(), [&](const Entry& entry) { return entry.hex != first->hex; });
    const std::span<const Entry> pile(first, last);
    if (draw_up(grid, counters, pile, scale, seats) || attend(grid, counters, pile, scale, seats)) {
      first = last;
      continue;
    }
    if (pile.size() > 1 && std::ssize(pile) <= most_spread && scale >= spread_from &&
        std::ranges::any_of(pile, [&](const Entry& entry) {
          return counters[entry.counter].face.bases > 0 || is_token(counters[entry.counter].face);
        })) {
      for (const Entry& entry : pile) {
        // A raised counter keeps its place, so that it does not jump from under the pointer.
        const auto place =
            std::ranges::count_if(pile, [&](const Entry& other) { return other.counter < entry.counter; });
        seats.push_back({entry.counter, spread_box(grid, entry.hex, scale, place, std::ssize(pile))});
      }
      first = last;
      continue;
    }
    const std::ptrdiff_t shown = std::min(last - first, most_shown);
    const double step = std::max(2.0, std::round(counter_size(scale) * (shown > 3 ? 0.06 : 0.095)));
    const Box alone = counter_box(grid.centre(first->hex), scale);
    // The pile leans up and to the left about the hex's centre.
    double shift = std::ceil(step * static_cast<double>(shown - 1) / 2);
    for (const Entry& entry : std::span(last - shown, last)) {
      seats.push_back({entry.counter, moved(alone, {shift, shift})});
      shift -= step;
    }
    first = last;
  }
  return seats;
}

}  // namespace setpiece::paint
