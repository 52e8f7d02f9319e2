#version 450
#include "surface.glsl"

layout(set = 0, binding = 1) uniform sampler2D reflections;
layout(set = 1, binding = 2) uniform sampler2D metallic_roughness_map;
layout(set = 1, binding = 3) uniform sampler2D normal_map;
layout(set = 1, binding = 4) uniform sampler2D occlusion_map;
layout(set = 1, binding = 5) uniform sampler2D emissive_map;
layout(set = 1, binding = 6) uniform sampler2D shadow_map;
layout(set = 1, binding = 7) uniform sampler2D relief_map;

layout(location = 5) in vec4 shadow_place;

// The share of the key light that gets past the rest of the piece: a tent filter, four texels wide.
float unshadowed() {
  vec2 size = textureSize(shadow_map, 0);
  vec2 texel = shadow_place.xy * size - 0.5;
  vec2 past = fract(texel);
  vec2 corner = (floor(texel) + 1) / size;
  float lit = 0;
  for (int quad = 0; quad < 4; ++quad) {
    vec2 side = vec2(quad & 1, quad >> 1);
    vec2 place = corner + (side * 2 - 1) / size;
    vec4 above = textureGather(shadow_map, place) - shadow_place.z;
    if (FEATURE(is_raked)) {
      above = (above + textureGather(shadow_map, place, 1) / 255) * 12;
    }
    vec2 low = mix(1 - past, 1 + past, side);
    vec2 high = mix(2 - past, past, side);
    lit += dot(clamp(1.4 - above * 45, 0, 1),
               vec4(low.x * high.y, high.x * high.y, high.x * low.y, low.x * low.y));
  }
  return mix(1, lit / 16, shadow_place.w);
}

vec3 mapped_normal(vec3 normal) {
  vec2 uv = uv_of_map(2);
  vec3 tangent;
  vec3 bitangent;
  if (FEATURE(has_tangents)) {
    tangent = normalize(vertex_tangent.xyz);
    bitangent = cross(normal, tangent) * sign(vertex_tangent.w);
  } else {
    // The directions in which u grows and v falls: a normal map's green points up the picture.
    vec2 uv_right = dFdx(uv);
    vec2 uv_down = dFdy(uv);
    float orientation = uv_right.x * uv_down.y < uv_right.y * uv_down.x ? -1 : 1;
    tangent = (dFdx(from_eye) * uv_down.y - dFdy(from_eye) * uv_right.y) * orientation;
    vec3 up = (dFdx(from_eye) * uv_down.x - dFdy(from_eye) * uv_right.x) * orientation;
    tangent -= normal * dot(normal, tangent);
    tangent *= inversesqrt(max(dot(tangent, tangent), 1e-36));
    bitangent = cross(normal, tangent);
    bitangent *= dot(bitangent, up) < 0 ? -1 : 1;
  }
  vec3 local = texture(normal_map, uv).xyz * 2 - 1;
  // A compressed map has no blue.
  local.z = local.z > -0.999 ? local.z : sqrt(max(1 - dot(local.xy, local.xy), 0));
  return normalize((tangent * local.x + bitangent * local.y) * material.normal_scale +
                   normal * max(local.z, 0.01));
}

vec3 diffuse_ambient(vec3 n) {
  return ambient_0.rgb + ambient_1.rgb * n.x + ambient_2.rgb * n.y + ambient_3.rgb * n.z +
         ambient_4.rgb * (n.x * n.y) + ambient_5.rgb * (n.y * n.z) + ambient_6.rgb * (n.z * n.x) +
         vec3(ambient_0.w, ambient_1.w, ambient_2.w) * (3 * n.y * n.y - 1) +
         vec3(ambient_3.w, ambient_4.w, ambient_5.w) * (n.x * n.x - n.z * n.z);
}

vec3 reflection_level(vec2 place, float level) {
  float side = textureSize(reflections, 0).x * exp2(-level);
  return textureLod(reflections, 0.5 + place * (0.5 - 0.5 / side), level).rgb;
}

vec3 specular_ambient(vec3 direction, float roughness) {
  vec3 point = direction / dot(abs(direction), vec3(1));
  vec2 place = point.xz + max(-point.y, 0) * mix(vec2(-1), vec2(1), step(0, point.xz));
  float level = min(roughness * 4, 3.999);
  vec3 encoded = TRAIT(is_matte)
      ? reflection_level(place, floor(min(key_and_roughness.w, 1) * 4 + 0.5))
      : mix(reflection_level(place, floor(level)), reflection_level(place, floor(level) + 1),
            fract(level));
  return encoded * encoded * frame.brightest_reflection;
}

// The scale and bias of F0 under even light: Karis's fit to the split-sum integral.
vec2 specular_albedo(float roughness, float n_v) {
  vec4 r = roughness * vec4(-1, -0.0275, -0.572, 0.022) + vec4(1, 0.0425, 1.04, -0.04);
  return vec2(-1.04, 1.04) * (min(r.x * r.x, exp2(-9.28 * n_v)) * r.x + r.y) + r.zw;
}

