#pragma once

#include <array>

#include "pointers/controller_pointer.hpp"
#include "pointers/gaze_pointer.hpp"
#include "pointers/hand_pointer.hpp"
#include "shell/gear/controller_model.hpp"
#include "shell/gear/hand_model.hpp"
#include "shell/gear/markers.hpp"
#include "shell/modes/mode.hpp"

namespace vitrine::shell {

/// What the wearer of a headset points with: on each side a controller or else a bare hand, and the
/// gaze when there is none of those.
class HeadsetPointers {
 public:
  /// `busy` is the side, if any, whose controller aims a teleport in place of a ray.
  void aim(const HeadsetInput& headset, const glm::mat4& world_from_tracking, double seconds,
           std::optional<std::size_t> busy);
  /// Keeps them with the wearer, when the play area is moved after `aim`.
  void follow(const glm::mat4& world_from_tracking) {
    aim(HeadsetInput(shown_), world_from_tracking, 0, {});
  }
  /// Learns what the rays have met, and lets the gaze rest on it.
  void attend(const pointers::Router& router, const World& world, bool gaze_only_for_menu);

  std::vector<pointers::Pointer*> all();
  bool gazing() const { return gaze_.ray().has_value(); }
  /// Whether a pointer's ray last ended where a visitor can stand: on clear floor, or on a step.
  bool is_on_ground(pointers::PointerId pointer) const;
  std::optional<pointers::HapticPulse> take_pulse(std::size_t side);

  void draw(render::DrawList& list, const pointers::Router& router,
            const xr::Markers& markers) const;

 private:
  static constexpr std::size_t count = 5;  // their ids run from 0

  void aim_hand(std::size_t side, double seconds);
  void aim_gaze(double seconds);

  std::array<pointers::ControllerPointer, 2> controllers_{pointers::ControllerPointer(0),
                                                          pointers::ControllerPointer(1)};
  std::array<pointers::HandPointer, 2> hands_{pointers::HandPointer(2, pointers::Side::left),
                                              pointers::HandPointer(3, pointers::Side::right)};
  pointers::GazePointer gaze_{4};
  std::array<std::optional<glm::vec3>, count> ground_;
  HeadsetInput shown_;  // without what is out of focus, nor a hand that holds a controller
  glm::mat4 world_from_tracking_{1};
  double seconds_empty_handed_ = 0;
  double seconds_to_dwell_ = 0;
  xr::ControllerModel controller_model_;
  xr::HandModel hand_model_;
  xr::RayModel ray_model_;
};

}  // namespace vitrine::shell
