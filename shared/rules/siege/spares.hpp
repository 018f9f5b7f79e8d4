// Large working arrays, kept from one use to the next.
#pragma once

#include <memory>
#include <vector>

namespace setpiece::siege {

/// Each thread keeps its own, and what is lent stays on that thread.
template <class Thing>
class Spares {
 public:
  /// One that nobody else holds, as its last holder left it.
  std::shared_ptr<Thing> lend() {
    for (const std::shared_ptr<Thing>& each : kept_)
      if (each.use_count() == 1) return each;
    return kept_.emplace_back(std::make_shared<Thing>());
  }

 private:
  std::vector<std::shared_ptr<Thing>> kept_;
};

}  // namespace setpiece::siege
