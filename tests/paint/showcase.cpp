#include "paint/showcase.hpp"

#include "hex/snap.hpp"
#include "paint/shapes.hpp"

namespace setpiece::test {
namespace {

constexpr int columns = 26;
constexpr int rows = 16;

void add_kinds(Board& board) {
  board.terrain_kinds = {
      {"paddy", "", rgb(0xe6e4bc), Pattern::Paddy},   {"trees", "", rgb(0x86a870), Pattern::Trees},
      {"scrub", "", rgb(0xc9cf9c), Pattern::Scrub},   {"marsh", "", rgb(0xc4d8c0), Pattern::Marsh},
      {"slope", "", rgb(0xe0d0a0), Pattern::Slope},   {"rocks", "", rgb(0xbfb8a8), Pattern::Rocks},
      {"houses", "", rgb(0xe2cfae), Pattern::Houses}, {"lake", "", rgb(0x94c0dc), Pattern::Water},
      {"plain", "", rgb(0xece6c8), Pattern::Plain}};
  board.feature_kinds.clear();
  for (const std::uint32_t colour :
       {0x82b6d8, 0x82b6d8, 0xa09888, 0x40403c, 0x5a4a3a, 0x8a7a5a, 0xd8a868, 0x86603a, 0x303030, 0xa4a29a}) {
    const auto style = static_cast<FeatureStyle>(board.feature_kinds.size());
    board.feature_kinds.push_back({std::to_string(board.feature_kinds.size()), "", rgb(colour), style});
  }
}

/// Lays out one repeat of the ground.
class Landscaper {
 public:
  Landscaper(Board& board, Hex corner) : board_(board), grid_(board.grid()), corner_(corner) {}

  void lay_out() {
    cover({24, 3}, 4, 1);
    cover({23, 12}, 3, 2);
    cover({25, 9}, 2, 1);
    cover({2, 13}, 1, 3);
    cover({17, 8}, 2, 4);
    cover({19, 14}, 1, 5);
    cover({12, 12}, 1, 6);
    cover({6, 1}, 0, 6);
    cover({1, 2}, 1, 7);
    cover({15, 1}, 2, 8);
    hill({17, 8}, 2);
    hill({24, 4}, 5);
    hill({14, 3}, 1);
    way({{12, 0}, {12, 5}, {12, 12}, {16, 15}}, FeatureStyle::Road);
    way({{12, 10}, {6, 10}, {0, 8}}, FeatureStyle::Road);
    way({{12, 4}, {7, 2}, {6, 1}}, FeatureStyle::Track);
    way({{0, 15}, {7, 14}}, FeatureStyle::Railway);
    way({{3, 3}, {6, 8}}, FeatureStyle::Runway);
    bank({{9, -1}, {10, 3}, {9, 6}, {9, 12}, {8, 14}, {9, 16}}, FeatureStyle::River);
    bank({{16, 5}, {13, 6}, {9, 7}}, FeatureStyle::Stream);
    bank({{5, 11}, {7, 11}, {7, 13}}, FeatureStyle::Wall);
    bank({{2, 11}, {4, 11}, {5, 13}}, FeatureStyle::Wire);
  }

 private:
  [[nodiscard]] Hex at(Hex hex) const { return {corner_.column + hex.column, corner_.row + hex.row}; }

  void cover(Hex middle, int radius, int kind) {
    for (const Hex hex : grid_.within(at(middle), radius))
      board_.set_terrain(hex, static_cast<TerrainId>(kind));
  }

  void hill(Hex top, int height) {
    for (const Hex hex : grid_.within(at(top), height - 1))
      board_.set_height(hex, height - grid_.distance(hex, at(top)));
  }

  void mark(Hexside side, FeatureStyle style) {
    if (grid_.contains(side.hex)) board_.set_feature(side, static_cast<FeatureId>(style));
  }

  void bank(const std::vector<Hex>& stops, FeatureStyle style) {
    paint::Line curve;
    curve.reserve(stops.size());
    for (const Hex stop : stops) curve.push_back(grid_.centre(at(stop)) + Point{0.6, 0.4});
    for (const Hexside side : snap_to_hexsides(grid_, curve)) {
      if (!grid_.contains(side.hex)) continue;
      mark(side, style);
      if (board_.features(side).has(static_cast<FeatureId>(FeatureStyle::Road)))
        mark(side, FeatureStyle::Bridge);
      if (board_.features(side).has(static_cast<FeatureId>(FeatureStyle::Track)))
        mark(side, FeatureStyle::Ford);
    }
  }

