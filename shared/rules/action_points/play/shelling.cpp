// Rule 11.2: a barrage, or HE. An air strike takes its losses here too.
#include "rules/action_points/attacks.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

using enum Shelling::Stage;

void deviate(Play& play, Shelling frame) {
  const Side side = play.state.active;
  const int die = play.state.score;
  const Direction home = play.setup.homeward(side);
  Hex hex = frame.hexes.front();
  if (die == 1 || die == die_faces) hex = play.setup.grid().neighbour(hex, die == 1 ? home : opposite(home));
  play.so(frame.hexes.front(), "11.2", [&] {
    return std::string(die == 1 ? "It fell a hex short"
                                : (die == die_faces ? "It fell a hex over" : "It fell on target"));
  });
  std::vector<Hex> zone = beaten_zone(play, side, hex);
  if (std::ranges::all_of(zone, [&](Hex each) { return play.in(each).empty(); }))
    play.so(frame.hexes.front(), "11.2", [] { return std::string("Nobody was under it"); });
  play.push(Shelling{Land, std::move(zone)});
}

/// Those that are rolled for next: all that are alike, among those not yet rolled for.
Bases next_targets(const Position& at, const Shelling& frame) {
  const Bases left = at.among(at.in(frame.hexes.front()), [&](BaseId id) { return !has(frame.rolled, id); });
  return at.among(left, [&](BaseId id) { return at.alike(id, left.front()); });
}

void land(Play& play, Shelling frame) {
  const Hex hex = frame.hexes.front();
  if (frame.stage == Rolled) {
    const Bases targets = next_targets(play, frame);
    frame.rolled.insert(frame.rolled.end(), targets.begin(), targets.end());
    frame.struck.insert(frame.struck.end(), targets.begin(),
                        targets.begin() + std::min(play.state.score, count(targets)));
  }
  if (const Bases targets = next_targets(play, frame); !targets.empty()) {
    frame.stage = Rolled;
    return play.push(std::move(frame), Throw{Purpose::Shell, play.state.active, count(targets),
                                             play.numbers.shell_hit, hex, Chooser::Nobody, targets.front()});
  }
  const Hits hits = hits_on(frame.struck, count(frame.struck), Peril::Far);
  frame.stage = Shelling::Stage::Losses;
  play.push(std::move(frame), hits);
}

/// What the bases of the first hex stood to lose. Aircraft hit them all, so none was rolled for.
CombatSheet sheet_of(const Position& at, const Shelling& frame) {
  constexpr int hundredths = 100;
  const bool aircraft = frame.rolled.empty();
  const Bases& targets = aircraft ? frame.struck : frame.rolled;
  const int need = aircraft ? 1 : at.numbers.shell_hit;
  std::vector<double> lost{1.0};
  for (const BaseId id : targets) {
    const int save = at.sheet.save(at, id, Peril::Far).need;
    const int failures = save == no_save ? die_faces : std::clamp(save - 1, 0, die_faces);
    const double falls = (die_faces + 1.0 - need) * failures / (die_faces * die_faces);
    lost.push_back(0);
    for (std::size_t bases = lost.size() - 1; bases > 0; --bases)
      lost[bases] = lost[bases] * (1 - falls) + lost[bases - 1] * falls;
    lost.front() *= 1 - falls;
  }
  const Side side = at.state.active;
  CombatSheet sheet{.title = fmt::format("{} {}", aircraft ? "Air strike on" : "Shelling of",
                                         at.place(frame.hexes.front())),
                    .basis = fmt::format("{}: {}", at.who(targets), at.list(targets)),
                    .side = side,
                    .column = -1,
                    .pools = {{aircraft ? "Aircraft" : "Shelling", side, count(targets), need}}};
  const int worth = at.side(targets.front()) == side ? -hundredths : hundredths;
  sheet.odds.reserve(lost.size());
  for (int bases = count(targets); bases >= 0; --bases)
    sheet.odds.push_back({std::to_string(bases), bases == 0 ? "No loss" : counted(bases, "base") + " lost",
                          lost[bases], bases * worth});
  if (worth < 0) std::ranges::reverse(sheet.odds);
  return sheet;
}

