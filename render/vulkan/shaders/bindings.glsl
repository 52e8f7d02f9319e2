// The layouts here mirror shader_data.hpp.
#extension GL_EXT_multiview : require
#include "features.h"

layout(constant_id = 0) const uint features = 0;
layout(constant_id = 1) const uint traits = 0;
#define FEATURE(bit) ((features & (bit)) != 0)
#define TRAIT(bit) ((traits & (bit)) != 0)

layout(set = 0, binding = 0) uniform Frame {
  mat4 clip_from_world[2];
  vec4 eye[2];
  vec4 diffuse[9];
  vec4 key_light;
  vec4 accent;
  vec2 panorama_half_size;
  float panorama_height;
  float pixels_per_radian;
  vec2 target_size;
  float brightest_baked_light;
  float brightest_reflection;
  vec4 accent_on_light;
  vec4 accent_keys[2];
} frame;

layout(set = 1, binding = 0) uniform MaterialData {
  vec4 base_color;
  vec3 emissive;
  float alpha_cutoff;
  vec3 back_color;
  float transmission;
  float metallic;
  float roughness;
  float normal_scale;
  float occlusion_strength;
  float coordinate_lines;
  float sheen;
  mat3x4 shadow_from_mesh;  // transposed
  vec4 uv_rows[14];  // two for each map; the first one's w chooses the UV set
  vec2 accent_shares;
  vec4 cut;
} material;

layout(push_constant) uniform DrawData {
  vec4 tint;
  vec3 to_key_light;
  float highlight;
  mat3 normal_from_relief;
} draw;

vec4 accented_color() {
  vec4 own = material.base_color;
  // No branch may depend on a uniform: lavapipe would compile the shader anew for every draw.
  own.rgb = mix(own.rgb, frame.accent.rgb, material.accent_shares.x);
  own.rgb = mix(own.rgb, frame.accent_on_light.rgb, material.accent_shares.y);
  return own;
}
