// Finds a counter's id whatever its letter case, unless that could mean two.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/values.hpp"
#include "scenario/counter.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {

class CounterIds {
 public:
  /// The sheets' counters must outlive it.
  explicit CounterIds(std::span<const CounterSheet> sheets) {
    for (const CounterSheet& sheet : sheets)
      for (const Counter& counter : sheet.counters) alike_[text::lower(counter.id)].emplace_back(counter.id);
  }

  [[nodiscard]] std::optional<std::string> find(std::string_view typed) const {
    const auto found = alike_.find(text::lower(typed));
    if (found == alike_.end()) return std::nullopt;
    return as_known(found->second, std::string(typed));
  }

 private:
  std::map<std::string, std::vector<std::string_view>> alike_;
};

}  // namespace setpiece::formats
