// Rules 11.1, 11.3 and 11.4 of mexico: assets.
#include <cmath>

#include "rules/action_points/attacks.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

using Stage = Assets::Stage;

constexpr std::array all_assets{Asset::Barrage, Asset::Stretchers, Asset::Surge};
constexpr std::array<std::string_view, 3> asset_names{"barrage", "stretchers", "surge"};
/// What the dial starts at: about an even chance.
constexpr int usual_dice = 4;

int pool(const Position& at, Asset asset) {
  return at.state.stores[at.state.active].asset_dice[at_index(asset)];
}

std::vector<UnitId> could_surge(const Position& at) {
  std::vector<UnitId> units = at.units(at.state.active);
  std::erase_if(units, [&](UnitId unit) { return at.type(unit).arm == Arm::General || at.of(unit).empty(); });
  return units;
}

bool of_use(const Position& at, Asset asset) {
  if (asset == Asset::Barrage) return can_shell(at, at.state.active);
  if (asset == Asset::Surge) return !could_surge(at).empty();
  return std::ranges::any_of(at.state.casualties, [&](const CasualtyMarker& marker) {
    return at.type(marker.unit).side == at.state.active;
  });
}

std::string effect(const Position& at, Asset asset) {
  if (asset == Asset::Stretchers)
    return fmt::format("remove {}", counted(at.numbers.stretcher_markers, "marker"));
  return asset == Asset::Barrage ? "shell three hexes" : "+1 point to a unit";
}

}  // namespace

Decider decider(const Position& at, const Assets& frame) {
  return frame.stage == Stage::Rolled ? std::nullopt : Decider(at.state.active);
}

void offer(const Position& at, const Assets& frame, Options& offers) {
  if (frame.stage == Stage::Surge) {
    for (const UnitId unit : could_surge(at))
      offers.push_back(pick_counter(at.counter_of(at.own_leader(unit).value_or(at.of(unit).front())),
                                    "Surge: +1 to its rolls this turn"));
  } else if (frame.stage == Stage::Spend) {
    offers.push_back({{verb::confirm}, Gesture::Confirm, "Roll " + counted(frame.dice, "die")});
    if (frame.dice < pool(at, frame.asset)) offers.push_back({{verb::more}, Gesture::More, "One more die"});
    if (frame.dice > 1) offers.push_back({{verb::less}, Gesture::Less, "One die fewer"});
    offers.push_back({{verb::back}, Gesture::Back, "Back"});
  } else {
    for (const Asset asset : all_assets)
      if (pool(at, asset) > 0 && frame.first != asset && of_use(at, asset))
        offers.push_back({{verb::of(asset)},
                          Gesture::Button,
                          fmt::format("{}: {} ({})", capitalised(std::string(asset_names[at_index(asset)])),
                                      effect(at, asset), counted(pool(at, asset), "die"))});
    offers.push_back({{verb::pass}, Gesture::Pass, "No asset"});
  }
}

std::string prompt(const Position& at, const Assets& frame) {
  if (frame.stage == Stage::Surge) return "Click the unit that surges.";
  if (frame.stage == Stage::Pick)
    return frame.first ? "The first asset came, so you may try for a second."
                       : "You may try for an asset. Its dice must last the whole battle.";
  return fmt::format("With {} of your {}, the chance of the {} is {:.0f}%.", frame.dice,
                     counted(pool(at, frame.asset), "die"), asset_names[at_index(frame.asset)],
                     100 * (1 - std::pow((at.numbers.asset_works - 1.0) / die_faces, frame.dice)));
}

void act(Play& play, Assets frame, const Action& action) {
  if (action.verb == verb::pass) return;
  if (frame.stage == Stage::Surge) {
    const UnitId unit = play.unit_of(base_of(action.unit));
    play.change(unit).bonuses[at_index(Bonus::Leader)] = true;
    return play.so(play.base(base_of(action.unit)).hex, "11.4",
                   [&] { return fmt::format("{} surged", play.label(unit)); });
  }
  if (frame.stage == Stage::Pick) {
    const Asset asset =
        *std::ranges::find(all_assets, action.verb, [](Asset each) { return verb::of(each); });
    return play.push(Assets{Stage::Spend, asset, std::min(usual_dice, pool(play, asset)), frame.first});
  }
  if (action.verb == verb::back) return play.push(Assets{.first = frame.first});
  if (action.verb != verb::confirm) {
    frame.dice += action.verb == verb::more ? 1 : -1;
    return play.push(frame);
  }
  play.now.stores[play.state.active].asset_dice[at_index(frame.asset)] -= frame.dice;

  play.push(Assets{Stage::Rolled, frame.asset, 0, frame.first},
            Throw{Purpose::Asset, play.state.active, frame.dice, play.numbers.asset_works});
}

void proceed(Play& play, Assets frame) {
  if (frame.stage != Stage::Rolled) return;
  play.note(nowhere, "11.1", [&] {
    return fmt::format("{} {} the {}", play.name(play.state.active),
                       play.state.score > 0 ? "got" : "failed to get", asset_names[at_index(frame.asset)]);
  });
  if (play.state.score == 0) return;
  if (!frame.first) play.push(Assets{.first = frame.asset});
  if (frame.asset == Asset::Barrage) play.push(Shelling{});
  if (frame.asset == Asset::Stretchers) play.push(Lifting{play.numbers.stretcher_markers});
  if (frame.asset == Asset::Surge) play.push(Assets{Stage::Surge});
}

}  // namespace setpiece::action_points
