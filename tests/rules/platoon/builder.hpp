#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "battle.hpp"
#include "support/catch.hpp"

namespace setpiece::platoon::test {

/// Red has the force builder before it.
class Builder : public Battle {
 public:
  explicit Builder(Text army) {
    scenario.options["supports"] = "fixed";
    fields(red, "adjutant=no choose support-points=30");
    fields(red, army);
  }

  Recruitment page() { return view().recruitment().value(); }
  int item(Text name) {
    const std::vector<Recruitment::Item> items = page().items;
    return static_cast<int>(std::ranges::find(items, name, &Recruitment::Item::name) - items.begin());
  }
  bool open(Text name) {
    const bool allowed = may(verb::take, "", "", item(name));
    CHECK(page().items.at(item(name)).barred.empty() == allowed);
    return allowed;
  }
  void buy(Text name) { act(verb::take, "", "", item(name)); }
  void field(Text core) {
    buy(core);
    act(verb::confirm);
  }
  /// The platoon with one support, as far as the first stop after the builder.
  void field_with(Text support) {
    field("Platoon");
    buy(support);
    act(verb::confirm);
  }
  std::string points_left() { return page().figures.at(0).value; }
};

}  // namespace setpiece::platoon::test
