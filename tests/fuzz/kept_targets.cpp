// Guides, and what the programs keep for themselves: settings, a study's record, and the editor's lists.
#include <sstream>

#include "client/play/guide.hpp"
#include "editor/document/checks.hpp"
#include "editor/document/recent.hpp"
#include "editor/document/recovery.hpp"
#include "formats/places.hpp"
#include "formats/settings.hpp"
#include "report/study_page.hpp"
#include "rules/catalogue.hpp"
#include "study/csv.hpp"
#include "study/findings.hpp"
#include "study/logbook.hpp"
#include "study/manifest.hpp"
#include "target.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::fuzz {
namespace {

namespace fs = std::filesystem;

Texts guide_seeds() {
  return {R"(<guide version="1" title="The post" scenario="ford.xml" side="viet-minh"><idle>Play on.</idle>
<card id="a" title="Hexes" pause="yes"><text>Look.</text><point around="yes">0603</point></card>
<card id="b" title="Go" after="a"><text><p>Move.</p></text><task>Move.</task><when turn="1"/><until did="undo"/>
<suggest scenario="ford.xml">Again</suggest></card></guide>)"};
}

void take_guide(std::string_view input) {
  static const fs::path battle = desk().write("ford.xml", text_of(ford()));
  Faults faults;
  const client::Guide guide = client::Guide::load(desk().write("guide.xml", input), catalogue(), faults);
  for (std::size_t at = 0; at < guide.cards.size(); ++at) {
    expect(guide.cards[at].after.value_or(0) <= at, "a card waits for a later one");
    for (const client::Pointer& pointer : guide.cards[at].pointers)
      for (const Hex hex : pointer.hexes)
        expect(guide.battle.scenario->board.grid().contains(hex), "a card points off the board");
  }
}

Texts settings_seeds() {
  Settings settings;
  settings.answers["corps"]["square"] = "always";
  settings.save(desk() / "settings.xml");
  return {read_file(desk() / "settings.xml")};
}

void take_settings(std::string_view input) {
  const fs::path file = desk().write("settings.xml", input);
  Faults faults;
  const Settings settings = unrefused("settings are refused", [&] { return Settings::load(file, faults); });
  // What is wrong keeps its usual value, and the rest is kept on the next save.
  unrefused("settings cannot be saved", [&] { settings.save(file); });
  Faults again;
  expect(Settings::load(file, again) == settings, "settings are read back otherwise");
  faults.throw_if_errors();
}

/// Two games in each of two variants, whose start and manifest are in study/record.
const study::Programme& programme() {
  static const study::Programme made = [] {
    const auto scenario = std::make_shared<const Scenario>(ford());
    study::Programme two{.rules = &rules_of(*scenario),
                         .design = {.scenario = scenario, .games = 2},
                         .source = "ford",
                         .fixed = {{"arrives:428", "1"}},
                         .variants = {{}, {{"arrives:11", "1"}}}};
    make_folder(study::manifest_file(desk() / "study").parent_path());
    study::Manifest::of(two).save(desk() / "study");
    return two;
  }();
  return made;
}

Texts manifest_seeds() {
  study::Manifest::of(programme()).save(desk() / "study");
  return {read_file(study::manifest_file(desk() / "study"))};
}

void take_manifest(std::string_view input) {
  programme();
  const fs::path file = desk().write("study/record/study.xml", input);
  const study::Manifest manifest = study::Manifest::load(desk() / "study", catalogue());
  const study::Programme& read = manifest.programme;
  expect(read.shard.count(read.design.games) > 0 && !read.command().empty(), "a shard has no games");
  try {
    for (const study::Series& series : read.series()) static_cast<void>(series.first_turn());
  } catch (const study::BadSetting& setting) {
    throw BadInput({file}, setting.what());
  }
}

// Here a line has no checksum, since no mutation would find it. One that starts with ! is left as it is.
Texts logbook_seeds() {
  std::string lines;
  const std::vector<study::Series> series = programme().series();
  for (int game = 1; game <= programme().design.games; ++game) {
    for (std::size_t variant = 0; variant < series.size(); ++variant) {
      const std::string line = study::line_text({variant, series[variant].play(game).value()});
      lines.append(line, 0, line.rfind(' ')).append("\n");
    }
  }
  return {lines};
}

void take_logbook(std::string_view input) {
  std::string stamped;
  std::istringstream lines{std::string(input)};
  for (std::string line; std::getline(lines, line);) {
    const bool raw = line.starts_with('!');
    stamped += raw ? line.substr(1) : line.append(" ");
    stamped.append(raw ? "" : study::fingerprint(line)).append(lines.eof() ? "" : "\n");
  }
  static const std::vector<study::Series> series = programme().series();
  Faults faults;
  study::Logbook logbook(desk().write("games.txt", stamped), programme(), study::Logbook::Access::Read,
                         faults);
  const study::GamesTable table(programme());
  study::Collator collator(programme(), series);
  bool any = false;
  for (int number = 0; number < logbook.size(); number += 2) {
    if (!logbook.has(number) || !logbook.has(number + 1)) continue;
    const std::array games{logbook.read(number).played, logbook.read(number + 1).played};
    expect(!table.row(games[0], 0).empty() && !table.row(games[1], 1).empty(), "a game has no row");
    collator.add(games);
    any = true;
  }
  if (any && by_lot(input, 64)) static_cast<void>(report::study_page(collator.findings()));
  if (any) static_cast<void>(collator.findings());
  if (!faults.all().empty()) throw BadInput(faults.all());
}

Texts recovery_seeds() {
  xml::Element root{.name = "recovery"};
  root.set("original", "/battles/ford.xml").set("title", "The ford");
  root.add("own").text = shipped("tests/formats/fixtures/v1/ford.xml");
  for (const std::string name : {"ford-board.xml", "ford-counters.xml"}) {
    root.add("shared").set("path", "/battles/" + name).text = shipped("tests/formats/fixtures/v1/" + name);
    root.add("known").set("path", "/battles/" + name).set("on-disk", 1).set("as-written", 2);
  }
  return {xml::to_string(root)};
}

void take_recovery(std::string_view input) {
  desk().write(fs::relative(user_data_dir() / "recovery/editor/unsaved.xml", desk().path()).string(), input);
  const std::vector<editor::Leftover> left = editor::leftovers();
  expect(left.size() == 1, "unsaved work is not offered");
  const editor::Opened opened = editor::recover(left.front(), catalogue());
  if (is_small(opened.document.scenario()))
    static_cast<void>(editor::check(opened.document.scenario(), opened.document.rules()));
}

Texts recent_seeds() {
  return {R"(<recent><file path="a.xml"/><file path="maps/b.xml"/></recent>)"};
}

void take_recent(std::string_view input) {
  static const fs::path opened = desk().write("opened.xml", "");
  desk().write(fs::relative(user_config_dir() / "recent.xml", desk().path()).string(), input);
  unrefused("the recent files are refused", [] {
    static_cast<void>(editor::recent_files());
    editor::note_recent(opened);
    const std::vector<fs::path> files = editor::recent_files();
    expect(!files.empty() && files.front() == opened, "the file just opened is not the most recent");
  });
}

}  // namespace

void add_kept_targets(std::vector<Target>& targets) {
  targets.push_back({"guide", Grammar::Xml, guide_seeds, take_guide, {"maps/guides"}});
  targets.push_back({"settings", Grammar::Xml, settings_seeds, take_settings});
  targets.push_back({"study", Grammar::Xml, manifest_seeds, take_manifest});
  targets.push_back({"games", Grammar::Lines, logbook_seeds, take_logbook});
  targets.push_back({"recovery", Grammar::Xml, recovery_seeds, take_recovery});
  targets.push_back({"recent", Grammar::Xml, recent_seeds, take_recent});
}

}  // namespace setpiece::fuzz
