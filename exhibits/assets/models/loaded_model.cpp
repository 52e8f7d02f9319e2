#include "exhibits/assets/models/loaded_model.hpp"

namespace vitrine::exhibits {

render::Box model_bounds(const LoadedModel& model, const glm::mat3& rotation) {
  render::Box bounds;
  for (const render::Part& part : model.parts) {
    const glm::mat3 linear = rotation * glm::mat3(part.transform);
    const glm::vec3 shift = rotation * glm::vec3(part.transform[3]);
    for (const glm::vec3& position : part.mesh->positions) {
      bounds.include(linear * position + shift);
    }
  }
  return bounds;
}

std::vector<glm::mat4> part_transforms_at(const LoadedModel& model, double seconds) {
  const ModelAnimation& animation = model.animation;
  const double in_loop = animation.seconds > 0 ? glm::mod(seconds, animation.seconds) : 0;
  const std::vector<glm::dmat4> world = world_transforms(nodes_at(animation, in_loop));
  std::vector<glm::mat4> transforms;
  transforms.reserve(animation.anchors.size());
  for (const PartAnchor& anchor : animation.anchors) {
    glm::dmat4 transform = anchor.node < 0 ? anchor.offset : world[anchor.node] * anchor.offset;
    transform[3] -= glm::dvec4(model.origin, 0);
    transforms.emplace_back(transform);
  }
  return transforms;
}

}  // namespace vitrine::exhibits
