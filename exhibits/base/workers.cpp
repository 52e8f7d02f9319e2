#include "exhibits/base/workers.hpp"

#include <algorithm>
#include <exception>
#include <utility>

namespace vitrine::exhibits {
namespace {

Workers::Finish run_caught(const Workers::Job& job) {
  try {
    return job();
  } catch (...) {
    return [failure = std::current_exception()] { std::rethrow_exception(failure); };
  }
}

}  // namespace

Workers::Workers(unsigned loaders) {
  for (unsigned index = 0; index <= loaders; ++index) {
    threads_.emplace_back([this, index] { serve(index == 0); });
  }
}

Workers::~Workers() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  work_came_.notify_all();
}

unsigned Workers::default_loaders() {
  // Each may hold a whole decoded picture, so more of them would cost more memory than time.
  return std::clamp(std::thread::hardware_concurrency(), 2U, 6U);
}

void Workers::submit(Job job, std::optional<glm::vec3> place) {
  {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back({std::move(job), place});
  }
  work_came_.notify_all();
}

void Workers::set_visitor(const glm::vec3& position) {
  const std::scoped_lock lock(mutex_);
  visitor_ = position;
}

bool Workers::finish() {
  std::unique_lock lock(mutex_);
  const bool any = !done_.empty();
  for (std::size_t left = done_.size(); left > 0 && !done_.empty(); --left) {
    const Finish step = std::move(done_.front());
    done_.erase(done_.begin());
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
    std::unique_lock lock(mutex_);
    work_done_.wait(lock, [this] { return !done_.empty() || (waiting_.empty() && running_ == 0); });
    if (done_.empty()) {
      return false;
    }
  }
  finish();
  return true;
}

void Workers::abandon() {
  const std::scoped_lock lock(mutex_);
  waiting_.clear();
  done_.clear();
  running_ = 0;
  ++epoch_;
}

std::vector<Workers::Waiting>::iterator Workers::next_job(bool urgent_only) {
  const auto next = std::ranges::min_element(waiting_, {}, [this](const Waiting& waiting) {
    return waiting.place ? glm::distance(*waiting.place, visitor_) : -1.0F;
  });
  return next != waiting_.end() && urgent_only && next->place ? waiting_.end() : next;
}

void Workers::serve(bool urgent_only) {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    const auto next = next_job(urgent_only);
    if (next == waiting_.end()) {
      work_came_.wait(lock);
      continue;
    }
    Job job = std::move(next->job);
    waiting_.erase(next);
    const std::uint64_t epoch = epoch_;
    ++running_;
    lock.unlock();
    Finish step = run_caught(job);
    job = nullptr;
    lock.lock();
    if (epoch == epoch_) {
      --running_;
      done_.push_back(std::move(step));
      work_done_.notify_all();
    }
  }
}

}  // namespace vitrine::exhibits
