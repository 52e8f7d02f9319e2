#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "render/vulkan/device.hpp"

namespace vitrine::render::vulkan {

enum class MemoryUse { gpu_only, upload, readback };

/// The best of the types that are `allowed`, one bit each. Throws GraphicsError if none will do.
std::uint32_t memory_type_for(const vk::PhysicalDeviceMemoryProperties& types,
                              std::uint32_t allowed, MemoryUse use);

struct MemoryBlock;

/// A part of a block of device memory. The block is freed with its last part.
class Allocation {
 public:
  Allocation(std::shared_ptr<MemoryBlock> block, vk::DeviceSize offset, vk::DeviceSize size);
  Allocation(Allocation&&) noexcept = default;
  Allocation& operator=(Allocation&&) = delete;
  ~Allocation();

  vk::DeviceMemory memory() const;
  vk::DeviceSize offset() const { return offset_; }
  vk::DeviceSize size() const { return size_; }
  std::byte* mapped() const;  // for upload and readback

 private:
  std::shared_ptr<MemoryBlock> block_;
  vk::DeviceSize offset_;
  vk::DeviceSize size_;
};

struct Buffer {
  Allocation allocation;
  vk::raii::Buffer handle;
  vk::DeviceSize size = 0;  // its own: a driver may ask for a far larger allocation
};

struct GpuImage {
  Allocation allocation;
  vk::raii::Image handle;
};

/// Makes buffers and images in shared blocks, since many drivers allow only 4,096 allocations.
class Allocator {
 public:
  explicit Allocator(const Device& device);

  Buffer buffer(vk::DeviceSize size, vk::BufferUsageFlags usage, MemoryUse use);
  GpuImage image(const vk::ImageCreateInfo& info);

 private:
  Allocation allocate(const vk::MemoryRequirements& needs, MemoryUse use, bool for_image);

  const Device& device_;
  vk::PhysicalDeviceMemoryProperties types_;
  std::vector<std::weak_ptr<MemoryBlock>> blocks_;
};

}  // namespace vitrine::render::vulkan
