#include "client/play/playback.hpp"

#include <algorithm>
#include <utility>

#include "client/play/seating.hpp"

namespace setpiece::client {
namespace {

// In seconds, at normal speed.
constexpr double hex_step = 0.13;
constexpr double shortest_move = 0.3;
constexpr double longest_move = 1.0;
constexpr double die_roll = 0.7;
constexpr double reading_a_result = 1.5;
constexpr double reading_a_note = 0.6;
/// After so many moves and notes in a row, each takes only a moment, and the camera stops following.
constexpr int unhurried_run = 4;
constexpr double moment = 0.1;
constexpr double big_battle_pace = 0.55;

constexpr std::size_t big_battle = 60;  ///< In counters.

}  // namespace

double paced(Speed speed, double seconds) {
  switch (speed) {
    case Speed::Slow: return seconds / 2;
    case Speed::Normal: return seconds;
    case Speed::Fast: return seconds * 2.5;
    default: return at_once;
  }
}

bool is_big(const Scenario& scenario) {
  return scenario.units.size() >= big_battle;
}

Playback::Playback(const Match& match, std::optional<Side> viewer)
    : viewer_(viewer),
      scenes_(match.scenes()),
      entry_(match.journal().size()),
      combat_pace_(is_big(*match.scenario()) ? big_battle_pace : 1) {
  for (const Entry& entry : match.journal()) {
    note_counters(entry);
    for (const Event& event : entry.events)
      if (event.audience.includes(viewer_)) write(event);
    if (combat_) combat_->fresh = combat_->ongoing = false;
  }
}

bool Playback::caught_up(const Match& match) const {
  return !beat_ && entry_ == match.journal().size();
}

void Playback::set_delegated(std::size_t entry, bool delegated) {
  if (delegated)
    delegated_.insert(entry);
  else
    delegated_.erase(entry);
}

void Playback::note_counters(const Entry& entry) {
  for (const Side side : both_sides)
    for (const SceneCounter& counter : entry.changes[side].changed)
      if (counter.side == side) fielded_[side].insert(counter.handle);
}

Playback::Beat Playback::brisk(Beat beat) {
  return ++run_ > unhurried_run ? Beat{moment} : beat;
}

void Playback::play(const Match& match, double seconds) {
  while (!caught_up(match)) {
    if (beat_) {
      const double used = std::min(seconds, beat_->length - beat_->elapsed);
      const bool ends = used < seconds;
      seconds -= used;
      beat_->elapsed += used;
      if (!slides_.empty() && slides_.back().progress < 1) slides_.back().progress = ends ? 1 : progress();
      if (!ends) return;
      end_beat(match);
    } else if (const auto& events = match.journal()[entry_].events; event_ < events.size()) {
      begin_event(match, events[event_++]);
    } else {
      end_entry(match);
    }
  }
}

void Playback::begin_event(const Match& match, const Event& event) {
  if (!event.audience.includes(viewer_)) return;
  if (const auto* fought = std::get_if<Event::Fought>(&event.detail)) {
    combat_ = Combat{.fought = *fought, .hex = event.hex, .rolling = true};
    beat_ = Beat{die_roll * combat_pace_, event.hex};
    run_ = 0;
    return;
  }
  write(event);
  if (std::holds_alternative<Event::Heading>(event.detail)) run_ = 0;
  if (done_by_viewer(match)) return;
  const auto* moved = std::get_if<Event::Moved>(&event.detail);
  if (moved != nullptr && moved->path.size() > 1) {
    // A counter that this move reveals has its new handle only in the scene that follows.
    if (!on_board(moved->unit)) apply_changes(match);
    std::erase_if(slides_, [moved](const Slide& slide) { return slide.unit == moved->unit; });
    slides_.push_back({moved->unit, moved->path});
    const double length = hex_step * static_cast<double>(moved->path.size());
    beat_ = brisk({std::clamp(length, shortest_move, longest_move), moved->path.back()});
  } else if (!rest_ && !event.text.empty() && std::holds_alternative<Event::Note>(event.detail)) {
    rest_ = brisk({reading_a_note * combat_pace_, event.hex});
  }
}

void Playback::end_beat(const Match& match) {
  beat_.reset();
  if (!combat_ || !combat_->rolling) return;
  const Event& event = match.journal()[entry_].events[event_ - 1];
  write(event);
  rest_ = Beat{reading_a_result * combat_pace_, event.hex};
}

void Playback::end_entry(const Match& match) {
  apply_changes(match);
  note_counters(match.journal()[entry_]);
  if (done_by_viewer(match)) run_ = 0;
  if (combat_) {
    combat_->fresh = combat_->fresh && !done_by_viewer(match);
    combat_->ongoing = combat_->ongoing && scenes_[viewer_.value_or(Side::First)].situation.target != nowhere;
  }
  ++entry_;
  event_ = 0;
  slides_.clear();
  // A person who must answer next needs no pause for reading.
  beat_ = std::exchange(rest_, std::nullopt);
  if (entry_ == match.journal().size() && awaits_viewer(match)) beat_.reset();
}

void Playback::apply_changes(const Match& match) {
  if (entry_ + 1 == match.journal().size()) {
    scenes_ = match.scenes();
    return;
  }
  for (const Side side : both_sides) match.journal()[entry_].changes[side].apply(scenes_[side]);
}

bool Playback::on_board(Handle unit) const {
  return std::ranges::any_of(both_sides, [&](Side side) {
    return viewer_.value_or(side) == side && scenes_[side].find(unit) != nullptr;
  });
}

void Playback::write(const Event& event) {
  const auto* note = std::get_if<Event::Note>(&event.detail);
  // A move made before the fight is over, such as a rout, is part of its result.
  const bool forced = std::holds_alternative<Event::Moved>(event.detail) && combat_ && combat_->ongoing;
  if (const auto* fought = std::get_if<Event::Fought>(&event.detail)) {
    combat_ = Combat{.fought = *fought, .hex = event.hex};
    following_combat_ = true;
  } else if (!forced && (note == nullptr || !note->consequence)) {
    following_combat_ = false;
    if (combat_ && std::holds_alternative<Event::Heading>(event.detail)) combat_->current = false;
  } else if (following_combat_ && !event.text.empty()) {
    combat_->consequences.push_back(event.text);
  }
  if (!event.text.empty()) log_.push_back(event);
}

bool Playback::done_by_viewer(const Match& match) const {
  const auto* acted = std::get_if<Entry::Acted>(&match.journal()[entry_].input);
  return acted != nullptr && !delegated_.contains(entry_) && is_person(match, acted->side) &&
         viewer_.value_or(acted->side) == acted->side;
}

bool Playback::awaits_viewer(const Match& match) const {
  const Pending pending = match.pending();
  if (std::holds_alternative<Chance>(pending)) return match.typed_dice();
  const auto* decide = std::get_if<Decide>(&pending);
  return decide != nullptr && !delegated_.contains(entry_) && is_person(match, decide->side) &&
         viewer_.value_or(decide->side) == decide->side;
}

}  // namespace setpiece::client
