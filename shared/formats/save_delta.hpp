// A struct as what differs from an earlier one, which is what keeps a save small.
//
// Each struct's fields are listed once, in an overload of describe(). Given a DeltaWriter that list writes
// the struct, and given a DeltaReader it reads it back, so the two cannot drift apart.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/save_values.hpp"
#include "xml/writer.hpp"

namespace setpiece::formats {

inline constexpr std::size_t max_list_items = 200'000;

/// Picks the overload of describe().
template <class T>
struct Of {};

/// The name of the attribute that says how long a list is, written only when it has shrunk.
inline std::string count_of(std::string_view item) {
  return std::string(item) + "-count";
}

class SaveWriting {
 public:
  explicit SaveWriting(const Scenario& scenario) : spelling(scenario) {}

  /// Writes into `element` where `now` differs from `before`.
  template <class T>
  void write(xml::Element& element, const T& now, const T& before = T{}) const;

  /// A child for each item that is new or differs from the one that was in its place.
  template <class Item>
  void write_list(xml::Element& element, std::string_view name, const std::vector<Item>& now,
                  const std::vector<Item>& before) const {
    if (now.size() < before.size()) element.set(count_of(name), std::ssize(now));
    std::size_t next = 0;
    for (std::size_t at = 0; at < now.size(); ++at) {
      if (at < before.size() && now[at] == before[at]) continue;
      xml::Element& child = element.add(name);
      if (at != next) child.set("at", static_cast<long long>(at));
      write(child, now[at], at < before.size() ? before[at] : Item{});
      next = at + 1;
    }
  }

  Spelling spelling;
};

class SaveReading {
 public:
  explicit SaveReading(const Scenario& scenario) : spelling(scenario) {}

  /// Changes in `value` what the element gives.
  template <class T>
  void read(xml::Reader& reader, T& value);

  template <class Item>
  void read_list(xml::Reader& reader, std::string_view name, std::vector<Item>& items) {
    const auto size = [&items] { return static_cast<int>(items.size()); };
    items.resize(reader.integer(count_of(name), 0, size(), size()));
    std::vector<xml::Reader> children = reader.children(name);
    if (children.size() > max_list_items)
      throw BadInput(children[max_list_items].element().origin,
                     "there are more than the limit of 200,000 <" + std::string(name) + "> in one list");
    int next = 0;
    for (xml::Reader& waiting : children) {
      xml::Reader child = std::move(waiting);
      const int at = child.integer("at", next, size(), next);
      if (at == size()) items.emplace_back();
      read(child, items[at]);
      finish(child);
      next = at + 1;
    }
  }

  /// For an element whose struct has no source: its comments wait for the next one that has.
  void finish(xml::Reader& reader) { xml::gather_comments(reader.finish(), comments_); }
  void finish(xml::Reader& reader, xml::Source& source) {
    reader.finish(source);
    source.closing_comments.insert(source.closing_comments.begin(), comments_.begin(), comments_.end());
    comments_.clear();
  }

  Spelling spelling;

 private:
  std::vector<std::string> comments_;
};

// In both of these a `member` is anything that std::invoke can apply to a T.

template <class T>
class DeltaWriter {
 public:
  DeltaWriter(const SaveWriting& save, xml::Element& element, const T& now, const T& before)
      : save_(save), element_(element), now_(now), before_(before) {}

  void value(std::string_view name, const auto& member) {
    const auto& now = std::invoke(member, now_);
    if (now != std::invoke(member, before_)) element_.set(name, save_.spelling.text(now));
  }
  void number(std::string_view name, const auto& member, int /*low*/, int /*high*/) { value(name, member); }
  /// A struct whose fields go in the same element.
  void flat(const auto& member) {
    save_.write(element_, std::invoke(member, now_), std::invoke(member, before_));
  }
  /// A struct in a child of its own.
  void child(std::string_view name, const auto& member) {
    const auto& now = std::invoke(member, now_);
    const auto& before = std::invoke(member, before_);
    if (now != before) save_.write(element_.add(name), now, before);
  }
  void list(std::string_view name, const auto& member) {
    save_.write_list(element_, name, std::invoke(member, now_), std::invoke(member, before_));
  }

 private:
  const SaveWriting& save_;
  xml::Element& element_;
  const T& now_;
  const T& before_;
};

template <class T>
class DeltaReader {
 public:
  DeltaReader(SaveReading& save, xml::Reader& reader, T& value)
      : save_(save), reader_(reader), value_(value) {}

  void value(std::string_view name, const auto& member) {
    if (reader_.verbatim(name)) save_.spelling.read(reader_, name, std::invoke(member, value_));
  }
  void number(std::string_view name, const auto& member, int low, int high) {
    value_.*member = reader_.integer(name, low, high, value_.*member);
  }
  void flat(const auto& member) { save_.read(reader_, std::invoke(member, value_)); }
  void child(std::string_view name, const auto& member) {
    auto inner = reader_.child(name);
    if (!inner) return;
    save_.read(*inner, std::invoke(member, value_));
    save_.finish(*inner);
  }
  void list(std::string_view name, const auto& member) {
    save_.read_list(reader_, name, std::invoke(member, value_));
  }

 private:
  SaveReading& save_;
  xml::Reader& reader_;
  T& value_;
};

template <class T>
void SaveWriting::write(xml::Element& element, const T& now, const T& before) const {
  DeltaWriter<T> fields(*this, element, now, before);
  describe(fields, Of<T>{});
}

template <class T>
void SaveReading::read(xml::Reader& reader, T& value) {
  DeltaReader<T> fields(*this, reader, value);
  describe(fields, Of<T>{});
}

}  // namespace setpiece::formats
