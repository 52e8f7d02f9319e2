#include "render/frustum.hpp"

#include <algorithm>

namespace vitrine::render {

Frustum::Frustum(std::span<const View> views)
    : eye_count_(std::clamp<std::size_t>(views.size(), 1, 2)) {
  for (std::size_t eye = 0; eye < std::min(views.size(), eye_count_); ++eye) {
    const glm::mat4 rows = glm::transpose(clip_from_world(views[eye]));
    eyes_.at(eye) = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1],
                     rows[2]};
  }
}

bool Frustum::reaches(const Box& box) const {
  const glm::vec3 centre = box.centre();
  const glm::vec3 half = box.size() * 0.5F;
  const auto is_behind = [&](const glm::vec4& plane) {
    const glm::vec3 normal{plane};
    return glm::dot(normal, centre) + plane.w + glm::dot(glm::abs(normal), half) < 0;
  };
  return std::ranges::any_of(std::span(eyes_).first(eye_count_), [&](const Planes& planes) {
    return std::ranges::none_of(planes, is_behind);
  });
}

}  // namespace vitrine::render
