#include "client/play/lesson.hpp"

#include <algorithm>

namespace setpiece::client {
namespace {

/// Nothing is wanted, or that is how it is.
template <class Wanted, class Actual>
bool agrees(const std::optional<Wanted>& wanted, const Actual& actual) {
  return !wanted || *wanted == actual;
}

}  // namespace

Lesson::Lesson(Guide guide, const Tabletop& tabletop, const Hand& hand)
    : guide_(std::move(guide)), tabletop_(&tabletop), hand_(&hand), finished_(guide_.cards.size()) {
  // In a game that is resumed, the cards for quiet moments have had theirs.
  read_journal();
  for (std::size_t at = 0; acted_ && at < guide_.cards.size(); ++at) {
    if (!guide_.cards[at].when.empty()) continue;
    finished_[at] = true;
    shown_.push_back(&guide_.cards[at]);
  }
  acted_ = false;
  lately_.clear();
  update();
}

const GuideCard* Lesson::card() const {
  return current_ ? &guide_.cards[*current_] : nullptr;
}

bool Lesson::holds_play() const {
  if (!current_ || !card()->pauses || finished_[*current_] || tabletop_->skipping()) return false;
  return tabletop_->waiting() == Waiting::Play || tabletop_->waiting() == Waiting::Over;
}

void Lesson::note(std::string_view deed) {
  ever_.emplace(deed);
  lately_.emplace(deed);
}

void Lesson::next() {
  if (current_) finished_[*current_] = true;
  turn_to(std::nullopt);
  update();
}

void Lesson::update() {
  read_journal();
  if (current_ && is_finished(*card())) finished_[*current_] = true;
  const bool playing = tabletop_->waiting() == Waiting::Play;
  const std::optional<std::size_t> wanted = due(playing);
  // A card stays while the dice that it asked for roll, so that the words do not flicker.
  if (playing && !wanted && tabletop_->scene().situation.active == guide_.side) return;
  turn_to(wanted);
}

void Lesson::read_journal() {
  const std::vector<Entry>& journal = tabletop_->match().journal();
  if (journal.size() < entries_) note(feat::undo);
  for (std::size_t at = entries_; at < journal.size(); ++at) {
    const auto* acted = std::get_if<Entry::Acted>(&journal[at].input);
    if (acted == nullptr || acted->side != guide_.side) continue;
    note(acted->verb);
    acted_ = true;
  }
  entries_ = journal.size();
}

void Lesson::turn_to(std::optional<std::size_t> card) {
  if (card == current_) return;
  current_ = card;
  lately_.clear();
  acted_ = false;
  if (card && std::ranges::find(shown_, &guide_.cards[*card]) == shown_.end())
    shown_.push_back(&guide_.cards[*card]);
}

// A remark on the moment goes when the player plays on. A task that is dropped comes back when it can be
// done.
bool Lesson::is_finished(const GuideCard& card) const {
  if (!card.until.empty()) return any(card.until, lately_);
  return !card.when.empty() && (acted_ || !any(card.when, ever_));
}

bool Lesson::is_timely(const GuideCard& card) const {
  if (card.after && !finished_[*card.after]) return false;
  return (card.when.empty() || any(card.when, ever_)) && !any(card.until, {});
}

std::optional<std::size_t> Lesson::due(bool playing) const {
  std::optional<std::size_t> filler;
  for (std::size_t at = 0; at < guide_.cards.size(); ++at) {
    const GuideCard& card = guide_.cards[at];
    if (finished_[at] || (playing && (!card.pauses || tabletop_->skipping())) || !is_timely(card)) continue;
    if (!card.when.empty()) return at;
    if (!filler) filler = at;
  }
  return tabletop_->waiting() == Waiting::Over ? std::nullopt : filler;
}

bool Lesson::any(const std::vector<Condition>& conditions, const Deeds& deeds) const {
  const auto done = [&deeds](const std::string& deed) { return deeds.contains(deed); };
  return std::ranges::any_of(conditions, [&](const Condition& condition) {
    return std::ranges::all_of(condition.did, done) && holds_in_time(condition) &&
           holds_in_panel(condition) && holds_on_map(condition);
  });
}

bool Lesson::holds_in_time(const Condition& condition) const {
  if (condition.over != (tabletop_->waiting() == Waiting::Over)) return false;
  const Situation& now = tabletop_->scene().situation;
  const bool named = now.phase >= 0 && now.phase < std::ssize(now.phases);
  return agrees(condition.turn, now.turn) && now.turn >= condition.from_turn &&
         agrees(condition.active, now.active) && agrees(condition.phase, named ? now.phases[now.phase] : "");
}

bool Lesson::holds_in_panel(const Condition& condition) const {
  const auto& combat = tabletop_->playback().combat();
  if (condition.rolled && (!combat || combat->rolling || combat->fought.sheet.side != *condition.rolled))
    return false;
  if (!agrees(condition.preview, tabletop_->preview() ? tabletop_->preview()->table : "") ||
      !agrees(condition.selected, !hand_->selected().empty()))
    return false;
  if (condition.offered.empty()) return true;
  const Options options = tabletop_->view() ? tabletop_->view()->options() : Options();
  return std::ranges::all_of(condition.offered, [&options](Verb verb) {
    return std::ranges::any_of(options, [verb](const Choice& choice) { return choice.action.verb == verb; });
  });
}

bool Lesson::holds_on_map(const Condition& condition) const {
  const Scene& scene = tabletop_->scene();
  const auto stands_there = [&](const SceneCounter& counter) {
    return counter.side == guide_.side && counter.hex == condition.occupied;
  };
  const auto held = [this](const SceneMarker& marker) {
    return marker.look == MarkerLook::Objective && marker.side == guide_.side;
  };
  if (condition.occupied && std::ranges::none_of(scene.counters, stands_there)) return false;
  if (condition.badge && badged(*condition.badge) == nullptr) return false;
  if (condition.contact && *condition.contact != (in_contact() != nullptr)) return false;
  return std::ranges::count_if(scene.markers, held) >= condition.objectives;
}

const SceneCounter* Lesson::in_contact() const {
  const Grid& grid = tabletop_->scenario().board.grid();
  const std::vector<SceneCounter>& counters = tabletop_->scene().counters;
  for (const SceneCounter& foe : counters) {
    if (foe.side == guide_.side || foe.hex == nowhere) continue;
    for (const SceneCounter& own : counters)
      if (own.side == guide_.side && own.hex != nowhere && grid.distance(own.hex, foe.hex) == 1) return &foe;
  }
  return nullptr;
}

const SceneCounter* Lesson::badged(std::string_view letter) const {
  const auto has_letter = [letter](const Badge& badge) { return badge.letter == letter; };
  for (const SceneCounter& counter : tabletop_->scene().counters)
    if (counter.hex != nowhere && std::ranges::any_of(counter.face.badges, has_letter)) return &counter;
  return nullptr;
}

const SceneCounter* Lesson::counter_of(const Pointer& pointer) const {
  switch (pointer.at) {
    case Pointer::At::Unit: return tabletop_->scene().find(pointer.unit);
    case Pointer::At::Badge: return badged(pointer.badge);
    case Pointer::At::Contact: return in_contact();
    default: return nullptr;
  }
}

std::vector<Hex> Lesson::hexes_of(const Pointer& pointer) const {
  const auto& combat = tabletop_->playback().combat();
  std::vector<Hex> hexes = pointer.hexes;
  if (pointer.at == Pointer::At::Target) hexes = {tabletop_->scene().situation.target};
  if (pointer.at == Pointer::At::Result && combat) hexes = {combat->hex};
  if (pointer.at == Pointer::At::Lit) {
    hexes.reserve(tabletop_->offer().hexes.size());
    for (const Choice& choice : tabletop_->offer().hexes) hexes.push_back(choice.action.hex);
  }
  return hexes;
}

Pointing Lesson::pointing(const GuideCard& card) const {
  Pointing pointing;
  for (const Pointer& pointer : card.pointers) {
    const SceneCounter* counter = counter_of(pointer);
    if (counter != nullptr && pointer.enlarge) pointing.enlarged = counter->face;
    for (const Hex hex : counter != nullptr ? std::vector{counter->hex} : hexes_of(pointer)) {
      if (hex == nowhere || (pointer.in_reach && !hand_->reaches(hex))) continue;
      pointing.hexes.push_back(hex);
      if (pointer.in_reach) break;
      if (!pointer.around) continue;
      for (const Hex neighbour : tabletop_->scenario().board.grid().within(hex, 1))
        if (neighbour != hex) pointing.neighbours.push_back(neighbour);
    }
  }
  return pointing;
}

}  // namespace setpiece::client
