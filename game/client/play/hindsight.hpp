// A finished game beside what really happened.
#pragma once

#include <string>
#include <vector>

#include "engine/ledger.hpp"

namespace setpiece::client {

struct Comparison {
  std::string subject;
  std::string history;
  std::string game;
  std::string note;
};

/// A row for each of the history's falls.
std::vector<Comparison> compare_falls(const Scenario& scenario, const Ledger& ledger);
/// A row for each of its tolls, in men. `step` is what these rules call one.
std::vector<Comparison> compare_tolls(const Scenario& scenario, const Ledger& ledger,
                                      std::string_view step = "step");

}  // namespace setpiece::client
