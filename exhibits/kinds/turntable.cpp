#include "exhibits/kinds/turntable.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vitrine::exhibits {

std::optional<glm::quat> Turntable::dragged(const pointers::PointerEvent& event, float radius) {
  using enum pointers::PointerAction;
  constexpr glm::vec3 up(0, 1, 0);
  if (event.action == press && event.hit && !grip_) {
    const glm::vec3 right = glm::cross(event.ray.direction, up);
    grip_ = {event.pointer, event.hit->distance,
             glm::length(right) > 1e-4F ? glm::normalize(right) : glm::vec3(1, 0, 0),
             event.ray.at(event.hit->distance), rotation_};
  }
  if (!grip_ || grip_->pointer != event.pointer) {
    return std::nullopt;
  }
  if (event.action == drag) {
    // Faster than the surface would go, so that one sweep shows the back.
    constexpr float gain = 1.6F;
    const glm::vec3 moved = (event.ray.at(grip_->reach) - grip_->held) * (gain / radius);
    const float tilt = std::clamp(-moved.y, -1.5F, 1.5F);
    return glm::normalize(glm::angleAxis(tilt, grip_->right) *
                          glm::angleAxis(glm::dot(moved, grip_->right), up) * grip_->rotation);
  }
  if (event.action == release || event.action == cancel) {
    grip_.reset();
    seconds_let_go_ = 0;
  }
  return std::nullopt;
}

void Turntable::turn_to(const glm::quat& rotation, double seconds_let_go) {
  rotation_ = rotation;
  seconds_let_go_ = seconds_let_go;
  dragged_ = true;
}

void Turntable::on_pointer(const pointers::PointerEvent& event, float radius) {
  if (const std::optional<glm::quat> rotation = dragged(event, radius)) {
    turn_to(*rotation);
  }
}

bool Turntable::advance(double seconds) {
  constexpr double pause = 0.7;  // long enough to take hold again and turn it further
  constexpr double time_constant = 0.18;
  const glm::quat rest(1, 0, 0, 0);
  const bool was_turned = std::exchange(dragged_, false);
  seconds_let_go_ += seconds;
  if (seconds <= 0 || grip_ || rotation_ == rest || seconds_let_go_ <= pause) {
    return was_turned;
  }
  const double easing = std::min(seconds, seconds_let_go_ - pause);
  rotation_ = glm::normalize(
      glm::slerp(rotation_, rest, static_cast<float>(1 - std::exp(-easing / time_constant))));
  if (glm::length(glm::vec3(rotation_.x, rotation_.y, rotation_.z)) < 1e-3F) {
    rotation_ = rest;
  }
  return true;
}

}  // namespace vitrine::exhibits
