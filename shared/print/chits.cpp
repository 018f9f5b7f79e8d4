#include "print/chits.hpp"

#include <fmt/format.h>

#include <charconv>
#include <map>

namespace setpiece::print {
namespace {

constexpr int most_copies = 40;
constexpr Colour plain_colour = rgb(0xf4f1e4);

void add(std::vector<Chit>& chits, int copies, const Chit& chit) {
  chits.insert(chits.end(), std::max(copies, 0), chit);
}

CounterFace emblem_of(const Army& army) {
  return {.look = {.body = army.colour}, .back = army.emblem};
}

/// A counter for each base. A special one shows its own symbol, and the leader's his star.
std::vector<Chit> base_chits(const CounterFace& whole, const CounterFace& back) {
  std::vector<Chit> chits;
  CounterFace base = whole;
  base.bases = 1;
  base.specials.clear();
  for (const Symbol symbol : whole.specials) {
    CounterFace special = base;
    special.specials = {symbol};
    if (symbol != Symbol::Leader) special.look.symbol = symbol;
    chits.push_back({special, back});
  }
  add(chits, std::max(whole.bases, 1) - static_cast<int>(chits.size()), {base, back});
  return chits;
}

/// As many of each pattern as any one entry of a list fields, in the colours of the side's own units.
std::vector<Chit> pattern_chits(const Battle& battle, Side side) {
  const Scenario& scenario = battle.scenario;
  CounterLook colours{.body = paint::lighter(scenario.sides[side].colour, 0.55)};
  if (const auto unit = std::ranges::find(scenario.units, side, &Placement::side);
      unit != scenario.units.end())
    colours = battle.counters[unit - scenario.units.begin()]->look;
  std::vector<Chit> chits;
  for (const CounterSheet& sheet : scenario.sheets) {
    std::map<std::string_view, int> wanted;
    for (const ArmyList& list : sheet.lists) {
      for (const ListEntry& entry : list.entries) {
        std::map<std::string_view, int> fielded;
        for (const std::string& id : entry.counters) wanted[id] = std::max(wanted[id], ++fielded[id]);
      }
    }
    std::map<std::string, int> numbers;
    for (const Counter& pattern : sheet.counters) {
      for (int copy = 0; copy < std::min(wanted[pattern.id], most_copies); ++copy) {
        Counter counter = pattern;
        counter.look.body = colours.body;
        counter.look.ink = colours.ink;
        if (const int number = ++numbers[pattern.label]; number > 1 || wanted[pattern.id] > 1)
          counter.label = fmt::format("{} {}", pattern.label, number);
        std::ranges::move(unit_chits(battle, counter, side), std::back_inserter(chits));
      }
    }
  }
  return chits;
}

Colour colour_named(std::string_view name) {
  static const std::map<std::string_view, Colour> colours{
      {"red", rgb(0xd9482b)},   {"orange", rgb(0xf08a3c)}, {"yellow", rgb(0xf2cd4e)},
      {"green", rgb(0x3f8f5a)}, {"blue", rgb(0x9cc4e4)},   {"purple", rgb(0xc9a0dc)},
      {"grey", rgb(0xb4b8bf)},  {"brown", rgb(0xc8a878)}};
  const auto found = colours.find(name);
  return found == colours.end() ? plain_colour : found->second;
}

/// A row of the rulebook's table of markers.
struct Called {
  std::string name;
  std::string front;
  std::string back;
  Colour colour;
  int copies = 0;
  const MarkerKind* kind =
      nullptr;  ///< If the schema has one of that name; it then has a side for each army.
};

/// The table that is headed "Marker, Front, Back, Colour, Copies". Its copies are for up to 30 units.
std::vector<Called> called_for(const Battle& battle) {
  const std::vector<std::string> wanted{"Marker", "Front", "Back", "Colour", "Copies"};
  const int times = std::clamp((static_cast<int>(battle.counters.size()) + 29) / 30, 1, 3);
  const std::vector<MarkerKind>& kinds = battle.rules.schema.marker_kinds;
  std::vector<Called> all;
  for (const markdown::Block& block : battle.rulebook) {
    if (block.rows.empty() || !std::ranges::equal(block.rows.front(), wanted, {}, markdown::plain)) continue;
    for (const auto& row : std::span(block.rows).subspan(1)) {
      Called called{markdown::plain(row.at(0)), markdown::plain(row.at(1)), markdown::plain(row.at(2)),
                    colour_named(markdown::plain(row.at(3)))};
      const std::string copies = markdown::plain(row.at(4));
      std::from_chars(copies.data(), copies.data() + copies.size(), called.copies);
      called.copies = std::min(called.copies * times, most_copies);
      if (const auto kind = std::ranges::find(kinds, called.name, &MarkerKind::name); kind != kinds.end())
        called.kind = &*kind;
      all.push_back(std::move(called));
    }
  }
  return all;
}

/// For the record track: ones, tens and hundreds.
void add_record(std::vector<Chit>& chits, const std::string& name, Colour colour, int places) {
  for (int place = 0, times = 1; place < places; ++place, times *= 10) {
    const Sign sign{fmt::format("×{}", times), name, colour};
    chits.push_back({sign, sign});
  }
}

std::vector<Chit> side_markers(const Battle& battle, Side side) {
  const Army& army = battle.scenario.sides[side];
  std::vector<Chit> chits;
  if (battle.rules.schema.hides) {
    constexpr int spare_covers = 4;
    const auto hidden = std::ranges::count_if(
        battle.scenario.units, [side](const Placement& unit) { return unit.side == side && unit.hidden; });
    add(chits, static_cast<int>(hidden) + spare_covers, {emblem_of(army), emblem_of(army)});
  }
  add_record(chits, "Victory points", army.colour, 3);
  for (const Track& track : battle.opening[side].situation.tracks) {
    const std::size_t digits = std::min(track.value.find_first_not_of("0123456789"), track.value.size());
    if (digits > 0) add_record(chits, track.name, army.colour, digits > 2 ? 3 : 2);
  }
  return chits;
}

/// They have one side's colour on the front, and the other's on the back.
void add_two_sided(std::vector<Chit>& chits, const Scenario& scenario, int copies, Sign sign) {
  Sign back = sign;
  sign.colour = scenario.sides[Side::First].colour;
  back.colour = scenario.sides[Side::Second].colour;
  add(chits, copies, {sign, back});
}

void add_loss_markers(std::vector<Chit>& chits, const Battle& battle) {
  for (int lost = 1; lost < max_steps; lost += 2) {
    const auto units = std::ranges::count_if(
        battle.counters, [lost](const Counter* counter) { return counter->steps > std::max(lost, 2); });
    // Few units are deep in losses at one time.
    const int copies = std::min(static_cast<int>(units + lost) / (lost + 1), most_copies);
    const auto sign = [](int steps) {
      return Sign{fmt::format("−{}", steps), steps == 1 ? "Step lost" : "Steps lost", plain_colour};
    };
    add(chits, copies, {sign(lost), sign(lost + 1)});
  }
}

std::vector<Chit> common_markers(const Battle& battle, const std::vector<Called>& called) {
  const Scenario& scenario = battle.scenario;
  std::vector<Chit> chits;
  const auto turn = [&](Side side) {
    return Sign{"Turn", scenario.sides[side].name, scenario.sides[side].colour};
  };
  chits.push_back({turn(Side::First), turn(Side::Second)});
  add_two_sided(chits, scenario, static_cast<int>(scenario.objectives.size()),
                {.caption = "Held", .look = MarkerLook::Objective});
  if (battle.losses == Losses::Marked) add_loss_markers(chits, battle);
  for (const Called& row : called) {
    if (row.kind != nullptr) {
      add_two_sided(chits, scenario, row.copies, {row.front, row.name, {}, row.kind->look});
    } else {
      add(chits, row.copies,
          {Sign{row.front, row.name, row.colour},
           Sign{row.back.empty() ? row.front : row.back, row.name, row.colour}});
    }
  }
  return chits;
}

}  // namespace

std::vector<Chit> unit_chits(const Battle& battle, const Counter& counter, Side side) {
  const CounterFace emblem = emblem_of(battle.scenario.sides[side]);
  const auto face = [&](int steps) { return steps > 0 ? battle.rules.face(counter, steps) : emblem; };
  if (battle.losses == Losses::Removed) return base_chits(face(counter.steps), emblem);
  if (battle.losses == Losses::Marked) return {{face(counter.steps), face(std::min(counter.steps - 1, 1))}};
  std::vector<Chit> chits;
  for (int steps = counter.steps; steps > 0; steps -= 2) chits.push_back({face(steps), face(steps - 1)});
  return chits;
}

std::vector<ChitGroup> all_chits(const Battle& battle) {
  const Scenario& scenario = battle.scenario;
  std::vector<ChitGroup> groups;
  for (const Side side : both_sides) {
    ChitGroup own{scenario.sides[side].name};
    for (std::size_t unit = 0; unit < scenario.units.size(); ++unit) {
      if (scenario.units[unit].side == side)
        std::ranges::move(unit_chits(battle, *battle.counters[unit], side), std::back_inserter(own.chits));
    }
    std::ranges::move(side_markers(battle, side), std::back_inserter(own.chits));
    groups.push_back(std::move(own));
  }
  groups.push_back({"Markers", common_markers(battle, called_for(battle))});
  for (const Side side : both_sides)
    groups.push_back({scenario.sides[side].name + ": from the army lists", pattern_chits(battle, side)});
  std::erase_if(groups, [](const ChitGroup& group) { return group.chits.empty(); });
  return groups;
}

}  // namespace setpiece::print
