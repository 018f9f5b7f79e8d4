#include "client/play/offer.hpp"

#include <algorithm>

namespace setpiece::client {
namespace {

void place(const Choice& choice, std::optional<Choice>& slot, std::vector<Choice>& otherwise) {
  if (slot)
    otherwise.push_back(choice);
  else
    slot = choice;
}

}  // namespace

Offer::Offer(const Options& options) {
  for (const Choice& choice : options) {
    switch (choice.gesture) {
      case Gesture::Confirm: place(choice, confirm, buttons); break;
      case Gesture::Pass: place(choice, pass, buttons); break;
      case Gesture::Back: place(choice, back, buttons); break;
      case Gesture::More: place(choice, dials[choice.dial].more, buttons); break;
      case Gesture::Less: place(choice, dials[choice.dial].less, buttons); break;
      case Gesture::Take: place(choice, recruits[choice.action.item].more, buttons); break;
      case Gesture::Drop: place(choice, recruits[choice.action.item].less, buttons); break;
      case Gesture::PickDie:
        if (!dice.emplace(choice.action.item, choice).second) buttons.push_back(choice);
        break;
      case Gesture::Button: buttons.push_back(choice); break;
      case Gesture::PickHex: (find(choice.action.hex) == nullptr ? hexes : buttons).push_back(choice); break;
      case Gesture::PickUnit:
      case Gesture::ToggleUnit: {
        UnitOffer& unit = about(choice.action.unit);
        place(choice, unit.click, unit.buttons);
        break;
      }
      case Gesture::UnitButton: about(choice.action.unit).buttons.push_back(choice); break;
      case Gesture::FormUnit: about(choice.action.unit).shapes.push_back(choice); break;
      case Gesture::FaceUnit: about(choice.action.unit).turns.push_back(choice); break;
      case Gesture::AimUnit: about(choice.action.unit).aims.push_back(choice); break;
      case Gesture::MoveUnit: about(choice.action.unit).moves.push_back(choice); break;
    }
  }
}

const UnitOffer* Offer::find(Handle unit) const {
  const auto found = std::ranges::find(units, unit, &UnitOffer::unit);
  return found == units.end() ? nullptr : &*found;
}

const Choice* Offer::find(Hex hex) const {
  const auto found = std::ranges::find(hexes, hex, [](const Choice& choice) { return choice.action.hex; });
  return found == hexes.end() ? nullptr : &*found;
}

bool Offer::can_move(Handle unit) const {
  const UnitOffer* offered = find(unit);
  return offered != nullptr && !offered->moves.empty();
}

bool Offer::can_aim(Handle unit) const {
  const UnitOffer* offered = find(unit);
  return offered != nullptr && offered->moves.empty() && !offered->aims.empty();
}

bool Offer::can_take(Handle unit) const {
  const UnitOffer* offered = find(unit);
  return offered != nullptr && offered->takeable();
}

bool Offer::has_aims() const {
  return std::ranges::any_of(units, [](const UnitOffer& unit) { return !unit.aims.empty(); });
}

bool Offer::has_drill() const {
  return std::ranges::any_of(units, &UnitOffer::drills);
}

bool Offer::has_moves() const {
  return std::ranges::any_of(units, [](const UnitOffer& unit) { return !unit.moves.empty(); });
}

Handle Offer::only_mover() const {
  const auto moves = [](const UnitOffer& unit) { return !unit.moves.empty(); };
  if (std::ranges::count_if(units, moves) != 1) return Handle::None;
  return std::ranges::find_if(units, moves)->unit;
}

std::string Offer::way_of_moving() const {
  const auto mover = std::ranges::find_if(units, [](const UnitOffer& unit) { return !unit.moves.empty(); });
  std::string label = mover == units.end() ? "" : mover->moves.front().label;
  if (label.empty()) return "move";
  if (label[0] >= 'A' && label[0] <= 'Z') label[0] += 'a' - 'A';
  return label;
}

UnitOffer& Offer::about(Handle unit) {
  const auto found = std::ranges::find(units, unit, &UnitOffer::unit);
  return found != units.end() ? *found : units.emplace_back(UnitOffer{unit});
}

std::size_t setting_length(std::span<const Choice> buttons) {
  const auto end = std::ranges::find_if(
      buttons, [buttons](const Choice& choice) { return choice.action.verb != buttons.front().action.verb; });
  const std::span<const Choice> run(buttons.begin(), end);
  return run.size() > 1 && std::ranges::count(run, true, &Choice::selected) == 1 ? run.size() : 0;
}

bool is_for_orders(const View& view, const Offer& offer, const Scenario& scenario) {
  constexpr int most_targets = 100;
  const auto aimer =
      std::ranges::find_if(offer.units, [](const UnitOffer& unit) { return !unit.aims.empty(); });
  if (aimer == offer.units.end()) return false;
  const HexRect area = scenario.play_area();
  return std::ssize(view.reach(aimer->unit).stops) > std::min(most_targets, area.columns() * area.rows() / 2);
}

}  // namespace setpiece::client
