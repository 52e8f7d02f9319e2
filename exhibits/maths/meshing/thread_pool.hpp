#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace vitrine::exhibits::maths {

/// Threads that help their caller through a loop. Several callers may share one pool at once.
class ThreadPool {
 public:
  /// With the caller, one thread for each core.
  ThreadPool();
  /// With no helpers, the caller does all the work.
  explicit ThreadPool(unsigned helpers);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  /// Returns when `task` has run for every index below `count`, and rethrows what a task threw.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& task);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace vitrine::exhibits::maths
