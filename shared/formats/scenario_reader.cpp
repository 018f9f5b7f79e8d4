#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "formats/allowance.hpp"
#include "formats/board_xml.hpp"
#include "formats/calendar_xml.hpp"
#include "formats/counter_ids.hpp"
#include "formats/episode_xml.hpp"
#include "formats/file_names.hpp"
#include "formats/named_file.hpp"
#include "formats/names.hpp"
#include "formats/prose.hpp"
#include "formats/scenario_xml.hpp"
#include "formats/script_xml.hpp"
#include "formats/sheet_xml.hpp"
#include "formats/values.hpp"
#include "scenario/history.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

namespace fs = std::filesystem;

const RuleSet& read_rules(xml::Reader& reader, const Catalogue& catalogue) {
  const std::vector<std::string_view> ids = rule_ids(catalogue);
  const std::string named = reader.text("rules", "");
  const auto found = text::find(ids, named);
  if (!found) {
    const std::string cause = named.empty() ? "<scenario> needs the attribute rules"
                                            : "there are no rules called " + text::quote(named);
    throw BadInput(reader.element().origin, cause + text::advice(ids, named));
  }
  return *catalogue[*found];
}

/// What cannot be read is reported and replaced by something that validate() has no quarrel with, so that
/// each fault is listed once.
class ScenarioReader {
 public:
  ScenarioReader(xml::Reader& reader, Standing standing, const Schema& schema, Supplier supplier = {})
      : reader_(reader), standing_(standing), schema_(schema), supplier_(std::move(supplier)) {}

  Scenario run() {
    allowance_.take(reader_.element());
    scenario_.title = reader_.text("title", "");
    scenario_.rules = schema_.rules;
    scenario_.summary = read_sentence(reader_, "summary", scenario_.source);
    scenario_.briefing = read_paragraphs(reader_, "briefing", scenario_.source);
    sides();
    std::string second_id = std::exchange(scenario_.sides[Side::Second].id, second_side_name(scenario_));
    if (auto calendar = required("calendar")) scenario_.calendar = read_calendar(*calendar);
    board();
    window();
    for (xml::Reader& element : reader_.children("counters")) sheet(element);
    const CounterIds counters(scenario_.sheets);
    for (xml::Reader& element : reader_.children("unit")) unit(element, counters);
    for (xml::Reader& element : reader_.children("marker")) marker(element);
    for (xml::Reader& element : reader_.children("objective")) objective(element);
    for (xml::Reader& element : reader_.children("level")) level(element);
    if (auto options = reader_.child("options")) {
      scenario_.options = read_fields(*options, schema_.options);
      scenario_.options_source = options->finish();
    }
    for (xml::Reader& element : reader_.children("cell")) cell(element);
    read_script(reader_, schema_, scenario_);
    if (auto element = reader_.child("history")) history(*element);
    if (auto element = reader_.child("tracing")) scenario_.tracing = read_tracing(*element);
    reader_.finish(scenario_.source);
    scenario_.sides[Side::Second].id = std::move(second_id);
    return std::move(scenario_);
  }

 private:
  [[nodiscard]] const Grid& grid() const { return scenario_.board.grid(); }

  std::optional<xml::Reader> required(std::string_view name) {
    auto child = reader_.child(name);
    if (!child) reader_.error(fmt::format("the scenario needs a <{}>", name));
    return child;
  }

  void sides() {
    std::vector<xml::Reader> elements = reader_.children("side");
    has_sides_ = elements.size() == both_sides.size();
    if (!has_sides_) reader_.error(fmt::format("the scenario needs two <side>, not {}", elements.size()));
    scenario_.sides = {{Army{.id = "(first)"}, Army{.id = "(second)"}}};
    for (std::size_t at = 0; at < std::min(elements.size(), both_sides.size()); ++at)
      scenario_.sides.values[at] = army(elements[at]);
  }

