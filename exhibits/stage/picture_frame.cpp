#include "exhibits/stage/picture_frame.hpp"

#include <array>
#include <span>

#include <glm/gtc/matrix_transform.hpp>

#include "render/color.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {
namespace {

// Four mitred lengths of moulding. The profile is (outward from the picture's edge, off the wall),
// from the inside out, in units of `scale`.
render::Mesh moulding(std::span<const glm::vec2> profile, const glm::vec2& picture_size,
                      float scale) {
  constexpr std::array<glm::vec2, 5> corners{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  render::Mesh mesh;
  for (std::size_t side = 0; side < 4; ++side) {
    const glm::vec2 outward = (corners.at(side) + corners.at(side + 1)) * 0.5F;
    for (std::size_t step = 1; step < profile.size(); ++step) {
      const glm::vec2 slope = glm::normalize(profile[step] - profile[step - 1]);
      const auto first = static_cast<std::uint32_t>(mesh.positions.size());
      for (const glm::vec2& point : {profile[step - 1] * scale, profile[step] * scale}) {
        for (const glm::vec2& corner : {corners.at(side), corners.at(side + 1)}) {
          mesh.positions.emplace_back(corner * (picture_size * 0.5F + point.x), point.y);
          mesh.normals.emplace_back(-outward * slope.y, slope.x);
        }
      }
      mesh.indices.insert(mesh.indices.end(),
                          {first, first + 2, first + 3, first, first + 3, first + 1});
    }
  }
  return mesh;
}

}  // namespace

PictureFrame frame_for(const glm::vec2& picture_size, const FrameStyle& /*style*/) {
  constexpr std::array<glm::vec2, 4> slip{{{0, 0.3F}, {0, 0.48F}, {0.1F, 0.58F}, {0.2F, 0.6F}}};
  constexpr std::array<glm::vec2, 8> scoop{{{0.2F, 0.6F},
                                            {0.2F, 0.52F},
                                            {0.45F, 0.56F},
                                            {0.66F, 0.7F},
                                            {0.76F, 0.9F},
                                            {0.93F, 0.9F},
                                            {1, 0.82F},
                                            {1, 0}}};
  const float width =
      glm::clamp(0.03F + 0.024F * std::max(picture_size.x, picture_size.y), 0.035F, 0.1F);
  const render::Material gilt{
      .base_color = render::srgb(0xCDB27E), .metallic = 0.6F, .roughness = 0.62F};
  const render::Material walnut{.base_color = render::srgb(0x52453C), .roughness = 0.55F};
  // A mount shows through wherever the picture is transparent.
  const render::Material mount{.shading = render::Shading::unlit,
                               .base_color = render::srgb(0xEFEBE2)};
  return {.parts = {{render::share(moulding(slip, picture_size, width)), render::share(gilt)},
                    {render::share(moulding(scoop, picture_size, width)), render::share(walnut)},
                    {render::share(render::rounded_rectangle_mesh(picture_size)),
                     render::share(mount), glm::translate(glm::mat4(1), {0, 0, 0.3F * width})}},
          .outer_size = {picture_size + 2 * width, 0.9F * width},
          .picture_z = 0.42F * width};
}

}  // namespace vitrine::exhibits
