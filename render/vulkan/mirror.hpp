#pragma once

#include "render/vulkan/driver_thread.hpp"
#include "render/vulkan/image_copies.hpp"
#include "render/vulkan/picture_window.hpp"

namespace vitrine::render::vulkan {

/// Shows copies of a headset's pictures in a window, and never makes its caller wait.
///
/// Acquiring and presenting may block, and they hold the queue, which OpenXR shares and of which
/// many GPUs have only one. So a frame only copies its picture to the host's memory, and another
/// thread presents that on another device. That may be another GPU's, as on a laptop.
class Mirror {
 public:
  /// `allocator` is that of the device which draws the pictures.
  Mirror(const DeviceSource& window, Allocator& allocator);

  /// Passes on the picture that was copied, once the GPU has finished it. Call it in every frame.
  /// Throws GraphicsError if the window has failed.
  void advance();

  /// False while the last picture is on its way, and until the next is due.
  bool wants_picture() const;
  /// Records the copy of a picture that `frame` has drawn into `area` of an image. Submit the frame
  /// before `advance`.
  void copy(const Frame& frame, const SizedImage& picture, glm::ivec2 area, glm::ivec2 window_size);

 private:
  using Clock = std::chrono::steady_clock;

  struct Copy {
    glm::ivec2 size;
    GpuImage image;
    Buffer pixels;
  };

  Allocator& allocator_;
  PictureWindow window_;
  std::optional<Copy> copy_;
  glm::ivec2 window_size_{0};
  const Frame* copying_ = nullptr;
  std::future<void> showing_;
  Clock::time_point next_due_;
  DriverThread thread_;  // last, so that it ends before what it uses goes
};

}  // namespace vitrine::render::vulkan
