#include "shell/xr/hands.hpp"

#include <algorithm>

namespace vitrine::shell::xr {

Hands::Hands(const Instance& instance, XrSession session) {
  if (instance.tracks_hands()) {
    left_.create(instance, session, XR_HAND_LEFT_EXT);
    right_.create(instance, session, XR_HAND_RIGHT_EXT);
  }
}

std::array<std::optional<HandInput>, 2> Hands::read(const PlayArea& area, XrTime time) const {
  return {left_.locate(area, time), right_.locate(area, time)};
}

Hands::Tracker::~Tracker() {
  if (handle_ != XrHandTrackerEXT{}) {
    destroy_(handle_);
  }
}

void Hands::Tracker::create(const Instance& instance, XrSession session, XrHandEXT hand) {
  locate_ = instance.function<PFN_xrLocateHandJointsEXT>("xrLocateHandJointsEXT");
  destroy_ = instance.function<PFN_xrDestroyHandTrackerEXT>("xrDestroyHandTrackerEXT");
  const XrHandTrackerCreateInfoEXT info{.type = XR_TYPE_HAND_TRACKER_CREATE_INFO_EXT,
                                        .hand = hand,
                                        .handJointSet = XR_HAND_JOINT_SET_DEFAULT_EXT};
  const auto make = instance.function<PFN_xrCreateHandTrackerEXT>("xrCreateHandTrackerEXT");
  // A runtime may refuse, as when the wearer has not allowed it, and the visit needs no hands.
  if (XrHandTrackerEXT made{}; XR_SUCCEEDED(make(session, &info, &made))) {
    handle_ = made;
  }
}

std::optional<HandInput> Hands::Tracker::locate(const PlayArea& area, XrTime time) const {
  if (handle_ == XrHandTrackerEXT{}) {
    return std::nullopt;
  }
  std::array<XrHandJointLocationEXT, XR_HAND_JOINT_COUNT_EXT> joints{};
  XrHandJointLocationsEXT found{.type = XR_TYPE_HAND_JOINT_LOCATIONS_EXT,
                                .jointCount = XR_HAND_JOINT_COUNT_EXT,
                                .jointLocations = joints.data()};
  const XrHandJointsLocateInfoEXT info{
      .type = XR_TYPE_HAND_JOINTS_LOCATE_INFO_EXT, .baseSpace = area.get(), .time = time};
  // Joints that are all inferred belong to a hand that has gone, or a controller that was put down.
  const auto is_tracked = [](const XrHandJointLocationEXT& joint) {
    return (joint.locationFlags & XR_SPACE_LOCATION_POSITION_TRACKED_BIT) != 0;
  };
  if (XR_FAILED(locate_(handle_, &info, &found)) || found.isActive == XR_FALSE ||
      std::ranges::none_of(joints, is_tracked)) {
    return std::nullopt;
  }
  HandInput hand{};
  for (std::size_t i = 0; i < joints.size(); ++i) {
    if ((joints[i].locationFlags & XR_SPACE_LOCATION_POSITION_VALID_BIT) == 0) {
      return std::nullopt;
    }
    hand[i] = tracked_pose(joints[i].pose).position;
  }
  return hand;
}

}  // namespace vitrine::shell::xr
