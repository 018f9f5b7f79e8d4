// Quiet noises, made in code. Without a sound device they are simply not heard.
#pragma once

#include <cstdint>
#include <memory>

namespace setpiece::ui {

enum class Sound : std::uint8_t { Dice, Fire };

/// The device is opened on another thread when a sound is first wanted, and closed after a silence, since an
/// open one keeps a core awake.
class Speaker {
 public:
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  /// Returns at once.
  void play(Sound sound);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace setpiece::ui