void report(Play& play, const Shelling& frame, int fallen) {
  if (frame.rolled.empty() && frame.struck.empty()) return;
  play.engage(frame.hexes.front(), frame.rolled, frame.struck);
  play.events.add([&] {
    CombatSheet sheet = sheet_of(play, frame);
    const auto found = std::ranges::find(sheet.odds, std::to_string(fallen), &ResultOdds::code);
    const int result = std::min(static_cast<int>(found - sheet.odds.begin()), count(sheet.odds) - 1);
    std::string text =
        fmt::format("{}: {}", sheet.title, fallen == 0 ? "no loss" : sheet.odds[result].meaning);
    return Event{std::move(text), frame.hexes.front(), frame.rolled.empty() ? "11.3" : "11.2",
                 Event::Fought{std::move(sheet), {}, -1, result}};
  });
}

void take_losses(Play& play, Shelling frame) {
  const Bases fallen = std::exchange(play.now.fallen, {});
  report(play, frame, count(fallen));
  play.lose(fallen, Peril::Far);
  if (!(play.traits.shells_pin_on_hit ? frame.struck : fallen).empty()) play.pin(frame.hexes.front(), "11.2");
  frame.hexes.erase(frame.hexes.begin());
  play.push(Shelling{Land, std::move(frame.hexes)});
}

}  // namespace

Decider decider(const Position& at, const Shelling& frame) {
  return frame.stage == Shelling::Stage::Aim ? Decider(at.state.active) : std::nullopt;
}

void offer(const Position& at, const Shelling& /*frame*/, Options& offers) {
  const Side side = at.state.active;
  for (const Hex aim : shelling_aims(at, side)) {
    PerSide<int> under;
    std::vector<std::string> labels;
    std::vector<Hex> zone = beaten_zone(at, side, aim);
    std::ranges::sort(zone);
    for (const Hex hex : zone) {
      labels.push_back(at.label(hex));
      if (const auto holder = at.holder(hex)) under[*holder] += count(at.in(hex));
    }
    offers.push_back(pick_hex(
        aim, fmt::format("Shell {}: {}{}", fmt::join(labels, ", "), counted(under[enemy(side)], "enemy base"),
                         under[side] > 0 ? fmt::format(" and {} of yours", under[side]) : "")));
  }
  if (!offers.empty()) offers.push_back({{verb::pass}, Gesture::Button, "Call it off"});
}

bool plainly_open(const Position& at, const Shelling& /*frame*/) {
  return can_shell(at, at.state.active);
}

bool plainly_offers(const Position& at, const Shelling& /*frame*/, const Action& action) {
  return action == Action{verb::pick, Handle::None, action.hex} && action.hex != nowhere &&
         can_shell(at, at.state.active, action.hex);
}

std::string prompt(const Position& /*at*/, const Shelling& /*frame*/) {
  return "Click the middle of three hexes to shell. On a 1 it falls a hex short, and on a 6 a hex over.";
}

void act(Play& play, Shelling frame, const Action& action) {
  if (action.verb == verb::pass) return;
  play.note(action.hex, "11.2", [&] {
    return fmt::format("{} called shelling on {}", play.name(play.state.active), play.place(action.hex));
  });
  frame = {Deviated, {action.hex}};
  play.push(std::move(frame),
            Throw{.purpose = Purpose::Deviation, .side = play.state.active, .hex = action.hex});
}

void proceed(Play& play, Shelling frame) {
  if (frame.stage == Shelling::Stage::Aim)
    play.so(nowhere, "11.2",
            [&] { return fmt::format("{}: no enemy in sight to shell", play.name(play.state.active)); });
  if (frame.hexes.empty()) return;
  if (frame.stage == Deviated) return deviate(play, std::move(frame));
  if (frame.stage == Shelling::Stage::Losses) return take_losses(play, std::move(frame));
  land(play, std::move(frame));
}

Why why_not(const Position& /*at*/, const Shelling& /*frame*/, const Click& /*click*/) {
  return Refusal{"One of the three hexes must hold an enemy, and one must be in sight of your troops.",
                 "11.2"};
}

}  // namespace setpiece::action_points