  Army army(xml::Reader& reader) {
    Army army{.id = reader.text("id", "")};
    army.name = reader.text("name", army.id);
    army.colour = read_colour(reader, "colour");
    army.emblem = read_name(reader, "emblem", Emblem::Query);
    army.opening_points = points(reader, "opening-points", 0);
    army.points_a_step = points(reader, "points-a-step", 0);
    army.fields = read_fields(reader, schema_.side_fields);
    army.briefing = read_paragraphs(reader, "briefing", army.source);
    reader.finish(army.source);
    return army;
  }

  static int points(xml::Reader& reader, std::string_view attribute, int fallback) {
    return read_number(reader, attribute, -max_points, max_points, fallback);
  }

  Side side(xml::Reader& reader, std::string_view attribute) {
    if (has_sides_) return both_sides[reader.choice(attribute, scenario_.side_ids())];
    return scenario_.find_side(reader.text(attribute)).value_or(Side::First);
  }

  /// Nothing, with the faults added, if `attempt` throws.
  auto noting_failure(const auto& attempt) -> std::optional<decltype(attempt())> {
    try {
      return attempt();
    } catch (const NewerFile&) {
      throw;
    } catch (const BadInput& failure) {
      for (const Fault& fault : failure.faults()) reader_.faults().add(fault);
      return std::nullopt;
    }
  }

  fs::path find_once(const xml::Element& naming, const std::string& name, const Format& format) {
    if (standing_ == Standing::Inside)
      throw BadInput(naming.origin, "a save holds all that it needs, and names no files");
    fs::path file = find_named(naming, name, format);
    std::error_code error;
    const auto [first, fresh] =
        named_.emplace(std::pair(format.root, fs::canonical(file, error)), naming.origin.line);
    if (!fresh) {
      throw BadInput(naming.origin, fmt::format("<{}> names \"{}\", as line {} has already", naming.name,
                                                name, first->second));
    }
    return file;
  }

  /// Nothing if it cannot be read. Going over a limit that all the files share ends the whole reading.
  std::optional<xml::Element> load_named(const xml::Element& naming, const std::string& name,
                                         const Format& format) {
    if (supplier_) return noting_failure([&] { return supplier_(name); });
    const auto file = noting_failure([&] { return find_once(naming, name, format); });
    if (!file) return std::nullopt;
    std::error_code error;
    const std::uintmax_t bytes = fs::file_size(*file, error);
    // One that is too large by itself is refused unread.
    if (bytes <= max_file_bytes) allowance_.take_bytes(bytes, naming.origin);
    return noting_failure([&] { return xml::load_within(*file, allowance_.room()); });
  }

  /// Reads an element that stands in place or names a file. Nothing if it could not be read at all.
  template <class Content>
  std::optional<Content> in_place_or_named(xml::Reader& reader, std::string& file, const Format& format,
                                           Content (*read)(xml::Reader&, Standing, const Schema&)) {
    file = reader.text("file", "");
    if (!reader.has("file")) return noting_failure([&] { return read(reader, Standing::Inside, schema_); });
    if (standing_ == Standing::Root && !supplier_)
      file = as_on_disk(home_folder(reader.element().origin.file), file);
    scenario_.source.keep(reader.element().name + ' ' + file, reader.finish());
    const std::optional<xml::Element> root = load_named(reader.element(), file, format);
    if (!root) return std::nullopt;

    if (root->name == format.root) {
      refuse_newer(*root, format);
      allowance_.take(*root);
    }
    xml::Reader named(*root, reader.faults());
    return noting_failure([&] { return read(named, Standing::Root, schema_); });
  }

  void board() {
    auto element = required("board");
    auto read =
        element ? in_place_or_named(*element, scenario_.board_file, board_format, read_board) : std::nullopt;
    has_board_ = read.has_value();
    if (read) {
      scenario_.board = std::move(*read);
    } else {
      scenario_.board.terrain_kinds = {{.id = "(none)"}};
    }
  }

  std::optional<Hex> hex(xml::Reader& reader, std::string_view attribute) {
    if (has_board_) return read_hex(reader, attribute, grid());
    reader.text(attribute);
    return std::nullopt;
  }

