#include "client/play/playback.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "client/play/seating.hpp"
#include "client/play/shares.hpp"
#include "formats/scene_words.hpp"

namespace setpiece::client {
namespace {

// In seconds, at normal speed.
constexpr double hex_step = 0.13;
constexpr double shortest_move = 0.3;
constexpr double longest_move = 1.0;
constexpr double die_roll = 0.7;
constexpr double reading_a_result = 1.5;
constexpr double reading_a_note = 0.6;
// A game of pools has several throws to a combat, and many combats to a turn.
constexpr double pool_roll = 0.3;
constexpr double reading_a_pool = 0.3;
constexpr double reading_a_total = 0.12;
constexpr double pools_pace = 0.5;
/// Where each counter acts several times a turn, all but a loss is shown this much faster.
constexpr double haste = 2.3;
// A shot that follows another with no decision between, as when a whole line fires.
constexpr double salvo_roll = 0.08;
constexpr double reading_a_salvo_hit = 0.2;
constexpr double reading_a_salvo_miss = 0.04;
/// After so many moves and notes in a row, each takes only a moment, and the camera stops following.
constexpr int unhurried_run = 4;
constexpr double moment = 0.1;
constexpr double big_battle_pace = 0.55;

constexpr std::size_t big_battle = 60;  ///< In counters.

/// Whether the entry settles a whole combat with one handful of dice.
bool is_shot(const Entry& entry) {
  return std::ranges::any_of(entry.events, [](const Event& event) {
    const auto* fought = std::get_if<Event::Fought>(&event.detail);
    return fought != nullptr && fought->sheet.pools.size() == 1;
  });
}

bool in_salvo(const Match& match, std::size_t entry) {
  return entry > 0 && is_shot(match.journal()[entry]) && is_shot(match.journal()[entry - 1]);
}

}  // namespace

double paced(Speed speed, double seconds) {
  switch (speed) {
    case Speed::Slow: return seconds / 2;
    case Speed::Normal: return seconds;
    case Speed::Fast: return seconds * 2.5;
    default: return at_once;
  }
}

void leave_out_orders(Scene& scene, const PerSide<Scene>& scenes) {
  std::erase_if(scene.situation.arrows, [](const Arrow& arrow) { return !arrow.order.empty(); });
  for (SceneCounter& counter : scene.counters)
    if (const SceneCounter* told = scenes[enemy(counter.side)].find(counter.handle))
      counter.details = told->details;
}

bool is_big(const Scenario& scenario) {
  return scenario.units.size() >= big_battle;
}

Playback::Playback(const Match& match, std::optional<Side> viewer, std::size_t shown)
    : viewer_(viewer), entry_(shown), combat_pace_(is_big(*match.scenario()) ? big_battle_pace : 1) {
  const bool whole = shown == match.journal().size();
  if (whole) scenes_ = match.scenes();
  for (const Entry& entry : std::span(match.journal()).first(shown)) {
    for (const Side side : both_sides)
      if (!whole) entry.changes[side].apply(scenes_[side]);
    for (const Event& event : entry.events) {
      if (!event.audience.includes(viewer_)) continue;
      if (const auto* thrown = std::get_if<Event::Thrown>(&event.detail)) lay_out(*thrown);
      write(event);
    }
    note_counters(entry);
    if (!combat_) continue;
    combat_->fresh = false;
    combat_->ongoing = combat_->ongoing && target_ != nowhere;
  }
  fought_in_entry_ = false;
}

Playback::Playback(const Match& match, std::optional<Side> viewer, std::size_t shown, PerSide<Scene> scenes)
    : viewer_(viewer),
      scenes_(std::move(scenes)),
      entry_(shown),
      combat_pace_(is_big(*match.scenario()) ? big_battle_pace : 1) {
  const Situation& now = scenes_[viewer_.value_or(Side::First)].situation;
  target_ = now.target;
  phase_ = now.phase;
  has_command_dice_ = !now.tray.empty();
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
  for (const Side side : both_sides) {
    for (const SceneCounter& counter : entry.changes[side].changed) {
      if (counter.side != side || counter.waiting) continue;
      for (const Share& share : shares_of(counter)) fielded_[side].insert(share.unit);
      if (!counter.formation.empty()) raised_[side].insert_or_assign(counter.handle, counter);
    }
  }
  if (const auto& now = entry.changes[viewer_.value_or(Side::First)].situation) {
    target_ = now->target;
    has_command_dice_ = has_command_dice_ || !now->tray.empty();
    if (std::exchange(phase_, now->phase) != now->phase && tray_) tray_->fresh = false;
  }
  if (tray_ && tray_->target != target_) tray_->target = nowhere;
}

void Playback::add_stand_ins(Scene& scene) const {
  for (const Slide& slide : slides_)
    if (slide.stand_in) SceneChange{.changed = {*slide.stand_in}}.apply(scene);
}

Playback::Beat Playback::brisk(Beat beat) {
  return ++run_ > unhurried_run ? Beat{moment} : beat;
}

bool Playback::hurried() const {
  return has_command_dice_ || (combat_pace_ == pools_pace && has_bases(scenes_[Side::First]));
}

void Playback::play(const Match& match, double seconds) {
  if (hurried()) seconds *= haste;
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
  if (const auto* thrown = std::get_if<Event::Thrown>(&event.detail)) {
    ++noises_.throws;
    begin_throw(event, *thrown);
    if (beat_ && in_salvo(match, entry_)) beat_ = Beat{salvo_roll};
    return;
  }
  if (const auto* fought = std::get_if<Event::Fought>(&event.detail)) {
    run_ = 0;
    if (fought->roll.faces.empty()) {
      write(event);
      const std::vector<ResultOdds>& odds = fought->sheet.odds;
      const bool tells = std::cmp_less(fought->result, odds.size()) && odds[fought->result].worth != 0;
      rest_ = Beat{reading_a_result * (tells && hurried() ? 1 : combat_pace_), event.hex};
      if (in_salvo(match, entry_))
        rest_ = fought->sheet.odds[fought->result].worth > 0 ? Beat{reading_a_salvo_hit, event.hex}
                                                             : Beat{reading_a_salvo_miss};
    } else {
      combat_ = Combat{.fought = *fought, .hex = event.hex, .rolling = true};
      beat_ = Beat{die_roll * combat_pace_, event.hex};
      ++noises_.throws;
    }
    return;
  }
  write(event);
  if (std::holds_alternative<Event::Heading>(event.detail)) run_ = 0;
  if (done_by_viewer(match)) return;
  const auto* moved = std::get_if<Event::Moved>(&event.detail);
  if (moved != nullptr && moved->path.size() > 1) {
    begin_move(match, *moved);
  } else if (!rest_ && !event.text.empty() && std::holds_alternative<Event::Note>(event.detail)) {
    rest_ = brisk({reading_a_note * combat_pace_, event.hex});
  }
}

void Playback::begin_move(const Match& match, const Event::Moved& moved) {
  const Side side = viewer_.value_or(Side::First);
  const std::vector<SceneCounter>& changed = match.journal()[entry_].changes[side].changed;
  const auto after = std::ranges::find(changed, moved.unit, &SceneCounter::handle);
  const SceneCounter* before = scenes_[side].find(moved.unit);
  const bool splits = before != nullptr && after != changed.end() && after->face.bases < before->face.bases;
  Slide slide{moved.unit, moved.path};
  const auto left = std::ranges::find(scenes_[side].counters, moved.path.front(), &SceneCounter::hex);
  if (left != scenes_[side].counters.end() && !left->shares.empty()) {
    slide.stand_in = *left;
    slide.stand_in->handle = moved.unit;
  }
  // A counter that this move reveals, or splits from another, is only in the scene that follows.
  if (splits || (!on_board(moved.unit) && (after != changed.end() || !slide.stand_in))) apply_changes(match);
  if (on_board(moved.unit)) slide.stand_in.reset();
  std::erase_if(slides_, [&moved](const Slide& earlier) { return earlier.unit == moved.unit; });
  slides_.push_back(std::move(slide));
  const double length = hex_step * static_cast<double>(moved.path.size());
  beat_ = brisk({std::clamp(length, shortest_move, longest_move), moved.path.back()});
}

bool Playback::lay_out(const Event::Thrown& thrown) {
  if (!tray_) tray_.emplace();
  combat_pace_ = pools_pace;
  // In a phase of command dice, the throws that follow a combat are its sequel.
  if (combat_ && target_ == nowhere && !has_command_dice_) combat_->fresh = false;
  return tray_->add(thrown, target_);
}

// Dice outside combat are many and matter less, so they only show, and do not tumble.
void Playback::begin_throw(const Event& event, const Event::Thrown& thrown) {
  const bool joins = lay_out(thrown);
  run_ = 0;
  if (target_ != nowhere && !joins) {
    tray_->rolling = true;
    beat_ = Beat{pool_roll, target_};
    return;
  }
  write(event);
  rest_ = Beat{thrown.pool.need == 0 || joins ? reading_a_total : reading_a_pool, event.hex};
}

void Playback::end_beat(const Match& match) {
  beat_.reset();
  if (tray_ && std::exchange(tray_->rolling, false)) {
    write(match.journal()[entry_].events[event_ - 1]);
    rest_ = Beat{reading_a_pool, target_};
  }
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
    combat_->fresh = std::exchange(fought_in_entry_, false) || (combat_->fresh && !done_by_viewer(match));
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
    const bool answers =
        combat_ && combat_->fresh && combat_->current && combat_->fought.sheet.side != fought->sheet.side;
    combat_ = Combat{.fought = *fought,
                     .hex = event.hex,
                     .answered = answers ? std::optional(combat_->fought) : std::nullopt};
    if (tray_ && tray_->target != nowhere) combat_->throws = std::move(tray_->throws);
    tray_.reset();
    following_combat_ = fought_in_entry_ = true;
    ++noises_.combats;
  } else if (!forced && (note == nullptr || !note->consequence)) {
    following_combat_ = false;
    if (combat_ && std::holds_alternative<Event::Heading>(event.detail)) combat_->current = false;
  } else if (following_combat_ && !event.text.empty()) {
    combat_->consequences.push_back(event.text);
  }
  if (std::holds_alternative<Event::Heading>(event.detail)) tray_.reset();
  const bool turns_away =
      std::holds_alternative<Event::Moved>(event.detail) || (note != nullptr && !note->consequence);
  if (tray_ && turns_away) tray_->fresh = false;
  const bool after_throw =
      std::exchange(following_throw_, std::holds_alternative<Event::Thrown>(event.detail));
  if (after_throw && tray_ && note != nullptr && note->consequence) tray_->throws.back().outcome = event.text;
  if (!event.text.empty()) log_.push_back(event);
}

bool Playback::done_by_viewer(const Match& match) const {
  const auto* acted = std::get_if<Entry::Acted>(&match.journal()[entry_].input);
  return acted != nullptr && !all_delegated_ && !delegated_.contains(entry_) &&
         is_person(match, acted->side) && viewer_.value_or(acted->side) == acted->side;
}

bool Playback::awaits_viewer(const Match& match) const {
  const Pending pending = match.pending();
  if (std::holds_alternative<Chance>(pending)) return match.typed_dice();
  const auto* decide = std::get_if<Decide>(&pending);
  return decide != nullptr && !delegated_.contains(entry_) && is_person(match, decide->side) &&
         viewer_.value_or(decide->side) == decide->side;
}

}  // namespace setpiece::client
