// Dear ImGui on an SFML window. Only window.cpp needs this.
#pragma once

#include <SFML/Window/Event.hpp>
#include <deque>
#include <optional>

#include "ui/keys.hpp"
#include "ui/texture.hpp"

namespace setpiece::ui {

class Bridge {
 public:
  Bridge();
  Bridge(const Bridge&) = delete;
  Bridge& operator=(const Bridge&) = delete;
  ~Bridge();

  void queue(const sf::Event& event);
  [[nodiscard]] bool has_input() const { return !events_.empty(); }
  /// How many times a key or button has been let go, by which a test can tell that its input has arrived.
  [[nodiscard]] long releases() const { return releases_; }
  Keyboard& keyboard() { return keyboard_; }

  /// Call between frames, after the fonts have changed.
  void upload_fonts();
  void begin_frame(Point size, float seconds);
  /// Draws with OpenGL directly, so SFML's idea of the state must be reset afterwards.
  void end_frame();

 private:
  void feed_input();
  void feed(const sf::Event& event);
  void feed_key(sf::Keyboard::Key code, bool down);

  std::deque<sf::Event> events_;
  long releases_ = 0;
  Keyboard keyboard_;
  std::optional<Texture> fonts_;
};

}  // namespace setpiece::ui