  Hex any_hex_in_play() {
    while (!scenario_.in_play(grid().hex(harmless_)) && harmless_ + 1 < grid().size()) ++harmless_;
    return grid().hex(harmless_);
  }

  Hex place(xml::Reader& reader) {
    if (text::same_word(reader.text("hex", ""), off_map_label)) return nowhere;
    const auto read = hex(reader, "hex");
    return read ? *read : any_hex_in_play();
  }

  void window() {
    auto reader = reader_.child("window");
    if (!reader) return;
    const auto from = hex(*reader, "from");
    const auto to = hex(*reader, "to");
    scenario_.source.keep("window", reader->finish());
    if (!from || !to) return;
    scenario_.window = {{std::min(from->column, to->column), std::min(from->row, to->row)},
                        {std::max(from->column, to->column), std::max(from->row, to->row)}};
  }

  void sheet(xml::Reader& reader) {
    std::string file;
    auto read = in_place_or_named(reader, file, sheet_format, read_sheet);
    if (!read) {
      has_all_sheets_ = false;
      return;
    }
    read->file = file;
    scenario_.sheets.push_back(std::move(*read));
  }

  void unit(xml::Reader& reader, const CounterIds& counters) {
    Placement unit{.counter = reader.text("counter"), .side = side(reader, "side"), .hex = place(reader)};
    unit.arrives = read_number(reader, "arrives", 0, max_turns, 0);
    unit.on_call = reader.flag("on-call");
    unit.steps_lost = read_number(reader, "steps-lost", 0, max_steps - 1, 0);
    unit.hidden = reader.flag("hidden");
    reader.verbatim("facing");
    if (has_board_) unit.facing = read_facing(reader, "facing", grid());
    unit.fields = read_fields(reader, schema_.placement_fields);
    unit.source = reader.finish();

    const auto known = counters.find(unit.counter);
    if (!known && (!has_all_sheets_ || !reader.has("counter"))) return;
    unit.counter = known.value_or(unit.counter);
    scenario_.units.push_back(std::move(unit));
  }

  void marker(xml::Reader& reader) {
    Marker marker{.kind = as_known(text::ids(schema_.marker_kinds), reader.text("kind", "")),
                  .hex = place(reader),
                  .side = side(reader, "side"),
                  .name = reader.text("name", "")};
    if (const MarkerKind* kind = schema_.find_marker(marker.kind)) {
      marker.fields = read_fields(reader, kind->fields);
    } else {
      // Without its kind there is no telling which of its attributes belong, so all are kept.
      for (const auto& [name, value] : reader.element().attributes)
        if (!text::find(spelt("kind", "hex", "side", "name"), name)) marker.fields[name] = reader.text(name);
    }
    marker.source = reader.finish();
    scenario_.markers.push_back(std::move(marker));
  }

  void objective(xml::Reader& reader) {
    Objective objective{.name = reader.text("name"), .hex = place(reader)};
    if (reader.verbatim("holder")) objective.holder = side(reader, "holder");
    objective.points.values.fill(points(reader, "points", 0));
    objective.points_a_turn.values.fill(points(reader, "points-a-turn", 0));
    std::set<Side> awarded;
    for (xml::Reader& award : reader.children("award")) {
      const Side to = side(award, "side");
      if (!awarded.insert(to).second && has_sides_) award.error("the objective has two <award> for one side");
      objective.points[to] = points(award, "points", objective.points[to]);
      objective.points_a_turn[to] = points(award, "points-a-turn", objective.points_a_turn[to]);
      objective.source.keep(scenario_.sides[to].id, award.finish());
    }
    reader.finish(objective.source);
    scenario_.objectives.push_back(std::move(objective));
  }

  void level(xml::Reader& reader) {
    constexpr int widest_margin = 1000000;
    scenario_.levels.push_back(
        {reader.text("name"), read_number(reader, "margin", 1, widest_margin), reader.finish()});
  }

