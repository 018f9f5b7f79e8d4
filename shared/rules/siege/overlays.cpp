// Tints for the map: supply, control, gun range and the drop zone.
#include <functional>

#include "rules/siege/rules.hpp"
#include "rules/siege/supply.hpp"

namespace setpiece::siege {
namespace {

// They differ in lightness as well as in hue.
constexpr Colour good = rgb(0x3d8fd1);
constexpr Colour middling = rgb(0xf2cd4e);
constexpr Colour bad = rgb(0xc0392b);

template <class Test>
std::vector<Hex> hexes_where(const Position& at, const Test& test) {
  std::vector<Hex> hexes = at.setup.hexes();
  std::erase_if(hexes, std::not_fn(test));
  return hexes;
}

Overlay supply(const Position& at, Side viewer) {
  SupplyLines lines(at, viewer);
  std::vector<Hex> cut_off = at.hexes_of(at.setup.armies[viewer]);
  std::erase_if(cut_off, [&](Hex hex) { return lines.to(hex) != Supply::CutOff; });
  return {"Supply",
          "Where your supply lines reach now. Enemy units, works and zones of control block them.",
          {{"In supply", good, std::move(lines.supplied)},
           {"Isolated: fed, but no replacements", middling, std::move(lines.isolated)},
           {"Your units, cut off", bad, std::move(cut_off)}}};
}

Overlay control(const Position& at) {
  const Control nearest(at, {0, 0}, unlimited);
  Overlay made{"Control", "A hex goes with the nearest strongpoint or trench, up to five hexes away."};
  for (const Side side : both_sides)
    made.shades.push_back({at.name(side), at.setup.scenario->sides[side].colour,
                           hexes_where(at, [&](Hex hex) { return nearest.of(hex) == side; })});
  return made;
}

Overlay gun_range(const Position& at, Side viewer) {
  const Units guns = those(at.setup.armies[viewer],
                           [&](UnitId id) { return at.is(id, Arm::Guns) && at.unit(id).present(); });
  const auto between = [&](int least, int most) {
    return hexes_where(at, [&](Hex hex) {
      int strength = 0;
      for (const UnitId id : guns)
        if (at.unit(id).place == Place::OffMap ||
            at.grid().distance(at.unit(id).hex, hex) <= at.factors(id).range)
          strength += at.fire_strength(id);
      return strength >= least && strength <= most;
    });
  };
  constexpr int full = Tables::most_useful_fire;
  return {"Gun range",
          "The fire that your guns could put on each hex. Strength 12 is the table's last column.",
          {{"Two full shoots or more", good, between(2 * full, unlimited)},
           {"One full shoot", middling, between(full, 2 * full - 1)},
           {"Less than 12", bad, between(1, full - 1)}}};
}

Overlay drop_zone(const Position& at) {
  DropZone zone(at);
  return {"Drop zone",
          "The share that the besieger controls goes astray from each drop, and flak adds to that.",
          {{"Held", good, std::move(zone.held)}, {"Lost", bad, std::move(zone.lost)}}};
}

}  // namespace

std::vector<Overlay> SiegeRules::overlays(const Seen& seen) const {
  const Position at(setup_, seen.known);
  std::vector<Overlay> all{supply(at, seen.viewer), control(at), gun_range(at, seen.viewer)};
  if (at.campaign()) all.push_back(drop_zone(at));
  return all;
}

}  // namespace setpiece::siege
