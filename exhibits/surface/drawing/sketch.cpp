#include "exhibits/surface/drawing/sketch.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "exhibits/surface/drawing/legibility.hpp"
#include "exhibits/widgets/plate.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {

render::Mesh curves_mesh(const maths::Curves& curves, const PlotFrame& frame, float radius,
                         int sides) {
  render::Mesh mesh;
  for (const maths::Polyline& line : curves.lines) {
    std::vector<glm::vec3> path;
    for (std::size_t i = 0; i < line.size(); ++i) {
      // Steps much shorter than the tube is wide would crumple it.
      const glm::vec3 position = frame.position(line[i]);
      if (path.empty() || i + 1 == line.size() || glm::distance(path.back(), position) > radius) {
        path.push_back(position);
      }
    }
    render::append(mesh, render::tube_mesh(path, radius, sides));
  }
  for (const glm::dvec3& point : curves.points) {
    render::append(mesh, render::sphere_mesh(2.5F * radius, 2 * sides),
                   glm::translate(glm::mat4(1), frame.position(point)));
  }
  return mesh;
}

render::Mesh arrow_mesh(float length, float head, float shaft_radius, int sides) {
  const float neck = length - head;
  const std::array<glm::vec2, 6> profile{{{shaft_radius, 0},
                                          {shaft_radius, neck},
                                          {shaft_radius, neck},
                                          {0.36F * head, neck},
                                          {0.36F * head, neck},
                                          {0, length}}};
  return render::lathe_mesh(profile, sides);
}

std::size_t triangles_of(const std::vector<render::Part>& parts) {
  std::size_t triangles = 0;
  for (const render::Part& part : parts) {
    triangles += part.mesh->triangle_count();
  }
  return triangles;
}

void Pen::curves(const maths::Curves& curves, float radius, const glm::vec4& color) const {
  add(curves_mesh(curves, frame_, radius, radius < bold_line ? 4 : 8), color);
}

void Pen::curves_on_floor(maths::Curves curves, float radius, const glm::vec4& color) const {
  const auto lower = [this](glm::dvec3& point) { point.z = frame_.box().min.z; };
  for (maths::Polyline& line : curves.lines) {
    std::ranges::for_each(line, lower);
  }
  std::ranges::for_each(curves.points, lower);
  this->curves(curves, radius, color);
}

void Pen::segment(const glm::vec3& from, const glm::vec3& to, float radius,
                  const glm::vec4& color) const {
  add(render::tube_mesh(std::array{from, to}, radius), color);
}

void Pen::arrow(const glm::vec3& from, const glm::vec3& along, const glm::vec4& color) const {
  const float length = glm::length(along);
  if (!(length > 1e-3F)) {
    return;
  }
  const float head = std::min(0.14F, 0.6F * length);
  add(arrow_mesh(length, head, 0.12F * head, 14), color, render::aligned_with(from, along));
}

void Pen::bead(const glm::vec3& at, float radius, const glm::vec4& color) const {
  add(render::sphere_mesh(radius, 16), color, glm::translate(glm::mat4(1), at));
}

void Pen::pane(const glm::vec3& centre, const glm::vec3& u, const glm::vec3& v,
               const glm::vec4& color) const {
  render::Mesh face{.positions = {centre - u - v, centre + u - v, centre + u + v, centre - u + v},
                    .indices = {0, 1, 2, 0, 2, 3}};
  render::Mesh outline;
  for (std::size_t i = 0; i < 4; ++i) {
    render::append(
        outline,
        render::tube_mesh(std::array{face.positions[i], face.positions[(i + 1) % 4]}, 0.0035F, 4));
  }
  add(std::move(outline), {glm::vec3(color) * std::min(1.0F, 0.25F + 3 * color.a), 1});
  sketch_.parts.push_back(
      {render::share(std::move(face)),
       render::share(render::Material{
           .shading = render::Shading::unlit,
           .base_color =
               cards_ == Theme::light ? glm::vec4(glm::vec3(color) * 0.5F, color.a) : color,
           .alpha_mode = render::AlphaMode::blend,
           .double_sided = true})});
}

void Pen::cutting_pane(int axis, double value, const glm::vec4& color) const {
  glm::dvec3 centre = frame_.box().centre();
  centre[axis] = value;
  if (frame_.is_map() || !frame_.box().contains(centre)) {
    return;
  }
  const glm::mat3 halves = glm::scale(glm::mat4(1), frame_.position(frame_.box().max));
  pane(frame_.position(centre), halves[(axis + 1) % 3], halves[(axis + 2) % 3], color);
}

void Pen::label(const glm::vec3& at, const RichText& text) const {
  const TextLayout layout{
      .size = frame_.text_size_at(at), .color = palette().ink, .anchor = {0.5F, 0.5F}};
  const TextBlock block = typesetter_.set(legible(text, theme_), layout);
  sketch_.labels.push_back({at, block.parts, block.extent.size * glm::vec2(1, 0.8F)});
}

void Pen::tag(const glm::vec3& at, const RichText& text, float rise, float /*nearer*/) const {
  const Palette palette = palette_of(cards_);
  const float em = frame_.text_size_at(at);
  const TextBlock block = typesetter_.set(
      legible(text, cards_),
      {.size = em, .color = palette.ink, .anchor = {0.5F, 0.5F}, .line_spacing = 1.25F});
  const glm::vec2 size = block.extent.size + glm::vec2(0.55F * em, 0);
  std::vector parts{
      plate({}, size, 0.35F * em, cards_ == Theme::light ? glm::vec4(1) : palette.ground)};
  append_text(parts, block, {});
  sketch_.labels.push_back({at, std::move(parts), size, {0, rise * em}});
}

void Pen::add(render::Mesh mesh, const glm::vec4& color, const glm::mat4& transform) const {
  if (mesh.indices.empty()) {
    return;
  }
  const glm::vec3 seen = line_color(color, cards_);
  // Half lit and half glowing: round, and yet the colour of its label on its shaded side too.
  sketch_.parts.push_back(
      {render::share(std::move(mesh)),
       render::share(render::Material{
           .base_color = {seen * 0.45F, 1}, .roughness = 0.6F, .emissive = seen * 0.6F}),
       transform});
}

}  // namespace vitrine::exhibits
