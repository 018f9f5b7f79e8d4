#include "rules/catalogue.hpp"

#include "rules/action_points/bush_war/bush_war.hpp"
#include "rules/action_points/mexico/mexico.hpp"
#include "rules/corps/corps.hpp"
#include "rules/platoon/platoon.hpp"
#include "rules/siege/siege.hpp"

namespace setpiece {

const Catalogue& catalogue() {
  static const Catalogue all{&siege::rule_set(), &action_points::mexico::rule_set(),
                             &action_points::bush_war::rule_set(), &corps::rule_set(), &platoon::rule_set()};
  return all;
}

}  // namespace setpiece
