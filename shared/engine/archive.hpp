// Snapshots by named fields. A rule set lists its state's fields once, in a function template over an
// archive; given a SnapshotWriter that list writes the state, and given a SnapshotReader it reads it back.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/ledger.hpp"
#include "xml/reader.hpp"

namespace setpiece {

using Names = std::span<const std::string_view>;

/// Zero, "no", nowhere and empty lists are left out.
class SnapshotWriter {
 public:
  SnapshotWriter(const Scenario& scenario, xml::Element& element)
      : scenario_(&scenario), element_(&element) {}

  void number(std::string_view name, int value, int low, int high);
  void flag(std::string_view name, bool value);
  void side(std::string_view name, Side value);
  void side(std::string_view name, std::optional<Side> value);
  void hex(std::string_view name, Hex value);
  void hexes(std::string_view name, const std::vector<Hex>& values);
  void text(std::string_view name, const std::string& value) { element_->set(name, value); }

  /// Positions in a list of the rule set's own, which has `count` items. Files count them from 1.
  template <class Id>
  void positions(std::string_view name, const std::vector<Id>& ids, std::size_t /*count*/) {
    std::string words;
    for (const Id id : ids) words += (words.empty() ? "" : " ") + std::to_string(static_cast<int>(id) + 1);
    if (!words.empty()) element_->set(name, words);
  }

  template <class Id>
  void position(std::string_view name, Id id, std::size_t /*count*/) {
    element_->set(name, static_cast<int>(id) + 1);
  }

  template <class Id>
  void position(std::string_view name, std::optional<Id> id, std::size_t count) {
    if (id) position(name, *id, count);
  }

  template <class Enum>
  void choice(std::string_view name, Enum value, Names names) {
    element_->set(name, names[static_cast<std::size_t>(value)]);
  }

  /// Positions in Scenario::units, of any enum type.
  template <class Id>
  void units(std::string_view name, const std::vector<Id>& ids) {
    std::string words;
    for (const Id id : ids) words += (words.empty() ? "" : " ") + unit_word(static_cast<std::size_t>(id));
    if (!words.empty()) element_->set(name, words);
  }

  template <class Id>
  void unit(std::string_view name, std::optional<Id> id) {
    if (id) element_->set(name, unit_word(static_cast<std::size_t>(*id)));
  }

  /// A child element for each item; `fields` takes an archive and an item.
  template <class Item, class ListFields>
  void list(std::string_view name, const std::vector<Item>& items, const ListFields& fields) {
    for (const Item& item : items) {
      SnapshotWriter child(*scenario_, element_->add(name));
      fields(child, item);
    }
  }

  /// As list(), with one item for each of the scenario's units, named by its counter.
  template <class Item, class ListFields>
  void each_unit(std::string_view name, const std::vector<Item>& items, const ListFields& fields) {
    for (std::size_t i = 0; i < items.size(); ++i) {
      SnapshotWriter child(*scenario_, element_->add(name).set("id", unit_name(i)));
      fields(child, items[i]);
    }
  }

  /// One of a variant's alternatives, told apart by the attribute "kind".
  template <class Variant, class ListFields>
  void variant(const Variant& value, Names kinds, const ListFields& fields) {
    element_->set("kind", kinds[value.index()]);
    std::visit([&](const auto& held) { fields(*this, held); }, value);
  }

  void ledger(const Ledger& value);

 private:
  [[nodiscard]] const std::string& unit_name(std::size_t unit) const {
    return scenario_->units[unit].counter;
  }

  [[nodiscard]] std::string unit_word(std::size_t unit) const;

  const Scenario* scenario_;
  xml::Element* element_;
};

/// Whatever the file says, what it hands back is in range: units exist, and hexes are in play or nowhere.
class SnapshotReader {
 public:
  SnapshotReader(const Scenario& scenario, xml::Reader reader)
      : scenario_(&scenario), reader_(std::move(reader)) {}

  void number(std::string_view name, int& value, int low, int high);
  void flag(std::string_view name, bool& value);
  void side(std::string_view name, Side& value);
  void side(std::string_view name, std::optional<Side>& value);
  void hex(std::string_view name, Hex& value);
  void hexes(std::string_view name, std::vector<Hex>& values);
  void text(std::string_view name, std::string& value) { value = reader_.text(name); }

  template <class Id>
  void positions(std::string_view name, std::vector<Id>& ids, std::size_t count) {
    ids.clear();
    for (const std::size_t at : listed_positions(name, count)) ids.push_back(static_cast<Id>(at));
  }

  template <class Id>
  void position(std::string_view name, Id& id, std::size_t count) {
    id = static_cast<Id>(reader_.integer(name, 1, static_cast<int>(count)) - 1);
  }

  template <class Id>
  void position(std::string_view name, std::optional<Id>& id, std::size_t count) {
    id.reset();
    if (reader_.verbatim(name)) position(name, id.emplace(), count);
  }

  template <class Enum>
  void choice(std::string_view name, Enum& value, Names names) {
    value = static_cast<Enum>(reader_.choice(name, names));
  }

  template <class Id>
  void units(std::string_view name, std::vector<Id>& ids) {
    ids.clear();
    for (const std::size_t at : named_units(name)) ids.push_back(static_cast<Id>(at));
  }

  template <class Id>
  void unit(std::string_view name, std::optional<Id>& id) {
    const std::vector<std::size_t> named = named_units(name);
    if (named.size() > 1) reader_.error(std::string(name) + " names more than one unit");
    id = named.empty() ? std::nullopt : std::optional(static_cast<Id>(named.front()));
  }

  template <class Item, class ListFields>
  void list(std::string_view name, std::vector<Item>& items, const ListFields& fields) {
    items.clear();
    for (xml::Reader& element : reader_.children(name)) {
      SnapshotReader child(*scenario_, std::move(element));
      fields(child, items.emplace_back());
      child.finish();
    }
  }

  template <class Item, class ListFields>
  void each_unit(std::string_view name, std::vector<Item>& items, const ListFields& fields) {
    std::size_t next = 0;
    list(name, items, [&](SnapshotReader& child, Item& item) {
      child.expect_unit(next++);
      fields(child, item);
    });
    if (items.size() < scenario_->units.size()) reader_.error("the state lacks some of the scenario's units");
    items.resize(scenario_->units.size());
  }

  template <class Variant, class ListFields>
  void variant(Variant& value, Names kinds, const ListFields& fields) {
    const std::size_t kind = reader_.choice("kind", kinds);
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      ((kind == Index ? fields(*this, value.template emplace<Index>()) : void()), ...);
    }(std::make_index_sequence<std::variant_size_v<Variant>>{});
  }

  void ledger(Ledger& value);

  /// Reports whatever was not read.
  void finish() { reader_.finish(); }

 private:
  std::vector<std::size_t> named_units(std::string_view name);
  std::vector<std::size_t> listed_positions(std::string_view name, std::size_t count);
  Hex hex_in_play(std::string_view name, const std::string& label);
  void expect_unit(std::size_t position);

  const Scenario* scenario_;
  xml::Reader reader_;
};

}  // namespace setpiece
