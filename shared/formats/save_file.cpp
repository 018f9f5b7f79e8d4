#include "formats/save_file.hpp"

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>

#include "formats/journal_xml.hpp"
#include "formats/save_fields.hpp"
#include "formats/scenario_xml.hpp"
#include "xml/limits.hpp"
#include "xml/text.hpp"

namespace setpiece {
namespace {

using formats::SaveReading;
using formats::SaveWriting;
using formats::Standing;

xml::Element write_seat(const SaveWriting& save, Side side, const Seat& seat) {
  xml::Element element{.name = "seat"};
  element.set("side", save.spelling.text(side)).set("player", seat.player);
  if (seat.effort != Seat().effort) element.set("effort", seat.effort);
  save.write(element, seat.mind.rng);
  if (seat.mind.next_review > 0)
    save.write(element.add("strategy").set("review", seat.mind.next_review), seat.mind.strategy);
  if (seat.mind.plan) save.write(element.add("plan"), *seat.mind.plan);
  for (const Order& order : seat.orders) save.write(element.add("order"), order);
  for (const auto& [question, answer] : seat.answers)
    element.add("answer").set("to", question).set("is", answer);
  return element;
}

void read_seats(SaveReading& save, xml::Reader& reader, MatchRecord& record) {
  PerSide<int> count;
  for (xml::Reader& element : reader.children("seat")) {
    Side side{};
    save.spelling.read(element, "side", side);
    ++count[side];
    Seat& seat = record.seats[side];
    seat.player = text::lower(element.text("player"));
    seat.effort = element.integer("effort", 1, most_effort, seat.effort);
    save.read(element, seat.mind.rng);
    if (auto strategy = element.child("strategy")) {
      seat.mind.next_review = strategy->integer("review", 1, 2 * max_turns);
      save.read(*strategy, seat.mind.strategy);
      save.finish(*strategy);
    }
    for (xml::Reader& order : element.children("order")) {
      save.read(order, seat.orders.emplace_back());
      save.finish(order);
    }
    for (xml::Reader& answer : element.children("answer")) {
      const std::string question = text::lower(answer.text("to"));
      seat.answers[question] = text::lower(answer.text("is"));
      save.finish(answer);
    }
    if (auto plan = element.child("plan")) {
      save.read(*plan, seat.mind.plan.emplace());
      save.finish(*plan);
    }
    save.finish(element);
  }
  if (count != PerSide<int>{{1, 1}}) reader.error("a save needs one <seat> for each side");
}

void read_bookmarks(SaveReading& save, xml::Reader& reader, MatchRecord& record) {
  const int steps = std::max(1, static_cast<int>(record.journal.size()));
  for (xml::Reader& element : reader.children("bookmark")) {
    Bookmark& bookmark = record.bookmarks.emplace_back();
    bookmark.entries = static_cast<std::size_t>(element.integer("step", 1, steps));
    bookmark.note = element.text("note", "");
    save.finish(element);
  }
  std::ranges::stable_sort(record.bookmarks, {}, &Bookmark::entries);
}

xml::Reader part(xml::Reader& reader, const std::string& name) {
  auto child = reader.child(name);
  if (!child) throw BadInput(reader.element().origin, "the save has lost its <" + name + ">");
  return std::move(*child);
}

MatchRecord read_record(const xml::Element& root, const Catalogue& catalogue, Faults& faults) {
  xml::Reader reader(root, faults);
  formats::check_format(reader, formats::save_format, Standing::Root);
  MatchRecord record;
  record.scenario = std::make_shared<const Scenario>(
      formats::read_scenario(part(reader, "scenario").element(), Standing::Inside, catalogue, faults));
  // The rest names the scenario's hexes and sides, and would only repeat its faults.
  if (faults.has_errors()) return record;

  record.revision = reader.integer("revision", 0, std::numeric_limits<int>::max());
  record.curtain = reader.flag("curtain");
  record.typed_dice = reader.flag("typed-dice");
  SaveReading save(*record.scenario);
  read_seats(save, reader, record);
  xml::Reader dice = part(reader, "dice");
  save.read(dice, record.dice);
  save.finish(dice);
  const xml::Reader position = part(reader, "state");
  const xml::Element& state = position.element();
  // It is copied, where all the rest is read once.
  if (2 * xml::weight(state) > max_file_bytes) throw xml::too_heavy(state.origin, "counted twice, the state");
  record.state = state;
  xml::Reader journal = part(reader, "journal");
  record.journal = formats::read_journal(journal, *record.scenario);
  save.finish(journal);
  read_bookmarks(save, reader, record);
  save.finish(reader, record.source);
  return record;
}

/// The same game, with the first `steps` of its journal folded into one opening.
MatchRecord abridged(const MatchRecord& record, std::size_t steps) {
  MatchRecord shorter{.scenario = record.scenario,
                      .state = record.state,
                      .dice = record.dice,
                      .seats = record.seats,
                      .curtain = record.curtain,
                      .typed_dice = record.typed_dice,
                      .source = record.source};
  const auto first_kept = record.journal.begin() + static_cast<std::ptrdiff_t>(steps);
  Entry opening{.events = {{.text = "The earlier steps of this battle were too many to keep in a save."}}};
  for (const Side side : both_sides) {
    Scene scene;
    std::for_each(record.journal.begin(), first_kept,
                  [&](const Entry& entry) { entry.changes[side].apply(scene); });
    opening.changes[side] = SceneChange::between({}, scene);
  }
  shorter.journal.reserve(record.journal.size() - steps + 1);
  shorter.journal.push_back(std::move(opening));
  shorter.journal.insert(shorter.journal.end(), first_kept, record.journal.end());
  for (const Bookmark& mark : record.bookmarks)
    shorter.bookmarks.push_back({std::max(mark.entries, steps) - steps + 1, mark.note});
  return shorter;
}

/// False if the save would be too large to open, and a shorter journal may help.
bool save_if_it_fits(const MatchRecord& record, const std::filesystem::path& file) {
  // What is left is for wrapping and escaping.
  constexpr std::size_t most = max_file_bytes / 8 * 7;
  const bool can_shorten = record.journal.size() > 1;
  if (formats::journal_weight(record.journal) > max_file_bytes) {
    if (can_shorten) return false;
    throw xml::too_heavy({file.string()}, "cannot write: the position");
  }
  const xml::Element root = write_save(record);
  if (can_shorten && xml::weight(root) > most) return false;
  xml::save(root, file);
  return true;
}

}  // namespace

xml::Element write_save(const MatchRecord& record) {
  const SaveWriting save(*record.scenario);
  xml::Writer writer = formats::begin_format(formats::save_format, Standing::Root, record.source);
  writer.set("revision", record.revision)
      .flag("curtain", record.curtain)
      .flag("typed-dice", record.typed_dice);
  for (const Side side : both_sides) writer.add(write_seat(save, side, record.seats[side]));
  for (const Bookmark& bookmark : record.bookmarks) {
    xml::Element element{.name = "bookmark"};
    // Its step may since have been taken back.
    element.set("step", static_cast<int>(std::min(bookmark.entries, record.journal.size())));
    if (!bookmark.note.empty()) element.set("note", bookmark.note);
    writer.add(std::move(element));
  }
  xml::Element dice{.name = "dice"};
  save.write(dice, record.dice);
  return writer.add(std::move(dice))
      .add(record.state)
      .add(formats::write_scenario(*record.scenario, Standing::Inside, std::nullopt))
      .add(formats::write_journal(record.journal, *record.scenario))
      .finish();
}

MatchRecord read_save(const xml::Element& root, const Catalogue& catalogue, Faults& faults) {
  return formats::collecting(faults, [&](Faults& found) { return read_record(root, catalogue, found); });
}

void save_game(const MatchRecord& record, const std::filesystem::path& file) {
  if (save_if_it_fits(record, file)) return;
  // The position matters more than the way to it.
  for (std::size_t kept = (record.journal.size() - 1) / 2;
       !save_if_it_fits(abridged(record, record.journal.size() - kept), file);)
    kept /= 2;
}

std::variant<Scenario, MatchRecord> load_battle(const std::filesystem::path& file, const Catalogue& catalogue,
                                                Faults& faults) {
  return read_battle(formats::collecting(faults, [&](Faults&) { return xml::load(file); }), catalogue,
                     faults);
}

std::variant<Scenario, MatchRecord> read_battle(const xml::Element& root, const Catalogue& catalogue,
                                                Faults& faults) {
  return formats::collecting(faults, [&](Faults& found) -> std::variant<Scenario, MatchRecord> {
    if (root.name == formats::save_format.root) return read_record(root, catalogue, found);
    return formats::read_scenario(root, Standing::Root, catalogue, found);
  });
}

}  // namespace setpiece
