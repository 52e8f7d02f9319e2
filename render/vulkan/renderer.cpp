#include "render/vulkan/renderer.hpp"

#include <cstring>

#include "render/vulkan/barrier.hpp"
#include "render/vulkan/frame_ring.hpp"
#include "render/vulkan/image_copies.hpp"
#include "render/vulkan/scene_pass.hpp"
#include "render/vulkan/swapchain.hpp"

namespace vitrine::render::vulkan {
namespace {

using namespace std::chrono_literals;

constexpr auto patience_with_window = 100ms;  // a hidden window may never give an image
constexpr auto mirror_period = 30ms;
constexpr std::size_t upload_bytes_in_a_frame = std::size_t{8} << 20U;  // a millisecond or two

// Turns Vulkan-Hpp's exceptions into sentences for the visitor.
template <typename Work>
auto explaining_failure(const Work& work) {
  try {
    return work();
  } catch (const vk::SystemError& error) {
    const auto result = static_cast<vk::Result>(error.code().value());
    if (result == vk::Result::eErrorOutOfDeviceMemory ||
        result == vk::Result::eErrorOutOfHostMemory) {
      throw GraphicsError(
          "The GPU ran out of memory; close other programs, or show fewer or smaller pieces.",
          GraphicsError::Cause::no_memory);
    }
    if (result == vk::Result::eErrorDeviceLost || result == vk::Result::eErrorSurfaceLostKHR) {
      throw GraphicsError("The GPU stopped answering; update its driver, and check its cooling.",
                          GraphicsError::Cause::lost_device);
    }
    throw GraphicsError(std::string("Drawing failed (") + error.what() +
                        "); start again, and update the graphics driver if it comes back.");
  }
}

}  // namespace

struct Renderer::Backend {
  explicit Backend(const DeviceSource& source) : device(source) {
    if (*device.surface) {
      swapchain.emplace(device);
    }
    set_quality(1);
  }
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  ~Backend() { vkDeviceWaitIdle(*device.logical); }

  void set_quality(int level) {
    quality = level;
    device.logical.waitIdle();
    // A software rasteriser pays for anisotropy many times over, and a GPU hardly at all.
    const bool software = device.properties.deviceType == vk::PhysicalDeviceType::eCpu;
    const std::array<int, best_quality + 1> anisotropy{1, software ? 1 : 8, 16};
    assets.set_filtering({.between_levels = level > 0, .anisotropy = anisotropy.at(level)});
    scene.set_omitted_features(level > 0 ? 0 : feature::has_sheen | feature::has_self_shadow);
  }

  RenderTarget& fit(std::optional<RenderTarget>& target, TargetFormat format, glm::ivec2 size) {
    format.samples = quality > 0 ? vk::SampleCountFlagBits::e4 : vk::SampleCountFlagBits::e1;
    if (!target || target->format() != format || target->size() != size) {
      device.logical.waitIdle();
      target.emplace(device, allocator, format, size);
    }
    return *target;
  }

  std::optional<std::uint32_t> window_image(const Frame& frame, glm::ivec2 size, bool waits) {
    const Swapchain::State state = swapchain.value().update(size, vsync && waits);
    if (state == Swapchain::State::not_ready) {
      return std::nullopt;
    }
    if (state == Swapchain::State::remade) {
      window_target.reset();
    }
    return swapchain->acquire(*frame.image_acquired, waits ? patience_with_window : 0ms);
  }

  bool draw_window(const DrawList& list, const View& view, glm::ivec2 size) {
    Frame& frame = frames.begin();
    const std::optional<std::uint32_t> index = window_image(frame, size, true);
    if (!index) {
      return false;
    }
    RenderTarget& target = fit(window_target, {swapchain->format()}, swapchain->size());
    latest = scene.record(list, {&view, 1},
                          {target, swapchain->image(*index), {}, upload_bytes_in_a_frame}, frame);
    change_use(frame.commands, swapchain->image(*index), image_use::attachment,
               image_use::presented);
    frames.submit(frame, swapchain->drawn(*index), image_use::attachment.stage);
    swapchain->present(*index);
    return true;
  }

  void draw_stereo(const DrawList& list, const std::array<View, 2>& eyes,
                   const StereoTarget& images, std::optional<glm::ivec2> mirror_size) {
    const vk::Image color{images.color};
    const vk::Image depth{images.depth};
    const TargetFormat format{
        .color = static_cast<vk::Format>(images.color_format),
        .kept_depth = depth ? static_cast<vk::Format>(images.depth_format) : vk::Format::eUndefined,
        .views = 2};
    RenderTarget& target = fit(stereo_target, format, images.size);
    Frame& frame = frames.begin();
    latest = scene.record(
        list, eyes, {target, color, depth, upload_bytes_in_a_frame, images.hidden_areas}, frame);

    const auto now = std::chrono::steady_clock::now();
    const bool mirror_due = mirror_size && swapchain && now >= next_mirror;
    const auto index = mirror_due ? window_image(frame, *mirror_size, false) : std::nullopt;
    if (!index) {
      frames.submit(frame);
      return;
    }
    next_mirror = now + mirror_period;
    copy_to_mirror(frame.commands, {color, images.size},
                   {swapchain->image(*index), swapchain->size()});
    frames.submit(frame, swapchain->drawn(*index), image_use::copy_target.stage);
    swapchain->present(*index);
  }

