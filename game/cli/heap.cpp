#include "cli/heap.hpp"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace setpiece::cli {

void use_huge_pages() {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
  constexpr int megabyte = 1 << 20;
  constexpr int room = 128 * megabyte;
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur < rlim_t{4} * room) return;
  mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
  mallopt(M_TRIM_THRESHOLD, 2 * room);
  mallopt(M_ARENA_MAX, 1);

  // One request that the heap cannot meet makes it grow by the whole padding, which costs nothing until used.
  char* const start = static_cast<char*>(sbrk(0));
  mallopt(M_TOP_PAD, room);
  void* volatile request = std::malloc(std::size_t{4} * megabyte);
  mallopt(M_TOP_PAD, megabyte);
  char* const end = static_cast<char*>(sbrk(0));
  if (end > start) madvise(start, static_cast<std::size_t>(end - start), MADV_HUGEPAGE);
  std::free(request);
#endif
}

}  // namespace setpiece::cli
