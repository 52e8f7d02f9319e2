#include "exhibits/stage/railing.hpp"

#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {

StagePiece build_railing(const Outline& outline) {
  constexpr float rail_radius = 0.02F;
  constexpr float kerb_height = 0.045F;
  constexpr glm::vec3 up{0, 1, 0};
  constexpr glm::vec3 top{0, railing_height - rail_radius, 0};
  render::Mesh metal;
  render::Mesh strip;
  const auto add_bar = [](render::Mesh& mesh, const glm::vec3& from, const glm::vec3& to,
                          float radius) {
    render::append(mesh, render::tube_mesh(std::array{from, to}, radius, 8));
  };
  for (std::size_t edge = 0; edge < outline.size(); ++edge) {
    const glm::vec3& from = outline.at(edge);
    const glm::vec3& to = outline.at((edge + 1) % outline.size());
    const float length = glm::distance(from, to);
    const glm::vec3 along = (to - from) / length;
    const glm::mat4 middle{glm::vec4(along, 0), glm::vec4(up, 0),
                           glm::vec4(glm::cross(along, up), 0),
                           glm::vec4((from + to + up * kerb_height) * 0.5F, 1)};
    render::append(strip, render::box_mesh({length + 0.04F, kerb_height, 0.04F}), middle);
    add_bar(metal, from + top, to + top, rail_radius);
    render::append(metal, render::sphere_mesh(rail_radius, 8),
                   render::aligned_with(from + top, up));
    const float gaps = std::ceil(length / 1.8F);
    for (int post = 0; post < static_cast<int>(gaps); ++post) {
      const glm::vec3 foot = glm::mix(from, to, static_cast<float>(post) / gaps);
      add_bar(metal, foot, foot + top, 0.013F);
    }
  }
  const render::Material steel{
      .base_color = render::srgb(0x96928E), .metallic = 0.3F, .roughness = 0.7F};
  const render::Material glow{.shading = render::Shading::unlit,
                              .base_color = render::srgb(0xB89878)};
  return {.parts = {{render::share(std::move(metal)), render::share(steel)},
                    {render::share(std::move(strip)), render::share(glow)}},
          .blocks_pointers = false};
}

}  // namespace vitrine::exhibits
