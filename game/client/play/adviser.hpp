// Asks the computer what it would do in a person's place. Asking changes nothing in the game.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ai/advice.hpp"
#include "client/play/tabletop.hpp"

namespace setpiece::client {

class Adviser {
 public:
  /// Drops any earlier advice. It is refused unless a person is deciding.
  std::optional<Refusal> ask(const Tabletop& tabletop);
  /// Collects the answer if it has come, and drops one that is stale: when the turn ends, or the play or the
  /// screen passes to the other side. Returns whether advice has just come.
  bool update(const Tabletop& tabletop);
  /// It answers with the best that it has found so far.
  void hurry();
  void dismiss() { *this = {}; }

  /// Whether it is thinking, or has anything to say.
  [[nodiscard]] bool active() const { return asked_.has_value(); }
  /// For how many seconds; nothing if it is not.
  [[nodiscard]] std::optional<double> thinking() const;
  [[nodiscard]] const std::optional<ai::Advice>& advice() const { return advice_; }
  /// Why it has no advice, once it has finished.
  [[nodiscard]] const std::string& excuse() const { return excuse_; }
  /// The advice's arrows, from where the units stand now.
  [[nodiscard]] std::vector<Arrow> arrows(const Tabletop& tabletop) const;
  /// Whether the game has gone on since it was asked.
  [[nodiscard]] bool overtaken(const Tabletop& tabletop) const;

  /// Whether there is advice, and the rules take standing orders.
  [[nodiscard]] bool can_follow(const Tabletop& tabletop) const;
  /// Gives the plan as standing orders, and is dismissed. A formation's only order is for all of it, and the
  /// other units that the plan leaves out are left to the computer, as they were in its imagined games.
  void follow(Tabletop& tabletop);

 private:
  struct Occasion {
    std::optional<Side> commander;
    int turn = 0;
    Side active{};
    friend bool operator==(const Occasion&, const Occasion&) = default;
  };
  static Occasion occasion(const Tabletop& tabletop);

  std::optional<Occasion> asked_;
  Side side_{};
  std::size_t entries_ = 0;  ///< The length of the journal then.
  std::unique_ptr<Thinking<std::optional<ai::Advice>>> thought_;
  std::optional<ai::Advice> advice_;
  std::string excuse_;
};

}  // namespace setpiece::client
