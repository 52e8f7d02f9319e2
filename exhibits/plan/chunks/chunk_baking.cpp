#include "exhibits/plan/chunks/chunk_baking.hpp"

#include <algorithm>
#include <map>

#include "exhibits/plan/lettering_size.hpp"
#include "exhibits/scene/framing.hpp"
#include "exhibits/stage/floor.hpp"
#include "exhibits/stage/furniture.hpp"
#include "exhibits/stage/gallery/walls.hpp"
#include "exhibits/stage/light/baked_box.hpp"
#include "exhibits/stage/surround.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float coarse_texel = 0.2F;
constexpr glm::vec3 casing_paint{1.2F, 1.19F, 1.16F};

// To the nearest wall that faces along x, and along z. A wall's shade fades fast past its end.
glm::vec2 distances_to_walls(const std::vector<PaintedFace>& walls, const glm::vec3& point,
                             const glm::vec3& normal) {
  const glm::vec2 at(point.x, point.z);
  const glm::vec2 facing(normal.x, normal.z);
  const bool upright = std::abs(normal.y) < 0.5F;
  glm::vec2 squared(wall_shade_reach * wall_shade_reach);
  for (const PaintedFace& wall : walls) {
    const int axis = wall.normal.x != 0 ? 0 : 1;
    const glm::vec2 offset = at - glm::clamp(at, wall.line.min, wall.line.max);
    const float past = 2.5F * (std::abs(offset[1 - axis]) + std::max(wall.foot - point.y, 0.0F));
    const float distance = offset[axis] * offset[axis] + past * past;
    // On a wall, only an inner corner darkens.
    if (distance < squared[axis] &&
        (!upright || (glm::dot(offset, wall.normal) > -0.05F &&
                      std::max(glm::dot(wall.line.min - at, facing),
                               glm::dot(wall.line.max - at, facing)) > 0.01F))) {
      squared[axis] = distance;
    }
  }
  return glm::sqrt(squared);
}

// The field refers to the compartment, which must outlive it.
LightField light_in(const Compartment& compartment, const ChunkRecipe& recipe) {
  AmbientFunction ambient = [&walls = compartment.walls_near, height = recipe.height](
                                const glm::vec3& point, const glm::vec3& normal) {
    return gallery_light(point, normal, distances_to_walls(walls, point, normal), height);
  };
  if (recipe.surround == Surround::dusk) {
    ambient = dusk_ambient({.floor_size = glm::vec2(1e5F)});
  }
  return {std::move(ambient), compartment.lamps, compartment.occluders};
}

Facet facet_of(const PaintedFace& face, float ceiling) {
  const glm::vec2 across = glm::vec2(face.normal.y, -face.normal.x) * glm::length(face.line.size());
  const glm::vec2 left = face.line.centre() - across / 2.0F;
  return {{left.x, face.foot, left.y}, {across.x, 0, across.y}, {0, ceiling - face.foot, 0}};
}

Facet facing_up(const FloorRectangle& ground, float y) {
  return {{ground.min.x, y, ground.max.y}, {ground.size().x, 0, 0}, {0, 0, -ground.size().y}};
}

Facet facing_down(const FloorRectangle& ground, float y) {
  return {{ground.min.x, y, ground.min.y}, {ground.size().x, 0, 0}, {0, 0, ground.size().y}};
}

// A mesh in painted colours, and the atlas that lights it.
struct Paintwork {
  LightAtlas atlas;
  render::Mesh mesh;

  void add(const Facet& facet, const glm::vec3& color, float texel_size) {
    atlas.add(facet, texel_size).add_rectangle(mesh);
    mesh.colors.resize(mesh.positions.size(), {color, 1});
  }
  void add_box(const FloorRectangle& ground, float foot, float top, const glm::vec3& color) {
    const glm::vec3 min(ground.min.x, foot, ground.min.y);
    const glm::vec3 max(ground.max.x, top, ground.max.y);
    add_baked_box(mesh, atlas, {(min + max) / 2.0F, (max - min) / 2.0F}, color, coarse_texel);
  }
  render::Part baked(const LightField& light, JobSystem& jobs) && {
    atlas.bake(light, jobs);
    return {atlas.finished(std::move(mesh)), atlas.baked({})};
  }
};

// The floors of a chunk that is larger than usual get larger texels.
float texel_for(const ChunkRecipe& recipe, ChunkDetail detail, float finest) {
  float area = 0;
  for (const Compartment& compartment : recipe.compartments) {
    for (const FloorPiece& piece : compartment.floors) {
      area += piece.ground.size().x * piece.ground.size().y;
    }
    for (const PaintedFace& face : compartment.faces) {
      area += glm::length(face.line.size()) * recipe.height;
    }
  }
  const float fine = texel_size_for(area, finest);
  return detail == ChunkDetail::fine ? fine : std::max(coarse_texel, 2 * fine);
}

void bake_floors(const Compartment& compartment, const LightField& light, float texel_size,
                 std::vector<render::Part>& parts, JobSystem& jobs) {
  LightAtlas atlas;
  std::map<Flooring, render::Mesh> meshes;
  for (const auto& [ground, flooring] : compartment.floors) {
    add_floor(meshes[flooring], atlas, ground.min, ground.max, compartment.furniture,
              floor_finish(flooring).repeat, texel_size);
  }
  atlas.bake(light, jobs);
  for (auto& [flooring, mesh] : meshes) {
    parts.push_back(
        {atlas.finished(std::move(mesh)), atlas.baked(floor_finish(flooring).material)});
  }
}

