#pragma once

#include <array>
#include <cstdint>

#include "render/material.hpp"

// What the shaders read. The layouts mirror shaders/bindings.glsl.
namespace vitrine::render::vulkan {

namespace feature {
using uint = std::uint32_t;
#include "render/vulkan/shaders/features.h"
}  // namespace feature

/// A material's maps, in the order of their bindings and of their feature bits.
inline constexpr std::array material_maps{
    &Material::base_color_map, &Material::metallic_roughness_map, &Material::normal_map,
    &Material::occlusion_map,  &Material::emissive_map,           &Material::light_map,
    &Material::relief_map};

struct FrameData {
  std::array<glm::mat4, 2> clip_from_world;
  std::array<glm::vec4, 2> eye;
  std::array<glm::vec4, 9> diffuse;
  glm::vec4 key_light;
  glm::vec4 accent;  // on dark panels
  glm::vec2 panorama_half_size;
  float panorama_height;
  float pixels_per_radian;
  glm::vec2 target_size;
  float brightest_baked_light;
  float brightest_reflection;
  glm::vec4 accent_on_light;
  std::array<glm::vec4, 2> accent_keys;  // the colours that stand for the accent's two forms
};

struct MaterialData {
  glm::vec4 base_color;
  glm::vec3 emissive;
  float alpha_cutoff;
  glm::vec3 back_color;
  float transmission;
  float metallic;
  float roughness;
  float normal_scale;
  float occlusion_strength;
  float coordinate_lines;
  float sheen;
  glm::vec2 padding;
  glm::mat3x4 shadow_from_mesh;
  std::array<glm::vec4, 2 * material_maps.size()> uv_rows;
  glm::vec2 accent_shares;  // 1 for the form of the accent that replaces the base colour
  glm::vec2 last_padding;
  glm::vec4 cut;
};

/// What all the instances of one call share.
struct DrawData {
  glm::vec4 tint;
  glm::vec3 to_key_light;
  float highlight;
  glm::mat3x4 normal_from_relief{0};  // all zeros where the mesh's own normals are the finest

  bool operator==(const DrawData&) const = default;
};

struct InstanceData {
  glm::mat3x4 world_from_mesh;
  float morph;
  float shift_scale;
  float error;
  float point_diameter;
};

}  // namespace vitrine::render::vulkan
