#include "exhibits/kinds/sight_lines.hpp"

#include <algorithm>

#include "exhibits/scene/framing.hpp"
#include "exhibits/scene/intersection.hpp"
#include "render/shapes.hpp"

namespace vitrine::exhibits {

SightLines::SightLines(const FittedModel& fitted)
    : parts_(parts_within(fitted.model->parts, glm::length(fitted.model->bounds.size()) / 150)),
      size_(glm::length(fitted.box.size())),
      tolerance_(size_ / 30) {
  std::erase_if(parts_, [](const render::Part& part) {
    return part.mesh->indices.empty() || part.material->transmission > 0.5F;
  });
  std::size_t triangles = 0;
  for (render::Part& part : parts_) {
    part.transform = glm::inverse(fitted.shown_from_model * glm::dmat4(part.transform));
    triangles += part.mesh->triangle_count();
  }
  // Without levels of detail a scan is too slow to search, and a block within it stands in.
  constexpr std::size_t most_triangles = 100'000;
  if (triangles > most_triangles) {
    parts_ = {{render::share(render::box_mesh(fitted.box.size() * 0.5F)), nullptr,
               moved_to(-fitted.box.centre())}};
  }
}

bool SightLines::is_clear(const glm::vec3& spot, const glm::vec3& eye) const {
  const float distance = glm::distance(spot, eye);
  const glm::vec3 direction = (spot - eye) / std::max(distance, 1e-6F);
  return std::ranges::none_of(parts_, [&](const render::Part& part) {
    const LocalRay ray{part.transform * glm::vec4(eye, 1), glm::mat3(part.transform) * direction};
    const std::optional<float> hit =
        enter_box(ray, part.mesh->bounds) ? scan_mesh(ray, *part.mesh) : std::nullopt;
    return hit && *hit < distance - tolerance_;
  });
}

glm::vec3 SightLines::most_open(const glm::vec3& spot) const {
  constexpr int tries = 96;
  constexpr float golden_angle = 2.3999632F;
  glm::vec3 mean(0, 0, 4);  // the front wins on a sheet, which is open on both sides
  std::vector<glm::vec3> clear;
  for (int i = 0; i < tries; ++i) {
    const float y = 1 - (2 * static_cast<float>(i) + 1) / tries;
    const float angle = golden_angle * static_cast<float>(i);
    const float radius = std::sqrt(1 - y * y);
    const glm::vec3 direction(radius * std::sin(angle), y, radius * std::cos(angle));
    if (is_clear(spot, spot + direction * size_)) {
      clear.push_back(direction);
      mean += direction;
    }
  }
  mean = glm::normalize(mean + glm::vec3(0, 1e-6F, 0));
  if (clear.empty() || is_clear(spot, spot + mean * size_)) {
    return mean;
  }
  return std::ranges::max(clear, {}, [&](const glm::vec3& open) { return glm::dot(open, mean); });
}

}  // namespace vitrine::exhibits
