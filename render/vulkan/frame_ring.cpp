#include "render/vulkan/frame_ring.hpp"

#include "render/vulkan/shader_data.hpp"

namespace vitrine::render::vulkan {
namespace {

Frame make_frame(const Device& device, Allocator& allocator, Descriptors& descriptors) {
  vk::raii::CommandPool pool{device.logical,
                             {.flags = vk::CommandPoolCreateFlagBits::eTransient,
                              .queueFamilyIndex = device.queue_family}};
  vk::raii::CommandBuffers buffers{device.logical, {.commandPool = *pool, .commandBufferCount = 1}};
  return {std::move(pool),
          std::move(buffers.front()),
          {device.logical, vk::FenceCreateInfo{.flags = vk::FenceCreateFlagBits::eSignaled}},
          {device.logical, vk::SemaphoreCreateInfo{}},
          allocator.buffer(sizeof(FrameData), vk::BufferUsageFlagBits::eUniformBuffer,
                           MemoryUse::upload),
          descriptors.frame_set()};
}

}  // namespace

FrameRing::FrameRing(const Device& device, Allocator& allocator, Descriptors& descriptors)
    : device_(device),
      frames_{make_frame(device, allocator, descriptors),
              make_frame(device, allocator, descriptors)} {}

Frame& FrameRing::begin() {
  Frame& frame = frames_.at(next_);
  next_ = (next_ + 1) % frames_.size();
  finish(frame);
  frame.pool.reset();
  frame.commands.begin({.flags = vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
  return frame;
}

void FrameRing::await_next() {
  finish(frames_.at(next_));
}

void FrameRing::submit(Frame& frame, vk::Semaphore drawn, vk::PipelineStageFlags first_use) const {
  frame.commands.end();
  const std::uint32_t semaphores = drawn ? 1 : 0;
  device_.logical.resetFences(*frame.finished);
  device_.queue.submit(vk::SubmitInfo{.waitSemaphoreCount = semaphores,
                                      .pWaitSemaphores = &*frame.image_acquired,
                                      .pWaitDstStageMask = &first_use,
                                      .commandBufferCount = 1,
                                      .pCommandBuffers = &*frame.commands,
                                      .signalSemaphoreCount = semaphores,
                                      .pSignalSemaphores = &drawn},
                       *frame.finished);
}

void FrameRing::finish(Frame& frame) const {
  std::ignore = device_.logical.waitForFences(*frame.finished, VK_TRUE, UINT64_MAX);
  frame.retired.clear();
}

}  // namespace vitrine::render::vulkan
