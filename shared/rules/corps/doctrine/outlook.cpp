#include "rules/corps/doctrine/outlook.hpp"

#include "board/sight.hpp"
#include "rules/corps/doctrine/odds.hpp"

namespace setpiece::corps {
namespace {

// Values, in hundredths of a BP.
constexpr int urge = 16;             // A hex nearer to what it attacks.
constexpr int recall = 10;           // A hex nearer to what it holds.
constexpr int neighbour = 22;        // A friend on a flank.
constexpr int dressed = 3;           // He faces the same way.
constexpr int fronting = 6;          // Each corner nearer to facing the threat.
constexpr int masking = 12;          // Standing before our own guns.
constexpr int shelter = 6;           // Each +1 of cover, with the enemy about.
constexpr int unready = 70;          // Being on the march when it should have deployed.
constexpr int trouble = 4;           // Moving or reforming at all.
constexpr int hope = 35;             // The per cent of a charge's gain that it has a turn ahead.
constexpr int alone = 55;            // Being near the enemy with no friend at hand.
constexpr int unlimbering = 20;      // Guns leaving their place.
constexpr int attack_caution = 110;  // The per cent of its likely losses that attacking foot heed.
constexpr int hold_caution = 140;    // The same, for those who hold.
constexpr int horse_caution = 200;
constexpr int gun_caution = 220;
constexpr int gang = 2;           // What a second charger adds to the lead.
constexpr int about = 9;          // Hexes within which the enemy is about.
constexpr int deploy_at = 7;      // Hexes from him at which the march ends.
constexpr int safe_distance = 6;  // For a spent unit.
constexpr int all_facings = 0b111111;

constexpr int bit(Corner corner) {
  return 1 << static_cast<int>(corner);
}

Pace pace_of(const Staff& staff, UnitId id) {
  return staff.unit(id).shape == Shape::March ? Pace::March : Pace::Tactical;
}

int caution_of(const Staff& staff, UnitId id, Stance stance) {
  if (staff.spent(id)) return 2 * hold_caution;
  if (staff.arm(id) != Arm::Infantry) return staff.arm(id) == Arm::Cavalry ? horse_caution : gun_caution;
  const bool near_breaking = staff.losses(*staff.type(id).corps) + 10 >= staff.numbers.shaken_share;
  return (stance == Stance::Attack ? attack_caution : hold_caution) + (near_breaking ? 40 : 0);
}

}  // namespace

Outlook::Outlook(const Staff& staff, UnitId id)
    : staff_(staff),
      id_(id),
      arm_(staff.arm(id)),
      mission_(staff.mission(id)),
      approach_(staff.atlas.approach(staff, id, pace_of(staff, id), mission_.goal)),
      spent_(staff.spent(id)),
      range_(staff.setup.tables.range(staff.type(id).weapon)),
      reach_(arm_ == Arm::Artillery || spent_ ? 0 : allowance(staff, id, Pace::Tactical)),
      caution_(caution_of(staff, id, mission_.stance)),
      friends_(staff.troops(staff.us)),
      troops_(staff.state.units.size()) {
  for (int hexes = 1; hexes <= range_; ++hexes)
    if (staff.setup.tables.band(staff.type(id).weapon, hexes) != Band::Long) best_range_ = hexes;
  std::erase(friends_, id);
  for (const UnitId each : friends_) troops_[staff.hex(each)] = true;
  for (const UnitId each : staff.troops(staff.them)) {
    troops_[staff.hex(each)] = true;
    Foe foe{staff.posture(each), staff.setup.tables.range(staff.type(each).weapon)};
    if (staff.arm(each) != Arm::Artillery && !staff.retreating(each) && foe.posture.shape <= Shape::Column)
      foe.reach = allowance(staff, each, Pace::Tactical);
    const auto others = std::ranges::count_if(friends_, [&](UnitId other) {
      return staff.distance(staff.hex(other), foe.posture.hex) <= foe.range;
    });
    foe.share = 200 / (2 + std::min(static_cast<int>(others), 4));
    foes_.push_back(foe);
  }
  const int far = 2 * allowance(staff, id, pace_of(staff, id));
  std::erase_if(friends_, [&](UnitId each) { return staff.distance(staff.hex(each), staff.hex(id)) > far; });
}

bool Outlook::should_march() const {
  const Hex here = staff_.hex(id_);
  const int worth_it = 2 * allowance(staff_, id_, Pace::Tactical);
  return staff_.distance(here, mission_.goal) >= staff_.numbers.arrived + worth_it &&
         staff_.nearest(staff_.them, here) >=
             std::max(deploy_at, staff_.numbers.march_distance) + worth_it - 2;
}

bool Outlook::clear(Hex from, Hex to) const {
  return staff_.atlas.in_sight(staff_.setup, from, to) &&
         in_sight(staff_.setup.board(), from, to,
                  [this](Hex hex) { return troops_.find(hex) != nullptr ? 1 : 0; });
}

void Outlook::survey(Hex hex) {
  const Setup& setup = staff_.setup;
  contacts_.clear();
  chargers_ = {};
  nearest_ = unlimited;
  threat_ = mission_.goal;
  for (Foe& foe : foes_) {
    const Hex there = foe.posture.hex;
    const int hexes = staff_.distance(hex, there);
    if (hexes < nearest_) threat_ = there;
    nearest_ = std::min(nearest_, hexes);
    if (hexes > std::max({range_, reach_, foe.range, foe.reach}) || (hexes > 1 && !clear(hex, there)))
      continue;
    Contact contact{
        &foe, hexes, 0, 0, staff_.faces(foe.posture.id, hex), staff_.flanked_from(foe.posture.id, hex)};
    for (const Corner corner : corners) {
      if (setup.behind_flank(hex, corner, there))
        contact.behind |= bit(corner);
      else if (setup.in_arc(hex, corner, there))
        contact.ahead |= bit(corner);
    }
    contacts_.push_back(contact);
    if (hexes <= foe.reach) ++chargers_.at(at_index(staff_.arm(foe.posture.id)));
  }
  if (nearest_ > 2 * about && staff_.distance(hex, mission_.goal) > staff_.numbers.arrived)
    threat_ = mission_.goal;
}

int Outlook::progress(Hex hex) const {
  const int way = approach_.from(hex);
  const auto beyond = [&](int hexes) { return std::max(way - hexes * Approach::a_hex, 0); };
  if (spent_) return -2 * recall * std::max(safe_distance - nearest_, 0) - beyond(safe_distance) / 4;
  const bool attacks = mission_.stance == Stance::Attack;
  // Guns come up to their best range, and horsemen wait a charge away.
  int slack = attacks ? 0 : 3;
  if (arm_ == Arm::Artillery) slack = attacks ? best_range_ : 3;
  if (arm_ == Arm::Cavalry) slack = 4;
  const int haste = attacks && staff_.turns_left() <= way / Approach::a_hex / 2 + 4 ? 2 : 1;
  const int pull = attacks || arm_ == Arm::Artillery ? urge * haste : recall;
  return -(pull * beyond(slack) + (arm_ == Arm::Cavalry ? 1 : 3) * way) / Approach::a_hex;
}

int Outlook::ground_value(const Posture& posture) const {
  int value = progress(posture.hex);
  if (const std::optional<std::size_t> objective = staff_.objective_at(posture.hex)) {
    if (staff_.state.ledger.holders[*objective] != staff_.us)
      value += staff_.prize(posture.hex);
    else if (arm_ != Arm::Artillery && (nearest_ <= about || posture.hex == mission_.goal))
      value += staff_.prize(posture.hex) / (arm_ == Arm::Infantry && !spent_ ? 1 : 4);
  }
  const bool supported = std::ranges::any_of(friends_, [&](UnitId other) {
    return staff_.arm(other) != Arm::Artillery && staff_.distance(staff_.hex(other), posture.hex) <= 2;
  });
  if (!supported && !spent_) value -= alone * std::clamp(deploy_at - nearest_, 0, 3) / 3;
  if (arm_ == Arm::Artillery) {
    value += 2 * staff_.setup.board().height(posture.hex);
    if (staff_.unit(id_).shape == Shape::Line && posture.hex != staff_.hex(id_)) value -= unlimbering;
  }
  if (arm_ != Arm::Cavalry && mission_.stance != Stance::Attack && nearest_ <= 2 * about)
    value += shelter *
             staff_.setup.tables.melee_cover(posture.ground.redoubt ? Cover::Redoubt : posture.ground.cover);
  return value;
}

int Outlook::shape_value(const Posture& posture) const {
  const bool there = staff_.distance(posture.hex, mission_.goal) <= staff_.numbers.arrived;
  switch (posture.shape) {
    case Shape::March:
      return there || nearest_ <= std::max(deploy_at, staff_.numbers.march_distance + 2) ? -unready
                                                                                         : 2 * trouble;
    case Shape::Square: return -5 * trouble;
    case Shape::Line:
      if (arm_ == Arm::Artillery) return there && mission_.stance != Stance::Attack ? 3 * trouble : -trouble;
      return arm_ == Arm::Infantry ? 3 * trouble : trouble;
    default: return 0;
  }
}

// Foot keep a line, guns a battery, and horse keep together.
Outlook::ByFacing Outlook::dressing(Hex hex) const {
  ByFacing values{};
  const Setup& setup = staff_.setup;
  const int front = static_cast<int>(setup.towards(hex, threat_));
  for (const Corner corner : corners) {
    const int apart = std::abs(static_cast<int>(corner) - front);
    values[at_index(corner)] = threat_ == hex ? 0 : -fronting * std::min(apart, 6 - apart);
  }
  if (nearest_ > 2 * about) return values;
  for (const UnitId other : friends_) {
    const Unit& unit = staff_.unit(other);
    const int hexes = staff_.distance(hex, unit.hex);
    if (hexes > 2 || hexes == 0 || unit.shape == Shape::March) continue;
    if (staff_.arm(other) == Arm::Artillery && unit.shape == Shape::Line &&
        setup.in_arc(unit.hex, unit.facing, hex))
      for (int& value : values) value -= masking / hexes;
    if (hexes > 1 || staff_.arm(other) != arm_) continue;
    // The two hexes that are square to a facing are its flanks.
    const auto side = static_cast<Corner>(*setup.grid().direction(hex, unit.hex));
    for (const Corner corner : {turned(side, -1), turned(side, 2)})
      values[at_index(corner)] += neighbour + (corner == unit.facing ? dressed : 0);
  }
  return values;
}

int Outlook::his_lead(Foe& foe, Shape shape) const {
  std::optional<int>& lead = foe.his_leads[at_index(shape)];
  if (!lead) {
    Fighter own = staff_.fighter(id_);
    own.shape = shape;
    lead = melee_lead({{{staff_.fighter(foe.posture.id)}}, {{own}}});
  }
  return *lead;
}

int Outlook::charge_risk(const Contact& contact, const Posture& posture, bool flank) const {
  Foe& foe = *contact.foe;
  const Fighter his = staff_.fighter(foe.posture.id);
  const bool indoors = built_up(posture.ground.cover);
  if (his.arm == Arm::Cavalry && (indoors || !posture.ground.cavalry)) return 0;
  const int cover =
      arm_ == Arm::Cavalry
          ? 0
          : staff_.setup.tables.melee_cover(posture.ground.redoubt ? Cover::Redoubt : posture.ground.cover);
  // Guns are as safe as the foot who stand with them.
  const bool escorted = arm_ == Arm::Artillery && troops_.find(posture.hex) != nullptr;
  const int helpers = chargers_.at(at_index(his.arm)) > 1 ? gang : 0;
  const auto gain = [&](Shape shape, int more) {
    return melee_gain(his_lead(foe, shape) - cover + more + helpers - (escorted ? 6 : 0), his,
                      staff_.fighter(id_), 0, staff_.numbers);
  };
  int risk = gain(posture.shape, flank ? 2 : 0);
  if (arm_ == Arm::Infantry && his.arm == Arm::Cavalry && posture.shape != Shape::Square) {
    const int need = square_need(staff_.type(id_).cv, contact.hexes <= staff_.numbers.short_charge,
                                 posture.shape == Shape::Line, flank);
    risk = (risk * (die_faces - need) + gain(Shape::Square, 0) * need) / die_faces;
  }
  // One who has moved already cannot turn before he charges.
  if (!contact.faces_us) risk = staff_.state.first == staff_.us ? risk / 2 : 0;
  return std::max(risk, 0) * (contact.hexes < foe.reach ? 2 : 1) / 3;
}

int Outlook::charge_hope(const Contact& contact) const {
  Foe& foe = *contact.foe;
  if (arm_ == Arm::Cavalry && built_up(foe.posture.ground.cover)) return 0;
  const Fighter own = staff_.fighter(id_);
  const Fighter his = staff_.fighter(foe.posture.id);
  if (!foe.our_lead) {
    MeleeCase melee{{{own}}, {}, staff_.setup.tables.melee_cover(foe.posture.ground.cover)};
    for (const UnitId each : staff_.troops_in(foe.posture.hex))
      melee.defender.units.push_back(staff_.fighter(each));
    // Foot may get into square.
    foe.our_lead = melee_lead(melee) - (arm_ == Arm::Cavalry && his.arm == Arm::Infantry ? 2 : 0);
  }
  const int gain = melee_gain(*foe.our_lead + (contact.flanked ? 2 : 0), own, his, 0, staff_.numbers);
  return std::max(gain, 0) * hope / (contact.hexes < reach_ ? 100 : 200);
}

Outlook::ByFacing Outlook::offence(const Posture& posture) const {
  ByFacing fire{};
  ByFacing charge{};
  const bool all_round = posture.shape == Shape::Square || built_up(posture.ground.cover);
  const bool guns = arm_ == Arm::Artillery;
  Posture firing = posture;
  // A battery's place is judged by the hits of some turns, less those that it loses in getting ready.
  int worth = 100 / staff_.numbers.hits_a_bp;
  if (guns) {
    firing.shape = Shape::Line;
    const bool moves = posture.hex != staff_.hex(id_) || staff_.unit(id_).turn.moved;
    worth = posture.shape != Shape::Line ? 130 : (moves ? 220 : 300);
  }
  // No shot is worth keeping a spent unit in the fight.
  if (spent_ && !guns) worth /= 4;
  for (const Contact& contact : contacts_) {
    const int shot = contact.hexes > range_ ? 0
                                            : staff_.atlas.hits(staff_, firing, contact.foe->posture,
                                                                contact.hexes, contact.flanked) *
                                                  worth / 100;
    const int blow = contact.hexes <= reach_ && posture.shape <= Shape::Column ? charge_hope(contact) : 0;
    for (const Corner corner : corners) {
      if (!all_round && (contact.ahead & bit(corner)) == 0) continue;
      fire[at_index(corner)] = std::max(fire[at_index(corner)], shot);
      charge[at_index(corner)] = std::max(charge[at_index(corner)], blow);
    }
  }
  for (const Corner corner : corners) fire[at_index(corner)] += charge[at_index(corner)];
  return fire;
}

Outlook::ByFacing Outlook::danger(const Posture& posture) const {
  ByFacing fire{};
  ByFacing worst{};
  const bool all_round = posture.shape == Shape::Square || built_up(posture.ground.cover);
  for (const Contact& contact : contacts_) {
    const Foe& foe = *contact.foe;
    std::array<int, 2> shot{};
    std::array<int, 2> blow{};
    for (const bool flank : {false, true}) {
      if (flank && all_round) break;
      if (contact.hexes <= foe.range && (contact.faces_us || staff_.state.first == staff_.us))
        shot.at(at_index(flank)) = staff_.atlas.hits(staff_, foe.posture, posture, contact.hexes, flank) *
                                   foe.share / (100 * staff_.numbers.hits_a_bp);
      if (contact.hexes <= foe.reach) blow.at(at_index(flank)) = charge_risk(contact, posture, flank);
    }
    for (const Corner corner : corners) {
      const std::size_t flank = at_index(!all_round && (contact.behind & bit(corner)) != 0);
      fire[at_index(corner)] += shot.at(flank) + blow.at(flank) / 4;
      worst[at_index(corner)] = std::max(worst[at_index(corner)], blow.at(flank));
    }
  }
  for (const Corner corner : corners) fire[at_index(corner)] += worst[at_index(corner)] * 3 / 4;
  return fire;
}

Stand Outlook::best(const Footing& footing) {
  survey(footing.hex);
  Posture posture{id_, footing.hex, footing.shape, staff_.setup.ground(footing.hex)};
  const int base = ground_value(posture) - (footing.hex == staff_.hex(id_) ? 0 : trouble);
  const ByFacing line = dressing(footing.hex);
  const bool horse_near = chargers_.back() > 0;
  Stand stand;
  for (const Shape shape : {Shape::Line, Shape::Column, Shape::Square, Shape::March, Shape::Limbered}) {
    const bool against_horse = arm_ == Arm::Infantry && horse_near && !built_up(posture.ground.cover);
    const bool useful =
        shape == Shape::Line ||
        (shape == Shape::Limbered ? arm_ == Arm::Artillery : shape != Shape::March && against_horse);
    if (shape != footing.shape && !(footing.reforms && useful)) continue;
    posture.shape = shape;
    const ByFacing gains = offence(posture);
    const ByFacing losses = danger(posture);
    const int value = base + shape_value(posture);
    const int free = shape == footing.shape ? footing.facings : 0;
    for (const Corner corner : corners) {
      if (((footing.reforms ? all_facings : free) & bit(corner)) == 0) continue;
      const std::size_t at = at_index(corner);
      const bool as_it_is = footing.hex == staff_.hex(id_) && corner == staff_.unit(id_).facing;
      const int total = value + line[at] + gains[at] - losses[at] * caution_ / 100 -
                        ((free & bit(corner)) == 0 ? trouble : 0) + (as_it_is ? 1 : 0);
      if (total > stand.value) stand = {footing.hex, shape, corner, total};
    }
  }
  return stand;
}

}  // namespace setpiece::corps
