// Rules 3.3, 6, 8.3 and 9.1: what a melee, a square, a change of orders and a morale test come to.
#include <fmt/format.h>

#include <numeric>

#include "rules/corps/tables.hpp"
#include "xml/words.hpp"

namespace setpiece::corps {
namespace {

constexpr int most_supports = 2;
constexpr int two_dice = die_faces * die_faces;

/// Against line; against a column it is half as much.
int charge_bonus(Weapon weapon) {
  if (weapon >= Weapon::BlRifledMusket && weapon <= Weapon::Chassepot) return 0;
  return weapon == Weapon::RifledMusket || weapon == Weapon::RifledCarbine ? 2 : 4;
}

void add_match(Score& score, const Fighter& own, const Fighter& other) {
  const bool square = other.shape == Shape::Square;
  if (own.shape == Shape::Square && other.arm == Arm::Cavalry) score.add("Square against cavalry", 6);
  if (own.arm == Arm::Infantry && square) score.add("Infantry against a square", 2);
  if (own.arm != Arm::Artillery && other.arm == Arm::Artillery) score.add("Against artillery", 2);
  if (own.arm != Arm::Cavalry || square) return;
  score.add(own.weight == Weight::Heavy ? "Heavy cavalry" : "Medium cavalry", static_cast<int>(own.weight));
  if (other.arm != Arm::Infantry) return;
  if (other.shape == Shape::Line)
    score.add("Cavalry against a line", charge_bonus(other.weapon));
  else
    score.add("Cavalry against a column", charge_bonus(other.weapon) / 2);
}

Score common_score(const MeleeSide& own, const MeleeSide& other) {
  const Fighter& against = other.units.front();
  Score score;
  score.add("Highest BP", std::ranges::max(own.units, {}, &Fighter::bp).bp);
  const auto supports = std::count_if(own.units.begin() + 1, own.units.end(), [&](const Fighter& unit) {
    return unit.arm != Arm::Cavalry || against.shape != Shape::Square;
  });
  score.add("Further units", 2 * std::min(static_cast<int>(supports), most_supports));
  if (own.leader) score.add("Attached leader", 1);
  add_match(score, own.units.front(), against);
  return score;
}

int total_bp(const MeleeSide& side) {
  return std::accumulate(side.units.begin(), side.units.end(), 0,
                         [](int sum, const Fighter& unit) { return sum + unit.bp; });
}

std::string meaning_of(int loss, std::optional<bool> won) {
  if (loss > 0) return fmt::format("The defender loses {} BP, and falls back", loss);
  if (loss < 0) return fmt::format("The attacker loses {} BP, and falls back", -loss);
  if (!won) return "No loss, but one side falls back";
  return *won ? "The defender falls back" : "The attacker falls back";
}

std::string code_of(int loss, std::optional<bool> won) {
  return loss == 0 && won ? (*won ? "+0" : "-0") : std::to_string(loss);
}

}  // namespace

void Score::add(std::string_view reason, int amount) {
  total += amount;
  if (amount != 0) working.push_back({reason, amount});
}

Score attacker_score(const MeleeCase& melee) {
  Score score = common_score(melee.attacker, melee.defender);
  const Fighter& target = melee.defender.units.front();
  if (target.arm == Arm::Artillery && target.shape != Shape::Line)
    score.add("Against limbered artillery", 2);
  else if (melee.flank && target.shape != Shape::Square)
    score.add("From behind the flank", 2);
  return score;
}

Score defender_score(const MeleeCase& melee) {
  Score score = common_score(melee.defender, melee.attacker);
  if (melee.defender.units.front().arm != Arm::Cavalry) score.add("Defending cover", melee.cover);
  return score;
}

int melee_loss(const MeleeCase& melee, int lead, const Numbers& numbers) {
  const MeleeSide& winner = lead > 0 ? melee.attacker : melee.defender;
  const MeleeSide& loser = lead > 0 ? melee.defender : melee.attacker;
  const bool ridden_down =
      winner.units.front().arm == Arm::Cavalry && loser.units.front().arm != Arm::Cavalry;
  const int loss = std::min(std::abs(lead) / numbers.points_a_bp * (ridden_down ? 2 : 1), total_bp(loser));
  return lead > 0 ? loss : -loss;
}

CombatSheet melee_sheet(const MeleeCase& melee, const Numbers& numbers, bool by_winner) {
  const Score attacker = attacker_score(melee);
  const Score defender = defender_score(melee);
  CombatSheet sheet{.title = "Melee",
                    .basis = fmt::format("A die + {} against a die + {}", attacker.total, defender.total),
                    .column = -1,
                    .pools = {{"Attacker", Side::First, 1, 0, fmt::format("Add {}", attacker.total),
                               modifiers_of(attacker.working, "6.2")},
                              {"Defender", Side::Second, 1, 0, fmt::format("Add {}", defender.total),
                               modifiers_of(defender.working, "6.2")}}};
  constexpr int ground = 30;
  for (int apart = die_faces - 1; apart > -die_faces; --apart) {
    const int lead = attacker.total - defender.total + apart;
    const int loss = melee_loss(melee, lead, numbers);
    const std::optional<bool> won = by_winner ? std::optional(lead > 0) : std::nullopt;
    if (sheet.odds.empty() || sheet.odds.back().code != code_of(loss, won))
      sheet.odds.push_back(
          {code_of(loss, won), meaning_of(loss, won), 0, 100 * loss + (won ? (*won ? ground : -ground) : 0)});
    sheet.odds.back().probability += static_cast<double>(die_faces - std::abs(apart)) / two_dice;
  }
  return sheet;
}

int melee_result(const CombatSheet& sheet, int loss, bool won) {
  return static_cast<int>(std::ranges::find(sheet.odds, code_of(loss, won), &ResultOdds::code) -
                          sheet.odds.begin());
}

int square_need(int cv, bool short_charge, bool in_line, bool flank) {
  for (const bool halves : {short_charge, in_line, flank})
    if (halves) cv /= 2;
  return std::clamp(cv, 1, die_faces - 1);
}

Score order_score(const OrderCase& order, const Numbers& numbers) {
  Score score;
  score.add("The sender's rating", order.sender);
  score.add("The receiver's rating", order.receiver);
  if (order.hexes == 0) score.add("The leaders are together", 2);
  if (order.hexes)
    score.add("Distance", -(*order.hexes + numbers.order_distance - 1) / numbers.order_distance);
  return score;
}

int order_need(const OrderCase& order, const Numbers& numbers) {
  // A 2 always fails, and a 12 always passes.
  return order.easy ? 3
                    : std::clamp(numbers.order_pass - order_score(order, numbers).total, 3, 2 * die_faces);
}

int morale_need(int losses, const Numbers& numbers) {
  if (losses >= numbers.wrecked_share) return numbers.wrecked_pass;
  return losses >= numbers.shaken_share ? numbers.shaken_pass : 0;
}

int ways_to_make(int need) {
  int ways = 0;
  for (int total = std::max(need, 2); total <= 2 * die_faces; ++total)
    ways += die_faces - std::abs(total - die_faces - 1);
  return ways;
}

}  // namespace setpiece::corps
