#include "formats/save_file.hpp"

#include <fmt/core.h>
#include "engine/match.hpp"
#include "sample.hpp"
#include "support/awkward_text.hpp"

#include "support/catch.hpp"
#include "support/texts.hpp"

using namespace setpiece;
using namespace setpiece::test;

namespace {

std::string written(const MatchRecord& record) {
  return xml::to_string(write_save(record));
}

MatchRecord read(const std::string& text) {
  Faults faults;
  return read_save(xml::parse(text, "g.xml"), sample_catalogue(), faults);
}

bool same(const MatchRecord& a, const MatchRecord& b) {
  return *a.scenario == *b.scenario && a.revision == b.revision && a.state == b.state && a.dice == b.dice &&
         a.seats == b.seats && a.curtain == b.curtain && a.typed_dice == b.typed_dice &&
         a.journal == b.journal;
}

/// Red has walked into Blue's fire, and the dice are down: Blue may roll again.
Match in_mid_combat() {
  Match match(skirmish_rules(), skirmish_scenario({{Side::First, "0405"}, {Side::Second, "0402", "s", true}}),
              7);
  REQUIRE_FALSE(match.act(Side::First, {skirmish_move, Handle{0}, {3, 3}}));
  REQUIRE_FALSE(match.act(Side::Second, match.view(Side::Second).options().front().action));
  match.roll();
  return match;
}

// Random values from small ranges, so that one is often equal to the one before.

template <class T>
T any(int last) {
  return static_cast<T>(any_between(0, last));
}

template <class Make>
auto some(const Make& make) {
  std::vector<decltype(make())> items(any_between(0, 3));
  for (auto& item : items) item = make();
  return items;
}

template <class T>
std::optional<T> maybe(T value) {
  return any<bool>(1) ? std::optional(std::move(value)) : std::nullopt;
}

std::string words() {
  return any<bool>(1) ? any_awkward_text() : "usual";
}

Hex place() {
  return any<bool>(2) ? Hex{any<int>(1), any<int>(7)} : nowhere;
}

Handle handle() {
  return static_cast<Handle>(any<int>(1) * first_veiled + any<int>(1));
}

Roll roll() {
  return {some([] { return any_between(1, 6); })};
}

Rng rng() {
  return {~any<std::uint64_t>(9), any<Stream>(2), any<std::uint64_t>(1) << 60U};
}

Event::Fought fight() {
  const auto modifier = [] { return Modifier{words(), any_between(-2, 2), words()}; };
  const auto odds = [] {
    return ResultOdds{words(), words(), 1.0 / any_between(1, 1000000), any_between(-99, 99)};
  };
  CombatSheet sheet{words(),        words(), words(),     any<Side>(1), some(modifier),
                    some(modifier), words(), any<int>(6), some(odds)};
  sheet.odds.push_back(odds());
  return {sheet, roll(), any<int>(6), any<int>(static_cast<int>(sheet.odds.size()) - 1)};
}

Event event() {
  const std::vector<Event::Detail> details{Event::Note{any<bool>(1)}, Event::Heading{},
                                           Event::Moved{handle(), some(place)}, fight()};
  return {words(), place(), words(), details[any<int>(3)], {maybe(any<Side>(1)), any<bool>(1)}};
}

SceneCounter counter() {
  const auto colour = [] { return rgb(any<std::uint32_t>(1) * 0xab0c0d); };
  const CounterFace face{{any<Symbol>(10), any<Echelon>(8), colour(), colour(), colour()},
                         words(),
                         words(),
                         any<int>(2),
                         any<int>(2),
                         some([&] {
                           return Badge{words(), words(), colour()};
                         }),
                         maybe(any<Emblem>(2)),
                         any<bool>(1)};
  return {handle(), any<Side>(1), place(), face, maybe(any<Facing>(11)), any<bool>(1), words(), words()};
}

Situation situation() {
  const auto tally = [] {
    return Tally{some([] { return Tally::Line{words(), any_between(-1, 1)}; }), any<int>(1), some(words)};
  };
  return {any_between(1, 2),
          any<bool>(1),
          any<Side>(1),
          some(words),
          any<int>(1),
          some([] {
            return Track{words(), words(), words()};
          }),
          words(),
          place(),
          some([] {
            return Arrow{place(), place(), any<bool>(1)};
          }),
          {{tally(), tally()}}};
}

SceneChange change() {
  const auto marker = [] {
    return SceneMarker{any<MarkerLook>(4), place(), maybe(any<Side>(1)), any<int>(1), words(), words()};
  };
  return {maybe(situation()), some(counter), some(handle), maybe(some(marker))};
}

Entry entry() {
  const std::vector<decltype(Entry::input)> inputs{
      Entry::Opening{}, Entry::Acted{any<Side>(1), words(), handle(), place(), maybe(any<Facing>(11))},
      Entry::Rolled{any<Side>(1), roll(), any<bool>(1)}};
  return {inputs[any<int>(2)], some(event), {{change(), change()}}};
}

Seat seat() {
  const Plan plan{any<int>(1), some([] { return Order{handle(), any<Stance>(2), place()}; })};
  return {any<bool>(1) ? "human" : "regular", {rng(), maybe(plan)}};
}

}  // namespace

