#pragma once

#include "exhibits/cache/prepared.hpp"
#include "exhibits/reload/store.hpp"

namespace vitrine::exhibits {

/// Bakes the stage, unless one of this very plan is held or cached.
inline std::shared_ptr<const Stage> stored_stage(Store& store, const StagePlan& plan) {
  return store.obtain("stage", plan, [&] { return prepared_stage(store.disk(), plan); });
}

}  // namespace vitrine::exhibits
