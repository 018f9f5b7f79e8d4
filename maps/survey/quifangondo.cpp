// The road to the Bengo river in November 1975. Places are {east, north} in metres from the bridge.
// Everything is estimated; see `notes`.
#include "survey.hpp"

namespace setpiece::survey {
namespace {

constexpr const char* notes =
    "The last kilometre and a half of the road from Caxito to the Bengo river, north of Luanda, in November "
    "1975. North is at the top, and the bridge joins hexes 0615 and 0516. The Panguila bridge is 800 m "
    "beyond "
    "the north edge, and Morro da Cal, where the attackers gathered, over 3 km."
    "\n\n"
    "Nothing here is measured from a map: allow up to 1 km for every place. That the hill overlooked the "
    "whole plain is from Marangoni's memoir (arquivosdepamarangoni.blogspot.com), and that the road was "
    "exposed from findatwiki.com/Battle_of_Quifangondo. The marsh, the lagoon and the sea are recalled "
    "without "
    "a source, as is the damage to the bridge, which is left passable here. A level is about 17 m."
    "\n\n"
    "Drawn to suggest the country, and not from any source: the shores, the beach, the hollow, the scrub, "
    "the "
    "gardens and groves, the track, and where the village and the waterworks stand.";

/// The hex at the bridge's north end, and where its centre lies.
constexpr Hex bridgehead{5, 14};
constexpr Metres bridgehead_place{30, 52};

Board blank() {
  // With pointed tops the road runs straight along a line of hexes.
  Board board(Grid{.columns = 15, .rows = 21, .orientation = Orientation::Pointy});
  board.title = "Quifangondo";
  board.notes = notes;
  board.metres_a_hex = 120;
  board.terrain_kinds = {
      {"open", "Open ground", rgb(0xeadeb2), Pattern::Plain},
      {"fields", "Gardens", rgb(0xdadda6), Pattern::Crops},
      {"scrub", "Scrub", rgb(0xd3cf98), Pattern::Scrub, 1},
      {"wood", "Grove", rgb(0x9fb67e), Pattern::Trees, 1},
      {"hill", "Open hill", rgb(0xe4c898), Pattern::Slope},
      {"dead-ground", "Hollow", rgb(0xdfcfa4), Pattern::Gully},
      {"marsh", "Marsh", rgb(0xc5d6b0), Pattern::Marsh},
      {"huts", "Huts", rgb(0xe0cea8), Pattern::Houses, 1},
      {"solid-buildings", "Waterworks", rgb(0xd6c8b0), Pattern::Town, 1},
      {"water", "Water", rgb(0x9cc6de), Pattern::Water},
  };
  board.feature_kinds = {
      {"river", "River", rgb(0x8fc0dc), FeatureStyle::River},
      {"bridge", "Bridge", rgb(0x6b5a48), FeatureStyle::Bridge},
      {"road", "Road", rgb(0xd9a866), FeatureStyle::Road},
      {"track", "Track", rgb(0x7a5232), FeatureStyle::Track},
  };
  return board;
}

// The tables keep their own layout.
// clang-format off

Curve causeway() {
  return {{990, 1715}, {30, 52}};
}

std::vector<Patch> outlines() {
  return {
      {"marsh", 0, {{-700, 0}, {-150, 820}, {300, 820}, {700, 830}, {950, 1150}, {1300, 1250}, {1300, 0}}},
      {"open", 0, {{-400, 300}, {-170, 900}, {60, 900}, {-120, 500}, {-220, 300}}},  // The beach
      {"water", 0, {{-800, -420}, {-540, -200}, {-470, -40}, {-500, 60}, {-380, 330}, {-180, 800}, {0, 1250},
                    {80, 1700}, {-800, 1700}}},
      {"water", 0, {{640, 420}, {800, 220}, {1300, 200}, {1300, 1030}, {1020, 930}, {760, 700}}},
      {"fields", 0, {{100, 0}, {200, 220}, {480, 220}, {560, 0}}},
      {"fields", 0, {{700, 0}, {1300, 0}, {1300, -320}, {950, -220}}},
      {"scrub", 0, {{170, 1150}, {230, 1600}, {620, 1600}, {480, 1250}}},
      {"scrub", 0, {{930, 1250}, {1020, 1600}, {1300, 1600}, {1300, 1250}}},
      {"scrub", 0, {{900, -420}, {1300, -320}, {1300, -700}, {780, -700}}},
      {"wood", 0, {{-480, 0}, {-240, 0}, {-300, -200}, {-500, -200}}},
      {"huts", 0, {{-420, -300}, {-180, -200}, {-120, -320}, {-300, -520}, {-480, -520}}},
  };
}

std::vector<Patch> spines() {
  return {
      {"open", 0, causeway()},
      {"dead-ground", 0, {{150, 883}, {210, 987}, {270, 1091}}},
  };
}

std::vector<Position> positions() {
  return {
      {"Causeway",     "", {270,  468}, "open"},
      {"Bengo bridge", "", bridgehead_place, "open"},
      {"Waterworks",   "", { 90, -260}, "solid-buildings"},
  };
}

std::vector<Line> lines() {
  return {
      {"river", {{1300, 0}, {-450, 0}}},
      {"road", {causeway().front(), {-450, -779}}},
      {"track", {{-90, -156}, {-30, -260}, {690, -260}, {810, -468}, {1300, -468}}},
  };
}

std::vector<Caption> captions() {
  constexpr LabelStyle water = LabelStyle::Water;
  return {
      {"Atlantic Ocean",   {-330, 1090}, water},
      {"Panguila lagoon",  { 990,  470}, water},
      {"Bengo",            { 750,   52}, water},
      {"Quifangondo hill", { 390, -468}, LabelStyle::Region},
      {"To Luanda",        {-450, -571}},
      {"To Caxito",        { 990, 1507}},
  };
}

// clang-format on

}  // namespace

Survey quifangondo() {
  const Board board = blank();
  return {.blank = board,
          .georeference = {bridgehead_place, board.grid().centre(bridgehead),
                           static_cast<double>(board.metres_a_hex)},
          .hills = {{"hill", 3, 115, {{90, -380}, {650, -380}}}},
          .outlines = outlines(),
          .spines = spines(),
          .positions = positions(),
          .lines = lines(),
          .crossings = {{"bridge", {0, 10}}},
          .captions = captions()};
}

}  // namespace setpiece::survey
