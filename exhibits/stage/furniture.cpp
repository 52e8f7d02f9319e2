#include "exhibits/stage/furniture.hpp"

#include <algorithm>
#include <utility>

#include "exhibits/stage/cells.hpp"
#include "exhibits/stage/light/baked_box.hpp"
#include "exhibits/stage/railing.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

struct Solid {
  UprightBox box;
  std::uint32_t rgb = 0;
};

// A box given by its size and the middle of its underside, in a piece of furniture's own space.
Solid solid_of(const Furniture& thing, const glm::vec3& foot, const glm::vec3& size,
               std::uint32_t rgb) {
  UprightBox box{
      {thing.position.x, size.y / 2, thing.position.y}, size * 0.5F, front_at(thing.yaw)};
  box.centre += box.turned(foot);
  return {box, rgb};
}

// Cushions on a timber slab, on two steel legs.
std::vector<Solid> bench_solids(const Furniture& bench) {
  const float length = bench.size.x;
  const float depth = bench.size.y;
  const float layer = bench.height * 0.08F;
  const float legs = bench.height - 3 * layer;
  std::vector<Solid> solids{solid_of(bench, {0, legs, 0}, {length, layer, depth}, 0x8A6A4A)};
  for (const float end : {-0.4F, 0.4F}) {
    solids.push_back(
        solid_of(bench, {end * length, 0, 0}, {0.045F, legs, depth * 0.86F}, 0x353433));
  }
  for (const float third : {-0.326F, 0.0F, 0.326F}) {
    solids.push_back(solid_of(bench, {third * length, legs + layer, 0},
                              {length * 0.324F, 2 * layer, depth * 0.94F}, 0x45413E));
  }
  return solids;
}

std::uint32_t body_rgb(Surround surround) {
  return surround == Surround::gallery || surround == Surround::plain ? 0xEFEDE9 : 0x74747A;
}

std::vector<Solid> solids_of(const Furniture& thing, Surround surround) {
  if (thing.kind == FurnitureKind::well) {
    return {};
  }
  if (thing.kind == FurnitureKind::bench) {
    return bench_solids(thing);
  }
  // The body floats on a dark, set-back foot, which draws its line on the floor.
  const float gap = std::min(0.035F, thing.height * 0.25F);
  const glm::vec2 foot = glm::max(thing.size - 0.05F, thing.size * 0.6F);
  const std::uint32_t paint = body_rgb(surround);
  return {solid_of(thing, {0, gap, 0}, {thing.size.x, thing.height - gap, thing.size.y}, paint),
          solid_of(thing, {0, 0, 0}, {foot.x, gap * 1.2F, foot.y}, 0x302E2C)};
}

// The smear that a pale box leaves in a polished floor: it fades, and spreads, with depth.
render::Mesh floor_reflection(const Furniture& thing) {
  constexpr std::array<float, 3> depths{0.02F, 0.4F, 1};
  constexpr std::array<float, 3> strengths{0.11F, 0.05F, 0};
  const Outline foot = outline_of(thing);
  render::Mesh mesh;
  for (std::size_t edge = 0; edge < foot.size(); ++edge) {
    const glm::vec3& from = foot.at(edge);
    const glm::vec3& to = foot.at((edge + 1) % 4);
    for (std::size_t row = 0; row < depths.size(); ++row) {
      const glm::vec3 down{0, depths.at(row) * std::min(thing.height, 1.2F), 0};
      const glm::vec3 blur = (to - from) * std::min(down.y * 0.16F / glm::distance(from, to), 0.5F);
      const auto first = static_cast<std::uint32_t>(mesh.positions.size());
      for (const glm::vec3& point : {from - blur, from + blur, to - blur, to + blur}) {
        const bool outer = mesh.positions.size() % 4 % 3 == 0;
        mesh.positions.push_back(point - down);
        mesh.colors.emplace_back(0.7F, 0.62F, 0.5F, outer ? 0 : strengths.at(row));
      }
      for (std::uint32_t low = first; row > 0 && low < first + 3; ++low) {
        mesh.indices.insert(mesh.indices.end(), {low, low - 4, low - 3, low, low - 3, low + 1});
      }
    }
  }
  return mesh;
}

// The sides and the bottom, which darken with depth.
void add_well(render::Mesh& mesh, LightAtlas& atlas, const Furniture& well, float texel_size) {
  const Outline rim = outline_of(well);
  const glm::vec3 depth{0, well.height, 0};
  for (std::size_t edge = 0; edge < rim.size(); ++edge) {
    const glm::vec3& from = rim.at(edge);
    atlas.add({from - depth, rim.at((edge + 1) % 4) - from, depth}, texel_size).add_rectangle(mesh);
  }
  atlas.add({rim[3] - depth, rim[2] - rim[3], rim[0] - rim[3]}, texel_size).add_rectangle(mesh);
  for (const glm::vec3& position : mesh.positions) {
    mesh.colors.push_back(render::srgb(position.y < -well.height / 2 ? 0x3E4048 : 0x585A62));
  }
}

bool is_wall(const Furniture& thing) {
  return thing.kind == FurnitureKind::panel || thing.kind == FurnitureKind::block;
}

