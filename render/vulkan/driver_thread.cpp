#include "render/vulkan/driver_thread.hpp"

namespace vitrine::render::vulkan {

void DriverThread::enqueue(std::function<void()> call) {
  if (!thread_.joinable()) {
    thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
  }
  const std::scoped_lock lock(mutex_);
  calls_.push_back(std::move(call));
  enqueued_.notify_one();
}

void DriverThread::serve(const std::stop_token& stop) {
  while (true) {
    std::unique_lock lock(mutex_);
    enqueued_.wait(lock, stop, [this] { return !calls_.empty(); });
    if (stop.stop_requested()) {
      return;
    }
    const std::function<void()> call = std::move(calls_.front());
    calls_.pop_front();
    lock.unlock();
    call();
  }
}

}  // namespace vitrine::render::vulkan
