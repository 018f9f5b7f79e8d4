// The small changes that every procedure is made of, each with its report.
#pragma once

#include <fmt/core.h>

#include <vector>

#include "engine/events.hpp"
#include "rules/siege/position.hpp"

namespace setpiece::siege {

/// As many as a save can hold.
inline constexpr int most_shells = 1'000'000;

/// A unit in flight takes no ground on its way.
enum class Pace : std::uint8_t { Ordered, Flight };

class Play : public Position {
 public:
  Play(const Setup& rules, State& changing, Events& reports)
      : Position(rules, changing), now(changing), events(reports) {}

  State& now;
  Events& events;

  Unit& change(UnitId id) { return now.units[static_cast<std::size_t>(id)]; }
  /// These end the life of every reference to a frame.
  void push(Frame frame) { now.frames.push_back(std::move(frame)); }
  void pop() { now.frames.pop_back(); }

  /// Lines of the log that both sides read; `words` is called only if someone is listening.
  template <class Words>
  void note(Hex hex, const char* rule, const Words& words) {
    events.add([&] { return Event{words(), hex, rule}; });
  }
  /// "<unit> <what>", under the line before. The enemy is not told of a hidden unit.
  void tell(UnitId id, const char* rule, std::string_view what);
  /// Reports a roll on a table; `sheet` and `who` are called only if someone is listening.
  template <class Sheet, class Who>
  void report(const Assessment& assessment, int die, Hex target, const Sheet& sheet, const Who& who) {
    events.add([&] { return fought(assessment, die, target, sheet(), who()); });
  }

  /// Moves the unit along a path that begins at its hex, taking the ground and revealing what it meets.
  void march(UnitId id, const std::vector<Hex>& path, std::string_view how, Pace pace = Pace::Ordered);
  void arrive(UnitId id, Hex hex);
  /// A store stops at `most_shells`.
  void add_shells(Side army, int shells) {
    now.shells[army] = std::min(now.shells[army] + shells, most_shells);
  }
  /// Rule 13.5. The hex is a strongpoint.
  void damage(Hex hex, int points);
  void lose_step(UnitId id, const char* rule);
  void surrender(UnitId id, const char* rule);
  /// Spends the shells, and shows the firers to the enemy.
  void open_fire(const Units& firers);
  /// Rule 6.10.
  void rally(UnitId id);

  /// `hit` reports it as a consequence of the line before.
  void reveal(UnitId id, bool hit = false);
  /// Rule 3.3: reveals whatever contact or daylight shows.
  void expose();
  /// Hides the units, which share a hex, and deals every hidden unit there a new counter for the enemy to
  /// see.
  void hide(const Units& units);
  /// Takes the unit out of every procedure under way.
  void forget(UnitId id);

 private:
  [[nodiscard]] Event fought(const Assessment& assessment, int die, Hex target, CombatSheet sheet,
                             const std::string& who) const;
  [[nodiscard]] bool in_plain_view(Side army, Hex hex) const;
  void take_ground(Hex hex, Side army);
  void count_losses(UnitId id, int steps);
};

constexpr Handle veiled_handle(const Unit& unit) {
  return static_cast<Handle>(first_veiled + unit.veil);
}

}  // namespace setpiece::siege
