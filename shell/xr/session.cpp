#include "shell/xr/session.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

namespace vitrine::shell::xr {
namespace {

// XR_EXT_user_presence is newer than the oldest headers that we build with.
constexpr int presence_event_type = 1000470000;
struct PresenceEvent {
  XrStructureType type;
  const void* next;
  XrSession session;
  XrBool32 is_user_present;
};

// See-through glasses have no opaque mode, and then the runtime's favourite will do.
XrEnvironmentBlendMode choose_blend_mode(const Instance& instance) {
  constexpr XrEnvironmentBlendMode opaque = XR_ENVIRONMENT_BLEND_MODE_OPAQUE;
  const auto modes = enumerate("xrEnumerateEnvironmentBlendModes", opaque, [&](auto... out) {
    return xrEnumerateEnvironmentBlendModes(instance.get(), instance.system(), two_eyes, out...);
  });
  return modes.empty() || std::ranges::count(modes, opaque) > 0 ? opaque : modes.front();
}

}  // namespace

std::vector<XrViewConfigurationView> eye_configurations(const Instance& instance) {
  return enumerate("xrEnumerateViewConfigurationViews",
                   XrViewConfigurationView{XR_TYPE_VIEW_CONFIGURATION_VIEW}, [&](auto... out) {
                     return xrEnumerateViewConfigurationViews(instance.get(), instance.system(),
                                                              two_eyes, out...);
                   });
}

std::vector<std::int64_t> swapchain_formats(XrSession session) {
  return enumerate("xrEnumerateSwapchainFormats", std::int64_t{0},
                   [session](auto... out) { return xrEnumerateSwapchainFormats(session, out...); });
}

bool has_stage(XrSession session) {
  constexpr XrReferenceSpaceType stage = XR_REFERENCE_SPACE_TYPE_STAGE;
  const auto types = enumerate("xrEnumerateReferenceSpaces", stage, [session](auto... out) {
    return xrEnumerateReferenceSpaces(session, out...);
  });
  return std::ranges::count(types, stage) > 0;
}

Session::Session(const Instance& instance, const render::vulkan::DeviceHandles& vulkan)
    : instance_(instance.get()), blend_mode_(choose_blend_mode(instance)) {
  const XrGraphicsBindingVulkan2KHR binding{.type = XR_TYPE_GRAPHICS_BINDING_VULKAN2_KHR,
                                            .instance = vulkan.instance,
                                            .physicalDevice = vulkan.gpu,
                                            .device = vulkan.device,
                                            .queueFamilyIndex = vulkan.queue_family};
  const XrSessionCreateInfo info{
      .type = XR_TYPE_SESSION_CREATE_INFO, .next = &binding, .systemId = instance.system()};
  check(xrCreateSession(instance_, &info, session_.put()), "xrCreateSession");
}

std::string_view Session::state_name() const {
  switch (state_) {
    case XR_SESSION_STATE_IDLE:
      return "idle";
    case XR_SESSION_STATE_READY:
      return "ready";
    case XR_SESSION_STATE_SYNCHRONIZED:
      return "synchronized";
    case XR_SESSION_STATE_VISIBLE:
      return "visible";
    case XR_SESSION_STATE_FOCUSED:
      return "focused";
    case XR_SESSION_STATE_STOPPING:
      return "stopping";
    case XR_SESSION_STATE_EXITING:
      return "exiting";
    default:
      return "unknown";
  }
}

void Session::follow_states() {
  poll_events();
  for (const XrSessionState state : std::exchange(coming_states_, {})) {
    enter(state);
  }
}

std::vector<XrEventDataReferenceSpaceChangePending> Session::take_recentrings() {
  poll_events();
  return std::exchange(recentrings_, {});
}

void Session::poll_events() {
  while (true) {
    XrEventDataBuffer event{XR_TYPE_EVENT_DATA_BUFFER};
    if (check(xrPollEvent(instance_, &event), "xrPollEvent") == XR_EVENT_UNAVAILABLE) {
      return;
    }
    if (event.type == XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING) {
      check(XR_ERROR_INSTANCE_LOST, "xrPollEvent");
    } else if (event.type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) {
      coming_states_.push_back(
          reinterpret_cast<const XrEventDataSessionStateChanged*>(&event)->state);
    } else if (event.type == XR_TYPE_EVENT_DATA_VISIBILITY_MASK_CHANGED_KHR) {
      mask_changed_ = true;
    } else if (event.type == XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING) {
      recentrings_.push_back(
          *reinterpret_cast<const XrEventDataReferenceSpaceChangePending*>(&event));
    } else if (event.type == presence_event_type) {
      wearer_present_ = reinterpret_cast<const PresenceEvent*>(&event)->is_user_present == XR_TRUE;
    }
  }
}

void Session::enter(XrSessionState state) {
  state_ = state;
  if (state == XR_SESSION_STATE_READY) {
    const XrSessionBeginInfo info{.type = XR_TYPE_SESSION_BEGIN_INFO,
                                  .primaryViewConfigurationType = two_eyes};
    check(xrBeginSession(get(), &info), "xrBeginSession");
    running_ = true;
  } else if (state == XR_SESSION_STATE_STOPPING) {
    running_ = false;
    check(xrEndSession(get()), "xrEndSession");
  } else if (state == XR_SESSION_STATE_LOSS_PENDING) {
    running_ = false;
    check(XR_ERROR_SESSION_LOST, "xrPollEvent");
  }
}

std::optional<XrFrameState> Session::begin_frame() {
  if (!running_) {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    return std::nullopt;
  }
  const XrFrameWaitInfo wait{XR_TYPE_FRAME_WAIT_INFO};
  XrFrameState frame{XR_TYPE_FRAME_STATE};
  check(xrWaitFrame(get(), &wait, &frame), "xrWaitFrame");
  const XrFrameBeginInfo begin{XR_TYPE_FRAME_BEGIN_INFO};
  check(xrBeginFrame(get(), &begin), "xrBeginFrame");
  open_frame_ = frame.predictedDisplayTime;
  return frame;
}

XrResult Session::try_end_frame(const XrCompositionLayerProjection* layer) {
  if (!open_frame_) {
    return XR_SUCCESS;
  }
  const auto* header = reinterpret_cast<const XrCompositionLayerBaseHeader*>(layer);
  const XrFrameEndInfo info{.type = XR_TYPE_FRAME_END_INFO,
                            .displayTime = *open_frame_,
                            .environmentBlendMode = blend_mode_,
                            .layerCount = layer != nullptr ? 1U : 0U,
                            .layers = layer != nullptr ? &header : nullptr};
  const XrResult result = xrEndFrame(get(), &info);
  if (XR_SUCCEEDED(result)) {
    open_frame_.reset();
    frames_refused_ = 0;
  }
  return result;
}

void Session::end_frame(const XrCompositionLayerProjection* layer) {
  constexpr int most_refusals = 500;
  const XrResult result = try_end_frame(layer);
  open_frame_.reset();
  // A headset that wakes, or comes back from its cameras' view, may refuse a few.
  const bool may_pass = result == XR_ERROR_TIME_INVALID || result == XR_ERROR_POSE_INVALID;
  if (!may_pass || ++frames_refused_ > most_refusals) {
    check(result, "xrEndFrame");
  }
}

void Session::leave() {
  end_frame(nullptr);
  if (!running_) {
    return;
  }
  check(xrRequestExitSession(get()), "xrRequestExitSession");
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  follow_states();
  while (state_ != XR_SESSION_STATE_EXITING && std::chrono::steady_clock::now() < deadline) {
    begin_frame();
    end_frame(nullptr);
    follow_states();
  }
}

}  // namespace vitrine::shell::xr
