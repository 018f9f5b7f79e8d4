#include "formats/board_xml.hpp"

#include <fmt/core.h>

#include "formats/allowance.hpp"
#include "formats/board_rows.hpp"
#include "formats/board_runs.hpp"
#include "formats/hexside_set.hpp"
#include "formats/names.hpp"
#include "formats/prose.hpp"
#include "formats/values.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

constexpr int max_first_number = 9999;
constexpr auto max_terrain_kinds = static_cast<std::size_t>(off_map);

Grid read_grid(xml::Reader& reader) {
  // Its own reader, to tell these faults from earlier ones: with a wrong grid every hex would be one too.
  Faults faults;
  xml::Reader shape(reader.element(), faults);
  const auto read = [](xml::Reader& from) {
    return Grid{from.integer("columns", 1, max_board_side),
                from.integer("rows", 1, max_board_side),
                read_name(from, "orientation", Orientation::Flat),
                read_name(from, "stagger", Stagger::Even),
                {from.integer("first-column", 0, max_first_number, 1),
                 from.integer("first-row", 0, max_first_number, 1), from.flag("row-first")}};
  };
  read(shape);
  faults.throw_if_errors();
  return read(reader);
}

void write_grid(xml::Writer& writer, const Grid& grid) {
  writer.set("columns", grid.columns)
      .set("rows", grid.rows)
      .set("orientation", name_of(grid.orientation), name_of(Orientation::Flat))
      .set("stagger", name_of(grid.stagger), name_of(Stagger::Even))
      .set("first-column", grid.numbering.first_column, 1)
      .set("first-row", grid.numbering.first_row, 1)
      .flag("row-first", grid.numbering.row_first);
}

std::vector<xml::Attribute> look_of(const TerrainKind& kind) {
  return {{"name", kind.name},
          {"colour", colour_text(kind.colour)},
          {"pattern", std::string(name_of(kind.pattern))},
          {"screen", std::to_string(kind.screen)}};
}

std::vector<xml::Attribute> look_of(const FeatureKind& kind) {
  return {
      {"name", kind.name}, {"colour", colour_text(kind.colour)}, {"style", std::string(name_of(kind.style))}};
}

/// Reads what terrain and features share, on top of the standard kind of that id if there is one.
template <class Kind>
Kind read_kind(xml::Reader& reader, const std::vector<Kind>& standards, const FieldList& fields) {
  const std::string id = reader.text("id", "");
  const std::vector<std::string_view> ids = text::ids(standards);
  const auto standard = text::find(ids, id);
  Kind kind = standard ? standards[*standard] : Kind{.id = id, .name = id};
  if (!standard && !reader.has("colour")) {
    reader.error(fmt::format("{} {} needs a colour, as it is not one of the rule set's own{}",
                             reader.element().name, text::quote(id), text::advice(ids, id)));
  }
  kind.name = reader.text("name", kind.name);
  kind.colour = read_colour(reader, "colour", kind.colour);
  kind.fields = read_fields(reader, fields);
  return kind;
}

/// What the author left out stays out, for as long as it does not change.
template <class Kind>
void finish_kind(xml::Reader& reader, Kind& kind) {
  kind.source = reader.finish();
  kind.source.key = kind.id;
  for (xml::Attribute& attribute : look_of(kind))
    if (!reader.has(attribute.name)) kind.source.implied.push_back(std::move(attribute));
}

/// What was left out followed from the id, so a kind with a new id is written in full.
template <class Kind>
xml::Source source_for_writing(const Kind& kind) {
  xml::Source source = kind.source;
  if (source.key != kind.id) source.implied.clear();
  return source;
}

template <class Kind>
void write_kind(xml::Writer& writer, const Kind& kind) {
  for (const xml::Attribute& attribute : look_of(kind)) writer.set(attribute.name, attribute.value);
  write_fields(writer, kind.fields);
}

TerrainKind read_terrain(xml::Reader& reader, const Schema& schema) {
  TerrainKind kind = read_kind(reader, schema.terrain_kinds, schema.terrain_fields);
  kind.pattern = read_name(reader, "pattern", kind.pattern);
  kind.screen = read_number(reader, "screen", 0, max_height, kind.screen);
  std::string key = reader.text("key", default_key(kind));
  finish_kind(reader, kind);
  if (!reader.has("key")) kind.source.implied.push_back({"key", key});
  remember_key(kind, std::move(key));
  return kind;
}

