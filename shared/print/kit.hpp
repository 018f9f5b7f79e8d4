// A print-and-play kit: one PDF with the map at true scale, the counters, the set-up and the tables.
#pragma once

#include <cstdint>
#include <filesystem>

#include "engine/rule_set.hpp"

namespace setpiece::print {

enum class Paper : std::uint8_t { A4, Letter };

inline constexpr double least_hex_mm = 10;
inline constexpr double most_hex_mm = 60;
/// A larger kit is refused.
inline constexpr int most_map_pages = 200;
inline constexpr int most_pages = 500;

struct KitOptions {
  Paper paper = Paper::A4;
  double hex_mm = 22;  ///< From side to side. The counters are sized to fit.
};

struct KitSize {
  int map_pages = 0;
  double map_width_mm = 0;
  double map_height_mm = 0;
  double counter_mm = 0;
};

/// It draws nothing, so a dialog can ask in every frame.
KitSize measure(const Scenario& scenario, const KitOptions& options);

/// For a scenario without errors. Writes atomically, and returns the number of pages. Throws BadInput if the
/// kit would be unreasonably large, or cannot be written.
int write_kit(const Scenario& scenario, const RuleSet& rules, const KitOptions& options,
              const std::filesystem::path& file);

}  // namespace setpiece::print
