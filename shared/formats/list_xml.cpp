#include "formats/list_xml.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/names.hpp"
#include "formats/tokens.hpp"
#include "formats/values.hpp"
#include "scenario/validate_lists.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

/// Where the rules say nothing there is no telling which attributes belong, so all are kept.
Fields other_attributes(xml::Reader& reader, text::Names own) {
  Fields fields;
  for (const auto& [name, value] : reader.element().attributes)
    if (!text::find(own, name)) fields[name] = reader.text(name);
  return fields;
}

ListEntry read_entry(xml::Reader& reader, const CounterIds& counters, const Schema& schema) {
  ListEntry entry{.kind = reader.element().name, .id = reader.text("id", "")};
  entry.name = reader.text("name", entry.id);
  entry.text = reader.text("text", "");
  const std::string named = reader.text("counters", "");
  const std::vector<std::string_view> ids = tokens(named);
  // The editor keeps an entry that has rather too many, for its designer to mend.
  if (ids.size() > 2 * max_entry_counters)
    throw BadInput(reader.element().origin, fmt::format("<{}> has more than the limit of {} counters",
                                                        entry.kind, max_entry_counters));
  entry.counters.reserve(ids.size());
  for (const std::string_view id : ids) entry.counters.push_back(counters.find(id).value_or(std::string(id)));
  const EntryKind* kind = schema.find_entry(entry.kind);
  entry.fields = kind != nullptr ? read_fields(reader, kind->fields)
                                 : other_attributes(reader, spelt("id", "name", "text", "counters"));
  entry.source = reader.finish();
  return entry;
}

xml::Element write_entry(const ListEntry& entry) {
  xml::Writer writer(entry.kind, entry.source);
  writer.set("id", entry.id)
      .set("name", entry.name, entry.id)
      .set("text", entry.text, "")
      .set("counters", fmt::format("{}", fmt::join(entry.counters, " ")), "");
  write_fields(writer, entry.fields);
  return writer.finish();
}

}  // namespace

ArmyList read_list(xml::Reader& reader, const CounterIds& counters, const Schema& schema) {
  ArmyList list{.id = reader.text("id", "")};
  list.name = reader.text("name", list.id);
  list.text = reader.text("text", "");
  list.fields = schema.entry_kinds.empty() ? other_attributes(reader, spelt("id", "name", "text"))
                                           : read_fields(reader, schema.list_fields);
  // No rules have so many kinds of entry; any more are reported as strays.
  constexpr std::size_t most_kinds = 100;
  std::set<std::string_view> written;
  for (const xml::Element& child : reader.element().children)
    if (written.size() < most_kinds) written.insert(child.name);
  const std::vector<std::string_view> kinds(written.begin(), written.end());
  for (xml::Reader& element : reader.children_among(kinds))
    list.entries.push_back(read_entry(element, counters, schema));
  list.source = reader.finish();
  return list;
}

xml::Element write_list(const ArmyList& list) {
  xml::Writer writer("list", list.source);
  writer.set("id", list.id).set("name", list.name, list.id).set("text", list.text, "");
  write_fields(writer, list.fields);
  for (const ListEntry& entry : list.entries) writer.add(write_entry(entry));
  return writer.finish();
}

}  // namespace setpiece::formats
