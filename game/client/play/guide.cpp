#include "client/play/guide.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "formats/document.hpp"
#include "formats/file_names.hpp"
#include "formats/named_file.hpp"
#include "formats/places.hpp"
#include "formats/prose.hpp"
#include "formats/values.hpp"
#include "xml/text.hpp"

namespace setpiece::client {
namespace {

namespace fs = std::filesystem;

constexpr formats::Format guide_format{"guide", "a guide", 1};

/// In the order of Pointer::At.
constexpr std::array<std::string_view, 4> place_names{"lit", "target", "result", "contact"};
/// The window's landmarks.
constexpr std::array<std::string_view, 16> control_names{
    "confirm", "next",  "pass",   "back",   "undo",   "redo",  "rules", "unit",
    "phases",  "score", "tracks", "prompt", "shifts", "table", "odds",  "roll"};

std::optional<bool> read_switch(xml::Reader& reader, std::string_view attribute) {
  const bool value = reader.flag(attribute);
  return reader.has(attribute) ? std::optional(value) : std::nullopt;
}

std::optional<std::size_t> read_choice(xml::Reader& reader, std::string_view attribute, text::Names names) {
  const std::size_t chosen = reader.choice(attribute, names, names.size());
  return chosen < names.size() ? std::optional(chosen) : std::nullopt;
}

/// The position among `names` of each word of the attribute.
std::vector<std::size_t> read_choices(xml::Reader& reader, std::string_view attribute, text::Names names) {
  std::vector<std::size_t> chosen;
  const std::string written = reader.text(attribute, "");
  for (const std::string_view word : text::words(written)) {
    if (const auto found = text::find(names, word)) {
      chosen.push_back(*found);
    } else {
      reader.error(fmt::format("<{}> has {} in {}{}", reader.element().name, text::quote(word), attribute,
                               text::advice(names, word)));
    }
  }
  return chosen;
}

/// Nothing if there is no such file.
std::optional<fs::path> read_file(xml::Reader& reader, std::string_view attribute, const fs::path& folder) {
  const std::string name = formats::as_on_disk(folder, reader.text(attribute, ""));
  if (std::error_code unreadable; fs::is_regular_file(folder / name, unreadable))
    return formats::find_named(reader.element(), name, formats::scenario_format);
  reader.reject(attribute, "the path of a scenario, from this file's folder");
  return std::nullopt;
}

/// Reads cards, checking each name against the battle and its rules.
class CardReader {
 public:
  CardReader(const Battle& battle, fs::path folder)
      : scenario_(battle.scenario.get()),
        folder_(std::move(folder)),
        phases_(Match(*battle.rules, battle.scenario, 0).scenes()[Side::First].situation.phases),
        verbs_(text::views(battle.rules->verbs)),
        deeds_(verbs_),
        tables_(text::ids(battle.rules->schema.tables)) {
    deeds_.insert(deeds_.end(), {feat::pan, feat::zoom, feat::undo});
    tables_.emplace_back("none");
  }

  GuideCard card(xml::Reader& reader, const std::vector<GuideCard>& earlier) const {
    xml::Source unkept;
    GuideCard card{.id = reader.text("id"),
                   .title = reader.text("title"),
                   .text = formats::read_paragraphs(reader, "text", unkept),
                   .task = formats::read_sentence(reader, "task", unkept),
                   .pauses = reader.flag("pause")};
    const std::vector<std::string_view> ids = text::ids(earlier);
    if (std::ranges::find(ids, card.id) != ids.end())
      reader.error(fmt::format("there is already a card called {}", text::quote(card.id)));
    if (const auto after = reader.verbatim("after")) {
      card.after = text::find(ids, text::trim(*after));
      if (!card.after) reader.reject("after", "the id of an earlier card" + text::suggestion(ids, *after));
    }
    card.when = conditions(reader, "when");
    card.until = conditions(reader, "until");
    for (xml::Reader& point : reader.children("point")) add_pointer(point, card);
    for (xml::Reader& suggest : reader.children("suggest")) {
      if (const auto file = read_file(suggest, "scenario", folder_))
        card.suggestions.push_back({*file, formats::one_line(suggest.content())});
      if (suggest.content().empty()) suggest.error("<suggest> needs the words for its button");
      suggest.finish();
    }
    if (card.text.empty()) reader.error("<card> needs a <text>");
    if (!card.until.empty() && card.task.empty())
      reader.error("a <card> with an <until> needs a <task> that says what to do");
    reader.finish();
    return card;
  }

 private:
  [[nodiscard]] std::optional<Side> side(xml::Reader& reader, std::string_view attribute) const {
    const auto chosen = read_choice(reader, attribute, scenario_->side_ids());
    return chosen ? std::optional(both_sides[*chosen]) : std::nullopt;
  }