  void way(const std::vector<Hex>& stops, FeatureStyle style) {
    for (std::size_t stop = 1; stop < stops.size(); ++stop) {
      const std::vector<Hex> line = grid_.line(at(stops[stop - 1]), at(stops[stop]));
      for (std::size_t i = 1; i < line.size(); ++i)
        mark({line[i - 1], *grid_.direction(line[i - 1], line[i])}, style);
    }
  }

  Board& board_;
  const Grid& grid_;
  Hex corner_;
};

void add_markers(Scene& scene) {
  scene.markers = {{MarkerLook::Fort, {17, 8}, Side::First, 0, "Gabrielle north"},
                   {MarkerLook::Fort, {17, 9}, Side::First, 0, "Gabrielle south"},
                   {MarkerLook::Fort, {16, 9}, Side::First, 0, "Gabrielle west"},
                   {MarkerLook::Fort, {14, 3}, Side::Second, 0, "Béatrice"},
                   {MarkerLook::Fort, {7, 5}, Side::First, 0, "Épervier"},
                   {MarkerLook::Objective, {17, 8}, Side::First},
                   {MarkerLook::Objective, {14, 3}, Side::Second},
                   {MarkerLook::Supply, {3, 10}, Side::First, 0, "Depot"},
                   {MarkerLook::JumpOff, {18, 8}, Side::Second, 1},
                   {MarkerLook::JumpOff, {18, 11}, Side::Second, 1}};
  for (const Hex hex : {Hex{19, 7}, {20, 7}, {21, 6}, {20, 8}, {19, 11}, {20, 11}, {21, 11}, {15, 12}}) {
    scene.markers.push_back({MarkerLook::Trench, hex, Side::Second, 1 + hex.column % 3});
  }
}

void add_counters(Scene& scene) {
  const auto add = [&](Hex hex, Side side) -> SceneCounter& {
    const int n = static_cast<int>(scene.counters.size());
    const CounterLook look{static_cast<Symbol>(n % 11), static_cast<Echelon>((n + 4) % 9),
                           rgb(side == Side::First ? 0xa9c4e6 : 0xd9806a),
                           rgb(n % 2 == 0 ? 0x86bc88 : 0xf0d878)};
    const CounterFace face{look, n % 3 == 0 ? "11/III/13 DBLE" : "1/5 BPVN", "3·4·5", 1 + n % 3, 3};
    return scene.counters.emplace_back(SceneCounter{static_cast<Handle>(n), side, hex, face});
  };
  add({17, 8}, Side::First).face.badges = {{"D", "", rgb(0xf0a830)}, {"T", "", rgb(0x5070b0)}};
  add({17, 9}, Side::First);
  add({17, 9}, Side::First).spent = true;
  for (int i = 0; i < 4; ++i) add({7, 5}, Side::First);
  add({8, 8}, Side::First).facing = facing_side(Direction{1});
  add({11, 8}, Side::First);
  add({18, 8}, Side::Second);
  add({17, 7}, Side::Second).face.hidden = true;
  add({18, 9}, Side::Second);
  add({21, 6}, Side::Second).face.back = Emblem::Star;
  add({22, 9}, Side::Second).face.back = Emblem::Query;
  add({8, 12}, Side::First).face.back = Emblem::Roundel;
  scene.situation.target = {17, 8};
  scene.situation.arrows = {{{18, 8}, {17, 8}}, {{17, 7}, {17, 8}}, {{11, 8}, {17, 7}, true}};
}

}  // namespace

Showcase showcase(const Grid& grid) {
  Showcase made;
  made.scenario.sides[Side::First].colour = rgb(0x3a64a8);
  made.scenario.sides[Side::Second].colour = rgb(0xb8402c);
  Board& board = made.scenario.board = Board(grid);
  add_kinds(board);
  paint::for_each_in({{0, 0}, {(grid.columns - 1) / columns, (grid.rows - 1) / rows}}, [&](Hex repeat) {
    Landscaper(board, {repeat.column * columns, repeat.row * rows}).lay_out();
  });
  board.labels = {{"Điện Biên Phủ", {12, 13}, LabelStyle::Place},
                  {"Nậm Rốm", {8, 7}, LabelStyle::Water},
                  {"Phú Hồng Mèo", {23, 2}, LabelStyle::Region}};
  add_markers(made.scene);
  add_counters(made.scene);
  return made;
}

}  // namespace setpiece::test
