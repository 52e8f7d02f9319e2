#include "exhibits/base/threaded_jobs.hpp"

#include <algorithm>
#include <array>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace vitrine::exhibits {

unsigned ThreadCounts::default_loaders() {
  // Each may hold a whole decoded picture, so more of them would cost more memory than time.
  return std::clamp(std::thread::hardware_concurrency(), 2U, 6U);
}

unsigned ThreadCounts::default_helpers() {
  return std::max(std::thread::hardware_concurrency(), 1U) - 1;
}

class ThreadedJobs::Scheduler {
 public:
  explicit Scheduler(const ThreadCounts& counts)
      : loaders_(std::max(counts.loaders, 1U)), helpers_(counts.helpers) {
    for (unsigned index = 0; index <= loaders_ + helpers_; ++index) {
      threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
    }
  }

  void submit(JobPriority priority, std::function<void()> job) {
    const std::scoped_lock lock(mutex_);
    queue(priority).waiting.push_back(std::move(job));
    work_came_.notify_one();
  }

  void for_each(std::size_t count, const std::function<void(std::size_t)>& task) {
    if (count == 0) {
      return;
    }
    Loop loop{task, count};
    Lock lock(mutex_);
    open_loops_.push_back(&loop);
    for (std::size_t woken = 0; woken < std::min<std::size_t>(helpers_, count - 1); ++woken) {
      work_came_.notify_one();
    }
    while (loop.started < count) {
      run_task(loop, lock);
    }
    loop_ended_.wait(lock, [&] { return loop.finished == count; });
    if (loop.failure) {
      std::rethrow_exception(loop.failure);
    }
  }

  void drain() { threads_.clear(); }

 private:
  using Lock = std::unique_lock<std::mutex>;
  struct Queue {
    std::deque<std::function<void()>> waiting;
    unsigned running = 0;
  };
  struct Loop {
    const std::function<void(std::size_t)>& task;
    std::size_t count = 0;
    std::size_t started = 0;
    std::size_t finished = 0;
    unsigned helpers = 0;
    std::exception_ptr failure;
  };
  /// At most one of the two.
  struct Work {
    Queue* queue = nullptr;
    Loop* loop = nullptr;

    explicit operator bool() const { return queue != nullptr || loop != nullptr; }
  };

  Queue& queue(JobPriority priority) { return queues_.at(static_cast<std::size_t>(priority)); }

  Work next_work() {
    Queue& interactive = queue(JobPriority::interactive);
    Queue& normal = queue(JobPriority::normal);
    Queue& background = queue(JobPriority::background);
    if (!interactive.waiting.empty()) {
      return {&interactive};
    }
    if (helping_ + normal.running + background.running == loaders_ + helpers_) {
      return {};  // the last thread is kept for interactive jobs
    }
    // The newest loop is the innermost, or the one that a hand has just asked for.
    const auto loop = std::find_if(open_loops_.rbegin(), open_loops_.rend(),
                                   [this](const Loop* open) { return open->helpers < helpers_; });
    if (loop != open_loops_.rend()) {
      return {nullptr, *loop};
    }
    if (!normal.waiting.empty()) {
      return {&normal};
    }
    return {!background.waiting.empty() && background.running < loaders_ ? &background : nullptr};
  }

  void serve(const std::stop_token& stop) {
    Lock lock(mutex_);
    Work work;
    while (work_came_.wait(lock, stop, [&] { return static_cast<bool>(work = next_work()); })) {
      if (work.queue != nullptr) {
        run_job(*work.queue, lock);
        continue;
      }
      ++helping_;
      ++work.loop->helpers;
      wake_another();
      run_task(*work.loop, lock);
      --work.loop->helpers;
      --helping_;
    }
  }

  /// The work that this thread has just ended may have kept other work from starting.
  void wake_another() {
    if (next_work()) {
      work_came_.notify_one();
    }
  }

  void run_job(Queue& from, Lock& lock) {
    std::function<void()> job = std::move(from.waiting.front());
    from.waiting.pop_front();
    ++from.running;
    wake_another();
    lock.unlock();
    job();
    job = nullptr;
    lock.lock();
    --from.running;
  }

  void run_task(Loop& loop, Lock& lock) {
    const std::size_t index = loop.started++;
    if (loop.started == loop.count) {
      std::erase(open_loops_, &loop);
    }
    lock.unlock();
    std::exception_ptr failure;
    try {
      loop.task(index);
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    if (!loop.failure) {
      loop.failure = std::move(failure);
    }
    if (++loop.finished == loop.count) {
      loop_ended_.notify_all();
    }
  }

  unsigned loaders_;
  unsigned helpers_;
  std::mutex mutex_;
  std::condition_variable_any work_came_;
  std::condition_variable loop_ended_;
  std::array<Queue, 3> queues_;
  std::vector<Loop*> open_loops_;      // that have tasks left to start
  unsigned helping_ = 0;               // threads in the loops of others
  std::vector<std::jthread> threads_;  // last, so that they end before the rest goes
};

ThreadedJobs::ThreadedJobs(const ThreadCounts& counts)
    : scheduler_(std::make_unique<Scheduler>(counts)) {}

ThreadedJobs::~ThreadedJobs() {
  scheduler_->drain();  // while the last jobs can still reach the scheduler
}

void ThreadedJobs::submit(JobPriority priority, std::function<void()> job) {
  scheduler_->submit(priority, std::move(job));
}

void ThreadedJobs::for_each(std::size_t count, const std::function<void(std::size_t)>& task) {
  scheduler_->for_each(count, task);
}

}  // namespace vitrine::exhibits
