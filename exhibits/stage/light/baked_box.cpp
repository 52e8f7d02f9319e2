#include "exhibits/stage/light/baked_box.hpp"

#include <algorithm>
#include <array>

namespace vitrine::exhibits {

void add_baked_box(render::Mesh& mesh, LightAtlas& atlas, const UprightBox& box,
                   const glm::vec3& color, float texel_size, render::Mesh* plain) {
  struct Face {
    glm::vec3 u;
    glm::vec3 v;
  };
  constexpr std::array<Face, 5> faces{{{{1, 0, 0}, {0, 0, -1}},
                                       {{1, 0, 0}, {0, 1, 0}},
                                       {{0, 0, -1}, {0, 1, 0}},
                                       {{-1, 0, 0}, {0, 1, 0}},
                                       {{0, 0, 1}, {0, 1, 0}}}};
  constexpr std::array<glm::vec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  const glm::vec3& half = box.half_size;
  const float bevel = std::min({0.012F, half.x * 0.4F, half.y * 0.4F, half.z * 0.4F});
  for (const auto& [u, v] : faces) {
    const glm::vec3 normal = glm::cross(u, v);
    const Facet facet{box.centre + box.turned((normal - u - v) * half), box.turned(2.0F * u * half),
                      box.turned(2.0F * v * half)};
    const Chart chart = atlas.add(facet, texel_size);
    if (plain != nullptr) {
      chart.add_rectangle(*plain);
      plain->colors.resize(plain->positions.size(), {color, 1});
    }
    const glm::vec2 inset = bevel / glm::vec2(glm::length(facet.u), glm::length(facet.v));
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (const glm::vec2& corner : corners) {
      chart.add_vertex(mesh, corner + inset * (1.0F - 2.0F * corner));
    }
    mesh.colors.resize(mesh.positions.size(), {color, 1});
    mesh.indices.insert(mesh.indices.end(),
                        {first, first + 1, first + 2, first, first + 2, first + 3});

    // The rim sinks to meet its neighbours', and catches the light as a rounded edge does.
    for (const glm::vec2& corner : corners) {
      const glm::vec2 inward = inset * (1.0F - 2.0F * corner);
      chart.add_vertex(mesh, corner + inward);
      chart.add_vertex(mesh, corner + inward * 0.4F);
      mesh.positions.back() -= box.turned(normal) * (bevel * 0.4F);
    }
    mesh.colors.resize(mesh.positions.size(), {color * (normal.y > 0 ? 0.94F : 1.14F), 1});
    for (std::uint32_t side = 0; side < 4; ++side) {
      const std::uint32_t a = first + 4 + 2 * side;
      const std::uint32_t b = first + 4 + 2 * ((side + 1) % 4);
      mesh.indices.insert(mesh.indices.end(), {a, a + 1, b + 1, a, b + 1, b});
    }
  }
}

}  // namespace vitrine::exhibits
