// How a visit passes from one mode to another.

#include <algorithm>

#include "shell/visit/visit.hpp"

namespace vitrine::shell {

void Visit::switch_mode(std::unique_ptr<Mode> mode) {
  route({});  // every pointer is lost, so drags end and nothing is clicked
  router_ = {};
  stepper_ = Stepper(stepper_.pointer().id());
  fingers_ = pointers::TouchPointer(fingers_.id());
  lens_.unpinch();
  const camera::Pose eye = mode_->pose();
  const double gaze = gaze_metres();
  const bool was_gliding = mode_->gliding();

  mode_ = std::move(mode);
  list_pointers();
  mode_->open(venue_.opening(), world());
  mode_->take_over(eye, gaze, world());
  still_ = {.size = still_.size};
  open_pose_store();
  if (was_gliding && latest_glide_) {
    mode_->glide(*latest_glide_, world());
  } else if (arrived_at_) {
    arrived_at_ = mode_->pose().position;
  }
  refresh();
}

double Visit::gaze_metres() {
  constexpr double nearest = 0.5;
  const camera::Pose eye = mode_->pose();
  if (venue_.focus()) {
    return std::max(glm::distance(eye.position, focus_target_), nearest);
  }
  // With no piece ahead, the middle of the exhibition is as good a guess as any.
  const auto hit = venue_.pick({eye.position, camera::look_direction(eye)}, eye.position);
  const double middle = glm::distance(eye.position, venue_.opening().orbit_centre);
  // From above, the top of a wall is not what is being looked at.
  const bool counts = hit && (on_foot() || hit->target != pointers::no_target);
  return std::max(counts ? std::min<double>(hit->distance, middle) : middle, nearest);
}

}  // namespace vitrine::shell
