// What every fragment shader shares: its inputs, the base colour, and the way out to the target.
#ifdef FOR_LAVAPIPE
#extension GL_ARB_shader_stencil_export : require
#endif
#include "bindings.glsl"

layout(location = 0) in vec3 from_eye;
layout(location = 1) in vec3 vertex_normal;
layout(location = 2) in vec4 vertex_tangent;
layout(location = 3) in vec4 uvs;
layout(location = 4) in vec4 vertex_color;
layout(location = 6) in float past_cut;

#ifdef FOR_LAVAPIPE
#define CONSTANT(place, name, needed, value) layout(location = place) flat in vec4 name;
#else
#define CONSTANT(place, name, needed, value) vec4 name = value;
#endif
#include "constants.glsl"

layout(location = 0) out vec4 premultiplied;

layout(set = 1, binding = 1) uniform sampler2D base_color_map;

vec2 uv_of_map(int map) {
  if (!FEATURE(has_uv_choices)) {
    return uvs.xy;
  }
  vec4 first = material.uv_rows[2 * map];
  vec3 uv = vec3(mix(uvs.xy, uvs.zw, first.w), 1);
  return vec2(dot(first.xyz, uv), dot(material.uv_rows[2 * map + 1].xyz, uv));
}

vec4 painted_color() {
  // A sample at a triangle's edge can lie outside it, where colours run out of range.
  return FEATURE(has_colors) ? paint * clamp(vertex_color, 0, 1) : paint;
}

vec4 base_color() {
  return FEATURE(has_base_color_map) ? painted_color() * texture(base_color_map, uv_of_map(0))
                                     : painted_color();
}

// How much of the pixel a base colour's alpha covers.
float coverage(float alpha) {
  if (FEATURE(is_masked)) {
    // A ramp one pixel wide, which alpha to coverage turns into a smooth edge.
    float covered = FEATURE(is_multisampled)
        ? clamp((alpha - material.alpha_cutoff + 1e-4) / max(fwidth(alpha), 1e-4) + 0.5, 0, 1)
        : step(material.alpha_cutoff, alpha);
    if (covered <= 0) {
      discard;
    }
    return covered;
  }
  return FEATURE(uses_alpha) ? alpha : 1;
}

// 1 on lines where a coordinate is whole. A line thinner than a pixel fades and does not break up.
// Its half width is kept to `most_pixels`, or it swells to a band where a surface grazes its plane.
float coordinate_lines(vec3 coordinates, float half_width, float most_pixels) {
  vec3 pixel = fwidth(coordinates);
  vec3 drawn = clamp(vec3(half_width), pixel * 0.6, max(pixel * most_pixels, 1e-6));
  vec3 from_line = abs(fract(coordinates + 0.5) - 0.5);
  vec3 line = clamp((drawn - from_line) / max(pixel, 1e-6) + 0.5, 0, 1);
  line *= sqrt(min(half_width / drawn, 1));
  line *= step(1e-6, pixel) * (1 - smoothstep(0.12, 0.4, pixel));
  return max(line.x, max(line.y, line.z));
}

// The shoulder of Khronos PBR Neutral.
vec3 highlights_compressed(vec3 color, float knee) {
  float peak = max(max(color.r, knee), max(color.g, color.b));
  float new_peak = 1 - (1 - knee) * (1 - knee) / (peak + 1 - 2 * knee);
  return mix(vec3(new_peak), color * (new_peak / peak), 1 / (0.15 * (peak - new_peak) + 1));
}

// All of it. Its toe takes away what a dielectric reflects of a surround of brightness 1. In a dimmer
// one it must take less, or it crushes a dark scan; matte baked surfaces go without.
vec3 tone_mapped(vec3 color, float surround) {
  float least = min(min(color.r, min(color.g, color.b)) / surround, 0.08);
  return highlights_compressed(color - surround * (least - 6.25 * least * least), 0.76);
}

// Within a tenth of a step of the standard's curve, for a third of the work.
vec3 srgb_encoded(vec3 color) {
  vec3 light = clamp(color, 0, 1);
  vec3 root = sqrt(light);
  vec3 curve = 0.8337344 * root + 0.2981285 * sqrt(root) - 0.0553149 * light - 0.0769088;
  return mix(curve, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

// `dither` adds noise of about one step of the sRGB target, which hides the bands in gradients.
void write_color(vec3 color, float alpha, bool dither) {
  if (FEATURE(is_cut)) {
    if (past_cut > 0) {
      discard;
    }
  }
#ifdef FOR_LAVAPIPE
  if (TRAIT(tests_depth_late)) {
    gl_FragStencilRefARB = 0;  // there is no stencil buffer, so it has no other effect
  }
#endif
  color *= tint.rgb;
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  if (TRAIT(encodes_srgb)) {
    color = srgb_encoded(color) + (dither ? noise * 1.25 / 255 : 0);
  } else if (dither) {
    color += sqrt(max(color, 0.001)) * (noise * 2.6 / 255);
  }
  premultiplied = FEATURE(is_blended) ? vec4(color, 1) * (alpha * tint.a) : vec4(color, alpha);
}
