#include "exhibits/surface/drawing/point_placement.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

#include "exhibits/maths/analysis/ticks.hpp"

namespace vitrine::exhibits {

std::optional<glm::vec3> point_under(const pointers::Ray& ray, std::span<const render::Part> parts,
                                     const glm::vec3& beside) {
  std::optional<glm::vec3> hit;
  float least_miss = std::numeric_limits<float>::infinity();
  std::optional<glm::vec3> closest;
  for (const render::Part& part : parts) {
    const render::Mesh& mesh = *part.mesh;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      glm::vec2 within;
      float distance = 0;
      if (glm::intersectRayTriangle(ray.origin, ray.direction, mesh.positions[mesh.indices[i]],
                                    mesh.positions[mesh.indices[i + 1]],
                                    mesh.positions[mesh.indices[i + 2]], within, distance) &&
          distance > 0 &&
          (!hit || glm::distance(ray.at(distance), beside) < glm::distance(*hit, beside))) {
        hit = ray.at(distance);
      }
    }
    for (const glm::vec3& position : mesh.positions) {
      const float miss = glm::distance(glm::normalize(position - ray.origin), ray.direction);
      if (miss < least_miss) {
        least_miss = miss;
        closest = position;
      }
    }
  }
  return hit ? hit : closest;
}

glm::dvec3 settled(const glm::dvec3& point, const maths::Surface& surface, const PlotFrame& frame,
                   std::span<const glm::dvec3> rests) {
  float reach = 0.09F;  // metres
  std::optional<glm::dvec3> nearest;
  for (const glm::dvec3& rest : rests) {
    const float distance = glm::length(glm::vec2(frame.position(rest) - frame.position(point)));
    if (distance < reach) {
      reach = distance;
      nearest = rest;
    }
  }
  if (nearest || surface.form() != maths::SurfaceForm::graph) {
    return nearest.value_or(point);
  }
  glm::dvec3 rounded = point;
  for (int axis = 0; axis < 2; ++axis) {
    const double per_unit = 1 / maths::nice_step(frame.box().size()[axis], 100);
    rounded[axis] = std::round(point[axis] * per_unit) / per_unit + 0.0;
  }
  return glm::clamp(rounded, frame.box().min, frame.box().max);
}

}  // namespace vitrine::exhibits