void read_terrains(xml::Reader& reader, Board& board, const Schema& schema) {
  std::vector<xml::Reader> elements = reader.children("terrain");
  if (elements.empty() || elements.size() > max_terrain_kinds) {
    throw BadInput(reader.element().origin,
                   fmt::format("a board needs at least one <terrain>, and at most {}", max_terrain_kinds));
  }
  for (xml::Reader& element : elements) board.terrain_kinds.push_back(read_terrain(element, schema));
}

void read_feature(xml::Reader& reader, Board& board, const Schema& schema) {
  if (board.feature_kinds.size() == max_feature_kinds) {
    reader.error(fmt::format("a board may have at most {} kinds of feature", max_feature_kinds));
    return;
  }
  FeatureKind kind = read_kind(reader, schema.feature_kinds, schema.feature_fields);
  const bool needs_style = reader.has("colour") && !text::find(text::ids(schema.feature_kinds), kind.id);
  kind.style =
      needs_style ? read_name<FeatureStyle>(reader, "style") : read_name(reader, "style", kind.style);
  std::vector<xml::Reader> runs = reader.children_among(spelt("hexsides", "hexes"));
  finish_kind(reader, kind);
  read_runs(runs, board, static_cast<FeatureId>(board.feature_kinds.size()), kind.source);
  board.feature_kinds.push_back(std::move(kind));
}

void write_kinds(xml::Writer& parent, const Board& board) {
  const std::vector<std::string> keys = choose_keys(board.terrain_kinds);
  for (std::size_t at = 0; at < keys.size(); ++at) {
    const TerrainKind& kind = board.terrain_kinds[at];
    const xml::Source source = source_for_writing(kind);
    xml::Writer writer("terrain", source);
    write_kind(writer.set("id", kind.id).set("key", keys[at]), kind);
    parent.add(writer.finish());
  }
  write_rows(parent, board, keys);
  std::vector<std::vector<Hexside>> marked = marked_hexsides(board);
  for (std::size_t at = 0; at < board.feature_kinds.size(); ++at) {
    const FeatureKind& kind = board.feature_kinds[at];
    const xml::Source source = source_for_writing(kind);
    xml::Writer writer("feature", source);
    write_kind(writer.set("id", kind.id), kind);
    write_runs(writer, board, static_cast<FeatureId>(at), std::move(marked[at]));
    parent.add(writer.finish());
  }
}

}  // namespace

Board read_board(xml::Reader& reader, Standing standing, const Schema& schema) {
  check_format(reader, board_format, standing);
  Allowance().take(reader.element());
  Board board(read_grid(reader));
  const Grid& grid = board.grid();
  board.title = reader.text("title", "");
  board.metres_a_hex = reader.integer("metres-a-hex", 1, max_metres_a_hex, board.metres_a_hex);
  board.notes = read_paragraphs(reader, "notes", board.source);
  read_terrains(reader, board, schema);
  read_rows(reader, board);
  for (xml::Reader& feature : reader.children("feature")) read_feature(feature, board, schema);
  for (xml::Reader& area : reader.children("area"))
    board.areas.push_back({area.text("name"), read_hexes(area, grid), area.finish()});
  for (xml::Reader& label : reader.children("label")) {
    board.labels.push_back({label.text("text"), read_hex(label, "hex", grid).value_or(Hex{}),
                            read_name(label, "style", LabelStyle::Place), label.finish()});
  }
  reader.finish(board.source);
  return board;
}

xml::Element write_board(const Board& board, Standing standing) {
  const Grid& grid = board.grid();
  xml::Writer writer = begin_format(board_format, standing, board.source);
  write_grid(writer.set("title", board.title, ""), grid);
  writer.set("metres-a-hex", board.metres_a_hex, Board().metres_a_hex);
  write_paragraphs(writer, "notes", board.notes);
  write_kinds(writer, board);
  for (const Area& area : board.areas)
    writer.add(
        xml::Writer("area", area.source).set("name", area.name).words(hexes_text(area.hexes, grid)).finish());
  for (const Label& label : board.labels) {
    writer.add(xml::Writer("label", label.source)
                   .set("text", label.text)
                   .set("hex", grid.label(label.hex))
                   .set("style", name_of(label.style), name_of(LabelStyle::Place))
                   .finish());
  }
  return writer.finish();
}

}  // namespace setpiece::formats
