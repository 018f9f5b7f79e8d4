#include "formats/list_xml.hpp"

#include <fmt/format.h>

#include <set>

#include "formats/names.hpp"
#include "formats/tokens.hpp"
#include "formats/values.hpp"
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

ListEntry read_entry(xml::Reader& reader, text::Names counters, const Schema& schema) {
  ListEntry entry{.kind = reader.element().name, .id = reader.text("id", "")};
  entry.name = reader.text("name", entry.id);
  entry.text = reader.text("text", "");
  const std::string named = reader.text("counters", "");
  for (const std::string_view id : tokens(named))
    entry.counters.push_back(as_known(counters, std::string(id)));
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

ArmyList read_list(xml::Reader& reader, text::Names counters, const Schema& schema) {
  ArmyList list{.id = reader.text("id", "")};
  list.name = reader.text("name", list.id);
  list.text = reader.text("text", "");
  list.fields = schema.entry_kinds.empty() ? other_attributes(reader, spelt("id", "name", "text"))
                                           : read_fields(reader, schema.list_fields);
  std::set<std::string_view> written;
  for (const xml::Element& child : reader.element().children) written.insert(child.name);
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
