#pragma once

#include <span>

#include "shell/xr/calls.hpp"

namespace vitrine::shell::xr {

/// Left alone, OpenXR's loader buries our one sentence under several of its own.
void quiet_the_loader();

/// The extensions of the active runtime. Throws HeadsetError if there is none.
std::vector<XrExtensionProperties> offered_extensions();

/// Owns an instance with these extensions. Throws HeadsetError if no runtime is running.
Owned<XrInstance, xrDestroyInstance> create_instance(std::span<const char* const> extensions);

/// An OpenXR instance that can draw with Vulkan, and the headset that it found. Making or
/// destroying one may block for good.
class Instance {
 public:
  Instance();

  XrInstance get() const { return instance_.get(); }
  XrSystemId system() const { return system_; }
  bool takes_depth() const { return takes_depth_; }
  bool tells_hidden_areas() const { return tells_hidden_areas_; }
  bool tracks_hands() const { return tracks_hands_; }

  XrPath path(const char* text) const;

  /// An extension's function, which the loader does not export.
  template <typename Function>
  Function function(const char* name) const {
    PFN_xrVoidFunction address = nullptr;
    check(xrGetInstanceProcAddr(get(), name, &address), name);
    return reinterpret_cast<Function>(address);
  }

 private:
  Owned<XrInstance, xrDestroyInstance> instance_;
  XrSystemId system_ = XR_NULL_SYSTEM_ID;
  bool takes_depth_ = false;
  bool tells_hidden_areas_ = false;
  bool tracks_hands_ = false;
};

}  // namespace vitrine::shell::xr
