// What every fragment shader shares. A port of render/vulkan/shaders/surface.glsl.
export const surface = /* glsl */ `
in vec3 fromEye;
in vec3 vertexNormal;
in vec4 vertexTangent;
in vec4 uvs;
in vec4 vertexColor;

uniform vec4 baseColor;
uniform float alphaCutoff;
uniform float coordinateLines;
uniform vec4 tint;
uniform vec4 cut;
uniform float highlight;
uniform vec3 accent[2];
uniform sampler2D baseColorMap;
uniform vec4 uvRows[10]; // two for each map; the first one's w chooses the UV set

vec2 uvOfMap(int map) {
#ifdef UV_CHOICES
  vec4 first = uvRows[2 * map];
  vec3 uv = vec3(mix(uvs.xy, uvs.zw, first.w), 1);
  return vec2(dot(first.xyz, uv), dot(uvRows[2 * map + 1].xyz, uv));
#else
  return uvs.xy;
#endif
}

vec4 paintedColor() {
  vec4 own = baseColor;
#ifdef ACCENT_FORM
  own.rgb = accent[ACCENT_FORM];
#endif
  // A sample at a triangle's edge can lie outside it, where colours run out of range.
  return own * clamp(vertexColor, 0.0, 1.0);
}

vec4 surfaceColor() {
#if defined(VIDEO)
  return paintedColor() * sRGBTransferEOTF(texture(baseColorMap, uvOfMap(0)));
#elif defined(MAP_baseColor)
  return paintedColor() * texture(baseColorMap, uvOfMap(0)).CHANNELS;
#else
  return paintedColor();
#endif
}

// How much of the pixel a base colour's alpha covers.
float coverage(float alpha) {
#if defined(MASKED)
  // A ramp one pixel wide, which alpha to coverage turns into a smooth edge.
  float covered = clamp((alpha - alphaCutoff + 1e-4) / max(fwidth(alpha), 1e-4) + 0.5, 0.0, 1.0);
  if (covered <= 0.0) {
    discard;
  }
  return covered;
#elif defined(USES_ALPHA)
  return alpha;
#else
  return 1.0;
#endif
}

// 1 on lines where a coordinate is whole. A line thinner than a pixel fades and does not break up.
float onLines(vec3 coordinates, float halfWidth, float mostPixels) {
  vec3 pixel = fwidth(coordinates);
  vec3 drawn = clamp(vec3(halfWidth), pixel * 0.6, max(pixel * mostPixels, 1e-6));
  vec3 fromLine = abs(fract(coordinates + 0.5) - 0.5);
  vec3 line = clamp((drawn - fromLine) / max(pixel, 1e-6) + 0.5, 0.0, 1.0);
  line *= sqrt(min(halfWidth / drawn, 1.0));
  line *= step(1e-6, pixel) * (1.0 - smoothstep(0.12, 0.4, pixel));
  return max(line.x, max(line.y, line.z));
}

// The shoulder of Khronos PBR Neutral.
vec3 highlightsCompressed(vec3 color, float knee) {
  float peak = max(max(color.r, knee), max(color.g, color.b));
  float newPeak = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
  return mix(vec3(newPeak), color * (newPeak / peak), 1.0 / (0.15 * (peak - newPeak) + 1.0));
}

// All of it, with a toe that suits the brightness of the surround.
vec3 toneMapped(vec3 color, float surround) {
  float least = min(min(color.r, min(color.g, color.b)) / surround, 0.08);
  return highlightsCompressed(color - surround * (least - 6.25 * least * least), 0.76);
}

// Noise of about one step of the target, which hides the bands in gradients.
vec3 dithered(vec3 color) {
  float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  return color + sqrt(max(color, 0.001)) * (noise * 2.6 / 255.0);
}

vec3 encoded(vec3 color) {
  return linearToOutputTexel(vec4(max(color, 0.0), 1)).rgb;
}

void writeColor(vec3 color, float alpha) {
#ifdef CUT
  if (dot(cut, vec4(fromEye + cameraPosition, 1)) > 0.0) {
    discard;
  }
#endif
  color *= tint.rgb;
#ifdef BLENDED
  // A canvas blends encoded colours, where the program blends light. This is the colour and alpha
  // that give the program's result over a dark ground and over a pale one.
  const vec3 dark = vec3(0.03);
  const vec3 pale = vec3(0.7);
  alpha *= tint.a;
  vec3 overDark = encoded(mix(dark, color, alpha));
  vec3 overPale = encoded(mix(pale, color, alpha));
  float kept = dot(overPale - overDark, vec3(0.25, 0.6, 0.15)) / (encoded(pale) - encoded(dark)).g;
  vec3 added = 0.5 * (overDark + overPale - kept * (encoded(dark) + encoded(pale)));
  // Nothing below 0 can be added, so a shadow is made right over the pale ground.
  kept += min(added.g, 0.0) * 0.5 / encoded(pale).g;
  gl_FragColor = vec4(added, 1.0 - kept);
#else
  gl_FragColor = vec4(encoded(color), alpha);
#endif
}
`;
