#include "formats/journal_xml.hpp"

#include <map>
#include <utility>
#include <variant>

#include "formats/save_fields.hpp"
#include "formats/save_weight.hpp"
#include "xml/limits.hpp"

namespace setpiece::formats {
namespace {

// The elements that stand for the alternatives of Entry::input and Event::Detail, in their order.
constexpr auto input_names = spelt("opening", "act", "roll");
constexpr auto detail_names = spelt("note", "heading", "moved", "fought", "story", "thrown");
static_assert(input_names.size() == std::variant_size_v<decltype(Entry::input)>);
static_assert(detail_names.size() == std::variant_size_v<Event::Detail>);

/// The last of each thing that one side was shown, from which the next is written as a difference.
struct Shown {
  Situation situation;
  std::map<Handle, SceneCounter> counters;
  std::vector<SceneMarker> markers;
};

std::size_t weight(const Event& event) {
  return sizeof(event) + weight_within(event) +
         std::visit([](const auto& detail) { return weight_within(detail); }, event.detail);
}

std::size_t weight(const SceneCounter& counter) {
  return sizeof(counter) + weight_within(counter);
}

std::size_t weight(const std::vector<SceneMarker>& markers) {
  std::size_t sum = 0;
  for (const SceneMarker& marker : markers) sum += sizeof(marker) + weight_within(marker);
  return sum;
}

std::size_t weight(const SceneChange& change) {
  std::size_t sum = change.removed.size() * sizeof(Handle);
  if (change.situation) sum += weight_within(*change.situation);
  for (const SceneCounter& counter : change.changed) sum += weight(counter);
  return change.markers ? sum + weight(*change.markers) : sum;
}

/// Without its events and changes.
std::size_t bare_weight(const Entry& entry) {
  return sizeof(entry) + std::visit([](const auto& input) { return weight_within(input); }, entry.input);
}

class JournalWriter {
 public:
  explicit JournalWriter(const Scenario& scenario) : save_(scenario) {}

  xml::Element entry(const Entry& entry) {
    xml::Element element{.name = std::string(input_names[entry.input.index()])};
    std::visit([&](const auto& input) { write_input(element, input); }, entry.input);
    for (const Event& event : entry.events) {
      xml::Element& child = element.add(detail_names[event.detail.index()]);
      save_.write(child, event);
      std::visit([&](const auto& detail) { save_.write(child, detail); }, event.detail);
    }
    for (const Side side : both_sides)
      if (entry.changes[side] != SceneChange{}) change(element.add("seen"), side, entry.changes[side]);
    return xml::Writer(std::move(element), entry.source).finish();
  }

 private:
  template <class Input>
  void write_input(xml::Element& element, const Input& input) const {
    // Even the first side is named, for whoever reads the file.
    if constexpr (requires { input.side; }) element.set("side", save_.spelling.text(input.side));
    save_.write(element, input);
  }

  void change(xml::Element& element, Side side, const SceneChange& change) {
    Shown& shown = shown_[side];
    element.set("by", save_.spelling.text(side));
    if (!change.removed.empty()) element.set("removed", Spelling::text(change.removed));
    if (change.situation) {
      save_.write(element.add("situation"), *change.situation, shown.situation);
      shown.situation = *change.situation;
    }
    for (const SceneCounter& counter : change.changed) {
      SceneCounter& before = shown.counters[counter.handle];
      save_.write(element.add("counter").set("handle", Spelling::text(counter.handle)), counter, before);
      before = counter;
    }
    if (change.markers) {
      save_.write_list(element.add("markers"), "marker", *change.markers, shown.markers);
      shown.markers = *change.markers;
    }
  }

  SaveWriting save_;
  PerSide<Shown> shown_;
};

class JournalReader {
 public:
  explicit JournalReader(const Scenario& scenario) : save_(scenario) {}

