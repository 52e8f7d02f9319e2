#pragma once

#include <functional>
#include <limits>

#include "exhibits/base/job_system.hpp"
#include "exhibits/cache/disk_cache.hpp"
#include "exhibits/publish/site_folder.hpp"

namespace vitrine::exhibits {

/// What every part of one export works with.
struct Publishing {
  SiteFolder& folder;
  JobSystem& jobs;
  DiskCache& cache;
  int max_pixels = std::numeric_limits<int>::max();  // along the longer side of any picture
  /// Any thread calls it between steps. It throws to give up.
  std::function<void()> carry_on;
  /// Likewise from any thread.
  std::function<void(const std::string&)> warn;
};

}  // namespace vitrine::exhibits
