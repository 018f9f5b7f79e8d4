#include "rules/action_points/doctrine/doctrine.hpp"

namespace setpiece::action_points {
namespace {

class FirstChoice final : public Doctrine {
 public:
  [[nodiscard]] int period(const View& /*view*/) const override { return 0; }
  [[nodiscard]] std::vector<Plan> plans(const View& /*view*/, std::size_t /*most*/) const override {
    return {{}};
  }
  [[nodiscard]] Action follow(const View& view, const Plan& /*plan*/) const override {
    const Options options = view.options();
    const auto found = std::ranges::find_if(options, [](const Choice& choice) {
      return choice.gesture != Gesture::MoveUnit && choice.gesture != Gesture::ToggleUnit &&
             choice.gesture != Gesture::UnitButton;
    });
    return found->action;
  }
  [[nodiscard]] int evaluate(const View& /*view*/) const override { return 0; }
};

}  // namespace

std::shared_ptr<const Doctrine> make_doctrine(const Sheet& /*sheet*/) {
  return std::make_shared<const FirstChoice>();
}

}  // namespace setpiece::action_points
