// Saved positions that have been edited.
#include <tuple>

#include "ai/player.hpp"
#include "camp.hpp"
#include "support/catch.hpp"
#include "support/matchers.hpp"

using namespace setpiece;
using namespace setpiece::siege;
using namespace setpiece::test;
using setpiece::test::containing;

namespace {

/// Copies a value from one attribute of the snapshot to another, or drops, doubles or moves an element.
void garble(xml::Element& state, const xml::Element& donor, Rng& rng) {
  const auto any = [&rng](auto& items) -> auto& { return items[rng.below(static_cast<int>(items.size()))]; };
  xml::Element& victim = rng.below(2) == 0 ? state.children.back() : any(state.children);
  const xml::Element& from = rng.below(2) == 0 ? donor.children.back() : any(donor.children);
  const int how = rng.below(5);
  if (how == 4) {
    const xml::Attribute& attribute = any(donor.attributes);
    state.set(attribute.name, attribute.value);
  } else if (how == 0) {
    state.children.push_back(from);
  } else if (how == 1 && !victim.attributes.empty()) {
    victim.attributes.erase(victim.attributes.begin() +
                            rng.below(static_cast<int>(victim.attributes.size())));
  } else if (!from.attributes.empty()) {
    const xml::Attribute& attribute = any(from.attributes);
    victim.set(attribute.name, attribute.value);
  }
}

void look_at(const View& view) {
  if (view.present().situation.prompt.empty()) FAIL("there is no prompt");
  std::ignore = view.preview();
  std::ignore = view.reminders();
}

void check_garbled(const Match& opening) {
  std::vector<xml::Element> snapshots;
  for (int seed = 0; seed < 6; ++seed) {
    Match game(opening.rules(), opening.scenario(), seed, Match::Journal::None);
    for (const Side side : both_sides) game.seat(side).player = seed % 3 == 0 ? "random" : "regular";
    for (; !std::holds_alternative<Outcome>(game.pending()); ai::play_step(game))
      snapshots.push_back(game.snapshot());
  }

  Rng rng{5};
  int refused = 0;
  int played = 0;
  const auto any = [&] { return snapshots[rng.below(static_cast<int>(snapshots.size()))]; };
  for (int trial = 0; trial < 3000; ++trial) {
    MatchRecord record{.scenario = opening.scenario(), .state = any()};
    garble(record.state, any(), rng);
    INFO(xml::to_string(record.state));
    try {
      Match game(opening.rules(), std::move(record));
      for (const Side side : both_sides) game.seat(side).player = trial % 2 == 0 ? "random" : "regular";
      for (int step = 0; step < 12 && !std::holds_alternative<Outcome>(game.pending()); ++step) {
        for (const Side side : both_sides) look_at(game.view(side));
        ai::play_step(game);
      }
      ++played;
    } catch (const BadInput&) {
      ++refused;
    }
  }
  CHECK(refused > 500);
  CHECK(played > 500);
}

/// The cause for which the game's position is refused once the last `element` has this attribute; with no
/// element, the state itself has it.
std::string edited(const Match& match, std::string_view element, const char* name, const std::string& value) {
  MatchRecord record{.scenario = match.scenario(), .state = match.snapshot()};
  xml::Element* target = &record.state;
  for (xml::Element& child : record.state.children)
    if (child.name == element) target = &child;
  target->set(name, value);
  try {
    const Match resumed(match.rules(), std::move(record));
    return "accepted";
  } catch (const BadInput& refusal) {
    return refusal.what();
  }
}

}  // namespace

TEST_CASE_METHOD(Battlefield, "A garbled position is refused or plays on; it never crashes") {
  marker("strongpoint", "0505", garrison);
  marker("assault-base", "0605", besieger);
  scenario.objectives.push_back(
      {.name = "Post", .hex = hex("0505"), .holder = garrison, .points = {{30, 0}}});
  add("a", battalion, "0605");
  add("b", battalion, "0605");
  add("c", battalion, "0706").hidden = true;
  add("guns", besieging_guns, nullptr);
  add("post", legion, "0505");
  add("tanks", tanks, "0505");
  add("paras", paratroops, "0405");
  add("battery", battery, nullptr);

  check_garbled(match());
}

TEST_CASE_METHOD(Battlefield, "A position in mid-assault resumes whatever its units are called") {
  add("1st  Bn", battalion, "0605");
  add("1st%20Bn", battalion, "0605");
  add("A Coy", legion, "0505");
  assault(besieger, "0505");
  CHECK(Match(match().rules(), match().record()).view(besieger) == match().view(besieger));
}

