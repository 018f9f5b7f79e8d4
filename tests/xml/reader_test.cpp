#include "xml/reader.hpp"

#include <array>

#include "support/catch.hpp"
#include "support/texts.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"
#include "xml/writer.hpp"

using namespace setpiece;
using namespace setpiece::test;

namespace {

struct Reading {
  explicit Reading(const std::string& text) : root(xml::parse(text, "f.xml")) {}
  xml::Element root;
  Faults faults;
  xml::Reader reader{root, faults};
};

constexpr std::array<std::string_view, 2> tops{"flat", "pointy"};

}  // namespace

TEST_CASE("spaces and letter case are forgiven") {
  Reading r("<a n=' +7 ' on='YES' off=' False' top=' Pointy\u00a0' name='  Him Lam '/>");
  CHECK(r.reader.integer("n", 0, 9) == 7);
  CHECK(r.reader.flag("on"));
  CHECK_FALSE(r.reader.flag("off", true));
  CHECK(r.reader.choice("top", tops) == 1);
  CHECK(r.reader.text("name") == "Him Lam");
  CHECK(r.reader.verbatim("name") == "  Him Lam ");
  r.reader.finish();
  CHECK(listed(r.faults).empty());
}

TEST_CASE("a number is never half read") {
  const std::string value =
      GENERATE("1,5", "1.5", "abc", "", "3x", "0x3", "+-3", "1 2", "10", "-1", "99999999999999999999");
  Reading r("<a n='" + value + "'/>");
  CHECK(r.reader.integer("n", 0, 9, 4) == 4);
  CHECK(listed(r.faults) == "f.xml:1: <a> has n=\"" + value + "\"; expected a whole number from 0 to 9");
}

TEST_CASE("one reading reports every fault") {
  Reading r("<a on='tomato' top='pionty' hiden='yes' note='x' my:hidden='y'>words\n<b/>\n<b/>\n<unti/></a>");
  r.reader.flag("on");
  r.reader.choice("top", tops);
  r.reader.flag("hidden");
  r.reader.text("id");
  r.reader.child("b");
  r.reader.children("unit");
  const xml::Source source = r.reader.finish();
  CHECK(listed(r.faults) == R"(f.xml:1: <a> has on="tomato"; expected yes or no
f.xml:1: <a> has top="pionty"; expected flat or pointy; did you mean "pointy"?
f.xml:1: <a> needs the attribute id
f.xml:3: <a> may have only one <b>; the first is on line 2
f.xml:1: <a> has no attribute "hiden"; did you mean "hidden"?
f.xml:1: warning: <a> has no attribute "note"; it has no effect
f.xml:4: <unti> does not belong in <a>; did you mean "unit"?
f.xml:1: <a> holds text that does not belong there: "words")");
  CHECK(source.unknown == std::vector<xml::Attribute>{{"note", "x"}, {"my:hidden", "y"}});
}

TEST_CASE("letter case decides only where it must") {
  constexpr std::array<std::string_view, 3> names{"ab", "AB", "cd"};
  CHECK(text::find(names, "AB") == 1U);
  CHECK(text::find(names, "CD") == 2U);
  CHECK_FALSE(text::find(names, "Ab"));
}

TEST_CASE("only near names are suggested") {
  constexpr std::array<std::string_view, 4> names{"id", "name", "colour", "steps-lost"};
  CHECK(text::nearest(names, "color") == "colour");
  CHECK(text::nearest(names, "ID") == "id");
  CHECK(text::nearest(names, "step_lost") == "steps-lost");
  CHECK_FALSE(text::nearest(names, "note"));
  CHECK_FALSE(text::nearest(names, "is"));
}

TEST_CASE("a long value is quoted short, and on whole characters") {
  CHECK(text::quote(std::string(59, 'a') + "é") == '"' + std::string(59, 'a') + "...\"");
}

TEST_CASE("a flood of faults is cut short, and warnings cannot crowd out an error") {
  Faults faults;
  for (int line = 1; line <= 5000; ++line) faults.warn({"f", line}, "odd");
  CHECK(faults.all().size() == 1001);
  CHECK_NOTHROW(faults.throw_if_errors());
  faults.error({"f"}, "bad");
  CHECK(refusal([&] { faults.throw_if_errors(); }).ends_with("too many to list\nf: bad"));
}

TEST_CASE("a writer keeps the author's order, spelt-out defaults and comments") {
  Reading r("<!--top--><a z='0' note='n' y='1'>\n<!--gone--><b/></a>");
  r.reader.integer("y", 0, 9);
  r.reader.integer("z", 0, 9);
  xml::Source source;
  source.keep("b", r.reader.child("b")->finish());
  r.reader.finish(source);
  const xml::Element again =
      xml::Writer("a", source).set("w", 5).set("x", 0, 0).set("y", 2).set("z", 0, 0).finish();
  CHECK(xml::to_string(again).ends_with(
      "<!--top-->\n<a z=\"0\" note=\"n\" y=\"2\" w=\"5\">\n  <!--gone-->\n</a>\n"));
}

TEST_CASE("a number is made plain only where one thing can be meant") {
  const auto [typed, plain] = GENERATE(table<std::string, std::string>({{"3,0", "3"},
                                                                        {" 3.00 ", "3"},
                                                                        {"-1,50", "-1.5"},
                                                                        {"\u22122", "-2"},
                                                                        {"+2,0", "+2"},
                                                                        {"0,125", "0.125"},
                                                                        {"1234,500", "1234.5"},
                                                                        {"12 000", "12000"},
                                                                        {"1'000", "1000"},
                                                                        {"1,000,000", "1000000"},
                                                                        {"1.000,5", "1000.5"},
                                                                        {"1,000.0", "1000"},
                                                                        {"1,000", "1,000"},
                                                                        {"12.345", "12.345"},
                                                                        {"1 5", "1 5"},
                                                                        {"1,2,3", "1,2,3"},
                                                                        {"1,000 000", "1,000 000"},
                                                                        {"3,", "3,"},
                                                                        {"", ""},
                                                                        {"many", "many"}}));
  CHECK(text::plain_number(typed) == plain);
  CHECK(text::number_doubt(typed).empty() == (typed != "1,000" && typed != "12.345"));
}