TEST_CASE("every field of any record comes back exactly") {
  const MatchRecord played = in_mid_combat().record();
  REQUIRE(rc::check([&] {
    const MatchRecord record{played.scenario,    any<int>(2),  played.state, rng(),
                             {{seat(), seat()}}, any<bool>(1), any<bool>(1), some(entry)};
    const std::string text = written(record);
    const MatchRecord again = read(text);
    RC_ASSERT(same(again, record));
    RC_ASSERT(written(again) == text);
  }));
}

TEST_CASE("a game saved in mid-combat resumes and verifies") {
  const Match match = in_mid_combat();
  const Scratch folder;
  save_game(match.record(), folder / "g.xml");
  Faults faults;
  const auto record = std::get<MatchRecord>(load_battle(folder / "g.xml", sample_catalogue(), faults));
  CHECK(same(record, match.record()));
  CHECK(Match(skirmish_rules(), record).pending() == match.pending());
  CHECK(verify(skirmish_rules(), record).digest() == match.digest());
}

TEST_CASE("a save holds its board and sheets") {
  MatchRecord record = in_mid_combat().record();
  record.scenario = std::make_shared<const Scenario>(Sample().load());
  record.journal.clear();
  CHECK(*read(written(record)).scenario == inlined(*record.scenario));
}

TEST_CASE("a counter that moves costs one short line") {
  MatchRecord record = in_mid_combat().record();
  record.journal.resize(2);
  SceneCounter moved = record.journal[0].changes[Side::First].changed.at(0);
  moved.hex = {0, 0};
  record.journal[1].changes[Side::First].changed = {moved};
  CHECK(has(written(record), "<counter handle=\"0\" hex=\"0101\"/>"));
}

TEST_CASE("comments anywhere in a save are kept") {
  std::string text = written(in_mid_combat().record());
  for (const char* tag : {"dice", "state", "journal", "act", "seen", "situation"})
    text = replaced(text, fmt::format("<{}", tag), fmt::format("<!--on {0}--><{0}", tag));
  const std::string again = written(read(text));
  for (const std::string tag : {"dice", "state", "journal", "act", "seen", "situation"})
    CHECK(has(again, "<!--on " + tag + "-->"));
}

TEST_CASE("a damaged save is refused at the damaged line") {
  const auto [from, to, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"<save version=\"1\"", "<save version='2'", "this is a saved game from a newer Setpiece"},
      {"<dice seed=\"7\"", "<dice seed='-7'", "<dice> has seed=\"-7\""},
      {"<board ", "<board file='other.xml'/><board ", "a save holds all that it needs"},
      {"<act side=\"red\"", "<act side='green'", "<act> has side=\"green\"; expected red or blue"},
      {"faces=\"", "faces=\"9 ", "expected whole numbers from 1 to 8"},
      {"<seen ", "<fought result='3'/><seen ", "<fought> has result=\"3\""},
      {"<seen ", "<moved path='0101 0909'/><seen ", "<moved> has path=\"0101 0909\""},
      {"<situation", "<markers><marker at='9'/></markers><situation", "<marker> has at=\"9\""},
      {"<situation", "<situation arrow-count='2000000000'", "<situation> has arrow-count="},
  }));
  const std::string text = written(in_mid_combat().record());
  const auto line = 1 + std::ranges::count(text.substr(0, text.find(from)), '\n');
  const std::string damaged = replaced(text, from, to);
  const std::string message = refusal([&] { read(damaged); });
  CAPTURE(to, message);
  CHECK(message.starts_with("g.xml:" + std::to_string(line) + ": "));
  CHECK(has(message, cause));
}

TEST_CASE("a game too long to open again is saved with its position and its last steps") {
  const Scratch scratch;
  MatchRecord record = in_mid_combat().record();
  // 300 steps of a megabyte each.
  Entry step{.input = Entry::Rolled{.roll = {{1}}}};
  step.changes[Side::First].markers = {{.hex = {1, 1}, .name = std::string(std::size_t{1} << 20U, 'x')}};
  record.journal.insert(record.journal.end(), 300, step);
  record.bookmarks = {{1, "first"}, {record.journal.size(), "last"}};
  save_game(record, scratch / "g.xml");

  Faults faults;
  const auto again = std::get<MatchRecord>(load_battle(scratch / "g.xml", sample_catalogue(), faults));
  CHECK(again.state == record.state);
  CHECK(again.dice == record.dice);
  CHECK(again.revision == 0);
  CHECK(again.journal.size() == (record.journal.size() - 1) / 2 + 1);
  CHECK(again.bookmarks == std::vector<Bookmark>{{1, "first"}, {again.journal.size(), "last"}});
  const auto last_scene = [](const MatchRecord& game, Side side) {
    Scene scene;
    for (const Entry& entry : game.journal) entry.changes[side].apply(scene);
    return scene;
  };
  for (const Side side : both_sides) CHECK((last_scene(again, side) == last_scene(record, side)));
}
