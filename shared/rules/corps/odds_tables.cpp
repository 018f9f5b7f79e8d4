// The corps rules' tables for `setpiece-cli odds`.
#include "rules/corps/corps.hpp"
#include "rules/corps/tables.hpp"
#include "rules/keys.hpp"

namespace setpiece::corps {
namespace {

constexpr int two_dice = die_faces * die_faces;

Field rating(const char* id, const char* help) {
  return Field::number(id, 0, 0, 3, help);
}

Field bp(const char* id, const char* help) {
  return Field::number(id, 0, 0, max_steps, help);
}

CombatSheet pass_or_fail(std::string title, std::string basis, int ways, int of) {
  const double chance = static_cast<double>(ways) / of;
  return {.title = std::move(title),
          .basis = std::move(basis),
          .column = -1,
          .odds = {{"pass", "It passes", chance, 100}, {"fail", "It fails", 1 - chance}}};
}

CombatSheet fire(const Keys& keys) {
  constexpr std::array<std::pair<Arm, Shape>, 6> targets{{{Arm::Infantry, Shape::Line},
                                                          {Arm::Infantry, Shape::Square},
                                                          {Arm::Artillery, Shape::Line},
                                                          {Arm::Cavalry, Shape::Line},
                                                          {Arm::Infantry, Shape::Column},
                                                          {Arm::Artillery, Shape::Limbered}}};
  const auto [arm, shape] = targets.at(keys.number("target"));
  const int firer = keys.number("firer");
  constexpr int in_buildings = 3;
  return Tables::standard().sheet(
      {.firer = {.shape = firer < in_buildings ? static_cast<Shape>(firer) : Shape::Line,
                 .cv = keys.needed("cv"),
                 .weapon = static_cast<Weapon>(keys.number("weapon")),
                 .light = firer > in_buildings},
       .firer_built_up = firer >= in_buildings,
       .target = {.arm = arm,
                  .shape = shape,
                  .bp = keys.on("target-bp") ? keys.number("target-bp") : max_steps,
                  .light = keys.on("target-light")},
       .hexes = keys.needed("hexes"),
       .flank = keys.on("flank"),
       .covers = {static_cast<Cover>(keys.number("cover"))}},
      Numbers::from({}));
}

/// The further units are like the first, and no stronger.
MeleeSide side_of(const Keys& keys, const std::string& side, Fighter first) {
  first.bp = keys.needed(side + "-bp");
  return {std::vector<Fighter>(1 + keys.number(side + "-supports"), first), keys.on(side + "-leader")};
}

CombatSheet melee(const Keys& keys) {
  const auto foot = [](Shape shape) {
    return Fighter{.arm = Arm::Infantry, .shape = shape, .weapon = Weapon::SmoothboreMusket};
  };
  const auto horse = [](Weight weight) { return Fighter{.arm = Arm::Cavalry, .weight = weight}; };
  const std::array attackers{foot(Shape::Line), foot(Shape::Column), horse(Weight::Light),
                             horse(Weight::Medium), horse(Weight::Heavy)};
  const std::array defenders{foot(Shape::Line),
                             foot(Shape::Column),
                             foot(Shape::Square),
                             Fighter{Arm::Artillery, Shape::Line},
                             Fighter{Arm::Artillery, Shape::Limbered},
                             horse(Weight::Light),
                             horse(Weight::Medium),
                             horse(Weight::Heavy)};
  constexpr std::array arms{Weapon::SmoothboreMusket, Weapon::RifledMusket, Weapon::BlRifledMusket};
  Fighter attacker = attackers.at(keys.number("attacker"));
  Fighter defender = defenders.at(keys.number("defender"));
  attacker.weapon = arms.at(keys.number("attacker-arms"));
  defender.weapon = arms.at(keys.number("arms"));
  return melee_sheet({side_of(keys, "attacker", attacker), side_of(keys, "defender", defender),
                      keys.number("cover"), keys.on("flank")},
                     Numbers::from({}), false);
}

CombatSheet orders(const Keys& keys) {
  const Numbers numbers = Numbers::from({});
  const int need = order_need({keys.number("sender"), keys.number("receiver"), keys.number("hexes"),
                               keys.on("reserve") || keys.on("retreat")},
                              numbers);
  return pass_or_fail("Change of orders", fmt::format("Two dice need {} or more", need), ways_to_make(need),
                      two_dice);
}

CombatSheet square(const Keys& keys) {
  const int need = square_need(keys.needed("cv"), keys.needed("hexes") <= Numbers::from({}).short_charge,
                               keys.on("line"), keys.on("flank"));
  return pass_or_fail("Forming square", fmt::format("A die needs {} or less", need), need, die_faces);
}

CombatSheet morale(const Keys& keys) {
  const int need = morale_need(keys.number("losses"), Numbers::from({}));
  return pass_or_fail("Corps morale",
                      need == 0 ? "There is no test" : fmt::format("Two dice need {} or more", need),
                      ways_to_make(need), two_dice);
}

CombatSheet leader(const Keys& keys) {
  const double hit = static_cast<double>(two_dice - ways_to_make(keys.number("bp-lost") + 1)) / two_dice;
  return {.title = "Leader casualty",
          .basis = fmt::format("He is hit if two dice show {} or less", keys.number("bp-lost")),
          .column = -1,
          .odds = {{"unhurt", "He is not hit, or has a flesh wound", 1 - hit * 7 / 8},
                   {"away", "He is out for a time", hit * 3 / 8},
                   {"gone", "He is killed, or leaves the field", hit * 4 / 8}}};
}

}  // namespace

std::vector<OddsTable> odds_tables() {
  const Field cv = Field::number("cv", 0, 0, 6, "The unit's combat value");
  const Field flank = Field::toggle("flank", false, "It comes from behind the flank");
  const std::vector<std::string> arms{"smoothbore", "rifled", "breechloader"};
  std::vector<std::string> covers = schema().find_table("cover")->rows;
  covers.insert(covers.begin(), "none");
  return {
      keyed_table("fire",
                  {Field::choice("weapon", schema().find_table("weapons")->rows, "The firer's"), cv,
                   Field::choice("firer", {"line", "column", "square", "buildings", "light-in-buildings"},
                                 "How the firer stands"),
                   Field::number("hexes", 0, 0, 99, "The range"),
                   Field::choice("target", {"line", "square", "artillery", "cavalry", "column", "limbered"},
                                 "What is fired at"),
                   bp("target-bp", "The most that it can lose"),
                   Field::toggle("target-light", false, "It is light infantry"),
                   Field::choice("cover", covers, "The target's"), flank},
                  fire),
      keyed_table(
          "melee",
          {Field::choice("attacker", {"line", "column", "light-cavalry", "medium-cavalry", "heavy-cavalry"},
                         "What charges"),
           bp("attacker-bp", "Its BP"), Field::number("attacker-supports", 0, 0, 5, "Further units like it"),
           Field::toggle("attacker-leader", false, "It has a leader attached"),
           Field::choice("attacker-arms", arms, "Its small arms"),
           Field::choice("defender",
                         {"line", "column", "square", "artillery", "limbered", "light-cavalry",
                          "medium-cavalry", "heavy-cavalry"},
                         "What is charged"),
           bp("defender-bp", "Its BP"), Field::number("defender-supports", 0, 0, 5, "Further units like it"),
           Field::toggle("defender-leader", false, "It has a leader attached"),
           Field::choice("arms", arms, "Its small arms"),
           Field::number("cover", 0, 0, 4, "What its cover adds"), flank},
          melee),
      keyed_table(
          "orders",
          {rating("sender", "The sending leader's rating"), rating("receiver", "The receiving leader's"),
           Field::number("hexes", 0, 0, 999, "How far apart they are"),
           Field::toggle("reserve", false, "The corps is in reserve"),
           Field::toggle("retreat", false, "The order is to retreat")},
          orders),
      keyed_table("square",
                  {cv, Field::number("hexes", 0, 0, 99, "How far off the charge began"),
                   Field::toggle("line", false, "The unit is in line"), flank},
                  square),
      keyed_table("morale",
                  {Field::number("losses", 0, 0, 100, "The per cent of its BP that the corps has lost")},
                  morale),
      keyed_table("leader", {bp("bp-lost", "What his unit has lost in the turn")}, leader),
  };
}

}  // namespace setpiece::corps
