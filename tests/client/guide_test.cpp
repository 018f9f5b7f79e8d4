// The shipped guide, played by several kinds of learner, and the reading of faulty ones.
#include <fmt/core.h>

#include <map>
#include <random>

#include "client/play/lesson.hpp"
#include "rules/catalogue.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/source_dir.hpp"
#include "xml/text.hpp"

using namespace setpiece;
using namespace setpiece::client;

namespace {

const Guide& first_game() {
  static const Guide guide = [] {
    Faults faults;
    Guide read = Guide::load(test::source_dir() / "maps" / "guides" / "first-game.xml", catalogue(), faults);
    if (!faults.all().empty()) throw BadInput(faults.all());
    return read;
  }();
  return guide;
}

Match start(int seed, const char* level) {
  Match match(*first_game().battle.rules, first_game().battle.scenario, seed);
  Seating{Mode::Solo, first_game().side, level}.apply(match);
  return match;
}

struct Learner {
  explicit Learner(int seed, const char* level = "regular") : tabletop(start(seed, level)), random(seed) {}

  Tabletop tabletop;
  Hand hand{tabletop};
  Lesson lesson{first_game(), tabletop, hand};
  std::mt19937 random;

  [[nodiscard]] std::string card() const { return lesson.card() != nullptr ? lesson.card()->id : ""; }
  [[nodiscard]] Hex hex(const char* label) const { return *tabletop.scenario().board.grid().parse(label); }

  /// Lets the game run, as the window does, until it or a card wants the learner.
  void wait() {
    hand.update();
    lesson.update();
    while (tabletop.waiting() == Waiting::Play && !lesson.holds_play()) {
      tabletop.advance(0.4);
      hand.update();
      lesson.update();
    }
  }
  void next() {
    lesson.next();
    wait();
  }
  void read_on_to(std::string_view id) {
    while (lesson.card() != nullptr && card() != id) next();
    REQUIRE(card() == id);
  }
  void click(Hex place) {
    const auto& counters = tabletop.scene().counters;
    const auto top = std::ranges::find(counters, place, &SceneCounter::hex);
    const auto refusal = hand.click({place, top != counters.end() ? top->handle : Handle::None});
    if (refusal) FAIL(card() << ": " << refusal->why);
    wait();
  }
  void press(const std::optional<Choice>& button) {
    REQUIRE(button);
    REQUIRE_FALSE(tabletop.act(Action(button->action)));
    wait();
  }

  /// Does what the card's task says, using only what the card points at.
  void obey() {
    const GuideCard& now = *lesson.card();
    const Offer offer = tabletop.offer();
    const std::vector<Hex> hexes = lesson.pointing(now).hexes;
    const auto points_at = [&now](const char* name) { return std::ranges::count(now.controls, name) > 0; };
    if (now.id == "pan" || now.id == "zoom") {
      lesson.note(now.id);
      wait();
    } else if (points_at("undo")) {
      REQUIRE_FALSE(tabletop.undo());
      wait();
      CHECK(card() == now.id);
      REQUIRE_FALSE(tabletop.redo());
      wait();
    } else if (points_at("confirm") || points_at("pass")) {
      press(points_at("confirm") ? offer.confirm : offer.pass);
    } else if (points_at("unit")) {
      press(offer.units.at(0).click);
    } else {
      REQUIRE_FALSE(hexes.empty());
      for (const Hex place : now.id == "numbers" ? hexes : std::vector{hexes.front()}) click(place);
    }
  }

  /// Any step that is offered. A `bold` one closes with the enemy and fights.
  void improvise(bool bold) {
    const Offer offer = tabletop.offer();
    if (offer.has_moves() && random() % 8 != 0) {
      hand.next();
      hand.select({hand.selected().front()});
      lesson.update();
      const std::vector<Hex> reach = hand.reach();
      if (!reach.empty())
        return click(bold ? *std::ranges::min_element(reach, {}, [this](Hex place) { return range(place); })
                          : reach[random() % reach.size()]);
    }
    if (bold && offer.confirm) return press(offer.confirm);
    if (bold && !offer.hexes.empty()) return press(offer.hexes[random() % offer.hexes.size()]);
    Options options = tabletop.view()->options();
    std::erase_if(options, [](const Choice& choice) { return choice.gesture == Gesture::MoveUnit; });
    press(options.at(random() % options.size()));
  }

