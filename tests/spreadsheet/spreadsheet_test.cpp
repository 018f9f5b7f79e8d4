#include "exchange/spreadsheet/spreadsheet.hpp"

#include "exchange/spreadsheet/merging.hpp"
#include "formats/sheet_xml.hpp"
#include "rules/catalogue.hpp"
#include "support/awkward_text.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/source_dir.hpp"
#include "support/texts.hpp"
#include "xml/text.hpp"

using namespace setpiece;
using namespace setpiece::test;
using namespace std::string_literals;

namespace {

const RuleSet& rules(std::string_view id) {
  return *find_rules(catalogue(), id);
}

CounterSheet read(std::string_view bytes, const RuleSet* given = nullptr) {
  Faults warnings;
  return spreadsheet::read(bytes, "a.csv", given, catalogue(), warnings);
}

/// The errors, or else the warnings.
std::string said(std::string_view bytes, const RuleSet* given = nullptr) {
  Faults warnings;
  const std::string errors =
      refusal([&] { spreadsheet::read(bytes, "a.csv", given, catalogue(), warnings); });
  return errors + listed(warnings);
}

std::string written(const CounterSheet& sheet) {
  Faults left_out;
  return spreadsheet::write({&sheet, 1}, rules("siege").schema, "a.csv", left_out);
}

/// Of text that is all in Latin-1.
std::string utf16(std::string_view latin, bool big_endian) {
  std::string wide;
  for (const char letter : latin) wide.append({big_endian ? '\0' : letter, big_endian ? letter : '\0'});
  return wide;
}

using Cases = std::vector<std::pair<std::string, std::string>>;

void check_messages(const Cases& cases) {
  for (const auto& [file, message] : cases) {
    const std::string all = said(file);
    CAPTURE(file.substr(0, 200), message, all);
    CHECK(has(all, message));
  }
}

}  // namespace

TEST_CASE("every shipped sheet goes to CSV and back") {
  const Scratch scratch;
  int sheets = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "counters")) {
    CAPTURE(entry.path());
    const xml::Element root = xml::load(entry.path());
    const Schema& schema = rules(*root.find("rules")).schema;
    Faults faults;
    xml::Reader reader(root, faults);
    CounterSheet sheet = formats::read_sheet(reader, formats::Standing::Root, schema);
    spreadsheet::save({&sheet, 1}, schema, scratch / "a.csv", faults);
    CHECK(has(listed(faults), "army lists are left out") == !sheet.lists.empty());
    sheet.lists.clear();
    Faults warnings;
    CHECK(spreadsheet::load(scratch / "a.csv", nullptr, catalogue(), warnings) == sheet);
    CHECK(listed(warnings).empty());
    ++sheets;
  }
  CHECK(sheets >= 10);
}

TEST_CASE("what is written") {
  CounterSheet sheet{.title = "Ford"};
  sheet.counters = {
      {.id = "9-13", .label = "1/13", .name = "=1+1", .formation = "A, \"B\"", .reduced = {{"fire", "2"}}},
      {.id = "428", .label = "007", .name = "'t Hooft", .fields = {{"fire", "6"}, {"luck", "1"}}}};
  CHECK(written(sheet) ==
        "\xEF\xBB\xBF"
        "id,label,name,formation,symbol,size,colour,box,ink,steps,arm,fire,close,morale,move,range,flak,"
        "reduced fire,rules,sheet title\r\n"
        "'9-13,'1/13,'=1+1,\"A, \"\"B\"\"\",infantry,none,#c8c8c0,#ffffff,#14161a,1,,,,,,,,2,siege,Ford\r\n"
        "428,'007,'t Hooft,,infantry,none,#c8c8c0,#ffffff,#14161a,1,,6,,,,,,,siege,\r\n");
  Faults left_out;
  const std::array two{sheet, CounterSheet{.title = "Hill", .counters = {{.id = "c"}}}};
  const std::string both = spreadsheet::write(two, rules("siege").schema, "a.csv", left_out);
  CHECK(listed(left_out) == "a.csv: warning: the attribute \"luck\" has no column, and is left out");
  CHECK(read(both).title == "Ford; Hill");
  CHECK(read("name,fire,sheet title\na,1,Ford\nb,1,'\nc,1,Ford\n").title == "Ford");
  CHECK(read(both).counters.size() == 3);
}