std::vector<StagePiece> bake_furniture(const StagePlan& plan, const LightField& light,
                                       JobSystem& jobs) {
  float area = 0;
  for (const Furniture& thing : plan.furniture) {
    area += 2 * (thing.size.x * thing.size.y + (thing.size.x + thing.size.y) * thing.height);
  }
  const auto smear = render::share(render::Material{.shading = render::Shading::unlit,
                                                    .alpha_mode = render::AlphaMode::blend,
                                                    .decal = true,
                                                    .in_floor = true});
  struct Group {
    render::Mesh bevelled;
    render::Mesh plain;
    render::Mesh reflections;
  };
  LightAtlas atlas;
  Cells<Group> groups;
  std::vector<render::Mesh> wells;
  std::vector<StagePiece> pieces;
  for (const Furniture& thing : plan.furniture) {
    // Only what may have a picture on it needs the detail of a frame's shadow.
    const float texel_size = texel_size_for(area, 0.025F) * (is_wall(thing) ? 1.0F : 2.0F);
    if (thing.kind == FurnitureKind::well) {
      add_well(wells.emplace_back(), atlas, thing, texel_size);
      pieces.push_back(build_railing(outline_of(thing)));
      continue;
    }
    Group& group = groups.at({thing.position.x, 0, thing.position.y});
    std::optional<glm::vec3> body_paint = light.wall_paint;
    for (const Solid& solid : solids_of(thing, plan.surround)) {
      add_baked_box(group.bevelled, atlas, solid.box,
                    std::exchange(body_paint, {}).value_or(render::srgb(solid.rgb)), texel_size,
                    &group.plain);
    }
    if (plan.surround == Surround::gallery && thing.kind != FurnitureKind::bench) {
      render::append(group.reflections, floor_reflection(thing));
    }
  }
  atlas.bake(light, jobs);
  const auto paint = atlas.baked({});
  for (render::Mesh& well : wells) {
    pieces.push_back({{{atlas.finished(std::move(well)), paint}}});
  }
  for (auto& [cell, group] : groups) {
    group.plain.error = 0.015F;  // the width of a bevel
    group.bevelled.coarser = atlas.finished(std::move(group.plain));
    pieces.push_back({{{atlas.finished(std::move(group.bevelled)), paint}}});
    if (!group.reflections.indices.empty()) {
      // From far away the floor shows too little of them to be missed.
      group.reflections.coarser = render::share(render::Mesh{.error = 0.06F});
      pieces.push_back({.parts = {{render::share(std::move(group.reflections)), smear}},
                        .blocks_pointers = false});
    }
  }
  return pieces;
}

}  // namespace

std::vector<Occluder> furniture_occluders(const StagePlan& plan) {
  std::vector<Occluder> occluders;
  for (const Furniture& thing : plan.furniture) {
    const std::vector<Solid> solids = solids_of(thing, plan.surround);
    // The first solids are the large ones; a foot or a cushion adds nothing to their shadow.
    const std::size_t casting = thing.kind == FurnitureKind::bench ? 3 : 1;
    for (std::size_t index = 0; index < std::min(casting, solids.size()); ++index) {
      occluders.push_back({solids[index].box});
    }
  }
  return occluders;
}

void add_subject_occluders(const StagePlan& plan, SubjectKind kind,
                           std::vector<Occluder>& occluders) {
  for (const Subject& subject : plan.subjects) {
    if (subject.kind != kind) {
      continue;
    }
    Occluder occluder{{subject.centre, subject.size * 0.5F, front_at(subject.yaw)}};
    UprightBox& box = occluder.box;
    if (kind == SubjectKind::hung) {
      // A frame brings its own sharp shadow. This is the faint, wide one of a large frame.
      box.centre += box.front * box.half_size.z;
      occluder.opacity = 0.4F * glm::smoothstep(0.3F, 1.0F, subject.size.y);
    } else {
      // Its true shape is not known yet, so it casts a soft, faint blot.
      box.half_size *= glm::vec3(0.75F, 1, 0.75F);
      occluder.rounding = std::min({box.half_size.x, box.half_size.y, box.half_size.z});
      occluder.opacity = 0.7F;
    }
    occluders.push_back(occluder);
  }
}

render::Mesh furniture_mesh(const Furniture& thing, Surround surround) {
  render::Mesh mesh;
  for (const auto& [box, rgb] : solids_of(thing, surround)) {
    render::Mesh solid = render::box_mesh(box.half_size * 2.0F, 0.008F);
    solid.colors.assign(solid.positions.size(), render::srgb(rgb));
    render::append(mesh, solid, {{box.across(), 0}, {0, 1, 0, 0}, {box.front, 0}, {box.centre, 1}});
  }
  return mesh;
}

glm::vec3 panel_paint(Surround surround, const glm::vec3& wall_color) {
  return surround == Surround::gallery ? wall_color : glm::vec3(render::srgb(body_rgb(surround)));
}

std::vector<StagePiece> build_furniture(const StagePlan& plan, const LightField& light,
                                        JobSystem& jobs) {
  // In a gallery, panels and obstacles are painted and lit as its walls are.
  StagePlan walls{plan.surround};
  StagePlan others{plan.surround};
  for (const Furniture& thing : plan.furniture) {
    (is_wall(thing) && plan.surround == Surround::gallery ? walls : others)
        .furniture.push_back(thing);
  }
  LightField on_walls = light;
  on_walls.wall_paint = plan.wall_color;
  std::vector<StagePiece> pieces = bake_furniture(others, light, jobs);
  std::ranges::move(bake_furniture(walls, on_walls, jobs), std::back_inserter(pieces));
  return pieces;
}

}  // namespace vitrine::exhibits
