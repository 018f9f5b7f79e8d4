#include "client/play/dispatches.hpp"

#include <algorithm>
#include <span>

namespace setpiece::client {

Dispatches::Dispatches(const Tabletop& tabletop) {
  for (const Side side : both_sides)
    marks_[side] = {tabletop.match().journal().size(), tabletop.match().scenes()[side]};
}

void Dispatches::update(const Tabletop& tabletop) {
  if (!tabletop.viewer() || !tabletop.view() || tabletop.scene().situation.target != nowhere) return;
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
