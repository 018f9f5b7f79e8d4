// What Tiled has no place for travels as a <scenario> in one property of the map. It lacks the ground, and
// the units, markers and objectives, which are objects.
#pragma once

#include "engine/rule_set.hpp"
#include "exchange/tiled/markings.hpp"

namespace setpiece::tiled {

struct PackedBattle {
  std::string rest;
  /// The elements of Scenario::units, markers and objectives, in their order.
  std::vector<xml::Element> units;
  std::vector<xml::Element> markers;
  std::vector<xml::Element> objectives;
};

PackedBattle pack_battle(const Scenario& scenario);
/// A piece's attributes but for its hex and name, and its awards.
Properties piece_properties(const xml::Element& piece);
Properties counter_properties(const Counter& counter);

/// The battle that a map carries.
class StoredBattle {
 public:
  /// Nothing if the map has none, or a damaged one, which is remarked on.
  static std::optional<StoredBattle> of(const Tmx& map, Remarks& remarks);

  [[nodiscard]] const Numbering& numbering() const { return board_.grid().numbering; }
  /// Gives the board its title and notes, and its areas the order that they had.
  void restore(Board& board, Hex shift) const;
  /// Without errors: whatever has one is left out. Nothing if that is not enough.
  [[nodiscard]] std::optional<Scenario> scenario(const RuleSet& rules, const Board& board,
                                                 const Markings& markings, std::string_view title,
                                                 Remarks& remarks) const;

 private:
  StoredBattle(xml::Element root, Board board) : root_(std::move(root)), board_(std::move(board)) {}

  xml::Element root_;
  Board board_;  ///< Its old grid, its words and its areas.
};

}  // namespace setpiece::tiled
