#pragma once

#include <optional>
#include <span>

#include "exhibits/surface/drawing/sketch.hpp"
#include "pointers/ray.hpp"

namespace vitrine::exhibits {

/// Where a ray in the plot's space meets the parts, nearest to `beside`. If it misses, the point of
/// theirs that it passes closest, so that a point dragged off an edge follows that edge.
std::optional<glm::vec3> point_under(const pointers::Ray& ray, std::span<const render::Part> parts,
                                     const glm::vec3& beside);

/// A dragged point as a student would want it: on a rest if one is near, and on a graph otherwise
/// at round coordinates.
glm::dvec3 settled(const glm::dvec3& point, const maths::Surface& surface, const PlotFrame& frame,
                   std::span<const glm::dvec3> rests);

}  // namespace vitrine::exhibits
