#include "exhibits/base/workers.hpp"

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <exception>
#include <mutex>
#include <utility>

#include "exhibits/base/threaded_jobs.hpp"

namespace vitrine::exhibits {
namespace {

Workers::Finish run_caught(const Workers::Job& job) {
  try {
    return job();
  } catch (...) {
    return [failure = std::current_exception()] { std::rethrow_exception(failure); };
  }
}

Workers::Job lapsing_with(std::weak_ptr<void> owner, Workers::Job job) {
  return [owner = std::move(owner), job = std::move(job)]() -> Workers::Finish {
    if (owner.expired()) {
      return nullptr;
    }
    return [owner, step = run_caught(job)] {
      if (step && !owner.expired()) {
        step();
      }
    };
  };
}

}  // namespace

struct Workers::Queue {
  struct Waiting {
    Job job;
    glm::vec3 place{0};
  };

  /// The job system is given one call of this for each job. Which job it runs is decided only now,
  /// since the visitor may have moved.
  void run_next(bool is_urgent) {
    std::unique_lock lock(mutex);
    std::deque<Waiting>& waiting = is_urgent ? urgent : placed;
    if (waiting.empty()) {
      return;
    }
    const auto next = is_urgent
                          ? waiting.begin()
                          : std::ranges::min_element(waiting, {}, [this](const Waiting& each) {
                              return glm::distance(each.place, visitor);
                            });
    Job job = std::move(next->job);
    waiting.erase(next);
    const std::uint64_t started_in = epoch;
    ++running;
    ++awaited;
    lock.unlock();
    Finish step = run_caught(job);
    job = nullptr;
    lock.lock();
    if (started_in == epoch) {
      --awaited;
      done.push_back(std::move(step));
    }
    step = nullptr;
    --running;
    job_ended.notify_all();
  }

  bool is_done_or_idle() const {
    return !done.empty() || (urgent.empty() && placed.empty() && awaited == 0);
  }

  std::mutex mutex;
  std::condition_variable job_ended;
  std::deque<Waiting> urgent;
  std::deque<Waiting> placed;
  std::deque<Finish> done;
  std::size_t running = 0;
  std::size_t awaited = 0;  // those of them that have not been abandoned
  std::uint64_t epoch = 0;
  glm::vec3 visitor{0};
};

Workers::Workers(std::shared_ptr<JobSystem> jobs)
    : jobs_(std::move(jobs)), queue_(std::make_shared<Queue>()) {}

Workers::Workers(unsigned loaders)
    : Workers(std::make_shared<ThreadedJobs>(ThreadCounts{.loaders = loaders})) {}

std::unique_ptr<Workers> Workers::branch() const {
  auto branch = std::make_unique<Workers>(jobs_);
  branch->queue_ = queue_;
  branch->branch_ = std::make_shared<char>();
  return branch;
}

Workers::~Workers() {
  if (branch_) {
    return;
  }
  abandon();
  std::unique_lock lock(queue_->mutex);
  queue_->job_ended.wait(lock, [this] { return queue_->running == 0; });
}

unsigned Workers::default_loaders() {
  return ThreadCounts::default_loaders();
}

void Workers::submit(Job job, std::optional<glm::vec3> place) {
  const bool is_urgent = !place;
  if (branch_) {
    job = lapsing_with(branch_, std::move(job));
  }
  {
    const std::scoped_lock lock(queue_->mutex);
    (is_urgent ? queue_->urgent : queue_->placed)
        .push_back({std::move(job), place.value_or(glm::vec3(0))});
  }
  jobs_->submit(is_urgent ? JobPriority::interactive : JobPriority::background,
                [queue = queue_, is_urgent] { queue->run_next(is_urgent); });
}

void Workers::set_visitor(const glm::vec3& position) {
  const std::scoped_lock lock(queue_->mutex);
  queue_->visitor = position;
}

bool Workers::finish() {
  std::deque<Finish>& done = queue_->done;
  std::unique_lock lock(queue_->mutex);
  const bool any = !done.empty();
  for (std::size_t left = done.size(); left > 0 && !done.empty(); --left) {
    const Finish step = std::move(done.front());
    done.pop_front();
    lock.unlock();
    if (step) {
      step();
    }
    lock.lock();
  }
  return any;
}

bool Workers::wait_and_finish() {
  {
    std::unique_lock lock(queue_->mutex);
    queue_->job_ended.wait(lock, [this] { return queue_->is_done_or_idle(); });
  }
  return finish();
}

bool Workers::wait_and_finish(std::chrono::steady_clock::time_point deadline) {
  {
    std::unique_lock lock(queue_->mutex);
    queue_->job_ended.wait_until(lock, deadline, [this] { return queue_->is_done_or_idle(); });
  }
  return finish();
}

void Workers::abandon() {
  const std::scoped_lock lock(queue_->mutex);
  queue_->urgent.clear();
  queue_->placed.clear();
  queue_->done.clear();
  queue_->awaited = 0;
  ++queue_->epoch;
}

}  // namespace vitrine::exhibits
