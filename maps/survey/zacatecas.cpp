// The hills north of Zacatecas in June 1914. Places are {east, north} in metres from the cathedral.
// Everything is estimated; see `notes`.
#include "survey.hpp"

namespace setpiece::survey {
namespace {

constexpr const char* notes =
    "The northern approaches to Zacatecas in June 1914. North is at the top, and the cathedral is at the "
    "centre of hex 1316. The south of the city, El Padre hill and the road to Guadalupe are off the board."
    "\n\n"
    "Nothing here is measured from a map: allow 500 m for the city, La Bufa and El Grillo, and more for the "
    "lesser hills. That the city lies in a ravine, under slopes of rock and cactus, is from "
    "cultura.gob.mx/centenario-ejercito/batalla_zacatecas.php. A level is about 40 m: La Bufa stands some "
    "200 m above the streets, and El Grillo 150 m."
    "\n\n"
    "Drawn to suggest the country, and not from any source: the outlines of the hills, the heights of the "
    "lesser ones, the arroyos, the patches of cactus and maize, and the courses of the roads and the "
    "railway.";

constexpr Hex cathedral{12, 15};

Board blank() {
  Board board(Grid{.columns = 21, .rows = 18});
  board.title = "Zacatecas";
  board.notes = notes;
  board.metres_a_hex = 250;
  board.terrain_kinds = {
      {"open", "Open ground", rgb(0xece2bc), Pattern::Plain},
      {"fields", "Maize fields", rgb(0xe2dfac), Pattern::Crops},
      {"hill", "Open hill", rgb(0xe6d5a6), Pattern::Slope},
      {"rough-hill", "Rough hill", rgb(0xcbb694), Pattern::Rocks, 1},
      {"cactus", "Cactus", rgb(0xdcd4a0), Pattern::Cactus, 1},
      {"arroyo", "Arroyo", rgb(0xe4d5ac), Pattern::Gully},
      {"scattered-buildings", "Scattered buildings", rgb(0xe4d2ae), Pattern::Houses, 1},
      {"solid-buildings", "City", rgb(0xdfc2a6), Pattern::Town, 1},
  };
  board.feature_kinds = {
      {"road", "Road", rgb(0xd9a866), FeatureStyle::Road},
      {"track", "Track", rgb(0x7a5232), FeatureStyle::Track},
      {"railway", "Railway", rgb(0x3c3a38), FeatureStyle::Railway},
  };
  return board;
}

// The tables keep their own layout.
// clang-format off

std::vector<Hill> hills() {
  return {
      {"hill", 5, 170, {{ 866,  250}, {1083,  375}}},                // La Bufa
      {"hill", 2, 260, {{1300,  500}, {1750,  900}}},                // Its saddle to the east
      {"hill", 4, 190, {{-866,  500}, {-1000, 560}}},                // El Grillo
      {"hill", 4, 170, {{-1516, 1375}, {-1600, 1480}}},              // La Sierpe
      {"hill", 3, 210, {{-433, 2250}, {-600, 2150}}},                // Loreto
      {"hill", 3, 210, {{1083, 1875}, {1300, 2000}}},                // Tierra Negra
      {"hill", 3, 330, {{ 300, 3750}, {900, 3600}, {1750, 3750}}},   // The heights towards Vetagrande
      {"hill", 2, 250, {{-1750, 3800}, {-1200, 3650}}},
  };
}

Curve city() {
  return {{-100, 900}, {330, 900}, {330, 100}, {330, -750}, {-760, -750}, {-520, -100}, {-320, 500}};
}

std::vector<Patch> outlines() {
  return {
      {"fields", 0, {{-2750, 3100}, {-2050, 3350}, {-1600, 2900}, {-1850, 2400}, {-2750, 2300}}},
      {"fields", 0, {{-2750, 100}, {-2050, 50}, {-1400, -400}, {-1400, -750}, {-2750, -750}}},
      {"cactus", 0, {{-1000, 3350}, {-550, 3700}, {-300, 3400}, {-750, 3050}}},
      {"cactus", 0, {{-550, 1600}, {-100, 1700}, {-100, 1250}, {-550, 1150}}},
      {"cactus", 0, {{550, 1450}, {1200, 1250}, {1200, 950}, {550, 800}}},
      {"cactus", 0, {{1400, 2950}, {1900, 3100}, {1900, 2300}, {1400, 2500}}},
      {"cactus", 0, {{-2300, 1350}, {-1850, 1200}, {-1600, 850}, {-2050, 800}}},
      {"cactus", 0, {{950, -200}, {1900, 100}, {1900, -750}, {750, -750}}},
      {"scattered-buildings", 0, {{-320, 950}, {0, 1150}, {330, 1200}, {520, 600}, {520, -750}, {-960, -750},
                                  {-750, -100}}},
      {"solid-buildings", 0, city()},
  };
}

std::vector<Patch> spines() {
  return {
      {"arroyo", 0, {{650, 2625}, {433, 2500}, {433, 1750}, {217, 1625}, {217, 1375}}},  // Down to the city
      {"arroyo", 0, {{-1300, 2250}, {-1516, 2375}, {-1516, 2875}, {-1950, 3125}, {-1950, 3375},
                     {-2165, 3500}, {-2165, 3750}}},
      {"rough-hill", 0, {{866, 250}, {1083, 375}, {1300, 500}}},
      {"rough-hill", 0, {{866, 0}, {1083, 125}}},
      {"rough-hill", 0, {{-866, 500}, {-1083, 375}}},
      {"rough-hill", 0, {{-1516, 1375}, {-1732, 1500}}},
      {"scattered-buildings", 0, {{650, 3375}, {866, 3500}}},
  };
}

std::vector<Position> positions() {
  return {
      {"Cathedral",    "", {    0,    0}, "solid-buildings"},
      {"La Bufa",      "", {  800,  250}, "rough-hill"},
      {"El Grillo",    "", { -800,  550}, "rough-hill"},
      {"La Sierpe",    "", {-1600, 1400}, "rough-hill"},
      {"Loreto",       "", { -500, 2200}, "hill"},
      {"Tierra Negra", "", { 1100, 1900}, "hill"},
      {"La Plata",     "", {  680, 3450}, "scattered-buildings"},
  };
}

std::vector<Line> lines() {
  return {
      {"road", {{1083, 4000}, {1083, 3375}, {217, 2875}, {217, 2125}, {0, 2000}, {0, 0}, {0, -250},
                {217, -375}, {217, -900}}},
      {"track", {{-2850, 2875}, {-1083, 1875}, {-650, 1375}, {-650, 1125}, {0, 750}}},
      {"track", {{0, 500}, {433, 750}, {866, 750}, {1083, 625}, {1083, 375}}},
      {"railway", {{-2850, 875}, {-1950, 375}, {-650, -375}, {-433, -500}, {-433, -900}}},
  };
}

std::vector<Caption> captions() {
  return {
      {"Zacatecas",         { -217,  -125}, LabelStyle::Region},
      {"La Plata mine",     {  650,  3625}},
      {"To Vetagrande",     { 1516,  3625}},
      {"To Hacienda Nueva", {-2380,  2875}},
      {"To Guadalupe",      {  866,  -500}},
  };
}

// clang-format on

}  // namespace

Survey zacatecas() {
  const Board board = blank();
  return {.blank = board,
          .georeference = {{0, 0}, board.grid().centre(cathedral), static_cast<double>(board.metres_a_hex)},
          .hills = hills(),
          .outlines = outlines(),
          .spines = spines(),
          .positions = positions(),
          .lines = lines(),
          .zones = {{"Zacatecas", city()}},
          .captions = captions()};
}

}  // namespace setpiece::survey
