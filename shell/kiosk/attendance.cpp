#include "shell/kiosk/attendance.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vitrine::shell {
namespace {

using config::Setting;

// A stick that drifts must not keep a kiosk awake.
bool shows_use(const Input& input, const config::Settings& settings) {
  const auto tilted = [&](glm::vec2 stick, Setting dead_zone) {
    return glm::length(stick) > settings[dead_zone];
  };
  const auto is_worked = [&](const ControllerInput& controller) {
    return controller.trigger > 0.5F || controller.menu ||
           tilted(controller.stick, Setting::vr_dead_zone);
  };
  const MouseInput& mouse = input.mouse;
  return !input.keyboard.strokes.empty() || !input.touches.empty() || input.scripted ||
         mouse.left || mouse.right || mouse.wheel != 0 || mouse.motion != glm::vec2(0) ||
         tilted(input.gamepad.left_stick, Setting::cl_stick_dead_zone) ||
         tilted(input.gamepad.right_stick, Setting::cl_stick_dead_zone) ||
         (input.headset && input.headset->focused &&
          std::ranges::any_of(input.headset->controllers, is_worked));
}

}  // namespace

Attendance::News Attendance::advance(const Input& input, bool telling,
                                     const config::Settings& settings) {
  if (input.headset) {
    if (const News news = follow_wearing(*input.headset, input.seconds); news != News::none) {
      return news;
    }
  }
  if ((input.headset && head_has_moved(*input.headset)) || shows_use(input, settings)) {
    notice_use();
    return News::none;
  }
  if (resting_) {
    return News::none;
  }
  idle_seconds_ = telling ? 0 : idle_seconds_ + input.seconds;
  constexpr double longest_countdown = 10;
  const double patience = settings[Setting::kiosk_idle];
  const double left = patience - idle_seconds_;
  if (left <= 0) {
    return rest();
  }
  countdown_ = left <= std::min(longest_countdown, patience / 2)
                   ? std::optional(static_cast<int>(std::ceil(left)))
                   : std::nullopt;
  return News::none;
}

void Attendance::notice_use() {
  resting_ = false;
  idle_seconds_ = 0;
  countdown_.reset();
}

Attendance::News Attendance::rest() {
  resting_ = true;
  countdown_.reset();
  return News::gone;
}

// A session that is only "visible" may be under the runtime's own menu for a moment.
Attendance::News Attendance::follow_wearing(const HeadsetInput& headset, double seconds) {
  constexpr double longest_interruption = 3;
  if (headset.focused && headset.present) {
    unfocused_seconds_ = 0;
    return headset.head && !std::exchange(worn_, true) && resting_ ? News::put_on : News::none;
  }
  unfocused_seconds_ += seconds;
  const bool off = headset.state != "visible" || unfocused_seconds_ >= longest_interruption;
  return off && std::exchange(worn_, false) ? rest() : News::none;
}

// Some headsets keep the focus when they are put down, but no wearer keeps as still as a table.
bool Attendance::head_has_moved(const HeadsetInput& headset) {
  if (!headset.focused || !headset.present || !headset.head) {
    return false;
  }
  constexpr float metres = 0.03F;
  constexpr float radians = glm::radians(3.0F);
  const TrackedPose& head = *headset.head;
  const bool moved =
      !still_head_ || glm::distance(head.position, still_head_->position) > metres ||
      std::abs(glm::dot(head.orientation, still_head_->orientation)) < std::cos(radians / 2);
  if (moved) {
    still_head_ = head;
  }
  return moved;
}

}  // namespace vitrine::shell