  [[nodiscard]] int range(Hex from) const {
    int least = 99;
    for (const SceneCounter& counter : tabletop.scene().counters)
      if (counter.side != first_game().side && counter.hex != nowhere)
        least = std::min(least, tabletop.scenario().board.grid().distance(from, counter.hex));
    return least;
  }
};

std::string faults_of(const std::string& cards) {
  const test::Scratch scratch;
  const auto file =
      scratch.write("guide.xml", R"(<guide version="1" title="A guide" side="france" scenario=")" +
                                     (test::source_dir() / "maps" / "beatrice.xml").string() + "\">\n" +
                                     cards + "</guide>");
  try {
    Faults faults;
    Guide::load(file, catalogue(), faults);
  } catch (const BadInput& bad) {
    return bad.what();
  }
  return "";
}

}  // namespace

TEST_CASE("A learner who does as the cards say can do every task, and between games meets every card") {
  constexpr int games = 24;
  std::map<std::string, int> met;
  for (int seed = 1; seed <= games; ++seed) {
    INFO("seed " << seed);
    // The regular French seldom assault.
    Learner learner(seed, seed % 3 == 0 ? "random" : "regular");
    while (learner.tabletop.waiting() != Waiting::Over || learner.lesson.card() != nullptr) {
      const GuideCard* card = learner.lesson.card();
      if (card == nullptr) {
        learner.improvise(true);
        continue;
      }
      INFO(card->id);
      if (card->until.empty())
        learner.next();
      else
        learner.obey();
      REQUIRE(learner.lesson.card() != card);
    }
    CHECK(learner.lesson.shown().back()->id == "end");
    for (const GuideCard* card : learner.lesson.shown()) ++met[card->id];
  }
  const std::set<std::string> by_chance{"hit",    "tired",   "taken",  "disorganised", "shells",
                                        "rounds", "advance", "defend", "end-assaults"};
  for (const GuideCard& card : first_game().cards) {
    INFO(card.id);
    CHECK(met[card.id] >= (by_chance.contains(card.id) ? 1 : games));
  }
}

TEST_CASE("A learner who ignores the cards is never asked to press a button that is not there") {
  for (int seed = 1; seed <= 10; ++seed) {
    Learner learner(seed);
    while (learner.tabletop.waiting() != Waiting::Over) {
      if (learner.lesson.holds_play()) {
        learner.tabletop.skip();
        REQUIRE_FALSE(learner.lesson.holds_play());
        learner.wait();
        continue;
      }
      if (const GuideCard* card = learner.lesson.card()) {
        INFO("seed " << seed << ", " << card->id);
        const Offer& offer = learner.tabletop.offer();
        if (std::ranges::count(card->controls, "confirm") > 0) REQUIRE(offer.confirm);
        if (std::ranges::count(card->controls, "pass") > 0) REQUIRE(offer.pass);
      }
      learner.improvise(seed % 2 == 0);
    }
    CHECK(learner.card() == "end");
  }
}

TEST_CASE("The opening cards give way to a player who starts without them, and come back") {
  Learner learner(1);
  REQUIRE(learner.card() == "welcome");
  learner.click(learner.hex("3622"));
  CHECK(learner.card() == "odds");
  learner.press(learner.tabletop.offer().back);
  CHECK(learner.card() == "welcome");
  learner.click(learner.hex("3420"));
  CHECK(learner.card() == "odds");
}

TEST_CASE("A task waits for its own deed") {
  Learner learner(1);
  learner.lesson.note(feat::pan);
  learner.read_on_to("pan");
  learner.lesson.note(feat::zoom);
  learner.wait();
  CHECK(learner.card() == "pan");
  learner.lesson.note(feat::pan);
  learner.wait();
  CHECK(learner.card() == "zoom");
}

