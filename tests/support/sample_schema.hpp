#pragma once

#include "scenario/schema.hpp"

namespace setpiece::test {

/// Something of every kind that a rule set can declare.
inline Schema sample_schema() {
  return {
      .rules = "skirmish",
      .counter_fields = {Field::number("fire", 0, 0, 9, ""), Field::number("close", 1, 0, 9, ""),
                         Field::choice("quality", {"green", "elite"}, "")},
      .placement_fields = {Field::toggle("tired", false, "")},
      .side_fields = {Field::number("shells", 0, 0, 99, "")},
      .terrain_fields = {Field::number("cost", 1, 1, 9, ""), Field::number("cover", 0, 0, 3, "")},
      .feature_fields = {Field::number("cost", 0, 0, 9, "")},
      .options = {Field::number("stacking", 3, 1, 9, "")},
      .terrain_kinds =
          {{"open", "Open", rgb(0xeeeecc)},
           {"jungle", "Jungle", rgb(0x88aa77), Pattern::Trees, 1, {{"cost", "3"}, {"cover", "2"}}}},
      .feature_kinds = {{"river", "River", rgb(0x6699cc), FeatureStyle::River, {{"cost", "2"}}},
                        {"road", "Road", rgb(0xaa8855), FeatureStyle::Road}},
      .marker_kinds = {{"trench", "Trench", MarkerLook::Trench, {Field::number("depth", 1, 1, 3, "")}}},
      .tables = {{"fire", "Fire", {"low", "high"}, {"1", "2"}, {{"-", "D"}, {"D", "K"}}}},
      .facings = Facings::Sides,
      .hides = true,
  };
}

}  // namespace setpiece::test
