// The heights of Spicheren in August 1870. Places are {east, north} in metres from the village church.
// Everything is estimated; see `notes`.
#include "survey.hpp"

namespace setpiece::survey {
namespace {

constexpr const char* notes =
    "The frontier south of Saarbrücken in August 1870. North is at the top, and Spicheren church is in hex "
    "3023. The Saar bridges are 600 m beyond the northern edge, and Oeting as far beyond the southern."
    "\n\n"
    "Nothing here is measured from a map: allow 400 m for every place. The cliffs of the Rotherberg, the "
    "hollow behind the Gifert wood and the ironworks of Stiring are from Hooper's The Campaign of Sedan; "
    "that "
    "horsemen could not climb the spur is from Moltke's The Franco-German War. A level is about 22 m, and "
    "the "
    "plateau stands four levels above the valley."
    "\n\n"
    "Drawn to suggest the country, and not from any source: the outlines of the woods and fields, the "
    "heights "
    "of the lesser hills, and the lanes.";

constexpr Hex church{29, 22};

Board blank() {
  Board board(Grid{.columns = 43, .rows = 32, .orientation = Orientation::Pointy});
  board.title = "Spicheren";
  board.notes = notes;
  board.metres_a_hex = 200;
  board.terrain_kinds = {
      {"open", "Open ground", rgb(0xd8e4b8), Pattern::Plain},
      {"fields", "Fields", rgb(0xe8e0a6), Pattern::Crops},
      {"rough", "Steep or broken ground", rgb(0xd3cf9e), Pattern::Scrub},
      {"crag", "Red cliffs", rgb(0xd6a685), Pattern::Rocks},
      {"woods", "Woods", rgb(0x9db882), Pattern::Trees, 1},
      {"village", "Village", rgb(0xd9d6b8), Pattern::Houses, 1},
      {"stone-buildings", "Stone buildings", rgb(0xd6cdb6), Pattern::Town, 1},
  };
  board.feature_kinds = {
      {"road", "Highway", rgb(0xd9a866), FeatureStyle::Road},
      {"track", "Lane", rgb(0x7a5232), FeatureStyle::Track},
      {"railway", "Railway", rgb(0x3c3a38), FeatureStyle::Railway},
  };
  return board;
}

// The tables keep their own layout.
// clang-format off

// The notch in the east is the hollow behind the Gifert wood.
Curve plateau() {
  return {{-3300, -1800}, {-2300, -750}, {-1700, -100}, {-1100, 520}, {-400, 720}, {200, 880}, {1200, 900},
          {2900, 1080}, {2900, 690}, {1000, 520}, {700, 350}, {1100, 0}, {2900, -350}, {2900, -1800}};
}

std::vector<Hill> hills() {
  return {
      {"open", 4, 150, plateau(), true},
      {"open", 3, 135, {{200, 1386}, {200, 1000}}},                    // The Rotherberg
      {"open", 5, 230, {{-1000, 346}, {-900, 173}}},                   // The Forbacher Berg
      {"open", 5, 300, {{-700, -866}, {700, -866}}},                   // Behind the village
      {"open", 2, 280, {{-1100, 2300}, {-850, 2300}}},                 // Folster Höhe
      {"open", 2, 280, {{-100, 2771}, {400, 2771}}},                   // Galgenberg
      {"open", 3, 260, {{2100, 3300}, {2700, 3300}}},                  // Winterberg
      {"open", 2, 330, {{-400, 3750}, {1400, 3650}}},                  // Above Saarbrücken
      {"open", 2, 260, {{-5800, -346}, {-5600, -150}}},                // Kaninchenberg
      {"open", 2, 700, {{-5800, 2400}, {-4300, 3000}, {-3000, 3700}}}, // The forest
  };
}

Curve gifert() { return {{450, 780}, {450, 1480}, {1500, 1650}, {1500, 780}}; }

Curve stiring() { return {{-3050, 1130}, {-2550, 1130}, {-2550, 780}, {-3150, 780}}; }

std::vector<Patch> outlines() {
  return {
      {"fields", 0, {{500, 2500}, {1900, 2700}, {2100, 2000}, {700, 1980}}},
      {"fields", 0, {{-500, -260}, {-1500, -430}, {-1700, -1130}, {-700, -1130}}},
      {"fields", 0, {{700, -430}, {2000, -600}, {1900, -1300}, {900, -1130}}},
      {"fields", 0, {{-4700, 430}, {-3900, 780}, {-3600, 430}, {-4500, -80}}},
      {"woods", 0, {{-6000, 4000}, {-1500, 4000}, {-1650, 2900}, {-2500, 2150}, {-3400, 1650}, {-4700, 1300},
                    {-6000, 1450}}},
      {"woods", 0, {{-2250, 1480}, {-2150, 2000}, {-1650, 2170}, {-1550, 1650}}},
      {"woods", 0, {{-650, 1130}, {-1250, 950}, {-2200, 260}, {-3000, -600}, {-3450, -1130}, {-2850, -1130},
                    {-1900, -260}, {-1250, 430}, {-650, 780}}},
      {"woods", 0, gifert()},
      {"woods", 0, {{1500, 780}, {1500, 1650}, {2900, 1820}, {2900, 780}}},
      {"rough", 0, {{-650, 1130}, {-50, 1300}, {-50, 950}, {-650, 780}}},
      {"village", 0, stiring()},
      {"village", 0, {{-5250, -260}, {-4650, -260}, {-4650, -780}, {-5350, -780}}},
  };
}

std::vector<Patch> spines() {
  return {
      {"crag", 0, {{-100, 1212}, {0, 1386}, {100, 1559}, {300, 1559}, {400, 1386}}},
      {"open", 3, {{100, 1212}, {300, 1212}}},
      {"rough", 0, {{-2500, 1212}, {-2400, 1039}}},  // Slag heaps
      {"village", 0, {{-100, -173}, {100, -173}}},
  };
}

std::vector<Position> positions() {
  return {
      {"Spicheren",      "", {    0,    0}, "village"},
      {"Rotherberg",     "", {  200, 1386}, "open"},
      {"Forbacher Berg", "", {-1000,  346}, "open"},
      {"Ironworks",      "", {-2800, 1039}, "stone-buildings"},
      {"Golden Bremm",   "", {-1000, 1386}, "village"},
      {"Forbach",        "", {-4900, -520}, "stone-buildings"},
      {"Folster Höhe",   "", { -900, 2252}, "open"},
      {"Galgenberg",     "", {    0, 2771}, "open"},
      {"Winterberg",     "", { 2500, 3291}, "open"},
      {"Kaninchenberg",  "", {-5600, -346}, "open"},
  };
}

std::vector<Line> lines() {
  return {
      {"road", {{1100, 3984}, {700, 3291}, {-400, 2078}, {-800, 1386}, {-1000, 1386}, {-2600, 693}, {-4900, -520},
                {-6050, -1100}}},
      {"railway", {{-700, 3984}, {-1500, 2598}, {-2700, 1212}, {-3100, 1212}, {-5000, 0},
                   {-5300, -346}, {-5500, -520}, {-6050, -600}}},
      {"track", {{-400, 2078}, {-100, 1559}, {-300, 1212}, {-100, 866}, {100, 520}, {0, 0}, {-1500, -1212},
                 {-2700, -1559}, {-3500, -1559}}},
      {"track", {{-3500, -1732}, {-3500, -1559}, {-4100, -520}, {-4900, -520}}},
      {"track", {{0, 0}, {400, -693}, {500, -1750}}},
      {"track", {{-4400, 3984}, {-3700, 2252}, {-2800, 1039}, {-2600, 693}}},
  };
}

std::vector<Caption> captions() {
  return {
      {"Spicheren",      {  400,     0}},
      {"Gifert wood",    { 1100,  1212}, LabelStyle::Region},
      {"Pfaffen wood",   { 2200,  1386}, LabelStyle::Region},
      {"Spicheren wood", {-2000,     0}, LabelStyle::Region},
      {"Stiring copse",  {-1900,  1905}},
      {"Golden Bremm",   {-1100,  1559}},
      {"Forbach",        {-4900,  -866}},
      {"Folster Höhe",   {-1000,  2425}},
      {"Galgenberg",     { -100,  2944}},
      {"Winterberg",     { 2300,  3291}},
      {"Kaninchenberg",  {-5400,     0}},
      {"To Saarbrücken", { 1500,  3637}},
      {"To Oeting",      {-4000, -1386}},
  };
}

// clang-format on

}  // namespace

Survey spicheren() {
  const Board board = blank();
  return {.blank = board,
          .georeference = {{0, 0}, board.grid().centre(church), static_cast<double>(board.metres_a_hex)},
          .hills = hills(),
          .outlines = outlines(),
          .spines = spines(),
          .positions = positions(),
          .lines = lines(),
          .zones = {{"Gifert wood", gifert()}, {"Stiring-Wendel", stiring()}},
          .captions = captions()};
}

}  // namespace setpiece::survey
