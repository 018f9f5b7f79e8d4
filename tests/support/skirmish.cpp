#include "support/skirmish.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/adapter.hpp"
#include "engine/archive.hpp"

namespace setpiece::test {
namespace {

constexpr int allowance = 3;
constexpr int volley = 3;

struct Unit {
  Hex hex = nowhere;
  int facing = 0;
  int steps = 0;
  int spent = 0;
  bool hidden = false;
  bool turned = false;
  bool fired = false;
  friend bool operator==(const Unit&, const Unit&) = default;
};

struct Move {
  std::optional<Handle> unit;
  std::vector<Hex> ahead;
  friend bool operator==(const Move&, const Move&) = default;
};

struct Reaction {
  enum class Stage : std::uint8_t { Offer, Roll, Judge, Reroll };
  std::optional<Handle> firer;
  Stage stage = Stage::Offer;
  int hits = 0;
  friend bool operator==(const Reaction&, const Reaction&) = default;
};

using Frame = std::variant<Move, Reaction>;

struct World {
  int turn = 1;
  Side active = Side::First;
  bool over = false;
  std::vector<Unit> units;
  PerSide<std::vector<Hex>> scouted;
  Ledger ledger;
  std::vector<Frame> frames;
  friend bool operator==(const World&, const World&) = default;
};

constexpr std::array<std::string_view, 2> kinds{"move", "reaction"};
constexpr std::array<std::string_view, 4> stages{"offer", "roll", "judge", "reroll"};

template <class Archive, class W>
void world_fields(Archive& archive, W& world) {
  const auto hex_fields = [](Archive& child, auto& hex) { child.hex("hex", hex); };
  archive.number("turn", world.turn, 1, 99);
  archive.side("active", world.active);
  archive.flag("over", world.over);
  archive.ledger(world.ledger);
  archive.each_unit("unit", world.units, [](Archive& child, auto& unit) {
    child.hex("hex", unit.hex);
    child.number("facing", unit.facing, 0, 5);
    child.number("steps", unit.steps, 0, 2);
    child.number("spent", unit.spent, 0, allowance);
    child.flag("hidden", unit.hidden);
    child.flag("turned", unit.turned);
    child.flag("fired", unit.fired);
  });
  archive.list("first-scouted", world.scouted[Side::First], hex_fields);
  archive.list("second-scouted", world.scouted[Side::Second], hex_fields);
  archive.list("frame", world.frames, [&](Archive& child, auto& any) {
    child.variant(any, kinds, [&](Archive& same, auto& frame) {
      if constexpr (requires { frame.ahead; }) {
        same.unit("unit", frame.unit);
        same.list("ahead", frame.ahead, hex_fields);
      } else {
        same.unit("firer", frame.firer);
        same.choice("stage", frame.stage, stages);
        same.number("hits", frame.hits, 0, volley);
      }
    });
  });
}

std::size_t at(Handle handle) {
  return static_cast<std::size_t>(handle);
}

class Skirmish {
 public:
  using State = World;
  struct Seen {
    Side viewer{};
    World known;  // Unseen enemies are nowhere in it, and still hidden.
    friend bool operator==(const Seen&, const Seen&) = default;
  };

  explicit Skirmish(std::shared_ptr<const Scenario> scenario) : scenario_(std::move(scenario)) {}

  [[nodiscard]] State opening() const {
    State state{.ledger = Ledger::opening(*scenario_)};
    for (const Placement& unit : scenario_->units) {
      state.units.push_back(
          {.hex = unit.hex, .facing = index(*unit.facing), .steps = 2, .hidden = unit.hidden});
      scout(state, unit.side, unit.hex);
    }
    return state;
  }

  [[nodiscard]] Pending pending(const State& state) const {
    if (state.over) return state.ledger.outcome(*scenario_);
    if (state.frames.empty()) return Decide{state.active};
    const Reaction::Stage stage = std::get<Reaction>(state.frames.back()).stage;
    if (stage == Reaction::Stage::Offer || stage == Reaction::Stage::Judge)
      return Decide{enemy(state.active)};
    return Chance{enemy(state.active), volley, "opportunity fire", {0, 0, 0, 0, 1, 1}};
  }

  [[nodiscard]] static int turn(const State& state) { return state.turn; }

