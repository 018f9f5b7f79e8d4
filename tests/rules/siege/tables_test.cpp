// Every cell and shift of both tables, through the odds command's entry.
#include <map>
#include <sstream>

#include "rules/siege/siege.hpp"
#include "rules/siege/tables.hpp"
#include "support/catch.hpp"

using namespace setpiece;
using namespace setpiece::siege;

namespace {

// The play sheet, transcribed by column, where the rules' own file goes by row.
const std::vector<std::pair<int, std::vector<std::string>>> fire_columns{
    {0, {"-", "-", "-", "T", "T", "D"}},      {1, {"-", "-", "T", "T", "D", "D"}},
    {2, {"-", "T", "T", "D", "D", "1"}},      {3, {"-", "T", "D", "D", "1", "1D"}},
    {4, {"T", "D", "D", "1", "1D", "1D"}},    {5, {"D", "D", "D", "1", "1D", "1D"}},
    {6, {"D*", "D", "1", "1D", "1D", "2"}},   {8, {"D*", "1", "1D", "2", "2D", "2D"}},
    {10, {"1*", "1D", "2", "2D", "2D", "3"}}, {12, {"1D*", "1D", "2", "2D", "2D", "3D"}}};

const std::vector<std::pair<std::pair<int, int>, std::vector<std::string>>> close_columns{
    {{1, 2}, {"A1+T", "A1+T", "AD", "AD", "BT", "DD"}},
    {{2, 3}, {"A1+T", "AD", "AD", "BD", "DD", "DD"}},
    {{1, 1}, {"AD", "AD", "BT", "BD", "DD", "DD"}},
    {{3, 2}, {"AD", "BT", "BD", "DD", "DD", "D1+T"}},
    {{2, 1}, {"AD", "BD", "DD", "DD", "D1+T", "D1+T"}},
    {{3, 1}, {"BD", "DD", "DD", "D1+T", "D1+T", "D1+T"}},
    {{4, 1}, {"DD*/AD", "DD", "D1+T", "D1+T", "D1+T", "D1+T"}},
    {{5, 1}, {"DD*/AD", "D1+T", "D1+T", "D1+T", "D1+T", "D2+T"}},
    {{6, 1}, {"D1+T*/AD", "D1+T", "D1+T", "D2+T", "D2+T", "D2+T"}}};

CombatSheet odds(const std::string& command) {
  std::istringstream words(command);
  std::string table;
  words >> table;
  Fields keys;
  for (std::string word; words >> word;)
    keys[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
  const OddsTable& found = *std::ranges::find(rule_set().odds, table, &OddsTable::id);
  Faults faults;
  check_fields(found.keys, keys, "odds", {}, faults);
  faults.throw_if_errors();
  return found.work_out(keys);
}

using Sixths = std::map<std::string, long>;

Sixths sixths(const std::string& command) {
  Sixths counts;
  for (const ResultOdds& result : odds(command).odds)
    counts[result.code] = std::lround(result.probability * 6);
  return counts;
}

void check_columns(const std::string& common, const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [keys, column] : cases) {
    std::string command = common;
    command.append(" ").append(keys);
    INFO(command);
    const CombatSheet sheet = odds(command);
    CHECK(rule_set().schema.find_table(sheet.table)->columns[sheet.column] == column);
  }
}

}  // namespace

TEST_CASE("Every cell of the fire table") {
  for (const auto& [strength, results] : fire_columns)
    for (int die = 1; die <= 6; ++die)
      CHECK(standard_tables().result(standard_tables().assess(FireCase{.strength = strength}), die).code ==
            results[die - 1]);
}

TEST_CASE("Every cell of the close combat table") {
  for (const auto& [ratio, results] : close_columns)
    for (int die = 1; die <= 6; ++die)
      CHECK(standard_tables()
                .result(standard_tables().assess(CloseCase{ratio.first, ratio.second}), die)
                .code == results[die - 1]);
  CHECK(standard_tables().result(standard_tables().assess(CloseCase{7, 1}), 6).code == "D3+T");
}

