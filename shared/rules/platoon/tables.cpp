#include "rules/platoon/tables.hpp"

#include <fmt/format.h>

#include "xml/words.hpp"

namespace setpiece::platoon {
namespace {

/// A dash is no limit.
std::vector<std::vector<int>> cells_of(const Scenario& scenario, std::string_view id) {
  const Field number = Field::number("", 0, 0, any_range, "");
  std::vector<std::vector<int>> rows;
  for (const std::vector<std::string>& row : scenario.overridden(*schema().find_table(id)).cells) {
    std::vector<int>& values = rows.emplace_back();
    values.reserve(row.size());
    for (const std::string& cell : row) values.push_back(number.parse(cell).value_or(any_range));
  }
  return rows;
}

/// A number, and the steps by which it came about.
class Count {
 public:
  explicit Count(std::vector<Modifier>* working) : working_(working) {}

  void add(int amount, std::string_view reason, const char* rule) {
    value_ += amount;
    if (amount != 0 && working_ != nullptr) working_->push_back({std::string(reason), amount, rule});
  }
  /// Rounding up, as the lists do.
  void halve(bool applies, std::string_view reason, const char* rule) {
    if (applies && value_ > 0) add(-(value_ / 2), reason, rule);
  }
  [[nodiscard]] int value() const { return value_; }

 private:
  int value_ = 0;
  std::vector<Modifier>* working_;
};

int fire_dice(const Profile& profile, const Numbers& numbers, const Firing& firing,
              std::vector<Modifier>* working) {
  Count dice(working);
  const std::string_view title = weapon_titles[at_index(firing.weapon)];
  const auto of_men = [&](int men) {
    return profile.firepower * (firing.weapon == Weapon::Mixed ? (men + 1) / 2 : men);
  };
  if (is_small_arm(firing.weapon)) {
    dice.add(of_men(firing.men), title, "7.2");
    if (firing.short_of_ammo)
      dice.add(of_men((firing.men + 1) / 2) - dice.value(), "Short of ammunition", "11.3");
  } else {
    dice.add(firing.armoured ? profile.armour : profile.firepower, title, "7.2");
    if (firing.men == 1) dice.add(-profile.alone, "One man left", "12.1");
    if (firing.weapon == Weapon::Dynamite && firing.enclosed) dice.add(1, "Inside a building", "12.3");
  }
  dice.add(-firing.shock / numbers.shock_a_die, "Shock", "7.2");
  if (firing.tequila) dice.add(-1, "Tequila", "11.3");
  dice.halve(firing.pinned, "Pinned: half", "8.2");
  dice.halve(firing.moving, "Moved or turned: half", "7.2");
  dice.halve(firing.mounted, "Mounted: half", "13.1");
  return std::max(dice.value(), 0);
}

Cover cover_against(const Firing& firing, std::vector<Modifier>* working) {
  if (firing.airborne || firing.weapon == Weapon::Dynamite) return Cover::Open;
  Count level(working);
  level.add(static_cast<int>(firing.cover), "Cover of the ground", "7.4");
  if (firing.tactical) level.add(1, "Tactical stance", "6.2");
  if (firing.target_pinned) level.add(1, "Pinned, and hugging the ground", "8.2");
  if (firing.target_mounted) level.add(-1, "Mounted", "13.1");
  if (is_cannon(firing.weapon) || firing.weapon == Weapon::TripodMg || firing.weapon == Weapon::Bomb)
    level.add(-1, weapon_titles[at_index(firing.weapon)], "7.4");
  return static_cast<Cover>(std::clamp(level.value(), 0, static_cast<int>(Cover::Hard)));
}

}  // namespace

Tables::Tables(const Scenario& scenario)
    : to_hit_(cells_of(scenario, "to-hit")),
      effect_(cells_of(scenario, "effect")),
      morale_(cells_of(scenario, "starting-morale")),
      setbacks_(cells_of(scenario, "setbacks")),
      defeats_(cells_of(scenario, "defeat")) {
  for (const std::vector<int>& row : cells_of(scenario, "weapons"))
    weapons_.push_back({row[0], row[1], row[2], row[3], row[4], row[5]});
}

const Tables& Tables::standard() {
  static const Tables tables(Scenario{.board = Board()});
  return tables;
}

int Tables::starting_morale(int score) const {
  return morale_[0][std::clamp(score, 1, die_faces) - 1];
}

Defeat Tables::defeat(int margin) const {
  const std::vector<int>& row = defeats_[std::clamp(margin, 1, count(defeats_)) - 1];
  return {row[0], row[1], margin >= count(defeats_)};
}

bool in_range(const Tables& tables, const Firing& firing) {
  const Profile& profile = tables.profile(firing.weapon);
  if (is_blast(firing.weapon)) return true;
  if (firing.toothless && firing.hexes > toothless_range) return false;
  // An aircraft is always at effective range, which pistols and cannon do not have.
  if (firing.airborne)
    return profile.close < profile.most && firing.weapon != Weapon::DynamiteGun &&
           firing.hexes <= profile.most;
  return firing.hexes >= profile.least && firing.hexes <= profile.most;
}

Shot work_out(const Tables& tables, const Numbers& numbers, const Firing& firing, Workings* workings) {
  const Profile& profile = tables.profile(firing.weapon);
  const bool close = is_blast(firing.weapon) || (!firing.airborne && firing.hexes <= profile.close);
  Shot shot{.weapon = firing.weapon,
            .need = (firing.armoured ? armour_need : tables.to_hit(firing.quality, close)) +
                    (firing.suppressed ? 1 : 0),
            .cover = cover_against(firing, workings != nullptr ? &workings->cover : nullptr),
            .armoured = firing.armoured};
  if (in_range(tables, firing) && shot.need <= die_faces && (!firing.armoured || profile.armour > 0))
    shot.dice = fire_dice(profile, numbers, firing, workings != nullptr ? &workings->dice : nullptr);
  if (workings != nullptr)
    workings->range = fmt::format(
        "{} at {} range{}",
        firing.armoured ? "Armour"
                        : capitalised(std::string(quality_names[at_index(firing.quality)])) + " troops",
        close ? "close" : "effective", firing.suppressed ? ", one harder under covering fire" : "");
  return shot;
}

int melee_dice(const Numbers& numbers, const Fighters& fighters, std::vector<Modifier>* working) {
  Count dice(working);
  dice.add(fighters.men, "Men", "9.2");
  dice.add(fighters.initiatives, "Leaders' initiatives", "9.2");
  dice.add(std::max(fighters.better, 0) * numbers.quality_dice, "Better troops", "9.2");
  dice.add(fighters.riders / 2, "Riders charging in the open", "13.1");
  dice.add(-fighters.shock / numbers.shock_a_die, "Shock", "9.2");
  dice.add(fighters.movement_dice, "The attacker's movement dice", "9.2");
  if (fighters.facing_gun)
    dice.add(fighters.facing_gun == Weapon::LightMg ? numbers.light_mg_dice : numbers.mg_dice,
             "A machine gun faces the attack", "9.2");
  if (fighters.cover == Cover::Light && dice.value() > 0)
    dice.add(dice.value() / 3, "Light cover: a third more", "9.2");
  if (fighters.cover == Cover::Hard && dice.value() > 0)
    dice.add(dice.value() / 2, "Hard cover: half more", "9.2");
  dice.halve(fighters.pinned || fighters.rear, fighters.pinned ? "Pinned: half" : "Taken in the rear: half",
             "9.2");
  if (dice.value() < 1) dice.add(1 - dice.value(), "Never fewer than one", "9.2");
  return dice.value();
}

}  // namespace setpiece::platoon
