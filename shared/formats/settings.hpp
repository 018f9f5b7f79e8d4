// The player's preferences, kept from one run to the next.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "xml/fault.hpp"

namespace setpiece {

enum class Speed : std::uint8_t { Slow, Normal, Fast, Instant };
inline constexpr std::array<std::string_view, 4> speed_names{"slow", "normal", "fast", "instant"};

/// In which battles the computer answers a person's routine stops; see Doctrine::routine.
enum class Routine : std::uint8_t { Never, BigBattles, Always };
inline constexpr std::array<std::string_view, 3> routine_names{"never", "big-battles", "always"};

struct Settings {
  Speed speed = Speed::Normal;
  int scale = 100;  ///< Of the panels and their text, in per cent.
  Routine routine = Routine::BigBattles;
  /// The standing answers last chosen, by the id of their rule set; see Seat::answers.
  std::map<std::string, std::map<std::string, std::string, std::less<>>> answers;
  bool sound = true;
  bool patterns = false;          ///< Bold shapes and patterns repeat what colour says on the map.
  std::string level = "regular";  ///< The computer's, as last chosen on the start screen,
  int effort = 100;               ///< and how long it thinks; see Seat::effort.
  int width = 1600;               ///< Of the window, in pixels.
  int height = 900;

  static std::filesystem::path usual_file();
  /// What is missing or wrong keeps its usual value; what is wrong is added to `faults`.
  static Settings load(const std::filesystem::path& file, Faults& faults);
  /// Throws BadInput on failure.
  void save(const std::filesystem::path& file) const;

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace setpiece
