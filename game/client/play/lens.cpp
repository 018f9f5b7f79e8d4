#include "client/play/lens.hpp"

#include <utility>

namespace setpiece::client {

void Lens::update(const Tabletop& tabletop) {
  if (tabletop.waiting() == Waiting::Curtain) return;
  const Situation& now = tabletop.scene().situation;
  const Side side = tabletop.commander().value_or(now.active);
  if (view_ && view_->side() == side) {
    const bool playing = tabletop.waiting() == Waiting::Play && tabletop.mode() != Mode::Watching;
    if (!chosen_ || playing || now.target != nowhere ||
        std::exchange(stop_, tabletop.stop()) == tabletop.stop())
      return;
  }
  View view = tabletop.match().view(side);
  if (view_ == view) return;
  overlays_ = view.overlays();
  view_ = std::move(view);
}

const Overlay* Lens::shown() const {
  return chosen_ && *chosen_ < overlays_.size() ? &overlays_[*chosen_] : nullptr;
}

void Lens::toggle(std::size_t which) {
  chosen_ = chosen_ == which || which >= overlays_.size() ? std::nullopt : std::optional(which);
}

}  // namespace setpiece::client