  void act(State& state, const Action& action, Events& events) const {
    if (action.verb == skirmish_move) {
      std::vector<Hex> path = reach(observe(state, state.active), action.unit).path_to(action.hex);
      state.frames.emplace_back(Move{action.unit, {path.begin() + 1, path.end()}});
    } else if (action.verb == skirmish_face) {
      state.units[at(action.unit)].facing = index(*action.facing);
      state.units[at(action.unit)].turned = true;
    } else if (action.verb == skirmish_end) {
      end_turn(state);
    } else {
      react(state, action.verb, events);
    }
    run(state, events);
  }

  void resolve(State& state, const Roll& roll, Events& events) const {
    auto& reaction = std::get<Reaction>(state.frames.back());
    reaction.hits = static_cast<int>(std::ranges::count_if(roll.faces, [](int face) { return face >= 5; }));
    if (std::exchange(reaction.stage, Reaction::Stage::Judge) == Reaction::Stage::Reroll)
      take_hits(state, events);
    run(state, events);
  }

  [[nodiscard]] Seen observe(const State& state, Side viewer) const {
    Seen seen{viewer, state};
    seen.known.scouted[enemy(viewer)].clear();
    for (std::size_t i = 0; i < state.units.size(); ++i)
      if (side_of(i) != viewer && state.units[i].hidden) seen.known.units[i] = {.steps = 2, .hidden = true};
    // The mover's destination is his own affair, and so is who waits in ambush.
    for (Frame& frame : seen.known.frames) {
      if (auto* move = std::get_if<Move>(&frame); move != nullptr && viewer != state.active)
        move->ahead.clear();
      auto* reaction = std::get_if<Reaction>(&frame);
      if (reaction != nullptr && viewer == state.active && reaction->stage == Reaction::Stage::Offer)
        reaction->firer = first_of(enemy(viewer));
    }
    return seen;
  }

  [[nodiscard]] State imagine(const Seen& seen, Rng& rng) const {
    State state = seen.known;
    for (Unit& unit : state.units) {
      while (unit.hidden && unit.hex == nowhere) {
        const Hex guess = grid().hex(static_cast<std::size_t>(rng.below(static_cast<int>(grid().size()))));
        if (occupant(state, guess) == Handle::None) unit.hex = guess;
      }
    }
    return state;
  }

  [[nodiscard]] xml::Element snapshot(const State& state) const {
    xml::Element element{.name = "state"};
    SnapshotWriter writer(*scenario_, element);
    world_fields(writer, state);
    return element;
  }

  [[nodiscard]] State restore(const xml::Element& element) const {
    Faults faults;
    State state;
    SnapshotReader reader(*scenario_, xml::Reader(element, faults));
    world_fields(reader, state);
    reader.finish();
    faults.throw_if_errors();
    return state;
  }

  [[nodiscard]] Options options(const Seen& seen) const {
    const State& state = seen.known;
    if (pending(state) != Pending(Decide{seen.viewer})) return {};
    if (!state.frames.empty()) {
      if (std::get<Reaction>(state.frames.back()).stage == Reaction::Stage::Offer)
        return {{{skirmish_fire}, Gesture::Confirm, "Fire"}, {{skirmish_hold}, Gesture::Pass, "Hold fire"}};
      return {{{skirmish_keep}, Gesture::Confirm, "Keep"},
              {{skirmish_reroll}, Gesture::Button, "Roll again"}};
    }
    Options options{{{skirmish_end}, Gesture::Pass, "End turn"}};
    for (std::size_t i = 0; i < state.units.size(); ++i) {
      const auto handle = static_cast<Handle>(i);
      if (side_of(i) != seen.viewer || state.units[i].steps == 0) continue;
      if (reach(seen, handle).stops.size() > 1)
        options.push_back({{skirmish_move, handle}, Gesture::MoveUnit, "Move"});
      for (const Direction facing : directions)
        if (!state.units[i].turned && index(facing) != state.units[i].facing)
          options.push_back(
              {{skirmish_face, handle, nowhere, facing_side(facing)}, Gesture::FaceUnit, "Turn"});
    }
    return options;
  }

  [[nodiscard]] std::optional<Refusal> refusal(const Seen& seen, const Action& action) const {
    Action listed = action;
    if (action.verb == skirmish_move) listed.hex = nowhere;
    const Options offered = options(seen);
    if (std::ranges::find(offered, listed, &Choice::action) == offered.end())
      return why_not(seen, action.unit, action.hex);
    if (action.verb == skirmish_move && reach(seen, action.unit).path_to(action.hex).size() < 2)
      return Refusal{"Too far."};
    return std::nullopt;
  }

