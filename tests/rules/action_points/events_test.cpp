// AK47's step "Events", and the events that a scenario scripts.
#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::action_points::test {
namespace {

void script(Battle& battle, const Trigger& when, const Effect& effect) {
  battle.scenario.events.push_back({.name = "Event", .when = when, .effects = {effect}});
}

}  // namespace

TEST_CASE(
    "AK47, sirocco: it arrives on 5 or 6, blocks sight beyond the next hex, and moves after communications") {
  Battle battle(Book::BushWar);
  battle.scenario.sides[red].fields["sirocco"] = "yes";
  battle.place(red, "A", "0505", "2 mgs=1");
  battle.place(blue, "Behind", "0508", "1");
  battle.place(blue, "Inside", "0606", "1");
  battle.place(blue, "Near", "0506", "1");
  battle.place(blue, "Clear", "0503", "1");
  battle.roll("4");
  CHECK(battle.at<Command>());
  battle.skip_to_roll("sirocco");
  battle.roll("5");
  CHECK_FALSE(battle.can_pick("0509"));
  battle.pick("0506");
  battle.activate("0505", 2);
  CHECK_FALSE(battle.can_pick("0508"));
  CHECK_FALSE(battle.can_pick("0606"));
  CHECK(battle.can_pick("0506"));
  CHECK(battle.can_pick("0503"));
  battle.skip_to_roll("communications");
  battle.roll("34");
  battle.roll("34");
  // The fourth direction is south.
  battle.roll("4");
  CHECK(battle.state().stores[red].sirocco == battle.hex("0507"));
  CHECK(battle.rolling() == "countdown");
}

TEST_CASE("AK47, sirocco: it ends at the edge, and does not come again") {
  Battle battle(Book::BushWar);
  battle.scenario.sides[red].fields["sirocco"] = "yes";
  battle.roll("6");
  battle.pick("0301");
  battle.skip_to_orders(red, 3);
  CHECK(battle.state().stores[red].sirocco == nowhere);
  CHECK(battle.thrown("sirocco") == 1);
}

TEST_CASE("AK47, fire attempt: on 5 or 6 empty scrub burns, and nothing can enter it") {
  const bool lit = GENERATE(true, false);
  Battle battle(Book::BushWar);
  battle.scenario.sides[red].fields["fires"] = "1";
  battle.place(red, "A", "0505", "2");
  for (const char* hex : {"0505", "0506", "0504", "0509"}) battle.ground(hex, "scrub");
  battle.objective("Well", "0504", blue);
  for (const char* hex : {"0505", "0504", "0509", "0605"}) CHECK_FALSE(battle.can_pick(hex));
  battle.pick("0506");
  battle.roll(lit ? "5" : "4");
  battle.activate("0505", 2);
  CHECK(battle.cost("0506").has_value() == !lit);
  if (lit) CHECK(battle.why_not("0506").why == "That hex is on fire.");
  battle.skip_until([&] { return battle.state().turn == 2; });
  CHECK(battle.at<Kindling>() == !lit);
}

TEST_CASE("AK47, helicopter: arrive, move, shoot, duration") {
  Battle battle(Book::BushWar);
  battle.place(red, "H", "", "1 helicopter");
  battle.place(blue, "B", "0505", "2 mgs=1");
  battle.roll("4");
  battle.skip_to_roll("helicopter");
  CHECK(battle.state().turn == 2);
  battle.roll("5");
  CHECK_FALSE(battle.can_pick("0505"));
  SECTION("it shoots as a technical, leaves the table, and goes home on 1 or 2") {
    const bool stays = GENERATE(true, false);
    battle.pick("0508");
    battle.pick("0505");
    battle.roll("444");
    battle.choose("Fire");
    battle.roll("6");
    battle.roll("3");
    CHECK(battle.count("0508") == 0);
    battle.roll(stays ? "3" : "2");
    battle.skip_until([&] { return battle.state().turn == 3; });
    CHECK(battle.offers("Fly to") == stays);
    CHECK(battle.rolling().empty());
    CHECK(battle.victory_points(blue) == 0);
  }
  SECTION("it draws opportunity fire, and saves as light armour") {
    battle.pick("0506");
    battle.choose("Fire");
    battle.roll("61");
    battle.roll("3");
    CHECK(battle.at<Command>());
    CHECK(battle.victory_points(blue) == 3);
  }
}

