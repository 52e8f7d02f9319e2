#include "exhibits/stage/stage_memory.hpp"

#include <array>

#include "exhibits/stage/gallery/fittings.hpp"
#include "exhibits/stage/gallery/timber.hpp"
#include "exhibits/stage/light/light_atlas.hpp"
#include "exhibits/stage/outline.hpp"
#include "exhibits/stage/railing.hpp"

namespace vitrine::exhibits {
namespace {

std::size_t meshes_memory(const StagePiece& piece) {
  std::size_t bytes = 0;
  for (const render::Part& part : piece.parts) {
    bytes += render::bytes_of(*part.mesh);
  }
  return bytes;
}

}  // namespace

std::size_t light_map_memory(float area, float texel_size) {
  constexpr float bytes_a_texel = 5;  // one of them for the gaps between charts
  return static_cast<std::size_t>(area / (texel_size * texel_size) * bytes_a_texel);
}

std::size_t furniture_memory(std::span<const Furniture> furniture) {
  constexpr std::size_t mesh_bytes_each = 12'000;
  float area = 0;
  for (const Furniture& thing : furniture) {
    area += 2 * (thing.size.x * thing.size.y + (thing.size.x + thing.size.y) * thing.height);
  }
  return furniture.size() * mesh_bytes_each + light_map_memory(area, texel_size_for(area, 0.035F));
}

std::size_t stage_memory(const StagePlan& plan) {
  if (is_plain(plan.surround)) {
    return furniture_memory(plan.furniture);
  }
  const float floor = plan.floor_size.x * plan.floor_size.y;
  const std::size_t common =
      light_map_memory(floor, texel_size_for(floor, 0.035F)) + furniture_memory(plan.furniture);
  if (plan.surround != Surround::gallery) {
    return common + meshes_memory(build_railing(floor_outline(plan)));
  }
  const float height = ceiling_height(plan);
  const float walls = 2 * (plan.floor_size.x + plan.floor_size.y) * height;
  const std::array rigging{Rigging{light_tracks(plan), lamps_of(plan)}};
  return common + light_map_memory(walls, texel_size_for(walls, 0.03F)) +
         render::bytes_of(*timber_finish().base_color_map.texture) +
         meshes_memory(build_fittings(rigging, height));
}

}  // namespace vitrine::exhibits
