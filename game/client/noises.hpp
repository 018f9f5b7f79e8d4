#pragma once

#include "client/play/playback.hpp"
#include "client/shell.hpp"

namespace setpiece::client {

/// Sounds what a playback has shown between two moments. It shows only what its viewer may know.
inline void make_noises(Shell& shell, Noises before, Noises after) {
  if (!shell.settings.sound) return;
  if (after.throws > before.throws) shell.speaker.play(ui::Sound::Dice);
  if (after.combats > before.combats) shell.speaker.play(ui::Sound::Fire);
}

}  // namespace setpiece::client
