#pragma once

#include <string>

#include "engine/random.hpp"

namespace setpiece::generate {

/// Invented names of places. It gives some thousands before one comes round again.
class Names {
 public:
  explicit Names(Rng& rng);

  std::string next();

 private:
  int at_;
};

/// Invented names of farms, for the country of adobe. A few hundred come before one is repeated.
class FarmNames {
 public:
  explicit FarmNames(Rng& rng);

  std::string next();

 private:
  int first_;
  int given_ = 0;
};

}  // namespace setpiece::generate
