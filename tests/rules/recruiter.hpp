// Steers seeded games so that every support of a rule set's army lists is bought and comes into play.
#pragma once

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "engine/adapter.hpp"
#include "engine/match.hpp"
#include "rules/platoon/rules.hpp"

namespace setpiece::test {

/// What a support gives besides units is its rule set's own affair.
inline bool gift_in_play(const Match& match, Side side, const ListEntry& support) {
  using namespace platoon;
  if (match.rules().id != "platoon") return false;
  const View view = match.view(side);
  const auto& typed = TypedView<PlatoonRules>::of(view);
  const Position at(typed.rules().setup(), typed.seen().known);
  if (at.state.tasks.empty()) return false;
  const Task& task = at.state.tasks.back();
  const std::string& gift = support.fields.at("gives");
  if (gift == "adjutant") return at.force(side).adjutant && task.step == Step::Deploy && task.side == side;
  if (gift == "entrenchment") return !at.force(side).entrenchments.empty();
  if (gift == "wire") return !at.state.wire.empty();
  if (gift == "barrage")
    return task.step == Step::HazardRoll && task.side != side &&
           task.amount == static_cast<int>(Hazard::Barrage);
  if (gift == "scouts")
    return task.step == Step::PatrolMove && task.side == side && task.amount > 0 &&
           (at.numbers.attack == 0 || side == Side::Second);
  return std::ranges::any_of(at.teams(side), [&](UnitId id) {
    const Unit& unit = at.unit(id);
    const bool changed = unit.quality != at.type(id).quality;
    return (gift == "elite" && changed && unit.quality == Quality::Elite) ||
           (gift == "press-gang" && changed && unit.quality == Quality::Green) ||
           (gift == "dynamite" && unit.sticks > 0) || (gift == "dynamite-boys" && unit.boys > 0);
  });
}

class Recruiter {
 public:
  explicit Recruiter(const Scenario& scenario) {
    for (const CounterSheet& sheet : scenario.sheets)
      lists_.insert(lists_.end(), sheet.lists.begin(), sheet.lists.end());
    for (const ArmyList& list : lists_)
      for (const ListEntry& entry : list.entries)
        for (std::size_t part = 0;
             entry.kind == "support" && part < std::max<std::size_t>(entry.counters.size(), 1); ++part)
          unproven_.insert({&list, &entry, part});
  }

  /// The supports that have yet to be bought and come into play.
  [[nodiscard]] std::set<std::string> left() const {
    std::set<std::string> names;
    for (const Part& part : unproven_) names.insert(part.list->id + "/" + part.support->id);
    return names;
  }

  void begin_game() { forces_ = {}; }

  /// Notes what has come into play, and returns what to do now; nothing leaves it to the players.
  std::optional<Action> steer(const Match& match) {
    for (const Side side : both_sides) watch(match, side);
    const Pending pending = match.pending();
    if (!std::holds_alternative<Decide>(pending)) return std::nullopt;
    const View view = match.view(std::get<Decide>(pending).side);
    const std::optional<Recruitment> page = view.recruitment();
    if (!page) return employ(view);
    return page->items.front().exclusive ? choose(view, *page) : buy(view, *page);
  }

 private:
  /// One of a support's units, or its gift.
  struct Part {
    const ArmyList* list = nullptr;
    const ListEntry* support = nullptr;
    std::size_t place = 0;
    friend auto operator<=>(const Part&, const Part&) = default;
  };

  struct Force {
    const ArmyList* list = nullptr;
    std::set<std::string> settled;       ///< The groups that it has chosen in.
    std::map<std::size_t, Part> bought;  ///< By their places among its counters.
    std::vector<Part> gifts;
    std::size_t counters = 0;
    std::map<Handle, Part> raised;
  };

  static std::optional<Action> given(const View& view, Gesture gesture, int item = 0) {
    for (const Choice& choice : view.options())
      if (choice.gesture == gesture && choice.action.item == item) return choice.action;
    return std::nullopt;
  }

  [[nodiscard]] bool wanted(const ArmyList* list, const std::string& name = "") const {
    return std::ranges::any_of(unproven_, [&](const Part& part) {
      return part.list == list && (name.empty() || part.support->name == name);
    });
  }

