#include "scenario/unit_index.hpp"

namespace setpiece {

UnitIndex::UnitIndex(const Scenario& scenario) {
  const std::vector<const Counter*> counters = scenario.unit_counters();
  std::map<std::string_view, std::vector<std::size_t>> formations;
  for (std::size_t at = 0; at < counters.size(); ++at) {
    units_.try_emplace(scenario.units[at].counter, 1, at);
    if (counters[at] != nullptr && !counters[at]->formation.empty())
      formations[counters[at]->formation].push_back(at);
  }
  units_.merge(formations);
}

std::span<const std::size_t> UnitIndex::named(std::string_view name) const {
  const auto found = units_.find(name);
  if (found == units_.end()) return {};
  return found->second;
}

std::vector<std::string_view> UnitIndex::names() const {
  std::vector<std::string_view> all;
  all.reserve(units_.size());
  for (const auto& [name, units] : units_) all.push_back(name);
  return all;
}

}  // namespace setpiece
