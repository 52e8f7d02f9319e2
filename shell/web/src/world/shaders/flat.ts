// Ports of unlit.frag, text.frag and baked.frag in render/vulkan/shaders/.
import { surface } from "./surface";

export const unlit = /* glsl */ `${surface}
void main() {
  vec4 base = surfaceColor();
  vec3 color = base.rgb;
#ifndef DISTANT
  color += (color * 0.16 + 0.02) * accent[0] * highlight;
#elif !defined(USES_ALPHA)
  color = dithered(color);
#endif
  writeColor(color, coverage(base.a));
}
`;

export const text = /* glsl */ `${surface}
float field(vec2 uv, float level) {
  return textureLod(baseColorMap, uv, level).CHANNELS.a - 0.5;
}

void main() {
  // Four samples on a rotated grid keep thin strokes whole when text is small or seen at a slant.
  vec2 right = dFdx(uvs.xy);
  vec2 down = dFdy(uvs.xy);
  vec2 a = 0.125 * right + 0.375 * down;
  vec2 b = 0.375 * right - 0.125 * down;
  vec2 size = vec2(textureSize(baseColorMap, 0));
  float texels = min(length(right * size), length(down * size));
  float level = clamp(log2(texels) - 2.0, 0.0, 1.0); // in a third level the stems wear away
  vec4 inside = vec4(field(uvs.xy + a, level), field(uvs.xy - a, level),
                     field(uvs.xy + b, level), field(uvs.xy - b, level));
  // The field runs from 0 to 1 over twelve texels. Its measured slope serves where it is steeper.
  float halfPixel = max(0.7 * length(inside.xz - inside.yw), min(texels * 0.55 / 12.0, 0.8));
  float covered = dot(clamp(inside / halfPixel + 0.5, 0.0, 1.0), vec4(0.25));

  // Blending in linear light thins dark text and swells light text; lean the other way.
  vec4 color = paintedColor();
  float lightness = sqrt(dot(color.rgb, vec3(0.2126, 0.7152, 0.0722)));
  covered += covered * (1.0 - covered) * mix(0.9, -0.4, lightness);
  writeColor(color.rgb, color.a * covered);
}
`;

export const baked = /* glsl */ `${surface}
uniform sampler2D lightMap;
uniform sampler2D panorama;
uniform vec3 panoramaSize; // half the width, half the depth, and the height
uniform float sheen;

vec3 bakedLight(sampler2D map, vec2 uv) {
  const float brightest = 3.0;
  vec3 root = textureLod(map, uv, 0.0).rgb;
  return root * root * brightest;
}

// Follows the mirrored line of sight to the wall that it meets.
vec3 reflectedWalls() {
  vec2 here = fromEye.xz + cameraPosition.xz;
  vec2 steps = (panoramaSize.xy - here * sign(fromEye.xz)) / max(abs(fromEye.xz), 1e-5);
  float toWall = min(steps.x, steps.y);
  vec2 met = (here + fromEye.xz * toWall) / panoramaSize.xy;
  float quarters = steps.y < steps.x ? (met.y < 0.0 ? 0.5 + met.x * 0.5 : 2.5 - met.x * 0.5)
                                     : (met.x > 0.0 ? 1.5 + met.y * 0.5 : 3.5 - met.y * 0.5);
  return bakedLight(panorama, vec2(quarters * 0.25, -fromEye.y * toWall / panoramaSize.z));
}

void main() {
  vec3 albedo = surfaceColor().rgb;
#ifdef COORDINATE_LINES
  albedo *= 1.0 + coordinateLines * onLines(vec3(uvs.xy, 0.5), 0.005, 1e4);
#endif
  // A pixel's centre can lie outside its triangle, and must not read a neighbour in the atlas.
  vec3 light = bakedLight(lightMap, clamp(uvs.zw, vertexTangent.xy, vertexTangent.zw));
  vec3 color = albedo * light;
#ifdef SHEEN
  float grazing = 1.0 + fromEye.y * inversesqrt(dot(fromEye, fromEye));
  float squared = grazing * grazing;
  // What shades the floor also hides the walls from it.
  float open = min(light.g * 4.0, 1.0);
  color = mix(color, reflectedWalls(), (0.05 + 0.8 * squared * squared * grazing) * sheen * open);
#endif
  // A high knee lets an off-white wall keep its colour.
  writeColor(dithered(highlightsCompressed(color, 0.92)), 1.0);
}
`;