TEST_CASE("text comes back unchanged") {
  const auto comes_back = [](const std::string& words) {
    const Counter counter{
        .id = words.empty() ? "a" : words, .label = words, .name = words, .formation = words};
    return read(written({.counters = {counter}})).counters == std::vector{counter};
  };
  for (const char* words : {"",        "'",     "''",     "'=1",   "-",     "@a",   "=\"a\"", "13-Jan",
                            "'13-Jan", "1 Mar", "2E13",   "TRUE",  "Total", "name", "#REF!",  "1er\u00a0BEP",
                            "3.0",     "'45",   "a;b\tc", "sep=;", "Who?me"}) {
    CAPTURE(words);
    CHECK(comes_back(words));
  }
  CHECK(rc::check([&] {
    std::string words = any_awkward_text();
    std::erase(words, '\r');
    RC_ASSERT(comes_back(std::string(text::trim(words))));
  }));
}

TEST_CASE("a few columns typed by hand are enough") {
  const CounterSheet sheet =
      read("Unit,Fire,Close,Color,Symbol\nRifles,3,4,A9C4E6,\nRifles,2,,,Armored Car\n1/13 DBLE,1,1,,\n");
  CHECK(sheet.rules == "siege");
  REQUIRE(sheet.counters.size() == 3);
  CHECK(sheet.counters[0] == Counter{.id = "rifles",
                                     .label = "Rifles",
                                     .name = "Rifles",
                                     .look = {.body = rgb(0xa9c4e6)},
                                     .fields = {{"fire", "3"}, {"close", "4"}}});
  CHECK(sheet.counters[1].id == "rifles-2");
  CHECK(sheet.counters[1].look.symbol == Symbol::ArmouredCar);
  CHECK(sheet.counters[2].id == "1-13-dble");
  CHECK(read("id,name,fire\n,A,1\na,B,1\n").counters[0].id == "a-2");
}

TEST_CASE("however it was saved, the counters are the same") {
  const std::string clean = "name,fire,reduced fire\nLégion 1,3,2\nGuns,12,\n";
  const std::string latin = "name,fire,reduced fire\r\nL\xE9gion 1,3,2\r\nGuns,12,\r\n";
  const std::vector<Counter> expected{
      {.id = "légion-1",
       .label = "Légion 1",
       .name = "Légion 1",
       .fields = {{"fire", "3"}},
       .reduced = {{"fire", "2"}}},
      {.id = "guns", .label = "Guns", .name = "Guns", .fields = {{"fire", "12"}}}};
  for (const std::string& file : std::vector<std::string>{
           clean, "\xEF\xBB\xBF" + clean, latin, utf16(latin, false), utf16(latin, true),
           "\xFF\xFE" + utf16(latin, false), "\xFE\xFF" + utf16(latin, true), "sep=,\n" + clean,
           "Name,Front,Reduced\n,Fire,Fire\n----,-,\nLégion 1,3,2\nGuns,12,\n",
           "sep=|\nname|fire|back fire\nLégion 1|3|2\nGuns|12|",
           "NAME;Fire;Fire (reduced)\rLégion 1;3,0;2.00\rGuns;1,2E+01;-\r",
           "Reduced_Fire\tfire\tname\n2\t+3\tLégion 1\n\t12\tGuns\n",
           std::string("\"Forces, 1954\";;\nName;My army\n\n;;\nname;fire;reduced-fire\n\"Légion "
                       "1\";\"3\";\"2\"\n;;\nGuns;12;\n"),
           std::string(",name ,\u00a0fire, reduced\u00a0fire,,\n, \"Légion\u00a01\" , 3\u00a0,2,,\n "
                       " \n,=\"Guns\",12,,,\n"),
           replaced(clean, "Guns", "\xEF\xBB\xBFName,FIRE,Reduced fire\nGuns")}) {
    CAPTURE(file);
    CHECK(read(file).counters == expected);
    CHECK(said(file).empty());
  }
  for (const char* last : {"Total,15,2", "Grand total:,15,", ",15,2", "Source: estimates"}) {
    CAPTURE(last);
    CHECK(read(clean + last).counters == expected);
    CHECK(has(said(clean + last), "a.csv:4: warning: row 4, column "));
  }
  CHECK(read("name,fire\n\"Bigeard\" Group,1\n").counters[0].name == "\"Bigeard\" Group");
  CHECK(read("label,fire\n2/1/26,1\n9-13,1\n1 Mar,1\n1/Mar,1\n").counters.size() == 4);
}

TEST_CASE("a heading over the reduced side reaches only the fields that have a front") {
  const Counter counter = read(",,,Reduced,,\nname,fire,close,fire,close,move\na,5,4,3,2,9\n").counters.at(0);
  CHECK(counter.fields == Fields{{"fire", "5"}, {"close", "4"}, {"move", "9"}});
  CHECK(counter.reduced == Fields{{"fire", "3"}, {"close", "2"}});
}

