#include "exhibits/maths/meshing/thread_pool.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace vitrine::exhibits::maths {

struct ThreadPool::State {
  struct Loop {
    const std::function<void(std::size_t)>& task;
    std::size_t count;
    std::size_t started = 0;
    std::size_t finished = 0;
    std::exception_ptr failure;
  };

  /// Runs the loop's next task, with the lock released meanwhile.
  void run_next(Loop& loop, std::unique_lock<std::mutex>& lock) {
    const std::size_t index = loop.started++;
    if (loop.started == loop.count) {
      std::erase(open_loops, &loop);
    }
    lock.unlock();
    std::exception_ptr failure;
    try {
      loop.task(index);
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    loop.failure = loop.failure ? loop.failure : failure;
    if (++loop.finished == loop.count) {
      loop_finished.notify_all();
    }
  }

  void help(const std::stop_token& stop) {
    std::unique_lock lock(mutex);
    while (loop_opened.wait(lock, stop, [this] { return !open_loops.empty(); })) {
      run_next(*open_loops.front(), lock);
    }
  }

  std::mutex mutex;
  std::condition_variable_any loop_opened;
  std::condition_variable loop_finished;
  std::vector<Loop*> open_loops;
  std::vector<std::jthread> helpers;  // last, so that they stop before the rest goes
};

ThreadPool::ThreadPool() : ThreadPool(std::max(std::thread::hardware_concurrency(), 1U) - 1) {}

ThreadPool::ThreadPool(unsigned helpers) : state_(std::make_unique<State>()) {
  for (unsigned i = 0; i < helpers; ++i) {
    state_->helpers.emplace_back(
        [state = state_.get()](const std::stop_token& stop) { state->help(stop); });
  }
}

ThreadPool::~ThreadPool() = default;

void ThreadPool::for_each(std::size_t count, const std::function<void(std::size_t)>& task) {
  if (count == 0) {
    return;
  }
  State::Loop loop{task, count};
  std::unique_lock lock(state_->mutex);
  state_->open_loops.push_back(&loop);
  state_->loop_opened.notify_all();
  while (loop.started < count) {
    state_->run_next(loop, lock);
  }
  state_->loop_finished.wait(lock, [&] { return loop.finished == count; });
  if (loop.failure) {
    std::rethrow_exception(loop.failure);
  }
}

}  // namespace vitrine::exhibits::maths
