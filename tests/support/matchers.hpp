// Matchers of text, whose names differ between Catch2's versions.
#pragma once

#include <string>

#include "support/catch.hpp"

namespace setpiece::test {

inline auto containing(const std::string& words) {
#if __has_include(<catch2/catch_all.hpp>)
  return Catch::Matchers::ContainsSubstring(words);
#else
  return Catch::Matchers::Contains(words);
#endif
}

}  // namespace setpiece::test
