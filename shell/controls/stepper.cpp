#include "shell/controls/stepper.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace vitrine::shell {
namespace {

using exhibits::ControlPlace;

struct Arrow {
  Action action;
  glm::vec2 direction;
};
const std::array<Arrow, 4> arrows{{{Action::turn_left, {-1, 0}},
                                   {Action::turn_right, {1, 0}},
                                   {Action::up, {0, 1}},
                                   {Action::down, {0, -1}}}};

constexpr float fine_share = 0.2F;

// A step must carry a slider out of its strongest detent, which reaches over a fortieth of it.
float step_metres(const ControlPlace& place, const glm::vec3& eye) {
  const float width = place.box.size().x * glm::length(place.world_from_box[0]);
  return std::max(width / 24, 0.01F * glm::distance(eye, place.grip));
}

}  // namespace

void Stepper::step(int by, Places places) {
  const auto count = std::ssize(places);
  std::ptrdiff_t index = std::ranges::find(places, marked_ ? marked_->target : pointers::no_target,
                                           &ControlPlace::target) -
                         places.begin();
  if (index == count && by > 0) {
    index = -1;
  }
  unmark();
  if (count > 0) {
    marked_ = places[((index + by) % count + count) % count];
  }
}

void Stepper::unmark() {
  marked_.reset();
  let_go();
  pointer_.lose();
}

void Stepper::let_go() {
  steps_due_ = glm::vec2(0);
  retries_left_ = 0;
  pointer_.set_pressed(false);
}

void Stepper::advance(Intent& intent, double seconds, Places places, const camera::Pose& eye) {
  if (!marked_) {
    return;
  }
  const auto found = std::ranges::find(places, marked_->target, &ControlPlace::target);
  if (found == places.end()) {
    unmark();
    return;
  }
  marked_ = *found;

  const float share = intent.held.has(Action::run) ? fine_share : 1;
  for (const Action action : intent.begun) {
    const auto* arrow = std::ranges::find(arrows, action, &Arrow::action);
    if (arrow != arrows.end()) {
      take_arrow(arrow->direction, share, places);
    } else if (action == Action::press && !marked_->is_handle) {
      pointer_.set_pressed(true);
      pointer_.set_pressed(false);
    }
  }
  glm::vec2 held(0);
  for (const auto& [action, direction] : arrows) {
    held += intent.held.has(action) && nudges(direction) ? direction : glm::vec2(0);
    intent.held.set(action, false);
  }
  intent.held.set(Action::press, false);
  drag(held, share, seconds, eye);
}

// A handle that is long and flat moves sideways only.
bool Stepper::nudges(glm::vec2 direction) const {
  const glm::vec3 size = marked_->box.size();
  const bool slides = size.x > size.y && size.z < size.y / 10;
  return marked_->is_handle && (direction.y == 0 || !slides);
}

void Stepper::take_arrow(glm::vec2 direction, float share, Places places) {
  if (nudges(direction)) {
    steps_due_ += direction * share;
    held_seconds_ = 0;
    constexpr int most_retries = 8;
    retries_left_ = share == 1 && !nudges({0, 1}) ? most_retries : 0;
    latest_step_ = direction;
    gripped_at_ = marked_->grip;
  } else {
    step(direction.x > direction.y ? 1 : -1, places);
  }
}

void Stepper::drag(glm::vec2 held, float share, double seconds, const camera::Pose& eye) {
  if (!pointer_.pressed()) {
    pointer_.point_at(marked_->grip);
    pointer_.set_pressed(steps_due_ != glm::vec2(0));
    return;
  }
  constexpr double repeat_delay = 0.35;
  constexpr double steps_per_second = 9;
  const double counted = std::min(seconds, 0.1);  // a slow frame must not turn a tap into a hold
  held_seconds_ += counted;
  if (held_seconds_ > repeat_delay) {
    steps_due_ += held * share * static_cast<float>(counted * steps_per_second);
  }
  // A slider with few values may need more than one step to reach the next.
  if (steps_due_ == glm::vec2(0) && retries_left_ > 0) {
    const bool stuck = glm::distance(marked_->grip, gripped_at_) < 1e-4F;
    retries_left_ = stuck ? retries_left_ - 1 : 0;
    steps_due_ = stuck ? latest_step_ / 2.0F : glm::vec2(0);
  }
  if (steps_due_ != glm::vec2(0)) {
    pointer_.nudge(std::exchange(steps_due_, {}) * step_metres(*marked_, eye.position));
  }
  // Fine steps keep their grip, so that together they can leave a detent.
  if (held == glm::vec2(0) && share == 1 && retries_left_ == 0) {
    let_go();
  }
}

std::optional<pointers::Hit> Stepper::hit_along(const pointers::Ray& ray) const {
  const std::optional<pointers::Ray> own = pointer_.ray();
  if (!marked_ || !own || own->origin != ray.origin || own->direction != ray.direction) {
    return std::nullopt;
  }
  return pointers::Hit{marked_->target, glm::distance(ray.origin, marked_->grip), marked_->grip,
                       marked_->is_handle};
}

}  // namespace vitrine::shell
