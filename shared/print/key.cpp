#include <fmt/core.h>

#include <set>

#include "paint/ground.hpp"
#include "paint/image.hpp"
#include "print/chapters.hpp"
#include "print/lookalikes.hpp"

namespace setpiece::print {
namespace {

constexpr Grid sample_grid{9, 9};
constexpr Hex sample_middle{4, 4};

Scenario sample_of(const Scenario& scenario) {
  Scenario sample{.sides = scenario.sides, .board = Board(sample_grid)};
  sample.board.metres_a_hex = scenario.board.metres_a_hex;
  sample.board.terrain_kinds = {{.colour = rgb(0xe9e5c4)}};
  return sample;
}

/// As a picture, at about 450 dots to the inch.
Figure swatch(Scenario sample, Point middle, std::vector<SceneMarker> markers = {}) {
  static constexpr Point size{15 * mm, 10.5 * mm};
  return {size, [sample = std::move(sample), markers = std::move(markers), middle](Pen& pen) {
            constexpr double scale = 96;
            const Box pixels = paint::whole_pixels(paint::box_round(middle * scale, Point{3, 2.1} * scale));
            paint::Drafting drafting;
            drafting.hidden.set(paint::MapLayer::Grid, true);
            paint::Image::of(pixels, [&](Pen& image) {
              paint::paint_ground(image, sample, markers, scale, pixels, drafting);
            }).stretch(pen, {}, size.x / pixels.width());
            pen.box({{}, size}).stroke(soft_ink, 0.4);
          }};
}

/// Houses with no others beside them are drawn as a farm, and not as a street.
bool mostly_lone_houses(const Scenario& scenario, const TerrainKind& kind) {
  if (kind.pattern != Pattern::Houses) return false;
  const Board& board = scenario.board;
  int lead = 0;
  paint::for_each_in(scenario.play_area(), [&](Hex hex) {
    if (!board.contains(hex) || &board.kind(hex) != &kind) return;
    const bool lone = std::ranges::none_of(directions, [&](Direction way) {
      const Hex next = board.grid().neighbour(hex, way);
      return board.contains(next) &&
             (board.kind(next).pattern == Pattern::Houses || board.kind(next).pattern == Pattern::Town);
    });
    lead += lone ? 1 : -1;
  });
  return lead >= 0;
}

Figure swatch(const Scenario& scenario, const TerrainKind& kind) {
  Scenario sample = sample_of(scenario);
  sample.board.terrain_kinds.push_back(kind);
  // A building shows its walls, and a gully runs one way.
  const bool alone = kind.pattern == Pattern::Adobe || kind.pattern == Pattern::Masonry ||
                     kind.pattern == Pattern::Gully || mostly_lone_houses(scenario, kind);
  for (const Hex hex : sample_grid.within(sample_middle, alone ? 0 : 3))
    sample.board.set_terrain(hex, TerrainId{1});
  if (kind.pattern == Pattern::Gully) {
    for (const Direction way : {Direction{1}, Direction{4}})
      sample.board.set_terrain(sample_grid.neighbour(sample_middle, way), TerrainId{1});
  }
  return swatch(std::move(sample), sample_grid.centre(sample_middle));
}

Figure swatch(const Scenario& scenario, const FeatureKind& kind) {
  Scenario sample = sample_of(scenario);
  Board& board = sample.board;
  board.feature_kinds = {kind, {.colour = rgb(0x6aa5cc), .style = FeatureStyle::Stream}};
  if (course(kind.style) == Course::Through) {
    Hex hex{0, 6};
    for (; sample_grid.contains(hex); hex = sample_grid.neighbour(hex, Direction{1}))
      board.set_feature({hex, Direction{1}}, FeatureId{0});
    return swatch(std::move(sample), sample_grid.centre(sample_middle));
  }
  const bool crossing = course(kind.style) == Course::Crossing;
  for (int column = 0; column < sample_grid.columns; ++column) {
    const Hex hex{column, sample_middle.row};
    for (const Direction way : directions)
      if (sample_grid.neighbour(hex, way).row < hex.row)
        board.set_feature({hex, way}, crossing ? FeatureId{1} : FeatureId{0});
  }
  if (crossing) board.set_feature({sample_middle, Direction{0}}, FeatureId{0});
  return swatch(std::move(sample), sample_grid.centre(sample_middle) - Point{0, 0.6});
}

template <class Kind>
Listing key_of(const Battle& battle, const std::vector<const Kind*>& kinds, const FieldList& fields,
               const char* title) {
  Listing list{.head = {"", title}, .centred = true};
  for (const Field& field : fields) list.head.push_back(spoken(field.id));
  for (const Kind* kind : kinds) {
    std::vector<Entry> row{{.figure = swatch(battle.scenario, *kind)}, {bold(kind->name)}};
    for (const Field& field : fields)
      row.push_back({roman(value_text(field, battle.rules.schema.value(*kind, field.id)))});
    list.add(std::move(row));
  }
  return list;
}

/// Puts on a kind's swatch, and after its name, the letter that its hexes have.
void add_letter(Listing::Row& row, const std::string& letter) {
  Figure& swatch = row.entries[0].figure;
  swatch.draw = [plain = swatch.draw, letter, middle = swatch.size - Point{6, 6}](Pen& pen) {
    Pen under = pen;
    plain(under);
    draw_terrain_letter(pen, letter, middle, 7);
  };
  row.entries[1].note = fmt::format("Marked {} on the map", letter);
}

Words explained(const FieldList& fields) {
  Words words;
  for (const Field& field : fields) {
    words.push_back({spoken(field.id).append(": "), true});
    words.push_back({std::string(field.help).append(". ")});
  }
  return words;
}

void write_fixtures(Flow& flow, const Battle& battle) {
  Listing list{.wide = false};
  std::vector<Entry> row;
  for (const MarkerKind& kind : battle.rules.schema.marker_kinds) {
    const auto found = std::ranges::find(battle.fixtures, kind.look, &SceneMarker::look);
    if (found == battle.fixtures.end()) continue;
    std::vector<SceneMarker> markers{{kind.look, sample_middle, found->side, found->level}};
    if (kind.look == MarkerLook::Trench && found->level > 0)
      markers.push_back(
          {kind.look, sample_grid.neighbour(sample_middle, Direction{1}), found->side, found->level});
    row.push_back({.figure = swatch(sample_of(battle.scenario), sample_grid.centre(sample_middle), markers)});
    row.push_back({bold(kind.name)});
    if (row.size() == 8) list.add(std::exchange(row, {}));
  }
  if (!row.empty()) list.add(std::move(row));
  flow.table(list);
  flow.paragraph(
      roman("A flag is an objective. Flags and markers have the colour of the side that holds them at the "
            "start. A brown triangle after a hex's number gives its height, unless that is 0."),
      note_style);
}

}  // namespace

void write_key(Flow& flow, const Battle& battle) {
  const Scenario& scenario = battle.scenario;
  const Board& board = scenario.board;
  // Pointers into one vector sort in the board's order.
  std::set<const TerrainKind*> terrain;
  std::set<const FeatureKind*> features;
  paint::for_each_in(scenario.play_area(), [&](Hex hex) {
    if (!board.contains(hex)) return;
    terrain.insert(&board.kind(hex));
    for (const Direction way : directions) {
      const FeatureSet present = board.features({hex, way});
      for (std::size_t id = 0; !present.empty() && id < board.feature_kinds.size(); ++id)
        if (present.has(static_cast<FeatureId>(id))) features.insert(&board.feature_kinds[id]);
    }
  });

  const Schema& schema = battle.rules.schema;
  flow.heading(1, "Terrain key");
  const std::vector kinds(terrain.begin(), terrain.end());
  Listing ground = key_of(battle, kinds, schema.terrain_fields, "Terrain");
  ground.head.emplace_back("Screen");
  for (std::size_t at = 0; at < kinds.size(); ++at) {
    ground.rows[at].entries.push_back({roman(std::to_string(kinds[at]->screen))});
    const std::string& letter =
        battle.letters[static_cast<std::size_t>(kinds[at] - board.terrain_kinds.data())];
    if (!letter.empty()) add_letter(ground.rows[at], letter);
  }
  FieldList fields = schema.terrain_fields;
  fields.push_back({"screen", "Height levels that it rises above the ground, to block sight"});
  const Listing lines =
      key_of(battle, std::vector(features.begin(), features.end()), schema.feature_fields, "Hexside or road");
  const Words ground_notes = explained(fields);
  const Words line_notes = features.empty() ? Words() : explained(schema.feature_fields);

  // The key is kept on one page, if a page can hold it.
  constexpr double fixtures_height = 110;
  flow.need(std::min(flow.whole_height(ground) + flow.whole_height(lines) +
                         flow.paragraph_height(ground_notes, note_style) +
                         flow.paragraph_height(line_notes, note_style) + fixtures_height,
                     640.0));
  flow.table(ground);
  flow.paragraph(ground_notes, note_style);
  flow.table(lines);
  flow.paragraph(line_notes, note_style);
  write_fixtures(flow, battle);
}

}  // namespace setpiece::print
