#include "paint/counters.hpp"

#include <set>

#include "paint/formations.hpp"
#include "paint/pictures.hpp"
#include "paint/stacks.hpp"
#include "paint/symbols.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::paint;
using namespace setpiece::test;

namespace {

const Piece company{{{Symbol::Infantry, Echelon::Company}, "1/2 REI", "3·4·5", 2, 2}, 60};

Pixels picture_of(const Piece& piece, double margin = 30) {
  return Image::of(grown({{}, Point{1, 1} * piece.size}, margin),
                   [&](Pen& pen) { paint_piece(pen, piece, {}); })
      .pixels();
}

std::vector<SceneCounter> pile(int count, Hex hex) {
  std::vector<SceneCounter> counters;
  counters.reserve(count);
  for (int i = 0; i < count; ++i) counters.push_back({static_cast<Handle>(i), Side::First, hex});
  return counters;
}

}  // namespace

TEST_CASE("Every symbol, echelon, emblem and state has a picture of its own") {
  std::vector<Piece> pieces;
  const auto variant = [&]() -> Piece& { return pieces.emplace_back(company); };
  for (int i = 0; i <= static_cast<int>(Symbol::General); ++i)
    variant().face.look.symbol = static_cast<Symbol>(i);
  for (int i = 0; i <= static_cast<int>(Echelon::Division); ++i) {
    if (static_cast<Echelon>(i) != Echelon::Company) variant().face.look.echelon = static_cast<Echelon>(i);
  }
  for (const Emblem emblem : {Emblem::Query, Emblem::Star, Emblem::Roundel}) variant().face.back = emblem;
  for (int degrees = 0; degrees < 360; degrees += 30) variant().facing = degrees;
  for (const int steps : {1, 3, 7, 8}) variant().face.steps = steps;
  variant().face.hidden = true;
  variant().spent = true;
  variant().face.badges = {{"D", "", rgb(0xf0a030)}};

  std::set<std::vector<std::uint8_t>> pictures;
  for (const Piece& piece : pieces) pictures.insert(picture_of(piece).rgba);
  CHECK(pictures.size() == pieces.size());
}

TEST_CASE("A counter that is face down gives nothing away") {
  Piece one = company;
  Piece other{{{Symbol::Armour, Echelon::Division}, "Guards", "9·9·9", 1, 4}, company.size};
  one.face.back = other.face.back = Emblem::Star;
  CHECK(differing(picture_of(one), picture_of(other), {}, 0) == 0);
}

TEST_CASE("A counter stays within its margin, however much is printed on it") {
  Piece piece = company;
  piece.size = GENERATE(5, 11, 21, 33, 60, 156);
  piece.facing = GENERATE(std::optional<int>{}, 0, 60, 90, 210);
  piece.face.label = piece.face.factors = std::string(300, 'W');
  piece.face.badges.assign(7, {"WWW", "", rgb(0xf0a030)});
  piece.face.steps = 1000;
  piece.face.bases = GENERATE(0, 1000);
  piece.face.specials.assign(30, Symbol::Mortar);
  if (piece.size < 11) piece.facing.reset();
  constexpr double room = 70;
  CAPTURE(piece.size, piece.facing.value_or(-1));
  CHECK(encloses(grown({{room, room}, Point{room, room} + Point{1, 1} * piece.size}, piece.margin()),
                 inked(picture_of(piece, room))));
}

TEST_CASE("Two counters never look like one") {
  const Grid grid{5, 5};
  const double scale = GENERATE(0.5, 4.0, 23.7, 130.0);
  const std::vector<Seat> seats = stack_counters(grid, pile(2, {2, 2}), scale);
  REQUIRE(seats.size() == 2);
  CHECK(seats[0].box.min.x - seats[1].box.min.x >= 2);
  CHECK(seats[0].box.min.y - seats[1].box.min.y >= 2);
  CHECK(seats[1].box.min == rounded(seats[1].box.min));
  CHECK(seats[1].box.contains(grid.centre({2, 2}) * scale));
}

TEST_CASE("Stacks keep their order, but for counters raised, lifted or off the map") {
  const Grid grid{5, 5};
  std::vector<SceneCounter> counters = pile(4, {2, 2});
  counters[3].hex = nowhere;
  const auto order = [&](const std::vector<Handle>& raised, const std::vector<Handle>& lifted) {
    std::vector<std::size_t> found;
    for (const Seat& seat : stack_counters(grid, counters, 40, raised, lifted)) found.push_back(seat.counter);
    return found;
  };
  CHECK(order({}, {}) == std::vector<std::size_t>{0, 1, 2});
  CHECK(order({Handle{0}}, {}) == std::vector<std::size_t>{1, 2, 0});
  CHECK(order({}, {Handle{1}}) == std::vector<std::size_t>{0, 2});
}

TEST_CASE("A deep stack shows its top and keeps off its neighbours") {
  const Grid grid{5, 5};
  const std::vector<Seat> seats = stack_counters(grid, pile(500, {2, 2}), 40);
  CHECK(seats.back().counter == 499);
  for (const Seat& seat : seats) {
    for (const Direction way : directions) {
      CHECK_FALSE(overlap(seat.box, counter_box(grid.centre(grid.neighbour({2, 2}, way)), 40)));
    }
  }
}

