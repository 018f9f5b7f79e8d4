#include "client/play/hand.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/play/march.hpp"
#include "client/play/roster.hpp"
#include "client/play/shares.hpp"
#include "formats/words.hpp"

namespace setpiece::client {

void Hand::update() {
  if (stop_ == tabletop_->stop()) return;
  stop_ = tabletop_->stop();
  if (std::exchange(commander_, tabletop_->commander()) != tabletop_->commander()) select_group({});
  // What was picked up to move is not wanted for aiming, nor the other way round.
  if (std::exchange(aims_offered_, tabletop_->offer().has_aims()) != tabletop_->offer().has_aims())
    select({});
  if (!group_.units.empty()) {
    survey_group();
    return;
  }
  std::vector<Handle> kept = selected_;
  std::erase_if(kept, [this](Handle unit) {
    return !tabletop_->offer().can_take(unit) || place_of(unit) != place_of(selected_.front());
  });
  select(std::move(kept));
}

bool Hand::holds(Handle unit) const {
  return std::ranges::find(selected_, unit) != selected_.end();
}

void Hand::select(std::vector<Handle> units) {
  if (units.empty() && party() != Handle::None) {
    aim_.reset();
    units = {party()};
  }
  pick_up(std::move(units));
}

std::vector<Handle> Hand::held_units() const {
  return units_in(tabletop_->scene(), held());
}

void Hand::pick_up(std::vector<Handle> units) {
  if (units.empty() || units != selected_) aim_.reset();
  if (units != selected_) wheeled_at_ = -1;
  if (units != selected_ && tabletop_->offer().has_aims()) way_.reset();
  selected_ = std::move(units);
  group_ = {};
  group_reach_.clear();
  reaches_.clear();
  reach_.clear();
  if (goers().empty() || undecided()) return;
  for (const Handle unit : goers()) reaches_.push_back(tabletop_->view()->reach(unit));
  for (const Reach::Stop& stop : reaches_.front().stops) {
    const bool open = std::ranges::all_of(reaches_, [&stop](const Reach& reach) {
      const Reach::Stop* found = reach.find(stop.hex);
      return found != nullptr && found->may_end;
    });
    if (open && (aiming() || stop.hex != place_of(selected_.front()))) reach_.push_back(stop.hex);
  }
  std::ranges::sort(reach_);
}

void Hand::select_group(Group group) {
  commander_ = tabletop_->commander();
  if (!commander_ || group.units.empty()) return select({});
  // A formation takes its orders through one of its counters.
  const auto head =
      std::ranges::find_if(group.units, [this](Handle unit) { return tabletop_->offer().can_aim(unit); });
  if (tabletop_->writing_orders() && head != group.units.end()) return select({*head});
  pick_up({});
  group_ = std::move(group);
  survey_group();
}

bool Hand::holds_all(const std::vector<Handle>& units) const {
  return !units.empty() &&
         std::ranges::all_of(units, [this](Handle unit) { return std::ranges::count(held(), unit) > 0; });
}

void Hand::toggle_group(const Group& group) {
  if (!full()) return select_group(group);
  std::vector<Handle> units = held_units();
  std::erase_if(units, [&group](Handle unit) { return std::ranges::count(group.units, unit) > 0; });
  if (!holds_all(group.units)) units.insert(units.end(), group.units.begin(), group.units.end());
  select_group({units.empty() ? "" : counted(units.size(), "unit"), units});
}

std::optional<Refusal> Hand::select_formation(Handle unit) {
  const std::optional<Side> side = tabletop_->commander();
  if (!side) return tabletop_->busy();
  unit = units_in(tabletop_->scene(), {&unit, 1}).front();
  for (const Roster::Formation& formation : Roster(*tabletop_, *side).formations) {
    if (std::ranges::find(formation.units, unit, &Roster::Unit::handle) == formation.units.end()) continue;
    select_group({formation.name, formation.commandable()});
    return std::nullopt;
  }
  return Refusal{"Point at one of your own counters to select its formation."};
}

void Hand::survey_group() {
  const auto formed = [this](Handle unit) {
    const SceneCounter* counter = tabletop_->offered_counter(unit);
    return tabletop_->offer().can_move(unit) && counter != nullptr && counter->shape;
  };
  // A leader keeps with his troops, however far he could ride.
  const bool troops = std::ranges::any_of(group_.units, formed);
  std::set<Hex> hexes;
  for (const Handle unit : group_.units) {
    if (!tabletop_->offer().can_move(unit) || (troops && !formed(unit))) continue;
    for (const Reach::Stop& stop : tabletop_->view()->reach(unit).stops)
      if (stop.may_end) hexes.insert(stop.hex);
  }
  group_reach_.assign(hexes.begin(), hexes.end());
}

void Hand::order(Stance stance, Hex goal) {
  Orders given;
  given.reserve(held().size());
  for (const Handle unit : held_units())
    given.push_back({unit, stance, goal != nowhere || stance == Stance::Free ? goal : place_of(unit)});
  select({});
  tabletop_->give_orders(given);
}

std::vector<Handle> Hand::toggled(Handle unit) const {
  if (selected_.empty() || place_of(selected_.front()) != place_of(unit)) return {unit};
  if (aiming() && !holds(unit)) return {unit};
  std::vector<Handle> units = selected_;
  if (std::erase(units, unit) == 0) units.push_back(unit);
  return units;
}

std::set<Hex> Hand::places() const {
  const Offer& offer = tabletop_->offer();
  const bool moving = offer.has_moves();
  std::set<Hex> places;
  for (const UnitOffer& unit : offer.units)
    if (!moving || !unit.moves.empty()) places.insert(place_of(unit.unit));
  if (!moving)
    for (const Choice& choice : offer.hexes) places.insert(choice.action.hex);
  places.erase(nowhere);
  return places;
}

Hex Hand::next() {
  const std::set<Hex> all = places();
  if (all.empty()) return nowhere;
  const auto after = all.upper_bound(selected_.empty() ? visited_ : place_of(selected_.front()));
  visited_ = after == all.end() ? *all.begin() : *after;
  select(movers(visited_));
  return visited_;
}

const Choice& Hand::way(Handle unit) const {
  const std::vector<Choice>& moves = tabletop_->offer().find(unit)->ways();
  const auto found =
      std::ranges::find_if(moves, [this](const Choice& move) { return move.action.verb == way_; });
  return found == moves.end() ? moves.front() : *found;
}

void Hand::choose_way(Verb verb) {
  way_ = verb;
  if (aiming()) pick_up(selected_);
}

std::vector<Handle> Hand::goers() const {
  std::vector<Handle> units = selected_;
  std::erase_if(units, [this](Handle unit) {
    const UnitOffer* offered = tabletop_->offer().find(unit);
    return offered == nullptr || offered->ways().empty();
  });
  return units;
}

bool Hand::undecided() const {
  return aiming() && tabletop_->writing_orders() && way(selected_.front()).action.verb != way_;
}

std::vector<Choice> Hand::aims() const {
  if (!aiming()) return {};
  std::vector<Choice> choices(reach_.size(), way(selected_.front()));
  for (std::size_t at = 0; at < reach_.size(); ++at) choices[at].action.hex = reach_[at];
  return choices;
}

bool Hand::reaches(Hex hex) const {
  return std::ranges::binary_search(reach_, hex);
}

Route Hand::route(Hex hex) const {
  const Reach& dearest =
      *std::ranges::max_element(reaches_, {}, [hex](const Reach& reach) { return reach.find(hex)->cost; });
  return {dearest.path_to(hex), dearest.find(hex)->cost};
}

std::vector<Handle> Hand::movers(Hex hex) const {
  std::vector<Handle> units;
  for (const UnitOffer& unit : tabletop_->offer().units)
    if (unit.takeable() && place_of(unit.unit) == hex) units.push_back(unit.unit);
  if (!units.empty() && tabletop_->offer().can_aim(units.front())) units.resize(1);
  return units;
}

Hex Hand::place_of(Handle unit) const {
  const SceneCounter* counter = tabletop_->offered_counter(unit);
  if (counter == nullptr) counter = main_counter(tabletop_->scene(), unit);
  return counter != nullptr ? counter->hex : nowhere;
}

Meaning Hand::meaning(const Click& click) const {
  const Offer& offer = tabletop_->offer();
  const Hex stack = click.unit != Handle::None ? place_of(click.unit) : click.hex;
  if (aim_ && tabletop_->scenario().in_play(stack)) return Direct{stack};
  if (auto busy = tabletop_->busy()) return *busy;
  if (click.unit == Handle::None && !tabletop_->scenario().in_play(stack))
    return Refusal{"That is outside the battlefield."};
  if (aiming() && reaches(stack)) {
    Choice aimed = way(selected_.front());
    aimed.action.hex = stack;
    return aimed;
  }
  if (const Choice* rival = rival_of_move(click, stack))
    return click.adding ? Meaning{MoveTo{stack}} : *rival;
  if (!click.adding && reaches(stack)) return MoveTo{stack};
  if (!click.adding && !group_reach_.empty() && stack != nowhere) return March{stack};

  const UnitOffer* unit = offer.find(click.unit);
  if (unit != nullptr && unit->click) return *unit->click;
  const Choice* hex = offer.find(stack);
  if (hex != nullptr && !offer.can_move(click.unit)) return *hex;
  if (leading() && stack == place_of(party()))
    return Refusal{"They are in hand already. Click a lit hex, or choose in the panel."};
  if (auto select = selection(click, stack)) return *select;
  // The counter that is wanted may lie under the one that was hit.
  if (const Choice* only = only_unit_choice(stack); only != nullptr && !click.fanned) return *only;
  return refusal(click, stack);
}

const Choice* Hand::rival_of_move(const Click& click, Hex stack) const {
  if (!tabletop_->commanding() || !leading() || !reaches(stack)) return nullptr;
  const UnitOffer* unit = tabletop_->offer().find(click.unit);
  return unit != nullptr && unit->click ? &*unit->click : tabletop_->offer().find(stack);
}

// The first click in a stack's hex takes it all; a second, or one further out on its fan, takes one counter.
std::optional<Select> Hand::selection(const Click& click, Hex stack) const {
  if (tabletop_->offer().has_aims() && !tabletop_->offer().has_moves()) return next_to_aim(click, stack);
  const bool mobile = tabletop_->offer().can_take(click.unit);
  const bool picked_out = click.adding || stack != click.hex;
  if (picked_out && click.unit != Handle::None) {
    if (!mobile) return std::nullopt;
    return Select{click.adding ? toggled(click.unit) : std::vector{click.unit}};
  }
  std::vector<Handle> all = movers(stack);
  if (all.empty()) return std::nullopt;
  if (selected_.empty() || place_of(selected_.front()) != stack) return Select{std::move(all)};
  return mobile && selected_ != std::vector{click.unit} ? Select{{click.unit}} : Select{};
}

// Clicks on a stack go through its units one by one.
std::optional<Select> Hand::next_to_aim(const Click& click, Hex stack) const {
  const Offer& offer = tabletop_->offer();
  std::vector<Handle> all;
  for (const UnitOffer& unit : offer.units)
    if (offer.can_aim(unit.unit) && place_of(unit.unit) == stack) all.push_back(unit.unit);
  if (all.empty()) return std::nullopt;
  const auto held = std::ranges::find_if(all, [this](Handle unit) { return holds(unit); });
  if (offer.can_aim(click.unit) && !holds(click.unit) && (held == all.end() || click.fanned))
    return Select{{click.unit}};
  if (held == all.end()) return Select{{all.front()}};
  if (all.size() == 1) return Select{};
  return Select{{std::next(held) == all.end() ? all.front() : *std::next(held)}};
}

const Choice* Hand::only_unit_choice(Hex hex) const {
  const Choice* only = nullptr;
  for (const UnitOffer& unit : tabletop_->offer().units) {
    if (!unit.click || place_of(unit.unit) != hex) continue;
    if (only != nullptr) return nullptr;
    only = &*unit.click;
  }
  return only;
}

Refusal Hand::refusal(const Click& click, Hex stack) const {
  const View& view = *tabletop_->view();
  // Someone who sees everything can point at a counter that the deciding side has no name for.
  const SceneCounter* counter = tabletop_->offered_counter(click.unit);
  // A party's click on the enemy is meant as an attack, and not as a move.
  if (leading() && counter != nullptr && counter->side != view.side()) {
    if (auto refused = view.why_not(Handle::None, stack)) return *refused;
  }
  const bool own = counter != nullptr && counter->side == view.side();
  if (undecided() && !own) return {"Pick the order in the panel first, and then click its point."};
  if (!own && !selected_.empty() && goers().empty())
    return view.why_not(selected_.front(), stack).value_or(Refusal{"It can only turn where it stands."});
  if (!own || (!click.adding && !aiming())) {
    for (const Handle unit : goers()) {
      auto refused = view.refusal(move_of(unit, stack));
      if (refused && selected_.size() > 1)
        refused->why = fmt::format("{}: {}", tabletop_->offered_counter(unit)->face.label, refused->why);
      if (refused) return *refused;
    }
  }
  if (!group_.units.empty() && counter == nullptr)
    return {"None of these units can move now. Give it a standing order in the panel, or press Esc."};
  if (tabletop_->offer().find(click.unit) != nullptr)
    return {"Use the buttons beside this unit in the panel."};
  return view.why_not(counter != nullptr ? click.unit : Handle::None, stack)
      .value_or(Refusal{"There is nothing to do there just now."});
}

std::optional<Refusal> Hand::click(const Click& click) {
  if (click.whole) return select_formation(click.unit);
  Meaning meant = meaning(click);
  if (auto* refused = std::get_if<Refusal>(&meant)) return std::move(*refused);
  std::optional<Refusal> refused;
  if (auto* picked = std::get_if<Select>(&meant)) select(std::move(picked->units));
  if (const auto* choice = std::get_if<Choice>(&meant)) {
    if (!group_.units.empty() || aiming()) select({});
    refused = tabletop_->act(choice->action);
  }
  if (const auto* to = std::get_if<March>(&meant)) refused = march(to->hex);
  if (const auto* at = std::get_if<Direct>(&meant)) order(*aim_, at->hex);
  if (const auto* to = std::get_if<MoveTo>(&meant)) refused = move(to->hex);
  update();
  return refused;
}

Action Hand::move_of(Handle unit, Hex hex) const {
  Action action = way(unit).action;
  action.hex = hex;
  return action;
}

std::optional<Refusal> Hand::move(Hex hex) {
  std::vector<Action> actions;
  actions.reserve(selected_.size());
  for (const Handle unit : goers()) actions.push_back(move_of(unit, hex));
  const std::size_t before = tabletop_->match().journal().size();
  auto refused = tabletop_->act(actions);
  if (tabletop_->match().journal().size() == before) return refused;
  select({});
  if (refused) refused->why = "Not all of the stack could follow. " + refused->why;
  return refused;
}

std::optional<Refusal> Hand::march(Hex goal) {
  const auto formed = [this](Handle unit) {
    const SceneCounter* counter = tabletop_->offered_counter(unit);
    return counter != nullptr && counter->shape;
  };
  if (std::ranges::any_of(group_.units, formed)) return perform(goal, {});
  const Marched marched = march_towards(*tabletop_, group_.units, goal);
  if (marched.moved == 0)
    return marched.refusal.value_or(Refusal{"None of these units can get any nearer to there."});
  select({});
  if (marched.moved < marched.present)
    news_ = fmt::format("{} of {} went.", marched.moved, counted(marched.present, "unit"));
  return marched.refusal;
}

}  // namespace setpiece::client
