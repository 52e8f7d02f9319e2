#include "exhibits/stage/gallery/ceiling.hpp"

#include <array>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/stage/light/light_atlas.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

struct Fittings {
  render::Mesh metal;
  render::Mesh luminous;  // with colours
};

void add_box(render::Mesh& mesh, const glm::vec3& centre, const glm::vec3& size) {
  render::append(mesh, render::box_mesh(size), glm::translate(glm::mat4(1), centre));
}

void add_luminous(Fittings& fittings, render::Mesh shape, const glm::mat4& place,
                  std::uint32_t rgb) {
  shape.colors.assign(shape.positions.size(), render::srgb(rgb));
  render::append(fittings.luminous, shape, place);
}

void add_track(Fittings& fittings, const Track& track, float ceiling) {
  add_box(fittings.metal, (track.from + track.to) * 0.5F, glm::abs(track.to - track.from) + 0.034F);
  const float gaps = std::ceil(glm::distance(track.from, track.to) / 2.5F);
  for (int rod = 0; rod < static_cast<int>(gaps); ++rod) {
    const glm::vec3 foot = glm::mix(track.from, track.to, (static_cast<float>(rod) + 0.5F) / gaps);
    const std::array path{foot, glm::vec3(foot.x, ceiling, foot.z)};
    render::append(fittings.metal, render::tube_mesh(path, 0.007F, 4));
  }
}

void add_lamp(Fittings& fittings, const Lamp& lamp, float track_height) {
  constexpr std::array<glm::vec2, 6> can{{{0, -0.08F},
                                          {0.046F, -0.08F},
                                          {0.046F, -0.08F},
                                          {0.054F, 0.1F},
                                          {0.054F, 0.1F},
                                          {0.04F, 0.08F}}};
  constexpr std::array<glm::vec2, 2> lens{{{0.043F, 0.084F}, {0, 0.084F}}};
  const glm::mat4 aimed = render::aligned_with(lamp.position, lamp.direction);
  render::append(fittings.metal, render::lathe_mesh(can, 12), aimed);
  add_luminous(fittings, render::lathe_mesh(lens, 12), aimed, 0xFFF4DC);
  const glm::vec3 mount{lamp.position.x, track_height, lamp.position.z};
  render::append(fittings.metal, render::tube_mesh(std::array{lamp.position, mount}, 0.01F, 4));
  add_box(fittings.metal, mount - glm::vec3(0, 0.03F, 0), {0.05F, 0.04F, 0.05F});
}

// Panes of frosted glass in a pale frame, which account for the room's soft light.
void add_laylight(Fittings& fittings, const glm::vec3& centre, const glm::vec2& size) {
  const auto facing_down = [&](const glm::vec2& offset, float drop) {
    return glm::mat4({1, 0, 0, 0}, {0, 0, 1, 0}, {0, -1, 0, 0},
                     glm::vec4(centre + glm::vec3(offset.x, -drop, offset.y), 1));
  };
  add_luminous(fittings, render::box_mesh({size + 0.16F, 0.06F}), facing_down({0, 0}, 0.02F),
               0xB9B6B0);
  const glm::ivec2 panes{glm::max(glm::round(size / 0.95F), 1.0F)};
  const glm::vec2 pitch = size / glm::vec2(panes);
  for (int row = 0; row < panes.y; ++row) {
    for (int column = 0; column < panes.x; ++column) {
      add_luminous(fittings, render::rounded_rectangle_mesh(pitch - 0.045F),
                   facing_down((glm::vec2(column, row) + 0.5F) * pitch - size * 0.5F, 0.053F),
                   0xF8F8F6);
    }
  }
}

// One row of laylights between each pair of rails that cross the room.
void add_laylights(Fittings& fittings, const std::vector<Track>& tracks, float ceiling) {
  for (std::size_t rail = 3; rail < tracks.size(); ++rail) {
    const Track& near_rail = tracks[rail - 1];
    const glm::vec2 span{near_rail.to.x - near_rail.from.x, tracks[rail].from.z - near_rail.from.z};
    const float bays = std::ceil(span.x / 9);
    const glm::vec2 size = glm::vec2(span.x / bays - 1.3F, std::min(span.y - 1.1F, 1.9F));
    for (int bay = 0; size.x > 0.5F && size.y > 0.5F && bay < static_cast<int>(bays); ++bay) {
      const float x = near_rail.from.x + span.x * (static_cast<float>(bay) + 0.5F) / bays;
      add_laylight(fittings, {x, ceiling, near_rail.from.z + span.y / 2}, size);
    }
  }
}

}  // namespace

std::vector<StagePiece> build_ceiling(const StagePlan& plan, const LightField& light) {
  const float height = ceiling_height(plan);
  const glm::vec2& size = plan.floor_size;
  LightAtlas atlas;
  render::Mesh plaster;
  atlas
      .add({{-size.x / 2, height, -size.y / 2}, {size.x, 0, 0}, {0, 0, size.y}},
           3 * texel_size_for(size.x * size.y, 0.035F))
      .add_rectangle(plaster);
  atlas.bake({light.ambient});

  Fittings fittings;
  const std::vector<Track> tracks = light_tracks(plan);
  for (const Track& track : tracks) {
    add_track(fittings, track, height);
  }
  for (const Lamp& lamp : light.lamps) {
    add_lamp(fittings, lamp, tracks[0].from.y);
  }
  add_laylights(fittings, tracks, height);

  const render::Material black_metal{.base_color = render::srgb(0x38383A), .roughness = 0.5F};
  const render::Material glow{.shading = render::Shading::unlit};
  const glm::vec4 from_below{0, -1, 0, tracks[0].from.y - 0.25F};
  return {{.parts = {{atlas.finished(std::move(plaster)),
                      atlas.baked({.base_color = render::srgb(0xE6E4E0)})}},
           .cutaway = from_below},
          {.parts = {{render::share(std::move(fittings.metal)), render::share(black_metal)},
                     {render::share(std::move(fittings.luminous)), render::share(glow)}},
           .blocks_pointers = false,
           .cutaway = from_below}};
}

}  // namespace vitrine::exhibits
