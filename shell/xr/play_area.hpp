#pragma once

#include <array>
#include <optional>
#include <span>

#include "shell/input/input.hpp"
#include "shell/xr/calls.hpp"

namespace vitrine::shell::xr {

using Space = Owned<XrSpace, xrDestroySpace>;

/// The space in which everything is tracked, with its floor at y = 0.
class PlayArea {
 public:
  explicit PlayArea(XrSession session);

  XrSpace get() const { return space_.get(); }
  bool knows_floor() const { return type_ == XR_REFERENCE_SPACE_TYPE_STAGE; }

  /// Remembers those of the runtime's announcements that may move this space. A wearer's
  /// own recentring is one, though it is announced for LOCAL: on SteamVR it moves STAGE too.
  void expect(std::span<const XrEventDataReferenceSpaceChangePending> recentrings);

  /// True once for each recentring, for the first `time` to which it applies.
  bool take_recentring(XrTime time);

  struct Location {
    std::optional<TrackedPose> pose;
    bool tracked = false;  // its position is measured, and not inferred
  };
  Location find(XrSpace space, XrTime time) const;
  std::optional<TrackedPose> locate(XrSpace space, XrTime time) const;

  /// Absent while the runtime cannot tell which way the head faces. When it loses only the head's
  /// position, as in the dark, the eyes go on turning about the last place known.
  std::optional<std::array<XrView, 2>> locate_eyes(XrTime time);

 private:
  XrSession session_;
  XrReferenceSpaceType type_;
  Space space_;
  std::vector<XrTime> recentring_times_;
  glm::vec3 last_head_position_;
  float last_eye_distance_ = 0.063F;
  bool head_was_placed_ = false;
};

TrackedPose tracked_pose(const XrPosef& pose);

}  // namespace vitrine::shell::xr
