#include "shell/together/orbit_tow.hpp"

#include <cmath>

namespace vitrine::shell {

bool OrbitTow::take(const exhibits::GlideRequest& view, const Visitor& visitor) {
  const glm::dvec3 from = goal_ ? *goal_->raised_eye : visitor.pose().position;
  const bool tows =
      !visitor.on_foot() && view.raised_eye &&
      view.exhibit == visitor.venue().focus().value_or("") &&
      (visitor.gliding() || glm::distance(from, *view.raised_eye) <
                                glm::distance(*view.raised_eye, view.viewpoint.target));
  goal_ = tows ? std::optional(view) : std::nullopt;
  return tows;
}

void OrbitTow::advance(Visitor& visitor, double seconds) {
  constexpr double easing_seconds = 0.1;
  constexpr double unnoticed_metres = 1e-3;
  const std::optional<double> distance = visitor.mode().orbit_distance();
  if (!goal_ || !distance || visitor.gliding()) {
    return;
  }
  const camera::Pose eye = visitor.pose();
  const glm::dvec3 centre = eye.position + camera::look_direction(eye) * *distance;
  const glm::dvec3 target = goal_->viewpoint.target;
  const camera::Pose wanted = camera::looking_at(*goal_->raised_eye, target);
  const bool is_there =
      glm::distance(eye.position, wanted.position) + glm::distance(centre, target) <
      unnoticed_metres;
  const double share = is_there ? 1 : 1 - std::exp(-seconds / easing_seconds);
  const double reach = glm::mix(*distance, glm::distance(wanted.position, target), share);
  camera::Pose next{{},
                    eye.yaw + camera::wrap_angle(wanted.yaw - eye.yaw) * share,
                    glm::mix(eye.pitch, wanted.pitch, share)};
  next.position = glm::mix(centre, target, share) - camera::look_direction(next) * reach;
  visitor.mode().restore_view(next, reach, visitor.world());
  if (const std::optional<std::string> focus = visitor.venue().focus()) {
    visitor.rest_focus_on(*focus);  // it is the presenter's to leave
  }
  if (is_there) {
    goal_.reset();
  }
}

}  // namespace vitrine::shell
