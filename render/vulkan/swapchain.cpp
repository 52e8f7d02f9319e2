#include "render/vulkan/swapchain.hpp"

#include <algorithm>
#include <utility>

#include "render/vulkan/failure.hpp"

namespace vitrine::render::vulkan {
namespace {

vk::SurfaceFormatKHR srgb_surface_format(const Device& device) {
  for (const vk::SurfaceFormatKHR& offer : device.gpu.getSurfaceFormatsKHR(*device.surface)) {
    if ((offer.format == vk::Format::eB8G8R8A8Srgb || offer.format == vk::Format::eR8G8B8A8Srgb) &&
        offer.colorSpace == vk::ColorSpaceKHR::eSrgbNonlinear) {
      return offer;
    }
  }
  throw GraphicsError("The display offers no sRGB window; set it to 24-bit colour.",
                      GraphicsError::Cause::refused_window);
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

// Under FIFO every image waits its turn, so each one more puts the picture a frame further behind
// the mouse. A mailbox drops what is late, and needs a spare.
std::uint32_t image_count(const vk::SurfaceCapabilitiesKHR& limits, vk::PresentModeKHR mode) {
  const std::uint32_t spare = mode == vk::PresentModeKHR::eFifo ? 0 : 1;
  return std::min(std::max(limits.minImageCount + spare, 2U),
                  limits.maxImageCount > 0 ? limits.maxImageCount : UINT32_MAX);
}

vk::CompositeAlphaFlagBitsKHR composite_alpha(const vk::SurfaceCapabilitiesKHR& limits) {
  using enum vk::CompositeAlphaFlagBitsKHR;
  for (const auto mode : {eOpaque, eInherit, ePreMultiplied}) {
    if (limits.supportedCompositeAlpha & mode) {
      return mode;
    }
  }
  return ePostMultiplied;
}

vk::SwapchainCreateInfoKHR swapchain_info(const Device& device,
                                          const vk::SurfaceCapabilitiesKHR& limits,
                                          vk::SurfaceFormatKHR format, glm::uvec2 extent,
                                          bool vsync) {
  // Any other transform is a promise that we have turned the picture ourselves.
  constexpr auto upright = vk::SurfaceTransformFlagBitsKHR::eIdentity;
  const vk::PresentModeKHR mode = present_mode(device, vsync);
  return {
      .surface = *device.surface,
      .minImageCount = image_count(limits, mode),
      .imageFormat = format.format,
      .imageColorSpace = format.colorSpace,
      .imageExtent = {extent.x, extent.y},
      .imageArrayLayers = 1,
      .imageUsage = vk::ImageUsageFlagBits::eColorAttachment | vk::ImageUsageFlagBits::eTransferDst,
      .preTransform = limits.supportedTransforms & upright ? upright : limits.currentTransform,
      .compositeAlpha = composite_alpha(limits),
      .presentMode = mode,
      .clipped = VK_TRUE};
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
  // Handing it over retires it, whether or not another is made.
  const vk::raii::SwapchainKHR old = std::exchange(handle_, nullptr);
  stale_ = true;
  try {
    handle_ = vk::raii::SwapchainKHR(
        device_.logical,
        swapchain_info(device_, limits, format_, extent, vsync).setOldSwapchain(*old));
  } catch (const vk::OutOfDateKHRError&) {
    return State::not_ready;  // the window is still being resized
  } catch (const vk::SystemError& error) {
    // As a laptop's second GPU may, having said that it can present.
    if (explained(error).cause() == GraphicsError::Cause::other) {
      throw GraphicsError(std::string("The GPU cannot draw in this window (") + error.what() +
                              "); update its driver, or choose another with r_gpu.",
                          GraphicsError::Cause::refused_window);
    }
    throw;
  }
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
  has_fitted_ = false;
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

bool Swapchain::try_present(std::uint32_t index) {
  const VkPresentInfoKHR info = vk::PresentInfoKHR{.waitSemaphoreCount = 1,
                                                   .pWaitSemaphores = &*drawn_[index],
                                                   .swapchainCount = 1,
                                                   .pSwapchains = &*handle_,
                                                   .pImageIndices = &index};
  const VkResult result = vkQueuePresentKHR(*device_.queue, &info);
  has_fitted_ = has_fitted_ || result == VK_SUCCESS;
  return succeeded(result, "vkQueuePresentKHR");
}

bool Swapchain::succeeded(VkResult result, const char* call) {
  // Some displays call every swapchain suboptimal, and a new one in each frame would not help.
  if ((result == VK_SUBOPTIMAL_KHR && has_fitted_) || result == VK_ERROR_OUT_OF_DATE_KHR) {
    stale_ = true;
  } else if (result < VK_SUCCESS) {
    throw vk::SystemError(vk::make_error_code(static_cast<vk::Result>(result)), call);
  }
  return result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR;
}

}  // namespace vitrine::render::vulkan
