#include "rules/platoon/schema.hpp"

#include <fmt/core.h>

#include <span>

#include "rules/options.hpp"
#include "rules/platoon/pieces.hpp"
#include "scenario/edges.hpp"

namespace setpiece::platoon {

std::string_view platoon_tables();  // Embedded by the build.

namespace {

Field one_of(const char* id, std::span<const std::string_view> names, const char* help, int fallback = 0) {
  Field field = Field::choice(id, {names.begin(), names.end()}, help);
  field.fallback = fallback;
  return field;
}

FieldList with(FieldList first, const FieldList& more) {
  first.insert(first.end(), more.begin(), more.end());
  return first;
}

const std::vector<Option<Numbers>>& options() {
  const auto number = Field::number;
  static const std::vector<Option<Numbers>> all{
      {&Numbers::attack, Field::choice("game", {"meeting", "attack"}, "In an attack the first side attacks")},
      {&Numbers::supports,
       Field::choice("supports", {"rolled", "fixed", "none"},
                     "Whether support points are rolled for, are only each side's own, or are not used")},
      {&Numbers::patrol_markers,
       number("patrol-markers", 4, 1, 8, "Patrol markers of a side that has none placed")},
      {&Numbers::patrol_move, number("patrol-move", 4, 1, 20, "Hexes that a patrol marker moves")},
      {&Numbers::patrol_chain,
       number("patrol-chain", 4, 1, 20, "A side's markers stay chained within so many hexes")},
      {&Numbers::patrol_lock, number("patrol-lock", 4, 1, 20, "Markers this near to an enemy's are locked")},
      {&Numbers::patrol_moves,
       number("patrol-moves", 16, 0, 99, "The most patrol moves that a side makes in turn")},
      {&Numbers::jump_off_points, number("jump-off-points", 3, 1, 8, "Jump-off points that a side places")},
      {&Numbers::jump_off_back,
       number("jump-off-back", 2, 1, 6, "The fewest hexes from a marker to its jump-off point")},
      {&Numbers::works_distance,
       number("works-distance", 2, 0, 9, "Entrenchments and wire go this near to a jump-off point")},
      {&Numbers::deploy_distance,
       number("deploy-distance", 2, 1, 9,
              "Regulars deploy so many hexes from a point; green one fewer, elite one more")},
      {&Numbers::deploy_need,
       number("deploy-need", 4, 1, 6, "To deploy with no officer behind the table, or under a barrage")},
      {&Numbers::longest_turn,
       number("longest-turn", 16, 2, 99, "A turn ends after so many phases at the latest")},
      {&Numbers::pips_a_die, number("pips-a-die", 6, 1, 12, "Pips that make a Chain of Command die")},
      {&Numbers::point_move, number("point-move", 6, 1, 20, "Hexes that such a die moves a jump-off point")},
      {&Numbers::junior_initiatives, number("junior-initiatives", 2, 1, 6, "A junior leader's initiatives")},
      {&Numbers::senior_initiatives, number("senior-initiatives", 3, 2, 6, "A senior leader's initiatives")},
      {&Numbers::junior_reach, number("junior-reach", 2, 0, 9, "Hexes that a junior leader's orders carry")},
      {&Numbers::senior_reach, number("senior-reach", 3, 0, 9, "Hexes that a senior leader's orders carry")},
      {&Numbers::shock_a_die,
       number("shock-a-die", 2, 1, 9, "Shock that costs a die in fire or close combat")},
      {&Numbers::flight, number("flight", 6, 0, 24, "A broken team runs two dice and so many inches")},
      {&Numbers::quality_dice,
       number("quality-dice", 2, 0, 9, "Close combat dice for each step of better quality")},
      {&Numbers::light_mg_dice,
       number("light-mg-dice", 4, 0, 12, "Close combat dice for a light MG that faces the attacker")},
      {&Numbers::mg_dice, number("mg-dice", 6, 0, 12, "The same for any other MG")},
      {&Numbers::combat_rounds, number("combat-rounds", 3, 1, 9, "The most rounds of a close combat")},
      {&Numbers::wavering, number("wavering", 4, 0, 9, "From this force morale down, command dice are lost")},
      {&Numbers::sticks, number("sticks", 3, 1, 6, "Sticks in an issue of dynamite, and boys in a party")},
      {&Numbers::breach_need, number("breach-need", 3, 1, 6, "A stick breaches a wall on this or more")},
      {&Numbers::armour_dice, number("armour-dice", 2, 1, 9, "The armoured car's dice against a gun's")},
      {&Numbers::car_seats, number("car-seats", 6, 1, 20, "Figures that a motorcar carries")},
      {&Numbers::bombs, number("bombs", 4, 0, 9, "Bombs that an aircraft carries")},
      {&Numbers::spot_need, number("spot-need", 4, 1, 6, "An aircraft spots its target on this or more")},
      {&Numbers::morale_points,
       number("morale-points", 3, 0, 100, "Points for each point of force morale that the enemy loses")},
      {&Numbers::outright_points, number("outright-points", 100, 0, 10000, "Points for winning outright")},
  };
  return all;
}

const std::vector<Option<Traits>>& traits() {
  static const std::vector<Option<Traits>> all{
      {&Traits::command_dice,
       Field::number("command-dice", 5, 2, 8, "Command dice; four is Little Discipline")},
      {&Traits::rating,
       Field::number("rating", 0, -9, 9, "Force rating: the lower side gets the difference in support")},
      {&Traits::morale_bonus,
       Field::number("morale-bonus", 0, -5, 5, "Added to the die for starting force morale")},
      {&Traits::paper_thin,
       Field::toggle("paper-thin", false, "The first team wiped out costs one force morale, with no roll")},
      {&Traits::hold,
       Field::toggle("hold", false,
                     "Once, a point of force morale can be saved by shooting one to four men")},
      {&Traits::venerable,
       Field::toggle("venerable", false, "On 4 or more the first senior leader has one initiative fewer")},
      {&Traits::advance,
       Field::toggle("advance", false, "On 4 or more, cavalry makes for the enemy as it deploys")},
      {&Traits::toothless, Field::toggle("toothless", false, "Green units shoot no further than 8 hexes")},
      {&Traits::cheap_gun,
       Field::toggle("cheap-gun", false, "One gun is bought as if from list 2, and has a horse team")},
      {&Traits::peons, Field::toggle("peons", false, "A Chain of Command die can call out the peons")},
  };
  return all;
}

FieldList counter_fields() {
  return {
      one_of("kind", kind_names, "What it is; each step is a man, its leader included"),
      one_of("quality", quality_names, "How well its men use the ground and fight hand to hand", 1),
      one_of("weapon", std::span(weapon_names).first(at_index(Weapon::Dynamite)),
             "Its row of the weapons table"),
      one_of("leader", rank_names, "The leader who is one of its men, or the rank of a leader's own counter"),
      Field::toggle("horses", false, "It is cavalry, a mounted leader, or a gun with a horse team"),
      Field::toggle("dorados", false, "It fires from the saddle with no penalty"),
  };
}

FieldList side_fields() {
  return with(
      {edge_field(),
       one_of("army", army_names, "The army list that gives it its characteristics and supports"),
       one_of("faction", faction_names, "Its faction in that list"),
       one_of("period", period_names, "Its period in that list"),
       Field::toggle("choose", false, "The player may choose another army, faction, period or force"),
       Field::number("support-points", 0, 0, 30, "Support points that it has besides any that are rolled"),
       Field::toggle("adjutant", false, "It has an adjutant"),
       Field::toggle("barrage", false, "It has fired a barrage"),
       Field::number("crowbars", 0, 0, 6,
                     "A section can spend its activation to breach a wall on this or more; 0 for never"),
       Field::number("beaten-at", 0, 0, 7, "It is beaten when its force morale falls to this"),
       Field::number("objectives-to-win", 0, 0, 99,
                     "It wins outright by keeping so many objectives that it has taken through an enemy "
                     "phase; 0 for never"),
       Field::number(
           "stray-range", 0, 0, 99,
           "Three 1s in a shot at a target this near to the enemy's edge cost a force morale; 0 for never")},
      fields_of(traits()));
}

std::vector<EntryKind> entry_kinds() {
  FieldList picks{one_of("period", period_names, "The period that it belongs to")};
  for (int list = 1; list <= support_lists; ++list)
    picks.push_back(Field::number(fmt::format("list-{}", list), 0, 0, 9,
                                  fmt::format("The most selections from list {}", list)));
  picks.push_back(
      Field::number("either-from", 1, 1, support_lists, "The lists from this one up share a limit"));
  picks.push_back(Field::number("either", 99, 0, 99, "The most selections from those lists together"));
  return {
      {"period", "Period",
       with({one_of("period", period_names, "Which period it is; its counters are the platoon")},
            fields_of(traits()))},
      {"faction", "Faction",
       with({one_of("faction", faction_names, "Which faction it is")}, fields_of(traits()))},
      {"example", "Example force", with(picks, fields_of(traits()))},
      {"support",
       "Support",
       {Field::number("list", 1, 0, support_lists, "Its list, which is also its cost"),
        Field::number("most", 9, 1, 9, "The most that one force can have"),
        one_of("gives", gift_names, "What it gives besides its counters"),
        Field::choice("for", {"all", "villista", "not-villista"}, "Which factions can have it")}},
  };
}

std::vector<TerrainKind> terrain_kinds() {
  const Fields house{{"cover", "hard"}, {"building", "yes"}, {"roof", "light"}};
  return {
      {"open", "Open ground", rgb(0xe8dcb8), Pattern::Plain, 0, {}},
      {"street", "Street", rgb(0xe2cfa6), Pattern::Street, 0, {{"road", "yes"}}},
      {"plaza", "Plaza", rgb(0xddd3bd), Pattern::Paving, 0, {{"cover", "light"}}},
      {"maize", "Maize", rgb(0xdfd99c), Pattern::Crops, 0, {{"cover", "light"}}},
      {"scrub", "Scrub", rgb(0xd6cf9f), Pattern::Scrub, 0, {{"cover", "light"}}},
      {"cactus", "Cactus", rgb(0xd0cf9c), Pattern::Cactus, 0, {{"cover", "light"}, {"heavy-going", "yes"}}},
      {"trees", "Trees", rgb(0x9fb47c), Pattern::Trees, 1, {{"cover", "light"}, {"heavy-going", "yes"}}},
      {"hill", "Hill", rgb(0xe0d0a0), Pattern::Slope, 0, {}},
      {"rocks", "Rocks", rgb(0xcdb28c), Pattern::Rocks, 0, {{"cover", "hard"}, {"heavy-going", "yes"}}},
      {"arroyo", "Arroyo", rgb(0xd8c296), Pattern::Gully, 0, {{"cover", "light"}, {"heavy-going", "yes"}}},
      {"house", "Adobe house", rgb(0xd3a878), Pattern::Adobe, 1, house},
      {"stone-building",
       "Stone building",
       rgb(0xcbc2b2),
       Pattern::Masonry,
       2,
       {{"cover", "hard"}, {"building", "yes"}, {"roof", "hard"}}},
      {"water", "Water", rgb(0x9cc6de), Pattern::Water, 0, {{"passable", "no"}}},
  };
}

std::vector<FeatureKind> feature_kinds() {
  return {
      {"wall",
       "Yard wall",
       rgb(0xb08a5e),
       FeatureStyle::Wall,
       {{"obstacle", "medium"}, {"cover", "hard"}, {"breach", "yes"}}},
      {"high-wall",
       "High or party wall",
       rgb(0x6e4a2c),
       FeatureStyle::HighWall,
       {{"obstacle", "barrier"}, {"solid", "yes"}, {"breach", "yes"}}},
      {"barricade",
       "Barricade",
       rgb(0x8a7a58),
       FeatureStyle::Barricade,
       {{"obstacle", "low"}, {"cover", "hard"}}},
      {"hedge",
       "Hedge or fence",
       rgb(0x55793f),
       FeatureStyle::Hedge,
       {{"obstacle", "low"}, {"cover", "light"}}},
      {"wire",
       "Barbed wire",
       rgb(0x4a4a4a),
       FeatureStyle::Wire,
       {{"obstacle", "barrier"}, {"breach", "yes"}}},
      {"stream", "Ditch", rgb(0x8fc0dc), FeatureStyle::Stream, {{"obstacle", "low"}}},
      {"river", "Canal", rgb(0x8fc0dc), FeatureStyle::River, {{"obstacle", "barrier"}}},
      {"bridge", "Bridge", rgb(0x6b5a48), FeatureStyle::Bridge, {}},
      {"ford", "Ford", rgb(0xe8e0c0), FeatureStyle::Ford, {{"obstacle", "low"}}},
      {"road", "Road", rgb(0xd9a866), FeatureStyle::Road, {}},
      {"track", "Track", rgb(0x7a5232), FeatureStyle::Track, {}},
      {"railway", "Railway", rgb(0x3c3a38), FeatureStyle::Railway, {}},
  };
}

Schema make_schema() {
  return {
      .rules = "platoon",
      .counter_fields = counter_fields(),
      .placement_fields = {Field::number("dynamite", 0, 0, 9, "Sticks of dynamite that it carries"),
                           Field::number("dynamite-boys", 0, 0, 6, "Dynamite boys who go with it"),
                           Field::toggle("on-foot", false,
                                         "Cavalry that starts on the table has dismounted")},
      .side_fields = side_fields(),
      .terrain_fields = {Field::toggle("passable", true, "It can be entered"),
                         Field::toggle("heavy-going", false, "Each movement die counts an inch less"),
                         Field::toggle("building", false,
                                       "It is slow to enter, and barred to horses and wheels"),
                         Field::toggle("road", false, "Cars cross it at double speed"),
                         one_of("cover", cover_names, "The cover that it gives"),
                         Field::choice("roof", {"none", "open", "light", "hard"},
                                       "The cover on its roof, if men can climb there")},
      .feature_fields = {one_of("obstacle", obstacle_names, "How hard it is to cross"),
                         one_of("cover", cover_names, "The cover that it gives to those just behind it"),
                         Field::toggle("solid", false, "It blocks sight and close combat"),
                         Field::toggle("breach", false, "Dynamite can open it")},
      .options = fields_of(options()),
      .terrain_kinds = terrain_kinds(),
      .feature_kinds = feature_kinds(),
      .marker_kinds = {{"jump-off", "Jump-off point", MarkerLook::JumpOff, {}},
                       {"patrol", "Patrol marker's start", MarkerLook::Patrol, {}},
                       {"entrenchment", "Entrenchment", MarkerLook::Trench, {}}},
      .tables = read_tables(xml::parse(platoon_tables(), "tables.xml")),
      .facings = Facings::Sides,
      .list_fields = with({one_of("army", army_names, "Which army it is")}, fields_of(traits())),
      .entry_kinds = entry_kinds(),
  };
}

}  // namespace

const Schema& schema() {
  static const Schema made = make_schema();
  return made;
}

Numbers Numbers::from(const Fields& written) {
  return read_options(options(), written);
}

Traits Traits::from(const Fields& written) {
  return read_options(traits(), written);
}

}  // namespace setpiece::platoon
