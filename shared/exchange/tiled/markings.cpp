#include "exchange/tiled/markings.hpp"

#include <algorithm>
#include <future>

#include "exchange/tiled/kinds.hpp"
#include "exchange/tiled/lines.hpp"
#include "formats/names.hpp"
#include "formats/prose.hpp"

namespace setpiece::tiled {
namespace {

/// Together these keep the work to a few seconds.
constexpr double max_snapped_length = 100000;
constexpr long long max_area_work = 8'000'000;

class Marking {
 public:
  Marking(const Tmx& map, const Layout& layout, const Schema& schema, Board& board, Remarks& remarks)
      : map_(map),
        layout_(layout),
        schema_(schema),
        board_(board),
        grid_(board.grid()),
        remarks_(remarks),
        own_(map.properties.contains(own_property)) {}

  Markings run() {
    std::vector<std::optional<FeatureId>> features;
    features.reserve(map_.object_layers.size());
    for (const ObjectLayer& layer : map_.object_layers)
      features.push_back(is_described(layer) ? add(described_kind(layer, schema_, remarks_), layer.origin)
                                             : std::nullopt);
    if (!own_ || property(map_.properties, "rules") != schema_.rules)
      for (const FeatureKind& kind : schema_.feature_kinds)
        if (board_.feature_kinds.size() < max_feature_kinds) add(kind, map_.origin);
    for (std::size_t at = 0; at < features.size(); ++at)
      for (const Object& object : map_.object_layers[at].objects)
        mark(object, map_.object_layers[at], features[at]);
    finish_strokes();
    finish_areas();
    return std::move(markings_);
  }

 private:
  struct Stroke {
    const Object* object;
    FeatureId feature;
    Course way;
    std::vector<Hexside> sides;
    bool too_long = false;
  };

  struct DrawnArea {
    const Object* first;
    std::vector<Line> loops;
  };

  std::optional<FeatureId> add(const FeatureKind& kind, const Origin& origin) {
    if (const auto known = board_.find_feature(kind.id)) return known;
    if (board_.feature_kinds.size() == max_feature_kinds) {
      remarks_.left_out("feature", "of more kinds than a board can have", origin, kind.id);
      return std::nullopt;
    }
    board_.feature_kinds.push_back(kind);
    return board_.find_feature(kind.id);
  }

  /// "Rivers" will do for a layer of them.
  std::optional<FeatureId> feature_called(std::string_view name, const Origin& origin) {
    for (const std::string_view form : {name, name.substr(0, name.size() - (name.ends_with('s') ? 1 : 0))}) {
      const FeatureKind* kind = kind_called(board_.feature_kinds, form);
      if (kind == nullptr) kind = kind_called(schema_.feature_kinds, form);
      if (kind != nullptr) return add(*kind, origin);
    }
    return std::nullopt;
  }

  [[nodiscard]] Hex hex_of(const Object& object) const { return grid_.at(layout_.to_board(object.middle)); }

  [[nodiscard]] Line line_of(const Object& object) const {
    Line line = object.points;
    for (Point& point : line) point = layout_.to_board(point);
    return line;
  }

  void mark(const Object& object, const ObjectLayer& layer, std::optional<FeatureId> feature) {
    const std::string type = own_ ? text::lower(object.type) : std::string();
    const bool in_areas = own_ && type.empty() && property(layer.properties, own_property) == "areas";
    if (type == anchor_type) {
      markings_.anchor = hex_of(object);
    } else if (type == "unit" || type == "marker" || type == "objective") {
      markings_.pieces.push_back({&object, hex_of(object)});
    } else if ((type == "area" || in_areas) && object.outline == Outline::Closed && !object.name.empty()) {
      const auto [found, fresh] = area_numbers_.emplace(object.name, areas_.size());
      if (fresh) areas_.push_back({&object});
      areas_[found->second].loops.push_back(line_of(object));
    } else {
      const bool drawn = hexsides(object, layer, feature);
      if (!drawn || !object.name.empty()) label(object, type == "label");
    }
  }

