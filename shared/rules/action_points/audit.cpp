#include "rules/action_points/audit.hpp"

#include <fmt/format.h>

#include "rules/action_points/attacks.hpp"

namespace setpiece::action_points {
namespace {

/// Empty if there is nothing wrong.
using Cause = std::string_view;

template <class... Kinds>
bool is_any(const Frame& frame) {
  return (std::holds_alternative<Kinds>(frame) || ...);
}

Cause flaw_of(const Position& at, BaseId id) {
  const Base& base = at.base(id);
  const Kind raised = at.recruit(id).kind;
  if (base.kind != raised && (raised != Kind::Mounted || base.kind != Kind::Foot))
    return "the scenario has another kind of base here";
  if (base.present() == (base.hex == nowhere)) return "a base has a hex if it is present, and only then";
  if (base.present() && at.holder(base.hex) != at.side(id)) return "the base shares its hex with the enemy";
  if ((base.leads && arm_of(base.kind) != Arm::Troops) || (base.aboard && !on_foot(base.kind)) ||
      (base.pinned() && !at.can_be_pinned(id)) ||
      (base.status == Status::Aloft && base.kind != Kind::Helicopter))
    return "a base of this kind cannot be so";
  if (base.progress != Progress::Acting) return base.chosen ? "only a base that is acting can be chosen" : "";
  if (!base.present() || at.state.acting != at.unit_of(id) || at.side(id) != at.state.active ||
      base.kind == Kind::General || std::ranges::none_of(at.state.frames, is_any<Activation>))
    return "the base is acting, but its unit has not been activated";
  const Bases party = at.party();
  if (base.chosen && base.hex != at.base(party.front()).hex) return "the chosen bases are not in one hex";
  return base.aboard != at.base(at.acting().front()).aboard ? "passengers act apart from bases on foot" : "";
}

/// Checks one frame against the position, and against the frame above it.
class Inspector {
 public:
  Inspector(const Position& at, const Frame* above) : at_(at), above_(above) {}

  Cause operator()(const Throw& frame) const {
    if (frame.stage == Throw::Stage::Choose && frame.chooser == Chooser::Nobody)
      return "nobody may re-roll these dice";
    if (frame.score > frame.dice * (frame.need == 0 ? die_faces : 1) || (frame.need == 0 && frame.dice > 2))
      return "no such dice are thrown";
    return under<>();
  }

  Cause operator()(const Activation& frame) const {
    if (frame.stage == Activation::Stage::Rolled) return one_die();
    return frame.stage == Activation::Stage::Act ? under<>() : "";
  }

  Cause operator()(const Aim& frame) const {
    if (frame.hex == nowhere || frame.attack >= count(attacks_on(at_, at_.party(), frame.hex)))
      return "the party has no such attack";
    return under<>();
  }

  Cause operator()(const March& frame) const {
    const Bases bases = at_.living(frame.bases);
    if (bases.empty()) return "";
    Hex hex = at_.base(bases.front()).hex;
    if (!stand(bases, hex, at_.state.active)) return "those who march are not together";
    for (const Hex next : frame.path)
      if (at_.distance(std::exchange(hex, next), next) != 1 || at_.holder(next) == enemy(at_.state.active))
        return "the path is broken or barred";
    return under<Throw, Provoked, Shooting>();
  }

  Cause operator()(const Attempt& frame) const {
    return std::ranges::all_of(frame.bases, [&](BaseId id) { return arm_of(at_.kind(id)) == Arm::Troops; })
               ? under<Throw>()
               : "only troops can try that";
  }

  Cause operator()(const Shooting& frame) const {
    const Shot& shot = frame.shot;
    const Side side = shot.fire == Fire::Paid ? at_.state.active : enemy(at_.state.active);
    if (!stand(shot.shooters, shot.from, side) || !stand(shot.targets, shot.to, enemy(side)))
      return "the shooters or targets are not in their hexes";
    return under<Throw, Hits>();
  }

  Cause operator()(const Provoked& frame) const {
    return frame.side == at_.state.active || frame.fire == Fire::Paid
               ? "only the waiting side's fire is provoked"
               : "";
  }

  Cause operator()(const Hits& frame) const {
    Bases marked;
    for (const Hits::Mark& mark : frame.marks) add_once(marked, mark.base);
    if (marked.size() != frame.marks.size() || at_.living(marked) != marked)
      return "the hits are not on bases on the table, each once";
    if (frame.spare > 0 && frame.spare >= count(marked)) return "there are more spare hits than bases";
    for (const BaseId id : frame.saving)
      if (!has(marked, id) || std::ranges::find(frame.marks, id, &Hits::Mark::base)->hits == 0)
        return "a base saves that was not hit";
    return under<Throw>();
  }

