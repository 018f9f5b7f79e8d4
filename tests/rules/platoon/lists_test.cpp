// The army lists against their source, and the force builder.
#include <fmt/format.h>

#include <map>

#include "builder.hpp"
#include "support/catch.hpp"

namespace setpiece::platoon::test {
namespace {

using Lines = std::map<std::string, std::string>;

std::string words_for(const UnitType& type) {
  const bool armed = type.kind <= Kind::ArmouredCar || type.kind == Kind::Leader;
  return fmt::format(
      "{} {}{}{}{}{}",
      type.kind == Kind::Leader ? std::string(rank_names[at_index(type.rank)]) : std::to_string(type.men()),
      type.quality == Quality::Regular ? "" : fmt::format("{} ", quality_names[at_index(type.quality)]),
      armed ? weapon_names[at_index(type.weapon)] : kind_names[at_index(type.kind)],
      type.kind != Kind::Leader && type.rank == Rank::Junior ? " led" : "", type.horses ? " horses" : "",
      type.dorados ? " dorados" : "");
}

/// Like units that follow each other are counted: "2 x 6 rifle, junior rifle".
std::string make_up(const Setup& setup, const Line& line) {
  std::vector<std::string> parts;
  for (auto from = line.patterns.begin(); from != line.patterns.end();) {
    const auto to = std::find_if(from, line.patterns.end(), [&](PatternId each) { return each != *from; });
    const std::string words = words_for(setup.types[at_index(setup.type_of(*from, red))]);
    parts.push_back(to - from > 1 ? fmt::format("{} x {}", to - from, words) : words);
    from = to;
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

void check_supports(int list, const Lines& expected) {
  Battle battle;
  const Setup& setup = battle.at().setup;
  const std::vector<Support>& supports = setup.lists.all.at(list).supports;
  CHECK(supports.size() == expected.size());
  for (const Support& support : supports)
    CHECK(fmt::format("{}: {}{}", support.list, make_up(setup, support),
                      support.gift == Gift::Nothing ? "" : gift_names[at_index(support.gift)]) ==
          expected.at(support.entry->id));
}

TEST_CASE("Every Government support has the price and the men of its list") {
  check_supports(0, {{"press-gang", "0: press-gang"},
                     {"entrenchment", "1: entrenchment"},
                     {"orderly", "1: 1 medic"},
                     {"adjutant", "1: adjutant"},
                     {"wire", "1: wire"},
                     {"elite", "1: elite"},
                     {"scouts", "2: scouts"},
                     {"potato-digger", "2: 3 potato-digger"},
                     {"militia", "2: 6 green rifle"},
                     {"barrage", "2: barrage"},
                     {"dynamite", "2: dynamite"},
                     {"motorcar", "3: 1 motorcar"},
                     {"regulars", "3: 6 rifle"},
                     {"rurales", "3: 6 green rifle horses"},
                     {"yaquis", "3: 8 green mixed"},
                     {"colt", "3: 4 colt-mg"},
                     {"light-mg", "3: 2 light-mg"},
                     {"hotchkiss", "4: 4 hotchkiss-37"},
                     {"adviser", "4: junior automatic-pistol"},
                     {"two-sections", "4: 2 x 6 rifle, junior rifle"},
                     {"dynamite-gun", "4: 3 dynamite-gun"},
                     {"mondragon", "5: 5 mondragon-75 horses"},
                     {"led-colt", "5: 4 colt-mg led"},
                     {"two-troops", "5: 2 x 6 rifle horses, junior rifle horses"},
                     {"led-mondragon", "6: 5 mondragon-75 led horses"},
                     {"armoured-car", "6: 3 tripod-mg led"},
                     {"aircraft", "6: 2 aircraft"},
                     {"company", "6: 4 x 6 rifle, junior rifle"}});
}

TEST_CASE("Every Revolutionary support has the price and the men of its list") {
  check_supports(1, {{"entrenchment", "1: entrenchment"},
                     {"orderly", "1: 1 medic"},
                     {"adjutant", "1: adjutant"},
                     {"scouts", "1: scouts"},
                     {"peons", "2: 6 green hand-weapons"},
                     {"potato-digger", "2: 3 potato-digger"},
                     {"irregulars", "2: 6 green rifle horses"},
                     {"villagers", "2: 8 green mixed"},
                     {"barrage", "2: barrage"},
                     {"dynamite-boys", "2: dynamite-boys"},
                     {"soldaderas", "3: 6 rifle"},
                     {"volunteers", "3: 6 rifle"},
                     {"troop", "3: 6 rifle horses"},
                     {"colt", "3: 4 colt-mg"},
                     {"light-mg", "3: 2 light-mg"},
                     {"hotchkiss", "4: 4 hotchkiss-37"},
                     {"two-sections", "4: 2 x 6 rifle, junior rifle"},
                     {"dynamite-gun", "4: 3 dynamite-gun"},
                     {"mondragon", "5: 5 mondragon-75"},
                     {"led-colt", "5: 4 colt-mg led"},
                     {"veterans", "5: 2 x 6 elite rifle horses, junior rifle horses"},
                     {"dorados", "5: 2 x 6 elite rifle horses dorados, junior rifle horses"},
                     {"led-mondragon", "6: 5 mondragon-75 led"},
                     {"armoured-car", "6: 3 tripod-mg led"},
                     {"aircraft", "6: 2 aircraft"},
                     {"company", "6: 4 x 6 rifle horses, junior rifle horses"}});
}

TEST_CASE("The platoons and the example forces are those of the lists") {
  Battle battle;
  const Setup& setup = battle.at().setup;
  const List& federal = setup.lists.all.at(0);
  const List& rebel = setup.lists.all.at(1);
  const std::string rebel_staff = "senior rifle horses, senior rifle, junior rifle, ";
  for (int period = 0; period < 3; ++period) {
    CHECK(make_up(setup, federal.periods.at(period)) ==
          fmt::format("senior pistol, senior pistol, junior rifle, {} x 6 rifle led", period == 0 ? 3 : 4));
    CHECK(make_up(setup, rebel.periods.at(period)) == fmt::format("{}4 x 6 rifle led horses", rebel_staff));
    CHECK(federal.periods[period].value("rating") == 2 - period);
    CHECK(rebel.periods[period].value("rating") == period - 1);
  }
  for (int period = 0; period < 2; ++period)
    CHECK(
        make_up(setup, federal.examples.at(period)) ==
        fmt::format("senior pistol horses, senior pistol, junior rifle, {} x 6 rifle led, 6 green rifle led, "
                    "6 rifle led horses, 6 green rifle led horses",
                    2 + period));
  CHECK(make_up(setup, rebel.examples.at(0)) ==
        rebel_staff +
            "3 x 6 rifle led horses, 6 green rifle led horses, 6 rifle led horses, 6 green rifle led horses");
  CHECK(make_up(setup, rebel.examples.at(1)) == rebel_staff + "6 x 6 rifle led horses");
}

TEST_CASE("An example force has so many choices from its lists, and adds its rating to force morale") {
  struct Case {
    const char* army;
    std::vector<const char*> choices;
    const char* never;
    const char* morale_die;
    int morale;
  };
  for (const Case& each :
       {Case{"army=government period=early", {"Potato digger", "Machine gun"}, "37 mm Hotchkiss", "3", 10},
        Case{"army=government period=middle", {"Scouts", "Regulars", "75 mm Mondragón"}, "Company", "4", 10},
        Case{"army=revolutionary period=early", {"Peons", "Soldaderas", "Two sections"}, "Scouts", "3", 8},
        Case{"army=revolutionary period=middle",
             {"Peons", "Soldaderas", "75 mm Mondragón"},
             "Adjutant",
             "3",
             9}}) {
    INFO(each.army);
    Builder builder(each.army);
    builder.field("Example force");
    CHECK_FALSE(builder.open(each.never));
    for (const char* choice : each.choices) builder.buy(choice);
    for (const Recruitment::Item& item : builder.page().items)
      CHECK(builder.open(item.name) == (item.name == "Press gang"));
    builder.skip_to(Step::MoraleRoll);
    builder.roll(each.morale_die);
    CHECK(builder.force(red).morale == each.morale);
  }
}

TEST_CASE("Support points are rolled for, and the lower rating adds the difference") {
  Battle battle;
  battle.scenario.options["supports"] = "rolled";
  battle.fields(red, "army=revolutionary period=early");
  battle.fields(blue, "army=government period=early");
  SECTION("A meeting") {
    battle.roll("4");
    CHECK(battle.force(red).budget == 7);
    CHECK(battle.force(blue).budget == 4);
  }
  SECTION("An attack") {
    battle.scenario.options["game"] = "attack";
    battle.roll("45");
    CHECK(battle.force(red).budget == 12);
    CHECK(battle.force(blue).budget == 4);
  }
}

TEST_CASE("The builder keeps to the budget and the limits") {
  Builder builder("army=government period=early support-points=7");
  builder.field("Platoon");
  builder.buy("Medical orderly");
  CHECK_FALSE(builder.open("Medical orderly"));
  for (int section = 0; section < 3; ++section) builder.buy("Picked men");
  CHECK_FALSE(builder.open("Picked men"));
  CHECK(builder.points_left() == "3 of 7");
  CHECK(builder.open("Regulars"));
  CHECK_FALSE(builder.open("Two sections"));
  builder.act(verb::drop, "", "", builder.item("Medical orderly"));
  CHECK(builder.open("Two sections"));
}

TEST_CASE("Supports are secret until both sides have chosen") {
  Builder builder("army=government");
  builder.fields(blue, "army=revolutionary support-points=5");
  builder.field("Platoon");
  const View before = builder.match().view(blue);
  builder.buy("Armoured car");
  CHECK(builder.match().view(blue) == before);
  builder.act(verb::confirm);
  const auto shown = [&] {
    return std::ranges::count(builder.match().view(blue).present().counters, "Isotta",
                              [](const SceneCounter& counter) { return counter.face.label; });
  };
  CHECK(shown() == 0);
  builder.act(verb::confirm);
  CHECK(shown() == 1);
}

TEST_CASE("Force morale starts by a die, and by the quality of most of the men") {
  for (const auto& [quality, morale] :
       std::map<Text, std::array<int, 6>>{{"green", {8, 8, 8, 8, 9, 9}},
                                          {"regular", {8, 8, 9, 9, 10, 11}},
                                          {"elite", {9, 9, 10, 11, 11, 11}}}) {
    for (int face = 1; face <= 6; ++face) {
      Battle battle;
      battle.place(red, "A", "", quality);
      battle.roll(std::to_string(face));
      CHECK(battle.force(red).morale == morale.at(face - 1));
    }
  }
}

TEST_CASE("Gifts go to a section, and works near a jump-off point") {
  Builder builder("army=government");
  builder.point(red, "1005");
  builder.point(blue, "1025");
  SECTION("Picked men") {
    builder.field_with("Picked men");
    builder.pick("Sec 2");
    CHECK(builder.unit("Sec 2").quality == Quality::Elite);
    CHECK(builder.unit("Sec 1").quality == Quality::Regular);
  }
  SECTION("Dynamite") {
    builder.field_with("Dynamite");
    builder.pick("Sec 2");
    CHECK(builder.unit("Sec 2").sticks == 3);
  }
  SECTION("An entrenchment") {
    builder.field_with("Entrenchment");
    builder.skip_to(Step::Fortify);
    CHECK_FALSE(builder.may_pick_hex("1008"));
    builder.pick_hex("1007");
    CHECK(builder.at().entrenched(builder.hex("1007")));
  }
  SECTION("Wire") {
    builder.field_with("Barbed wire");
    builder.skip_to(Step::Fortify);
    builder.pick_hex("1007");
    for (const Text front : {"0908", "1008", "1108"})
      CHECK_FALSE(builder.at().touching(builder.hex("1007"), builder.hex(front)));
    CHECK(builder.state().wire.size() == 3);
  }
  SECTION("Scouts") {
    builder.scenario.markers.clear();
    builder.field_with("Scouts");
    builder.skip_to(Step::PatrolMove);
    CHECK(builder.state().tasks.back().amount == 1);
    CHECK(builder.asked() == red);
  }
}

}  // namespace
}  // namespace setpiece::platoon::test
