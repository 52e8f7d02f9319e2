#pragma once

#include "config/table.hpp"
#include "exhibits/exhibition/exhibition.hpp"

namespace vitrine::exhibits {

struct StepTarget {
  const SceneSpec* scene = nullptr;
  const ExhibitSpec* exhibit = nullptr;  // null for the place where the scene starts
};

/// What a step's `exhibit` names: "scene/id", or an id of the scene `near`, or else of the only
/// scene that has one such. Nothing after reporting that there is none.
std::optional<StepTarget> find_step_target(const config::Value& name,
                                           const std::vector<SceneSpec>& scenes,
                                           const SceneSpec& near);

}  // namespace vitrine::exhibits
