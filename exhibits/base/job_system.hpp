#pragma once

#include <cstddef>
#include <functional>

namespace vitrine::exhibits {

enum class JobPriority {
  interactive,  // follows a hand, as a slider's surface does: one thread is kept for these alone
  normal,       // goes before every load
  background,   // a load, which may hold much memory, so only a few run at once
};

/// Runs all work that is off the frame's thread. Any thread may call it, and so may a job. A job
/// must not be the last owner of the system that runs it.
class JobSystem {
 public:
  JobSystem() = default;
  JobSystem(const JobSystem&) = delete;
  JobSystem& operator=(const JobSystem&) = delete;
  virtual ~JobSystem() = default;

  /// Jobs of one priority start in the order in which they came. `job` must not throw: `AsyncJob`
  /// and `Workers` bring back a result or an exception.
  virtual void submit(JobPriority priority, std::function<void()> job) = 0;

  /// A parallel loop, in which the caller takes part, so loops may be nested. Returns when `task`
  /// has run for every index below `count`, or throws what a task threw once none is running.
  virtual void for_each(std::size_t count, const std::function<void(std::size_t)>& task) = 0;
};

/// Does everything at once, on the calling thread.
class InlineJobs final : public JobSystem {
 public:
  void submit(JobPriority /*priority*/, std::function<void()> job) override { job(); }

  void for_each(std::size_t count, const std::function<void(std::size_t)>& task) override {
    for (std::size_t index = 0; index < count; ++index) {
      task(index);
    }
  }
};

/// For a default argument. It has no state.
inline JobSystem& inline_jobs() {
  static InlineJobs jobs;
  return jobs;
}

}  // namespace vitrine::exhibits
