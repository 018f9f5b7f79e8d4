#include "rules/platoon/faces.hpp"

#include <fmt/format.h>

#include "rules/platoon/fire.hpp"

namespace setpiece::platoon {
namespace {

constexpr Colour danger = rgb(0xd9482b);
constexpr Colour warning = rgb(0xe08a2c);
constexpr Colour ready = rgb(0x3f8f5a);
constexpr Colour grey = rgb(0x8a8f98);
constexpr Colour raw = rgb(0xf4f1e4);
constexpr Colour picked = rgb(0x23252b);

std::vector<Badge> badges(const Unit& unit, Kind kind) {
  std::vector<Badge> all;
  const auto add = [&all](bool applies, const char* letter, const char* meaning, Colour colour) {
    if (applies) all.push_back({letter, meaning, colour});
  };
  if (unit.shock > 0)
    all.push_back({std::to_string(unit.shock),
                   "Shock: more than its men pins it, and twice its men breaks it",
                   unit.pinned ? danger : warning});
  add(unit.broken, "B", "Broken: it routs if the turn ends first", danger);
  add(unit.pinned && !unit.broken, "P", "Pinned: no moving, and half fire", danger);
  add(unit.leader.down, "W",
      kind == Kind::Leader ? "Out of action until the turn ends" : "Its leader is out of action", danger);
  add(unit.jammed, "J", "Jammed", danger);
  add(unit.immobile, "I", "Immobilised", danger);
  add(unit.posture == Posture::Overwatch, "O", "On overwatch", ready);
  add(unit.posture == Posture::Tactical, "T", "Tactical: cover a level better", ready);
  add(unit.roof, "R", "On the roof", grey);
  add(unit.short_of_ammo, "A", "Short of ammunition: half its men fire", warning);
  add(unit.tequila, "Q", "Tequila: it ignores two shock, and fires a die fewer", grey);
  return all;
}

/// A team shows its men, and its quality unless it is regular; a leader his initiatives.
CounterFace plain_face(const UnitType& type, const Unit& unit, Kind kind, int dice) {
  CounterFace face{.look = type.look, .label = type.label};
  if (kind == Kind::Leader) {
    face.look.symbol = Symbol::Leader;
    face.look.echelon = Echelon::None;
    face.factors = fmt::format("+{}", unit.leader.initiatives);
    return face;
  }
  if (kind == Kind::Medic || kind == Kind::Motorcar) return face;
  face.bases = unit.figures();
  face.steps = std::min(unit.ranks() + (unit.leader.alive() ? 1 : 0), max_steps);
  face.full_steps = std::max(type.steps, face.steps);
  if (kind != Kind::Aircraft && unit.quality == Quality::Green)
    face.badges.push_back({"G", "Green: easier to hit and to beat", raw});
  if (kind != Kind::Aircraft && unit.quality == Quality::Elite)
    face.badges.push_back({"E", "Elite: harder to hit and to beat", picked});
  if (kind == Kind::Aircraft) face.specials.assign(at_index(unit.sticks), Symbol::Bomber);
  face.factors = kind == Kind::Aircraft
                     ? std::to_string(unit.sticks)
                     : fmt::format("{}·{}", dice, upper(quality_names[at_index(unit.quality)].substr(0, 1)));
  if (unit.leader.fit()) face.specials.push_back(Symbol::Leader);
  if (kind == Kind::Section && unit.boys + unit.sticks > 0) face.specials.push_back(Symbol::Bomber);
  if (type.look.symbol == Symbol::Cavalry && unit.present() && !unit.mounted)
    face.look.symbol = Symbol::Infantry;
  return face;
}

int full_dice(const Tables& tables, const Numbers& numbers, Weapon weapon, const Unit& unit) {
  return work_out(
             tables, numbers,
             {.weapon = weapon, .men = unit.figures() - unit.boys, .hexes = tables.profile(weapon).least})
      .dice;
}

std::string range_words(const Profile& profile) {
  std::vector<std::string> parts;
  if (profile.least > 1) parts.push_back(fmt::format("from {} hexes", profile.least));
  if (profile.close > 0 && profile.close < profile.most)
    parts.push_back(fmt::format("close to {} hexes", profile.close));
  if (profile.most < any_range) parts.push_back(fmt::format("as far as {}", profile.most));
  return parts.empty() ? "at any range" : fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace

CounterFace face_of(const Position& at, const Unit& unit) {
  CounterFace face = plain_face(at.type(unit), unit, at.kind(unit),
                                full_dice(at.setup.tables, at.numbers, at.weapon(unit), unit));
  face.label = at.label(unit);
  const std::vector<Badge> states = badges(unit, at.kind(unit));
  face.badges.insert(face.badges.begin(), states.begin(), states.end());
  return face;
}

CounterFace counter_face(const Counter& counter, int steps) {
  const Tables& tables = Tables::standard();
  static const Numbers numbers = Numbers::from({});
  UnitType type = unit_type(counter, Side::First);
  type.steps = std::max(steps, 1);
  const Unit unit = new_unit(type, numbers);
  return plain_face(type, unit, unit.ranks() == 0 ? Kind::Leader : type.kind,
                    full_dice(tables, numbers, type.weapon, unit));
}

std::string details_of(const Position& at, const Unit& unit) {
  const Kind kind = at.kind(unit);
  const Weapon weapon = at.weapon(unit);
  std::vector<std::string> lines;
  if (kind <= Kind::ArmouredCar)
    lines.push_back(fmt::format(
        "{}, {} {}{}", capitalised(std::string(quality_names[at_index(unit.quality)])), unit.figures(),
        unit.figures() == 1 ? "man" : "men", unit.shock > 0 ? fmt::format(", {} shock", unit.shock) : ""));
  if (kind == Kind::Aircraft)
    lines.push_back(
        fmt::format("Crew of {}, with {}; it flies on a 4", unit.men, counted(unit.sticks, "bomb")));
  if (kind == Kind::Medic) lines.emplace_back("He brings round a leader beside him who is out of action");
  if (kind == Kind::Motorcar)
    lines.push_back(fmt::format("It carries up to {} figures from its hex", at.numbers.car_seats));
  if (unit.leader.alive())
    lines.push_back(fmt::format("{} leader, {}",
                                capitalised(std::string(rank_names[at_index(at.type(unit).rank)])),
                                counted(unit.leader.initiatives, "initiative")));
  if (weapon != Weapon::HandWeapons)
    lines.push_back(fmt::format("{}: {}, {}", weapon_titles[at_index(weapon)],
                                counted(full_dice(at.setup.tables, at.numbers, weapon, unit), "die"),
                                range_words(at.setup.tables.profile(weapon))));
  if (unit.boys > 0) lines.push_back(counted(unit.boys, "dynamite boy"));
  if (unit.sticks > 0 && kind != Kind::Aircraft)
    lines.push_back(counted(unit.sticks, "stick") + " of dynamite");
  if (unit.horses)
    lines.emplace_back(kind == Kind::Gun ? "It has a horse team"
                       : unit.mounted    ? "Mounted"
                                         : "Horses at hand");
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace setpiece::platoon
