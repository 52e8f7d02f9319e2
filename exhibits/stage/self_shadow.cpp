#include "exhibits/stage/self_shadow.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/stage/light/scatter.hpp"

namespace vitrine::exhibits {
namespace {

constexpr std::size_t most_shadowed_parts = 256;  // each needs a material of its own

// Leaves, glass and points would cast the solid shadow of shapes that are not seen.
bool casts_shadow(const render::Part& part) {
  return part.mesh->topology == render::Topology::triangles &&
         part.material->alpha_mode == render::AlphaMode::opaque && part.material->transmission == 0;
}

glm::mat4 unit_cube_from(std::span<const render::Part> piece, const glm::mat4& placed,
                         const glm::vec3& to_light) {
  const glm::vec3 up = std::abs(to_light.y) < 0.99F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, 1);
  const glm::mat4 from_lamp = glm::lookAt(to_light, glm::vec3(0), up) * placed;
  render::Box box;
  for (const render::Part& part : piece) {
    const render::Affine transform(from_lamp * part.transform);
    for (const glm::vec3& position : part.mesh->positions) {
      box.include(transform(position));
    }
  }
  const float side = 1.06F * std::max({box.size().x, box.size().y, box.size().z, 1e-6F});
  return glm::scale(glm::translate(glm::mat4(1), 0.5F - box.centre() / side), glm::vec3(1 / side)) *
         from_lamp;
}

}  // namespace

void cast_self_shadows(std::span<render::Part> piece, const glm::mat4& placed,
                       const glm::vec3& to_light, int most_texels) {
  const int depth_map_side = std::min(160, 2 * most_texels);
  std::vector<render::Part> casters;
  std::ranges::copy_if(piece, std::back_inserter(casters), casts_shadow);
  if (casters.empty() || piece.size() > most_shadowed_parts) {
    return;
  }
  const glm::mat4 in_cube = unit_cube_from(piece, placed, to_light);
  render::Image depths{
      depth_map_side, depth_map_side, render::PixelFormat::single8,
      std::vector<std::uint8_t>(static_cast<std::size_t>(depth_map_side) * depth_map_side)};
  scatter_over(casters, in_cube, 0.7F / static_cast<float>(depth_map_side),
               [&](const glm::vec3& point) {
                 const glm::ivec3 cell =
                     glm::clamp(glm::ivec3(point * glm::vec3(depth_map_side, depth_map_side, 255)),
                                glm::ivec3(0), {depth_map_side - 1, depth_map_side - 1, 255});
                 std::uint8_t& nearest = depths.pixels[cell.y * depth_map_side + cell.x];
                 nearest = std::max(nearest, static_cast<std::uint8_t>(cell.z));
               });
  const auto map = render::share(std::move(depths), 1);
  for (render::Part& part : piece) {
    if (part.material->shading == render::Shading::lit && part.mesh->has_normals()) {
      render::Material shadowed = *part.material;
      shadowed.light_map = {map, render::Wrap::clamp, render::Wrap::clamp};
      shadowed.shadow_from_mesh = in_cube * part.transform;
      part.material = render::share(std::move(shadowed));
    }
  }
}

}  // namespace vitrine::exhibits