  [[nodiscard]] static std::optional<Refusal> why_not(const Seen& /*seen*/, Handle /*unit*/, Hex /*hex*/) {
    return Refusal{"Not now."};
  }

  [[nodiscard]] Reach reach(const Seen& seen, Handle handle) const {
    const Unit& unit = seen.known.units[at(handle)];
    Reach found = setpiece::reach(
        scenario_->board, {&unit.hex, 1}, allowance - unit.spent, [&](Hex, Direction, Hex to) {
          return occupant(seen.known, to) == Handle::None ? std::optional(1) : std::nullopt;
        });
    found.stops.front().may_end = false;
    return found;
  }

  [[nodiscard]] Scene present(const Seen& seen) const {
    Scene scene{.situation = {.turn = seen.known.turn,
                              .active = seen.known.active,
                              .phases = {"Move"},
                              .prompt = "Play."},
                .markers = seen.known.ledger.markers(*scenario_)};
    for (const Side side : both_sides)
      scene.situation.tallies[side] = seen.known.ledger.tally(*scenario_, side);
    for (std::size_t i = 0; i < seen.known.units.size(); ++i) {
      const Unit& unit = seen.known.units[i];
      if (unit.hex == nowhere) continue;
      scene.counters.push_back(
          {.handle = static_cast<Handle>(i),
           .side = side_of(i),
           .hex = unit.hex,
           .face = {.label = name(i), .steps = unit.steps, .full_steps = 2, .hidden = unit.hidden},
           .facing = facing_side(static_cast<Direction>(unit.facing)),
           .name = name(i),
           .details = fmt::format("{} points spent", unit.spent)});
    }
    return scene;
  }

  [[nodiscard]] static std::optional<CombatSheet> preview(const Seen& /*seen*/) { return std::nullopt; }

 private:
  [[nodiscard]] const Grid& grid() const { return scenario_->board.grid(); }
  [[nodiscard]] Side side_of(std::size_t unit) const { return scenario_->units[unit].side; }
  [[nodiscard]] const std::string& name(std::size_t unit) const { return scenario_->units[unit].counter; }

  [[nodiscard]] Handle first_of(Side side) const {
    return static_cast<Handle>(std::ranges::find(scenario_->units, side, &Placement::side) -
                               scenario_->units.begin());
  }

  static Handle occupant(const State& state, Hex hex) {
    const auto found = std::ranges::find(state.units, hex, &Unit::hex);
    return found == state.units.end() ? Handle::None : static_cast<Handle>(found - state.units.begin());
  }

  bool scout(State& state, Side side, Hex hex) const {
    std::set<Hex> known(state.scouted[side].begin(), state.scouted[side].end());
    const std::size_t before = known.size();
    for (const Hex near : grid().within(hex, 1)) known.insert(near);
    state.scouted[side].assign(known.begin(), known.end());
    return known.size() > before;
  }

  void end_turn(State& state) const {
    for (Unit& unit : state.units) {
      unit.spent = 0;
      unit.turned = unit.fired = false;
    }
    if (std::exchange(state.active, enemy(state.active)) == Side::First) return;
    state.ledger.end_turn(*scenario_);
    state.over = state.turn == scenario_->calendar.turns;
    if (!state.over) ++state.turn;
  }

  void react(State& state, Verb verb, Events& events) const {
    auto& reaction = std::get<Reaction>(state.frames.back());
    if (verb == skirmish_fire) {
      state.units[at(*reaction.firer)].fired = true;
      state.units[at(*reaction.firer)].hidden = false;
      reaction.stage = Reaction::Stage::Roll;
    } else if (verb == skirmish_reroll) {
      reaction.stage = Reaction::Stage::Reroll;
    } else {
      take_hits(state, events);
    }
  }

  void take_hits(State& state, Events& events) const {
    const int hits = std::get<Reaction>(state.frames.back()).hits;
    state.frames.pop_back();
    const std::size_t target = at(*std::get<Move>(state.frames.back()).unit);
    Unit& unit = state.units[target];
    const int lost = std::min(hits, unit.steps);
    if (lost == 0) return;
    unit.steps -= lost;
    state.ledger.steps_lost[state.active] += lost;
    events.add([&] { return Event{fmt::format("{} loses {}", name(target), lost), unit.hex}; });
    if (unit.steps > 0) return;
    unit.hex = nowhere;
    state.frames.pop_back();
  }