  /// A list that has work left and that the enemy has not taken, and then by lot in each other group.
  std::optional<Action> choose(const View& view, const Recruitment& page) {
    Force& force = forces_[view.side()];
    for (int item = 0; item < std::ssize(page.items); ++item) {
      const Recruitment::Item& first = page.items[item];
      const auto list = std::ranges::find(lists_, first.name, &ArmyList::name);
      if (list != lists_.end()) {
        if (first.taken > 0) force.list = &*list;
        const bool better = wanted(&*list) && &*list != forces_[enemy(view.side())].list;
        if (!better || !force.settled.insert(first.group).second || first.taken > 0) continue;
        return given(view, Gesture::Take, item);
      }
      if (!force.settled.insert(first.group).second) continue;
      const auto size = std::ranges::count(page.items, first.group, &Recruitment::Item::group);
      if (const auto take = given(view, Gesture::Take, item + rng_.below(static_cast<int>(size))))
        return take;
    }
    return given(view, Gesture::Confirm);
  }

  /// One each of those that are still wanted, the dearest first.
  std::optional<Action> buy(const View& view, const Recruitment& page) {
    Force& force = forces_[view.side()];
    for (int item = static_cast<int>(page.items.size()) - 1; item >= 0; --item)
      if (page.items[item].taken == 0 && wanted(force.list, page.items[item].name))
        if (const auto take = given(view, Gesture::Take, item)) return take;

    // The supports' units are the last of the force, in the order of the page.
    std::size_t place = force.counters = page.force.size();
    for (const Recruitment::Item& item : std::views::reverse(page.items)) {
      if (item.taken == 0) continue;
      const ListEntry* support = &*std::ranges::find(force.list->entries, item.name, &ListEntry::name);
      if (item.faces.empty()) force.gifts.push_back({force.list, support});
      for (std::size_t part = item.faces.size(); part-- > 0;)
        force.bought[--place] = {force.list, support, part};
    }
    return given(view, Gesture::Confirm);
  }

  /// A unit that has yet to act is picked when it can be, and then moves.
  std::optional<Action> employ(const View& view) {
    const Force& force = forces_[view.side()];
    Options options = view.options();
    std::erase_if(options, [&](const Choice& choice) {
      const auto found = force.raised.find(choice.action.unit);
      return found == force.raised.end() || !unproven_.contains(found->second) ||
             (choice.gesture != Gesture::PickUnit && choice.gesture != Gesture::MoveUnit);
    });
    if (options.empty()) return std::nullopt;
    const Choice& choice = options[rng_.below(static_cast<int>(options.size()))];
    Action action = choice.action;
    if (takes_hex(choice.gesture)) {
      const Reach reach = view.reach(action.unit);
      action.hex = std::ranges::find_if(reach.stops.rbegin(), reach.stops.rend(), &Reach::Stop::may_end)->hex;
    }
    return action;
  }

  /// A unit is in play once it has moved or shot.
  void watch(const Match& match, Side side) {
    Force& force = forces_[side];
    const Scene& scene = match.scenes()[side];
    std::vector<Handle> own;
    for (const SceneCounter& counter : scene.counters)
      if (counter.side == side) own.push_back(counter.handle);
    if (!match.view(enemy(side)).recruitment() && own.size() >= force.counters)
      for (const auto& [place, part] : std::exchange(force.bought, {})) force.raised[own[place]] = part;

    const auto prove = [&](Handle unit) {
      if (const auto found = force.raised.find(unit); found != force.raised.end())
        unproven_.erase(found->second);
    };
    for (const Event& event : match.journal().back().events)
      if (const auto* moved = std::get_if<Event::Moved>(&event.detail)) prove(moved->unit);
    if (const SceneCounter* acting = scene.find(scene.situation.acting))
      for (const auto& arrow : scene.situation.arrows)
        if (arrow.from == acting->hex && std::holds_alternative<Chance>(match.pending()))
          prove(acting->handle);
    for (const Part& gift : force.gifts)
      if (unproven_.contains(gift) && gift_in_play(match, side, *gift.support)) unproven_.erase(gift);
  }

  std::vector<ArmyList> lists_;
  std::set<Part> unproven_;
  PerSide<Force> forces_;
  Rng rng_{1};
};

}  // namespace setpiece::test
