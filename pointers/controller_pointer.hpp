#pragma once

#include <utility>

#include "pointers/pointer.hpp"

namespace vitrine::pointers {

struct HapticPulse {
  float amplitude = 0;  // from 0 to 1
  float seconds = 0;
};

/// A tracked controller, which points down the -Z of its aim pose.
class ControllerPointer final : public Pointer {
 public:
  using Pointer::Pointer;

  void set_aim(const glm::mat4& world_from_aim);
  /// Tracking or the input focus has gone, until the next `set_aim`.
  void lose() { ray_.reset(); }
  /// From 0 to 1. It presses further in than it releases, so a trembling finger does not chatter.
  void set_trigger(float pull);
  /// What the controller should play now, if anything.
  std::optional<HapticPulse> take_pulse() { return std::exchange(pulse_, std::nullopt); }

  std::optional<Ray> ray() const override { return ray_; }
  Button button() const override { return button_; }
  float click_tolerance() const override;
  void feedback(Feedback moment) override;

 private:
  std::optional<Ray> ray_;
  Button button_;
  std::optional<HapticPulse> pulse_;
};

}  // namespace vitrine::pointers