TEST_CASE("A counter of bases shows their number and each special one, however many badges it has") {
  Piece group{{.label = "1 Inf", .bases = 6}, GENERATE(33, 46, 70)};
  group.face.badges.assign(GENERATE(0, 4), {"P", "", rgb(0xf0a030)});
  std::vector<Piece> pieces;
  const auto variant = [&]() -> CounterFace& { return pieces.emplace_back(group).face; };
  for (int bases = 1; bases <= max_steps; ++bases) variant().bases = bases;
  for (const Symbol symbol : {Symbol::Leader, Symbol::MachineGun, Symbol::Bomber, Symbol::AntiTank,
                              Symbol::Mortar, Symbol::Infantry, Symbol::Cavalry}) {
    variant().specials = {symbol};
    variant().specials = {symbol, symbol};
    variant().specials = {Symbol::Leader, Symbol::Mortar, Symbol::Mortar, symbol};
  }
  variant().label = "2 Inf";
  variant().look.symbol = Symbol::Cavalry;
  std::set<std::vector<std::uint8_t>> pictures;
  for (const Piece& piece : pieces) pictures.insert(picture_of(piece).rgba);
  CHECK(pictures.size() == pieces.size());
}

TEST_CASE("Counters of bases that share a hex lie side by side, and stay put when chosen") {
  Grid grid{5, 5};
  grid.orientation = GENERATE(Orientation::Flat, Orientation::Pointy);
  const int count = GENERATE(2, 3, 4);
  const auto groups = [&](Hex hex) {
    std::vector<SceneCounter> counters = pile(count, hex);
    counters.front().face.bases = 3;
    return counters;
  };
  const std::vector<Seat> seats = stack_counters(grid, groups({2, 2}), 40);
  REQUIRE(std::ssize(seats) == count);
  for (const Seat& seat : seats) {
    for (const Seat& other : seats) {
      if (seat == other || !overlap(seat.box, other.box)) continue;
      const Box hidden = common(seat.box, other.box);
      CHECK(hidden.width() * hidden.height() < seat.box.width() * seat.box.height() / 4);
    }
    for (const Direction way : directions) {
      for (const Seat& next : stack_counters(grid, groups(grid.neighbour({2, 2}, way)), 40))
        CHECK_FALSE(overlap(seat.box, next.box));
    }
  }
  CHECK(stack_counters(grid, groups({2, 2}), 40, std::array{Handle{0}}).back() == seats.front());
}

TEST_CASE("Each formation, facing each way, has a picture of its own within its margin") {
  Piece piece{{{.symbol = Symbol::Foot}, "1 Line", "4·5", 5, 5}, GENERATE(9, 24, 60)};
  std::set<std::vector<std::uint8_t>> pictures;
  const auto add = [&](Shape shape, std::optional<int> facing) {
    piece.shape = shape;
    piece.facing = facing;
    constexpr double room = 60;
    const Pixels picture = picture_of(piece, room);
    CHECK(encloses(grown({{room, room}, Point{1, 1} * (room + piece.size)}, piece.margin()), inked(picture)));
    pictures.insert(picture.rgba);
  };
  add(Shape::Square, {});
  add(Shape::Line, {});
  for (int degrees = 0; degrees < 360; degrees += 30)
    for (const Shape shape : {Shape::Line, Shape::Column, Shape::March, Shape::Limbered}) add(shape, degrees);
  CHECK(pictures.size() == 2 + 12 * 4);
}

TEST_CASE("A line's bar is on the side that it faces, and its face stays upright") {
  Piece piece{
      {{.symbol = Symbol::Foot, .body = rgb(0xa9c4e6)}, "1 Line", "4·5", 5, 5}, 60, false, 0, Shape::Line};
  const Pixels north = picture_of(piece, 50);
  const int degrees = GENERATE(30, 90, 150, 180, 270);
  piece.facing = degrees;
  const Pixels turned = picture_of(piece, 50);
  const Point middle{80, 80};
  const Point front = bearing(degrees) * 37;
  const Point wing = across(bearing(degrees)) * 40;
  for (const Point end : {wing, wing * -1}) {
    CHECK(difference(colour_at(turned, middle + front + end), deepened(piece.face.look.body)) <= 2);
    CHECK(pixel(turned, middle - front + end)[3] < 40);
  }
  int changed = 0;
  for (double y = 56; y < 104; ++y)
    for (double x = 56; x < 104; ++x)
      changed += colour_at(north, {x, y}) == colour_at(turned, {x, y}) ? 0 : 1;
  CHECK(changed == 0);
}

TEST_CASE("Troops, guns and a leader in one hex all show, whichever way they face and whichever is chosen") {
  Grid grid{5, 5};
  grid.orientation = GENERATE(Orientation::Flat, Orientation::Pointy);
  std::vector<SceneCounter> counters = pile(3, {2, 2});
  counters[0].face.look.symbol = Symbol::General;
  counters[1].face.look.symbol = Symbol::Cannon;
  counters[1].shape = counters[2].shape = Shape::Line;
  counters[1].facing = counters[2].facing = facing_corner(GENERATE(range(0, 6)));
  const std::vector<Seat> seats = stack_counters(grid, counters, 40);
  REQUIRE(seats.size() == 3);
  CHECK((seats[0].counter == 2 && seats[1].counter == 1 && seats[2].counter == 0));
  for (const Seat& seat : seats) {
    double covered = 0;
    for (const Seat& other : seats) {
      if (other.box.width() >= seat.box.width() || !overlap(seat.box, other.box)) continue;
      covered += common(seat.box, other.box).width() * common(seat.box, other.box).height();
    }
    CHECK(covered < seat.box.width() * seat.box.height() / 6);
  }
  CHECK(dot(seats[2].box.centre() - grid.centre({2, 2}) * 40, bearing(grid.degrees(*counters[2].facing))) <
        -20);
  CHECK(stack_counters(grid, counters, 40, std::array{Handle{2}}) == seats);
}
