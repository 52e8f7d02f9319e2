#include "render/vulkan/lavapipe.hpp"

namespace vitrine::render::vulkan {
namespace {

// Each batch is larger than the one before, whose pixels keep the cores busy meanwhile.
constexpr std::size_t triangles_of_first_batch = 4'000;
constexpr std::uint32_t most_batches = 8;
constexpr std::uint32_t queries_of_a_timestamp = 2;  // one for each view

}  // namespace

RasterStarter::RasterStarter(const Device& device) {
  if (is_lavapipe(device)) {
    timestamps_ =
        vk::raii::QueryPool(device.logical, {.queryType = vk::QueryType::eTimestamp,
                                             .queryCount = most_batches * queries_of_a_timestamp});
  }
}

void RasterStarter::reset(const vk::raii::CommandBuffer& commands) {
  written_ = 0;
  if (*timestamps_) {
    commands.resetQueryPool(*timestamps_, 0, most_batches * queries_of_a_timestamp);
  }
}

void RasterStarter::advance(const vk::raii::CommandBuffer& commands, std::size_t triangles) {
  if (*timestamps_ && written_ < most_batches &&
      triangles >= triangles_of_first_batch << (2 * written_)) {
    commands.writeTimestamp(vk::PipelineStageFlagBits::eBottomOfPipe, *timestamps_,
                            written_++ * queries_of_a_timestamp);
  }
}

}  // namespace vitrine::render::vulkan
