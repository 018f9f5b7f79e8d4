// What two people at one screen may see of each other, and when one of them must look away.
#pragma once

#include <optional>

#include "client/play/seating.hpp"

namespace setpiece::client {

class Curtain {
 public:
  /// Takes note of how the match now stands. Call it after every step.
  void consider(const Match& match, std::optional<Side> viewer);
  /// The screen passes to whoever decides next.
  void hand_over();
  void lift() { down_ = false; }
  [[nodiscard]] bool down() const { return down_; }
  /// Whether someone must be sent away, or called back, before the next decision.
  [[nodiscard]] bool due() const { return closeted_ != private_stop_; }

  /// Whether the two have been shown different things.
  [[nodiscard]] bool has_secrets() const { return secrets_; }
  /// Whether both are looking at a table on which only their orders are secret. The curtain then falls just
  /// for the writing of orders, and meanwhile the scene and the log leave them out.
  [[nodiscard]] bool shares_screen() const { return sealed_orders_ && !secrets_ && !closeted_; }
  /// On a shared screen, shows the viewer's own orders until the screen next changes hands.
  void set_peeking(bool on) { peeking_ = on; }
  [[nodiscard]] bool hides_orders() const { return shares_screen() && !peeking_; }

 private:
  bool secrets_ = false;
  bool sealed_orders_ = false;
  bool private_stop_ = false;  ///< The pending one is for writing such orders.
  bool closeted_ = false;      ///< The other person has been sent away for it.
  bool peeking_ = false;
  bool down_ = false;
};

}  // namespace setpiece::client
