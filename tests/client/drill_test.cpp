// Units that have a front: turning, forming, aiming, orders, and moving in formation.
#include <algorithm>

#include "client/fixture.hpp"
#include "client/play/hand.hpp"
#include "client/play/instruments.hpp"
#include "client/play/targets.hpp"
#include "formats/scenario_file.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"
#include "support/source_dir.hpp"

using namespace setpiece;
using namespace setpiece::client;
using namespace setpiece::test;

namespace {

constexpr Handle left{0};
constexpr Handle centre{1};
constexpr Handle right{2};
constexpr Handle general{3};
constexpr Handle horse{4};

Match parade(Mode mode) {
  Faults faults;
  auto scenario = std::make_shared<const Scenario>(
      load_scenario(source_dir() / "tests/client/parade.xml", catalogue(), faults));
  faults.throw_if_errors();
  const auto rules =
      std::ranges::find_if(catalogue(), [](const RuleSet* each) { return each->id == "corps"; });
  Match match(**rules, scenario, 1);
  Seating{mode, red, "random", false}.apply(match);
  return match;
}

struct Parade {
  explicit Parade(Mode mode = Mode::BothSides) : tabletop(parade(mode)), hand(tabletop) { hand.update(); }

  [[nodiscard]] const Grid& grid() const { return tabletop.scenario().board.grid(); }
  [[nodiscard]] Hex hex(const char* label) const { return *grid().parse(label); }
  [[nodiscard]] Facing way(const char* name) const { return *grid().parse_facing(name); }
  [[nodiscard]] const SceneCounter& counter(Handle unit) const { return *tabletop.scene().find(unit); }
  [[nodiscard]] std::string stands(Handle unit) const {
    const SceneCounter& shown = counter(unit);
    return grid().label(shown.hex) + (shown.facing ? " " + std::string(grid().name(*shown.facing)) : "");
  }
  [[nodiscard]] std::string phase() const {
    return tabletop.scene().situation.phases.at(tabletop.scene().situation.phase);
  }
  [[nodiscard]] long order_arrows() const {
    return std::ranges::count_if(tabletop.scene().situation.arrows,
                                 [](const Arrow& arrow) { return !arrow.order.empty(); });
  }

  /// Declines whatever is asked.
  void go_on() {
    const Offer offer = tabletop.offer();
    REQUIRE_FALSE(tabletop.act(offer.pass ? offer.pass->action : offer.confirm->action));
    settle(tabletop);
    hand.update();
  }
  void go_to(const std::string& wanted) {
    while (phase() != wanted || tabletop.view()->side() != red) go_on();
  }
  std::optional<Refusal> click(const char* label, Handle unit = Handle::None) {
    return hand.click({hex(label), unit});
  }

  Tabletop tabletop;
  Hand hand;
};

}  // namespace

TEST_CASE("A drag from a destination moves a stack with its leader and faces it, as one step") {
  Parade game;
  game.go_to("Move");
  REQUIRE_FALSE(game.click("0305", general));
  CHECK(game.hand.selected() == std::vector{centre, general});
  CHECK(game.hand.drag_goal({game.hex("0305")}) == nowhere);
  CHECK(game.hand.drag_goal({game.hex("0405")}) == game.hex("0405"));
  CHECK_FALSE(game.hand.drag_goal({game.hex("1701")}));

  // Entering a hex ahead allows one corner's turn for nothing, and any other is a reform.
  const Compass compass = game.hand.rehearse(game.hex("0405"), {}).compass;
  CHECK(compass.towards(game.grid(), {1, 2})->facing == game.way("sse"));
  CHECK(compass.towards(game.grid(), {1, 2})->free);
  CHECK_FALSE(compass.towards(game.grid(), {-1, 0})->free);
  CHECK(game.stands(centre) == "0305 e");

  REQUIRE_FALSE(game.hand.perform(game.hex("0405"), {.facing = game.way("sse")}));
  CHECK(game.stands(centre) == "0405 sse");
  CHECK(game.stands(general) == "0405");
  REQUIRE_FALSE(game.tabletop.undo());
  CHECK(game.stands(centre) == "0305 e");
  CHECK(game.stands(general) == "0305");
}

TEST_CASE("Steps of a turn by key are paid for once") {
  Parade game;
  game.go_to("Move");
  const std::size_t before = game.tabletop.match().journal().size();
  REQUIRE_FALSE(game.click("0304", left));
  for (int step = 0; step < 3; ++step) REQUIRE_FALSE(game.hand.wheel(true));
  CHECK(game.stands(left) == "0304 w");
  CHECK(game.tabletop.match().journal().size() == before + 1);
  for (int step = 0; step < 3; ++step) REQUIRE_FALSE(game.hand.wheel(false));
  CHECK(game.stands(left) == "0304 e");
  CHECK(game.tabletop.match().journal().size() == before);
}

