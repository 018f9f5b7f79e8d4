#include "markdown/markdown.hpp"

#include "support/catch.hpp"

using namespace setpiece::markdown;

TEST_CASE("Markdown becomes headings, paragraphs, items and tables") {
  const Document document = parse(
      "## 7. Assault\n\n**7.3** Hill and\nriver, 50% ##x.\n\n- one\n  - inner\n\n3. third\n4. fourth\n\n"
      "| Die | Result |\n|---|---|\n| 1 | `A1` |\n");
  REQUIRE(document.size() == 7);
  CHECK(document[0].kind == Block::Kind::Heading);
  CHECK(document[0].level == 2);
  CHECK(document[1].words == Words{{"7.3", true}, {" Hill and river, 50% ##x."}});
  CHECK(document[2].marker == "•");
  CHECK(plain(document[3].words) == "inner");
  CHECK(document[3].level == 2);
  CHECK(document[5].marker == "4.");
  REQUIRE(document[6].rows.size() == 2);
  CHECK(document[6].rows[1][1] == Words{{.text = "A1", .code = true}});
}

TEST_CASE("A rule is found by its whole number, or else by its chapter") {
  const Document document = parse("## 1. First\n\n**1.10** Ten.\n\n**1.1** One.\n\n## 12 Twelfth\n");
  CHECK(find_numbered(document, "1.1") == 2);
  CHECK(find_numbered(document, "1.10") == 1);
  CHECK(find_numbered(document, "1") == 0);
  CHECK(find_numbered(document, "12.4") == 3);
  CHECK_FALSE(find_numbered(document, "2.1"));
}

TEST_CASE("Pictures are left out") {
  const Document document = parse("![The map](map.png)\n\nWords.\n");
  REQUIRE(document.size() == 1);
  CHECK(plain(document[0].words) == "Words.");
}
