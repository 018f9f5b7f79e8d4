// Questions about a state.
#pragma once

#include <string>

#include "rules/action_points/setup.hpp"
#include "rules/action_points/state.hpp"
#include "rules/vicinity.hpp"
#include "xml/words.hpp"

namespace setpiece::action_points {

class Position {
 public:
  Position(const Setup& battle, const State& position)
      : setup(battle),
        state(position),
        sheet(battle.sheet),
        traits(battle.sheet.traits()),
        numbers(position.numbers) {}

  const Setup& setup;
  const State& state;
  const Sheet& sheet;
  const Traits& traits;
  const Numbers& numbers;
  /// Null unless the state cannot change.
  std::shared_ptr<Vicinity<BaseId>> vicinity;

  [[nodiscard]] const Base& base(BaseId id) const { return state.bases[at_index(id)]; }
  [[nodiscard]] const Recruit& recruit(BaseId id) const { return setup.bases[at_index(id)]; }
  [[nodiscard]] Kind kind(BaseId id) const { return base(id).kind; }
  [[nodiscard]] Side side(BaseId id) const { return recruit(id).side; }
  [[nodiscard]] UnitId unit_of(BaseId id) const { return recruit(id).unit; }
  [[nodiscard]] const Unit& unit(UnitId id) const { return state.units[at_index(id)]; }
  [[nodiscard]] const UnitType& type(UnitId id) const { return setup.units[at_index(id)]; }
  [[nodiscard]] int distance(Hex a, Hex b) const { return setup.grid().distance(a, b); }

  /// The bases on the table that pass the test.
  template <class Test>
  [[nodiscard]] Bases bases(const Test& test) const {
    Bases found;
    for (const Base& each : state.bases) {
      const auto id = static_cast<BaseId>(&each - state.bases.data());
      if (!each.present() || !test(id)) continue;
      if (found.empty()) found.reserve(8);
      found.push_back(id);
    }
    return found;
  }
  /// Those of these that are on the table and pass the test.
  template <class Test>
  [[nodiscard]] Bases among(Bases some, const Test& test) const {
    std::erase_if(some, [&](BaseId id) { return !base(id).present() || !test(id); });
    return some;
  }
  [[nodiscard]] Bases living(Bases some) const;
  [[nodiscard]] Bases in(Hex hex) const;
  [[nodiscard]] Bases of(UnitId id) const { return living(type(id).bases); }
  [[nodiscard]] Bases acting() const;
  [[nodiscard]] Bases party() const;
  /// The side's bases that are no further than this from the hex.
  [[nodiscard]] Bases near(Side side, Hex hex, int hexes) const;
  [[nodiscard]] std::vector<UnitId> units(Side side) const;
  [[nodiscard]] std::optional<Side> holder(Hex hex) const;
  /// The hexes that the side has bases in, in order.
  [[nodiscard]] std::vector<Hex> hexes(Side side) const;
  /// Those of them that are no further than this from the hex.
  [[nodiscard]] std::vector<Hex> hexes(Side side, Hex hex, int radius) const;
  /// Those of them that touch this one.
  [[nodiscard]] std::vector<Hex> beside(Hex hex, Side side) const;

  /// Whether two bases on the table are shown as one counter.
  [[nodiscard]] bool together(BaseId a, BaseId b) const;
  [[nodiscard]] Bases counter_of(BaseId id) const;
  /// Each by rising base, and in the order of their first.
  [[nodiscard]] std::vector<Bases> counters(Side side) const;
  [[nodiscard]] std::vector<Bases> counters(UnitId id) const;
  /// Whether it matters which of two bases in a hex is lost.
  [[nodiscard]] bool alike(BaseId a, BaseId b) const {
    const Base& one = base(a);
    const Base& other = base(b);
    return unit_of(a) == unit_of(b) && one.kind == other.kind && one.leads == other.leads &&
           one.aboard == other.aboard;
  }
  /// Roughly how sorry its owner would be to lose it.
  [[nodiscard]] int worth(BaseId id) const;

  /// The best among them. The general has none of his own, and alone is of the middle.
  [[nodiscard]] Quality quality(const Bases& some) const;
  [[nodiscard]] std::optional<BaseId> own_leader(UnitId id) const;
  /// Rule 10.2: its own or, if it has none, a general who is with any of its bases.
  [[nodiscard]] std::optional<BaseId> leader(UnitId id) const;
  /// The one who is with its leader or, if it has none, with any of its bases; or who was, as it began to
  /// act.
  [[nodiscard]] std::optional<BaseId> general_of(UnitId id) const;
  /// Rule 10.3.
  [[nodiscard]] bool general_with_leader(UnitId id) const;
  /// Whether its leader is dead, and not merely still to come.
  [[nodiscard]] bool leaderless(UnitId id) const;
  /// Rule 9.2, each in words.
  [[nodiscard]] std::vector<std::string_view> problems(UnitId id) const;
  [[nodiscard]] int markers(UnitId id) const;
  [[nodiscard]] int markers(Hex hex) const;

  /// Whether it pays for a shock assault.
  [[nodiscard]] bool shock(BaseId id) const {
    return kind(id) == Kind::Mounted ? recruit(id).shock : recruit(id).shock_on_foot;
  }
  [[nodiscard]] bool can_be_pinned(BaseId id) const;
  [[nodiscard]] bool taking_cover(Hex hex) const { return has(state.taking_cover, hex); }
  [[nodiscard]] bool in_sirocco(Hex hex) const {
    const auto covers = [hex](Hex corner) {
      return corner != nowhere && HexRect{corner, {corner.column + 1, corner.row + 1}}.contains(hex);
    };
    return covers(state.stores[Side::First].sirocco) || covers(state.stores[Side::Second].sirocco);
  }
  /// Whether the base is off the table and its turn of arrival has come.
  [[nodiscard]] bool due(BaseId id) const;
  /// Rule 12.1: those of its bases that wait for the dice, the leader first.
  [[nodiscard]] Bases reserves(UnitId id) const;

  /// Rule 3.6: whether a base with this purse can pay.
  [[nodiscard]] static bool affords(const Base& purse, std::optional<int> cost);
  [[nodiscard]] bool affords(BaseId id, Deed deed) const {
    return affords(base(id), setup.cost(kind(id), deed));
  }

  // Words.
  [[nodiscard]] const std::string& name(Side side) const { return setup.scenario->sides[side].name; }
  [[nodiscard]] const std::string& label(UnitId id) const { return type(id).counter->label; }
  [[nodiscard]] const std::string& label(BaseId id) const { return label(unit_of(id)); }
  [[nodiscard]] std::string label(Hex hex) const { return setup.grid().label(hex); }
  /// An objective's name, or else the hex's number.
  [[nodiscard]] std::string place(Hex hex) const;
  /// "officer", "machine gun"
  [[nodiscard]] std::string_view noun(BaseId id) const;
  /// "the officer, 4 rifle bases and a machine gun"
  [[nodiscard]] std::string list(const Bases& some) const;
  /// The labels of their units: "Hill and Castro".
  [[nodiscard]] std::string who(const Bases& some) const;
};

}  // namespace setpiece::action_points
