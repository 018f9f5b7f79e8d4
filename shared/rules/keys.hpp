// The keys that were given to an odds table.
#pragma once

#include <fmt/format.h>

#include <algorithm>

#include "engine/rule_set.hpp"

namespace setpiece {

class Keys {
 public:
  Keys(const FieldList& list, const Fields& given) : list_(list), given_(given) {}

  [[nodiscard]] int number(std::string_view key) const { return value_of(list_, given_, key); }
  [[nodiscard]] bool on(std::string_view key) const { return number(key) != 0; }
  /// Throws BadInput if it is 0.
  [[nodiscard]] int needed(std::string_view key) const {
    if (!on(key)) throw BadInput({}, fmt::format("this table needs {}, of 1 or more", key));
    return number(key);
  }

 private:
  const FieldList& list_;
  const Fields& given_;
};

inline OddsTable keyed_table(std::string id, const FieldList& keys, CombatSheet (*work_out)(const Keys&)) {
  return {std::move(id), keys, [keys, work_out](const Fields& given) { return work_out({keys, given}); }};
}

}  // namespace setpiece
