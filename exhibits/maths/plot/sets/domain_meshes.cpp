#include "exhibits/maths/plot/sets/domain_meshes.hpp"

#include <algorithm>

#include "exhibits/maths/formula/tape_builder.hpp"
#include "exhibits/maths/meshing/surface_mesh.hpp"
#include "exhibits/maths/meshing/tessellation.hpp"
#include "exhibits/maths/plot/sets/bounds.hpp"
#include "exhibits/maths/plot/sets/chains.hpp"
#include "exhibits/maths/plot/sets/smooth_pieces.hpp"
#include "exhibits/maths/surface_reading.hpp"

namespace vitrine::exhibits::maths {
namespace {

constexpr int line_samples = 385;

std::vector<render::Mesh> faces_of_solid(const Domain& solid, int resolution, JobSystem& jobs) {
  // A hair outside, so that a wall does not double a face that lies in it.
  std::vector<Function> bounds = walls_of(enlarged(solid.box, 1e-6), solid.sites);
  bounds.insert(bounds.begin(), solid.conditions.begin(), solid.conditions.end());
  std::vector<SmoothPiece> pieces;
  for (const Function& bound : bounds) {
    for (SmoothPiece& piece : smooth_pieces(bound)) {
      std::ranges::copy_if(bounds, std::back_inserter(piece.conditions),
                           [&](const Function& other) { return &other != &bound; });
      pieces.push_back(std::move(piece));
    }
  }
  std::vector<render::Mesh> faces(pieces.size());
  jobs.for_each(pieces.size(), [&](std::size_t i) {
    const Surface face(pieces[i].function, pieces[i].conditions, solid.sites, resolution);
    faces[i] = mesh_surface(face, jobs).mesh;
  });
  std::erase_if(faces, [](const render::Mesh& face) { return face.indices.empty(); });
  return faces;
}

}  // namespace

std::vector<Function> plain_coordinates(int dimensions) {
  TapeBuilder builder;
  return {
      coordinate_function(0), coordinate_function(1),
      dimensions == 3 ? coordinate_function(2) : Function(builder.finish({builder.constant(0)}))};
}

glm::dvec3 values_at(const std::vector<Function>& three, const glm::dvec3& site) {
  return {three[0](site), three[1](site), three[2](site)};
}

glm::dvec3 gradient_of(const Function& function, const glm::dvec3& site) {
  std::array<double, 3> slopes{};
  function.gradient_tape().evaluate(site, slopes);
  return {slopes[0], slopes[1], slopes[2]};
}

std::vector<Function> walls_of(const Region& box, const Region& sites) {
  std::vector<Function> walls;
  TapeBuilder builder;
  const auto add = [&](Slot lesser, Slot greater) {
    walls.emplace_back(builder.finish({builder.apply(Operation::subtract, lesser, greater)}));
  };
  for (int axis = 0; axis < 3; ++axis) {
    if (sites.min[axis] < box.min[axis]) {
      add(builder.constant(box.min[axis]), builder.input(axis));
    }
    if (sites.max[axis] > box.max[axis]) {
      add(builder.input(axis), builder.constant(box.max[axis]));
    }
  }
  return walls;
}

std::vector<Polyline> lines_of(const Domain& curve) {
  const Patch patch{curve.coordinates, curve.sites, curve.box.size()};
  if (curve.equations.empty()) {
    ParametricMesh segments = trace(patch, line_samples);
    clip_to_domain(segments, curve.conditions, ConditionsOf::site);
    clip_to_box(segments, curve.box);
    return chains_of(segments.positions, segments.indices);
  }
  std::vector<Polyline> lines;
  lines.reserve(curve.guides.size());
  for (const Polyline& guide : curve.guides) {
    lines.push_back(patch.positions(guide, inline_jobs()));
  }
  return lines;
}

std::vector<render::Mesh> faces_of(const Domain& domain, int resolution, JobSystem& jobs) {
  if (domain.site_dimensions == 2) {
    const Patch patch{domain.coordinates, domain.sites, domain.box.size()};
    ParametricMesh sheet = tessellate(patch, resolution, jobs);
    clip_to_domain(sheet, domain.conditions, ConditionsOf::site);
    clip_to_box(sheet, domain.box);
    return {to_mesh(sheet, patch.normals(sheet.sites, jobs))};
  }
  if (domain.equations.empty()) {
    return faces_of_solid(domain, resolution, jobs);
  }
  const Surface surface(domain.equations[0], domain.conditions,
                        narrowed_to(domain.box, domain.sites), resolution);
  return {mesh_surface(surface, jobs).mesh};
}

render::Mesh joined(const std::vector<render::Mesh>& meshes) {
  render::Mesh whole;
  for (const render::Mesh& mesh : meshes) {
    if (!mesh.indices.empty()) {
      render::append(whole, mesh);
    }
  }
  return whole;
}

}  // namespace vitrine::exhibits::maths
