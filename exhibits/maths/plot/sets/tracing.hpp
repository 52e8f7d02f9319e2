#pragma once

#include "exhibits/base/job_system.hpp"
#include "exhibits/maths/integration/integrals.hpp"

namespace vitrine::exhibits::maths {

/// Finds the `guides` of a curve that is given by equations: one equation of two variables, or two
/// of three, of which the first should be the easier to mesh. Each connected piece runs
/// anticlockwise from above, where it has any area from there. Returns whether the box cuts it.
bool trace_guides(Domain& curve, JobSystem& jobs);

}  // namespace vitrine::exhibits::maths
