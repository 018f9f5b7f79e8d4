// The crossroads of Quatre Bras in June 1815. Places are {east, north} in metres from the crossroads.
// Everything is estimated; see `notes`.
#include "survey.hpp"

namespace setpiece::survey {
namespace {

constexpr const char* notes =
    "The field of Quatre Bras in June 1815. North is at the top, and the crossroads are in hex 1107. Frasnes "
    "lies just beyond the southern edge."
    "\n\n"
    "Nothing here is measured from a map: allow 300 m for the roads, farms and woods. The hedged valley at "
    "Gemioncourt and the tall corn are from Siborne's The Waterloo Campaign. A level is about 8 m, so a wood "
    "rises two levels above its ground. The bank and ditch of the Namur road are shown as a hedge."
    "\n\n"
    "Drawn to suggest the country, and not from any source: the outlines of the ridges and cornfields, the "
    "lanes, and the gaps in the hedges.";

constexpr Hex crossroads{10, 6};

Board blank() {
  Board board(Grid{.columns = 24, .rows = 26, .orientation = Orientation::Pointy});
  board.title = "Quatre Bras";
  board.notes = notes;
  board.metres_a_hex = 200;
  board.terrain_kinds = {
      {"open", "Open ground", rgb(0xd8e4b8), Pattern::Plain},
      {"fields", "Standing corn", rgb(0xe8e0a6), Pattern::Crops},
      {"woods", "Woods", rgb(0x9db882), Pattern::Trees, 2},
      {"village", "Hamlet", rgb(0xd9d6b8), Pattern::Houses, 1},
      {"stone-buildings", "Stone farm", rgb(0xd6cdb6), Pattern::Houses, 1},
      {"water", "Pond", rgb(0x9cc6de), Pattern::Water},
  };
  board.feature_kinds = {
      {"stream", "Stream", rgb(0x8fc0dc), FeatureStyle::Stream},
      {"hedge", "Hedge", rgb(0x55793f), FeatureStyle::Hedge},
      {"bridge", "Bridge", rgb(0x6b5a48), FeatureStyle::Bridge},
      {"road", "Paved road", rgb(0xd9a866), FeatureStyle::Road},
      {"track", "Lane", rgb(0x7a5232), FeatureStyle::Track},
  };
  return board;
}

// The tables keep their own layout.
// clang-format off

std::vector<Hill> hills() {
  return {
      {"open", 3, 620, {{-2000, 1100}, {-300, 900}, {900, 1000}}},             // Towards Genappe
      {"open", 2, 520, {{-2000, 400}, {0, 0}, {900, -100}, {2600, 300}}},      // The Namur road
      {"open", 1, 900, {{-2000, -500}, {-1000, -700}, {-1000, -1500}}},        // Under Bossu wood
      {"open", 2, 330, {{-400, -1650}, {900, -1650}}},                         // The French gun ridge
      {"open", 3, 640, {{-900, -3200}, {0, -3000}, {1500, -3200}}},            // The heights of Frasnes
  };
}

Curve bossu() {
  return {{-150, -80}, {-650, 80}, {-1050, -500}, {-1350, -1300}, {-1250, -1820}, {-750, -1650}, {-550, -1000},
          {-250, -600}};
}

Curve delhutte() {
  return {{650, -2350}, {1200, -2180}, {1850, -2350}, {1850, -3000}, {1300, -3220}, {650, -3000}};
}

std::vector<Patch> outlines() {
  return {
      {"fields", 0, {{150, -260}, {950, -600}, {850, -780}, {150, -780}}},
      {"fields", 0, {{-450, -1300}, {950, -1300}, {950, -1480}, {-450, -1480}}},
      {"fields", 0, {{350, 780}, {1350, 780}, {1550, 100}, {550, 100}}},
      {"fields", 0, {{-1900, -100}, {-1250, -100}, {-1550, -950}, {-1900, -950}}},
      {"fields", 0, {{-950, -2350}, {-250, -2150}, {-250, -2850}, {-1150, -2850}}},
      {"fields", 0, {{1750, -1480}, {2450, -1650}, {2450, -2150}, {1650, -2000}}},
      {"woods", 0, bossu()},
      {"woods", 0, delhutte()},
      {"woods", 0, {{2050, -100}, {2750, 100}, {2750, -780}, {2250, -600}}},
  };
}

std::vector<Position> positions() {
  return {
      {"Quatre Bras",      "", {    0,     0}, "stone-buildings"},
      {"La Bergerie",      "", {    0,  -346}, "village"},
      {"Gemioncourt",      "", {  200, -1039}, "stone-buildings"},
      {"Materne pond",     "", { 1100,  -866}, "water"},
      {"Piraumont",        "", { 1400, -1386}, "village"},
      {"Thyle",            "", { 1900,  -866}, "village"},
      {"Grand-Pierrepont", "", { -900, -1905}, "stone-buildings"},
  };
}

std::vector<Line> lines() {
  return {
      {"stream", {{-300, -980}, {0, -924}, {1000, -924}}},
      {"stream", {{1200, -924}, {1400, -1155}, {1900, -1330}, {2750, -1670}}},
      {"hedge", {{300, -1097}, {1000, -1155}}},
      {"hedge", {{-400, -1155}, {-100, -1097}}},
      {"hedge", {{200, -231}, {500, -404}, {800, -577}, {1100, -635}}},
      {"road", {{50, 1250}, {50, -1386}, {-50, -1732}, {-50, -3500}}},
      {"road", {{-2250, 720}, {0, 0}, {1400, -693}, {1900, -866}, {2850, -1400}}},
      {"track", {{-100, -2252}, {-900, -1905}, {-2200, -1905}}},
      {"track", {{0, -2078}, {1000, -2078}, {1400, -1386}}},
  };
}

std::vector<Caption> captions() {
  return {
      {"Bossu wood",       { -800,  -693}, LabelStyle::Region},
      {"Delhutte wood",    { 1200, -2771}, LabelStyle::Region},
      {"Materne pond",     { 1400, -1039}, LabelStyle::Water},
      {"La Bergerie",      {  100,  -520}},
      {"Piraumont",        { 1500, -1559}},
      {"Thyle",            { 2000,  -693}},
      {"Grand-Pierrepont", {-1000, -2078}},
      {"To Brussels",      {  500,   866}},
      {"To Nivelles",      {-1700,   866}},
      {"To Namur",         { 2400, -1039}},
      {"To Frasnes",       { -400, -3118}},
  };
}

// clang-format on

}  // namespace

Survey quatre_bras() {
  const Board board = blank();
  return {.blank = board,
          .georeference = {{0, 0}, board.grid().centre(crossroads), static_cast<double>(board.metres_a_hex)},
          .hills = hills(),
          .outlines = outlines(),
          .positions = positions(),
          .lines = lines(),
          .crossings = {{"bridge", {50, -950}}},
          .zones = {{"Bossu wood", bossu()}, {"Delhutte wood", delhutte()}},
          .captions = captions()};
}

}  // namespace setpiece::survey
