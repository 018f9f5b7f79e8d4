// Makes docs/setpiece.xsd from the rule sets' schemas and the formats' names, and holds the file to it.
// xsd_test.py holds it to the readers.
#include <cstdlib>

#include "formats/board_xml.hpp"
#include "formats/document.hpp"
#include "formats/names.hpp"
#include "formats/xsd_parts.hpp"
#include "rules/catalogue.hpp"
#include "scenario/history.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/source_dir.hpp"

namespace setpiece::test::xsd {
namespace {

using formats::names;

Element words() {
  return named("xs:string");
}
Element hex() {
  return named("hex");
}
Element yes_no() {
  return named("switch");
}
Element points() {
  return named("points");
}
Element turn() {
  return number(1, max_turns);
}
Element sentence() {
  return named("sentence");
}
Element long_text() {
  return named("long-text");
}
Element side() {
  return needs("side", words(), "A side's id");
}

Element version(const formats::Format& format) {
  return needs("version", number(1, format.version), "Of the format");
}

// What the rule sets add.

Parts fields(FieldList Schema::*list) {
  FieldUnion all;
  for (const RuleSet* rules : catalogue()) all.add(rules->id, rules->schema.*list);
  return all.attributes();
}

template <class Item>
Words ids(std::vector<Item> Schema::*list) {
  Words all;
  for (const RuleSet* rules : catalogue())
    for (const Item& item : rules->schema.*list) all.emplace_back(item.id);
  return all;
}

Words and_also(Words all, const Words& more) {
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

Words verbs() {
  Words all;
  for (const RuleSet* rules : catalogue()) all = and_also(all, text::views(rules->verbs));
  return all;
}

Words facings() {
  Words all{"none"};
  for (const Orientation tops : {Orientation::Flat, Orientation::Pointy})
    for (int at = 0; at < facing_count; ++at) all.push_back(Grid{1, 1, tops}.name(static_cast<Facing>(at)));
  return all;
}

Parts marker_fields() {
  FieldUnion all;
  for (const RuleSet* rules : catalogue())
    for (const MarkerKind& kind : rules->schema.marker_kinds) all.add(rules->id, kind.fields);
  return all.attributes();
}

Parts shown_to_players() {
  return {may("name", words(), "What the player is shown; the id if left out"),
          may("text", words(), "A description")};
}

Parts list_entries() {
  std::map<std::string, std::pair<std::string, FieldUnion>> kinds;
  for (const RuleSet* rules : catalogue()) {
    for (const EntryKind& kind : rules->schema.entry_kinds) {
      kinds[kind.id].first = kind.name;
      kinds[kind.id].second.add(rules->id, kind.fields);
    }
  }
  const Parts common =
      Parts{needs("id", words(), "Unique among the list's entries of its kind"),
            may("counters", words(), "Ids from this sheet, one for each unit, with spaces between")} +
      shown_to_players();
  Parts entries;
  entries.reserve(kinds.size());
  for (const auto& [id, kind] : kinds)
    entries.push_back(
        element(id, "An entry of an army list: " + kind.first, holding(common + kind.second.attributes())));
  return entries;
}

// Boards.

Parts look_of_kind() {
  return {may("name", words(), "What players are shown"),
          may("colour", named("colour"), "Needed unless it is one of the rule set's standard kinds")};
}

Element terrain() {
  return element(
      "terrain", "A kind of ground. A standard kind needs only its id",
      holding(Parts{needs("id", such_as(ids(&Schema::terrain_kinds)),
                          "A standard kind of the rule set, or your own"),
                    may("key", words(), "What stands for it in the rows; the id's first letter if left out"),
                    may("pattern", among(names<Pattern>), "How it is drawn"),
                    may("screen", number(0, max_height),
                        "Levels that it rises above the ground to block sight")} +
              look_of_kind() + fields(&Schema::terrain_fields)));
}

Element feature() {
  return element(
      "feature", "A kind of thing on hexsides, with its runs",
      holding(Parts{needs("id", such_as(ids(&Schema::feature_kinds)),
                          "A standard kind of the rule set, or your own"),
                    may("style", among(names<FeatureStyle>),
                        "How it is drawn; needed unless it is a standard kind")} +
                  look_of_kind() + fields(&Schema::feature_fields),
              {element("hexsides", "Hexes, each with a colon and its sides: 0301:ne,se", sentence()),
               element("hexes", "Hexes that touch one after another, as a road runs", sentence())}));
}

Element board() {
  const Element rows = holding(
      {},
      {element("row", "A key for each hex, from the left",
               with_text({may("n", named("xs:nonNegativeInteger"), "The row's number, which is checked")}))});
  return holding(
      {may("title", words(), "Its name"),
       may("columns", number(1, max_board_side), "Needed unless it names a file"),
       may("rows", number(1, max_board_side), "Needed unless it names a file"),
       may("metres-a-hex", number(1, formats::max_metres_a_hex), "From centre to centre"),
       may("orientation", among(names<Orientation>), "Of the hexes' tops"),
       may("stagger", among(names<Stagger>), "Which columns sit lower, or which rows to the right"),
       may("first-column", named("xs:nonNegativeInteger"), "The number of the left column"),
       may("first-row", named("xs:nonNegativeInteger"), "The number of the top row"),
       may("row-first", yes_no(), "Labels give the row, then the column")},
      {element("notes", "Where the ground comes from, and what is estimated", long_text()), terrain(),
       element("ground", "The terrain's keys, row by row from the top; - leaves a hex out", rows),
       element("heights", "Levels, row by row from the top: 0 to 9, then a to z", rows), feature(),
       element("area", "A named list of hexes", with_text({needs("name", words(), "What it is called")})),
       element("label", "Words on the map",
               holding({needs("text", words(), "What is printed"), needs("hex", hex(), "Where"),
                        may("style", among(names<LabelStyle>), "Its lettering")}))});
}

// Counter sheets.

Element counter_fields() {
  return node("attributeGroup", {{"ref", "counter-fields"}});
}

Element reduced() {
  return element("reduced", "The fields that differ on the reduced side", holding({counter_fields()}));
}

Parts traits() {
  return {may("symbol", among(names<Symbol>), "In its box"),
          may("size", among(names<Echelon>), "The mark over its symbol"),
          may("colour", named("colour"), "Of the counter"),
          may("box", named("colour"), "Inside its symbol"),
          may("ink", named("colour"), "Of its print"),
          may("steps", number(1, max_steps), "Its steps or bases"),
          counter_fields()};
}

Element counter() {
  return holding(Parts{needs("id", words(), "What scenarios call it"),
                       may("label", words(), "On its face; the id if left out"),
                       may("name", words(), "In tooltips and the log; the label if left out")} +
                     traits(),
                 {reduced()});
}

Element sheet() {
  const Element one = element("counter", "A counter as printed", named("counter"));
  return holding({may("title", words(), "Its name"),
                  may("rules", named("rules"), "The rule set that its fields are for")},
                 {element("notes", "Sources, and what is estimated", long_text()),
                  element("formation", "Counters that belong together. Its attributes are their defaults",
                          holding(Parts{needs("name", words(), "What events and goals call it")} + traits(),
                                  {reduced(), one})),
                  one,
                  element("list", "An army list, from which a player chooses a force",
                          holding(Parts{needs("id", words(), "Unique in the scenario")} + shown_to_players() +
                                      fields(&Schema::list_fields),
                                  list_entries()))});
}

// Scenarios.

Parts sides_and_time() {
  return {element("summary", "A line for lists", sentence()),
          element("briefing", "What both sides are told", long_text()),
          element("side", "One of the two sides. A score is the first's points less the second's",
                  holding(Parts{needs("id", words(), "What units and scripts call it"),
                                may("name", words(), "What players are shown; the id if left out"),
                                needs("colour", named("colour"), "For its markers and panels"),
                                may("emblem", among(names<Emblem>), "On the back of its hidden counters"),
                                may("opening-points", points(), "Points that it starts with"),
                                may("points-a-step", points(), "Points for each step that the enemy loses")} +
                              fields(&Schema::side_fields),
                          {element("briefing", "What this side is told", long_text())})),
          element("calendar", "When the battle is fought",
                  holding({needs("start", named("moment"), "In local time: 1954-03-13 17:00"),
                           needs("turns", turn(), "How many"),
                           may("turn-minutes", number(1, static_cast<int>(max_turn_length.count())),
                               "The length of a turn"),
                           may("dawn", named("time"), "When night ends"),
                           may("dusk", named("time"), "When night begins")}))};
}

Parts set_up() {
  const auto in_place_or_named = [](const formats::Format& format) {
    return extending(
        std::string(format.root),
        {may("file", words(), "A path from the scenario's folder. Without it, the content is written here"),
         with(version(format), "use", "optional")});
  };
  return {
      element("board", "The ground", in_place_or_named(formats::board_format)),
      element("window", "The part of the board that is in play",
              holding({needs("from", hex(), "One corner"), needs("to", hex(), "The opposite corner")})),
      element("counters", "A counter sheet", in_place_or_named(formats::sheet_format)),
      element(
          "unit", "Places a counter",
          holding(Parts{needs("counter", words(), "A counter's id"), side(),
                        needs("hex", named("place"), "Where it starts or enters, or off-map"),
                        may("arrives", number(0, max_turns),
                            "The turn on which it enters; 0 is there from the start"),
                        may("on-call", yes_no(), "It enters only when an event calls it"),
                        may("steps-lost", number(0, max_steps - 1), "Before the battle"),
                        may("hidden", yes_no(), "The enemy sees only its back"),
                        may("facing", among(facings()), "A compass point, under rules that have facings")} +
                  fields(&Schema::placement_fields))),
      element("marker", "Something on a hex that is neither ground nor a unit",
              holding(Parts{needs("kind", among(ids(&Schema::marker_kinds)), "One of the rule set's kinds"),
                            needs("hex", named("place"), "Where"), side(),
                            may("name", words(), "Printed on the map")} +
                      marker_fields())),
      element("options", "Changes to the rule set's numbers", holding(fields(&Schema::options))),
      element("cell", "Changes one cell of a table",
              holding({needs("table", among(ids(&Schema::tables)), "One of the rule set's tables"),
                       needs("column", words(), "Its column's heading"),
                       needs("row", words(), "Its row's heading"),
                       needs("result", words(), "Another of that table's results")})),
      element("tracing", "The editor's scanned map",
              holding({needs("file", words(), "The image, from the scenario's folder"),
                       may("opacity", number(0, 100), "In per cent")},
                      {element("pin", "One of two, each tying a pixel to the centre of a hex",
                               holding({needs("x", named("xs:integer"), "Pixels from the left"),
                                        needs("y", named("xs:integer"), "Pixels from the top"),
                                        needs("column", named("xs:integer"), "From 1 at the left"),
                                        needs("row", named("xs:integer"), "From 1 at the top")}))}))};
}

Parts victory() {
  const Parts worth{may("points", points(), "For holding it at the end"),
                    may("points-a-turn", points(), "For holding it as a turn ends")};
  return {
      element(
          "objective", "A hex that is worth points",
          holding(Parts{needs("name", words(), "What it is called"), needs("hex", named("place"), "Where"),
                        may("holder", words(), "The side that holds it at the start")} +
                      worth,
                  {element("award", "What it is worth to one side", holding(Parts{side()} + worth))})),
      element("level", "A level of victory",
              holding({needs("name", words(), "What it is called"),
                       needs("margin", named("xs:positiveInteger"), "The least lead that wins it")}))};
}

Parts script() {
  const Element units = needs("units", words(), "A counter's id, or a formation's name");
  return {
      element("what-if", "A switch that a player sets before the battle. Its text describes it",
              with_text({needs("id", words(), "What events call it"),
                         may("name", words(), "What players are shown; the id if left out"),
                         may("on", yes_no(), "How it stands unless a player changes it")})),
      element(
          "event", "It happens once, and its effects come in their order",
          holding(
              {may("name", words(), "For the score and for studies"),
               may("what-if", words(), "It happens only while this what-if is on"),
               needs("when", among(Words{"turn", "falls", "losses"}),
                     "A turn begins, a side takes an objective, or a side has lost enough"),
               may("turn", turn(), "With when=\"turn\""),
               may("objective", words(), "With when=\"falls\": its name"),
               may("side", words(), "The side that takes the objective, or has the losses"),
               may("steps", number(1, max_units * max_steps), "With when=\"losses\": so many or more")},
              {element("arrive", "Units still to come enter at their side's next chance", holding({units})),
               element("withdraw", "Units leave the battle, and count as no loss", holding({units})),
               element("set", "One of the rule set's numbers changes",
                       holding({needs("option", among(ids(&Schema::options)), "As in the options"),
                                needs("value", words(), "Its new value")})),
               element("score", "A side gains points",
                       holding({side(), needs("points", points(), "How many")})),
               element("text", "Shown to both sides", sentence())})),
      element("goal", "What the computer does with some units",
              holding({units, needs("stance", among(names<Stance>), "What they do"),
                       may("hex", hex(), "Where"), may("from-turn", turn(), "When it begins")}))};
}

Element episode() {
  const Element drawn = holding({side(), may("name", words(), "Printed beside it"),
                                 needs("hexes", named("hexes"), "With spaces between")});
  return element("episode", "The real battle from one moment until the next episode",
                 holding({needs("when", named("moment"), "When it begins"),
                          needs("title", words(), "What it is called")},
                         {element("text", "What was happening", long_text()),
                          element("basis", "Its sources, and what is estimated", sentence()),
                          element("position", "Ground that was held", drawn),
                          element("line", "A front, from hex to hex", drawn),
                          element("thrust", "An attack or a march, drawn as an arrow", drawn),
                          element("lost", "A side's losses so far",
                                  holding({side(), needs("men", number(0, max_men), "In all")}))}));
}

Element history() {
  return element(
      "history", "What really happened. Play takes no notice of it",
      holding({may("victor", words(), "The side that won")},
              {element("result", "In a sentence", sentence()), element("account", "At length", long_text()),
               element("fell", "A place was taken for good. Its text is a note",
                       with_text({needs("place", words(), "An objective's name, or an area's"),
                                  needs("to", words(), "The side that took it"),
                                  needs("date", named("moment"), "When")})),
               element("losses", "The men that a side lost. Its text is a note",
                       with_text({side(), needs("low", number(0, max_men), "By the lowest source"),
                                  needs("high", number(0, max_men), "By the highest source"),
                                  needs("men-a-step", number(1, max_men_a_step),
                                        "What one of its steps stands for")})),
               episode(),
               element("source", "A book or a page that was used",
                       holding({needs("title", words(), "What it is called"),
                                may("url", words(), "Where to find it")}))}));
}

Element scenario() {
  return holding({version(formats::scenario_format), needs("title", words(), "The battle's name"),
                  needs("rules", named("rules"), "The rule set")},
                 sides_and_time() + set_up() + victory() + script() + Parts{history()});
}

// Guides.

Element condition() {
  return holding({may("turn", turn(), "It is this turn"),
                  may("from-turn", turn(), "It is this turn or later"),
                  may("active", words(), "It is this side's part of the turn"),
                  may("phase", words(), "The top bar lights this phase"),
                  may("offered", list_of(among(verbs())), "The learner may use each of these verbs"),
                  may("did", list_of(among(and_also(verbs(), {"pan", "zoom", "undo"}))),
                      "The learner has used each of these"),
                  may("selected", yes_no(), "Units are picked up to move"),
                  may("preview", among(and_also(ids(&Schema::tables), {"none"})),
                      "A combat is being set up on this table"),
                  may("rolled", words(), "This side made the last roll on a table"),
                  may("badge", words(), "A counter on the map shows this letter"),
                  may("contact", yes_no(), "One of the learner's units is next to an enemy"),
                  may("occupied", hex(), "One of the learner's units is in this hex"),
                  may("objectives", named("xs:nonNegativeInteger"), "The learner holds at least this many"),
                  may("over", yes_no(), "The battle has ended")});
}

Element point() {
  const Words controls{"confirm", "next",  "pass",   "back",   "undo",   "redo",  "rules", "unit",
                       "phases",  "score", "tracks", "prompt", "shifts", "table", "odds",  "roll"};
  return with_text(
      {may("counter", words(), "A counter's id"), may("badge", words(), "The first counter with this letter"),
       may("at", among(Words{"lit", "target", "result", "contact"}), "Hexes that depend on the play"),
       may("control", list_of(among(controls)), "Parts of the window"),
       may("around", yes_no(), "The six neighbours too"),
       may("in-reach", yes_no(), "Only the first hex that the selection can move to"),
       may("enlarge", yes_no(), "The card shows the counter")});
}

Element guide() {
  return holding(
      {version({.version = 1}), needs("title", words(), "The lesson's name"),
       needs("scenario", words(), "A path from the guide's folder"), needs("side", words(), "The learner's")},
      {element("idle", "Shown while no card is due", long_text()),
       element(
           "card", "One thing to learn",
           holding(
               {needs("id", words(), "What later cards call it"), needs("title", words(), "Its heading"),
                may("after", words(), "An earlier card that must be finished first"),
                may("pause", yes_no(), "The computer's play waits for it")},
               {element("when", "The card is due while any one of these holds", named("condition")),
                element("text", "What it teaches", long_text()), element("task", "What to do", sentence()),
                element("until", "Any one of these finishes the card", named("condition")),
                element("point", "Something to outline: the hexes in its text, or what one attribute names",
                        point()),
                element("suggest", "A button, labelled with its text, that opens another battle",
                        with_text({needs("scenario", words(), "A path from the guide's folder")}))}))});
}

Element whole_schema() {
  const auto called = [](std::string_view name, Element type) { return with(std::move(type), "name", name); };
  const std::string label = "[0-9]{4,10}";
  const std::string clock = "[0-9]{1,2}:[0-9]{2}";
  Element root = node(
      "schema", {{"xmlns:xs", "http://www.w3.org/2001/XMLSchema"}},
      {note("Setpiece's scenarios, boards, counter sheets and guides, with the fields of every rule set. "
            "setpiece-cli check finds the faults that a schema cannot."),
       element("scenario", "One battle: sides, calendar, set-up, victory and history", scenario()),
       element("board", "The ground, which several scenarios can share",
               extending("board", {version(formats::board_format)})),
       element("counters", "Counters as printed, which several scenarios can share",
               extending("counters", {version(formats::sheet_format)})),
       element("guide", "Cards that teach a battle while it is played", guide()),
       called("board", board()),
       called("counters", sheet()),
       called("counter", counter()),
       called("counter-fields", node("attributeGroup", {}, fields(&Schema::counter_fields))),
       called("condition", condition()),
       called("sentence", with_text({})),
       called("long-text", with_text({}, {element("p", "A paragraph", sentence())})),
       called("rules", among(rule_ids(catalogue()))),
       called("switch", among(Words{"no", "yes"})),
       called("points", number(-max_points, max_points)),
       called("colour", pattern("#[0-9a-fA-F]{6}")),
       called("hex", pattern(label)),
       called("hexes", list_of(pattern(label))),
       called("place", either(among(Words{"off-map"}), pattern(label))),
       called("time", pattern(clock)),
       called("moment", pattern("[0-9]{4}-[0-9]{2}-[0-9]{2} " + clock))});
  root.comments = {" Written by tests/formats/xsd_test.cpp. Change that, not this. "};
  return root;
}

}  // namespace

TEST_CASE("the published XML Schema is what today's code gives", "[xsd]") {
  const std::filesystem::path file = source_dir() / "docs/setpiece.xsd";
  if (std::getenv("SETPIECE_WRITE_XSD") != nullptr) xml::save(whole_schema(), file);
  INFO("To write it afresh: SETPIECE_WRITE_XSD=1 ./run test -R '^formats$'");
  const bool up_to_date = contents(file) == xml::to_string(whole_schema());
  CHECK(up_to_date);
}

}  // namespace setpiece::test::xsd
