#include "support/awkward_text.hpp"
#include "support/catch.hpp"
#include "support/texts.hpp"
#include "xml/element.hpp"

using namespace setpiece;
using namespace setpiece::test;
using namespace std::string_literals;

namespace {

std::string fault_in(std::string_view bytes) {
  return refusal([&] { xml::parse(bytes, "f.xml"); });
}

enum class Endian { Little, Big };

std::string utf16(std::u16string_view text, Endian endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto low = static_cast<char>(unit & 0xFF);
    const auto high = static_cast<char>(unit >> 8);
    bytes += endian == Endian::Little ? std::string{low, high} : std::string{high, low};
  }
  return bytes;
}

std::string nested(int depth) {
  std::string text;
  for (int level = 0; level < depth; ++level) text += "<a>";
  for (int level = 0; level < depth; ++level) text += "</a>";
  return text;
}

}  // namespace

TEST_CASE("every encoding and line end gives the same text and the same lines") {
  const std::string bytes = GENERATE(
      "<a>\n\n<b n='Béa’s'/></a>"s, "\xEF\xBB\xBF<a>\n\n<b n='Béa’s'/></a>"s,
      "<a>\r\n\r\n<b n='Béa’s'/></a>"s, "<a>\r\r<b n='Béa’s'/></a>"s, "<a>\n\n<b n='B\351a\222s'/></a>"s,
      "<?xml version='1.0' encoding='UTF-8'?>\n<a>\n<b n='B\351a\222s'/></a>"s,
      "<?xml version='1.0' encoding='ISO-8859-1'?>\n<a>\n<b n='B\351a\222s'/></a>"s,
      "<?xml version='1.0' encoding='windows-1252'?>\n<a>\n<b n='Béa’s'/></a>"s,
      "<?xml version='1.0' encoding='macintosh'?>\n<a>\n<b n='B\216a\325s'/></a>"s,
      "\n<?xml version='1.0'?><!DOCTYPE a><a>\n<b n='B&#233;a&#x2019;s'/></a>"s,
      utf16(u"\uFEFF<a>\r\n\r\n<b n='Béa’s'/></a>", Endian::Little),
      utf16(u"\uFEFF<a>\n\n<b n='Béa’s'/></a>", Endian::Big),
      utf16(u"\r\n<a>\n<b n='Béa’s'/></a>", Endian::Little), utf16(u"\n<a>\n<b n='Béa’s'/></a>", Endian::Big),
      utf16(u"<a>\n\n<b n='Béa’s'/></a>", Endian::Little));
  CAPTURE(bytes);
  const xml::Element root = xml::parse(bytes, "f.xml");
  REQUIRE(root.children.size() == 1);
  CHECK(root.children[0].attributes == std::vector<xml::Attribute>{{"n", "Béa’s"}});
  CHECK(root.children[0].origin.line == 3);
}

