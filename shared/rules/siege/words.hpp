// What players are told that the campaign's states are called.
#pragma once

#include "rules/siege/state.hpp"

namespace setpiece::siege {

constexpr const char* name_of(Weather weather) {
  return std::array{"clear", "overcast", "rain"}.at(static_cast<std::size_t>(weather));
}

constexpr const char* name_of(Airstrip airstrip) {
  return std::array{"open", "under fire", "closed"}.at(static_cast<std::size_t>(airstrip));
}

constexpr const char* name_of(Supply supply) {
  return std::array{"in supply", "isolated", "cut off"}.at(static_cast<std::size_t>(supply));
}

}  // namespace setpiece::siege
