// Tints for the map: supply, control, gun range, the drop zone and flak.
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
  const SupplyLines lines(at, viewer);
  const auto where = [&](Supply supply) {
    return hexes_where(at, [&](Hex hex) { return lines.to(hex) == supply; });
  };
  std::vector<Hex> cut_off = at.hexes_of(at.setup.armies[viewer]);
  std::erase_if(cut_off, [&](Hex hex) { return lines.to(hex) != Supply::CutOff; });
  return {"Supply",
          "Where your supply lines reach now. Enemy units, works and zones of control block them.",
          {{"In supply", good, where(Supply::Supplied)},
           {"Isolated: fed, but no replacements", middling, where(Supply::Isolated)},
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

/// Rule 11.3. Nothing if the besieger has no flak on the map.
std::optional<Overlay> flak_sites(const Position& at) {
  std::vector<int> ranges;
  for (const UnitId id : at.setup.armies[at.setup.besieger])
    if (at.unit(id).place == Place::Map && at.factors(id).flak > 0) ranges.push_back(at.factors(id).range);
  if (ranges.empty()) return std::nullopt;
  const auto [least, most] = std::ranges::minmax(ranges);
  std::vector<Hex> any;
  std::vector<Hex> some;
  for (const Hex hex : at.grid().within(at.setup.main_source, most))
    if (at.setup.scenario->in_play(hex))
      (at.grid().distance(hex, at.setup.main_source) <= least ? any : some).push_back(hex);
  return Overlay{
      "Flak",
      "Where your flak must stand to send the enemy's loads astray. It must not be tired.",
      {{"Any flak counts", good, std::move(any)}, {"Only that of longer range", middling, std::move(some)}}};
}

}  // namespace

std::vector<Overlay> SiegeRules::overlays(const Seen& seen) const {
  const Position at(setup_, seen.known);
  std::vector<Overlay> all{supply(at, seen.viewer), control(at), gun_range(at, seen.viewer)};
  if (at.campaign()) all.push_back(drop_zone(at));
  if (at.campaign() && seen.viewer == setup_.besieger)
    if (std::optional<Overlay> sites = flak_sites(at)) all.push_back(std::move(*sites));
  return all;
}

}  // namespace setpiece::siege
