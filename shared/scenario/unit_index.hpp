// Scenario::units_named for many names, without searching the units for each.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "scenario/scenario.hpp"

namespace setpiece {

class UnitIndex {
 public:
  /// The scenario must outlive it.
  explicit UnitIndex(const Scenario& scenario);

  [[nodiscard]] std::span<const std::size_t> named(std::string_view name) const;
  /// Every name that finds a unit.
  [[nodiscard]] std::vector<std::string_view> names() const;

 private:
  std::map<std::string_view, std::vector<std::size_t>> units_;
};

}  // namespace setpiece