// GGX with height-correlated masking, times pi, as the key light is given as a matte brightness.
vec3 specular_key(vec3 normal, vec3 to_eye, float n_v, float n_l, float roughness, vec3 f0) {
  vec3 halfway = normalize(to_eye + to_key_and_metallic.xyz);
  float alpha = max(roughness * roughness, 0.03);  // the lamp is no point
  float n_h = max(dot(normal, halfway), 0);
  float spread = alpha / (n_h * n_h * (alpha * alpha - 1) + 1);
  float masking = 0.5 / mix(2 * n_l * n_v, n_l + n_v, alpha);
  float grazing = 1 - max(dot(to_eye, halfway), 0);
  float squared = grazing * grazing;
  return spread * spread * masking * mix(f0, vec3(1), squared * squared * grazing);
}

void main() {
  vec4 base = base_color();
  if (FEATURE(has_back_color) && !gl_FrontFacing) {
    base.rgb = back_and_lines.rgb;
  }
  if (FEATURE(has_coordinate_lines)) {
    base.rgb *= 1 - back_and_lines.w * coordinate_lines(uvs.xyz, 0.012, 0.9);
  }
  float metallic = TRAIT(is_matte) ? 0 : to_key_and_metallic.w;
  float roughness = key_and_roughness.w;
  if (FEATURE(has_metallic_roughness_map)) {
    vec4 factors = texture(metallic_roughness_map, uv_of_map(1));
    roughness *= factors.g;
    metallic *= factors.b;
  }

  vec3 normal = normalize(vertex_normal);
  if (FEATURE(is_raked) && !FEATURE(has_normals)) {
    normal = normalize(cross(dFdy(from_eye), dFdx(from_eye))) * (gl_FrontFacing ? 1 : -1);
  }
  if (FEATURE(has_relief_map)) {
    vec3 relief = texture(relief_map, uvs.xy, -0.6).xyz - 128.0 / 255;
    vec3 relief_z = vec3(relief_x.w, relief_y.w, ambient_6.w);
    normal = normalize(mat3(relief_x.xyz, relief_y.xyz, relief_z) * relief + normal * 0.02);
  }
  if (!FEATURE(is_points)) {
    // Where the surface turns within a pixel, a wider highlight does not sparkle.
    vec3 turn = fwidth(normal);
    float squared = roughness * roughness;
    roughness = min(sqrt(sqrt(squared * squared + min(dot(turn, turn) * 0.25, 0.1))), 1);
  }
  if (FEATURE(has_normal_map)) {
    normal = mapped_normal(normal);
  }
  vec3 to_eye = -normalize(from_eye);
  if (FEATURE(is_points) ? dot(normal, to_eye) < 0 : !gl_FrontFacing) {
    normal = -normal;
  }
  float n_v = clamp(abs(dot(normal, to_eye)), 1e-3, 1);
  float n_l = max(dot(normal, to_key_and_metallic.xyz), 0);

  float occlusion = 1;
  if (FEATURE(has_occlusion_map)) {
    occlusion = mix(1, texture(occlusion_map, uv_of_map(3)).r, material.occlusion_strength);
  }
  vec3 f0 = mix(vec3(0.04), base.rgb, metallic);
  vec2 split = specular_albedo(roughness, n_v);
  // The second factor gives back the light that bounces more than once among the microfacets.
  vec3 reflected = (f0 * split.x + split.y) * (1 + f0 * (1 / (split.x + split.y) - 1));
  vec3 key = key_and_roughness.rgb * n_l;
  if (FEATURE(is_raked)) {
    key = vec3(1.45 * n_l);
    occlusion *= 0.14;
  }
  if (FEATURE(has_self_shadow)) {
    float lit = unshadowed();
    key *= lit;
    // What hides the lamp hides some of the ceiling too.
    occlusion *= 1 - 0.3 * n_l * (1 - lit);
  }
  vec3 mirror = mix(reflect(-to_eye, normal), normal, roughness * roughness * roughness);
  vec3 specular = reflected * specular_ambient(mirror, roughness) * occlusion +
                  specular_key(normal, to_eye, n_v, n_l, roughness, f0) * key;
  vec3 diffuse = base.rgb * (1 - metallic) * (1 - reflected) *
                 (max(diffuse_ambient(normal), 0) * occlusion + key);

  vec3 glow =
      mix(emissive_and_accent.rgb, base.rgb * emissive_and_accent.r, emissive_and_accent.w);
  if (FEATURE(has_emissive_map)) {
    glow *= texture(emissive_map, uv_of_map(4)).rgb;
  }
  float rim = (1 - n_v) * (1 - n_v);
  glow += highlight_and_clarity.rgb * (0.015 + 0.1 * base.g + 0.45 * rim * rim);

  // Glass hides what is behind it by what it reflects and absorbs, and shows its reflections whole.
  float clear = FEATURE(is_blended) ? highlight_and_clarity.w * (1 - metallic) : 0;
  float opacity = 1 - clear * (1 - reflected.g) * (1 - 0.5 * rim) * dot(base.rgb, vec3(1.0 / 3));
  vec3 color = tone_mapped(diffuse * (1 - clear * (1 - opacity)) + specular + glow,
                           clamp(ambient_0.g * occlusion, 0.01, 1));
  write_color(color / max(opacity, 0.02), coverage(base.a) * max(opacity, 0.02), true);
}
