#pragma once

#include "render/vulkan/vulkan.hpp"

namespace vitrine::render::vulkan {

/// One way of using a colour image.
struct ImageUse {
  vk::ImageLayout layout;
  vk::PipelineStageFlags stage;
  vk::AccessFlags access;
};

namespace image_use {
using Layout = vk::ImageLayout;
using Stage = vk::PipelineStageFlagBits;
using Access = vk::AccessFlagBits;
inline constexpr ImageUse none{Layout::eUndefined, Stage::eTransfer, {}};
inline constexpr ImageUse copy_source{Layout::eTransferSrcOptimal, Stage::eTransfer,
                                      Access::eTransferRead};
inline constexpr ImageUse copy_target{Layout::eTransferDstOptimal, Stage::eTransfer,
                                      Access::eTransferWrite};
inline constexpr ImageUse sampled{Layout::eShaderReadOnlyOptimal, Stage::eFragmentShader,
                                  Access::eShaderRead};
inline constexpr ImageUse attachment{Layout::eColorAttachmentOptimal, Stage::eColorAttachmentOutput,
                                     Access::eColorAttachmentWrite};
inline constexpr ImageUse presented{Layout::ePresentSrcKHR, Stage::eBottomOfPipe, {}};
}  // namespace image_use

inline vk::ImageSubresourceRange whole_image(
    vk::ImageAspectFlags aspect = vk::ImageAspectFlagBits::eColor) {
  return {aspect, 0, VK_REMAINING_MIP_LEVELS, 0, VK_REMAINING_ARRAY_LAYERS};
}

inline void change_use(const vk::raii::CommandBuffer& commands, vk::Image image,
                       const ImageUse& from, const ImageUse& to,
                       const vk::ImageSubresourceRange& range = whole_image()) {
  commands.pipelineBarrier(from.stage, to.stage, {}, {}, {},
                           vk::ImageMemoryBarrier{.srcAccessMask = from.access,
                                                  .dstAccessMask = to.access,
                                                  .oldLayout = from.layout,
                                                  .newLayout = to.layout,
                                                  .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                                  .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                                  .image = image,
                                                  .subresourceRange = range});
}

/// Lets the host read what has been copied into buffers, once the frame has finished.
inline void show_copies_to_host(const vk::raii::CommandBuffer& commands) {
  commands.pipelineBarrier(vk::PipelineStageFlagBits::eTransfer, vk::PipelineStageFlagBits::eHost,
                           {},
                           vk::MemoryBarrier{.srcAccessMask = vk::AccessFlagBits::eTransferWrite,
                                             .dstAccessMask = vk::AccessFlagBits::eHostRead},
                           {}, {});
}

}  // namespace vitrine::render::vulkan
