#include "render/vulkan/memory.hpp"

#include "render/range_pool.hpp"

namespace vitrine::render::vulkan {

struct MemoryBlock {
  vk::raii::DeviceMemory memory;
  RangePool ranges;
  std::uint32_t type;
  MemoryUse use;
  bool for_images;  // kept apart from buffers, which makes bufferImageGranularity irrelevant
  std::byte* mapped = nullptr;
};

namespace {

constexpr vk::DeviceSize block_bytes = 32UL << 20U;

}  // namespace

std::uint32_t memory_type_for(const vk::PhysicalDeviceMemoryProperties& types,
                              std::uint32_t allowed, MemoryUse use) {
  using enum vk::MemoryPropertyFlagBits;
  const bool mapped = use != MemoryUse::gpu_only;
  const auto needed = mapped ? eHostVisible | eHostCoherent : vk::MemoryPropertyFlags{};
  const vk::MemoryPropertyFlags needs_a_feature = eProtected | eDeviceCoherentAMD;
  std::uint32_t best = 0;
  int best_merit = -1;
  for (std::uint32_t type = 0; type < types.memoryTypeCount; ++type) {
    const vk::MemoryPropertyFlags flags = types.memoryTypes[type].propertyFlags;
    // The part of a card's memory that the host can map is often 256 MB, and slow to read.
    const bool on_its_side = static_cast<bool>(flags & eDeviceLocal) != mapped;
    const bool quick_to_read = use == MemoryUse::readback && (flags & eHostCached);
    const int merit = (quick_to_read ? 2 : 0) + (on_its_side ? 1 : 0);
    if ((allowed & (1U << type)) != 0 && (flags & (needed | needs_a_feature)) == needed &&
        merit > best_merit) {
      best = type;
      best_merit = merit;
    }
  }
  if (best_merit < 0) {
    throw GraphicsError("The GPU offers no suitable memory; update its driver.");
  }
  return best;
}

Allocation::Allocation(std::shared_ptr<MemoryBlock> block, vk::DeviceSize offset,
                       vk::DeviceSize size)
    : block_(std::move(block)), offset_(offset), size_(size) {}

Allocation::~Allocation() {
  if (block_) {
    block_->ranges.give_back(offset_, size_);
  }
}

vk::DeviceMemory Allocation::memory() const {
  return *block_->memory;
}

std::byte* Allocation::mapped() const {
  return block_->mapped + offset_;
}

Allocator::Allocator(const Device& device)
    : device_(device), types_(device.gpu.getMemoryProperties()) {}

Buffer Allocator::buffer(vk::DeviceSize size, vk::BufferUsageFlags usage, MemoryUse use) {
  vk::raii::Buffer handle{device_.logical, {.size = size, .usage = usage}};
  Allocation allocation = allocate(handle.getMemoryRequirements(), use, false);
  handle.bindMemory(allocation.memory(), allocation.offset());
  return {std::move(allocation), std::move(handle), size};
}

GpuImage Allocator::image(const vk::ImageCreateInfo& info) {
  vk::raii::Image handle{device_.logical, info};
  Allocation allocation = allocate(handle.getMemoryRequirements(), MemoryUse::gpu_only, true);
  handle.bindMemory(allocation.memory(), allocation.offset());
  return {std::move(allocation), std::move(handle)};
}

Allocation Allocator::allocate(const vk::MemoryRequirements& needs, MemoryUse use, bool for_image) {
  const std::uint32_t type = memory_type_for(types_, needs.memoryTypeBits, use);
  std::erase_if(blocks_, [](const auto& block) { return block.expired(); });
  for (const auto& known : blocks_) {
    const std::shared_ptr<MemoryBlock> block = known.lock();
    if (block->type == type && block->use == use && block->for_images == for_image) {
      if (const auto offset = block->ranges.take(needs.size, needs.alignment)) {
        return {block, *offset, needs.size};
      }
    }
  }
  const vk::DeviceSize size = needs.size > block_bytes / 2 ? needs.size : block_bytes;
  const auto block = std::make_shared<MemoryBlock>(
      MemoryBlock{{device_.logical, {.allocationSize = size, .memoryTypeIndex = type}},
                  RangePool(size),
                  type,
                  use,
                  for_image});
  if (use != MemoryUse::gpu_only) {
    block->mapped = static_cast<std::byte*>(block->memory.mapMemory(0, VK_WHOLE_SIZE));
  }
  blocks_.push_back(block);
  return {block, block->ranges.take(needs.size, needs.alignment).value(), needs.size};
}

}  // namespace vitrine::render::vulkan