TEST_CASE("switches") {
  std::string answers;
  for (const Counter& counter :
       read("name;anti-tank\na;TRUE\nb;FALSE\nc;x\nd;\ne;WAHR\nf;0\n", &rules("bush-war")).counters)
    answers.append(counter.fields.at("anti-tank")).append(" ");
  CHECK(answers == "yes no yes no yes no ");
  CHECK(read("name,shock\na,TRUE\n").counters[0].fields.at("shock") == "yes");
}

TEST_CASE("the rules are given, named, or told by the columns") {
  CHECK(read("name,cv\na,3\n").rules == "corps");
  CHECK(read("name,arm\na,tanks\n").rules == "siege");
  CHECK(read("name,mgs,rules\na,1,Bush War\nb,1,\n").rules == "bush-war");
  CHECK(read("name\na\n", &rules("corps")).rules == "corps");
  CHECK(
      said("name,rules\na,siege\n", &rules("corps")) ==
      "a.csv:2: warning: row 2, column B: the sheet is for the rules \"siege\", but is read under \"corps\"");
  check_messages(
      {{"name,mgs\na,1\n", "choose mexico or bush-war with --rules"},
       {"name,rules\na,seige\n", "did you mean \"siege\"?"},
       {"name,rules\na,siege\nb,corps\n", "a.csv:3: row 3, column B: the rules are \"corps\" here"}});
}

TEST_CASE("what is in doubt is named by line, row and column") {
  const std::string top = "name,fire,close\n";
  check_messages({
      {"name,fier,close\na,1,1\n",
       "a.csv:1: row 1, column B: there is no column \"fier\"; did you mean \"fire\"?"},
      {"name,fier\na,1\n", "did you mean \"fire\"?"},
      {"nmae,fire\na,1\n", "did you mean \"name\"?"},
      {"name,fire,Side\na,1,x\n", "a.csv:1: warning: row 1, column C: counters under"},
      {"name,fire,Fire\na,1,1\n", "row 1, column C: column B is \"fire\" too"},
      {"sep=,\n" + top + "\"a\nb\",1,1\n\nc,3.5,1\n",
       "a.csv:6: row 4, column B (fire): found \"3.5\"; expected a whole"},
      {top + "a,1.000,1\n", "column B (fire): found \"1.000\""},
      {top + "a,NaN,1\n", "column B (fire): found \"NaN\""},
      {top + "a,-,1\n", "column B (fire): found \"-\""},
      {top + "a,100,1\n", "from 0 to 99"},
      {top + "a,3,0,4\n", "a.csv:2: row 2, column D: \"4\" has no heading"},
      {top + "a,3\n", "a.csv:2: warning: row 2, column C (close): the row ends before"},
      {top + "a;3;4\n", "a.csv:2: row 2, column A (name): the whole row is in one cell"},
      {top + "a,\"3,4\nb,1,1\n", "a.csv:2: row 2, column B: a quotation mark opens"},
      {top + "\"a,3,4\n\"b\",1,1\n", "a.csv:2: row 2, column A: a quotation mark opens"},
      {top + "\"a,3,4\nb\",1,1\n", "seems to hold whole rows"},
      {top + ",3,4\n", "a.csv:2: row 2, column A (name): the counter needs a name"},
      {top + "French,,\n", "is all that the row holds"},
      {top + "?i?n Bi\xEAn,1,1\n", "seems to have lost letters"},
      {top + "\xCF\xEE\xEB\xEA,1,1\n", "a.csv:2: warning: this is not UTF-8"},
      {top + "a,1,1\nname,close,fire\nb,1,2\n", "a.csv:3: row 3, column B: these headings differ"},
      {"a,1,1\n" + top + "b,1,1\n", "a.csv:1: warning: row 1, column A: \"a\" is left out"},
      {"id,fire\na,1\na,2\n", "a.csv:3: row 3, column A (id): \"a\" is the id in row 2 too"},
      {"name,fire,symbol\na,1,cavlary\n", "did you mean \"cavalry\"?"},
      {top, "there are no counters"},
      {"a,1,1\n", "expected headings"},
      {"", "a.csv: the file is empty"},
      {top + "a\x01,1,1\n", "a.csv:2: the control character U+0001 is not allowed in CSV"},
      {"PK\x03\x04", "save it as CSV"},
      {"\xD0\xCF\x11\xE0\xA1", "save it as CSV"},
  });
  for (const char* label : {"13-Jan", "Jan-13", "13. Sep", "13-janv", "1/13/2026", "01/13/26",
                            "2026-09-13 00:00:00", "13.01.2026", "2.00E+13", "#NAME?"})
    check_messages({{"label,fire\n"s + label + ",1\n", "a.csv:2: row 2, column A (label): \""s + label}});
}

