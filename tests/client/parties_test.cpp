// The hand, the roster and the staff in the shipped battles whose counters are groups of bases.
#include <algorithm>

#include "client/fixture.hpp"
#include "client/play/hand.hpp"
#include "client/play/opening.hpp"
#include "client/play/roster.hpp"
#include "client/play/shares.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"
#include "support/source_dir.hpp"

using namespace setpiece;
using namespace setpiece::client;
using setpiece::test::settle;

namespace {

Match start(const std::string& name, Mode mode) {
  Faults faults;
  const Battle battle =
      std::get<Battle>(open_battle(test::source_dir() / "maps" / (name + ".xml"), catalogue(), faults));
  CHECK(battle.open_ended);
  Match match(*battle.rules, battle.scenario, 1);
  Seating{mode, Side::First, "regular"}.apply(match);
  return match;
}

struct Fray {
  explicit Fray(const std::string& name, Mode mode = Mode::Solo) : tabletop(start(name, mode)) { wait(); }

  void wait() {
    settle(tabletop);
    hand.update();
  }
  void take(const Choice& choice) {
    REQUIRE_FALSE(tabletop.act(Action(choice.action)));
    wait();
  }
  /// Activates a counter if it can, and otherwise takes the plainest way on.
  void answer() {
    const Offer& offer = tabletop.offer();
    REQUIRE(tabletop.waiting() == Waiting::Decision);
    if (tabletop.between_fights() && !offer.units.empty() && offer.units.front().click)
      return take(*offer.units.front().click);
    if (offer.confirm || offer.pass) return take(offer.confirm ? *offer.confirm : *offer.pass);
    take(tabletop.view()->options().front());
  }
  void lead_several_bases() {
    while (!hand.leading() || tabletop.scene().situation.parts.size() < 2) answer();
  }
  [[nodiscard]] int bases_on_roster() const {
    int bases = 0;
    for (const Roster::Formation& formation : Roster(tabletop, Side::First).formations)
      bases += formation.steps();
    return bases;
  }
  [[nodiscard]] int bases_on_table() const {
    int bases = 0;
    for (const SceneCounter& counter : tabletop.scene().counters)
      for (const Share& share : counter.shares) bases += counter.side == Side::First ? share.steps : 0;
    return bases;
  }

  Tabletop tabletop;
  Hand hand{tabletop};
};

}  // namespace

TEST_CASE("A party is in hand at once, stays there, and one base can go alone") {
  Fray fray(GENERATE("celaya", "quifangondo"));
  fray.lead_several_bases();
  CHECK(fray.tabletop.party_acting());
  CHECK_FALSE(fray.hand.full());
  fray.hand.select({});
  REQUIRE(fray.hand.leading());

  const UnitOffer base = *fray.tabletop.offer().find(fray.tabletop.scene().situation.parts.front().handle);
  REQUIRE(fray.tabletop.offered_counter(base.unit) != nullptr);
  const int bases = fray.bases_on_table();
  fray.take(base.buttons.at(0));
  const Hex goal = fray.hand.reach().at(0);
  const auto bases_there = [&] {
    int sum = 0;
    for (const SceneCounter& counter : fray.tabletop.scene().counters)
      sum += counter.hex == goal ? counter.face.bases : 0;
    return sum;
  };
  const int before = bases_there();
  REQUIRE_FALSE(fray.hand.click({goal}));
  fray.wait();
  CHECK(bases_there() == before + 1);
  CHECK(fray.bases_on_roster() == bases);
}

TEST_CASE("An order given through a counter goes to the scenario's units, and marks all their counters") {
  Fray fray("celaya");
  while (!fray.tabletop.between_fights() || fray.tabletop.offer().units.size() < 2) fray.answer();
  const SceneCounter counter = *fray.tabletop.scene().find(fray.tabletop.offer().units.at(0).unit);
  REQUIRE_FALSE(fray.hand.select_formation(counter.handle));
  fray.hand.order(Stance::Hold);
  for (const Share& share : counter.shares) {
    const Order* order = order_of(fray.tabletop.orders(), share.unit);
    REQUIRE(order != nullptr);
    CHECK(order->goal == main_counter(fray.tabletop.scene(), share.unit)->hex);
  }
  CHECK(fray.tabletop.scene().find(counter.handle)->face.badges.size() == counter.face.badges.size() + 1);
}

TEST_CASE("An army of bases that is handed to the computer plays its battle out") {
  Fray fray(GENERATE("celaya", "quifangondo"));
  fray.hand.select_group({"All", Roster(fray.tabletop, Side::First).commandable()});
  fray.hand.order(Stance::Free);
  int stops = 0;
  for (fray.wait(); fray.tabletop.waiting() == Waiting::Decision; ++stops) {
    if (!fray.tabletop.between_fights()) {
      fray.answer();
      continue;
    }
    REQUIRE_FALSE(fray.tabletop.send_staff(Errand::Impulse));
    fray.wait();
    CHECK_FALSE(fray.tabletop.take_staff_trouble());
  }
  CHECK(fray.tabletop.waiting() == Waiting::Over);
  CHECK(stops <= 3 * fray.tabletop.match().turn());
  CHECK(fray.tabletop.match().ledger().steps_lost[Side::Second] > 0);
}

TEST_CASE("Two people play a battle of bases with no curtain") {
  Fray fray(GENERATE("celaya", "quifangondo"), Mode::Curtain);
  while (fray.tabletop.match().turn() < 2) fray.answer();
  CHECK_FALSE(fray.tabletop.has_secrets());
}
