// A side's options, sorted by where the window puts them.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "engine/options.hpp"

namespace setpiece::client {

struct UnitOffer {
  Handle unit = Handle::None;
  std::optional<Choice> click;  ///< What a click on the counter does.
  std::vector<Choice> buttons;  ///< Beside it in the list.
  std::vector<Choice> moves;    ///< The ways in which it may move.
};

/// The buttons of one of Situation::dials.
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

  /// Null if nothing is offered there.
  [[nodiscard]] const UnitOffer* find(Handle unit) const;
  [[nodiscard]] const Choice* find(Hex hex) const;
  [[nodiscard]] bool can_move(Handle unit) const;
  [[nodiscard]] bool has_moves() const;
  /// None unless exactly one unit can move.
  [[nodiscard]] Handle only_mover() const;
  /// "move" or "dig": the label of the first move on offer, in small letters.
  [[nodiscard]] std::string way_of_moving() const;

 private:
  UnitOffer& about(Handle unit);
};

}  // namespace setpiece::client
