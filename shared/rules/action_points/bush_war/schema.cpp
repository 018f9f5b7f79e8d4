#include "rules/action_points/bush_war/schema.hpp"

#include "rules/action_points/schema.hpp"

namespace setpiece::action_points {
std::string_view bush_war_tables();  // Embedded by the build.
}

namespace setpiece::action_points::bush_war {
namespace {

constexpr std::array arms{Kind::Foot,           Kind::Gun,        Kind::Technical,
                          Kind::RecoillessJeep, Kind::ArmouredMg, Kind::ArmouredGun,
                          Kind::Tank,           Kind::Helicopter, Kind::General};
constexpr std::array specials{Special{"mgs", Kind::MachineGun}, Special{"recoilless", Kind::Recoilless},
                              Special{"mortars", Kind::Mortar}};

std::vector<TerrainKind> terrain_kinds() {
  const Fields rough{{"difficult", "yes"}, {"cover", "partial"}};
  const Fields solid{{"difficult", "yes"}, {"cover", "solid"}};
  return {
      {"open", "Open ground", rgb(0xe8dcb0), Pattern::Plain, 0, {}},
      {"fields", "Fields", rgb(0xd8dba4), Pattern::Crops, 0, {}},
      {"scrub", "Scrub", rgb(0xcfcb94), Pattern::Scrub, 1, {{"cover", "partial"}, {"burns", "yes"}}},
      {"wood", "Wood", rgb(0x9fb67e), Pattern::Trees, 1, rough},
      {"jungle", "Jungle", rgb(0x7c9f68), Pattern::Trees, 1, solid},
      {"hill", "Open hill", rgb(0xdfc594), Pattern::Slope, 0, {}},
      {"rough-hill", "Rough hill", rgb(0xcda87e), Pattern::Rocks, 1, rough},
      {"dead-ground", "Dead ground", rgb(0xd8c69c), Pattern::Gully, 0, {{"dead-ground", "yes"}}},
      {"marsh",
       "Marsh",
       rgb(0xc5d6b0),
       Pattern::Marsh,
       0,
       {{"difficult", "yes"}, {"cover", "partial"}, {"vehicles", "no"}}},
      {"huts", "Huts", rgb(0xdccaa4), Pattern::Houses, 1, {{"cover", "partial"}}},
      {"solid-buildings", "Solid buildings", rgb(0xd6c4a8), Pattern::Town, 1, solid},
      {"water", "Water", rgb(0x9cc6de), Pattern::Water, 0, {{"passable", "no"}}},
  };
}

Schema make_schema() {
  const auto some = [](const char* id, const char* help) { return Field::number(id, 0, 0, 6, help); };
  return with_common_fields(
      {.rules = "bush-war",
       .counter_fields = {Field::choice("arm",
                                        {"foot", "towed-gun", "technical", "recoilless-jeep", "armoured-mg",
                                         "armoured-gun", "tank", "helicopter", "general"},
                                        "What its bases are; each step is a base"),
                          Field::choice("quality", {"regular", "militia", "professional"},
                                        "The same for all of its formation"),
                          Field::toggle("leader", false, "One of its bases is its formation's leader"),
                          some("mgs", "How many of its bases are machine guns"),
                          some("recoilless", "How many of its bases are recoilless guns"),
                          some("mortars", "How many of its bases are mortars"),
                          Field::toggle("anti-tank", true, "Its rifle bases have anti-tank weapons")},
       .side_fields = {some("leader-bonuses", "Bonuses that give a unit +1 action point for a turn"),
                       some("men-bonuses", "Bonuses that let a unit assault for 3 points"),
                       some("equipment-bonuses", "Bonuses that let a unit hit on one less"),
                       some("cause-bonuses", "Bonuses that add 2 to a unit's morale test"),
                       Field::toggle("he", true, "It gets HE when its communications say so"),
                       Field::toggle("aircraft", true, "It gets aircraft when its communications say so"),
                       some("opening-he", "HE results that it has before anything else in its first turn"),
                       some("opening-aircraft", "Aircraft results that it has then"),
                       some("free-he", "HE results that it has each turn, before its communications"),
                       Field::toggle("sirocco", false, "It may be joined by a sirocco"),
                       some("fires", "Hexes of scrub that it may set alight")},
       .terrain_fields = {Field::toggle("vehicles", true, "Vehicles and guns can enter it off the road"),
                          Field::toggle("dead-ground", false,
                                        "Beyond the next hex only mortars shoot into or out of it"),
                          Field::toggle("burns", false, "It can be set alight")},
       .terrain_kinds = terrain_kinds(),
       .tables = read_tables(xml::parse(bush_war_tables(), "tables.xml"))},
      traits(), options());
}

}  // namespace

const Traits& traits() {
  static constexpr Traits all{.leader = "leader",
                              .qualities = {"militia", "regular", "professional"},
                              .transport = "truck",
                              .transport_symbol = Symbol::Motorised,
                              .stack_bars_moves = true,
                              .general_rolls_each_hex = true};
  return all;
}

const std::vector<Option>& options() {
  static const std::vector<Option> all = with_common_options({
      {&Numbers::countdown, Field::number("countdown", 36, 1, 999, "Where the countdown starts")},
      {&Numbers::crowded, Field::number("crowded", 4, 2, 99, "A hex with this many foot bases is crowded")},
      {&Numbers::super_crowded,
       Field::number("super-crowded", 8, 2, 99, "With this many it is also easier to hit")},
      {&Numbers::stack, Field::number("stack", 12, 2, 20, "The most bases in a hex")},
      {&Numbers::vehicle_room,
       Field::number("vehicle-room", 2, 1, 2, "How many bases a vehicle counts as, for that")},
      {&Numbers::ride_scenery,
       Field::number("ride-scenery", 3, 2, 6, "Passengers leave scenery on this or more")},
      {&Numbers::unpin, Field::number("unpin", 4, 3, 6, "A pin is removed on this or more")},
      {&Numbers::bonus_works, Field::number("bonus-works", 4, 2, 6, "A bonus is effective on this or more")},
      {&Numbers::event_happens,
       Field::number("event-happens", 5, 2, 6, "A sirocco, fire or helicopter comes on this or more")},
      {&Numbers::helicopter_leaves,
       Field::number("helicopter-leaves", 2, 1, 5, "A helicopter goes home on this or less")},
  });
  return all;
}

const Schema& schema() {
  static const Schema made = make_schema();
  return made;
}

Muster muster(const Counter& counter, int bases) {
  const auto value = [&](std::string_view id) {
    return value_of(schema().counter_fields, counter.fields, id);
  };
  Muster made = muster_of(schema(), counter, bases, arms.at(value("arm")), "leader", specials);
  made.anti_tank = value("anti-tank") != 0;
  return made;
}

Ground ground(const TerrainKind& kind) {
  Ground made = common_ground(schema(), kind);
  made.vehicles = schema().value(kind, "vehicles") != 0;
  made.dead = schema().value(kind, "dead-ground") != 0;
  made.burns = schema().value(kind, "burns") != 0;
  return made;
}

}  // namespace setpiece::action_points::bush_war
