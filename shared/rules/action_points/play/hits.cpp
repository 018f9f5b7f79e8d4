// Rules 5.5 and 9.1: who takes the hits, the saves, and the casualties.
#include "rules/action_points/odds.hpp"
#include "rules/action_points/play/procedures.hpp"

namespace setpiece::action_points {
namespace {

/// Rule 8.3.
constexpr int casualties_a_vehicle = 2;

Hits::Mark& mark_of(Hits& frame, BaseId id) {
  return *std::ranges::find(frame.marks, id, &Hits::Mark::base);
}

/// Those that may take the next spare hit, the least valued first: one for each sort of base and hex.
Bases candidates(const Position& at, const Hits& frame) {
  const int least = std::ranges::min(frame.marks, {}, &Hits::Mark::hits).hits;
  Bases bases;
  for (const Hits::Mark& mark : frame.marks)
    if (mark.hits == least) bases.push_back(mark.base);
  // Of those that are alike, the owner would rather lose one that has nothing left to do.
  std::ranges::stable_sort(bases, {}, [&](BaseId id) {
    return std::pair(at.base(id).progress != Progress::Done, at.base(id).chosen);
  });
  Bases sorts;
  for (const BaseId id : bases)
    if (std::ranges::none_of(sorts, [&](BaseId other) {
          return at.alike(id, other) && at.base(id).hex == at.base(other).hex;
        }))
      sorts.push_back(id);
  return by_worth(at, std::move(sorts));
}

void count_saves(Play& play, Hits& frame) {
  for (int nth = 0; nth < count(frame.saving); ++nth) {
    Hits::Mark& mark = mark_of(frame, frame.saving[nth]);
    --mark.hits;
    if (nth < count(frame.saving) - play.state.score) {
      mark.fell = true;
      frame.casualties += is_vehicle(play.kind(mark.base)) ? casualties_a_vehicle : 1;
    }
  }
  frame.saving.clear();
}

}  // namespace

Decider decider(const Position& at, const Hits& frame) {
  return frame.spare > 0 ? Decider(at.side(frame.marks.front().base)) : std::nullopt;
}

void offer(const Position& at, const Hits& frame, Options& offers) {
  const Bases sorts = candidates(at, frame);
  const auto differ = [&](const auto& by) {
    return std::ranges::any_of(sorts, [&](BaseId id) { return by(id) != by(sorts.front()); });
  };
  const bool units = differ([&](BaseId id) { return at.unit_of(id); });
  const bool hexes = differ([&](BaseId id) { return at.base(id).hex; });
  for (const BaseId id : sorts) {
    const int need = at.sheet.save(at, id, frame.peril).need;
    Choice choice =
        pick_base(id, fmt::format("{}{}{}{}", capitalised(at.list({id})), units ? " of " + at.label(id) : "",
                                  hexes ? " in " + at.label(at.base(id).hex) : "",
                                  need == no_save ? "" : fmt::format(" (saves on {}+)", need)));
    choice.action.hex = at.base(id).hex;
    offers.push_back(std::move(choice));
  }
}

std::string prompt(const Position& /*at*/, const Hits& frame) {
  const std::string more = frame.spare > 1 ? fmt::format(" There are {} to choose.", frame.spare) : "";
  if (frame.peril == Peril::Horses) return "Choose a base to stay with the horses." + more;
  return (frame.peril == Peril::Flight ? "Choose a base to lose." : "Choose a base to take a hit.") + more;
}

void act(Play& play, Hits frame, const Action& action) {
  ++mark_of(frame, base_of(action.unit)).hits;
  --frame.spare;
  play.push(std::move(frame));
}

// Bases that are alike save together, a hit at a time.
void proceed(Play& play, Hits frame) {
  count_saves(play, frame);
  for (Hits::Mark& mark : frame.marks) {
    if (mark.hits == 0 || mark.fell) continue;
    const int need = play.sheet.save(play, mark.base, frame.peril).need;
    if (need == no_save) {
      mark.fell = true;
      frame.casualties += mark.hits;
      continue;
    }
    for (const Hits::Mark& other : frame.marks)
      if (other.hits == mark.hits && !other.fell && play.alike(mark.base, other.base))
        frame.saving.push_back(other.base);
    const Throw saves{Purpose::Save, play.side(mark.base),     count(frame.saving),
                      need,          play.base(mark.base).hex, Chooser::Nobody,
                      mark.base};
    return play.push(std::move(frame), saves);
  }
  play.now.score = frame.casualties;
  play.now.fallen.clear();
  for (const Hits::Mark& mark : frame.marks)
    if (mark.fell) play.now.fallen.push_back(mark.base);
}

Why why_not(const Position& /*at*/, const Hits& /*frame*/, const Click& /*click*/) {
  return Refusal{"Choose the base with the buttons in the panel.", "5.5"};
}

void proceed(Play& play, Losses frame) {
  play.lose(std::exchange(play.now.fallen, {}), frame.peril);
}

Decider decider(const Position& at, const Lifting& /*frame*/) {
  return at.state.active;
}

void offer(const Position& at, const Lifting& /*frame*/, Options& offers) {
  std::vector<CasualtyMarker> seen;
  for (const CasualtyMarker& marker : at.state.casualties) {
    if (at.type(marker.unit).side != at.state.active || has(seen, marker)) continue;
    seen.push_back(marker);
    Choice choice =
        pick_hex(marker.hex, fmt::format("{} in {}", at.label(marker.unit), at.label(marker.hex)));
    choice.action.unit = part_handle(at.type(marker.unit).bases.front());
    offers.push_back(std::move(choice));
  }
}

std::string prompt(const Position& /*at*/, const Lifting& frame) {
  return fmt::format("Click a casualty marker to remove. You may remove {}.", frame.markers);
}

void act(Play& play, Lifting frame, const Action& action) {
  play.lift_marker(action.hex, play.unit_of(base_of(action.unit)));
  if (--frame.markers > 0) play.push(frame);
}

void proceed(Play& /*play*/, Lifting /*frame*/) {}

}  // namespace setpiece::action_points
