#include "paint/labels.hpp"

#include <rapidcheck.h>

#include "paint/markers.hpp"
#include "paint/pictures.hpp"
#include "paint/showcase.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::paint;
using namespace setpiece::test;

namespace {

std::vector<PlacedLabel> labels_of(const Showcase& battle, double scale) {
  const auto seats = stack_counters(battle.scenario.board.grid(), battle.scene.counters, scale);
  return place_labels(battle.scenario, battle.scene.markers, seats, scale);
}

std::vector<std::string> texts(const std::vector<PlacedLabel>& labels) {
  std::vector<std::string> found;
  for (const PlacedLabel& label : labels) {
    std::string& text = found.emplace_back();
    for (const std::string& line : label.caption.lines) text += (text.empty() ? "" : " ") + line;
  }
  return found;
}

/// Whether every label is legible and clear of the others, the counters and the flags.
bool tidy(const Showcase& battle, double scale) {
  const Grid& grid = battle.scenario.board.grid();
  std::vector<Box> taken;
  for (const Seat& seat : stack_counters(grid, battle.scene.counters, scale)) taken.push_back(seat.box);
  for (const SceneMarker& marker : battle.scene.markers) {
    if (marker.look == MarkerLook::Objective) taken.push_back(flag_box(grid, marker.hex, scale));
  }
  for (const PlacedLabel& label : labels_of(battle, scale)) {
    if (label.caption.font.size < 10) return false;
    if (std::ranges::any_of(taken, [&](Box box) { return overlap(box, label.box); })) return false;
    taken.push_back(label.box);
  }
  return true;
}

}  // namespace

TEST_CASE("Labels never overlap each other, counters or flags") {
  const Showcase model = showcase();
  REQUIRE(rc::check([&] {
    Showcase battle = model;
    const auto any_hex = [] { return Hex{*rc::gen::inRange(8, 16), *rc::gen::inRange(4, 11)}; };
    for (SceneCounter& counter : battle.scene.counters) counter.hex = any_hex();
    for (SceneMarker& marker : battle.scene.markers) marker.hex = any_hex();
    for (Label& label : battle.scenario.board.labels) label.hex = any_hex();
    RC_ASSERT(tidy(battle, *rc::gen::inRange(5, 1300) / 10.0));
  }));
}

TEST_CASE("Touching strongpoints under attack are each named close up, and share one name from afar") {
  const Showcase battle = showcase();
  using Catch::Matchers::VectorContains;
  for (const double scale : {40.0, 54.0, 130.0}) {
    const std::vector<std::string> close = texts(labels_of(battle, scale));
    for (const std::string part : {"north", "south", "west"}) {
      CAPTURE(scale);
      CHECK_THAT(close, VectorContains("Gabrielle " + part) || VectorContains(part));
    }
  }
  const std::vector<std::string> far = texts(labels_of(battle, 12));
  CHECK(std::ranges::count(far, "Gabrielle") == 1);
  CHECK(std::ranges::count(far, "Gabrielle north") == 0);
}

TEST_CASE("A strongpoint that is also an objective is named once, and before the ground") {
  Showcase battle = showcase();
  battle.scene = {};
  battle.scene.markers = {{MarkerLook::Objective, {5, 5}, Side::First, 0, "Hilltop"},
                          {MarkerLook::Fort, {5, 5}, Side::First, 0, "Redoubt"}};
  battle.scenario.board.labels = {{"Farm", {5, 5}}};
  CHECK(texts(labels_of(battle, 40)) == std::vector<std::string>{"Redoubt", "Farm"});
}

TEST_CASE("A caption's halo and accents stay within its margin") {
  const Caption caption{{"Ẩn Điện Biên Phủ", "Ỗ gjpqy"},
                        {GENERATE(Typeface::Bold, Typeface::Italic), GENERATE(10.0, 32.0), 0.1},
                        black};
  const Box box{{50, 50}, Point{50, 50} + caption.size()};
  const Pixels pixels =
      Image::of({{}, {600, 200}}, [&](Pen& pen) { paint_caption(pen, caption, box.min); }).pixels();
  CHECK(encloses(grown(box, caption.margin()), inked(pixels)));
  CHECK(inked(pixels).width() > box.width() - 4);
}

TEST_CASE("From afar, numbered strongpoints keep their numbers for as long as there is room") {
  Showcase battle = showcase();
  battle.scene = {};
  battle.scenario.board.labels = {};
  battle.scene.markers = {{MarkerLook::Fort, {5, 5}, Side::First, 0, "Éliane 1"},
                          {MarkerLook::Fort, {5, 8}, Side::First, 0, "Éliane 12"}};
  CHECK(texts(labels_of(battle, 40)) == std::vector<std::string>{"Éliane 1", "Éliane 12"});
  CHECK(texts(labels_of(battle, 12)) == std::vector<std::string>{"Éliane 1", "É12"});
  CHECK(texts(labels_of(battle, 6)) == std::vector<std::string>{"Éliane"});
}
