#pragma once

#include <span>

#include "render/mesh.hpp"

// Simple meshes with positions and normals alone, so that any of them can be appended to another.
namespace vitrine::render {

/// A box about the origin, its edges cut back by `bevel` and shaded as if rounded.
Mesh box_mesh(const glm::vec3& size, float bevel = 0);

/// The surface that `profile`, as (radius, y) from the bottom up, sweeps about the Y axis. A point
/// given twice makes a crease.
Mesh lathe_mesh(std::span<const glm::vec2> profile, int segments = 24);

Mesh sphere_mesh(float radius, int segments = 24);

/// A tube along `path`, with open ends.
Mesh tube_mesh(std::span<const glm::vec3> path, float radius, int segments = 8);

/// A rectangle about the origin that faces +Z. A radius of half the side makes a disc.
Mesh rounded_rectangle_mesh(const glm::vec2& size, float corner_radius = 0);

/// As a plain rectangle, with UVs that show a picture upright.
Mesh picture_mesh(const glm::vec2& size);

/// A rotation and a move that lay a shape's +Y axis along `direction` from `origin`.
glm::mat4 aligned_with(const glm::vec3& origin, const glm::vec3& direction);

}  // namespace vitrine::render
