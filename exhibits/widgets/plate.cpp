#include "exhibits/widgets/plate.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "render/shapes.hpp"

namespace vitrine::exhibits {

render::Part plate(const glm::vec3& centre, const glm::vec2& size, float corner_radius,
                   const glm::vec4& color) {
  return {render::share(render::rounded_rectangle_mesh(size, corner_radius)),
          render::share(render::Material{.shading = render::Shading::unlit, .base_color = color}),
          glm::translate(glm::mat4(1), centre)};
}

void append_text(std::vector<render::Part>& parts, const TextBlock& text, const glm::vec3& at) {
  for (const render::Part& part : text.parts) {
    parts.push_back({part.mesh, part.material, glm::translate(glm::mat4(1), at) * part.transform});
  }
}

}  // namespace vitrine::exhibits
