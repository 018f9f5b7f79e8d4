#include <numeric>

#include "ai/player.hpp"
#include "formats/csv_cell.hpp"
#include "study/csv.hpp"
#include "study/summary.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

using namespace setpiece;
using namespace setpiece::study;
using namespace std::chrono_literals;

namespace {

constexpr Moment midnight{std::chrono::local_days{1954y / 3 / 14}};
constexpr Side red = Side::First;
constexpr Side blue = Side::Second;

/// Blue holds East and West, which make up the Ridge. Nobody holds the Ford.
Scenario ridge() {
  Scenario scenario{.board = Board(Grid{4, 4})};
  scenario.sides = {{Army{.id = "red"}, Army{.id = "blue"}}};
  scenario.calendar.start = midnight;
  scenario.objectives = {{"East", {0, 0}, blue}, {"West", {1, 0}, blue}, {"Ford", {3, 3}}};
  scenario.board.areas = {{"Ridge", {{0, 0}, {1, 0}}}};
  scenario.history.falls = {{"Ridge", red, midnight + 5h}, {"West", red, midnight + 1h}};
  scenario.history.tolls = {{blue, 100, 150, 70}};
  return scenario;
}

Design ford(int games) {
  Faults faults;
  return {.scenario = std::make_shared<const Scenario>(
              load_scenario(test::source_dir() / "tests/formats/fixtures/v1/ford.xml", catalogue(), faults)),
          .players = {{"regular", "random"}},
          .first_seed = 40,
          .games = games};
}

template <class Value, class Less = std::less<>>
Spread<Value> spread_of(const std::vector<Value>& values, Less /*less*/ = {}) {
  Histogram<Value, Less> histogram;
  for (const Value& value : values) histogram.add(value);
  return histogram.spread();
}

const RuleSet& rules_of(const Design& design) {
  return *find_rules(catalogue(), design.scenario->rules);
}

}  // namespace

// The ends are the roots of (p - k/n)^2 = z^2 p (1 - p) / n.
TEST_CASE("Wilson's interval") {
  const auto [count, of, low, high] = GENERATE(table<int, int, double, double>({{81, 263, 0.2553, 0.3662},
                                                                                {15, 148, 0.0624, 0.1605},
                                                                                {0, 20, 0, 0.1611},
                                                                                {1, 29, 0.0061, 0.1718},
                                                                                {20, 20, 0.8389, 1},
                                                                                {0, 0, 0, 1}}));
  CHECK(study::Share{count, of}.low() == Approx(low).margin(0.00005));
  CHECK(study::Share{count, of}.high() == Approx(high).margin(0.00005));
}

// Student's own example, the hours of sleep gained, in tenths: R's t.test gives 1.58 (0.7001142
// to 2.4598858).
TEST_CASE("Student's interval") {
  Mean mean;
  mean.add(12);
  CHECK_FALSE(mean.margin());
  for (const int gain : {24, 13, 13, 0, 10, 18, 8, 46, 14}) mean.add(gain);
  CHECK(mean.value() == Approx(15.8));
  CHECK(mean.margin().value() == Approx(8.798858));
  CHECK(mean.clear());

  // The standard error is the root of 1/5, and tables give 2.570582 for five degrees of freedom.
  Mean even;
  for (const int value : {0, 0, 0, 2, 2, 2}) even.add(value);
  CHECK(even.margin().value() == Approx(2.570582 * 0.4472136));
  CHECK_FALSE(even.clear());

  // Five heads or five tails in a row come once in 16, and six once in 32.
  Mean run;
  for (int count = 1; count <= 6; ++count) {
    run.add(1);
    CHECK(run.clear() == (count == 6));
  }
}

TEST_CASE("a quantile is the least value with that share at or below it") {
  std::vector<int> hundred(100);
  std::iota(hundred.rbegin(), hundred.rend(), 1);
  CHECK(spread_of(hundred) == Spread<int>{5, 50, 95});
  hundred.push_back(101);
  CHECK(spread_of(hundred) == Spread<int>{6, 51, 96});
  CHECK(spread_of<int>({30, 10, 20}) == Spread<int>{10, 20, 30});
  CHECK(spread_of<int>({7}) == Spread<int>{7, 7, 7});
}

TEST_CASE("what never happened is later than any date") {
  using When = std::optional<int>;
  CHECK(spread_of<When>({{}, 9, {}, 2}, NeverLast{}) == Spread<When>{2, 9, {}});
  CHECK(spread_of<When>({{}, 9, {}}, NeverLast{}) == Spread<When>{9, {}, {}});
}

