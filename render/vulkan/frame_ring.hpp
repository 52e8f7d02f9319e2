#pragma once

#include "render/vulkan/frame.hpp"

namespace vitrine::render::vulkan {

/// Two frames in flight: one is recorded while the GPU draws the other.
class FrameRing {
 public:
  FrameRing(const Device& device, Allocator& allocator, Descriptors& descriptors);

  /// Waits until the older frame is free, and starts recording it. It need not be submitted.
  Frame& begin();

  /// Waits now, so that the next `begin` will not.
  void await_next();

  /// With `drawn`, the frame waits for its window image, though no sooner than `first_use`, and
  /// signals that semaphore at its end.
  void submit(Frame& frame, vk::Semaphore drawn = {}, vk::PipelineStageFlags first_use = {}) const;

  /// Waits for a submitted frame, and frees what it kept alive.
  void finish(Frame& frame) const;

 private:
  const Device& device_;
  std::array<Frame, 2> frames_;
  std::size_t next_ = 0;
};

}  // namespace vitrine::render::vulkan
