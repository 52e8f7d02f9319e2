#include "shell/overlay/canvas.hpp"

#include <algorithm>

#include <glm/gtc/matrix_transform.hpp>

#include "render/shapes.hpp"

namespace vitrine::shell {
namespace {

render::Part shifted(render::Part part, glm::vec2 by) {
  part.transform = glm::translate(glm::mat4(1), glm::vec3(by.x, -by.y, 0)) * part.transform;
  return part;
}

}  // namespace

Screen screen_of(glm::ivec2 pixels, float pixels_per_unit) {
  const glm::vec2 size(pixels);
  const float natural = std::max(pixels_per_unit, size.y / 900);
  return {size, std::max(0.5F, std::min({natural, size.x / 560, size.y / 440}))};
}

void Canvas::add_shape(render::Mesh mesh, glm::vec2 centre, const glm::vec4& color) {
  const render::Material material{.shading = render::Shading::unlit,
                                  .base_color = color,
                                  .alpha_mode = render::AlphaMode::blend,
                                  .double_sided = true};
  parts_.push_back(shifted({render::share(std::move(mesh)), render::share(material)}, centre));
}

void Canvas::add_panel(glm::vec2 corner, glm::vec2 size, const glm::vec4& color, float radius) {
  add_shape(render::rounded_rectangle_mesh(size, radius), corner + size / 2.0F, color);
}

void Canvas::add_text(const exhibits::TextBlock& text, glm::vec2 at) {
  for (const render::Part& part : text.parts) {
    parts_.push_back(shifted(part, glm::round(at)));
  }
}

void Canvas::draw(render::DrawList& list, float opacity, glm::vec2 shift) const {
  if (opacity > 0) {
    for (const render::Part& part : parts_) {
      list.overlay.push_back({.part = shifted(part, shift), .tint = {1, 1, 1, opacity}});
    }
  }
}

}  // namespace vitrine::shell
