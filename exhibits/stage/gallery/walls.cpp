#include "exhibits/stage/gallery/walls.hpp"

#include <utility>

#include "exhibits/stage/gallery/doors.hpp"
#include "exhibits/stage/light/baked_box.hpp"
#include "exhibits/stage/outline.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float skirting_height = 0.13F;

std::array<Facet, 4> wall_facets(const StagePlan& plan) {
  const Outline outline = floor_outline(plan);
  std::array<Facet, 4> walls;
  for (std::size_t wall = 0; wall < walls.size(); ++wall) {
    walls.at(wall) = {outline.at(wall),
                      outline.at((wall + 1) % 4) - outline.at(wall),
                      {0, ceiling_height(plan), 0}};
  }
  return walls;
}

// How much of a spot `blur` wide on a wall is covered by pictures.
float picture_cover(const std::vector<Occluder>& nearby, const glm::vec3& point, float blur) {
  float cover = 0;
  for (const Occluder& occluder : nearby) {
    const glm::vec3 beyond =
        glm::abs(occluder.box.unturned(point - occluder.box.centre)) - occluder.box.half_size;
    if (beyond.z < 0.05F) {
      cover +=
          glm::smoothstep(-blur, blur, -beyond.x) * glm::smoothstep(-2 * blur, 2 * blur, -beyond.y);
    }
  }
  return std::min(cover, 1.0F);
}

// Its ends overshoot by its depth, so that it closes round an outer corner.
void add_trim(render::Mesh& mesh, LightAtlas& atlas, const Facet& wall, const glm::vec2& heights,
              float depth, const glm::vec3& color, float texel_size) {
  glm::vec3 centre = wall.at({0.5F, 0}) + wall.normal() * (depth / 2);
  centre.y = (heights.x + heights.y) / 2;
  const glm::vec3 size(glm::length(wall.u) + 1.9F * depth, heights.y - heights.x, depth);
  add_baked_box(mesh, atlas, {centre, size * 0.5F, wall.normal()}, color, texel_size);
}

}  // namespace

void add_skirting(render::Mesh& mesh, LightAtlas& atlas, const Facet& wall, const glm::vec3& paint,
                  float texel_size) {
  add_trim(mesh, atlas, wall, {0, skirting_height}, 0.02F, glm::vec3(1.04F), texel_size);
  add_trim(mesh, atlas, wall, {0, skirting_height + 0.016F}, 0.004F, paint * 0.8F, texel_size);
}

void add_ceiling_gap(render::Mesh& mesh, LightAtlas& atlas, const Facet& wall,
                     const glm::vec3& paint, float texel_size) {
  const float top = wall.at({0, 1}).y;
  add_trim(mesh, atlas, wall, {top - 0.04F, top - 0.002F}, 0.004F, paint * 0.55F, texel_size);
}

std::vector<StagePiece> build_walls(const StagePlan& plan, const LightField& light,
                                    JobSystem& jobs) {
  const std::array<Facet, 4> walls = wall_facets(plan);
  const float texel_size =
      texel_size_for(2 * (plan.floor_size.x + plan.floor_size.y) * walls[0].v.y, 0.03F);
  LightAtlas atlas;
  std::array<render::Mesh, 4> meshes;
  for (std::size_t wall = 0; wall < walls.size(); ++wall) {
    const Facet& facet = walls.at(wall);
    render::Mesh& mesh = meshes.at(wall);
    atlas.add(facet, texel_size).add_rectangle(mesh);
    mesh.colors.assign(mesh.positions.size(), {plan.wall_color, 1});
  }
  for (std::size_t wall = 0; wall < walls.size(); ++wall) {
    add_skirting(meshes.at(wall), atlas, walls.at(wall), plan.wall_color, 3 * texel_size);
    add_ceiling_gap(meshes.at(wall), atlas, walls.at(wall), plan.wall_color, 3 * texel_size);
  }
  add_doors(meshes[0], atlas, plan);
  atlas.bake(light, jobs);
  const auto paint = atlas.baked({});
  std::vector<StagePiece> pieces;
  for (std::size_t wall = 0; wall < walls.size(); ++wall) {
    const glm::vec3 normal = walls.at(wall).normal();
    pieces.push_back({.parts = {{atlas.finished(std::move(meshes.at(wall))), paint}},
                      .cutaway = glm::vec4(normal, -glm::dot(normal, walls.at(wall).corner))});
  }
  return pieces;
}

render::Panorama wall_panorama(const StagePlan& plan, const LightField& light) {
  constexpr int columns = 128;
  constexpr int rows = 32;
  constexpr glm::vec3 picture_color{0.09F, 0.08F, 0.07F};
  constexpr glm::vec3 ceiling_color{0.42F, 0.41F, 0.4F};
  const std::array<Facet, 4> walls = wall_facets(plan);
  render::Image image{4 * columns, rows, render::PixelFormat::linear8,
                      std::vector<std::uint8_t>(4UL * 4 * columns * rows)};
  for (int x = 0; x < image.width; ++x) {
    const Facet& wall = walls.at(x / columns);
    const float along = (static_cast<float>(x % columns) + 0.5F) / columns;
    const render::Box column{wall.at({along, 0}), wall.at({along, 1})};
    LightField unshadowed = light.around(column, wall.normal());
    const std::vector<Occluder> nearby = std::exchange(unshadowed.occluders, {});
    for (int y = 0; y < rows; ++y) {
      const float up = (static_cast<float>(y) + 0.5F) / rows;
      const glm::vec3 point = wall.at({along, up});
      const glm::vec3 seen =
          glm::mix(plan.wall_color * unshadowed.light_at(point, wall.normal()), picture_color,
                   picture_cover(nearby, point, 0.04F + 0.12F * point.y));
      render::encode_light(image, x, y,
                           glm::mix(seen, ceiling_color, glm::smoothstep(0.6F, 1.0F, up)));
    }
  }
  return {render::share(std::move(image), 1), plan.floor_size * 0.5F, walls[0].v.y};
}

}  // namespace vitrine::exhibits
