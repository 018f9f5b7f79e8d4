// Standing orders, under a doctrine small enough to follow by eye.
#include "client/fixture.hpp"
#include "client/play/hand.hpp"
#include "client/play/roster.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::client;
using namespace setpiece::test;

namespace {

/// A unit that holds goes down its column towards its goal, a hex at a time. To fire is routine.
class Plodder final : public Doctrine {
 public:
  [[nodiscard]] int period(const View& /*view*/) const override { return 0; }
  [[nodiscard]] std::vector<Plan> plans(const View& /*view*/, std::size_t /*most*/) const override {
    return {Plan{}};
  }
  [[nodiscard]] Action follow(const View& view, const Plan& /*plan*/) const override {
    const Offer offer(view.options());
    return (offer.pass ? offer.pass : offer.confirm)->action;
  }
  [[nodiscard]] int evaluate(const View& /*view*/) const override { return 0; }
  [[nodiscard]] std::vector<Stance> stances(const View& /*view*/) const override {
    return {Stance::Hold, Stance::Free};
  }
  [[nodiscard]] std::optional<Action> obey(const View& view,
                                           const std::vector<Order>& orders) const override {
    const Scene scene = view.present();
    for (const Order& order : orders) {
      const Hex from = scene.find(order.unit)->hex;
      const Action step{skirmish_move, order.unit, {from.column, from.row + 1}};
      if (order.stance == Stance::Hold && from.row < order.goal.row && !view.refusal(step)) return step;
    }
    return std::nullopt;
  }
  [[nodiscard]] std::optional<Action> routine(const View& view) const override {
    const Action fire{skirmish_fire};
    return view.refusal(fire) ? std::nullopt : std::optional(fire);
  }
};

const RuleSet& rules() {
  static const RuleSet plodding = [] {
    RuleSet copy = skirmish_rules();
    copy.doctrine = std::make_shared<Plodder>();
    return copy;
  }();
  return plodding;
}

/// The first two units are the formation "Left".
Match match_of(const std::vector<SkirmishUnit>& units, Mode mode = Mode::Solo) {
  Scenario scenario = *skirmish_scenario(units);
  scenario.sheets[0].counters[0].formation = scenario.sheets[0].counters[1].formation = "Left";
  Match match(rules(), std::make_shared<const Scenario>(scenario), 7);
  Seating{mode, red, "regular"}.apply(match);
  return match;
}

Match three_reds() {
  return match_of({{red, "0101"}, {red, "0102"}, {red, "0501"}, {blue, "0808"}});
}

Hex place(const Tabletop& tabletop, int unit) {
  return tabletop.scene().find(static_cast<Handle>(unit))->hex;
}

void hold(Tabletop& tabletop, int unit, const char* goal) {
  tabletop.give_orders(Orders{{static_cast<Handle>(unit), Stance::Hold, hex_at(goal)}});
}

void end_phase(Tabletop& tabletop) {
  REQUIRE_FALSE(tabletop.pass());
  settle(tabletop);
}

}  // namespace

TEST_CASE("An order waits for the end of the phase, and lasts from turn to turn and across a save") {
  Tabletop tabletop(three_reds());
  hold(tabletop, 2, "0506");
  settle(tabletop);
  CHECK(place(tabletop, 2) == hex_at("0501"));
  CHECK(tabletop.scene().find(Handle{2})->face.badges.back().meaning == "Hold 0506");
  end_phase(tabletop);
  CHECK(tabletop.match().turn() == 2);
  CHECK(place(tabletop, 2) == hex_at("0504"));

  Tabletop resumed(Match(rules(), tabletop.match().record()));
  end_phase(resumed);
  CHECK(place(resumed, 2) == hex_at("0506"));
  CHECK(place(resumed, 0) == hex_at("0101"));
}

TEST_CASE("Carrying out orders leaves the phase open, and says when there is nothing to do") {
  Tabletop tabletop(three_reds());
  hold(tabletop, 2, "0503");
  REQUIRE_FALSE(tabletop.send_staff(Errand::Obey));
  settle(tabletop);
  CHECK(tabletop.match().turn() == 1);
  CHECK(place(tabletop, 2) == hex_at("0503"));
  CHECK(tabletop.send_staff(Errand::Obey));
}

