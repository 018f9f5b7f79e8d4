// The fields west of Celaya in April 1915. Places are {east, north} in metres from the town's main square.
// Everything is estimated; see `notes`.
#include "survey.hpp"

namespace setpiece::survey {
namespace {

constexpr const char* notes =
    "The irrigated plain west of Celaya, Guanajuato, in April 1915. North is at the top, and the town's main "
    "square is at the centre of hex 2108. The river Laja is 3 km beyond the east edge."
    "\n\n"
    "Nothing here is measured from a map: allow 1 km for every place. The front, which one account gives as "
    "11 km (panchovillamx.com/obregon-derrota-a-villa-en-celaya), is compressed to under 4 km. That the "
    "ground was flat, and that Obregón's men lay in irrigation ditches behind wire, is from "
    "en.wikipedia.org/wiki/Battle_of_Celaya."
    "\n\n"
    "Drawn to suggest the country, and not from any source: the courses of the ditches and the wire, the "
    "fallows, thickets, groves and farms, and the lanes. The highway is set two hexes south of the railway, "
    "so that each can be seen.";

constexpr Hex square{20, 7};

Board blank() {
  Board board(Grid{.columns = 22, .rows = 15});
  board.title = "Celaya";
  board.notes = notes;
  board.metres_a_hex = 250;
  board.terrain_kinds = {
      {"fields", "Fields", rgb(0xe4dfac), Pattern::Crops},
      {"open", "Fallow", rgb(0xeadfb8), Pattern::Plain},
      {"scrub", "Mesquite", rgb(0xd3cf9c), Pattern::Scrub, 1},
      {"cactus", "Cactus", rgb(0xddd2a0), Pattern::Cactus, 1},
      {"wood", "Grove", rgb(0x9db27c), Pattern::Trees, 1},
      {"arroyo", "Ditch", rgb(0xdfd0a2), Pattern::Gully},
      {"scattered-buildings", "Scattered buildings", rgb(0xe4d4ae), Pattern::Houses, 1},
      {"solid-buildings", "Town", rgb(0xdcc6a4), Pattern::Town, 1},
  };
  board.feature_kinds = {
      {"wire", "Wire", rgb(0x4a4f58), FeatureStyle::Wire},
      {"road", "Road", rgb(0xd9a866), FeatureStyle::Road},
      {"track", "Lane", rgb(0x7a5232), FeatureStyle::Track},
      {"railway", "Railway", rgb(0x3c3a38), FeatureStyle::Railway},
  };
  return board;
}

// The tables keep their own layout.
// clang-format off

std::vector<Patch> outlines() {
  return {
      {"open", 0, {{-4500, 1000}, {-3300, 950}, {-3350, 450}, {-4500, 300}}},
      {"open", 0, {{-3550, -1200}, {-2900, -1300}, {-2700, -2000}, {-3900, -2000}}},
      {"open", 0, {{-950, 1100}, {-550, 1900}, {400, 1900}, {400, 900}, {-950, 700}}},
      {"open", 0, {{-1200, -700}, {400, -900}, {400, -1500}, {-900, -1500}}},
      {"scrub", 0, {{-4500, 1900}, {-4000, 1900}, {-4000, 1300}, {-4500, 1100}}},
      {"scrub", 0, {{-2500, -1500}, {-2050, -1400}, {-2050, -2000}, {-2700, -2000}}},
      {"cactus", 0, {{-4500, -1100}, {-4000, -1300}, {-3750, -2000}, {-4500, -2000}}},
      {"cactus", 0, {{-550, 1900}, {400, 1900}, {400, 1300}, {-300, 1450}}},
      {"scattered-buildings", 0, {{-950, 850}, {-300, 950}, {400, 1050}, {400, -1050}, {-350, -950},
                                  {-950, -400}}},
      {"solid-buildings", 0, {{-750, 450}, {-300, 550}, {400, 550}, {400, -800}, {-300, -720}, {-750, -300}}},
      {"wood", 0, {{-950, -650}, {-550, -750}, {-550, -1200}, {-950, -1100}}},
  };
}

std::vector<Patch> spines() {
  return {
      {"arroyo", 0, {{-2600, 1750}, {-2600, 1500}, {-2815, 1375}, {-2815, 1125}}},
      {"arroyo", 0, {{-2815, -375}, {-2815, -875}, {-2600, -1000}, {-2600, -1250}}},
      {"arroyo", 0, {{-3465, 1750}, {-3680, 1625}, {-3680, 1125}}},
      {"arroyo", 0, {{-3680, -125}, {-3680, -625}, {-3900, -750}, {-3900, -1000}}},
  };
}

std::vector<Position> positions() {
  return {
      {"Main square",   "", {    0,     0}, "solid-buildings"},
      {"Town edge",     "", { -866,   750}, "scattered-buildings"},
      {"Northern farm", "", {-2165,  1500}, "scattered-buildings"},
      {"Western farm",   "", {-4115,  -125}, "scattered-buildings"},
  };
}

std::vector<Line> lines() {
  return {
      {"railway", {{500, 660}, {-4600, 720}}},
      {"road", {{500, -125}, {0, 0}, {-430, 190}, {-4600, 190}}},
      {"road", {{0, 0}, {0, 2000}}},
      {"road", {{0, 0}, {0, -1250}, {-217, -1375}, {-217, -2100}}},
      {"track", {{-433, -250}, {-1300, -750}, {-1950, -1125}, {-3030, -1750}, {-3250, -2100}}},
      {"track", {{-866, 750}, {-2165, 1500}, {-2165, 2000}}},
      {"wire", {{-1840, 1250}, {-1840, 800}, {-2060, 700}, {-2060, 280}}},
      {"wire", {{-2060, 0}, {-2060, -720}, {-1840, -820}}},
  };
}

std::vector<Zone> zones() {
  return {{"Celaya", {{-950, 850}, {-300, 950}, {400, 1050}, {400, -1050}, {-350, -950}, {-950, -400}}}};
}

std::vector<Caption> captions() {
  constexpr LabelStyle region = LabelStyle::Region;
  return {
      {"Celaya",               { -217,  -375}, region},
      {"The Bajío",            {-1083, -1625}, region},
      {"To Crespo",            {-4115,   375}},
      {"Central Railway",      {-2600,   500}},
      {"Irrigation ditches",   {-3250,  1375}},
  };
}

// clang-format on

}  // namespace

Survey celaya() {
  const Board board = blank();
  return {.blank = board,
          .georeference = {{0, 0}, board.grid().centre(square), static_cast<double>(board.metres_a_hex)},
          .outlines = outlines(),
          .spines = spines(),
          .positions = positions(),
          .lines = lines(),
          .zones = zones(),
          .captions = captions()};
}

}  // namespace setpiece::survey
