#include "exhibits/handout/framing.hpp"

#include <algorithm>

#include "exhibits/scene/framing.hpp"

namespace vitrine::exhibits {

render::View centred_view(const camera::Pose& eye, const glm::vec2& half_size) {
  constexpr float far_plane = 2'000;
  return {camera::world_from_eye(eye),
          -half_size.x,
          half_size.x,
          -half_size.y,
          half_size.y,
          0.05F,
          far_plane};
}

render::View view_of_piece(camera::Pose eye, const render::Box& piece, bool is_flat) {
  if (is_flat && !piece.empty()) {
    eye.position.y = piece.centre().y;
    eye.pitch = 0;
  }
  render::View view = centred_view(eye, half_view());
  const glm::mat4 eye_from_world = glm::inverse(view.world_from_eye);
  render::Box seen;
  for (int corner = 0; corner < 8; ++corner) {
    const glm::bvec3 far((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
    const glm::vec3 point = eye_from_world * glm::vec4(glm::mix(piece.min, piece.max, far), 1);
    if (piece.empty() || -point.z < view.near_plane) {
      return view;
    }
    seen.include(point / -point.z);
  }
  glm::vec2 half = glm::vec2(seen.size()) / 2.0F;
  half += std::max((is_flat ? 0.1F : 0.14F) * std::max(half.x, half.y), 0.005F);
  if (!is_flat) {
    constexpr float aspect = 4.0F / 3;
    half = glm::max(half, {half.y * aspect, half.x / aspect});
  }
  view.left = seen.centre().x - half.x;
  view.right = seen.centre().x + half.x;
  view.down = seen.centre().y - half.y;
  view.up = seen.centre().y + half.y;
  return view;
}

glm::ivec2 size_of_still(const render::View& view, int longest_side) {
  const glm::vec2 shape(view.right - view.left, view.up - view.down);
  return glm::max(glm::round(shape * static_cast<float>(longest_side) / std::max(shape.x, shape.y)),
                  1.0F);
}

}  // namespace vitrine::exhibits
