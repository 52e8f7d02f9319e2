#pragma once

#include <atomic>
#include <future>
#include <mutex>
#include <vector>

#include "shell/editor/errand_watch.hpp"

namespace vitrine::shell {

/// Publishing or packing. It may take minutes, so it has a thread of its own and holds up no
/// loading. Destroying it asks the work to give up, and waits for that.
class Errand {
 public:
  struct Result {
    std::string heading;
    std::string text;
  };

  Errand(std::string title, std::function<Result(const ErrandWatch&)> work);
  Errand(const Errand&) = delete;
  Errand& operator=(const Errand&) = delete;
  ~Errand() { given_up_ = true; }

  /// Its title, and how far it is.
  std::string progress() const;
  bool is_over() const;
  /// Call it once. The text ends with any warnings. It throws what the work threw.
  Result take_result();

 private:
  std::string title_;
  std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
  mutable std::mutex mutex_;
  std::string latest_;
  std::vector<std::string> problems_;
  std::atomic<bool> given_up_ = false;
  std::future<Result> result_;
};

}  // namespace vitrine::shell
