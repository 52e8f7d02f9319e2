#pragma once

#include <optional>

#include "render/mesh.hpp"

namespace vitrine::exhibits {

/// A ray in a mesh's own space. Its direction keeps the scale of the transform that brought it
/// there, so that distances along it are still the world's.
struct LocalRay {
  glm::vec3 origin{0};
  glm::vec3 direction{0, 0, 1};
};

/// Where the ray enters the box: 0 if it starts inside.
std::optional<float> enter_box(const LocalRay& ray, const render::Box& box);

/// How near a ray must pass to the points or lines of a mesh; 0 for triangles.
float pick_radius(const render::Mesh& mesh);

/// The nearest hit, on either side, by trying every triangle or a sample of the points or lines.
std::optional<float> scan_mesh(const LocalRay& ray, const render::Mesh& mesh);

}  // namespace vitrine::exhibits