TEST_CASE("Each code means what the sheet's legend says") {
  const auto fire = [](const char* code) { return Result::parse(Combat::Fire, code); };
  CHECK(fire("-").target == Blow{});
  CHECK(fire("T").target == Blow{.check_one = true});
  CHECK(fire("D*").target == Blow{.disorganise = true});
  CHECK(fire("2").target == Blow{.steps = 2});
  CHECK(fire("3D").target == Blow{.steps = 3, .disorganise = true});
  CHECK((fire("1D*").star && !fire("1D").star));

  const auto close = [](const char* code) {
    const Result result = Result::parse(Combat::Close, code);
    return std::tuple(result.attacker, result.target, result.star);
  };
  constexpr Blow none;
  constexpr Blow disorder{.disorganise = true};
  constexpr Blow check{.check_one = true};
  const auto steps = [](int count) { return Blow{.steps = count, .check_all = true}; };
  CHECK(close("A1+T") == std::tuple(steps(1), none, false));
  CHECK(close("AD") == std::tuple(disorder, none, false));
  CHECK(close("DD") == std::tuple(none, disorder, false));
  CHECK(close("BD") == std::tuple(disorder, disorder, false));
  CHECK(close("BT") == std::tuple(check, check, false));
  CHECK(close("D2+T") == std::tuple(none, steps(2), false));
  CHECK(close("D3+T") == std::tuple(none, steps(3), false));
  CHECK(close("DD*/AD") == std::tuple(disorder, disorder, true));
  CHECK(close("D1+T*/AD") == std::tuple(disorder, steps(1), true));
}

TEST_CASE("Fire takes the highest column at or under its strength, and stops at the ends") {
  check_columns("fire", {{"terrain=village strength=7", "6"},
                         {"terrain=village strength=9", "8"},
                         {"terrain=village strength=11", "10"},
                         {"strength=12", "12"},
                         {"strength=99 strongpoint=yes", "8"},
                         {"strength=1 strongpoint=yes terrain=steep-hill", "<1"},
                         {"strength=0", "1"}});
}

TEST_CASE("Every shift of the fire table") {
  check_columns("fire strength=5", {{"terrain=open", "6"},
                                    {"terrain=swamp", "6"},
                                    {"terrain=jungle", "4"},
                                    {"terrain=hill", "4"},
                                    {"terrain=steep-hill", "3"},
                                    {"terrain=hill same-hill=yes", "5"},
                                    {"terrain=steep-hill same-hill=yes", "5"},
                                    {"terrain=jungle same-hill=yes", "4"},
                                    {"strongpoint=yes", "3"},
                                    {"strongpoint=yes terrain=swamp", "3"},
                                    {"strongpoint=yes terrain=jungle", "2"},
                                    {"strongpoint=yes terrain=hill", "2"},
                                    {"strongpoint=yes terrain=steep-hill", "1"},
                                    {"trench=1", "4"},
                                    {"trench=3", "4"},
                                    {"trench=2 terrain=swamp", "4"},
                                    {"trench=2 terrain=jungle", "4"},
                                    {"trench=2 terrain=hill", "3"},
                                    {"tired=yes", "5"},
                                    {"tired=yes terrain=hill strongpoint=yes", "1"},
                                    {"storming=yes terrain=jungle trench=3", "6"}});
}

TEST_CASE("Close combat rounds in the defender's favour on a ladder longer than the table") {
  check_columns("close", {{"attack=5 defend=8", "1-2"},
                          {"attack=4 defend=6", "2-3"},
                          {"attack=9 defend=10", "2-3"},
                          {"attack=14 defend=10", "1-1"},
                          {"attack=19 defend=10", "3-2"},
                          {"attack=29 defend=10", "2-1"},
                          {"attack=1 defend=9", "1-2"},
                          {"attack=4 defend=9 morale=1", "1-2"},
                          {"attack=4 defend=9 morale=2", "2-3"},
                          {"attack=1 defend=4 morale=3", "2-3"},
                          {"attack=3 defend=10 morale=3", "2-3"},
                          {"attack=8 defend=1 strongpoint=yes", "5-1"}});
}

TEST_CASE("Every shift of the close combat table") {
  check_columns("close attack=3 defend=1", {{"terrain=open", "3-1"},
                                            {"terrain=jungle", "3-1"},
                                            {"terrain=swamp", "3-1"},
                                            {"terrain=hill", "2-1"},
                                            {"terrain=steep-hill", "3-2"},
                                            {"river=yes", "2-1"},
                                            {"river=yes terrain=hill", "2-1"},
                                            {"river=yes terrain=steep-hill", "3-2"},
                                            {"terrain=steep-hill same-hill=yes", "3-1"},
                                            {"terrain=steep-hill same-hill=yes river=yes", "2-1"},
                                            {"strongpoint=yes", "1-1"},
                                            {"trench=1", "2-1"},
                                            {"trench=2", "3-2"},
                                            {"trench=3", "1-1"},
                                            {"tired=yes", "2-1"},
                                            {"concentric=yes", "4-1"},
                                            {"surrounded=yes", "3-1"},
                                            {"surrounded=yes strongpoint=yes", "3-2"},
                                            {"surrounded=yes strongpoint=yes concentric=yes", "3-2"},
                                            {"besieger-losses=0", "4-1"},
                                            {"besieger-losses=20", "4-1"},
                                            {"besieger-losses=21", "3-1"},
                                            {"besieger-losses=49", "3-1"},
                                            {"besieger-losses=50", "2-1"},
                                            {"morale=2", "5-1"},
                                            {"morale=-2", "3-2"}});
}

