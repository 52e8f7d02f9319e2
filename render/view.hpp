#pragma once

#include <glm/glm.hpp>

namespace vitrine::render {

/// One eye. In its own space it looks down -Z with +Y up, as OpenXR's and glTF's cameras do.
struct View {
  glm::mat4 world_from_eye{1};
  // Tangents of the angles to the four edges. Left and down are negative for a centred view.
  float left = -1;
  float right = 1;
  float down = -1;
  float up = 1;
  float near_plane = 0.1F;
  float far_plane = 200;

  glm::vec3 position() const { return world_from_eye[3]; }
  bool operator==(const View&) const = default;
};

/// In the middle of a picture that is `height` pixels high.
inline float pixels_per_radian(const View& view, int height) {
  return static_cast<float>(height) / (view.up - view.down);
}

/// World to Vulkan's clip space: Y down, and depth from 1 at the near plane to 0 at the far one.
glm::mat4 clip_from_world(const View& view);

}  // namespace vitrine::render
