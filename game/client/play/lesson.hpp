// Follows a game, and says which of a guide's cards is due. It only looks: the game is never changed.
#pragma once

#include <functional>
#include <set>

#include "client/play/guide.hpp"
#include "client/play/hand.hpp"

namespace setpiece::client {

/// What a card points at on the map, as things stand.
struct Pointing {
  std::vector<Hex> hexes;
  std::vector<Hex> neighbours;
  std::optional<CounterFace> enlarged;
};

class Lesson {
 public:
  /// The tabletop and the hand must outlive it.
  Lesson(Guide guide, const Tabletop& tabletop, const Hand& hand);

  /// Call it whenever the game or the selection may have changed.
  void update();
  /// The player has done something that the game does not record; see `feat`.
  void note(std::string_view deed);
  /// The player has read the card, or would rather not do its task.
  void next();

  [[nodiscard]] const Guide& guide() const { return guide_; }
  /// Null while none is due.
  [[nodiscard]] const GuideCard* card() const;
  /// The cards that have come up, in that order.
  [[nodiscard]] const std::vector<const GuideCard*>& shown() const { return shown_; }
  /// Whether the computer's play, or the battle's result, should wait until the card has been read.
  [[nodiscard]] bool holds_play() const;
  [[nodiscard]] Pointing pointing(const GuideCard& card) const;

 private:
  using Deeds = std::set<std::string, std::less<>>;

  void read_journal();
  void turn_to(std::optional<std::size_t> card);
  [[nodiscard]] bool is_finished(const GuideCard& card) const;
  [[nodiscard]] bool is_timely(const GuideCard& card) const;
  [[nodiscard]] std::optional<std::size_t> due(bool playing) const;
  [[nodiscard]] bool any(const std::vector<Condition>& conditions, const Deeds& deeds) const;
  [[nodiscard]] bool holds_in_time(const Condition& condition) const;
  [[nodiscard]] bool holds_in_panel(const Condition& condition) const;
  [[nodiscard]] bool holds_on_map(const Condition& condition) const;
  /// Null if it means no counter, or that one is not there.
  [[nodiscard]] const SceneCounter* counter_of(const Pointer& pointer) const;
  [[nodiscard]] std::vector<Hex> hexes_of(const Pointer& pointer) const;
  /// An enemy next to one of the learner's counters; null if there is none.
  [[nodiscard]] const SceneCounter* in_contact() const;
  [[nodiscard]] const SceneCounter* badged(std::string_view letter) const;

  Guide guide_;
  const Tabletop* tabletop_;
  const Hand* hand_;
  std::vector<bool> finished_;
  std::vector<const GuideCard*> shown_;
  std::optional<std::size_t> current_;
  Deeds ever_;
  Deeds lately_;        ///< Since the card came up.
  bool acted_ = false;  ///< One of those was a step of the game.
  std::size_t entries_ = 0;
};

}  // namespace setpiece::client