TEST_CASE("Fortification, damage, uncut wire and flak") {
  check_columns("close attack=6 defend=1 strongpoint=yes", {{"fortified=0", "3-1"},
                                                            {"fortified=1", "2-1"},
                                                            {"fortified=2", "3-2"},
                                                            {"damage=1", "4-1"},
                                                            {"damage=3", "6-1"},
                                                            {"fortified=2 damage=3", "4-1"},
                                                            {"wire=yes", "2-3"},
                                                            {"wire=yes damage=3", "2-1"}});
  check_columns("close strongpoint=yes wire=yes damage=3 defend=1",
                {{"attack=3", "3-2"}, {"attack=4", "2-1"}, {"attack=40", "2-1"}});
  check_columns("fire strength=5", {{"flak=yes", "5"}, {"flak=yes trench=1", "3"}});
}

TEST_CASE("The die is modified, and held to the table") {
  CHECK(sixths("fire strength=2 depleted=1") == Sixths{{"-", 2}, {"T", 1}, {"D", 2}, {"1", 1}});
  CHECK(sixths("fire strength=2 depleted=2") == Sixths{{"-", 3}, {"T", 1}, {"D", 2}});
  CHECK(sixths("close attack=2 defend=1 depleted=2") == Sixths{{"AD", 3}, {"BD", 1}, {"DD", 2}});
  CHECK(sixths("close attack=7 defend=1") == Sixths{{"D1+T", 2}, {"D2+T", 3}, {"D3+T", 1}});
  CHECK(sixths("close attack=6 defend=1 morale=3") == Sixths{{"D2+T", 3}, {"D3+T", 3}});
  CHECK(sixths("close attack=8 defend=1 depleted=2") == Sixths{{"D1+T*/AD", 1}, {"D1+T", 2}, {"D2+T", 3}});
}

TEST_CASE("A sheet lists each shift with its reason") {
  const CombatSheet sheet = odds(
      "close attack=18 defend=5 terrain=hill strongpoint=yes concentric=yes morale=1 besieger-losses=14");
  CHECK(sheet.basis == "18 against 5 starts at 3-1");
  CHECK(sheet.shifts == std::vector<Modifier>{{"Strongpoint", -3, "7.2"},
                                              {"Hill", -1, "7.3"},
                                              {"Two hexsides or more", 1, "7.5"},
                                              {"Fresh army: 20 steps lost or fewer", 1, "7.6"},
                                              {"Morale", 1, "7.7"}});
  CHECK(sheet.column == 4);
}

TEST_CASE("Keys that contradict each other are refused") {
  CHECK_THROWS_AS(odds("fire strength=4 strongpoint=yes trench=1"), BadInput);
  CHECK_THROWS_AS(odds("close attack=4"), BadInput);
  for (const char* key : {"fortified=1", "damage=1", "wire=yes"})
    CHECK_THROWS_AS(odds(std::string("close attack=4 defend=1 ") + key), BadInput);
}

TEST_CASE("The rulebook prints the tables and names every field") {
  std::string book(rule_set().rulebook);
  std::erase(book, '\\');
  const Schema& schema = rule_set().schema;
  for (const Table& table : schema.tables) {
    for (std::size_t row = 0; row < 6; ++row) {
      std::string line = "| " + table.rows[row] + " |";
      for (const std::string& cell : table.cells[row]) line += " " + cell + " |";
      CHECK(book.find(line) != std::string::npos);
    }
  }
  for (const FieldList* list : {&schema.counter_fields, &schema.placement_fields, &schema.side_fields,
                                &schema.terrain_fields, &schema.feature_fields, &schema.options}) {
    for (const Field& field : *list) {
      INFO(field.id);
      CHECK(book.find("`" + field.id + "`") != std::string::npos);
    }
  }
}
