#include "rules/action_points/tabletop.hpp"

#include <fmt/format.h>

#include "rules/action_points/odds.hpp"

namespace setpiece::action_points {
namespace {

constexpr Hex target_hex{0, 0};

std::shared_ptr<const Scenario> bare_table(const Sheet& sheet, const Layout& layout) {
  auto scenario = std::make_shared<Scenario>();
  scenario->board = Board(Grid{1, layout.range + 1});
  scenario->board.terrain_kinds = sheet.schema().terrain_kinds;
  scenario->board.set_terrain(target_hex, scenario->board.find_terrain(layout.terrain).value());
  return scenario;
}

/// A position with nothing on it but the two parties.
class Table {
 public:
  Table(const Sheet& sheet, const Layout& layout) : setup(sheet, bare_table(sheet, layout)) {
    state.numbers = sheet.numbers({});
    place(layout.attacker, Side::First, {0, layout.range}, layout);
    place(layout.target, Side::Second, target_hex, layout);
    state.units.front().bonuses[at_index(Bonus::Equipment)] = layout.equipment;
    if (layout.taking_cover) state.taking_cover = {target_hex};
  }

  [[nodiscard]] const Bases& bases(Side side) const { return setup.units[at_index(side)].bases; }

  Setup setup;
  State state;

 private:
  void place(const Party& party, Side side, Hex hex, const Layout& layout) {
    const auto unit = static_cast<UnitId>(setup.units.size());
    setup.units.push_back({.side = side, .quality = party.quality, .counter = &unnamed_});
    state.units.emplace_back();
    for (const Squad& squad : party.squads) {
      for (int nth = 0; nth < squad.bases; ++nth) {
        const auto id = static_cast<BaseId>(setup.bases.size());
        setup.enlist({.unit = unit, .side = side, .kind = squad.kind, .anti_tank = squad.kind == Kind::Foot});
        state.bases.push_back({.hex = hex,
                               .kind = squad.kind,
                               .status = Status::Present,
                               .leads = squad.leads,
                               .moved = layout.moved,
                               .points = die_faces});
        if (side == Side::Second && layout.pinned && Position(setup, state).can_be_pinned(id))
          state.bases.back().pin = Pin::Pinned;
      }
    }
  }

  Counter unnamed_;
};

}  // namespace

Party made_up(Party party, Kind plain, int bases, std::string_view key) {
  int special = 0;
  for (const Squad& squad : party.squads) special += squad.bases;
  if (special > bases)
    throw BadInput({}, fmt::format("{} is {}, but other keys say that {} of them are special bases", key,
                                   bases, special));
  party.squads.push_back({plain, bases - special});
  return party;
}

CombatSheet work_out_shot(const Sheet& sheet, const Layout& layout, Fire fire) {
  const Table table(sheet, layout);
  const Position at(table.setup, table.state);
  const std::vector<Shot> shots = shots_at(at, table.bases(Side::First), target_hex, fire);
  if (shots.empty())
    return {.title = "Shot",
            .basis = "They have no dice against that target at that range",
            .column = -1,
            .odds = {{"0", "No loss", 1}}};
  CombatSheet worked = sheet_of(at, shots.front());
  worked.title = fire == Fire::Paid ? "Shot" : "Opportunity or return fire";
  worked.basis =
      capitalised(fmt::format("{}, at {}", at.list(shots.front().shooters), at.list(shots.front().targets)));
  return worked;
}

CombatSheet work_out_assault(const Sheet& sheet, const Layout& layout) {
  const Table table(sheet, layout);
  const Position at(table.setup, table.state);
  const std::optional<Melee> melee = assault_on(at, table.bases(Side::First), target_hex);
  if (!melee) throw BadInput({}, "such bases cannot assault into that ground");
  CombatSheet worked = sheet_of(at, *melee);
  worked.title = "Assault";
  worked.basis =
      capitalised(fmt::format("{}, against {}", at.list(melee->assaulters), at.list(melee->defenders)));
  return worked;
}

}  // namespace setpiece::action_points
