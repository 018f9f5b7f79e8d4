// Rule 2: choosing an army, and buying its supports.
#include <fmt/format.h>

#include "rules/platoon/faces.hpp"
#include "rules/platoon/play/play.hpp"

namespace setpiece::platoon {
namespace {

enum class Supports : std::uint8_t { Rolled, Fixed, None };

/// One of the things that a side picks among, with the draft that it would give.
struct Alternative {
  const char* group;
  std::string name;
  std::string text;
  Draft draft;
  bool chosen = false;
};

void add_cores(const Position& at, Side side, std::vector<Alternative>& all) {
  const Lists& lists = at.setup.lists;
  const Draft& draft = at.force(side).draft;
  const auto add = [&](std::string name, std::string text, Draft other, Core core,
                       std::optional<int> example) {
    other.core = core;
    other.example = example;
    all.push_back({"Force", std::move(name), std::move(text), other, other == draft});
  };
  const Draft opening = lists.opening_draft(at.setup.scenario->sides[side]);
  const bool own_army = opening.list == draft.list && opening.period == draft.period;
  add("As the scenario has it", "Its own army and units, with supports bought for points.",
      own_army ? draft : opening, Core::Placed, {});
  if (draft.period)
    add("Platoon", "The list's platoon, with supports bought for points.", draft, Core::Platoon, {});
  for (const int example : lists.examples(draft)) {
    const ListEntry& entry = *lists.list(draft).examples[example].entry;
    add(entry.name, entry.text, draft, Core::Example, example);
  }
}

std::vector<Alternative> alternatives(const Position& at, Side side) {
  const Lists& lists = at.setup.lists;
  const Draft& draft = at.force(side).draft;
  const List& own = lists.list(draft);
  std::vector<Alternative> all;
  all.reserve(lists.all.size() + own.factions.size() + own.periods.size());
  for (int list = 0; list < count(lists.all); ++list)
    all.push_back({"Army", lists.all[list].army->name, lists.all[list].army->text,
                   lists.with_list(draft, list), draft.list == list});
  for (int faction = 0; faction < count(own.factions); ++faction) {
    const ListEntry& entry = *own.factions[faction].entry;
    all.push_back({"Faction", entry.name, entry.text, draft, draft.faction == faction});
    all.back().draft.faction = faction;
  }
  for (int period = 0; period < count(own.periods); ++period) {
    const ListEntry& entry = *own.periods[period].entry;
    all.push_back(
        {"Period", entry.name, entry.text, lists.with_period(draft, period), draft.period == period});
  }
  add_cores(at, side, all);
  return all;
}

/// The units that the side would field.
std::vector<Unit> fielded(const Position& at, Side side) {
  const Draft& draft = at.force(side).draft;
  std::vector<Unit> units;
  for (const Unit& unit : at.state.units)
    if (draft.core == Core::Placed && at.type(unit).side == side) units.push_back(unit);
  for (const PatternId pattern : at.setup.lists.raised(draft))
    units.push_back(new_unit(at.setup, at.numbers, at.setup.type_of(pattern, side)));
  return units;
}

/// How many of a gift the units could take.
int takers(const Position& at, const std::vector<Unit>& units, Gift gift) {
  if (gift == Gift::Nothing || gift > Gift::DynamiteBoys) return unlimited;
  return static_cast<int>(
      std::ranges::count_if(units, [&](const Unit& unit) { return can_take(at, unit, gift); }));
}

Draft with_support(Draft draft, int support) {
  draft.supports.insert(std::ranges::upper_bound(draft.supports, support), support);
  return draft;
}

/// Why the side cannot have another of a support; empty if it can.
std::string bar_to(const Position& at, Side side, const std::vector<Unit>& units, int item) {
  const Lists& lists = at.setup.lists;
  const Force& force = at.force(side);
  const Support& support = lists.list(force.draft).supports[item];
  const auto taken = std::ranges::count(force.draft.supports, item);
  if (!lists.open_to(force.draft, support)) return "It is not for this faction.";
  if (taken >= support.most) return fmt::format("A force has no more than {}.", support.most);
  if (taken >= takers(at, units, support.gift)) return "There is no section left to give it to.";
  const Draft more = with_support(force.draft, item);
  if (count(lists.raised(more)) > most_raised / 4) return "The force has too many units.";
  if (more.core == Core::Example)
    return lists.fits_example(more, force.traits) ? "" : "This force has no choice left from that list.";
  const int over = lists.cost(more, force.traits) - force.budget;
  return over > 0 ? fmt::format("{} needs {} more.", taken > 0 ? "Another" : "It", counted(over, "point"))
                  : "";
}

bool buys(const Position& at, Side side) {
  return at.force(side).draft.list && static_cast<Supports>(at.numbers.supports) != Supports::None;
}

bool pays(const Position& at, Side side) {
  return buys(at, side) && at.force(side).draft.core != Core::Example;
}

std::vector<Track> traits_of(const Traits& traits) {
  std::vector<Track> all;
  const auto add = [&all](bool applies, const char* name, std::string_view field) {
    if (applies)
      all.push_back({name, "", std::ranges::find(schema().side_fields, field, &Field::id)->help + "."});
  };
  add(traits.paper_thin != 0, "Paper Thin", "paper-thin");
  add(traits.hold != 0, "Hold!", "hold");
  add(traits.venerable != 0, "Venerable", "venerable");
  add(traits.advance != 0, "Advance!", "advance");
  add(traits.cheap_gun != 0, "Artillery", "cheap-gun");
  if (traits.command_dice < Traits::from({}).command_dice)
    all.push_back(
        {"Little Discipline", "", fmt::format("It throws only {} command dice.", traits.command_dice)});
  add(traits.toothless != 0, "Toothless", "toothless");
  add(traits.peons != 0, "Peons!", "peons");
  return all;
}

void add_supports(const Position& at, Side side, const std::vector<Unit>& units, Recruitment& page) {
  const Lists& lists = at.setup.lists;
  const Force& force = at.force(side);
  const List& own = lists.list(force.draft);
  const int spent = lists.cost(force.draft, force.traits);
  for (int item = 0; item < count(own.supports); ++item) {
    const Support& support = own.supports[item];
    const int price = lists.cost(with_support(force.draft, item), force.traits) - spent;
    page.items.push_back({.group = support.list == 0 ? "Free" : fmt::format("List {}", support.list),
                          .name = support.entry->name,
                          .text = support.entry->text,
                          .taken = static_cast<int>(std::ranges::count(force.draft.supports, item)),
                          .price = pays(at, side) && price > 0 ? counted(price, "point") : "",
                          .barred = bar_to(at, side, units, item)});
    for (const PatternId pattern : support.patterns)
      page.items.back().faces.push_back(
          face_of(at, new_unit(at.setup, at.numbers, at.setup.type_of(pattern, side))));
  }
  page.figures.insert(page.figures.begin(),
                      pays(at, side)
                          ? Track{"Points left", fmt::format("{} of {}", force.budget - spent, force.budget),
                                  "A support costs the number of its list."}
                          : Track{"Choices made", std::to_string(force.draft.supports.size()),
                                  own.examples[*force.draft.example].entry->text});
}

void roll_for_support(Play& play, const Task& task, const Roll& roll) {
  for (const Side side : both_sides) {
    const int share = play.numbers.attack != 0 && side == Side::Second ? total(roll) / 2 : total(roll);
    const int behind = play.force(enemy(side)).traits.rating - play.force(side).traits.rating;
    play.change(side).budget += share + std::max(behind, 0);
  }
  play.thrown(task, roll, "2.2", [&] {
    std::vector<std::string> shares;
    for (const Side side : both_sides)
      if (pays(play, side))
        shares.push_back(fmt::format("{} for {}", play.force(side).budget, play.name(side)));
    return Pool{.name = "Support points", .note = "With the ratings, " + joined(shares)};
  });
}

Choice item_choice(Verb verb, int item, std::string label) {
  return {{.verb = verb, .item = item}, verb == verb::take ? Gesture::Take : Gesture::Drop, std::move(label)};
}

void choose(Play& play, const Task& task, const Action& action) {
  Force& force = play.change(task.side);
  if (action.verb == verb::take) {
    force.draft = alternatives(play, task.side)[action.item].draft;
    force.traits = play.setup.lists.traits(force.draft, play.setup.scenario->sides[task.side]);
    return play.push(task);
  }
  play.note(nowhere, "2.1", [&] {
    std::vector<std::string> names;
    for (const Alternative& each : alternatives(play, task.side))
      if (each.chosen) names.push_back(each.name);
    return fmt::format("Army for {}: {}", play.name(task.side), fmt::join(names, "; "));
  });
}

void offer_supports(const Position& at, const Task& task, Options& offers) {
  const Draft& draft = at.force(task.side).draft;
  const std::vector<Support>& supports = at.setup.lists.list(draft).supports;
  const std::vector<Unit> units = fielded(at, task.side);
  offers.push_back({{verb::confirm}, Gesture::Confirm, "Take the field"});
  for (int item = 0; item < count(supports); ++item) {
    if (bar_to(at, task.side, units, item).empty())
      offers.push_back(item_choice(verb::take, item, supports[item].entry->name));
    if (has(draft.supports, item))
      offers.push_back(item_choice(verb::drop, item, "Give back: " + supports[item].entry->name));
  }
}

}  // namespace

Recruitment recruitment_of(const Position& at, const Task& task) {
  const Force& force = at.force(task.side);
  const std::vector<Unit> units = fielded(at, task.side);
  Recruitment page{.title = fmt::format("{}: {}", at.name(task.side),
                                        task.step == Step::ChooseArmy ? "choose an army" : "choose supports"),
                   .traits = traits_of(force.traits)};
  int men = 0;
  for (const Unit& unit : units) {
    men += unit.figures();
    page.force.push_back({.side = task.side,
                          .face = face_of(at, unit),
                          .name = at.type(unit).name,
                          .details = details_of(at, unit)});
  }
  page.figures = {
      {"Rating", force.traits.rating == 0 ? "0" : fmt::format("{:+}", force.traits.rating),
       "The side with the lower rating gets the difference in support points."},
      {"Command dice", std::to_string(force.traits.command_dice), "Thrown in each of its phases."},
      {"Men", std::to_string(men), "Leaders included."}};
  if (task.step == Step::ChooseSupports) {
    add_supports(at, task.side, units, page);
    return page;
  }
  for (const Alternative& each : alternatives(at, task.side))
    page.items.push_back({each.group, each.name, each.text, true, each.chosen ? 1 : 0});
  return page;
}

const Procedure choose_army{
    .due =
        [](const Position& at, const Task& task) {
          const Draft& draft = at.force(task.side).draft;
          return at.state.stage == Stage::Choosing && at.setup.camps[task.side].chooses && draft.list &&
                 draft.supports.empty();
        },
    .prompt = [](const Position& /*at*/, const Task& /*task*/) -> std::string {
      return "Choose your army, its period and its force. Supports come next.";
    },
    .offer =
        [](const Position& at, const Task& task, Options& offers) {
          offers.push_back({{verb::confirm}, Gesture::Confirm, "On to the supports"});
          for (int item = 0; const Alternative& each : alternatives(at, task.side)) {
            if (!each.chosen) offers.push_back(item_choice(verb::take, item, each.name));
            ++item;
          }
        },
    .act = choose,
};

const Procedure support_roll{
    .due =
        [](const Position& at, const Task& /*task*/) {
          return static_cast<Supports>(at.numbers.supports) == Supports::Rolled &&
                 (pays(at, Side::First) || pays(at, Side::Second));
        },
    .dice =
        [](const Position& at, const Task& task) {
          return Chance{task.side, at.numbers.attack != 0 ? 2 : 1, "support points"};
        },
    .resolve = roll_for_support,
};

const Procedure choose_supports{
    .due = [](const Position& at,
              const Task& task) { return at.state.stage == Stage::Choosing && buys(at, task.side); },
    .prompt = [](const Position& /*at*/, const Task& /*task*/) -> std::string {
      return "Choose your supports. Neither side sees the other's until both have chosen.";
    },
    .offer = offer_supports,
    .act =
        [](Play& play, const Task& task, const Action& action) {
          Draft& draft = play.change(task.side).draft;
          if (action.verb == verb::take) draft = with_support(draft, action.item);
          if (action.verb == verb::drop) draft.supports.erase(std::ranges::find(draft.supports, action.item));
          if (action.verb != verb::confirm) play.push(task);
        },
};

}  // namespace setpiece::platoon