  FrameStats draw_offscreen(const DrawList& list, std::span<const View> views, glm::ivec2 size,
                            vk::Buffer readback) {
    const TargetFormat format{.views = static_cast<std::uint32_t>(views.size())};
    const bool resized = !offscreen_target || offscreen_target->size() != size ||
                         offscreen_target->format().views != format.views;
    RenderTarget& target = fit(offscreen_target, format, size);
    if (resized) {
      using enum vk::ImageUsageFlagBits;
      offscreen_image.emplace(make_attachment(allocator, format, size, target.format().color,
                                              eColorAttachment | eTransferSrc));
    }
    Frame& frame = frames.begin();
    latest = scene.record(list, views, {target, *offscreen_image->handle, {}}, frame);
    if (readback) {
      copy_to_host(frame.commands, {*offscreen_image->handle, size}, readback);
    }
    frames.submit(frame);
    frames.finish(frame);
    return latest;
  }

  Device device;
  Allocator allocator{device};
  Descriptors descriptors{device};
  AssetCache assets{device, allocator, descriptors};
  ScenePass scene{device, allocator, descriptors, assets};
  FrameRing frames{device, allocator, descriptors};
  std::optional<Swapchain> swapchain;
  std::optional<GpuImage> offscreen_image;
  std::optional<RenderTarget> offscreen_target;
  std::optional<RenderTarget> window_target;
  std::optional<RenderTarget> stereo_target;
  std::chrono::steady_clock::time_point next_mirror;
  FrameStats latest;
  int quality = 0;
  bool vsync = true;
};

Renderer::Renderer(const DeviceSource& source)
    : backend_(explaining_failure([&] { return std::make_unique<Backend>(source); })) {}

Renderer::~Renderer() = default;

DeviceHandles Renderer::handles() const {
  const Device& device = backend_->device;
  return {*device.instance, *device.gpu, *device.logical, device.queue_family};
}

std::string Renderer::gpu_name() const {
  return backend_->device.properties.deviceName.data();
}

void Renderer::set_quality(int quality) {
  if (quality != backend_->quality) {
    explaining_failure([&] { backend_->set_quality(quality); });
  }
}

void Renderer::set_allowed_error(float pixels) {
  backend_->scene.set_allowed_error(pixels);
}

void Renderer::set_vsync(bool vsync) {
  backend_->vsync = vsync;
}

bool Renderer::draw_window(const DrawList& list, const View& view, glm::ivec2 size) {
  return explaining_failure([&] { return backend_->draw_window(list, view, size); });
}

void Renderer::draw_stereo(const DrawList& list, const std::array<View, 2>& eyes,
                           const StereoTarget& target, std::optional<glm::ivec2> mirror_size) {
  explaining_failure([&] { backend_->draw_stereo(list, eyes, target, mirror_size); });
}

FrameStats Renderer::draw_offscreen(const DrawList& list, const View& view, glm::ivec2 size) {
  return explaining_failure([&] { return backend_->draw_offscreen(list, {&view, 1}, size, {}); });
}

FrameStats Renderer::draw_offscreen_stereo(const DrawList& list, const std::array<View, 2>& eyes,
                                           glm::ivec2 size) {
  return explaining_failure([&] { return backend_->draw_offscreen(list, eyes, size, {}); });
}

const FrameStats& Renderer::latest() const {
  return backend_->latest;
}

bool Renderer::made_do() const {
  return backend_->assets.left_some();
}

Image Renderer::capture(const DrawList& list, const View& view, glm::ivec2 size) {
  Image image{size.x, size.y, PixelFormat::srgb8, std::vector<std::uint8_t>(4UL * size.x * size.y)};
  explaining_failure([&] {
    const Buffer readback = backend_->allocator.buffer(
        image.pixels.size(), vk::BufferUsageFlagBits::eTransferDst, MemoryUse::readback);
    backend_->draw_offscreen(list, {&view, 1}, size, *readback.handle);
    std::memcpy(image.pixels.data(), readback.allocation.mapped(), image.pixels.size());
  });
  for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
    image.pixels[alpha] = 255;
  }
  return image;
}

void Renderer::release_targets() {
  // Unchecked, because it runs in destructors, perhaps after the device was lost.
  vkDeviceWaitIdle(*backend_->device.logical);
  backend_->stereo_target.reset();
}

std::vector<std::uint8_t> Renderer::compiled_pipelines() const {
  return explaining_failure([&] { return backend_->scene.pipelines().compiled(); });
}

void Renderer::recall_pipelines(std::span<const std::uint8_t> compiled) {
  explaining_failure([&] { backend_->scene.pipelines().recall(compiled); });
}

MemoryStats Renderer::memory() {
  return backend_->assets.stats();
}

}  // namespace vitrine::render::vulkan
