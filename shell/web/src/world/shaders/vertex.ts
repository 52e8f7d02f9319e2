// A port of render/vulkan/shaders/mesh.vert. Skins and morph targets are three.js's own.
export const vertexShader = /* glsl */ `
#include <morphtarget_pars_vertex>
#include <skinning_pars_vertex>

in vec2 uv1;
in vec4 tangent;
in vec4 _light_bounds;

uniform mat4 shadowFromMesh;
uniform float meshError;
uniform vec3 toKeyLight;
uniform float pointDiameter;
uniform float pixelsPerRadian;
uniform vec3 accent[2];
uniform vec3 accentKeys[2];

out vec3 fromEye;
out vec3 vertexNormal;
out vec4 vertexTangent;
out vec4 uvs;
out vec4 vertexColor;
out vec4 shadowPlace;

invariant gl_Position;

// The place in the shadow map, lifted off the surface towards the light so that it does not shadow
// itself, and the shadow's strength, which fades as the piece is turned from where it was baked.
vec4 placeInShadow(mat3 linear) {
  mat3 toCube = mat3(shadowFromMesh);
  vec3 offSurface = normalize(toCube * normal);
  vec3 toLight = normalize(toCube * normalize(toKeyLight * linear));
#ifdef RAKED
  float height = 0.0022 + meshError * length(toCube[0]);
#else
  float height = 0.019 + meshError * length(toCube[0]);
#endif
  vec3 lift = offSurface * (offSurface.z < 0.0 ? -height : height);
  return vec4((shadowFromMesh * vec4(position, 1)).xyz + lift, smoothstep(0.9, 0.99, toLight.z));
}

void main() {
  vec3 transformed = position;
  vec3 objectNormal = normal;
  #include <morphnormal_vertex>
  #include <skinbase_vertex>
  #include <skinnormal_vertex>
  #include <morphtarget_vertex>
  #include <skinning_vertex>

  vec3 world = (modelMatrix * vec4(transformed, 1)).xyz;
  vec3 inView = (modelViewMatrix * vec4(transformed, 1)).xyz;
  fromEye = world - cameraPosition;
#ifdef IN_FLOOR
  float above = max(cameraPosition.y, 0.01);
  fromEye *= above / (above - world.y);
  inView *= above / (above - world.y);
#endif
#ifdef DISTANT
  gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * world, 0);
  gl_Position.z = gl_Position.w * 0.999999;
#else
  // Sliding along the line of sight wins the depth test and moves nothing on the screen.
  gl_Position = projectionMatrix * vec4(inView * (1.0 - LIFT), 1);
#endif
  gl_PointSize = clamp(pointDiameter * pixelsPerRadian / gl_Position.w, 1.5, 12.0);

#ifdef LIT
  // Scaled first, so that a model fitted from kilometres or microns stays within range.
  mat3 linear = mat3(modelMatrix) / length(modelMatrix[0].xyz);
  mat3 cofactors = mat3(cross(linear[1], linear[2]), cross(linear[2], linear[0]),
                        cross(linear[0], linear[1]));
  float handedness = sign(dot(cofactors[0], linear[0]));
  vertexNormal = normalize(cofactors * objectNormal * handedness);
#ifdef TANGENTS
  vertexTangent = vec4(normalize(linear * tangent.xyz), tangent.w * handedness);
#endif
#ifdef SELF_SHADOW
  shadowPlace = placeInShadow(linear);
#endif
#endif
#ifdef BAKED
  vertexTangent = _light_bounds;
#endif
  uvs = vec4(uv, uv1);

#if defined(USE_COLOR_ALPHA)
  vertexColor = color;
#elif defined(USE_COLOR)
  vertexColor = vec4(color, 1);
#else
  vertexColor = vec4(1);
#endif
#ifdef TEXT
  for (int form = 0; form < 2; ++form) {
    if (distance(vertexColor.rgb, accentKeys[form]) < 1e-4) {
      vertexColor.rgb = accent[form];
    }
  }
#endif
}
`;
