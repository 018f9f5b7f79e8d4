// Labels: one to a hex, the weightiest first.
#include <algorithm>
#include <map>
#include <set>

#include "exchange/geography/draft.hpp"
#include "hex/hex_map.hpp"

namespace setpiece::geography {
namespace {

constexpr std::size_t max_labels = 5000;
constexpr int same_place = 4;  ///< Within so many hexes, a name is written once.
constexpr int minor_room = 4;  ///< A shop or a school needs so many hexes clear of other names.

struct Candidate {
  const Figure* figure = nullptr;
  Rank rank{};
  double size = 0;
  LabelStyle style{};
  std::vector<Hex> hexes;  ///< Where it may stand, best first.
};

/// The hexes at some parts of the way along a curve, from the middle outwards.
std::vector<Hex> stations(const Grid& grid, const Curve& curve) {
  std::vector<Hex> hexes;
  const double whole = length(curve);
  for (const double part : {0.5, 0.35, 0.65, 0.2, 0.8}) {
    double left = part * whole;
    for (std::size_t leg = 1; leg < curve.size(); ++leg) {
      const Point span = curve[leg] - curve[leg - 1];
      if (left < length(span)) {
        hexes.push_back(grid.at(curve[leg - 1] + span * (left / length(span))));
        break;
      }
      left -= length(span);
    }
  }
  return hexes;
}

std::optional<Candidate> waterway(const Draft& draft, const Figure& figure) {
  if (draft.board.metres_a_hex > draft.meaning(figure).coarsest) return std::nullopt;
  const std::vector<Curve> parts = clipped(draft.outline(figure), draft.bounds());
  if (parts.empty()) return std::nullopt;
  const Curve& longest = *std::ranges::max_element(parts, {}, [](const Curve& part) { return length(part); });
  return Candidate{&figure, Rank::Ground, length(longest), LabelStyle::Water,
                   stations(draft.grid(), longest)};
}

std::optional<Candidate> candidate(const Draft& draft, const Figure& figure) {
  const Meaning& meaning = draft.meaning(figure);
  const Grid& grid = draft.grid();
  if (figure.form == Form::Points) {
    for (const Point point : draft.outline(figure))
      if (grid.contains(grid.at(point)))
        return Candidate{&figure,
                         meaning.rank,
                         HUGE_VAL,
                         meaning.cover == Cover::Water ? LabelStyle::Water : LabelStyle::Place,
                         {grid.at(point)}};
    return std::nullopt;
  }
  const std::optional<FeatureStyle> style = draft.style(figure);
  if (style == FeatureStyle::River || style == FeatureStyle::Stream) return waterway(draft, figure);
  const Cover cover = draft.cover(figure);
  if (cover == Cover::None && (figure.form != Form::Area || !draft.named_terrain(figure)))
    return std::nullopt;
  const Hex middle = grid.at(inside(draft, figure));
  Candidate found{&figure, Rank::Ground, area(draft.outline(figure)), LabelStyle::Region, {middle}};
  if (is_building(cover) || is_settlement(cover) || (cover == Cover::None && is_settlement(meaning.cover))) {
    found.rank = meaning.rank;
    found.style = LabelStyle::Place;
    return found;
  }
  if (cover == Cover::Water || (cover == Cover::None && draft.looks(middle, Pattern::Water)))
    found.style = LabelStyle::Water;
  if (found.size < 1 || cover == Cover::Open || cover == Cover::Crops) found.rank = Rank::Minor;
  if (grid.contains(middle)) found.hexes = grid.within(middle, 1);
  return found;
}

class Labeller {
 public:
  explicit Labeller(Draft& draft) : draft_(draft), grid_(draft.grid()) {}

  void place(const Candidate& wanted) {
    const std::string& name = draft_.meaning(*wanted.figure).name;
    std::vector<Hex> hexes = wanted.hexes;
    std::erase_if(hexes, [&](Hex hex) { return !grid_.contains(hex); });
    if (hexes.empty() || (wanted.style == LabelStyle::Water && !waters_.insert(name).second)) return;
    if (any_near(hexes.front(), same_place, [&](const Label& label) { return label.text == name; })) return;
    // What can stand in several places keeps its distance if it can.
    const int least_room = wanted.rank == Rank::Minor ? minor_room : 0;
    for (int room = minor_room; room >= least_room && draft_.board.labels.size() < max_labels; --room) {
      for (const Hex hex : hexes) {
        if (any_near(hex, room, [](const Label&) { return true; })) continue;
        taken_[hex] = draft_.board.labels.size();
        draft_.board.labels.push_back({name, hex, wanted.style});
        return;
      }
    }
    ++draft_.omitted[Omission::Crowded][name];
  }

 private:
  template <class Test>
  [[nodiscard]] bool any_near(Hex middle, int radius, const Test& test) const {
    return std::ranges::any_of(grid_.within(middle, radius), [&](Hex hex) {
      const std::size_t* label = taken_.find(hex);
      return label != nullptr && test(draft_.board.labels[*label]);
    });
  }

  Draft& draft_;
  const Grid& grid_;
  HexMap<std::size_t> taken_;
  std::set<std::string> waters_;
};

}  // namespace

void place_names(Draft& draft) {
  std::vector<Candidate> candidates;
  for (const Figure& figure : draft.figures) {
    if (draft.meaning(figure).name.empty()) continue;
    if (std::optional<Candidate> found = candidate(draft, figure)) candidates.push_back(std::move(*found));
  }
  std::ranges::stable_sort(candidates, {},
                           [](const Candidate& each) { return std::pair(each.rank, -each.size); });
  Labeller labeller(draft);
  for (const Candidate& each : candidates) labeller.place(each);
}

}  // namespace setpiece::geography
