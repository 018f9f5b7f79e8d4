#include "paint/stacks.hpp"

#include <algorithm>
#include <tuple>

namespace setpiece::paint {
namespace {

constexpr std::ptrdiff_t most_shown = 5;
constexpr std::ptrdiff_t most_spread = 4;
constexpr double spread_from = 16;  // Pixels to a board unit.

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

}  // namespace

int counter_size(double scale) {
  return std::max(5, static_cast<int>(std::lround(scale * 1.2)));
}

Box counter_box(Point place, double scale) {
  const double side = counter_size(scale);
  const Point corner = rounded(place * scale - Point{side, side} * 0.5);
  return {corner, corner + Point{side, side}};
}

std::vector<Seat> stack_counters(const Grid& grid, std::span<const SceneCounter> counters, double scale,
                                 std::span<const Handle> raised, std::span<const Handle> lifted) {
  struct Entry {
    Hex hex;
    bool raised;
    std::size_t counter;
  };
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
    if (pile.size() > 1 && std::ssize(pile) <= most_spread && scale >= spread_from &&
        std::ranges::any_of(pile,
                            [&](const Entry& entry) { return counters[entry.counter].face.bases > 0; })) {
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
