#include "exhibits/stage/gallery/fittings.hpp"

#include <array>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/stage/cells.hpp"
#include "exhibits/stage/gallery/ceiling_detail.hpp"
#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

enum Fineness : std::size_t { close_by, further, far_off };
constexpr std::array<float, 3> fitting_errors{0, 0.016F, 0.06F};

/// Builds one level of detail of all the fittings.
class Fitter {
 public:
  Fitter(Fineness fineness, float ceiling) : fineness_(fineness), ceiling_(ceiling) {}

  void add_track(const Track& track, const CeilingDetail& detail);
  void add_lamp(const Lamp& lamp, float track_height);
  void add_laylights(const std::vector<Track>& tracks, const CeilingDetail& detail);

  Cells<render::Mesh> cells;

 private:
  void add_laylight(const glm::vec3& centre, const glm::vec2& size);
  void add_panes(const glm::vec3& centre, const glm::vec2& size, const glm::ivec2& panes,
                 bool shaded);

  Fineness fineness_;
  float ceiling_;
};

// Black paint shows so little of the light that it can carry that little in its colours.
void add_metal(render::Mesh& mesh, const render::Mesh& part,
               const glm::mat4& placed = glm::mat4(1)) {
  render::Mesh shaded;
  render::append(shaded, part, placed);
  for (const glm::vec3& normal : shaded.normals) {
    const float light = 0.62F + 0.36F * normal.y + 0.12F * normal.x + 0.16F * normal.z;
    shaded.colors.emplace_back(glm::vec3(render::srgb(0x302F2F)) * light, 1);
  }
  render::append(mesh, shaded);
}

void add_box(render::Mesh& mesh, const glm::vec3& centre, const glm::vec3& size) {
  add_metal(mesh, render::box_mesh(size), glm::translate(glm::mat4(1), centre));
}

void Fitter::add_track(const Track& track, const CeilingDetail& detail) {
  const glm::vec3 middle = (track.from + track.to) * 0.5F;
  add_box(cells.at(middle), middle, glm::abs(track.to - track.from) + 0.034F);
  const float gaps = std::ceil(glm::distance(track.from, track.to) / 2.5F);
  const bool has_rods =
      fineness_ != far_off && (track.from.z != track.to.z || detail.meets_row(middle.z));
  for (int rod = 0; has_rods && rod < static_cast<int>(gaps); ++rod) {
    const glm::vec3 foot = glm::mix(track.from, track.to, (static_cast<float>(rod) + 0.5F) / gaps);
    if (detail.covers(foot)) {
      const std::array path{foot, glm::vec3(foot.x, ceiling_, foot.z)};
      add_metal(cells.at(foot), render::tube_mesh(path, 0.007F, 4));
    }
  }
}

void Fitter::add_lamp(const Lamp& lamp, float track_height) {
  constexpr std::array<glm::vec2, 6> can{{{0, -0.08F},
                                          {0.046F, -0.08F},
                                          {0.046F, -0.08F},
                                          {0.054F, 0.1F},
                                          {0.054F, 0.1F},
                                          {0.04F, 0.08F}}};
  constexpr std::array<glm::vec2, 2> lens{{{0.043F, 0.084F}, {0, 0.084F}}};
  constexpr std::array sides{12, 6, 4};
  render::Mesh& fittings = cells.at(lamp.position);
  const glm::mat4 aimed = render::aligned_with(lamp.position, lamp.direction);
  const auto outline = fineness_ == far_off ? std::span(can).subspan(2, 2) : std::span(can);
  add_metal(fittings, render::lathe_mesh(outline, sides.at(fineness_)), aimed);
  render::Mesh glass = render::lathe_mesh(lens, sides.at(fineness_));
  glass.colors.assign(glass.positions.size(), render::srgb(0xFFF4DC));
  render::append(fittings, glass, aimed);
  const glm::vec3 mount{lamp.position.x, track_height, lamp.position.z};
  if (fineness_ != far_off) {
    add_metal(fittings, render::tube_mesh(std::array{lamp.position, mount}, 0.01F, 4));
    add_box(fittings, mount - glm::vec3(0, 0.03F, 0), {0.05F, 0.04F, 0.05F});
  }
}

// Frosted glass behind glazing bars, which accounts for the room's soft light. Each pane is
// brightest in its middle, and the bars are lit from the glass above them.
void Fitter::add_laylight(const glm::vec3& centre, const glm::vec2& size) {
  render::Mesh& luminous = cells.at(centre);
  const auto add_bar = [&](const glm::vec2& offset, const glm::vec2& extent, float drop) {
    render::Mesh bar = render::box_mesh({extent.x, drop, extent.y});
    for (std::size_t vertex = 0; vertex < bar.positions.size(); ++vertex) {
      const std::uint32_t side = bar.positions[vertex].y > 0 ? 0xE6E5E2 : 0xC4C2BD;
      bar.colors.push_back(render::srgb(bar.normals[vertex].y < 0 ? 0xA5A29C : side));
    }
    const glm::vec3 place = centre + glm::vec3(offset.x, -drop / 2, offset.y);
    render::append(luminous, bar, glm::translate(glm::mat4(1), place));
  };
  const glm::ivec2 bars{glm::max(glm::round(size / 0.95F), 1.0F)};
  for (int axis = 0; axis < 2; ++axis) {
    for (int bar = 0; bar <= bars[axis]; bar += fineness_ == far_off ? bars[axis] : 1) {
      const bool outer = bar == 0 || bar == bars[axis];
      glm::vec2 offset{0};
      glm::vec2 extent = size + (outer ? 0.07F : 0);
      offset[axis] = size[axis] * (static_cast<float>(bar) / static_cast<float>(bars[axis]) - 0.5F);
      extent[axis] = outer ? 0.07F : 0.032F;
      add_bar(offset, extent, outer ? 0.075F : 0.04F);
    }
  }
  add_panes(centre, size, fineness_ == close_by ? bars : glm::ivec2(1), fineness_ == close_by);
}

