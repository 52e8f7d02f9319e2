#version 450
#include "surface.glsl"

void main() {
  vec4 base = base_color();
  vec3 color = base.rgb;
  if (!FEATURE(is_distant)) {
    color += (color * 0.16 + 0.02) * highlight_and_clarity.rgb;
  }
  write_color(color, coverage(base.a), FEATURE(is_distant) && !FEATURE(is_blended));
}
