// The armies face each other across the middle of the board, in sectors of a few files each.
#include <algorithm>
#include <cstdlib>
#include <set>

#include "generate/country.hpp"
#include "hex/hex_map.hpp"

namespace setpiece::generate {
namespace {

/// How a front is cut into sectors.
struct Cut {
  int units = 0;  ///< Of a side, in each.
  int spare = 0;  ///< How many short of that the last may be.
  int narrowest = 0;
  int widest = 0;
};
constexpr Cut wide_cut{4, 2, 4, 5};
constexpr Cut close_cut{3, 2, 8, 8};
constexpr int farm_margin = 3;       // Files between a farm's middle and its sector's flank.
constexpr int usual_depth = 6;       // Ranks of each side's ground, unless its units need more.
constexpr int forming_distance = 5;  // From the objective.

/// Two empty ranks lie between the sides.
int attackers_rank(const Front& front) {
  return front.ranks() / 2 - 2;
}
int defenders_rank(const Front& front) {
  return front.ranks() / 2 + 1;
}

/// Files or ranks from `first` up to, but not including, `end`.
struct Span {
  int first = 0;
  int end = 0;
};

class Surveyor {
 public:
  explicit Surveyor(Country& country) : country_(country), front_(country.front), grid_(country.grid()) {
    for (const Label& label : country.board.labels)
      if (label.style == LabelStyle::Place) villages_[label.hex] = label.text;
  }

  Objective objective(Span files) {
    // Away from the sector's flanks, so that no two objectives touch.
    const Span ranks{defenders_rank(front_), std::min(defenders_rank(front_) + 4, front_.ranks() - 1)};
    std::vector<Hex> hexes = block({files.first + 1, files.end - 1}, ranks);
    country_.rng.shuffle(hexes);
    const Hex hex = std::ranges::max(hexes, {}, [this](Hex each) { return worth(each); });
    return {.name = name(hex), .hex = hex, .holder = Side::Second};
  }

  [[nodiscard]] Deployment::Sector sector(Span files, Hex objective, int units) const {
    const int depth = usual_depth + units / (files.end - files.first);
    std::vector<Hex> attack =
        block(files, {std::max(attackers_rank(front_) + 1 - depth, 0), attackers_rank(front_) + 1});
    std::vector<Hex> defence =
        block(files, {defenders_rank(front_), std::min(defenders_rank(front_) + depth, front_.ranks())});
    sort_by(attack, [&](Hex hex) { return drawback(hex, objective); });
    sort_by(defence, [&](Hex hex) { return grid_.distance(hex, objective); });
    return {.ground = {{std::move(attack), std::move(defence)}}, .units = units};
  }

 private:
  /// Ties fall by chance.
  template <class Key>
  void sort_by(std::vector<Hex>& hexes, const Key& key) const {
    country_.rng.shuffle(hexes);
    std::vector<std::pair<int, Hex>> keyed;
    keyed.reserve(hexes.size());
    for (const Hex hex : hexes) keyed.emplace_back(key(hex), hex);
    std::ranges::stable_sort(keyed, {}, &std::pair<int, Hex>::first);
    std::ranges::transform(keyed, hexes.begin(), &std::pair<int, Hex>::second);
  }

  [[nodiscard]] std::vector<Hex> block(Span files, Span ranks) const {
    std::vector<Hex> hexes;
    for (int rank = ranks.first; rank < ranks.end; ++rank)
      for (int file = files.first; file < files.end; ++file) hexes.push_back(front_.hex(file, rank));
    return hexes;
  }

  /// How many of its neighbours it looks down on, less those that look down on it.
  [[nodiscard]] int command(Hex hex) const {
    int found = 0;
    for (const Hex next : grid_.within(hex, 1))
      found += std::clamp(country_.board.height(hex) - country_.board.height(next), -1, 1);
    return found;
  }

  [[nodiscard]] int worth(Hex hex) const {
    if (villages_.find(hex) != nullptr) return 20;
    if (country_.looks(hex, Pattern::Marsh)) return -20;
    return command(hex) + (country_.looks(hex, Pattern::Slope) ? 6 : 0) +
           (country_.beside(hex, Course::Crossing) ? 8 : 0) + (country_.beside(hex, Course::Through) ? 3 : 0);
  }

