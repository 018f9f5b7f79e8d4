#include "rules/platoon/tables.hpp"
#include "support/catch.hpp"

TEST_CASE("Inches are rounded to the nearest hex") {
  CHECK(setpiece::platoon::hexes_of(4) == 1);
  CHECK(setpiece::platoon::hexes_of(5) == 2);
}
