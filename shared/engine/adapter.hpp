// Erases one rule set's own types into Game and View.
#pragma once

#include <concepts>
#include <memory>
#include <utility>

#include "engine/game.hpp"

namespace setpiece {

/// Rules are an immutable machine over a State that is a plain value. They never call a player or a
/// generator: they run until they need one, and say so in pending(). All that a player can ask is answered
/// from Seen, so it cannot depend on what is hidden. They may also have overlays, reminders,
/// field_of_fire, sight, recruitment and hint.
template <class R>
concept Rules =
    std::regular<typename R::State> && std::equality_comparable<typename R::Seen> &&
    requires(const R& rules, typename R::State& state, const typename R::Seen& seen, const Action& action,
             const Roll& roll, const xml::Element& snapshot, Events& events, Rng& rng) {
      { rules.pending(state) } -> std::same_as<Pending>;
      { rules.turn(state) } -> std::same_as<int>;
      { state.ledger } -> std::same_as<Ledger&>;
      rules.act(state, action, events);
      rules.resolve(state, roll, events);
      { rules.observe(state, Side{}) } -> std::same_as<typename R::Seen>;
      { rules.snapshot(state) } -> std::same_as<xml::Element>;
      { rules.restore(snapshot) } -> std::same_as<typename R::State>;
      { rules.options(seen) } -> std::same_as<Options>;
      { rules.refusal(seen, action) } -> std::same_as<std::optional<Refusal>>;
      { rules.why_not(seen, Handle{}, Hex{}) } -> std::same_as<std::optional<Refusal>>;
      { rules.reach(seen, Handle{}) } -> std::same_as<Reach>;
      { rules.present(seen) } -> std::same_as<Scene>;
      { rules.preview(seen) } -> std::same_as<std::optional<CombatSheet>>;
      { rules.imagine(seen, rng) } -> std::same_as<typename R::State>;
    };

template <Rules R>
Game make_game(std::shared_ptr<const R> rules, typename R::State state);

template <Rules R>
class TypedView final : public View::Model {
 public:
  TypedView(std::shared_ptr<const R> rules, typename R::Seen seen)
      : rules_(std::move(rules)), seen_(std::move(seen)) {}

  /// For a rule set's own doctrine. Throws std::bad_cast on a view of other rules.
  static const TypedView& of(const View& view) { return dynamic_cast<const TypedView&>(view.model()); }
  [[nodiscard]] const R& rules() const { return *rules_; }
  [[nodiscard]] const typename R::Seen& seen() const { return seen_; }

  [[nodiscard]] Options options() const override { return rules_->options(seen_); }
  [[nodiscard]] std::optional<Refusal> refusal(const Action& action) const override {
    return rules_->refusal(seen_, action);
  }
  [[nodiscard]] std::optional<Refusal> why_not(Handle unit, Hex hex) const override {
    return rules_->why_not(seen_, unit, hex);
  }
  [[nodiscard]] Reach reach(Handle unit) const override { return rules_->reach(seen_, unit); }
  [[nodiscard]] Scene present() const override { return rules_->present(seen_); }
  [[nodiscard]] std::optional<CombatSheet> preview() const override { return rules_->preview(seen_); }
  [[nodiscard]] std::vector<Overlay> overlays() const override {
    if constexpr (requires { rules_->overlays(seen_); }) return rules_->overlays(seen_);
    return {};
  }
  [[nodiscard]] std::vector<Reminder> reminders() const override {
    if constexpr (requires { rules_->reminders(seen_); }) return rules_->reminders(seen_);
    return {};
  }
  [[nodiscard]] std::optional<Overlay> field_of_fire(Handle unit) const override {
    if constexpr (requires { rules_->field_of_fire(seen_, unit); }) return rules_->field_of_fire(seen_, unit);
    return std::nullopt;
  }
  [[nodiscard]] std::optional<SightLine> sight(Hex from, Hex to) const override {
    if constexpr (requires { rules_->sight(seen_, from, to); }) return rules_->sight(seen_, from, to);
    return std::nullopt;
  }
  [[nodiscard]] std::optional<Recruitment> recruitment() const override {
    if constexpr (requires { rules_->recruitment(seen_); }) return rules_->recruitment(seen_);
    return std::nullopt;
  }
  [[nodiscard]] std::string hint(Handle unit, Hex hex) const override {
    if constexpr (requires { rules_->hint(seen_, unit, hex); }) return rules_->hint(seen_, unit, hex);
    return {};
  }
  [[nodiscard]] Game imagine(Rng& rng) const override {
    return make_game(rules_, rules_->imagine(seen_, rng));
  }
  [[nodiscard]] bool equals(const View::Model& other) const override {
    const auto* typed = dynamic_cast<const TypedView*>(&other);
    return typed != nullptr && seen_ == typed->seen_;
  }

 private:
  std::shared_ptr<const R> rules_;
  typename R::Seen seen_;
};

template <Rules R>
class TypedGame final : public Game::Model {
 public:
  TypedGame(std::shared_ptr<const R> rules, typename R::State state)
      : rules_(std::move(rules)), state_(std::move(state)) {}

  [[nodiscard]] std::unique_ptr<Game::Model> clone() const override {
    return std::make_unique<TypedGame>(*this);
  }
  [[nodiscard]] Pending pending() const override { return rules_->pending(state_); }
  [[nodiscard]] int turn() const override { return rules_->turn(state_); }
  [[nodiscard]] const Ledger& ledger() const override { return state_.ledger; }
  void act(const Action& action, Events& events) override { rules_->act(state_, action, events); }
  void resolve(const Roll& roll, Events& events) override { rules_->resolve(state_, roll, events); }
  [[nodiscard]] View observe(Side side) const override {
    return {side, std::make_shared<const TypedView<R>>(rules_, rules_->observe(state_, side))};
  }
  [[nodiscard]] xml::Element snapshot() const override { return rules_->snapshot(state_); }
  void restore(const xml::Element& snapshot) override { state_ = rules_->restore(snapshot); }
  [[nodiscard]] bool equals(const Game::Model& other) const override {
    const auto* typed = dynamic_cast<const TypedGame*>(&other);
    return typed != nullptr && state_ == typed->state_;
  }

 private:
  std::shared_ptr<const R> rules_;
  typename R::State state_;
};

template <Rules R>
Game make_game(std::shared_ptr<const R> rules, typename R::State state) {
  return Game(std::make_unique<TypedGame<R>>(std::move(rules), std::move(state)));
}

}  // namespace setpiece
