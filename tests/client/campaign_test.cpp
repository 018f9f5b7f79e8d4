// The staff, the roster and the overlays on the shipped campaign.
#include <algorithm>

#include "client/fixture.hpp"
#include "client/play/dispatches.hpp"
#include "client/play/hand.hpp"
#include "client/play/lens.hpp"
#include "client/play/opening.hpp"
#include "client/play/roster.hpp"
#include "client/play/targets.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"
#include "support/source_dir.hpp"

using namespace setpiece;
using namespace setpiece::client;
using setpiece::test::settle;

namespace {

struct Campaign {
  static Match start(const char* side_id) {
    static const Battle battle = [] {
      Faults faults;
      return std::get<Battle>(
          open_battle(test::source_dir() / "maps" / "dien-bien-phu.xml", catalogue(), faults));
    }();
    Match match(*battle.rules, battle.scenario, 1);
    Seating{Mode::Solo, *battle.scenario->find_side(side_id), "regular"}.apply(match);
    return match;
  }

  explicit Campaign(const char* side_id) : tabletop(start(side_id)) { wait(); }

  void wait() {
    settle(tabletop);
    hand.update();
    dispatches.update(tabletop);
  }
  void send(Errand errand) {
    REQUIRE_FALSE(tabletop.send_staff(errand));
    wait();
  }
  void order_all(Stance stance) {
    hand.select_group({"All", roster().commandable()});
    hand.order(stance);
    wait();
  }
  /// Declines if it may, and otherwise takes the first thing offered.
  void answer() {
    const Offer offer = tabletop.offer();
    std::optional<Choice> choice = offer.pass ? offer.pass : offer.confirm;
    if (!choice) choice = offer.hexes.empty() ? offer.units.at(0).click : offer.hexes.front();
    REQUIRE_FALSE(tabletop.act(choice.value().action));
    wait();
  }
  void answer_all() {
    while (!tabletop.between_fights()) answer();
  }
  [[nodiscard]] bool warned_of(std::string_view words) const {
    return std::ranges::any_of(tabletop.staff().warnings(), [words](const Reminder& each) {
      return each.text.find(words) != std::string::npos;
    });
  }
  [[nodiscard]] Roster roster() const { return {tabletop, *tabletop.commander()}; }
  [[nodiscard]] const Situation& now() const { return tabletop.scene().situation; }
  [[nodiscard]] std::string phase() const { return now().phases.at(now().phase); }

  Tabletop tabletop;
  Hand hand{tabletop};
  Dispatches dispatches{tabletop};
};

}  // namespace

TEST_CASE("A warning holds a pass once, and going on finishes the errand that it interrupted") {
  Campaign game("viet-minh");
  REQUIRE(game.phase() == "Dig");
  const std::size_t entries = game.tabletop.match().journal().size();
  game.send(Errand::Impulse);
  CHECK(game.tabletop.match().journal().size() == entries);
  REQUIRE_FALSE(game.tabletop.staff().warnings().empty());

  REQUIRE_FALSE(game.tabletop.pass());
  game.wait();
  CHECK(game.now().turn == 2);
}

TEST_CASE("Units with orders act before any warning, and one undo takes back all that the pass set off") {
  Campaign game("viet-minh");
  game.hand.select_group({"A regiment", game.roster().formations.at(7).commandable()});
  game.hand.order(Stance::Dig, *game.tabletop.scenario().board.grid().parse("2535"));
  const Scene before = game.tabletop.scene();
  game.send(Errand::Phase);
  CHECK(game.phase() == "Bombard");
  CHECK(game.tabletop.scene().markers.size() > before.markers.size());

  REQUIRE_FALSE(game.tabletop.undo());
  game.wait();
  CHECK(game.tabletop.scene() == before);
}

TEST_CASE("A formation's digging is one step to undo") {
  Campaign game("viet-minh");
  const Scene before = game.tabletop.scene();
  const std::size_t entries = game.tabletop.match().journal().size();
  game.hand.select_group({"Two regiments", game.roster().formations.at(6).commandable()});
  game.hand.toggle_group({"", game.roster().formations.at(7).commandable()});
  REQUIRE_FALSE(game.hand.click({*game.tabletop.scenario().board.grid().parse("2535")}));
  CHECK(game.tabletop.match().journal().size() > entries + 3);
  REQUIRE_FALSE(game.tabletop.undo());
  CHECK(game.tabletop.scene() == before);
}

