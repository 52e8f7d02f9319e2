#pragma once

#include <initializer_list>
#include <numbers>

#include <glm/gtc/matrix_transform.hpp>

#include "render/color.hpp"
#include "render/draw_list.hpp"
#include "render/shapes.hpp"

// What the models in this folder are put together from.
namespace vitrine::shell::xr {

/// The dark that outlines the accent colour, so that it shows against a pale wall.
inline constexpr std::uint32_t outline_rgb = 0x1D1F24;

inline render::Mesh turned(std::initializer_list<glm::vec2> profile) {
  return render::lathe_mesh({profile.begin(), profile.size()}, 32);
}

/// Lays a turned shape's axis along -Z, the way that poses point.
inline glm::mat4 pointing_forward() {
  return glm::rotate(glm::mat4(1), -std::numbers::pi_v<float> / 2, {1, 0, 0});
}

inline render::Material glowing(std::uint32_t rgb) {
  return {.shading = render::Shading::unlit, .base_color = render::srgb(rgb)};
}

inline render::Part part_of(render::Mesh mesh, const render::Material& material,
                            const glm::mat4& transform = glm::mat4(1)) {
  return {render::share(std::move(mesh)), render::share(material), transform};
}

inline void add_part(render::DrawList& list, const render::Part& part, const glm::mat4& place,
                     const glm::vec4& tint = glm::vec4(1)) {
  list.world.push_back({.part = {part.mesh, part.material, place * part.transform}, .tint = tint});
}

}  // namespace vitrine::shell::xr
