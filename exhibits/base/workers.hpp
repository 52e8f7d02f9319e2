#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include <glm/glm.hpp>

namespace vitrine::exhibits {

/// Threads for whatever is too slow for a frame. Only the frame's thread may call it.
class Workers {
 public:
  /// Runs on the frame's thread.
  using Finish = std::function<void()>;
  /// Runs on a worker, so it owns all that it uses. What it throws is thrown again by `finish`.
  using Job = std::function<Finish()>;

  /// `loaders` threads take any job, and one more is kept for urgent ones.
  explicit Workers(unsigned loaders = default_loaders());
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// A job with a place waits until it is the nearest to the visitor. One without is urgent.
  void submit(Job job, std::optional<glm::vec3> place = std::nullopt);
  void set_visitor(const glm::vec3& position);

  /// Finishes the jobs that are done, and says whether there were any.
  bool finish();
  /// Blocks until some job is done, and finishes it. False if there was none to wait for.
  bool wait_and_finish();
  /// Forgets every job so far: none that waits will start, and none will be finished.
  void abandon();

  static unsigned default_loaders();

 private:
  struct Waiting {
    Job job;
    std::optional<glm::vec3> place;
  };
  void serve(bool urgent_only);
  std::vector<Waiting>::iterator next_job(bool urgent_only);

  std::mutex mutex_;
  std::condition_variable work_came_;
  std::condition_variable work_done_;
  std::vector<Waiting> waiting_;
  std::vector<Finish> done_;
  std::size_t running_ = 0;  // of this epoch
  std::uint64_t epoch_ = 0;
  glm::vec3 visitor_{0};
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace vitrine::exhibits
