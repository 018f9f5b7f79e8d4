#include "rules/action_points/position.hpp"

#include <fmt/format.h>

namespace setpiece::action_points {
namespace {

constexpr int markers_a_problem = 2;

/// As Position::bases, for a test that is quicker to fail than Base::present.
Bases scan(const State& state, const auto& test) {
  Bases found;
  for (const Base& each : state.bases) {
    if (!test(each) || !each.present()) [[likely]]
      continue;
    if (found.empty()) found.reserve(8);
    found.push_back(static_cast<BaseId>(&each - state.bases.data()));
  }
  return found;
}

/// Of one of the Setup's lists, all that are within the radius, and maybe others, in order.
const Bases& round(const Position& at, const Bases& list, Hex hex, int radius) {
  if (!at.vicinity) return list;
  return at.vicinity->round(list, hex, radius,
                            [&at](BaseId id, HexRect area) { return area.contains(at.base(id).hex); });
}

void add_counters(const Position& at, UnitId unit, std::vector<Bases>& all) {
  const auto first = static_cast<std::ptrdiff_t>(all.size());
  for (const BaseId each : at.type(unit).bases) {
    if (!at.base(each).present()) continue;
    const auto found = std::find_if(all.begin() + first, all.end(),
                                    [&](const Bases& counter) { return at.together(counter.front(), each); });
    Bases& counter = found == all.end() ? all.emplace_back() : *found;
    if (counter.empty()) counter.reserve(8);
    counter.push_back(each);
  }
}

std::vector<Hex> hexes_of(const Position& at, const Bases& bases) {
  std::vector<Hex> all;
  all.reserve(bases.size());
  for (const BaseId id : bases)
    if (all.empty() || all.back() != at.base(id).hex) all.push_back(at.base(id).hex);
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

}  // namespace

Bases Position::living(Bases some) const {
  return among(std::move(some), [](BaseId /*id*/) { return true; });
}

Bases Position::in(Hex hex) const {
  if (!vicinity) return scan(state, [hex](const Base& each) { return each.hex == hex; });
  Bases found;
  for (const BaseId id : round(*this, setup.everyone, hex, 0))
    if (base(id).hex == hex && base(id).present()) found.push_back(id);
  return found;
}

Bases Position::acting() const {
  return scan(state, [](const Base& each) { return each.progress == Progress::Acting; });
}

Bases Position::party() const {
  return scan(state, [](const Base& each) { return each.chosen; });
}

Bases Position::near(Side side, Hex hex, int hexes) const {
  Bases found;
  // Bases stand in runs that share a hex.
  Hex last = nowhere;
  bool within = false;
  for (const BaseId id : round(*this, setup.armies[side], hex, hexes)) {
    const Base& each = base(id);
    if (each.hex != last) {
      last = each.hex;
      within = std::abs(last.column - hex.column) <= hexes && distance(hex, last) <= hexes;
    }
    if (!within || !each.present()) continue;
    if (found.empty()) found.reserve(64);
    found.push_back(id);
  }
  return found;
}

std::vector<UnitId> Position::units(Side side) const {
  std::vector<UnitId> all;
  for (std::size_t at = 0; at < setup.units.size(); ++at)
    if (setup.units[at].side == side) all.push_back(static_cast<UnitId>(at));
  return all;
}

std::optional<Side> Position::holder(Hex hex) const {
  if (vicinity) {
    const Bases there = in(hex);
    return there.empty() ? std::nullopt : std::optional(side(there.front()));
  }
  for (const Base& each : state.bases)
    if (each.hex == hex && each.present()) [[unlikely]]
      return setup.bases[&each - state.bases.data()].side;
  return std::nullopt;
}

std::vector<Hex> Position::hexes(Side side) const {
  return hexes_of(*this, living(setup.armies[side]));
}

std::vector<Hex> Position::hexes(Side side, Hex hex, int radius) const {
  return hexes_of(*this, near(side, hex, radius));
}

std::vector<Hex> Position::beside(Hex hex, Side side) const {
  const std::vector<Hex> held = hexes(side, hex, 1);
  if (held.empty()) return {};
  std::vector<Hex> all = setup.neighbours(hex);
  std::erase_if(all, [&](Hex next) { return !has(held, next) || holder(next) != side; });
  return all;
}

bool Position::together(BaseId a, BaseId b) const {
  const Base& one = base(a);
  const Base& other = base(b);
  return one.hex == other.hex && unit_of(a) == unit_of(b) && one.aboard == other.aboard &&
         one.progress == other.progress && one.chosen == other.chosen;
}

Bases Position::counter_of(BaseId id) const {
  return among(type(unit_of(id)).bases, [&](BaseId other) { return together(id, other); });
}

std::vector<Bases> Position::counters(UnitId id) const {
  std::vector<Bases> all;
  add_counters(*this, id, all);
  return all;
}

std::vector<Bases> Position::counters(Side side) const {
  std::vector<Bases> all;
  for (const UnitId id : units(side)) add_counters(*this, id, all);
  std::ranges::sort(all, {}, [](const Bases& counter) { return counter.front(); });
  return all;
}

int Position::worth(BaseId id) const {
  constexpr std::array<int, kind_count> by_kind{10, 13, 11, 22, 18, 20, 30, 28, 28, 32, 32, 40, 34, 60};
  return by_kind[at_index(kind(id))] + (base(id).leads ? 16 : 0) +
         static_cast<int>(type(unit_of(id)).quality) - 1;
}

Quality Position::quality(const Bases& some) const {
  std::optional<Quality> best;
  for (const BaseId id : some)
    if (kind(id) != Kind::General) best = std::max(best.value_or(Quality::Low), type(unit_of(id)).quality);
  return best.value_or(Quality::Middle);
}

std::optional<BaseId> Position::own_leader(UnitId id) const {
  for (const BaseId each : type(id).bases)
    if (base(each).leads && base(each).present()) return each;
  return std::nullopt;
}

std::optional<BaseId> Position::leader(UnitId id) const {
  if (type(id).arm != Arm::Troops) return std::nullopt;
  const std::optional<BaseId> own = own_leader(id);
  return own ? own : general_of(id);
}

std::optional<BaseId> Position::general_of(UnitId id) const {
  if (type(id).arm != Arm::Troops) return std::nullopt;
  if (const std::optional<BaseId> kept = unit(id).general; kept && base(*kept).present()) return kept;
  const std::optional<BaseId> own = own_leader(id);
  for (const BaseId general : setup.generals)
    for (const BaseId each : type(id).bases)
      if (each == own.value_or(each) && base(each).present() && base(general).present() &&
          base(each).hex == base(general).hex)
        return general;
  return std::nullopt;
}

bool Position::general_with_leader(UnitId id) const {
  return own_leader(id) && general_of(id);
}

bool Position::leaderless(UnitId id) const {
  return std::ranges::none_of(
      type(id).bases, [&](BaseId each) { return base(each).leads && base(each).status <= Status::Present; });
}

std::vector<std::string_view> Position::problems(UnitId id) const {
  std::vector<std::string_view> all;
  if (type(id).arm != Arm::Troops) return all;
  if (markers(id) >= markers_a_problem) all.emplace_back("two casualty markers");
  if (markers(id) >= 2 * markers_a_problem) all.emplace_back("two more");
  if (leaderless(id) && !leader(id)) all.emplace_back("nobody in command");
  const auto left = std::ranges::count_if(type(id).bases,
                                          [&](BaseId each) { return base(each).status <= Status::Present; });
  if (left <= numbers.few_bases) all.emplace_back("few bases left");
  return all;
}

int Position::markers(UnitId id) const {
  return static_cast<int>(std::ranges::count(state.casualties, id, &CasualtyMarker::unit));
}

int Position::markers(Hex hex) const {
  return static_cast<int>(std::ranges::count(state.casualties, hex, &CasualtyMarker::hex));
}

bool Position::can_be_pinned(BaseId id) const {
  return !base(id).aboard && (on_foot(kind(id)) || (kind(id) == Kind::Gun && traits.guns_are_pinned));
}

bool Position::due(BaseId id) const {
  const Placement& placed = setup.placement(id);
  return base(id).status == Status::Coming && !placed.on_call && placed.arrives <= state.turn;
}

Bases Position::reserves(UnitId id) const {
  Bases waiting;
  if (type(id).arm == Arm::Air) return waiting;
  for (const BaseId each : type(id).bases)
    if (due(each) && recruit(each).reserve) waiting.push_back(each);
  std::ranges::stable_partition(waiting, [&](BaseId each) { return base(each).leads; });
  return waiting;
}

bool Position::affords(const Base& purse, std::optional<int> cost) {
  return cost && !purse.aboard && (purse.points >= *cost || (purse.points >= 1 && !purse.acted));
}

std::string Position::place(Hex hex) const {
  const std::vector<Objective>& objectives = setup.scenario->objectives;
  const auto found = std::ranges::find(objectives, hex, &Objective::hex);
  if (found != objectives.end() && !found->name.empty()) return found->name;
  for (const Marker& marker : setup.scenario->markers)
    if (marker.hex == hex && !marker.name.empty()) return marker.name;
  return label(hex);
}

std::string_view Position::noun(BaseId id) const {
  return base(id).leads ? traits.leader : kind_names[at_index(kind(id))];
}

std::string Position::list(const Bases& some) const {
  std::vector<std::string_view> nouns;
  for (const BaseId id : some) add_once(nouns, noun(id));
  std::vector<std::string> parts;
  parts.reserve(nouns.size());
  for (const std::string_view each : nouns) {
    const auto number = static_cast<int>(std::ranges::count(some, each, [&](BaseId id) { return noun(id); }));
    const bool unique = each == traits.leader || each == kind_names[at_index(Kind::General)];
    parts.push_back(number > 1 ? counted(number, each) : fmt::format("{} {}", unique ? "the" : "a", each));
  }
  return joined(parts);
}

std::string Position::who(const Bases& some) const {
  std::vector<std::string> labels;
  for (const BaseId id : some) add_once(labels, label(id));
  return joined(labels);
}

}  // namespace setpiece::action_points
