#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

// OpenXR's platform header declares its Vulkan calls only after these.
#include <vulkan/vulkan_core.h>
#define XR_USE_GRAPHICS_API_VULKAN
#include <openxr/openxr.h>
#include <openxr/openxr_platform.h>

namespace vitrine::shell::xr {

std::string_view name_of(XrResult result);

/// Throws a HeadsetError that names `call` if it failed. A success is returned, as there are
/// several.
XrResult check(XrResult result, std::string_view call);

/// Asks for a count and then for that many items, each of which starts as `blank`.
template <typename Item, typename Call>
std::vector<Item> enumerate(std::string_view name, const Item& blank, Call call) {
  std::uint32_t count = 0;
  check(call(0U, &count, nullptr), name);
  std::vector<Item> items(count, blank);
  check(call(count, &count, items.data()), name);
  items.resize(count);
  return items;
}

/// Owns one OpenXR handle.
template <typename Handle, XrResult(XRAPI_PTR* Destroy)(Handle)>
class Owned {
 public:
  Owned() = default;
  Owned(Owned&& other) noexcept : handle_(std::exchange(other.handle_, Handle{})) {}
  Owned& operator=(Owned&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Owned() {
    if (handle_ != Handle{}) {
      Destroy(handle_);
    }
  }

  Handle get() const { return handle_; }

  /// For the call that creates the handle.
  Handle* put() { return &handle_; }

 private:
  Handle handle_{};
};

}  // namespace vitrine::shell::xr
