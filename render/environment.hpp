#pragma once

#include <array>
#include <functional>
#include <vector>

#include "render/draw_list.hpp"

namespace vitrine::render {

/// The light that arrives from all round, prepared for image-based lighting.
struct AmbientLight {
  /// What a white matte surface gives back, as coefficients of 1, x, y, z, xy, yz, zx, 3y² - 1 and
  /// x² - z² in its normal.
  std::array<glm::vec3, 9> diffuse{};
  /// An octahedral map about +Y. Its five levels are blurred for roughness 0, 1/4 and so on to 1.
  std::shared_ptr<const Texture> reflections;
};

/// `radiance` gives the light seen in a direction.
AmbientLight prepare_ambient_light(const std::function<glm::vec3(const glm::vec3&)>& radiance);

/// The walls of a box about the origin, as a polished floor reflects them. The picture runs round
/// the walls at -Z, +X, +Z and -X, a quarter of its width each, with the floor in its first row.
struct Panorama {
  std::shared_ptr<const Texture> picture;  // in the encoding of encode_light()
  glm::vec2 half_size{1};
  float height = 1;
};

/// What lights a scene and lies behind it.
struct Environment {
  AmbientLight ambient;
  glm::vec3 key_light{1};  // what a white matte surface that faces it gives back
  Panorama panorama;
  glm::vec3 background{0};
  /// Unlit parts at an infinite distance, drawn in order: their positions are directions.
  std::vector<Part> backdrop;
};

/// The most light that a light map or a panorama holds, and that a reflection map holds.
inline constexpr float brightest_baked_light = 3;
inline constexpr float brightest_reflection = 12;

/// Writes light into a linear8 image as the square root of its share of `brightest`, which spends
/// the 256 steps as the eye does and is much cheaper to filter than floating point.
void encode_light(Image& image, int x, int y, const glm::vec3& light,
                  float brightest = brightest_baked_light);

}  // namespace vitrine::render
