#include "ui/window.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/System/Err.hpp>
#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <csignal>
#include <thread>
#include <utility>

#include "ui/bridge.hpp"
#include "ui/desktop.hpp"
#include "ui/probe.hpp"
#include "ui/theme.hpp"

namespace setpiece::ui {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using namespace std::chrono_literals;

/// ImGui sizes some things from the frame before, so a change takes this many frames to come to rest.
constexpr int frames_to_settle = 3;
constexpr auto shortest_frame = 16ms;
/// The panels are laid out to fit this many pixels at a scale of one.
constexpr Point smallest_layout{1024, 576};

volatile std::sig_atomic_t signalled = 0;
std::atomic<bool> woken = false;

/// The first signal closes in good order; a second one is left to kill.
void on_signal(int number) {
  signalled = 1;
  std::signal(number, SIG_DFL);
}

/// Opens the window in the middle of the screen, and returns the system's name for it.
sf::WindowHandle open(sf::RenderWindow& window, const std::string& title, Point size) {
  const sf::VideoMode screen = sf::VideoMode::getDesktopMode();
  const auto fit = [](double wanted, unsigned most, double least) {
    return static_cast<unsigned>(std::max(least, std::min(wanted, static_cast<double>(most))));
  };
  const sf::VideoMode mode{fit(size.x, screen.width, smallest_window.x),
                           fit(size.y, screen.height, smallest_window.y)};
  // SFML complains on standard error where it cannot turn off vertical sync, which does no harm.
  std::streambuf* const errors = sf::err().rdbuf(nullptr);
  window.create(mode, sf::String::fromUtf8(title.begin(), title.end()));
  sf::err().rdbuf(errors);
  // SFML 2.5 centres a window's height on the screen's width, which leaves its foot out of sight.
  const auto margin = [](unsigned whole, unsigned part) {
    return static_cast<int>(std::max(whole, part) - part) / 2;
  };
  window.setPosition({margin(screen.width, mode.width), margin(screen.height, mode.height)});
  return window.getSystemHandle();
}

}  // namespace

struct Window::Parts {
  Parts(const std::string& title, Point size) : desktop(open(window, title, size)) {}

  void poll() {
    for (sf::Event event{}; window.pollEvent(event);) {
      if (event.type == sf::Event::Closed) close_requested = true;
      bridge.queue(event);
    }
    if (signalled != 0) {
      signalled = 0;
      close_requested = told_to_end = true;
    }
    if (woken.exchange(false)) frames_owed = frames_to_settle;
    if (bridge.has_input() || close_requested || desktop.uncovered()) frames_owed = frames_to_settle;
    if (Clock::now() >= alarm) {
      alarm = Clock::time_point::max();
      frames_owed = frames_to_settle;
    }
  }

  // SFML cannot wait for an event with a time limit, so look often while in use and seldom when left alone.
  void wait() {
    if (!bridge.has_input()) std::this_thread::sleep_until(last_frame + shortest_frame);
    for (poll(); frames_owed == 0; poll())
      std::this_thread::sleep_for(Clock::now() - last_frame < 2s ? 5ms : 50ms);
    --frames_owed;
  }

  void fit_scale(Point size) {
    const double room = std::min(size.x / smallest_layout.x, size.y / smallest_layout.y);
    // In steps, so that dragging the window's edge does not rebuild the fonts at every pixel.
    const double scale = std::min(wanted_scale, std::max(1.0, std::floor(room * 4) / 4));
    if (scale == applied_scale) return;
    applied_scale = scale;
    apply_theme(static_cast<float>(scale));
    bridge.upload_fonts();
  }

  sf::RenderWindow window;
  Desktop desktop;
  Bridge bridge;
  Clock::time_point last_frame = Clock::now() - shortest_frame;
  Clock::time_point alarm = Clock::time_point::max();
  double frame_seconds = 0;
  int frames_owed = frames_to_settle;
  bool close_requested = false;
  bool told_to_end = false;
  double wanted_scale = 1;
  double applied_scale = 0;
};

Window::Window(const std::string& title, Point size) : parts_(std::make_unique<Parts>(title, size)) {
  parts_->desktop.set_minimum_size(static_cast<int>(smallest_window.x), static_cast<int>(smallest_window.y));
  std::signal(SIGINT, on_signal);
  std::signal(SIGTERM, on_signal);
  // A limit on the size of files then fails the save, and does not kill the program.
  std::signal(SIGXFSZ, SIG_IGN);
}

Window::~Window() = default;

void Window::begin_frame() {
  Parts& parts = *parts_;
  parts.wait();
  const auto now = Clock::now();
  const double elapsed = Seconds(now - std::exchange(parts.last_frame, now)).count();
  parts.frame_seconds = std::min(elapsed, 0.1);

  const Point pixels = size();
  parts.fit_scale(pixels);
  parts.window.setView(sf::View({0, 0, static_cast<float>(pixels.x), static_cast<float>(pixels.y)}));
  parts.window.clear({palette::bar.red, palette::bar.green, palette::bar.blue});
  parts.bridge.begin_frame(pixels, static_cast<float>(elapsed));
}

void Window::end_frame() {
  Parts& parts = *parts_;
  parts.window.resetGLStates();
  parts.bridge.end_frame();
  parts.window.resetGLStates();
  parts.window.display();
  if (parts.frames_owed == 0 && !parts.bridge.has_input()) probe::fact("settled", "yes");
  probe::fact("releases", std::to_string(parts.bridge.releases()));
  probe::fact("window", std::to_string(parts.window.getSystemHandle()));
  probe::end_frame();
}

void Window::redraw_in(double seconds) {
  const auto when = Clock::now() + std::chrono::duration_cast<Clock::duration>(Seconds(seconds));
  parts_->alarm = std::min(parts_->alarm, when);
  if (seconds <= 0) parts_->frames_owed = frames_to_settle;
}

void Window::wake() {
  woken = true;
}

bool Window::take_close_request() {
  return std::exchange(parts_->close_requested, false);
}

bool Window::told_to_end() const {
  return parts_->told_to_end;
}

void Window::set_title(const std::string& title) {
  parts_->window.setTitle(sf::String::fromUtf8(title.begin(), title.end()));
}

void Window::set_scale(double scale) {
  parts_->wanted_scale = scale;
}

Point Window::size() const {
  const sf::Vector2u pixels = parts_->window.getSize();
  return {static_cast<double>(pixels.x), static_cast<double>(pixels.y)};
}

double Window::frame_seconds() const {
  return parts_->frame_seconds;
}

Keyboard& Window::keyboard() {
  return parts_->bridge.keyboard();
}

sf::RenderTarget& Window::target() {
  return parts_->window;
}

}  // namespace setpiece::ui
