#include "pointers/centre_pointer.hpp"

namespace vitrine::pointers {

std::optional<Ray> CentrePointer::ray() const {
  if (!eye_) {
    return std::nullopt;
  }
  return Ray{glm::vec3(eye_->position), glm::vec3(camera::look_direction(*eye_))};
}

float CentrePointer::click_tolerance() const {
  return glm::radians(1.5F);
}

}  // namespace vitrine::pointers
