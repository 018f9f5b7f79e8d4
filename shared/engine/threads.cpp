#include "engine/threads.hpp"

#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>
#include <limits>
#include <thread>

namespace setpiece {
namespace {

/// How many blocks of so many megabytes the cap allows; at least one.
int blocks_allowed(rlim_t megabytes) {
  constexpr int any_number = std::numeric_limits<int>::max();
  rlimit cap{};
  if (::getrlimit(RLIMIT_AS, &cap) != 0 || cap.rlim_cur == RLIM_INFINITY) return any_number;
  return static_cast<int>(std::clamp<rlim_t>(cap.rlim_cur / (megabytes << 20U), 1, any_number));
}

}  // namespace

int affordable_threads(int wanted) {
  // A stack is 8 MB. The rest is for the thread's work, and for the threads that it starts.
  return std::clamp(wanted, 1, blocks_allowed(128));
}

int usual_threads() {
  return affordable_threads(static_cast<int>(std::thread::hardware_concurrency()));
}

void fit_address_space() {
#ifdef M_ARENA_MAX
  // glibc sets aside 64 MB for each heap, and would make one for each thread.
  const int heaps = blocks_allowed(256);
  if (heaps < std::numeric_limits<int>::max()) ::mallopt(M_ARENA_MAX, heaps);
#endif
}

}  // namespace setpiece
