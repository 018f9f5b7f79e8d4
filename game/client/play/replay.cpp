#include "client/play/replay.hpp"

#include <algorithm>

#include "ai/advice.hpp"

namespace setpiece::client {

std::optional<Replay> Replay::of(const Match& match) {
  if (!std::holds_alternative<Outcome>(match.pending()) || match.journal().empty()) return std::nullopt;
  return Replay(match);
}

Replay::Replay(const Match& match) : match_(&match), turn_starts_{1}, playback_(match, std::nullopt, 1) {
  int turn = playback_.scenes()[Side::First].situation.turn;
  for (std::size_t at = 1; at < match.journal().size(); ++at) {
    const Entry& entry = match.journal()[at];
    if (const auto* acted = std::get_if<Entry::Acted>(&entry.input);
        acted != nullptr && !acted->intent.empty())
      intents_[acted->side].push_back({at, turn, &acted->intent});
    const std::optional<Situation>& now = entry.changes[Side::First].situation;
    if (now && std::exchange(turn, now->turn) != now->turn) turn_starts_.push_back(at + 1);
  }
  go_to(1);
}

void Replay::go_to(std::size_t shown) {
  playback_ = Playback(*match_, std::nullopt, shown);
  // A person's own moves need showing as much as any.
  for (std::size_t at = shown; at < match_->journal().size(); ++at) playback_.set_delegated(at, true);
  refresh();
}

void Replay::refresh() {
  const PerSide<Scene>& scenes = playback_.scenes();
  scene_ = all_seeing(scenes, scenes[Side::First].situation.active);
  playback_.add_stand_ins(scene_);
  if (at_end()) playing_ = false;
}

void Replay::advance(double seconds) {
  if (!playing_) return;
  playback_.play(*match_, seconds);
  refresh();
}

void Replay::set_playing(bool playing) {
  if (playing && at_end()) go_to(1);
  playing_ = playing && !at_end();
}

void Replay::next_turn() {
  const auto next = std::ranges::upper_bound(turn_starts_, playback_.entries_shown());
  playing_ = false;
  go_to(next != turn_starts_.end() ? *next : match_->journal().size());
}

void Replay::previous_turn() {
  const auto later = std::ranges::lower_bound(turn_starts_, playback_.entries_shown());
  playing_ = false;
  go_to(later != turn_starts_.begin() ? *(later - 1) : *later);
}

const Replay::Intent* Replay::intent(Side side) const {
  const std::vector<Intent>& all = intents_[side];
  const auto later = std::ranges::upper_bound(all, playback_.entries_shown(), {}, &Intent::entry);
  return later == all.begin() ? nullptr : &*(later - 1);
}

std::vector<Arrow> Replay::arrows(Side side) const {
  const Intent* latest = intent(side);
  return latest != nullptr ? ai::arrows_of(playback_.scenes()[side], *latest->orders) : std::vector<Arrow>();
}

}  // namespace setpiece::client
