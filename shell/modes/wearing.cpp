#include "shell/modes/wearing.hpp"

#include <utility>

namespace vitrine::shell {

void Wearing::Stillness::advance(const TrackedPose& pose, double more_seconds) {
  seconds += more_seconds;
  if (glm::distance(pose.position, spot.position) > metres ||
      degrees_between(pose, spot) > degrees) {
    spot = pose;
    seconds = 0;
  }
}

std::optional<Wearing::PutOn> Wearing::advance(const HeadsetInput& headset, double seconds) {
  // A session that is only "visible" is under the runtime's own menu, and still worn.
  const bool off = !headset.present || (!headset.focused && headset.state != "visible");
  if (!headset.head) {
    off_ = located_ && (off_ || off);
    return std::nullopt;
  }
  latest_ = *headset.head;
  if (!std::exchange(located_, true) || headset.recentred) {
    constexpr float below_any_eyes = 1;
    from_ = latest_;
    if (desk_height_ || latest_.position.y < below_any_eyes) {
      desk_height_ = latest_.position.y;
    }
  }

  const bool sensed = std::exchange(off_, off) && !off;
  if (settles_on_a_head(latest_, seconds) || sensed) {
    if (is_lifted(latest_)) {
      desk_height_.reset();
    }
    return PutOn{std::exchange(from_, latest_), !sensed};
  }
  if (!off && !desk_height_) {
    from_ = latest_;
  }
  return std::nullopt;
}

bool Wearing::is_lifted(const TrackedPose& head) const {
  constexpr float least_rise = 0.2F;
  return desk_height_ && head.position.y > *desk_height_ + least_rise;
}

bool Wearing::settles_on_a_head(const TrackedPose& head, double seconds) {
  constexpr double lying_seconds = 2;
  constexpr double settling_seconds = 0.5;
  constexpr double longest_way_up = 30;
  like_a_desk_.advance(head, seconds);
  like_a_head_.advance(head, seconds);
  seconds_off_desk_ = desk_height_ ? seconds_off_desk_ + seconds : 0;

  const bool upright = (head.orientation * glm::vec3(0, 1, 0)).y > 0.8F;
  if (is_lifted(head) && upright && like_a_head_.seconds >= settling_seconds) {
    return true;
  }
  if (like_a_desk_.seconds >= lying_seconds) {
    desk_height_ = head.position.y;
    seconds_off_desk_ = 0;
  } else if (seconds_off_desk_ > longest_way_up) {
    desk_height_.reset();  // it was on a small or a very calm visitor all along
  }
  return false;
}

}  // namespace vitrine::shell
