#include "shell/xr/play_area.hpp"

#include <algorithm>
#include <cmath>

#include "shell/xr/session.hpp"

namespace vitrine::shell::xr {
namespace {

glm::quat quaternion_from(const XrQuaternionf& q) {
  return {q.w, q.x, q.y, q.z};
}

// While a headset wakes or connects, a runtime may call zeros valid. Not-a-number fails these too.
bool is_rotation(const XrQuaternionf& q) {
  return std::abs(glm::length(quaternion_from(q)) - 1) < 0.01F;
}

bool is_place(const XrVector3f& at) {
  return std::isfinite(at.x + at.y + at.z);
}

bool can_see(const XrView& eye) {
  return is_rotation(eye.pose.orientation) && eye.fov.angleLeft < eye.fov.angleRight &&
         eye.fov.angleDown < eye.fov.angleUp;
}

// A time just after a pause may be refused, and the next is not.
bool was_located(XrResult result, std::string_view call) {
  return result != XR_ERROR_TIME_INVALID && XR_SUCCEEDED(check(result, call));
}

}  // namespace

TrackedPose tracked_pose(const XrPosef& pose) {
  return {{pose.position.x, pose.position.y, pose.position.z}, quaternion_from(pose.orientation)};
}

PlayArea::PlayArea(XrSession session)
    : session_(session),
      type_(has_stage(session) ? XR_REFERENCE_SPACE_TYPE_STAGE : XR_REFERENCE_SPACE_TYPE_LOCAL),
      last_head_position_(0, assumed_eye_height, 0) {
  // LOCAL starts at the head, so we take the visitor to be standing.
  const float floor = knows_floor() ? 0 : -assumed_eye_height;
  const XrReferenceSpaceCreateInfo info{.type = XR_TYPE_REFERENCE_SPACE_CREATE_INFO,
                                        .referenceSpaceType = type_,
                                        .poseInReferenceSpace = {{0, 0, 0, 1}, {0, floor, 0}}};
  check(xrCreateReferenceSpace(session, &info, space_.put()), "xrCreateReferenceSpace");
}

void PlayArea::expect(std::span<const XrEventDataReferenceSpaceChangePending> recentrings) {
  for (const auto& recentring : recentrings) {
    if (recentring.referenceSpaceType == type_ ||
        recentring.referenceSpaceType == XR_REFERENCE_SPACE_TYPE_LOCAL) {
      recentring_times_.push_back(recentring.changeTime);
    }
  }
}

bool PlayArea::take_recentring(XrTime time) {
  return std::erase_if(recentring_times_, [time](XrTime change) { return change <= time; }) > 0;
}

PlayArea::Location PlayArea::find(XrSpace space, XrTime time) const {
  XrSpaceLocation found{XR_TYPE_SPACE_LOCATION};
  const XrSpaceLocationFlags valid =
      XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;
  if (!was_located(xrLocateSpace(space, get(), time, &found), "xrLocateSpace") ||
      (found.locationFlags & valid) != valid || !is_rotation(found.pose.orientation) ||
      !is_place(found.pose.position)) {
    return {};
  }
  return {tracked_pose(found.pose),
          (found.locationFlags & XR_SPACE_LOCATION_POSITION_TRACKED_BIT) != 0};
}

std::optional<TrackedPose> PlayArea::locate(XrSpace space, XrTime time) const {
  return find(space, time).pose;
}

std::optional<std::array<XrView, 2>> PlayArea::locate_eyes(XrTime time) {
  const XrViewLocateInfo info{.type = XR_TYPE_VIEW_LOCATE_INFO,
                              .viewConfigurationType = two_eyes,
                              .displayTime = time,
                              .space = get()};
  XrViewState state{XR_TYPE_VIEW_STATE};
  std::array<XrView, 2> eyes{{{XR_TYPE_VIEW}, {XR_TYPE_VIEW}}};
  std::uint32_t count = 0;
  if (!was_located(xrLocateViews(session_, &info, &state, 2, &count, eyes.data()),
                   "xrLocateViews") ||
      (state.viewStateFlags & XR_VIEW_STATE_ORIENTATION_VALID_BIT) == 0 ||
      !std::ranges::all_of(eyes, can_see)) {
    return std::nullopt;
  }

  if ((state.viewStateFlags & XR_VIEW_STATE_POSITION_VALID_BIT) != 0 &&
      is_place(eyes[0].pose.position) && is_place(eyes[1].pose.position)) {
    // The first true position may be metres from the one that was assumed.
    if (!std::exchange(head_was_placed_, true)) {
      recentring_times_.push_back(time);
    }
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
