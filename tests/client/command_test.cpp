// Army lists, command dice and the acting counter, in a generated platoon battle.
#include <algorithm>

#include "client/fixture.hpp"
#include "client/play/command_dice.hpp"
#include "client/play/dispatches.hpp"
#include "client/play/hand.hpp"
#include "client/play/library.hpp"
#include "client/play/roster.hpp"
#include "client/play/shares.hpp"
#include "formats/scene_words.hpp"
#include "formats/words.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::client;
using setpiece::test::settle;

namespace {

Match start(Mode mode) {
  const Catalogue& all = catalogue();
  const auto rules =
      static_cast<std::size_t>(std::ranges::find(all, find_rules(all, "platoon")) - all.begin());
  const Battle battle = Recipe{.rules = rules}.generate(all);
  Match match(*battle.rules, battle.scenario, 1);
  Seating{mode, Side::First, "regular"}.apply(match);
  return match;
}

struct Platoon {
  explicit Platoon(Mode mode = Mode::Solo) : tabletop(start(mode)) { wait(); }

  void wait() {
    for (settle(tabletop); tabletop.waiting() == Waiting::Curtain; settle(tabletop)) {
      ++curtains;
      tabletop.lift_curtain();
    }
    hand.update();
    dispatches.update(tabletop);
  }
  void take(Action action) {
    REQUIRE_FALSE(tabletop.act(action));
    wait();
  }
  [[nodiscard]] const Situation& now() const { return tabletop.scene().situation; }
  /// An item that brings a unit, and can be bought.
  [[nodiscard]] std::optional<Choice> purchase() const {
    for (const auto& [at, offered] : tabletop.offer().recruits) {
      const Recruitment::Item& item = tabletop.recruitment()->items.at(at);
      if (!item.exclusive && !item.faces.empty() && offered.more) return offered.more;
    }
    return std::nullopt;
  }
  /// Buys and activates what it can, and otherwise takes the plainest way on.
  void answer() {
    REQUIRE(tabletop.waiting() == Waiting::Decision);
    const Offer& offer = tabletop.offer();
    if (const auto bought = purchase()) return take(bought->action);
    if (!offer.dice.empty() && !offer.units.empty() && offer.units.front().click)
      return take(offer.units.front().click->action);
    if (offer.confirm || offer.pass) return take((offer.confirm ? offer.confirm : offer.pass)->action);
    if (!offer.hexes.empty()) return take(offer.hexes.front().action);
    if (!offer.has_moves()) return take(tabletop.view()->options().front().action);
    hand.next();
    REQUIRE_FALSE(hand.click({.hex = hand.reach().at(0)}));
    wait();
  }
  [[nodiscard]] int phases_begun() const {
    return static_cast<int>(std::ranges::count_if(tabletop.log(), [](const Event& event) {
      return std::holds_alternative<Event::Heading>(event.detail);
    }));
  }

  Tabletop tabletop;
  Hand hand{tabletop};
  Dispatches dispatches{tabletop};
  int curtains = 0;
};

Choice button(int verb, bool selected = false) {
  return {.action = {static_cast<Verb>(verb)}, .gesture = Gesture::Button, .selected = selected};
}

}  // namespace

TEST_CASE("buttons of one verb, of which one is selected, are a setting") {
  const std::vector<Choice> buttons{button(1), button(1, true), button(1),
                                    button(2), button(2),       button(3, true)};
  CHECK(setting_length(buttons) == 3);
  CHECK(setting_length(std::span(buttons).subspan(3)) == 0);
  CHECK(setting_length(std::span(buttons).subspan(5)) == 0);
}

TEST_CASE("the key of a face picks up each such die before it puts one down") {
  Situation now;
  now.tray = {{.face = 2, .held = true}, {.face = 2}, {.face = 3, .held = true}, {.face = 4, .spent = true}};
  Options options;
  for (const int at : {0, 1, 2}) options.push_back({.action = {.item = at}, .gesture = Gesture::PickDie});
  const Offer offer(options);
  CHECK(die_showing(2, now, offer).value().action.item == 1);
  CHECK(die_showing(3, now, offer).value().action.item == 2);
  CHECK_FALSE(die_showing(4, now, offer));
  CHECK(fills_tray({.roll = {{4, 2, 3, 2}}}, now));
  CHECK_FALSE(fills_tray({.roll = {{4, 2, 3}}}, now));
}

