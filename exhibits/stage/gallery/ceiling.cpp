#include "exhibits/stage/gallery/ceiling.hpp"

#include <array>

#include "exhibits/stage/light/light_atlas.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {

AmbientFunction over_walls_of(const glm::vec3& paint, AmbientFunction ambient) {
  const glm::vec3 share =
      glm::mix(glm::vec3(0.56F), glm::vec3(1), glm::min(paint / usual_wall_color, 1.0F));
  return [share, ambient = std::move(ambient)](const glm::vec3& point, const glm::vec3& normal) {
    return share * ambient(point, normal);
  };
}

render::Part build_plaster(std::span<const Facet> facets, const AmbientFunction& ambient,
                           float texel_size, JobSystem& jobs) {
  LightAtlas atlas;
  render::Mesh plaster;
  for (const Facet& facet : facets) {
    atlas.add(facet, texel_size).add_rectangle(plaster);
  }
  // Painted by its vertices, as the walls are, it needs no pipeline of its own.
  plaster.colors.assign(plaster.positions.size(), render::srgb(0xF0EEEA));
  atlas.bake({ambient}, jobs);
  return {atlas.finished(std::move(plaster)), atlas.baked({})};
}

std::vector<StagePiece> build_ceiling(const StagePlan& plan, const LightField& light,
                                      JobSystem& jobs) {
  const float height = ceiling_height(plan);
  const glm::vec2& size = plan.floor_size;
  const std::array plaster{
      Facet{{-size.x / 2, height, -size.y / 2}, {size.x, 0, 0}, {0, 0, size.y}}};
  const std::array rigging{Rigging{light_tracks(plan), light.lamps}};
  std::vector<StagePiece> pieces{
      {{build_plaster(plaster, over_walls_of(plan.wall_color, light.ambient),
                      3 * texel_size_for(size.x * size.y, 0.035F), jobs)}},
      build_fittings(rigging, height)};
  for (StagePiece& piece : pieces) {
    piece.cutaway = glm::vec4(0, -1, 0, rigging[0].tracks[0].from.y - 0.25F);
  }
  return pieces;
}

}  // namespace vitrine::exhibits
