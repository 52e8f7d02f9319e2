#version 450
#include "surface.glsl"

void main() {
  // Four samples on a rotated grid keep thin strokes whole when text is small or seen at a slant.
  vec2 right = dFdx(uvs.xy);
  vec2 down = dFdy(uvs.xy);
  vec2 a = 0.125 * right + 0.375 * down;
  vec2 b = 0.375 * right - 0.125 * down;
  vec2 size = textureSize(base_color_map, 0);
  float texels = min(length(right * size), length(down * size));
  float level = max(log2(texels) - 2, 0);
  vec4 inside = vec4(textureLod(base_color_map, uvs.xy + a, level).r,
                     textureLod(base_color_map, uvs.xy - a, level).r,
                     textureLod(base_color_map, uvs.xy + b, level).r,
                     textureLod(base_color_map, uvs.xy - b, level).r) - 0.5;
  // The field runs from 0 to 1 over twelve texels. Its measured slope serves where it is steeper.
  float half_pixel = max(0.7 * length(inside.xz - inside.yw), min(texels * 0.55 / 12, 0.8));
  float covered = dot(clamp(inside / half_pixel + 0.5, 0, 1), vec4(0.25));

  // Blending in linear light thins dark text and swells light text; lean the other way.
  vec4 color = painted_color();
  float lightness = sqrt(dot(color.rgb, vec3(0.2126, 0.7152, 0.0722)));
  covered += covered * (1 - covered) * mix(0.9, -0.4, lightness);
  write_color(color.rgb, color.a * covered, false);
}
