// A port of render/vulkan/shaders/lit.frag.
import { surface } from "./surface";

export const lit = /* glsl */ `${surface}
in vec4 shadowPlace;

uniform mat4 modelMatrix;
uniform vec3 diffuse[9];
uniform vec3 keyLight;
uniform vec3 toKeyLight;
uniform sampler2D reflections;
uniform float metallic;
uniform float roughness;
uniform vec3 emissive;
uniform vec3 backColor;
uniform float normalScale;
uniform float occlusionStrength;
uniform float transmission;
uniform sampler2D metallicRoughnessMap;
uniform sampler2D normalMap;
uniform sampler2D occlusionMap;
uniform sampler2D emissiveMap;
uniform sampler2D lightMap;
uniform sampler2D reliefMap;

// The share of the key light that gets past the rest of the piece: a tent filter, four texels wide.
float unshadowed() {
  ivec2 size = textureSize(lightMap, 0);
  vec2 texel = shadowPlace.xy * vec2(size) - 0.5;
  float lit = 0.0;
  for (int y = -1; y <= 2; ++y) {
    for (int x = -1; x <= 2; ++x) {
      vec2 at = floor(texel) + vec2(x, y);
      vec2 tent = 2.0 - abs(at - texel);
      vec4 depth = texelFetch(lightMap, clamp(ivec2(at), ivec2(0), size - 1), 0);
#ifdef RAKED
      float above = (depth.r + depth.g / 255.0 - shadowPlace.z) * 12.0;
#else
      float above = depth.a - shadowPlace.z;
#endif
      lit += clamp(1.4 - above * 45.0, 0.0, 1.0) * tent.x * tent.y;
    }
  }
  return mix(1.0, lit / 16.0, shadowPlace.w);
}

vec3 mappedNormal(vec3 normal) {
  vec2 uv = uvOfMap(2);
#ifdef TANGENTS
  vec3 tangent = normalize(vertexTangent.xyz);
  vec3 bitangent = cross(normal, tangent) * sign(vertexTangent.w);
#else
  // The directions in which u grows and v falls: a normal map's green points up the picture.
  vec2 uvX = dFdx(uv);
  vec2 uvY = dFdy(uv);
  float orientation = uvX.x * uvY.y < uvX.y * uvY.x ? -1.0 : 1.0;
  vec3 tangent = (dFdx(fromEye) * uvY.y - dFdy(fromEye) * uvX.y) * orientation;
  vec3 up = (dFdx(fromEye) * uvY.x - dFdy(fromEye) * uvX.x) * orientation;
  tangent -= normal * dot(normal, tangent);
  tangent *= inversesqrt(max(dot(tangent, tangent), 1e-36));
  vec3 bitangent = cross(normal, tangent);
  bitangent *= dot(bitangent, up) < 0.0 ? -1.0 : 1.0;
#endif
  vec3 local = texture(normalMap, uv).xyz * 2.0 - 1.0;
  return normalize((tangent * local.x + bitangent * local.y) * normalScale +
                   normal * max(local.z, 0.01));
}

vec3 surfaceNormal(bool front) {
#ifdef FLAT_SHADED
  return normalize(cross(dFdx(fromEye), dFdy(fromEye))) * (front ? 1.0 : -1.0);
#elif defined(MAP_relief)
  vec3 relief = texture(reliefMap, uvs.xy, -0.6).xyz - 128.0 / 255.0;
  mat3 linear = mat3(modelMatrix) / length(modelMatrix[0].xyz);
  return normalize(relief * inverse(linear) + normalize(vertexNormal) * 0.02);
#else
  return normalize(vertexNormal);
#endif
}

vec3 diffuseAmbient(vec3 n) {
  return diffuse[0] + diffuse[1] * n.x + diffuse[2] * n.y + diffuse[3] * n.z +
         diffuse[4] * (n.x * n.y) + diffuse[5] * (n.y * n.z) + diffuse[6] * (n.z * n.x) +
         diffuse[7] * (3.0 * n.y * n.y - 1.0) + diffuse[8] * (n.x * n.x - n.z * n.z);
}

// The levels lie side by side, each half as large as the one before.
vec3 reflectionLevel(vec2 place, float level) {
  vec2 size = vec2(textureSize(reflections, 0));
  float side = size.y * exp2(-level);
  vec2 texel = vec2(size.x - 2.0 * side, 0) + 0.5 * (side + place * (side - 1.0));
  return textureLod(reflections, texel / size, 0.0).rgb;
}

vec3 specularAmbient(vec3 direction, float rough) {
  const float brightest = 12.0;
  vec3 point = direction / dot(abs(direction), vec3(1));
  vec2 place = point.xz + max(-point.y, 0.0) * mix(vec2(-1), vec2(1), step(0.0, point.xz));
  float level = min(rough * 4.0, 3.999);
  vec3 root = mix(reflectionLevel(place, floor(level)), reflectionLevel(place, floor(level) + 1.0),
                  fract(level));
  return root * root * brightest;
}

// The scale and bias of F0 under even light: Karis's fit to the split-sum integral.
vec2 specularAlbedo(float rough, float nV) {
  vec4 r = rough * vec4(-1, -0.0275, -0.572, 0.022) + vec4(1, 0.0425, 1.04, -0.04);
  return vec2(-1.04, 1.04) * (min(r.x * r.x, exp2(-9.28 * nV)) * r.x + r.y) + r.zw;
}

// GGX with height-correlated masking, times pi, as the key light is given as a matte brightness.
vec3 specularKey(vec3 normal, vec3 toEye, float nV, float nL, float rough, vec3 f0) {
  vec3 halfway = normalize(toEye + toKeyLight);
  float alpha = max(rough * rough, 0.03); // the lamp is no point
  float nH = max(dot(normal, halfway), 0.0);
  float spread = alpha / (nH * nH * (alpha * alpha - 1.0) + 1.0);
  float masking = 0.5 / mix(2.0 * nL * nV, nL + nV, alpha);
  float grazing = 1.0 - max(dot(toEye, halfway), 0.0);
  float squared = grazing * grazing;
  return spread * spread * masking * mix(f0, vec3(1), squared * squared * grazing);
}

void main() {
#ifdef FLIP_SIDED
  bool front = !gl_FrontFacing;
#else
  bool front = gl_FrontFacing;
#endif
  vec4 base = surfaceColor();
#ifdef BACK_COLOR
  base.rgb = front ? base.rgb : backColor;
#endif
#ifdef COORDINATE_LINES
  base.rgb *= 1.0 - coordinateLines * onLines(uvs.xyz, 0.012, 0.9);
#endif
  float metal = metallic;
  float rough = roughness;
#ifdef MAP_metallicRoughness
  vec4 factors = texture(metallicRoughnessMap, uvOfMap(1));
  rough *= factors.g;
  metal *= factors.b;
#endif

  vec3 normal = surfaceNormal(front);
  vec3 toEye = -normalize(fromEye);
#ifdef POINTS
  front = dot(normal, toEye) >= 0.0;
#else
  // Where the surface turns within a pixel, a wider highlight does not sparkle.
  vec3 turn = fwidth(normal);
  float squared = rough * rough;
  rough = min(sqrt(sqrt(squared * squared + min(dot(turn, turn) * 0.25, 0.1))), 1.0);
#endif
#ifdef MAP_normal
  normal = mappedNormal(normal);
#endif
  normal = front ? normal : -normal;
  float nV = clamp(abs(dot(normal, toEye)), 1e-3, 1.0);
  float nL = max(dot(normal, toKeyLight), 0.0);

  float occlusion = 1.0;
#ifdef MAP_occlusion
  occlusion = mix(1.0, texture(occlusionMap, uvOfMap(3)).r, occlusionStrength);
#endif
  vec3 f0 = mix(vec3(0.04), base.rgb, metal);
  vec2 split = specularAlbedo(rough, nV);
  // The second factor gives back the light that bounces more than once among the microfacets.
  vec3 reflected = (f0 * split.x + split.y) * (1.0 + f0 * (1.0 / (split.x + split.y) - 1.0));
  vec3 key = keyLight * nL;
#ifdef RAKED
  key = vec3(1.45 * nL);
  occlusion *= 0.14;
#endif
#ifdef SELF_SHADOW
  float lit = unshadowed();
  key *= lit;
  // What hides the lamp hides some of the ceiling too.
  occlusion *= 1.0 - 0.3 * nL * (1.0 - lit);
#endif
  vec3 mirror = mix(reflect(-toEye, normal), normal, rough * rough * rough);
  vec3 specular = reflected * specularAmbient(mirror, rough) * occlusion +
                  specularKey(normal, toEye, nV, nL, rough, f0) * key;
  vec3 matte = base.rgb * (1.0 - metal) * (1.0 - reflected) *
               (max(diffuseAmbient(normal), 0.0) * occlusion + key);

#ifdef ACCENT_FORM
  vec3 glow = base.rgb * emissive.r;
#else
  vec3 glow = emissive;
#endif
#ifdef MAP_emissive
  glow *= texture(emissiveMap, uvOfMap(4)).rgb;
#endif
  float rim = (1.0 - nV) * (1.0 - nV);
  glow += accent[0] * (highlight * (0.015 + 0.1 * base.g + 0.45 * rim * rim));

  // Glass hides what is behind it by what it reflects and absorbs, and shows its reflections whole.
  float clear = transmission * (1.0 - metal);
  float passed = (1.0 - reflected.g) * (1.0 - 0.5 * rim) * dot(base.rgb, vec3(1)) / 3.0;
  float opacity = 1.0 - clear * passed;
  vec3 color = toneMapped(matte * (1.0 - clear * (1.0 - opacity)) + specular + glow,
                          clamp(diffuse[0].g * occlusion, 0.01, 1.0));
  opacity = max(opacity, 0.02);
  writeColor(dithered(color) / opacity, coverage(base.a) * opacity);
}
`;
