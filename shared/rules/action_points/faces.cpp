// What a counter of several bases looks like.
#include "rules/action_points/rules.hpp"

namespace setpiece::action_points {

Symbol symbol_of(Kind kind, const Counter& counter) {
  using enum Symbol;
  constexpr std::array<Symbol, kind_count> usual{Infantry,    Bomber,    Cavalry,    MachineGun,  AntiTank,
                                                 Mortar,      Artillery, Motorised,  Motorised,   ArmouredCar,
                                                 ArmouredCar, Armour,    Helicopter, Headquarters};
  // A designer may show foot as irregulars or paratroops, and has the last word on what is not troops.
  const Symbol own = counter.look.symbol;
  if (kind == Kind::Foot) return own == Irregular || own == Paratroop || own == Engineer ? own : Infantry;
  return arm_of(kind) == Arm::Troops || own == Infantry ? usual[at_index(kind)] : own;
}

CounterFace face_of(const Counter& counter, const std::vector<Showing>& bases) {
  const auto plain = std::ranges::find_if(
      bases, [](const Showing& base) { return base.kind == Kind::Foot || base.kind == Kind::Mounted; });
  const Kind main = (plain != bases.end() ? *plain : bases.back()).kind;
  CounterFace face{.look = counter.look, .label = counter.label, .bases = count(bases)};
  face.look.symbol = symbol_of(main, counter);
  face.look.echelon = Echelon::None;
  for (const Showing& base : bases) {
    if (base.leads) face.specials.push_back(Symbol::Leader);
    if (base.kind != main) face.specials.push_back(symbol_of(base.kind, counter));
  }
  return face;
}

}  // namespace setpiece::action_points
