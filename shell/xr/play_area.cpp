#include "shell/xr/play_area.hpp"

#include <algorithm>

#include "shell/xr/session.hpp"

namespace vitrine::shell::xr {
namespace {

// LOCAL starts at the head and knows no floor, so we take the visitor to be standing.
constexpr float assumed_eye_height = 1.6F;

XrReferenceSpaceType choose_space_type(XrSession session) {
  constexpr XrReferenceSpaceType stage = XR_REFERENCE_SPACE_TYPE_STAGE;
  const auto types = enumerate("xrEnumerateReferenceSpaces", stage, [session](auto... out) {
    return xrEnumerateReferenceSpaces(session, out...);
  });
  return std::ranges::count(types, stage) > 0 ? stage : XR_REFERENCE_SPACE_TYPE_LOCAL;
}

glm::quat quaternion_from(const XrQuaternionf& q) {
  return {q.w, q.x, q.y, q.z};
}

}  // namespace

TrackedPose tracked_pose(const XrPosef& pose) {
  return {{pose.position.x, pose.position.y, pose.position.z}, quaternion_from(pose.orientation)};
}

PlayArea::PlayArea(XrSession session)
    : session_(session),
      type_(choose_space_type(session)),
      last_head_position_(0, assumed_eye_height, 0) {
  const float floor = type_ == XR_REFERENCE_SPACE_TYPE_STAGE ? 0 : -assumed_eye_height;
  const XrReferenceSpaceCreateInfo info{.type = XR_TYPE_REFERENCE_SPACE_CREATE_INFO,
                                        .referenceSpaceType = type_,
                                        .poseInReferenceSpace = {{0, 0, 0, 1}, {0, floor, 0}}};
  check(xrCreateReferenceSpace(session, &info, space_.put()), "xrCreateReferenceSpace");
}

void PlayArea::expect(std::span<const XrEventDataReferenceSpaceChangePending> recentrings) {
  for (const auto& recentring : recentrings) {
    if (recentring.referenceSpaceType == type_) {
      recentring_times_.push_back(recentring.changeTime);
    }
  }
}

bool PlayArea::take_recentring(XrTime time) {
  return std::erase_if(recentring_times_, [time](XrTime change) { return change <= time; }) > 0;
}

std::optional<TrackedPose> PlayArea::locate(XrSpace space, XrTime time) const {
  XrSpaceLocation location{XR_TYPE_SPACE_LOCATION};
  check(xrLocateSpace(space, get(), time, &location), "xrLocateSpace");
  const XrSpaceLocationFlags valid =
      XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;
  if ((location.locationFlags & valid) != valid) {
    return std::nullopt;
  }
  return tracked_pose(location.pose);
}

std::optional<std::array<XrView, 2>> PlayArea::locate_eyes(XrTime time) {
  const XrViewLocateInfo info{.type = XR_TYPE_VIEW_LOCATE_INFO,
                              .viewConfigurationType = two_eyes,
                              .displayTime = time,
                              .space = get()};
  XrViewState state{XR_TYPE_VIEW_STATE};
  std::array<XrView, 2> eyes{{{XR_TYPE_VIEW}, {XR_TYPE_VIEW}}};
  std::uint32_t count = 0;
  check(xrLocateViews(session_, &info, &state, 2, &count, eyes.data()), "xrLocateViews");
  if ((state.viewStateFlags & XR_VIEW_STATE_ORIENTATION_VALID_BIT) == 0) {
    return std::nullopt;
  }

  if ((state.viewStateFlags & XR_VIEW_STATE_POSITION_VALID_BIT) != 0) {
    const glm::vec3 left = tracked_pose(eyes[0].pose).position;
    const glm::vec3 right = tracked_pose(eyes[1].pose).position;
    last_head_position_ = (left + right) * 0.5F;
    last_eye_distance_ = glm::distance(left, right);
  } else {
    for (std::size_t eye = 0; eye < eyes.size(); ++eye) {
      const glm::vec3 offset{(eye == 0 ? -0.5F : 0.5F) * last_eye_distance_, 0, 0};
      const glm::vec3 at =
          last_head_position_ + quaternion_from(eyes[eye].pose.orientation) * offset;
      eyes[eye].pose.position = {at.x, at.y, at.z};
    }
  }
  return eyes;
}

}  // namespace vitrine::shell::xr
