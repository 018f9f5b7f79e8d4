#include "formats/sheet_xml.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "formats/allowance.hpp"
#include "formats/list_xml.hpp"
#include "formats/names.hpp"
#include "formats/prose.hpp"
#include "formats/values.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

/// Reads what a formation can give its counters, over the values that `counter` has.
void read_traits(xml::Reader& reader, Counter& counter, const Schema& schema, xml::Source& source) {
  CounterLook& look = counter.look;
  look.symbol = read_name(reader, "symbol", look.symbol);
  look.echelon = read_name(reader, "size", look.echelon);
  look.body = read_colour(reader, "colour", look.body);
  look.box = read_colour(reader, "box", look.box);
  look.ink = read_colour(reader, "ink", look.ink);
  counter.steps = read_number(reader, "steps", 1, max_steps, counter.steps);
  counter.fields = read_fields(reader, schema.counter_fields, counter.fields);
  if (auto reduced = reader.child("reduced")) {
    counter.reduced = read_fields(*reduced, schema.counter_fields, counter.reduced);
    source.keep("reduced", reduced->finish());
  }
}

void write_traits(xml::Writer& writer, const Counter& counter, const Counter& defaults) {
  const CounterLook& look = counter.look;
  writer.set("symbol", name_of(look.symbol), name_of(defaults.look.symbol))
      .set("size", name_of(look.echelon), name_of(defaults.look.echelon))
      .set("colour", colour_text(look.body), colour_text(defaults.look.body))
      .set("box", colour_text(look.box), colour_text(defaults.look.box))
      .set("ink", colour_text(look.ink), colour_text(defaults.look.ink))
      .set("steps", counter.steps, defaults.steps);
  write_fields(writer, counter.fields, defaults.fields);

  xml::Writer back("reduced", writer.part("reduced"));
  write_fields(back, counter.reduced, defaults.reduced);
  writer.add_unless_empty(back.finish());
}

Counter read_counter(xml::Reader& reader, Counter counter, const Schema& schema) {
  counter.id = reader.text("id", "");
  counter.label = reader.text("label", counter.id);
  counter.name = reader.text("name", counter.label);
  read_traits(reader, counter, schema, counter.source);
  reader.finish(counter.source);
  return counter;
}

xml::Element write_counter(const Counter& counter, const Counter& defaults) {
  xml::Writer writer("counter", counter.source);
  writer.set("id", counter.id)
      .set("label", counter.label, counter.id)
      .set("name", counter.name, counter.label);
  write_traits(writer, counter, defaults);
  return writer.finish();
}

/// Reports a formation's bad values where they are written, and not again at each of its counters.
void weed(Fields& fields, const xml::Reader& formation, const Schema& schema) {
  check_fields(schema.counter_fields, fields, "<formation>", formation.element().origin, formation.faults());
  for (const Field& field : schema.counter_fields)
    if (fields.contains(field.id) && !field.parse(fields[field.id])) fields.erase(field.id);
}

void read_formation(xml::Reader& reader, CounterSheet& sheet, const Schema& schema) {
  Formation formation{.name = reader.text("name")};
  formation.defaults.formation = formation.name;
  read_traits(reader, formation.defaults, schema, formation.source);
  if (int& steps = formation.defaults.steps; steps < 1 || steps > max_steps)
    steps = reader.integer("steps", 1, max_steps);
  weed(formation.defaults.fields, reader, schema);
  weed(formation.defaults.reduced, reader, schema);
  for (xml::Reader& element : reader.children("counter")) {
    sheet.counters.push_back(read_counter(element, formation.defaults, schema));
    formation.members.push_back(sheet.counters.back().id);
  }
  reader.finish(formation.source);
  sheet.formations.push_back(std::move(formation));
}

