#include <algorithm>

#include "rules/corps/corps.hpp"

namespace setpiece::corps {
namespace {

class FirstChoice final : public Doctrine {
 public:
  [[nodiscard]] int period(const View& /*view*/) const override { return 0; }
  [[nodiscard]] std::vector<Plan> plans(const View& /*view*/, std::size_t /*most*/) const override {
    return {{}};
  }
  [[nodiscard]] Action follow(const View& view, const Plan& /*plan*/) const override {
    return view.options().front().action;
  }
  [[nodiscard]] int evaluate(const View& /*view*/) const override { return 0; }
};

}  // namespace

std::shared_ptr<const Doctrine> make_doctrine() {
  return std::make_shared<const FirstChoice>();
}

}  // namespace setpiece::corps
