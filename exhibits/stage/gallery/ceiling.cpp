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
  render::Mesh glass = render::lathe_mesh(lens, 12);
  glass.colors.assign(glass.positions.size(), render::srgb(0xFFF4DC));
  render::append(fittings.luminous, glass, aimed);
  const glm::vec3 mount{lamp.position.x, track_height, lamp.position.z};
  render::append(fittings.metal, render::tube_mesh(std::array{lamp.position, mount}, 0.01F, 4));
  add_box(fittings.metal, mount - glm::vec3(0, 0.03F, 0), {0.05F, 0.04F, 0.05F});
}

// Frosted glass behind glazing bars, which accounts for the room's soft light. Each pane is
// brightest in its middle, and the bars are lit from the glass above them.
void add_laylight(Fittings& fittings, const glm::vec3& centre, const glm::vec2& size) {
  const auto add_bar = [&](const glm::vec2& offset, const glm::vec2& extent, float drop) {
    render::Mesh bar = render::box_mesh({extent.x, drop, extent.y});
    for (std::size_t vertex = 0; vertex < bar.positions.size(); ++vertex) {
      const std::uint32_t side = bar.positions[vertex].y > 0 ? 0xE6E5E2 : 0xC4C2BD;
      bar.colors.push_back(render::srgb(bar.normals[vertex].y < 0 ? 0xA5A29C : side));
    }
    const glm::vec3 place = centre + glm::vec3(offset.x, -drop / 2, offset.y);
    render::append(fittings.luminous, bar, glm::translate(glm::mat4(1), place));
  };
  const glm::ivec2 panes{glm::max(glm::round(size / 0.95F), 1.0F)};
  const glm::vec2 pitch = size / glm::vec2(panes);
  for (int axis = 0; axis < 2; ++axis) {
    for (int bar = 0; bar <= panes[axis]; ++bar) {
      const bool outer = bar == 0 || bar == panes[axis];
      glm::vec2 offset{0};
      glm::vec2 extent = size + (outer ? 0.07F : 0);
      offset[axis] = static_cast<float>(bar) * pitch[axis] - size[axis] / 2;
      extent[axis] = outer ? 0.07F : 0.032F;
      add_bar(offset, extent, outer ? 0.075F : 0.04F);
    }
  }
  render::Mesh pane;
  for (const glm::vec2& corner : {glm::vec2(0), {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
    pane.positions.emplace_back(corner.x * pitch.x / 2, -0.006F, corner.y * pitch.y / 2);
    pane.normals.emplace_back(0, -1, 0);
    pane.colors.push_back(render::srgb(corner.x == 0 ? 0xFCFDFE : 0xEAEEF1));
  }
  pane.indices = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1};
  for (int row = 0; row < panes.y; ++row) {
    for (int column = 0; column < panes.x; ++column) {
      const glm::vec2 offset = (glm::vec2(column, row) + 0.5F) * pitch - size * 0.5F;
      render::append(fittings.luminous, pane,
                     glm::translate(glm::mat4(1), centre + glm::vec3(offset.x, 0, offset.y)));
    }
  }
}

// One row of laylights between each pair of rails that cross the room.
void add_laylights(Fittings& fittings, const std::vector<Track>& tracks, float ceiling) {
  for (std::size_t rail = 3; rail < tracks.size(); ++rail) {
    const Track& near_rail = tracks[rail - 1];
    const glm::vec2 span{near_rail.to.x - near_rail.from.x, tracks[rail].from.z - near_rail.from.z};
    const float bays = std::ceil(span.x / 9);
    const glm::vec2 size = glm::vec2(span.x / bays - 1.8F, std::min(span.y - 1.6F, 1.9F));
    for (int bay = 0; size.x > 0.5F && size.y > 0.5F && bay < static_cast<int>(bays); ++bay) {
      const float x = near_rail.from.x + span.x * (static_cast<float>(bay) + 0.5F) / bays;
      add_laylight(fittings, {x, ceiling, near_rail.from.z + span.y / 2}, size);
    }
  }
}

}  // namespace

StagePiece build_fittings(std::span<const Rigging> riggings, float ceiling) {
  Fittings fittings;
  for (const auto& [tracks, lamps] : riggings) {
    for (const Track& track : tracks) {
      add_track(fittings, track, ceiling);
    }
    for (const Lamp& lamp : lamps) {
      add_lamp(fittings, lamp, tracks[0].from.y);
    }
    add_laylights(fittings, tracks, ceiling);
  }
  const render::Material black_metal{.base_color = render::srgb(0x38383A), .roughness = 0.5F};
  const render::Material glow{.shading = render::Shading::unlit};
  return {.parts = {{render::share(std::move(fittings.metal)), render::share(black_metal)},
                    {render::share(std::move(fittings.luminous)), render::share(glow)}},
          .blocks_pointers = false};
}

render::Part build_plaster(std::span<const Facet> facets, const AmbientFunction& ambient,
                           float texel_size) {
  LightAtlas atlas;
  render::Mesh plaster;
  for (const Facet& facet : facets) {
    atlas.add(facet, texel_size).add_rectangle(plaster);
  }
  atlas.bake({ambient});
  return {atlas.finished(std::move(plaster)), atlas.baked({.base_color = render::srgb(0xF0EEEA)})};
}

std::vector<StagePiece> build_ceiling(const StagePlan& plan, const LightField& light) {
  const float height = ceiling_height(plan);
  const glm::vec2& size = plan.floor_size;
  const std::array plaster{
      Facet{{-size.x / 2, height, -size.y / 2}, {size.x, 0, 0}, {0, 0, size.y}}};
  const std::array rigging{Rigging{light_tracks(plan), light.lamps}};
  std::vector<StagePiece> pieces{
      {{build_plaster(plaster, light.ambient, 3 * texel_size_for(size.x * size.y, 0.035F))}},
      build_fittings(rigging, height)};
  for (StagePiece& piece : pieces) {
    piece.cutaway = glm::vec4(0, -1, 0, rigging[0].tracks[0].from.y - 0.25F);
  }
  return pieces;
}

}  // namespace vitrine::exhibits
