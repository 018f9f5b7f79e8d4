// The boards of single battles, as their files read, against the history and what the scenarios rely on.
#include <cmath>
#include <set>

#include "board/paths.hpp"
#include "board/sight.hpp"
#include "formats/scenario_file.hpp"
#include "hex/snap.hpp"
#include "support/catch.hpp"
#include "support/grids.hpp"
#include "support/source_dir.hpp"

using namespace setpiece;
using namespace setpiece::test;

namespace {

class Battlefield {
 public:
  /// Places are measured from the area called `origin`.
  Battlefield(const std::string& file, const std::string& origin)
      : board(load_board(source_dir() / "maps/boards" / file, Schema{}, faults)),
        from_{{0, 0}, board.grid().centre(place(origin)), static_cast<double>(board.metres_a_hex)} {}

  [[nodiscard]] Hex place(const std::string& name) const {
    const auto found = std::ranges::find(board.areas, name, &Area::name);
    CAPTURE(name);
    REQUIRE(found != board.areas.end());
    return found->hexes.front();
  }
  [[nodiscard]] Hex at(Metres ground) const { return board.grid().at(from_.to_board(ground)); }
  [[nodiscard]] int height(const std::string& name) const { return board.height(place(name)); }
  [[nodiscard]] bool sees(const std::string& from, const std::string& to) const {
    return in_sight(board, place(from), place(to));
  }
  [[nodiscard]] bool has(Hexside side, std::string_view feature) const {
    return board.features(side).has(board.find_feature(feature).value());
  }

  /// Every hex that can be reached by steps that pass the test.
  [[nodiscard]] std::set<Hex> spread(Hex start, const std::function<bool(Hexside, Hex)>& passable) const {
    const StepCost cost = [&](Hex from, Direction direction, Hex to) {
      return passable({from, direction}, to) ? std::optional(1) : std::nullopt;
    };
    std::set<Hex> hexes;
    for (const auto& stop : reach(board, {&start, 1}, unlimited, cost).stops) hexes.insert(stop.hex);
    return hexes;
  }
  [[nodiscard]] std::set<Hex> along(Hex start, std::string_view feature) const {
    return spread(start, [&](Hexside side, Hex) { return has(side, feature); });
  }

  Faults faults;
  Board board;

 private:
  Georeference from_;
};

}  // namespace

TEST_CASE("Celaya is level, and its town is solid at the heart and scattered at the edge") {
  const Battlefield field("celaya.xml", "Main square");
  for (const Hex hex : all_hexes(field.board.grid())) CHECK(field.board.height(hex) == 0);
  for (const Hex hex : field.board.grid().within(field.place("Main square"), 2))
    CHECK(field.board.kind(hex).id == "solid-buildings");
  CHECK(field.board.kind(field.at({-800, 0})).id == "scattered-buildings");
  CHECK(field.board.kind(field.at({-1300, 0})).id == "fields");
}

TEST_CASE("Celaya's railway runs unbroken from the west edge to the town, clear of the ditches") {
  const Battlefield field("celaya.xml", "Main square");
  std::set<int> columns;
  for (const Hex hex : field.along(field.place("Town edge"), "railway")) {
    columns.insert(hex.column);
    CHECK(field.board.kind(hex).id != "arroyo");
  }
  CHECK(std::ssize(columns) == field.board.grid().columns);
}

TEST_CASE("Nothing screens the last kilometre before the middle of Obregón's line") {
  const Battlefield field("celaya.xml", "Main square");
  for (int north = -750; north <= 750; north += 250)
    CHECK(in_sight(field.board, field.at({-2000, 1.0 * north}), field.at({-3000, 1.0 * north})));
}

TEST_CASE("Each hill of Zacatecas is a summit, in the hex where the history puts it") {
  const Battlefield field("zacatecas.xml", "Cathedral");
  const auto [name, ground] = GENERATE(table<std::string, Metres>({{"La Bufa", {800, 250}},
                                                                   {"El Grillo", {-800, 550}},
                                                                   {"Loreto", {-500, 2200}},
                                                                   {"La Sierpe", {-1600, 1400}},
                                                                   {"Tierra Negra", {1100, 1900}}}));
  CAPTURE(name);
  CHECK(field.place(name) == field.at(ground));
  CHECK(field.height(name) >= 3);
  for (const Hex hex : field.board.grid().within(field.place(name), 2))
    CHECK(field.board.height(hex) <= field.height(name));
}

