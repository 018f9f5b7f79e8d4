#include "rules/siege/schema.hpp"

#include <array>

#include "rules/siege/numbers.hpp"

namespace setpiece::siege {

std::string_view tables_xml();  // Embedded by the build.

namespace {

struct Option {
  int Numbers::*member;
  Field field;
};

const std::vector<Option>& options() {
  const auto shift = [](const char* id, int fallback, const char* help) {
    return Field::number(id, fallback, -9, 9, help);
  };
  static const std::vector<Option> all{
      {&Numbers::strongpoint_fire_shift, shift("strongpoint-fire-shift", -2, "Fire at a strongpoint")},
      {&Numbers::trench_fire_shift, shift("trench-fire-shift", -1, "Fire at a trench of any level")},
      {&Numbers::exposed_fire_shift,
       shift("exposed-fire-shift", 1, "Fire at troops who storm a strongpoint out of the open")},
      {&Numbers::strongpoint_close_shift, shift("strongpoint-close-shift", -3, "Assault on a strongpoint")},
      {&Numbers::trench_close_shift, shift("trench-close-shift", -1, "Assault on a trench, for each level")},
      {&Numbers::river_shift, shift("river-shift", -1, "Assault across a river")},
      {&Numbers::tired_shift, shift("tired-shift", -1, "Fire or assault by a party with a tired unit")},
      {&Numbers::concentric_shift,
       shift("concentric-shift", 1, "Assault through two hexsides, or on a surrounded strongpoint")},
      {&Numbers::opening_losses,
       Field::number("opening-losses", 0, 0, 999, "The besieger's loss count at the start")},
      {&Numbers::fresh_until, Field::number("fresh-until", 20, 0, 999,
                                            "The besieger assaults a column right up to this loss count")},
      {&Numbers::worn_from,
       Field::number("worn-from", 50, 0, 999, "The besieger assaults a column left from this loss count")},
      {&Numbers::critical_tank,
       Field::number("critical-tank", 2, 0, 6, "A critical hit costs a tank a step on this or less")},
      {&Numbers::critical_commander,
       Field::number("critical-commander", 6, 1, 7, "A critical hit fells a commander on this or more")},
      {&Numbers::rounds, Field::number("rounds", 3, 1, 9, "The most rounds in an assault")},
      {&Numbers::garrison_stack,
       Field::number("garrison-stack", 3, 1, 9, "The most garrison units in a hex")},
      {&Numbers::besieger_stack,
       Field::number("besieger-stack", 2, 1, 9, "The most besieging units in a hex")},
      {&Numbers::trench_cost,
       Field::number("trench-cost", 2, 1, 99, "The most that a hex of one's own trenches costs on foot")},
      {&Numbers::night_sight, Field::number("night-sight", 3, 1, 99, "How many hexes a unit sees by night")},
      {&Numbers::day_sight, Field::number("day-sight", 12, 1, 99, "How many hexes a unit sees by day")},
      {&Numbers::ends_when_taken,
       Field::toggle("ends-when-taken", true,
                     "The battle ends once the besieger holds every objective as a turn ends")},
      {&Numbers::flak_shift, shift("flak-shift", -1, "An air strike within range of known flak")},
      {&Numbers::campaign,
       Field::toggle("campaign", false, "A turn is some days, with supply, digging and several impulses")},
      {&Numbers::impulses,
       Field::number("impulses", 3, 1, 9, "The most impulses that each side has in a campaign turn")},
      {&Numbers::pace,
       Field::number("pace", 3, 1, 9, "Movement points are multiplied by this in a campaign")},
      {&Numbers::rains_from,
       Field::number("rains-from", 0, 0, 9999, "From this turn, +1 to the weather die; 0 for never")},
      {&Numbers::monsoon_from,
       Field::number("monsoon-from", 0, 0, 9999, "From this turn, +3 to the weather die; 0 for never")},
      {&Numbers::airlift,
       Field::number("airlift", 24, 0, 999, "Loads flown to the garrison in a clear turn")},
      {&Numbers::landings,
       Field::number("landings", 6, 0, 999, "Further loads a turn while the airstrip is open")},
      {&Numbers::airstrip_distance,
       Field::number("airstrip-distance", 4, 0, 99, "A trench this near closes the airstrip")},
      {&Numbers::drop_radius,
       Field::number("drop-radius", 8, 1, 99, "The drop zone reaches this far from the main supply source")},
      {&Numbers::flak_toll,
       Field::number("flak-toll", 2, 0, 100, "The per cent of loads that each point of flak sends astray")},
      {&Numbers::shells_a_load, Field::number("shells-a-load", 1, 0, 99, "Shells in a load")},
      {&Numbers::steps_a_ration,
       Field::number("steps-a-ration", 20, 1, 999, "Steps that a load of rations feeds for a turn")},
      {&Numbers::volunteers,
       Field::number("volunteers", 3, 0, 99,
                     "The most replacement steps that the garrison can drop in a turn")},
      {&Numbers::supply_range,
       Field::number("supply-range", 52, 1, 9999,
                     "The longest of the garrison's supply lines, in movement points")},
      {&Numbers::besieger_shells,
       Field::number("besieger-shells", 16, 0, 999, "Shells that reach the besieger each turn")},
      {&Numbers::besieger_replacements,
       Field::number("besieger-replacements", 5, 0, 999, "Steps that reach the besieger each turn")},
      {&Numbers::shaky_morale,
       Field::number("shaky-morale", 2, 0, 6, "Garrison infantry of this morale or less may desert")},
      {&Numbers::desertion, Field::number("desertion", 2, 0, 6, "A wavering unit deserts on this or less")},
      {&Numbers::sap_cost, Field::number("sap-cost", 6, 1, 999, "Movement points to dig a hex of trench")},
      {&Numbers::close_sap_cost,
       Field::number("close-sap-cost", 12, 1, 999, "The same within two hexes of a garrison's strongpoint")},
      {&Numbers::wire_shift,
       Field::number("wire-shift", -2, -9, 9,
                     "Assault on a strongpoint in a campaign, with no attacker in any work")},
      {&Numbers::wire_limit,
       Field::number("wire-limit", 4, 2, 99, "Such an assault starts at no more than this to 1")},
      {&Numbers::sortie_range, Field::number("sortie-range", 2, 0, 9, "How many hexes a sortie goes")},
      {&Numbers::mines, Field::number("mines", 1, 0, 99, "Mines that the besieger may dig")},
      {&Numbers::mine_turns, Field::number("mine-turns", 4, 1, 99, "Turns to dig a mine")},
      {&Numbers::fall_share,
       Field::number("fall-share", 75, 1, 100,
                     "The camp falls when the besieger holds this per cent of the strongpoints")},
      {&Numbers::holds_out,
       Field::toggle("holds-out", false, "The garrison wins outright if the camp has not fallen at the end")},
      {&Numbers::outright_points,
       Field::number("outright-points", 100, 0, 10000, "Points for winning outright")},

  };
  return all;
}

std::vector<TerrainKind> terrain_kinds() {
  return {
      {"open", "Open ground", rgb(0xe9e5c4), Pattern::Paddy, 0, {{"fire-shift", "1"}}},
      {"swamp",
       "Swamp",
       rgb(0xcfd9b4),
       Pattern::Marsh,
       0,
       {{"cost", "4"}, {"tanks", "no"}, {"fire-shift", "1"}}},
      {"jungle",
       "Jungle",
       rgb(0x8fae76),
       Pattern::Trees,
       1,
       {{"cost", "4"}, {"tanks", "no"}, {"fire-shift", "-1"}, {"refuge", "yes"}}},
      {"hill",
       "Hill",
       rgb(0xe0cf9c),
       Pattern::Slope,
       0,
       {{"cost", "3"}, {"hill", "yes"}, {"fire-shift", "-1"}, {"close-shift", "-1"}}},
      {"steep-hill",
       "Steep hill",
       rgb(0xd0b47c),
       Pattern::Slope,
       0,
       {{"cost", "4"}, {"hill", "yes"}, {"fire-shift", "-2"}, {"close-shift", "-2"}}},
      {"village", "Village", rgb(0xdccaa4), Pattern::Houses, 1, {}},
  };
}

std::vector<FeatureKind> feature_kinds() {
  return {
      {"river",
       "River",
       rgb(0x8fc0dc),
       FeatureStyle::River,
       {{"cost", "6"}, {"tanks", "no"}, {"river", "yes"}}},
      {"stream",
       "Stream",
       rgb(0x8fc0dc),
       FeatureStyle::Stream,
       {{"cost", "4"}, {"tanks", "no"}, {"river", "yes"}}},
      {"wall", "Wall", rgb(0x7a7268), FeatureStyle::Wall, {{"cost", "2"}, {"tanks", "no"}}},
      {"wire", "Wire", rgb(0x4a4f58), FeatureStyle::Wire, {{"cost", "2"}}},
      {"bridge", "Bridge", rgb(0x6b5a48), FeatureStyle::Bridge, {}},
      {"ford", "Ford", rgb(0xe8e0c0), FeatureStyle::Ford, {{"cost", "1"}}},
      {"road", "Road", rgb(0xd9a866), FeatureStyle::Road, {{"cost", "1"}}},
      {"track", "Track", rgb(0x7a5232), FeatureStyle::Track, {{"cost", "1"}}},
      {"runway", "Runway", rgb(0xb4b2a8), FeatureStyle::Runway, {{"cost", "1"}}},
  };
}

Schema make_schema() {
  const Field level = Field::number("level", 1, 1, deepest_trench, "How deep it is dug");
  Schema made{
      .rules = "siege",
      .counter_fields = {Field::choice("arm", {"infantry", "tanks", "guns", "aircraft"}, "How it fights"),
                         Field::number("fire", 0, 0, 99, "Fire strength"),
                         Field::number("close", 1, 1, 99, "Close combat strength"),
                         Field::number("morale", 3, 1, 6, "A die at or under this passes a morale check"),
                         Field::number("move", 12, 0, 99, "Movement points an impulse"),
                         Field::number("range", 1, 1, 999, "How many hexes it fires"),
                         Field::number("flak", 0, 0, 9, "Its fire against the airlift, within its range")},
      .placement_fields = {Field::toggle("tired", false, "It starts tired"),
                           Field::toggle("parachute", false,
                                         "In a campaign it comes only when loads are spent on it"),
                           Field::number("hunger", 0, 0, worst_hunger, "How long it has gone without supply"),
                           Field::toggle("raw", false,
                                         "It is full of recruits: -1 morale until it has rested")},
      .side_fields = {Field::choice("role", {"by-order", "besieger", "garrison"},
                                    "Unless one says otherwise, the first side besieges"),
                      Field::number("shells", 0, 0, 9999, "Each unit of guns spends one whenever it fires"),
                      Field::number("rations", 0, 0, 9999, "Loads in the garrison's store, in a campaign")},
      .terrain_fields = {Field::number("cost", 2, 1, 99, "Movement points to enter"),
                         Field::toggle("tanks", true, "Tanks can enter it off the road"),
                         Field::number("fire-shift", 0, -9, 9, "Columns for fire at it"),
                         Field::number("close-shift", 0, -9, 9, "Columns for an assault on it"),
                         Field::toggle("hill", false, "Its shifts are lifted from the same hill"),
                         Field::toggle("refuge", false, "The besieger's units rout to it")},
      .feature_fields = {Field::number("cost", 0, 0, 99,
                                       "Movement points: to cross, or to follow if it is a road"),
                         Field::toggle("tanks", true, "Tanks can cross or follow it"),
                         Field::toggle("river", false, "It shifts assaults and stops zones of control")},
      .terrain_kinds = terrain_kinds(),
      .feature_kinds = feature_kinds(),
      .marker_kinds =
          {{"strongpoint",
            "Strongpoint",
            MarkerLook::Fort,
            {Field::number("fortified", 0, 0, 2, "Further columns against assault"),
             Field::number("damage", 0, 0, worst_damage, "Columns against assault that it has lost"),
             Field::toggle("command-post", false, "In a campaign the camp falls with it")}},
           {"trench", "Trench", MarkerLook::Trench, {level}},
           {"assault-base", "Assault base", MarkerLook::JumpOff, {level}},
           {"supply",
            "Supply source",
            MarkerLook::Supply,
            {Field::toggle("outlying", false,
                           "It feeds the units that reach it, but gives no replacements")}},
           {"airstrip", "Airstrip", MarkerLook::Airstrip, {}},
           {"mine", "Mine", MarkerLook::Mine, {Field::number("turns", 0, 0, 99, "Turns until it is ready")}}},
      .tables = read_tables(xml::parse(tables_xml(), "tables.xml")),
      .hides = true,
  };
  for (const Option& option : options()) made.options.push_back(option.field);
  return made;
}

}  // namespace

const Schema& schema() {
  static const Schema made = make_schema();
  return made;
}

Numbers Numbers::from(const Fields& written) {
  Numbers numbers;
  for (const Option& option : options())
    numbers.*option.member = value_of(schema().options, written, option.field.id);
  return numbers;
}

}  // namespace setpiece::siege