  void cell(xml::Reader& reader) {
    CellOverride cell{as_known(text::ids(schema_.tables), reader.text("table", "")),
                      reader.text("column", ""), reader.text("row", ""), reader.text("result", ""),
                      reader.finish()};
    if (const Table* table = schema_.find_table(cell.table)) {
      cell.column = as_known(text::views(table->columns), cell.column);
      cell.row = as_known(text::views(table->rows), cell.row);
      cell.result = as_known(table->results(), cell.result);
    }
    scenario_.cells.push_back(std::move(cell));
  }

  Fall fall(xml::Reader& reader, text::Names places) {
    return {as_known(places, reader.text("place", "")), side(reader, "to"),
            read_moment(reader, "date").value_or(scenario_.calendar.start), one_line(reader.content()),
            reader.finish()};
  }

  Toll toll(xml::Reader& reader) {
    Toll toll{.side = side(reader, "side"), .low = read_number(reader, "low", 0, max_men)};
    toll.high = read_number(reader, "high", 0, max_men);
    if (!text::typed_number<int>(reader.text("high", ""))) toll.high = toll.low;
    toll.men_a_step = read_number(reader, "men-a-step", 1, max_men_a_step);
    toll.note = one_line(reader.content());
    toll.source = reader.finish();
    return toll;
  }

  void history(xml::Reader& reader) {
    History& history = scenario_.history;
    if (reader.verbatim("victor")) history.victor = side(reader, "victor");
    history.result = read_sentence(reader, "result", history.source);
    history.account = read_paragraphs(reader, "account", history.source);
    const std::vector<std::string_view> places = place_names(scenario_);
    for (xml::Reader& element : reader.children("fell")) {
      Fall read = fall(element, places);
      if (has_board_) history.falls.push_back(std::move(read));
    }
    for (xml::Reader& element : reader.children("losses")) history.tolls.push_back(toll(element));
    const SideReader side_of = [this](xml::Reader& element) { return side(element, "side"); };
    for (xml::Reader& element : reader.children("episode"))
      if (auto episode = read_episode(element, has_board_ ? &grid() : nullptr, side_of))
        history.episodes.push_back(std::move(*episode));
    for (xml::Reader& source : reader.children("source"))
      history.sources.push_back({source.text("title"), source.text("url", ""), source.finish()});
    reader.finish(history.source);
  }

  xml::Reader& reader_;
  Standing standing_;
  const Schema& schema_;
  Supplier supplier_;
  Allowance allowance_;
  std::map<std::pair<std::string_view, fs::path>, int> named_;  ///< The line that names each file.
  Scenario scenario_;
  bool has_sides_ = false;
  bool has_board_ = false;
  bool has_all_sheets_ = true;
  std::size_t harmless_ = 0;
};

}  // namespace

std::string second_side_name(const Scenario& scenario) {
  const auto& [first, second] = scenario.sides.values;
  if (text::trim(first.id) != text::trim(second.id)) return second.id;
  return std::string(text::trim(second.id)) + "(second)";
}

Scenario read_draft(const xml::Element& element, const Catalogue& catalogue, Faults& faults,
                    const Supplier& supplier) {
  xml::Reader reader(element, faults);
  check_format(reader, scenario_format, Standing::Root);
  return ScenarioReader(reader, Standing::Root, read_rules(reader, catalogue).schema, supplier).run();
}

Scenario read_scenario(const xml::Element& element, Standing standing, const Catalogue& catalogue,
                       Faults& faults) {
  xml::Reader reader(element, faults);
  check_format(reader, scenario_format, standing);
  const RuleSet& rules = read_rules(reader, catalogue);
  Scenario scenario = ScenarioReader(reader, standing, rules.schema).run();
  // After an error the scenario holds stand-ins, and what looks odd about it may be their doing.
  const bool whole = !faults.has_errors();
  Faults found;
  validate(scenario, rules.schema, found);
  for (const Fault& fault : found.all())
    if (whole || fault.severity == Severity::Error) faults.add(fault);
  if (!faults.has_errors() && rules.check) rules.check(scenario, faults);
  return scenario;
}

}  // namespace setpiece::formats