TEST_CASE("A division keeps its shape, its pace and its leader") {
  Parade game;
  game.go_to("Move");
  REQUIRE_FALSE(game.hand.select_formation(left));

  SECTION("on a short move") {
    REQUIRE_FALSE(game.click("0505"));
    CHECK(game.stands(left) == "0504 e");
    CHECK(game.stands(centre) == "0505 e");
    CHECK(game.stands(right) == "0506 e");
    CHECK(game.stands(general) == "0505");
  }
  SECTION("towards a goal beyond its reach") {
    REQUIRE_FALSE(game.click("1305"));
    const Hex middle = game.counter(centre).hex;
    CHECK(middle.column > game.hex("0505").column);
    CHECK(game.counter(left).hex == Hex{middle.column, middle.row - 1});
    CHECK(game.counter(right).hex == Hex{middle.column, middle.row + 1});
    CHECK(game.counter(general).hex == middle);
  }
  SECTION("through a wheel") {
    REQUIRE_FALSE(game.hand.perform(game.hex("0506"), {.facing = game.way("sse")}));
    CHECK(game.stands(left) == "0605 sse");
    CHECK(game.stands(centre) == "0506 sse");
    CHECK(game.stands(right) == "0406 sse");
  }
  SECTION("and changes formation as one") {
    REQUIRE_FALSE(game.hand.perform(nowhere, {.shape = Shape::Square}));
    for (const Handle unit : {left, centre, right}) CHECK(game.counter(unit).shape == Shape::Square);
    CHECK(game.hand.perform(nowhere, {.shape = Shape::Limbered}));
    REQUIRE_FALSE(game.tabletop.undo());
    for (const Handle unit : {left, centre, right}) CHECK(game.counter(unit).shape == Shape::Line);
  }
}

TEST_CASE("A charge is a click on the unit and one on its target, whose odds are known first") {
  Parade game;
  game.go_to("Charge");
  CHECK_FALSE(game.tabletop.writing_orders());
  REQUIRE_FALSE(game.click("1108", horse));
  REQUIRE(game.hand.aiming());
  CHECK(game.hand.reaches(game.hex("1508")));
  CHECK(game.click("1208")->rule == "3.1");
  for (const Target& target : ranked_targets(*game.tabletop.view(), game.hand.aims())) CHECK(target.sheet);

  REQUIRE_FALSE(game.click("1508"));
  CHECK(game.hand.selected().empty());
  CHECK(game.stands(horse) == "1108 e");
  CHECK(std::ranges::count(game.tabletop.scene().situation.arrows,
                           Arrow{game.hex("1108"), game.hex("1508")}) == 1);
}

TEST_CASE("An order is picked before its point, which may be the leader's own hex") {
  Parade game;
  REQUIRE(game.tabletop.writing_orders());
  REQUIRE_FALSE(game.hand.select_formation(left));
  CHECK(game.hand.selected() == std::vector{general});
  CHECK(game.hand.undecided());
  CHECK(game.click("0808"));

  const std::vector<Choice> orders = game.tabletop.offer().find(general)->aims;
  game.hand.choose_way(std::ranges::find(orders, "Hold", &Choice::label)->action.verb);
  REQUIRE_FALSE(game.click("0305", general));
  const Arrow hold{game.hex("0305"), game.hex("0305"), false, "Hold"};
  CHECK(std::ranges::count(game.tabletop.scene().situation.arrows, hold) == 1);
}

TEST_CASE("Where only orders are secret, the curtain falls only for writing them") {
  Parade game(Mode::Curtain);
  int curtains = 0;
  while (game.tabletop.match().turn() == 1) {
    if (game.tabletop.waiting() == Waiting::Curtain) {
      ++curtains;
      game.tabletop.lift_curtain();
      settle(game.tabletop);
      REQUIRE(game.tabletop.writing_orders());
      CHECK(game.order_arrows() > 0);
    } else {
      CHECK_FALSE(game.tabletop.writing_orders());
      CHECK(game.order_arrows() == 0);
      for (const SceneCounter& counter : game.tabletop.scene().counters)
        CHECK(counter.details.find("Order") == std::string::npos);
      for (const Event& event : game.tabletop.log()) CHECK_FALSE(event.audience.only);
      game.tabletop.set_peeking(true);
      CHECK(game.order_arrows() > 0);
      game.tabletop.set_peeking(false);
    }
    game.go_on();
  }
  // Each side's first orders, and its orders phase.
  CHECK(curtains == 4);
}

TEST_CASE("Orders leave the screen before the other player is asked for a die") {
  Match match = parade(Mode::Curtain);
  match.set_typed_dice(true);
  Tabletop tabletop(std::move(match));
  while (tabletop.waiting() == Waiting::Curtain) {
    tabletop.lift_curtain();
    settle(tabletop);
    REQUIRE_FALSE(tabletop.pass());
    settle(tabletop);
  }
  CHECK(tabletop.waiting() == Waiting::Dice);
  CHECK(tabletop.hides_orders());
}

TEST_CASE("The line of sight gives the distance and the cause") {
  const Parade game;
  CHECK(sighting(game.tabletop, game.hex("0602"), game.hex("0605")).words == "3 hexes (450 m), in sight");
  CHECK(sighting(game.tabletop, game.hex("0303"), game.hex("0307")).words ==
        "4 hexes (600 m), out of sight. A unit is in the way.");
  CHECK_FALSE(sighting(game.tabletop, game.hex("0502"), game.hex("0701")).clear);
}

TEST_CASE("Dice that must roll low are scored so, and a die of eight sides is left out of the mean") {
  CHECK(Throw{{.need = 3, .at_most = true}, {{1, 3, 4, 6, 6}}}.score() == 2);
  CHECK(Throw{{.need = 0, .at_most = true}, {{1, 5}}}.score() == 0);
  const Entry entry{
      .events = {{.detail = Event::Thrown{{.faces = 8}, {{8}}}}, {.detail = Event::Thrown{{}, {{2, 4}}}}}};
  CHECK(luck({entry})[red].mean_die == 3);
}
