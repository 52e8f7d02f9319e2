#include "exhibits/scene/intersection.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace vitrine::exhibits {
namespace {

constexpr float no_hit = std::numeric_limits<float>::infinity();

// Möller and Trumbore's test, a hair generous so that no ray slips between two triangles.
float hit_triangle(const LocalRay& ray, const glm::vec3& a, const glm::vec3& b,
                   const glm::vec3& c) {
  constexpr float hair = 1e-5F;
  const glm::vec3 across = glm::cross(ray.direction, c - a);
  const float inverse = 1 / glm::dot(b - a, across);
  const glm::vec3 offset = ray.origin - a;
  const float u = glm::dot(offset, across) * inverse;
  if (u < -hair || u > 1 + hair) {
    return no_hit;
  }
  const glm::vec3 up = glm::cross(offset, b - a);
  const float v = glm::dot(ray.direction, up) * inverse;
  const float distance = glm::dot(c - a, up) * inverse;
  return v >= -hair && u + v <= 1 + hair && distance >= 0 ? distance : no_hit;
}

float pass_segment(const LocalRay& ray, const glm::vec3& a, const glm::vec3& b, float radius) {
  const auto along = [&ray](const glm::vec3& offset) {
    return glm::dot(offset, ray.direction) / glm::dot(ray.direction, ray.direction);
  };
  const glm::vec3 start = a - ray.origin;
  const glm::vec3 start_aside = start - ray.direction * along(start);
  const glm::vec3 step_aside = b - a - ray.direction * along(b - a);
  const float square = glm::dot(step_aside, step_aside);
  const float share =
      square > 0 ? std::clamp(-glm::dot(start_aside, step_aside) / square, 0.0F, 1.0F) : 0;
  const float distance = along(start + (b - a) * share);
  return distance >= 0 && glm::length(start_aside + step_aside * share) <= radius ? distance
                                                                                  : no_hit;
}

}  // namespace

std::optional<float> enter_box(const LocalRay& ray, const render::Box& box) {
  float entry = 0;
  float exit = no_hit;
  for (int axis = 0; axis < 3; ++axis) {
    if (ray.direction[axis] == 0) {
      if (ray.origin[axis] < box.min[axis] || ray.origin[axis] > box.max[axis]) {
        return std::nullopt;
      }
      continue;
    }
    const float low = (box.min[axis] - ray.origin[axis]) / ray.direction[axis];
    const float high = (box.max[axis] - ray.origin[axis]) / ray.direction[axis];
    entry = std::max(entry, std::min(low, high));
    exit = std::min(exit, std::max(low, high));
  }
  return entry <= exit * 1.0001F ? std::optional(entry) : std::nullopt;
}

float pick_radius(const render::Mesh& mesh) {
  constexpr float share_of_diagonal = 0.015F;
  if (mesh.topology == render::Topology::triangles) {
    return 0;
  }
  // A cluster is too small to tell, so its error is the radius of its points.
  return mesh.successors.empty() && mesh.error > 0
             ? 2 * mesh.error
             : glm::length(mesh.bounds.size()) * share_of_diagonal;
}

std::optional<float> scan_mesh(const LocalRay& ray, const render::Mesh& mesh) {
  const auto corner = [&mesh](std::size_t at) { return mesh.positions[mesh.indices[at]]; };
  float nearest = no_hit;
  if (mesh.topology == render::Topology::triangles) {
    for (std::size_t at = 0; at + 2 < mesh.indices.size(); at += 3) {
      nearest = std::min(nearest, hit_triangle(ray, corner(at), corner(at + 1), corner(at + 2)));
    }
  } else {
    // At this radius, so many samples leave no gap in a scanned surface.
    constexpr std::size_t samples = 40'000;
    const std::size_t last = mesh.topology == render::Topology::lines ? 1 : 0;
    const std::size_t stride = (mesh.indices.size() / (last + 1) / samples + 1) * (last + 1);
    const float radius = pick_radius(mesh);
    for (std::size_t at = 0; at + last < mesh.indices.size(); at += stride) {
      nearest = std::min(nearest, pass_segment(ray, corner(at), corner(at + last), radius));
    }
  }
  return nearest < no_hit ? std::optional(nearest) : std::nullopt;
}

}  // namespace vitrine::exhibits
