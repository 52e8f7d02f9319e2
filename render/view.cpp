#include "render/view.hpp"

namespace vitrine::render {

glm::mat4 clip_from_world(const View& view) {
  const float width = view.right - view.left;
  const float height = view.up - view.down;
  const float depth = view.far_plane - view.near_plane;
  glm::mat4 projection{0};
  projection[0][0] = 2 / width;
  projection[1][1] = -2 / height;
  projection[2] = {(view.right + view.left) / width, -(view.up + view.down) / height,
                   view.near_plane / depth, -1};
  projection[3][2] = view.far_plane * view.near_plane / depth;
  return projection * glm::inverse(view.world_from_eye);
}

}  // namespace vitrine::render
