// Rule 3.4: dice, and the choice to throw them again.
#include <numeric>

#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

struct Wording {
  std::string_view name;
  std::string_view one;  ///< What a success is called, if there is a word for it.
  std::string_view many;
  const char* rule;
};

const Wording& wording(Purpose purpose) {
  static constexpr std::array<Wording, 26> all{{
      {"action points", "", "", "3.2"},
      {"to hit", "hit", "hits", "5.3"},
      {"to pin", "", "", "7.1"},
      {"saves", "saved", "saved", "5.5"},
      {"assault", "hit", "hits", "8.2"},
      {"defence", "hit", "hits", "8.2"},
      {"at those who fall back", "hit", "hits", "8.4"},
      {"morale", "", "", "9.2"},
      {"morale losses", "lost", "lost", "9.2"},
      {"new leader", "", "", "9.3"},
      {"to remove the pin", "", "", "7.3"},
      {"horse-holders", "lost", "lost", "4.4"},
      {"the general's move", "", "", "10.1"},
      {"to drive on", "", "", "4.3"},
      {"deviation", "", "", "11.2"},
      {"shelling", "hit", "hits", "11.2"},
      {"countdown", "", "", "13.1"},
      {"asset", "", "", "11.1"},
      {"reinforcements", "base", "bases", "12.1"},
      {"bonus", "", "", "11.6"},
      {"communications", "", "", "11.1"},
      {"sirocco", "", "", "14.1"},
      {"the sirocco's drift", "", "", "14.1"},
      {"fire", "", "", "14.2"},
      {"helicopter", "", "", "14.3"},
      {"helicopter stays", "", "", "14.3"},
  }};
  return all.at(at_index(purpose));
}

Side chooser_of(const Throw& frame) {
  return frame.chooser == Chooser::Owner ? frame.side : enemy(frame.side);
}

/// The score beyond which nothing changes.
int most_of_use(const Position& at, const Throw& frame) {
  if (frame.enough > 0) return frame.enough;
  if (frame.need == 0) return frame.dice * die_faces;
  int bases = frame.dice;
  if (frame.about && frame.purpose == Purpose::Reinforcements)
    bases = count(at.reserves(at.unit_of(*frame.about)));
  if (frame.about && frame.purpose == Purpose::Flight) bases = count(at.of(at.unit_of(*frame.about)));
  // Where those who fall back can save, nobody re-rolls.
  if (const auto* pursuit = at.state.frames.empty() ? nullptr : std::get_if<Pursuit>(&at.state.frames.back()))
    bases = count(pursuit->bases);
  return std::min(bases, frame.dice);
}

/// Whether a re-roll could give the chooser anything better.
bool worth_asking(const Position& at, const Throw& frame) {
  if (frame.chooser == Chooser::Nobody) return false;
  const std::optional<bool> high = chooser_wants_high(frame);
  if (!high) return true;
  return *high ? frame.score < most_of_use(at, frame) : frame.score > (frame.need == 0 ? frame.dice : 0);
}

/// "2 hits", "4"
std::string score_text(const Throw& frame) {
  const Wording& words = wording(frame.purpose);
  if (frame.need == 0) return std::to_string(frame.score);
  if (words.one.empty()) return frame.score > 0 ? "success" : "failure";
  return fmt::format("{} {}", frame.score, frame.score == 1 ? words.one : words.many);
}

std::string title(const Position& at, const Throw& frame) {
  std::string name = capitalised(std::string(wording(frame.purpose).name));
  if (frame.purpose == Purpose::NewLeader) name = fmt::format("New {}", at.traits.leader);
  if (!frame.about) return name;
  if (frame.purpose == Purpose::Save || frame.purpose == Purpose::Shell)
    return fmt::format("{}: {}", name, at.noun(*frame.about));
  return fmt::format("{}: {}", name, at.label(*frame.about));
}

}  // namespace

std::optional<bool> chooser_wants_high(const Throw& frame) {
  if (frame.purpose == Purpose::Countdown) return std::nullopt;
  return (frame.purpose != Purpose::Flight) == (frame.chooser == Chooser::Owner);
}

Chance chance_of(const Throw& frame) {
  Chance chance{frame.side, frame.dice, wording(frame.purpose).name};
  if (frame.need > 0)
    for (int face = 1; face <= die_faces; ++face) chance.classes[face - 1] = face >= frame.need ? 1 : 0;
  return chance;
}

void resolve(Play& play, Throw frame, const Roll& roll) {
  frame.score =
      frame.need == 0
          ? std::accumulate(roll.faces.begin(), roll.faces.end(), 0)
          : static_cast<int>(std::ranges::count_if(roll.faces, [&](int face) { return face >= frame.need; }));
  const bool again = frame.stage == Throw::Stage::Second;
  play.events.add([&] {
    const std::string name = title(play, frame);
    std::string text = fmt::format("{}{}: {}", name, again ? ", re-rolled" : "", fmt::join(roll.faces, " "));
    if (frame.need > 0) text += fmt::format(", needing {}: {}", frame.need, score_text(frame));
    if (frame.need == 0 && frame.dice > 1) text += fmt::format(", making {}", frame.score);
    return Event{std::move(text), frame.hex, wording(frame.purpose).rule,
                 Event::Thrown{{name, frame.side, frame.dice, frame.need}, roll, again}};
  });
  play.now.score = frame.score;
  if (again || !worth_asking(play, frame)) return;
  frame.stage = Throw::Stage::Choose;
  play.push(frame);
}

Decider decider(const Position& /*at*/, const Throw& frame) {
  return frame.stage == Throw::Stage::Choose ? Decider(chooser_of(frame)) : std::nullopt;
}

void offer(const Position& /*at*/, const Throw& frame, Options& offers) {
  const bool own = frame.chooser == Chooser::Owner;
  offers.push_back({{verb::confirm}, Gesture::Confirm, own ? "Keep " + score_text(frame) : "Let it stand"});
  offers.push_back({{verb::reroll}, Gesture::Button, own ? "Re-roll" : "Force a re-roll"});
}

bool plainly_open(const Position& /*at*/, const Throw& /*frame*/) {
  return true;
}

bool plainly_offers(const Position& /*at*/, const Throw& /*frame*/, const Action& action) {
  return action == Action{verb::confirm} || action == Action{verb::reroll};
}

std::string prompt(const Position& at, const Throw& frame) {
  const double mean =
      frame.dice * (frame.need == 0 ? (die_faces + 1) / 2.0 : (die_faces + 1.0 - frame.need) / die_faces);
  const std::string standard = frame.enough > 0 ? fmt::format("and needs {}", frame.enough)
                                                : fmt::format("against a mean of {:.2g}", mean);
  if (frame.purpose == Purpose::Countdown)
    return fmt::format("The countdown of {} would fall by {}. Keep that, or re-roll: the second die stands.",
                       at.state.countdown, frame.score);
  return fmt::format("{}: {}, {}. {}; the second throw stands.", title(at, frame), score_text(frame),
                     standard,
                     frame.chooser == Chooser::Owner ? "You may re-roll" : "You may make the enemy re-roll");
}

void act(Play& play, Throw frame, const Action& action) {
  play.now.score = frame.score;
  if (action.verb != verb::reroll) return;
  frame.stage = Throw::Stage::Second;
  frame.score = 0;
  play.push(frame);
}

// A throw of no dice.
void proceed(Play& play, Throw /*frame*/) {
  play.now.score = 0;
}

}  // namespace setpiece::action_points
