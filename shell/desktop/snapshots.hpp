#pragma once

#include <deque>
#include <optional>
#include <string>

#include "exhibits/base/async_job.hpp"
#include "render/texture.hpp"

namespace vitrine::shell {

/// Saves pictures in the working directory as vitrine-001.png and onward, as jobs and
/// never over a file. Destroying it waits for them.
class Snapshots {
 public:
  void save(render::Image picture, exhibits::JobSystem& jobs = exhibits::inline_jobs());

  /// How the oldest saving went, in words, once it has ended.
  std::optional<std::string> take_outcome();

 private:
  std::deque<exhibits::AsyncJob<std::string>> saving_;
};

}  // namespace vitrine::shell