TEST_CASE("A move by hand overrides an order for that phase only, and a cancelled order is forgotten") {
  Tabletop tabletop(three_reds());
  hold(tabletop, 2, "0508");
  REQUIRE_FALSE(tabletop.act(move(2, "0502")));
  end_phase(tabletop);
  CHECK(place(tabletop, 2) == hex_at("0502"));
  end_phase(tabletop);
  CHECK(place(tabletop, 2) == hex_at("0505"));
  tabletop.cancel_orders(std::vector{Handle{2}});
  end_phase(tabletop);
  CHECK(place(tabletop, 2) == hex_at("0505"));
}

TEST_CASE("With the whole army handed over, the person still has a stop in every turn") {
  Tabletop tabletop(three_reds());
  Hand hand(tabletop);
  hand.select_group({"All", Roster(tabletop, red).commandable()});
  hand.order(Stance::Free);
  CHECK(tabletop.orders().size() == 3);
  for (const int turn : {1, 2, 3}) {
    CHECK(tabletop.match().turn() == turn);
    CHECK(tabletop.waiting() == Waiting::Decision);
    end_phase(tabletop);
  }
}

TEST_CASE("A routine stop is answered only if the setting is on") {
  const bool on = GENERATE(false, true);
  Tabletop tabletop(match_of({{red, "0401"}, {red, "0101"}, {blue, "0404", "n", true}}, Mode::BothSides));
  tabletop.set_routine(on);
  REQUIRE_FALSE(tabletop.act(move(0, "0402")));
  settle(tabletop);
  CHECK(tabletop.offer().confirm->label == (on ? "Keep" : "Fire"));
}

TEST_CASE("A formation goes to a hex or as near as there is room, and leaves other units alone") {
  Tabletop tabletop(three_reds());
  Hand hand(tabletop);
  REQUIRE_FALSE(hand.click({.hex = hex_at("0101"), .unit = Handle{0}, .whole = true}));
  CHECK(hand.group().name == "Left");
  REQUIRE_FALSE(hand.click({hex_at("0108")}));
  // Three hexes each, down the column.
  CHECK(place(tabletop, 1) == hex_at("0105"));
  CHECK(place(tabletop, 0) == hex_at("0104"));
  CHECK(place(tabletop, 2) == hex_at("0501"));
  CHECK(hand.held().empty());

  REQUIRE_FALSE(hand.select_formation(Handle{1}));
  CHECK(hand.click({hex_at("0108")}));
  CHECK(hand.select_formation(Handle{3}));
}

TEST_CASE("An order takes its goal from the next click, or from where each unit stands") {
  Tabletop tabletop(three_reds());
  Hand hand(tabletop);
  REQUIRE_FALSE(hand.select_formation(Handle{0}));
  hand.take_aim(Stance::Hold);
  REQUIRE_FALSE(hand.click({hex_at("0808"), Handle{3}}));
  CHECK(tabletop.orders() ==
        Orders{{Handle{0}, Stance::Hold, hex_at("0808")}, {Handle{1}, Stance::Hold, hex_at("0808")}});
  CHECK(place(tabletop, 0) == hex_at("0101"));

  REQUIRE_FALSE(hand.select_formation(Handle{0}));
  hand.order(Stance::Hold);
  CHECK(tabletop.orders() ==
        Orders{{Handle{0}, Stance::Hold, hex_at("0101")}, {Handle{1}, Stance::Hold, hex_at("0102")}});
}

TEST_CASE("The order of battle lists one side by formations") {
  Tabletop tabletop(three_reds());
  hold(tabletop, 1, "0103");
  const Roster roster(tabletop, red);
  REQUIRE(roster.formations.size() == 2);
  CHECK(roster.formations[0].name == "Left");
  CHECK(roster.formations[0].steps() == 4);
  CHECK(roster.formations[0].stances() == std::vector<std::optional<Stance>>{std::nullopt, Stance::Hold});
  CHECK(roster.formations[1].commandable() == std::vector{Handle{2}});
}