TEST_CASE("At 40 m a level, La Bufa stands 200 m above the cathedral and El Grillo about 150 m") {
  const Battlefield field("zacatecas.xml", "Cathedral");
  CHECK(field.height("La Bufa") - field.height("Cathedral") == 5);
  CHECK(field.height("El Grillo") - field.height("Cathedral") == 4);
  CHECK(field.sees("La Bufa", "El Grillo"));
}

TEST_CASE("Guns at La Plata see the outer hills, and guns on Loreto the inner ones") {
  const Battlefield field("zacatecas.xml", "Cathedral");
  CHECK(field.sees("La Plata", "Loreto"));
  CHECK(field.sees("La Plata", "Tierra Negra"));
  CHECK(field.sees("Loreto", "La Sierpe"));
  CHECK(field.sees("Loreto", "El Grillo"));
  CHECK_FALSE(field.sees("La Plata", "Cathedral"));
}

TEST_CASE("The bridge is the only way over the Bengo") {
  const Battlefield field("quifangondo.xml", "Bengo bridge");
  const auto reaches_waterworks = [&](bool bridged) {
    const auto passable = [&](Hexside side, Hex to) {
      return field.board.kind(to).id != "water" &&
             (!field.has(side, "river") || (bridged && field.has(side, "bridge")));
    };
    return field.spread(field.place("Causeway"), passable).contains(field.place("Waterworks"));
  };
  CHECK(reaches_waterworks(true));
  CHECK_FALSE(reaches_waterworks(false));
}

TEST_CASE("Vehicles can reach the Bengo only by the causeway, all of it in sight of the hill") {
  const Battlefield field("quifangondo.xml", "Bengo bridge");
  const Hex start = field.at({840, 1455});
  const std::set<Hex> firm = field.spread(start, [&](Hexside, Hex to) {
    const std::string& ground = field.board.kind(to).id;
    return ground != "water" && ground != "marsh" && to != field.place("Causeway");
  });
  CHECK_FALSE(firm.contains(field.place("Bengo bridge")));

  const std::set<Hex> road = field.along(start, "road");
  CHECK(road.contains(field.place("Causeway")));
  CHECK(std::ssize(road) == field.board.grid().rows);
  for (const Hex hex : road) {
    if (hex.row <= field.place("Bengo bridge").row) CHECK(in_sight(field.board, field.at({300, -415}), hex));
  }
}

TEST_CASE("Both highways of Quatre Bras cross the board, and meet at the crossroads") {
  const Battlefield field("quatre-bras.xml", "Quatre Bras");
  std::set<int> columns;
  std::set<int> rows;
  for (const Hex hex : field.along(field.place("Quatre Bras"), "road")) {
    columns.insert(hex.column);
    rows.insert(hex.row);
  }
  CHECK(std::ssize(columns) == field.board.grid().columns);
  CHECK(std::ssize(rows) == field.board.grid().rows);
  CHECK(std::ranges::count_if(directions, [&](Direction way) {
          return field.has({field.place("Quatre Bras"), way}, "road");
        }) == 4);
}

TEST_CASE("Gemioncourt lies in a valley, and the French guns see over it to the Namur road") {
  const Battlefield field("quatre-bras.xml", "Quatre Bras");
  const Hex guns = field.at({500, -1600});
  CHECK(field.height("Gemioncourt") < field.height("Quatre Bras"));
  CHECK(field.height("Gemioncourt") < field.board.height(guns));
  for (const Hex target : {field.place("Gemioncourt"), field.place("Quatre Bras"), field.at({600, -300})})
    CHECK(in_sight(field.board, guns, target));
  CHECK_FALSE(in_sight(field.board, guns, field.at({-1400, -600})));  // Behind Bossu wood.
  // At 8 m a level, the relief is under 25 m.
  for (const Hex hex : all_hexes(field.board.grid())) CHECK(field.board.height(hex) <= 3);
}

TEST_CASE("Bossu wood gives a covered way from the French left to the crossroads") {
  const Battlefield field("quatre-bras.xml", "Quatre Bras");
  const auto wood = field.spread(field.at({-1100, -1600}),
                                 [&](Hexside, Hex to) { return field.board.kind(to).id == "woods"; });
  CHECK(std::ranges::any_of(
      wood, [&](Hex hex) { return field.board.grid().distance(hex, field.place("Quatre Bras")) <= 2; }));
}

