// Boards from real ground: GeoJSON, with heights from a grid or an image. docs/exchange.md says what crosses.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/rule_set.hpp"

namespace setpiece::geography {

/// An ESRI ASCII grid, or a grey image. Copies are cheap, and safe on any thread.
class Relief {
 public:
  /// Throws BadInput with the file, line and cause.
  explicit Relief(const std::filesystem::path& file);
  /// The same from a file's bytes; `file` is only its name.
  Relief(std::string_view bytes, const std::string& file);

  /// Whether its values are metres, and not shades of grey.
  [[nodiscard]] bool in_metres() const;
  [[nodiscard]] double lowest() const;
  [[nodiscard]] double highest() const;

  struct Parts;
  [[nodiscard]] const Parts& parts() const { return *parts_; }

 private:
  std::shared_ptr<const Parts> parts_;
};

/// How a relief becomes levels. The lowest ground on the board is level 0.
struct Levels {
  /// The level of the highest ground, from 1 to max_height. With neither this nor a step, one is chosen.
  std::optional<int> top;
  std::optional<double> metres_a_level;  ///< Only for a relief in metres.
};

/// Replaces the heights of a board that has no place on the globe: the relief is stretched over all of it.
/// Open ground that stands above its surroundings becomes the board's kind of hill.
/// Adds how that was done to the board's notes, and anything doubtful to `warnings`.
void raise(Board& board, const Relief& relief, const Levels& levels, Faults& warnings);

struct Choices {
  int metres_a_hex = 150;  ///< From centre to centre.
  Orientation orientation = Orientation::Flat;
  std::optional<Relief> relief;  ///< A grid in degrees lies where it says; any other covers the board.
  Levels levels;
  std::string credit;  ///< Added to any that the file gives.
};

/// A GeoJSON file that has been read whole. Copies are cheap, and safe on any thread.
class Survey {
 public:
  /// Throws BadInput with the file, line and cause.
  Survey(const std::filesystem::path& file, Faults& warnings);
  /// The same from a file's bytes; `file` is only its name.
  Survey(std::string bytes, const std::string& file, Faults& warnings);

  /// Whose data it is, as far as the file says; may be empty.
  [[nodiscard]] std::string credit() const;
  /// The board that these choices would give. It may be over the limits, which scenario() refuses.
  [[nodiscard]] Grid grid(const Choices& choices) const;
  /// A scenario with no errors and no units. Whatever is left out is added to `left_out` as a warning.
  /// Throws BadInput if the choices make no board.
  [[nodiscard]] Scenario scenario(const RuleSet& rules, const Choices& choices, Faults& left_out) const;

 private:
  struct Parts;
  std::shared_ptr<const Parts> parts_;
};

}  // namespace setpiece::geography
