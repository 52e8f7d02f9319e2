#include "render/vulkan/mirror.hpp"

#include "render/vulkan/barrier.hpp"
#include "render/vulkan/failure.hpp"
#include "render/vulkan/render_target.hpp"

namespace vitrine::render::vulkan {
namespace {

// It has the window's shape. More pixels would only take the bus's time from the headset.
glm::ivec2 size_of_copy(glm::ivec2 picture_size, glm::ivec2 window_size) {
  constexpr float most_pixels = 1600 * 900;
  const glm::vec2 window(glm::max(window_size, 1));
  const glm::vec2 fitting = glm::vec2(picture_size) / window;
  const float scale =
      std::min({1.0F, fitting.x, fitting.y, std::sqrt(most_pixels / (window.x * window.y))});
  return glm::max(glm::ivec2(glm::round(window * scale)), 1);
}

}  // namespace

Mirror::Mirror(const DeviceSource& window, Allocator& allocator)
    : allocator_(allocator), window_(window) {}

void Mirror::advance() {
  if (showing_.valid() && showing_.wait_for(Clock::duration::zero()) == std::future_status::ready) {
    showing_.get();
  }
  // If the fence has served a later frame since, that ended later still.
  if (copying_ != nullptr && copy_ && copying_->finished.getStatus() == vk::Result::eSuccess) {
    copying_ = nullptr;
    showing_ = thread_.run([this, pixels = copy_->pixels.allocation.mapped(), size = copy_->size,
                            window_size = window_size_] {
      try {
        window_.show(pixels, size, window_size);
      } catch (const vk::SystemError& error) {
        throw explained(error);
      }
    });
  }
}

bool Mirror::wants_picture() const {
  return copying_ == nullptr && !showing_.valid() && Clock::now() >= next_due_;
}

void Mirror::copy(const Frame& frame, const SizedImage& picture, glm::ivec2 area,
                  glm::ivec2 window_size) {
  constexpr std::chrono::milliseconds period(30);
  const glm::ivec2 size = size_of_copy(picture.size, window_size);
  if (!copy_ || copy_->size != size) {
    using enum vk::ImageUsageFlagBits;
    copy_.reset();
    copy_.emplace(
        Copy{size,
             make_attachment(allocator_, {}, size, vk::Format::eR8G8B8A8Srgb,
                             eColorAttachment | eTransferSrc | eTransferDst),
             allocator_.buffer(std::size_t{4} * size.x * size.y,
                               vk::BufferUsageFlagBits::eTransferDst, MemoryUse::readback)});
  }
  const SizedImage reduced{*copy_->image.handle, size};
  // Filtering reaches a pixel further, where nothing was drawn.
  const glm::ivec2 drawn = area == picture.size ? area : glm::max(area - 1, 1);
  copy_middle(frame.commands, {picture.image, drawn}, reduced, image_use::attachment);
  copy_to_host(frame.commands, reduced, *copy_->pixels.handle);
  copying_ = &frame;
  window_size_ = window_size;
  next_due_ = Clock::now() + period;
}

}  // namespace vitrine::render::vulkan
