#pragma once

#include "exhibits/reload/store.hpp"
#include "exhibits/stage/stage.hpp"

namespace vitrine::exhibits {

/// Bakes the stage, unless one of this very plan is held.
inline std::shared_ptr<const Stage> stored_stage(Store& store, const StagePlan& plan) {
  return store.obtain("stage", plan, [&] { return build_stage(plan); });
}

}  // namespace vitrine::exhibits
