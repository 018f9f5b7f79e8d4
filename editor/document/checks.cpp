#include "editor/document/checks.hpp"

#include <algorithm>
#include <cctype>

#include "editor/document/worker.hpp"
#include "scenario/review.hpp"
#include "xml/text.hpp"

namespace setpiece::editor {
namespace {

using Kind = Spot::Kind;

/// A copy of a scenario in which every origin is only a number, that of a spot.
class Tagged {
 public:
  explicit Tagged(Scenario scenario) : scenario_(std::move(scenario)) {
    tag_ground();
    tag_forces();
    tag_forms();
  }

  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] Spot spot(const Origin& origin) const { return spots_[origin.tag]; }

 private:
  void tag(xml::Source& source, Spot spot) {
    if (!scenario_.board.grid().contains(spot.hex)) spot.hex = nowhere;
    source.origin = {.tag = static_cast<int>(spots_.size())};
    for (xml::Source& part : source.parts) part.origin = source.origin;
    spots_.push_back(spot);
  }

  template <class Items>
  void tag_all(Items& items, Kind kind, std::size_t sheet = 0) {
    for (std::size_t at = 0; at < items.size(); ++at) {
      Spot spot{kind, at, sheet};
      if constexpr (requires { items[at].hex; }) spot.hex = items[at].hex;
      if constexpr (requires { items[at].hexes; })
        if (!items[at].hexes.empty()) spot.hex = items[at].hexes.front();
      tag(items[at].source, spot);
    }
  }

  void tag_ground() {
    Board& board = scenario_.board;
    tag(board.source, {Kind::Board});
    tag_all(board.terrain_kinds, Kind::Terrain);
    tag_all(board.feature_kinds, Kind::Feature);
    tag_all(board.areas, Kind::Area);
    tag_all(board.labels, Kind::Label);
    if (scenario_.tracing) tag(scenario_.tracing->source, {Kind::Board});
  }

  void tag_lists(std::size_t sheet) {
    std::vector<ArmyList>& lists = scenario_.sheets[sheet].lists;
    tag_all(lists, Kind::List, sheet);
    for (std::size_t list = 0; list < lists.size(); ++list)
      for (std::size_t at = 0; at < lists[list].entries.size(); ++at)
        tag(lists[list].entries[at].source, {.kind = Kind::List, .index = list, .sheet = sheet, .entry = at});
  }

  void tag_forces() {
    tag_all(scenario_.sheets, Kind::Sheet);
    for (std::size_t at = 0; at < scenario_.sheets.size(); ++at) {
      tag_all(scenario_.sheets[at].counters, Kind::Counter, at);
      tag_lists(at);
    }
    tag_all(scenario_.units, Kind::Unit);
    tag_all(scenario_.markers, Kind::Marker);
    tag_all(scenario_.objectives, Kind::Objective);
  }

  void tag_forms() {
    tag(scenario_.source, {Kind::Heading});
    tag_all(scenario_.sides.values, Kind::Side);
    tag(scenario_.calendar.source, {Kind::Calendar});
    tag_all(scenario_.levels, Kind::Victory);
    tag(scenario_.options_source, {Kind::Options});
    tag_all(scenario_.cells, Kind::Cell);
    tag_all(scenario_.events, Kind::Event);
    for (ScriptedEvent& event : scenario_.events)
      for (Effect& effect : event.effects) effect.source.origin = event.source.origin;
    tag_all(scenario_.goals, Kind::Goal);
    tag(scenario_.history.source, {Kind::History});
    tag_all(scenario_.history.sources, Kind::History);
    tag_all(scenario_.what_ifs, Kind::WhatIf);
    tag_all(scenario_.history.falls, Kind::Fall);
    tag_all(scenario_.history.tolls, Kind::Toll);
    tag_all(scenario_.history.episodes, Kind::Episode);
    for (Episode& episode : scenario_.history.episodes)
      for (Disposition& disposition : episode.dispositions) disposition.source.origin = episode.source.origin;
  }

