#include "rules/action_points/mexico/schema.hpp"

#include "rules/action_points/schema.hpp"

namespace setpiece::action_points {
std::string_view mexico_tables();  // Embedded by the build.
}

namespace setpiece::action_points::mexico {
namespace {

constexpr std::array arms{Kind::Foot, Kind::Mounted, Kind::Gun, Kind::General};
constexpr std::array specials{Special{"mgs", Kind::MachineGun}, Special{"bombers", Kind::Bomber}};

std::vector<TerrainKind> terrain_kinds() {
  const Fields rough{{"difficult", "yes"}, {"cover", "partial"}};
  const auto with = [](Fields fields, const Fields& more) {
    fields.insert(more.begin(), more.end());
    return fields;
  };
  return {
      {"open", "Open ground", rgb(0xeadfb8), Pattern::Plain, 0, {}},
      {"fields", "Fields", rgb(0xdfdca6), Pattern::Crops, 0, {}},
      {"scrub", "Scrub", rgb(0xd3cf9c), Pattern::Scrub, 1, {{"cover", "partial"}}},
      {"cactus", "Cactus", rgb(0xd9cd9a), Pattern::Cactus, 1, {{"cover", "partial"}}},
      {"wood", "Wood", rgb(0x9db27c), Pattern::Trees, 1, rough},
      {"hill", "Open hill", rgb(0xe0cb98), Pattern::Slope, 0, {}},
      {"rough-hill", "Rough hill", rgb(0xcfb184), Pattern::Rocks, 1,
       with(rough, {{"broken", "yes"}, {"horses", "no"}})},
      {"arroyo", "Arroyo", rgb(0xdcc79c), Pattern::Gully, 0, with(rough, {{"horses", "no"}})},
      {"marsh", "Marsh", rgb(0xcfd9b4), Pattern::Marsh, 0, rough},
      {"scattered-buildings",
       "Scattered buildings",
       rgb(0xe0cfa8),
       Pattern::Houses,
       1,
       {{"cover", "partial"}, {"broken", "yes"}}},
      {"solid-buildings",
       "Solid buildings",
       rgb(0xd9c2a0),
       Pattern::Town,
       1,
       {{"difficult", "yes"}, {"cover", "solid"}, {"horses", "no"}}},
      {"water", "Water", rgb(0x9cc6de), Pattern::Water, 0, {{"passable", "no"}}},
  };
}

Schema make_schema() {
  const auto pool = [](const char* id, const char* help) { return Field::number(id, 10, 0, 30, help); };
  return with_common_fields(
      {.rules = "mexico",
       .counter_fields = {Field::choice("arm", {"foot", "mounted", "gun", "general"},
                                        "What its bases are; each step is a base"),
                          Field::choice("quality", {"average", "raw", "veteran"},
                                        "The same for all of its formation"),
                          Field::toggle("officer", false, "One of its bases is its formation's officer"),
                          Field::number("mgs", 0, 0, 6, "How many of its bases are machine guns"),
                          Field::number("bombers", 0, 0, 6, "How many of its bases are bombers"),
                          Field::choice("shock", {"if-mounted", "yes", "no"},
                                        "Whether it pays less to assault")},
       .side_fields = {pool("barrage-dice", "Its dice for the barrage asset, for the whole battle"),
                       pool("stretcher-dice", "Its dice for the stretchers asset"),
                       pool("surge-dice", "Its dice for the surge asset")},
       .terrain_fields = {Field::toggle("broken", false, "Foot bases in it are harder to assault"),
                          Field::toggle("horses", true, "Mounted bases can assault into it")},
       .terrain_kinds = terrain_kinds(),
       .tables = read_tables(xml::parse(mexico_tables(), "tables.xml"))},
      traits(), options());
}

}  // namespace

const Traits& traits() {
  static constexpr Traits all{.leader = "officer",
                              .qualities = {"raw", "average", "veteran"},
                              .transport = "train",
                              .transport_symbol = Symbol::Train,
                              .rides_rails_only = true,
                              .guns_roll_singly = true,
                              .guns_are_pinned = true,
                              .pin_costs_turn = true,
                              .shells_pin_on_hit = true,
                              .failed_leader_is_lost = true};
  return all;
}

const std::vector<Option>& options() {
  static const std::vector<Option> all = with_common_options({
      {&Numbers::countdown, Field::number("countdown", 21, 1, 999, "Where the countdown starts")},
      {&Numbers::residual_points,
       Field::number("residual-points", 1, 0, 6, "Action points for a unit's hexes that do not roll")},
      {&Numbers::crowded, Field::number("crowded", 5, 2, 99, "A hex with this many bases is crowded")},
      {&Numbers::stack, Field::number("stack", 6, 1, 20, "The most bases that may end a turn in a hex")},
      {&Numbers::gallop,
       Field::number("gallop", 2, 0, 6, "Free moves that mounted bases have over open ground")},
      {&Numbers::veteran_loss_dice,
       Field::number("veteran-loss-dice", 3, 0, 9, "Loss dice when veterans fail a morale test")},
      {&Numbers::asset_works,
       Field::number("asset-works", 6, 2, 6, "An asset comes if any die shows this or more")},
      {&Numbers::stretcher_markers,
       Field::number("stretcher-markers", 2, 1, 9, "Casualty markers that stretchers lift")},
      {&Numbers::attacker_dice,
       Field::number("attacker-dice", 6, 0, 12, "The attacker's reinforcement dice")},
      {&Numbers::defender_dice,
       Field::number("defender-dice", 4, 0, 12, "The defender's reinforcement dice")},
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
  const Kind plain = arms.at(value("arm"));
  Muster made = muster_of(schema(), counter, bases, plain, "officer", specials);
  made.shock = std::array{plain == Kind::Mounted, true, false}.at(value("shock"));
  made.shock_on_foot = value("shock") == 1;
  return made;
}

Ground ground(const TerrainKind& kind) {
  Ground made = common_ground(schema(), kind);
  made.broken = schema().value(kind, "broken") != 0;
  made.horses = schema().value(kind, "horses") != 0;
  return made;
}

}  // namespace setpiece::action_points::mexico