TEST_CASE("a place falls with its last objective, and at the last time that it was taken") {
  const Scenario scenario = ridge();
  const std::vector<Place> places = places_of(scenario);
  Ledger ledger = Ledger::opening(scenario);
  const auto take = [&](int clock, Hex hex, Side side) {
    ledger.clock = clock;
    ledger.enter(scenario, hex, side);
    std::vector<std::optional<Moment>> fell;
    fell.reserve(places.size());
    for (const Place& place : places) fell.push_back(place.fell(scenario, ledger));
    return fell;
  };
  using Fell = std::vector<std::optional<Moment>>;
  // The Ridge, West, East and the Ford.
  CHECK(take(60, {0, 0}, red) == Fell{{}, {}, midnight + 1h, {}});
  CHECK(take(120, {1, 0}, red) == Fell{midnight + 2h, midnight + 2h, midnight + 1h, {}});
  CHECK(take(180, {0, 0}, blue) == Fell{{}, midnight + 2h, {}, {}});
  CHECK(take(240, {0, 0}, red) == Fell{midnight + 4h, midnight + 2h, midnight + 4h, {}});
  CHECK(take(300, {3, 3}, blue).back() == midnight + 5h);
}

TEST_CASE("three games, summed up and as a table") {
  Scenario scenario = ridge();
  const std::vector<Played> games{
      {1, 7, red, 12, 4, {{5, 3}}, {midnight + 4h, midnight + 2h, midnight + 4h, {}}, midnight + 4h},
      {2, 8, {}, 0, 6, {{6, 2}}, {{}, midnight + 3h, {}, {}}, midnight + 25h},
      {3, 9, red, -1, 5, {{9, 4}}, {midnight + 3h, midnight + 3h, midnight + 1h, {}}, midnight + 6h}};
  const Summary summary = summarise(scenario, games);
  CHECK(summary.wins == PerSide<study::Share>{{study::Share{2, 3}, study::Share{0, 3}}});
  CHECK(summary.draws == study::Share{1, 3});
  CHECK(summary.score == Spread<int>{-1, 0, 12});

  const PlaceSummary& whole = summary.places.at(0);
  CHECK(whole.fell == study::Share{2, 3});
  CHECK(whole.first == study::Share{1, 3});
  CHECK(whole.when == Spread<std::optional<Moment>>{midnight + 3h, midnight + 4h, {}});
  CHECK(whole.fits());
  CHECK(summary.places.at(1).first == study::Share{3, 3});
  CHECK_FALSE(summary.places.at(1).fits());

  CHECK_FALSE(summary.losses[red].real);
  CHECK(summary.losses[blue].men() == Spread<long long>{140, 210, 280});
  CHECK(summary.losses[blue].fits());
  scenario.history.tolls[0].high = 139;
  CHECK_FALSE(summarise(scenario, games).losses[blue].fits());

  scenario.sides[red].id = "=1+1";
  scenario.objectives[2].name = "The \"Ford\", north";
  const GamesTable table({.design = {.scenario = std::make_shared<const Scenario>(scenario)}});
  CHECK(table.heading() + table.row(games[0], 0) + table.row(games[1], 0) + table.row(games[2], 0) ==
        "game,seed,winner,score,turns,steps_lost:=1+1,steps_lost:blue,men_lost:blue,fell:Ridge,fell:West,"
        "fell:East,\"fell:The \"\"Ford\"\", north\",ended\n"
        "1,7,'=1+1,12,4,5,3,210,1954-03-14 04:00,1954-03-14 02:00,1954-03-14 04:00,,1954-03-14 04:00\n"
        "2,8,,0,6,6,2,140,,1954-03-14 03:00,,,1954-03-15 01:00\n"
        "3,9,'=1+1,-1,5,9,4,280,1954-03-14 03:00,1954-03-14 03:00,1954-03-14 01:00,,1954-03-14 06:00\n");
}

TEST_CASE("text stays text in a spreadsheet") {
  using formats::csv_text;
  CHECK(csv_text("viet-minh") == "viet-minh");
  CHECK(csv_text("@home") == "'@home");
  CHECK(csv_text("-2,3") == "\"'-2,3\"");
  CHECK(csv_text("a;=1") == "\"a;=1\"");
  CHECK(csv_text("").empty());
}

TEST_CASE("games are the same on any number of threads, and the same as one played alone") {
  const Design design = ford(12);
  const std::vector<Played> games = play_games(rules_of(design), design, 5);
  CHECK(games == play_games(rules_of(design), design, 1));

  Match match(rules_of(design), design.scenario, 42);
  match.seat(red).player = "regular";
  match.seat(blue).player = "random";
  while (!std::holds_alternative<Outcome>(match.pending())) ai::play_step(match);
  CHECK(games.at(2).seed == 42);
  CHECK(games.at(2).score == std::get<Outcome>(match.pending()).score);
  CHECK(games.at(2).steps_lost == match.ledger().steps_lost);
}

TEST_CASE("a game that fails stops the study, and is named") {
  Design design = ford(50);
  design.players[red] = "nobody";
  CHECK_THROWS_WITH(play_games(rules_of(design), design, 3),
                    "game 1, with seed 40, failed: no computer plays as nobody");
}
