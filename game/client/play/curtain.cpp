#include "client/play/curtain.hpp"

#include <algorithm>

#include "client/play/offer.hpp"

namespace setpiece::client {
namespace {

/// Whether either side sees anything on the table, or has just been told anything, that the other has not.
bool sides_differ(const Match& match) {
  const Scene& first = match.scenes()[Side::First];
  const Scene& second = match.scenes()[Side::Second];
  return first.counters != second.counters || first.markers != second.markers ||

         std::ranges::any_of(match.journal().back().events,
                             [](const Event& event) { return event.audience.only.has_value(); });
}

/// What a side has once been told stays in its log, and so stays secret. But where forces are chosen from
/// lists, the secret is the choice, and it is out as soon as both sides see the same.
bool has_secret(const Match& match, bool had_one) {
  if (match.rules().schema.entry_kinds.empty()) return had_one || sides_differ(match);
  return sides_differ(match) || match.view(next_side(match)).recruitment().has_value();
}

bool is_order(const Arrow& arrow) {
  return !arrow.order.empty();
}

/// Whether the sides have orders, and see the same things on the table.
bool only_orders_differ(const Match& match) {
  const Scene& first = match.scenes()[Side::First];
  const Scene& second = match.scenes()[Side::Second];
  const auto alike = [](const SceneCounter& a, const SceneCounter& b) {
    return a.handle == b.handle && a.hex == b.hex && a.face == b.face && a.facing == b.facing &&
           a.shape == b.shape;
  };
  return (std::ranges::any_of(first.situation.arrows, is_order) ||
          std::ranges::any_of(second.situation.arrows, is_order)) &&
         first.markers == second.markers && std::ranges::equal(first.counters, second.counters, alike);
}

}  // namespace

void Curtain::consider(const Match& match, std::optional<Side> viewer) {
  if (mode_of(match) != Mode::Curtain) return;
  sealed_orders_ = !secrets_ && only_orders_differ(match);
  secrets_ = !sealed_orders_ && has_secret(match, secrets_);
  private_stop_ = false;
  if (sealed_orders_) {
    const View view = match.view(next_side(match));
    private_stop_ = is_for_orders(view, Offer(view.options()), *match.scenario());
  }
  // The other person comes back to the screen to throw their own dice.
  if (match.typed_dice() && !private_stop_ && viewer != next_side(match)) closeted_ = false;
}

void Curtain::hand_over() {
  closeted_ = private_stop_;
  peeking_ = false;
  down_ = secrets_ || closeted_;
}

}  // namespace setpiece::client
