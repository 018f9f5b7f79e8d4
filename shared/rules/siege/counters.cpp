#include "rules/siege/counters.hpp"

#include <fmt/core.h>

#include "rules/siege/schema.hpp"

namespace setpiece::siege {
namespace {

Factors read_factors(const Fields& fields, const Fields& otherwise) {
  const auto value = [&](std::string_view id) {
    return value_of(schema().counter_fields, fields.contains(id) ? fields : otherwise, id);
  };
  return {value("fire"), value("close"), value("morale"), value("move"), value("range"), value("flak")};
}

}  // namespace

UnitType unit_type(const Counter& counter, Side side) {
  return {.counter = &counter,
          .side = side,
          .arm = static_cast<Arm>(value_of(schema().counter_fields, counter.fields, "arm")),
          .steps = counter.steps,
          .full = read_factors({}, counter.fields),
          .reduced = read_factors(counter.reduced, counter.fields)};
}

CounterFace counter_face(const UnitType& type, int steps, int morale_lost) {
  const Factors& factors = type.factors(steps);
  CounterFace face{.look = type.counter->look,
                   .label = type.counter->label,
                   .factors = fmt::format("{}·{}",
                                          factors.flak > factors.fire ? fmt::format("F{}", factors.flak)
                                                                      : std::to_string(factors.fire),
                                          factors.close),
                   .steps = steps,
                   .full_steps = type.steps};
  if (type.arm == Arm::Aircraft)
    face.factors = std::to_string(factors.fire);
  else if (type.arm != Arm::Tanks)
    face.factors += fmt::format("·{}", factors.morale - morale_lost);
  return face;
}

std::vector<Counter> stock_counters() {
  constexpr Colour red = rgb(0xdd8a72);
  constexpr Colour blue = rgb(0xa9c4e6);
  const auto foot = [](const char* fire, const char* close, const char* morale) {
    return Fields{{"fire", fire}, {"close", close}, {"morale", morale}};
  };
  const auto guns = [](const char* fire, const char* move, const char* range) {
    return Fields{{"arm", "guns"}, {"fire", fire}, {"move", move}, {"range", range}};
  };
  const Fields reduced{{"fire", "2"}, {"close", "2"}};
  return {
      {"battalion",
       "1 Bn",
       "Besieging battalion",
       "",
       {Symbol::Infantry, Echelon::Battalion, red, rgb(0xf2d94e)},
       3,
       foot("6", "9", "4")},
      {"siege-guns",
       "1 Guns",
       "Siege guns",
       "",
       {Symbol::Artillery, Echelon::Company, red},
       1,
       guns("4", "0", "70")},
      {"company",
       "1 Coy",
       "Garrison company",
       "",
       {Symbol::Infantry, Echelon::Company, blue, rgb(0x6fb27f)},
       2,
       foot("3", "3", "4"),
       reduced},
      {"paratroops",
       "1 Para",
       "Parachute company",
       "",
       {Symbol::Paratroop, Echelon::Company, blue, rgb(0xe08a78)},
       2,
       foot("3", "4", "5"),
       reduced},
      {"auxiliaries",
       "1 Aux",
       "Auxiliary company",
       "",
       {Symbol::Irregular, Echelon::Company, blue, rgb(0xe3c58a)},
       1,
       foot("1", "2", "2")},
      {"tanks",
       "1 Tanks",
       "Tank platoon",
       "",
       {Symbol::Armour, Echelon::Platoon, blue, rgb(0xf2dc6b)},
       3,
       {{"arm", "tanks"}, {"fire", "4"}, {"close", "2"}, {"move", "16"}, {"range", "5"}},
       {{"fire", "2"}, {"close", "1"}}},
      {"battery",
       "1 Bty",
       "Garrison battery",
       "",
       {Symbol::Artillery, Echelon::Company, blue},
       1,
       guns("3", "0", "70")},
      {"mortars",
       "1 Mortar",
       "Garrison mortars",
       "",
       {Symbol::Mortar, Echelon::Company, blue},
       1,
       guns("3", "6", "40")},
  };
}

}  // namespace setpiece::siege
