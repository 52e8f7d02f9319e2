#include "exhibits/surface/view/plot_turn.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

namespace vitrine::exhibits {
namespace {

constexpr double degrees_per_metre = 55;
constexpr float ground_clearance = 0.15F;

/// Takes the X axis to the direction of the angles.
glm::mat4 towards(const glm::dvec2& angles) {
  const glm::vec2 radians = glm::radians(angles);
  return glm::rotate(glm::rotate(glm::mat4(1), radians.x, {0, 0, 1}), -radians.y, {0, 1, 0});
}

glm::dvec2 angles_of(const glm::dvec3& way) {
  return glm::degrees(
      glm::dvec2(std::atan2(way.y, way.x), std::atan2(way.z, std::hypot(way.x, way.y))));
}

glm::dvec2 between(const glm::dvec2& from, const glm::dvec2& to, double share) {
  return from + share * glm::dvec2(std::remainder(to.x - from.x, 360), to.y - from.y);
}

}  // namespace

void PlotTurn::set_frame(const PlotFrame& frame, float zoom) {
  const glm::mat4 upright = frame.composition().plot_placement(frame.upright_size(), 0);
  eye_ = glm::inverse(upright) * glm::vec4(frame.composition().eye(), 1);
  unturned_ = angles_of(eye_);
  half_size_ = frame.upright_size() / 2.0F;
  room_below_ =
      std::max(upright[3].y - frame.composition().ground() - ground_clearance, half_size_.z);
  top_view_ = frame.top_view();
  zoom_ = std::lerp(zoom, 1.0F, frame.top_view());
}

void PlotTurn::head_for(const PlotCamera& camera, double seconds) {
  if (camera.azimuth != camera_.azimuth || camera.elevation != camera_.elevation || seconds <= 0) {
    from_ = angles();
    camera_ = camera;
    seconds_left_ = seconds_ = seconds;
  }
}

bool PlotTurn::advance(double seconds) {
  const bool moves = seconds_left_ > 0;
  seconds_left_ = std::max(seconds_left_ - seconds, 0.0);
  return moves;
}

std::optional<glm::dvec2> PlotTurn::dragged(const pointers::PointerEvent& event, float scale) {
  using enum pointers::PointerAction;
  if (event.action == press && event.hit && !grip_) {
    const glm::vec3 across = glm::cross(event.ray.direction, glm::vec3(0, 1, 0));
    const glm::vec3 right =
        glm::length(across) > 1e-4F ? glm::normalize(across) : glm::vec3(1, 0, 0);
    grip_ = {event.pointer,
             event.hit->distance,
             right,
             glm::cross(right, event.ray.direction),
             event.ray.at(event.hit->distance),
             angles()};
  }
  if (!grip_ || grip_->pointer != event.pointer) {
    return std::nullopt;
  }
  if (event.action == drag) {
    const glm::vec3 moved = (event.ray.at(grip_->reach) - grip_->held) / scale;
    const glm::dvec2 wanted =
        grip_->angles -
        degrees_per_metre * glm::dvec2(glm::dot(moved, grip_->right), glm::dot(moved, grip_->up));
    return glm::dvec2(std::remainder(wanted.x, 360), std::clamp(wanted.y, -90.0, 90.0));
  }
  if (event.action == release || event.action == cancel) {
    grip_.reset();
  }
  return std::nullopt;
}

glm::dvec2 PlotTurn::angles() const {
  const glm::dvec2 goal(camera_.azimuth.value_or(unturned_.x),
                        camera_.elevation.value_or(unturned_.y));
  return seconds_left_ > 0
             ? between(from_, goal, glm::smoothstep(0.0, 1.0, 1 - seconds_left_ / seconds_))
             : goal;
}

glm::mat4 PlotTurn::turned() const {
  const glm::dvec2 shown = between(angles(), unturned_, top_view_);
  if ((angles() == unturned_ && zoom_ == 1) || top_view_ >= 1) {
    return glm::mat4(1);
  }
  const glm::mat4 rotation = towards(unturned_) * glm::transpose(towards(shown));
  // Tilted, its box is taller. It shrinks to stay in view, and rises clear of the ground.
  const float half_height =
      glm::dot(glm::abs(glm::vec3(rotation[0].z, rotation[1].z, rotation[2].z)), half_size_);
  const float scale = std::min(zoom_, (std::max(half_size_.z, half_size_.x) + 0.3F) / half_height);
  const float lift = std::max(scale * half_height - room_below_, 0.0F);
  return glm::scale(glm::translate(glm::mat4(1), {0, 0, lift}), glm::vec3(scale)) *
         towards(angles_of(eye_ - glm::dvec3(0, 0, lift))) * glm::transpose(towards(shown));
}

}  // namespace vitrine::exhibits
