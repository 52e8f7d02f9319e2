#include "render/vulkan/swapchain.hpp"

#include <algorithm>

namespace vitrine::render::vulkan {
namespace {

vk::SurfaceFormatKHR srgb_surface_format(const Device& device) {
  for (const vk::SurfaceFormatKHR& offer : device.gpu.getSurfaceFormatsKHR(*device.surface)) {
    if ((offer.format == vk::Format::eB8G8R8A8Srgb || offer.format == vk::Format::eR8G8B8A8Srgb) &&
        offer.colorSpace == vk::ColorSpaceKHR::eSrgbNonlinear) {
      return offer;
    }
  }
  throw GraphicsError("The display offers no sRGB window; set it to 24-bit colour.");
}

vk::PresentModeKHR present_mode(const Device& device, bool vsync) {
  const auto offered = device.gpu.getSurfacePresentModesKHR(*device.surface);
  for (const auto mode : {vk::PresentModeKHR::eMailbox, vk::PresentModeKHR::eImmediate}) {
    if (!vsync && std::ranges::count(offered, mode) > 0) {
      return mode;
    }
  }
  return vk::PresentModeKHR::eFifo;
}

}  // namespace

Swapchain::Swapchain(const Device& device)
    : device_(device), format_(srgb_surface_format(device)) {}

Swapchain::State Swapchain::update(glm::ivec2 window_size, bool vsync) {
  if (!stale_ && window_size == window_size_ && vsync == vsync_) {
    return State::ready;
  }
  const vk::SurfaceCapabilitiesKHR limits = device_.gpu.getSurfaceCapabilitiesKHR(*device_.surface);
  const auto as_vector = [](vk::Extent2D extent) {
    return glm::uvec2(extent.width, extent.height);
  };
  const glm::uvec2 extent = glm::clamp(glm::uvec2(window_size), as_vector(limits.minImageExtent),
                                       as_vector(limits.maxImageExtent));
  if (window_size.x <= 0 || window_size.y <= 0 || extent.x == 0 || extent.y == 0) {
    return State::not_ready;
  }
  device_.logical.waitIdle();
  const std::uint32_t most_images = limits.maxImageCount > 0 ? limits.maxImageCount : UINT32_MAX;
  using enum vk::CompositeAlphaFlagBitsKHR;
  handle_ = vk::raii::SwapchainKHR(
      device_.logical,
      {.surface = *device_.surface,
       .minImageCount = std::min(limits.minImageCount + 1, most_images),
       .imageFormat = format_.format,
       .imageColorSpace = format_.colorSpace,
       .imageExtent = {extent.x, extent.y},
       .imageArrayLayers = 1,
       .imageUsage =
           vk::ImageUsageFlagBits::eColorAttachment | vk::ImageUsageFlagBits::eTransferDst,
       .preTransform = limits.currentTransform,
       .compositeAlpha = limits.supportedCompositeAlpha & eOpaque ? eOpaque : eInherit,
       .presentMode = present_mode(device_, vsync),
       .clipped = VK_TRUE,
       .oldSwapchain = *handle_});
  images_.clear();
  drawn_.clear();
  for (const auto image : handle_.getImages()) {
    images_.emplace_back(image);
    drawn_.emplace_back(device_.logical, vk::SemaphoreCreateInfo{});
  }
  window_size_ = window_size;
  size_ = extent;
  vsync_ = vsync;
  stale_ = false;
  return State::remade;
}

// These two use the C calls, because Vulkan-Hpp throws on the everyday "out of date".
std::optional<std::uint32_t> Swapchain::acquire(vk::Semaphore acquired,
                                                std::chrono::nanoseconds patience) {
  std::uint32_t index = 0;
  const VkResult result = vkAcquireNextImageKHR(*device_.logical, *handle_, patience.count(),
                                                acquired, VK_NULL_HANDLE, &index);
  return succeeded(result, "vkAcquireNextImageKHR") ? std::optional(index) : std::nullopt;
}

void Swapchain::present(std::uint32_t index) {
  const VkPresentInfoKHR info = vk::PresentInfoKHR{.waitSemaphoreCount = 1,
                                                   .pWaitSemaphores = &*drawn_[index],
                                                   .swapchainCount = 1,
                                                   .pSwapchains = &*handle_,
                                                   .pImageIndices = &index};
  succeeded(vkQueuePresentKHR(*device_.queue, &info), "vkQueuePresentKHR");
}

bool Swapchain::succeeded(VkResult result, const char* call) {
  if (result == VK_SUBOPTIMAL_KHR || result == VK_ERROR_OUT_OF_DATE_KHR) {
    stale_ = true;
  } else if (result < VK_SUCCESS) {
    throw vk::SystemError(vk::make_error_code(static_cast<vk::Result>(result)), call);
  }
  return result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR;
}

}  // namespace vitrine::render::vulkan