void Fitter::add_panes(const glm::vec3& centre, const glm::vec2& size, const glm::ivec2& panes,
                       bool shaded) {
  render::Mesh& luminous = cells.at(centre);
  const glm::vec2 pitch = size / glm::vec2(panes);
  render::Mesh pane;
  for (const glm::vec2& corner : {glm::vec2(0), {-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
    const std::uint32_t shade = corner.x == 0 ? 0xFCFDFE : 0xEAEEF1;
    pane.positions.emplace_back(corner.x * pitch.x / 2, -0.006F, corner.y * pitch.y / 2);
    pane.normals.emplace_back(0, -1, 0);
    pane.colors.push_back(render::srgb(shaded ? shade : 0xF0F3F5));
  }
  pane.indices = {1, 2, 3, 1, 3, 4};
  if (shaded) {
    pane.indices = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1};
  }
  for (int row = 0; row < panes.y; ++row) {
    for (int column = 0; column < panes.x; ++column) {
      const glm::vec2 offset = (glm::vec2(column, row) + 0.5F) * pitch - size * 0.5F;
      render::append(luminous, pane,
                     glm::translate(glm::mat4(1), centre + glm::vec3(offset.x, 0, offset.y)));
    }
  }
}

// One row of laylights between each pair of rails that cross the room. Where the ceiling is not
// detailed, they join up into a plain strip.
void Fitter::add_laylights(const std::vector<Track>& tracks, const CeilingDetail& detail) {
  for (std::size_t rail = 3; rail < tracks.size(); ++rail) {
    const Track& near_rail = tracks[rail - 1];
    const glm::vec2 span{near_rail.to.x - near_rail.from.x, tracks[rail].from.z - near_rail.from.z};
    const float bays = std::ceil(span.x / 9);
    const glm::vec2 size = glm::vec2(span.x / bays - 1.8F, std::min(span.y - 1.6F, 1.9F));
    if (size.x <= 0.5F || size.y <= 0.5F) {
      continue;
    }
    const auto centre_of = [&](int bay) {
      return glm::vec3(near_rail.from.x + span.x * (static_cast<float>(bay) + 0.5F) / bays,
                       ceiling_, near_rail.from.z + span.y / 2);
    };
    const auto add_strip = [&](int first, int end) {
      if (first < end) {
        const glm::vec3 from = centre_of(first);
        const glm::vec3 to = centre_of(end - 1);
        add_panes((from + to) / 2.0F, size + glm::vec2(to.x - from.x, 0), {1, 1}, false);
      }
    };
    int plain_from = 0;
    const bool any_detailed = detail.meets_row(centre_of(0).z);
    for (int bay = 0; any_detailed && bay < static_cast<int>(bays); ++bay) {
      if (detail.covers(centre_of(bay))) {
        add_strip(plain_from, bay);
        add_laylight(centre_of(bay), size);
        plain_from = bay + 1;
      }
    }
    add_strip(plain_from, static_cast<int>(bays));
  }
}

}  // namespace

StagePiece build_fittings(std::span<const Rigging> riggings, float ceiling) {
  Cells<std::shared_ptr<const render::Mesh>> chains;
  for (const Fineness fineness : {far_off, further, close_by}) {
    Fitter fitter(fineness, ceiling);
    for (const Rigging& rigging : riggings) {
      const auto& [tracks, lamps] = rigging;
      const CeilingDetail detail(rigging);
      for (const Track& track : tracks) {
        fitter.add_track(track, detail);
      }
      for (const Lamp& lamp : lamps) {
        fitter.add_lamp(lamp, tracks[0].from.y);
      }
      fitter.add_laylights(tracks, detail);
    }
    for (auto& [cell, mesh] : fitter.cells) {
      mesh.normals.clear();
      mesh.error = fitting_errors.at(fineness);
      mesh.coarser = chains[cell];
      chains[cell] = render::share(std::move(mesh));
    }
  }
  const auto finish = render::share(render::Material{.shading = render::Shading::unlit});
  StagePiece piece{.blocks_pointers = false};
  for (const auto& [cell, mesh] : chains) {
    piece.parts.push_back({mesh, finish});
  }
  return piece;
}

}  // namespace vitrine::exhibits
