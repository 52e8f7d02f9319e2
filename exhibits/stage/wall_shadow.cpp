#include "exhibits/stage/wall_shadow.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/gtc/constants.hpp>

namespace vitrine::exhibits {
namespace {

// A rectangle whose edge is blurred over `blur` each way. Its middle, behind the box, is left out.
void add_blurred_rectangle(render::Mesh& mesh, const glm::vec2& centre, const glm::vec2& half,
                           float blur, float opacity, float hidden_beyond) {
  constexpr std::array<glm::vec2, 4> quadrants{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  constexpr std::uint32_t in_a_corner = 4;
  constexpr std::uint32_t in_a_ring = 4 * in_a_corner;
  constexpr int rings = 6;
  const glm::vec2 core = glm::max(half - blur, 0.0F);
  for (int ring = 0; ring < rings; ++ring) {
    const float share = static_cast<float>(std::max(ring - 1, 0)) / (rings - 2);
    const glm::vec2 corner = ring == 0 ? glm::max(core - hidden_beyond, 0.0F) : core;
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (std::uint32_t point = 0; point < in_a_ring; ++point) {
      const std::uint32_t quadrant = point / in_a_corner;
      const float angle = glm::half_pi<float>() * static_cast<float>(point - quadrant) / 3;
      const glm::vec2 outward(std::cos(angle), std::sin(angle));
      mesh.positions.emplace_back(
          centre + corner * quadrants.at(quadrant) + outward * (2 * blur * share), 0);
      mesh.colors.emplace_back(0.012F, 0.008F, 0.004F,
                               opacity * (1 - glm::smoothstep(0.0F, 1.0F, share)));
      if (const std::uint32_t next = first + (point + 1) % in_a_ring; ring > 0) {
        const std::uint32_t own = first + point;
        mesh.indices.insert(mesh.indices.end(),
                            {own - in_a_ring, own, next, own - in_a_ring, next, next - in_a_ring});
      }
    }
  }
}

}  // namespace

render::Part wall_shadow(const glm::vec3& size) {
  const glm::vec2 half = glm::vec2(size) / 2.0F;
  const float depth = size.z;
  render::Mesh mesh;
  add_blurred_rectangle(mesh, {0, -0.25F * depth}, half, 1.1F * depth, 0.42F, 0);
  add_blurred_rectangle(mesh, {0, -0.7F * depth}, half + depth * glm::vec2(0.1F, 0.4F),
                        0.42F * depth, 0.44F, depth);
  mesh.coarser = render::share(render::Mesh{.error = depth});
  static const auto stain = render::share(render::Material{
      .shading = render::Shading::unlit, .alpha_mode = render::AlphaMode::blend, .decal = true});
  return {render::share(std::move(mesh)), stain};
}

}  // namespace vitrine::exhibits
