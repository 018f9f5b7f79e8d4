#include "client/play/adviser.hpp"

#include <fmt/format.h>

#include "client/play/roster.hpp"

namespace setpiece::client {
namespace {

Orders for_every_unit(const Roster& roster, const Orders& plan) {
  Orders all;
  for (const Roster::Formation& formation : roster.formations) {
    Orders named;
    for (const Roster::Unit& unit : formation.units)
      if (const Order* order = order_of(plan, unit.handle)) named.push_back(*order);
    const Order usual = named.size() == 1 ? named.front() : Order{.stance = Stance::Free};
    for (const Handle unit : formation.commandable()) {
      const Order* own = order_of(named, unit);
      all.push_back(own != nullptr ? *own : Order{unit, usual.stance, usual.goal});
    }
  }
  return all;
}

}  // namespace

Adviser::Occasion Adviser::occasion(const Tabletop& tabletop) {
  const Situation& now = tabletop.scene().situation;
  // Someone who plays both sides sees everything, and keeps the advice through the other side's reactions.
  const bool own_screen = tabletop.mode() != Mode::BothSides;
  return {own_screen ? tabletop.commander() : std::nullopt, now.turn, now.active};
}

std::optional<Refusal> Adviser::ask(const Tabletop& tabletop) {
  if (auto refusal = tabletop.busy()) return refusal;
  dismiss();
  asked_ = occasion(tabletop);
  side_ = tabletop.view()->side();
  entries_ = tabletop.match().journal().size();
  // The imagined dice owe nothing to the match's seed, so they cannot foretell the real ones.
  const Rng rng{static_cast<std::uint64_t>(asked_->turn)};
  thought_ = std::make_unique<Thinking<std::optional<ai::Advice>>>(
      tabletop.match(), side_,
      [rng](const View& view, const ai::Brief& brief) { return ai::advise(view, brief, rng); });
  return std::nullopt;
}

bool Adviser::update(const Tabletop& tabletop) {
  if (!asked_) return false;
  if (asked_ != occasion(tabletop) || tabletop.waiting() == Waiting::Over ||
      (!excuse_.empty() && overtaken(tabletop)))
    dismiss();
  if (!thought_ || !thought_->ready()) return false;
  try {
    advice_ = std::exchange(thought_, nullptr)->take();
    if (!advice_)
      excuse_ = "No orders are given at this moment, so there is no plan to suggest. Ask again later.";
  } catch (const std::exception& error) {
    excuse_ = fmt::format("The computer found no plan: {}", error.what());
  }
  return advice_.has_value();
}

void Adviser::hurry() {
  if (thought_) thought_->hurry();
}

std::optional<double> Adviser::thinking() const {
  return thought_ ? std::optional(thought_->seconds()) : std::nullopt;
}

std::vector<Arrow> Adviser::arrows(const Tabletop& tabletop) const {
  return advice_ ? ai::arrows_of(tabletop.scene(), advice_->orders) : std::vector<Arrow>();
}

bool Adviser::overtaken(const Tabletop& tabletop) const {
  return tabletop.match().journal().size() != entries_;
}

bool Adviser::can_follow(const Tabletop& tabletop) const {
  return advice_ && tabletop.commander() == side_ && !tabletop.stances().empty();
}

void Adviser::follow(Tabletop& tabletop) {
  if (!can_follow(tabletop)) return;
  tabletop.give_orders(for_every_unit(Roster(tabletop, side_), advice_->orders));
  dismiss();
}

}  // namespace setpiece::client