TEST_CASE("units bought from a list are in the order of battle, and patrol markers are not") {
  Platoon game;
  while (game.tabletop.recruitment()) game.answer();
  while (!game.tabletop.offer().has_moves()) game.answer();
  const Scenario& scenario = game.tabletop.scenario();
  const std::vector<SceneCounter>& counters = game.tabletop.scene().counters;
  std::vector<Handle> expected;
  for (const SceneCounter& counter : counters)
    if (counter.side == Side::First && counter.waiting) expected.push_back(counter.handle);
  REQUIRE(std::ranges::any_of(
      expected, [&](Handle unit) { return is_raised(scenario, *game.tabletop.scene().find(unit)); }));
  REQUIRE(std::ranges::any_of(
      counters, [&](const SceneCounter& counter) { return is_mere_marker(scenario, counter); }));

  std::vector<Handle> listed;
  for (const Roster::Formation& formation : Roster(game.tabletop, Side::First).formations) {
    CHECK(formation.count(Roster::Whereabouts::Coming) == std::ssize(formation.units));
    for (const Roster::Unit& unit : formation.units) listed.push_back(unit.handle);
  }
  std::ranges::sort(listed);
  CHECK(listed == expected);
  CHECK(counted(3, strength_noun(scenario, game.tabletop.scene())) == "3 men");
}

TEST_CASE("the acting counter is in hand with no click, and one click moves it") {
  Platoon game;
  while (!game.tabletop.commanding() || !game.tabletop.offer().can_move(game.now().acting)) game.answer();
  CHECK(game.hand.selected() == std::vector{game.now().acting});
  CHECK_FALSE(game.hand.full());
  CHECK_FALSE(game.tabletop.between_fights());
  CHECK(std::holds_alternative<MoveTo>(game.hand.meaning({.hex = game.hand.reach().at(0)})));
}

TEST_CASE("a pass ends one stop, even when the same side has the next phase") {
  Platoon game(Mode::BothSides);
  while (game.now().tray.empty()) game.answer();
  int doubles = 0;
  for (int passes = 0; passes < 40 && game.tabletop.waiting() == Waiting::Decision; ++passes) {
    while (!game.tabletop.offer().pass) game.answer();
    const Side side = game.now().active;
    const auto before = std::ssize(game.tabletop.match().journal());
    // The second pass goes on after a warning.
    while (std::ssize(game.tabletop.match().journal()) == before) REQUIRE_FALSE(game.tabletop.pass());
    game.wait();
    const std::vector<Entry>& journal = game.tabletop.match().journal();
    CHECK(std::count_if(journal.begin() + before, journal.end(), [](const Entry& entry) {
            return std::holds_alternative<Entry::Acted>(entry.input);
          }) == 1);
    doubles += game.now().active == side ? 1 : 0;
  }
  CHECK(doubles > 0);
}

TEST_CASE("two players need the curtain to choose their forces, and not between phases") {
  Platoon game(Mode::Curtain);
  while (game.now().tray.empty()) game.answer();
  const int curtains = game.curtains;
  CHECK(curtains >= 2);
  for (const int first = game.phases_begun(); game.phases_begun() < first + 8;) game.answer();
  CHECK(game.curtains == curtains);
}

TEST_CASE("the key that finishes with a unit does not throw away dice when it has finished by itself") {
  Platoon game;
  while (game.tabletop.offer().dice.empty()) game.answer();
  game.take(game.tabletop.offer().dice.begin()->second.action);
  const int phases = game.phases_begun();
  CHECK(game.tabletop.offer().pass.value().label.ends_with(" left"));
  CHECK(game.tabletop.pass_by_habit());
  CHECK(game.phases_begun() == phases);
  CHECK_FALSE(game.tabletop.pass_by_habit());
  game.wait();
  CHECK(game.phases_begun() > phases);
}
