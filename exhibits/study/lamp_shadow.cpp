#include "exhibits/study/lamp_shadow.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

namespace vitrine::exhibits {
namespace {

constexpr int lamp_map_side = 1024;

glm::mat4 cube_round(std::span<const glm::vec3> positions, Bearing lamp) {
  const glm::vec3 to_light = direction_of(lamp);
  const glm::vec3 up = direction_of(lamp + Bearing(0, 90));
  const glm::mat4 from_lamp = glm::lookAt(to_light, glm::vec3(0), up);
  const render::Affine seen(from_lamp);
  render::Box box;
  for (const glm::vec3& position : positions) {
    box.include(seen(position));
  }
  const float side = 1.02F * std::max({box.size().x, box.size().y, box.size().z, 1e-6F});
  return glm::scale(glm::translate(glm::mat4(1), 0.5F - box.centre() / side), glm::vec3(1 / side)) *
         from_lamp;
}

/// A corner is a texel's place, a height, and how far it is past the cut.
void raise_to(std::vector<float>& heights, const glm::vec4& a, const glm::vec4& b,
              const glm::vec4& c) {
  const int top = static_cast<int>(std::ceil(std::min({a.y, b.y, c.y})));
  const int bottom = static_cast<int>(std::max({a.y, b.y, c.y}));
  const int left = static_cast<int>(std::ceil(std::min({a.x, b.x, c.x})));
  const int right = static_cast<int>(std::max({a.x, b.x, c.x}));
  const glm::vec4 ab = b - a;
  const glm::vec4 ac = c - a;
  const float inverse = 1 / (ab.x * ac.y - ab.y * ac.x);
  for (int y = top; y <= bottom; ++y) {
    for (int x = left; x <= right; ++x) {
      constexpr float hair = 1e-3F;
      const glm::vec2 offset = glm::vec2(x, y) - glm::vec2(a);
      const float u = (offset.x * ac.y - offset.y * ac.x) * inverse;
      const float v = (ab.x * offset.y - ab.y * offset.x) * inverse;
      if (u >= -hair && v >= -hair && u + v <= 1 + hair && a.w + ab.w * u + ac.w * v <= 0) {
        float& height = heights[y * lamp_map_side + x];
        height = std::max(height, a.z + ab.z * u + ac.z * v);
      }
    }
  }
}

}  // namespace

LampShadow lamp_shadow(const Specimen& specimen, Bearing lamp, const CutPlane& cut) {
  const TriangleSoup& soup = specimen.soup();
  LampShadow shadow{cube_round(soup.positions, lamp),
                    {lamp_map_side, lamp_map_side, render::PixelFormat::linear8}};
  const render::Affine in_cube(shadow.cube_from_piece);
  const glm::vec4 plane = cut;
  std::vector<glm::vec4> corners(soup.positions.size());
  std::ranges::transform(soup.positions, corners.begin(), [&](const glm::vec3& position) {
    const glm::vec3 place = glm::clamp(in_cube(position), 0.001F, 0.999F);
    return glm::vec4(glm::vec2(place) * float{lamp_map_side} - 0.5F, place.z,
                     glm::dot(plane, glm::vec4(position, 1)));
  });
  std::vector<float> heights(std::size_t{lamp_map_side} * lamp_map_side);
  for (const glm::uvec3& triangle : soup.triangles) {
    raise_to(heights, corners[triangle.x], corners[triangle.y], corners[triangle.z]);
  }
  shadow.depths.pixels.resize(4 * heights.size());
  for (std::size_t texel = 0; texel < heights.size(); ++texel) {
    const auto steps = static_cast<int>(std::min(heights[texel], 1.0F) * (255 * 255));
    shadow.depths.pixels[4 * texel] = static_cast<std::uint8_t>(steps / 255);
    shadow.depths.pixels[4 * texel + 1] = static_cast<std::uint8_t>(steps % 255);
  }
  return shadow;
}

}  // namespace vitrine::exhibits
