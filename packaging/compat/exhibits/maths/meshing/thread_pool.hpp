#pragma once

#include "exhibits/base/threaded_jobs.hpp"

namespace vitrine::exhibits::maths {

/// A job system of its own, which every function that took a pool accepts.
class ThreadPool : public JobSystem {
 public:
  ThreadPool() : ThreadPool(ThreadCounts::default_helpers()) {}
  explicit ThreadPool(unsigned helpers) {
    if (helpers > 0) {
      threads_ = std::make_unique<ThreadedJobs>(ThreadCounts{1, helpers});
    }
  }

  void submit(JobPriority priority, std::function<void()> job) override {
    jobs().submit(priority, std::move(job));
  }
  void for_each(std::size_t count, const std::function<void(std::size_t)>& task) override {
    jobs().for_each(count, task);
  }

 private:
  JobSystem& jobs() const { return threads_ ? *threads_ : inline_jobs(); }

  std::unique_ptr<JobSystem> threads_;
};

}  // namespace vitrine::exhibits::maths