TEST_CASE("Arrivals: by the clock, before their side acts, at their hex or beside it if the enemy is there") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0303", "2 leader").arrives = 2;
  battle.place(red, "C", "0808", "2 leader").arrives = 2;
  battle.place(blue, "B", "0808", "1 leader");
  CHECK(battle.count("0303") == 0);
  battle.skip_until([&] { return battle.at<Arrival>(); });
  CHECK(battle.state().turn == 2);
  CHECK_FALSE(battle.can_pick("0808"));
  battle.pick("0807");
  CHECK(battle.count("0807") == 2);
  CHECK(battle.can_pick("0303"));
}

TEST_CASE("Arrivals: those who find no way in wait for one") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "1201", "2 leader").arrives = 1;
  battle.place(blue, "B", "1201", "1 leader");
  for (const char* hex : {"1101", "1102"}) battle.ground(hex, "water");
  battle.place(blue, "C", "1202", "1 leader");
  battle.activate("1202", 1);
  battle.move("1203");
  battle.skip_to_orders(red, 2);
  CHECK(battle.count("1202") == 2);
}

TEST_CASE("A scripted event: arrive") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "2 leader");
  battle.place(blue, "Relief", "0909", "3 leader").on_call = true;
  battle.objective("Well", "0506", blue);
  script(battle, {.kind = Trigger::Kind::Falls, .objective = "Well", .side = red},
         {.kind = Effect::Kind::Arrive, .units = "Relief"});
  battle.skip_to_orders(red, 2);
  CHECK(battle.count("0909") == 0);
  battle.activate("0505", 2);
  battle.move("0506");
  battle.skip_to_orders(blue);
  CHECK(battle.count("0909") == 3);
}

TEST_CASE("A scripted event: withdraw, which is no loss and happens between units") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.place(red, "A", "0505", "2 leader");
  battle.place(red, "A", "0303", "2");
  battle.place(blue, "B", "0909", "3 leader");
  battle.place(blue, "B", "0910", "3").arrives = 2;
  battle.objective("Well", "0506", blue);
  script(battle, {.kind = Trigger::Kind::Falls, .objective = "Well", .side = red},
         {.kind = Effect::Kind::Withdraw, .units = "B"});
  battle.activate("0505", 1);
  battle.move("0506");
  CHECK(battle.count("0909") == 3);
  battle.choose("Finish A");
  CHECK(battle.count("0909") == 0);
  battle.skip_to_orders(red, 3);
  CHECK(battle.count("0910") == 0);
  CHECK(battle.victory_points(red) == 10);
}

TEST_CASE("A scripted event: set") {
  Battle battle(GENERATE(from_range(both_books)));
  battle.scenario.options["countdown"] = "20";
  battle.place(red, "A", "0505", "2");
  battle.place(blue, "B", "0507", "1");
  script(battle, {.turn = 2}, {.kind = Effect::Kind::Set, .option = "hit", .value = "3"});
  script(battle, {.turn = 2}, {.kind = Effect::Kind::Set, .option = "countdown", .value = "30"});
  battle.activate("0505", 1);
  battle.shoot("0507");
  CHECK(battle.need() == 5);
  battle.skip_to_orders(red, 2);
  CHECK(battle.state().countdown == 30 - battle.thrown("countdown"));
  battle.activate("0505", 1);
  battle.shoot("0507");
  CHECK(battle.need() == 3);
}

}  // namespace setpiece::action_points::test
