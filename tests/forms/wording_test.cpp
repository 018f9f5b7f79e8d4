#include "editor/forms/wording.hpp"

#include "formats/prose.hpp"
#include "support/catch.hpp"

namespace setpiece::editor::forms {
namespace {

std::string wrapped(std::string prose, double letters) {
  reflow(prose, letters, [](std::string_view line) { return static_cast<double>(line.size()); });
  return prose;
}

TEST_CASE("A label's first number is counted on") {
  CHECK(counted_on("1/141") == "2/141");
  CHECK(counted_on("9/13 DBLE") == "10/13 DBLE");
  CHECK(counted_on("Bty 09") == "Bty 10");
  CHECK(counted_on("007") == "008");
  CHECK(counted_on("Guns") == "Guns 2");
  CHECK(counted_on("") == "2");
  CHECK(counted_on("10000000000000000000000") == "10000000000000000000001");
}

TEST_CASE("An ordinal keeps the right ending") {
  CHECK(counted_on("1st Company") == "2nd Company");
  CHECK(counted_on("3rd") == "4th");
  CHECK(counted_on("10th Company") == "11th Company");
  CHECK(counted_on("20th") == "21st");
  CHECK(counted_on("111th") == "112th");
  CHECK(counted_on("1stop") == "2stop");
}

TEST_CASE("Ids and titles turn into each other") {
  CHECK(title_of("fire-shift") == "Fire shift");
  CHECK(title_of("armoured-mg") == "Armoured MG");
  CHECK(title_of("helicopter-leaves") == "Helicopter leaves");
  CHECK(id_of("Fire shift") == "fire-shift");
  CHECK(id_of(" 9/13 DBLE! ") == "9-13-dble");
  CHECK(id_of("Béatrice 2") == "béatrice-2");
  CHECK(counted(1, "hex") == "1 hex");
  CHECK(counted(2, "hex") == "2 hexes");
  CHECK(counted(0, "unit") == "0 units");
}

TEST_CASE("Prose is wrapped without moving a character") {
  CHECK(wrapped("one two three four", 9) == "one two\nthree\nfour");
  CHECK(wrapped("one two\nthree\nfour", 13) == "one two three\nfour");
  CHECK(wrapped("one two\n\nthree four", 40) == "one two\n\nthree four");
  CHECK(wrapped("unbreakable word", 4) == "unbreakable\nword");
  CHECK(wrapped("", 4).empty());
}

TEST_CASE("Wrapping never makes or loses a paragraph") {
  const std::string prose = "a bb  ccc   dddd \n\n e ff ggg \n\n\nhhhh i ";
  for (int letters = 0; letters < 30; ++letters) {
    CAPTURE(letters);
    CHECK(formats::as_paragraphs(wrapped(prose, letters)) == "a bb ccc dddd\n\ne ff ggg\n\nhhhh i");
    CHECK(wrapped(wrapped(prose, letters), 100) == prose);
  }
}

TEST_CASE("Fields are written as files hold them") {
  const Field arm = Field::choice("arm", {"foot", "horse"}, "");
  CHECK(field_text(arm, 1) == "horse");
  CHECK(field_text(Field::toggle("tired", false, ""), 1) == "yes");
  CHECK(field_text(Field::number("shift", 0, -9, 9, ""), -2) == "-2");
  CHECK(field_value(arm, {{"arm", "horse"}}, 0) == 1);
  CHECK(field_value(arm, {{"arm", "boats"}}, 1) == 1);
}

}  // namespace
}  // namespace setpiece::editor::forms
