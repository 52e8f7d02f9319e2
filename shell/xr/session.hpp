#pragma once

#include <optional>

#include "render/vulkan/device_source.hpp"
#include "shell/xr/instance.hpp"

namespace vitrine::shell::xr {

inline constexpr XrViewConfigurationType two_eyes = XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO;

/// The sizes of picture that the runtime wants and allows, for the left eye and the right.
std::vector<XrViewConfigurationView> eye_configurations(const Instance& instance);
/// As numbers of VkFormat, the runtime's favourite first.
std::vector<std::int64_t> swapchain_formats(XrSession session);
/// Whether the runtime knows where the floor is.
bool has_stage(XrSession session);

/// A session's states and the order of its frame calls. It begins whenever the runtime is ready and
/// ends whenever the runtime stops it, any number of times.
class Session {
 public:
  Session(const Instance& instance, const render::vulkan::DeviceHandles& vulkan);

  XrSession get() const { return session_.get(); }
  XrSessionState state() const { return state_; }
  std::string_view state_name() const;
  /// False only where the headset has a sensor, and that finds nobody in it.
  bool wearer_present() const { return wearer_present_; }

  /// Follows the runtime's changes of state. Call it between frames.
  void follow_states();

  /// Those announced since the last call. It may be called within a frame.
  std::vector<XrEventDataReferenceSpaceChangePending> take_recentrings();

  /// Whether the lenses may hide another area than at the last call. At first they may.
  bool take_mask_change() { return std::exchange(mask_changed_, false); }

  /// Waits for a frame and begins it. While the session is not running, it only sleeps a little.
  std::optional<XrFrameState> begin_frame();

  /// Ends the frame, if one has begun. `layer` may be null. A frame whose time or poses are refused
  /// is dropped, unless that goes on.
  void end_frame(const XrCompositionLayerProjection* layer);
  /// The same, but a frame that is refused stays open, to be ended in another way.
  XrResult try_end_frame(const XrCompositionLayerProjection* layer);

  /// Asks to exit, and keeps the frames coming until the runtime agrees or a second has passed.
  void leave();

 private:
  void poll_events();
  void enter(XrSessionState state);

  XrInstance instance_;
  Owned<XrSession, xrDestroySession> session_;
  XrEnvironmentBlendMode blend_mode_;
  XrSessionState state_ = XR_SESSION_STATE_IDLE;
  bool running_ = false;
  bool mask_changed_ = true;
  bool wearer_present_ = true;
  int frames_refused_ = 0;  // in a row
  std::optional<XrTime> open_frame_;
  std::vector<XrSessionState> coming_states_;
  std::vector<XrEventDataReferenceSpaceChangePending> recentrings_;
};

}  // namespace vitrine::shell::xr
