#include "camp.hpp"

#include <stdexcept>

namespace setpiece::test {

using namespace siege;

Camp::Camp() {
  scenario.options["campaign"] = "yes";
  scenario.calendar.turns = 8;
  scenario.calendar.turn_length = std::chrono::hours{84};
  marker("supply", "0205", garrison);
  marker("strongpoint", "0205", garrison);
  add("staff", legion, "0205");
  add("a", battalion, "1205");
}

Marker& Camp::post(const char* label, const Troops& troops) {
  add("post", troops, label);
  marker("strongpoint", label, garrison);
  return scenario.markers.back();
}

Placement& Camp::jumper(const std::string& id, const Troops& troops, const char* label, int turn) {
  Placement& placed = add(id, troops, label);
  placed.arrives = turn;
  placed.fields["parachute"] = "yes";
  return placed;
}

void Camp::supply(int die) {
  if (rolling() != "the weather") throw std::runtime_error("the turn is not beginning");
  roll({die});
  if (state().phase == Phase::Supply && rolling().empty()) act(verb::commit);
}

void Camp::go_to(Side side, Phase phase, int turn) {
  while (state().active != side || state().phase != phase || state().turn != turn) {
    if (state().phase == Phase::Supply)
      supply();
    else
      act(verb::pass);
  }
}

void Camp::end_turn() {
  if (state().phase == Phase::Supply) supply();
  while (state().phase != Phase::Supply && !over()) act(verb::pass);
}

void Camp::probe(const char* label) {
  assault(besieger, label);
  round(1, 5);  // BT.
  roll({1, 1});
  act(verb::pass);
  if (!state().frames.empty()) act(verb::commit);
}

bool Camp::over() {
  return std::holds_alternative<Outcome>(match().pending());
}

Work Camp::work(const char* label) {
  const State now = state();
  if (const Work* found = now.works.find(hex(label))) return *found;
  throw std::runtime_error(std::string("no work at ") + label);
}

bool Camp::has_work(const char* label) {
  return state().works.find(hex(label)) != nullptr;
}

CounterFace Camp::face(const std::string& id) {
  const Side owner = scenario.units.at(static_cast<std::size_t>(handle(id))).side;
  return match().scenes()[owner].find(handle(id))->face;
}

std::string Camp::reason(Verb verb, const std::string& id, const char* label) {
  return match().view(decider()).refusal({verb, handle(id), hex(label)}).value_or(Refusal{}).why;
}

bool Camp::told(Side side, const std::string& text) {
  for (const Entry& entry : match().journal())
    for (const Event& event : entry.events)
      if (event.audience.includes(side) && event.text.find(text) != std::string::npos) return true;
  return false;
}

}  // namespace setpiece::test
