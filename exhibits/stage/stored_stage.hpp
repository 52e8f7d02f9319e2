#pragma once

#include "exhibits/cache/store.hpp"
#include "exhibits/stage/stage.hpp"

namespace vitrine::exhibits {

/// From the disk cache, if it is there. Any thread may call it.
Stage prepared_stage(DiskCache& cache, const StagePlan& plan, JobSystem& jobs = inline_jobs());

/// Bakes the stage, unless one of this very plan is held or cached.
inline std::shared_ptr<const Stage> stored_stage(Store& store, const StagePlan& plan) {
  return store.obtain("stage", plan,
                      [&] { return prepared_stage(store.disk(), plan, store.jobs()); });
}

}  // namespace vitrine::exhibits
