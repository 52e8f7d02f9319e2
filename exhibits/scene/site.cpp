#include "exhibits/scene/site.hpp"

namespace vitrine::exhibits {

GlideRequest Site::glide_from_above(const glm::vec3& target, float height) const {
  // A little to the front, so that the view has the exhibit's own left and right.
  const glm::vec3 eye = target + height * glm::vec3(0, 1, 0.02F);
  return {id, {viewpoint.spot, placement.to_world(target)}, placement.to_world(eye)};
}

}  // namespace vitrine::exhibits
