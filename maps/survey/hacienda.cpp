// An invented hacienda, nearly the same from the north as from the south.
#include "plan.hpp"
#include "survey.hpp"

namespace setpiece::survey {

Survey hacienda() {
  Board board = board_from_plan({
      ". . ~ . , , . . = . % % % % . . . * * . . , , .",
      " , . ~ . , . a . = . % % % % . b . * . . ^ ^ . .",
      ", . . ~ . . a . . = . % % % . . . . . ! . ^ . .",
      " . . ~ . . . . ! . = . . . . . . & & . ! ! . . .",
      ". . ~ . % % . ! . . = . . , . . & & & . . . , .",
      " . ~ . % % % . 1 1 c = d d e 2 2 2 . . . . , , .",
      ". ~ . . . . . 1 @ c + + + + 2 2 k k . . * . . .",
      " ~ . . ^ . . C C + + + + + + + k k k . . ^ ^ . .",
      ". . ^ ^ . . C C C + + + + + + + k k . . ^ . . ~",
      " . . . * . . C C 3 3 + + + + f @ 4 . . . . . ~ .",
      ". , , . . . . 3 3 3 g h h = f 4 4 . % % % . ~ .",
      " . , . . . & & & . . , . . = . . ! . % % . ~ . .",
      ". . . , ! . & & . . . . . . = . ! . . . . ~ . .",
      " . . ^ . ! . . . . . % % % . = . . a . . ~ . . ,",
      ". . ^ ^ . . * . b . % % % % . = . a . , . ~ . ,",
      " . , , . . * * . . . % % % % . = . . ! , . ~ . .",
  });
  board.title = "The hacienda";
  board.notes =
      "Invented ground: a walled hacienda in the north of Mexico, with its chapel, yards and fields. Turned "
      "half round it is nearly the same, so that neither edge is the better.";
  const auto at = [&](std::string_view label) { return hex_called(board, label); };
  board.areas = {{"Chapel", {at("0809")}}, {"Courtyard", {at("1309")}}, {"Great house", {at("1708")}}};
  board.labels = {{"Arroyo Seco", at("0204")},
                  {"Arroyo Hondo", at("2313")},
                  {"To the railway", at("0901")},
                  {"To the village", at("1616")}};
  return {.blank = board};
}

}  // namespace setpiece::survey
