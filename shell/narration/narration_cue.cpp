#include "shell/narration/narration_cue.hpp"

#include <algorithm>
#include <utility>

namespace vitrine::shell::audio {
namespace {

constexpr float approach_metres = 2.5F;
constexpr float leaving_margin_metres = 1.5F;
constexpr float first_step_metres = 0.5F;
constexpr float least_facing_cosine = 0.75F;
constexpr double pause_seconds = 0.5;  // so that passing by starts nothing

glm::vec2 on_floor(const glm::vec3& vector) {
  return {vector.x, vector.z};
}

const exhibits::Narration* nearest_faced(std::span<const exhibits::Narration> narrations,
                                         const glm::mat4& world_from_head) {
  const glm::vec2 forward = on_floor(-world_from_head[2]);
  const exhibits::Narration* nearest = nullptr;
  float least_distance = approach_metres;
  for (const exhibits::Narration& narration : narrations) {
    const glm::vec2 offset = on_floor(narration.position - glm::vec3(world_from_head[3]));
    const float distance = glm::length(offset);
    if (narration.autoplay && distance < least_distance &&
        glm::dot(offset, forward) > least_facing_cosine * distance * glm::length(forward)) {
      nearest = &narration;
      least_distance = distance;
    }
  }
  return nearest;
}

}  // namespace

NarrationCue::Change NarrationCue::update(
    std::span<const exhibits::Narration> narrations, const Listener& listener,
    const std::optional<std::string>& focus, double seconds,
    const std::function<bool(const exhibits::Narration&)>& in_sight) {
  const glm::vec3 head = listener.world_from_head[3];
  const auto distance_to = [&](const glm::vec3& at) { return glm::length(on_floor(at - head)); };
  if (!entrance_) {
    entrance_ = head;
  }
  has_walked_ = has_walked_ || distance_to(*entrance_) > first_step_metres;

  Change change;
  if (stay_ &&
      (focus ? *focus != stay_->exhibit : distance_to(stay_->position) > stay_->leaving_distance)) {
    stay_.reset();
    change.leave = true;
  }
  const auto arrive_at = [&](const exhibits::Narration& narration) {
    const bool again = stay_ && stay_->exhibit == narration.exhibit;
    change.start = narration.autoplay || again ? &narration : nullptr;
    const float distance = std::max(distance_to(narration.position), approach_metres);
    stay_ = {narration.exhibit, narration.position, distance + leaving_margin_metres};
  };

  if (listener.gliding) {
    faced_ = nullptr;
  } else if (std::exchange(arrivals_, listener.arrivals) != listener.arrivals && focus) {
    const auto found = std::ranges::find(narrations, *focus, &exhibits::Narration::exhibit);
    if (found != narrations.end()) {
      arrive_at(*found);
    }
  } else if (!focus && has_walked_) {
    const exhibits::Narration* faced = nearest_faced(narrations, listener.world_from_head);
    faced_seconds_ = std::exchange(faced_, faced) == faced ? faced_seconds_ + seconds : 0;
    if (faced != nullptr && faced_seconds_ >= pause_seconds &&
        !(stay_ && stay_->exhibit == faced->exhibit) && in_sight(*faced)) {
      arrive_at(*faced);
    }
  }
  return change;
}

}  // namespace vitrine::shell::audio