  [[nodiscard]] std::vector<Condition> conditions(xml::Reader& card, std::string_view name) const {
    std::vector<xml::Reader> readers = card.children(name);
    std::vector<Condition> all;
    all.reserve(readers.size());
    for (xml::Reader& reader : readers) all.push_back(condition(reader));
    return all;
  }

  [[nodiscard]] Condition condition(xml::Reader& reader) const {
    const int turns = scenario_->calendar.turns;
    Condition made{
        .from_turn = reader.integer("from-turn", 1, turns, 1),
        .active = side(reader, "active"),
        .rolled = side(reader, "rolled"),
        .selected = read_switch(reader, "selected"),
        .contact = read_switch(reader, "contact"),
        .over = reader.flag("over"),
        .objectives = reader.integer("objectives", 0, static_cast<int>(scenario_->objectives.size()), 0)};
    if (const int turn = reader.integer("turn", 1, turns, 0); turn > 0) made.turn = turn;
    if (const auto phase = read_choice(reader, "phase", text::views(phases_))) made.phase = phases_[*phase];
    if (const auto table = read_choice(reader, "preview", tables_))
      made.preview = *table + 1 < tables_.size() ? tables_[*table] : "";
    if (const auto badge = reader.verbatim("badge")) made.badge = text::trim(*badge);
    if (reader.verbatim("occupied"))
      made.occupied = formats::read_hex(reader, "occupied", scenario_->board.grid());
    for (const std::size_t verb : read_choices(reader, "offered", verbs_))
      made.offered.push_back(static_cast<Verb>(verb));
    for (const std::size_t deed : read_choices(reader, "did", deeds_)) made.did.emplace_back(deeds_[deed]);
    reader.finish();
    return made;
  }

  void add_pointer(xml::Reader& reader, GuideCard& card) const {
    using At = Pointer::At;
    Pointer pointer{.hexes = formats::read_hexes(reader, scenario_->board.grid()),
                    .badge = reader.text("badge", ""),
                    .in_reach = reader.flag("in-reach"),
                    .around = reader.flag("around"),
                    .enlarge = reader.flag("enlarge")};
    if (!pointer.badge.empty()) pointer.at = At::Badge;
    if (const auto place = read_choice(reader, "at", place_names)) pointer.at = static_cast<At>(*place);
    std::vector<std::string_view> counters;
    counters.reserve(scenario_->units.size());
    for (const Placement& unit : scenario_->units) counters.emplace_back(unit.counter);
    if (const auto unit = read_choice(reader, "counter", counters)) {
      pointer.at = At::Unit;
      pointer.unit = static_cast<Handle>(*unit);
    }
    for (const std::size_t control : read_choices(reader, "control", control_names))
      card.controls.emplace_back(control_names[control]);
    const std::array given{!reader.content().empty(), reader.has("badge"), reader.has("at"),
                           reader.has("counter"), reader.has("control")};
    if (std::ranges::count(given, true) != 1)
      reader.error("<point> needs just one of: hexes between its tags, counter, badge, at or control");
    if (!reader.has("control")) card.pointers.push_back(std::move(pointer));
    reader.finish();
  }

  const Scenario* scenario_;
  fs::path folder_;
  std::vector<std::string> phases_;
  std::vector<std::string_view> verbs_;
  std::vector<std::string_view> deeds_;
  std::vector<std::string_view> tables_;  ///< The last stands for no table.
};

Guide read_guide(const fs::path& file, const Catalogue& catalogue, Faults& faults) {
  const xml::Element root = xml::load(file);
  xml::Reader reader(root, faults);
  formats::check_format(reader, guide_format, formats::Standing::Root);
  Guide guide{.title = reader.text("title")};
  const fs::path folder = formats::home_folder(file);
  const auto scenario = read_file(reader, "scenario", folder);
  if (!scenario) return guide;
  Faults warnings;
  auto opened = open_battle(*scenario, catalogue, warnings);
  for (const Fault& warning : warnings.all()) faults.add(warning);
  if (!std::holds_alternative<Battle>(opened))
    throw BadInput(root.origin, "a guide starts from a scenario, not from a saved game");
  guide.battle = std::get<Battle>(std::move(opened));
  guide.side = both_sides[reader.choice("side", guide.battle.scenario->side_ids())];

  xml::Source unkept;
  guide.idle = formats::read_paragraphs(reader, "idle", unkept);
  const CardReader cards(guide.battle, folder);
  for (xml::Reader& card : reader.children("card")) guide.cards.push_back(cards.card(card, guide.cards));
  if (guide.cards.empty()) reader.error("<guide> needs at least one <card>");
  reader.finish();
  return guide;
}

}  // namespace

fs::path Guide::first_game() {
  return data_dir() / "maps" / "guides" / "first-game.xml";
}

Guide Guide::load(const fs::path& file, const Catalogue& catalogue, Faults& faults) {
  Guide guide =
      formats::collecting(faults, [&](Faults& found) { return read_guide(file, catalogue, found); });
  guide.file = file;
  return guide;
}

}  // namespace setpiece::client
