#include "rules/action_points/schema.hpp"

#include "scenario/edges.hpp"

namespace setpiece::action_points {
namespace {

template <class Item>
void put_first(std::vector<Item>& own, const std::vector<Item>& common) {
  own.insert(own.begin(), common.begin(), common.end());
}

std::vector<FeatureKind> feature_kinds() {
  return {
      {"river", "River", rgb(0x8fc0dc), FeatureStyle::River, {{"barrier", "yes"}}},
      {"stream", "Stream", rgb(0x8fc0dc), FeatureStyle::Stream, {{"obstacle", "yes"}}},
      {"wall", "Wall", rgb(0x7a7268), FeatureStyle::Wall, {{"obstacle", "yes"}}},
      {"wire", "Wire", rgb(0x4a4f58), FeatureStyle::Wire, {{"obstacle", "yes"}}},
      {"bridge", "Bridge", rgb(0x6b5a48), FeatureStyle::Bridge, {}},
      {"ford", "Ford", rgb(0xe8e0c0), FeatureStyle::Ford, {{"obstacle", "yes"}}},
      {"road", "Road", rgb(0xd9a866), FeatureStyle::Road, {}},
      {"track", "Track", rgb(0x7a5232), FeatureStyle::Track, {}},
      {"railway", "Railway", rgb(0x3c3a38), FeatureStyle::Railway, {}},
  };
}

}  // namespace

Numbers Sheet::numbers(const Fields& written) const {
  return read_options(options(), written);
}

std::vector<Option> with_common_options(const std::vector<Option>& own) {
  const auto die = [](const char* id, int fallback, const char* help) {
    return Field::number(id, fallback, 2, 6, help);
  };
  std::vector<Option> all{
      {&Numbers::rolled_hexes,
       Field::number("rolled-hexes", 3, 1, 99, "How many hexes of a unit roll for action points")},
      {&Numbers::most_shooters, Field::number("most-shooters", 6, 1, 12, "The most bases in one shot")},
      {&Numbers::hit, die("hit", 5, "A shot that is paid for hits on this or more")},
      {&Numbers::provoked_hit, die("provoked-hit", 6, "Opportunity and return fire hit on this or more")},
      {&Numbers::save, die("save", 4, "A base saves on this or more, before modifiers")},
      {&Numbers::general_save, die("general-save", 2, "The general saves on this or more")},
      {&Numbers::pin, die("pin", 5, "A traded hit pins on this or more")},
      {&Numbers::assault_bases,
       Field::number("assault-bases", 6, 1, 10, "The most bases a side that count in an assault")},
      {&Numbers::fall_back_kill,
       die("fall-back-kill", 5, "A die at those who fall back kills on this or more")},
      {&Numbers::morale_pass,
       Field::number("morale-pass", 9, 2, 13, "Two dice pass a morale test on this or more")},
      {&Numbers::morale_loss,
       die("morale-loss", 4, "After a failed test, a die costs a base on this or more")},
      {&Numbers::few_bases,
       Field::number("few-bases", 4, 0, 20, "A unit with this many bases or fewer has a problem")},
      {&Numbers::new_leader, die("new-leader", 3, "A unit finds a new leader on this or more")},
      {&Numbers::ride_open,
       die("ride-open", 2, "Passengers leave open ground, or go by road, on this or more")},
      {&Numbers::shell_hit, die("shell-hit", 3, "Shelling hits each base on this or more")},
      {&Numbers::prisoner_points,
       Field::number("prisoner-points", 1, 0, 100, "Points for each casualty marker overrun")},
      {&Numbers::gun_points,
       Field::number("gun-points", 2, 0, 100, "Further points for destroying a gun or vehicle")},
      {&Numbers::general_points,
       Field::number("general-points", 4, 0, 100, "Further points for killing the general")},
  };
  all.insert(all.end(), own.begin(), own.end());
  return all;
}

Schema with_common_fields(Schema own, const Traits& traits, const std::vector<Option>& options) {
  put_first(own.placement_fields,
            {Field::toggle("reserve", false,
                           "From its turn of arrival it comes only as the dice allow, at or beside its hex"),
             Field::toggle("aboard", false, "Its foot bases start aboard a " + std::string(traits.transport)),
             Field::toggle("taking-cover", false, "Its hex starts with a taking cover marker")});
  put_first(own.side_fields, {Field::choice("role", {"by-order", "attacker", "defender"},
                                            "Unless one says otherwise, the first side attacks"),
                              edge_field()});
  put_first(own.terrain_fields,
            {Field::toggle("passable", true, "Bases can enter it off the road"),
             Field::toggle("difficult", false, "It costs more to leave"),
             Field::choice("cover", {"none", "partial", "solid"}, "What it adds to saves")});
  own.feature_fields = {
      Field::toggle("barrier", false, "Nothing crosses it but by a bridge or ford"),
      Field::toggle("obstacle", false, "Crossing it off the road costs as leaving difficult ground")};
  own.feature_kinds = feature_kinds();
  own.marker_kinds = {{"defences", "Defences", MarkerLook::Trench, {}}};
  own.options = fields_of(options);
  return own;
}

Ground common_ground(const Schema& schema, const TerrainKind& kind) {
  return {.passable = schema.value(kind, "passable") != 0,
          .difficult = schema.value(kind, "difficult") != 0,
          .cover = static_cast<Cover>(schema.value(kind, "cover"))};
}

Muster muster_of(const Schema& schema, const Counter& counter, int bases, Kind plain,
                 std::string_view leader_field, std::span<const Special> specials) {
  const auto value = [&](std::string_view id) { return value_of(schema.counter_fields, counter.fields, id); };
  // The middle quality is listed first, as the fallback.
  Muster muster{.quality = std::array{Quality::Middle, Quality::Low, Quality::High}.at(value("quality"))};
  if (arm_of(plain) == Arm::Troops) {
    muster.leader = value(leader_field) != 0;
    if (muster.leader) muster.kinds.push_back(plain);
    for (const Special& special : specials)
      muster.kinds.insert(muster.kinds.end(), value(special.field), special.kind);
  }
  muster.kinds.resize(std::max(bases, 0), plain);
  return muster;
}

}  // namespace setpiece::action_points
