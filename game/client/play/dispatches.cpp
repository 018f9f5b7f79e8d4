#include "client/play/dispatches.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "client/play/roster.hpp"

namespace setpiece::client {
namespace {

/// A line for each fort of the side's own that units are still ordered to attack or dig towards.
void add_orders_done(std::vector<SummaryLine>& lines, const Tabletop& tabletop, Side side) {
  const Roster roster(tabletop, side);
  for (const SceneMarker& fort : tabletop.scene().markers) {
    if (fort.look != MarkerLook::Fort || fort.side != side) continue;
    const auto done = [&](Handle unit) {
      const Order* order = order_of(tabletop.orders(), unit);
      return order != nullptr && order->goal == fort.hex &&
             (order->stance == Stance::Attack || order->stance == Stance::Dig);
    };
    std::vector<std::string> idle;
    for (const Roster::Formation& formation : roster.formations)
      if (std::ranges::any_of(formation.commandable(), done)) idle.push_back(formation.name);
    if (idle.empty()) continue;
    lines.push_back(
        {fmt::format("Free for new orders, as {} is yours: {}.",
                     place_name(tabletop.scenario(), tabletop.scene(), fort.hex), fmt::join(idle, "; ")),
         fort.hex});
  }
}

/// The lines may stay in the panel while both players are looking.
void drop_private(std::vector<SummaryLine>& lines, std::span<const Entry> entries) {
  for (const Entry& entry : entries)
    for (const Event& event : entry.events)
      if (event.audience.only)
        std::erase_if(lines, [&event](const SummaryLine& line) { return line.text == event.text; });
}

}  // namespace

Dispatches::Dispatches(const Tabletop& tabletop) {
  for (const Side side : both_sides)
    marks_[side] = {tabletop.match().journal().size(), tabletop.match().scenes()[side]};
}

void Dispatches::update(const Tabletop& tabletop) {
  if (!tabletop.viewer() || !tabletop.view() || tabletop.scene().situation.target != nowhere) return;
  if (tabletop.question() != nullptr && !tabletop.between_fights()) return;
  const Side side = *tabletop.viewer();
  const std::vector<Entry>& journal = tabletop.match().journal();
  Mark& mark = marks_[side];
  if (mark.entries == journal.size()) return;
  const auto since = std::span(journal).subspan(std::min(mark.entries, journal.size()));
  const Situation& then = mark.scene.situation;
  const bool opening =
      mark.entries == 1 && !since.empty() && std::holds_alternative<Entry::Rolled>(since.front().input);
  const bool away = opening || std::ranges::any_of(since, [&](const Entry& entry) {
                      const std::optional<Situation>& now = entry.changes[side].situation;
                      return now && (now->turn != then.turn || now->active != then.active);
                    });
  mark.fresh = false;
  if (away || mark.errands_run != tabletop.errands_run()) {
    std::vector<SummaryLine> lines = summarise(tabletop.scenario(), side, mark.scene, since);
    if (tabletop.mode() == Mode::Curtain && !tabletop.has_secrets()) drop_private(lines, since);
    if (tabletop.scene().situation.turn != then.turn) add_orders_done(lines, tabletop, side);
    mark.fresh = !lines.empty();
    if (away || mark.fresh) mark.lines = std::move(lines);
  }
  mark.entries = journal.size();
  mark.scene = tabletop.match().scenes()[side];
  mark.errands_run = tabletop.errands_run();
}

const std::vector<SummaryLine>& Dispatches::lines(const Tabletop& tabletop) const {
  return marks_[tabletop.viewer().value_or(Side::First)].lines;
}

bool Dispatches::fresh(const Tabletop& tabletop) const {
  const Mark& mark = marks_[tabletop.viewer().value_or(Side::First)];
  return mark.fresh && mark.entries == tabletop.match().journal().size();
}

}  // namespace setpiece::client
