// Rule 2.5: a scenario's events.
#include "rules/script.hpp"
#include "rules/siege/play/procedures.hpp"

namespace setpiece::siege {
namespace {

void withdraw(Play& play, UnitId id) {
  if (play.unit(id).place == Place::Lost) return;
  if (play.unit(id).present())
    play.note(nowhere, "2.5", [&] { return fmt::format("{} is withdrawn from the battle", play.label(id)); });
  play.change(id) = {.place = Place::Gone, .steps = play.unit(id).steps};
}

}  // namespace

void run_events(Play& play) {
  const auto renumber = [&](const Fields& options) { play.now.numbers = Numbers::from(options); };
  const auto shift = [&](bool arriving, const std::vector<std::size_t>& named) {
    for (const std::size_t position : named) {
      const auto id = static_cast<UnitId>(position);
      if (!arriving)
        withdraw(play, id);
      else if (play.unit(id).place == Place::Due)
        play.change(id).place = Place::Called;
    }
  };
  run_script(*play.setup.scenario, play.now.ledger, play.state.turn, play.events, renumber, shift);
}

}  // namespace setpiece::siege
