// The army, its supports, and which sections get the gifts.
#include "rules/platoon/doctrine/staff.hpp"

namespace setpiece::platoon {
namespace {

/// In the order of Gift. Press gangs are never worth having, and wire only when nothing else is on offer.
constexpr std::array<int, gift_names.size()> gift_values{0, 0, 200, 200, 250, 90, 10, 90, 80, 150};

/// From 70 to 130: a taste that differs with the battle, the budgets and the enemy.
int taste(const Staff& staff, int support) {
  std::uint32_t hash = 2166136261U;
  const auto mix = [&hash](int value) { hash = (hash ^ static_cast<std::uint32_t>(value)) * 16777619U; };
  for (const char letter : staff.setup.scenario->title) mix(static_cast<unsigned char>(letter));
  const Draft& other = staff.force(staff.them).draft;
  for (const int value :
       {support, static_cast<int>(staff.us), staff.force(staff.us).budget, staff.force(staff.them).budget,
        other.list.value_or(-1), other.period.value_or(-1), other.faction.value_or(-1), support})
    mix(value);
  return 70 + static_cast<int>((hash >> 8U) % 61);
}

int support_value(const Staff& staff, const Support& support) {
  int value = gift_values.at(at_index(support.gift));
  // Command dice are few, so each further team is worth less.
  int teams = 0;
  for (const PatternId pattern : support.patterns) {
    const Unit unit = new_unit(staff.setup, staff.numbers, staff.setup.type_of(pattern, staff.us));
    const int power = staff.power(unit) / (staff.kind(unit) == Kind::Gun ? 2 : 1);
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

}  // namespace

Action choose_force(const Staff& staff, const Options& options) {
  const Action wanted{.verb = verb::take, .item = matching_item(staff).value_or(-1)};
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
