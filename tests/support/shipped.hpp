#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "formats/scenario_file.hpp"
#include "rules/catalogue.hpp"
#include "support/source_dir.hpp"

namespace setpiece::test {

/// The scenarios in maps/, by name.
inline std::vector<std::shared_ptr<const Scenario>> shipped_battles() {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(source_dir() / "maps"))
    if (entry.path().extension() == ".xml") files.push_back(entry.path());
  std::ranges::sort(files);
  std::vector<std::shared_ptr<const Scenario>> battles;
  for (const std::filesystem::path& file : files) {
    Faults faults;
    battles.push_back(std::make_shared<const Scenario>(load_scenario(file, catalogue(), faults)));
    if (!faults.all().empty()) throw BadInput(faults.all());
  }
  return battles;
}

/// Roughly how many times dearer a game of it is than a small battle's, so that a test can scale its work.
inline int bulk(const Scenario& scenario) {
  constexpr int small_battle = 32;
  const int size = std::max(static_cast<int>(scenario.units.size()) / small_battle, 1);
  return size * size;
}

}  // namespace setpiece::test