  Entry entry(xml::Reader& reader) {
    Entry entry;
    alternative(reader, input_names, entry.input);
    charge(bare_weight(entry), reader);
    std::vector<xml::Reader> events = reader.children_among(detail_names);
    entry.events.reserve(events.size());
    for (xml::Reader& child : events) charge(weight(entry.events.emplace_back(event(child))), child);
    PerSide<bool> seen;
    for (xml::Reader& child : reader.children("seen")) {
      Side side{};
      save_.spelling.read(child, "by", side);
      if (std::exchange(seen[side], true)) child.error("a step has only one <seen> for each side");
      entry.changes[side] = change(child, shown_[side]);
    }
    save_.finish(reader, entry.source);
    return entry;
  }

 private:
  void charge(std::size_t bytes, const xml::Reader& reader) {
    weight_ += bytes;
    if (weight_ > max_file_bytes) throw xml::too_heavy(reader.element().origin, "the journal");
  }

  /// Reads the alternative that the element's name stands for.
  template <class Variant, std::size_t Index = 0>
  void alternative(xml::Reader& reader, std::span<const std::string_view> element_names, Variant& value) {
    if (reader.element().name == element_names[Index]) {
      save_.read(reader, value.template emplace<Index>());
    } else if constexpr (Index + 1 < std::variant_size_v<Variant>) {
      alternative<Variant, Index + 1>(reader, element_names, value);
    }
  }

  Event event(xml::Reader& reader) {
    Event event;
    save_.read(reader, event);
    alternative(reader, detail_names, event.detail);
    const auto* fought = std::get_if<Event::Fought>(&event.detail);
    if (fought != nullptr && fought->result >= std::ssize(fought->sheet.odds))
      reader.reject("result", "the place of one of its <odds>, counted from 0");
    save_.finish(reader);
    return event;
  }

  SceneChange change(xml::Reader& reader, Shown& shown) {
    SceneChange change;
    Spelling::read(reader, "removed", change.removed);
    charge(change.removed.size() * sizeof(Handle), reader);
    if (auto situation = reader.child("situation")) {
      save_.read(*situation, shown.situation);
      save_.finish(*situation);
      charge(weight_within(shown.situation), *situation);
      change.situation = shown.situation;
    }
    std::vector<xml::Reader> counters = reader.children("counter");
    change.changed.reserve(std::min(counters.size(), max_file_bytes / sizeof(SceneCounter)));
    for (xml::Reader& element : counters) {
      Handle handle{};
      Spelling::read(element, "handle", handle);
      SceneCounter& counter = shown.counters[handle];
      counter.handle = handle;
      save_.read(element, counter);
      save_.finish(element);
      charge(weight(counter), element);
      change.changed.push_back(counter);
    }
    if (auto markers = reader.child("markers")) {
      save_.read_list(*markers, "marker", shown.markers);
      save_.finish(*markers);
      charge(weight(shown.markers), *markers);
      change.markers = shown.markers;
    }
    save_.finish(reader);
    return change;
  }

  SaveReading save_;
  PerSide<Shown> shown_;
  std::size_t weight_ = 0;
};

}  // namespace

std::vector<Entry> read_journal(xml::Reader& reader, const Scenario& scenario) {
  JournalReader steps(scenario);
  std::vector<xml::Reader> elements = reader.children_among(input_names);
  std::vector<Entry> journal;
  journal.reserve(std::min(elements.size(), max_file_bytes / sizeof(Entry)));
  // Each reader goes as soon as it is done with, for it remembers what it was asked.
  for (xml::Reader& element : elements) {
    xml::Reader step = std::move(element);
    journal.push_back(steps.entry(step));
  }
  return journal;
}

std::size_t journal_weight(const std::vector<Entry>& journal) {
  std::size_t sum = 0;
  for (const Entry& entry : journal) {
    sum += bare_weight(entry);
    for (const Event& event : entry.events) sum += weight(event);
    for (const Side side : both_sides) sum += weight(entry.changes[side]);
  }
  return sum;
}

xml::Element write_journal(const std::vector<Entry>& journal, const Scenario& scenario) {
  JournalWriter steps(scenario);
  xml::Element element{.name = "journal"};
  element.children.reserve(journal.size());
  for (const Entry& entry : journal) element.children.push_back(steps.entry(entry));
  return element;
}

}  // namespace setpiece::formats
