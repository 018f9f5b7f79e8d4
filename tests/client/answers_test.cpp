// Standing answers, under a doctrine with one question.
#include "client/play/answers.hpp"

#include "client/fixture.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::client;
using namespace setpiece::test;

namespace {

const Question opening_fire{"fire", "Open fire", {{"always", "Always"}, {"never", "Never"}}, std::nullopt};

/// It thinks firing routine as well, which must not overrule a person who wants to be asked.
class Sentry final : public Doctrine {
 public:
  [[nodiscard]] int period(const View& /*view*/) const override { return 0; }
  [[nodiscard]] std::vector<Plan> plans(const View& /*view*/, std::size_t /*most*/) const override {
    return {Plan{}};
  }
  [[nodiscard]] Action follow(const View& view, const Plan& /*plan*/) const override {
    return view.options().front().action;
  }
  [[nodiscard]] int evaluate(const View& /*view*/) const override { return 0; }
  [[nodiscard]] std::optional<Action> routine(const View& view) const override {
    return asked(view) ? std::optional(Action{skirmish_fire}) : std::nullopt;
  }
  [[nodiscard]] std::vector<Question> questions() const override { return {opening_fire}; }
  [[nodiscard]] std::optional<Asked> asked(const View& view) const override {
    if (view.refusal({skirmish_fire})) return std::nullopt;
    return Asked{0, {{skirmish_fire}, {skirmish_hold}}};
  }
};

/// Red's unit is about to walk into the sights of blue's.
Match watched_road() {
  static const RuleSet rules = [] {
    RuleSet copy = skirmish_rules();
    copy.doctrine = std::make_shared<Sentry>();
    return copy;
  }();
  Match match(rules, skirmish_scenario({{red, "0401"}, {blue, "0404"}}), 7);
  Seating{Mode::BothSides}.apply(match);
  return match;
}

void walk_in(Tabletop& tabletop) {
  REQUIRE_FALSE(tabletop.act(move(0, "0402")));
  settle(tabletop);
}

std::string verb_after_the_move(const Tabletop& tabletop) {
  return std::get<Entry::Acted>(tabletop.match().journal().at(2).input).verb;
}

}  // namespace

TEST_CASE("The usual answer stands until a person gives another") {
  Question question = opening_fire;
  question.usual = 1;
  CHECK(standing_answer(question, {}) == 1);
  CHECK(standing_answer(question, {{"fire", "always"}}) == 0);
  CHECK(standing_answer(question, {{"fire", "ask"}}) == std::nullopt);
  CHECK(standing_answer(question, {{"fire", "an answer of other days"}}) == 1);
}

TEST_CASE("A person is asked until an answer stands, and that answers the stop in hand") {
  Tabletop tabletop(watched_road());
  tabletop.set_routine(true);
  walk_in(tabletop);
  REQUIRE(tabletop.question() != nullptr);
  CHECK(tabletop.question()->id == "fire");
  tabletop.set_answer(blue, opening_fire, 1);
  settle(tabletop);
  CHECK(tabletop.question() == nullptr);
  CHECK(verb_after_the_move(tabletop) == skirmish_rules().verbs[static_cast<std::size_t>(skirmish_hold)]);
  CHECK(tabletop.match().record().seats[blue].answers == Fields{{"fire", "never"}});
}

TEST_CASE("Answers are remembered from another battle, unless this one has its own") {
  Settings settings;
  settings.answers[skirmish_rules().id] = {{"fire", "always"}};
  Match match = watched_road();
  match.seat(red).answers = {{"fire", "ask"}};
  Tabletop tabletop(with_remembered_answers(std::move(match), settings));
  CHECK(tabletop.match().seat(red).answers == Fields{{"fire", "ask"}});
  walk_in(tabletop);
  CHECK(verb_after_the_move(tabletop) == skirmish_rules().verbs[static_cast<std::size_t>(skirmish_fire)]);
}
