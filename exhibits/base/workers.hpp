#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include <glm/glm.hpp>

#include "exhibits/base/job_system.hpp"

namespace vitrine::exhibits {

/// A scene's queue on the job system: it starts the nearest job first, and brings results back to
/// the thread that has the scene, which alone may call it.
class Workers {
 public:
  /// Runs on the thread that has the scene: the frame's, once that is on show.
  using Finish = std::function<void()>;
  /// Runs on a worker, so it owns all that it uses. What it throws is thrown again by `finish`.
  using Job = std::function<Finish()>;

  explicit Workers(std::shared_ptr<JobSystem> jobs);
  /// With a job system of its own.
  explicit Workers(unsigned loaders = default_loaders());
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  /// Waits for the jobs that are running, and drops the others.
  ~Workers();

  const std::shared_ptr<JobSystem>& jobs() const { return jobs_; }
  /// Another way into the same queue. When it goes, it waits for nothing, and only the jobs that
  /// were given to it are dropped.
  std::unique_ptr<Workers> branch() const;

  /// A job with a place waits until it is the nearest to the visitor. One without is urgent.
  void submit(Job job, std::optional<glm::vec3> place = std::nullopt);
  void set_visitor(const glm::vec3& position);

  /// Finishes the jobs that are done, and says whether there were any.
  bool finish();
  /// Blocks until some job is done, and finishes it. False if there was none to wait for.
  bool wait_and_finish();
  /// Also false if none is done by then.
  bool wait_and_finish(std::chrono::steady_clock::time_point deadline);
  /// Forgets every job so far: none that waits will start, and none will be finished.
  void abandon();

  static unsigned default_loaders();

 private:
  struct Queue;
  std::shared_ptr<JobSystem> jobs_;
  std::shared_ptr<Queue> queue_;  // shared with the job system, which may outlive the workers
  std::shared_ptr<void> branch_;  // its jobs hold it weakly; null unless this is a branch
};

}  // namespace vitrine::exhibits