TEST_CASE_METHOD(Camp, "A garbled campaign is refused or plays on; it never crashes") {
  scenario.calendar.turns = 4;
  scenario.options["mine-turns"] = "1";
  post("0505");
  scenario.objectives.push_back(
      {.name = "Post", .hex = hex("0505"), .holder = garrison, .points = {{30, 0}}});
  marker("assault-base", "0605", besieger);
  marker("trench", "0604", besieger);
  marker("mine", "0505", besieger);
  marker("airstrip", "0106", garrison);
  add("b", battalion, "0605");
  add("c", battalion, "1206").hidden = true;
  add("guns", besieging_guns, nullptr);
  add("flak", flak, "1204").hidden = true;
  add("thai", auxiliaries, "0405");
  add("planes", aircraft, nullptr);
  jumper("paras", paratroops, "0505");
  check_garbled(match());
}

TEST_CASE_METHOD(Camp, "Works that cannot be are refused") {
  post("0505");
  SECTION("a strongpoint") {
    CHECK(edited(match(), "work", "damage", "3") == "accepted");
    CHECK_THAT(edited(match(), "work", "damage", "4"), containing("from 0 to 3"));
    CHECK_THAT(edited(match(), "work", "level", "1"), containing("which has no level"));
    CHECK_THAT(edited(match(), "work", "fresh", "yes"), containing("is never fresh"));
    CHECK_THAT(edited(match(), "work", "mine-turns", "2"), containing("but no mine"));
    CHECK_THAT(edited(match(), "work", "hex", "0205"), containing("needs a hex of its own"));
    CHECK_THAT(edited(match(), "work", "hex", "0101"), containing("lacks the strongpoint at 0505"));
    CHECK_THAT(edited(match(), "work", "holder", "besieger"),
               containing("stands in a work that the enemy holds"));
  }
  SECTION("a trench") {
    marker("trench", "0905", besieger);
    CHECK(edited(match(), "work", "level", "3") == "accepted");
    for (const auto& [name, value] : {std::pair("level", "0"), {"mined", "yes"}, {"damage", "1"}})
      CHECK_THAT(edited(match(), "work", name, value), containing("is a trench"));
  }
}

TEST_CASE_METHOD(Camp, "A campaign's procedures that cannot be under way are refused") {
  SECTION("upkeep") {
    CHECK_THAT(edited(match(), "", "phase", "move"), containing("the phase does not fit"));
    CHECK_THAT(edited(match(), "frame", "wavering", "staff"), containing("cannot desert"));
  }
  SECTION("the airdrop") {
    roll({1});
    CHECK(edited(match(), "frame", "rations", "24") == "accepted");
    for (const auto& [name, value] :
         {std::pair("rations", "25"), {"companies", "1"}, {"replacements", "1"}, {"landing", "staff"}})
      CHECK_THAT(edited(match(), "frame", name, value), containing("shares out more than there is"));
  }
  SECTION("digging") {
    go_to(besieger, Phase::Dig);
    CHECK_THAT(edited(match(), "", "active", "garrison"), containing("the phase does not fit"));
    CHECK_THAT(edited(match(), "", "phase", "supply"), containing("the phase does not fit"));
  }
  SECTION("a sortie") {
    marker("trench", "0405", besieger);
    go_to(garrison, Phase::Assault);
    act(verb::sortie, "", "0405");
    CHECK_THAT(edited(match(), "frame", "target", "0305"), containing("no sortie that can be made"));
    CHECK_THAT(edited(match(), "frame", "unit", "a"), containing("no sortie that can be made"));
    CHECK_THAT(edited(match(), "", "active", "besieger"), containing("outside the garrison's assault phase"));
  }
}

TEST_CASE_METHOD(Camp, "With the largest airlift that a scenario can ask for, a game can still be resumed") {
  scenario.options["airlift"] = "999";
  scenario.options["shells-a-load"] = "99";
  scenario.calendar.turns = 12;
  go_to(besieger, Phase::Dig, 12);
  CHECK(state().shells[garrison] == 1'000'000);
  CHECK(Match(match().rules(), match().record()).view(garrison) == match().view(garrison));
}

TEST_CASE_METHOD(Camp,
                 "Units set up hidden in contact are revealed before the weather, so the opening resumes") {
  add("b", battalion, "0305").hidden = true;
  CHECK_FALSE(unit("b").hidden());
  CHECK(Match(match().rules(), match().record()).view(garrison) == match().view(garrison));
}
