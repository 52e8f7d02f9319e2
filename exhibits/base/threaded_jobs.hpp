#pragma once

#include <memory>

#include "exhibits/base/job_system.hpp"

namespace vitrine::exhibits {

struct ThreadCounts {
  unsigned loaders = default_loaders();  // background jobs that may run at once
  unsigned helpers = default_helpers();  // threads that may join the caller of one loop

  static unsigned default_loaders();
  static unsigned default_helpers();
};

/// A fixed set of threads: the loaders, the helpers, and one for interactive jobs.
///
/// oneTBB does not serve here. It keeps no thread back for urgent work, so a slider would wait for
/// an import to end, and its number of threads can be raised only for the whole process.
class ThreadedJobs final : public JobSystem {
 public:
  explicit ThreadedJobs(const ThreadCounts& counts = {});
  /// Runs the jobs that still wait.
  ~ThreadedJobs() override;

  void submit(JobPriority priority, std::function<void()> job) override;
  void for_each(std::size_t count, const std::function<void(std::size_t)>& task) override;

 private:
  class Scheduler;
  std::unique_ptr<Scheduler> scheduler_;
};

}  // namespace vitrine::exhibits
