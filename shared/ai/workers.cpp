#include "ai/workers.hpp"

#include <algorithm>
#include <atomic>
#include <boost/asio/post.hpp>
#include <boost/asio/thread_pool.hpp>
#include <future>

#include <vector>

#include "engine/threads.hpp"

namespace setpiece::ai {

void share_out(int jobs, int threads, const std::function<void(int)>& work) {
  static const int cores = usual_threads();
  threads = std::min(threads > 0 ? threads : cores, jobs);
  std::atomic<int> next = 0;
  const auto drain = [&] {
    for (int job = next++; job < jobs; job = next++) work(job);
  };
  if (threads <= 1) return drain();

  // The threads are kept, since each has caches of the ground in the doctrines that it has run.
  static boost::asio::thread_pool pool(cores);
  std::vector<std::future<void>> shares(threads);
  for (std::future<void>& share : shares) {
    std::packaged_task<void()> task(drain);
    share = task.get_future();
    boost::asio::post(pool, [task = std::move(task)]() mutable { task(); });
  }
  for (const std::future<void>& share : shares) share.wait();
  for (std::future<void>& share : shares) share.get();
}

}  // namespace setpiece::ai
