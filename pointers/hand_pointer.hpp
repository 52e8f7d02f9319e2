#pragma once

#include <array>

#include "pointers/pointer.hpp"

namespace vitrine::pointers {

/// Positions in the order of OpenXR's `XrHandJointEXT`: the palm, the wrist, four joints of the
/// thumb, and five of each finger from the index on, each digit from its metacarpal to its tip.
using HandJoints = std::array<glm::vec3, 26>;

enum class Side { left, right };

/// A bare hand. Its ray runs from an estimated shoulder through the knuckles, which stay still
/// while the fingers move. Pinching thumb and index presses; closing a fist does not.
class HandPointer final : public Pointer {
 public:
  HandPointer(PointerId id, Side side) : Pointer(id), side_(side) {}

  /// Once a frame. The joints and the head, which looks down its -Z, are in tracking space. The ray
  /// is steadied there, so it does not trail behind when the rig moves or turns.
  void track(const HandJoints& joints, const glm::mat4& tracking_from_head,
             const glm::mat4& world_from_tracking, double seconds);
  /// Tracking or the input focus has gone, until the next `track`.
  void lose() { ray_.reset(); }
  /// From 0, for an open hand or a fist, to 1 when it presses.
  float pinch() const { return pinch_; }

  std::optional<Ray> ray() const override { return ray_; }
  Button button() const override { return button_; }
  float click_tolerance() const override;
  glm::vec3 aim() const override { return steady_.direction; }

 private:
  void steady(const Ray& raw, float seconds);
  void read_pinch(const HandJoints& joints);

  Side side_;
  std::optional<Ray> ray_;
  Ray steady_;          // in tracking space
  glm::vec3 swing_{0};  // of the direction, smoothed, in radians a second
  Button button_;
  bool armed_ = false;  // the tips have been apart since the hand was last a fist
  float pinch_ = 0;
};

}  // namespace vitrine::pointers