TEST_CASE("At 22 m a level, Spicheren stands 90 m above the valley, and is hidden from it") {
  const Battlefield field("spicheren.xml", "Spicheren");
  CHECK(field.height("Spicheren") - field.height("Golden Bremm") == 4);
  CHECK(field.height("Forbacher Berg") > field.height("Spicheren"));
  CHECK_FALSE(field.sees("Galgenberg", "Spicheren"));
  // It looks out across the highway, though its own wooded slope hides the inn at its foot.
  CHECK(field.sees("Forbacher Berg", "Folster Höhe"));
}

TEST_CASE("The Prussian gun positions see the Rotherberg, which has cliffs on every side but its neck") {
  const Battlefield field("spicheren.xml", "Spicheren");
  for (const char* guns : {"Galgenberg", "Folster Höhe", "Winterberg"}) {
    CAPTURE(guns);
    CHECK(field.sees(guns, "Rotherberg"));
  }
  CHECK(field.sees("Folster Höhe", "Golden Bremm"));
  const Hex tip = field.place("Rotherberg");
  for (const Direction way : directions) {
    const Hex next = field.board.grid().neighbour(tip, way);
    CHECK((field.board.kind(next).id == "crag") == (next.row <= tip.row));
  }
}

TEST_CASE("The highway runs from the Saarbrücken edge by the Golden Bremm to Forbach") {
  const Battlefield field("spicheren.xml", "Spicheren");
  const std::set<Hex> road = field.along(field.place("Golden Bremm"), "road");
  CHECK(road.contains(field.place("Forbach")));
  CHECK(std::ranges::any_of(road, [](Hex hex) { return hex.row == 0; }));
}

TEST_CASE("Every house of the two 9 m boards can be reached without breaching a wall") {
  const Battlefield field = GENERATE(true, false) ? Battlefield("ciudad-juarez.xml", "Church")
                                                  : Battlefield("hacienda.xml", "Chapel");
  const Board& board = field.board;
  CHECK(board.metres_a_hex == 9);
  CHECK(field.spread({}, [&](Hexside side, Hex) { return !field.has(side, "high-wall"); }).size() == 24 * 16);
}

TEST_CASE("Each barricade of Ciudad Juárez closes its street, and the gun's looks up the whole of it") {
  const Battlefield field("ciudad-juarez.xml", "Church");
  const Grid& grid = field.board.grid();
  const Hex gun = grid.parse("1410").value();
  const auto streets_from = [&](Hex start, bool climbing) {
    return field.spread(start, [&](Hexside side, Hex to) {
      return field.board.kind(to).id == "street" && (climbing || !field.has(side, "barricade"));
    });
  };
  const auto streets =
      std::ranges::count_if(all_hexes(grid), [&](Hex hex) { return field.board.kind(hex).id == "street"; });
  CHECK(std::ssize(streets_from(gun, true)) == streets);
  for (const Hex hex : streets_from(gun, false)) CHECK(hex.row >= gun.row);

  const Direction north_west = grid.parse_direction("nw").value();
  CHECK(field.has({gun, north_west}, "barricade"));
  for (Hex hex = gun; grid.contains(hex); hex = grid.neighbour(hex, north_west)) {
    CHECK(field.board.kind(hex).id == "street");
    CHECK(in_sight(field.board, gun, hex));
  }
}

TEST_CASE("The blocks before the church of Ciudad Juárez can be crossed only by a street or a breach") {
  const Battlefield field("ciudad-juarez.xml", "Church");
  const Grid& grid = field.board.grid();
  const auto crosses = [&](Hex start, bool breaching) {
    const std::set<Hex> reached = field.spread(start, [&](Hexside side, Hex to) {
      return field.board.kind(to).id != "street" && (breaching || !field.has(side, "high-wall"));
    });
    return std::ranges::any_of(reached, [](Hex hex) { return hex.row == 9; });
  };
  for (const char* yard : {"0306", "0706", "1506", "2206"}) {
    CAPTURE(yard);
    CHECK_FALSE(crosses(grid.parse(yard).value(), false));
    CHECK(crosses(grid.parse(yard).value(), true));
  }
}

TEST_CASE("Turned half round, the hacienda differs in little but its chapel") {
  const Battlefield field("hacienda.xml", "Chapel");
  const Board& board = field.board;
  const auto unlike = std::ranges::count_if(all_hexes(board.grid()), [&](Hex hex) {
    const Hex twin{23 - hex.column, 15 - hex.row};
    return board.terrain(hex) != board.terrain(twin) && board.kind(hex).id != "stone-building" &&
           board.kind(twin).id != "stone-building";
  });
  CHECK(unlike <= 6);
}
