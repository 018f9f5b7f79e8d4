// Rule 5: the weapons and cover tables, and what a unit's fire comes to.
#include <fmt/format.h>

#include "rules/corps/tables.hpp"
#include "xml/words.hpp"

namespace setpiece::corps {
namespace {

int number_in(const std::string& cell) {
  return cell.find_first_not_of("0123456789") == std::string::npos ? std::stoi(cell) : 0;
}

}  // namespace

Tables::Tables(const Table& weapons, const Table& cover) {
  for (std::size_t weapon = 0; weapon < weapon_count; ++weapon)
    for (std::size_t band = 0; band < 3; ++band)
      weapons_[weapon][band] = {number_in(weapons.cells[weapon][2 * band]),
                                number_in(weapons.cells[weapon][2 * band + 1])};
  const auto shelter_in = [](const std::string& cell) {
    if (cell == "half") return Shelter::Half;
    return cell == "ones" ? Shelter::Ones : (cell == "light" ? Shelter::Light : Shelter::None);
  };
  for (std::size_t row = 0; row + 1 < cover_count; ++row)
    covers_[row + 1] = {number_in(cover.cells[row][0]), shelter_in(cover.cells[row][1]),
                        shelter_in(cover.cells[row][2])};
}

const Tables& Tables::standard() {
  static const Tables tables(*schema().find_table("weapons"), *schema().find_table("cover"));
  return tables;
}

std::optional<Band> Tables::band(Weapon weapon, int hexes) const {
  for (const Band each : {Band::Close, Band::Effective, Band::Long})
    if (hexes >= 1 && hexes <= weapons_[at_index(weapon)][at_index(each)].last_hex) return each;
  return std::nullopt;
}

int Tables::range(Weapon weapon) const {
  return std::ranges::max(weapons_[at_index(weapon)], {}, &BandRow::last_hex).last_hex;
}

Tables::Shelter Tables::shelter(const FireCase& fire) const {
  Shelter best = Shelter::None;
  for (const Cover cover : fire.covers) {
    const CoverRow& row = covers_[at_index(cover)];
    Shelter given = fire.firer.weapon <= Weapon::Mitrailleuse ? row.small_arms : row.artillery;
    if (given == Shelter::Light) given = fire.target.light ? Shelter::Half : Shelter::None;
    best = std::max(best, given);
  }
  return best;
}

Volley Tables::volley(const FireCase& fire, const Numbers& numbers) const {
  const Fighter& firer = fire.firer;
  const Fighter& target = fire.target;
  const std::optional<Band> reach = band(firer.weapon, fire.hexes);
  if (!reach) return {};
  Volley made{.need = firer.cv};
  const auto add = [&made](std::string_view reason, int dice) {
    made.dice += dice;
    if (dice > 0) made.working.push_back({reason, dice});
  };
  add("A unit's fire", numbers.fire_dice);
  add(std::array{"Close range", "Effective range", "Long range"}.at(at_index(*reach)),
      weapons_[at_index(firer.weapon)][at_index(*reach)].dice);
  if (target.shape == Shape::Square || fire.flank)
    add(target.shape == Shape::Square ? "At a square" : "From behind the flank", 1);

  const auto halve = [&made](bool applies, std::string_view reason) {
    if (!applies) return;
    made.need /= 2;
    made.halvings.push_back(reason);
  };
  halve(target.arm == Arm::Artillery && target.shape == Shape::Line, "deployed artillery");
  halve(target.arm == Arm::Cavalry && firer.weapon <= Weapon::SmoothboreCarbine, "smoothbores at cavalry");
  halve(reach == Band::Long, "long range");
  if (fire.firer_built_up)
    halve(!firer.light, "firing from buildings");
  else
    halve(firer.shape == Shape::Square || (firer.shape == Shape::Column && numbers.column_halves != 0),
          firer.shape == Shape::Square ? "firing from square" : "firing from column");
  const Shelter given = shelter(fire);
  halve(given == Shelter::Half, "cover");
  if (given == Shelter::Ones) made.halvings.assign(1, "only a 1 hits in that cover");
  made.need = given == Shelter::Ones ? 1 : std::clamp(made.need, 1, die_faces - 1);
  return made;
}

int fire_loss(const FireCase& fire, int hits, const Numbers& numbers) {
  return std::min((fire.hits_taken + hits) / numbers.hits_a_bp, fire.target.bp);
}

CombatSheet Tables::sheet(const FireCase& fire, const Numbers& numbers) const {
  const Volley shot = volley(fire, numbers);
  CombatSheet made{.title = "Fire",
                   .basis = capitalised(fmt::format("{} at {}", weapon_names[at_index(fire.firer.weapon)],
                                                    counted(fire.hexes, "hex"))),
                   .column = -1};
  if (shot.dice == 0) {
    made.basis += ": out of range";
    made.odds = {{"0", "No loss", 1}};
    return made;
  }
  const bool ones = shelter(fire) == Shelter::Ones;
  made.pools = {{.name = "To hit",
                 .dice = shot.dice,
                 .need = shot.need,
                 .note = fmt::format("CV {}{}{}", fire.firer.cv,
                                     shot.halvings.empty() ? "" : (ones ? ", but " : ", halved for "),
                                     fmt::join(shot.halvings, " and for ")),
                 .working = modifiers_of(shot.working, "5.3"),
                 .at_most = true}};
  std::vector<double> hits{1};
  const double chance = static_cast<double>(shot.need) / die_faces;
  for (int die = 0; die < shot.dice; ++die) {
    hits.push_back(0);
    for (std::size_t at = hits.size() - 1; at > 0; --at)
      hits[at] = hits[at] * (1 - chance) + hits[at - 1] * chance;
    hits[0] *= 1 - chance;
  }
  // Where it takes several hits to cost a BP, the hits themselves are the results.
  const bool by_hits = numbers.hits_a_bp > 1;
  for (int score = shot.dice; score >= 0; --score) {
    const int lost = fire_loss(fire, score, numbers);
    const std::string code = std::to_string(by_hits ? score : lost);
    if (made.odds.empty() || made.odds.back().code != code) {
      const std::string loss = lost == 0 ? "no BP lost" : fmt::format("{} BP lost", lost);
      const std::string hit = lost == 0
                                  ? fmt::format("{}; {} cost a BP", counted(score, "hit"), numbers.hits_a_bp)
                                  : fmt::format("{}: {}", counted(score, "hit"), loss);
      made.odds.push_back({code, capitalised(by_hits ? (score == 0 ? "no hit" : hit) : loss), 0,
                           by_hits ? 100 * score / numbers.hits_a_bp : 100 * lost});
    }
    made.odds.back().probability += hits[score];
  }
  return made;
}

std::vector<Modifier> modifiers_of(const std::vector<Reason>& reasons, const char* rule) {
  std::vector<Modifier> lines;
  lines.reserve(reasons.size());
  for (const Reason& reason : reasons) lines.push_back({std::string(reason.text), reason.amount, rule});
  return lines;
}

}  // namespace setpiece::corps