  Cause operator()(const Assault& frame) const {
    using enum Assault::Stage;
    const Melee& melee = frame.melee;
    if (melee.from == nowhere || melee.to == nowhere || at_.distance(melee.from, melee.to) != 1)
      return "the two hexes do not touch";
    const Side side = at_.state.active;
    const Bases assaulters = at_.living(melee.assaulters);
    const bool fighting = frame.stage < FallBack;
    const bool may_have_fallen = !fighting || frame.stage == FirstThrow;
    const bool placed = may_have_fallen ? assaulters.empty() || stand(assaulters, melee.from, side)
                                        : stand(melee.assaulters, melee.from, side);
    if (!placed || (fighting && !stand(melee.defenders, melee.to, enemy(side))) ||
        at_.living(melee.defenders) != at_.in(melee.to))
      return "the assaulters or defenders are not in their hexes";
    if (frame.stage == FirstThrow) return under<Provoked, Shooting>();
    if (fighting) return under<Throw, Hits>();
    if (frame.stage == FallBack) return under<Pursuit, Losses>();
    const auto* retreat = above_ != nullptr ? std::get_if<Retreat>(above_) : nullptr;
    return retreat != nullptr && !retreat->voluntary && retreat->bases == at_.in(melee.to)
               ? ""
               : "the defenders have not fallen back";
  }

  Cause operator()(const Retreat& frame) const {
    const Bases bases = at_.living(frame.bases);
    if (!bases.empty() && !stand(bases, at_.base(bases.front()).hex, at_.side(frame.bases.front())))
      return "those who fall back are not together";
    return under<Pursuit, Losses>();
  }

  Cause operator()(const Morale& frame) const {
    return frame.stage != Morale::Stage::Look && frame.unit == count(at_.setup.units)
               ? "there is no such unit"
               : "";
  }

  Cause operator()(const GeneralMove& frame) const {
    if (!own(frame.general, Kind::General)) return "that base is not the side's general";
    return frame.stage == GeneralMove::Stage::Rolled ? one_die() : "";
  }

  Cause operator()(const Shelling& frame) const {
    if (frame.stage == Shelling::Stage::Aim) return "";
    return at_.living(frame.struck) == frame.struck ? under<Throw, Hits>()
                                                    : "a base that was struck is not on the table";
  }

  Cause operator()(const Arrival& frame) const {
    const auto waits = [&](BaseId id) {
      return at_.base(id).status <= Status::Called && at_.side(id) == at_.state.active &&
             at_.kind(id) != Kind::Helicopter;
    };
    return std::ranges::all_of(frame.bases, waits) ? under<>() : "a base that is to enter is not waiting to";
  }

  Cause operator()(const Assets& frame) const {
    const int pool = at_.state.stores[at_.state.active].asset_dice[at_index(frame.asset)];
    return frame.stage == Assets::Stage::Spend && (frame.dice < 1 || frame.dice > pool)
               ? "the side has no such dice to spend"
               : "";
  }

  Cause operator()(const Sortie& frame) const {
    return own(frame.helicopter, Kind::Helicopter) ? "" : "that base is not the side's helicopter";
  }

  template <class Other>
  Cause operator()(const Other& /*frame*/) const {
    return "";
  }

 private:
  template <class... Kinds>
  [[nodiscard]] Cause under() const {
    return above_ == nullptr || is_any<Kinds...>(*above_) ? "" : "the next frame cannot follow from this one";
  }

  [[nodiscard]] Cause one_die() const {
    const auto* dice = above_ != nullptr ? std::get_if<Throw>(above_) : nullptr;
    return dice != nullptr && dice->dice == 1 ? "" : "this frame waits for one die";
  }

  /// Whether there are any, and all are the side's and in the hex.
  [[nodiscard]] bool stand(const Bases& bases, Hex hex, Side side) const {
    return !bases.empty() && std::ranges::all_of(bases, [&](BaseId id) {
      return at_.base(id).present() && at_.base(id).hex == hex && at_.side(id) == side;
    });
  }

  [[nodiscard]] bool own(BaseId id, Kind kind) const {
    return at_.kind(id) == kind && at_.side(id) == at_.state.active;
  }

  const Position& at_;
  const Frame* above_;
};

}  // namespace

std::optional<Flaw> audit(const Position& at) {
  const State& state = at.state;
  if (state.bases.size() != at.setup.bases.size() || state.units.size() != at.setup.units.size())
    return Flaw{.cause = fmt::format("the scenario has {} bases in {} units, but the state has {} in {}",
                                     at.setup.bases.size(), at.setup.units.size(), state.bases.size(),
                                     state.units.size())};
  for (std::size_t nth = 0; nth < state.bases.size(); ++nth)
    if (const Cause cause = flaw_of(at, static_cast<BaseId>(nth)); !cause.empty())
      return Flaw{"base", nth, std::string(cause)};
  for (std::size_t nth = 0; nth < state.casualties.size(); ++nth)
    if (state.casualties[nth].hex == nowhere) return Flaw{"casualty", nth, "a casualty marker needs a hex"};
  if (state.over && !state.frames.empty())
    return Flaw{"frame", 0, "the battle is over, so nothing can be under way"};
  for (std::size_t nth = 0; nth < state.frames.size(); ++nth) {
    const Inspector inspector(at, nth + 1 < state.frames.size() ? &state.frames[nth + 1] : nullptr);
    if (const Cause cause = std::visit(inspector, state.frames[nth]); !cause.empty())
      return Flaw{"frame", nth, std::string(cause)};
  }
  return std::nullopt;
}

}  // namespace setpiece::action_points
