#include "ui/sounds.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <mutex>
#include <numbers>
#include <random>
#include <thread>
#include <utility>
#include <vector>

namespace setpiece::ui {
namespace {

using namespace std::chrono_literals;
using Wave = std::vector<double>;

constexpr unsigned rate = 44100;
/// Of full scale.
constexpr double peak = 0.16;
constexpr auto silence_before_closing = 15s;
/// In seconds. A sound does not start again sooner, so that a salvo is a ripple and not a roar.
constexpr float shortest_gap = 0.15F;

/// A burst of noise over a tone, both dying away.
struct Knock {
  double start;  ///< In seconds, as is the decay.
  double strength;
  double decay;
  double pitch;
  double brightness;  ///< Of the noise, from 0 to 1.
};

Wave mixed(double seconds, std::initializer_list<Knock> knocks) {
  Wave wave(static_cast<std::size_t>(seconds * rate));
  std::minstd_rand random;
  std::uniform_real_distribution<double> hiss(-1, 1);
  for (const Knock& knock : knocks) {
    double noise = 0;
    for (auto at = static_cast<std::size_t>(knock.start * rate); at < wave.size(); ++at) {
      const double age = std::max(0.0, static_cast<double>(at) / rate - knock.start);
      noise += (hiss(random) - noise) * knock.brightness;
      const double tone = std::sin(2 * std::numbers::pi * knock.pitch * age);
      const double swell = std::min(1.0, age / 0.0008) * std::exp(-age / knock.decay);
      wave[at] += knock.strength * swell * (noise / std::sqrt(knock.brightness) + 0.5 * tone);
    }
  }
  return wave;
}

Wave wave_of(Sound sound) {
  // Two dice that bounce ever lower and sooner.
  if (sound == Sound::Dice)
    return mixed(0.36, {{0, 1, 0.007, 1900, 0.4},
                        {0.035, 0.7, 0.006, 2500, 0.45},
                        {0.105, 0.65, 0.006, 1700, 0.35},
                        {0.15, 0.5, 0.005, 2300, 0.4},
                        {0.2, 0.36, 0.005, 2000, 0.35},
                        {0.245, 0.24, 0.004, 2600, 0.4},
                        {0.275, 0.15, 0.004, 2100, 0.35}});
  // A gun a long way off, and some rifles.
  return mixed(0.8, {{0, 1, 0.11, 62, 0.02},
                     {0.01, 0.5, 0.02, 190, 0.14},
                     {0.12, 0.36, 0.018, 230, 0.16},
                     {0.19, 0.28, 0.02, 170, 0.12}});
}

std::vector<sf::Int16> samples_of(Sound sound) {
  const Wave wave = wave_of(sound);
  const double loudest = std::abs(std::ranges::max(wave, {}, [](double each) { return std::abs(each); }));
  std::vector<sf::Int16> samples(wave.size());
  std::ranges::transform(wave, samples.begin(), [loudest](double each) {
    return static_cast<sf::Int16>(each / loudest * peak * 32767);
  });
  return samples;
}

/// Shuts standard error while it lives. SFML, OpenAL and ALSA each complain there of a missing device.
class Hush {
 public:
  Hush() {
    const int nothing = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nothing < 0) return;
    if (kept_ >= 0) dup2(nothing, STDERR_FILENO);
    close(nothing);
  }
  Hush(const Hush&) = delete;
  Hush& operator=(const Hush&) = delete;
  ~Hush() {
    if (kept_ < 0) return;
    dup2(kept_, STDERR_FILENO);
    close(kept_);
  }

 private:
  int kept_ = dup(STDERR_FILENO);
};

/// The device is open for as long as one of these lives.
struct Voice {
  sf::SoundBuffer buffer;
  sf::Sound sound;
};
using Voices = std::array<Voice, 2>;

/// Null if there is no device.
std::unique_ptr<Voices> open_device() {
  const Hush hush;
  auto voices = std::make_unique<Voices>();
  for (std::size_t at = 0; at < voices->size(); ++at) {
    Voice& voice = (*voices)[at];
    const std::vector<sf::Int16> samples = samples_of(static_cast<Sound>(at));
    if (!voice.buffer.loadFromSamples(samples.data(), samples.size(), 1, rate)) return nullptr;
    voice.sound.setBuffer(voice.buffer);
  }
  // SFML tells of a missing device only by not playing.
  sf::Sound& trial = voices->front().sound;
  trial.setVolume(0);
  trial.play();
  if (trial.getStatus() != sf::Sound::Playing) return nullptr;
  trial.stop();
  trial.setVolume(100);
  return voices;
}

}  // namespace

struct Speaker::Parts {
  void run(const std::stop_token& stop) {
    std::unique_ptr<Voices> voices;
    while (!stop.stop_requested()) {
      const std::array<bool, 2> asked = await(stop, voices != nullptr);
      if (!asked[0] && !asked[1]) {
        voices.reset();
        continue;
      }
      if (!voices) voices = open_device();
      if (!voices) return;
      for (std::size_t at = 0; at < asked.size(); ++at) {
        sf::Sound& sound = (*voices)[at].sound;
        const bool fresh =
            sound.getStatus() == sf::Sound::Playing && sound.getPlayingOffset().asSeconds() < shortest_gap;
        if (asked[at] && !fresh) sound.play();
      }
    }
  }

  std::array<bool, 2> await(const std::stop_token& stop, bool device_open) {
    std::unique_lock lock(mutex);
    const auto any = [this] { return wanted[0] || wanted[1]; };
    if (device_open)
      stirred.wait_for(lock, stop, silence_before_closing, any);
    else
      stirred.wait(lock, stop, any);
    return std::exchange(wanted, {});
  }

  std::mutex mutex;
  std::condition_variable_any stirred;
  std::array<bool, 2> wanted{};  ///< In the order of Sound.
  std::jthread thread;
};

Speaker::Speaker() : parts_(std::make_unique<Parts>()) {}

Speaker::~Speaker() = default;

void Speaker::play(Sound sound) {
  Parts& parts = *parts_;
  {
    const std::scoped_lock lock(parts.mutex);
    parts.wanted.at(static_cast<std::size_t>(sound)) = true;
  }
  parts.stirred.notify_one();
  if (!parts.thread.joinable())
    parts.thread = std::jthread([&parts](const std::stop_token& stop) { parts.run(stop); });
}

}  // namespace setpiece::ui
