#pragma once

#include "render/vulkan/frame_ring.hpp"
#include "render/vulkan/gpu_timer.hpp"
#include "render/vulkan/mirror.hpp"
#include "render/vulkan/scene_pass.hpp"
#include "render/vulkan/swapchain.hpp"

namespace vitrine::render::vulkan {

/// All that a Renderer owns, and the order of its frames. It throws Vulkan-Hpp's exceptions.
struct Renderer::Backend {
  /// What a window needs for a world that is drawn smaller than it.
  struct SmallPicture {
    glm::ivec2 size;
    GpuImage image;
    RenderTarget overlay_target;
  };

  explicit Backend(const DeviceSource& source);
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  ~Backend();

  void set_quality(int level);
  bool draw_window(const DrawList& list, const View& view, glm::ivec2 size, float scale);
  void draw_stereo(const DrawList& list, const std::array<View, 2>& eyes,
                   const StereoTarget& images, std::optional<glm::ivec2> mirror_size);
  FrameStats draw_offscreen(const DrawList& list, std::span<const View> views, glm::ivec2 size,
                            vk::Buffer readback);

  DeviceSource window;  // the source without OpenXR's part
  Device device;
  Allocator allocator{device};
  Descriptors descriptors{device};
  AssetCache assets{device, allocator, descriptors};
  ScenePass scene{device, allocator, descriptors, assets};
  FrameRing frames{device, allocator, descriptors};
  GpuTimer timer{device, allocator};
  std::optional<Swapchain> swapchain;  // a window has this or a mirror
  std::optional<Mirror> mirror;
  std::optional<GpuImage> offscreen_image;
  std::optional<RenderTarget> offscreen_target;
  std::optional<SmallPicture> small_picture;
  std::optional<RenderTarget> window_target;
  std::optional<RenderTarget> stereo_target;
  FrameStats latest;
  int quality = 0;
  bool vsync = true;

 private:
  bool is_software() const;
  RenderTarget& fit(std::optional<RenderTarget>& target, TargetFormat format, glm::ivec2 size);
  Destination offscreen(std::size_t views, glm::ivec2 size);
  Destination in_window(RenderTarget& target, vk::Image image, float scale);
  Destination in_headset_frame(Destination destination) const;
  void record_timed(const DrawList& list, std::span<const View> views,
                    const Destination& destination, Frame& frame);
  void open_mirror();
  void advance_mirror();
  bool draw_through_mirror(const DrawList& list, const View& view, glm::ivec2 size);
};

}  // namespace vitrine::render::vulkan
