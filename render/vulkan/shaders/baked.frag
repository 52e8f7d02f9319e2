#version 450
#include "surface.glsl"

layout(set = 0, binding = 2) uniform sampler2D panorama;
layout(set = 1, binding = 6) uniform sampler2D light_map;

vec3 baked_light(sampler2D map, vec2 uv) {
  vec3 encoded = textureLod(map, uv, 0).rgb;
  return encoded * encoded * baked_scales.x;
}

// Follows the mirrored line of sight to the wall that it meets.
vec3 reflected_walls() {
  vec2 half_size = eye_and_walls.zw;
  vec2 here = from_eye.xz + eye_and_walls.xy;
  vec2 steps = (half_size - here * sign(from_eye.xz)) / max(abs(from_eye.xz), 1e-5);
  float to_wall = min(steps.x, steps.y);
  vec2 met = (here + from_eye.xz * to_wall) / half_size;
  float quarters = steps.y < steps.x ? (met.y < 0 ? 0.5 + met.x * 0.5 : 2.5 - met.x * 0.5)
                                     : (met.x > 0 ? 1.5 + met.y * 0.5 : 3.5 - met.y * 0.5);
  return baked_light(panorama, vec2(quarters * 0.25, -from_eye.y * to_wall * baked_scales.z));
}

void main() {
  vec3 albedo = base_color().rgb;
  if (FEATURE(has_coordinate_lines)) {
    albedo *= 1 + back_and_lines.w * coordinate_lines(vec3(uvs.xy, 0.5), 0.005, 1e4);
  }
  // A pixel's centre can lie outside its triangle, and must not read a neighbour in the atlas.
  vec3 light = baked_light(light_map, clamp(uvs.zw, vertex_tangent.xy, vertex_tangent.zw));
  vec3 color = albedo * light;
  if (FEATURE(has_sheen)) {
    float grazing = 1 + from_eye.y * inversesqrt(dot(from_eye, from_eye));
    float squared = grazing * grazing;
    // What shades the floor also hides the walls from it.
    float open = min(light.g * 4, 1);
    float fresnel = (0.05 + 0.8 * squared * squared * grazing) * baked_scales.y * open;
    color = mix(color, reflected_walls(), fresnel);
  }
  // A high knee lets an off-white wall keep its colour.
  write_color(highlights_compressed(color, 0.92), 1, true);
}
