// Threads under a cap on address space (ulimit -v), which counts each one's stack and heap though barely
// used.
#pragma once

namespace setpiece {

/// As many of the threads wanted as the cap leaves room for; at least one.
int affordable_threads(int wanted);
/// One for each core, as far as they are affordable.
int usual_threads();
/// Under a cap, has threads share their heaps. Call it before any is started.
void fit_address_space();

}  // namespace setpiece
