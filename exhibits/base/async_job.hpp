#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <utility>

#include "exhibits/base/job_system.hpp"

namespace vitrine::exhibits {

/// One job and its result. Whoever needs the result before a thread has started the job runs it
/// there and then, so a job may wait for another without a deadlock. Destroying it sees the job to
/// its end, so the job may refer to whatever outlives it.
template <typename Result>
class AsyncJob {
 public:
  template <typename Work>
  AsyncJob(JobSystem& jobs, JobPriority priority, Work work) : task_(std::make_shared<Task>()) {
    task_->work = std::packaged_task<Result()>([work = std::move(work)]() mutable {
      Work own = std::move(work);  // so that what it holds is let go before the result is there
      return own();
    });
    result_ = task_->work.get_future();
    jobs.submit(priority, [task = task_] { task->run_once(); });
  }
  AsyncJob(AsyncJob&&) noexcept = default;
  AsyncJob& operator=(AsyncJob&& other) noexcept {
    std::swap(task_, other.task_);
    std::swap(result_, other.result_);
    return *this;
  }
  ~AsyncJob() {
    if (result_.valid()) {
      task_->run_once();
      result_.wait();
    }
  }

  bool ready() const {
    return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  /// Call it once, and nothing after it. It throws what the job threw.
  Result get() {
    task_->run_once();
    return result_.get();
  }

 private:
  struct Task {
    std::packaged_task<Result()> work;
    std::atomic<bool> taken = false;

    void run_once() {
      if (!taken.exchange(true)) {
        work();
      }
    }
  };

  std::shared_ptr<Task> task_;
  std::future<Result> result_;
};

}  // namespace vitrine::exhibits
