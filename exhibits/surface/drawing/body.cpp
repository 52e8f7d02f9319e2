#include "exhibits/surface/drawing/body.hpp"

#include <algorithm>

#include "exhibits/maths/analysis/ticks.hpp"
#include "exhibits/surface/drawing/sketch.hpp"
#include "render/color.hpp"

namespace vitrine::exhibits {
namespace {

constexpr float space_curve_radius = 0.045F;
constexpr float gloss = 0.27F;
constexpr int coordinate_line_count = 16;

render::Mesh in_plot_space(const render::Mesh& own, const PlotFrame& frame) {
  render::Mesh mesh{.indices = own.indices};
  mesh.positions.reserve(own.positions.size());
  mesh.normals.reserve(own.positions.size());
  for (std::size_t i = 0; i < own.positions.size(); ++i) {
    mesh.positions.push_back(frame.position(own.positions[i]));
    mesh.normals.push_back(frame.normal(own.normals[i]));
  }
  return mesh;
}

void add_coordinate_lines(render::Mesh& mesh, const maths::Surface& surface,
                          const render::Mesh& own) {
  const maths::Region& sites = surface.sites();
  if (surface.form() == maths::SurfaceForm::parametric) {
    const glm::vec2 per_unit = 2.0 * coordinate_line_count / glm::dvec2(sites.size());
    for (const glm::vec2& uv : own.uvs) {
      mesh.uvs.push_back((uv - glm::vec2(sites.min)) * per_unit);
    }
    return;
  }
  glm::vec3 per_unit;
  for (int axis = 0; axis < 3; ++axis) {
    per_unit[axis] =
        static_cast<float>(1 / maths::nice_step(surface.box().size()[axis], coordinate_line_count));
  }
  for (const glm::vec3& position : own.positions) {
    mesh.uvs.emplace_back(position * per_unit);
    mesh.second_uvs.emplace_back(
        surface.form() == maths::SurfaceForm::implicit ? position.z * per_unit.z : 0.5F, 0);
  }
}

void shade_by_height(render::Mesh& mesh, const PlotFrame& frame, const glm::vec3& color) {
  // Squaring deepens a colour towards its strongest channel, as a thicker glaze would.
  const glm::vec3 low = glm::mix(color * color, color, 0.2F) * 0.6F;
  const glm::vec3 high = glm::pow(color, glm::vec3(0.38F));
  const render::Box bounds = render::bounds_of(mesh.positions);
  // A surface that is nearly level stays nearly one colour.
  const float height = std::max(bounds.size().z, frame.position(frame.box().max).z);
  mesh.colors.reserve(mesh.positions.size());
  for (const glm::vec3& position : mesh.positions) {
    const float t = glm::clamp(2 * (position.z - bounds.centre().z) / height, -1.0F, 1.0F);
    mesh.colors.emplace_back(t < 0 ? glm::mix(color, low, -t) : glm::mix(color, high, t), 1);
  }
}

void add_part(std::vector<render::Part>& parts, render::Mesh mesh,
              const render::Material& material) {
  if (!mesh.indices.empty()) {
    parts.push_back({render::share(std::move(mesh)), render::share(material)});
  }
}

/// What is seen through glows a little, so that its shaded side does not muddy what lies behind.
render::Material sheet_material(const glm::vec3& color, float opacity) {
  if (opacity >= 1) {
    return {.roughness = gloss, .double_sided = true, .layered = true};
  }
  return {.base_color = {glm::vec3(0.8F), opacity},
          .roughness = 0.4F,
          .emissive = 0.22F * color,
          .alpha_mode = render::AlphaMode::blend,
          .double_sided = true,
          .layered = true};
}

}  // namespace

std::vector<render::Part> body_parts(const maths::Surface& surface, const maths::SurfaceMesh& mesh,
                                     const PlotFrame& frame,
                                     const std::array<std::uint32_t, 2>& colors, float opacity) {
  std::vector<render::Part> parts;
  render::Mesh sheet = in_plot_space(mesh.mesh, frame);
  add_coordinate_lines(sheet, surface, mesh.mesh);
  shade_by_height(sheet, frame, render::srgb(colors[0]));
  render::Material material = sheet_material(render::srgb(colors[0]), opacity);
  material.back_color = render::srgb(colors[1]);
  material.coordinate_lines = 0.5F;
  add_part(parts, std::move(sheet), material);
  render::Mesh wire = curves_mesh(mesh.curves, frame, space_curve_radius, 16);
  shade_by_height(wire, frame, render::srgb(colors[0]));
  add_part(parts, std::move(wire), {.roughness = gloss, .double_sided = true});
  return parts;
}

std::vector<render::Part> sheet_parts(const render::Mesh& mesh, const PlotFrame& frame,
                                      const glm::vec4& color) {
  render::Material material = sheet_material(color, color.a);
  material.base_color *= glm::vec4(glm::vec3(color), 1);
  material.roughness = 0.5F;
  std::vector<render::Part> parts;
  add_part(parts, in_plot_space(mesh, frame), material);
  return parts;
}

std::vector<render::Part> veil_parts(const maths::SurfaceMesh& mesh, const PlotFrame& frame,
                                     const glm::vec4& color) {
  const render::Material material{.base_color = color,
                                  .roughness = 0.35F,
                                  .emissive = glm::vec3(color) * 0.35F,
                                  .alpha_mode = render::AlphaMode::blend,
                                  .double_sided = true,
                                  .decal = true};
  std::vector<render::Part> parts;
  add_part(parts, in_plot_space(mesh.mesh, frame), material);
  add_part(parts, curves_mesh(mesh.curves, frame, bold_line, 8), material);
  return parts;
}

std::vector<render::Part> pick_parts(const maths::SurfaceMesh& mesh, const PlotFrame& frame) {
  std::vector<render::Part> parts;
  add_part(parts, in_plot_space(mesh.mesh, frame), {.double_sided = true});
  add_part(parts, curves_mesh(mesh.curves, frame, 3 * space_curve_radius, 5),
           {.double_sided = true});
  return parts;
}

}  // namespace vitrine::exhibits