TEST_CASE("An army handed to the computer costs one stop a turn, each with a summary") {
  Campaign game(GENERATE("viet-minh", "france"));
  game.order_all(Stance::Free);
  for (const int turn : {1, 2, 3}) {
    REQUIRE(game.tabletop.between_fights());
    CHECK(game.now().turn == turn);
    CHECK(game.dispatches.fresh(game.tabletop));
    game.send(Errand::Phase);
    CHECK_FALSE(game.tabletop.take_staff_trouble());
  }
}

TEST_CASE("When every unit has an order, an impulse asks only at its first phase") {
  Campaign game("viet-minh");
  game.order_all(Stance::Rest);
  game.send(Errand::Phase);
  CHECK(game.now().turn == 2);
  CHECK(game.phase() == "Dig");
}

TEST_CASE("A dial turns, and the paratroops that it calls for join the order of battle") {
  Campaign game("france");
  const auto present = [&game] {
    int count = 0;
    for (const Roster::Formation& formation : game.roster().formations)
      count += formation.count(Roster::Whereabouts::Present);
    return count;
  };
  const int before = present();
  const auto& dials = game.now().dials;
  const auto jump = static_cast<int>(std::ranges::find(dials, "Paratroops", &Track::name) - dials.begin());
  while (const auto less = game.tabletop.offer().dials.at(jump).less)
    REQUIRE_FALSE(game.tabletop.act(less->action));
  REQUIRE_FALSE(game.tabletop.act(Action(game.tabletop.offer().dials.at(jump).more.value().action)));
  REQUIRE_FALSE(game.tabletop.act(Action(game.tabletop.offer().confirm.value().action)));
  CHECK(present() == before + 1);
}

TEST_CASE("Targets are ranked by the very odds that picking them shows") {
  Campaign game("france");
  game.answer_all();
  const std::vector<Target> targets = Targets().of(game.tabletop);
  REQUIRE(targets.size() == game.tabletop.offer().hexes.size());
  std::vector<double> worths;
  worths.reserve(targets.size());
  for (const Target& target : targets) {
    REQUIRE_FALSE(game.tabletop.act(target.pick.action));
    CHECK(game.tabletop.preview() == target.sheet);
    worths.push_back(game.tabletop.preview().value().expected_worth());
    REQUIRE_FALSE(game.tabletop.act(Action(game.tabletop.offer().back.value().action)));
  }
  CHECK(std::ranges::is_sorted(worths, std::greater{}));
  CHECK(worths.front() > worths.back());
}

TEST_CASE("A player who leaves the aircraft idle is told so only once") {
  Campaign game("france");
  int warnings = 0;
  while (game.now().turn <= 4) {
    game.answer_all();
    game.send(Errand::Impulse);
    warnings += game.warned_of("Aircraft") ? 1 : 0;
  }
  CHECK(warnings == 1);
}

TEST_CASE("An order given after a move by hand does not hush the warning about where that ended") {
  Campaign game("france");
  game.answer_all();
  game.send(Errand::Phase);
  if (game.phase() != "Move") game.send(Errand::Phase);
  const Grid& grid = game.tabletop.scenario().board.grid();
  const Roster roster = game.roster();
  const auto paras = std::ranges::find_if(roster.formations,
                                          [](const auto& each) { return each.name.starts_with("8 BPC"); });
  const Handle company = paras->commandable().at(0);
  game.hand.select_group({"", {company}});
  REQUIRE_FALSE(game.hand.click({*grid.parse("2040")}));
  game.wait();
  game.hand.select_group({"", {company}});
  game.hand.order(Stance::Hold);
  game.send(Errand::Phase);
  CHECK(game.warned_of(game.tabletop.scene().find(company)->face.label));
}

TEST_CASE("A battalion sent to a full strongpoint takes those nearby, and nobody stands in the open") {
  Campaign game("france");
  game.answer_all();
  while (game.phase() != "Move") game.send(Errand::Phase);
  const Roster roster = game.roster();
  const auto paras = std::ranges::find_if(roster.formations,
                                          [](const auto& each) { return each.name.starts_with("1 BEP"); });
  const Grid& grid = game.tabletop.scenario().board.grid();
  const Hex dominique_2 = *grid.parse("2930");
  game.hand.select_group({"", paras->commandable()});
  REQUIRE_FALSE(game.hand.click({dominique_2}));
  game.wait();
  const Scene& scene = game.tabletop.scene();
  for (const Handle company : paras->commandable()) {
    const Hex hex = scene.find(company)->hex;
    CHECK(grid.distance(hex, dominique_2) <= 3);
    CHECK(std::ranges::any_of(scene.markers, [hex](const SceneMarker& marker) {
      return marker.hex == hex && marker.look == MarkerLook::Fort;
    }));
  }
}

