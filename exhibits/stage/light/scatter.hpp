#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "render/draw_list.hpp"

namespace vitrine::exhibits {

/// Calls `visit` with points all over a piece, about `spacing` apart in the space that `placed`
/// leads to. Where long triangles would need too many, it spaces them wider.
template <typename Visit>
void scatter_over(std::span<const render::Part> piece, const glm::mat4& placed, float spacing,
                  const Visit& visit) {
  std::size_t triangles = 1;
  for (const render::Part& part : piece) {
    triangles += part.mesh->triangle_count();
  }
  const float most_steps = std::min(std::sqrt(1e7F / static_cast<float>(triangles)), 500.0F);
  for (const render::Part& part : piece) {
    const render::Mesh& mesh = *part.mesh;
    const render::Affine transform(placed * part.transform);
    const auto corner = [&](std::size_t index) {
      return transform(mesh.positions[mesh.indices[index]]);
    };
    for (std::size_t index = 0; mesh.triangle_count() == 0 && index < mesh.indices.size();
         ++index) {
      visit(corner(index));
    }
    for (std::size_t index = 0; index < 3 * mesh.triangle_count(); index += 3) {
      const glm::vec3 a = corner(index);
      const glm::vec3 u = corner(index + 1) - a;
      const glm::vec3 v = corner(index + 2) - a;
      const float steps =
          std::ceil(std::min(most_steps, std::max(glm::length(u), glm::length(v)) / spacing));
      for (int i = 0; i < static_cast<int>(steps); ++i) {
        for (int j = 0; i + j < static_cast<int>(steps); ++j) {
          visit(a + (u * (static_cast<float>(i) + 0.33F) + v * (static_cast<float>(j) + 0.33F)) /
                        steps);
        }
      }
    }
  }
}

}  // namespace vitrine::exhibits
