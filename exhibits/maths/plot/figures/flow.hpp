#pragma once

#include "exhibits/maths/formula/function.hpp"
#include "exhibits/maths/plot/geometry.hpp"

namespace vitrine::exhibits::maths {

/// Through the seed, in the field's direction, until it closes, stops or leaves the box.
Polyline flow_line(const std::vector<Function>& field, const glm::dvec3& seed, const Region& box);

/// A particle of the usual speed crosses the box in some seconds. A planar field's stay at z = 0.
ParticleTracks particle_tracks(const std::vector<Function>& field, const Region& box, bool planar,
                               double usual_speed);

}  // namespace vitrine::exhibits::maths
