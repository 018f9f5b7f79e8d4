#include "formats/words.hpp"
#include "print/chapters.hpp"
#include "print/map_pages.hpp"
#include "print/rows.hpp"

namespace setpiece::print {
namespace {

std::string length_text(std::chrono::minutes length) {
  const auto minutes = length.count();
  if (minutes % 720 == 0 && minutes >= 1440)
    return minutes == 1440 ? "1 day" : fmt::format("{:g} days", static_cast<double>(minutes) / 1440);
  return minutes % 60 == 0 ? counted(minutes / 60, "hour") : counted(minutes, "minute");
}

std::string pages_text(int first, int last) {
  return first == last ? fmt::format("page {}", first) : fmt::format("pages {} to {}", first, last);
}

Figure check_bar() {
  return {{100 * mm, 22}, [](Pen& pen) {
            for (int tenth = 0; tenth < 10; tenth += 2)
              pen.box({{tenth * 10 * mm, 2}, {(tenth + 1) * 10 * mm, 8}}).fill(text_ink);
            pen.box(paint::grown({{0, 2}, {100 * mm, 8}}, -0.25)).stroke(text_ink, 0.5);
            show(pen, "This bar must measure 100 mm. If it does not, the printer has scaled the page.",
                 {.size = 7.2, .ink = soft_ink}, {0, 18});
          }};
}

/// The map on the left; the facts and the contents on the right.
Figure frontispiece(const Battle& battle, const MapPlan& plan, const Contents& contents, double width) {
  const Scenario& scenario = battle.scenario;
  const Calendar& calendar = scenario.calendar;
  constexpr double gap = 6 * mm;
  const Figure map = map_overview(battle, plan, {width - 62 * mm - gap, 108 * mm});
  const double column = width - map.size.x - gap;
  const auto brief = [column](const std::string& text) { return roman(shortened(text, {}, 2 * column)); };
  Listing facts;
  facts.add({{bold("Sides")},
             {brief(fmt::format("{} and {}", scenario.sides[Side::First].name,
                                scenario.sides[Side::Second].name))}});
  facts.add({{bold("Rules")}, {brief(battle.rules.title)}});
  facts.add({{bold("Begins")}, {roman(turn_text(calendar, 1))}});
  facts.add({{bold("Turns")},
             {roman(fmt::format("{}, of {} each", calendar.turns, length_text(calendar.turn_length)))}});
  facts.add({{bold("Daylight")},
             {roman(fmt::format("{} to {}", clock_text(calendar.dawn), clock_text(calendar.dusk)))}});
  facts.add({{bold("Map")},
             {roman(fmt::format("{:.0f} × {:.0f} cm, on {}", plan.whole.width() / mm / 10,
                                plan.whole.height() / mm / 10, counted(plan.count, "page")))}});
  facts.add({{bold("A hex")},
             {roman(fmt::format("{:g} mm, for {} m", battle.options.hex_mm, scenario.board.metres_a_hex))}});
  facts.add({{bold("Counters")}, {roman(fmt::format("{:g} mm", counter_mm(battle.options)))}});
  std::vector<Figure> rows = set_rows(facts, column, 200).rows;
  rows.push_back({{column, 12}, [](Pen&) {}});
  Listing chapters{.head = {"Contents", "Page"}, .centred = true};
  for (const auto& [title, page] : contents.chapters)
    chapters.add({{roman(title)}, {roman(std::to_string(page))}});
  const SetRows listed = set_rows(chapters, column, 200);
  rows.push_back(listed.head);
  rows.insert(rows.end(), listed.rows.begin(), listed.rows.end());

  double height = 0;
  for (const Figure& row : rows) height += row.size.y;
  return {{width, std::max(height, map.size.y) + 4}, [map, rows](Pen& pen) {
            pen.place({0, 4});
            {
              Pen left = pen;
              map.draw(left);
            }
            pen.place({map.size.x + gap, 0});
            for (const Figure& row : rows) {
              row.draw(pen);
              pen.place({0, row.size.y});
            }
          }};
}

void write_printing(Flow& flow, const Battle& battle, const Contents& contents) {
  constexpr Style style{.size = 8.3};
  flow.heading(2, "How to print it");
  const std::array steps{
      led(fmt::format("Use {} paper, at 100%", battle.options.paper == Paper::A4 ? "A4" : "US Letter"),
          "or “actual size”, and never “fit to page”."),
      led(fmt::format("Print {} on both sides, turned on the long edge.", pages_text(1, contents.tracks - 1)),
          fmt::format(
              "The counters, on {}, are best on card. Hold a sheet to the light: the crosses on its two "
              "sides should meet. Cut from the front, into strips and then into squares.",
              pages_text(contents.counters, contents.tracks - 1))),
      led(fmt::format("Print {} on one side.", pages_text(contents.tracks, contents.last)),
          fmt::format(
              "The map's pages overlap by {:.0f} mm. Cut each along the marks at its top and left, and "
              "paste it over its neighbours, up to their marks.",
              map_overlap / mm))};
  for (std::size_t at = 0; at < steps.size(); ++at)
    flow.paragraph(steps.at(at), style, 12, std::to_string(at + 1));
  flow.figure(check_bar(), 2);
}

void write_credits(Flow& flow, const Battle& battle) {
  const Scenario& scenario = battle.scenario;
  flow.heading(2, "Credits and sources");
  // A rulebook credits the game that it comes from before its first section, and names it in italics.
  for (const markdown::Block& block : battle.rulebook) {
    if (block.kind == markdown::Block::Kind::Heading && block.level > 1) break;
    if (!std::ranges::any_of(block.words, &markdown::Span::italic)) continue;
    Words words = block.words;
    words.insert(words.begin(), {"The rules. ", true});
    flow.paragraph(words, note_style);
  }
  const auto notes = [&flow](std::string lead, const std::string& text) {
    for (const std::string& part : paragraphs(text))
      flow.paragraph(led(std::exchange(lead, {}), part), note_style);
  };
  notes("The map.", scenario.board.notes);
  for (const CounterSheet& sheet : scenario.sheets)
    notes(sheet.title.empty() ? "The counters." : fmt::format("Counters: {}.", sheet.title), sheet.notes);
  for (const Citation& source : scenario.history.sources) {
    flow.paragraph({{source.title + " "}, {.text = source.url, .code = true}}, note_style, 12, "•");
  }
  flow.paragraph(roman("This kit was made by Setpiece, from the data that the game plays."), note_style);
}

}  // namespace

void write_opening(Flow& flow, const Battle& battle, const MapPlan& plan, const Contents& contents) {
  const Scenario& scenario = battle.scenario;
  flow.heading(0, scenario.title);
  flow.paragraph(roman(scenario.summary), {.size = 11, .serif = true, .italic = true});
  flow.figure(frontispiece(battle, plan, contents, flow.width()), 0);
  write_printing(flow, battle, contents);
  if (!scenario.briefing.empty()) flow.heading(2, "The battle");
  flow.prose(scenario.briefing);
  for (const Side side : both_sides) {
    const Army& army = scenario.sides[side];
    if (!army.briefing.empty()) flow.heading(2, "Briefing: " + army.name, paint::darker(army.colour, 0.25));
    flow.prose(army.briefing);
  }
  if (!scenario.history.result.empty() || !scenario.history.account.empty()) flow.heading(2, "What happened");
  flow.prose(scenario.history.result);
  flow.prose(scenario.history.account);
  write_credits(flow, battle);
}

}  // namespace setpiece::print
