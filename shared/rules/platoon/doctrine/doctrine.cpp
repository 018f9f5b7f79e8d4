// The platoon doctrine: it shoots at what it sees, and otherwise makes for the enemy.
#include "engine/adapter.hpp"
#include "rules/platoon/platoon.hpp"
#include "rules/platoon/rules.hpp"

namespace setpiece::platoon {
namespace {

class PlatoonDoctrine final : public Doctrine {
 public:
  [[nodiscard]] int period(const View& view) const override {
    return TypedView<PlatoonRules>::of(view).seen().known.turn;
  }
  [[nodiscard]] std::vector<Plan> plans(const View& view, std::size_t /*most*/) const override {
    return {{period(view)}};
  }

  [[nodiscard]] Action follow(const View& view, const Plan& /*plan*/) const override {
    const auto& typed = TypedView<PlatoonRules>::of(view);
    const Position at(typed.rules().setup(), typed.seen().known);
    const Options options = view.options();
    for (const Verb wanted : {verb::rally, verb::fire, verb::move, verb::pick, verb::confirm, verb::pass}) {
      const auto found =
          std::ranges::find(options, wanted, [](const Choice& choice) { return choice.action.verb; });
      if (found == options.end()) continue;
      Action action = found->action;
      if (!takes_hex(found->gesture)) return action;
      const auto nearness = [&](const Reach::Stop& stop) {
        return std::pair(!stop.may_end, at.distance(stop.hex, at.threat(view.side(), stop.hex)));
      };
      action.hex = std::ranges::min(view.reach(action.unit).stops, {}, nearness).hex;
      return action;
    }
    return options.front().action;
  }

  [[nodiscard]] int evaluate(const View& view) const override {
    const auto& typed = TypedView<PlatoonRules>::of(view);
    const int score = typed.seen().known.ledger.outcome(*typed.rules().setup().scenario).score;
    return view.side() == Side::First ? score : -score;
  }
};

}  // namespace

std::shared_ptr<const Doctrine> make_doctrine() {
  return std::make_shared<const PlatoonDoctrine>();
}

}  // namespace setpiece::platoon