  [[nodiscard]] const char* landmark(Hex hex) const {
    if (country_.beside(hex, Course::Crossing)) return " Crossing";
    if (country_.looks(hex, Pattern::Slope) || country_.looks(hex, Pattern::Rocks)) return " Hill";
    if (country_.looks(hex, Pattern::Trees)) return " Wood";
    return country_.beside(hex, Course::Through) ? " Road" : " Farm";
  }

  std::string name(Hex hex) {
    const std::string* village = villages_.find(hex);
    std::string chosen = village != nullptr ? *village : country_.names.next() + landmark(hex);
    while (!taken_.insert(chosen).second) chosen = country_.names.next();
    return chosen;
  }

  /// As a place to form up: best in cover, a short march away, with no water between.
  [[nodiscard]] int drawback(Hex hex, Hex objective) const {
    const int distance = grid_.distance(hex, objective);
    int found = 2 * std::abs(distance - forming_distance) + (country_.board.kind(hex).screen > 0 ? 0 : 3);
    if (distance > 2 * forming_distance) return found + 2 * forming_distance;
    const std::vector<Hex> way = grid_.line(hex, objective);
    for (std::size_t at = 1; at < way.size(); ++at)
      if (grid_.contains(way[at]) &&
          country_.has({way[at], *grid_.direction(way[at], way[at - 1])}, Course::Along))
        found += 3;
    return found;
  }

  Country& country_;
  const Front& front_;
  const Grid& grid_;
  HexMap<std::string> villages_;
  std::set<std::string> taken_;
};

/// `site` is given each sector's files, and returns its objective.
template <class Site>
std::vector<Deployment::Sector> share_out(const Front& front, const Surveyor& surveyor, Cut cut, int units,
                                          std::vector<Objective>& objectives, Site site) {
  const int files = front.files();
  const int count = std::clamp((units + cut.spare) / cut.units, 1, files / cut.narrowest);
  const bool crowded = count == files / cut.narrowest;
  const int width = crowded ? files : std::min(count * cut.widest, files);
  const int flank = (files - width) / 2;
  // Even shares if they fit; otherwise each sector takes units in proportion to its files.
  const bool even = (units + count - 1) / count <= width / count * (room_for_units(front) / files);
  const auto edge = [&](int sector) { return sector * width / count; };
  const auto before = [&](int sector) {
    return even ? units * sector / count : units * edge(sector) / width;
  };

  std::vector<Deployment::Sector> sectors;
  sectors.reserve(count);
  for (int at = 0; at < count; ++at) {
    const Span span{flank + edge(at), flank + edge(at + 1)};
    objectives.push_back(site(span));
    sectors.push_back(surveyor.sector(span, objectives.back().hex, before(at + 1) - before(at)));
  }
  return sectors;
}

}  // namespace

int room_for_units(const Front& front) {
  return front.files() * std::min(attackers_rank(front) + 1, front.ranks() - defenders_rank(front));
}

std::vector<Deployment::Sector> deploy(Country& country, int units, std::vector<Objective>& objectives) {
  Surveyor surveyor(country);
  std::vector<Deployment::Sector> sectors = share_out(country.front, surveyor, wide_cut, units, objectives,
                                                      [&](Span files) { return surveyor.objective(files); });
  std::set<Hex> named;
  for (const Objective& objective : objectives) named.insert(objective.hex);
  // An objective carries its own name on the map.
  std::erase_if(country.board.labels, [&named](const Label& label) {
    return label.style == LabelStyle::Place && named.contains(label.hex);
  });
  return sectors;
}

std::vector<Deployment::Sector> deploy_close(Country& country, int units,
                                             std::vector<Objective>& objectives) {
  const Front& front = country.front;
  Rng& rng = country.rng;
  const bool meeting = rng.below(2) == 0;
  int turn = rng.below(2);
  return share_out(front, Surveyor(country), close_cut, units, objectives, [&](Span files) {
    const int file = files.first + farm_margin + rng.below(files.end - files.first - 2 * farm_margin);
    // Where no rank is the very middle, the two that are nearest take turns.
    if (meeting) return Objective{.hex = front.hex(file, (front.ranks() - turn++ % 2) / 2)};
    const int rank = std::min(defenders_rank(front) + rng.below(3), front.ranks() - farm_margin);
    return Objective{.hex = front.hex(file, rank), .holder = Side::Second};
  });
}

}  // namespace setpiece::generate