TEST_CASE("The move card points at one base that the chosen unit can reach") {
  Learner learner(1);
  learner.press(learner.tabletop.offer().pass);
  learner.click(learner.hex("4119"));
  CHECK(learner.lesson.pointing(*learner.lesson.card()).hexes == std::vector{learner.hex("3719")});
  learner.hand.select({});
  learner.click(learner.hex("3825"));
  REQUIRE(learner.card() == "move");
  CHECK(learner.lesson.pointing(*learner.lesson.card()).hexes == std::vector{learner.hex("3723")});
}

TEST_CASE("A guide's faults are given with their lines") {
  const auto says = [](const std::string& inside, const std::string& words) {
    const std::string faults = faults_of("<card id='a' title='A'><text>Words.</text>\n" + inside + "</card>");
    INFO(faults);
    CHECK(faults.find("guide.xml:" + words) != std::string::npos);
  };
  CHECK(faults_of("<card id='a' title='A'><text>Words.</text></card>").empty());
  says("<when phase='Mvoe'/>", R"(3: <when> has phase="Mvoe")");
  says("<when offered='pass comit'/>", R"(3: <when> has "comit" in offered; did you mean "commit"?)");
  says("<when turn='8'/>", R"(3: <when> has turn="8"; expected a whole number from 1 to 7)");
  says("<when selcted='yes'/>", R"(3: <when> has no attribute "selcted")");
  says("<point>9999</point>", R"(3: <point> lists "9999")");
  says("<point counter='nobody'/>", R"(3: <point> has counter="nobody")");
  says("<point/>", "3: <point> needs just one of");
  says("<suggest scenario='lost.xml'>Lost</suggest>", R"(3: <suggest> has scenario="lost.xml")");
  says("<until did='pan'/>", "2: a <card> with an <until> needs a <task>");
  says("</card><card id='a' title='B'><text>Words.</text>", R"(3: there is already a card called "a")");
  says("</card><card id='b' title='B' after='b'><text>Words.</text>", R"(3: <card> has after="b")");
  CHECK(faults_of("").find("guide.xml:1: <guide> needs at least one <card>") != std::string::npos);
}

TEST_CASE("A guide of version 1 opens whole") {
  Faults faults;
  const Guide guide =
      Guide::load(test::source_dir() / "tests/formats/fixtures/v1/guide.xml", catalogue(), faults);
  CHECK(faults.all().empty());
  CHECK(guide.battle.scenario->title == "The Post at the Ford");
  REQUIRE(guide.cards.size() == 4);
  CHECK(guide.cards[0].text == "You attack.\n\nThe post is on the knoll.");
  CHECK(guide.cards[0].controls == std::vector<std::string>{"next", "score"});
  CHECK(guide.cards[1].when.at(0).phase == "Move");
  CHECK(guide.cards[1].until.at(0).did == std::vector<std::string>{"move", "pan"});
  CHECK(guide.cards[1].until.at(1).occupied == Hex{3, 2});
  CHECK(guide.cards[2].pauses);
  CHECK(guide.cards[2].when.at(0).rolled == Side::Second);
  CHECK(guide.cards[3].suggestions.at(0).file.filename() == "outpost.xml");
}

TEST_CASE("The published schema offers the places and controls that a guide can point at") {
  const std::string schema = test::contents(test::source_dir() / "docs/setpiece.xsd");
  for (const std::string attribute : {"at", "control"}) {
    constexpr std::string_view choice = "enumeration value=\"";
    const std::size_t start = schema.find(fmt::format("attribute name=\"{}\"", attribute));
    std::vector<std::string_view> offered;
    for (std::size_t at = schema.find(choice, start); at < schema.find("</xs:attribute>", start);
         at = schema.find(choice, at)) {
      at += choice.size();
      offered.push_back(std::string_view(schema).substr(at, schema.find('"', at) - at));
    }
    const std::string faults =
        faults_of(fmt::format("<card id='a' title='A'><text>Words.</text><point {}='?'/></card>", attribute));
    INFO(faults);
    CHECK(faults.ends_with("expected " + text::one_of(offered)));
  }
}
