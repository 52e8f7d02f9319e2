#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>

namespace vitrine::render::vulkan {

/// Makes calls that a driver may block in, one after another, away from the frame's thread. The
/// thread starts with the first call. Destroying it waits for the call in progress and drops the
/// rest.
class DriverThread {
 public:
  template <typename Call>
  auto run(Call call) {
    const auto task = std::make_shared<std::packaged_task<decltype(call())()>>(std::move(call));
    auto result = task->get_future();
    enqueue([task] { (*task)(); });
    return result;
  }

 private:
  void enqueue(std::function<void()> call);
  void serve(const std::stop_token& stop);

  std::mutex mutex_;
  std::condition_variable_any enqueued_;
  std::deque<std::function<void()>> calls_;
  std::jthread thread_;  // last, so that it ends before the rest goes
};

}  // namespace vitrine::render::vulkan
