// A rule set's knowledge of how to fight. It works from a View, so it cannot cheat.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/game.hpp"
#include "scenario/script.hpp"

namespace setpiece {

struct Order {
  Handle unit = Handle::None;
  Stance stance = Stance::Hold;
  Hex goal = nowhere;
  friend bool operator==(const Order&, const Order&) = default;
};

struct Plan {
  int period = 0;  ///< The Doctrine::period that it was made for.
  std::vector<Order> orders;
  friend bool operator==(const Plan&, const Plan&) = default;
};

/// A kind of stop that comes up so often that a person may answer it once for the whole battle.
struct Question {
  struct Answer {
    std::string id;
    std::string text;  ///< "When below the mean"
  };
  std::string id;
  std::string text;  ///< "Re-roll my dice"
  std::vector<Answer> answers;
  std::optional<std::size_t> usual;  ///< What stands until the person says otherwise; nothing to be asked.
};

/// The present stop as a Question.
struct Asked {
  std::size_t question = 0;
  std::vector<Action> actions;  ///< What each of its answers does now.
};

class Doctrine {
 public:
  virtual ~Doctrine() = default;
  /// A number that changes whenever a new plan is due.
  [[nodiscard]] virtual int period(const View& view) const = 0;
  /// Candidates for the side's units, from one to `most`, the doctrine's own favourite first.
  [[nodiscard]] virtual std::vector<Plan> plans(const View& view, std::size_t most) const = 0;
  /// The next legal action under a plan. Orders that no longer make sense are ignored.
  [[nodiscard]] virtual Action follow(const View& view, const Plan& plan) const = 0;
  /// The lead in points that the side can expect at the end.
  [[nodiscard]] virtual int evaluate(const View& view) const = 0;

  /// The same doctrine with the weights that did best in self-play, if it has such. A search starts from it.
  [[nodiscard]] virtual const Doctrine& seasoned() const { return *this; }

  // For a person's staff.

  /// The stances that mean something in this battle.
  [[nodiscard]] virtual std::vector<Stance> stances(const View& /*view*/) const { return {}; }
  /// The next legal action of the units that have these orders, using no others. Nothing if they have no more
  /// to do in this phase, or if the stop is about other units. It never ends a phase.
  [[nodiscard]] virtual std::optional<Action> obey(const View& /*view*/,
                                                   const std::vector<Order>& /*orders*/) const {
    return std::nullopt;
  }
  /// The answer to a stop that few players would think a decision, such as who takes a hit; else nothing.
  [[nodiscard]] virtual std::optional<Action> routine(const View& /*view*/) const { return std::nullopt; }
  [[nodiscard]] virtual std::vector<Question> questions() const { return {}; }
  /// Nothing unless the stop is this side's, and is one of questions().
  [[nodiscard]] virtual std::optional<Asked> asked(const View& /*view*/) const { return std::nullopt; }
};

}  // namespace setpiece