  Scenario scenario_;
  std::vector<Spot> spots_{Spot{}};
};

Finding finding(const Fault& fault, Spot spot) {
  std::string words = fault.cause;
  // The one subject that is called by its element's name.
  constexpr std::string_view options = "<options>";
  if (words.starts_with(options)) words.replace(0, options.size(), "the scenario");
  if (!words.empty())
    words.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(words.front())));
  return {fault.severity, std::move(words), spot};
}

/// The map shows a unit's name, and not its id.
void name_unit(Finding& finding, const Scenario& scenario, const std::vector<const Counter*>& counters) {
  if (finding.spot.kind != Kind::Unit) return;
  const Counter* counter = counters[finding.spot.index];
  if (counter == nullptr || counter->name.empty() || counter->name == counter->id) return;
  const std::string subject = "Unit " + text::quote(counter->id);
  const Army& army = scenario.sides[scenario.units[finding.spot.index].side];
  if (finding.words.starts_with(subject))
    finding.words.replace(0, subject.size(), counter->name + " (" + army.name + ")");
}

}  // namespace

std::vector<Finding> check(const Scenario& scenario, const RuleSet& rules) {
  const Tagged tagged(scenario);
  Faults faults;
  validate(tagged.scenario(), rules.schema, faults);
  if (!faults.has_errors() && rules.check) rules.check(tagged.scenario(), faults);

  std::vector<Finding> findings;
  for (const Fault& fault : faults.all()) findings.push_back(finding(fault, tagged.spot(fault.origin)));
  const std::vector<const Counter*> counters = scenario.unit_counters();
  for (Finding& each : findings) name_unit(each, scenario, counters);
  for (const auto& [warning, hex] : review(scenario))
    findings.push_back(finding(warning, {.kind = hex == nowhere ? Kind::Victory : Kind::Hex, .hex = hex}));
  std::ranges::stable_sort(findings, std::ranges::greater{}, &Finding::severity);
  return findings;
}

struct BackgroundChecks::Parts {
  const RuleSet* rules = nullptr;
  std::function<void()> done;
  std::shared_ptr<const Scenario> submitted;
  std::mutex mutex;  ///< Guards the next two.
  std::shared_ptr<const Scenario> checked;
  std::shared_ptr<const std::vector<Finding>> findings = std::make_shared<const std::vector<Finding>>();
  Worker worker;  ///< Last, so that it stops before the rest goes.

  void run(const std::shared_ptr<const Scenario>& scenario) {
    std::vector<Finding> found;
    try {
      found = check(*scenario, *rules);
    } catch (const std::exception& failure) {
      // Ending the program here would lose the designer's work.
      found = {{Severity::Error, std::string("The checks could not finish: ") + failure.what(), {}}};
    }
    {
      const std::lock_guard lock(mutex);
      checked = scenario;
      findings = std::make_shared<const std::vector<Finding>>(std::move(found));
    }
    if (done) done();
  }
};

BackgroundChecks::BackgroundChecks(const RuleSet& rules, std::function<void()> done)
    : parts_(std::make_unique<Parts>()) {
  parts_->rules = &rules;
  parts_->done = std::move(done);
}

BackgroundChecks::~BackgroundChecks() = default;

void BackgroundChecks::submit(std::shared_ptr<const Scenario> scenario) {
  if (scenario == parts_->submitted) return;
  parts_->submitted = scenario;
  parts_->worker.post([parts = parts_.get(), scenario = std::move(scenario)] { parts->run(scenario); });
}

std::shared_ptr<const std::vector<Finding>> BackgroundChecks::findings() const {
  const std::lock_guard lock(parts_->mutex);
  return parts_->findings;
}

bool BackgroundChecks::busy() const {
  const std::lock_guard lock(parts_->mutex);
  return parts_->checked != parts_->submitted;
}

void BackgroundChecks::wait() const {
  parts_->worker.finish();
}

}  // namespace setpiece::editor
