#include "render/vulkan/gpu_timer.hpp"

#include <cstring>
#include <utility>

#include "render/vulkan/barrier.hpp"

namespace vitrine::render::vulkan {
namespace {

// After a multiview pass, Mesa 25's lavapipe still writes a query for each view.
constexpr std::uint32_t queries_in_a_stamp = 2;

std::uint32_t query_of(std::uint32_t slot, std::uint32_t stamp) {
  return (2 * slot + stamp) * queries_in_a_stamp;
}

std::uint64_t valid_timestamp_bits(const Device& device) {
  const std::uint32_t count =
      device.gpu.getQueueFamilyProperties().at(device.queue_family).timestampValidBits;
  return count == 0 ? 0 : UINT64_MAX >> (64 - count);
}

}  // namespace

GpuTimer::GpuTimer(const Device& device, Allocator& allocator)
    : valid_bits_(valid_timestamp_bits(device)),
      ms_per_tick_(device.properties.limits.timestampPeriod / 1e6),
      queries_(device.logical,
               {.queryType = vk::QueryType::eTimestamp, .queryCount = query_of(2, 0)}),
      stamps_(allocator.buffer(2 * sizeof(Stamps), vk::BufferUsageFlagBits::eTransferDst,
                               MemoryUse::readback)) {}

double GpuTimer::start(const vk::raii::CommandBuffer& commands, glm::ivec2 area) {
  if (valid_bits_ == 0) {
    return 0;
  }
  slot_ = 1 - slot_;
  Stamps earlier{};
  if (std::exchange(areas_.at(slot_), area) == area) {
    std::memcpy(earlier.data(), stamps_.allocation.mapped() + slot_ * sizeof(Stamps),
                sizeof(Stamps));
  }
  commands.resetQueryPool(*queries_, query_of(slot_, 0), 2 * queries_in_a_stamp);
  // At this stage the wait for a window's image is over.
  commands.writeTimestamp(vk::PipelineStageFlagBits::eColorAttachmentOutput, *queries_,
                          query_of(slot_, 0));
  return static_cast<double>((earlier[1] - earlier[0]) & valid_bits_) * ms_per_tick_;
}

void GpuTimer::stop(const vk::raii::CommandBuffer& commands) {
  if (valid_bits_ == 0) {
    return;
  }
  commands.writeTimestamp(vk::PipelineStageFlagBits::eBottomOfPipe, *queries_, query_of(slot_, 1));
  // They are copied because lavapipe answers vkGetQueryPoolResults only once it is idle.
  for (const std::uint32_t stamp : {0U, 1U}) {
    commands.copyQueryPoolResults(*queries_, query_of(slot_, stamp), 1, *stamps_.handle,
                                  slot_ * sizeof(Stamps) + stamp * sizeof(std::uint64_t),
                                  sizeof(std::uint64_t),
                                  vk::QueryResultFlagBits::e64 | vk::QueryResultFlagBits::eWait);
  }
  show_copies_to_host(commands);
}

}  // namespace vitrine::render::vulkan