TEST_CASE("a mistake is told once, with its rows") {
  std::string file = "name,fire,Side,Notes\n";
  for (int row = 2; row <= 41; ++row) file += row == 6 ? "a,1,,\n" : "a,n" + std::to_string(row) + ",,\n";
  const std::string all = said(file);
  CHECK(text::split(all, '\n').size() == 3);
  CHECK(has(all,
            "a.csv:2: row 2, column B (fire): found \"n2\"; expected a whole number from 0 to 99 (likewise "
            "in rows 3 to 5 and 7 to 41)"));
  CHECK(has(all, "steps, arm, fire, close, morale, move, range and flak"));
  CHECK(all.find("Their columns") == all.rfind("Their columns"));
}

TEST_CASE("sizes may be abbreviated") {
  using enum Echelon;
  for (const auto& [typed, size] : {std::pair{"Pl", Platoon},
                                    {"Coy.", Company},
                                    {"I", Company},
                                    {"Bn", Battalion},
                                    {"II", Battalion},
                                    {"Regt", Regiment},
                                    {"III", Regiment},
                                    {"Bde", Brigade},
                                    {"X", Brigade},
                                    {"Div", Division},
                                    {"xx", Division},
                                    {"-", None}})
    CHECK(read("name,fire,size\na,1,"s + typed).counters.at(0).look.echelon == size);
}

TEST_CASE("long names and merged cells are doubted") {
  check_messages({{"name,fire\n13th Foreign Legion,1\n", "\"13th Foreign Legion\" is too long to be read"},
                  {"name,fire,formation\na,1,X\nb,1,\nc,1,Y\nd,1,\ne,1,\n",
                   "a.csv:3: warning: column C (formation): each formation is named in one row only, so the "
                   "3 counters"}});
  CHECK(said("name,label,fire\n13th Foreign Legion,13,1\nÉÉÉÉÉÉÉÉÉÉÉÉÉÉ,,1\n").empty());
  CHECK(said("name,fire,formation\na,1,X\nb,1,X\nc,1,Y\nd,1,\n").empty());
}

TEST_CASE("merged counters update their namesakes, or stand beside them") {
  using spreadsheet::Namesakes;
  const Counter guard{.id = "guard",
                      .label = "Gd",
                      .name = "The Guard",
                      .formation = "Reserve",
                      .look = {Symbol::Armour, Echelon::Company, rgb(0x102030), rgb(0x405060), rgb(0x708090)},
                      .steps = 3,
                      .fields = {{"fire", "4"}, {"close", "5"}, {"move", "9"}},
                      .reduced = {{"fire", "2"}}};
  Scenario scenario;
  scenario.sheets = {{.title = "More", .counters = {guard, {.id = "same", .fields = {{"fire", "1"}}}}}};
  const Scratch folder;
  Faults warnings;
  const spreadsheet::Update update =
      spreadsheet::load_update(folder.write("more.csv", "id,fire,move\nguard,6,\nsame,1,\nfresh,2,\n"),
                               rules("siege"), catalogue(), warnings);
  CHECK(spreadsheet::count_namesakes(scenario, update.sheet) == 2);

  SECTION("updating") {
    CHECK(merge_counters(scenario, update, Namesakes::Update).text() ==
          "Added 1 counter, changed 1 and found 1 the same.");
    Counter expected = guard;
    expected.fields = {{"fire", "6"}, {"close", "5"}};
    CHECK(scenario.sheets[0].counters[0] == expected);
    CHECK(scenario.sheets.at(1).title == "more 2");
    CHECK(scenario.sheets[1].counters == std::vector{update.sheet.counters[2]});
  }
  SECTION("copying") {
    CHECK(merge_counters(scenario, update, Namesakes::Copy).text() == "Added 3 counters.");
    CHECK(scenario.sheets[0].counters[0] == guard);
    CHECK(scenario.sheets.at(1).counters[0].id == "guard-2");
  }
}

TEST_CASE("limits") {
  std::string full = "name,fire\n";
  for (int row = 0; row < max_units; ++row) full += "a,1\n";
  CHECK(read(full).counters.back().id == "a-20000");
  check_messages({{full + "a,1\n", "a.csv:20002: there are more than the limit of 20000 counters"},
                  {"name,fire\n" + std::string(20000, ','), "limit of 16384 columns"},
                  {std::string(65U << 20U, 'a'), "limit of 64 MB"},
                  {"name,fire\n" + std::string(2000, 'a') + ",1", "limit of 1000 bytes"}});
}
