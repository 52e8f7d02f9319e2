#version 450
#include "bindings.glsl"

// The layout is vertex_layout.cpp's. A `shift` leads to the vertex's successor in the next level.
layout(location = 0) in vec3 own_position;
layout(location = 1) in vec3 packed_normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 own_uv;
layout(location = 4) in vec2 second_uv;
layout(location = 5) in vec4 own_color;
layout(location = 6) in vec3 position_shift;
layout(location = 7) in vec3 next_packed_normal;
layout(location = 8) in vec2 uv_shift;
layout(location = 9) in vec4 next_color;

// The layout is InstanceData's.
layout(location = 10) in vec4 world_x;
layout(location = 11) in vec4 world_y;
layout(location = 12) in vec4 world_z;
layout(location = 13) in vec4 instance;
#define MORPH instance.x
#define SHIFT_SCALE instance.y
#define ERROR instance.z
#define POINT_DIAMETER instance.w

layout(location = 0) out vec3 out_from_eye;
layout(location = 1) out vec3 out_normal;
layout(location = 2) out vec4 out_tangent;
layout(location = 3) out vec4 out_uvs;
layout(location = 4) out vec4 out_color;
layout(location = 5) out vec4 out_shadow;
layout(location = 6) out float out_past_cut;

#ifdef FOR_LAVAPIPE
#define CONSTANT(place, name, needed, value) layout(location = place) flat out vec4 name;
#include "constants.glsl"
#undef CONSTANT
#endif

// The place in the shadow map, lifted off the surface towards the light so that it does not shadow
// itself, and the shadow's strength, which fades as the piece is turned from where it was baked.
vec4 shadow_place(vec3 position, vec3 normal, mat3 linear) {
  vec3 off_surface = normalize(vec4(normal, 0) * material.shadow_from_mesh);
  vec3 to_light = normalize(draw.to_key_light * linear);
  to_light = normalize(vec4(to_light, 0) * material.shadow_from_mesh);
  // A coarse level may sink below the surface that cast the shadow.
  float height =
      (FEATURE(is_raked) ? 0.0022 : 0.019) + ERROR * length(material.shadow_from_mesh[0].xyz);
  vec3 lift = off_surface * (off_surface.z < 0 ? -height : height);
  return vec4(vec4(position, 1) * material.shadow_from_mesh + lift,
              smoothstep(0.9, 0.99, to_light.z));
}

// A layered sheet is drawn again at the very depth that another pipeline gave it.
invariant gl_Position;

void main() {
  const bool morphs = FEATURE(has_successors);
  vec3 position = morphs ? own_position + position_shift * (MORPH * SHIFT_SCALE) : own_position;
  vec3 normal = (morphs ? mix(packed_normal, next_packed_normal, MORPH) : packed_normal) * 2 - 1;
  vec2 uv = morphs ? own_uv + uv_shift * MORPH : own_uv;
  vec4 color = morphs ? mix(own_color, next_color, MORPH) : own_color;

  mat3x4 world_from_mesh = mat3x4(world_x, world_y, world_z);
  vec3 world = vec4(position, 1) * world_from_mesh;
  vec3 eye = frame.eye[gl_ViewIndex].xyz;
  if (FEATURE(is_in_floor)) {
    world = mix(eye, world, max(eye.y, 0.01) / (max(eye.y, 0.01) - world.y));
  }
  vec3 from_eye = world - eye;
  out_from_eye = from_eye;

  if (FEATURE(is_hidden_area)) {
    // Its z names its eye; for the other it shrinks to nothing.
    gl_Position = vec4(abs(world.z - gl_ViewIndex) < 0.5 ? world.xy : vec2(2), 1, 1);
  } else if (FEATURE(is_overlay)) {
    gl_Position = vec4(world.xy * vec2(2, -2) / frame.target_size - 1, 1, 1);
  } else if (FEATURE(is_distant)) {
    gl_Position = frame.clip_from_world[gl_ViewIndex] * vec4(world, 0);
    gl_Position.z = gl_Position.w * 1e-9;
  } else {
    // Sliding along the line of sight wins the depth test and moves nothing on the screen.
    float lift = FEATURE(is_text) ? 0.0012 : FEATURE(is_decal) ? 0.0006 : 0;
    if (FEATURE(is_foremost)) {
      lift += 0.45;
    }
    gl_Position = frame.clip_from_world[gl_ViewIndex] * vec4(world - from_eye * lift, 1);
  }
  gl_PointSize = FEATURE(is_points)
      ? clamp(POINT_DIAMETER * frame.pixels_per_radian / gl_Position.w, 1.5, 12) : 1;

  mat3 linear = transpose(mat3(world_from_mesh));
  if (FEATURE(has_normals)) {
    mat3 cofactors = mat3(cross(linear[1], linear[2]), cross(linear[2], linear[0]),
                          cross(linear[0], linear[1]));
    float handedness = sign(dot(cofactors[0], linear[0]));
    // Scaled first, so that a model fitted from kilometres or microns stays within range.
    out_normal = normalize(cofactors * normal * (handedness / dot(linear[0], linear[0])));
    if (FEATURE(has_tangents)) {
      out_tangent = vec4(normalize(linear * tangent.xyz), tangent.w * handedness);
    }
  }
  out_uvs = vec4(FEATURE(has_uvs) ? uv : vec2(0), FEATURE(has_second_uvs) ? second_uv : vec2(0));
  if (FEATURE(has_self_shadow)) {
    out_shadow = shadow_place(position, normal, linear);
  } else if (FEATURE(has_light_map) && !FEATURE(has_normals)) {
    out_tangent = tangent;
  }
  if (FEATURE(is_cut)) {
    out_past_cut = dot(material.cut, vec4(position, 1));
  }
  if (FEATURE(has_colors)) {
    out_color = color;
  }
  if (FEATURE(has_colors) && FEATURE(is_text)) {
    vec2 is_key = step(vec2(distance(color.rgb, frame.accent_keys[0].rgb),
                            distance(color.rgb, frame.accent_keys[1].rgb)), vec2(1e-4));
    out_color.rgb = mix(mix(color.rgb, frame.accent.rgb, is_key.x),
                        frame.accent_on_light.rgb, is_key.y);
  }
#ifdef FOR_LAVAPIPE
#define CONSTANT(place, name, needed, value) if (needed) { name = value; }
#include "constants.glsl"
#endif
}
