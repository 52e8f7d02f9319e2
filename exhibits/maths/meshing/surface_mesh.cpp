#include "exhibits/maths/meshing/surface_mesh.hpp"

#include <algorithm>

#include "exhibits/maths/meshing/marching_cubes.hpp"
#include "exhibits/maths/meshing/quadric_patches.hpp"
#include "exhibits/maths/meshing/tessellation.hpp"
#include "exhibits/maths/meshing/zero_set.hpp"

namespace vitrine::exhibits::maths {
namespace {

/// A curve is cheap, and often winds many times.
constexpr int curve_samples_per_resolution = 8;

void clip_to_surface(ParametricMesh& sheet, const Surface& surface) {
  const bool is_implicit = surface.form() == SurfaceForm::implicit;
  clip_to_domain(sheet, surface.conditions(),
                 is_implicit ? ConditionsOf::position : ConditionsOf::site);
  clip_to_box(sheet, surface.box());
}

render::Mesh mesh_patch(const Patch& patch, const Surface& surface, JobSystem& jobs) {
  ParametricMesh sheet = tessellate(patch, surface.resolution(), jobs);
  clip_to_surface(sheet, surface);
  render::Mesh mesh = to_mesh(sheet, patch.normals(sheet.sites, jobs));
  if (surface.form() == SurfaceForm::parametric) {
    mesh.uvs.assign(sheet.sites.begin(), sheet.sites.end());
  }
  return mesh;
}

std::vector<Polyline> trace_patch(const Patch& patch, const Surface& surface) {
  ParametricMesh sheet = trace(patch, curve_samples_per_resolution * surface.resolution());
  clip_to_surface(sheet, surface);
  return to_polylines(sheet);
}

void face_greater_values(render::Mesh& mesh, const Function& function) {
  int votes = 0;
  for (std::size_t i = 0; i < mesh.positions.size(); i += mesh.positions.size() / 16 + 1) {
    const double agreement =
        glm::dot(function.jet(mesh.positions[i]).gradient, glm::dvec3(mesh.normals[i]));
    votes += (agreement > 0 ? 1 : 0) - (agreement < 0 ? 1 : 0);
  }
  if (votes >= 0) {
    return;
  }
  for (glm::vec3& normal : mesh.normals) {
    normal = -normal;
  }
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);
  }
}

render::Mesh mesh_solutions(const std::vector<Patch>& patches, const Surface& surface,
                            JobSystem& jobs) {
  std::vector<render::Mesh> pieces(patches.size());
  jobs.for_each(patches.size(), [&](std::size_t i) {
    pieces[i] = mesh_patch(patches[i], surface, jobs);
    face_greater_values(pieces[i], surface.function());
  });
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    render::append(pieces[0], pieces[i]);
  }
  return pieces.empty() ? render::Mesh() : std::move(pieces[0]);
}

render::Mesh mesh_equation(const Surface& surface, JobSystem& jobs) {
  const Function simple = with_simple_zeros(surface.function());
  if (const std::optional<Patch> graph = solved_for_an_axis(simple, surface.box())) {
    return mesh_solutions({*graph}, surface, jobs);
  }
  const auto [function, limits, box] = continued(simple, surface.box());
  MarchedMesh marched = march_cubes(function, box, surface.resolution(), jobs);
  if (!marched.has_flaws && limits.empty() && surface.conditions().empty()) {
    return std::move(marched.mesh);
  }
  ParametricMesh sheet{3, [](const glm::dvec3& site) { return site; }};
  sheet.sites.assign(marched.mesh.positions.begin(), marched.mesh.positions.end());
  sheet.positions = sheet.sites;
  sheet.indices = std::move(marched.mesh.indices);
  clip_to_domain(sheet, limits, ConditionsOf::site);
  clip_to_domain(sheet, surface.conditions(), ConditionsOf::site);
  compact(sheet);
  return to_mesh(sheet, simple.gradients(sheet.sites));
}

SurfaceMesh mesh_implicit(const Surface& surface, JobSystem& jobs) {
  const std::optional<Quadric>& quadric = surface.quadric();
  const auto patches = quadric ? patches_of(*quadric, surface.box()) : std::nullopt;
  SurfaceMesh result;
  if (!patches) {
    result.mesh = mesh_equation(surface, jobs);
  } else if (quadric->kind == QuadricKind::line) {
    result.curves.lines = trace_patch(patches->front(), surface);
  } else if (quadric->kind != QuadricKind::point) {
    result.mesh = mesh_solutions(*patches, surface, jobs);
  } else if (surface.box().contains(quadric->origin) && surface.in_domain(quadric->origin)) {
    result.curves.points.push_back(quadric->origin);
  }
  return result;
}

}  // namespace

SurfaceMesh mesh_surface(const Surface& surface, JobSystem& jobs) {
  if (surface.form() == SurfaceForm::implicit) {
    return mesh_implicit(surface, jobs);
  }
  const Patch patch{surface.coordinates(), surface.sites(), surface.box().size()};
  if (surface.form() == SurfaceForm::curve) {
    return {.curves = {trace_patch(patch, surface)}};
  }
  return {mesh_patch(patch, surface, jobs)};
}

SurfaceMesh mesh_map(const Surface& graph, JobSystem& jobs) {
  const Patch patch{graph.coordinates(), graph.sites(), graph.box().size()};
  ParametricMesh sheet = tessellate(patch, graph.resolution(), jobs);
  clip_to_domain(sheet, graph.conditions(), ConditionsOf::site);
  for (glm::dvec3& position : sheet.positions) {
    position.z = std::clamp(position.z, graph.box().min.z, graph.box().max.z);
  }
  compact(sheet);
  std::vector<glm::dvec3> normals = patch.normals(sheet.sites, jobs);
  for (std::size_t i = 0; i < normals.size(); ++i) {
    // Shaded as steep as it really is, a flat part would mirror the sky and look like a hole.
    const double z = sheet.positions[i].z;
    if (z == graph.box().min.z || z == graph.box().max.z) {
      normals[i] = {0, 0, 1};
    }
  }
  return {to_mesh(sheet, std::move(normals))};
}

}  // namespace vitrine::exhibits::maths