xml::Element write_formation(const Formation& formation, std::span<const Counter> counters) {
  // A counter cannot say that it lacks a field, so a default must be one that they all have.
  Counter defaults = formation.defaults;
  for (const Counter& counter : counters) {
    std::erase_if(defaults.fields, [&](const auto& field) { return !counter.fields.contains(field.first); });
    std::erase_if(defaults.reduced,
                  [&](const auto& field) { return !counter.reduced.contains(field.first); });
  }
  xml::Writer writer("formation", formation.source);
  write_traits(writer.set("name", formation.name), defaults, Counter{});
  for (const Counter& counter : counters) writer.add(write_counter(counter, defaults));
  return writer.finish();
}

/// Counters that stand together in one <formation>, or in none.
struct Group {
  const Formation* formation = nullptr;  ///< Null if the author wrote none for them.
  std::span<const Counter> counters;
};

/// A counter stays in the group that it was read in; a new one joins its neighbour of the same formation.
std::vector<Group> groups_of(const CounterSheet& sheet) {
  // By formation and id. An unfinished sheet may have an id twice, so each counter uses up one entry.
  std::multimap<std::pair<std::string_view, std::string_view>, const Formation*> homes;
  for (const Formation& formation : sheet.formations)
    for (const std::string& id : formation.members) homes.insert({{formation.name, id}, &formation});

  std::vector<Group> groups;
  for (const Counter& counter : sheet.counters) {
    const auto [first, end] = homes.equal_range({counter.formation, counter.id});
    const Formation* home = first != end ? homes.extract(first).mapped() : nullptr;
    Group* last = groups.empty() ? nullptr : &groups.back();
    if (last != nullptr && last->counters.front().formation == counter.formation &&
        (home == nullptr || home == last->formation)) {
      last->counters = {last->counters.data(), last->counters.size() + 1};
    } else {
      groups.push_back({home, {&counter, 1}});
    }
  }
  return groups;
}

}  // namespace

CounterSheet read_sheet(xml::Reader& reader, Standing standing, const Schema& schema) {
  check_format(reader, sheet_format, standing);
  Allowance().take(reader.element());
  CounterSheet sheet{.title = reader.text("title", ""), .rules = reader.text("rules", "")};
  if (text::same_word(sheet.rules, schema.rules)) sheet.rules = schema.rules;
  sheet.notes = read_paragraphs(reader, "notes", sheet.source);
  for (xml::Reader& element : reader.children_among(spelt("formation", "counter"))) {
    if (element.element().name == "formation") {
      read_formation(element, sheet, schema);
    } else {
      sheet.counters.push_back(read_counter(element, {}, schema));
    }
  }
  if (std::vector<xml::Reader> lists = reader.children("list"); !lists.empty()) {
    const CounterIds ids({&sheet, 1});
    for (xml::Reader& element : lists) sheet.lists.push_back(read_list(element, ids, schema));
  }
  reader.finish(sheet.source);
  return sheet;
}

xml::Element write_sheet(const CounterSheet& sheet, Standing standing) {
  xml::Writer writer = begin_format(sheet_format, standing, sheet.source);
  writer.set("title", sheet.title, "").set("rules", sheet.rules, "");
  write_paragraphs(writer, "notes", sheet.notes);

  std::vector<bool> written(sheet.formations.size());
  for (const auto& [formation, counters] : groups_of(sheet)) {
    if (formation != nullptr) {
      written[formation - sheet.formations.data()] = true;
      writer.add(write_formation(*formation, counters));
    } else if (!counters.front().formation.empty()) {
      writer.add(write_formation({.name = counters.front().formation}, counters));
    } else {
      for (const Counter& counter : counters) writer.add(write_counter(counter, {}));
    }
  }
  for (std::size_t at = 0; at < written.size(); ++at)
    if (!written[at]) writer.add(write_formation(sheet.formations[at], {}));
  for (const ArmyList& list : sheet.lists) writer.add(write_list(list));
  return writer.finish();
}

}  // namespace setpiece::formats
