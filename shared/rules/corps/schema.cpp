#include "rules/corps/schema.hpp"

#include "rules/options.hpp"
#include "scenario/edges.hpp"

namespace setpiece::corps {

std::string_view corps_tables();  // Embedded by the build.

namespace {

const std::vector<Option<Numbers>>& options() {
  const auto hexes = [](const char* id, int fallback, const char* help) {
    return Field::number(id, fallback, 1, 30, help);
  };
  static const std::vector<Option<Numbers>> all{
      {&Numbers::foot_move, hexes("foot-move", 4, "Hexes in a tactical move or a charge on foot")},
      {&Numbers::foot_march, hexes("foot-march", 8, "Hexes in a march move on foot")},
      {&Numbers::foot_retreat, hexes("foot-retreat", 6, "Hexes in a retreat move on foot")},
      {&Numbers::mounted_move, hexes("mounted-move", 6, "Hexes in a mounted tactical move or charge")},
      {&Numbers::mounted_march, hexes("mounted-march", 12, "Hexes in a mounted march move")},
      {&Numbers::mounted_retreat, hexes("mounted-retreat", 9, "Hexes in a mounted retreat move")},
      {&Numbers::leader_move, hexes("leader-move", 15, "Hexes that a leader moves")},
      {&Numbers::road_march,
       Field::number("road-march", 150, 100, 300, "A march move on a road is this per cent of the usual")},
      {&Numbers::march_distance,
       Field::number("march-distance", 4, 0, 30, "A marching unit stays further than this from the enemy")},
      {&Numbers::fronts_stop,
       Field::toggle("fronts-stop", true, "A unit stops when it enters an enemy unit's front hex")},
      {&Numbers::short_charge,
       hexes("short-charge", 3, "A charge from this near halves CV for forming square")},
      {&Numbers::fire_dice,
       Field::number("fire-dice", 1, 1, 6, "Dice that a unit fires with, before any further ones")},
      {&Numbers::hits_a_bp, Field::number("hits-a-bp", 1, 1, 9, "Hits from fire that cost a unit one BP")},
      {&Numbers::column_halves, Field::toggle("column-halves", true, "A column fires at half CV")},
      {&Numbers::points_a_bp,
       Field::number("points-a-bp", 2, 1, 9,
                     "A melee's loser loses a BP for each so many points of difference")},
      {&Numbers::foot_fall_back, hexes("foot-fall-back", 3, "Hexes that foot falls back from a melee")},
      {&Numbers::mounted_fall_back, hexes("mounted-fall-back", 5, "Hexes that mounted troops fall back")},
      {&Numbers::return_distance,
       hexes("return-distance", 3, "A wounded leader returns this near to one of his units")},
      {&Numbers::order_pass,
       Field::number("order-pass", 8, 2, 20, "A change of orders passes on this or more")},
      {&Numbers::order_distance,
       hexes("order-distance", 6, "-1 to that for each so many hexes, or part, between the leaders")},
      {&Numbers::command_range,
       Field::number("command-range", 6, 1, 99, "A unit further than this from its leader may not advance")},
      {&Numbers::hold_radius, hexes("hold-radius", 6, "A corps that holds stays this near to its point")},
      {&Numbers::arrived, hexes("arrived", 3, "A unit this near to the point of an order has reached it")},
      {&Numbers::shaken_share,
       Field::number("shaken-share", 50, 1, 100, "A corps tests morale from this per cent of losses")},
      {&Numbers::shaken_pass, Field::number("shaken-pass", 8, 2, 13, "It passes on this or more")},
      {&Numbers::wrecked_share,
       Field::number("wrecked-share", 75, 1, 100, "From this per cent the test is harder")},
      {&Numbers::wrecked_pass, Field::number("wrecked-pass", 10, 2, 13, "It then passes on this or more")},
      {&Numbers::outright_points,
       Field::number("outright-points", 100, 0, 10000, "Points for breaking the enemy's army")},
  };
  return all;
}

std::vector<TerrainKind> terrain_kinds() {
  return {
      {"open", "Open ground", rgb(0xe4e6c0), Pattern::Plain, 0, {}},
      {"fields", "Fields", rgb(0xe6dfa8), Pattern::Crops, 0, {}},
      {"hill", "Hill", rgb(0xdcd6a4), Pattern::Slope, 0, {}},
      {"rough", "Rough", rgb(0xcfcb9c), Pattern::Scrub, 0, {{"bad-going", "yes"}, {"cover", "rough"}}},
      {"crag",
       "Crag",
       rgb(0xcdb28c),
       Pattern::Rocks,
       0,
       {{"bad-going", "yes"}, {"cover", "rough"}, {"cavalry", "no"}}},
      {"marsh", "Marsh", rgb(0xc8d8b4), Pattern::Marsh, 0, {{"bad-going", "yes"}, {"cover", "rough"}}},
      {"woods", "Woods", rgb(0x93b07a), Pattern::Trees, 1, {{"bad-going", "yes"}, {"cover", "woods"}}},
      {"village", "Village of wood and stone", rgb(0xd9d6b8), Pattern::Houses, 1, {{"cover", "wood-stone"}}},
      {"wooden-village", "Wooden village", rgb(0xddd2a8), Pattern::Houses, 1, {{"cover", "wooden"}}},
      {"stone-buildings", "Stone buildings", rgb(0xd2c6b0), Pattern::Houses, 1, {{"cover", "stone"}}},
      {"fortified-town", "Fortified town", rgb(0xc6bcae), Pattern::Town, 1, {{"cover", "fortified"}}},
      {"water", "Water", rgb(0x9cc6de), Pattern::Water, 0, {{"passable", "no"}}},
  };
}

std::vector<FeatureKind> feature_kinds() {
  return {
      {"river", "River", rgb(0x8fc0dc), FeatureStyle::River, {{"barrier", "yes"}, {"cover", "hedge"}}},
      {"stream", "Stream", rgb(0x8fc0dc), FeatureStyle::Stream, {{"obstacle", "yes"}, {"cover", "hedge"}}},
      {"hedge", "Hedge", rgb(0x55793f), FeatureStyle::Hedge, {{"obstacle", "yes"}, {"cover", "hedge"}}},
      {"wall", "Wall", rgb(0x7a7268), FeatureStyle::Wall, {{"obstacle", "yes"}, {"cover", "wall"}}},
      {"bridge", "Bridge", rgb(0x6b5a48), FeatureStyle::Bridge, {}},
      {"ford", "Ford", rgb(0xe8e0c0), FeatureStyle::Ford, {{"obstacle", "yes"}}},
      {"road", "Road", rgb(0xd9a866), FeatureStyle::Road, {}},
      {"track", "Track", rgb(0x7a5232), FeatureStyle::Track, {}},
      {"railway", "Railway", rgb(0x3c3a38), FeatureStyle::Railway, {}},
  };
}

std::vector<std::string> with(std::vector<std::string> first, const std::vector<std::string>& more) {
  first.insert(first.end(), more.begin(), more.end());
  return first;
}

Schema make_schema() {
  const std::vector<Table> tables = read_tables(xml::parse(corps_tables(), "tables.xml"));
  const Field cover = Field::choice("cover", with({"none"}, tables.back().rows),
                                    "Its row of the cover table; the first four are built-up areas");
  Schema made{
      .rules = "corps",
      .counter_fields =
          {Field::choice("arm", {"infantry", "cavalry", "artillery", "leader"},
                         "What it is; each step of a unit is a BP"),
           Field::number("cv", 4, 1, 6,
                         "Combat value: levy 2, militia 3, line 4, elite 5; artillery 3, or 4 if crack"),
           Field::choice("weapon", with(with({"usual"}, tables.front().rows), {"none"}),
                         "The usual are smoothbore muskets, medium smoothbore guns, and none for cavalry"),
           Field::choice("weight", {"light", "medium", "heavy"}, "Of cavalry"),
           Field::toggle("light", false, "It is light infantry"),
           Field::toggle("horse", false, "It is horse artillery"),
           Field::number("rating", 0, 0, 3, "A leader's ability"),
           Field::toggle("army", false, "This leader commands the army, and not his formation")},
      .placement_fields = {Field::choice("form", {"line", "column", "square", "march", "limbered"},
                                         "How it is drawn up; guns in line are deployed"),
                           Field::number("held-until", 0, 0, max_turns,
                                         "Its formation's orders cannot be changed before this turn")},
      .side_fields = {edge_field()},
      .terrain_fields = {Field::toggle("passable", true, "It can be entered off the road"),
                         Field::toggle("bad-going", false, "It is crossed at half speed"),
                         Field::toggle("cavalry", true, "Cavalry can enter it off the road"), cover},
      .feature_fields = {Field::toggle("barrier", false, "Nothing crosses it but by a bridge or ford"),
                         Field::toggle("obstacle", false, "Crossing it off the road costs movement"), cover},
      .terrain_kinds = terrain_kinds(),
      .feature_kinds = feature_kinds(),
      .marker_kinds = {{"redoubt", "Redoubt", MarkerLook::Trench, {}}},
      .tables = tables,
      .facings = Facings::Corners,
  };
  made.options = fields_of(options());
  return made;
}

}  // namespace

const Schema& schema() {
  static const Schema made = make_schema();
  return made;
}

Numbers Numbers::from(const Fields& written) {
  return read_options(options(), written);
}

}  // namespace setpiece::corps
