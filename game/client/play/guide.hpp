// A guided game as its author wrote it: a battle, and cards to show at the right moments. See
// docs/formats.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/play/opening.hpp"

namespace setpiece::client {

/// What a player can do besides the verbs of the rules.
namespace feat {
inline constexpr std::string_view pan = "pan";
inline constexpr std::string_view zoom = "zoom";
inline constexpr std::string_view undo = "undo";
}  // namespace feat

/// It holds when all that it gives is so.
struct Condition {
  std::optional<int> turn;
  int from_turn = 1;
  std::optional<Side> active;
  std::optional<std::string> phase;
  std::vector<Verb> offered;
  std::optional<std::string> preview;  ///< A table's id; empty if no combat may be set up.
  std::optional<Side> rolled;          ///< Who made the last roll on a table.
  std::optional<std::string> badge;
  std::optional<bool> selected;
  std::optional<bool> contact;
  bool over = false;
  std::optional<Hex> occupied;
  int objectives = 0;
  std::vector<std::string> did;  ///< Verbs and feats.
};

/// Something on the map that a card points at.
struct Pointer {
  enum class At : std::uint8_t { Lit, Target, Result, Contact, Hexes, Unit, Badge };
  At at = At::Hexes;
  std::vector<Hex> hexes;
  Handle unit = Handle::None;
  std::string badge;
  bool in_reach = false;  ///< Only the first that the selection can move to.
  bool around = false;    ///< The neighbours too.
  bool enlarge = false;   ///< The card shows the counter.
};

/// A battle to go on to.
struct Suggestion {
  std::filesystem::path file;
  std::string label;
};

struct GuideCard {
  std::string id;
  std::string title;
  std::string text;
  std::string task;
  std::optional<std::size_t> after;  ///< The position of a card that must be finished first.
  bool pauses = false;
  std::vector<Condition> when;   ///< Any one brings it up. With none it fills a quiet moment.
  std::vector<Condition> until;  ///< Any one finishes it. With none it is only to be read.
  std::vector<Pointer> pointers;
  std::vector<std::string> controls;  ///< The parts of the window that it points at.
  std::vector<Suggestion> suggestions;
};

struct Guide {
  std::string title;
  Battle battle;
  Side side = Side::First;  ///< The learner's.
  std::string idle;         ///< What to say while no card is due.
  std::vector<GuideCard> cards;
  std::filesystem::path file;

  /// The shipped one.
  static std::filesystem::path first_game();
  /// Reads it with its battle. Throws BadInput; warnings go to `faults`.
  static Guide load(const std::filesystem::path& file, const Catalogue& catalogue, Faults& faults);
};

}  // namespace setpiece::client