TEST_CASE("Only a combat that may be declined, at odds against the player, is rash") {
  Campaign game("france");
  int rash = 0;
  while (game.now().turn <= 2) {
    const Offer offer = game.tabletop.offer();
    const std::optional<CombatSheet> sheet = game.tabletop.preview();
    const bool hopeless = offer.pass && sheet && sheet->table == "close" && sheet->column == 0;
    if (hopeless) CHECK(is_rash(game.tabletop));
    if (!offer.pass || !sheet) CHECK_FALSE(is_rash(game.tabletop));
    rash += hopeless ? 1 : 0;
    game.answer();
  }
  CHECK(rash > 0);
}

TEST_CASE("The overlay that is shown follows the game") {
  Campaign game("viet-minh");
  Lens lens;
  lens.update(game.tabletop);
  CHECK(lens.shown() == nullptr);
  lens.toggle(std::ranges::find(lens.all(), "Drop zone", &Overlay::name) - lens.all().begin());
  const std::vector<Hex> held = lens.shown()->shades.at(0).hexes;
  game.hand.select_group({"All", game.roster().commandable()});
  REQUIRE_FALSE(game.hand.click({*game.tabletop.scenario().board.grid().parse("2535")}));
  game.wait();
  lens.update(game.tabletop);
  CHECK(lens.shown()->shades.at(0).hexes.size() < held.size());
}

TEST_CASE("Units that only a what-if brings are listed only while it is on") {
  const auto listed = [](bool on) {
    const Match usual = Campaign::start("france");
    Scenario scenario = *usual.scenario();
    for (WhatIf& what_if : scenario.what_ifs) what_if.on = on;
    const Tabletop tabletop(Match(usual.rules(), std::make_shared<const Scenario>(scenario), 1));
    return Roster(tabletop, *scenario.find_side("france")).commandable().size();
  };
  CHECK(listed(true) > listed(false));
}

TEST_CASE("A regiment sent at a strongpoint fills the assault bases before it stands in the open") {
  Campaign game("viet-minh");
  while (game.phase() != "Move") game.send(Errand::Phase);
  const std::vector<Handle> regiment = game.roster().formations.at(1).commandable();
  game.hand.select_group({"A regiment", regiment});
  REQUIRE_FALSE(game.hand.click({*game.tabletop.scenario().board.grid().parse("3622")}));
  game.wait();
  const Scene& scene = game.tabletop.scene();
  for (const Handle unit : regiment)
    CHECK(std::ranges::any_of(scene.markers, [&](const SceneMarker& marker) {
      return marker.look == MarkerLook::JumpOff && marker.hex == scene.find(unit)->hex;
    }));
}

TEST_CASE(
    "A new turn names the formations whose objective is taken, and repeats no warning that was waived") {
  Campaign game("viet-minh");
  const Hex gabrielle =
      std::ranges::find(game.tabletop.scene().markers, "Gabrielle north", &SceneMarker::name)->hex;
  const auto order_regiment = [&](Stance stance, Hex goal) {
    game.hand.select_group({"A regiment", game.roster().formations.at(3).commandable()});
    game.hand.order(stance, goal);
  };
  // Returns how often it was warned of the empty strongpoint.
  const auto play_turn = [&game] {
    int warned = 0;
    for (const int turn = game.now().turn; game.now().turn == turn; game.send(Errand::Impulse))
      for (const Reminder& warning : game.tabletop.staff().warnings())
        warned += warning.text.starts_with("Gabrielle north") ? 1 : 0;
    return warned;
  };
  game.order_all(Stance::Rest);
  order_regiment(Stance::Attack, gabrielle);
  play_turn();
  CHECK(game.dispatches.lines(game.tabletop).back().text ==
        "Free for new orders, as Gabrielle north is yours: Regiment 88, Division 308.");

  order_regiment(Stance::Rest, *game.tabletop.scenario().board.grid().parse("1503"));
  CHECK(play_turn() == 1);
  CHECK(play_turn() == 0);
}