TEST_CASE("what is not one well-formed document is refused at its line") {
  const auto [bytes, start] = GENERATE(table<std::string, std::string>({
      {"", "f.xml:1: the file is empty"},
      {"<!-- only -->\n", "f.xml:1: the file is empty"},
      {"{\"a\": 1}", "f.xml:1: this is not XML"},
      {"\x89PNG\r\n", "f.xml: this is not XML but a PNG picture"},
      {"<a>\n<b x='1'\n x='2'/></a>", "f.xml:3: <b> has the attribute x twice"},
      {"<a/>\n<b/>", "f.xml:2: <b> is a second root"},
      {"<a/>\n\nstray", "f.xml:3: text outside the root element: \"stray\""},
      {"<a>\none\n&nbsp;</a>", "f.xml:3: &nbsp; is not an entity"},
      {"<a>\n&#1;</a>", "f.xml:2: &#1; is not"},
      {"<a>&#xD800;</a>", "f.xml:1: &#xD800; is not"},
      {"<a\nn='R & R'/>", "f.xml:2: a bare \"&\""},
      {"<a n='1 < 2'/>", "f.xml:1: the value of n holds a \"<\""},
      {"<a>\n\x07</a>", "f.xml:2: the control character U+0007"},
      {"<a>\n\n</a>\0<b/>"s, "f.xml:3: the control character U+0000"},
      {"<a>é\n\351</a>", "f.xml:2: this line is not UTF-8"},
      {"<a>\n\201</a>", "f.xml:2: this is not windows-1252 text"},
      {"<?xml version='1.0' encoding='morse'?><a>\351</a>", "f.xml:1: the encoding \"morse\" is unknown"},
      {utf16(u"\uFEFF<a>\n", Endian::Little) + "\x00\xD8<\x00"s, "f.xml:2: this is not UTF-16LE text"},
      {"<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", "f.xml:1: a DOCTYPE"},
      {"<a>\n<b>\n</a>\n<!-- end -->", "f.xml:3: this closing tag does not match"},
      {"<a>\n<b n=1/>\n</a>", "f.xml:2: malformed tag"},
      {"<a>\n<b/>\n", "f.xml:2: the file ends too soon"},
      {"<a>\n<b n='1", "f.xml:2: the file ends too soon"},
      {"<a>\n<b points='0,0 16,28 48,2", "f.xml:2: the file ends too soon: it stops in the middle"},
      {"<a>\n<!-- <b/> is left", "f.xml:2: the file ends too soon"},
      {"<a>\n<![CDATA[1 < 2, and", "f.xml:2: the file ends too soon"},
      {"<a>\n<b n=1/>\n<c n='12", "f.xml:2: malformed tag"},
  }));
  CAPTURE(bytes);
  CHECK(fault_in(bytes).substr(0, start.size()) == start);
}

TEST_CASE("nesting stops at 64 levels") {
  CHECK(fault_in(nested(64)).empty());
  CHECK(fault_in(nested(65)) == "f.xml:1: elements are nested more than 64 deep");
  CHECK(fault_in(nested(100000)) == "f.xml:1: elements are nested more than 64 deep");
}

TEST_CASE("CDATA and references are text") {
  CHECK(xml::parse("<a>&lt;&amp;amp;<![CDATA[&amp;<b>]]></a>", "").text == "<&amp;&amp;<b>");
}

TEST_CASE("comments stay with their elements") {
  const xml::Element root =
      xml::parse("<!--top--><a>\n<!--b1-->\n<b/> <!--b2-->\n<c/>\n<!--end-->\n</a><!--after-->", "");
  CHECK(xml::to_string(root) == R"(<?xml version="1.0" encoding="UTF-8"?>
<!--top-->
<a>
  <!--b1-->
  <!--b2-->
  <b/>
  <c/>
  <!--end-->
  <!--after-->
</a>
)");
}

TEST_CASE("any text comes back exactly") {
  REQUIRE(rc::check([] {
    xml::Element root{.name = "a"};
    root.set("x", any_awkward_text()).add("b").text = any_awkward_text();
    RC_ASSERT(xml::parse(xml::to_string(root), "") == root);
  }));
}

TEST_CASE("what XML cannot hold is replaced, so that the file still opens") {
  const xml::Element root{.name = "a", .text = "x\x01y\xFFz", .comments = {"a--b-"}};
  const xml::Element again = xml::parse(xml::to_string(root), "");
  CHECK(again.text == "x\uFFFDy\uFFFDz");
  CHECK(again.comments == std::vector<std::string>{"a- -b- "});
}

TEST_CASE("flowing text is wrapped between words") {
  xml::Element root{.name = "a", .flowing = true};
  std::string line;
  for (int word = 0; word < 10; ++word) line += " 123456789";
  root.text = line + line;
  CHECK(has(xml::to_string(root), "<a>\n " + line + "\n " + line + "\n</a>\n"));
}
