#pragma once

#include <functional>

namespace setpiece::ai {

/// Calls `work` with each number below `jobs`, on so many threads; with 0, one for each core. It passes on
/// what `work` throws.
void share_out(int jobs, int threads, const std::function<void(int)>& work);

}  // namespace setpiece::ai