render::Part bake_faces(const Compartment& compartment, const LightField& light, float ceiling,
                        float texel_size, JobSystem& jobs) {
  // Without lamps or shadows, the light changes slowly.
  const bool plain = compartment.lamps.empty() && compartment.occluders.empty();
  Paintwork work;
  for (const PaintedFace& face : compartment.faces) {
    work.add(facet_of(face, ceiling), face.paint, plain ? std::max(texel_size, 0.1F) : texel_size);
  }
  for (const PaintedFace& face : compartment.faces) {
    const float trim_texel = 3 * texel_size;
    if (face.foot == 0) {
      add_skirting(work.mesh, work.atlas, facet_of(face, ceiling), face.paint, trim_texel);
    }
    add_ceiling_gap(work.mesh, work.atlas, facet_of(face, ceiling), face.paint, trim_texel);
  }
  return std::move(work).baked(light, jobs);
}

// A white lining that stands proud of both rooms' walls, and a stone sill between their floors.
void add_door_casing(Paintwork& work, const Doorway& doorway, float height) {
  constexpr float width = 0.13F;
  constexpr float lining = 0.024F;
  const glm::vec2 along(step_along(doorway.axis));
  const glm::vec2 proud = glm::vec2(step_along(1 - doorway.axis)) * 0.03F;
  const FloorRectangle head{doorway.ground.min - proud - along * (width - lining),
                            doorway.ground.max + proud + along * (width - lining)};
  const glm::vec2 rest = along * (head.size()[doorway.axis] - width);
  work.add_box({head.min, head.max - rest}, 0, height, casing_paint);
  work.add_box({head.min + rest, head.max}, 0, height, casing_paint);
  work.add_box(head, height - lining, height + width - lining, casing_paint);
  work.add(facing_down(head, height - lining + 0.004F), casing_paint * 0.85F, coarse_texel);
  work.add(facing_up({doorway.ground.min - proud, doorway.ground.max + proud}, 0.004F),
           {0.4F, 0.37F, 0.33F}, coarse_texel);
}

// What belongs to no one enclosure.
render::Part bake_joinery(const ChunkRecipe& recipe, JobSystem& jobs) {
  Paintwork work;
  for (const Doorway& doorway : recipe.doorways) {
    add_door_casing(work, doorway, doorway_height(recipe.height));
  }
  for (const FloorRectangle& parapet : recipe.parapets) {
    work.add_box(parapet, 0, parapet_height, {0.72F, 0.69F, 0.64F});
  }
  for (const FloorRectangle& top : recipe.wall_tops) {
    work.add(facing_up(top, recipe.height + 0.002F), glm::vec3(0.14F, 0.13F, 0.12F), 100);
  }
  const Compartment outside;
  return std::move(work).baked(light_in(outside, recipe), jobs);
}

StagePiece lettered(const ChunkRecipe& recipe, const Typesetter& typesetter) {
  constexpr float out_of_the_pools = 0.55F;
  StagePiece piece{.blocks_pointers = false};
  for (const WallWords& words : recipe.words) {
    TextLayout layout{
        .size = words.size,
        .color = palette_of(theme_on(words.paint * out_of_the_pools, recipe.surround)).ink,
        .anchor = {0.5F, 0.5F}};
    const TextStyle style{.face = Typeface::serif, .font = words.font};
    const float natural = typesetter.measure(words.text, layout, style).longest_line;
    layout.size *= std::clamp(words.width / std::max(natural * 1.02F, 0.01F), 0.5F, 1.0F);
    layout.width = words.width;
    layout.max_height = words.size * 1.4F;
    layout.align = Align::centre;
    layout.size = size_to_fit_whole(typesetter, words.text, layout, style);
    for (render::Part part : typesetter.set(words.text, layout, style).parts) {
      part.transform[3].z += 0.003F;
      part.transform = words.transform * part.transform;
      piece.parts.push_back(std::move(part));
    }
  }
  return piece;
}

}  // namespace

std::vector<StagePiece> bake_chunk(const ChunkRecipe& recipe, ChunkDetail detail,
                                   const Typesetter& typesetter, JobSystem& jobs) {
  const float texel_size =
      texel_for(recipe, detail, recipe.kind == LayerKind::walls ? 0.035F : 0.05F);
  StagePiece solid;
  std::vector<StagePiece> pieces;
  for (const Compartment& compartment : recipe.compartments) {
    LightField light = light_in(compartment, recipe);
    if (recipe.kind == LayerKind::floor) {
      bake_floors(compartment, light, texel_size, solid.parts, jobs);
    } else if (recipe.kind == LayerKind::walls) {
      if (recipe.surround == Surround::gallery) {
        light.wall_paint = compartment.wall_paint;
      }
      solid.parts.push_back(bake_faces(compartment, light, recipe.height, texel_size, jobs));
    } else if (recipe.kind == LayerKind::ceiling) {
      std::vector<Facet> facets;
      facets.reserve(compartment.floors.size());
      for (const FloorPiece& piece : compartment.floors) {
        facets.push_back(facing_down(piece.ground, recipe.height));
      }
      solid.parts.push_back(build_plaster(
          facets, over_walls_of(compartment.wall_paint, light.ambient), 2 * texel_size, jobs));
    } else {
      const StagePlan plan{.surround = recipe.surround,
                           .furniture = compartment.furniture,
                           .wall_color = compartment.wall_paint};
      std::ranges::move(build_furniture(plan, light, jobs), std::back_inserter(pieces));
    }
  }
  if (!recipe.wall_tops.empty() || !recipe.parapets.empty()) {
    solid.parts.push_back(bake_joinery(recipe, jobs));
  }
  if (!recipe.riggings.empty()) {
    pieces.push_back(build_fittings(recipe.riggings, recipe.height));
  }
  pieces.push_back(lettered(recipe, typesetter));
  pieces.push_back(std::move(solid));
  return pieces;
}

}  // namespace vitrine::exhibits
