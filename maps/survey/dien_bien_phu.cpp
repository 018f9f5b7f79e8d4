// The valley of Điện Biên Phủ in 1954. Places are {east, north} in metres from de Castries' bunker,
// 21.38492 N 103.01022 E. Everything is estimated unless a comment names its source; see `notes`.
#include "survey.hpp"

namespace setpiece::survey {
namespace {

constexpr const char* notes =
    "The valley from Gabrielle to Isabelle in the spring of 1954. North is at the top, and de Castries' "
    "bunker (21.38492 N, 103.01022 E) is at the centre of hex 2335."
    "\n\n"
    "Three things rest on real coordinates. The bunker and Éliane 2 are from the Dien Bien Smart Tour System "
    "(github.com/BigK7171/Dien-Bien-Smart-Tour-System). The Nam Yum, from north of its fork down to "
    "Isabelle, is today's course, simplified: © OpenStreetMap contributors (openstreetmap.org/copyright), by "
    "way of github.com/PickleSoda/history-mapped. The 1954 runway is laid by today's, from OurAirports "
    "(github.com/davidmegginson/ourairports-data)."
    "\n\n"
    "Every other place is estimated, from distances given in accounts of the battle and from a relief model "
    "of the field (github.com/harrycricket/battle-of-dien-bien-phu). Allow 200 m in the central camp, 500 m "
    "for outlying positions and villages, and 800 m for the edge of the jungle. The numbering within "
    "Claudine, Liliane and Isabelle is a guess."
    "\n\n"
    "Drawn to suggest the country, and not from any source: the spurs and summits of the mountains, the "
    "unnamed knolls, the swamps, the heads and lesser bends of the streams, the tracks over the two lesser "
    "bridges, and the "
    "outlines of hills and drop zones. Heights are ranks, not measurements: the strongpoints' hills rose 30 "
    "to 70 m, and the crests round the valley 600 to 700 m. Gabrielle, about 500 m by 200 m, is drawn as "
    "four hexes, one for each company."
    "\n\n"
    "Map data: Nam Yum © OpenStreetMap contributors, openstreetmap.org/copyright";

constexpr Hex bunker{22, 34};

Board blank() {
  Board board(Grid{.columns = 48, .rows = 77});
  board.title = "Điện Biên Phủ";
  board.notes = notes;
  board.metres_a_hex = 150;
  board.terrain_kinds = {
      {"open", "Open", rgb(0xe9e5c4), Pattern::Paddy},
      {"swamp", "Swamp", rgb(0xc5d6b8), Pattern::Marsh},
      {"jungle", "Jungle", rgb(0x8fae76), Pattern::Trees, 1},
      {"hill", "Hill", rgb(0xe0cf9c), Pattern::Slope},
      {"steep-hill", "Steep hill", rgb(0xd0b47c), Pattern::Slope},
      {"village", "Village", rgb(0xdfd5b0), Pattern::Houses, 1},
  };
  board.feature_kinds = {
      {"river", "River", rgb(0x8fbfdc), FeatureStyle::River},
      {"stream", "Stream", rgb(0x7fb2d2), FeatureStyle::Stream},
      {"bridge", "Bridge", rgb(0x5a4a3a), FeatureStyle::Bridge},
      {"ford", "Ford", rgb(0xb9a77c), FeatureStyle::Ford},
      {"road", "Road", rgb(0xe2b277), FeatureStyle::Road},
      {"track", "Track", rgb(0x7d5632), FeatureStyle::Track},
      {"runway", "Runway", rgb(0xb4b1a8), FeatureStyle::Runway},
  };
  return board;
}

// The tables keep their own layout.
// clang-format off

std::vector<Position> positions() {
  return {
      // Name              Centre        East   North   Ground        Height
      {"Command post",     "",           {    0,     0}, "open"},           // Smart Tour System
      {"Gabrielle north",  "Gabrielle",  { -730,  4050}, "steep-hill", 2},  // The hill's middle is {-650, 3900}.
      {"Gabrielle west",   "Gabrielle",  { -740,  3890}, "steep-hill", 2},
      {"Gabrielle east",   "Gabrielle",  { -600,  3950}, "steep-hill", 2},
      {"Gabrielle south",  "Gabrielle",  { -620,  3780}, "steep-hill", 2},
      {"Béatrice 1",       "Béatrice",   { 1750,  2300}, "hill", 2},
      {"Béatrice 2",       "Béatrice",   { 1400,  2180}, "hill", 2},
      {"Béatrice 3",       "Béatrice",   { 1720,  1850}, "hill", 1},
      {"Béatrice 4",       "Béatrice",   { 1560,  2090}, "hill", 2},
      {"Anne-Marie 1",     "Anne-Marie", {-1650,  2560}, "hill", 2},
      {"Anne-Marie 2",     "Anne-Marie", {-1380,  2450}, "hill", 2},
      {"Huguette 1",       "Huguette",   { -400,  1020}, "open"},
      {"Huguette 2",       "Huguette",   { -280,   660}, "open"},
      {"Huguette 3",       "Huguette",   { -230,   360}, "open"},
      {"Huguette 4",       "Huguette",   { -580,   280}, "open"},
      {"Huguette 5",       "Huguette",   { -620,   590}, "open"},
      {"Huguette 6",       "Huguette",   { -480,  1680}, "open"},           // At first Anne-Marie 3.
      {"Huguette 7",       "Huguette",   { -980,  1480}, "open"},           // At first Anne-Marie 4.
      {"Françoise",        "",           {-1150,   200}, "open"},
      {"Liliane 1",        "Liliane",    { -300,   110}, "open"},
      {"Liliane 2",        "Liliane",    { -520,     0}, "open"},
      {"Claudine 2",       "Claudine",   { -170,  -190}, "open"},
      {"Claudine 3",       "Claudine",   { -100,  -480}, "open"},
      {"Claudine 4",       "Claudine",   { -340,  -430}, "open"},
      {"Claudine 5",       "Claudine",   { -520,  -240}, "open"},
      {"Junon",            "",           {   40,  -280}, "open"},
      {"Épervier",         "",           {   30,   400}, "open"},
      {"Opéra",            "",           { -110,  1020}, "open"},
      {"Dominique 1",      "Dominique",  {  560,  1220}, "hill", 2},
      {"Dominique 2",      "Dominique",  {  740,   780}, "hill", 2},
      {"Dominique 3",      "Dominique",  {  380,   720}, "open"},
      {"Dominique 4",      "Dominique",  {   60,   740}, "open"},
      {"Dominique 5",      "Dominique",  {  930,   540}, "hill", 1},
      {"Dominique 6",      "Dominique",  { 1000,   850}, "hill", 1},
      {"Éliane 1",         "Éliane",     {  960,   270}, "hill", 2},
      {"Éliane 2",         "Éliane",     {  750,  -230}, "hill", 2},        // Smart Tour System
      {"Éliane 3",         "Éliane",     {  430,  -190}, "open"},
      {"Éliane 4",         "Éliane",     {  780,    90}, "hill", 2},
      {"Éliane 10",        "Éliane",     {  480,   190}, "open"},
      {"Éliane 11",        "Éliane",     {  290,    40}, "open"},
      {"Éliane 12",        "Éliane",     {  290,   330}, "open"},
      {"Mont Fictif",      "",           { 1090,   -40}, "hill", 1},        // "Phoney"
      {"Mont Chauve",      "",           { 1120,  -470}, "hill", 2},        // "Baldy"
      {"Isabelle 1",       "Isabelle",   { -850, -5450}, "open"},
      {"Isabelle 2",       "Isabelle",   { -650, -5450}, "open"},
      {"Isabelle 3",       "Isabelle",   { -650, -5680}, "open"},
      {"Isabelle 4",       "Isabelle",   { -870, -5710}, "open"},
      {"Wieme",            "Isabelle",   { -130, -5780}, "open"},
  };
}

std::vector<Line> lines() {
  return {
      // The Nam Yum, flowing south: OpenStreetMap as far as {-500, -5390}, then estimated round Isabelle.
      {"river", {{450, 3560}, {245, 3320}, {405, 3100}, {395, 2475}, {75, 2160}, {340, 1450}, {145, 240},
                 {165, -245}, {330, -390}, {75, -1275}, {-495, -1745}, {-555, -2490}, {-895, -2640},
                 {-965, -2950}, {-730, -3445}, {-1090, -3535}, {-740, -3930}, {-490, -3895}, {-610, -4180},
                 {-320, -4180}, {-580, -4550}, {-500, -5390}, {-450, -5750}, {-800, -5950}, {-1000, -6500}}},
      // Its upper reach, behind Béatrice.
      {"river", {{3500, 2950}, {3000, 2750}, {2300, 2450}, {1900, 2600}, {1350, 2580}, {1150, 2600},
                 {1020, 2860}, {850, 2900}, {700, 2850}, {580, 3060}, {405, 3100}}},
      // The head of its northern fork.
      {"stream", {{1250, 5300}, {1150, 4700}, {800, 4350}, {750, 3900}, {450, 3560}}},
      // The stream between Gabrielle and the camp.
      {"stream", {{-3100, 3750}, {-2500, 3600}, {-2150, 3250}, {-1900, 3300}, {-1700, 3100},
                  {-1400, 3130}, {-1200, 2850}, {-720, 2750}, {-480, 2720}, {-400, 2480}, {-250, 2450},
                  {-150, 2230}, {75, 2160}}},

      // Route 41, from Tuan Giao towards Laos.
      {"road", {{3450, 2700}, {3000, 2550}, {2300, 2150}, {1750, 2030}, {1295, 1750}, {900, 1300},
                {650, 1000}, {530, 700}, {560, -350}, {500, -1300}, {250, -2500}, {100, -4000},
                {-150, -5000}, {-300, -5700}, {-300, -6500}}},
      // The Pavie track, from Lai Chau over the ford and the Bailey bridge.
      {"track", {{-1150, 5300}, {-1000, 4600}, {-880, 3600}, {-720, 2750}, {-650, 1700}, {-520, 1050},
                 {-390, 700}, {-330, 480}, {-130, 350}, {0, 290}, {145, 240}, {260, 170}, {400, 230},
                 {540, 290}}},
      // From the command post over the wooden bridge, and from Isabelle over Wieme's.
      {"track", {{0, 0}, {130, -75}, {260, -150}, {390, -90}, {540, -150}}},
      {"track", {{-650, -5630}, {-520, -5690}, {-390, -5640}, {-270, -5690}}},

      {"runway", {{-80, 480}, {-470, 1560}}},
      {"runway", {{-100, -5600}, {120, -4700}}},
  };
}

std::vector<Crossing> crossings() {
  return {
      {"bridge", { 145,   240}},  // The Bailey bridge
      {"bridge", { 160,  -120}},  // The wooden bridge
      {"bridge", {-460, -5680}},  // Wieme's
      {"ford",   {-720,  2750}},
  };
}

Mountains mountains() {
  return {
      .terrain = "jungle",
      .height = 6,
      .floor = {
          // North of Gabrielle, then down the east side.
          {-1150, 4750}, {-900, 4720}, {-720, 4480}, {-450, 4480}, {-200, 4330}, {-50, 4050}, {200, 3980},
          {450, 4100}, {700, 3950}, {680, 3550}, {800, 3250}, {1100, 3080}, {1300, 2830}, {1600, 2720},
          {1900, 2800}, {2150, 2680}, {2380, 2400}, {2300, 2150}, {2160, 1950}, {2150, 1650}, {1950, 1500},
          {1650, 1480}, {1450, 1330}, {1380, 1050}, {1560, 800}, {1520, 550}, {1330, 380}, {1380, 80},
          {1560, -150}, {1480, -500}, {1330, -800}, {1450, -1100}, {1800, -1250}, {1950, -1600},
          {1750, -1900}, {1700, -2250}, {2050, -2450}, {2400, -2750}, {2350, -3150}, {2100, -3450},
          {2250, -3850}, {2650, -4050}, {2900, -4500}, {2750, -4900}, {2500, -5250}, {2600, -5650},
          {2900, -5950}, {2850, -6600},
          // Up the west side, which lies off the board in the south.
          {-3500, -6600}, {-3100, -3300}, {-2700, -2800}, {-2600, -2350}, {-2800, -1900}, {-2700, -1400},
          {-2400, -1050}, {-2350, -650}, {-2600, -250}, {-2550, 200}, {-2250, 500}, {-2300, 950},
          {-2500, 1350}, {-2350, 1750}, {-2050, 2000}, {-2100, 2450}, {-2300, 2850}, {-2200, 3250},
          {-1850, 3350}, {-1520, 3400}, {-1380, 3700}, {-1480, 4050}, {-1350, 4400}},
      .summits = {
          {-2300, 4750}, {100, 5050}, {1900, 3900}, {2900, 4700}, {3050, 3650}, {2900, 1350}, {2350, 450},
          {3000, -500}, {2750, -1900}, {3200, -3400}, {-2850, 2300}},
  };
}

std::vector<Patch> outlines() {
  return {
      // Round Isabelle, and in the river's bends.
      {"swamp", 0, {{-1250, -5250}, {-900, -5100}, {-600, -5150}, {-620, -5380}, {-1000, -5380},
                    {-1000, -5850}, {-750, -5880}, {-950, -6150}, {-1300, -5950}, {-1380, -5550}}},
      {"swamp", 0, {{-700, -5950}, {-450, -5830}, {-400, -6150}, {-800, -6300}}},
      {"swamp", 0, {{-1000, -3550}, {-700, -3450}, {-450, -3700}, {-520, -3900}, {-760, -3900}}},
      {"swamp", 0, {{-900, -4000}, {-620, -3950}, {-400, -4230}, {-620, -4500}, {-880, -4350}}},
      {"swamp", 0, {{-880, -2660}, {-560, -2550}, {-560, -2900}, {-800, -3150}, {-1000, -2950}, {-980, -2700}}},
  };
}

std::vector<Patch> spines() {
  return {
      {"hill", 1, {{-1650, 2560}, {-1560, 2540}, {-1380, 2450}}},  // Anne-Marie
      {"hill", 1, {{520, 1350}, {560, 1220}}},                     // Dominique 1
      {"hill", 1, {{660, 690}, {740, 780}}},                       // Dominique 2
      {"hill", 1, {{650, -220}, {780, -300}, {1120, -470}}},       // Éliane 2, and the Champs-Élysées behind it
      // Knolls under the eastern hills.
      {"hill", 1, {{1170, 1130}, {1300, 1190}}},
      {"hill", 1, {{1180, -1120}, {1300, -1220}, {1420, -1420}}},
      {"hill", 1, {{1560, -2550}, {1700, -2650}, {1820, -2850}}},
      {"hill", 1, {{2080, -4650}, {2200, -4750}, {2210, -4900}}},

      {"village", 0, {{ -800,  2950}}},                   // Ban Khe Phai
      {"village", 0, {{-1550,  2750}}},                   // Ban Keo
      {"village", 0, {{ 1950,  2000}}},                   // Ban Him Lam
      {"village", 0, {{-1900,   910}, {-1820,   900}}},   // Ban Ong Pet
      {"village", 0, {{-1750,   160}, {-1820,   150}}},   // Ban Ban
      {"village", 0, {{-1100,  -700}, {-1170,  -680}}},   // Ban Pa Pe
      {"village", 0, {{  350, -2900}, {  270, -2850}}},   // Ban Kho Lai
      {"village", 0, {{  350, -5150}, {  390, -5300}}},   // Ban Hong Cum
  };
}

std::vector<Zone> zones() {
  return {
      {"Drop zone Natacha", {{-1100,  1400}, { -700,  1400}, { -500,   600}, { -900,   600}}},
      {"Drop zone Simone",  {{  680, -1350}, { 1120, -1350}, { 1120, -2250}, {  680, -2250}}},
      {"Drop zone Octavie", {{-1620, -4350}, {-1180, -4350}, {-1180, -5250}, {-1620, -5250}}},
  };
}

std::vector<Caption> captions() {
  constexpr LabelStyle water = LabelStyle::Water;
  constexpr LabelStyle region = LabelStyle::Region;
  return {
      {"Ban Khe Phai",  { -520,  3000}},
      {"Ban Keo",       {-1560,  2850}},
      {"Ban Him Lam",   { 2080,  1800}},
      {"Ban Ong Pet",   {-1820,   750}},
      {"Ban Ban",       {-1820,     0}},
      {"Ban Pa Pe",     {-1170,  -830}},
      {"Ban Kho Lai",   {  520, -3150}},
      {"Ban Hong Cum",  {  520, -5400}},
      {"Route 41",      { 1040,  1800}},
      {"Route 41",      {  650, -2030}},
      {"Route 41",      {  390, -4130}},
      {"Pavie track",   {-1170,  3380}},
      {"Pavie track",   { -910,  2030}},
      {"Nam Yum",       {  780,  2700}, water},
      {"Nam Yum",       {    0,  1650}, water},
      {"Nam Yum",       { -390, -1280}, water},
      {"Nam Yum",       { -780, -4800}, water},
      {"Muong Thanh plain", {-1560, -1950}, region},
      {"Hong Cum",      { 1300, -5850}, region},
      {"Eastern hills", { 2470,  -100}, region},
  };
}

// clang-format on

}  // namespace

Survey dien_bien_phu() {
  const Board board = blank();
  return {.blank = board,
          .georeference = {{0, 0}, board.grid().centre(bunker), static_cast<double>(board.metres_a_hex)},
          .mountains = mountains(),
          .outlines = outlines(),
          .spines = spines(),
          .positions = positions(),
          .lines = lines(),
          .crossings = crossings(),
          .zones = zones(),
          .captions = captions()};
}

}  // namespace setpiece::survey