  /// Whether the object stands for hexsides.
  bool hexsides(const Object& object, const ObjectLayer& layer, std::optional<FeatureId> feature) {
    if (!object.text.empty()) return false;
    if (const auto typed = feature_called(object.type, object.origin)) feature = typed;
    if (!feature && object.drawn) feature = feature_called(layer.name, object.origin);
    if (!feature) return false;
    const Course way = course(board_.feature_kinds[static_cast<std::size_t>(*feature)].style);
    if (!object.drawn && way != Course::Crossing) return false;
    strokes_.push_back({&object, *feature, way});
    return true;
  }

  void snap(std::span<Stroke> strokes) const {
    double length_left = max_snapped_length;
    for (Stroke& stroke : strokes) {
      const Object& object = *stroke.object;
      Line line = object.drawn ? line_of(object) : Line{layout_.to_board(object.middle)};
      if (object.drawn && object.outline == Outline::Closed) line.push_back(line.front());
      const double before = length_left;
      stroke.sides = hexsides_of(grid_, stroke.way, line, length_left);
      stroke.too_long = length_left < 0 && length_left < before;
    }
  }

  void lay(std::span<const Stroke> strokes) {
    for (const Stroke& stroke : strokes) {
      const Object& object = *stroke.object;
      for (const Hexside side : stroke.sides) board_.set_feature(side, stroke.feature);
      const auto on_grid = [&](Hexside side) { return grid_.contains(grid_.canonical(side).hex); };
      if (stroke.too_long) {
        remarks_.left_out("line", "past the limit on the length of freehand lines", object.origin);
      } else if (std::ranges::none_of(stroke.sides, on_grid)) {
        remarks_.left_out("line", "off the board or too short to reach a hexside", object.origin,
                          object.name);
      }
    }
  }

  /// A large board has tens of thousands, so a second thread snaps the later ones.
  void finish_strokes() {
    const std::span<Stroke> early = std::span(strokes_).first(strokes_.size() / 3);
    const std::span<Stroke> late = std::span(strokes_).subspan(early.size());
    std::future<void> snapping = std::async([&] { snap(late); });
    snap(early);
    lay(early);
    snapping.get();
    lay(late);
  }

  /// One of Setpiece's own shows its text, and may stand outside the outline.
  void label(const Object& object, bool own) {
    const bool shown = object.name.empty() || (own && !text::trim(object.text).empty());
    const std::string words = formats::one_line(shown ? object.text : object.name);
    const Hex hex = hex_of(object);
    if (words.empty()) return remarks_.left_out("object", "without a name", object.origin);
    if (own ? !grid_.contains(hex) : !board_.contains(hex))
      return remarks_.left_out("object", "off the board", object.origin, words);
    const std::string_view asked = property(object.properties, "style");
    const auto style = text::find(formats::names<LabelStyle>, asked.empty() ? object.type : asked);
    board_.labels.push_back({words, hex, static_cast<LabelStyle>(style.value_or(0))});
  }

  void finish_areas() {
    long long work_left = max_area_work;
    for (const auto& [object, loops] : areas_) {
      std::vector<Hex> hexes = enclosed(grid_, loops, work_left);
      if (work_left < 0) {
        remarks_.left_out("area", "past the limit on the size of areas", object->origin, object->name);
      } else if (hexes.empty()) {
        remarks_.left_out("area", "with no hex inside", object->origin, object->name);
      } else {
        board_.areas.push_back({object->name, std::move(hexes)});
      }
    }
  }

  const Tmx& map_;
  const Layout& layout_;
  const Schema& schema_;
  Board& board_;
  const Grid& grid_;
  Remarks& remarks_;
  bool own_;
  Markings markings_;
  std::vector<DrawnArea> areas_;
  std::map<std::string_view, std::size_t> area_numbers_;
  std::vector<Stroke> strokes_;
};

}  // namespace

Markings mark_board(const Tmx& map, const Layout& layout, const Schema& schema, Board& board,
                    Remarks& remarks) {
  return Marking(map, layout, schema, board, remarks).run();
}

}  // namespace setpiece::tiled
