// A save that has been edited is refused with its line, or else can be played on.
#include <map>

#include "ai/player.hpp"
#include "generate/generate.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"

using namespace setpiece;

namespace {

using Values = std::map<std::string, std::vector<std::string>>;

void gather(const xml::Element& element, Values& values) {
  for (const xml::Attribute& attribute : element.attributes) {
    std::vector<std::string>& known = values[attribute.name];
    if (std::ranges::find(known, attribute.value) == known.end()) known.push_back(attribute.value);
  }
  for (const xml::Element& child : element.children) gather(child, values);
}

template <class Items>
auto& any_of(Items& items, Rng& rng) {
  return items[rng.below(static_cast<int>(items.size()))];
}

/// Drops or doubles a child, or drops an attribute, or gives one a value that it has had elsewhere.
void edit(xml::Element& state, Values& values, Rng& rng) {
  const auto children = static_cast<int>(state.children.size());
  // Any frames are at the end.
  const int at = rng.below(2) == 0 ? rng.below(children) : children - 1 - rng.below(3);
  const int how = rng.below(10);
  if (how == 0) return void(state.children.erase(state.children.begin() + at));
  if (how == 1) return state.children.push_back(xml::Element(state.children[at]));
  xml::Element& element = how >= 8 ? state : state.children[at];
  if (element.attributes.empty()) return;
  xml::Attribute& attribute = any_of(element.attributes, rng);
  if (how == 3)
    std::erase(element.attributes, xml::Attribute(attribute));
  else
    attribute.value = any_of(values[attribute.name], rng);
}

Match at_random(const RuleSet& rules, MatchRecord record) {
  for (const Side side : both_sides) record.seats[side].player = "random";
  return {rules, std::move(record)};
}

}  // namespace

TEST_CASE("An edited snapshot is refused with a line, or plays on") {
  const int rounds = 2;
  for (const RuleSet* rules : catalogue()) {
    INFO(rules->id);
    int refused = 0;
    int accepted = 0;
    Values values;
    for (int seed = 1; seed <= rounds; ++seed) {
      const auto battle =
          std::make_shared<const Scenario>(generate::generated_battle(*rules, {10, 10}, 150, "", seed, 6));
      Match match(*rules, battle, seed, Match::Journal::None);
      for (const Side side : both_sides) match.seat(side).player = "regular";
      Rng rng{static_cast<std::uint64_t>(seed)};
      for (; !std::holds_alternative<Outcome>(match.pending()); ai::play_step(match)) {
        xml::Element state = match.snapshot();
        gather(state, values);
        edit(state, values, rng);
        const std::string text = xml::to_string(state);
        INFO(text);
        std::optional<Match> resumed;
        try {
          resumed = at_random(*rules, {.scenario = battle, .state = xml::parse(text, "save")});
        } catch (const BadInput& failure) {
          ++refused;
          if (failure.faults().front().origin.line == 0) FAIL(failure.what());
          continue;
        }
        ++accepted;
        for (int step = 0; step < 8 && !std::holds_alternative<Outcome>(resumed->pending()); ++step) {
          ai::play_step(*resumed);
          for (const Side side : both_sides) static_cast<void>(resumed->view(side).preview());
        }
      }
    }
    CHECK(refused > 20);
    CHECK(accepted > 20);
  }
}

TEST_CASE("A snapshot from after the last turn is refused") {
  for (const RuleSet* rules : catalogue()) {
    INFO(rules->id);
    const auto battle =
        std::make_shared<const Scenario>(generate::generated_battle(*rules, {10, 10}, 150, "", 1, 6));
    MatchRecord record = Match(*rules, battle, 1).record();
    record.state.set("turn", battle->calendar.turns);
    CHECK(Match(*rules, record).turn() == battle->calendar.turns);
    record.state.set("turn", battle->calendar.turns + 1);
    std::string said;
    try {
      at_random(*rules, record);
    } catch (const BadInput& failure) {
      said = failure.what();
    }
    CHECK(said.find("after the scenario's last") != std::string::npos);
  }
}
