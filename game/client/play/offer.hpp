// A side's options, sorted by where the window puts them.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "engine/game.hpp"
#include "engine/options.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::client {

struct UnitOffer {
  Handle unit = Handle::None;
  std::optional<Choice> click;  ///< What a click on the counter does.
  std::vector<Choice> buttons;  ///< Beside it in the list.
  std::vector<Choice> moves;    ///< The ways in which it may move.
  std::vector<Choice> aims;     ///< What it may do to a hex, without going there.
  std::vector<Choice> turns;    ///< Those that are `selected` cost nothing.
  std::vector<Choice> shapes;

  /// The choices that a click on a hex of its reach completes.
  [[nodiscard]] const std::vector<Choice>& ways() const { return moves.empty() ? aims : moves; }
  [[nodiscard]] bool drills() const { return !turns.empty() || !shapes.empty(); }
  /// Whether there is any use in picking it up.
  [[nodiscard]] bool takeable() const { return !ways().empty() || drills(); }
};

/// The buttons of one of Situation::dials, or of an item of a force builder.
struct DialOffer {
  std::optional<Choice> less;
  std::optional<Choice> more;
};

/// Every choice is in exactly one place. Where two would take the same click, the second becomes a button.
struct Offer {
  Offer() = default;
  explicit Offer(const Options& options);

  std::optional<Choice> confirm;
  std::optional<Choice> pass;
  std::optional<Choice> back;
  std::vector<Choice> buttons;
  std::vector<Choice> hexes;
  std::vector<UnitOffer> units;
  std::map<int, DialOffer> dials;
  std::map<int, Choice> dice;         ///< By position in Situation::tray.
  std::map<int, DialOffer> recruits;  ///< By position in Recruitment::items.

  /// Null if nothing is offered there.
  [[nodiscard]] const UnitOffer* find(Handle unit) const;
  [[nodiscard]] const Choice* find(Hex hex) const;
  [[nodiscard]] bool can_move(Handle unit) const;
  [[nodiscard]] bool can_aim(Handle unit) const;
  [[nodiscard]] bool can_take(Handle unit) const;
  [[nodiscard]] bool has_moves() const;
  [[nodiscard]] bool has_aims() const;
  [[nodiscard]] bool has_drill() const;
  /// None unless exactly one unit can move.
  [[nodiscard]] Handle only_mover() const;
  /// "move" or "dig": the label of the first move on offer, in small letters.
  [[nodiscard]] std::string way_of_moving() const;

 private:
  UnitOffer& about(Handle unit);
};

/// How many buttons, from this one on, are the values of one setting: they have one verb, and one is
/// selected. It is 0 if they are not.
std::size_t setting_length(std::span<const Choice> buttons);

/// Whether the stop is for writing orders: what is aimed may be aimed at almost any hex, and not at a few
/// targets.
bool is_for_orders(const View& view, const Offer& offer, const Scenario& scenario);

}  // namespace setpiece::client
