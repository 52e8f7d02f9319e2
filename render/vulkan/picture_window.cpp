#include "render/vulkan/picture_window.hpp"

#include <cstring>

#include "render/vulkan/barrier.hpp"
#include "render/vulkan/image_copies.hpp"
#include "render/vulkan/render_target.hpp"

namespace vitrine::render::vulkan {

PictureWindow::PictureWindow(const DeviceSource& window) : device_(window) {}

PictureWindow::~PictureWindow() {
  vkDeviceWaitIdle(*device_.logical);
}

void PictureWindow::show(const std::byte* pixels, glm::ivec2 size, glm::ivec2 window_size) {
  constexpr std::chrono::milliseconds patience(100);
  if (swapchain_.update(window_size, /*vsync=*/false) == Swapchain::State::not_ready) {
    return;
  }
  const std::size_t bytes = std::size_t{4} * size.x * size.y;
  if (!staging_ || !picture_ || size != size_) {
    using enum vk::ImageUsageFlagBits;
    staging_.emplace(
        allocator_.buffer(bytes, vk::BufferUsageFlagBits::eTransferSrc, MemoryUse::upload));
    picture_.emplace(make_attachment(allocator_, {}, size, vk::Format::eR8G8B8A8Srgb,
                                     eColorAttachment | eTransferSrc | eTransferDst));
    size_ = size;
  }
  std::memcpy(staging_->allocation.mapped(), pixels, bytes);

  Frame& frame = frames_.begin();
  const std::optional<std::uint32_t> index = swapchain_.acquire(*frame.image_acquired, patience);
  if (!index) {
    return;
  }
  copy_from_host(frame.commands, *staging_->handle, {*picture_->handle, size});
  copy_to_mirror(frame.commands, {*picture_->handle, size},
                 {swapchain_.image(*index), swapchain_.size()});
  frames_.submit(frame, swapchain_.drawn(*index), image_use::copy_target.stage);
  swapchain_.present(*index);
  frames_.finish(frame);  // the next picture goes into the same buffer and image
}

}  // namespace vitrine::render::vulkan
