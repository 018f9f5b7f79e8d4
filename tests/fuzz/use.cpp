// What the targets share: small battles, and the use that they are put to.
#include "ai/player.hpp"
#include "formats/scenario_file.hpp"
#include "formats/scenario_xml.hpp"
#include "generate/generate.hpp"
#include "paint/picture.hpp"
#include "rules/catalogue.hpp"
#include "support/source_dir.hpp"
#include "target.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::fuzz {

const test::Scratch& desk() {
  static const test::Scratch folder;
  return folder;
}

std::string shipped(std::string_view path) {
  return read_file(test::source_dir() / path);
}

const RuleSet& rules_of(const Scenario& scenario) {
  return *find_rules(catalogue(), scenario.rules);
}

Scenario small_battle(const RuleSet& rules) {
  Scenario scenario = generate::generated_battle(rules, {9, 8}, rules.metres_a_hex, "", 1, 5);
  // Army lists would be most of its text.
  if (std::erase_if(scenario.sheets, [](const CounterSheet& sheet) { return !sheet.lists.empty(); }) > 0)
    for (const Side side : both_sides) scenario.sides[side].fields.clear();

  return scenario;
}

Scenario ford() {
  Faults faults;
  return load_scenario(test::source_dir() / "tests/formats/fixtures/v1/ford.xml", catalogue(), faults);
}

std::string text_of(const Scenario& scenario) {
  return xml::to_string(formats::write_scenario(scenario, formats::Standing::Root, std::nullopt));
}

bool is_small(const Scenario& scenario) {
  const Grid& grid = scenario.board.grid();
  return grid.columns * grid.rows <= 4000 && scenario.units.size() <= 100;
}

void draw(const Scenario& scenario, const Scene& scene) {
  const Box whole = scenario.board.grid().bounds(scenario.play_area());
  const Point half{4, 3};
  static_cast<void>(
      paint::picture(scenario, scene, {whole.centre() - half, whole.centre() + half}, 160, 120));
}

void look_at(const Match& match) {
  for (const Side side : both_sides) {
    const View view = match.view(side);
    const Options options = view.options();
    expect(options.empty() == (match.pending() != Pending(Decide{side})), "a decision has no choice");
    const Scene scene = view.present();
    static_cast<void>(view.preview());
    static_cast<void>(view.reminders());
    static_cast<void>(view.recruitment());
    if (!scene.counters.empty()) static_cast<void>(view.field_of_fire(scene.counters.front().handle));
  }
}

void play_on(Match& match, int stops) {
  for (; stops > 0 && !std::holds_alternative<Outcome>(match.pending()); --stops) ai::play_step(match, 1);
  look_at(match);
}

void check_resumes(const Match& match) {
  const Match resumed = unrefused("play has led to a position that does not resume", [&] {
    return Match(match.rules(), {.scenario = match.scenario(), .state = match.snapshot()},
                 Match::Journal::None);
  });
  for (const Side side : both_sides)
    expect(resumed.view(side) == match.view(side), "a position does not resume as it was saved");
}

void use(const Scenario& scenario, std::string_view input) {
  if (!is_small(scenario)) return;
  Scenario again = unrefused("a scenario cannot be read back", [&] {
    Faults faults;
    Scenario read = formats::read_scenario(xml::parse(text_of(scenario), "again.xml"),
                                           formats::Standing::Root, catalogue(), faults);
    faults.throw_if_errors();
    return read;
  });
  if (again != scenario) expect(text_of(again) == text_of(scenario), "a scenario is read back otherwise");
  unrefused("a scenario without errors cannot be played", [&] {
    Match match(rules_of(scenario), std::make_shared<const Scenario>(std::move(again)), 1,
                Match::Journal::None);
    for (const Side side : both_sides) match.seat(side).player = by_lot(input, 3) ? "regular" : "random";
    play_on(match, 12);
    check_resumes(match);
    if (by_lot(input, 8)) draw(scenario, match.view(Side::First).present());
  });
}

}  // namespace setpiece::fuzz