  /// Moves hex by hex until the move ends or someone may react.
  void run(State& state, Events& events) const {
    while (!state.frames.empty() && std::holds_alternative<Move>(state.frames.back())) {
      auto& move = std::get<Move>(state.frames.back());
      const Handle blocker = move.ahead.empty() ? Handle::None : occupant(state, move.ahead.front());
      if (blocker != Handle::None) {
        state.units[at(blocker)].hidden = false;
        events.mark_discovery();
      }
      if (move.ahead.empty() || blocker != Handle::None)
        state.frames.pop_back();
      else
        step(state, move, events);
    }
  }

  void step(State& state, Move& move, Events& events) const {
    const Handle handle = *move.unit;
    Unit& unit = state.units[at(handle)];
    const Hex from = std::exchange(unit.hex, move.ahead.front());
    move.ahead.erase(move.ahead.begin());
    ++unit.spent;
    unit.hidden = false;
    state.ledger.enter(*scenario_, unit.hex, state.active);
    if (scout(state, state.active, unit.hex)) events.mark_discovery();
    events.add([&] {
      return Event{name(at(handle)) + " moves", unit.hex, "", Event::Moved{handle, {from, unit.hex}}};
    });
    for (std::size_t i = 0; i < state.units.size(); ++i) {
      const Unit& watcher = state.units[i];
      if (side_of(i) == state.active || watcher.steps == 0 || watcher.fired) continue;
      const auto facing = static_cast<Direction>(watcher.facing);
      const Hex front = grid().neighbour(watcher.hex, facing);
      if (unit.hex != front && unit.hex != grid().neighbour(front, facing)) continue;
      state.frames.emplace_back(Reaction{static_cast<Handle>(i)});
      return;
    }
  }

  std::shared_ptr<const Scenario> scenario_;
};

/// Stands still, and fires whenever it may.
class StandFast final : public Doctrine {
 public:
  [[nodiscard]] int period(const View& view) const override { return view.present().situation.turn; }
  [[nodiscard]] std::vector<Plan> plans(const View& view, std::size_t /*most*/) const override {
    return {Plan{period(view)}};
  }
  [[nodiscard]] Action follow(const View& view, const Plan& /*plan*/) const override {
    return view.options().front().action;
  }
  [[nodiscard]] int evaluate(const View& view) const override {
    const PerSide<Tally> tallies = view.present().situation.tallies;
    return tallies[view.side()].total() - tallies[enemy(view.side())].total();
  }
};

}  // namespace

const RuleSet& skirmish_rules() {
  static const RuleSet rules{
      .id = "skirmish",
      .title = "Skirmish",
      .schema = {.rules = "skirmish", .facings = Facings::Sides, .hides = true},
      .verbs = {"move", "face", "end", "fire", "hold", "keep", "reroll"},
      .doctrine = std::make_shared<StandFast>(),
      .check = [](const Scenario&, Faults&) {},
      .start =
          [](std::shared_ptr<const Scenario> scenario, Events&) {
            const auto game = std::make_shared<const Skirmish>(std::move(scenario));
            return make_game(game, game->opening());
          },
  };
  return rules;
}

std::shared_ptr<const Scenario> skirmish_scenario(const std::vector<SkirmishUnit>& units) {
  Scenario scenario{
      .title = "Skirmish", .rules = "skirmish", .calendar = {.turns = 4}, .board = Board(Grid{8, 8})};
  scenario.sides[Side::First] = {.id = "red", .name = "Red", .points_a_step = 1};
  scenario.sides[Side::Second] = {.id = "blue", .name = "Blue", .points_a_step = 1};
  scenario.board.terrain_kinds.push_back({.id = "clear", .name = "Clear"});
  const Grid& grid = scenario.board.grid();
  scenario.objectives.push_back({.name = "Cairn", .hex = *grid.parse("0404"), .points = {{5, 5}}});
  scenario.sheets.push_back({.title = "Sections", .rules = "skirmish"});
  for (const SkirmishUnit& unit : units) {
    const std::string id = fmt::format("section-{}", static_cast<char>('a' + scenario.units.size()));
    scenario.sheets.front().counters.push_back({.id = id, .label = id, .name = id, .steps = 2});
    scenario.units.push_back({.counter = id,
                              .side = unit.side,
                              .hex = *grid.parse(unit.hex),
                              .hidden = unit.hidden,
                              .facing = grid.parse_facing(unit.facing)});
  }
  return std::make_shared<const Scenario>(std::move(scenario));
}

}  // namespace setpiece::test
