// A computer's thought, on a thread of its own.
#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <utility>

#include "ai/strategy.hpp"

namespace setpiece::client {

/// The thread has copies, so the match can change or be saved meanwhile. To drop it cuts the thought short.
template <class Result>
class Thinking {
 public:
  /// `work` is given the side's View and Brief, and nothing else of the match.
  template <class Work>
  Thinking(const Match& match, Side side, Work work) : scenario_(match.scenario()) {
    ai::Brief brief(match, side);
    brief.hurry = &hurry_;
    result_ = std::async(std::launch::async, std::move(work), match.view(side), brief);
  }
  Thinking(const Thinking&) = delete;
  Thinking& operator=(const Thinking&) = delete;
  ~Thinking() { hurry(); }

  void hurry() { hurry_ = true; }
  [[nodiscard]] bool ready(std::chrono::milliseconds patience = {}) const {
    return result_.wait_for(patience) == std::future_status::ready;
  }
  /// Once only. It throws what the work threw.
  Result take() { return result_.get(); }
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(Clock::now() - begun_).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::shared_ptr<const Scenario> scenario_;
  std::atomic<bool> hurry_ = false;
  Clock::time_point begun_ = Clock::now();
  std::future<Result> result_;  ///< Last, so that the thread has ended before what it reads is gone.
};

}  // namespace setpiece::client
