// A game under any rule set, and what one side knows of it. adapter.hpp makes both from typed rules.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "board/paths.hpp"
#include "engine/events.hpp"
#include "engine/ledger.hpp"
#include "engine/options.hpp"
#include "engine/overlay.hpp"
#include "engine/random.hpp"
#include "engine/recruitment.hpp"
#include "engine/scene.hpp"
#include "xml/element.hpp"

namespace setpiece {

class Game;

/// One side's knowledge at one moment. It never changes, is cheap to copy and safe to hand to a thread.
class View {
 public:
  struct Model {
    virtual ~Model() = default;
    [[nodiscard]] virtual Options options() const = 0;
    [[nodiscard]] virtual std::optional<Refusal> refusal(const Action& action) const = 0;
    [[nodiscard]] virtual std::optional<Refusal> why_not(Handle unit, Hex hex) const = 0;
    [[nodiscard]] virtual Reach reach(Handle unit) const = 0;
    [[nodiscard]] virtual Scene present() const = 0;
    [[nodiscard]] virtual std::optional<CombatSheet> preview() const = 0;
    [[nodiscard]] virtual std::vector<Overlay> overlays() const = 0;
    [[nodiscard]] virtual std::vector<Reminder> reminders() const = 0;
    [[nodiscard]] virtual std::optional<Overlay> field_of_fire(Handle unit) const = 0;
    [[nodiscard]] virtual std::optional<SightLine> sight(Hex from, Hex to) const = 0;
    [[nodiscard]] virtual std::optional<Recruitment> recruitment() const = 0;
    [[nodiscard]] virtual std::string hint(Handle unit, Hex hex) const = 0;
    [[nodiscard]] virtual Game imagine(Rng& rng) const = 0;
    [[nodiscard]] virtual bool equals(const Model& other) const = 0;
  };

  View(Side side, std::shared_ptr<const Model> model) : side_(side), model_(std::move(model)) {}

  [[nodiscard]] Side side() const { return side_; }
  [[nodiscard]] Options options() const { return model_->options(); }
  /// Why the action may not be taken; nothing if it may. Any action can be asked about.
  [[nodiscard]] std::optional<Refusal> refusal(const Action& action) const { return model_->refusal(action); }
  /// Why a click on this unit or, with no unit, on this hex is not among the options.
  [[nodiscard]] std::optional<Refusal> why_not(Handle unit, Hex hex) const {
    return model_->why_not(unit, hex);
  }
  /// Where a unit offered with Gesture::MoveUnit can go: the stops that have `may_end`.
  [[nodiscard]] Reach reach(Handle unit) const { return model_->reach(unit); }
  [[nodiscard]] Scene present() const { return model_->present(); }
  /// The combat that is being set up or waits for its roll.
  [[nodiscard]] std::optional<CombatSheet> preview() const { return model_->preview(); }
  /// The same list at every stop of a battle. It may take some milliseconds.
  [[nodiscard]] std::vector<Overlay> overlays() const { return model_->overlays(); }
  /// What the side would leave undone by taking the Pass that it is offered.
  [[nodiscard]] std::vector<Reminder> reminders() const { return model_->reminders(); }
  /// Any unit's arc and bands of range, if the rules have such things.
  [[nodiscard]] std::optional<Overlay> field_of_fire(Handle unit) const {
    return model_->field_of_fire(unit);
  }
  /// Nothing where the rules add nothing to the board's own in_sight().
  [[nodiscard]] std::optional<SightLine> sight(Hex from, Hex to) const { return model_->sight(from, to); }
  /// The force that this side is choosing, if that is its decision.
  [[nodiscard]] std::optional<Recruitment> recruitment() const { return model_->recruitment(); }
  /// What may come of moving a unit to a hex of its reach, where dice decide; otherwise empty.
  [[nodiscard]] std::string hint(Handle unit, Hex hex) const { return model_->hint(unit, hex); }
  /// A whole game that fits what this side knows.
  [[nodiscard]] Game imagine(Rng& rng) const;

  [[nodiscard]] const Model& model() const { return *model_; }
  friend bool operator==(const View& a, const View& b) {
    return a.side_ == b.side_ && a.model_->equals(*b.model_);
  }

 private:
  Side side_;
  std::shared_ptr<const Model> model_;
};

/// The true state, as a value. It trusts its input: Match is the gate that checks.
class Game {
 public:
  struct Model {
    virtual ~Model() = default;
    [[nodiscard]] virtual std::unique_ptr<Model> clone() const = 0;
    [[nodiscard]] virtual Pending pending() const = 0;
    [[nodiscard]] virtual int turn() const = 0;
    [[nodiscard]] virtual const Ledger& ledger() const = 0;
    virtual void act(const Action& action, Events& events) = 0;
    virtual void resolve(const Roll& roll, Events& events) = 0;
    [[nodiscard]] virtual View observe(Side side) const = 0;
    [[nodiscard]] virtual xml::Element snapshot() const = 0;
    virtual void restore(const xml::Element& snapshot) = 0;
    [[nodiscard]] virtual bool equals(const Model& other) const = 0;
  };

  explicit Game(std::unique_ptr<Model> model) : model_(std::move(model)) {}
  Game(const Game& other) : model_(other.model_->clone()) {}
  Game(Game&&) noexcept = default;
  Game& operator=(const Game& other) { return *this = Game(other); }
  Game& operator=(Game&&) noexcept = default;
  ~Game() = default;

  [[nodiscard]] Pending pending() const { return model_->pending(); }
  /// From 1. Once the game is over, the last turn played.
  [[nodiscard]] int turn() const { return model_->turn(); }
  [[nodiscard]] const Ledger& ledger() const { return model_->ledger(); }
  void act(const Action& action, Events& events) { model_->act(action, events); }
  void resolve(const Roll& roll, Events& events) { model_->resolve(roll, events); }
  [[nodiscard]] View observe(Side side) const { return model_->observe(side); }

  /// The state by named fields, as an element called "state".
  [[nodiscard]] xml::Element snapshot() const { return model_->snapshot(); }
  /// Throws BadInput if the snapshot is no state of this scenario.
  void restore(const xml::Element& snapshot) { model_->restore(snapshot); }
  /// Sixteen hexadecimal digits that change when the state does.
  [[nodiscard]] std::string digest() const;

  friend bool operator==(const Game& a, const Game& b) { return a.model_->equals(*b.model_); }

 private:
  std::unique_ptr<Model> model_;
};

inline Game View::imagine(Rng& rng) const {
  return model_->imagine(rng);
}

}  // namespace setpiece
