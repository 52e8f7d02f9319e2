#pragma once

#include "shell/xr/calls.hpp"

namespace vitrine::shell::xr {

/// An OpenXR instance that can draw with Vulkan, and the headset that it found.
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
