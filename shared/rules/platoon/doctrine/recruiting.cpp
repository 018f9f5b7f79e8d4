// The army, its supports, and which sections get the gifts.
#include <fmt/format.h>

#include "rules/platoon/doctrine/staff.hpp"

namespace setpiece::platoon {
namespace {

/// Press gangs are never worth having, and wire only when nothing else is on offer.
int gift_value(const Temper& temper, Gift gift) {
  switch (gift) {
    case Gift::Elite: return temper.picked_men;
    case Gift::Dynamite: return temper.dynamite;
    case Gift::DynamiteBoys: return 5 * temper.dynamite / 4;
    case Gift::Entrenchment: return temper.entrenchment;
    case Gift::Wire: return 10;
    case Gift::Adjutant: return temper.adjutant;
    case Gift::Scouts: return 80;
    case Gift::Barrage: return temper.barrage;
    default: return 0;
  }
}

int unit_value(const Staff& staff, const Unit& unit) {
  const Temper& temper = staff.temper;
  const Kind kind = staff.kind(unit);
  if (kind > Kind::ArmouredCar) return 0;
  return staff.power(unit) *
         std::array{temper.rifles, temper.machine_guns, temper.guns, temper.armour}.at(at_index(kind)) / 100;
}

Unit recruit(const Staff& staff, PatternId pattern) {
  return new_unit(staff.setup, staff.numbers, staff.setup.type_of(pattern, staff.us));
}

/// From 70 to 130, at the usual whim: a taste that differs with the battle, the budgets and the enemy.
int taste(const Staff& staff, int support) {
  std::uint32_t hash = 2166136261U;
  const auto mix = [&hash](int value) { hash = (hash ^ static_cast<std::uint32_t>(value)) * 16777619U; };
  for (const char letter : staff.setup.scenario->title) mix(static_cast<unsigned char>(letter));
  const Draft& other = staff.force(staff.them).draft;
  for (const int value :
       {support, static_cast<int>(staff.us), staff.force(staff.us).budget, staff.force(staff.them).budget,
        other.list.value_or(-1), other.period.value_or(-1), other.faction.value_or(-1), support})
    mix(value);
  return std::max(100 + (static_cast<int>((hash >> 8U) % 61) - 30) * staff.temper.whim / 100, 1);
}

int support_value(const Staff& staff, const Support& support) {
  int value = gift_value(staff.temper, support.gift);
  // Command dice are few, so each further team is worth less.
  int teams = 0;
  for (const PatternId pattern : support.patterns) {
    const Unit unit = recruit(staff, pattern);
    const int power = unit_value(staff, unit);
    value += power > 0 ? 2 * power / (2 + teams++) : man / 2;
    if (unit.leader.alive() || staff.kind(unit) == Kind::Aircraft) value += man;
  }
  return value;
}

/// The item of the page that brings our force a step nearer to a match for his.
std::optional<int> matching_item(const Staff& staff) {
  const Lists& lists = staff.setup.lists;
  const Draft& his = staff.force(staff.them).draft;
  const Draft& ours = staff.force(staff.us).draft;
  if (!his.list || his.core == Core::Placed) return std::nullopt;
  if (ours.list == his.list && count(lists.all) > 1) return *his.list == 0 ? 1 : 0;
  const List& own = lists.list(ours);
  const int periods = count(lists.all) + count(own.factions);
  if (!his.period || !ours.period) return std::nullopt;
  const int wanted = lists.list(his).periods[*his.period].value("period");
  const auto period =
      std::ranges::find(own.periods, wanted, [](const Line& line) { return line.value("period"); });
  if (const auto place = static_cast<int>(period - own.periods.begin());
      period != own.periods.end() && place != *ours.period)
    return periods + place;
  // The forces are the scenario's own, the platoon, and then the examples.
  const bool example = his.core == Core::Example && !lists.examples(ours).empty();
  if (ours.core == (example ? Core::Example : Core::Platoon)) return std::nullopt;
  return periods + count(own.periods) + (example ? 2 : 1);
}

/// Its men, and the supports that it may expect.
int force_value(const Staff& staff, const Draft& draft) {
  constexpr int point = 3 * man / 2;
  constexpr int usual_points = 4;
  const Lists& lists = staff.setup.lists;
  const Traits traits = lists.traits(draft, staff.setup.scenario->sides[staff.us]);
  int value = 0;
  for (const PatternId pattern : lists.raised(draft)) value += staff.power(recruit(staff, pattern));
  for (const Unit& unit : staff.state.units)
    if (draft.core == Core::Placed && staff.type(unit).side == staff.us) value += staff.power(unit);
  int points = usual_points + std::max(staff.force(staff.them).traits.rating - traits.rating, 0);
  if (draft.example) {
    const Line& example = lists.list(draft).examples[*draft.example];
    points = 0;
    for (int list = 1, either = example.value("either"); list <= support_lists; ++list) {
      const int most = example.value(fmt::format("list-{}", list));
      const bool limited = list >= example.value("either-from");
      const int choices = limited ? std::min(most, either) : most;
      either -= limited ? choices : 0;
      points += list * choices;
    }
  }
  return (value + points * point + traits.morale_bonus * man) * traits.command_dice;
}

/// The item of the page that brings our force a step nearer to the strongest on offer.
std::optional<int> strongest_item(const Staff& staff) {
  const Lists& lists = staff.setup.lists;
  const Draft& ours = staff.force(staff.us).draft;
  // Nothing here depends on the present draft, so the steps cannot go round in circles.
  Draft best = lists.opening_draft(staff.setup.scenario->sides[staff.us]);
  int most = force_value(staff, best);
  for (int list = 0; list < count(lists.all); ++list) {
    for (int period = 0; period < count(lists.all[list].periods); ++period) {
      Draft draft = lists.with_period(lists.with_list({}, list), period);
      if (const std::vector<int> examples = lists.examples(draft); !examples.empty()) {
        draft.core = Core::Example;
        draft.example = examples.front();
      }
      if (const int value = force_value(staff, draft); value > most) {
        most = value;
        best = draft;
      }
    }
  }
  if (best.core == Core::Placed) return std::nullopt;
  if (ours.list != best.list) return best.list;
  if (best.faction && ours.faction != best.faction) return count(lists.all) + *best.faction;
  const List& own = lists.list(ours);
  const int periods = count(lists.all) + count(own.factions);
  if (ours.period != best.period) return periods + *best.period;
  if (ours.core == best.core) return std::nullopt;
  return periods + count(own.periods) + (best.example ? 2 : 1);
}

}  // namespace

Action choose_force(const Staff& staff, const Options& options) {
  const std::optional<int> item = staff.temper.ambition > 0 ? strongest_item(staff) : matching_item(staff);
  const Action wanted{.verb = verb::take, .item = item.value_or(-1)};
  return std::ranges::find(options, wanted, &Choice::action) != options.end() ? wanted
                                                                              : Action{verb::confirm};
}

Action choose_support(const Staff& staff, const Options& options) {
  const Draft& draft = staff.force(staff.us).draft;
  Deed best{{verb::confirm}};
  for (const Choice& choice : options) {
    if (choice.action.verb != verb::take) continue;
    const int item = choice.action.item;
    const Support& support = staff.setup.lists.list(draft).supports[item];
    const int price = draft.core == Core::Example ? 1 : std::max(support.list, 1);
    const auto taken = static_cast<int>(std::ranges::count(draft.supports, item));
    best.consider(
        {choice.action, support_value(staff, support) * taste(staff, item) / (price * (1 + taken))});
  }
  return best.action;
}

Action allot_gift(const Staff& staff, const Task& task, const Options& options) {
  return best_of(options, verb::pick, [&](const Action& action) {
    const Unit& unit = staff.unit(id_of(action));
    const int merit = staff.power(unit) + (unit.leader.alive() ? 2 * man : 0);
    return task.gift == Gift::PressGang ? -merit : merit;
  });
}

}  // namespace setpiece::platoon
