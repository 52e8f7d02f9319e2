#include "shell/xr/swapchain.hpp"

namespace vitrine::shell::xr {

Swapchain::Swapchain(XrSession session, XrExtent2Di size, VkFormat format,
                     XrSwapchainUsageFlags usage)
    : size_(size), format_(format) {
  const XrSwapchainCreateInfo info{.type = XR_TYPE_SWAPCHAIN_CREATE_INFO,
                                   .usageFlags = usage,
                                   .format = format,
                                   .sampleCount = 1,
                                   .width = static_cast<std::uint32_t>(size.width),
                                   .height = static_cast<std::uint32_t>(size.height),
                                   .faceCount = 1,
                                   .arraySize = 2,
                                   .mipCount = 1};
  check(xrCreateSwapchain(session, &info, swapchain_.put()), "xrCreateSwapchain");
  images_ = enumerate(
      "xrEnumerateSwapchainImages", XrSwapchainImageVulkan2KHR{XR_TYPE_SWAPCHAIN_IMAGE_VULKAN2_KHR},
      [this](std::uint32_t capacity, std::uint32_t* count, XrSwapchainImageVulkan2KHR* images) {
        return xrEnumerateSwapchainImages(swapchain_.get(), capacity, count,
                                          reinterpret_cast<XrSwapchainImageBaseHeader*>(images));
      });
}

VkImage Swapchain::acquire() {
  if (!acquired_) {
    const XrSwapchainImageAcquireInfo info{XR_TYPE_SWAPCHAIN_IMAGE_ACQUIRE_INFO};
    std::uint32_t index = 0;
    check(xrAcquireSwapchainImage(swapchain_.get(), &info, &index), "xrAcquireSwapchainImage");
    acquired_ = index;
  }
  if (!ready_) {
    constexpr XrDuration one_second = 1'000'000'000;
    const XrSwapchainImageWaitInfo info{.type = XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO,
                                        .timeout = one_second};
    ready_ = check(xrWaitSwapchainImage(swapchain_.get(), &info), "xrWaitSwapchainImage") !=
             XR_TIMEOUT_EXPIRED;
  }
  return ready_ ? images_[*acquired_].image : VK_NULL_HANDLE;
}

void Swapchain::release() {
  acquired_.reset();
  ready_ = false;
  const XrSwapchainImageReleaseInfo info{XR_TYPE_SWAPCHAIN_IMAGE_RELEASE_INFO};
  check(xrReleaseSwapchainImage(swapchain_.get(), &info), "xrReleaseSwapchainImage");
}

}  // namespace vitrine::shell::xr
