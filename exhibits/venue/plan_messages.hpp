#pragma once

#include "exhibits/exhibition/exhibition.hpp"
#include "exhibits/plan/placing/plan_faults.hpp"
#include "exhibits/plan/placing/plan_layout.hpp"

namespace vitrine::exhibits {

void warn_of(const Compromise& compromise, const SceneSpec& scene,
             config::Diagnostics& diagnostics);

/// An error for each room with a letter, and a warning for the first few without.
void report_closed_rooms(const FloorPlan& plan, const std::vector<ClosedRoom>& rooms,
                         config::Diagnostics& diagnostics);

}  // namespace vitrine::exhibits
